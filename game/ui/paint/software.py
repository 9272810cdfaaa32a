"""Paints on the processor, and only where the scene has changed."""

from collections.abc import Sequence

from pygame import BLEND_RGB_MULT, Rect, Surface, Vector2, Window, transform

from game.ui.paint.changes import changed_items, merged, reach
from game.ui.paint.painter import Painter
from game.ui.paint.surfaces import Surfaces
from game.ui.scene import Fill, Frame, Image, Item, Picture, Ribbon, Scene, Size, Strip


class SoftwarePainter(Painter):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._window_size = self.size
        self._surfaces = Surfaces()
        # A scene that is fading in or stretched is painted here, and copied to the window.
        self._spare: Surface | None = None
        self._stand_ins: set[Item] = set()
        self._reaches: dict[Item, Rect] = {}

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
            self._spare = window.copy()
        elif old is None:
            self._spare = Surface(scene.size, 0, window) if is_stretched else None
        self._paint(self._spare or window, old.items if old else (), scene)
        if self._spare and is_stretched:
            transform.smoothscale(self._spare, window.size, window)
        elif self._spare and old:
            _mix(window, self._spare, old.fade if old.fade <= scene.fade else 0, scene.fade)
            self._spare = self._spare if is_fading else None
        self._window.flip()
        self.showing = scene
        return True

    def _restock(self, stock: Sequence[Picture]) -> None:
        self._surfaces.restock(stock)

    def _prepare(self, picture: Picture) -> None:
        self._surfaces.plain(picture)

    def _paint(self, canvas: Surface, old: Sequence[Item], scene: Scene) -> None:
        changed, known = changed_items(old, scene.items), self._reaches
        self._reaches = {item: known.get(item) or reach(item) for item in scene.items}
        reaches = [self._reaches[item] for item in scene.items]
        areas = merged(self._reaches.get(item) or known[item] for item in changed | self._stand_ins)
        self._surfaces.begin_frame(scene.size, is_still=not changed)
        self._stand_ins = set()
        # An item that lies across two areas must look the same in both.
        pixels: dict[Item, Surface] = {}
        for area in areas:
            canvas.set_clip(area)
            for index in area.collidelistall(reaches):
                item = scene.items[index]
                if isinstance(item, Fill):
                    canvas.fill(item.colour, item.box, BLEND_RGB_MULT if item.shades else 0)
                    continue
                if (image := pixels.get(item)) is None:
                    image = pixels[item] = self._pixels(item, item in changed)
                if isinstance(item, Strip):
                    canvas.blit(image, item.box, (0, 0, *item.box[2:]))
                elif isinstance(item, Image) and item.angle:
                    _blend(canvas, image, _turned_corner(item, image), item.opacity)
                else:
                    _blend(canvas, image, item.box[:2], getattr(item, "opacity", 255))
        canvas.set_clip(None)

    def _pixels(self, item: Image | Strip | Frame | Ribbon, is_moving: bool) -> Surface:
        if isinstance(item, Image):
            pixels, is_exact = self._surfaces.image(item, is_moving=is_moving)
            if not is_exact:
                self._stand_ins.add(item)
            return pixels
        if isinstance(item, Strip):
            return self._surfaces.plain(item.picture)
        return (
            self._surfaces.frame(item) if isinstance(item, Frame) else self._surfaces.ribbon(item)
        )


def _turned_corner(item: Image, pixels: Surface) -> tuple[int, int]:
    """pygame turns a picture about a point half a pixel from its middle."""
    x, y, width, height = item.box
    bias = Vector2(0.5).rotate(-item.angle)
    return (
        round(x + (width - pixels.width - 1) / 2 + bias.x),
        round(y + (height - pixels.height - 1) / 2 + bias.y),
    )


def _blend(canvas: Surface, image: Surface, at: tuple[int, int], opacity: int) -> None:
    if opacity == 255:
        canvas.blit(image, at)
    elif opacity:
        before = image.get_alpha()
        image.set_alpha(opacity)
        canvas.blit(image, at)
        image.set_alpha(before)


def _mix(window: Surface, spare: Surface, shown: float, fade: float) -> None:
    """The window still holds the last frame of the fade, so only what is missing is mixed in."""
    _blend(window, spare, (0, 0), round(255 * (fade - shown) / (1 - shown)) if fade < 1 else 255)
