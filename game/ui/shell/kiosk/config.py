"""Reads `kiosk.toml`, and refuses whatever it cannot be sure of."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from pygame import Surface

from game.boards.files import MAX_BYTES, decode, first_bytes
from game.language import code_of
from game.play.settings import SETTINGS, Settings
from game.ui.pictures.logo import read_logo

CONFIG_NAME = "kiosk.toml"
LONGEST_NAME, LONGEST_WELCOME = 60, 160
LONGEST_IDLE = 86_400
_DAY_MINUTES = 24 * 60
_SETTINGS = [*(name for name, it in SETTINGS.items() if not it.for_desktop), "language"]
_TIME = r"\s*([01]?[0-9]|2[0-3]|24(?=:00)):([0-5][0-9])\s*"


class ConfigError(ValueError):
    pass


class Hours(NamedTuple):
    """In minutes after midnight. They may run through it."""

    opens: int
    closes: int

    def include(self, minute: int) -> bool:
        length = (self.closes - self.opens) % _DAY_MINUTES or _DAY_MINUTES
        return (minute - self.opens) % _DAY_MINUTES < length


@dataclass(frozen=True)
class KioskConfig:
    name: str = ""
    welcome: str = ""
    logo: Surface | None = None
    languages: tuple[str, ...] = ()
    idle: float = 90
    max_volume: int = 100
    locked: frozenset[str] = frozenset()
    hours: Hours | None = None
    pin: str = field(default="", repr=False)
    settings: Mapping[str, Any] = field(default_factory=dict)


def read_config(path: Path) -> KioskConfig:
    readers: dict[str, Callable[[Any], Any]] = {
        "name": lambda value: _line(value, LONGEST_NAME),
        "welcome": lambda value: _line(value, LONGEST_WELCOME),
        "logo": lambda value: read_logo(path.parent / _text(value)),
        "languages": _languages,
        "idle": lambda value: _whole_number(value, 1, LONGEST_IDLE),
        "max_volume": lambda value: _whole_number(value, 0, 100),
        "locked": lambda value: frozenset(_known(it, _SETTINGS, "setting") for it in _list(value)),
        "hours": _hours,
        "pin": _pin,
        "settings": lambda value: _settings(value, readers),
    }
    values = {}
    try:
        for key, value in _parse(path).items():
            if key in _SETTINGS:
                raise ValueError(f"{key}: this belongs under a line that says [settings]")
            read = readers[_known(key, readers, "key")]
            try:
                values[key] = read(value)
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from None
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise ConfigError(f"{path}: {error}") from None
    return KioskConfig(**values)


def _parse(path: Path) -> dict[str, Any]:
    # Every start imports this module, and few have a file to read.
    import tomllib

    if len(data := first_bytes(path)) > MAX_BYTES:
        raise ValueError("over 64 KiB, which is too large for a kiosk's settings")
    lines = re.split(r"\r\n?|\n", decode(data))
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except RecursionError:
        raise ValueError("brackets are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        line = "".join(lines[int(at[1]) - 1 : int(at[1])]) if at else ""
        key = re.match(r"\s*(\w+)\s*[=:]", line)
        advice = 'Write key = "text" with straight quotes, key = 40 or key = true'
        if "\N{NO-BREAK SPACE}" in line:
            advice = "The line has a no-break space: type it again"
        raise ValueError(f"{key[1] + ': ' if key else ''}{error}. {advice}") from None


def _known(name: str, names: Collection[str], kind: str) -> str:
    if name in names:
        return name
    near = get_close_matches(name.lower(), names, 1)
    advice = f"did you mean {near[0]}?" if near else f"there are {', '.join(names)}"
    raise ValueError(f"unknown {kind} {name!r}: {advice}")


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("must be text in quotes")
    return value


def _list(value: Any) -> list[str]:
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise ValueError('must be a list in brackets, each in quotes: ["one", "other"]')
    return value


def _line(value: Any, longest: int) -> str:
    words = " ".join(unicodedata.normalize("NFC", _text(value)).split())
    if len(words) > longest:
        raise ValueError(f"has {len(words)} characters, and there is room for {longest}")
    for letter in words:
        if unicodedata.category(letter) in ("Cc", "Co"):
            raise ValueError(f"has the character U+{ord(letter):04X}, which cannot be shown")
    return words


def _whole_number(value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"must be a whole number from {least} to {most:,}, with no quotes")
    return value


def _languages(value: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(code_of, _list(value) or [""])))


def _hours(value: Any) -> Hours:
    found = re.fullmatch(f"{_TIME}[-–—]{_TIME}", str(value))
    if not found:
        raise ValueError('must be two times on the 24-hour clock, such as "09:00-18:00"')
    hours = Hours(*(int(found[n]) * 60 + int(found[n + 1]) for n in (1, 3)))
    if hours.opens == hours.closes:
        raise ValueError("opens and closes at the same time: leave it out to stay open")
    # "9:00-5:00" is more likely an afternoon than a night.
    if hours.closes < hours.opens < 13 * 60 and len(found[3]) == 1:
        hour, minute = int(found[3]), found[4]
        raise ValueError(f"write {hour + 12}:{minute}, or 0{hour}:{minute} for the next morning")
    return hours


def _pin(value: Any) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"[0-9]{4,12}", value)):
        raise ValueError("must be 4 to 12 digits, in quotes")
    return value


def _settings(table: Any, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ValueError("must be a line that says [settings], with the settings under it")
    settings = {}
    for name, value in table.items():
        if name in keys:
            raise ValueError(f"{name} belongs above the line that says [settings]")
        if name == "language":
            settings[name] = code_of(str(value))
            continue
        usual = getattr(Settings(), _known(name, _SETTINGS, "setting"))
        choices = (True, False) if isinstance(usual, bool) else SETTINGS[name].values
        is_number = isinstance(usual, float) and type(value) is int
        if value not in choices or not (is_number or type(value) is type(usual)):
            spelt = (f'"{it}"' if isinstance(it, str) else str(it).lower() for it in choices)
            raise ValueError(f"{name} must be one of {', '.join(spelt)}")
        settings[name] = type(usual)(value)
    return settings
