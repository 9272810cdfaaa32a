"""What only speech says. It speaks in phrases, each of which stands alone, with a pause after it.

The most telling word comes first, because the next key cuts speech off.
"""

from collections.abc import Iterator

from game.cards import KING, SUITS, Card, make_card, rank_of
from game.language import _, ngettext, pgettext
from game.notation import place_code
from game.play import commands, events
from game.play.coaching.coach import Hint
from game.play.lines import find
from game.play.places import Run
from game.play.table import choices_of
from game.rules import (
    COLUMNS,
    Area,
    Move,
    Place,
    Position,
    apply,
    replay,
    run_length,
    wanted_cards,
)
from game.solver import Verdict
from game.text.cards import card_name, suit_name
from game.text.events import aim_text, reason_text

# More cards than this are counted, and not named.
MOST_NAMED = 4


def _name(place: Place) -> str:
    """A column's digit or a cell's letter, which is also its key."""
    return place_code(place).upper()


def whereabouts(position: Position, card: Card) -> str:
    name = card_name(card)
    if (found := find(position, card)) is None:
        # Translators: spoken. The card is on its foundation.
        return _("{card}, at home", card=name)
    place, size = found
    if place.area is Area.CELL:
        # Translators: spoken. Where a card is. A cell has a letter.
        return _("{card}, cell {cell}", card=name, cell=_name(place))
    if size == 1:
        # Translators: spoken. Where a card is. A column has a number.
        return _("{card}, column {column}", card=name, column=_name(place))
    # Translators: spoken. Where a card is, and how many cards cover it.
    return ngettext(
        "{card}, column {column}, under {n} card",
        "{card}, column {column}, under {n} cards",
        size - 1,
        card=name,
        column=_name(place),
    )


def run_text(position: Position, run: Run) -> str:
    """Cards that would move together."""
    if not run.size:
        return _empty(run.place)
    card = run.cards(position)[0]
    if run.size == 1:
        return whereabouts(position, card)
    # Translators: spoken. The card is the highest of a run of n cards.
    return ngettext(
        "{card}, column {column}, run of {n}",
        "{card}, column {column}, run of {n}",
        run.size,
        card=card_name(card),
        column=_name(run.place),
    )


def _empty(place: Place) -> str:
    if place.area is Area.FOUNDATION:
        # Translators: spoken. The foundation of this suit is empty.
        return _("No {suit} at home", suit=suit_name(place.number))
    if place.area is Area.CELL:
        return _("Cell {cell} is empty", cell=_name(place))
    return _("Column {column} is empty", column=_name(place))


def target_text(position: Position, place: Place) -> str:
    if place.area is Area.FOUNDATION:
        # Translators: spoken. One of the places to which a card can go: its foundation.
        return pgettext("where to", "home")
    if place.area is Area.CELL:
        # Translators: spoken. One of the places to which a card can go. A cell has a letter.
        return pgettext("where to", "to cell {cell}", cell=_name(place))
    if pile := position.pile(place):
        base = card_name(pile[-1])
        # Translators: spoken. A card can go onto the card `base`, which ends this column.
        return pgettext("where to", "onto {base}, column {column}", base=base, column=_name(place))
    return pgettext("where to", "to empty column {column}", column=_name(place))


def move_text(position: Position, move: Move) -> Iterator[str]:
    card, target = card_name(position.pile(move.source)[-move.size]), move.target
    if target.area is Area.FOUNDATION:
        yield pgettext("move", "{card} home", card=card)
    elif target.area is Area.CELL:
        # Translators: spoken. A move that has been made, or that the player can choose.
        yield pgettext("move", "{card} to cell {cell}", card=card, cell=_name(target))
    elif pile := position.pile(target):
        base, column = card_name(pile[-1]), _name(target)
        yield pgettext(
            "move", "{card} onto {base}, column {column}", card=card, base=base, column=column
        )
    else:
        yield pgettext("move", "{card} to empty column {column}", card=card, column=_name(target))
    if move.size > 1:
        # Translators: spoken. How many cards move together.
        yield ngettext("{n} card", "{n} cards", move.size)


def offer_text(position: Position, run: Run, move: Move) -> Iterator[str]:
    """A place for a run that has been named. If only a part of it would go, that is named too."""
    if move.size == run.size:
        yield target_text(position, move.target)
    else:
        yield from move_text(position, move)


def column(position: Position, place: Place) -> Iterator[str]:
    """From the card that is free to the one that lies deepest."""
    if pile := position.pile(place):
        # Translators: spoken. The names of the cards follow.
        yield ngettext(
            "Column {column}, {n} card",
            "Column {column}, {n} cards",
            len(pile),
            column=_name(place),
        )
        yield from map(card_name, reversed(pile))
    else:
        yield _empty(place)


def cells(position: Position) -> Iterator[str]:
    yield _room(position)
    yield from (whereabouts(position, card) for card in position.cells if card is not None)


def _room(position: Position) -> str:
    if not position.empty_cells:
        return _("No cell is free.")
    return ngettext("{n} cell is free.", "{n} cells are free.", position.empty_cells)


def _tops(position: Position) -> list[Card]:
    return [make_card(rank, suit) for suit, rank in enumerate(position.foundations) if rank]


def at_home(position: Position) -> Iterator[str]:
    return (whereabouts(position, card) for card in _tops(position))


def foundations(position: Position) -> Iterator[str]:
    tops = _tops(position)
    # Translators: spoken. The top card of each foundation follows.
    yield _("Foundations:") if tops else _("No card is home yet.")
    yield from map(card_name, tops)


def of_rank(position: Position, rank: int) -> Iterator[str]:
    return (whereabouts(position, make_card(rank, suit)) for suit in SUITS)


def needed(position: Position) -> Iterator[str]:
    if cards := wanted_cards(position.foundations, safe_only=False):
        # Translators: spoken. The cards that the foundations need follow.
        yield _("Next to go home:")
        yield from (whereabouts(position, card) for card in cards)
    else:
        yield _("Every card is home.")


def inspected(position: Position, run: Run) -> Iterator[str]:
    """The card, and then what the table marks: the others of its rank, or a foundation's next."""
    cards = run.cards(position)
    yield whereabouts(position, cards[0]) if cards else _empty(run.place)
    if run.place.area is Area.FOUNDATION:
        if (rank := position.foundations[run.place.number]) < KING:
            yield whereabouts(position, make_card(rank + 1, run.place.number))
    elif cards:
        alike = (make_card(rank_of(cards[0]), suit) for suit in SUITS)
        yield from (whereabouts(position, card) for card in alike if card != cards[0])


def legal_moves(position: Position) -> Iterator[str]:
    """Moves home and onto cards, one by one. Any free card can go to an empty place."""
    moves = [
        move
        for source in position.sources
        for move in choices_of(position, source)
        if move.target.area is Area.FOUNDATION or position.pile(move.target)
    ]
    if not moves:
        yield _("No card can go home or onto another.")
    for move in sorted(moves, key=lambda move: move.target.area is not Area.FOUNDATION):
        yield run_text(position, Run(move.source, move.size))
        yield target_text(position, move.target)
    yield from (_empty(place) for place in COLUMNS if not position.pile(place))
    yield _room(position)


def light_text(verdict: Verdict | None) -> str:
    return {
        # Translators: spoken. What the light shows: whether the game can still be won.
        Verdict.WON: pgettext("light", "Winnable"),
        Verdict.LOST: pgettext("light", "Lost"),
        Verdict.UNKNOWN: pgettext("light", "Not sure"),
        None: "",
    }[verdict]


def hint_text(position: Position, hint: Hint, *, reasons: bool) -> Iterator[str]:
    # Translators: spoken. A card and where it should go follow.
    yield _("Hint:")
    yield run_text(position, Run(hint.move.source, hint.move.size))
    yield target_text(position, hint.move.target)
    if reasons:
        yield reason_text(hint.reason)


def event_text(event: events.Event, position: Position, *, reasons: bool) -> Iterator[str]:
    """What the eye gets from the cards, given the position before. The status line has the rest."""
    match event:
        case events.PickedUp(run):
            yield from _picked_up(position, run)
        case events.PutBack():
            yield put_back()
        case events.Moved(before, moves):
            yield from _moved(before, moves)
        case events.Jumped(commands.Undo() | commands.Redo() as command, after):
            # Translators: spoken after Undo or Redo. Where the cards now are follows.
            yield _("Undone:") if isinstance(command, commands.Undo) else _("Redone:")
            yield from _changes(position, after)
        case events.AimReady(hint):
            yield aim_text(hint.reason)
        case events.HintReady(hint):
            yield from hint_text(position, hint, reasons=reasons)
        case events.Won():
            yield _("Every card is home.")


def put_back() -> str:
    # Translators: spoken. The card in hand has gone back to where it was.
    return _("Put back.")


def _picked_up(position: Position, run: Run) -> Iterator[str]:
    # Translators: spoken. The card is in the player's hand. Where it can go follows.
    yield _("Holding {card}", card=card_name(run.cards(position)[0]))
    if run.size > 1:
        yield ngettext("{n} card", "{n} cards", run.size)
    longest: dict[Place, Move] = {}
    for move in sorted(choices_of(position, run.place), key=lambda move: -move.size):
        if move.size <= run.size:
            longest.setdefault(move.target, move)
    if not longest:
        yield _("It has nowhere to go.")
    for move in longest.values():
        yield from offer_text(position, run, move)


def _moved(before: Position, moves: tuple[Move, ...]) -> Iterator[str]:
    """The move, the cards that followed it home, and the cards that are free now."""
    position, after = before, replay(before, moves)
    named = moves if len(moves) <= 1 + MOST_NAMED else moves[:1]
    for move in named:
        yield from move_text(position, move)
        position = apply(position, move)
    if rest := len(moves) - len(named):
        # Translators: spoken. They follow the player's move by themselves.
        yield ngettext("{n} more card goes home.", "{n} more cards go home.", rest)
    if after.is_won:
        return
    sources = dict.fromkeys(move.source for move in named if move.source in COLUMNS)
    yield from (column_end(after, place) for place in sources)
    if rest:
        yield from foundations(after)


def column_end(position: Position, place: Place) -> str:
    if pile := position.pile(place):
        # Translators: spoken. After a move, this card is the free one in its column.
        return _("Column {column} ends in {card}", column=_name(place), card=card_name(pile[-1]))
    return _empty(place)


def _changes(before: Position, after: Position) -> Iterator[str]:
    """Where the cards that have changed places are now."""
    arrived = []
    for place in after.sources:
        pile = after.pile(place)
        size = len(set(pile) - set(before.pile(place)))
        if 0 < size <= run_length(pile):
            arrived.append(run_text(after, Run(place, size)))
        else:
            arrived += [whereabouts(after, card) for card in pile[::-1][:size]]
    arrived += [
        whereabouts(after, make_card(rank, suit))
        for suit, rank in enumerate(after.foundations)
        if rank > before.foundations[suit]
    ]
    if len(arrived) > MOST_NAMED:
        # Translators: spoken after Undo or Redo, in place of a long list.
        yield _("Many cards have moved.")
    else:
        yield from arrived
