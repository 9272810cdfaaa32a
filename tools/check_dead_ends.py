"""Plays the imperfect player's lost games to their end, and tests each notice that one is over."""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from game.cards import Card
from game.play.commands import MakeMove
from game.play.events import DeadEnd
from game.play.game_table import GameTable
from game.play.player import Player
from game.play.scheduler import FRAME_SHARE_SECONDS, Scheduler
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules import Position, apply, is_idle, legal_moves, settled
from game.storage.database import Database
from game.storage.store import Store
from tools.players import player_moves

_MOST_POSITIONS = 5_000


class Ending(NamedTuple):
    notices: int
    false_notices: int
    is_told_at_end: bool
    longest_wait: float


def movable_cards(start: Position) -> set[Card] | None:
    """By a plain search of the rules. None if it finds a win, or no end."""

    def key(it: Position) -> object:
        return tuple(sorted(it.columns)), frozenset(it.cells)

    queue, seen, moved = [start], {key(start)}, set[Card]()
    for position in queue:
        if position.is_won or len(queue) > _MOST_POSITIONS:
            return None
        for move in legal_moves(position):
            if not is_idle(position, move):
                moved.update(position.pile(move.source)[-move.size :])
                if key(reached := apply(position, move)) not in seen:
                    seen.add(key(reached))
                    queue.append(reached)
    return moved


def _wait(table: GameTable) -> float:
    """In frames at 60 a second, each with the share of thinking that it has while cards move."""
    scheduler, frames = Scheduler(time.thread_time), 0
    while (first := table.question()) and first.max_nodes == 1:
        scheduler.run(
            lambda: it if (it := table.question()) and it.max_nodes == 1 else None,
            FRAME_SHARE_SECONDS,
        )
        frames += 1
    return frames / 60


def endings(seed: int = 0) -> Iterator[Ending]:
    """Of games that the player gives up. Notices are checked for their cards too."""
    dice = random.Random(seed)
    for number in count():
        setup = Setup.numbered(dice.randint(1, 10**6))
        moves, position = list(player_moves(setup.start, number)), settled(setup.start)
        for move in moves:
            position = settled(apply(position, move))
        if position.is_won:
            continue
        player = Player(Store(Database()))
        table, waits, false = GameTable(player.open(setup), Settings), [0.0], 0
        for move in moves:
            table.do(MakeMove(move))
            wait = _wait(table)
            if table.dead_end is DeadEnd.OVER:
                waits.append(wait)
                false += movable_cards(table.position) != table.movable
        yield Ending(len(waits) - 1, false, table.dead_end is DeadEnd.OVER, max(waits))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=300)
    notices, false, told, waits = zip(*islice(endings(), parser.parse_args().games), strict=True)
    print(f"{sum(told)} of {len(told)} games end in a notice, each within {max(waits):.2f} s.")
    print(f"Of {sum(notices)} notices, a plain search did not confirm {sum(false)}.")
    return int(any(false))


if __name__ == "__main__":
    sys.exit(main())
