"""Splitting something that repeats into the objects that could each live alone.

Cells that touch, or that follow from one another, belong together. Pieces that do not touch belong
together only if one of them alone would give birth to a cell that the others prevent.
"""

from dataclasses import dataclass, replace

import numpy as np

from lifeapp.analysis.clusters import (
    INFLUENCE,
    Indices,
    PositionIndex,
    cluster_labels,
    grouped,
    joined,
)
from lifeapp.analysis.identity import Identity, identity_of, oversized_identity
from lifeapp.analysis.orbit import Orbit, divisors, find_orbit
from lifeapp.analysis.run import beat, phases, with_cells
from lifeapp.analysis.unfolding import folded, real_positions
from lifeapp.model.cells import Cells, list_cells, moved, tidied
from lifeapp.model.job import Job
from lifeapp.model.pattern import Pattern
from lifeapp.model.rule import CENTRE, WEIGHTS, Rule
from lifeapp.model.world import PLANE

MAX_PHASE_CELLS = 2_000_000
"""The cells of all phases together. A larger tangle is neither split nor given a full code."""

_REMEMBERED_CELLS = 200
_REMEMBERED_SHAPES = 10_000


@dataclass(frozen=True)
class LifeObject:
    identity: Identity
    cells: Cells


_known_shapes: dict[tuple[Rule, int, bytes], list[LifeObject]] = {}


def whole_identity(orbit: Orbit, job: Job) -> Identity:
    population = orbit.start.cells.population
    if max(population, 1) * orbit.period > MAX_PHASE_CELLS:
        return oversized_identity(orbit.period, orbit.dx, orbit.dy, population)
    all_phases = list(phases(orbit.start, orbit.period, job))
    return identity_of(all_phases, orbit.dx, orbit.dy, orbit.start, job)


def objects_of(orbit: Orbit, job: Job) -> list[LifeObject]:
    """Every cell of the orbit's start is in exactly one of them."""
    start, world = orbit.start, orbit.start.world
    cells = list_cells(start.cells)
    if start.rule.has_b0 and world.board:  # No empty space parts one object from the next.
        return [LifeObject(whole_identity(orbit, job), cells)]
    envelope = orbit.envelope(job)
    # Two steady phases in a row can differ by a cell that rounding took away.
    labels = cluster_labels(envelope, world, INFLUENCE + orbit.moves, job)
    own_labels = labels[PositionIndex(envelope, world).find(cells[:, 0], cells[:, 1])]
    inland = np.ones(len(envelope), np.bool_)
    for axis, side in enumerate((world.width, world.height)):
        if side:
            place = envelope[:, axis] + side // 2
            inland &= (place >= INFLUENCE) & (place < side - INFLUENCE)
    at_edge = np.isin(own_labels, labels[~inland])

    found = []
    for cluster in grouped(cells[~at_edge], own_labels[~at_edge]):
        job.check()
        found += _split_inland(cluster, orbit, job)
    if at_edge.any():  # These may need the edge, so they are studied in their own world.
        found += _split(replace(orbit, start=with_cells(start, cells[at_edge])), job)
    return found


def _split_inland(cluster: Cells, whole: Orbit, job: Job) -> list[LifeObject]:
    """Ash is the same few shapes over and over, so each is studied once."""
    origin = cluster[0] * [1, 1, 0]
    shape = cluster - origin
    key = (whole.start.rule, whole.start.generation % beat(whole.start), shape.tobytes())
    found = _known_shapes.get(key)
    if found is None:
        alone = replace(with_cells(whole.start, shape), world=PLANE)
        orbit = find_orbit(alone, whole.period, job)
        if orbit is None:  # It repeats only by trading places with copies of itself.
            identity = oversized_identity(whole.period, whole.dx, whole.dy, len(cluster))
            return [LifeObject(identity, cluster)]
        found = _split(orbit, job)
        if len(shape) <= _REMEMBERED_CELLS and len(_known_shapes) < _REMEMBERED_SHAPES:
            _known_shapes[key] = found
    return [LifeObject(each.identity, each.cells + origin) for each in found]


def _split(orbit: Orbit, job: Job) -> list[LifeObject]:
    start = orbit.start
    if start.cells.population * orbit.period > MAX_PHASE_CELLS:
        return [LifeObject(whole_identity(orbit, job), list_cells(start.cells))]
    all_phases = list(phases(start, orbit.period, job))
    labels = _object_labels(all_phases, orbit, job)
    ages = np.repeat(np.arange(orbit.period), [len(phase) for phase in all_phases])
    found = []
    for rows in grouped(np.column_stack([np.concatenate(all_phases), ages]), labels):
        job.check()
        own = np.split(rows[:, :3], np.searchsorted(rows[:, 3], np.arange(1, orbit.period)))
        period = _own_period(own, orbit)
        dx, dy = orbit.dx * period // orbit.period, orbit.dy * period // orbit.period
        found.append(LifeObject(identity_of(own[:period], dx, dy, start, job), own[0]))
    return found


def _own_period(own: list[Cells], orbit: Orbit) -> int:
    for period in divisors(orbit.period)[:-1]:
        laps = orbit.period // period
        if period % beat(orbit.start) or orbit.dx % laps or orbit.dy % laps:
            continue
        expected = folded(moved(own[0], orbit.dx // laps, orbit.dy // laps), orbit.start.world)
        if np.array_equal(tidied(expected), own[period]):
            return period
    return orbit.period


def _object_labels(all_phases: list[Cells], orbit: Orbit, job: Job) -> Indices:
    """A label for every cell of every phase in turn, shared by the cells of one object."""
    start, world = orbit.start, orbit.start.world
    offsets = [(0, 0), *(start.rule.neighbourhood.offsets if not start.rule.history else _RING)]
    firsts = np.cumsum([0, *map(len, all_phases)])
    labels = np.arange(firsts[-1])
    links, contested = [], []
    for age, cells in enumerate(all_phases):
        index = PositionIndex(cells, world)
        following = (age + 1) % orbit.period
        heirs = all_phases[following]
        if not following:
            heirs = folded(moved(heirs, orbit.dx, orbit.dy), world)
        for seekers, first in ((cells, firsts[age]), (heirs, firsts[following])):
            near = index.around(seekers, offsets, job)
            links.append([first + np.nonzero(near >= 0)[0], firsts[age] + near[near >= 0]])
        near = index.around(_surroundings(cells, start), offsets, job)
        near = near[near[:, 0] < 0]  # Only empty positions can lie between two pieces.
        alive = (near >= 0) & start.rule.alive(cells[:, 2].astype(np.uint8))[near]
        contested.append(np.where(alive, firsts[age] + near, -1)[alive.sum(axis=1) > 1])
    ones, others = np.concatenate(links, axis=1)
    labels = joined(labels, ones, others, job)

    weights = np.array([WEIGHTS[offset] & ~CENTRE for offset in offsets])
    step = beat(start)
    by_rule = [
        (start.rule.on_plane(start.generation + turn), np.concatenate(contested[turn::step]))
        for turn in range(step)
    ]
    while True:
        before = labels
        for rule, neighbours in by_rule:
            labels = _join_dependent(labels, neighbours, weights, rule, job)
        if np.array_equal(labels, before):
            return labels


_RING = [offset for offset in WEIGHTS if offset != (0, 0)]  # Walls reach all eight neighbours.


def _surroundings(cells: Cells, setting: Pattern) -> Cells:
    dxs, dys = np.array(_RING).T
    xs, ys = (cells[:, :1] + dxs).ravel(), (cells[:, 1:2] + dys).ravel()
    xs, ys, real = real_positions(setting.world, xs, ys)
    return tidied(np.column_stack([xs, ys, real]))


def _join_dependent(
    labels: Indices, neighbours: Indices, weights: Indices, rule: Rule, job: Job
) -> Indices:
    """Join the pieces around each empty position where one of them alone would give birth."""
    pieces = np.where(neighbours >= 0, labels[neighbours], -1)
    for column in range(pieces.shape[1]):
        job.check()
        piece = pieces[:, column : column + 1]
        births = (rule.verdicts[(pieces == piece) @ weights] > 0) & (piece[:, 0] >= 0)
        rows, columns = np.nonzero(births[:, np.newaxis] & (pieces >= 0) & (pieces != piece))
        labels = joined(labels, piece[rows, 0], pieces[rows, columns], job)
    return labels
