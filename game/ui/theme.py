"""Colours and typefaces."""

from enum import Enum, StrEnum
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.play.settings import Settings

Colour = tuple[int, int, int]
Tint = Colour | tuple[int, int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
SILVER = (176, 176, 176)
CREAM = (247, 241, 225)
SAGE = (202, 212, 202)
GOLD = (240, 200, 104)
PALE_GOLD = (250, 220, 140)
CORAL = (255, 160, 138)
MINT = (150, 228, 170)
SKY = (160, 220, 255)
INK = (20, 40, 32)
NIGHT = (9, 28, 21)
PINE = (16, 46, 35)
MOSS = (35, 78, 59)
FERN = (48, 96, 74)
LICHEN = (136, 148, 140)

PANEL = (*NIGHT, 232)
HAIRLINE = (*CREAM, 38)


class Theme(StrEnum):
    """A table, with its menus. A season's files in `assets/scenery/` begin with its value."""

    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"
    GREEN_FELT = "green_felt"
    BLUE_FELT = "blue_felt"
    RED_FELT = "red_felt"
    PICTURE = "picture"
    HIGH_CONTRAST = "high_contrast"


class Grounds(NamedTuple):
    """What lies under text, from the darkest: panels, a control that is off, a control, one lit."""

    night: Colour
    pine: Colour
    moss: Colour
    fern: Colour


GROUNDS = {
    Theme.SPRING: Grounds((8, 30, 31), (14, 50, 51), (30, 80, 79), (42, 97, 95)),
    Theme.SUMMER: Grounds(NIGHT, PINE, MOSS, FERN),
    Theme.AUTUMN: Grounds((32, 15, 12), (56, 28, 21), (100, 54, 37), (124, 70, 46)),
    Theme.WINTER: Grounds((12, 19, 38), (22, 34, 62), (46, 66, 108), (60, 84, 132)),
    Theme.GREEN_FELT: Grounds((5, 28, 16), (6, 52, 29), (20, 82, 49), (30, 100, 62)),
    Theme.BLUE_FELT: Grounds((7, 20, 38), (11, 38, 68), (28, 70, 114), (38, 88, 138)),
    Theme.RED_FELT: Grounds((34, 9, 13), (66, 15, 23), (112, 36, 46), (138, 50, 60)),
    Theme.PICTURE: Grounds((18, 19, 22), (33, 35, 40), (64, 67, 75), (82, 86, 96)),
    Theme.HIGH_CONTRAST: Grounds(BLACK, (16, 16, 16), (34, 34, 34), (20, 50, 112)),
}


_BY_NAME = {theme.value: theme for theme in Theme}


def theme_of(settings: Settings) -> Theme:
    return Theme.HIGH_CONTRAST if settings.high_contrast else _BY_NAME[settings.season]


class Face(Enum):
    TEXT = ("font_source_sans_pro", "SourceSansPro-Regular.otf")
    STRONG = ("font_source_sans_pro", "SourceSansPro-Semibold.otf")
    TITLE = ("font_source_serif_pro", "SourceSerifPro-Semibold.otf")

    @cached_property
    def path(self) -> Path:
        package, name = self.value
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is a dependency"
        return Path(spec.origin).parent / "files" / name
