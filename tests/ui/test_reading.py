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
from tests.colours import WCAG_AA
from tests.ui.reading import faults, is_text, sights, worst_contrasts
from tools.robot.language import MadeUpLanguage, made_up
from tools.robot.users import routes

SMALLEST_TYPE = 8
# A lone capital is the name of a key or a pad's button.
ENGLISH = re.compile(r"[A-Za-z]{2}|[a-z]")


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
        others = {it.words for it in texts} - set(language.NAMES.values())
        found |= {(name, f"{words!r} is English") for words in others if ENGLISH.search(words)}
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
                count = {"_": 1, "noun": 1, "pgettext": 2, "ngettext": 2}.get(node.func.id, 0)
                yield from ((path.name, argument) for argument in node.args[:count])


def test_every_message_is_a_literal_that_xgettext_can_find():
    found = list(messages())
    assert [(name, it.lineno) for name, it in found if not isinstance(it, ast.Constant)] == []
    english = [re.sub(r"\{\w+\}", "", it.value) for _, it in found]
    assert sum(len(made_up(words)) for words in english) >= 1.4 * sum(map(len, english))
