"""What the menus do."""

from datetime import date

import pygame
import pytest

from game.play.setup import Setup
from game.ui.pictures.qr import qr_code
from game.ui.screens.deals.levels import LevelsScreen
from game.ui.screens.records.share import ShareScreen
from tests.ui.boards import RUNS
from tools.other_programs import is_installed, output_of
from tools.robot.users import KeyboardUser, MouseUser, TouchUser


@pytest.fixture
def home(start):
    rig = start(fps=5, reduced_motion=True)
    rig.screens.go_home()
    return rig


def test_the_number_pad_opens_a_deal_and_refuses_one_out_of_range(home):
    finger = TouchUser(home)
    for name in ("Difficulty or number", *"08589934592"):
        finger.choose(name)
    assert "858993459" in home.labels
    assert "Deals run from 1 to 8,589,934,591, and no further" in home.labels
    for name in ("1", "Erase", "0", "Play"):
        finger.choose(name)
    assert home.game.setup.number == 8589934590


def test_a_deal_number_can_be_typed(home):
    keys = KeyboardUser(home)
    keys.choose("Difficulty or number")
    keys.type("6177")
    keys.press("backspace")
    keys.press("return")
    assert home.game.setup.number == 617


def test_a_random_deal_needs_the_cells_that_were_asked_for(home):
    for name in ("Difficulty or number", "Hard: needs 3 cells"):
        MouseUser(home).choose(name)
    assert home.game.cells == 3


def test_the_levels_open_on_the_first_not_yet_won(home):
    mouse = MouseUser(home)
    mouse.choose("Continue")
    mouse.follow_hints()
    mouse.await_result()
    for name in ("Home", "Levels"):
        mouse.choose(name)
    assert home.screen(LevelsScreen).focus == "level-2"


def test_a_past_day_can_be_played_from_the_calendar_and_is_marked_late(home):
    mouse = MouseUser(home)
    for name in ("Daily", "Earlier", "2026-02-27", "Play"):
        mouse.choose(name)
    assert home.game.setup.day == date(2026, 2, 27)
    mouse.follow_hints()
    mouse.await_result()
    for name in ("Home", "Daily", "Earlier"):
        mouse.choose(name)
    assert "late" in home.labels


def scanned(path):
    return output_of(["zbarimg", "-q", "--raw", "png:-"], path.read_bytes()).strip()


@pytest.mark.skipif(not is_installed("zbarimg"), reason="zbarimg is not installed")
def test_the_qr_code_on_screen_scans_as_the_shared_text(home, tmp_path):
    mouse = MouseUser(home)
    home.screens.play(Setup.daily(home.today))
    mouse.follow_hints()
    mouse.await_result()
    mouse.choose("Share")
    home.screenshot(tmp_path / "share.png")
    text = home.screen(ShareScreen).text
    assert scanned(tmp_path / "share.png") == text
    assert "2026-03-18" in text and "assisted" in text


@pytest.mark.skipif(not is_installed("zbarimg"), reason="zbarimg is not installed")
@pytest.mark.parametrize("text", ["Donne réussie, série : 2", "Ruchów: 3, ż", "Рівень 3"])
def test_a_qr_code_scans_in_any_alphabet(text, tmp_path):
    pygame.image.save(qr_code(text, 200).render(), tmp_path / "code.png")
    assert scanned(tmp_path / "code.png") == text


def test_playing_again_asks_first_and_counts_a_loss(start):
    rig = start(Setup.numbered(617))
    keys = KeyboardUser(rig)
    keys.type("10p")
    for name in ("This deal", "Play again", "Keep playing"):
        keys.choose(name)
    assert rig.player.store.figures.latest_results(1) == []
    for name in ("Play again", "Play again"):
        keys.choose(name)
    assert rig.game.position == Setup.numbered(617).start
    assert not rig.player.store.figures.latest_results(1)[0].won


def test_another_deal_never_destroys_an_unfinished_one(start):
    rig = start(Setup.numbered(617))
    keys = KeyboardUser(rig)
    keys.type("10n10p")
    for name in ("Home", "History", "Deal 617", "Resume"):
        keys.choose(name)
    assert (rig.game.setup.number, rig.game.history.now.codes[0]) == (617, "1a")


def test_the_volume_stops_at_both_ends(home):
    keys = KeyboardUser(home)
    for name in ("Settings", "Effects", "Volume"):
        keys.choose(name)
    for key, volume in (("right", 100), ("left", 0)):
        for _ in range(12):
            keys.press(key)
        assert home.settings.volume == volume == home.app.speaker.volume * 100


def test_trouble_with_the_save_file_is_shown(start, tmp_path):
    (tmp_path / "birch-freecell.sqlite3").write_bytes(b"not a database" * 100)
    assert "damaged" in start(folder=tmp_path).app.notices.showing


def test_hovering_one_undo_lights_only_that_one(start):
    rig = start(Setup.numbered(1), review=False)
    KeyboardUser(rig).type("10203040")
    KeyboardUser(rig).await_hint()
    mouse = MouseUser(rig)
    mouse.tap((1, 1))
    rig.wait(2)
    undos = [rig.control(id).rect for id in ("undo", "dead-end-undo")]
    spots = [(rect.left + 5, rect.centery) for rect in undos]
    before = [rig.picture().get_at(spot) for spot in spots]
    mouse.slide(spots[1])
    rig.frame()
    assert [rig.picture().get_at(spot) == was for spot, was in zip(spots, before, strict=True)] == [
        True,
        False,
    ]


def test_a_mouse_that_moves_after_a_key_lights_a_button(start):
    rig = start(Setup.numbered(1))
    mouse, keys, rect = MouseUser(rig), KeyboardUser(rig), rig.control("new-game").rect

    def colour():
        return rig.picture().get_at((rect.left + 5, rect.centery))

    unlit = colour()
    mouse.slide(rect.center)
    keys.press("z")
    assert colour() == unlit
    mouse.slide(rect.move(1, 0).center)
    rig.frame()
    assert colour() != unlit


def test_the_focus_stays_on_a_control_whose_value_changes(start):
    rig = start(RUNS)
    keys = KeyboardUser(rig)
    keys.open_menu()
    for name in ("Settings", "Look", "Fullscreen"):
        keys.choose(name)
    assert rig.control(rig.top.focus).value == "On"
