"""`verify` proves every lesson. `pick` prints a position that needs an idea."""

import argparse
import json
import sys

from game.play.lessons import course
from tools.lessons import picking, proving


def faults() -> list[str]:
    rules = course.entries()[0]["chapter"]
    return [
        f"lesson {number}: {fault}"
        for number, entry in enumerate(course.entries(), 1)
        for fault in proving.faults(course.lesson(number), teaches_a_rule=entry["chapter"] == rules)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("verify")
    pick = commands.add_parser("pick")
    pick.add_argument("idea", choices=picking.RECIPES)
    pick.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.command == "pick":
        for key, value in next(picking.entries(args.idea, args.seed)).items():
            print(f"{key} = " + (f"'''\n{value}\n'''" if key == "board" else json.dumps(value)))
        return 0
    print("\n".join(found := faults()) or f"All {len(course.numbers())} lessons are proved.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
