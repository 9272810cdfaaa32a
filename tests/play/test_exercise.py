"""Exercises, with no screen."""

from game.boards import parse_board
from game.notation import parse_move
from game.play import commands, events
from game.play.exercises.exercise import Exercise
from game.play.exercises.goals import DoBetter, KeepWin, Mark, WinIn
from game.play.lines import after, turn_of
from game.play.puzzles.puzzle import shipped
from game.play.searches import answer_all
from game.rules import CELLS, COLUMNS, Move

ONE_MOVE = parse_board("Foundations: H-T C-K D-K S-K\n: JH KH\n: QH\n" + ":\n" * 6)


def do(exercise, command):
    if isinstance(command, str):
        command = commands.MakeMove(parse_move(exercise.position, command))
    happened = exercise.do(command)
    answer_all(exercise.question)
    return happened + exercise.collect()


def test_a_wrong_move_is_a_miss_and_must_be_taken_back():
    exercise, tries = Exercise(ONE_MOVE, WinIn(1)), []
    exercise.on_try = tries.append
    assert do(exercise, "2a")[-1] == events.Judged(is_solved=False)
    assert do(exercise, "1b") == [events.NoMove(is_solved=False)]
    do(exercise, commands.Undo())
    do(exercise, "2b")
    do(exercise, commands.AskHint())
    assert exercise.position == ONE_MOVE
    assert do(exercise, "1a")[-1] == events.Judged(is_solved=True)
    assert tries == [False, True] and exercise.is_over


def test_no_move_past_the_limit_slips_in_before_the_last_is_judged():
    exercise = Exercise(ONE_MOVE, WinIn(1))
    exercise.do(commands.MakeMove(Move(COLUMNS[1], CELLS[0])))
    second = commands.MakeMove(Move(COLUMNS[0], CELLS[1]))
    assert exercise.do(second) == [events.NoMove(is_solved=False)]


def test_hints_solve_a_puzzle_and_count_as_a_miss():
    puzzle = shipped(1)
    exercise = Exercise(puzzle.start, puzzle.goal, puzzle.line)
    for _ in range(2 * len(puzzle.line)):
        do(exercise, commands.AskHint())
    assert exercise.is_solved and exercise.has_missed


def test_shuffling_a_card_between_cells_does_not_keep_the_win_for_longer():
    exercise = Exercise(ONE_MOVE, KeepWin(3))
    for move in ("2a", "ab", "bc", "ca"):
        do(exercise, move)
    assert exercise.mark is Mark.ON_TRACK


def test_a_second_try_must_differ_from_the_move_that_was_played():
    line = (turn_of(ONE_MOVE, Move(COLUMNS[0], CELLS[1])),)
    tried = after(ONE_MOVE, Move(COLUMNS[1], CELLS[0]))
    exercise = Exercise(ONE_MOVE, DoBetter(tried, line), line)
    do(exercise, "2c")
    assert exercise.mark is Mark.SAME
    do(exercise, commands.Reset())
    do(exercise, "13")
    assert exercise.mark is Mark.SOLVED
