"""Proves that a puzzle cannot be solved without its set's idea."""

from collections.abc import Callable

from game.cards import ACE, Card, rank_of, suit_of
from game.play.exercises.goals import WAY_OUT_ROOM, KeepWin, WinIn
from game.play.lines import after, position_key, room
from game.play.puzzles.puzzle import Idea, Puzzle
from game.rules import Area, Move, Position, can_go_home, run_length, run_limit
from game.solver import Verdict
from game.solver.packed import pack
from game.solver.proof.bound import lower_bound
from tools.players import options
from tools.puzzles import proving, traps

LONG_RUN = 4
# A search that would need more proves nothing.
MOST_POSITIONS = 4_000

Deed = Callable[[Position, Move], bool]


def cannot_do_without(puzzle: Puzzle, deed: Deed) -> bool:
    """By a complete search of all other moves. The stored line must do it, to begin with."""
    if not any(deed(*step) for step in proving.solution(puzzle)):
        return False
    moves = puzzle.goal.moves if isinstance(puzzle.goal, WinIn) else None
    layer, seen, made = [puzzle.start], {position_key(puzzle.start)}, 0
    while layer and len(seen) <= MOST_POSITIONS:
        made, earlier, layer = made + 1, layer, []
        for position, move in ((it, move) for it in earlier for move in options(it)):
            if deed(position, move) or position_key(then := after(position, move)) in seen:
                continue
            if then.is_won:
                return False
            if moves is not None and made + max(lower_bound(pack(then)).moves, 1) > moves:
                continue
            seen.add(position_key(then))
            if moves is not None or room(then) < WAY_OUT_ROOM:
                layer.append(then)
            elif proving.verdict(then, MOST_POSITIONS) is not Verdict.LOST:
                return False
    return not layer


def _digs_out_an_ace(puzzle: Puzzle) -> bool:
    """One that no single move uncovers."""

    def frees(ace: Card) -> Deed:
        return lambda position, move: after(position, move).foundations[suit_of(ace)] >= ACE

    return any(
        rank_of(card) == ACE and cannot_do_without(puzzle, frees(card))
        for column in puzzle.start.columns
        for card in column[: -run_length(column) - 1]
    )


def _empties_a_column(puzzle: Puzzle) -> bool:
    """None is empty at the start, and cards must go into one."""
    return not puzzle.start.empty_columns and cannot_do_without(
        puzzle, lambda it, move: move.target.area is Area.COLUMN and not it.pile(move.target)
    )


def _moves_a_long_run(puzzle: Puzzle) -> bool:
    """There is no room to move one at the start."""
    is_cramped = run_limit(puzzle.start) < LONG_RUN
    return is_cramped and cannot_do_without(puzzle, lambda _it, move: move.size >= LONG_RUN)


def _minds_the_last_cell(puzzle: Puzzle) -> bool:
    """One cell is all the room there is. It must be filled, and at least half of the cards fail."""
    start = puzzle.start
    if (start.empty_cells, start.empty_columns) != (1, 0):
        return False
    parks = [it for it in options(start) if (it.source.area, it.target.area) == _PARKING]
    return cannot_do_without(
        puzzle, lambda it, move: (move.source.area, move.target.area) == _PARKING and room(it) == 1
    ) and 2 * sum(proving.is_wrong(puzzle, it) for it in parks) >= len(parks)


def _stays_out(puzzle: Puzzle) -> bool:
    """A card that can go home must be built on."""

    def builds_on(base: Card) -> Deed:
        return lambda it, move: (
            move.target.area is Area.COLUMN and it.pile(move.target)[-1:] == (base,)
        )

    tops = [column[-1] for column in puzzle.start.columns if column]
    return any(
        can_go_home(puzzle.start, it) and cannot_do_without(puzzle, builds_on(it)) for it in tops
    )


_PARKING = Area.COLUMN, Area.CELL
# For Win in N and Way out, the rarest first.
NEEDS: dict[Idea, Callable[[Puzzle], bool]] = {
    Idea.HOME_EARLY: _stays_out,
    Idea.RUN: _moves_a_long_run,
    Idea.ACE: _digs_out_an_ace,
    Idea.COLUMN: _empties_a_column,
    Idea.LAST_CELL: _minds_the_last_cell,
}


def needs(puzzle: Puzzle, idea: Idea) -> bool:
    if isinstance(puzzle.goal, KeepWin):
        return idea in map(Idea, traps.traps_in(puzzle.start, proving.losing_choices(puzzle.start)))
    return idea in NEEDS and NEEDS[idea](puzzle)


def set_for(puzzle: Puzzle) -> Idea | None:
    """The one that it has, if that will do."""
    ideas = dict.fromkeys(filter(None, (puzzle.idea, *NEEDS)))
    return next((idea for idea in ideas if needs(puzzle, idea)), None)
