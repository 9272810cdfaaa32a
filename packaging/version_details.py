"""What Windows shows in an executable's Properties, and in the Task Manager. Windows only."""

from pathlib import Path

from PyInstaller.utils.win32 import versioninfo

from game import __version__

_LICENCE = (Path(__file__).parent.parent / "LICENSE").read_text("utf-8")
_US_ENGLISH, _UNICODE = 0x409, 1200


def version_details(file_name: str, description: str) -> object:
    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "FileDescription": description,
        "FileVersion": __version__,
        "LegalCopyright": next(line for line in _LICENCE.splitlines() if "Copyright" in line),
        "OriginalFilename": file_name,
        "ProductName": "Birch FreeCell",
        "ProductVersion": __version__,
    }
    table = versioninfo.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}",
        [versioninfo.StringStruct(*text) for text in texts.items()],
    )
    language = versioninfo.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([language])],
    )
