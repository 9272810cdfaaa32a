"""Keys. Letters follow the layout; digits go by position, so they need no Shift or Num Lock."""

import pygame
from pygame import Event

from game.ui.input.intents import Command, Direction, Intent, Typed

_DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): Typed(str(digit))
    for row in ("", "KP_")
    for digit in range(10)
}
_KEYS: dict[int, Intent] = {
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_SPACE: Command.SELECT,
    pygame.K_RETURN: Command.TAP,
    pygame.K_KP_ENTER: Command.TAP,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_f: Command.INSPECT,
    pygame.K_z: Command.UNDO,
    pygame.K_y: Command.REDO,
    pygame.K_h: Command.HINT,
    pygame.K_r: Command.RESET,
    pygame.K_n: Command.NEW_DEAL,
    pygame.K_p: Command.MENU,
    pygame.K_m: Command.MUTE,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULLSCREEN,
    **{ord(letter): Typed(letter) for letter in "abcd"},
    **{ord(digit): Typed(digit) for digit in "0123456789"},
}
_WITH_CONTROL = {pygame.K_z: Command.UNDO, pygame.K_y: Command.REDO, pygame.K_q: Command.QUIT}
_FIRST_NON_LATIN = 0x250

REPEATING: set[Intent] = {*Direction, Command.UNDO, Command.REDO, Command.ERASE, Command.NEXT}


def _key_of(event: Event) -> int:
    """On a layout with no Latin letters, the letter that QWERTY has in that place."""
    scancode = getattr(event, "scancode", 0)
    if event.key >= _FIRST_NON_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return int(event.key)


def translate_key(event: Event) -> Intent | None:
    key, held = _key_of(event), getattr(event, "mod", 0)
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        is_redo = key == pygame.K_z and held & pygame.KMOD_SHIFT
        return Command.REDO if is_redo else _WITH_CONTROL.get(key)
    if held & pygame.KMOD_ALT:
        return Command.FULLSCREEN if _KEYS.get(key) is Command.TAP else None
    if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    return _DIGITS.get(getattr(event, "scancode", 0)) or _KEYS.get(key)
