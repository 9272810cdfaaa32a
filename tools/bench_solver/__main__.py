"""Measures the solver. Exits with 1 if a figure misses its target."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from game.solver.heuristic import heuristics
from tools.bench_solver import answers, lines, minimum, pace, speed
from tools.parts import parts_named

PARTS: dict[str, Callable[[], bool]] = {
    "speed": speed.against_fc_solve,
    "loss": speed.loss_against_fc_solve,
    "cores": speed.two_cores_against_one,
    "lines": lines.line_lengths,
    "shortest": lines.proofs_ten_moves_out,
    "minimum": minimum.short_against_minimum,
    "levels": minimum.levels_proved_by_the_game,
    "steps": pace.step_times,
    "midgame": pace.midgame_times,
    "memory": pace.largest_search,
    "deals": answers.every_deal,
}
TABLE_PARTS: dict[str, Callable[[Path], bool]] = {
    "impossible": answers.impossible_deals,
    "grades": answers.grades,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_solver", description=__doc__)
    for name in TABLE_PARTS:
        parser.add_argument(f"--{name}-table", type=Path, metavar="FILE", help="a published table")
    args = parts_named(parser, [*PARTS, *TABLE_PARTS])
    tables = {name: getattr(args, f"{name}_table") for name in TABLE_PARTS if name in args.parts}
    for name, path in tables.items():
        if not (path and path.is_file()):
            parser.error(f"the part '{name}' needs a file: --{name}-table FILE")
    heuristics()  # As the game does after its first frame, so that no part times it.
    status = 0
    for name in args.parts:
        print(f"{name}:")
        is_met = TABLE_PARTS[name](tables[name]) if name in tables else PARTS[name]()
        print("  meets its targets" if is_met else "  MISSES A TARGET", flush=True)
        status |= not is_met
    return status


if __name__ == "__main__":
    sys.exit(main())
