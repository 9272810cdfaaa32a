"""Which reading of a line of moves was taken."""

from game.language import _, ngettext
from game.solutions import Doubt
from game.solutions.choosing import marked
from game.text.cards import move_name


def doubt_text(doubt: Doubt) -> str:
    if doubt.is_of_size:
        return ngettext(
            "Move {move} was read as {n} card. For {other}, write {code}.",
            "Move {move} was read as {n} cards. For {other}, write {code}.",
            doubt.move.size,
            move=doubt.name,
            other=doubt.other.size,
            code=marked(doubt.other),
        )
    # Translators: {taken} and {other} are whole moves in words, such as "six of hearts to a cell".
    return _(
        "Move {move} was read as {taken}, and not as {other}.",
        move=doubt.name,
        taken=move_name(doubt.position, doubt.move),
        other=move_name(doubt.other_position, doubt.other),
    )
