"""Play by ear."""

import pygame
import pytest

from game.cards import DECK, card_name, rank_of, suit_of
from game.notation import place_code
from game.play.lessons import course
from game.play.puzzles.puzzle import shipped
from game.play.setup import Setup
from game.rules import Area, Position, apply, auto_moves, replay
from game.solver import finish, solve
from game.text.pads import Family
from game.ui.access.voice import seconds_to_say
from game.ui.screens.coaching.demo import ShowMeScreen
from game.ui.screens.coaching.review import ReviewScreen
from game.ui.screens.coaching.summary import SummaryScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.still_playing import StillPlaying
from tests.play.playing import win
from tests.ui.boards import NEARLY_STUCK, RUNS
from tools.lessons.proving import steps
from tools.robot.ear import Ear
from tools.robot.users import GamepadUser, KeyboardUser

CARDS = {card_name(card): card for card in DECK}
QUICK = {"fps": 5, "reduced_motion": True, "speed": 2.5}
_MODIFIERS = {"": 0, "shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}


class Listener:
    """Has the keyboard and the voice, and no screen."""

    def __init__(self, rig):
        self.ear, self._keys = Ear(rig), KeyboardUser(rig)
        self.welcome = self.press("f4")

    def press(self, *keys):
        """What the last key is answered with."""
        for key in keys:
            self.ear.hear()
            modifier, _plus, name = key.rpartition("+")
            self._keys.press(name, _MODIFIERS[modifier])
        return self.ear.hear()

    def position(self):
        columns = []
        for digit in "12345678":
            _heading, *names = self.press(f"shift+{digit}")
            columns.append(tuple(CARDS[name] for name in reversed(names)))
        cells = dict.fromkeys("ABCD")
        for phrase in self.press("shift+0")[1:]:
            name, letter = phrase.split(", cell ")
            cells[letter] = CARDS[name]
        foundations = [0] * 4
        for name in self.press("shift+9")[1:]:
            foundations[suit_of(CARDS[name])] = rank_of(CARDS[name])
        return Position(tuple(columns), tuple(cells.values()), tuple(foundations))

    def move(self, position, move):
        """Each further press of a column's key leaves one card of the run behind."""
        wanted, source = card_name(position.pile(move.source)[-move.size]), place_code(move.source)
        heard = self.press(source)
        while move.target.area is Area.COLUMN and not position.pile(move.target):
            if heard[0] == f"Holding {wanted}":
                break
            assert heard[0].startswith("Holding")
            heard = self.press(source)
        return self.press("9" if move.target.area is Area.FOUNDATION else place_code(move.target))


@pytest.fixture
def listen(start):
    def listen(setup, **options):
        rig = start(setup, **{"lessons_done": 3, **QUICK, **options})
        return rig, Listener(rig)

    return listen


def test_a_level_is_won_knowing_only_what_is_spoken(start):
    rig = start(Setup.level(9), **QUICK)
    player = Listener(rig)
    position, automatic = player.position(), 0
    for move in finish(solve(position)).moves:
        if not automatic:
            heard = player.move(position, move)
            assert heard[0].startswith(card_name(position.pile(move.source)[-move.size]))
            after = apply(position, move)
            automatic = 1 + len(auto_moves(after))
            if not (after := replay(after, auto_moves(after))).is_won:
                assert player.position() == after
        position, automatic = apply(position, move), automatic - 1
    rig.wait(1)
    assert {"Every card is home", "Level 9"} <= {*heard, *player.ear.hear()}
    assert rig.player.level_records()[9].wins == 1


@pytest.mark.parametrize("number", [2, 5])
def test_a_kiosks_visitor_finds_and_finishes_a_lesson_by_ear(start, number):
    rig = start(kiosk=KioskConfig(), **QUICK)
    player, lesson = Listener(rig), course.lesson(number)
    for wanted in ("Learn", f"Lesson {number}"):
        assert any(wanted in player.press("down") for _ in range(12))
        heard = player.press("return")
    assert course.words(number, "title") in " ".join(heard)
    for position, move in steps(lesson):
        assert player.position() == position
        heard = player.move(position, move)
    rig.wait(1)
    assert "Finished" in heard + player.ear.hear()
    assert course.words(number + 1, "title") in player.press("return")


def test_the_cursor_the_hand_and_the_move_are_spoken(listen):
    _rig, player = listen(Setup.numbered(1))
    assert player.welcome[1:] == ["Deal 1"]
    assert player.press("right", "right") == ["two of hearts, column 3"]
    assert player.press("space") == ["Holding two of hearts", "to cell A"]
    assert player.press("up") == ["to cell C"]
    assert player.press("escape") == ["Put back"]
    assert player.press("6", "0") == [
        "three of diamonds to cell A",
        "Column 6 ends in two of clubs",
    ]
    assert player.press("6", "0") == [
        *("two of clubs to cell B", "ace of clubs home", "ace of spades home", "two of clubs home"),
        "Column 6 ends in queen of clubs",
    ]
    assert player.press("z")[:2] == ["Undone:", "two of clubs, column 6"]
    assert player.press("1", "2") == ["The six of spades goes on a red seven"]
    assert player.press("1", "2") == player.press("x")


def test_the_card_that_the_cursor_goes_on_to_is_named_once(listen):
    _rig, player = listen(Setup.level(1))
    assert player.press("right", "right", "return") == [
        *("king of diamonds to cell A", "Now on:", "eight of spades, column 3")
    ]


def test_a_place_for_only_a_part_of_the_held_run_names_that_part(listen):
    _rig, player = listen(RUNS)
    assert player.press("1") == [
        *("Holding nine of hearts", "4 cards", "onto ten of spades, column 2"),
        "six of clubs to cell A",
    ]
    assert player.press("0")[0] == "six of clubs to cell A"


def test_a_deal_names_the_cards_that_went_home_with_it(listen):
    _rig, player = listen(Setup.level(1))
    assert player.welcome[1:] == ["Level 1", "two of hearts, at home", "ace of spades, at home"]
    assert "ace of spades, at home" not in player.press("p", "escape")


def test_an_old_refusal_is_not_repeated_after_the_menu(listen):
    _rig, player = listen(Setup.numbered(1))
    assert player.press("1", "2", "p", "escape") == ["Deal 1", "nine of clubs, column 2"]


def test_f3_lists_the_keys_that_play_only_at_the_table(listen):
    _rig, player = listen(Setup.numbered(1))
    assert {"X, Ctrl", "1–8, A–D, 0, 9"} <= {*player.press("f3")}
    assert player.press("p", "f3")[-2] == "X, Ctrl"


def test_a_key_during_the_last_flight_says_that_the_game_is_won(listen):
    position = Position(((DECK[-1],), *[()] * 7), (None,) * 4, (13, 13, 13, 12))
    _rig, player = listen(Setup.board(position), auto_play="off", fps=60, reduced_motion=False)
    assert player.press("1", "9", "left") == ["Every card is home"]


def test_a_dead_end_is_not_covered_by_how_to_move_cards(listen):
    rig, player = listen(Setup.numbered(1))
    player.press(*"10203040")
    rig.table.cursor.is_shown = False
    assert player.press("right") == ["Review", "2 of 4"]


def test_what_help_costs_is_not_asked_again_after_the_review(listen, narrow_beams):
    rig, player = listen(Setup.level(1))
    win(rig.player.open(Setup.level(2)))
    rig.screens.play(Setup.numbered(1))
    assert player.press(*"10203040", "right", "return")[0].startswith("With help")
    assert player.press("return", "escape")[:3] == ["Deal 1", "There are no moves left", "Review"]


def test_a_puzzles_hint_can_be_heard_again_and_is_explained_once(listen):
    rig, player = listen(Setup.numbered(1))
    rig.screens.solve(shipped(1))
    rig.frame()
    for is_first in (True, False):
        heard = player.press("h")
        rig.until(lambda: rig.top.table.hint)
        heard += player.ear.hear()
        assert ("Hint again plays it" in heard) is is_first
        assert player.press("i")[-3:] == heard[heard.index("Hint:") :][:3]
        player.press("h")


def test_keys_find_cards_and_moves(listen):
    rig, player = listen(RUNS)
    assert player.press("l") == [
        *("three of hearts, column 8", "home"),
        *("nine of hearts, column 1, run of 4", "onto ten of spades, column 2"),
        *("five of diamonds, column 4", "onto six of clubs, column 1"),
        *("four of spades, column 7", "onto five of diamonds, column 4"),
        *("three of hearts, column 8", "onto four of spades, column 7"),
        "4 cells are free",
    ]
    assert player.press("w", "a") == [
        *("ace of clubs, column 1, under 4 cards", "ace of diamonds, column 1, under 5 cards"),
        *("ace of hearts, at home", "ace of spades, column 1, under 6 cards"),
    ]
    assert player.press("w", "0")[3] == "ten of spades, column 2"
    assert player.press("w", "q") == player.press("q")
    assert player.press("w", "w")[-1] == "three of hearts, column 8"
    assert player.press("v") == player.press("shift+1")
    assert "Moves 0" in player.press("i")
    assert not (rig.logic.held or rig.game.started)


def test_no_key_is_met_with_silence(listen):
    _rig, player = listen(NEARLY_STUCK)
    keys = ["left", "left", "up", "up", "down", "tab", "backspace", "y", "z", "r", "9", "m", "m"]
    keys += ["f", "f", "t", "1", "0", "right", "right", "escape", "p", "l", "up", "up", "page down"]
    for key in keys:
        assert player.press(key), key


def test_a_hint_and_a_dead_end_are_spoken(listen):
    rig, player = listen(Setup.numbered(1))
    heard = player.press("h")
    rig.until(lambda: rig.logic.hint)
    heard += player.ear.hear()
    move = rig.logic.hint.move
    card = card_name(rig.game.position.pile(move.source)[-move.size])
    assert heard[heard.index("Hint:") + 1].startswith(f"{card}, column {place_code(move.source)}")
    assert heard[-1] == "Hint again plays it"
    player.press("h", "z")
    heard = player.press("h")
    rig.until(lambda: rig.logic.hint)
    heard += player.ear.hear()
    assert "Hint:" in heard and "Hint again plays it" not in heard
    assert player.press(*"10203040")[-3:-1] == ["There are no moves left", "Undo"]


def test_a_gamepad_turns_speech_on_and_reads_with_its_right_stick(start):
    rig = start(Setup.numbered(1), **QUICK)
    ear, user = Ear(rig), GamepadUser(rig, Family.PLAYSTATION)

    def tilt(axis, value):
        for amount in (value, 0):
            user.pad.set_axis(getattr(pygame, f"CONTROLLER_AXIS_RIGHT{axis}"), amount)
            rig.frame()
        return ear.hear()

    try:
        user.press("RIGHTSTICK")
        assert ear.hear()[0].startswith("Speech is on. The right stick reads")
        lines = [tilt("Y", 1) for _ in range(19)]
        assert lines[3][:2] == ["Column 1, 7 cards", "six of spades"]
        assert ["Hint", "triangle"] in lines
        assert tilt("Y", -1) == lines[-2] == tilt("X", -1)
        assert tilt("X", 1)[-1] == "4 cells are free"
    finally:
        user.pad.unplug()


def test_show_me_waits_for_the_voice_and_its_cards_can_be_read(listen):
    rig, player = listen(Setup.numbered(1))
    keys = KeyboardUser(rig)
    keys.open_menu()
    keys.choose("coach")
    keys.choose("show-me")
    demo = rig.screen(ShowMeScreen)
    rig.until(lambda: len(demo.taken) == 1)
    began, said = rig.app.time, player.ear.utterances[-1].words
    assert said.startswith("Move 2: ")
    rig.until(lambda: len(demo.taken) == 2)
    assert rig.app.time - began >= seconds_to_say(said)
    player.press("space")
    assert player.position() == demo.position != rig.screens.open[0].game.position


def test_the_review_and_a_puzzle_are_read(listen, narrow_beams):
    rig, player = listen(Setup.numbered(1))
    heard = player.press(*"10203040", "right", "return")
    rig.until(lambda: rig.screen(SummaryScreen).analysis.search.is_done)
    rig.wait(1)
    heard += player.ear.hear()
    assert any(it.startswith("Accuracy: ") for it in heard)
    assert "Know how each card will leave its cell, and keep that place free" in heard
    heard = player.press("return")
    review = rig.screen(ReviewScreen)
    assert heard.count("Try it") == 1 and heard[heard.index("Better") + 1] == "H"
    heard = player.press("left", "right")
    assert heard[0] == "Move 4: six of hearts to a cell" and "Try it" not in heard
    assert player.position() == review.played.position
    rig.screens.solve(shipped(1))
    rig.frame()
    assert player.ear.hear()[0].startswith("Win in 3 moves")
    assert player.position() == shipped(1).start


@pytest.mark.parametrize("has_reader", [False, True])
def test_it_is_off_until_a_screen_reader_is_found_or_f4_is_pressed(start, has_reader):
    rig = start(Setup.numbered(1), **QUICK)
    ear, keys = Ear(rig, has_reader=has_reader), KeyboardUser(rig)
    rig.wait(2)
    assert bool(ear.hear()) is has_reader
    keys.press("1", pygame.KMOD_LSHIFT)
    assert bool(rig.logic.held) is not has_reader
    ear.hear()
    keys.press("f4")
    assert rig.settings.speech == ("off" if has_reader else "on")
    assert ear.hear()[0].startswith(f"Speech is {rig.settings.speech}")
    keys.press("s")
    assert bool(ear.hear()) is not has_reader


def test_without_a_voice_the_game_plays_on_and_says_how_to_get_one(start, capsys):
    rig = start(Setup.numbered(1), **QUICK)
    keys = KeyboardUser(rig)
    keys.press("f4")
    keys.type("10")
    assert rig.game.started
    assert rig.app.notices.showing.startswith("No voice was found. ")
    assert capsys.readouterr().err == rig.app.notices.showing + "\n"
    keys.press("f4")
    rig.frame()
    assert rig.app.notices.all == ["Speech is off."]


def test_a_kiosk_speaks_for_one_visit(start):
    rig = start(kiosk=KioskConfig(idle=20), **QUICK)
    player = Listener(rig)
    assert rig.app.kiosk.is_visited and player.welcome[0].startswith("Speech is on")
    player.press("return")
    reading = seconds_to_say("\n".join(player.press("s")))
    rig.skip(reading)
    assert reading > 60 and not isinstance(rig.top, StillPlaying | AttractScreen)
    assert not player.press("ctrl+left ctrl")
    rig.skip(21)
    rig.frame()
    assert player.ear.hear()[0] == "Still playing?"
    rig.skip(15)
    rig.wait(2)
    rig.screen(AttractScreen)
    assert rig.settings.speech == "auto" and not player.ear.hear()


def test_a_kiosk_that_always_speaks_welcomes_each_visitor(start):
    rig = start(kiosk=KioskConfig(settings={"speech": "on"}), **QUICK)
    ear = Ear(rig)
    ear.open(wants_reader=False)
    for _visitor in range(2):
        rig.app.kiosk.end_visit()
        rig.wait(1)
        assert not ear.hear()
        KeyboardUser(rig).press("return")
        assert ear.hear()[0].startswith("Speech is on. S reads")


def test_a_kiosk_can_lock_speech(start):
    rig = start(kiosk=KioskConfig(locked=frozenset({"speech"})), **QUICK)
    assert not Listener(rig).welcome
    assert rig.app.notices.all == ["Speech is fixed for this kiosk."]


@pytest.mark.parametrize("text_size", [100, 200])
def test_down_reads_every_control_of_a_menu_with_its_place(listen, text_size):
    rig, player = listen(Setup.numbered(1), text_size=text_size)
    heard = [player.press("p")[-3:], *(player.press("down") for _ in range(8))]
    labels = [it.label for it in rig.top.page().reading_order]
    assert [(it[0], it[-1]) for it in heard] == [
        (labels[n % 8], f"{n % 8 + 1} of 8") for n in range(9)
    ]
