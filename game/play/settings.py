"""The player's choices."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

CHOICES: dict[str, tuple[Any, ...]] = {
    "tap": ("move", "careful", "select"),
    "auto_play": ("off", "safe", "all"),
    "volume": tuple(range(0, 101, 10)),
    "speed": (0.6, 1.0, 1.5, 2.5),
    "margin": tuple(range(9)),
    "season": ("spring", "summer", "autumn", "winter"),
    "text_size": (100, 125, 150, 175, 200),
    # "auto" speaks once a screen reader is found.
    "speech": ("auto", "on", "off"),
    # The seconds for which the highlight rests on each choice. 0 is off.
    "one_switch": (0.0, 5.0, 3.0, 2.0, 1.5, 1.0, 0.7),
}
# How many cells New game's deals need.
DIFFICULTIES = range(1, 5)
SMALLEST_SIDE, LARGEST_SIDE = 320, 8192
_WINDOW_SIDES = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
_SENSIBLE: dict[str, Container[Any]] = {
    **CHOICES,
    "window_width": _WINDOW_SIDES,
    "window_height": _WINDOW_SIDES,
    "lessons_done": range(100),
    "difficulty": DIFFICULTIES,
}


@dataclass(frozen=True)
class Settings:
    tap: str = "move"
    auto_play: str = "safe"
    show_clock: bool = True
    left_handed: bool = False

    steady_hands: bool = False
    margin: int = 0
    low_screen: bool = False
    stick_buttons: str = ""
    one_switch: float = 0.0

    # Empty follows the system.
    language: str = ""
    text_size: int = 100
    high_contrast: bool = False
    speech: str = "auto"

    volume: int = 70
    muted: bool = False
    speed: float = 1.0
    reduced_motion: bool = False
    season: str = "summer"
    four_colour: bool = False
    large_indices: bool = False

    light: bool = False
    rescue: bool = True
    reasons: bool = True
    aim_first: bool = False
    review: bool = True
    medals: bool = True

    fullscreen: bool = True
    window_width: int = 1280
    window_height: int = 800
    lessons_done: int = 0
    knows_help_cost: bool = False

    difficulty: int = 1
    only_needed_cells: bool = False

    @property
    def text_scale(self) -> float:
        return self.text_size / 100

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Settings":
        """A value that makes no sense keeps its default."""
        if isinstance(is_on := stored.get("auto_play"), bool):  # As version 1 stored it.
            stored = {**stored, "auto_play": "safe" if is_on else "off"}
        valid = {
            field.name: value
            for field in fields(cls)
            if type(value := stored.get(field.name)) is type(field.default)
            and value in _SENSIBLE.get(field.name, (value,))
        }
        return replace(cls(), **valid)  # type: ignore[arg-type]
