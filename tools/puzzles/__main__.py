"""python -m tools.puzzles verify | pick FILE"""

import argparse
import csv
import sys
from collections.abc import Iterator
from pathlib import Path

from game.play.puzzles.puzzle import COLUMNS, PUZZLES_FILE, from_row
from game.resources import resource
from tools.levels.journal import Journal
from tools.puzzles import proving
from tools.puzzles.picking import pick
from tools.puzzles.playing import device_faults
from tools.puzzles.sets import needs

JOURNAL = Path("build", "puzzles-journal.jsonl")


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def row_faults(row: dict[str, str], *, measure: bool = False) -> Iterator[str]:
    try:
        puzzle = from_row(row)
    except ValueError as error:
        yield str(error)
        return
    if found := list(proving.faults(puzzle, proving.PROOF_NODES)):
        yield from found
    elif not (needs(puzzle, puzzle.idea) if puzzle.idea else row["goal"] != "keep_the_win"):
        yield "it is not proved to need its set's idea"
    elif measure and str(solved := proving.times_solved(puzzle)) != row["solved"]:
        yield f"the player solves it {solved} times"


def _verify(path: Path, measure: bool, devices: bool) -> int:
    rows = read_rows(path)
    found = [
        f"puzzle {it['number']}: {why}" for it in rows for why in row_faults(it, measure=measure)
    ]
    if [row["number"] for row in rows] != [str(n + 1) for n in range(len(rows))]:
        found.append("the numbers do not count up from 1")
    if devices and not found:
        found += device_faults([from_row(row) for row in rows])
    print(*found, f"{len(rows)} puzzles, {len(found)} faults", sep="\n")
    return bool(found)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    commands = parser.add_subparsers(dest="command", required=True)
    verify = commands.add_parser("verify", help="prove every setup")
    verify.add_argument("file", nargs="?", type=Path, default=resource("levels", PUZZLES_FILE))
    verify.add_argument("--measure", action="store_true", help="count the player's solutions too")
    verify.add_argument("--devices", action="store_true", help="solve each with each device too")
    commands.add_parser("pick", help="write a new table").add_argument("file", type=Path)
    args = parser.parse_args()
    if args.command == "verify":
        if not args.file.is_file():
            parser.error(f"there is no file {args.file}")
        return _verify(args.file, args.measure, args.devices)
    if args.file.exists():
        parser.error(f"{args.file} exists, and a puzzle's number never changes")
    lines = ["\t".join(row) for row in (COLUMNS, *(row.values() for row in pick(Journal(JOURNAL))))]
    args.file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
