"""The command line of the level tool: pick, supply, polish, bound and verify."""

import argparse
import random
import sys
from itertools import chain
from pathlib import Path

from game.cli.arguments import whole_number
from game.play.deals.catalog import DAILIES_FILE, LEVELS_FILE, SPARES_FILE, SUPPLY_FILE
from game.resources import resource
from tools.levels import verifying
from tools.levels.bounding import bounds
from tools.levels.journal import Journal
from tools.levels.picking import pick, pick_supply
from tools.levels.tables import read_table


def _pick(args: argparse.Namespace) -> int:
    pick(Journal(args.journal), args.folder)
    return 0


def _supply(args: argparse.Namespace) -> int:
    pick_supply(Journal(args.journal), args.folder)
    return 0


def _polish(args: argparse.Namespace) -> int:
    from tools.levels.polishing import polish  # The other commands need no numba.

    polish(Journal(args.journal), args.folder, args.table, args.width)
    return 0


def _bound(args: argparse.Namespace) -> int:
    for line in bounds(Journal(args.journal), args.folder, args.nodes):
        print(line, flush=True)
    return 0


def _verify(args: argparse.Namespace) -> int:
    levels, dailies, spares = (
        read_table(args.folder, name) for name in (LEVELS_FILE, DAILIES_FILE, SPARES_FILE)
    )
    spares += read_table(args.folder, SUPPLY_FILE)
    others = random.Random(0).sample(dailies + spares, len(dailies + spares))[: args.sample]
    count = 0
    for fault in chain(
        verifying.layout_faults(levels, dailies, spares),
        verifying.line_faults(levels + dailies),
        verifying.grade_faults(levels + others),
        verifying.measure_faults(levels if args.measure else []),
    ):
        print(fault, flush=True)
        count += 1
    print(f"{len(levels + dailies)} deals replayed, {len(levels + others)} proved, {count} faults")
    return 1 if count else 0


def _count(text: str) -> int:
    return whole_number(text, noun="a count", lowest=1, highest=10**8)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.levels")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    picking = commands.add_parser("pick", help="choose deals and write new tables")
    supplying = commands.add_parser("supply", help="choose more deals for New game")
    polishing = commands.add_parser("polish", help="search for shorter par lines")
    bounding = commands.add_parser("bound", help="prove a lower bound for each level's par")
    checking = commands.add_parser("verify", help="replay every line and prove every grade")
    runs = {
        picking: _pick,
        supplying: _supply,
        polishing: _polish,
        bounding: _bound,
        checking: _verify,
    }
    for command, run in runs.items():
        command.set_defaults(run=run)
        command.add_argument("--folder", type=Path, default=resource("levels"), help="the tables")
    for command in (picking, supplying, polishing, bounding):
        command.add_argument(
            "--journal",
            type=Path,
            default=Path("build/levels-journal.jsonl"),
            help="where finished work is kept for resuming (default: %(default)s)",
        )
    polishing.add_argument("table", choices=(LEVELS_FILE, DAILIES_FILE))
    polishing.add_argument("width", type=_count, help="how many positions to keep at each depth")
    bounding.add_argument("nodes", type=_count, help="how many positions to expand for a level")
    checking.add_argument("--sample", type=int, help="prove only this many dailies and spares")
    checking.add_argument("--measure", action="store_true", help="count the player's wins again")
    return parser


if __name__ == "__main__":
    arguments = _parser().parse_args()
    try:
        sys.exit(arguments.run(arguments))
    except (OSError, LookupError, MemoryError, ValueError) as error:
        sys.exit(f"tools.levels: {error}")
    except KeyboardInterrupt:
        sys.exit("stopped: the same command resumes")
