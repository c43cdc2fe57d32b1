"""Reports what takes the space in a build, and holds it to its limits."""

import re
from collections import Counter
from pathlib import Path

MOST_UNPACKED_MB = 300
MOST_ARCHIVED_MB = 130

_MEGABYTE = 1_000_000
# The first pattern that matches a file's path names its part.
_PARTS = {
    "Plainly's models": r"plainly/models/",
    "Fonts, dictionaries and word tables": r"plainly/resources/|lemminflect/",
    "Qt and PySide6": r"PySide6|shiboken6",
    "ONNX Runtime": r"onnxruntime",
    "NumPy": r"numpy",
    "PDFium": r"pypdfium2",
    "Pillow": r"/PIL/|pillow",
    "lxml": r"lxml",
    "Python and all Python code": r"(?i)python|\.pyd$|\.exe$|/plainly$|base_library",
    "System libraries": r"(?i)\.(so|dll|dylib)\b",
    "Notices and other files": r"",
}


def sizes_by_part(folder: Path) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for file in folder.rglob("*"):
        if file.is_file() and not file.is_symlink():
            path = f"/{file.relative_to(folder).as_posix()}"
            part = next(name for name, pattern in _PARTS.items() if re.search(pattern, path))
            sizes[part] += file.stat().st_size
    return sizes


def report_sizes(folder: Path, archive: Path) -> None:
    sizes = sizes_by_part(folder)
    for part, size in sizes.most_common():
        print(f"{size / _MEGABYTE:7.1f} MB  {part}")
    totals = (
        (folder, sizes.total() / _MEGABYTE, MOST_UNPACKED_MB),
        (archive, archive.stat().st_size / _MEGABYTE, MOST_ARCHIVED_MB),
    )
    for path, megabytes, most in totals:
        print(f"{megabytes:7.1f} MB  {path} (at most {most})")
    if over := [path.name for path, megabytes, most in totals if megabytes > most]:
        raise SystemExit(f"Over the size limit: {', '.join(over)}.")
