"""LifeViewer's scripts, [[ ZOOM 12 ]], stay in a pattern's comments but are not for reading."""

import re

from lifeapp.model.pattern import About

# The brackets stand apart, unlike those of a [[wiki link]]. A script may span lines.
_SCRIPT = re.compile(r"(?<!\S)\[\[\s(?:(?!\[\[).)*?(?<=\s)\]\](?!\S)", re.DOTALL)
_GAP = "\0"


def scripts(about: About) -> list[str]:
    """The scripts alone, as lines of comment."""
    return "\n".join(_SCRIPT.findall("\n".join(about.comments))).splitlines()


def description(about: About) -> str:
    """The comments without their scripts."""
    lines = _SCRIPT.sub(_GAP, "\n".join(about.comments)).split("\n")
    kept = [line for line in lines if _GAP not in line or line.replace(_GAP, "").strip()]
    return "\n".join(line.replace(_GAP + " ", "").rstrip(_GAP + " ") for line in kept).strip("\n")
