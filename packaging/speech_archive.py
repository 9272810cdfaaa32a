"""Speech's libraries for Linux are 13 MB, so they are not unpacked at the start with the rest.

The build puts them in an archive. This file also runs first in the executable, and there has the
process that speaks unpack them when it imports `prism`.
"""

import sys
from pathlib import Path

ARCHIVE = "speech.zip"
_FOLDERS = ("prism/_native/", "prismatoid.libs/")


def packed(files: list[tuple[str, str, str]], folder: Path) -> list[tuple[str, str, str]]:
    """PyInstaller's list of files, with the archive in place of those that it holds."""
    from zipfile import ZIP_DEFLATED, ZipFile

    others = [(ARCHIVE, str(folder / ARCHIVE), "DATA")]
    with ZipFile(folder / ARCHIVE, "w", ZIP_DEFLATED) as archive:
        for name, source, kind in files:
            if name.startswith(_FOLDERS):
                archive.write(source, name)
            elif not (kind == "SYMLINK" and source.startswith(_FOLDERS)):
                others.append((name, source, kind))
    return others


class _Unpacker:
    def __init__(self, bundle: str) -> None:
        self._archive = Path(bundle, ARCHIVE)

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "prism" and self._archive.exists():
            from zipfile import ZipFile

            with ZipFile(self._archive) as archive:
                archive.extractall(self._archive.parent)
            self._archive.unlink(missing_ok=True)


if bundle := getattr(sys, "_MEIPASS", None):
    sys.meta_path.insert(0, _Unpacker(bundle))
