"""What a review comes to: its accuracy, and the few moves that are worth a look."""

from collections.abc import Iterator
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from game.play.review.analysis import DANGER, Analysis
from game.play.review.costs import DEAREST
from game.play.review.mistakes import Mistake
from game.play.review.naming import avoided_by, kinds_of
from game.play.review.played import Maker, Played
from game.solver import Verdict

MOST_DANGERS, MOST_UNDONE_DEAR = 2, 1
SHORTEST_STRETCH = 4
# A wasted move counts this many times more if it leads to a position where every choice loses.
_WASTE_IN_DANGER = 2
# What a win loses for the most dangerous position in it. The shortest wins run some danger too.
_PEAK_DANGER = 0.03
# What a lost game keeps: from a loss at the first move, to one at the last.
_LOST = (0.45, 0.7)
# In moves, so that one slip does not ruin a game that has hardly begun.
_GRACE = 2


class Summary(NamedTuple):
    """Moves are indices of `Analysis.played`. Until the review is complete, only a loss is here.

    Where no move is praised, `best_stretch` is the longest run of moves that wasted none.
    """

    accuracy: int | None = None
    best_moment: int | None = None
    best_stretch: tuple[int, int] | None = None
    turning_point: int | None = None
    mistake: Mistake | None = None
    chapters: tuple[int, ...] = ()


def summary_of(analysis: Analysis) -> Summary:
    lost = analysis.losing_move() if analysis.has_verdict else None
    mistake = None if lost is None else analysis.mistake(analysis.played[lost])
    if not analysis.search.is_done:
        return Summary(
            turning_point=lost, mistake=mistake, chapters=() if lost is None else (lost,)
        )
    moves, own = analysis.played, _own_moves(analysis)
    praised = [n for n in own if analysis.is_praised(moves[n]) and not moves[n].is_undone]
    best = max(praised, key=lambda n: analysis.danger(moves[n].before), default=None)
    losses, dear = analysis.losses_to_explain(), dearest(analysis)
    risks = sorted(
        (n for n in own if analysis.named(moves[n]) and analysis.danger(moves[n].after) >= DANGER),
        key=lambda n: -analysis.danger(moves[n].after),
    )
    turning_point = next(iter([*losses, *risks, *dear]), None)
    if turning_point is not None:
        mistake = _to_practise(analysis, moves[turning_point])
    chapters = [*losses, *risks[:1], *_dangers(analysis, losses), *dear]
    return Summary(
        accuracy(analysis),
        best,
        _best_stretch(analysis) if best is None else None,
        turning_point,
        mistake,
        tuple(dict.fromkeys(chapters)),
    )


def _to_practise(analysis: Analysis, played: Played) -> Mistake | None:
    """A losing move's kind is worth practice even where the better move is of that kind too."""
    is_own_loss = played.maker is Maker.PLAYER and analysis.found.loses(played)
    return analysis.mistake(played) or next(iter(kinds_of(played) if is_own_loss else ()), None)


def accuracy(analysis: Analysis) -> int | None:
    """From 0 to 100, of the moves that stand. None if there was no win to be kept, or no move."""
    if (shortest := analysis.shortest) is None or not analysis.standing:
        return None
    if analysis.is_won and analysis.is_shortest_proved and analysis.length == shortest:
        return 100  # Whatever danger a perfect game ran, no win does better.
    waste, peak, left = 0.0, 0.0, shortest
    for played in analysis.standing:
        if (cost := analysis.found.cost(played)) is not None:
            danger = analysis.danger(played.after)
            peak, left = max(peak, danger), len(analysis.found.lines[played.after])
            if played.maker is not Maker.FINISH:
                waste += cost * (1 + _WASTE_IN_DANGER * danger)
    progress = max(shortest - left, 0)
    share = sqrt((progress + _GRACE) / (progress + _GRACE + waste)) * (1 - _PEAK_DANGER * peak)
    if analysis.verdict is Verdict.LOST:
        share *= _LOST[0] + (_LOST[1] - _LOST[0]) * progress / max(shortest, 1)
    return round(100 * share)


def mistakes_made(analysis: Analysis) -> Iterator[Mistake]:
    """Those that were taken back too. A king that fills the last cell is there as both.

    A losing move with no name counts as the kind that its review gives to practise.
    """
    for played in (analysis.played[index] for index in _own_moves(analysis)):
        if named := analysis.named(played):
            others = avoided_by(played, named.better).keys() - {Mistake.NO_WAY_OUT}
            yield from sorted({named.mistake, *others})
        elif kind := _to_practise(analysis, played):
            yield kind


def dearest(analysis: Analysis) -> list[int]:
    """Of equals the later comes first, because a shorter line is surer and easier to follow."""
    moves = analysis.played
    own = (n for n in _own_moves(analysis) if analysis.better(moves[n]))
    costs = sorted(((analysis.found.cost(moves[n]) or 0, n) for n in own), reverse=True)
    dear = [index for cost, index in costs if cost]
    # The player has already thought better of those, so they must not crowd out the rest.
    spare = {*[index for index in dear if moves[index].is_undone][MOST_UNDONE_DEAR:]}
    return [index for index in dear if index not in spare][:DEAREST]


def _own_moves(analysis: Analysis) -> list[int]:
    """The player's, each just once: where it stands, if it does, and where it was first made."""
    firsts: dict[object, int] = {}
    for index, played in sorted(enumerate(analysis.played), key=lambda it: it[1].is_undone):
        if played.maker is Maker.PLAYER:
            firsts.setdefault(played.ends, index)
    return sorted(firsts.values())


def _dangers(analysis: Analysis, losses: list[int]) -> list[int]:
    """The moves that stand and were made in the most danger, one for each position."""
    moves, told = analysis.played, {analysis.played[index].before for index in losses}
    lasts = {
        moves[index].before: index
        for index in _own_moves(analysis)
        if not moves[index].is_undone and moves[index].before not in told
    }
    ranked = sorted(
        (index for position, index in lasts.items() if analysis.danger(position) >= DANGER),
        key=lambda index: (
            not analysis.is_praised(moves[index]),
            -analysis.danger(moves[index].before),
        ),
    )
    return ranked[:MOST_DANGERS]


def _best_stretch(analysis: Analysis) -> tuple[int, int] | None:
    def is_best(index: int) -> bool:
        played = analysis.played[index]
        return played.maker is Maker.PLAYER and analysis.found.cost(played) == 0

    standing = (n for n, played in enumerate(analysis.played) if not played.is_undone)
    stretches = [[*indices] for best, indices in groupby(standing, is_best) if best]

    def moves_in(stretch: list[int]) -> int:
        return sum(len(analysis.played[index].line) for index in stretch)

    longest = max(stretches, key=moves_in, default=[])
    return (longest[0], longest[-1]) if moves_in(longest) >= SHORTEST_STRETCH else None
