"""`solve`: finds a winning line, or proves that there is none."""

import argparse
import textwrap
from collections.abc import Iterator
from functools import partial

from game.cards import card_name
from game.cli.arguments import add_cells_option
from game.cli.questions import Answer, Query, add_question_arguments, ask
from game.cli.words import counted
from game.notation import format_move, place_code
from game.rules import Area, Move, Position, is_free, with_cells
from game.solver import Budget, Effort, Solution, Verdict, finish, shortest, solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_question_arguments(parser)
    add_cells_option(parser)
    parser.add_argument("--short", action="store_true", help="spend more time for a shorter line")
    parser.add_argument(
        "--shortest",
        action="store_true",
        help="search for the fewest moves, until that is proved or --max-nodes is spent",
    )
    parser.add_argument("--steps", action="store_true", help="give the line as steps in words")


def in_words(position: Position, move: Move) -> str:
    moving = position.pile(move.source)[-move.size :]
    cards = card_name(moving[0])
    if move.size > 1:
        others = "card" if move.size == 2 else f"{move.size - 1} cards"
        cards += f" and the {others} on it"
    if move.target.area is Area.FOUNDATION:
        return f"{cards} to its foundation"
    place, under = place_code(move.target), position.pile(move.target)
    if move.target.area is Area.CELL:
        return f"{cards} to cell {place}"
    if under:
        return f"{cards} to {card_name(under[-1])} in column {place}"
    return f"{cards} to empty column {place}"


def _steps(solution: Solution) -> Iterator[str]:
    """A player's moves, without those that auto-play makes."""
    for position, move in zip(solution.positions, solution.moves, strict=True):
        if not is_free(position, move):
            yield in_words(position, move)


def _answer(position: Position, args: argparse.Namespace) -> Answer:
    position, budget = with_cells(position, args.cells), Budget(args.max_nodes)
    if args.shortest:
        solution = finish(shortest(position, budget))
    else:
        solution = finish(solve(position, budget, Effort.SHORT if args.short else Effort.NORMAL))
    answer = {
        "cells": args.cells,
        "verdict": solution.verdict.value,
        "moves": list(map(format_move, solution.positions, solution.moves)),
        "length": solution.length,
        "nodes": solution.nodes,
    }
    if args.shortest:
        answer["at_least"] = solution.at_least
    if args.steps:
        answer["steps"] = list(_steps(solution))
    return answer


def _describe(answer: Answer) -> str:
    cells, nodes = counted(answer["cells"], "cell"), counted(answer["nodes"], "position")
    if answer["verdict"] == Verdict.LOST:
        return f"lost with {cells}, proved by a complete search of {nodes}"
    if answer["verdict"] == Verdict.UNKNOWN:
        return f"unknown with {cells} after {nodes}; a larger --max-nodes may decide it"
    heading = f"won with {cells} in {counted(answer['length'], 'move')}"
    if answer.get("at_least") == answer["length"]:
        heading += ", proved shortest"
    elif "at_least" in answer:
        heading += f", the best found; no win takes fewer than {answer['at_least']}"
    if "steps" in answer:
        line = [f"{number}. {step}" for number, step in enumerate(answer["steps"], 1)]
    else:
        line = textwrap.wrap(" ".join(answer["moves"]), 76)
    return "\n  ".join([heading, *line])


def run(args: argparse.Namespace) -> int:
    return ask(Query(partial(_answer, args=args), _describe), args, board_cells=args.cells)
