"""Keys. Letters follow the layout; digits go by position, so they need no Shift or Num Lock."""

import pygame
from pygame import Event

from game.ui.input.intents import Direction, Intent, Key, Read, Typed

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
    pygame.K_SPACE: Key.SELECT,
    pygame.K_RETURN: Key.TAP,
    pygame.K_KP_ENTER: Key.TAP,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_TAB: Key.NEXT,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_f: Key.INSPECT,
    pygame.K_z: Key.UNDO,
    pygame.K_y: Key.REDO,
    pygame.K_h: Key.HINT,
    pygame.K_r: Key.RESET,
    pygame.K_t: Key.TAKE_OVER,
    pygame.K_n: Key.NEW_DEAL,
    pygame.K_p: Key.MENU,
    pygame.K_m: Key.MUTE,
    pygame.K_F1: Key.HELP,
    pygame.K_F2: Key.NEW_DEAL,
    pygame.K_F4: Key.SPEECH,
    pygame.K_F11: Key.FULLSCREEN,
    pygame.K_s: Read.SCREEN,
    pygame.K_v: Read.COLUMN,
    pygame.K_l: Read.MOVES,
    pygame.K_i: Read.STATUS,
    pygame.K_w: Read.WHERE,
    pygame.K_j: Read.JACKS,
    pygame.K_q: Read.QUEENS,
    pygame.K_k: Read.KINGS,
    pygame.K_F3: Read.KEYS,
    pygame.K_x: Read.AGAIN,
    **{ord(letter): Typed(letter) for letter in "abcd"},
    **{ord(digit): Typed(digit) for digit in "0123456789"},
}
_WITH_CONTROL: dict[int, Intent] = {pygame.K_z: Key.UNDO, pygame.K_y: Key.REDO}
_WITH_CONTROL |= {pygame.K_q: Key.QUIT, pygame.K_c: Key.COPY, pygame.K_v: Key.PASTE}
_WITH_CONTROL |= dict.fromkeys((pygame.K_LCTRL, pygame.K_RCTRL), Read.HUSH)
_FIRST_NON_LATIN = 0x250
# These begin a shortcut of the game's, the desktop's or a screen reader's.
_MODIFIERS = {
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT),
    *(pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI, pygame.K_CAPSLOCK, pygame.K_INSERT),
}

REPEATING: set[Intent] = {*Direction, Key.ERASE, Key.NEXT}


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
        return Key.REDO if is_redo else _WITH_CONTROL.get(key)
    if held & pygame.KMOD_ALT:
        return Key.FULLSCREEN if _KEYS.get(key) is Key.TAP else None
    if key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
        return Key.PREVIOUS
    intent = _DIGITS.get(getattr(event, "scancode", 0)) or _KEYS.get(key)
    if isinstance(intent, Typed) and held & pygame.KMOD_SHIFT:
        return intent._replace(is_shifted=True)
    return intent


def translate_switch(event: Event) -> Intent | None:
    """With one switch every key is that switch, but for the few that a helper needs."""
    if event.key == pygame.K_F5:
        return Key.SWITCH_OFF
    if (intent := translate_key(event)) in (Key.SPEECH, Key.FULLSCREEN, Key.QUIT):
        return intent
    is_shortcut = getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI)
    return None if is_shortcut or event.key in _MODIFIERS else Key.SWITCH
