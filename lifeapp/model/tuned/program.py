"""A rule in the form that the kernels read, so that no rule needs compiling.

Cells are held in bit planes. Plane 0 has the live cells; the others depend on the rule's family.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lifeapp.model.rule import LIFE, Neighbourhood, Rule

Words = NDArray[np.int64]
"""64 cells of a row to a word, the leftmost in the lowest bit."""

SIDE = 64
"""A tile is this many cells wide and high, and so this many words long in each plane."""

# The fields of a program. From BODY on come masks (BY_COUNTS) or choices (BY_TABLE).
METHOD, FAMILY, PLANES, LAST_AGE, CHOICES, RESULT, BODY = range(7)
BY_LIFE, BY_COUNTS, BY_TABLE = range(3)
TWO_STATES, FADING, HISTORY = range(3)
ALIVE, ENVELOPE, MARKED, START, WALLS = range(5)

# A choice works on slots of one tile each: nine neighbours, two constants, then earlier choices.
NEVER, ALWAYS, FIRST_FREE_SLOT = 9, 10, 11
_MOST_CHOICES = 141  # The largest reduced decision diagram over nine variables.
SLOTS = FIRST_FREE_SLOT + _MOST_CHOICES


@lru_cache(maxsize=64)
def state_codes(states: int, history: bool) -> Words:
    """For each state, the planes in which it sets a bit."""
    if history:
        alive, envelope, marked, start, wall = (1 << plane for plane in range(5))
        return np.array([0, alive, envelope, alive | marked, marked, alive | marked | start, wall])
    return np.array([0, 1, *(age << 1 for age in range(1, states - 1))])


def codes_of(rule: Rule) -> Words:
    return state_codes(rule.states, rule.history)


def planes_of(rule: Rule) -> int:
    return int(codes_of(rule)[-1]).bit_length()


@lru_cache(maxsize=64)
def programs_of(rule: Rule, endless: bool) -> Words:
    """Two rows: for the steps from even and from odd generations."""
    return np.array([_program(rule.on_plane(parity) if endless else rule) for parity in (0, 1)])


def _program(rule: Rule) -> Words:
    program = np.zeros(BODY + 4 * _MOST_CHOICES, np.int64)
    program[FAMILY] = HISTORY if rule.history else FADING if rule.states > 2 else TWO_STATES
    program[PLANES], program[LAST_AGE] = planes_of(rule), rule.states - 2
    if rule.table == LIFE.table:
        program[METHOD] = BY_LIFE
    elif (counts := rule.counts) and counts.neighbourhood is Neighbourhood.MOORE:
        program[METHOD] = BY_COUNTS
        for total in range(10):  # The kernel's total includes the cell itself.
            program[BODY + 2 * total] = -(total in counts.birth)
            program[BODY + 2 * total + 1] = -(total - 1 in counts.survival)
    else:
        choices, result = _decision_diagram(rule.table)
        program[METHOD], program[CHOICES], program[RESULT] = BY_TABLE, len(choices), result * SIDE
        program[BODY : BODY + 4 * len(choices)] = np.ravel(choices) * SIDE
    return program


def _decision_diagram(table: bytes) -> tuple[list[tuple[int, int, int, int]], int]:
    """The table as steps "slot = yes if neighbour else no", and the slot of the verdict.

    Each round settles one neighbour, from the lowest weight up; equal choices are made only once.
    """
    choices = []
    slots = [ALWAYS if verdict else NEVER for verdict in table]
    spare = list(range(SLOTS - 1, FIRST_FREE_SLOT - 1, -1))
    for neighbour in range(8, -1, -1):
        pairs = list(zip(slots[::2], slots[1::2], strict=True))
        made: dict[tuple[int, int], int] = {}
        for no, yes in dict.fromkeys(pairs):
            if no == yes:
                made[no, yes] = no
            elif (no, yes) == (NEVER, ALWAYS):
                made[no, yes] = neighbour
            else:
                made[no, yes] = spare.pop()
                choices.append((made[no, yes], neighbour, yes, no))
        # Reusing slots keeps the work inside the processor's fastest cache.
        spare += [slot for slot in set(slots) - set(made.values()) if slot >= FIRST_FREE_SLOT]
        slots = [made[pair] for pair in pairs]
    return choices, slots[0]
