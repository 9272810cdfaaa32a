"""Finds candidates in the imperfect player's games."""

import random
from collections.abc import Iterator
from itertools import islice

from game.deals import deal
from game.play.exercises.goals import WAY_OUT_ROOM, MakeRoom, WinIn
from game.play.lines import Line, after, line_of, position_key, room, turn_of, walk
from game.play.puzzles.puzzle import Puzzle
from game.rules import Position
from game.solver import Budget, Effort, Verdict, finish, shorten, solve
from tools.players import options, player_positions, trouble
from tools.puzzles import proving

_QUICK_NODES = 300
_OPENING_MOVES = 16
_PLAIN_LOSS_NODES = 60
_WAY_OUT_WIDTH = 20


def _short_win(position: Position) -> Line | None:
    found = finish(solve(position, Budget(_QUICK_NODES), Effort.ANY))
    if found.verdict is not Verdict.WON:
        return None
    return line_of(position, finish(shorten(position, found.moves, effort=8)).moves)


def endings(number: int) -> list[Puzzle]:
    """The last positions of a game that the player begins and the solver finishes."""
    dice = random.Random(number)
    *_, position = islice(player_positions(deal(number), number, 0.5), dice.randint(1, 12))
    line = _short_win(position) or ()
    cuts = [(start, line[made:]) for made, (start, _) in enumerate(walk(position, line))]
    dice.shuffle(cuts)
    return [Puzzle(it, WinIn(len(rest)), rest) for it, rest in cuts if len(rest) in proving.WIN_IN]


def openings(number: int) -> Iterator[Puzzle]:
    """Where a careless opening has filled the cells. Later on, few moves lose a game outright."""
    opening = islice(player_positions(deal(number), 0, 1), _OPENING_MOVES)
    for start in islice((it for it in opening if room(it) <= proving.MOST_ROOM_TO_START), 3):
        if proving.verdict(start, _QUICK_NODES) is not Verdict.WON:
            break
        if proving.half_lose(start, _QUICK_NODES) and (line := _way_out(start)):
            yield Puzzle(start, MakeRoom(), line)


def full_cells(number: int) -> Iterator[Puzzle]:
    """Where the player, turning careless in mid-game, has no room at all and few moves."""
    careful = list(islice(player_positions(deal(number), number, 0.7), 30))
    for position in careful[:5:-2]:
        for start in islice(player_positions(position, number, 1), 8):
            is_tight = not room(start) and 2 <= len(list(options(start))) <= 4
            if is_tight and proving.half_lose(start, _PLAIN_LOSS_NODES):
                if proving.verdict(start, _QUICK_NODES) is not Verdict.WON:
                    break
                if line := _way_out(start):
                    yield Puzzle(start, MakeRoom(), line)


def _way_out(start: Position) -> Line | None:
    """A beam that makes for room, and then a win. The solver's own lines never wait for room."""
    layer: list[tuple[Position, Line]] = [(start, ())]
    seen = {position_key(start)}
    for _ in range(max(proving.WAY_OUT_MOVES)):
        following = []
        for position, line in layer:
            for move in options(position):
                if position_key(reached := after(position, move)) not in seen:
                    seen.add(position_key(reached))
                    following.append((reached, (*line, turn_of(position, move))))
                    if room(reached) >= WAY_OUT_ROOM and (rest := _short_win(reached)):
                        return following[-1][1] + rest
        layer = sorted(following, key=lambda entry: trouble(entry[0]))[:_WAY_OUT_WIDTH]
    return None
