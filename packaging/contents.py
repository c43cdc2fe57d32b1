"""What goes into the executable, and what stays out. Needs only the standard library."""

import re
import tomllib
from pathlib import Path, PurePath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = _SETTINGS["project"]["version"]

UNUSED_MODULES = [
    # Under the GPL.
    *"readline _gdbm _dbm".split(),
    # An app that never connects needs no way to.
    *"ssl _ssl PySide6.QtNetwork".split(),
    # Libraries import these only for features that the app does not use.
    *"_curses _sqlite3 _tkinter tkinter pydoc_data setuptools pkg_resources".split(),
    *"IPython keras matplotlib nltk pandas pytest scipy sklearn spacy textstat torch".split(),
    *"google onnx onnxruntime.quantization onnxruntime.tools onnxruntime.transformers".split(),
    *"PIL._avif PIL._webp PIL._imagingcms PIL._imagingft PIL._imagingtk PIL.ImageQt".split(),
    *"lxml.objectify lxml.isoschematron".split(),
    "training",
]

_UNUSED_FILES = re.compile(
    r"""
    /translations/
    | opengl32sw\.dll$                       # Widgets are drawn without OpenGL.
    | (^|/)(lib)?onnxruntime\.(so|dll|\d)    # The C API, a second copy of the Python module.
    | \.dist-info/(direct_url\.json|RECORD|uv_\w+\.json)$  # They name the builder's folders.
    """,
    re.VERBOSE,
)
_USED_GUI_PLUGINS = re.compile(
    r"""
    /platforms/(lib)?q(xcb|wayland|wayland-generic|offscreen|windows|cocoa)\.
    | /(iconengines|imageformats)/(lib)?qsvg
    | /platforminputcontexts/lib(compose|ibus)
    | /platformthemes/libqxdgdesktopportal
    | /wayland-decoration-client/
    | /wayland-shell-integration/libxdg-shell
    """,
    re.VERBOSE,
)


def app_modules() -> list[str]:
    """All of them, so that nothing rests on PyInstaller finding a late import."""
    return [
        package if file.stem == "__init__" else f"{package}.{file.stem}"
        for package in _SETTINGS["tool"]["setuptools"]["packages"]
        for file in sorted(ROOT.joinpath(*package.split(".")[1:]).glob("*.py"))
    ]


def app_data() -> list[tuple[str, str]]:
    """Each model and resource, with the folder that it goes to."""
    return [
        (str(file), f"plainly/{file.parent.relative_to(ROOT).as_posix()}")
        for folder in ("models", "resources")
        for file in sorted((ROOT / folder).rglob("*"))
        if file.is_file()
        and file.suffix not in {".py", ".pyc", ".typed"}
        and not file.name.startswith(".")
    ]


def is_used(destination: str) -> bool:
    return not _UNUSED_FILES.search(PurePath(destination).as_posix())


def is_used_gui_plugin(path: str) -> bool:
    """The others bring in GTK, Qt Network or the virtual keyboard, which is under the GPL."""
    return bool(_USED_GUI_PLUGINS.search(PurePath(path).as_posix()))
