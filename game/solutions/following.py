"""Follows every reading of a script that the rules allow, up to a bound."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.cards import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, Card, is_red, rank_of, suit_of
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


def _behind(position: Position, card: Card) -> tuple[int, int]:
    """How far under the card the lower foundation is, of its own colour and of the other."""
    home, rank = position.foundations, rank_of(card)
    reds, blacks = min(home[DIAMONDS], home[HEARTS]), min(home[CLUBS], home[SPADES])
    return (rank - reds, rank - blacks) if is_red(card) else (rank - blacks, rank - reds)


def _is_ace(_position: Position, card: Card) -> bool:
    return rank_of(card) == ACE


def _is_unneeded(position: Position, card: Card) -> bool:
    """As our own rule, but a two waits for both aces of the other colour."""
    return _behind(position, card)[1] <= 1


def _is_safe_soon(position: Position, card: Card) -> bool:
    """Raymond's rule: whatever could be built on the card can go home instead."""
    own, other = _behind(position, card)
    return is_safe(position, card) or (other <= 2 and own <= 3)


def _next_home(goes: Callable[[Position, Card], bool], position: Position) -> Move | None:
    for card in wanted_cards(position.foundations, False):
        if goes(position, card):
            for source in position.sources:
                if position.pile(source)[-1:] == (card,):
                    return Move(source, FOUNDATIONS[suit_of(card)])
    return None


WRITTEN = AutoPlay(lambda _position: None)
SAFE = AutoPlay(partial(next_home_move, safe_only=True))
SHYER = [AutoPlay(partial(_next_home, goes)) for goes in (_is_unneeded, _is_ace)]
BOLDER = [
    AutoPlay(partial(_next_home, _is_safe_soon)),
    AutoPlay(partial(next_home_move, safe_only=False)),
]


def early_and_late(auto_plays: list[AutoPlay], start: Position) -> Iterator[AutoPlay]:
    for auto_play in auto_plays:
        yield auto_play
        if auto_play.next_move(start):
            yield auto_play._replace(is_late=True)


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
            # What comes on the lines after a win is another solution.
            won = [it for it in trails if it.position.is_won]
            if won and clue.line > script.clues[reached - 1].line:
                return Followed(won, len(script.clues), None)
            return Followed(trails, reached, dropped)
        trails = list(following.values())
    return Followed(trails, len(script.clues), dropped)
