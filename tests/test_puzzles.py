"""The shipped puzzles, and what judges a move in one."""

import json
from collections import Counter
from hashlib import sha256

import pytest

from game.boards import parse_board
from game.cli import main
from game.play.deals.catalog import PUZZLE_COUNT
from game.play.exercises.goals import Mark, WinIn
from game.play.lines import after, walk
from game.play.puzzles.puzzle import PUZZLES_FILE, Idea, shipped
from game.play.searches import result_of
from game.resources import resource
from game.rules import CELLS, COLUMNS, Move
from tools.puzzles.__main__ import read_rows, row_faults

ROWS = read_rows(resource("levels", PUZZLES_FILE))
WIN_IN, WAY_OUT = ([row for row in ROWS if row["goal"] == it] for it in ("win_in", "way_out"))


def test_a_puzzles_number_never_changes():
    released = [[row[name] for name in ("number", "goal", "moves", "board")] for row in ROWS[:240]]
    assert sha256(json.dumps(released).encode()).hexdigest()[:16] == "c7fa5876e92fafd3"


def test_there_are_five_sets_of_both_kinds_from_the_easiest_to_the_hardest():
    assert [int(row["number"]) for row in ROWS] == list(range(1, PUZZLE_COUNT + 1))
    assert Counter(row["idea"] for row in ROWS) == dict.fromkeys(Idea, 48)
    assert {row["idea"] for row in WIN_IN} == {row["idea"] for row in WAY_OUT} == set(Idea)
    assert {int(row["moves"]) for row in WIN_IN} == set(range(3, 9))
    solved = [int(row["solved"]) for row in ROWS]
    assert solved == sorted(solved, reverse=True)


def test_a_sample_is_proved():
    assert [fault for row in ROWS[::16] for fault in row_faults(row)] == []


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


@pytest.mark.parametrize("row", [WIN_IN[0], WAY_OUT[0]], ids=["win_in", "way_out"])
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
