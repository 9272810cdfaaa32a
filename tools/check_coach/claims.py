"""Checks a hint's words against the game that was then played. It shares no code with the coach."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import DECK, Card, card_name, rank_of, suit_of
from game.play.history import Step
from game.rules import Move, Position, apply, is_free

_CARDS = {card_name(card): card for card in DECK}


class Shot(NamedTuple):
    """One move, as the table before and after it. The hinted move is turn 1."""

    turn: int
    before: Position
    after: Position


def shots_after(steps: Sequence[Step]) -> list[Shot]:
    return shots_of(steps[0].position, (move for step in steps[1:] for move in step.moves))


def shots_of(position: Position, moves: Iterable[Move]) -> list[Shot]:
    """The first four turns. A safe card takes no turn of its own."""
    shots: list[Shot] = []
    for move in moves:
        turn = shots[-1].turn + (not is_free(position, move)) if shots else 1
        if turn > 4:
            break
        shots.append(Shot(turn, position, apply(position, move)))
        position = shots[-1].after
    return shots


def _cover(position: Position, card: Card) -> int | None:
    """How many cards lie on a card that is in a column."""
    return next((len(it) - 1 - it.index(card) for it in position.columns if card in it), None)


def _is_home(position: Position, card: Card) -> bool:
    return position.foundations[suit_of(card)] >= rank_of(card)


def _base(position: Position, card: Card) -> Card | None:
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return next((base for base, top in pairs if top == card), None)


def _column(position: Position, card: Card) -> int | None:
    return next((number for number, it in enumerate(position.columns) if card in it), None)


def _is_uncovered(shot: Shot, card: Card) -> bool:
    before, after = _cover(shot.before, card), _cover(shot.after, card)
    return before is not None and after is not None and after < before


def _is_played(shot: Shot, card: Card) -> bool:
    """It went home, or led a move to another column. A cell is not playing it."""
    if _is_home(shot.after, card):
        return True
    column = _column(shot.after, card)
    has_moved = column is not None and column != _column(shot.before, card)
    base = _base(shot.after, card)
    return has_moved and (base is None or base != _base(shot.before, card))


def _new_builds(shots: Sequence[Shot]) -> Iterator[tuple[Card, Card]]:
    """Each base and the card that was put on it."""
    for _, before, after in shots:
        for old, new in zip(before.columns, after.columns, strict=True):
            if old and len(new) > len(old):
                yield old[-1], new[len(old)]


def is_true(words: str, shots: Sequence[Shot]) -> bool:
    first, *later = shots
    words = words.removesuffix(".")
    named = re.search(r"\w+ of \w+", words)
    card = _CARDS[named[0]] if named else -1
    left_cells = set(first.before.cells) - set(first.after.cells)
    is_still_covered = bool(_cover(first.after, card))
    digs = _is_uncovered(first, card) and is_still_covered == words.startswith("Starts")
    match words.replace(named[0], "CARD") if named else words:
        case "Frees the CARD" | "Starts to free the CARD":
            return digs and any(_is_played(shot, card) for shot in later)
        case "Empties a column":
            return first.after.empty_columns > first.before.empty_columns
        case "Starts to empty a column":
            return any(
                0 < len(first.after.columns[number]) < len(column)
                and not shot.after.columns[number]
                for number, column in enumerate(first.before.columns)
                for shot in shots
                if shot.turn <= 3
            )
        case "Uncovers the CARD to build on" | "Starts to uncover the CARD, to build on it":
            return digs and any(it == card for it, _ in _new_builds(later))
        case "Makes a place for the CARD":
            return any(base in left_cells and it == card for base, it in _new_builds(later))
        case "Frees a cell":
            return first.after.empty_cells > first.before.empty_cells
        case "The CARD can go home":
            return _is_home(first.after, card) and not _is_home(first.before, card)
    return words == "Leads to a win"
