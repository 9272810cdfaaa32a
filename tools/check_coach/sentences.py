"""Tests what a review says of a move, by the rules and the plain meaning of each sentence.

It shares no code with the coach. Freecell Solver says which positions can be won.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.cards import DECK, KING, Card, card_name, rank_of, suit_of
from game.rules import Area, Move, Position, apply, builds_on, is_safe, legal_moves, settled
from game.solver import Verdict
from tools.check_coach import claims, drawbacks, whys
from tools.check_coach.referee import referee, verdicts_of_choices

PLAIN_SEARCH_POSITIONS = 3_000
REMARK = "remark"
# The first that a sentence begins with gives its kind.
_KINDS = {
    "praise": "Well found",
    "odds": "Choices that",
    "verdict": "This lost|This would have lost|The game could no longer",
    "why": "After this|It leaves .* ever",
    "drawback": "The better line|In the better line|It covers|It splits",
    "mistake": "It ",
    "better move": "Better:",
    # A cost is only what was found, and the lines that it rests on are replayed elsewhere.
    REMARK: "This costs|No better move was found|No search could|This only sends",
}
SEARCHED = ("odds", "verdict")
_CARDS = {card_name(card): card for card in DECK}
_CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


class Subject(NamedTuple):
    """A move, and every move of the better line if one is offered."""

    position: Position
    move: Move
    better: Sequence[Move]


def sentences_in(words: str) -> list[str]:
    return re.findall(r"\S[^.]*\.", words)


def kind_of(sentence: str) -> str:
    return next((kind for kind, it in _KINDS.items() if re.match(it, sentence)), "reason")


def is_true(sentence: str, subject: Subject) -> bool | None:
    """None if a search could not decide."""
    (position, move, better), kind = subject, kind_of(sentence)
    then = settled(apply(position, move))
    match kind:
        case "praise" | "odds":
            return _is_counted_right(sentence, position, then)
        case "verdict":
            before = Verdict.LOST if sentence.startswith("The game") else Verdict.WON
            found = referee(position), referee(then)
            return None if Verdict.UNKNOWN in found else found == (before, Verdict.LOST)
        case "why":
            if referee(then) is Verdict.WON:
                return False
            seen = whys.look_everywhere(then, PLAIN_SEARCH_POSITIONS)
            return seen and whys.is_true(sentence, seen)
        case _ if kind == REMARK:
            return True
        case _ if not better:
            return False
        case "drawback":
            return drawbacks.is_true(sentence, position, move, better)
        case "mistake":
            cards = [_CARDS[name] for name in _CARD.findall(sentence)]
            form = _CARD.sub("CARD", sentence)
            does = _does(form, cards, position, move)
            return does and not _does(form, None, position, better[0])
        case "better move":
            return sentence == f"Better: {_name(position, better[0])}." and better[0] != move
    return claims.is_true(sentence, claims.shots_of(position, better))


def _is_counted_right(sentence: str, position: Position, then: Position) -> bool | None:
    verdicts = verdicts_of_choices(then if "after it" in sentence else position)
    if Verdict.UNKNOWN in verdicts:
        return None
    winning, losing = verdicts.count(Verdict.WON), verdicts.count(Verdict.LOST)
    if sentence.startswith("Well found") and referee(then) is not Verdict.WON:
        return False
    return sentence in (
        f"Choices that keep the win: {winning} of {len(verdicts)}.",
        f"Choices that lose after it: {losing} of {len(verdicts)}.",
        "Well found: no other choice keeps the win." * (winning == 1 and losing > 0),
        "Well found: it keeps the win where most choices lose." * (losing > winning),
    )


def _name(position: Position, move: Move) -> str:
    card, pile = card_name(position.pile(move.source)[-move.size]), position.pile(move.target)
    if move.target.area is Area.FOUNDATION:
        return f"{card} home"
    if move.target.area is Area.CELL:
        return f"{card} to a cell"
    return f"{card} to {card_name(pile[-1]) if pile else 'an empty column'}"


def _stranded(position: Position) -> set[Card]:
    """Cards in cells that can move nowhere, unless to another cell."""
    moves = (it for it in legal_moves(position) if it.target.area is not Area.CELL)
    free = {position.pile(move.source)[-1] for move in moves}
    return {card for card in position.cells if card is not None} - free


def _does(form: str, cards: list[Card] | None, position: Position, move: Move) -> bool:
    """With no `cards`, whether the move does anything of the sort, to any card."""
    then, card = settled(apply(position, move)), position.pile(move.source)[-move.size]
    parks = card in then.cells and card not in position.cells
    is_loose, named = cards is None, set(DECK if cards is None else cards)
    match form:
        case "It parks the CARD, which only an empty column or home can take.":
            return parks and rank_of(card) == KING and card in named
        case "It fills the last cell, and no card in a cell has a place to go.":
            fills = parks and None not in then.cells
            return fills and (is_loose or _stranded(then) == set(then.cells))
        case "It goes home too early, and takes away a place for the CARD.":
            in_play = {it for it in named if rank_of(it) > then.foundations[suit_of(it)]}
            was_place = move.source.area is Area.COLUMN and any(
                builds_on(it, card) for it in in_play
            )
            is_early = was_place and not is_safe(position, card)
            return move.target.area is Area.FOUNDATION and (is_loose or is_early)
        case "It leaves the CARD in a cell with no place to go.":
            return bool(named & _stranded(then) - _stranded(position))
        case "It buries the CARD, which its foundation needs next.":
            pile = position.pile(move.target) if move.target.area is Area.COLUMN else ()
            return any(rank_of(it) == then.foundations[suit_of(it)] + 1 for it in named & {*pile})
    return False
