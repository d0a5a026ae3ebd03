"""bgolly, Golly's command line, as a second opinion."""

import shutil
import subprocess

import pytest

from lifeapp.formats.reading import read_file

needs_bgolly = pytest.mark.skipif(not shutil.which("bgolly"), reason="bgolly is not installed")


def run_in_golly(path, generation, algorithm="HashLife"):
    """The pattern at `generation`. It comes back as macrocell, which keeps the position."""
    return read_file(_run(path, generation, algorithm, "from-golly.mc"))


def rle_from_golly(path, generation):
    """For the B0 rules that only QuickLife runs. It writes no position and no generation."""
    return _run(path, generation, "QuickLife", "from-golly.rle").read_text()


def _run(path, generation, algorithm, name):
    result = path.with_name(name)
    result.unlink(missing_ok=True)
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", str(generation), "-i", "1"]
    subprocess.run([*command, "-o", result, path], check=True, capture_output=True, timeout=60)
    return result
