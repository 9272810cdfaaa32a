"""What PyInstaller would collect by itself and the game does not need."""

import ast
import encodings
import pkgutil
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The bundle runs in UTF-8 mode, so no locale asks for another. These read boards, write QR codes
# and serve Python itself.
_CODECS = re.compile(r"_.*|aliases|ascii|cp437|cp1252|latin_1|iso8859_1|mbcs|oem|utf_(8|16|32).*")

_PYGAME_PARTS = "_debug _freetype freetype ftfont sndarray surfarray"
_OTHER_PACKAGES = """
    IPython OpenGL matplotlib numpy pandas pkg_resources platformdirs.android platformdirs.ios
    pytz setuptools tqdm.notebook typing_extensions tzdata
"""
# Some Pythons lack `_decimal`, so every bundle has `_pydecimal` in its place.
_STANDARD_LIBRARY = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
    _decimal _hashlib _lzma _multibytecodec _ssl _statistics _uuid bz2
    compression.bz2 compression.lzma compression.zstd doctest fractions ftplib getopt
    getpass http.cookiejar lzma mimetypes multiprocessing.dummy
    multiprocessing.managers multiprocessing.pool multiprocessing.sharedctypes netrc pdb
    py_compile pydoc readline smtplib ssl statistics tarfile tkinter tracemalloc unittest
    webbrowser xmlrpc
"""
# macOS finds its own version through expat.
_ON_LINUX = """
    platformdirs.macos platformdirs.windows pyexpat pygame.macosx xml.parsers
    xml.sax.expatreader
"""

_FILES = re.compile(
    r"freesansbold\.ttf|(lib)?portmidi.*|.*\.dist-info"
    # Every Linux desktop has these, and its drivers need its own versions of them.
    r"|lib(stdc\+\+|gcc_s|z)\.so.*"
    # Windows 10 has these, and ignores a program's copies.
    r"|ucrtbase\.dll|api-ms-win-.*"
)


def unneeded_modules() -> list[str]:
    codecs = (codec.name for codec in pkgutil.iter_modules(encodings.__path__))
    return [
        *(f"encodings.{codec}" for codec in codecs if not _CODECS.fullmatch(codec)),
        *(f"pygame.{part}" for part in _PYGAME_PARTS.split()),
        *_OTHER_PACKAGES.split(),
        *_STANDARD_LIBRARY.split(),
        *(_ON_LINUX.split() if sys.platform == "linux" else ()),
    ]


def is_needed(file: str) -> bool:
    path = Path(file)
    # pygame's hook puts each of these at the top too. Two SDLs would not know each other's windows.
    return not (path.match("pygame/*.dll") or any(map(_FILES.fullmatch, path.parts)))


def _names_used(source: Path) -> Iterator[str]:
    """Imports, and pygame's parts, which need no import of their own."""
    for node in ast.walk(ast.parse(source.read_bytes())):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names):
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Attribute(ast.Name("pygame"), part):
                yield f"pygame.{part}"


def check_unused(package: Path) -> None:
    """Stops the build if the game has come to use a module that is left out."""
    left_out = tuple(f"{module}." for module in unneeded_modules())
    for source in package.rglob("*.py"):
        for name in _names_used(source):
            if f"{name}.".startswith(left_out):
                sys.exit(f"{source} uses {name}, which packaging/trimming.py leaves out")
