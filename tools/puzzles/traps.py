"""Finds Keep the win puzzles: positions where the natural move loses, and so do most others."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, partial
from heapq import heappop, heappush
from itertools import islice

from game.deals import deal
from game.play.lines import Line, after, line_of, position_key, room, tidied, turn_of
from game.play.review.choices import can_go_back, choices_in
from game.play.review.mistakes import Mistake, mistakes_in
from game.rules import Move, Position
from game.solver import Budget, Effort, Solution, Verdict, finish, shorten, solve
from tools.players import options, player_positions, trouble
from tools.puzzles import proving

FEWEST_CHOICES = 3
# A natural move is one of those that look best at a glance.
NATURAL_MOVES = 3
_NODES = 600
_EASY_DEAL_NODES, _BEAM_WIDTH = 70, 8
_MOST_POSITIONS, _MOST_ROOM, _MOST_TRIED = 400, 2, 12


@cache
def _solved(position: Position) -> Solution:
    return finish(solve(position, Budget(_NODES), Effort.ANY))


def by_looks(position: Position) -> list[tuple[Position, Move]]:
    """The choices, the best-looking first."""
    return sorted(choices_in(position).items(), key=lambda it: (trouble(it[0]), it[0].columns))


def traps_in(position: Position, losing: set[Position]) -> list[Mistake]:
    """Mistakes that a natural move makes, and that every choice which keeps the win avoids."""
    ranked = by_looks(position)
    if (
        len(ranked) < FEWEST_CHOICES
        or 3 * len(losing) < 2 * len(ranked)
        or ranked[0][0] not in losing
    ):
        return []
    harmless = {
        it for choice, move in ranked if choice not in losing for it in mistakes_in(position, move)
    }
    made = {it for _choice, move in ranked[:NATURAL_MOVES] for it in mistakes_in(position, move)}
    return [it for it in Mistake if it in made - harmless]


def _losing(position: Position) -> set[Position]:
    """It gives up as soon as over a third of the choices may win."""
    ranked = by_looks(position)
    spare = len(ranked) // 3 - sum(can_go_back(position, move) for _choice, move in ranked)
    losing: set[Position] = set()
    for choice, move in ranked:
        if spare < 0 or (choice != ranked[0][0] and not losing):
            break
        if can_go_back(position, move):
            continue
        if _solved(choice).verdict is Verdict.LOST:
            losing.add(choice)
        else:
            spare -= 1
    return losing


def _brink(number: int) -> Position | None:
    """The last position of a careless game that a quick search can win."""
    care = random.Random(number).uniform(0.3, 0.9)
    game = [*map(tidied, islice(player_positions(deal(number), number, care), 50))]
    won, lost = -1, len(game)
    while lost - won > 1:
        at = (won + lost) // 2
        won, lost = (at, lost) if _solved(game[at]).verdict is Verdict.WON else (won, at)
    return game[won] if won >= 0 and lost < len(game) else None


def _narrow_passes(brink: Position) -> list[Position]:
    """Cramped positions that careless moves reach, where at least half of the choices are dead
    ends. A dead end leads only to cramped positions, so the rules alone find it."""
    seen, waiting = {position_key(brink)}, [(0, 0, 0, brink)]
    following: dict[Hashable, set[Hashable]] = {}
    positions, leading = {}, defaultdict(list)
    while waiting and len(following) < _MOST_POSITIONS:
        _room, depth, _order, position = heappop(waiting)
        reached = {position_key(it): it for it in map(partial(after, position), options(position))}
        reached.pop(key := position_key(position), None)
        positions[key], following[key] = position, set(reached)
        for other, choice in reached.items():
            leading[other].append(key)
            if other not in seen and room(choice) <= _MOST_ROOM:
                heappush(waiting, (room(choice), depth + 1, len(seen), choice))
            seen.add(other)
    ways_on = list(alive := seen - set(following))
    while ways_on:
        earlier = set(leading[ways_on.pop()]) - alive
        alive |= earlier
        ways_on += earlier
    return [
        tidied(positions[key])
        for key, choices in following.items()
        if key in alive and 2 * len(choices - alive) >= len(choices) >= FEWEST_CHOICES
    ]


def tight_spots(number: int) -> Iterator[tuple[Position, list[Mistake]]]:
    """A game of a deal that is not plain sailing goes to the brink, and a little further."""
    _solved.cache_clear()
    if _solved(tidied(deal(number))).nodes < _EASY_DEAL_NODES or not (brink := _brink(number)):
        return
    for spot in _narrow_passes(brink)[:_MOST_TRIED]:
        if _solved(spot).verdict is Verdict.WON and (traps := traps_in(spot, _losing(spot))):
            yield spot, traps


def way_past(start: Position) -> Line | None:
    """A beam of winnable positions that makes for safety, and then a win."""
    layer: list[tuple[Position, Line]] = [(start, ())]
    seen = {position_key(start)}
    for _ in range(max(proving.KEEP_WIN_MOVES)):
        following = []
        for position, line in layer:
            for move in options(position):
                if position_key(then := after(position, move)) not in seen:
                    seen.add(position_key(then))
                    following.append((then, (*line, turn_of(position, move))))
        following.sort(key=lambda it: trouble(it[0]))
        alive = (it for it in following if _solved(it[0]).verdict is Verdict.WON)
        layer = list(islice(alive, _BEAM_WIDTH))
        for position, line in layer:
            if proving.is_safe_now(start, position):
                rest = finish(shorten(position, _solved(position).moves, effort=_BEAM_WIDTH))
                return line + line_of(position, rest.moves)
    return None
