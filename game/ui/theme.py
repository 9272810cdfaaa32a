"""Colours and typefaces."""

from enum import Enum
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

Colour = tuple[int, int, int]
Tint = Colour | tuple[int, int, int, int]

CREAM = (247, 241, 225)
SAGE = (190, 212, 194)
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
LICHEN = (112, 150, 126)

PANEL = (*NIGHT, 232)
HAIRLINE = (*CREAM, 38)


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
