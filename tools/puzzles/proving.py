"""What a shipped puzzle must be, and how hard it is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from game.play.exercises.goals import WAY_OUT_ROOM, KeepWin, MakeRoom, WinIn, has_come_far
from game.play.lines import after, position_key, room, tidied, walk
from game.play.puzzles.puzzle import TRIES, Puzzle
from game.play.review.choices import choices_in
from game.play.searches import result_of
from game.rules import Move, Position, is_idle, legal_moves, settled
from game.solver import Budget, Effort, Verdict, finish, shortest, solve
from tools.players import player_positions

WIN_IN = range(3, 9)
MOST_ROOM_TO_START = 1
WAY_OUT_MOVES = range(3, 17)
KEEP_WIN_MOVES = range(2, 17)
PLAIN_NODES, PROOF_NODES = 1_500, 200_000
_PLAYERS_MOVES, _PLAYERS_NODES = 30, 10_000

Steps = list[tuple[Position, Move]]


@lru_cache(maxsize=20_000)
def verdict(position: Position, nodes: int) -> Verdict:
    return finish(solve(position, Budget(nodes), Effort.ANY)).verdict


def is_plainly_won(position: Position) -> bool:
    return verdict(tidied(position), PLAIN_NODES) is Verdict.WON


def is_safe_now(start: Position, position: Position) -> bool:
    """Whether the danger of a Keep the win is past."""
    if not has_come_far(start, position):
        return False
    # A card to a cell is the likeliest to lose.
    return all(map(is_plainly_won, sorted(choices_in(position), key=room)))


def losing_choices(start: Position) -> set[Position]:
    return {it for it in choices_in(start) if verdict(it, PROOF_NODES) is Verdict.LOST}


def solution(puzzle: Puzzle) -> Steps:
    """The stored line, as far as the goal."""
    steps = list(walk(puzzle.start, puzzle.line))
    if isinstance(puzzle.goal, MakeRoom):
        return steps[: [room(after(*step)) >= WAY_OUT_ROOM for step in steps].index(True) + 1]
    if isinstance(puzzle.goal, KeepWin):
        ends = (n for n, step in enumerate(steps, 1) if is_safe_now(puzzle.start, after(*step)))
        return steps[: next(ends)]
    return steps


def half_lose(start: Position, nodes: int) -> bool:
    """Whether moves are counted by where they lead, or one for each empty cell or column."""
    moves = [move for move in legal_moves(start) if not is_idle(start, move)]
    reached = {position_key(it): it for it in (after(start, move) for move in moves)}
    losing: set[object] = set()
    for tried, (key, position) in enumerate(reached.items(), 1):
        if verdict(position, nodes) is Verdict.LOST:
            losing.add(key)
        elif 2 * (tried - len(losing)) > len(reached):
            return False
    return 2 * sum(position_key(after(start, move)) in losing for move in moves) >= len(moves)


def faults(puzzle: Puzzle, nodes: int) -> Iterator[str]:
    """Why it is not a puzzle of its kind, the cheapest tests first."""
    start, steps = puzzle.start, list(walk(puzzle.start, puzzle.line))
    if start != settled(start) or not steps or not after(*steps[-1]).is_won:
        yield "its line does not win from a settled position"
    elif isinstance(puzzle.goal, WinIn):
        if puzzle.goal.moves not in WIN_IN or len(steps) != puzzle.goal.moves:
            yield "its line does not have the stated length"
        elif finish(shortest(start, Budget(nodes))).at_least != puzzle.goal.moves:
            yield "its length is not proved to be the fewest"
    elif isinstance(puzzle.goal, KeepWin):
        if 3 * len(losing_choices(start)) < 2 * len(choices_in(start)):
            yield "over a third of its choices may win"
        elif len(solution(puzzle)) not in KEEP_WIN_MOVES:
            yield "its danger is past too soon or too late"
    elif room(start) > MOST_ROOM_TO_START or len(solution(puzzle)) not in WAY_OUT_MOVES:
        yield "it is not cramped, or its way out is too short or too long"
    elif not half_lose(start, nodes):
        yield "fewer than half of its moves are proved to lose"


def is_wrong(puzzle: Puzzle, move: Move) -> bool:
    positions = puzzle.start, after(puzzle.start, move)
    return result_of(puzzle.goal.judge(positions, puzzle.line)).is_wrong


def player_solves(puzzle: Puzzle, seed: int, carelessness: float) -> bool:
    """With no Undo, and so at first try."""
    positions = player_positions(puzzle.start, seed, carelessness)
    if isinstance(puzzle.goal, WinIn):
        return any(it.is_won for it in islice(positions, puzzle.goal.moves + 1))
    if isinstance(puzzle.goal, MakeRoom):
        roomy = (it for it in islice(positions, _PLAYERS_MOVES) if room(it) >= WAY_OUT_ROOM)
        return any(verdict(it, _PLAYERS_NODES) is Verdict.WON for it in islice(roomy, 1))
    alive = takewhile(is_plainly_won, islice(positions, _PLAYERS_MOVES))
    return any(is_safe_now(puzzle.start, it) for it in alive)


def times_solved(puzzle: Puzzle) -> int:
    """By the imperfect player, whose care varies from try to try."""
    return sum(player_solves(puzzle, seed, 0.1 + seed % 8 / 10) for seed in range(TRIES))
