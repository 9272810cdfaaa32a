"""Prints the oldest glibc that a Linux executable runs on, from the symbols that it asks for."""

import re
import sys
from pathlib import Path

from PyInstaller.archive.readers import CArchiveReader

_SYMBOL_VERSION = re.compile(rb"\0GLIBC_2\.(\d+)[.\0]")


def main(executable: Path) -> None:
    archive = CArchiveReader(str(executable))
    # The archive is compressed, so the file's own bytes show only the launcher's symbols.
    # Speech's libraries are not counted: where they cannot load, the game runs without speech.
    binaries = [executable.read_bytes()]
    binaries += [archive.extract(name) for name, entry in archive.toc.items() if entry[-1] == "b"]
    print(f"2.{max(int(minor) for data in binaries for minor in _SYMBOL_VERSION.findall(data))}")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit("give the executable, such as dist/birch-freecell")
    main(Path(sys.argv[1]))
