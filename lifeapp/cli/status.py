"""The program's exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    OK = 0
    BAD_INPUT = 1
    BAD_USAGE = 2
    # What a shell reports for a program that the signal had ended.
    INTERRUPTED = 130
    BROKEN_PIPE = 141
