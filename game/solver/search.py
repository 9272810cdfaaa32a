"""The two ways through a tree: a complete best-first search, and a beam that finds short wins."""

from collections.abc import Generator
from typing import NamedTuple

from game.solver.answers import Budget, Verdict
from game.solver.heuristic import Heuristic
from game.solver.packed import Step, is_won
from game.solver.tree import Guide, Tree
from game.solver.twins import confusable_columns, stand_ins
from game.solver.weights import Weights, read_weights


class Care(NamedTuple):
    """The settings of the best-first search, in moves. `Heuristic` and `Guide` explain them."""

    cell_bonus: float
    space_bonus: float
    toll: float
    move_cost: float
    favourite_bonus: float


def careful_guide(weights: Weights, care: Care) -> Guide:
    heuristic = Heuristic(weights, care.cell_bonus, care.space_bonus)
    return Guide(heuristic, care.toll, care.move_cost, care.favourite_bonus)


CARE = Care(cell_bonus=1.44, space_bonus=1.8, toll=2, move_cost=0.2, favourite_bonus=5)
_WEIGHTS = read_weights()
CAREFUL = careful_guide(_WEIGHTS, CARE)
BOLD = Guide(Heuristic(_WEIGHTS), toll=0.5)


def decide(
    start: bytes, guide: Guide, budget: Budget, step_size: int
) -> Generator[None, None, tuple[Verdict, list[Step]]]:
    """Search until the verdict is real: each win that needs stand-ins tells more twins apart."""
    told_apart = confusable_columns(start)
    while True:
        tree = Tree(start, guide, told_apart)
        verdict, steps = yield from _best_first(tree, budget, step_size)
        yield from tree.release()
        if not (mistaken := stand_ins(steps)):
            return verdict, steps
        told_apart |= mistaken


def _best_first(
    tree: Tree, budget: Budget, step_size: int
) -> Generator[None, None, tuple[Verdict, list[Step]]]:
    """Grow the tree until it wins, holds every outline within reach, or has used the budget."""
    key: bytes | None = tree.key(0)
    while True:
        for _ in range(step_size):
            if key:
                if is_won(key):
                    return Verdict.WON, tree.steps_to_newest()
                if budget.spent >= budget.limit:
                    return Verdict.UNKNOWN, []
                budget.spent += 1
                tree.expand(key)
            if tree.queue:
                key = tree.try_cheapest()
            elif tree.queue_stand_ins():
                key = None
            else:
                return Verdict.LOST, []
        yield
        if budget.spent > budget.limit:
            return Verdict.UNKNOWN, []


def beam(
    tree: Tree, width: int, longest: int, budget: Budget, step_size: int
) -> Generator[None, None, list[Step] | None]:
    """Follow only the best `width` lines of each length. Finding no win proves nothing."""
    layer = [tree.key(0)]
    work = 0
    for _ in range(longest):
        for key in layer:
            if budget.spent >= budget.limit:
                return None
            budget.spent += 1
            tree.expand(key)
            if (work := work + 1) % step_size == 0:
                yield
        layer = []
        while tree.queue and len(layer) < width:
            if reached := tree.try_cheapest():
                if is_won(reached):
                    return tree.steps_to_newest()
                layer.append(reached)
            if (work := work + 1) % step_size == 0:
                yield
        tree.queue.clear()
    return None
