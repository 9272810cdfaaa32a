import re

import pytest

from game.boards import format_board
from game.deals import deal
from game.notation import NotationError, format_move, parse_line, parse_move
from game.rules import CELLS, COLUMNS, FOUNDATIONS, IllegalMoveError, Move, legal_moves, replay
from tests.sketches import format_line, random_game, sketch
from tools.other_programs import is_installed, output_of

LONG_RUN = "QS JH TS 9H 8S 7H 6S 5H 4S 3H"


@pytest.mark.skipif(not is_installed("fc-solve"), reason="needs fc-solve")
def test_lines_from_fc_solve_for_200_deals_win_and_are_written_back_the_same():
    for number in range(1, 201):
        command = ["fc-solve", "-m", "-snx", "-l", "lg", "-"]
        output = output_of(command, format_board(deal(number)) + "\n")
        texts = re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w)?\b", output.partition("This game")[0])
        moves = parse_line(deal(number), texts)
        assert replay(deal(number), moves).is_won, number
        assert format_line(deal(number), moves) == texts, number


def test_every_legal_move_reads_back_as_it_was_written():
    start = sketch(LONG_RUN, "KH", "9D 8C", "AH 7D", cells="2H - - - - - -", gaps=2)
    for seed in range(5):
        for position in random_game(seed, start=start):
            for move in legal_moves(position):
                assert parse_move(position, format_move(position, move)) == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("12", Move(COLUMNS[0], COLUMNS[1], 10)),
        ("13", Move(COLUMNS[0], COLUMNS[2], 1)),
        ("13v2", Move(COLUMNS[0], COLUMNS[2], 2)),
        ("13va", Move(COLUMNS[0], COLUMNS[2], 10)),
        ("1b", Move(COLUMNS[0], CELLS[1])),
        ("a3", Move(CELLS[0], COLUMNS[2])),
        ("ah", Move(CELLS[0], FOUNDATIONS[1])),
    ],
)
def test_a_length_is_written_only_for_a_run_into_an_empty_column(text, move):
    position = sketch(LONG_RUN, "KH", cells="AD - - -", gaps=3)
    assert parse_move(position, text) == move
    assert format_move(position, move) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a move") for text in ["", "1", "19", "h1", "123", "13v0", "13ve", "12\n"]),
        ("a1", "no card"),
        ("e1", "no card"),
        ("1e", "cell that this game does not have"),
    ],
)
def test_text_that_is_no_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_move(deal(1), text)


def test_a_line_with_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError, match="does not fit"):
        parse_line(deal(1), ["1a", "2a"])
