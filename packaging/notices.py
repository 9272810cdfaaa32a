"""Gathers the licence of everything in the executable into one text."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from charset_normalizer import from_bytes

ROOT = Path(__file__).parent.parent
# The wheels of pygame-ce and prismatoid carry these libraries without their licences. A text is
# named after the library files that it covers, and its first line is its heading.
LIBRARY_TEXTS = sorted(ROOT.glob("packaging/licences/*.txt"))

SOURCES = tomllib.loads((ROOT / "packaging" / "sources.toml").read_text("utf-8"))

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(\.txt|\.md|\.unicode)?")
_PART_OF_A_PACKAGE = re.compile(r"(lib)?(python|prism)|_prism|vcruntime|msvcp")
_PREFACE = """\
Licences of Birch FreeCell and of what its executable carries

Not every platform's executable has every library named here. All are unmodified, and the source
of each Python package is on the Python Package Index. To use another version of any of them,
install that version and build the executable from the game's source with `pyinstaller build.spec`.
"""
_SOURCES_PREFACE = (
    "Each release of the game has these archives in birch-freecell-lgpl-sources.tar.\n"
)


def _check_covered(libraries: Iterable[str]) -> None:
    covered = [name for text in LIBRARY_TEXTS for name in text.stem.split("+")]
    for library in libraries:
        name = Path(library).name.lower()
        if not _PART_OF_A_PACKAGE.match(name) and not any(part in name for part in covered):
            sys.exit(f"{library} would be bundled, but packaging/licences/ has no text for it")


def _python_licence() -> str:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),
    )
    for place in places:
        if place.exists():
            return place.read_text("utf-8")
    sys.exit("this Python has no LICENSE.txt to bundle")


def _is_licence(file: metadata.PackagePath) -> bool:
    return "licenses" in file.parts or bool(_LICENCE_FILE.fullmatch(file.name))


def _text_of(file: metadata.PackagePath) -> str:
    """Prism's is not in UTF-8."""
    text = str(from_bytes(file.read_binary(), cp_isolation=["utf_8", "cp1252"]).best())
    return text.replace("\r\n", "\n")


def _sources(libraries: Iterable[str]) -> Iterator[str]:
    """A line for each part under the LGPL, which ends in the address of that version's source."""
    files = ["pygame", *(Path(library).name for library in libraries)]
    for release, parts in SOURCES.items():
        name, version = release.split()
        lines = [line for start, line in parts.items() if any(it.startswith(start) for it in files)]
        if lines and metadata.version(name) != version:
            sys.exit(f"packaging/sources.toml is for {release}, and another version is installed")
        yield from (f"Source of {line}" for line in lines)


def _package_sections(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"game"}
    # PyInstaller's own part is the launcher, which is not a module.
    names = {"pyinstaller"}.union(*(owners.get(package, ()) for package in packages))
    for name in sorted(names):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if _is_licence(file)]
        if not files:
            sys.exit(f"{name} would be bundled, but has no licence file")
        yield f"{name} {package.version}", "\n".join(map(_text_of, files))


def licences_text(modules: Iterable[str], libraries: list[str]) -> str:
    """Stops the build if a bundled package or library has no licence to go with it."""
    _check_covered(libraries)
    sections = [
        ("Birch FreeCell", (ROOT / "LICENSE").read_text("utf-8")),
        ("The parts that are under the LGPL", "\n".join([_SOURCES_PREFACE, *_sources(libraries)])),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        *_package_sections(modules),
        *(text.read_text("utf-8").partition("\n")[::2] for text in LIBRARY_TEXTS),
    ]
    rule = "=" * 79
    return "\n".join(
        [_PREFACE, *(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)]
    )
