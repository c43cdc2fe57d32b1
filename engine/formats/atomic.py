"""Replaces a file so that a crash at any moment leaves the old one or the new one whole."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from plainly.engine.formats.errors import DocumentError

_ELSEWHERE = "Save it under another name or in another folder."
_FULL = "The disk is full. Free some space, or save to another drive."
_NO_FOLDER = "The folder does not exist. Choose another folder."
_DENIED = (
    "The folder is read-only, or another program has the file open. "
    "Close that program, or save in another folder."
)
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: "The file is too large for this disk. Save to another drive.",
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: "The disk is read-only. Save to another drive.",
    errno.ENAMETOOLONG: "The name is too long. Choose a shorter one.",
}
_ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the file's permissions and any symbolic link to it. Raises only DocumentError."""
    try:
        target = Path(os.path.realpath(path))
        _replace(target, data, _existing(target))
    except OSError as error:
        cause = f"The file could not be written ({error.strerror or error}). {_ELSEWHERE}"
        raise DocumentError(_CAUSES.get(error.errno or 0, cause)) from error
    except ValueError as error:
        raise DocumentError("That is not a valid file name. Choose another.") from error


def _existing(target: Path) -> os.stat_result | None:
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise DocumentError("That is a folder or a device, not a file. Choose another name.")
    # Renaming would get round the file's own protection, so it is checked here.
    if not status.st_mode & 0o222 or not os.access(target, os.W_OK):
        raise DocumentError(f"The file is read-only. {_ELSEWHERE}")
    return status


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    temporary = target.with_name(f".plainly-{os.urandom(6).hex()}.tmp")
    # A private file's text must not be readable by others even for a moment.
    mode = 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if old:
                _copy_permissions(target, temporary, old)
            os.fsync(file.fileno())
        _rename(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    # The save has succeeded by now, and not every system can do these.
    with suppress(OSError):
        _flush_folder(target.parent)
    with suppress(OSError):
        _remove_abandoned(target.parent)


def _copy_permissions(target: Path, temporary: Path, old: os.stat_result) -> None:
    """Memory sticks and network drives may hold none of this, which must not stop a save."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(temporary, owner, group)
    if sys.platform == "linux":
        with suppress(OSError):
            for name in os.listxattr(target):
                os.setxattr(temporary, name, os.getxattr(target, name))
    with suppress(OSError):
        temporary.chmod(stat.S_IMODE(old.st_mode))


def _rename(temporary: Path, target: Path) -> None:
    # On Windows, virus scanners and sync programs hold a file for a moment.
    for pause in (0.05, 0.15, 0.4) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def _flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove_abandoned(folder: Path) -> None:
    """Clears what a killed process left, once it is too old to be another copy's work."""
    for file in folder.glob(f".plainly-{'[0-9a-f]' * 12}.tmp"):
        if time.time() - file.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
            file.unlink()
