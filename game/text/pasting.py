"""How pasted text was read, or why it was not opened."""

from game.boards.files import MAX_SOLUTION_BYTES
from game.deals import LAST_DEAL
from game.language import _, number
from game.play.pasting import NotOpened, PastedLine, Trouble
from game.text.events import describe
from game.text.review import sentences
from game.text.solutions import doubt_text


def reading_text(pasted: PastedLine) -> str:
    """Empty if there was only one way to read it."""
    start = _("These moves fit your position too, but were played from the start of the deal.")
    doubt = doubt_text(pasted.doubt) if pasted.doubt else ""
    return sentences(start if pasted.fits_both else "", doubt)


def refusal_text(not_opened: NotOpened) -> str:
    trouble, detail, refused = not_opened
    rule = f" {describe(refused)}" if refused else ""
    unknown = " " + _("Line {line} is not understood.", line=detail) if detail else ""
    return {
        Trouble.EMPTY: _("There is no text to paste."),
        Trouble.TOO_LARGE: _(
            "That is over {size} KiB, too large for a board or a solution.",
            size=number(MAX_SOLUTION_BYTES // 1024),
        ),
        Trouble.UNREADABLE: _("That is not a text file that can be read."),
        Trouble.NO_SUCH_DEAL: _("Deals run from 1 to {last}.", last=number(LAST_DEAL)),
        Trouble.BAD_BOARD: _("That board cannot be read ({why}).", why=detail),
        Trouble.BAD_MOVES: _("Those moves cannot be read ({why}).", why=detail),
        Trouble.NO_DEAL_FOR_MOVES: _("Those are moves. Open their deal first, then paste them."),
        Trouble.ILLEGAL_MOVE: _("Move {move} cannot be made in this deal.", move=detail) + rule,
        Trouble.NOT_UNDERSTOOD: _("That is not a deal's number, a board or a solution.") + unknown,
    }[trouble]
