"""The Game of Life: load or make a pattern, run it, and ask what it is."""

from typing import TYPE_CHECKING

from lifeapp.version import VERSION as __version__

if TYPE_CHECKING:
    from lifeapp.api import Life, census, identify, load, parse, soup
    from lifeapp.model.errors import LifeError

__all__ = ["Life", "LifeError", "__version__", "census", "identify", "load", "parse", "soup"]

if not TYPE_CHECKING:
    # Every part of the program imports this package first, and `lifeapp --version` needs no NumPy.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from lifeapp import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
