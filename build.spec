"""`pyinstaller build.spec` makes this platform's executables, and LICENCES.txt, in dist/."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])
sys.path.insert(0, str(Path(CONF["specpath"], "packaging")))

import speech_archive
from notices import licences_text
from trimming import check_unused, is_needed, unneeded_modules

from game import __version__
from game.ui.theme import Face

NAME, TITLE = "birch-freecell", "Birch FreeCell"
ROOT = Path(CONF["specpath"])


def data_files():
    """Pairs of a file and its folder in the bundle, which is laid out as the wheel is."""
    for file in (*ROOT.glob("assets/*/**/*.*"), *ROOT.glob("levels/**/*.*")):
        if file.suffix != ".md":
            yield file, "game" / file.parent.relative_to(ROOT)
    for file in ROOT.glob("game/**/*.*"):
        if file.suffix not in (".py", ".pyc"):
            yield file, file.parent.relative_to(ROOT)
    for face in Face:
        yield face.path, Path(face.value[0], "files")


check_unused(ROOT / "game")
found = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(file), str(folder)) for file, folder in data_files()],
    hiddenimports=sorted({face.value[0] for face in Face}),
    hookspath=[str(ROOT / "packaging" / "hooks")],
    runtime_hooks=[str(ROOT / "packaging" / it) for it in ("early_ctrl_c.py", "speech_archive.py")],
    excludes=unneeded_modules(),
    optimize=2,
)
files = [entry for entry in found.binaries + found.datas if is_needed(entry[0])]

licences = Path(CONF["workpath"], "LICENCES.txt")
libraries = [name for name, _, kind in files if kind == "BINARY"]
modules = [
    name for name, _, kind in found.pure + files if kind.startswith(("PYMODULE", "EXTENSION"))
]
licences.write_text(licences_text(modules, libraries), "utf-8")
shutil.copy(licences, CONF["distpath"])
files.append((licences.name, str(licences), "DATA"))
if sys.platform == "linux":
    files = speech_archive.packed(files, Path(CONF["workpath"]))

program = [PYZ(found.pure), found.scripts, [("X utf8", None, "OPTION")]]

if sys.platform == "win32":
    from version_details import version_details

    # Only a console program can print and be waited for, and only another kind opens no console.
    for name, description, has_console in (
        (NAME, f"{TITLE} for the command line", True),
        (TITLE, TITLE, False),
    ):
        EXE(
            *program,
            files,
            name=name,
            console=has_console,
            hide_console="hide-early" if has_console else None,
            icon=str(ROOT / "assets" / "icon.ico"),
            version=version_details(f"{name}.exe", description),
            upx=False,
        )
else:
    EXE(*program, files, name=NAME, console=True, upx=False, strip=sys.platform == "linux")

if sys.platform == "darwin":
    # The Finder opens a bare executable in Terminal, and gives it no icon.
    launcher = EXE(*program, name=f"{NAME}-app", exclude_binaries=True, console=False, upx=False)
    BUNDLE(
        COLLECT(launcher, files, name=f"{NAME}-files", upx=False),
        name=f"{TITLE}.app",
        bundle_identifier="org.birchfreecell.BirchFreeCell",
        info_plist={"LSApplicationCategoryType": "public.app-category.card-games"},
        icon=str(ROOT / "assets" / "icon.icns"),
        version=__version__,
    )
