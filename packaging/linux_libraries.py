"""The system libraries that a Linux build carries, and those that it takes from the user."""

from pathlib import Path
from typing import Any

from PyInstaller.depend.bindepend import get_imports, resolve_library_path

# PyInstaller expects these on every system. Qt links to them, though the app uses no OpenGL, and
# they hold no graphics driver, so they are safe to carry.
_EXPECTED = ("libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libEGL.so.1", "libxcb.so.1")
# It has to match the user's print service. Without it, Qt still prints to a PDF file.
_PRINTING = "libcups.so.2"


def extra_libraries() -> list[tuple[str, str]]:
    found = {name: resolve_library_path(name) for name in _EXPECTED}
    _require([name for name, path in found.items() if not path])
    return [(path, ".") for path in found.values()]


def settle_libraries(found: Any) -> None:
    """Drops what only printing needs, and stops if the window would lack a library."""
    imports = {
        name: get_imports(source)
        for name, source, kind in found.binaries
        if kind != "SYMLINK" and "/" in name
    }
    needed = set(_EXPECTED)
    printing: set[str] = set()
    for name, libraries in imports.items():
        names = {Path(library).name for library, _ in libraries}
        (printing if _PRINTING in names else needed).update(names)
        if name.endswith("libqxcb.so"):
            _require([library for library, path in libraries if not path])
    found.binaries = [entry for entry in found.binaries if entry[0] not in printing - needed]


def _require(missing: list[str]) -> None:
    if missing:
        raise SystemExit(
            f"This system lacks {', '.join(sorted(missing))}. Run scripts/system-libraries."
        )
