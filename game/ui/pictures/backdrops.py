"""What lies behind everything else."""

from functools import lru_cache, partial

from game.ui.pictures import scenery
from game.ui.pictures.deck import Deck
from game.ui.scene import Image, Picture, Size, put
from game.ui.theme import Theme


def felt(size: Size, deck: Deck) -> Image:
    return _felt(size, deck.theme, deck.footer)


@lru_cache(maxsize=1)
def felt_for_shade(size: Size, deck: Deck) -> Image:
    render = partial(scenery.render_felt_for_shade, size, deck.theme, deck.footer)
    return put(Picture(size, render), (0, 0), "topleft")


@lru_cache(maxsize=1)
def _felt(size: Size, theme: Theme, footer: int) -> Image:
    return put(Picture(size, partial(scenery.render_felt, size, theme, footer)), (0, 0), "topleft")


@lru_cache(maxsize=1)
def forest(size: Size, theme: Theme) -> Image:
    return put(Picture(size, partial(scenery.render_forest, size, theme)), (0, 0), "topleft")
