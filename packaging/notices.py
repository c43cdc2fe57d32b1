"""Traces each bundled file to its owner, and writes the owners' licence notices into one file."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from contents import HERE, ROOT, VERSION

# Libraries that Python or Qt may link to, and that are offered only under the GPL or AGPL.
_GPL_FILES = re.compile(
    r"(lib)?(readline|history|gdbm|db-\d|poppler|mupdf"
    r"|Qt6(VirtualKeyboard|Charts|Graphs|Lottie|Quick3D|QuickTimeline|WaylandCompositor))"
    r"|DarkGarden"
)
_NOTICE_FILES = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
_RULE = "=" * 79


@dataclass(frozen=True)
class Notice:
    owner: str
    files: tuple[Path, ...] = ()
    remark: str = ""


def write_notices(sources: Iterable[Path], output: Path) -> None:
    bundled = {source.resolve() for source in sources}
    if barred := sorted(file.name for file in bundled if is_gpl_library(file)):
        raise SystemExit(f"These are under the GPL and may not be bundled: {', '.join(barred)}.")
    notices = [*_own(), _python()]
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        files = {Path(str(file.locate())).resolve() for file in package.files or ()}
        if files & bundled and package.name != "plainly":
            notices.append(wheel_notice(package))
        bundled -= files
    notices += _system(sorted(file for file in bundled if _is_system_library(file)))
    output.write_text(_text(notices), "utf-8")


def is_gpl_library(file: Path) -> bool:
    return file.suffix != ".py" and bool(_GPL_FILES.match(file.name))


def is_gpl_only(terms: str) -> bool:
    """Whether every licence on offer is the GPL or the AGPL, with no exception."""
    return all(
        re.search(r"(?<!L)GPL", choice) and "exception" not in choice.lower()
        for choice in terms.split(" OR ")
    )


def declared_licence(package: Distribution) -> str:
    fields = package.metadata
    classes = [c for c in fields.get_all("Classifier", []) if c.startswith("License ::")]
    stated = [*fields.get_all("License-Expression", []), *fields.get_all("License", [])]
    # Some packages paste their whole licence into the field.
    if stated and stated[0] != "UNKNOWN" and "\n" not in stated[0]:
        return str(stated[0])
    return " OR ".join(each.rpartition(" :: ")[2] for each in classes)


def wheel_notice(package: Distribution) -> Notice:
    owner, terms = f"{package.name} {package.version}", declared_licence(package)
    if is_gpl_only(terms):
        raise SystemExit(f"{owner} may not be bundled: its licence is {terms}.")
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        return Notice(owner, tuple(sorted((HERE / "licences").glob("*-3.0.txt"))), _qt_remark())
    files = tuple(
        Path(str(file.locate()))
        for file in package.files or ()
        if _NOTICE_FILES.search(str(file))
        and file.suffix not in {".py", ".pyc"}
        and "fonts" not in file.parts  # ReportLab's own fonts are not bundled.
    )
    if not files:
        raise SystemExit(f"{owner} comes with no licence file, so its notice cannot be written.")
    return Notice(owner, files, f"Its source is published with the package {package.name}.")


def _qt_remark() -> str:
    return (HERE / "licences" / "Qt.txt").read_text("utf-8").strip()


def _own() -> Iterator[Notice]:
    yield Notice(f"Plainly {VERSION}", (ROOT / "LICENSE",))
    yield Notice("Plainly's models", tuple(sorted((ROOT / "models").glob("*.md"))))
    credits = [
        file
        for file in sorted((ROOT / "resources").rglob("*"))
        if _NOTICE_FILES.search(file.name) or file.name == "README.md"
    ]
    yield Notice("Fonts, spelling dictionaries and word tables", tuple(credits))


def _python() -> Notice:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = tuple(file for place in places for file in place.glob("LICENSE*.txt"))
    if not files:
        raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt. Use another.")
    return Notice(f"Python {sys.version.split()[0]}", files)


def _is_system_library(file: Path) -> bool:
    is_library = re.search(r"\.(so|dll|dylib)(\.|$)", file.name, re.IGNORECASE)
    is_python = re.match(r"(lib)?python\d", file.name) or "lib-dynload" in file.parts
    return bool(is_library and not is_python)


def _system(libraries: list[Path]) -> Iterator[Notice]:
    owned: dict[str, list[str]] = {}
    texts: dict[str, tuple[Path, ...]] = {}
    from_conda = dict(_conda_files())
    for file in libraries:
        owner, files = from_conda.get(file) or _debian_owner(file) or ("Other libraries", ())
        texts[owner] = files
        owned.setdefault(owner, []).append(file.name)
    for owner, names in sorted(owned.items()):
        if not texts[owner]:
            print(f"No licence text was found for: {', '.join(names)}", file=sys.stderr)
        yield Notice(owner, texts[owner], f"Shared libraries, unmodified: {', '.join(names)}")


def _debian_owner(file: Path) -> tuple[str, tuple[Path, ...]] | None:
    if not shutil.which("dpkg-query"):
        return None
    # The database may know it under /lib or /usr/lib.
    found = _output("dpkg-query", "--search", f"*/{file.parent.name}/{file.name}")
    package = found.partition(": ")[0]
    terms = Path("/usr/share/doc", package.partition(":")[0], "copyright")
    if not package or not terms.is_file():
        return None
    source = _output("dpkg-query", "-W", "-f", "${source:Package} ${source:Version}", package)
    cited = sorted({Path(path) for path in _COMMON_LICENCE.findall(_read(terms))})
    return f"{source} (a Debian or Ubuntu source package)", (terms, *filter(Path.is_file, cited))


def _conda_files() -> Iterator[tuple[Path, tuple[str, tuple[Path, ...]]]]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(_read(record))
        name = f"{package['name']} {package['version']} ({package.get('license')})"
        texts = Path(package.get("extracted_package_dir", ""), "info", "licenses").rglob("*")
        owner = name, tuple(sorted(filter(_is_plain_text, texts)))
        for file in package["files"]:
            yield (prefix / file).resolve(), owner


def _text(notices: list[Notice]) -> str:
    lines = ["Plainly is built from these parts. Their notices follow in the same order.", ""]
    lines += [f"  {notice.owner}" for notice in notices]
    printed: dict[str, str] = {}
    for notice in notices:
        lines += ["", _RULE, notice.owner, _RULE, notice.remark]
        for file in notice.files:
            text = _read(file).strip()
            lines += ["", f"--- {file.name}", "", printed.get(text, text)]
            printed.setdefault(text, f"The same as {file.name} under {notice.owner}, above.")
    return "\n".join(lines) + "\n"


def _is_plain_text(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() not in {".docx", ".rtf", ".pdf"}


def _read(file: Path) -> str:
    return file.read_text("utf-8", "replace")


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout
