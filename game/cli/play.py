"""`play`: opens the game."""

import argparse
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.boards import read_board
from game.cli.arguments import (
    UsageError,
    add_daily_option,
    deal_number,
    lesson_number,
    level_number,
    print_in_utf_8,
    puzzle_number,
    whole_number,
)
from game.language import code_of
from game.play.lessons import course
from game.play.lessons.course import Lesson
from game.play.puzzles.puzzle import Puzzle, shipped
from game.play.settings import LARGEST_SIDE, SMALLEST_SIDE
from game.play.setup import Setup
from game.rules import USUAL_CELLS
from game.storage.database import default_folder

if TYPE_CHECKING:
    from game.ui.shell.kiosk.config import KioskConfig

REMEMBERED_SIZE = (0, 0)


def _window_size(text: str) -> tuple[int, int]:
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size: give one such as 1280x800")
    width, height = (whole_number(side, "a side", SMALLEST_SIDE, LARGEST_SIDE) for side in sides)
    return width, height


def _idle_seconds(text: str) -> int:
    return whole_number(text, "a number of seconds", 1, 86_400)


def _cells(text: str) -> int:
    return whole_number(text, "a number of cells", 0, USUAL_CELLS)


def _language(text: str) -> str:
    try:
        return code_of(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--level", type=level_number, metavar="N", help="play this level")
    add_daily_option(which)
    which.add_argument("--deal", type=deal_number, metavar="N", help="play this numbered deal")
    which.add_argument("--lesson", type=lesson_number, metavar="N", help="take this lesson")
    which.add_argument("--puzzle", type=puzzle_number, metavar="N", help="solve this puzzle")
    which.add_argument("--board", metavar="FILE", help="play this board; - is standard input")
    parser.add_argument(
        "--cells",
        type=_cells,
        metavar="0-4",
        help="play with this many free cells, and the others locked",
    )
    display = parser.add_mutually_exclusive_group()
    display.add_argument(
        "--windowed",
        nargs="?",
        type=_window_size,
        const=REMEMBERED_SIZE,
        metavar="WxH",
        help="play in a window, of this size or the last one",
    )
    display.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument(
        "--renderer",
        choices=("auto", "gpu", "software"),
        default="auto",
        help="what draws the game (default: the GPU, if there is one)",
    )
    parser.add_argument(
        "--language",
        type=_language,
        metavar="CODE",
        help="show the game in this language, this time; the languages command lists the codes",
    )
    parser.add_argument("--speak", action="store_true", help="turn speech on")
    parser.add_argument("--kiosk", action="store_true", help="run for a public touchscreen")
    parser.add_argument(
        "--idle",
        type=_idle_seconds,
        metavar="SECONDS",
        help='how long a kiosk waits before it asks "Still playing?" (default: 90)',
    )
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="a kiosk's settings (default: kiosk.toml in the save file's folder);"
        " without --kiosk, only check them",
    )
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the save file's folder")


def _opening(args: argparse.Namespace) -> Setup | Puzzle | Lesson | None:
    if (args.puzzle or args.lesson) and (args.kiosk or args.cells is not None):
        raise UsageError(
            f"--{'puzzle' if args.puzzle else 'lesson'} cannot be used with --kiosk or --cells"
        )
    if args.lesson:
        return course.lesson(args.lesson)
    if args.puzzle:
        return shipped(args.puzzle)
    if args.level:
        return Setup.level(args.level)
    if args.daily:
        return Setup.daily(args.daily)
    if args.deal:
        return Setup.numbered(args.deal)
    return None if args.board is None else Setup.board(read_board(args.board))


def _kiosk(args: argparse.Namespace, folder: Path) -> "KioskConfig":
    from game.ui.shell.kiosk.config import CONFIG_NAME, ConfigError, KioskConfig, read_config

    path = args.config or folder / CONFIG_NAME
    is_given = args.config or os.path.lexists(path)
    try:
        config = read_config(path) if is_given else KioskConfig()
    except ConfigError as error:
        raise UsageError(str(error)) from None
    return replace(config, idle=args.idle or config.idle)


def run(args: argparse.Namespace) -> int:
    opening = _opening(args)
    if isinstance(opening, Setup) and args.cells is not None:
        try:
            opening = opening.with_cells(args.cells)
        except ValueError as error:
            raise UsageError(str(error)) from None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.shell.kiosk.config import summary
    from game.ui.shell.launch import Options, launch
    from game.ui.shell.system.window import NoDisplayError

    folder = args.data_dir or default_folder()
    if args.config and not args.kiosk:
        print_in_utf_8()
        lines = summary(_kiosk(args, folder))
        print(*lines, f"{args.config} is in order. Add --kiosk to run it.", sep="\n")
        return 0
    options = Options(
        folder=folder,
        opening=opening,
        cells=args.cells,
        fullscreen=False if args.windowed else args.fullscreen or None,
        size=None if args.windowed == REMEMBERED_SIZE else args.windowed,
        kiosk=_kiosk(args, folder) if args.kiosk else None,
        renderer=args.renderer,
        language=args.language,
        speaks=args.speak,
    )
    try:
        launch(options)
    except NoDisplayError as error:
        raise UsageError(str(error)) from None
    return 0
