"""Loads Qt, and finds out beforehand whether it can start, since its own failure is an abort."""

import builtins
import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

_USE_CHECK = "To check a text without the editor, run: plainly check FILE"


def speed_up_imports() -> None:
    """PySide reads the source of every later import, to look for a feature that is unused here."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def display_problem(*, needs_screen: bool) -> str:
    """Why no window can open, or nothing. Without `needs_screen`, Qt may draw off screen."""
    if sys.platform != "linux":
        return ""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and not os.environ.get("WAYLAND_DISPLAY"):
        platform = "xcb" if os.environ.get("DISPLAY") else "offscreen"
        if platform == "offscreen" and needs_screen:
            return f"there is no display. {_USE_CHECK}"
        os.environ["QT_QPA_PLATFORM"] = platform
    try:
        import PySide6.QtWidgets  # noqa: F401

        if platform == "xcb" and (spec := find_spec("PySide6")) and spec.origin:
            for plugin in Path(spec.origin).parent.glob("Qt/plugins/platforms/libqxcb.so"):
                ctypes.CDLL(str(plugin))
    except (ImportError, OSError) as error:
        return f"a system library is missing ({error}). The README lists them. {_USE_CHECK}"
    return ""
