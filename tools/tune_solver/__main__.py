"""Trains the heuristic's weights, or tunes the search's settings. Needs numpy."""

import argparse
from pathlib import Path

from game.solver.weights import WEIGHTS_FILE, read_weights, write_weights
from tools.tune_solver.lessons import lessons
from tools.tune_solver.training import rough_weights, train
from tools.tune_solver.trials import better_settings, trial

# The benchmark measures on deals up to 1,000,000.
FIRST_LESSON_DEAL = 2_000_001
FIRST_TRIAL_DEAL = 1_000_001


def tune_weights(args: argparse.Namespace, trial_deals: range) -> None:
    weights = rough_weights() if args.from_scratch else read_weights()
    best = trial(weights, trial_deals)
    print(f"start: {best.nodes:.1f} nodes, {best.length:.1f} moves", flush=True)
    for done in range(args.rounds):
        first = FIRST_LESSON_DEAL + done * args.deals
        learnt = list(lessons(weights, range(first, first + args.deals), args.width))
        weights = train(weights, learnt, args.passes, args.rate) if learnt else weights
        result = trial(weights, trial_deals)
        print(f"round {done + 1}: {result.nodes:.1f} nodes, {result.length:.1f} moves", flush=True)
        if result.cost < best.cost:
            best = result
            write_weights(weights, args.output)
            print(f"  wrote {args.output}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_solver", description=__doc__)
    parser.add_argument("what", choices=["weights", "settings"])
    parser.add_argument("--from-scratch", action="store_true", help="start from rough weights")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="for better weights")
    parser.add_argument("--rate", type=float, default=0.004, help="the learning rate")
    for flag, default, meaning in [
        ("--rounds", 4, "rounds of making lessons and learning them"),
        ("--deals", 1000, "deals a round; each takes 0.7 MB"),
        ("--width", 16, "the width of the beam that makes the lessons"),
        ("--passes", 2, "passes over a round's lessons"),
        ("--trial-deals", 3000, "deals on which a result is judged"),
    ]:
        parser.add_argument(flag, type=int, default=default, help=f"{meaning} (default: {default})")
    args = parser.parse_args(arguments)
    if min(args.rounds, args.deals, args.width, args.passes, args.trial_deals) < 1:
        parser.error("every count must be at least 1")
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent}")
    trial_deals = range(FIRST_TRIAL_DEAL, FIRST_TRIAL_DEAL + args.trial_deals)
    if args.what == "weights":
        tune_weights(args, trial_deals)
    else:
        for care, result in better_settings(read_weights(), trial_deals):
            print(f"{result.nodes:.1f} nodes, {result.length:.1f} moves: {care}", flush=True)


if __name__ == "__main__":
    main()
