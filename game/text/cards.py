"""Cards and moves in words."""

from game.cards import Card, rank_of, suit_of
from game.language import Noun, noun, pgettext
from game.rules import Area, Move, Position


def suit_name(suit: int) -> Noun:
    return (
        lambda: noun("clubs"),
        lambda: noun("diamonds"),
        lambda: noun("hearts"),
        lambda: noun("spades"),
    )[suit]()


def card_name(card: Card) -> Noun:
    """Give it to a message as it is, so that the translation can choose its form."""
    suit = suit_name(suit_of(card))
    return (
        lambda: noun("ace of {suit}", suit=suit),
        lambda: noun("two of {suit}", suit=suit),
        lambda: noun("three of {suit}", suit=suit),
        lambda: noun("four of {suit}", suit=suit),
        lambda: noun("five of {suit}", suit=suit),
        lambda: noun("six of {suit}", suit=suit),
        lambda: noun("seven of {suit}", suit=suit),
        lambda: noun("eight of {suit}", suit=suit),
        lambda: noun("nine of {suit}", suit=suit),
        lambda: noun("ten of {suit}", suit=suit),
        lambda: noun("jack of {suit}", suit=suit),
        lambda: noun("queen of {suit}", suit=suit),
        lambda: noun("king of {suit}", suit=suit),
    )[rank_of(card) - 1]()


def move_name(position: Position, move: Move) -> str:
    card, pile = card_name(position.pile(move.source)[-move.size]), position.pile(move.target)
    if move.target.area is Area.FOUNDATION:
        return pgettext("move", "{card} home", card=card)
    if move.target.area is Area.CELL:
        return pgettext("move", "{card} to a cell", card=card)
    if pile:
        return pgettext("move", "{card} to {base}", card=card, base=card_name(pile[-1]))
    return pgettext("move", "{card} to an empty column", card=card)
