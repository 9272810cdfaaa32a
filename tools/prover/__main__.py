"""Checks the prover against an unpruned breadth-first search, on small positions."""

import argparse
import sys
from collections import Counter
from itertools import islice

from tools.prover.checking import comparisons
from tools.prover.plain import LOST

_MOST_POSITIONS = 50_000


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.prover", description=__doc__)
    parser.add_argument("--positions", type=int, default=2000, help="default: %(default)s")
    done = list(islice(comparisons(_MOST_POSITIONS), max(0, parser.parse_args().positions)))
    faults = [each for each in done if not each.agrees]
    for fault in faults:
        print(f"position {fault.seed}: the plain search gives {fault.plain}, not {fault.others}")
    print("by cells:", dict(sorted(Counter(each.cells for each in done).items())))
    lengths = Counter(each.plain for each in done)
    print("lost:", lengths.pop(LOST, 0), "by moves:", dict(sorted(lengths.items())))
    print("the game's search finished:", sum("game" in each.others for each in done))
    print(f"{len(done)} positions, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
