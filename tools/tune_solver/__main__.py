"""Makes the solver's weights from nothing, or looks for better settings. Needs numba."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import trange

from game.solver.weights import WEIGHTS_FILE, Network, Weights, read_weights, write_weights
from tools.tune_solver.training import PLANS, train
from tools.tune_solver.trials import better_orderings


def _trained(name: str) -> Network:
    plan = PLANS[name]
    return train(
        plan, trange(plan.steps, desc=name, position=list(PLANS).index(name), mininterval=5)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_solver", description=__doc__)
    parser.add_argument("what", choices=["weights", "settings"])
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="for the weights")
    args = parser.parse_args()
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"{args.output} is not a file's name in a folder that exists")
    if args.what == "weights":
        with ProcessPoolExecutor(len(PLANS)) as pool:
            write_weights(Weights(*pool.map(_trained, Weights._fields)), args.output)
    else:
        for ordering, trial in better_orderings(read_weights().deciding):
            print(f"{trial.nodes:.1f} nodes, {trial.length:.2f} moves: {ordering}", flush=True)


if __name__ == "__main__":
    main()
