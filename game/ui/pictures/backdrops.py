"""What lies behind everything else."""

from functools import lru_cache, partial

from game.ui.pictures import art
from game.ui.scene import Image, Picture, Size, put


@lru_cache(maxsize=1)
def felt(size: Size) -> Image:
    return put(Picture(size, partial(art.render_felt, size)), (0, 0), "topleft")


@lru_cache(maxsize=1)
def forest(size: Size) -> Image:
    return put(Picture(size, partial(art.render_forest, size)), (0, 0), "topleft")
