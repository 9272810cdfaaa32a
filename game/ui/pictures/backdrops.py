"""What lies behind everything else."""

from functools import lru_cache, partial

from pygame import Surface

from game.ui.pictures import cloths, scenery
from game.ui.pictures.deck import Deck
from game.ui.scene import Image, Picture, Size, put
from game.ui.theme import Theme


def felt(size: Size, deck: Deck) -> Image:
    return _felt(size, deck.theme, deck.own_picture, deck.footer)


@lru_cache(maxsize=1)
def felt_for_shade(size: Size, deck: Deck) -> Image:
    render = felt(size, deck).picture.render
    picture = Picture(size, lambda: scenery.brightened_for_shade(render()))
    return put(picture, (0, 0), "topleft")


def forest(size: Size, deck: Deck) -> Image:
    """The menus' backdrop."""
    return _forest(size, deck.theme, deck.own_picture)


@lru_cache(maxsize=1)
def _felt(size: Size, theme: Theme, own_picture: str, footer: int) -> Image:
    render = partial(_render, size, theme, own_picture, footer)
    return put(Picture(size, render), (0, 0), "topleft")


@lru_cache(maxsize=1)
def _forest(size: Size, theme: Theme, own_picture: str) -> Image:
    return put(Picture(size, partial(_render, size, theme, own_picture, None)), (0, 0), "topleft")


def _render(size: Size, theme: Theme, own_picture: str, footer: int | None) -> Surface:
    """The menus have no footer."""
    if theme is Theme.PICTURE:
        return cloths.render_own_picture(size, own_picture, for_menus=footer is None)
    if theme in cloths.FELTS:
        return cloths.render_plain_felt(size, theme, for_menus=footer is None)
    if footer is None:
        return scenery.render_forest(size, theme)
    return scenery.render_felt(size, theme, footer)
