"""Finds small positions that need an idea, among seeded random ones."""

import random
from collections.abc import Iterator
from itertools import count, product
from typing import Any, NamedTuple

from game.boards import format_board
from game.cards import ACE, DECK, KING, Card, card_code, rank_of, suit_of
from game.deals import deal
from game.notation import format_move
from game.play.lessons.course import from_entry, reach_of
from game.play.lines import after
from game.play.options import options
from game.rules import Move, Position, builds_on, is_idle, settled, wanted_cards
from tools.lessons import proving
from tools.lessons.ideas import IDEAS, Idea, Kind, builds, parks, starts_column, unparks

Steps = list[tuple[Position, Move]]


class Recipe(NamedTuple):
    """The empty cells and columns to start with, and the kind of each move of the line.

    `home` fixes the foundations, and `run` is the length of one that it must have.
    """

    cells: int
    columns: int
    kinds: tuple[Kind, ...]
    goal: str = "home"
    is_a_deal: bool = False
    home: tuple[int, ...] = ()
    run: int = 1


def _run(size: int, kind: Kind = builds) -> Kind:
    return lambda position, move: move.size == size and kind(position, move)


def _any(_position: Position, _move: Move) -> bool:
    return True


RECIPES = {
    "aces": Recipe(4, 0, (builds, _any, builds), is_a_deal=True),
    "column": Recipe(1, 1, (_run(2, starts_column), parks)),
    "cells": Recipe(1, 0, (unparks, _run(3))),
    "king_column": Recipe(0, 1, (starts_column, builds, builds)),
    "last_cell": Recipe(1, 0, (builds, _run(2))),
    "king_parked": Recipe(1, 0, (builds, IDEAS["king_column"].tempts, _run(2))),
    "emptying": Recipe(1, 0, (builds, _run(2, starts_column))),
    "long_run": Recipe(1, 1, (_run(4), _any), run=4),
    "home_early": Recipe(0, 0, (builds, _any), home=(8, 6, 6, 8)),
    "buried": Recipe(0, 0, (builds, builds, _any)),
    "twins": Recipe(0, 0, (builds, builds, _any)),
    "reading": Recipe(4, 0, (builds, builds, _any), "aces 2", is_a_deal=True),
    "cramped": Recipe(1, 0, (builds, unparks, unparks), "room 3"),
}


def small_position(dice: random.Random, recipe: Recipe) -> Position:
    """With 20 to 24 cards in play, some of them in runs. No card is about to go home."""
    (cells, columns), home = recipe[:2], recipe.home or tuple(dice.randint(7, 8) for _ in range(4))
    wanted = wanted_cards(home, True)
    left = [card for card in DECK if rank_of(card) > home[suit_of(card)] and card not in wanted]
    dice.shuffle(left)
    piles = [[card, left.pop()] for card in wanted]
    for _ in range(recipe.run if recipe.run > 1 else 0):
        fitting = [card for card in left if builds_on(card, piles[0][-1]) and piles[0][2:]]
        piles[0].append(
            fitting[0] if fitting else max(card for card in left if rank_of(card) < KING)
        )
        left.remove(piles[0][-1])
    held: list[Card | None] = [left.pop() for _ in range(4 - cells)]
    piles += [[left.pop()] for _ in range(8 - columns - len(piles))]
    while left:
        pile = dice.choice([*piles[1:], piles[1], piles[1]])
        fitting = [card for card in left if builds_on(card, pile[-1])]
        pile.append(dice.choice(fitting if fitting and dice.random() < 0.7 else left))
        left.remove(pile[-1])
    piles += [[]] * columns
    dice.shuffle(piles)
    return Position(tuple(map(tuple, piles)), tuple(held + [None] * cells), home)


def _lines(position: Position, kinds: tuple[Kind, ...], idea: Idea) -> Iterator[Steps]:
    for move in options(position):
        is_allowed = idea.needs or not idea.tempts(position, move)
        if kinds[0](position, move) and is_allowed and not is_idle(position, move):
            rests = _lines(after(position, move), kinds[1:], idea) if kinds[1:] else iter([Steps()])
            yield from ([(position, move), *rest] for rest in rests)


def _goals(start: Position, recipe: Recipe) -> Iterator[str]:
    if recipe.goal != "home":
        yield recipe.goal
    for card in wanted_cards(start.foundations, False) if recipe.goal == "home" else ():
        if not recipe.is_a_deal:
            yield f"home {card_code(card)}"
        elif rank_of(card) == ACE:
            yield f"home {card_code(card)} {card_code(card + 4)}"


def entries(name: str, seed: int = 0) -> Iterator[dict[str, Any]]:
    """For the lessons' file, less the words."""
    recipe, idea, dice = RECIPES[name], IDEAS[name], random.Random(seed)
    for number in count(seed + 1):
        start = deal(number) if recipe.is_a_deal else small_position(dice, recipe)
        tempting = [
            it for it in options(start) if idea.tempts(start, it) and not is_idle(start, it)
        ]
        if start != settled(start) or not tempting:
            continue
        for line, goal in product(_lines(start, recipe.kinds, idea), _goals(start, recipe)):
            entry: dict[str, Any] = {"name": name, "goal": goal, "limit": len(line)}
            if reach_of(entry).holds(after(*line[-1])):
                entry["line"] = " ".join(format_move(*it) for it in line)
                entry["tempting"] = " ".join(format_move(start, it) for it in tempting)
                lesson = from_entry(entry := entry | {"board": format_board(start)})
                is_shortest = not proving.can_reach(start, lesson.goal, len(line) - 1)
                if is_shortest and not any(proving.faults(lesson, teaches_a_rule=False)):
                    yield entry
                break
