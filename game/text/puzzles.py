"""Puzzles in sentences."""

from game.language import _, ngettext
from game.play.puzzles.puzzle import Idea, Puzzle
from game.rules import Move, Position
from game.text.cards import move_name
from game.text.deals import title
from game.text.review import sentences


def set_name(idea: Idea) -> str:
    return {
        Idea.ACE: _("Digging out an ace"),
        Idea.COLUMN: _("Emptying a column"),
        Idea.RUN: _("Moving a long run"),
        Idea.LAST_CELL: _("The last cell"),
        Idea.NOT_HOME: _("When not to go home"),
    }[idea]


def advice(idea: Idea | None) -> str:
    return {
        Idea.ACE: _("Count the cards on an ace, and find each a place before you start."),
        Idea.COLUMN: _("An empty column takes any card, and doubles how many cards can move."),
        Idea.RUN: _("Each empty cell lets one more card move, and each empty column doubles it."),
        Idea.LAST_CELL: _("Before you fill the last cell, know what your next move will be."),
        Idea.NOT_HOME: _("A card that is home cannot be built on. Keep it while it is needed."),
        None: "",
    }[idea]


def name(puzzle: Puzzle) -> str:
    if puzzle.idea:
        return _("Puzzle {number}  ·  {set}", number=puzzle.number, set=set_name(puzzle.idea))
    origin = _("From a game of yours")
    return f"{origin}  ·  {title(puzzle.blunder.setup)}" if puzzle.blunder else origin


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
