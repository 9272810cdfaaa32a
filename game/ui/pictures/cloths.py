"""The tables with no scenery: a plain felt, or the player's own picture."""

from pathlib import Path

import pygame
from pygame import Rect, Surface, transform

from game.ui.pictures.art import opaque, rasterise
from game.ui.pictures.scenery import add_grain
from game.ui.scene import Size
from game.ui.theme import Theme

# Each felt in the light at its middle, and in the corners.
FELTS = {
    Theme.GREEN_FELT: ("#0c6234", "#053c20"),
    Theme.BLUE_FELT: ("#16508a", "#0a2c54"),
    Theme.RED_FELT: ("#841c28", "#4a0e16"),
}
# The grey that white becomes, on the table and behind the menus, whose text lies straight on it.
_TABLE_WHITE, _MENU_WHITE = 100, 66
_MENU_LIGHT = 168
_NAP_LEVELS = 9


def render_plain_felt(size: Size, theme: Theme, *, for_menus: bool) -> Surface:
    middle, corners = FELTS[theme]
    lit = (
        '<svg viewBox="0 0 100 100"><radialGradient id="light" gradientUnits="userSpaceOnUse" '
        f'cx="50" cy="42" r="78"><stop offset="0.2" stop-color="{middle}"/>'
        f'<stop offset="1" stop-color="{corners}"/></radialGradient>'
        '<rect x="-9" y="-9" width="118" height="118" fill="url(#light)"/></svg>'
    )
    small, felt = opaque((96, 96)), opaque(size)
    small.blit(rasterise(lit, small.size))
    transform.smoothscale(small, size, felt)
    add_grain(felt, _NAP_LEVELS)
    if for_menus:
        felt.fill((_MENU_LIGHT,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return felt


def render_own_picture(size: Size, path: str, *, for_menus: bool) -> Surface:
    """It fills the window, and loses what does not fit. If it is gone, there is green felt."""
    try:
        with Path(path).open("rb") as file:
            whole = pygame.image.load(file)
    except (OSError, pygame.error):
        return render_plain_felt(size, Theme.GREEN_FELT, for_menus=for_menus)
    seen = Rect((0, 0), size).fit(whole.get_rect())
    seen.size = max(seen.width, 1), max(seen.height, 1)
    part, table = opaque(seen.size), opaque(size)
    part.blit(whole, (0, 0), seen)
    del whole
    if for_menus:
        # Out of focus, so that its details do not tangle with the letters.
        small = transform.smoothscale(part, (size[0] // 8 + 1, size[1] // 8 + 1))
        part = transform.gaussian_blur(small, max(min(small.size) // 40, 1))
    transform.smoothscale(part, size, table)
    _dim(table, _MENU_WHITE if for_menus else _TABLE_WHITE)
    return table


def _dim(picture: Surface, white: int) -> None:
    """Bright parts lose more than dark ones, so a dark picture does not turn black."""
    lift = transform.invert(picture)
    lift.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    # More would wash out the colours.
    lift.fill((110,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
    picture.fill((white,) * 3, special_flags=pygame.BLEND_RGB_MULT)
