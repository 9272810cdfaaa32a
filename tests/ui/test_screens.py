"""The menus: what they do, and that they can be read and reached at any size."""

import shutil
import subprocess
from datetime import date
from itertools import combinations

import pygame
import pytest

from game.play.puzzle import Puzzle
from game.ui import paint
from game.ui.input.intents import Direction
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.screen import Overlay, Screen
from game.ui.screens.share import ShareScreen
from game.ui.theme import LICHEN
from game.ui.widgets import Label
from tests.colours import WCAG_AA, contrast
from tests.ui.boards import RUNS
from tools.robot.tour import tour
from tools.robot.users import KeyboardUser, MouseUser, TouchUser


class Spy(pygame.Surface):
    """Notes the worst contrast between each text and the pixels that it is drawn over."""

    def __init__(self, size, colours):
        super().__init__(size)
        self.colours, self.worst = colours, {}

    def blit(self, image, at=(0, 0), *rest):
        if image in self.colours:
            words, colour = self.colours[image]
            ink = image.get_bounding_rect().move(at[0], at[1]).clip(self.get_rect())
            across, down = range(ink.left, ink.right, 4), range(ink.top, ink.bottom, 4)
            behind = {tuple(self.get_at((x, y))) for x in across for y in down}
            self.worst[words] = min((contrast(colour, pixel) for pixel in behind), default=21)
        return super().blit(image, at, *rest)


@pytest.fixture
def text_colours(monkeypatch):
    colours, render = {}, paint.text

    def text(words, size, colour=paint.CREAM, *rest, **options):
        image = render(words, size, colour, *rest, **options)
        # WCAG leaves out the text of controls that are switched off.
        if colour != LICHEN:
            colours[image] = words, colour
        return image

    text.cache_clear = render.cache_clear
    monkeypatch.setattr(paint, "text", text)
    return colours


def reachable(screen):
    names = [screen.focus]
    for name in names:
        names += {screen.neighbour(name, direction) for direction in Direction} - set(names)
    return set(names)


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (480, 800)])
def test_every_screen_can_be_read_touched_and_steered(start, text_colours, size):
    rig = start(size=size, fps=5, reduced_motion=True, speed=2.5)
    window, texts = pygame.Rect((0, 0), size), 0
    for name in tour(rig):
        rig.frame()
        screen = rig.screen(Screen)
        controls = screen.page.controls
        labels = [item for item in screen.page.items if isinstance(item, Label)]
        assert all(window.contains(item.rect) for item in controls + labels), name
        assert all(min(control.rect.size) >= 36 for control in controls), name
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(controls, 2)), name
        focusable = {c.name for c in controls if c.enabled and c.focusable}
        assert focusable <= reachable(screen), name

        spy = Spy(size, text_colours)
        screen.draw_backdrop(spy, 1)
        if isinstance(screen, Overlay):
            spy.worst.clear()
        screen.page.draw(spy)
        assert {words: ratio for words, ratio in spy.worst.items() if ratio < WCAG_AA} == {}, name
        texts += len(spy.worst)
    assert texts > 500


@pytest.fixture
def home(start):
    rig = start(fps=5, reduced_motion=True)
    rig.stage.go_home()
    return rig


def test_the_number_pad_opens_a_deal_and_refuses_one_out_of_range(home):
    finger = TouchUser(home)
    for name in ("Numbered deal", *"08589934592"):
        finger.choose(name)
    assert "858993459" in home.labels
    assert "Deals run from 1 to 8,589,934,591, and no further" in home.labels
    for name in ("1", "Erase", "0", "Play"):
        finger.choose(name)
    assert home.game.puzzle.number == 8589934590


def test_a_deal_number_can_be_typed(home):
    keys = KeyboardUser(home)
    keys.choose("Numbered deal")
    keys.type("6177")
    keys.press("backspace")
    keys.press("return")
    assert home.game.puzzle.number == 617


def test_a_random_deal_needs_the_cells_that_were_asked_for(home):
    for name in ("Numbered deal", "Hard: needs 3 cells"):
        MouseUser(home).choose(name)
    assert home.game.cells == 3


def test_the_levels_open_on_the_first_not_yet_won(home):
    mouse = MouseUser(home)
    mouse.choose("Continue")
    mouse.follow_hints()
    mouse.await_result()
    for name in ("Home", "Levels"):
        mouse.choose(name)
    assert home.screen(LevelsScreen).focus == "Level 2"


def test_a_past_day_can_be_played_from_the_calendar_and_is_marked_late(home):
    mouse = MouseUser(home)
    for name in ("Daily", "Earlier", "2026-02-27", "Play"):
        mouse.choose(name)
    assert home.game.puzzle.day == date(2026, 2, 27)
    mouse.follow_hints()
    mouse.await_result()
    for name in ("Home", "Daily", "Earlier"):
        mouse.choose(name)
    assert "late" in home.labels


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="zbarimg is not installed")
def test_the_qr_code_on_screen_scans_as_the_shared_text(home, tmp_path):
    mouse = MouseUser(home)
    home.stage.play(Puzzle.daily(home.today))
    mouse.follow_hints()
    mouse.await_result()
    mouse.choose("Share")
    home.screenshot(tmp_path / "share.png")
    scan = subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "share.png"], capture_output=True)
    text = home.screen(ShareScreen).text
    assert scan.stdout.decode().strip() == text
    assert "2026-03-18" in text and "assisted" in text


def test_starting_afresh_asks_first_and_counts_a_loss(start):
    rig = start(RUNS)
    keys = KeyboardUser(rig)
    keys.type("12p")
    for name in ("Replay", "Keep playing"):
        keys.choose(name)
    assert rig.stage.player.store.latest_results(1) == []
    for name in ("Replay", "Start afresh"):
        keys.choose(name)
    assert rig.game.position == RUNS.start
    assert not rig.stage.player.store.latest_results(1)[0].won


def test_another_deal_never_destroys_an_unfinished_one(start):
    rig = start(Puzzle.numbered(617))
    keys = KeyboardUser(rig)
    keys.type("10n10p")
    for name in ("Home", "Numbered deal", "#617"):
        keys.choose(name)
    assert (rig.game.puzzle.number, rig.game.history.now.codes[0]) == (617, "1a")


def test_the_volume_stops_at_both_ends(home):
    keys = KeyboardUser(home)
    for name in ("Settings", "Sound", "Volume"):
        keys.choose(name)
    for key, volume in (("right", 100), ("left", 0)):
        for _ in range(12):
            keys.press(key)
        assert home.stage.settings.volume == volume == home.stage.speaker.volume * 100


def test_trouble_with_the_save_file_is_shown(start, tmp_path):
    (tmp_path / "birch-freecell.sqlite3").write_bytes(b"not a database" * 100)
    assert "damaged" in start(folder=tmp_path).app.notices.showing
