"""A pattern in motion. It picks the engine, so that nobody else has to."""

from dataclasses import replace

from lifeapp.model.cells import Cells, CellSource
from lifeapp.model.engine import Engine
from lifeapp.model.grid import Grid
from lifeapp.model.job import Job
from lifeapp.model.pattern import Pattern
from lifeapp.model.plane import Plane


class Universe:
    """Cheap to make: no engine exists until the first change. For one thread at a time."""

    def __init__(self, pattern: Pattern) -> None:
        self.rule = pattern.rule
        self.world = pattern.world
        self._start = pattern
        self._engine: Engine | None = None

    @property
    def generation(self) -> int:
        """May be read from any thread, even during `advance`."""
        return (self._engine or self._start).generation

    @property
    def cells(self) -> CellSource:
        """The cells as they are now; good until the next change."""
        return self._engine or self._start.cells

    @property
    def engine_name(self) -> str:
        return type(self._engine).__name__ if self._engine else ""

    def advance(self, generations: int, job: Job | None = None) -> None:
        """Run on, reporting to `job`. Once it is cancelled, return at a whole generation."""
        if generations:
            self._running_engine().advance(generations, job or Job())

    def write(self, x: int, y: int, cells: Cells) -> None:
        """Set cells measured from (x, y), all inside the world. State 0 erases."""
        self._running_engine().write(x, y, cells)

    def pattern(self) -> Pattern:
        """This moment, as a value that later changes leave alone."""
        if self._engine is None:
            return self._start
        return replace(self._start, cells=self._engine.snapshot(), generation=self.generation)

    def _running_engine(self) -> Engine:
        if self._engine is None:
            self._engine = Grid(self._start) if self.world.board else Plane(self._start)
        return self._engine
