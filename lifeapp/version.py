"""The program's version, stated once."""

VERSION = "1.0.0"
