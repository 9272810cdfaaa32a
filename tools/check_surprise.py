"""Grades Surprise deals, and compares their mix with that of the first 32,000 deals.

Usage: python -m tools.check_surprise [--deals N]
"""

import argparse
import sys
from collections import Counter

from game.play.player import Player
from game.play.settings import SURPRISE
from game.solver import finish, grade
from game.storage.database import Database
from game.storage.store import Store

# By the cells that they need, 1 standing for 0 too. Counted from Theodore Pringle's table, at
# github.com/theodorepringle/MicrosoftFreeCell32000-minimal-freecells.
PUBLISHED = {1: 6_289, 2: 19_092, 3: 6_420, 4: 198}
# Chance alone passes this once in a hundred, with three degrees of freedom.
LARGEST_CHI_SQUARED = 11.34


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2_000)
    deals = parser.parse_args().deals
    player = Player(Store(Database()))
    player.random.seed(0)
    player.change(difficulty=SURPRISE)
    needed = (finish(grade(player.new_deal().start)).at_most for _ in range(deals))
    found = Counter(None if cells is None else max(cells, 1) for cells in needed)
    chi_squared = 0.0
    for cells, count in PUBLISHED.items():
        expected = deals * count / sum(PUBLISHED.values())
        chi_squared += (found[cells] - expected) ** 2 / expected
        print(f"needs {cells}: {found.pop(cells, 0)}, against {expected:.0f}")
    print(f"chi-squared {chi_squared:.1f}; {found.total()} not won with four cells")
    return int(chi_squared > LARGEST_CHI_SQUARED or bool(found))


if __name__ == "__main__":
    sys.exit(main())
