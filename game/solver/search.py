"""The two ways through a tree: a complete best-first search, and a beam that finds short wins."""

from collections.abc import Generator, Iterable

from game.solver.answers import Budget, Verdict
from game.solver.heuristic import Heuristic
from game.solver.packed import PackedMove, is_won
from game.solver.tree import Tree
from game.solver.twins import confusable_columns, swapped_twins

_END_GAME = 14  # Moves.
_NARROW = 20


def decide(
    start: bytes, heuristic: Heuristic, budget: Budget, step_size: int
) -> Generator[None, None, tuple[Verdict, list[PackedMove]]]:
    """Search until the verdict is real: each win that needs twin swaps tells more twins apart."""
    told_apart = confusable_columns(start)
    while True:
        tree = Tree(start, heuristic, told_apart)
        verdict, line = yield from _best_first(tree, budget, step_size)
        yield from tree.release()
        if not (mistaken := swapped_twins(line)):
            return verdict, line
        told_apart |= mistaken


def _best_first(
    tree: Tree, budget: Budget, step_size: int
) -> Generator[None, None, tuple[Verdict, list[PackedMove]]]:
    """Grow the tree until it wins, holds every pattern within reach, or has used the budget."""
    key: bytes | None = tree.key(0)
    while True:
        for _ in range(step_size):
            if key:
                if is_won(key):
                    return Verdict.WON, tree.line_to_newest()
                if budget.spent >= budget.limit:
                    return Verdict.UNKNOWN, []
                budget.spent += 1
                tree.expand(key)
            if tree.queue:
                key = tree.try_cheapest()
            elif tree.queue_twin_swaps():
                key = None
            else:
                return Verdict.LOST, []
        yield
        if budget.spent > budget.limit:
            return Verdict.UNKNOWN, []


def tapered(width: int, length: int) -> list[int]:
    """A beam's width at each depth, for beating a win of this length. The end needs less."""
    least = min(width, _NARROW)
    return [
        max(least, width * min(left, _END_GAME) ** 2 // _END_GAME**2)
        for left in range(length, 1, -1)
    ]


def beam(
    tree: Tree, widths: Iterable[int], budget: Budget, step_size: int
) -> Generator[None, None, list[PackedMove] | None]:
    """Follow only the best lines, so many for each length. Finding no win proves nothing."""
    layer = [tree.key(0)]
    work = 0
    for width in widths:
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
                    return tree.line_to_newest()
                layer.append(reached)
            if (work := work + 1) % step_size == 0:
                yield
        tree.queue.clear()
    return None
