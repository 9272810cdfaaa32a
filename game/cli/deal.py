"""`deal`: prints a deal as a board."""

import argparse

from game.boards import format_board
from game.cli.arguments import add_daily_option, deal_number, level_number
from game.deals import deal
from game.play import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("deal", nargs="?", type=deal_number, metavar="N", help="a deal's number")
    which.add_argument("--level", type=level_number, metavar="N", help="a level's number")
    add_daily_option(which)


def run(args: argparse.Namespace) -> int:
    number = (
        args.deal or (catalog.level(args.level) if args.level else catalog.daily(args.daily)).deal
    )
    print(format_board(deal(number)))
    return 0
