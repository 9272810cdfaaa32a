"""Cards and moves in words."""

from game.cards import Card, rank_of, suit_of
from game.language import _, pgettext
from game.rules import Area, Move, Position


def card_name(card: Card) -> str:
    ranks = (
        *(_("ace"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven")),
        *(_("eight"), _("nine"), _("ten"), _("jack"), _("queen"), _("king")),
    )
    suits = _("clubs"), _("diamonds"), _("hearts"), _("spades")
    return _("{rank} of {suit}", rank=ranks[rank_of(card) - 1], suit=suits[suit_of(card)])


def move_name(position: Position, move: Move) -> str:
    card, pile = card_name(position.pile(move.source)[-move.size]), position.pile(move.target)
    if move.target.area is Area.FOUNDATION:
        return pgettext("move", "{card} home", card=card)
    if move.target.area is Area.CELL:
        return pgettext("move", "{card} to a cell", card=card)
    if pile:
        return pgettext("move", "{card} to {base}", card=card, base=card_name(pile[-1]))
    return pgettext("move", "{card} to an empty column", card=card)
