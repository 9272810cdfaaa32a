"""The named mistakes in words: what each is called, what a move did, and what to do instead."""

from game.cards import Card
from game.language import _
from game.play.review.mistakes import Mistake
from game.play.review.naming import Named
from game.text.cards import card_name


def mistake_name(mistake: Mistake) -> str:
    return {
        # Translators: these five name a player's mistakes. To park a card is to put it in a cell.
        Mistake.KING_PARKED: _("Parking a king"),
        Mistake.LAST_CELL: _("Filling the last cell"),
        Mistake.HOME_EARLY: _("Going home too early"),
        Mistake.NO_WAY_OUT: _("No way out of a cell"),
        Mistake.BURIED: _("Burying a needed card"),
    }[mistake]


def named_text(named: Named) -> str:
    return trapped_text(named.card) if named.is_trapped else mistake_text(named.mistake, named.card)


def trapped_text(card: Card) -> str:
    return _("It leaves the {card} in a cell with no way out, ever.", card=card_name(card))


def mistake_text(mistake: Mistake, about: Card) -> str:
    card = card_name(about)
    match mistake:
        case Mistake.KING_PARKED:
            # Translators: in these five, "it" is the player's move.
            return _("It parks the {card}, which only an empty column or home can take.", card=card)
        case Mistake.LAST_CELL:
            return _("It fills the last cell, and no card in a cell has a place to go.")
        case Mistake.HOME_EARLY:
            return _("It goes home too early, and takes away a place for the {card}.", card=card)
        case Mistake.NO_WAY_OUT:
            return _("It leaves the {card} in a cell with no place to go.", card=card)
        case Mistake.BURIED:
            return _("It buries the {card}, which its foundation needs next.", card=card)


def mistake_advice(mistake: Mistake) -> str:
    return {
        Mistake.KING_PARKED: _("Keep a king out of the cells until you can empty a column for it."),
        Mistake.LAST_CELL: _("Before you fill the last cell, know what your next move will be."),
        Mistake.HOME_EARLY: _(
            "A card that is home cannot be built on. Keep it while it is needed."
        ),
        Mistake.NO_WAY_OUT: _("Know how each card will leave its cell, and keep that place free."),
        Mistake.BURIED: _("Before you build on a column, look for low cards that lie in it."),
    }[mistake]
