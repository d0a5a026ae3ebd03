"""One generation of one tile under any rule, 512 cells at a time.

`around` holds where the tile and its eight neighbours start in `cells`, in reading order.
`stride` is the distance from one plane to the next.
"""

from lifeapp.model.tuned.lanes import (
    LANES,
    Lanes,
    Pointer,
    but_not,
    choose,
    inlined,
    load,
    offset,
    one_earlier,
    one_later,
    spread,
    store,
)
from lifeapp.model.tuned.program import (
    ALWAYS,
    BODY,
    BY_COUNTS,
    BY_LIFE,
    CHOICES,
    ENVELOPE,
    FADING,
    FAMILY,
    HISTORY,
    LAST_AGE,
    MARKED,
    METHOD,
    NEVER,
    PLANES,
    RESULT,
    SIDE,
    START,
    WALLS,
)

Around = tuple[int, ...]
_LAST = SIDE - LANES


@inlined
def _abreast(cells: Pointer, around: Around, first: int, row: int) -> tuple[Lanes, Lanes, Lanes]:
    """The left neighbours, the cells and the right neighbours of eight rows."""
    middle = load(cells, around[first + 1] + row)
    left = middle << 1 | load(cells, around[first] + row) >> 63
    right = middle >> 1 | load(cells, around[first + 2] + row) << 63
    return left, middle, right


@inlined
def _add(a: Lanes, b: Lanes, c: Lanes) -> tuple[Lanes, Lanes]:
    """The ones and the twos of a sum of three bits."""
    odd = a ^ b
    return odd ^ c, choose(odd, c, a)


@inlined
def _row_sum(cells: Pointer, around: Around, first: int, row: int) -> tuple[Lanes, Lanes]:
    left, middle, right = _abreast(cells, around, first, row)
    sums: tuple[Lanes, Lanes] = _add(left, middle, right)
    return sums


@inlined
def _add_rows(before: Lanes, these: Lanes, after: Lanes) -> tuple[Lanes, Lanes]:
    sums: tuple[Lanes, Lanes] = _add(one_earlier(before, these), these, one_later(these, after))
    return sums


@inlined
def _verdict_for_pair(program: Pointer, total: int, alive: Lanes, odd: Lanes) -> Lanes:
    """Supposing that the 3x3 square holds `total` live cells, or one more where `odd`."""
    at = BODY + 2 * total
    return choose(
        odd,
        choose(alive, spread(program[at + 3]), spread(program[at + 2])),
        choose(alive, spread(program[at + 1]), spread(program[at])),
    )


@inlined
def _by_counts(
    program: Pointer, is_life: bool, cells: Pointer, around: Around, out: Pointer, at: int
) -> None:
    before, these = _row_sum(cells, around, 0, _LAST), _row_sum(cells, around, 3, 0)
    below = _row_sum(cells, around, 6, 0)
    for row in range(0, SIDE, LANES):
        after = _row_sum(cells, around, 3, row + LANES) if row < _LAST else below
        ones, carry = _add_rows(before[0], these[0], after[0])
        pairs, quads = _add_rows(before[1], these[1], after[1])
        twos, fours = carry ^ pairs, quads ^ (carry & pairs)
        alive = load(cells, around[4] + row)
        if is_life:  # Three in the square, or four with the cell itself.
            verdict = choose(ones, but_not(twos, quads), but_not(alive & fours, twos))
        else:
            none = _verdict_for_pair(program, 0, alive, ones)
            two = _verdict_for_pair(program, 2, alive, ones)
            four = _verdict_for_pair(program, 4, alive, ones)
            six = _verdict_for_pair(program, 6, alive, ones)
            eight = _verdict_for_pair(program, 8, alive, ones)
            verdict = choose(fours, choose(twos, six, four), choose(twos, two, none))
            verdict = choose(quads & carry & pairs, eight, verdict)
        store(out, at + row, verdict)
        before, these = these, after


@inlined
def _gather_neighbours(cells: Pointer, around: Around, slots: Pointer) -> None:
    """Fill the first nine slots with the tile as seen from each of the nine directions."""
    before, these = _abreast(cells, around, 0, _LAST), _abreast(cells, around, 3, 0)
    below = _abreast(cells, around, 6, 0)
    for row in range(0, SIDE, LANES):
        after = _abreast(cells, around, 3, row + LANES) if row < _LAST else below
        for column in range(3):
            store(slots, column * SIDE + row, one_earlier(before[column], these[column]))
            store(slots, (3 + column) * SIDE + row, these[column])
            store(slots, (6 + column) * SIDE + row, one_later(these[column], after[column]))
        before, these = these, after


@inlined
def _by_table(program: Pointer, slots: Pointer, out: Pointer, at: int) -> None:
    for row in range(0, SIDE, LANES):
        store(slots, NEVER * SIDE + row, spread(0))
        store(slots, ALWAYS * SIDE + row, spread(-1))
    for step in range(BODY, BODY + 4 * program[CHOICES], 4):
        made, test, yes, no = program[step], program[step + 1], program[step + 2], program[step + 3]
        for row in range(0, SIDE, LANES):
            chosen = choose(load(slots, test + row), load(slots, yes + row), load(slots, no + row))
            store(slots, made + row, chosen)
    for row in range(0, SIDE, LANES):
        store(out, at + row, load(slots, program[RESULT] + row))


@inlined
def _fade(
    program: Pointer, cells: Pointer, tile: int, stride: int, out: Pointer, at: int, out_stride: int
) -> None:
    """Generations. Planes 1 and up count how long a cell has been dying."""
    planes, last_age = program[PLANES], program[LAST_AGE]
    for row in range(0, SIDE, LANES):
        dying, younger = spread(0), spread(0)
        for plane in range(1, planes):
            bits = load(cells, tile + plane * stride + row)
            dying = dying | bits
            younger = younger | bits ^ spread(-(last_age >> plane - 1 & 1))
        verdict = but_not(load(out, at + row), dying)
        store(out, at + row, verdict)
        carry = dying | but_not(load(cells, tile + row), verdict)
        for plane in range(1, planes):
            bits = load(cells, tile + plane * stride + row)
            store(out, at + plane * out_stride + row, (bits ^ carry) & younger)
            carry = carry & bits


@inlined
def _remember(
    cells: Pointer, tile: int, stride: int, slots: Pointer, out: Pointer, at: int, out_stride: int
) -> None:
    """History. The slots hold the walls around each cell."""
    for row in range(0, SIDE, LANES):
        here, there = tile + row, at + row
        alive, marked = load(cells, here), load(cells, here + MARKED * stride)
        walls, beside_wall = load(cells, here + WALLS * stride), spread(0)
        for neighbour in range(9):
            beside_wall = beside_wall | load(slots, neighbour * SIDE + row)
        verdict = but_not(load(out, there), walls | alive & beside_wall)
        seen = alive | load(cells, here + ENVELOPE * stride)
        store(out, there, verdict)
        store(out, there + ENVELOPE * out_stride, but_not(seen, marked | verdict))
        store(out, there + MARKED * out_stride, marked)
        store(out, there + START * out_stride, load(cells, here + START * stride) & verdict)
        store(out, there + WALLS * out_stride, walls)


@inlined
def step_tile(
    program: Pointer,
    cells: Pointer,
    around: Around,
    stride: int,
    slots: Pointer,
    out: Pointer,
    at: int,
    out_stride: int,
) -> None:
    """Write the tile's next generation to `out`, from index `at`."""
    if program[METHOD] == BY_LIFE:
        _by_counts(program, True, cells, around, out, at)
    elif program[METHOD] == BY_COUNTS:
        _by_counts(program, False, cells, around, out, at)
    else:
        _gather_neighbours(cells, around, slots)
        _by_table(program, slots, out, at)
    if program[FAMILY] == FADING:
        _fade(program, cells, around[4], stride, out, at, out_stride)
    elif program[FAMILY] == HISTORY:
        _gather_neighbours(offset(cells, WALLS * stride), around, slots)
        _remember(cells, around[4], stride, slots, out, at, out_stride)


@inlined
def put_cell(words: Pointer, at: int, stride: int, planes: int, bit: int, code: int) -> None:
    for plane in range(planes):
        others = words[at + plane * stride] & ~(1 << bit)
        words[at + plane * stride] = others | (code >> plane & 1) << bit
