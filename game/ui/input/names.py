"""What keys and buttons are called, and the help that lists them."""

import sys

from game.language import _, pgettext
from game.text.pads import Pad
from game.ui.input.intents import Device, Direction, Key

Rows = dict[str | tuple[Key, ...], str]


def key_name(key: Key | Direction) -> str:
    """Of the first key that does it. On a Mac, where F11 is the system's, of one with Cmd."""
    names = {
        "ctrl": pgettext("key", "Ctrl"),
        "cmd": "Cmd",
        "SPACE": pgettext("key", "Space"),
        "RETURN": pgettext("key", "Enter"),
        "ESCAPE": pgettext("key", "Esc"),
        "UP": pgettext("key", "Up"),
    }
    keys = key.value.keys.split(" ") if isinstance(key, Key) else [key.name]
    first = keys[0]
    if sys.platform == "darwin":
        first = next((it for it in keys if "cmd" in it), first.replace("ctrl", "cmd"))
    return "+".join(names.get(it, it.upper()) for it in first.split("+"))


def name_on(device: Device, pad: Pad, key: Key | Direction, button: Key) -> str:
    if device is Device.GAMEPAD:
        return pad.symbol(button.value.pad)
    return key_name(key) if device is Device.KEYBOARD else ""


def _listed(rows: Rows, names: dict[Key, str], between: str) -> dict[str, str]:
    """An action that shares no row has one to itself."""
    shared = {Key.BACK, *(key for row in rows if isinstance(row, tuple) for key in row)}
    rows |= {(it,): it.value.words() for it in Key if names[it] and it not in shared}
    return {
        row if isinstance(row, str) else between.join(names[it] for it in row): words
        for row, words in rows.items()
        if words
    }


def keyboard_controls() -> tuple[str, dict[str, str]]:
    rows: Rows = {
        _("Arrows"): _("Move the cursor; up takes more of a run"),
        (Key.SELECT, Key.TAP): _("Pick up and put down; move at once"),
        "1–8, A–D, 0, 9": _("From, then to: columns, cells, any cell, home"),
        (Key.UNDO, Key.REDO, Key.RESET, Key.HINT): _("Undo, redo, reset, hint"),
        (Key.INSPECT,): _("Look under cards"),
        (Key.NEW_GAME, Key.MENU, Key.MUTE): _("New game, pause, mute"),
        (Key.COPY, Key.PASTE): _("Copy the position; paste a deal or a solution"),
        (Key.HELP, Key.FULLSCREEN, Key.QUIT): _("Help, fullscreen, quit"),
    }
    return _("Controls: keyboard"), _listed(rows, {it: key_name(it) for it in Key}, ", ")


def gamepad_controls(pad: Pad) -> tuple[str, dict[str, str]]:
    rows: Rows = {
        _("{dpad} or stick", **pad.symbols): _("Move the cursor; up takes more of a run"),
        (Key.SELECT, Key.BACK): _("Pick up and put down; cancel"),
        (Key.TAP,): _("Move a card to its best place"),
        (Key.TO_HOME, Key.TO_CELL): _("Send a card home; to a cell"),
        (Key.HINT,): _("Hint; again to play it"),
        (Key.UNDO, Key.REDO): _("Undo, redo"),
        (Key.INSPECT, Key.MENU): _("Look under cards; menu"),
    }
    return _("Controls: gamepad"), _listed(rows, {it: pad.symbol(it.value.pad) for it in Key}, " ")
