"""Puzzles in sentences."""

from game.language import _, ngettext
from game.play.puzzles.puzzle import Idea, Puzzle
from game.play.review.mistakes import Mistake
from game.rules import Move, Position
from game.text.cards import move_name
from game.text.deals import title
from game.text.mistakes import mistake_advice
from game.text.review import sentences


def set_name(idea: Idea) -> str:
    return {
        Idea.ACE: _("Digging out an ace"),
        Idea.COLUMN: _("Emptying a column"),
        Idea.RUN: _("Moving a long run"),
        Idea.LAST_CELL: _("The last cell"),
        Idea.NO_WAY_OUT: _("A way out of the cell"),
        Idea.KING_PARKED: _("Kings and cells"),
        Idea.BURIED: _("What not to bury"),
        Idea.HOME_EARLY: _("When not to go home"),
    }[idea]


def advice(idea: Idea | None) -> str:
    match idea:
        case None:
            return ""
        case Idea.ACE:
            return _("Count the cards on an ace, and find each a place before you start.")
        case Idea.COLUMN:
            return _("An empty column takes any card, and doubles how many cards can move.")
        case Idea.RUN:
            return _("Each empty cell lets one more card move, and each empty column doubles it.")
    return mistake_advice(Mistake(idea))


def name(puzzle: Puzzle) -> str:
    if puzzle.idea:
        return _("Puzzle {number}  ·  {set}", number=puzzle.number, set=set_name(puzzle.idea))
    if puzzle.number:
        return _("Puzzle {number}", number=puzzle.number)
    origin = _("From a game of yours")
    return f"{origin}  ·  {title(puzzle.blunder.setup)}" if puzzle.blunder else origin


def rating_text(rating: int, change: int = 0) -> str:
    # Translators: a number that rises and falls with the player's results at puzzles, as in chess.
    words = _("Your rating: {rating}", rating=rating)
    return f"{words} ({change:+})".replace("-", "−") if change else words


def tally_text(solved: int, count: int) -> str:
    return _("{solved} of {all} solved", solved=solved, all=count)


def played_text(position: Position, number: int, move: Move) -> str:
    # Translators: {move} is a whole move in words, such as "six of hearts to a cell".
    return _("Move {number} was: {move}.", number=number, move=move_name(position, move))


def second_cost_text(cost: int) -> str:
    """For a move tried in place of one in a game."""
    if not cost:
        return _("Your new move is as good as any that was found.")
    # Translators: after the move just tried, the shortest win found is {n} moves longer.
    return ngettext(
        "Your new move costs {n} move against the best win found.",
        "Your new move costs {n} moves against the best win found.",
        cost,
    )


def wrong_text(reason: str) -> str:
    # Translators: "Undo" is the name of a button.
    return sentences(reason, _("Undo takes it back."))


def comes_back_text(days: int | None) -> str:
    if days is None:
        # Translators: "it" is the puzzle, which will not be set again.
        return _("That was your first try, so it will not come back.")
    # Translators: "it" is the puzzle, which will be set again.
    return ngettext("It comes back in {n} day.", "It comes back in {n} days.", days)
