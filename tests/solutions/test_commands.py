"""Every case is right by the command, by Paste and by a dropped file, and so is our own output."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.boards import format_board, parse_board
from game.cli import main
from game.cli.arguments import UsageError
from game.cli.moves import read_moves
from game.deals import deal
from game.play.pasting import NotOpened, PastedLine, Trouble, read_dropped, read_pasted
from game.play.player import Player
from game.play.setup import Setup
from game.rules import line_length, settled
from game.storage.database import Database
from game.storage.store import Store
from game.text.pasting import refusal_text
from tests.solutions.test_forms import CASES
from tests.test_board_layouts import CASES as BOARD_CASES

CUT_SHORT = "26 76 72 72 5a 27 57 67 1b"
BOARDS = [
    *({**it, "name": it["kind"], "board": it["expect"]} for it in CASES if it["input"] == "board"),
    *BOARD_CASES,
]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "given.txt"


@pytest.fixture
def game_of(tmp_path):
    database = Database(tmp_path)
    yield Player(Store(database), lambda: date(2030, 1, 1)).open
    database.close()


@pytest.fixture
def output(capsys):
    def output(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    return output


def opened(text, file: Path, game):
    """By Paste and by a dropped file, which must agree."""
    file.write_text(text, "utf-8")
    pasted, dropped = read_pasted(text, game), read_dropped(file, game)
    if isinstance(pasted, PastedLine):
        assert pasted.history.to_text() == dropped.history.to_text()
    else:
        assert pasted == dropped
    return pasted


@pytest.mark.parametrize(
    "case", [it for it in CASES if it["input"] == "moves"], ids=lambda case: case["kind"]
)
def test_other_programs_lines_are_read_or_called_unknown(case, file, game_of):
    start = deal(case["deal"])
    pasted = opened(case["text"], file, game_of(Setup.numbered(case["deal"])))
    try:
        line = read_moves(file, start, case["deal"])
    except UsageError as error:
        assert case.get("may_refuse") and "is not understood" in str(error)
        assert "is not understood" in refusal_text(pasted) or pasted.trouble is Trouble.BAD_BOARD
    else:
        found = {"length": line_length(start, line.moves), "won": settled(line.end).is_won}
        assert found == case["expect"] and pasted.history.position == line.end


@pytest.mark.parametrize("case", BOARDS, ids=lambda case: case["name"])
def test_other_programs_boards_are_read_or_refused(case, file, game_of, capsys):
    pasted = opened(case["text"], file, game_of(Setup.numbered(1)))
    status = main(["deal", "--board", str(file)])
    if status or isinstance(pasted, NotOpened):
        assert case.get("may_refuse") or case["message"] in refusal_text(pasted)
        assert status == 2 and isinstance(pasted, NotOpened)
    else:
        assert pasted.start == parse_board(case["board"]) == parse_board(capsys.readouterr().out)


@pytest.mark.parametrize("flags", ["", "--steps", "--json", "--steps --json", "--cells 3", "2-4"])
def test_whatever_solve_prints_is_read_with_its_length(flags, output, file):
    flags = ["3", "--jobs", "1", *flags.split()] if flags != "2-4" else ["2-4", "--jobs", "1"]
    file.write_text(text := output("solve", *flags))
    answers = map(json.loads, output("solve", *flags, "--json").splitlines())
    length = next(answer["length"] for answer in answers if answer["deal"] == 3)
    line = read_moves(file, deal(3), 3)
    assert line.end.is_won and line_length(deal(3), line.moves) == length
    assert read_pasted(text, None).history.position.is_won


def test_review_says_which_reading_it_took_and_reads_its_own_output(output, file):
    said = "Move 6 (27) was read as 1 card. For 2, write 27v2."
    file.write_text(CUT_SHORT)
    line = read_moves(file, deal(10913), 10913)
    for flags in ([], ["--json"]):
        file.write_text(text := output("review", 10913, "--moves", file, *flags))
        assert said in text and read_moves(file, deal(10913), 10913) == line
    assert json.loads(text)["reading"] == said


def test_a_game_from_history_opens_under_its_level():
    entry = Setup.level(2).entry
    text = json.dumps({"kind": "level", "id": 2, "seconds": 9.5, "moves": entry.par_line[:1]})
    assert read_pasted(text, None).setup == Setup.level(2)


def test_moves_for_another_deal_are_not_called_illegal(output, file):
    file.write_text(output("solve", 3))
    with pytest.raises(UsageError, match=r"^these moves are for deal 3$"):
        read_moves(file, deal(4), 4)
    file.write_text("Deal 3\n1a 2b")
    with pytest.raises(UsageError, match=r"^these moves are for deal 3$"):
        read_moves(file, deal(4), 4)


def test_a_line_that_needs_four_cells_is_shown_with_four(output, game_of):
    pasted = read_pasted(output("solve", 617), game_of(Setup.numbered(617).with_cells(2)))
    assert pasted.setup == Setup.numbered(617) and pasted.history.position.is_won


def test_positions_are_a_line_for_the_open_game_and_else_a_board(game_of):
    game = game_of(Setup.numbered(1))
    steps = read_pasted("1a 2b 3c", game).history.steps
    for step in steps[1:]:
        game.play(step.moves[0])
    text = "\n\n".join(format_board(step.position) for step in steps[1:])
    pasted = read_pasted(text, game)
    assert (pasted.own_moves, pasted.history.to_text()) == (1, game.history.to_text())
    assert read_pasted(text, None) == Setup.board(steps[1].position)


def test_a_solution_over_64_kib_reads_as_its_first_position(file, output):
    case = next(it for it in CASES if it["kind"].endswith("positions only"))
    file.write_text(case["text"] * 30)
    assert file.stat().st_size > 65_536
    assert parse_board(output("deal", "--board", file)) == deal(case["deal"])
