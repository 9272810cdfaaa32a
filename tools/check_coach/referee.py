"""Freecell Solver's opinion of a position."""

from functools import lru_cache

from game.boards import format_board
from game.rules import Position, apply, legal_moves, settled
from game.solver import Verdict
from tools.other_programs import output_of

# Its quick preset may miss a win, so a loss needs its search over single-card moves.
_QUICK = "-l lg -mi 3000"
_LONGER = "-l lg -mi 100000"
_COMPLETE = "-to 01ABCDE -sp r:tf --method a-star -mi 2000000"


@lru_cache(maxsize=20_000)
def referee(position: Position) -> Verdict:
    if position.is_won:
        return Verdict.WON
    for options in (_QUICK, _LONGER, _COMPLETE):
        command = ["fc-solve", *options.split(), "-sel", "-m", "-snx", "-"]
        board = format_board(position) + "\n"
        said = output_of(command, board)
        if "This game is solveable" in said:
            return Verdict.WON
    if "Iterations count exceeded" in said:
        return Verdict.UNKNOWN
    if "I could not solve this game" in said:
        return Verdict.LOST
    raise RuntimeError(f"fc-solve gave no verdict: {said!r}")


def verdicts_of_choices(position: Position) -> list[Verdict]:
    """Of each different position that one move reaches, once the safe cards are home."""

    def same(position: Position) -> object:
        return tuple(sorted(position.columns)), frozenset(position.cells)

    position = settled(position)
    reached = (settled(apply(position, move)) for move in legal_moves(position))
    choices = {same(it): it for it in reached if same(it) != same(position)}
    return [*map(referee, choices.values())]
