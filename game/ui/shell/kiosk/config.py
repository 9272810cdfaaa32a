"""Reads `kiosk.toml`, and refuses whatever it cannot be sure of."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pygame import Surface, font

from game.boards.files import MAX_BYTES, first_bytes
from game.language import code_of, widened
from game.play.settings import SETTINGS, Settings
from game.ui.pictures.logo import read_logo
from game.ui.pictures.text import is_invisible, is_missing
from game.ui.shell.kiosk.hours import DAYS, Hours, read_spans, spans_text
from game.ui.theme import Face

CONFIG_NAME = "kiosk.toml"
LONGEST_NAME, LONGEST_WELCOME = 60, 160
LONGEST_IDLE = 86_400
# tomllib's memory grows with the square of a dotted key's parts. No sign has room for this many.
MOST_DOTS = 100
_SETTINGS = [*(name for name, it in SETTINGS.items() if not it.for_desktop), "language"]
_SPACES = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")
_TABLES = ("welcome", "hours", "settings")


class ConfigError(ValueError):
    pass


@dataclass(frozen=True)
class KioskConfig:
    name: str = ""
    # By language. The first serves those that have none.
    welcome: Mapping[str, str] = field(default_factory=dict)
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
        "name": lambda value: _line(value, LONGEST_NAME, Face.TITLE),
        "welcome": _welcome,
        "logo": lambda value: read_logo(path.parent / _text(value)),
        "languages": _languages,
        "idle": lambda value: _whole_number(value, 1, LONGEST_IDLE),
        "max_volume": lambda value: _whole_number(value, 0, 100),
        "locked": lambda value: frozenset(_known(it, _SETTINGS, "setting") for it in _list(value)),
        "hours": _hours,
        "pin": _pin,
        "settings": _settings,
    }
    values = {}
    try:
        for key, value in _parse(path).items():
            if key in _SETTINGS:
                raise ValueError(f"{key}: this belongs under a line that says [settings]")
            read = readers[_known(key, readers, "key")]
            with _about(key):
                if key in _TABLES and isinstance(value, dict):
                    _check_places(value, key, readers)
                values[key] = read(value)
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise ConfigError(f"{path}: {error}") from None
    return KioskConfig(**values)


def summary(config: KioskConfig) -> list[str]:
    """What was read, for somebody who is checking the file. It leaves out the PIN."""
    lines = [f"name: {config.name}"] if config.name else []
    for code, words in config.welcome.items():
        lines.append(f"welcome ({code}): {words}" if code else f"welcome: {words}")
    if config.hours is None:
        return [*lines, "hours: always open"]
    days = [spans_text(spans, "-") or "closed" for spans in config.hours.week]
    if len(set(days)) == 1:
        return [*lines, f"hours: {days[0]}"]
    return lines + [f"hours ({day}): {spans}" for day, spans in zip(DAYS, days, strict=True)]


@contextmanager
def _about(key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def _lines(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise ValueError("over 64 KiB, which is too large for a kiosk's settings")
    text = data.decode("utf-8-sig", "surrogateescape")
    # Bytes that are not UTF-8, the noughts of UTF-16, and the start of rich text.
    if re.search(r"[\udc80-\udcff\0]|^\{\\rtf", text):
        raise ValueError("not plain text in UTF-8: save it as UTF-8")
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, 1):
        if len(re.findall(r"\.+", line)) > MOST_DOTS:
            raise ValueError(f"line {number} has over {MOST_DOTS} dots, which is too many")
    return lines


def _parse(path: Path) -> dict[str, Any]:
    # Every start imports this module, and few have a file to read.
    import tomllib

    lines = _lines(first_bytes(path))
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


def _check_places(table: Collection[str], heading: str, keys: Collection[str]) -> None:
    """TOML puts a key in the table whose heading is above it, even after a blank line."""
    for name in table:
        if name in keys:
            raise ValueError(f"{name} belongs above the line that says [{heading}]")
        if name in _SETTINGS and heading != "settings":
            raise ValueError(f"{name} belongs under a line that says [settings]")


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


def _line(value: Any, longest: int, face: Face) -> str:
    """Text that was copied from a web page may hold characters that take no room."""
    font.init()
    written = _SPACES.sub(" ", widened(unicodedata.normalize("NFC", _text(value)))).strip()
    unseen = set()
    for letter in dict.fromkeys(written):
        if unicodedata.category(letter) in ("Cc", "Co"):
            raise ValueError(f"has the character U+{ord(letter):04X}, which cannot be shown")
        if is_invisible(letter, face):
            unseen.add(letter)
        elif is_missing(letter, face):
            raise ValueError(f"has {letter} ({_name_of(letter)}), which the game's typeface lacks")
    words = _SPACES.sub(" ", "".join(it for it in written if it not in unseen)).strip()
    if written and not words:
        raise ValueError(f"shows nothing: it has only characters such as {_name_of(written[0])}")
    if len(words) > longest:
        raise ValueError(f"has {len(words)} characters, and there is room for {longest}")
    return words


def _name_of(letter: str) -> str:
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()


def _welcome(value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        return {"": _line(value, LONGEST_WELCOME, Face.TEXT)}
    welcomes = {}
    for tag, words in value.items():
        if (code := code_of(tag)) in welcomes:
            raise ValueError(f"{tag!r} is a second welcome for the language {code}")
        with _about(code):
            welcomes[code] = _line(words, LONGEST_WELCOME, Face.TEXT)
    return welcomes


def _whole_number(value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"must be a whole number from {least} to {most:,}, with no quotes")
    return value


def _languages(value: Any) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(code_of, _list(value) or [""])))


def _hours(value: Any) -> Hours:
    if isinstance(value, dict):
        week = dict.fromkeys(DAYS, read_spans("closed"))
        for day, spans in value.items():
            with _about(_known(day, DAYS, "day")):
                week[day] = read_spans(str(spans))
        hours = Hours(tuple(week.values()))
    else:
        hours = Hours.daily(str(value))
    if not any(hours.week):
        raise ValueError("every day is closed: leave the hours out to stay open")
    return hours


def _pin(value: Any) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"[0-9]{4,12}", value)):
        raise ValueError("must be 4 to 12 digits, in quotes")
    return value


def _settings(table: Any) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ValueError("must be a line that says [settings], with the settings under it")
    settings = {}
    for name, value in table.items():
        if name == "language":
            settings[name] = code_of(str(value))
            continue
        usual = getattr(Settings(), _known(name, _SETTINGS, "setting"))
        choices = (True, False) if isinstance(usual, bool) else SETTINGS[name].values
        choices = [it for it in choices if it != "picture"]  # Nobody can drop one on a kiosk.
        is_number = isinstance(usual, float) and type(value) is int
        if value not in choices or not (is_number or type(value) is type(usual)):
            spelt = (f'"{it}"' if isinstance(it, str) else str(it).lower() for it in choices)
            raise ValueError(f"{name} must be one of {', '.join(spelt)}")
        settings[name] = type(usual)(value)
    return settings
