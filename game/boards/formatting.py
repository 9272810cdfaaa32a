"""Writes a position as text."""

from game.boards.layout import DEAL_IN_COLUMNS
from game.cards import CLUBS, DIAMONDS, HEARTS, RANK_LETTERS, SPADES, SUIT_LETTERS, card_code
from game.rules import Position


def format_board(position: Position) -> str:
    """Eight plain lines in the shape of a deal, else the mid-game form, with no final newline."""
    columns = [[card_code(card) for card in column] for column in position.columns]
    if list(map(len, columns)) == DEAL_IN_COLUMNS:
        return "\n".join(" ".join(column) for column in columns)
    ranks = "0" + RANK_LETTERS
    foundations = [
        f"{SUIT_LETTERS[suit]}-{ranks[position.foundations[suit]]}"
        for suit in (HEARTS, CLUBS, SPADES, DIAMONDS)
    ]
    cells = ["-" if card is None else card_code(card) for card in position.cells]
    lines = [["Foundations:", *foundations], ["Freecells:", *cells]]
    lines += [[":", *column] for column in columns]
    return "\n".join(" ".join(line) for line in lines)
