"""Where the next move most likely starts. It goes by what is plain to see, and asks no solver."""

from game.play.places import Run
from game.rules import Area, Move, Position, legal_moves, run_length


def likely_start(position: Position, last: Move) -> Run:
    """The column that the player is digging in, or a card that the last move made a place for."""

    def appeal(move: Move) -> int:
        is_whole = move.size == run_length(position.pile(move.source))
        builds = is_whole and move.target.area is Area.COLUMN and bool(position.pile(move.target))
        # After a move to a cell it stays put, so that a second pull of the trigger digs on.
        digging = 20 if last.target.area is Area.CELL else 3
        return (
            digging * (move.source == last.source)
            + 3 * (builds and move.target in (last.source, last.target))
            + 2 * (move.target.area is Area.FOUNDATION)
            + builds
            + is_whole
            - 4 * (move.source == last.target)
        )

    best = max(legal_moves(position), key=appeal, default=Move(last.source, last.target))
    return Run(best.source, best.size)
