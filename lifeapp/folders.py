"""Where the program keeps a user's things. LIFEAPP_HOME moves them all to one folder."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Settings, autosaves, "My patterns" and the log."""
    home = os.environ.get("LIFEAPP_HOME")
    return Path(home) if home else platformdirs.user_data_path("lifeapp", appauthor=False)


def cache_folder() -> Path:
    """Whatever can be made again, such as compiled kernels. LIFEAPP_CACHE moves it alone."""
    if cache := os.environ.get("LIFEAPP_CACHE"):
        return Path(cache)
    home = os.environ.get("LIFEAPP_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("lifeapp", appauthor=False)
