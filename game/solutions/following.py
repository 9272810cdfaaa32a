"""Follows every reading of a script that the rules allow, up to a bound."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, is_red, rank_of, suit_of
from game.rules import (
    FOUNDATIONS,
    Area,
    Move,
    Position,
    apply,
    is_safe,
    next_home_move,
    wanted_cards,
)
from game.solutions import candidates
from game.solutions.clues import Clue, Diagram, Script

# How many steps may be tried under one kind of auto-play: so many at first, and more each move.
_FIRST_TRIES, _TRIES_A_MOVE = 3_000, 2


class AutoPlay(NamedTuple):
    """The moves that a writer leaves out. `is_late` is for none before the first move."""

    next_move: Callable[[Position], Move | None]
    is_late: bool = False

    def played(self, position: Position) -> tuple[list[Move], Position]:
        moves = []
        while move := self.next_move(position):
            moves.append(move)
            position = apply(position, move)
        return moves, position


class Trail(NamedTuple):
    """A reading so far. Its last step made `moves`, of which the first is the one given.

    `clue` is None for a step that only sent cards home unasked. `is_plain` is whether every
    move has had its first meaning, which is the one that our own notation gives it.
    """

    position: Position
    before: "Trail | None"
    clue: Clue | Diagram | None
    moves: list[Move]
    is_plain: bool


class Followed(NamedTuple):
    """`trails` are those that got through the first `reached` clues, the plain one first.

    `dropped` is a reading that the bound left unfollowed, if there is one.
    """

    trails: list[Trail]
    reached: int
    dropped: Trail | None


def _is_safe_soon(position: Position, card: Card) -> bool:
    """Raymond's rule: whatever could be built on the card can go home instead."""
    reds, blacks = (DIAMONDS, HEARTS), (CLUBS, SPADES)
    own, other = (reds, blacks) if is_red(card) else (blacks, reds)
    home, rank = position.foundations, rank_of(card)
    return is_safe(position, card) or (
        all(home[suit] >= rank - 2 for suit in other) and all(home[s] >= rank - 3 for s in own)
    )


def _next_soon_safe(position: Position) -> Move | None:
    for card in wanted_cards(position.foundations, False):
        if _is_safe_soon(position, card):
            for source in position.sources:
                if position.pile(source)[-1:] == (card,):
                    return Move(source, FOUNDATIONS[suit_of(card)])
    return None


WRITTEN = AutoPlay(lambda _position: None)
SAFE = AutoPlay(lambda position: next_home_move(position, safe_only=True))
SAFE_LATE = SAFE._replace(is_late=True)
BOLDER = [
    AutoPlay(rule, is_late)
    for rule in (_next_soon_safe, lambda position: next_home_move(position, safe_only=False))
    for is_late in (False, True)
]


def _by_clue(trail: Trail, clue: Clue, auto_play: AutoPlay, numbered: set[Area]) -> Iterator[Trail]:
    if auto_play is not WRITTEN and candidates.is_done_already(trail.position, clue):
        yield Trail(trail.position, trail, clue, [], trail.is_plain)
    for index, move in enumerate(candidates.moves_for(trail.position, clue, numbered)):
        followers, position = auto_play.played(apply(trail.position, move))
        yield Trail(position, trail, clue, [move, *followers], trail.is_plain and not index)


def _by_diagram(trail: Trail, diagram: Diagram, is_a_move: bool) -> Iterator[Trail]:
    shown = candidates.layout(diagram.position)
    for move in candidates.moves_to(trail.position, diagram.position) if is_a_move else ():
        followers, position = candidates.homeward(apply(trail.position, move), diagram.position)
        if candidates.layout(position) == shown:
            yield Trail(position, trail, diagram, [move, *followers], trail.is_plain)
            return
    moves, position = candidates.homeward(trail.position, diagram.position)
    if candidates.layout(position) == shown:
        yield Trail(position, trail, None, moves, trail.is_plain)


def follow(script: Script, start: Position, auto_play: AutoPlay) -> Followed:
    shown = script.first_position
    opening, position = candidates.homeward(start, shown or start)
    if shown and (position.columns, position.foundations) != (shown.columns, shown.foundations):
        return Followed([Trail(start, None, None, [], True)], 0, None)
    followers, position = ([], position) if auto_play.is_late else auto_play.played(position)
    trails = [Trail(position, None, None, opening + followers, True)]
    dropped, tries = None, _FIRST_TRIES
    numbered = {
        clue.sources[0].area
        for clue in script.clues
        if isinstance(clue, Clue) and len(clue.sources) == 1
    }
    for reached, clue in enumerate(script.clues):
        if shown and not reached:
            continue
        follows_diagram = reached > 0 and isinstance(script.clues[reached - 1], Diagram)
        steps = (
            step
            for trail in trails
            for step in (
                _by_clue(trail, clue, auto_play, numbered)
                if isinstance(clue, Clue)
                else _by_diagram(trail, clue, is_a_move=follows_diagram)
            )
        )
        following: dict[Position, Trail] = {}
        tries += _TRIES_A_MOVE
        for step in steps:
            if not tries:
                dropped = step
                break
            tries -= 1
            following.setdefault(step.position, step)
        if not following:
            return Followed(trails, reached, dropped)
        trails = list(following.values())
    return Followed(trails, len(script.clues), dropped)
