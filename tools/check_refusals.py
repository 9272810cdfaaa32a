"""Reads the sentence for each of many random illegal moves, and tests it by the rules alone."""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from game.cards import DECK, RANK_NAMES, Card, card_name, is_red, rank_of, suit_of
from game.deals import deal
from game.play import commands, events
from game.play.exercises.exercise import Exercise
from game.play.exercises.goals import MakeRoom
from game.play.places import PLACES, Run
from game.rules import (
    COLUMNS,
    Area,
    Move,
    Position,
    builds_on,
    is_idle,
    legal_moves,
    refusal,
    run_length,
)
from game.text.events import describe
from game.text.refusals import room_text
from tools.players import player_positions

_CARDS = {card_name(card): card for card in DECK}
_CARD, _KIND = r"(\w+ of \w+)", r"a (red|black) (\w+)"
_ROOM = r"(?:, and|(; to an empty column)) there is room for (\d+)"
Refused = events.Refused


def _held(it: Refused) -> tuple[Card, ...]:
    return it.position.pile(it.run.place)[-it.run.size :]


def _there(it: Refused) -> tuple[Card, ...]:
    return it.position.pile(it.target) if it.target else ()


def _is_to(it: Refused, area: Area) -> bool:
    return it.target is not None and it.target.area is area


def _is_stuck(it: Refused) -> bool:
    moves = (move for move in legal_moves(it.position) if not is_idle(it.position, move))
    return not any((move.source, move.size) == it.run for move in moves)


def _goes_on(it: Refused, card: str, colour: str = "", rank: str = "") -> bool:
    """Exactly the cards of that kind take it, and the one that it was put on is not of it."""
    kind = {
        c for c in DECK if RANK_NAMES[rank_of(c) - 1] == rank and is_red(c) == (colour == "red")
    }
    bases = {base for base in DECK if builds_on(_held(it)[0], base)}
    return _CARDS[card] == _held(it)[0] and kind == bases and kind.isdisjoint(_there(it)[-1:])


def _lacks_room(it: Refused, card: str, size: str, empty: str | None, room: str) -> bool:
    """The room is counted here, and is one that the line under the table shows."""
    spare = it.position.empty_columns - (not _there(it))
    shown = re.findall(r"\d+", room_text(it.position))[-1 if empty else 0]
    is_run = (_CARDS[card], int(size)) == (_held(it)[0], run_length(_held(it)))
    is_room = int(size) > int(room) == (it.position.empty_cells + 1) * 2**spare == int(shown)
    return is_run and is_room and bool(empty) != bool(_there(it))


SENTENCES: dict[str, Callable[..., bool]] = {
    "There is no card there": lambda it: not it.position.pile(it.run.place),
    f"The {_CARD} is home, and a card that is home stays there": lambda it, card: (
        it.run.place.area is Area.FOUNDATION and _held(it)[0] == _CARDS[card]
    ),
    f"The {_CARD} is covered: the {_CARD} must move first": lambda it, card, cover: (
        _held(it)[:: it.run.size - 1] == (_CARDS[card], _CARDS[cover])
        and run_length(_held(it)) < it.run.size
    ),
    f"Nowhere to go: the {_CARD} goes on (?:no other card|{_KIND})": lambda it, *words: (
        _goes_on(it, *words) and _is_stuck(it)
    ),
    f"The {_CARD} goes on no other card, but can start an empty column": _goes_on,
    f"The {_CARD} goes on {_KIND}": _goes_on,
    rf"The {_CARD} heads a run of (\d+) cards{_ROOM}": _lacks_room,
    f"A cell holds one card, and the {_CARD} is in that one": lambda it, card: (
        _is_to(it, Area.CELL) and _there(it) == (_CARDS[card],)
    ),
    f"A cell holds one card, and none is empty for the {_CARD}": lambda it, card: (
        _is_to(it, Area.CELL) and None not in it.position.cells and _held(it)[0] == _CARDS[card]
    ),
    f"A cell holds one card, so the {_CARD} cannot take its run there": lambda it, card: (
        _is_to(it, Area.CELL) and _held(it)[0] == _CARDS[card] and run_length(_held(it)) > 1
    ),
    f"Cards go home one at a time, and the {_CARD} is covered": lambda it, card: (
        _is_to(it, Area.FOUNDATION) and _CARDS[card] in _held(it)[:-1]
    ),
    f"The {_CARD} goes to the foundation of its own suit": lambda it, card: (
        _is_to(it, Area.FOUNDATION)
        and _held(it) == (_CARDS[card],)
        and suit_of(_CARDS[card]) != it.target.number
    ),
    f"The foundation needs the {_CARD} first": lambda it, card: (
        _is_to(it, Area.FOUNDATION)
        and (suit_of(_CARDS[card]), rank_of(_CARDS[card]))
        == (suit_of(_held(it)[0]), len(_there(it)) + 1)
        and _CARDS[card] < _held(it)[0]
    ),
}


def kind_if_true(refused: Refused, words: str) -> str | None:
    for pattern, holds in SENTENCES.items():
        with suppress(IndexError, ValueError):  # It speaks of cards that are not there.
            if (found := re.fullmatch(pattern + r"\.", words)) and holds(refused, *found.groups()):
                return pattern
    return None


def _tries(position: Position, dice: random.Random) -> Iterator[commands.Command]:
    for _ in range(4):
        source, target = dice.sample(PLACES, 2)
        pile = position.pile(source)
        most = dice.choice([len(pile), run_length(pile)]) if source in COLUMNS else 1
        size = dice.choice([max(most, 1), dice.randint(1, max(most, 1))])
        if refusal(position, move := Move(source, target, size)):
            yield commands.MakeMove(move)
        yield commands.Tap(Run(source, size))


def refusals(seed: int = 0) -> Iterator[Refused]:
    """As the table gives them, in games of the imperfect player."""
    dice = random.Random(seed)
    while True:
        for position in player_positions(deal(dice.randint(1, 10**6)), 0, 0.5):
            for command in _tries(position, dice):
                happened = Exercise(position, MakeRoom()).do(command)
                yield from (it for it in happened if isinstance(it, Refused))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=10_000)
    cases = islice(refusals(), parser.parse_args().count)
    kinds = Counter(kind_if_true(it, describe(it) or "") for it in cases)
    for kind, count in kinds.most_common():
        print(f"{count:6} {kind or 'FALSE'}")
    return int(None in kinds)


if __name__ == "__main__":
    sys.exit(main())
