"""Small things that the checks and benchmarks share."""

import argparse
import math
import mmap
import random
from collections.abc import Iterable
from pathlib import Path

from game.play.game import Game
from game.rules import Area, Move, legal_moves


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def resident_bytes() -> int:
    """This process's memory now. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def idle_move(game: Game, dice: random.Random) -> Move:
    """A move that gets nowhere, so that a game of them never ends: a card from cell to cell."""
    moves = [move for move in legal_moves(game.position) if move.target.area is Area.CELL]
    return dice.choice([move for move in moves if move.source.area is Area.CELL] or moves)


def wander(game: Game, moves: int, dice: random.Random) -> None:
    for _ in range(moves):
        game.play(idle_move(game, dice))


def parts_named(parser: argparse.ArgumentParser, parts: list[str]) -> argparse.Namespace:
    """Parses a command line that names some parts of a check, or none for all of them."""
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    args.parts = args.parts or parts
    return args
