"""`deal`: prints a deal, or a board as it was read."""

import argparse
import json

from game.boards import format_board, read_board
from game.cli.arguments import (
    add_cells_option,
    add_daily_option,
    deal_number,
    lesson_number,
    level_number,
    puzzle_number,
)
from game.deals import deal, number_of
from game.play.deals import catalog
from game.play.lessons import course
from game.play.puzzles.puzzle import shipped
from game.rules import Position
from game.text.lessons import lesson_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("deal", nargs="?", type=deal_number, metavar="N", help="a deal's number")
    which.add_argument("--level", type=level_number, metavar="N", help="a level's number")
    add_daily_option(which)
    which.add_argument("--board", metavar="FILE", help="a board's file, or - for standard input")
    which.add_argument("--puzzle", type=puzzle_number, metavar="N", help="a puzzle's number")
    which.add_argument("--lesson", type=lesson_number, metavar="N", help="a lesson's number")
    add_cells_option(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def _chosen(args: argparse.Namespace) -> tuple[Position, dict[str, object]]:
    """The position, and what the JSON says besides its board."""
    if args.lesson:
        lesson, title = course.lesson(args.lesson), course.words(args.lesson, "title")
        words = {"title": title, "task": lesson_words(lesson, "task")}
        return lesson.start, {"lesson": lesson.number, **words, "moves": lesson.goal.limit}
    if args.puzzle:
        puzzle = shipped(args.puzzle)
        goal, moves = puzzle.goal_columns
        return puzzle.start, {"puzzle": puzzle.number, "goal": goal, "moves": moves}
    if args.board is not None:
        position = read_board(args.board, args.cells)
        return position, {"deal": number_of(position) if args.json else None}
    if args.deal:
        return deal(args.deal), {"deal": args.deal}
    entry = catalog.level(args.level) if args.level else catalog.daily(args.daily)
    facts = {"deal": entry.deal, "par": entry.par, "par_is_shortest": entry.par_is_shortest}
    return deal(entry.deal), dict(facts)


def run(args: argparse.Namespace) -> int:
    position, facts = _chosen(args)
    board = format_board(position)
    print(json.dumps({"board": board, **facts}) if args.json else board)
    return 0
