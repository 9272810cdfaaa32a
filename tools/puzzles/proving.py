"""What a shipped puzzle must be, and how hard it is."""

from collections.abc import Callable, Iterator
from itertools import islice

from game.cards import ACE, rank_of, suit_of
from game.play.exercises.goals import WAY_OUT_ROOM, MakeRoom, WinIn
from game.play.lines import after, position_key, room, walk
from game.play.puzzles.puzzle import Idea, Puzzle
from game.play.searches import result_of
from game.rules import Area, Move, Position, is_idle, legal_moves, run_limit, settled
from game.solver import Budget, Effort, Verdict, finish, shortest, solve
from tools.players import player_positions

WIN_IN = range(3, 9)
MOST_ROOM_TO_START = 1
WAY_OUT_MOVES = range(3, 17)
LONG_RUN = 4
TRIES = 40
_PLAYERS_MOVES = 30

Steps = list[tuple[Position, Move]]


def verdict(position: Position, nodes: int) -> Verdict:
    return finish(solve(position, Budget(nodes), Effort.ANY)).verdict


def solution(puzzle: Puzzle) -> Steps:
    """The stored line, as far as the goal."""
    steps = list(walk(puzzle.start, puzzle.line))
    if isinstance(puzzle.goal, MakeRoom):
        return steps[: [room(after(*step)) >= WAY_OUT_ROOM for step in steps].index(True) + 1]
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
    elif room(start) > MOST_ROOM_TO_START or len(solution(puzzle)) not in WAY_OUT_MOVES:
        yield "it is not cramped, or its way out is too short or too long"
    elif not half_lose(start, nodes):
        yield "fewer than half of its moves are proved to lose"


def _is_wrong(puzzle: Puzzle, move: Move) -> bool:
    positions = puzzle.start, after(puzzle.start, move)
    return result_of(puzzle.goal.judge(positions, puzzle.line)).is_wrong


def _digs_out_an_ace(puzzle: Puzzle, steps: Steps) -> bool:
    """Two moves or more take cards off an ace, and it goes home."""
    return any(
        after(*steps[-1]).foundations[suit_of(ace)] >= ACE
        and sum(ace in position.pile(move.source) for position, move in steps) >= 2
        for column in puzzle.start.columns
        for ace in column
        if rank_of(ace) == ACE
    )


def _empties_a_column(puzzle: Puzzle, steps: Steps) -> bool:
    """There is no empty column at the start, and the line puts cards into one."""
    return not puzzle.start.empty_columns and any(
        move.target.area is Area.COLUMN and not position.pile(move.target)
        for position, move in steps
    )


def _moves_a_long_run(puzzle: Puzzle, steps: Steps) -> bool:
    """One that there is no room to move at the start."""
    return any(move.size >= max(LONG_RUN, run_limit(puzzle.start) + 1) for _, move in steps)


def _minds_the_last_cell(puzzle: Puzzle, _steps: Steps) -> bool:
    """One cell is all the room there is, and one card may go into it, or four for a way out."""
    start = puzzle.start
    if (start.empty_cells, start.empty_columns) != (1, 0):
        return False
    moves = (it for it in legal_moves(start) if it.target.area is Area.CELL)
    right = (it for it in moves if not is_idle(start, it) and not _is_wrong(puzzle, it))
    most = 1 if isinstance(puzzle.goal, WinIn) else 4
    return len(list(islice(right, most + 1))) <= most


def _stays_out(puzzle: Puzzle, steps: Steps) -> bool:
    """A card can go home, that is wrong, and the line builds on it."""
    bases = {
        card
        for position, move in steps
        if move.target.area is Area.COLUMN
        for card in position.pile(move.target)[-1:]
    }
    return any(
        puzzle.start.pile(move.source)[-1] in bases and _is_wrong(puzzle, move)
        for move in legal_moves(puzzle.start)
        if move.target.area is Area.FOUNDATION
    )


# The rarest first.
TEACHES: dict[Idea, Callable[[Puzzle, Steps], bool]] = {
    Idea.NOT_HOME: _stays_out,
    Idea.RUN: _moves_a_long_run,
    Idea.ACE: _digs_out_an_ace,
    Idea.LAST_CELL: _minds_the_last_cell,
    Idea.COLUMN: _empties_a_column,
}


def times_solved(puzzle: Puzzle) -> int:
    """By the imperfect player, whose care varies from try to try."""
    solved = 0
    for seed in range(TRIES):
        positions = player_positions(puzzle.start, seed, 0.1 + seed % 8 / 10)
        if isinstance(puzzle.goal, WinIn):
            solved += any(it.is_won for it in islice(positions, puzzle.goal.moves + 1))
        else:
            roomy = (it for it in islice(positions, _PLAYERS_MOVES) if room(it) >= WAY_OUT_ROOM)
            solved += any(verdict(it, 10_000) is Verdict.WON for it in islice(roomy, 1))
    return solved
