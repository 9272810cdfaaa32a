"""With text at 200%, every screen keeps all that it says and offers, and fits."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.language import NAMES
from game.play.setup import Setup
from game.ui.pictures import text
from game.ui.requests import Go
from game.ui.screens.help import HelpScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.sizes import unit_of
from game.ui.theme import CREAM, Face
from game.ui.widgets.page import Page
from tests.ui.reading import faults, in_front, is_text, sights
from tools.robot.users import KeyboardUser, MouseUser, TouchUser, routes

SIZE = (1280, 800)


def each_sheet(rig):
    """The screen is left as it was."""
    top, before = rig.top, dict(vars(rig.top))
    while top.turn_sheet(-1):
        pass
    yield
    while top.turn_sheet(1):
        yield
    vars(top).update(before)


@pytest.mark.parametrize("size", [SIZE, (800, 1280)])
def test_every_screen_is_whole_large_and_fits(start, size):
    found, window, turned = set(), Rect((0, 0), size), 0
    for rig, name in sights(start, size, text_size=200):
        rig.top.build(usual := Page(size, lambda _control: False))
        ids, letters = set(), ""
        for sheet, _ in enumerate(each_sheet(rig)):
            scene, controls = rig.app.scene(1), rig.top.page().controls
            texts = [it.picture for it in in_front(scene.items) if is_text(it)]
            found |= {(name, fault) for fault in faults(scene, 2)}
            assert all(window.contains(it.rect) for it in controls), name
            assert not any(a.rect.colliderect(b.rect) for a, b in combinations(controls, 2)), name
            assert {it.id for it in controls if it.enabled and it.focusable} <= set(routes(rig.top))
            # The smallest usual type, but for the names of keys, is 13 units. The attract
            # screen's sign keeps its size, because it must have room to move.
            small = [it.words for it in texts if it.type_size < 1.5 * 13 * unit_of(size)]
            if not isinstance(rig.top, AttractScreen):
                found |= {(name, f"{it!r} is small") for it in small if len(it) > len("Enter")}
            ids |= {it.id for it in controls}
            letters += "".join(it.words for it in texts)
            turned += sheet
        assert ids >= {it.id for it in usual.controls}, name
        assert [it for words in usual.words for it in words.split() if it not in letters] == []
    assert sorted(found) == []
    assert turned > 5


def on_levels(start):
    rig = start(size=SIZE, text_size=200, fps=10)
    rig.screens.go_home()
    MouseUser(rig).choose("levels")
    return rig


def showing(rig):
    return {control.id for control in rig.top.page().controls}


def test_the_arrow_keys_turn_the_sheets(start):
    keys = KeyboardUser(rig := on_levels(start))
    for key, level in (("down", "level-30"), ("up", "level-1")):
        assert level not in showing(rig)
        for _ in range(12):
            keys.press(key)
        assert level in showing(rig)


def test_a_finger_turns_the_sheets_by_a_button_or_a_swipe(start):
    finger = TouchUser(rig := on_levels(start))
    finger.choose("sheet-down")
    assert "level-1" not in showing(rig)
    finger.pause((500, 250))
    finger.down((500, 250))
    finger.slide((500, 600))
    finger.up((500, 600))
    rig.frame()
    assert "level-1" in showing(rig)


def test_enter_alone_reads_the_whole_of_the_help(start):
    keys = KeyboardUser(rig := start(size=SIZE, text_size=200, fps=10))
    keys.press("f1")
    topics = []
    while isinstance(rig.top, HelpScreen) and len(topics) < 40:
        topics.append(rig.top.topic)
        keys.press("return")
    assert not isinstance(rig.top, HelpScreen)
    assert topics == sorted(topics) and set(topics) == set(range(8)) and len(topics) > 8


def test_the_setting_keeps_the_focus_as_the_text_grows(start):
    keys = KeyboardUser(rig := start(size=SIZE, fps=10))
    rig.screens.go_home()
    for id in ("settings", "tab-reading", "text_size"):
        keys.choose(id)
    for key in ["right"] * 5 + ["left"] * 2:
        keys.press(key)
    assert rig.settings.text_size == 150


def test_the_wheel_and_the_page_keys_turn_the_sheets(start):
    keys = KeyboardUser(rig := on_levels(start))
    rig.post(pygame.MOUSEWHEEL, x=0, y=-1)
    rig.frame()
    assert "level-1" not in showing(rig)
    keys.press("page up")
    assert "level-1" in showing(rig)
    keys.press("page down")
    assert "level-1" not in showing(rig)
    rig.post(pygame.MOUSEWHEEL, x=0, y=1)
    rig.frame()
    assert "level-1" in showing(rig)


def height_of(rig, beginning):
    texts = (it.picture for it in rig.app.scene(0).items if is_text(it))
    return next(it for it in texts if it.words.startswith(beginning)).size[1]


def test_a_notice_and_a_hints_reason_grow(start):
    rig = start(Setup.level(1), size=SIZE, fps=5, reduced_motion=True)
    keys = KeyboardUser(rig)
    keys.await_hint()
    keys.press("m")
    small = [height_of(rig, words) for words in ("Sound off", "Frees the")]
    rig.player.change(text_size=200)
    rig.frame()
    large = [height_of(rig, words) for words in ("Sound off", "Frees the")]
    assert large == pytest.approx([2 * height for height in small], rel=0.1)


def test_a_number_stays_with_its_unit_at_the_end_of_a_line():
    width = text.line("Won today, streak 1", 20).size[0]
    rows = text.wrapped("Won today, streak 1 day", 20, width, CREAM, Face.TEXT)
    assert [row.words for row in rows] == ["Won today, streak", "1 day"]


def test_homes_ways_to_play_share_its_first_sheet_in_every_language(start):
    rig = start(size=SIZE, text_size=200)
    rig.screens.go_home()
    for code in NAMES:
        rig.player.change(language=code)
        rig.screens.follow_context()
        ids = {control.id for control in rig.top.page().controls}
        assert {"play", "new-game", "numbered", "levels", "learn", "daily"} <= ids, code


def seen_as(rig, size, **changes):
    """Laid out afresh but not painted, which would be slow."""
    rig.app._resizing.size, rig.player.settings = size, replace(rig.settings, **changes)
    rig.screens.follow_context()


def spills(rig):
    window = Rect((0, 0), rig.app.viewport.size)
    for _ in each_sheet(rig):
        scene, controls = rig.app.scene(1), rig.top.page().controls
        yield from faults(scene, rig.settings.text_scale)
        yield from (f"{it.id} leaves the window" for it in controls if not window.contains(it.rect))
        texts = (it.picture for it in in_front(scene.items) if is_text(it))
        yield from (f"{it.words!r} is tiny" for it in texts if it.type_size < 9)


def shrunk_when_lowered(rig, size):
    heights = []
    for is_low in (False, True):
        seen_as(rig, size, low_screen=is_low, text_size=100)
        heights.append({it.id: it.rect.height for it in rig.top.page().controls})
    upright, lowered = heights
    yield from (f"{id} shrinks" for id in upright if lowered.get(id, 1e9) < 0.8 * upright[id])
    yield from spills(rig)


def test_every_screen_fits_a_small_one_in_large_text_and_keeps_its_buttons_when_lowered(start):
    found = {}
    for rig, name in sights(start, (800, 480)):
        settings = rig.settings
        for code in NAMES:
            seen_as(rig, (800, 480), language=code, text_size=200)
            found |= {(code, fault): name for fault in spills(rig)}
        found |= {("lowered", fault): name for fault in shrunk_when_lowered(rig, (1080, 1920))}
        seen_as(rig, (800, 480), **vars(settings))
    assert found == {}, "\n".join(map(str, found.items()))


def test_taps_on_one_spot_go_on_enlarging_the_text_though_its_arrows_move(start):
    rig = start(fps=10)
    rig.screens.go(Go.SETTINGS)
    finger = TouchUser(rig)
    finger.choose("Reading")
    arrow, sizes = rig.control("Text size").rect.move(-20, 0).midright, []
    for _ in range(4):
        rig.wait(0.6)
        finger.tap(arrow)
        sizes.append(rig.settings.text_size)
    assert sizes == [125, 150, 175, 200]
