"""The command line of the level tool: pick, supply, polish, prove and verify."""

import argparse
import os
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from game.cli.arguments import whole_number
from game.play.deals.catalog import DAILIES_FILE, LEVELS_FILE, SPARES_FILE, SUPPLY_FILE, entry_of
from game.resources import resource
from tools.levels import verifying
from tools.levels.journal import Journal
from tools.levels.picking import pick, pick_supply
from tools.levels.tables import Row, chosen_rows, read_table, write_table

_MEGABYTE = 10**6
_NAMES = "levels, dailies, a level's number, or dailies such as 2027, 2027-03 or 2027-03-01"


def _pick(args: argparse.Namespace) -> int:
    pick(Journal(args.journal), args.folder)
    return 0


def _supply(args: argparse.Namespace) -> int:
    pick_supply(Journal(args.journal), args.folder)
    return 0


@contextmanager
def _changing(args: argparse.Namespace) -> Iterator[list[Row]]:
    """The chosen rows. What is done to them is written, even if the run is stopped."""
    levels, dailies = (read_table(args.folder, name) for name in (LEVELS_FILE, DAILIES_FILE))
    rows = chosen_rows(levels, dailies, args.deals)
    try:
        yield rows
    finally:
        write_table(args.folder, LEVELS_FILE, levels)
        write_table(args.folder, DAILIES_FILE, dailies)
    proved = sum(entry_of(row).par_is_shortest for row in rows)
    print(f"{proved} of {len(rows)} pars are proved shortest")


def _polish(args: argparse.Namespace) -> int:
    from tools.levels.polishing import polish  # Here, as not every command needs numba.

    with _changing(args) as rows:
        polish(Journal(args.journal), rows, args.width, args.jobs)
    return 0


def _prove(args: argparse.Namespace) -> int:
    from tools.levels.proving import prove_pars
    from tools.prover.rounds import Machine

    with _changing(args) as rows:
        machine = Machine(args.jobs, args.memory * _MEGABYTE)
        for line in prove_pars(Journal(args.journal), rows, machine):
            print(line, flush=True)
    return 0


def _verify_pars(args: argparse.Namespace) -> int:
    from tools.levels.proving import par_faults
    from tools.prover.rounds import Machine

    levels, dailies = (read_table(args.folder, name) for name in (LEVELS_FILE, DAILIES_FILE))
    rows = [row for row in chosen_rows(levels, dailies, args.pars) if entry_of(row).par_is_shortest]
    if not rows:
        raise LookupError("none of those pars is marked as shortest")
    machine = Machine(args.jobs, args.memory * _MEGABYTE)
    count = _report(chain(verifying.line_faults(rows), par_faults(rows, machine)))
    print(f"{len(rows)} shortest pars checked, {count} faults")
    return 1 if count else 0


def _report(faults: Iterable[str]) -> int:
    count = 0
    for fault in faults:
        print(fault, flush=True)
        count += 1
    return count


def _verify(args: argparse.Namespace) -> int:
    if args.pars:
        return _verify_pars(args)
    levels, dailies, spares = (
        read_table(args.folder, name) for name in (LEVELS_FILE, DAILIES_FILE, SPARES_FILE)
    )
    spares += read_table(args.folder, SUPPLY_FILE)
    others = random.Random(0).sample(dailies + spares, len(dailies + spares))[: args.sample]
    faults = chain(
        verifying.layout_faults(levels, dailies, spares),
        verifying.line_faults(levels + dailies),
        verifying.grade_faults(levels + others),
        verifying.measure_faults(levels if args.measure else []),
    )
    count = _report(faults)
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
    proving = commands.add_parser("prove", help="prove pars shortest, or lower them until they are")
    checking = commands.add_parser("verify", help="replay every line and prove every grade")
    runs = {
        picking: _pick,
        supplying: _supply,
        polishing: _polish,
        proving: _prove,
        checking: _verify,
    }
    for command, run in runs.items():
        command.set_defaults(run=run)
        command.add_argument("--folder", type=Path, default=resource("levels"), help="the tables")
    for command in (picking, supplying, polishing, proving):
        command.add_argument(
            "--journal",
            type=Path,
            default=Path("build/levels-journal.jsonl"),
            help="where finished work is kept for resuming (default: %(default)s)",
        )
    for command in (polishing, proving):
        command.add_argument("deals", nargs="+", help=_NAMES)
    for command in (polishing, proving, checking):
        command.add_argument("--jobs", type=_count, default=os.cpu_count() or 1, help="processes")
    for command in (proving, checking):
        command.add_argument(
            "--memory",
            type=_count,
            default=4000,
            metavar="MB",
            help="what all the proofs may hold together (default: %(default)s)",
        )
    polishing.add_argument("width", type=_count, help="how many positions to keep at each depth")
    checking.add_argument(
        "--pars", nargs="+", metavar="DEALS", help=f"only prove these pars again: {_NAMES}"
    )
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
