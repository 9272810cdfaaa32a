"""Every screen can be read, touched and steered, at any size and in a longer language."""

import ast
import re
from gettext import NullTranslations
from itertools import combinations
from pathlib import Path

import pytest
from pygame import Rect

import game
from game import language
from game.ui.pictures.text import Text
from game.ui.scene import Fill, Frame, Image
from game.ui.theme import LICHEN
from tests.colours import WCAG_AA, contrast
from tools.robot.kiosk import LIBRARY
from tools.robot.language import MadeUpLanguage, made_up
from tools.robot.tour import kiosk_tour, tour
from tools.robot.users import routes

SMALLEST_TYPE = 8
# A lone capital is the name of a key or a pad's button.
ENGLISH = re.compile(r"[A-Za-z]{2}|[a-z]")


def sights(start, size):
    for walk, kiosk in ((tour, None), (kiosk_tour, LIBRARY)):
        with start(size=size, fps=5, reduced_motion=True, speed=2.5, kiosk=kiosk) as rig:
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


def faults(scene):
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
        is_key = own and own.height < min(scene.size) / 30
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


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (480, 800)])
def test_every_screen_can_be_read_touched_and_steered(start, size):
    window, texts = Rect((0, 0), size), 0
    for rig, name in sights(start, size):
        controls, scene = rig.top.page().controls, rig.app.scene(1)
        assert len({control.id for control in controls}) == len(controls), name
        assert all(window.contains(control.rect) for control in controls), name
        assert all(min(control.rect.size) >= 36 for control in controls), name
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(controls, 2)), name
        assert {c.id for c in controls if c.enabled and c.focusable} <= set(routes(rig.top)), name
        assert faults(scene) == [], name
        worst = worst_contrasts(rig, scene)
        assert {words: ratio for words, ratio in worst.items() if ratio < WCAG_AA} == {}, name
        texts += len(worst)
    assert texts > 500


@pytest.fixture
def made_up_language():
    language.use(catalogue := MadeUpLanguage())
    yield catalogue
    language.use(NullTranslations())


@pytest.mark.parametrize("size", [(800, 480), (1366, 768), (480, 800)])
def test_a_longer_language_is_all_translated_and_fits(start, made_up_language, size):
    found = set()
    for rig, name in sights(start, size):
        scene = rig.app.scene(1)
        texts = [item.picture for item in scene.items if is_text(item)]
        found |= {(name, fault) for fault in faults(scene)}
        found |= {(name, f"{it.words!r} is English") for it in texts if ENGLISH.search(it.words)}
        found |= {(name, f"{it.words!r} is tiny") for it in texts if it.type_size < SMALLEST_TYPE}
    assert sorted(found) == []
    assert len(made_up_language.asked) > 250


def test_the_check_sees_overlapping_and_clipped_text(start):
    rig = start()
    scene = rig.app.scene(1)
    text = next(filter(is_text, reversed(scene.items)))
    for box, fault in ((text.box, "meets"), ((-9, 0, *text.box[2:]), "leaves the window")):
        spoilt = scene._replace(items=(*scene.items, text._replace(box=box)))
        assert fault in " ".join(faults(spoilt))


def messages():
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                count = {"_": 1, "pgettext": 2, "ngettext": 2}.get(node.func.id, 0)
                yield from ((path.name, argument) for argument in node.args[:count])


def test_every_message_is_a_literal_that_xgettext_can_find():
    found = list(messages())
    assert [(name, it.lineno) for name, it in found if not isinstance(it, ast.Constant)] == []
    english = [re.sub(r"\{\w+\}", "", it.value) for _, it in found]
    assert sum(len(made_up(words)) for words in english) >= 1.4 * sum(map(len, english))
