"""The shipped puzzles, and what judges a move in one."""

import json
from collections import Counter
from hashlib import sha256

import pytest

from game.boards import parse_board
from game.cli import main
from game.deals import deal
from game.notation import parse_move
from game.play.deals.catalog import PUZZLE_COUNT
from game.play.exercises.goals import KeepWin, Mark, WinIn
from game.play.lines import after, walk
from game.play.player import Player
from game.play.puzzles import rating
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import PUZZLES_FILE, Idea, numbers_of, shipped, times_solved
from game.play.review.mistakes import Mistake
from game.play.searches import result_of
from game.resources import resource
from game.rules import CELLS, COLUMNS, Move, settled
from game.storage.database import Database
from game.storage.store import Store
from tools.puzzles.__main__ import read_rows, row_faults
from tools.puzzles.proving import solution

ROWS = read_rows(resource("levels", PUZZLES_FILE))
WIN_IN, WAY_OUT, KEEP_WIN = (
    [row for row in ROWS if row["goal"] == it] for it in ("win_in", "way_out", "keep_the_win")
)


@pytest.mark.parametrize(
    ("count", "digest"), [(240, "c7fa5876e92fafd3"), (434, "fa658b5db02fd553")]
)
def test_a_puzzles_number_never_changes(count, digest):
    released = [
        [row[name] for name in ("number", "goal", "moves", "board")] for row in ROWS[:count]
    ]
    assert sha256(json.dumps(released).encode()).hexdigest()[:16] == digest


def test_every_set_starts_easy_and_every_mistake_has_its_puzzles():
    assert [int(row["number"]) for row in ROWS] == list(range(1, PUZZLE_COUNT + 1))
    assert {int(row["moves"]) for row in WIN_IN} == set(range(3, 9))
    traps = Counter(row["idea"] for row in KEEP_WIN)
    assert traps.keys() == set(Mistake) and min(traps.values()) >= 10 and traps.total() >= 120
    for idea in Idea:
        solved = [times_solved()[number] for number in numbers_of(idea)]
        assert len(solved) >= 10 and solved == sorted(solved, reverse=True)


def test_a_sample_is_proved():
    assert [fault for row in ROWS[::40] for fault in row_faults(row)] == []


def test_a_puzzle_is_not_in_a_set_that_it_can_do_without():
    assert "set's idea" in next(row_faults(ROWS[3] | {"idea": "column"}))
    trap = next(row for row in KEEP_WIN if row["idea"] == "home_early")
    assert "set's idea" in next(row_faults(trap | {"idea": "king_parked"}))


def marks_along(goal, start, codes):
    positions, line = (start,), ()
    for code in codes:
        positions += (after(positions[-1], parse_move(positions[-1], code)),)
        mark, line, *_ = result_of(goal.judge(positions, line))
        yield mark


def test_moves_that_only_put_the_danger_off_do_not_keep_the_win():
    start = settled(deal(19659))
    for code in ("31", "37", "37", "5a", "5b"):
        start = after(start, parse_move(start, code))
    assert set(marks_along(KeepWin(), start, ["7c", "c7", "1c", "7d"])) == {Mark.ON_TRACK}


def test_the_game_agrees_with_the_tool_on_where_the_danger_is_past():
    puzzle = shipped(int(KEEP_WIN[0]["number"]))
    codes = KEEP_WIN[0]["line"].split()[: len(solution(puzzle))]
    *earlier, last = marks_along(puzzle.goal, puzzle.start, codes)
    assert (set(earlier), last) == ({Mark.ON_TRACK}, Mark.SOLVED)


def test_only_first_tries_move_the_rating_and_next_puzzle_follows_it():
    def difficulty(puzzle):
        return rating.of_puzzle(puzzle.number)

    for is_solved, sign in ((True, 1), (False, -1)):
        practice = Practice(Player(Store(Database())))
        first = practice.next_rated()
        for _ in range(8):
            before, puzzle = practice.rating, practice.next_rated()
            practice.note(puzzle, is_solved=is_solved)
            assert sign * ((now := practice.rating) - before) > 0
            practice.note(puzzle, is_solved=True)
            assert practice.rating == now and practice.following(puzzle).number != puzzle.number
        assert sign * (difficulty(practice.next_rated()) - difficulty(first)) > 100


def test_verify_rejects_a_puzzle_that_is_not_what_it_claims():
    row = next(row for row in WIN_IN if row["moves"] == "4" and " - " in row["board"])
    assert "stated length" in next(row_faults(row | {"moves": "5"}))
    assert "does not win" in next(row_faults(row | {"line": row["line"].split()[0]}))
    assert next(row_faults(row | {"goal": "way_out", "moves": ""}))
    board = "Foundations: H-T C-K D-K S-K/: JH KH/: QH" + "/:" * 6
    slow = row | {"board": board, "line": "2a a2 1a", "moves": "3"}
    assert "fewest" in next(row_faults(slow))


def test_any_line_that_is_short_enough_counts():
    start = parse_board("Foundations: H-T C-K D-K S-K\n: JH KH\n: QH\n" + ":\n" * 6)
    for source, target, mark in (
        (COLUMNS[0], CELLS[2], Mark.SOLVED),
        (COLUMNS[0], COLUMNS[5], Mark.SOLVED),
        (COLUMNS[1], CELLS[0], Mark.TOO_SLOW),
    ):
        assert (
            result_of(WinIn(1).judge((start, after(start, Move(source, target))), ())).mark is mark
        )


def test_the_judge_finds_a_line_that_is_not_the_stored_one():
    puzzle = shipped(int(WIN_IN[40]["number"]))
    judgement = result_of(puzzle.goal.judge((puzzle.start,), ()))
    steps = list(walk(puzzle.start, judgement.line))
    assert len(steps) == puzzle.goal.moves and after(*steps[-1]).is_won


@pytest.mark.parametrize("row", [WIN_IN[0], WAY_OUT[0], KEEP_WIN[0]], ids=lambda row: row["goal"])
def test_deal_prints_a_puzzle(capsys, row):
    assert main(["deal", "--puzzle", row["number"], "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "board": row["board"].replace("/", "\n"),
        "puzzle": int(row["number"]),
        "goal": row["goal"],
        "moves": int(row["moves"]) if row["moves"] else None,
    }


@pytest.mark.parametrize("command", ["deal", "play"])
def test_there_is_no_puzzle_past_the_last(capsys, command):
    assert main([command, "--puzzle", str(PUZZLE_COUNT + 1)]) == 2
    assert "is not a puzzle" in capsys.readouterr().err
