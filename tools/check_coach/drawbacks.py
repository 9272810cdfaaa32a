"""Tests the words of a drawback against the move and the better line, by the rules alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.cards import DECK, Card, card_name
from game.rules import Area, Move, Position, apply, is_safe, room_for

_CARDS = {card_name(card): card for card in DECK}
_CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


class Landing(NamedTuple):
    """A move, with the cards that it takes and where they land: on a card, or in a place."""

    before: Position
    after: Position
    cards: tuple[Card, ...]
    onto: Card | str
    room: int


def _landings(position: Position, moves: Sequence[Move]) -> Iterator[Landing]:
    for move in moves:
        pile, after = position.pile(move.target), apply(position, move)
        place = {Area.CELL: "cell", Area.FOUNDATION: "home"}.get(move.target.area)
        onto = place or (pile[-1] if pile else "space")
        cards = position.pile(move.source)[-move.size :]
        yield Landing(position, after, cards, onto, room_for(position, move.target))
        position = after


def is_true(words: str, position: Position, move: Move, better: Sequence[Move]) -> bool:
    """Each claim is about the better line's first six moves, up to one of the move's cards."""
    (mine,), landings = _landings(position, [move]), list(_landings(position, better))
    until = next(n for n, landing in enumerate(landings) if {*landing.cards} & {*mine.cards})
    turns = accumulate(it.onto != "home" or not is_safe(it.before, it.cards[0]) for it in landings)
    soon = sum(turn <= 6 for turn in turns)
    # A card that is not moved in time has its fate in the move that was played.
    earlier, fate = landings[: min(until, soon)], landings[until] if until < soon else mine
    card, *others = [_CARDS[name] for name in _CARD.findall(words)]
    its = [landing for landing in earlier if landing.cards[0] == card]
    is_other_fate = fate.cards[0] == card and card in mine.cards and fate.onto != mine.onto
    match _CARD.sub("CARD", words).removeprefix("The better line "):
        case "needs an empty cell for the CARD.":
            fills = any(it.onto == "cell" and not it.after.empty_cells for it in its)
            return mine.onto == "cell" and fills
        case "needs an empty column for the CARD.":
            fills = any(it.onto == "space" and it.before.empty_columns == 1 for it in its)
            return mine.onto == "space" and fills
        case "needs that room to move the CARD with its run.":
            return any(len(it.cards) > _room_without(it, mine.onto) for it in its)
        case "It covers the CARD, where the better line puts the CARD.":
            return mine.onto == card and _builds(earlier, others[0], card)
        case "keeps the CARD in its column, to put the CARD on it.":
            is_gone = mine.cards == (card,) and mine.onto in ("cell", "home")
            return is_gone and _builds(earlier, others[0], card)
        case "It covers the CARD, which the better line moves first.":
            return mine.onto == card and any(card in it.cards for it in earlier)
        case "It splits the run of the CARD, which the better line moves whole.":
            return fate.cards[0] == card and mine.cards[0] in fate.cards[1:]
        case "sends the CARD home straight from there.":
            return is_other_fate and fate.onto == "home"
        case "In the better line the CARD waits, and goes home by itself.":
            is_same = mine[2:4] == fate[2:4] == ((card,), "home")
            return is_same and is_safe(fate.before, card) and not is_safe(position, card)
        case "moves the CARD straight onto the CARD.":
            return is_other_fate and fate.onto == others[0]
        case "moves the CARD straight to an empty column.":
            return is_other_fate and fate.onto == "space"
        case "puts the CARD in a cell instead.":
            return is_other_fate and fate.onto == "cell"
    return False


def _builds(landings: list[Landing], card: Card, base: Card) -> bool:
    return any(landing.cards[0] == card and landing.onto == base for landing in landings)


def _room_without(landing: Landing, place: Card | str) -> int:
    """How many cards could have moved with one such place fewer."""
    cells = landing.before.empty_cells
    if place == "cell":
        return max(landing.room // (cells + 1) * cells, 1)
    return max(landing.room // 2, 1) if place == "space" else landing.room
