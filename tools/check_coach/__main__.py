"""python -m tools.check_coach [PART ...]: prints the figures of the performance page."""

import argparse
import gc
import random
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from statistics import mean

from game.play.coaching.reasons import Purpose
from game.play.setup import Setup
from game.solver.heuristic import heuristics
from game.text.events import reason_text
from tools.check_coach import checks, reviews, teaching
from tools.check_coach.checks import NOT_SURE, UNDECIDED, WRONG, Finding
from tools.check_coach.claims import is_true
from tools.check_coach.thinking import Thinker, new_game
from tools.measures import peak_bytes, percentile
from tools.parts import parts_named
from tools.wandering import wander

FRAMES_A_SECOND = 60
IMPOSSIBLE_DEAL = 11982
LONG_HISTORY_STEPS = 5000
RUNS = {
    "rescue": (checks.rescues, 200),
    "light": (checks.lights, 2000),
    "hints": (checks.first_hints, 300),
    "cells": (checks.grades, 300),
}
REVIEW_PARTS = {
    "reviews": (reviews.whole_reviews, 200),
    "names": (teaching.names, 1000),  # The rarest mistake makes one loss in fifty.
    "accuracy": (teaching.accuracies, 200),
    "habits": (teaching.habits, 200),
    "ratings": (teaching.ratings, 200),
    "dearest": (reviews.dearest, 200),
    "command": (reviews.command, 200),
}


def _report(findings: list[Finding]) -> bool:
    outcomes = Counter(finding.outcome for finding in findings)
    print("  outcomes:", ", ".join(f"{count} {words}" for words, count in outcomes.most_common()))
    answered = [finding for finding in findings if finding.outcome != NOT_SURE]
    waits = [len(finding.frame_seconds) / FRAMES_A_SECOND for finding in answered]
    shares = (
        f"{sum(wait <= most for wait in waits) / len(findings):.2%} within {most} s"
        for most in (0.5, 1, 10)
    )
    print(f"  wait: median {percentile(waits, 50):.2f} s,", ", ".join(shares), end=", ")
    print(f"longest {max(len(it.frame_seconds) for it in findings) / FRAMES_A_SECOND:.1f} s")
    frames = [seconds * 1000 for finding in findings for seconds in finding.frame_seconds]
    print(f"  thinking in {len(frames)} frames: p99.9 {percentile(frames, 99.9):.2f} ms,", end=" ")
    print(f"max {max(frames):.2f} ms, {sum(ms > 6 for ms in frames)} over 6 ms")
    if lengths := [finding.length for finding in findings if finding.length]:
        print(f"  moves to the win: mean {mean(lengths):.1f}, most {max(lengths)}")
    return WRONG not in outcomes


def _take(findings: Iterator[Finding], wanted: int) -> list[Finding]:
    """A case that fc-solve cannot decide is kept for the count, and replaced."""
    taken = []
    while wanted:
        taken.append(next(findings))
        wanted -= taken[-1].outcome != UNDECIDED
        gc.unfreeze()
        gc.collect()
        gc.freeze()  # The game's collector has no findings to look through either.
    return taken


def _reasons() -> bool:
    hints = list(checks.level_reasons())
    purposes = Counter(reason.purpose for reason, _ in hints)
    for purpose, count in purposes.most_common():
        print(f"  {count / len(hints):6.1%}  {purpose.name.lower().replace('_', ' ')}")
    narrow = purposes[Purpose.FREES_CARD] + purposes[Purpose.EMPTIES_COLUMN]
    false = sum(not is_true(reason_text(reason), shots) for reason, shots in hints)
    print(f"  {len(hints)} hints, {false} false; {1 - purposes[Purpose.WINS] / len(hints):.1%}")
    print(f"  specific, {narrow / len(hints):.1%} with only the freed card and the emptied column")
    return not false


def _extremes() -> bool:
    impossible = Thinker(new_game(Setup.numbered(IMPOSSIBLE_DEAL)))
    _report([Finding(impossible.cells_text(), impossible.frame_seconds.tolist())])
    game = new_game(Setup.level(1))
    wander(game, LONG_HISTORY_STEPS, random.Random(0))
    gc.collect()
    long = Thinker(game)
    words = f"{long.blame()} after {game.history.cursor} moves"
    return _report([Finding(words, long.frame_seconds.tolist())])


def main() -> int:
    others = {"reasons": _reasons, "extremes": _extremes}
    parser = argparse.ArgumentParser(prog="python -m tools.check_coach")
    parser.add_argument("--cases", type=int, help="instead of each part's usual number")
    parser.add_argument("--seed", type=int, default=1)
    args = parts_named(parser, [*RUNS, *REVIEW_PARTS, *others])
    if not shutil.which("fc-solve"):
        parser.error("fc-solve is not installed")
    heuristics()  # As the game does after its first frame.
    passed = True
    for part in args.parts:
        print(part, flush=True)
        gc.freeze()
        if part in RUNS:
            run, cases = RUNS[part]
            passed &= _report(_take(run(args.seed), args.cases or cases))
        elif part in REVIEW_PARTS:
            check, cases = REVIEW_PARTS[part]
            passed &= check(args.seed, args.cases or cases)
        else:
            passed &= others[part]()
        print(f"  peak memory so far: {peak_bytes() / 1e6:.0f} MB", flush=True)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
