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
# By the modifiers that are held, such as "ctrl+shift", and the key.
_BOUND: dict[tuple[str, int], Intent] = {
    **{("", code): intent for code, intent in _KEYS.items()},
    **{("ctrl", code): Read.HUSH for code in (pygame.K_LCTRL, pygame.K_RCTRL)},
    **{
        (held, getattr(pygame, f"K_{name}")): key
        for key in Key
        for held, _plus, name in (it.rpartition("+") for it in key.value.keys.split())
    },
}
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
    is_control, is_shifted = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI), held & pygame.KMOD_SHIFT
    modifier = "ctrl" if is_control else "alt" if held & pygame.KMOD_ALT else ""
    if held & pygame.KMOD_CTRL and held & pygame.KMOD_GUI:
        modifier = "ctrl+cmd"
    shifted = _BOUND.get((f"{modifier}+shift".lstrip("+"), key)) if is_shifted else None
    digit = None if modifier else _DIGITS.get(getattr(event, "scancode", 0))
    intent = shifted or digit or _BOUND.get((modifier, key))
    return intent._replace(is_shifted=True) if isinstance(intent, Typed) and is_shifted else intent


def translate_switch(event: Event) -> Intent | None:
    """With one switch every key is that switch, but for the few that a helper needs."""
    if event.key == pygame.K_F5:
        return Key.SWITCH_OFF
    if (intent := translate_key(event)) in (Key.SPEECH, Key.FULLSCREEN, Key.QUIT):
        return intent
    is_shortcut = getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI)
    return None if is_shortcut or event.key in _MODIFIERS else Key.SWITCH
