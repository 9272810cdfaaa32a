"""Names a bad move, but only together with a better move that avoids the mistake."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.cards import Card
from game.play.coaching.bisection import QUICK_SEARCH_NODES
from game.play.lines import Line, line_of, turn_of, walk, winning_part
from game.play.review import costs
from game.play.review.choices import Choices, can_go_back, choices_in
from game.play.review.mistakes import Mistake, avoids, mistakes_in
from game.play.review.played import Played
from game.play.searches import Plan, search
from game.rules import Move, Position
from game.solver import Effort, Verdict, solve

_MOST_TRIED = 4


class Named(NamedTuple):
    """`better` wins the position before the move, and its first move avoids the mistake."""

    mistake: Mistake
    card: Card
    better: Line


def kinds_of(played: Played) -> dict[Mistake, Card]:
    steps = walk(played.before, played.line)
    return next((mistakes_in(*step) for step in steps), {})


def name_by(played: Played, better: Line) -> Named | None:
    for position, move in islice(walk(played.before, better), 1):
        for mistake, card in kinds_of(played).items():
            if avoids(position, move, mistake):
                return Named(mistake, card, better)
    return None


def name_loss(played: Played, best: Line, choices: Choices) -> Plan[Named | None]:
    """Any win is better than a loss. So if the best line will not do, others are tried."""
    if named := name_by(played, best):
        return named
    position = played.before
    for choice, move in islice(_avoiding(played, choices), _MOST_TRIED):
        if (rest := choices.lines.get(choice)) is None:
            found = yield from search(partial(solve, choice, effort=Effort.ANY), QUICK_SEARCH_NODES)
            if found.verdict is not Verdict.WON:
                continue
            rest = line_of(choice, found.moves)
        rest, _nodes = yield from costs.shortened(choice, rest, costs.NARROW)
        if winning_part(position, rest) is None:  # Or else the move only puts the question off.
            return name_by(played, (turn_of(position, move), *rest))
    return None


def _avoiding(played: Played, choices: Choices) -> Iterator[tuple[Position, Move]]:
    position = played.before
    in_order = sorted(choices_in(position).items(), key=lambda it: can_go_back(position, it[1]))
    wins = {
        choice: move for choice, move in in_order if choices.verdicts.get(choice) is Verdict.WON
    }
    for mistake in kinds_of(played):
        for choice in [it for it in wins if avoids(position, wins[it], mistake)]:
            yield choice, wins.pop(choice)
