"""The pages of How to play."""

from typing import NamedTuple

from game.language import _
from game.text.pads import Pad


class Topic(NamedTuple):
    """In a picture, `|` parts piles, `_` is an empty place, `>` an arrow and `+` a plus sign."""

    title: str
    lesson: str
    words: str
    picture: str = ""


def topics() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Send every card home"),
            "home",
            _(
                "Build the four foundations by suit, from ace up to king. Every card lies face up, "
                "so nothing is luck: almost every deal can be won.\n\n"
                "A card goes home by itself once no other card could need it."
            ),
            "4H | > | AH 2H 3H",
        ),
        Topic(
            _("Build down in columns"),
            "building",
            _(
                "A card goes onto one that is one rank higher and of the other colour. Only the "
                "card at the foot of a column is free to move.\n\n"
                "Any card may go into an empty column."
            ),
            "QD 3C 8H | > | 2D JC 9S",
        ),
        Topic(
            _("Park cards in free cells"),
            "cell",
            _(
                "Each of the four free cells holds any one card, until there is a place for it.\n\n"
                "Deals are graded by the fewest cells that can win them. You have all four, unless "
                "you choose fewer."
            ),
            "5C AD KS | > | _",
        ),
        Topic(
            _("Move a run at once"),
            "run",
            _(
                "A run moves together if there is room to move it card by card: one card, and one "
                "more for each empty cell. Each empty column doubles that, unless the run is going "
                "into it.\n\nTwo empty cells move three cards."
            ),
            "9H 8S 7D | + | _ | _",
        ),
        Topic(
            _("Think before you move"),
            "aces",
            _(
                "Find the aces and twos, and plan how to dig them out.\n\n"
                "Keep cells empty: before you fill one, know how its card will leave.\n\n"
                "An empty column is worth more than a cell. Start it with a high card."
            ),
            "AS 9D 6C | 2S QH | KC QD JS TH",
        ),
        Topic(
            _("Medals and the coach"),
            "undo",
            _(
                "Earn a medal for a win, for a win with no help, for par, for using no more "
                "cells than the deal needs, and for a win with no Undo.\n\n"
                "A hint is the first move of a real win. If the game is lost, Rescue goes back to "
                "where it was not. Review rates each move, and losing ones come back as puzzles."
            ),
        ),
    )


def _pointer_controls() -> dict[str, str]:
    return {
        _("Drag"): _("Choose the place; a flick throws the card"),
        _("Hold a buried card"): _("See it whole, and the others of its rank"),
        _("Hold a foundation"): _("Find the card it needs"),
        _("Hint, twice"): _("Play the hinted move"),
    }


def mouse_controls() -> tuple[str, dict[str, str]]:
    return _("Controls: mouse"), {
        _("Click"): _("Move a card to its best place"),
        **_pointer_controls(),
        _("Right button on a card"): _("Send it home, or else see it whole"),
        _("Right button on the table"): _("Send home every card that can go"),
        _("Back, forward buttons"): _("Undo, redo"),
    }


def touch_controls() -> tuple[str, dict[str, str]]:
    return _("Controls: touch"), {
        _("Tap"): _("Move a card to its best place"),
        **_pointer_controls(),
    }


def switch_controls() -> tuple[str, dict[str, str]]:
    return _("Controls: one switch"), {
        _("Any key or button"): _("Choose what is highlighted"),
        _("A card"): _("Then choose its place"),
        _("A group of buttons"): _("Then choose one of them"),
        _("No press"): _("After three rounds the highlight rests"),
        "F5": _("Turn one switch off"),
    }


def speech_controls(pad: Pad | None = None) -> tuple[str, dict[str, str]]:
    """The keys that read, or a gamepad's way."""
    if pad:
        return _("Controls: speech"), {
            _("Press the right stick"): _("Speech on and off"),
            _("Right stick up, down"): _("Read the screen, a line at a time"),
            _("Right stick right"): _("Read the legal moves"),
            _("Right stick left"): _("Say that again"),
            pad.symbol("Back"): _("Go through buried cards, and find others"),
        }
    return _("Controls: speech"), {
        "F4, F3": _("Speech on and off; hear these keys"),
        _("Shift+1 to Shift+8, V"): _("Read a column; the cursor's column"),
        _("Shift+0, Shift+9"): _("Read the cells; the foundations"),
        _("W, then a rank or W"): _("Find those cards, or the next to go home"),
        "L, I": _("Read the legal moves; how the game stands"),
        _("S, Page Up, Page Down"): _("Read the whole screen; a line at a time"),
        _("X, Ctrl"): _("Say that again; stop talking"),
    }
