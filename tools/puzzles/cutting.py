"""Finds candidates in the imperfect player's games."""

import random
from collections.abc import Iterator
from itertools import islice

from game.deals import deal
from game.play.puzzles.puzzle import WAY_OUT_ROOM, Goal, Puzzle
from game.play.ways import Way, after, look, room, turn_of, walk, way_of
from game.rules import Position
from game.solver import Budget, Effort, Verdict, finish, shorten, solve
from tools.players import options, player_positions, trouble
from tools.puzzles import proving

_QUICK_NODES = 300
_OPENING_MOVES = 16
_PLAIN_LOSS_NODES = 60
_WAY_OUT_WIDTH = 20


def _short_win(position: Position) -> Way | None:
    found = finish(solve(position, Budget(_QUICK_NODES), Effort.ANY))
    if found.verdict is not Verdict.WON:
        return None
    return way_of(position, finish(shorten(position, found.moves, effort=8)).moves)


def endings(number: int) -> list[Puzzle]:
    """The last positions of a game that the player begins and the solver finishes."""
    dice = random.Random(number)
    *_, position = islice(player_positions(deal(number), number, 0.5), dice.randint(1, 12))
    way = _short_win(position) or ()
    cuts = [(start, way[made:]) for made, (start, _) in enumerate(walk(position, way))]
    dice.shuffle(cuts)
    return [
        Puzzle(it, Goal.WIN_IN, len(rest), rest) for it, rest in cuts if len(rest) in proving.WIN_IN
    ]


def openings(number: int) -> Iterator[Puzzle]:
    """Where a careless opening has filled the cells. Later on, few moves lose a game outright."""
    opening = islice(player_positions(deal(number), 0, 1), _OPENING_MOVES)
    for start in islice((it for it in opening if room(it) <= proving.MOST_ROOM_TO_START), 3):
        if proving.verdict(start, _QUICK_NODES) is not Verdict.WON:
            break
        if proving.half_lose(start, _QUICK_NODES) and (way := _way_out(start)):
            yield Puzzle(start, Goal.WAY_OUT, None, way)


def full_cells(number: int) -> Iterator[Puzzle]:
    """Where the player, turning careless in mid-game, has no room at all and few moves."""
    careful = list(islice(player_positions(deal(number), number, 0.7), 30))
    for position in careful[:5:-2]:
        for start in islice(player_positions(position, number, 1), 8):
            is_tight = not room(start) and 2 <= len(list(options(start))) <= 4
            if is_tight and proving.half_lose(start, _PLAIN_LOSS_NODES):
                if proving.verdict(start, _QUICK_NODES) is not Verdict.WON:
                    break
                if way := _way_out(start):
                    yield Puzzle(start, Goal.WAY_OUT, None, way)


def _way_out(start: Position) -> Way | None:
    """A beam that makes for room, and then a win. The solver's own lines never wait for room."""
    layer: list[tuple[Position, Way]] = [(start, ())]
    seen = {look(start)}
    for _ in range(max(proving.WAY_OUT_MOVES)):
        following = []
        for position, way in layer:
            for move in options(position):
                if look(reached := after(position, move)) not in seen:
                    seen.add(look(reached))
                    following.append((reached, (*way, turn_of(position, move))))
                    if room(reached) >= WAY_OUT_ROOM and (rest := _short_win(reached)):
                        return following[-1][1] + rest
        layer = sorted(following, key=lambda entry: trouble(entry[0]))[:_WAY_OUT_WIDTH]
    return None
