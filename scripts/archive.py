"""Pack what PyInstaller left in dist/ into the archive to hand out."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from lifeapp.version import VERSION

PROJECT = Path(__file__).resolve().parent.parent
DIST = PROJECT / "dist"


def add_desktop_files(folder: Path) -> None:
    shutil.copytree(PROJECT / "assets/linux", folder, dirs_exist_ok=True)
    shutil.copy(PROJECT / "lifeapp/view/icon.png", folder / "lifeapp.png")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = DIST / f"lifeapp-{VERSION}-{system}-{platform.machine().lower()}"
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", DIST, "lifeapp"))
    if system == "macos":  # Unlike zipfile, ditto keeps the bundle's links and signature.
        archive = Path(f"{stem}.zip")
        command = ["ditto", "-c", "-k", "--keepParent", DIST / "lifeapp.app", archive]
        subprocess.run(command, check=True)
        return archive
    add_desktop_files(DIST / "lifeapp")
    archive = Path(f"{stem}.tar.xz")
    with tarfile.open(archive, "w:xz", preset=2) as tar:  # Higher presets take minutes.
        tar.add(DIST / "lifeapp", "lifeapp", filter=without_owner)
    return archive


if __name__ == "__main__":
    made = pack()
    print(f"{made.relative_to(PROJECT)}: {made.stat().st_size / 1e6:.0f} MB")
