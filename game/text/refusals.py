"""Why cards cannot move, as the rule that they break, and how much room there is."""

from game.cards import KING, Card, is_red, make_card, rank_of, suit_of
from game.language import _, ngettext, noun
from game.play.events import Refused
from game.play.places import is_locked
from game.rules import Area, Place, Position, Refusal, room_for, run_limit
from game.text.cards import card_name


def refusal_text(refused: Refused) -> str:
    position, run, reason, target = refused.position, refused.run, refused.reason, refused.target
    if is_locked(position, run.place) or (target and is_locked(position, target)):
        return _("That cell is locked in this game.")
    if reason is Refusal.NO_CARD:
        return _("There is no card there.")
    cards = run.cards(position)
    card, is_king = card_name(cards[0]), rank_of(cards[0]) == KING
    if reason is Refusal.ALREADY_HOME:
        return _("The {card} is home, and a card that is home stays there.", card=card)
    if reason is Refusal.NOT_A_RUN:
        return _(
            "The {card} is covered: the {cover} must move first.",
            card=card,
            cover=card_name(cards[-1]),
        )
    if target is None and is_king:
        return _("Nowhere to go: the {card} goes on no other card.", card=card)
    if target is None:
        # Translators: {wanted} is such as "a black seven".
        return _(
            "Nowhere to go: the {card} goes on {wanted}.", card=card, wanted=_base_for(cards[0])
        )
    if reason is Refusal.TOO_LONG:
        return _too_long(position, cards, target)
    if target.area is not Area.COLUMN:
        return _not_one_card(position, cards, target)
    if is_king:
        return _("The {card} goes on no other card, but can start an empty column.", card=card)
    return _("The {card} goes on {wanted}.", card=card, wanted=_base_for(cards[0]))


def room_text(position: Position) -> str:
    """It has the room into an empty column too, which is all that some refusals can name."""
    room = min(run_limit(position), KING)
    if position.empty_columns and (less := run_limit(position, into_empty_column=True)) < room:
        return _("Can move {count}, or {less} to an empty column", count=room, less=less)
    return _("Can move {count}", count=room)


def _too_long(position: Position, cards: tuple[Card, ...], target: Place) -> str:
    card, room = card_name(cards[0]), room_for(position, target)
    if position.pile(target):
        return ngettext(
            "The {card} heads a run of {n} card, and there is room for {room}.",
            "The {card} heads a run of {n} cards, and there is room for {room}.",
            len(cards),
            card=card,
            room=room,
        )
    return ngettext(
        "The {card} heads a run of {n} card; to an empty column there is room for {room}.",
        "The {card} heads a run of {n} cards; to an empty column there is room for {room}.",
        len(cards),
        card=card,
        room=room,
    )


def _not_one_card(position: Position, cards: tuple[Card, ...], target: Place) -> str:
    """For a cell or a foundation."""
    card, there = card_name(cards[0]), position.pile(target)
    if target.area is Area.CELL and not position.empty_cells:
        return _("A cell holds one card, and none is empty for the {card}.", card=card)
    if target.area is Area.CELL and there:
        return _("A cell holds one card, and the {card} is in that one.", card=card_name(there[0]))
    if target.area is Area.CELL:
        return _("A cell holds one card, so the {card} cannot take its run there.", card=card)
    if len(cards) > 1:
        return _("Cards go home one at a time, and the {card} is covered.", card=card)
    if target.number != suit_of(cards[0]):
        return _("The {card} goes to the foundation of its own suit.", card=card)
    return _(
        "The foundation needs the {card} first.",
        card=card_name(make_card(len(there) + 1, target.number)),
    )


def _base_for(card: Card) -> str:
    # Translators: a card's colour, with the forms that "a {colour} seven" and the like need.
    colour = noun("black") if is_red(card) else noun("red")
    return (
        # Translators: these stand after "goes on".
        _("a {colour} two", colour=colour),
        _("a {colour} three", colour=colour),
        _("a {colour} four", colour=colour),
        _("a {colour} five", colour=colour),
        _("a {colour} six", colour=colour),
        _("a {colour} seven", colour=colour),
        _("a {colour} eight", colour=colour),
        _("a {colour} nine", colour=colour),
        _("a {colour} ten", colour=colour),
        _("a {colour} jack", colour=colour),
        _("a {colour} queen", colour=colour),
        _("a {colour} king", colour=colour),
    )[rank_of(card) - 1]
