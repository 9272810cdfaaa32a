"""Checks of the text in a scene."""

from itertools import combinations

from pygame import Rect

from game.ui.pictures.text import Text
from game.ui.scene import Fill, Frame, Image
from game.ui.theme import LICHEN
from tests.colours import contrast
from tools.robot.kiosk import LIBRARY
from tools.robot.tour import kiosk_tour, tour


def sights(start, size, **settings):
    for walk, kiosk in ((tour, None), (kiosk_tour, LIBRARY)):
        quick = {"fps": 5, "reduced_motion": True, "speed": 2.5}
        with start(size=size, kiosk=kiosk, **quick, **settings) as rig:
            for name in walk(rig):
                rig.frame()
                yield rig, name


def is_text(item):
    return isinstance(item, Image) and isinstance(item.picture, Text) and item.picture.words


def in_front(items):
    """What lies behind a dialog, in shade, is not there to be read."""
    shades = [n for n, item in enumerate(items) if isinstance(item, Fill) and item.shades]
    return items[shades[-1] + 1 :] if shades else items


def ink(item):
    return item.picture.render().get_bounding_rect(64).move(item.box[:2])


def faults(scene, text_scale=1):
    """Text that leaves the window, meets other text or an icon, or crosses a panel's edge."""
    items, found = in_front(scene.items), []
    texts = [(item.picture.words, ink(item)) for item in items if is_text(item)]
    # Outlines and the focus ring are hollow, and key caps ride on a corner.
    panels = [
        Rect(item.box)
        for item in items
        if isinstance(item, Frame)
        and (pixels := item.picture.render()).get_at(pixels.get_rect().center).a > 100
    ]
    icons = [
        ink(item)
        for item in items
        if isinstance(item, Image)
        and not is_text(item)
        and max(item.box[2:]) < min(scene.size) / 18
    ]
    for words, rect in texts:
        if not Rect((0, 0), scene.size).contains(rect):
            found.append(f"{words!r} leaves the window")
        if rect.collidelist(icons) >= 0:
            found.append(f"{words!r} meets an icon")
        own = min(
            (it for it in panels if it.contains(rect)), key=lambda it: it.height, default=None
        )
        is_key = own and own.height < min(scene.size) / 30 * (1 + text_scale) / 2
        if not is_key and any(it.colliderect(rect) and not it.contains(rect) for it in panels):
            found.append(f"{words!r} crosses the edge of a panel")
    for (one, here), (other, there) in combinations(texts, 2):
        if here.colliderect(there):
            found.append(f"{one!r} meets {other!r}")
    return found


def worst_contrasts(rig, scene):
    """Between each text and the pixels that lie behind it."""
    painter, worst = rig.window.painter, {}
    painter.show(scene._replace(items=tuple(it for it in scene.items if not is_text(it))))
    behind = painter.screenshot()
    for item in filter(is_text, in_front(scene.items)):
        # WCAG leaves out the text of controls that are switched off.
        if item.picture.colour != LICHEN:
            rect = ink(item).clip(behind.get_rect())
            across, down = range(rect.left, rect.right, 4), range(rect.top, rect.bottom, 4)
            pixels = {tuple(behind.get_at((x, y))) for x in across for y in down}
            ratios = (contrast(item.picture.colour, pixel) for pixel in pixels)
            worst[item.picture.words] = min(ratios, default=21)
    return worst
