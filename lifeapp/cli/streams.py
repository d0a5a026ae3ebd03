"""Results go to stdout and messages to stderr, whatever state those are in."""

import io
import json
import os
import re
import sys
from pathlib import Path

from lifeapp.i18n import tr
from lifeapp.model.errors import LifeError

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # As in a windowed program on Windows.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def show(text: str) -> None:
    """Print a result."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        abandon_stdout()
        message = tr("Cannot write the result: {cause}")
        raise LifeError(message.format(cause=error.strerror)) from error


def show_json(value: object) -> None:
    show(json.dumps(value))


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def complain(message: str) -> None:
    say(f"lifeapp: {message}")


def printable(text: str) -> str:
    """One line that cannot steer the terminal, though it may quote a file's name or content."""
    return _CONTROL_CHARACTERS.sub(" ", text)


def abandon_stdout() -> None:
    """Python flushes stdout once more as it exits, which would fail again, noisily."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
