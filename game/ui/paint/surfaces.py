"""The software painter's pixels: each picture, and its scaled, turned and stretched forms."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import pairwise
from typing import ClassVar

import pygame
from pygame import RLEACCEL, SRCALPHA, Surface, transform

from game.ui.paint.painter import frame_parts, pixels_of
from game.ui.scene import Frame, Image, Picture, Ribbon, Size

# Both are shares of the window's area. The second is about one small card.
CACHED_SHARE, TURNED_SHARE = 2.0, 0.007
# A moving image is turned in steps that move its corners this far,
TURN_STEP_PIXELS = 3
# and a stand-in may be this many steps out.
_NEAR_STEPS = (0, 1, -1, 2, -2, 3, -3)


class Surfaces:
    """Turning an image smoothly is dear, so a frame has an allowance for it.

    Past that an image gets a stand-in: the nearest form that is cached, or else a rough one.
    """

    # These pixels belong to no window, so a new window need not render them again.
    _prerendered: ClassVar[dict[Picture, Surface | None]] = {}

    def __init__(self) -> None:
        self._cache: OrderedDict[Hashable, Surface] = OrderedDict()
        self._cached_pixels = self._room = self._allowance = 0.0

    def restock(self, prerendered: Sequence[Picture]) -> None:
        Surfaces._prerendered = {picture: self._prerendered.get(picture) for picture in prerendered}

    def begin_frame(self, size: Size, *, is_still: bool) -> None:
        self._room = size[0] * size[1] * CACHED_SHARE
        self._allowance = size[0] * size[1] * TURNED_SHARE * (8 if is_still else 1)

    def plain(self, picture: Picture) -> Surface:
        if picture not in self._prerendered:
            return self._cached(picture, partial(pixels_of, picture))
        pixels = self._prerendered[picture] = self._prerendered[picture] or pixels_of(picture)
        return pixels

    def image(self, image: Image, *, is_moving: bool) -> tuple[Surface, bool]:
        """Its pixels, and whether they are exact."""
        picture, size, angle = image.picture, image.box[2:], image.angle
        if not angle:
            if is_moving and size != picture.size and (picture, size) not in self._cache:
                return transform.scale(self.plain(picture), size), False
            return self._scaled(picture, size), True
        if (picture, size, angle) in self._cache or (self._allowance > 0 and not is_moving):
            return self._turned(picture, size, angle), True
        return self._stand_in(picture, size, angle), False

    def frame(self, frame: Frame) -> Surface:
        size = frame.box[2:]
        return self._cached((size, frame.picture), lambda: _fill(self.plain(frame.picture), size))

    def _stand_in(self, picture: Picture, size: Size, angle: float) -> Surface:
        step = math.degrees(2 * TURN_STEP_PIXELS / math.hypot(*size))
        steps = round(angle / step)
        for off in _NEAR_STEPS:
            near = (steps + off) * step
            is_smooth = not near or (picture, size, near) in self._cache
            if is_smooth or (near, picture, size) in self._cache:
                # It turns slowly enough to be looked at, so it is worth some of the allowance.
                if self._allowance > 0 and abs(off) <= 1:
                    return self._turned(picture, size, steps * step)
                return (
                    self._turned(picture, size, near)
                    if is_smooth
                    else self._rough(picture, size, near)
                )
        return self._rough(picture, size, steps * step)

    def _rough(self, picture: Picture, size: Size, angle: float) -> Surface:
        return self._cached(
            (angle, picture, size), lambda: transform.rotate(self._scaled(picture, size), angle)
        )

    def _scaled(self, picture: Picture, size: Size) -> Surface:
        if size == picture.size:
            return self.plain(picture)
        return self._cached(
            (picture, size), lambda: transform.smoothscale(self.plain(picture), size)
        )

    def _turned(self, picture: Picture, size: Size, angle: float) -> Surface:
        def turn() -> Surface:
            self._allowance -= size[0] * size[1]
            pixels = transform.rotozoom(self._scaled(picture, size), angle, 1)
            # Most of it is clear or solid, which run-length coding skips or copies.
            pixels.set_alpha(255, RLEACCEL)
            return pixels

        return self._cached((picture, size, angle), turn) if angle else self._scaled(picture, size)

    def _cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        pixels = self._cache[key] = make()
        self._cached_pixels += pixels.width * pixels.height
        while self._cached_pixels > self._room and self._cache:
            _, oldest = self._cache.popitem(last=False)
            self._cached_pixels -= oldest.width * oldest.height
        return pixels


def _fill(pixels: Surface, size: Size) -> Surface:
    result = Surface(size, SRCALPHA)
    for source, target in frame_parts((0, 0, *pixels.size), (0, 0, *size)):
        if source[2:] == (1, 1):
            result.fill(pixels.get_at(source[:2]), target)
        else:
            result.blit(transform.scale(pixels.subsurface(source), target[2:]), target)
    return result


def draw_ribbon(ribbon: Ribbon) -> Surface:
    """Not cached, because an arrow that grows never has the same shape twice."""
    result, (left, top) = Surface(ribbon.box[2:], SRCALPHA), ribbon.box[:2]
    # To pygame a whole number is the middle of a pixel, and in a scene it is the corner.
    points = [(x - left - 0.5, y - top - 0.5) for x, y in ribbon.points]
    pygame.draw.polygon(result, ribbon.colour, [(round(x), round(y)) for x, y in points])
    for here, there in pairwise([*points, points[0]]):
        pygame.draw.aaline(result, ribbon.edge, here, there, ribbon.edge_width)
    return result
