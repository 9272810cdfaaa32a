"""Paints on the processor, and only where the scene has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Rect, Surface, Vector2, Window, transform

from game.ui.paint.changes import changed_items, merged
from game.ui.paint.painter import Painter
from game.ui.paint.surfaces import Surfaces, draw_ribbon
from game.ui.scene import Fill, Frame, Image, Item, Picture, Ribbon, Scene, Size, Strip


class Layer(NamedTuple):
    """An item, ready to paint."""

    rect: Rect
    pixels: Surface | Fill
    opacity: int = 255


class SoftwarePainter(Painter):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._window_size = self.size
        self._surfaces = Surfaces()
        # A scene that is fading in or stretched is painted here, and copied to the window.
        self._spare: Surface | None = None
        self._kept_spare = Surface((0, 0))
        self._stand_ins: set[Item] = set()
        self._placed: dict[Item, Layer] = {}

    @property
    def size(self) -> Size:
        return self._window.get_surface().size

    @property
    def is_finished(self) -> bool:
        return not self._stand_ins

    def screenshot(self) -> Surface:
        return self._window.get_surface().copy()

    def show(self, scene: Scene) -> bool:
        window = self._window.get_surface()
        if window.size != self._window_size or (self.showing or scene).size != scene.size:
            self._window_size, self.showing = window.size, None
        old = self.showing
        if scene == old and self.is_finished:
            return False
        is_stretched, is_fading = scene.size != window.size, old and scene.fade < 1
        if self._spare is None and old and is_fading:
            self._spare = self._copy_of(window)
        elif old is None:
            self._placed.clear()
            self._spare = Surface(scene.size, 0, window) if is_stretched else None
        self._paint(self._spare or window, old.items if old else (), scene)
        if self._spare and is_stretched:
            transform.smoothscale(self._spare, window.size, window)
        elif self._spare and old:
            _mix(window, self._spare, old.fade if old.fade <= scene.fade else 0, scene.fade)
            self._spare = self._spare if is_fading else None
        self._window.flip()
        if old is None and not is_stretched:
            self._copy_of(window)
        self.showing = scene
        return True

    def _copy_of(self, window: Surface) -> Surface:
        """Always in the same memory, because new pages would make a fade's first frame late."""
        if self._kept_spare.size != window.size:
            self._kept_spare = Surface(window.size, 0, window)
        self._kept_spare.blit(window)
        return self._kept_spare

    def _restock(self, prerendered: Sequence[Picture]) -> None:
        self._surfaces.restock(prerendered)

    def _prepare(self, picture: Picture) -> None:
        self._surfaces.plain(picture)

    def _paint(self, canvas: Surface, old: Sequence[Item], scene: Scene) -> None:
        changed, placed = changed_items(old, scene.items), self._placed
        stale, self._stand_ins = changed | self._stand_ins, set()
        rects = [placed.pop(item).rect for item in stale if item in placed]
        self._surfaces.begin_frame(scene.size, is_still=not changed)
        layers = []
        for item in scene.items:
            if (layer := placed.get(item)) is None:
                layer = placed[item] = self._place(item, is_moving=item in changed)
            if item in stale:
                rects.append(layer.rect)
            layers.append(layer)
        paint_layers(canvas, layers, merged(rects))

    def _place(self, item: Item, *, is_moving: bool) -> Layer:
        surfaces, rect = self._surfaces, Rect(item.box)
        match item:
            case Image():
                pixels, is_exact = surfaces.image(item, is_moving=is_moving)
                if not is_exact:
                    self._stand_ins.add(item)
                if item.angle:
                    rect = Rect(_turned_corner(item, pixels), pixels.size)
                return Layer(rect, pixels, item.opacity)
            case Strip():
                return Layer(rect, surfaces.plain(item.picture).subsurface((0, 0), rect.size))
            case Frame():
                return Layer(rect, surfaces.frame(item), item.opacity)
            case Ribbon():
                return Layer(rect, draw_ribbon(item))
        return Layer(rect, item)


def paint_layers(canvas: Surface, layers: Sequence[Layer], areas: Sequence[Rect]) -> None:
    rects = [layer.rect for layer in layers]
    for area in areas:
        canvas.set_clip(area)
        for index in area.collidelistall(rects):
            rect, pixels, opacity = layers[index]
            if isinstance(pixels, Fill):
                canvas.fill(pixels.colour, rect, BLEND_RGB_MULT if pixels.shades else 0)
            elif opacity == 255:
                canvas.blit(pixels, rect)
            else:
                _blend(canvas, pixels, rect, opacity)
    canvas.set_clip(None)


def _turned_corner(item: Image, pixels: Surface) -> tuple[int, int]:
    """pygame turns a picture about a point half a pixel from its middle."""
    x, y, width, height = item.box
    bias = Vector2(0.5).rotate(-item.angle)
    return (
        round(x + (width - pixels.width - 1) / 2 + bias.x),
        round(y + (height - pixels.height - 1) / 2 + bias.y),
    )


def _blend(canvas: Surface, pixels: Surface, at: Rect, opacity: int) -> None:
    if opacity:
        before = pixels.get_alpha()
        pixels.set_alpha(opacity if opacity < 255 else before)
        canvas.blit(pixels, at)
        pixels.set_alpha(before)


def _mix(window: Surface, spare: Surface, shown: float, fade: float) -> None:
    """The window still holds the last frame of the fade, so only what is missing is mixed in."""
    missing = (fade - shown) / (1 - shown) if fade < 1 else 1
    _blend(window, spare, window.get_rect(), round(255 * missing))
