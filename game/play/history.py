"""The steps of a game, from which undo, redo, saving and the review all follow."""

from collections.abc import Sequence
from typing import NamedTuple

from game.notation import format_move, parse_line
from game.rules import Move, Position, apply, cells_used, is_free, settled
from game.storage.rows import UNDO_MARK

RESET_MARK = "="
HINT_MARK = "?"


class Step(NamedTuple):
    """A player's move, or a return to the deal, with the automatic moves that followed.

    `depth`, `moves_made` and `most_cells` count from the last Reset, or the deal.
    """

    depth: int
    moves: tuple[Move, ...]
    codes: tuple[str, ...]
    settled: Position
    position: Position
    moves_made: int
    most_cells: int
    is_hinted: bool = False

    @property
    def is_reset(self) -> bool:
        return self.depth == 0

    @property
    def text(self) -> str:
        return RESET_MARK * self.is_reset + HINT_MARK * self.is_hinted + " ".join(self.codes)


class Detour(NamedTuple):
    """Steps that were undone and then replaced by another move."""

    before: Step
    steps: list[Step]


def codes_in(text: str, cursor: int) -> list[str]:
    """The moves of a stored history's line. Unlike `History.from_text`, this replays nothing."""
    first, *later = text.replace(HINT_MARK, "").split(f"\n{UNDO_MARK}")
    steps = first.split("\n")
    for part in later:
        undone, *added = part.split("\n")
        steps[-int(undone) :] = added
    return " ".join(steps[: cursor + 1]).rpartition(RESET_MARK)[2].split()


class History:
    """`cursor` is the step now shown. Those after it can be redone. Step 0 is the deal."""

    def __init__(self, start: Position, opening: Sequence[Move] = ()) -> None:
        self.start = start
        self.steps: list[Step] = []
        self.detours: list[Detour] = []
        self._log: list[str] = []
        self.cursor = -1
        self.add(opening, is_reset=True)

    @classmethod
    def from_text(cls, start: Position, text: str, cursor: int) -> "History":
        """Raises ValueError if the text does not replay."""
        history = cls(start)
        history.steps, history._log, history.cursor = [], [], -1
        for line in text.split("\n"):
            if line.startswith(UNDO_MARK):
                undone = int(line.removeprefix(UNDO_MARK))
                if not 0 < undone <= history.cursor:
                    raise ValueError(f"there are no {undone} steps to undo")
                history.cursor -= undone
                continue
            is_reset = line.startswith(RESET_MARK) or history.cursor < 0
            before = start if is_reset else history.position
            codes = line.removeprefix(RESET_MARK if is_reset else HINT_MARK).split()
            if not (codes or is_reset):
                raise ValueError("a step has no move")
            history.add(parse_line(before, codes), is_reset, is_hinted=line.startswith(HINT_MARK))
        if not 0 <= cursor < len(history.steps):
            raise ValueError(f"there is no step {cursor}")
        history.cursor = cursor
        return history

    def to_text(self) -> str:
        return "\n".join(self._log)

    @property
    def now(self) -> Step:
        return self.steps[self.cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    @property
    def line(self) -> list[Step]:
        """The steps from the last Reset, or the deal, to now."""
        return self.steps[self.cursor - self.now.depth : self.cursor + 1]

    def add(
        self, moves: Sequence[Move], is_reset: bool = False, *, is_hinted: bool = False
    ) -> None:
        """Take a step. An illegal move raises and changes nothing."""
        if is_reset:
            depth, position, moves_made = 0, self.start, 0
            most_cells = len(position.cells) - position.empty_cells
        else:
            now = self.now
            depth, position = now.depth + 1, now.position
            moves_made, most_cells = now.moves_made, now.most_cells
        codes = []
        for move in moves:
            after = apply(position, move)
            codes.append(format_move(position, move))
            moves_made += not is_free(position, move)
            most_cells = max(most_cells, cells_used(position, move))
            position = after
        rest = settled(position)
        step = Step(
            depth, tuple(moves), tuple(codes), rest, position, moves_made, most_cells, is_hinted
        )
        if undone := self.steps[self.cursor + 1 :]:
            self.detours.append(Detour(self.now, undone))
            self._log.append(f"{UNDO_MARK}{len(undone)}")
        self.cursor += 1
        self.steps[self.cursor :] = [step]
        self._log.append(step.text)
