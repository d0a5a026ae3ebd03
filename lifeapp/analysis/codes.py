"""The canonical apgcode: the same for every phase, position and orientation of an object."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from lifeapp.formats.apgcode import wechsler
from lifeapp.model.cells import Cells, box_around, moved, tidied
from lifeapp.model.job import Job
from lifeapp.model.rule import WEIGHTS, Rule

MAX_CODED_SIDE = 256
"""A wider or taller object gets only "ov_" and its prefix, as in "ov_p30"."""

_CACHED_CELLS = 100
_Turn = tuple[int, int, int]  # The signs of x and y, and whether they swap.


def canonical_apgcode(
    phases: Iterable[Cells], period: int, moves: bool, rule: Rule, job: Job
) -> str:
    """`phases` are those of one period, each in one piece."""
    prefix = f"q{period}" if moves else f"p{period}"
    texts = []
    for cells in phases:
        job.check()
        if period == 1 and not moves:
            prefix = f"s{len(cells)}"
        if box := box_around(cells):
            if max(box.width, box.height) > MAX_CODED_SIDE:
                return f"ov_{prefix}"
            shortest = _cached_text if len(cells) <= _CACHED_CELLS else _shortest_text
            texts.append(shortest(moved(cells, -box.x, -box.y).tobytes(), _symmetries(rule.table)))
    return f"x{prefix}_{min(texts, key=_rank, default='0')}"


def _shortest_text(packed: bytes, turns: tuple[_Turn, ...]) -> str:
    cells = np.frombuffer(packed, np.int64).reshape(-1, 3)
    texts = []
    for x_sign, y_sign, swap in turns:
        turned: Cells = (cells * np.array([x_sign, y_sign, 1]))[:, [swap, 1 - swap, 2]]
        turned = tidied(moved(turned, -int(turned[:, 0].min()), -int(turned[:, 1].min())))
        states = turned[:, 2].astype(np.uint8)
        turned[:, 2] = 1
        # Wechsler text has no states, so where they matter they follow it.
        texts.append(wechsler(turned) + (f"_{states.tobytes().hex()}" if states.max() > 1 else ""))
    return min(texts, key=_rank)


_cached_text = lru_cache(maxsize=4096)(_shortest_text)


def _rank(text: str) -> tuple[int, str]:
    return len(text), text


@lru_cache(maxsize=64)
def _symmetries(table: bytes) -> tuple[_Turn, ...]:
    """The turns and mirrorings that the rule does not notice: others give another object."""
    codes, verdicts = np.arange(512), np.frombuffer(table, np.uint8)
    turns = []
    for x_sign, y_sign, swap in product((1, -1), (1, -1), (0, 1)):
        turned = np.zeros(512, np.intp)
        for (dx, dy), weight in WEIGHTS.items():
            x, y = dx * x_sign, dy * y_sign
            turned += (codes & weight > 0) * WEIGHTS[(y, x) if swap else (x, y)]
        if np.array_equal(verdicts[turned], verdicts):
            turns.append((x_sign, y_sign, swap))
    return tuple(turns)
