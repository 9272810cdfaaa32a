"""Whatever the game writes of a position reads back as that position."""

import random
from itertools import islice

import pytest

from game import language
from game.boards import format_board, parse_board
from game.boards.ids import board_from_id, board_id
from game.cards import DECK, card_code
from game.cli import main
from game.deals import deal
from game.play.pasting import read_pasted
from game.play.setup import Setup
from game.rules import Position
from game.storage.rows import Result
from game.text.deals import share_text

ODD_SHAPES = [(7, 7, 7, 7, 7, 7, 5, 5), (8, 8, 8, 8, 8, 8, 3, 1), (8, 8, 8, 8, 8, 4, 4, 4)]
WIN = Result("board", "", True, 2, 75.0, 41, 2, True, 1, "2026-01-01")


def in_columns(cards, sizes):
    cards = iter(cards)
    return tuple(tuple(islice(cards, size)) for size in sizes)


def any_position(dice, cells):
    """Half have the whole deck in the columns, and half have columns that could pass for rows."""
    is_whole = dice.random() < 0.5
    home = tuple(0 if is_whole else dice.randrange(14) for _ in range(4))
    left = [card for card in DECK if card // 4 >= home[card % 4]]
    dice.shuffle(left)
    held = tuple(
        left.pop() if left and not is_whole and dice.random() < 0.5 else None for _ in range(cells)
    )
    sizes, longest = [0] * 8, dice.choice([7, 8, 52])
    for _ in left:
        room = [at for at in range(8) if sizes[at] < longest]
        sizes[dice.choice(room[: dice.randint(1, 8)])] += 1
    if dice.random() < 0.5:
        dice.shuffle(sizes)
    return Position(in_columns(left, sizes), held, home)


def test_any_position_reads_back_from_its_board_and_from_its_id_in_a_save():
    dice = random.Random(1)
    for _ in range(600):
        position = any_position(dice, cells := dice.randrange(8))
        assert parse_board(format_board(position), cells) == position
        assert board_from_id(board_id(position), cells) == position


@pytest.mark.parametrize("code", language.NAMES)
def test_any_position_reads_back_from_what_share_copies(code):
    dice = random.Random(code)
    language.choose(code)
    try:
        for _ in range(15):
            setup = Setup.board(any_position(dice, 4))
            text = f"{share_text(setup, dice.choice([None, WIN]), 30)}\n{format_board(setup.start)}"
            assert read_pasted(text, None) == setup == Setup.named(*setup.key)
    finally:
        language.choose(language.ENGLISH)


def test_any_position_reads_back_from_the_deal_command(tmp_path, capsys):
    dice, file = random.Random(2), tmp_path / "board.txt"
    for cells in [*range(8)] * 3:
        position = any_position(dice, cells)
        file.write_text(format_board(position))
        command = ["deal", "--board", str(file), "--cells", str(cells)]
        assert main(command) == 0
        assert parse_board(capsys.readouterr().out, cells) == position


@pytest.mark.parametrize("sizes", ODD_SHAPES)
def test_the_json_of_a_board_of_an_odd_shape_reads_back(tmp_path, capsys, sizes):
    position = Position(in_columns(sum(deal(1).columns, ()), sizes))
    (file := tmp_path / "board.txt").write_text(format_board(position))
    assert main(["deal", "--board", str(file), "--json"]) == 0
    assert parse_board(capsys.readouterr().out) == position


@pytest.mark.parametrize("sizes", ODD_SHAPES)
def test_the_unlabelled_lines_in_a_released_save_are_the_columns_that_were_played(sizes):
    for number in range(1, 30):
        columns = in_columns(sum(deal(number).columns, ()), sizes)
        stored = "\n".join(" ".join(map(card_code, column)) for column in columns)
        setup = Setup.named("board", stored)
        assert (setup.start, setup.id) == (Position(columns), stored)
