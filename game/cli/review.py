"""`review`: replays a game and rates its moves."""

import argparse
import json
import textwrap
from collections.abc import Iterator

from game.boards import read_board
from game.cli.arguments import UsageError, add_cells_option, deal_number
from game.cli.moves import read_moves
from game.cli.questions import SOME_UNKNOWN
from game.deals import deal, number_of
from game.notation import format_move
from game.play.lines import walk
from game.play.review.analysis import Analysis
from game.play.review.played import Maker, Played, history_of
from game.play.review.summary import accuracy, summary_of
from game.rules import with_cells
from game.solutions import MoveLine
from game.solver import Verdict
from game.text import review as words
from game.text.cards import move_name
from game.text.solutions import doubt_text
from game.text.summary import points


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("deal", nargs="?", type=deal_number, metavar="N", help="a deal's number")
    which.add_argument("--board", metavar="FILE", help="a board's file, or - for standard input")
    parser.add_argument(
        "--moves", required=True, metavar="FILE", help="the moves' file, or - for standard input"
    )
    add_cells_option(parser)
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def _step_as_json(analysis: Analysis, played: Played) -> dict[str, object]:
    rating, odds = analysis.rating(played), analysis.odds(played.before)
    return {
        "verdict": rating.verdict,
        "cost": rating.cost,
        "choices": odds.choices,
        "winning_choices": odds.winning,
        "mistake": analysis.mistake(played),
    }


def _as_json(analysis: Analysis, line: MoveLine) -> dict[str, object]:
    losing = analysis.losing_move()
    return {
        "verdict": analysis.verdict,
        "length": analysis.length,
        "shortest": analysis.shortest,
        "losing_move": None if losing is None else losing + 1,
        "accuracy": accuracy(analysis),
        "reading": doubt_text(line.doubt) if line.doubt else None,
        "steps": [
            {"move": turn.code, **_step_as_json(analysis, played)}
            for turn, played in zip(line.turns, analysis.played, strict=True)
        ],
    }


def _indented(text: str) -> str:
    return textwrap.fill(text, 78, initial_indent="  ", subsequent_indent="  ")


def _as_text(analysis: Analysis, line: MoveLine) -> Iterator[str]:
    summary = summary_of(analysis)
    yield words.sentences(words.outcome_text(analysis), words.shortest_text(analysis))
    if line.doubt:
        yield doubt_text(line.doubt)
    if summary.accuracy is not None:
        yield f"Accuracy: {summary.accuracy} of 100"
    for heading, text in points(analysis, summary):
        yield textwrap.fill(f"{heading}: {text}", 78, subsequent_indent="  ")
    yield ""
    for turn, played in zip(line.turns, analysis.played, strict=True):
        (verdict, cost, loses), odds = analysis.rating(played), analysis.odds(played.before)
        cost = 0 if played.maker is Maker.FINISH else cost
        mark = "loses" if loses else verdict if cost is None else f"+{cost}" if cost else ""
        danger = (
            f"{odds.losing} of {odds.choices} choices lose" if odds.winning and odds.losing else ""
        )
        name = move_name(played.position, played.move)
        yield f"{played.number:4}. {turn.code:5}{mark:8}{name:38} {danger}".rstrip()
    for played in (analysis.played[index] for index in summary.chapters):
        yield f"\n{words.move_title(played)}"
        yield _indented(words.rating_text(analysis, played))
        if (better := analysis.better(played)) and not analysis.is_praised(played):
            yield _indented(words.better_text(played, better))
            yield _indented(" ".join(format_move(*step) for step in walk(played.position, better)))


def run(args: argparse.Namespace) -> int:
    if args.board == args.moves == "-":
        raise UsageError("--board and --moves cannot both be read from standard input")
    is_deal = args.board is None
    start = (
        with_cells(deal(args.deal), args.cells) if is_deal else read_board(args.board, args.cells)
    )
    line = read_moves(args.moves, start, args.deal)
    history = history_of(start, line.opening, (turn.moves for turn in line.turns))
    analysis = Analysis(history, args.deal or number_of(start))
    # The moves are listed as they were given, the safe cards' too.
    analysis.played = [it._replace(number=it.step.depth + 1) for it in analysis.played]
    analysis.search.finish()
    print(
        json.dumps(_as_json(analysis, line)) if args.json else "\n".join(_as_text(analysis, line))
    )
    return SOME_UNKNOWN if analysis.verdict is Verdict.UNKNOWN else 0
