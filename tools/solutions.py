"""A solution as a player would paste it."""

from game.notation import format_move
from game.rules import Position, apply
from game.solver import Budget, Effort, finish, solve


def solution_text(position: Position) -> str:
    """Empty unless a quick search wins."""
    codes = []
    for move in finish(solve(position, Budget(300), Effort.ANY)).moves:
        codes.append(format_move(position, move))
        position = apply(position, move)
    return " ".join(codes)
