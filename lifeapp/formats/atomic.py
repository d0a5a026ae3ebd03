"""Saving so that a failure at any moment leaves the old file whole."""

import contextlib
import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from lifeapp.formats.faults import one_line, system_cause
from lifeapp.i18n import tr
from lifeapp.model.errors import LifeError


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of `path` if the block ends without an error."""
    try:
        if "\0" in os.fspath(path):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        target = Path(os.path.realpath(path))  # A link keeps pointing at the saved file.
        if target.exists() and not target.is_file():
            with target.open("wb") as file:  # A pipe or a device must not be replaced.
                yield file
        else:
            with _draft_of(target) as file:
                yield file
    except OSError as error:
        cause = tr("the folder does not exist") if error.errno == errno.ENOENT else None
        message = tr("Cannot save {path}: {cause}.")
        raise LifeError(
            message.format(path=one_line(os.fspath(path)), cause=cause or system_cause(error))
        ) from error


@contextlib.contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    if target.exists() and not os.access(target, os.W_OK):  # Renaming would not ask.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".lifeapp-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # No old file, or a disk without permissions.
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
