"""The two ways through a tree: a complete best-first search, and a beam that finds short wins."""

from collections.abc import Generator

from game.solver.answers import Budget, Verdict
from game.solver.heuristic import Heuristic
from game.solver.packed import Step, is_won
from game.solver.tree import Guide, Tree
from game.solver.weights import read_weights

_WEIGHTS = read_weights()
CAREFUL = Guide(
    Heuristic(_WEIGHTS, cell_bonus=6, space_bonus=14), toll=12, move_cost=2, favourite_bonus=24
)
BOLD = Guide(Heuristic(_WEIGHTS), toll=4)


def best_first(
    tree: Tree, budget: Budget, step_size: int
) -> Generator[None, None, tuple[Verdict, list[Step]]]:
    """Grow the tree until it wins, holds every position within reach, or has used the budget."""
    reached: tuple[int, bytes] | None = 0, tree.key(0)
    while True:
        for _ in range(step_size):
            if reached:
                node, key = reached
                if is_won(key):
                    return Verdict.WON, tree.steps_to(node)
                if budget.spent >= budget.limit:
                    return Verdict.UNKNOWN, []
                budget.spent += 1
                tree.expand(node, key)
            if not tree.untried:
                return Verdict.LOST, []
            reached = tree.try_cheapest()
        yield
        if budget.spent > budget.limit:
            return Verdict.UNKNOWN, []


def beam(
    tree: Tree, width: int, longest: int, budget: Budget, step_size: int
) -> Generator[None, None, list[Step] | None]:
    """Follow only the best `width` lines of each length. Finding no win proves nothing."""
    layer = [(0, tree.key(0))]
    work = 0
    for _ in range(longest):
        for node, key in layer:
            if budget.spent >= budget.limit:
                return None
            budget.spent += 1
            tree.expand(node, key)
            if (work := work + 1) % step_size == 0:
                yield
        layer = []
        while tree.untried and len(layer) < width:
            if reached := tree.try_cheapest():
                if is_won(reached[1]):
                    return tree.steps_to(reached[0])
                layer.append(reached)
            if (work := work + 1) % step_size == 0:
                yield
        tree.forget_untried()
    return None
