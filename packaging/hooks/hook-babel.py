"""Of Babel's 30 MB of data, only the game's languages. English needs none."""

from PyInstaller.utils.hooks import collect_data_files

from game.language import ENGLISH, NAMES

_LOCALES = {"root", *NAMES, *(code.partition("_")[0] for code in NAMES)} - {ENGLISH}

datas = collect_data_files(
    "babel", includes=["global.dat", *(f"locale-data/{code}.dat" for code in sorted(_LOCALES))]
)
# The data's pickles name these.
hiddenimports = ["babel.dates", "babel.numbers", "babel.plural"]
