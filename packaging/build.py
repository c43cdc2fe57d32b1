"""Builds the executable for this platform into dist/, with an archive to hand out."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (any Python may start this script)
    sys.exit("The build needs Python 3.11 or newer.")

from contents import HERE, ROOT, VERSION
from sizes import report_sizes

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
DIST = ROOT / "dist"
WORK = ROOT / "build" / "executable"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--no-install",
        action="store_true",
        help="use this Python as it is: it must hold the project (not editable) and PyInstaller",
    )
    arguments = parser.parse_args()
    if SYSTEM == "linux":
        check_linux_tools()
    freeze(Path(sys.executable) if arguments.no_install else clean_environment())
    folder = finish()
    report_sizes(folder, archive(folder))


def check_linux_tools() -> None:
    if not (shutil.which("objdump") and shutil.which("strip")):
        sys.exit("The build needs objdump and strip. Install your system's binutils package.")
    run("check the system libraries", ROOT / "scripts" / "system-libraries")


def clean_environment() -> Path:
    """Holds only what the app needs, so that no training or test package can be swept in."""
    folder = WORK / "environment"
    python = folder / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    uv = shutil.which("uv", path=ROOT / ".venv" / python.parent.name) or shutil.which("uv")
    making = "make an environment (on Debian, install python3-venv)"
    without_pip = ["--without-pip"] if uv else []
    run(making, sys.executable, "-m", "venv", "--clear", *without_pip, folder)
    installer: list[str | Path] = (
        [uv, "pip", "install", "--python", python, "--reinstall-package", "plainly"]
        if uv
        else [python, "-m", "pip", "install"]
    )
    # Setuptools would pack modules that have been deleted since its last run.
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)
    run("install the packages", *installer, "--quiet", "-c", "constraints.txt", ".[package]")
    return python


def freeze(python: Path) -> None:
    os.environ["PYTHONPATH"] = str(HERE)
    # PyInstaller imports ONNX Runtime, which would report that to its maker.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    folders: list[str | Path] = ["--distpath", DIST, "--workpath", WORK]
    spec = HERE / f"{SYSTEM}.spec"
    # With -P, metadata that an install left in the project's folder is not taken for the app's.
    run("freeze the app", python, "-P", "-m", "PyInstaller", *options, *folders, spec)


def finish() -> Path:
    """Puts what a user should see beside the program, and gives the folder to hand out."""
    folder = DIST / "plainly"
    if SYSTEM == "macos":
        shutil.rmtree(folder)  # The bundle has its own copy.
        return DIST / "Plainly.app"
    shutil.move(folder / "_internal" / "NOTICES.txt", folder)
    if SYSTEM == "linux":
        shutil.copy(ROOT / "resources" / "icon.svg", folder / "plainly.svg")
        for name in ("plainly.desktop", "add-to-menu"):
            shutil.copy(HERE / "linux" / name, folder)
    return folder


def archive(folder: Path) -> Path:
    suffix = "tar.gz" if SYSTEM == "linux" else "zip"
    path = DIST / f"plainly-{VERSION}-{SYSTEM}-{platform.machine().lower()}.{suffix}"
    path.unlink(missing_ok=True)
    if SYSTEM == "macos":
        # Python's zip would lose the links that the bundle's signature covers.
        run("write the archive", "ditto", "-c", "-k", "--keepParent", folder, path)
    elif SYSTEM == "windows":
        shutil.make_archive(str(path.with_suffix("")), "zip", DIST, folder.name)
    else:
        with tarfile.open(path, "w:gz", compresslevel=6) as packed:
            packed.add(folder, folder.name)
    return path


def run(purpose: str, *command: str | Path) -> None:
    print(f"Next: {purpose}", flush=True)
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(f"The build could not {purpose}. The cause is above.")


if __name__ == "__main__":
    main()
