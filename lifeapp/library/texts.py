"""The texts in the package data that translators must see."""

from collections.abc import Iterator

from lifeapp.library.package_data import LESSONS, PATTERNS, tables_in


def translatable_texts() -> Iterator[str]:
    """Every text in the TOML files that goes through `tr`. None has placeholders."""
    for category in tables_in(PATTERNS):
        yield category["category"]
        for pattern in category["pattern"]:
            yield from (pattern["name"], pattern["description"])
    for lesson in tables_in(LESSONS):
        yield from (lesson["title"], *lesson["text"], lesson["task"], lesson["success"])
        if "hint" in lesson:
            yield lesson["hint"]
        for choice in lesson.get("choice", ()):
            yield from (choice[part] for part in ("text", "objection") if part in choice)
        for comparison in lesson.get("comparison", ()):
            yield comparison["label"]
