"""Argument types and options that several commands share."""

import argparse
import re
import sys
from datetime import date
from functools import partial
from io import TextIOWrapper

from game.deals import LAST_DEAL
from game.play.deals.catalog import LEVEL_COUNT, PUZZLE_COUNT
from game.play.lessons import course
from game.rules import CELLS, USUAL_CELLS


class UsageError(Exception):
    """Bad usage or input: shown as one line, with exit status 2."""


def whole_number(text: str, noun: str, lowest: int, highest: int) -> int:
    """A number within limits, written plainly or in groups of three digits."""
    if re.fullmatch(r"\d{1,20}|\d{1,3}([,_]\d{3}){1,6}", text.strip()):
        number = int(text.replace(",", ""))
        if lowest <= number <= highest:
            return number
    raise argparse.ArgumentTypeError(
        f"{text!r} is not {noun}: give a whole number from {lowest} to {highest}"
    )


def deal_number(text: str) -> int:
    return whole_number(text, "a deal", 1, LAST_DEAL)


def deal_range(text: str) -> range:
    """One deal, or "A-B" for the deals from A to B."""
    ends = re.fullmatch(r"(.+?)[-–](.+)", text)
    first, last = map(deal_number, ends.groups() if ends else (text, text))
    if first > last:
        raise argparse.ArgumentTypeError(f"{text!r} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def level_number(text: str) -> int:
    return whole_number(text, "a level", 1, LEVEL_COUNT)


def lesson_number(text: str) -> int:
    return whole_number(text, "a lesson", 1, len(course.numbers()))


def puzzle_number(text: str) -> int:
    return whole_number(text, "a puzzle", 1, PUZZLE_COUNT)


def daily_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a date: give a day of the calendar as YYYY-MM-DD"
        ) from None


def add_daily_option(options: argparse._ActionsContainer) -> None:
    options.add_argument(
        "--daily",
        nargs="?",
        type=daily_date,
        const=date.today(),
        metavar="YYYY-MM-DD",
        help="the daily deal of today, or of this date",
    )


def add_cells_option(options: argparse._ActionsContainer) -> None:
    options.add_argument(
        "--cells",
        type=partial(whole_number, noun="a number of cells", lowest=0, highest=len(CELLS)),
        default=USUAL_CELLS,
        metavar="N",
        help="how many free cells there are, 0 to 7 (default: 4)",
    )


def print_in_utf_8() -> None:
    """A pipe on Windows would get an encoding that has no Cyrillic."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
