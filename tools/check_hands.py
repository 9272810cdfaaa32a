"""Counts how often unsteady, quick and leaning hands get the move that they meant.

Usage: python -m tools.check_hands [--taps N] [--palms N] [--seed N]
"""

import argparse
import random
import sys
from collections import Counter

from game.play.places import Run
from game.play.setup import Setup
from game.rules import COLUMNS, Move, refusal, run_length, tap_move
from game.ui.requests import ForGame, GameStep
from game.ui.scene import Point
from tools.robot.flaws import (
    FLAWS,
    UNSTEADY,
    UNSTEADY_MOUSE,
    VERY_UNSTEADY,
    FlawedUser,
    Palm,
    QuickUser,
)
from tools.robot.rig import Rig
from tools.robot.users import MouseUser, PointerUser, TouchUser

MEANT, TWO, OTHER = "as meant", "two moves", "none or another"
TAPS_A_DEAL = 4


def _fresh_deal(rig: Rig, chance: random.Random) -> None:
    rig.screens.play(Setup.numbered(chance.randint(1, 1_000_000)))
    if rig.game.started:
        rig.screens.go(ForGame(GameStep.START_AFRESH, rig.coach))
    rig.frame()


def _moves_made(rig: Rig) -> list[Move]:
    return [step.moves[0] for step in rig.game.history.line[1:]]


def _spot(rig: Rig, run: Run, chance: random.Random) -> Point:
    """Anywhere on what shows of a card."""
    rect = rig.table.layout.showing_rect(rig.game.position, run).inflate(-4, -4)
    return chance.uniform(rect.left, rect.right), chance.uniform(rect.top, rect.bottom)


def _tappable(rig: Rig) -> list[Move]:
    position = rig.game.position
    moves = (
        tap_move(position, place, size)
        for place in position.sources
        for size in range(1, run_length(position.pile(place)) + 1)
    )
    return [move for move in moves if isinstance(move, Move) and not refusal(position, move)]


def taps(user: PointerUser, count: int, seed: int) -> Counter[str]:
    """The rig must have auto-play off."""
    rig, chance, counts = user.rig, random.Random(seed), Counter[str]()
    for tap in range(count):
        if tap % TAPS_A_DEAL == 0:
            _fresh_deal(rig, chance)
        before, move = len(_moves_made(rig)), chance.choice(_tappable(rig))
        user.tap(_spot(rig, Run(move.source, move.size), chance))
        made = _moves_made(rig)[before:]
        counts[MEANT if made == [move] else TWO if len(made) > 1 else OTHER] += 1
    return counts


def quick_taps(rig: Rig, count: int, seed: int) -> Counter[str]:
    """Bursts on four columns, none of which takes a card from another."""
    chance, user, counts = random.Random(seed), QuickUser(rig, seed), Counter[str]()
    while counts.total() < count:
        _fresh_deal(rig, chance)
        columns = chance.sample(COLUMNS, TAPS_A_DEAL)
        user.drum([_spot(rig, Run(column, 1), chance) for column in columns])
        made = _moves_made(rig)
        if not any(move.target in columns for move in made):
            counts[MEANT if [move.source for move in made] == columns else OTHER] += len(columns)
    return counts


def palms_alone(rig: Rig, count: int, seed: int) -> Counter[str]:
    """Each lands on a card that a tap would move, for a moment or for long, and means nothing."""
    chance, palm, counts = random.Random(seed), Palm(rig, seed), Counter[str]()
    for _ in range(count):
        _fresh_deal(rig, chance)
        move, table = chance.choice(_tappable(rig)), rig.table
        TouchUser(rig).pause(spot := _spot(rig, Run(move.source, move.size), chance))
        palm.land(spot)
        palm.rest(chance.choice((0.1, 1, 3, 8)))
        palm.lift()
        is_untouched = rig.top is table and not (_moves_made(rig) or rig.logic.held)
        counts[MEANT if is_untouched else OTHER] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=1000)
    parser.add_argument("--palms", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    trials = [
        ("unsteady, finger", TouchUser, UNSTEADY, False, args.taps),
        ("unsteady, mouse", MouseUser, UNSTEADY_MOUSE, False, args.taps),
        ("with Unsteady hands, finger", TouchUser, VERY_UNSTEADY, True, args.taps),
        ("with Unsteady hands, mouse", MouseUser, VERY_UNSTEADY, True, args.taps),
    ]
    trials += [(it, TouchUser, FLAWS[it], False, args.palms) for it in ("palm first", "palm after")]
    results = {}
    with Rig(fps=10, reduced_motion=True, auto_play="off", muted=True) as rig:
        results["quick thumbs"] = quick_taps(rig, args.palms, args.seed)
        results["a palm alone"] = palms_alone(rig, args.palms, args.seed)
        for name, kind, flaws, steady, count in trials:
            rig.player.change(steady_hands=steady)
            results[name] = taps(FlawedUser(kind(rig), flaws, args.seed), count, args.seed)
    for name, counts in results.items():
        print(f"{name:28}", ", ".join(f"{counts[it]:,} {it}" for it in (MEANT, TWO, OTHER)))
    sys.exit(any(counts[MEANT] < counts.total() for counts in results.values()))


if __name__ == "__main__":
    main()
