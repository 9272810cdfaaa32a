"""The window in each language, and how a language is chosen."""

import re
from dataclasses import replace

import pygame
import pytest

from game import language
from game.boards import format_board
from game.deals import LAST_DEAL, deal
from game.language import NAMES
from game.play import events
from game.play.places import Run
from game.play.setup import Setup
from game.rules import COLUMNS, Refusal
from game.text.events import describe
from game.ui.screens.home import HomeScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.visits import LANGUAGE_SECONDS
from game.ui.shell.system.system_language import system_language
from tests.ui.reading import faults, in_front, is_text, sights
from tools.languages import CODES
from tools.robot.users import KeyboardUser, MouseUser, TouchUser

SIZES = ((800, 480), (1366, 768), (480, 800))
SMALLEST_TYPE = 9


def in_each_language(rig, codes=CODES):
    """The sight as it is at each size, laid out but not painted, which would be slow."""
    settings, resizing = rig.settings, rig.app._resizing
    own_size = resizing.size
    for resizing.size in SIZES:
        for code in codes:
            rig.player.settings = replace(settings, language=code)
            rig.screens.follow_context()
            assert language.current() == code
            yield code, rig.app.scene(1)
    rig.player.settings, resizing.size = settings, own_size
    rig.screens.follow_context()


def texts(scene):
    return [item.picture for item in in_front(scene.items) if is_text(item)]


def misfits(scene):
    tiny = [f"{it.words!r} is tiny" for it in texts(scene) if it.type_size < SMALLEST_TYPE]
    return faults(scene) + tiny


def test_every_screen_fits_in_every_language(start):
    found, seen = {}, {code: set() for code in CODES}
    for rig, name in sights(start, SIZES[0]):
        for code, scene in in_each_language(rig):
            found |= {(code, scene.size, fault): name for fault in misfits(scene)}
            seen[code] |= {it.words for it in texts(scene)}
    assert found == {}
    # Numbers and names are the same in all of them.
    assert all(len(words - set.intersection(*seen.values())) > 300 for words in seen.values())


@pytest.mark.parametrize("code", CODES)
def test_a_long_refusal_fits_the_status_line(start, code):
    rig = start(Setup.numbered(1), fps=5, reduced_motion=True, language=code)
    refusals = [
        describe(events.Refused(rig.game.position, Run(source, 1), reason, target))
        for source in COLUMNS
        for target in COLUMNS
        for reason in Refusal
    ]
    rig.table.say(longest := max(refusals, key=len), 9)
    for _code, scene in in_each_language(rig, [code]):
        assert longest in " ".join(it.words for it in texts(scene))
        assert misfits(scene) == []


@pytest.mark.parametrize("code", NAMES)
def test_a_long_fault_in_a_dropped_board_can_be_read(start, tmp_path, code):
    rig = start(Setup.numbered(1), fps=5, reduced_motion=True, language=code)
    (board := tmp_path / "board.txt").write_text(re.sub("A[CDHS]", "", format_board(deal(2))))
    rig.post(pygame.DROPFILE, file=str(board))
    rig.frame()
    for _code, scene in in_each_language(rig, [code]):
        assert max(it.type_size for it in texts(scene) if "Foundations:" in it.words) >= 16


def test_a_language_is_chosen_at_once_and_kept(start, tmp_path):
    with start(folder=tmp_path, fps=5) as rig:
        rig.screens.go_home()
        mouse = MouseUser(rig)
        for name in ("Settings", "Reading", "Language"):
            mouse.choose(name)
        assert set(NAMES.values()) <= set(rig.controls)
        assert [fault for _code, scene in in_each_language(rig) for fault in misfits(scene)] == []
        mouse.choose("Deutsch")
        assert "Sprache" in rig.labels
    rig = start(folder=tmp_path, fps=5)
    rig.screens.go_home()
    assert "Neue Partie" in rig.controls
    for name in ("Optionen", "Lesen", "Sprache", "Wie das System"):
        MouseUser(rig).choose(name)
    assert "Language" in rig.labels


@pytest.mark.parametrize(
    ("keys", "words"),
    [("13", "Die Pik-Sechs passt auf eine rote Sieben."), ("0", "")],
)
def test_the_status_line_follows_a_change_of_language(start, keys, words):
    rig = start(Setup.numbered(1), fps=5, reduced_motion=True)
    KeyboardUser(rig).type(keys)
    assert rig.message
    rig.player.change(language="de")
    rig.frame()
    assert rig.message == words


@pytest.fixture
def system(monkeypatch):
    def set_to(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        system_language.cache_clear()

    yield set_to
    system_language.cache_clear()


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT.UTF-8"}, "pt_BR"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "fr_FR@euro"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "it_IT"}, "it"),
        ({"LANG": "de_DE", "LANGUAGE": "cs:pl:en"}, "pl"),
    ],
)
def test_the_systems_language_is_read_as_gettext_reads_it(system, variables, code):
    system(**variables)
    assert system_language() == code


@pytest.mark.parametrize(("setting", "label"), [("", "Меню"), ("tlh", "Меню"), ("en", "Menu")])
def test_the_game_follows_the_system_unless_the_setting_names_a_language(
    start, system, setting, label
):
    system(LANG="uk_UA.UTF-8")
    assert label in start(language=setting).controls


def test_the_deals_are_counted_in_the_languages_own_way(start):
    rig = start(fps=5, language="de")
    rig.screens.go_home()
    KeyboardUser(rig).choose("numbered")
    assert f"{LAST_DEAL:,}".replace(",", ".") in " ".join(rig.labels)


def test_a_kiosks_visitor_chooses_a_language_for_that_visit_only(start, tmp_path):
    rig = start(folder=tmp_path, fps=5, kiosk=KioskConfig(languages=("de", "uk"), idle=5))
    finger = TouchUser(rig)
    assert set(rig.controls) & set(NAMES.values()) == {"Deutsch", "Українська"}
    assert "Zum Spielen antippen" in rig.controls
    finger.choose("Українська")
    finger.choose("Торкніться, щоб грати")
    assert isinstance(rig.top, HomeScreen) and "Грати" in rig.controls
    rig.wait_for(AttractScreen)
    rig.frame()
    finger.choose("Zum Spielen antippen")
    assert "Spielen" in rig.controls
    assert rig.app.saves.settings().get("language") is None


def test_a_kiosk_forgets_the_language_of_somebody_who_walks_away(start):
    rig = start(fps=5, kiosk=KioskConfig())
    assert set(NAMES.values()) <= set(rig.controls)
    assert [fault for _code, scene in in_each_language(rig) for fault in misfits(scene)] == []
    TouchUser(rig).choose("Polski")
    assert "Dotknij, aby zagrać" in rig.controls
    rig.skip(LANGUAGE_SECONDS + 1)
    rig.frame()
    assert "Touch to play" in rig.controls


@pytest.mark.parametrize(
    "kiosk", [KioskConfig(languages=("fr",)), KioskConfig(locked=frozenset({"language"}))]
)
def test_a_kiosk_with_no_choice_offers_none(start, kiosk):
    assert not set(start(kiosk=kiosk).controls) & set(NAMES.values())
