"""Names a bad move, but only together with a better move that avoids the mistake."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from game.cards import Card
from game.play.coaching.bisection import QUICK_SEARCH_NODES
from game.play.lines import Line, line_of, turn_of, walk, winning_part
from game.play.review import costs
from game.play.review.choices import Decider, can_go_back, choices_in
from game.play.review.mistakes import Mistake, avoids, mistakes_in
from game.play.review.played import Played
from game.play.review.why import Why
from game.play.searches import Plan, search
from game.rules import Move, Position
from game.solver import Effort, Verdict, solve

_MOST_TRIED = 4


class Named(NamedTuple):
    """`better` wins the position before the move, and its first move avoids the mistake.

    A card with no way out has no place to go now or, if it `is_trapped`, ever.
    """

    mistake: Mistake
    card: Card
    better: Line
    is_trapped: bool = False


def kinds_of(played: Played) -> dict[Mistake, Card]:
    steps = walk(played.before, played.line)
    return next((mistakes_in(*step) for step in steps), {})


def avoided_by(played: Played, better: Line) -> dict[Mistake, Card]:
    """The kinds that a move is of, and that the first move of another line is not."""
    first = list(islice(walk(played.before, better), 1))
    return {it: card for it, card in kinds_of(played).items() if first and avoids(*first[0], it)}


def name_by(played: Played, better: Line) -> Named | None:
    return next((Named(*it, better) for it in avoided_by(played, better).items()), None)


def name_loss(played: Played, best: Line, choices: Decider, why: Why | None) -> Plan[Named | None]:
    """Any win is better than a loss. So if the best line will not do, others are tried."""
    position, avoided = played.before, avoided_by(played, best)
    in_order = sorted(choices_in(position).items(), key=lambda it: can_go_back(position, it[1]))
    wins = {it: move for it, move in in_order if choices.verdicts.get(it) is Verdict.WON}
    for mistake, card in kinds_of(played).items():
        if mistake in avoided:
            return Named(mistake, card, best)
        if mistake is Mistake.NO_WAY_OUT and why and card in why.trapped:
            return Named(mistake, card, best, is_trapped=True)  # No win traps a card.
        for choice in [it for it in wins if avoids(position, wins[it], mistake)][:_MOST_TRIED]:
            if better := (yield from _line_by(position, wins.pop(choice), choice, choices)):
                return Named(mistake, card, better)
    return None


def _line_by(position: Position, move: Move, choice: Position, choices: Decider) -> Plan[Line]:
    """A win that starts with this move. Empty if the move would only put the question off."""
    if (rest := choices.lines.get(choice)) is None:
        found = yield from search(partial(solve, choice, effort=Effort.ANY), QUICK_SEARCH_NODES)
        if found.verdict is not Verdict.WON:
            return ()
        rest = line_of(choice, found.moves)
    rest, _nodes = yield from costs.shortened(choice, rest, costs.NARROW)
    return (turn_of(position, move), *rest) if winning_part(position, rest) is None else ()
