"""Reviews in idle moments, and Your habits."""

import pytest

from game.notation import parse_move
from game.play.lessons.course import number_of
from game.play.player import Player
from game.play.puzzles.puzzle import Idea
from game.play.review.habits import Habit, habit_in
from game.play.review.mistakes import Mistake
from game.play.review.summary import accuracy
from game.play.searches import answer_all
from game.play.setup import Setup
from game.storage.coaching import Reviewed
from game.storage.database import Database
from game.storage.store import Store
from game.ui.screens.coaching.exercise import PuzzleScreen
from game.ui.screens.coaching.lesson import LessonScreen
from game.ui.screens.records.habits import HabitsScreen
from tests.play.test_danger import PARKS_A_JACK
from tests.play.test_review import LOSING, analysed
from tools.robot.users import KeyboardUser, MouseUser

pytestmark = pytest.mark.usefixtures("narrow_beams")


def lose(player):
    game = player.open(Setup.numbered(829))
    for code in PARKS_A_JACK:
        game.play(parse_move(game.position, code))
    player.give_up(game)
    return game


def test_a_finished_game_is_reviewed_only_while_the_player_is_idle(start):
    rig = start(None, reduced_motion=True, fps=10)
    game, store = lose(rig.player), rig.player.reviewer.store
    for _ in range(200):
        KeyboardUser(rig).press("down")
    assert store.reviewed(20) == []
    rig.until(lambda: store.reviewed(20))
    assert store.reviewed(20) == [Reviewed(1, accuracy(analysed(game)), "no_way_out")]
    rig.until(lambda: rig.app.is_dozing)


def test_your_habits_leads_to_the_lesson_and_on_to_its_puzzles(start):
    rig = start(None, reduced_motion=True, fps=10)
    lose(rig.player)
    rig.screens.go_home()
    mouse = MouseUser(rig)
    for name in ("Statistics", "Your habits"):
        mouse.choose(name)
    rig.until(lambda: rig.screen(HabitsScreen).habit)
    rig.frame()
    assert {"No way out of a cell", "Games looked at: 1. Times made: 1."} <= set(rig.top.words())
    mouse.choose("Train it away")
    assert rig.screen(LessonScreen).lesson.number == number_of(Mistake.NO_WAY_OUT)
    mouse.choose("Skip")
    assert rig.screen(PuzzleScreen).puzzle.idea is Idea.NO_WAY_OUT


def test_the_habit_is_the_commonest_mistake_of_the_last_twenty_games():
    old, new = [Reviewed(0, 40, "buried buried")] * 30, [Reviewed(0, 80, "last_cell")] * 14
    assert habit_in(old + new[1:]) == Habit(Mistake.BURIED, 14)
    assert habit_in(old + new) == Habit(Mistake.LAST_CELL, 14)
    assert habit_in([Reviewed(0, 100)]) is None


def test_a_game_left_at_a_dead_end_counts_and_is_reviewed_again_once_it_ends():
    player = Player(Store(Database()))

    def reviews():
        player.reviewer.look_again()
        answer_all(player.reviewer.question)
        return [(it.mistakes, it.is_final) for it in player.reviewer.store.reviewed(20)]

    game = player.open(Setup.numbered(1))
    for code in LOSING:
        assert reviews() == []
        game.play(parse_move(game.position, code))
    assert reviews() == [("no_way_out", False)]
    player.give_up(game)
    assert reviews() == [("no_way_out", True)]
