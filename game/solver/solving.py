"""Solving a position."""

from collections.abc import Generator, Iterator, Sequence
from heapq import heappop, heappush

from game import rules
from game.rules import Move, Position
from game.solver.answers import Budget, Effort, Solution, Verdict

Key = tuple[object, ...]


def _key(p: Position) -> Key:
    return (*sorted(p.columns), frozenset(p.cells))


def _score(p: Position) -> int:
    score = 3 * (52 - sum(p.foundations)) - 4 * p.empty_cells - 6 * p.empty_columns
    for column in p.columns:
        low, below = 99, 99
        for card in column:
            if card >> 2 > low:
                score += 3
            else:
                low = card >> 2
            if not rules.builds_on(card, below):
                score += 2
            below = card
    return score


def _moves(p: Position) -> Iterator[Move]:
    cell = [rules.CELLS[p.cells.index(None)]] if p.empty_cells else []
    empty = [rules.COLUMNS[p.columns.index(())]] if p.empty_columns else []
    for source in p.sources:
        pile = p.pile(source)
        for size in range(1, rules.run_length(pile) + 1):
            card = pile[-size]
            targets = [
                place
                for place, column in zip(rules.COLUMNS, p.columns, strict=True)
                if column and rules.builds_on(card, column[-1])
            ]
            if size == 1:
                targets += [rules.FOUNDATIONS[card % 4], *cell]
            for target in targets + empty:
                if rules.refusal(p, Move(source, target, size)) is None:
                    yield Move(source, target, size)


def solve(
    position: Position, budget: Budget | None = None, effort: Effort = Effort.NORMAL
) -> Generator[None, None, Solution]:
    budget = budget or Budget()
    before = budget.spent
    first = tuple(rules.auto_moves(position))
    start = rules.replay(position, first)
    queue = [(0, 0, 0, start, first)]
    seen = {_key(start)}
    while queue:
        _, _, depth, here, line = heappop(queue)
        if here.is_won:
            return Solution(Verdict.WON, line, budget.spent - before)
        if not budget.left:
            return Solution(Verdict.UNKNOWN, (), budget.spent - before)
        budget.spent += 1
        for move in _moves(here):
            there = rules.apply(here, move)
            auto = rules.auto_moves(there)
            there = rules.replay(there, auto)
            if (key := _key(there)) not in seen:
                seen.add(key)
                rank = _score(there) + depth
                heappush(queue, (rank, -len(seen), depth + 1, there, (*line, move, *auto)))
        yield
    return Solution(Verdict.LOST, (), budget.spent - before)


def shorten(
    position: Position,
    moves: Sequence[Move],
    budget: Budget | None = None,
    effort: Effort = Effort.NORMAL,
) -> Generator[None, None, Solution]:
    found = yield from solve(position, budget, effort)
    length = rules.line_length(position, moves)
    if found.verdict is Verdict.WON and rules.line_length(position, found.moves) < length:
        return found
    return Solution(Verdict.WON, tuple(moves), found.nodes)
