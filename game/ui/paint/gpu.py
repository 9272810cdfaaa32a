"""Paints with SDL's renderer. pygame calls that part experimental, so only this file uses it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import SRCALPHA, Surface, Window
from pygame._sdl2 import sdl2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.ui.paint.painter import Painter, frame_parts, pixels_of
from game.ui.paint.shelves import Shelves
from game.ui.scene import Box, Fill, Frame, Image, Item, Picture, Ribbon, Scene, Size, Strip
from game.ui.theme import Colour

GPU_ERRORS = (pygame.error, sdl2.error)
SMALLEST_ATLAS_SIDE = 1024

Quad = tuple[tuple[float, float, float, float], float]


class GpuPainter(Painter):
    """Textures are made only when the window's size or the deck changes.

    Each picture of the stock has its own. All others share the atlas, which is emptied when full.
    """

    has_vsync = True

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._window_size = self.size
        self._own: dict[Picture, Texture] = {}
        self._loaded: dict[Picture, tuple[Texture, Box]] = {}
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
        self._atlas = self._texture((side + 2, max(min(size), SMALLEST_ATLAS_SIDE)))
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

    def _restock(self, stock: Sequence[Picture]) -> None:
        self._own = {
            picture: self._own.get(picture) or self._texture(picture.size) for picture in stock
        }
        self._empty_atlas()

    def _prepare(self, picture: Picture) -> None:
        if picture not in self._loaded:
            self._load(picture)

    def _empty_atlas(self) -> None:
        self._shelves = Shelves((self._atlas.width, self._atlas.height))
        self._loaded = {
            picture: place
            for picture, place in self._loaded.items()
            if place[0] is self._own.get(picture)
        }

    def _load(self, picture: Picture) -> tuple[Texture, Box]:
        (width, height), pixels = picture.size, pixels_of(picture)
        if texture := self._own.get(picture):
            texture.update(pixels)
            place = texture, (0, 0, width, height)
        else:
            # A clear border keeps filtering from picking up a neighbour.
            bordered = Surface((width + 2, height + 2), SRCALPHA)
            bordered.blit(pixels, (1, 1))
            if (corner := self._shelves.take(*bordered.size)) is None:
                self._empty_atlas()
                corner = self._shelves.take(*bordered.size)
            if corner is None:
                raise pygame.error(f"a picture of {width}x{height} is larger than the atlas")
            self._atlas.update(bordered, (*corner, *bordered.size))
            place = self._atlas, (corner[0] + 1, corner[1] + 1, width, height)
        self._loaded[picture] = place
        return place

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
        for item in items:
            if not isinstance(item, Fill | Ribbon) and item.picture not in self._loaded:
                self._load(item.picture)
        self._renderer.draw_color = (0, 0, 0, 255)
        self._renderer.clear()
        for item in items:
            if isinstance(item, Fill):
                self._set_colour(item.colour, shades=item.shades)
                self._renderer.fill_rect(item.box)
            elif isinstance(item, Ribbon):
                self._draw_ribbon(item)
            else:
                self._draw_picture(item)

    def _draw_picture(self, item: Image | Strip | Frame) -> None:
        texture, source = self._loaded.get(item.picture) or self._load(item.picture)
        if isinstance(item, Image):
            texture.alpha = item.opacity
            texture.draw(source, item.box, -item.angle)
        elif isinstance(item, Strip):
            texture.alpha = 255
            texture.draw(source[:2] + item.box[2:], item.box)
        else:
            texture.alpha = item.opacity
            for part in _frame_parts(source, item.box):
                texture.draw(*part)

    def _draw_ribbon(self, ribbon: Ribbon) -> None:
        points = ribbon.points
        self._set_colour(ribbon.colour)
        for n in range(len(points) // 2):
            self._renderer.fill_quad(points[n], points[n + 1], points[-n - 2], points[-n - 1])
        # Triangles have jagged edges, which a line of filtered pictures hides.
        pen = _pen(ribbon.edge, ribbon.edge_width)
        texture, source = self._loaded.get(pen) or self._load(pen)
        texture.alpha = 255
        for box, angle in _strokes(points, pen.size[1]):
            texture.draw(source, box, angle)

    def _set_colour(self, colour: Colour, *, shades: bool = False) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_MOD if shades else pygame.BLENDMODE_NONE
        self._renderer.draw_color = (*colour, 255)


@lru_cache(maxsize=256)
def _frame_parts(source: Box, box: Box) -> list[tuple[Box, Box]]:
    return [
        ((source[0] + x, source[1] + y, width, height), target)
        for (x, y, width, height), target in frame_parts(source[2:], box)
    ]


@lru_cache(maxsize=4)
def _pen(colour: Colour, width: int) -> Picture:
    """A piece of line, with a clear row on each side."""

    def render() -> Surface:
        pen = Surface((64, width + 2), SRCALPHA)
        pen.fill(colour, (0, 1, 64, width))
        return pen

    return Picture((64, width + 2), render)


@lru_cache(maxsize=4)
def _strokes(points: tuple[tuple[float, float], ...], width: int) -> list[Quad]:
    strokes = []
    for (x, y), (to_x, to_y) in pairwise((*points, points[0])):
        length = math.hypot(to_x - x, to_y - y) + 1
        box = (x + to_x - length) / 2, (y + to_y - width) / 2, length, float(width)
        strokes.append((box, math.degrees(math.atan2(to_y - y, to_x - x))))
    return strokes
