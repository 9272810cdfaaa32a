"""`pyinstaller build.spec` makes dist/birch-freecell and dist/LICENCES.txt on any platform."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])
sys.path.insert(0, str(Path(CONF["specpath"], "packaging")))

from notices import licences_text
from trimming import check_unused, is_needed, unneeded_modules

from game import __version__
from game.ui.theme import Face

NAME = "birch-freecell"
ROOT = Path(CONF["specpath"])


def data_files():
    """Pairs of a file and its folder in the bundle, which is laid out as the wheel is."""
    for pattern in ("assets/*/*", "levels/*.tsv"):
        for file in ROOT.glob(pattern):
            yield file, "game" / file.parent.relative_to(ROOT)
    for file in ROOT.glob("game/**/*.*"):
        if file.suffix not in (".py", ".pyc"):
            yield file, file.parent.relative_to(ROOT)
    for face in Face:
        yield face.path, Path(face.value[0], "files")


check_unused(ROOT / "game")
found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(file), str(folder)) for file, folder in data_files()],
    hiddenimports=sorted({face.value[0] for face in Face}),
    runtime_hooks=[str(ROOT / "packaging" / "early_ctrl_c.py")],
    excludes=unneeded_modules(),
    optimize=2,
)
files = [entry for entry in found.binaries + found.datas if is_needed(entry[0])]

licences = Path(CONF["distpath"], "LICENCES.txt")
libraries = [name for name, _, kind in files if kind == "BINARY"]
licences.write_text(licences_text([name for name, _, _ in found.pure], libraries), "utf-8")
files.append((licences.name, str(licences), "DATA"))

program = [PYZ(found.pure), found.scripts, [("X utf8", None, "OPTION")]]
# On Windows only a console program can print, and be waited for. After a double-click the console
# is the game's own, and is hidden; a shell's console is left alone.
on_windows = {"icon": str(ROOT / "assets" / "icon.ico"), "hide_console": "hide-early"}
EXE(
    *program,
    files,
    name=NAME,
    console=True,
    upx=False,
    strip=sys.platform == "linux",
    **(on_windows if sys.platform == "win32" else {}),
)

if sys.platform == "darwin":
    # The Finder opens a bare executable in Terminal, and gives it no icon.
    launcher = EXE(*program, name=f"{NAME}-app", exclude_binaries=True, console=False, upx=False)
    BUNDLE(
        COLLECT(launcher, files, name=f"{NAME}-files", upx=False),
        name="Birch FreeCell.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        version=__version__,
    )
