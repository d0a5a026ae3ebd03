import os

import pytest
from hypothesis import HealthCheck, settings

from lifeapp import i18n
from tests.support import PROJECT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Compiled kernels are kept between runs, but apart from the user's own.
os.environ.setdefault("LIFEAPP_CACHE", str(PROJECT / "build" / "test-cache"))


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the user's settings or language, nor those of another test."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LIFEAPP_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    yield home
    i18n.set_language("en")
