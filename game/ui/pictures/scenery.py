"""Fits a season's layers to a window, as the table or as the menus' wood."""

import random
from typing import NamedTuple

import pygame
from pygame import Color, Surface, transform

from game.ui.pictures.art import opaque, rasterise, read_drawing
from game.ui.scene import Size
from game.ui.sizes import is_portrait
from game.ui.theme import BLACK, GROUNDS, Theme

# The sizes at which the layers that keep their shape are drawn, for a picture 1080 high.
LAND, BOUGH, UNDERGROWTH = (1920, 240), (330, 560), (400, 300)
# The widths of the table's trunks and of the menus'.
PAIR, STAND = 150, 320

_LIGHT_ON_BARK = {
    Theme.SPRING: (232, 242, 232),
    Theme.SUMMER: (238, 240, 214),
    Theme.AUTUMN: (255, 224, 184),
    Theme.WINTER: (200, 214, 250),
}
# How much of the trunks, the boughs and the undergrowth shows on a table.
_TRUNKS, _BOUGHS, _UNDERGROWTH = 0.4, 0.68, 0.8
# The menus' text lies straight on the sky and the land, which get this much light.
_MENU_LIGHT = 0.66
_GRAIN_TILE = 128


def render_felt(size: Size, theme: Theme = Theme.SUMMER, footer: int = 0) -> Surface:
    """The table's opaque backdrop. Its land stands on a footer so many pixels high."""
    felt, (width, height) = opaque(size), size
    if theme is not Theme.HIGH_CONTRAST:
        foot = max(height - footer, 1)
        canvas = _Canvas(felt, theme, foot, min(height / 1080, width / 1000))
        canvas.sky_and_land(with_sights=True)
        add_grain(felt)
        air, floor = felt.get_at((0, foot // 5)), felt.get_at((0, foot - 1))
        sides = canvas._replace(scale=_beside_the_cards(size))
        trunks = canvas.bark("trunks_table", (round(PAIR * sides.scale) + 1, foot))
        trunks = _veiled(trunks, felt.get_at((0, foot // 2)), _TRUNKS)
        bough = _veiled(sides.piece("bough", BOUGH), air, _BOUGHS)
        canvas.at_edges(trunks, trunks)
        canvas.at_edges(bough, bough)
        near = canvas._replace(scale=min(canvas.scale, width / 1150))
        plants = (_veiled(it, floor, _UNDERGROWTH) for it in near.undergrowth())
        canvas.at_edges(*plants, stand=True)
    return felt


def brightened_for_shade(felt: Surface) -> Surface:
    """Under half the light, its dark colours come out as they were, and only bright ones dim."""
    squared = felt.copy()
    squared.blit(felt, special_flags=pygame.BLEND_RGB_MULT)
    lift = felt.copy()
    lift.blit(squared, special_flags=pygame.BLEND_RGB_SUB)
    felt.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
    return felt


def _beside_the_cards(size: Size) -> float:
    """The scale at which a bough ends behind the outermost slot, and shows in no gap."""
    width, height = size
    if is_portrait(size):
        return width / 1600
    reach = max(width - 1.45 * height, 0) / 2 + 0.13 * height
    return min(reach / BOUGH[0], height / 1000)


def render_forest(size: Size, theme: Theme) -> Surface:
    """The menus' opaque backdrop: a clearing in a birch wood, calm and dark in the middle."""
    forest, (width, height) = opaque(size), size
    if theme is not Theme.HIGH_CONTRAST:
        canvas = _Canvas(forest, theme, height, min(height / 1080, width / 1000))
        canvas.sky_and_land(with_sights=False)
        _veiled(forest, Color(BLACK), _MENU_LIGHT)
        forest.blit(transform.smoothscale(canvas.bark("distance", _shrunk(size, 3)), size))
        add_grain(forest)
        canvas = canvas._replace(scale=min(height / 1000, width / 2140))
        bough, edge = canvas.piece("bough", BOUGH), (round(STAND * canvas.scale) + 1, height)
        # Bare boughs that hang from nothing would look like birds.
        if theme is not Theme.WINTER:
            canvas.canopy(bough)
        canvas.at_edges(canvas.bark("trunks_left", edge), canvas.bark("trunks_right", edge))
        canvas.at_edges(bough, bough)
        canvas.at_edges(*canvas.undergrowth(), stand=True)
    return forest


class _Canvas(NamedTuple):
    """`foot` is the row on which things stand, and `scale` the pixels to a layer's unit."""

    pixels: Surface
    theme: Theme
    foot: int
    scale: float

    def sky_and_land(self, *, with_sights: bool) -> None:
        """The sights are the land's bright things, such as the moon."""
        pixels, width = self.pixels, self.pixels.width
        sky = opaque(_shrunk((width, self.foot), 8))
        sky.blit(rasterise(self._svg("sky"), sky.size))
        # It changes so slowly from side to side that only its height needs smoothing.
        sky = transform.smoothscale(sky, (sky.width, self.foot))
        transform.scale(sky, (width, self.foot), pixels.subsurface(0, 0, width, self.foot))
        # A narrow window shows the middle of the land.
        scale = max(self.scale, width / LAND[0])
        view = f'viewBox="{(LAND[0] - width / scale) / 2:.1f} 0 {width / scale:.1f} '
        svg = self._svg("land").replace(f'viewBox="0 0 {LAND[0]} ', view)
        svg = svg if with_sights else svg.replace('class="sight"', 'display="none"')
        land = rasterise(svg, (width, round(LAND[1] * scale) + 1))
        pixels.blit(land, (0, self.foot - land.height))
        # A win shows the ground under the footer, which darkens towards the viewer.
        floor = land.get_at((0, max(land.height - 2, 0)))
        for row in range(self.foot - 1, pixels.height):
            nearness = min((row + 1 - self.foot) / land.height, 1)
            pixels.fill(floor.lerp(GROUNDS[self.theme].night, nearness), (0, row, width, 1))

    def bark(self, name: str, size: Size) -> Surface:
        bark = rasterise(read_drawing("scenery", name), size)
        bark.fill(_LIGHT_ON_BARK[self.theme], special_flags=pygame.BLEND_RGB_MULT)
        return bark

    def piece(self, name: str, drawn: Size) -> Surface:
        return rasterise(self._svg(name), _shrunk(drawn, 1 / self.scale))

    def undergrowth(self) -> tuple[Surface, Surface]:
        return self.piece("left", UNDERGROWTH), self.piece("right", UNDERGROWTH)

    def canopy(self, bough: Surface) -> None:
        """Dim boughs along the top, back to back, lowest at the edges."""
        right = bough.copy()
        right.fill((150, 150, 150, 62), special_flags=pygame.BLEND_RGBA_MULT)
        left = transform.flip(right, True, False)
        for across, raised in ((0.16, 0.2), (0.37, 0.56), (0.61, 0.6), (0.83, 0.26)):
            x, y = round(self.pixels.width * across), -raised * bough.height
            self.pixels.blit(left, (x - left.width, y))
            self.pixels.blit(right, (x, y))

    def at_edges(self, left: Surface, right: Surface, *, stand: bool = False) -> None:
        """Both are drawn for the left edge. They hang from the top, unless they `stand`."""
        top = self.foot - left.height if stand else 0
        self.pixels.blit(left, (0, top))
        self.pixels.blit(transform.flip(right, True, False), (self.pixels.width - right.width, top))

    def _svg(self, name: str) -> str:
        return read_drawing("scenery", f"{self.theme}_{name}")


def _veiled(layer: Surface, air: Color, shown: float) -> Surface:
    """It takes on the colour of the air, and still hides what lies behind it."""
    layer.fill((round(255 * shown),) * 3, special_flags=pygame.BLEND_RGB_MULT)
    layer.fill(air.lerp(BLACK, shown), special_flags=pygame.BLEND_RGB_ADD)
    return layer


def _shrunk(size: Size, times: float) -> Size:
    return int(size[0] / times) + 1, int(size[1] / times) + 1


def add_grain(surface: Surface, levels: int = 4) -> None:
    """Faint noise, which reads as cloth and hides the steps of a dark gradient."""
    noise = random.Random(0).randbytes(_GRAIN_TILE**2)
    greys = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
    greys.set_palette([(level % levels,) * 3 for level in range(256)])
    tile = Surface(greys.size, 0, surface)
    tile.blit(greys)
    for x in range(0, surface.width, _GRAIN_TILE):
        for y in range(0, surface.height, _GRAIN_TILE):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
