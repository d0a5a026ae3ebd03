"""Locks that the operating system gives up when their holder ends, however it ends."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lifeapp.i18n import tr

PATIENCE_SECONDS = 2.0
_RETRY_SECONDS = 0.005

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


class FileLock:
    """Two of these on one path exclude each other, in one process or in two."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def try_acquire(self) -> bool:
        """False if someone else holds it. Raises OSError if nobody could."""
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            _lock(descriptor)
        except OSError as error:
            os.close(descriptor)
            if isinstance(error, BlockingIOError | PermissionError):  # POSIX, Windows.
                return False
            raise
        self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            _unlock(self._descriptor)
            os.close(self._descriptor)
            self._descriptor = None


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """Hold the lock at `path` for a moment, waiting for another window to finish with it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not lock.try_acquire():
        if time.monotonic() > deadline:
            raise TimeoutError(tr("another window is using it"))
        time.sleep(_RETRY_SECONDS)
    try:
        yield
    finally:
        lock.release()
