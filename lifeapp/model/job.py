"""The link between long work and whoever waits for it: progress one way, a stop the other."""

import numpy as np


class Cancelled(Exception):
    """Work that has no useful partial result was told to stop."""


class Job:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self.stop_flag = np.zeros(1, np.uint8)  # An array, so that compiled kernels can poll it.
        self.fraction: float | None = None  # How much is done; None while that is unknown.

    @property
    def cancelled(self) -> bool:
        return bool(self.stop_flag[0])

    def cancel(self) -> None:
        self.stop_flag[0] = 1

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def report(self, done: float, total: float) -> None:
        self.fraction = done / total if total else 1.0

    def subtask(self) -> "Job":
        """A job that stops with this one but keeps its progress to itself."""
        part = Job()
        part.stop_flag = self.stop_flag
        return part
