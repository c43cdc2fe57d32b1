"""What the three specs share."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from contents import HERE, ROOT, UNUSED_MODULES, app_data, app_modules, is_used
from notices import write_notices
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

Files = Sequence[tuple[str, str]]

_ICON_PIXELS = 1024


def work_folder() -> Path:
    return Path(CONF["workpath"])


def analyse(binaries: Files = (), data: Files = ()) -> Any:
    found = Analysis(
        [str(ROOT / "main.py")],
        binaries=list(binaries),
        datas=[*app_data(), *collect_data_files("lemminflect"), *copy_metadata("plainly"), *data],
        hiddenimports=[*app_modules(), "PySide6.QtSvg"],
        hookspath=[str(HERE / "hooks")],
        runtime_hooks=[str(HERE / "hooks" / "fonts.py")],
        excludes=list(UNUSED_MODULES),
        # python-docx opens "parts/../templates", so that folder has to exist.
        module_collection_mode={"docx.parts": "pyz+py"},
    )
    found.binaries = [entry for entry in found.binaries if is_used(entry[0])]
    found.datas = [entry for entry in found.datas if is_used(entry[0])]
    return found


def program(found: Any, name: str, **settings: Any) -> Any:
    return EXE(
        PYZ(found.pure), found.scripts, name=name, exclude_binaries=True, upx=False, **settings
    )


def folder(found: Any, *programs: Any) -> Any:
    """Everything in one folder: a single file would unpack itself at every start."""
    entries = [*found.pure, *found.scripts, *found.binaries, *found.datas]
    sources = [Path(source) for _, source, kind in entries if kind != "SYMLINK" and source != "-"]
    notices = work_folder() / "NOTICES.txt"
    write_notices(sources, notices)
    data = [*found.datas, (notices.name, str(notices), "DATA")]
    binaries = _without_debug_symbols(found.binaries) if sys.platform == "linux" else found.binaries
    return COLLECT(*programs, binaries, data, name="plainly", upx=False)


def icon() -> str:
    """A PNG, which PyInstaller converts to the platform's own format."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(_ICON_PIXELS, _ICON_PIXELS, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    path = str(work_folder() / "icon.png")
    image.save(path)
    return path


def _without_debug_symbols(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Only Python's own files: stripping breaks libraries that a wheel's maker has patched."""
    stripped = []
    for name, source, kind in binaries:
        if name.startswith("libpython") or "lib-dynload" in name:
            copy = str(work_folder() / Path(name).name)
            subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
            source = copy
        stripped.append((name, source, kind))
    return stripped
