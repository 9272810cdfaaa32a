"""`solve`: finds a winning line, or proves that there is none."""

import argparse
import textwrap
from functools import partial

from game.cli.arguments import whole_number
from game.cli.questions import Answer, Question, add_question_arguments, ask
from game.notation import format_move
from game.play.words import counted
from game.rules import CELLS, USUAL_CELLS, Position, with_cells
from game.solver import Budget, Effort, Verdict, finish, solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_question_arguments(parser)
    parser.add_argument(
        "--cells",
        type=partial(whole_number, noun="a number of cells", lowest=0, highest=len(CELLS)),
        default=USUAL_CELLS,
        metavar="N",
        help="how many free cells there are, 0 to 7 (default: 4)",
    )
    parser.add_argument("--short", action="store_true", help="spend more time for a shorter line")


def _answer(position: Position, cells: int, max_nodes: int, effort: Effort) -> Answer:
    position = with_cells(position, cells)
    solution = finish(solve(position, Budget(max_nodes), effort))
    return {
        "cells": cells,
        "verdict": solution.verdict.value,
        "moves": list(map(format_move, solution.positions, solution.moves)),
        "length": solution.length,
        "nodes": solution.nodes,
    }


def _describe(answer: Answer) -> str:
    cells, nodes = counted(answer["cells"], "cell"), counted(answer["nodes"], "position")
    if answer["verdict"] == Verdict.LOST:
        return f"lost with {cells}, proved by a complete search of {nodes}"
    if answer["verdict"] == Verdict.UNKNOWN:
        return f"unknown with {cells} after {nodes}; a larger --max-nodes may decide it"
    line = textwrap.wrap(" ".join(answer["moves"]), 76)
    return "\n  ".join([f"won with {cells} in {counted(answer['length'], 'move')}", *line])


def run(args: argparse.Namespace) -> int:
    effort = Effort.SHORT if args.short else Effort.NORMAL
    answer = partial(_answer, cells=args.cells, max_nodes=args.max_nodes, effort=effort)
    return ask(Question(answer, _describe), args, board_cells=args.cells)
