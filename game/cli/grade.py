"""`grade`: finds the fewest free cells that win, proved both ways."""

import argparse
from functools import partial

from game.cli.questions import Answer, Query, add_question_arguments, ask
from game.cli.words import counted
from game.rules import CELLS, Position
from game.solver import Budget, finish, grade


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_question_arguments(parser)


def _answer(position: Position, max_nodes: int) -> Answer:
    result = finish(grade(position, Budget(max_nodes)))
    return {
        "min_cells": result.min_cells,
        "verdict": "unknown" if result.min_cells is None else "graded",
        "at_least": result.at_least,
        "at_most": result.at_most,
        "nodes": result.nodes,
    }


def _describe(answer: Answer) -> str:
    if answer["min_cells"] is not None:
        return f"needs {counted(answer['min_cells'], 'cell')}"
    if answer["at_least"] > len(CELLS):
        return f"unknown: lost even with {len(CELLS)} cells, the most that can be tried"
    known = [f"unknown after {counted(answer['nodes'], 'position')}"]
    if answer["at_least"]:
        known.append(f"needs at least {counted(answer['at_least'], 'cell')}")
    if answer["at_most"] is not None:
        known.append(f"can be won with {counted(answer['at_most'], 'cell')}")
    return "; ".join([*known, "a larger --max-nodes may decide it"])


def run(args: argparse.Namespace) -> int:
    answer = partial(_answer, max_nodes=args.max_nodes)
    return ask(Query(answer, _describe), args, board_cells=len(CELLS))
