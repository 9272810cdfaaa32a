"""What lies behind everything else."""

from functools import lru_cache, partial

from game.ui.pictures import art
from game.ui.scene import Image, Picture, Size, put
from game.ui.theme import Theme


@lru_cache(maxsize=1)
def felt(size: Size, theme: Theme) -> Image:
    return put(Picture(size, partial(art.render_felt, size)), (0, 0), "topleft")


def forest(size: Size, theme: Theme = Theme.SUMMER) -> Image:
    return _forest(size, theme)


@lru_cache(maxsize=1)
def _forest(size: Size, theme: Theme) -> Image:
    return put(Picture(size, partial(art.render_forest, size)), (0, 0), "topleft")
