"""Puzzles on the screen, and the player's own."""

from datetime import timedelta

import pytest

from game.play.deals.catalog import PUZZLE_COUNT
from game.play.exercises.goals import KeepWin, MakeRoom, Mark, WinIn
from game.play.lines import after, walk
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Idea, numbers_of, shipped
from game.play.review.mistakes import mistakes_in
from game.play.searches import result_of
from game.play.setup import Setup
from game.rules import legal_moves
from game.storage.coaching import OwnPuzzle
from game.ui.screens.coaching.exercise import PuzzleScreen
from game.ui.screens.coaching.puzzles import PuzzlesScreen
from tests.play.playing import win
from tools.puzzles.playing import solve_by_hand
from tools.robot.users import KeyboardUser, MouseUser

LOSING_KEYS = "10203040"


def first(goal):
    return next(it for it in map(shipped, range(1, PUZZLE_COUNT + 1)) if isinstance(it.goal, goal))


def judged(rig):
    screen = rig.screen(PuzzleScreen)
    rig.until(lambda: screen.table.mark)
    rig.frame()
    return screen


def open_sets(rig):
    rig.screens.go_home()
    for id in ("learn", "puzzles"):
        MouseUser(rig).choose(id)
    sets = rig.screen(PuzzlesScreen)
    rig.until(lambda: sets.search.is_done)
    rig.frame()


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_each_device_solves_every_kind_and_no_game_is_recorded(start, user_of, device):
    rig = start(None, reduced_motion=True, auto_play="off", fps=20)
    user = user_of(device, rig)
    for goal in (WinIn, MakeRoom, KeepWin):
        assert solve_by_hand(user, first(goal))
    assert Practice(rig.player).tally() == (3, 0)
    assert rig.player.store.figures.totals().played == 0


@pytest.mark.parametrize(("goal", "mark"), [(WinIn, Mark.TOO_SLOW), (MakeRoom, Mark.LOSES)])
def test_a_wrong_move_is_told_and_must_be_taken_back(start, goal, mark):
    puzzle = first(goal)
    rig, begin = start(puzzle, reduced_motion=True), puzzle.start
    wrong = next(
        it
        for it in legal_moves(begin)
        if result_of(puzzle.goal.judge((begin, after(begin, it)), puzzle.line)).mark is mark
    )
    keys = KeyboardUser(rig)
    keys.move(wrong)
    screen = judged(rig)
    assert screen.table.mark is mark and "Undo takes it back." in screen.caption().words
    keys.type("10")
    assert (rig.message, len(screen.table.positions)) == ("First take that move back with Undo.", 2)
    keys.press("z")
    while not screen.table.is_solved:
        keys.hint()
    assert Practice(rig.player).store.progress() == {puzzle.number: (False, 1)}
    assert screen.caption().title == "Done with a hint, so it does not count as solved yet."


def test_next_puzzle_suits_the_rating_and_a_wrong_move_in_it_is_named(start):
    rig = start(None, reduced_motion=True, light=True)
    open_sets(rig)
    assert rig.control("next").note == "Your rating: 800"
    MouseUser(rig).choose("Next puzzle")
    assert solve_by_hand(KeyboardUser(rig), puzzle := rig.screen(PuzzleScreen).puzzle)
    assert f"Your rating: {Practice(rig.player).rating} (+" in judged(rig).caption().words
    assert not any("Thinking" in words for words in rig.labels + rig.top.words())
    KeyboardUser(rig).press("n")
    assert (then := rig.screen(PuzzleScreen).puzzle).suits_rating and then.number != puzzle.number
    trap = shipped(numbers_of(Idea.KING_PARKED)[0])
    rig.screens.solve(trap)
    moves = legal_moves(trap.start)
    KeyboardUser(rig).move(next(it for it in moves if "king_parked" in mistakes_in(trap.start, it)))
    title, words, _ = judged(rig).caption()
    assert title == "That move loses." and words.startswith("It parks the king of ")
    assert f"Your rating: {Practice(rig.player).rating} (−" in words


@pytest.mark.parametrize(
    ("number", "moves", "title", "words"),
    [
        (167, ["19"], "With that move, this cannot be won in 3 moves.", "builds on that card."),
        (2, ["80", "a3"], "With that move, this cannot be won in 3 moves.", "The better line"),
        (8, ["17"], "That move loses.", "It buries the seven of hearts, which its foundation"),
    ],
)
def test_a_wrong_move_gets_a_clue_that_does_not_name_the_right_one(
    start, number, moves, title, words
):
    rig = start(shipped(number), reduced_motion=True, fps=10)
    for move in moves:
        KeyboardUser(rig).type(move)
        screen = judged(rig)
    rig.until(lambda: screen.question() is None)
    assert screen.caption().title == title and words in screen.caption().words


def test_a_set_opens_at_its_first_unsolved_puzzle_and_can_be_skipped_through(start):
    rig = start(None, reduced_motion=True, fps=20)
    mouse, numbers = MouseUser(rig), numbers_of(Idea.RUN)
    solve_by_hand(mouse, shipped(numbers[0]))
    title, words, _ = judged(rig).caption()
    assert title == "Solved at first try." and (tally := f"1 of {len(numbers)} solved") in words
    mouse.choose("Close")
    assert rig.control("run").note == tally
    seen = []
    for name in ("run", "Skip"):
        mouse.choose(name)
        seen.append(rig.screen(PuzzleScreen).puzzle.number)
    assert seen == numbers[1:3]


def test_a_losing_move_comes_back_after_a_day_a_week_and_a_month(start):
    rig = start(Setup.numbered(1), reduced_motion=True)
    keys, mouse = KeyboardUser(rig), MouseUser(rig)
    keys.type(LOSING_KEYS)
    game = rig.game
    open_sets(rig)
    assert not rig.control("own").enabled, "that would be help with a game in play"
    rig.player.give_up(game)
    for days in (1, 7, 30, 30):
        open_sets(rig)
        mouse.choose("own")
        keys.type("40")
        assert judged(rig).table.is_wrong
        assert judged(rig).caption().title == "That is the move from your game."
        rig.today += timedelta(days - 1)
        open_sets(rig)
        assert rig.control("own").note == "One comes back in 1 day"
        rig.today += timedelta(1)
    puzzle = Practice(rig.player).next_own()
    assert puzzle.start == game.history.line[3].settled
    line = result_of(puzzle.goal.judge((puzzle.start,), ())).line
    rig.screens.solve(puzzle)
    for _, move in walk(puzzle.start, line):
        if not judged(rig).table.is_solved:
            keys.move(move)
    assert judged(rig).caption().words.splitlines() == [
        "From a game of yours  ·  Deal 1",
        "Move 4 was: six of hearts to a cell. That was your first try, so it will not come back.",
    ]
    rig.today += timedelta(365)
    assert Practice(rig.player).due() == []


def test_a_lost_daily_sets_no_puzzle_until_it_is_won(start):
    rig = start(None)
    practice, today = Practice(rig.player), rig.today.isoformat()
    practice.store.add_own(OwnPuzzle(Setup.board(shipped(1).start).id, 0, "daily", today, today))
    assert practice.due() == []
    win(rig.player.open(Setup.daily(rig.today)))
    assert practice.next_own().start == shipped(1).start
