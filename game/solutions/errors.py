"""What goes wrong with a line of moves."""

from game.language import _
from game.rules import IllegalMoveError, Position

_SHOWN_LETTERS = 24


def shortened(text: str) -> str:
    text = " ".join(text[: 10 * _SHOWN_LETTERS].split())
    return text if len(text) <= _SHOWN_LETTERS else text[:_SHOWN_LETTERS] + "…"


class MoveLineError(ValueError):
    """The text is not a line of moves. The message is one line that names the cause."""


class UnknownFormError(MoveLineError):
    """`moves_before` is how many moves were understood before this line."""

    def __init__(self, line: int, text: str, moves_before: int = 0) -> None:
        text = repr(shortened(text))
        if moves_before:
            # Translators: {text} is a quoted word. This is the subject of "… is not a move".
            text = _("after move {number}, {text}", number=moves_before, text=text)
        super().__init__(
            _(
                "line {line} is not understood: {text} is not a move in a known form, such as "
                "5a, 13v2 or '9D to cell'",
                line=line,
                text=text,
            )
        )
        self.line, self.moves_before = line, moves_before


class IllegalLineError(MoveLineError):
    """No reading allows this move. `number` counts the moves given, from 1.

    `refused` is there if it was the rules that refused, for a caller who can name the cards.
    """

    def __init__(
        self,
        number: int,
        text: str,
        reason: str,
        refused: tuple[Position, IllegalMoveError] | None = None,
    ) -> None:
        self.number, self.move, self.refused = number, f"{number} ({text})", refused
        self.headline = f"move {self.move} is illegal"
        super().__init__(f"{self.headline}: {reason}")
