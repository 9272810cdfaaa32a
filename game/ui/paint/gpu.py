"""Paints with SDL's renderer. pygame calls that part experimental, so only this file uses it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import pygame
from pygame import SRCALPHA, Surface, Window
from pygame._sdl2 import sdl2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.ui.paint.painter import Painter, frame_parts, pixels_of
from game.ui.paint.shelves import Shelves
from game.ui.scene import Box, Fill, Image, Item, Picture, Point, Ribbon, Scene, Size, Strip
from game.ui.theme import Colour

GPU_ERRORS = (pygame.error, sdl2.error)
SMALLEST_ATLAS_SIDE = 1024
# Draw calls that are kept though not in the scene. Freeing many at once would hold up a frame.
SPARE_DRAWINGS = 24
_FILLED = (Fill, Ribbon)

# The arguments of one Texture.draw, and all that an item needs: a texture, its opacity, its calls.
Call = tuple[Any, ...]
Drawing = tuple[Texture | None, int, Sequence[Call]]


class _AtlasFullError(Exception):
    pass


class GpuPainter(Painter):
    """Textures are dear to make, so they last until the window's size or the deck changes.

    Each picture of the stock has its own. All others share the atlas, which is emptied when full,
    and gains a page if one scene fills it.
    """

    has_vsync = True

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._window_size = self.size
        self._own: dict[Picture, Texture] = {}
        self._loaded: dict[Picture, tuple[Texture, Box]] = {}
        self._may_grow = False
        self._fit(self.size)

    @property
    def size(self) -> Size:
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def screenshot(self) -> Surface:
        if self.showing:
            self._paint(self.showing)
        return self._renderer.to_surface()

    def show(self, scene: Scene) -> bool:
        size, old = self.size, self.showing
        if scene == old and size == self._window_size:
            return False
        if scene.size != self._size:
            self._fit(scene.size)
        elif old and scene.fade < old.fade:
            self._renderer.target, self._has_before = self._before, True
            self._draw(old.items)
            self._renderer.target = None
        self._paint(scene)
        self.present()
        self.showing, self._window_size = scene, size
        return True

    def present(self) -> None:
        self._renderer.present()

    def forget_window(self) -> None:
        super().forget_window()
        self._has_before = False

    def _fit(self, size: Size) -> None:
        self._size = size
        self._before, self._has_before = self._texture(size, target=True), False
        side = max(*size, SMALLEST_ATLAS_SIDE)
        self._atlas = [self._texture((side + 2, max(min(size), SMALLEST_ATLAS_SIDE)))]
        self._empty_atlas()

    def _texture(self, size: Size, *, target: bool = False) -> Texture:
        texture = Texture(
            self._renderer,
            size,
            static=not target,
            target=target,
            scale_quality=SCALEQUALITY_LINEAR,
        )
        texture.blend_mode = pygame.BLENDMODE_BLEND
        return texture

    def _restock(self, prerendered: Sequence[Picture]) -> None:
        self._own = {
            picture: self._own.get(picture) or self._texture(picture.size)
            for picture in prerendered
        }
        self._empty_atlas()

    def _prepare(self, picture: Picture) -> None:
        self._load(picture)

    def _empty_atlas(self) -> None:
        self._drawings: dict[Item, Drawing] = {}
        self._shelves = [Shelves((page.width, page.height)) for page in self._atlas]
        self._loaded = {
            picture: place
            for picture, place in self._loaded.items()
            if place[0] is self._own.get(picture)
        }

    def _load(self, picture: Picture) -> tuple[Texture, Box]:
        if picture not in self._loaded:
            if texture := self._own.get(picture):
                texture.update(pixels_of(picture))
                self._loaded[picture] = texture, (0, 0, *picture.size)
            else:
                self._loaded[picture] = self._shelve(picture)
        return self._loaded[picture]

    def _shelve(self, picture: Picture) -> tuple[Texture, Box]:
        # A clear border keeps filtering from picking up a neighbour.
        bordered = Surface((picture.size[0] + 2, picture.size[1] + 2), SRCALPHA)
        page, corner = self._room_for(*bordered.size)
        # Onto clear pixels this is a copy, and four times as quick as blending.
        bordered.blit(picture.render(), (1, 1), None, pygame.BLEND_RGBA_MAX)
        page.update(bordered, (*corner, *bordered.size))
        return page, (corner[0] + 1, corner[1] + 1, *picture.size)

    def _room_for(self, width: int, height: int) -> tuple[Texture, tuple[int, int]]:
        for page, shelves in zip(self._atlas, self._shelves, strict=True):
            if corner := shelves.take(width, height):
                return page, corner
        if not self._may_grow:
            raise _AtlasFullError
        size = max(self._atlas[0].width, width), max(self._atlas[0].height, height)
        self._atlas.append(self._texture(size))
        self._shelves.append(Shelves(size))
        return self._room_for(width, height)

    def _paint(self, scene: Scene) -> None:
        renderer, (width, height) = self._renderer, self.size
        renderer.scale = width / scene.size[0], height / scene.size[1]
        self._draw(scene.items)
        if scene.fade < 1 and self._has_before:
            self._before.alpha = round(255 * (1 - scene.fade))
            self._before.draw(None, (0, 0, *scene.size))
        renderer.scale = 1, 1

    def _draw(self, items: Sequence[Item]) -> None:
        # Loading comes first, because a change to a texture in use makes the GPU stop and wait.
        try:
            drawings = self._drawings_of(items)
        except _AtlasFullError:
            self._empty_atlas()
            self._may_grow = True
            drawings = self._drawings_of(items)
            self._may_grow = False
        self._set_colour((0, 0, 0))
        self._renderer.clear()
        for item, (texture, opacity, calls) in zip(items, drawings, strict=True):
            if type(item) in _FILLED:
                self._fill(item)
            if texture is not None:
                texture.alpha = opacity
                for call in calls:
                    texture.draw(*call)

    def _drawings_of(self, items: Sequence[Item]) -> list[Drawing]:
        known = self._drawings
        if len(known) > len(items) + SPARE_DRAWINGS:
            known = self._drawings = {item: known[item] for item in items if item in known}
        return [known.get(item) or known.setdefault(item, self._drawing(item)) for item in items]

    def _drawing(self, item: Item) -> Drawing:
        if isinstance(item, Fill):
            return None, 255, ()
        if isinstance(item, Ribbon):
            # Triangles have jagged edges, which a line of filtered pictures hides.
            texture, source = self._load(_pen(item.edge, item.edge_width))
            return texture, 255, _strokes(source, item.points)
        texture, source = self._load(item.picture)
        if isinstance(item, Image):
            return texture, item.opacity, [(source, item.box, -item.angle)]
        if isinstance(item, Strip):
            return texture, 255, [(source[:2] + item.box[2:], item.box)]
        return texture, item.opacity, frame_parts(source, item.box)

    def _fill(self, item: Item) -> None:
        # SDL would draw a box of negative size, which no surface does.
        if isinstance(item, Fill) and min(item.box[2:]) > 0:
            self._set_colour(item.colour, shades=item.shades)
            self._renderer.fill_rect(item.box)
        elif isinstance(item, Ribbon):
            self._set_colour(item.colour)
            points = item.points
            for n in range(len(points) // 2):
                self._renderer.fill_quad(points[n], points[n + 1], points[-n - 2], points[-n - 1])

    def _set_colour(self, colour: Colour, *, shades: bool = False) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_MOD if shades else pygame.BLENDMODE_NONE
        self._renderer.draw_color = (*colour, 255)


@lru_cache(maxsize=4)
def _pen(colour: Colour, width: int) -> Picture:
    """A piece of line, with a clear row on each side."""

    def render() -> Surface:
        pen = Surface((64, width + 2), SRCALPHA)
        pen.fill(colour, (0, 1, 64, width))
        return pen

    return Picture((64, width + 2), render)


def _strokes(pen: Box, points: Sequence[Point]) -> list[Call]:
    strokes: list[Call] = []
    for (x, y), (to_x, to_y) in pairwise((*points, points[0])):
        length = math.hypot(to_x - x, to_y - y) + 1
        box = (x + to_x - length) / 2, (y + to_y - pen[3]) / 2, length, pen[3]
        strokes.append((pen, box, math.degrees(math.atan2(to_y - y, to_x - x))))
    return strokes
