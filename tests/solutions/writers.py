"""Writes a known line as other programs and people would."""

from itertools import accumulate

from game.cards import card_code, card_name
from game.notation import format_move, place_code
from game.rules import Area, apply, is_free


def steps_of(start, moves, *, auto_play):
    """Each move with the position before it. Auto-play's are left out if it is on."""
    steps = zip(accumulate(moves, apply, initial=start), moves, strict=False)
    return [step for step in steps if not (auto_play and is_free(*step))]


def _by_card(position, move, name, words):
    card, under = position.pile(move.source)[-move.size], position.pile(move.target)
    if move.target.area is Area.COLUMN and under:
        return name(card), words["onto"].format(name(under[-1]))
    return name(card), words[move.target.area]


def _form(pattern, name, onto, column, cell, home):
    words = {"onto": onto, Area.COLUMN: column, Area.CELL: cell, Area.FOUNDATION: home}
    return lambda position, move: pattern.format(*_by_card(position, move, name, words))


def _symbol(card):
    return card_code(card)[0].replace("T", "10") + "♣♦♥♠"[card % 4]


def _place(place):
    return ["column {}", "cell {}", "the foundation"][place.area].format(place_code(place))


def _by_place(_position, move):
    return f"Move {move.size} cards from {_place(move.source)} to {_place(move.target)}."


FORMS = {
    "codes": format_move,
    "unmarked codes": lambda position, move: format_move(position, move)[:2],
    "by card": _form("{} {}", card_code, "to {}", "to empty pile", "to temp", "out"),
    "by card, with dashes": _form("{}-{}", card_code, "{}", "space", "cell", "home"),
    "symbols": _form("{} → {}", _symbol, "{}", "empty column", "free cell", "foundation"),
    "words": _form(
        "Put the {} {}", card_name, "on the {}", "in an empty column", "in a free cell", "home"
    ),
    "places": _by_place,
}
