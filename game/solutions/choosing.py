"""Chooses among the readings of a script, and says where another could have been meant."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.language import _
from game.notation import format_move, place_code
from game.rules import CELLS, USUAL_CELLS, Move, Position, is_free, settled
from game.solutions.candidates import layout, why_illegal
from game.solutions.clues import Clue, Script
from game.solutions.errors import MoveLineError, UnknownFormError
from game.solutions.following import (
    BOLDER,
    SAFE,
    SHYER,
    WRITTEN,
    AutoPlay,
    Followed,
    Trail,
    early_and_late,
    follow,
)


class Turn(NamedTuple):
    """A move that was given. `moves` has it first, then the auto-play that was left out."""

    code: str
    moves: tuple[Move, ...]


class Doubt(NamedTuple):
    """The first move at which another reading, with another end, parts from the one taken."""

    name: str
    position: Position
    move: Move
    other_position: Position
    other: Move

    @property
    def is_of_size(self) -> bool:
        """Whether only the length of a run is in doubt, and not which card is on top."""
        top = self.position.pile(self.move.source)[-1]
        is_same_top = top == self.other_position.pile(self.other.source)[-1]
        return is_same_top and self.move.size != self.other.size


class MoveLine(NamedTuple):
    """`opening` is the auto-play that was left out at the deal."""

    opening: tuple[Move, ...]
    turns: tuple[Turn, ...]
    end: Position
    doubt: Doubt | None = None

    @property
    def moves(self) -> list[Move]:
        return [*self.opening, *(move for turn in self.turns for move in turn.moves)]


def marked(move: Move) -> str:
    """The move's code with its number of cards, even if that is one."""
    return f"{place_code(move.source)}{place_code(move.target)}v{move.size:x}"


def _steps(trail: Trail) -> list[Trail]:
    steps = [trail]
    while before := steps[-1].before:
        steps.append(before)
    return steps[::-1]


def _line(trail: Trail, doubt: Doubt | None) -> MoveLine:
    steps = _steps(trail)
    codes, groups = [], [list(steps[0].moves)]
    for before, (_position, _before, clue, moves, _is_plain) in pairwise(steps):
        if clue and moves:
            as_given = clue.text if isinstance(clue, Clue) and clue.is_code else None
            codes.append(as_given or format_move(before.position, moves[0]))
            groups.append([])
        groups[-1] += moves
    turns = tuple(map(Turn, codes, map(tuple, groups[1:])))
    return MoveLine(tuple(groups[0]), turns, trail.position, doubt)


def _given(trail: Trail) -> Iterator[tuple[Position, Trail]]:
    """Each step that a move of the text made, with the position before it."""
    return ((a.position, step) for a, step in pairwise(_steps(trail)) if step.clue)


def _doubt(taken: Trail, rival: Trail) -> Doubt | None:
    pairs = zip(_given(taken), _given(rival), strict=False)
    for number, ((here, step), (there, other)) in enumerate(pairs, 1):
        if isinstance(step.clue, Clue) and step.moves and other.moves:
            one, two = step.moves[0], other.moves[0]
            if _effect(here, one) != _effect(there, two):
                return Doubt(f"{number} ({step.clue.text})", here, one, there, two)
    return None


def _effect(position: Position, move: Move) -> object:
    """Which card lands on which."""
    return position.pile(move.source)[-move.size], position.pile(move.target)[-1:]


def _writes_safe_cards(trail: Trail) -> bool:
    return any(step.moves and is_free(before, step.moves[0]) for before, step in _given(trail))


def _winner(trails: list[Trail]) -> Trail | None:
    return next((trail for trail in trails if trail.position.is_won), None)


def _names_unusual_cell(clue: Clue, position: Position) -> bool:
    """Other notations use e and f for an empty column, any free cell or the foundations."""
    lacking = CELLS[max(USUAL_CELLS, len(position.cells)) :]
    return clue.is_code and (clue.sources[0] in lacking or clue.targets[0] in lacking)


def _failure(script: Script, furthest: Followed) -> MoveLineError:
    clue, trail = script.clues[furthest.reached], furthest.trails[0]
    for before, each in enumerate(script.clues):
        if isinstance(each, Clue) and _names_unusual_cell(each, trail.position):
            return UnknownFormError(each.line, each.text, before)
    if isinstance(clue, Clue):
        return why_illegal(trail.position, clue, sum(1 for _step in _given(trail)) + 1)
    if furthest.reached:
        message = _("line {line}: this position does not follow from the last", line=clue.line)
    else:
        message = _("line {line}: the moves start from another position", line=clue.line)
    return MoveLineError(message)


def _ambiguous(doubt: Doubt | None) -> MoveLineError:
    if doubt is None:
        return MoveLineError(
            _("there are too many readings: mark moves into an empty column, as in 13v1 or 13v2")
        )
    if doubt.is_of_size:
        return MoveLineError(
            _(
                "move {move} does not say how many cards go: write {one} or {other}, with the "
                "number of cards after the v",
                move=doubt.name,
                one=marked(doubt.move),
                other=marked(doubt.other),
            )
        )
    return MoveLineError(
        _(
            "move {move} could mean either of two cards: write out every move to the "
            "foundations, or name the cards",
            move=doubt.name,
        )
    )


def _followed(script: Script, start: Position) -> dict[AutoPlay, Followed]:
    """Under the usual kinds of auto-play, and under shyer ones if those stop at an illegal move."""
    followed: dict[AutoPlay, Followed] = {}
    for auto_plays in ([WRITTEN, SAFE], SHYER):
        for auto_play in early_and_late(auto_plays, start):
            followed[auto_play] = found = follow(script, start, auto_play)
            if script.is_complete and found.reached == len(script.clues):
                break
        if any(it.dropped or it.reached == len(script.clues) for it in followed.values()):
            break
    return followed


def read_line(script: Script, start: Position) -> MoveLine:
    """The reading that wins, else the one in our own notation, else the only one that is legal."""
    followed = _followed(script, start)
    whole = {way: it.trails for way, it in followed.items() if it.reached == len(script.clues)}
    dropped = [it.dropped for it in followed.values() if it.dropped]
    if not whole and dropped:
        raise _ambiguous(None)
    if not whole:
        # Only a win is evidence enough that cards went home which were not safe.
        for auto_play in early_and_late(BOLDER, start):
            found = follow(script, start, auto_play)
            if found.reached == len(script.clues) and (winner := _winner(found.trails)):
                return _line(winner, None)
        raise _failure(script, max(followed.values(), key=lambda it: it.reached))

    # A writer who sends no safe card home has left that to auto-play.
    if WRITTEN in whole and not _writes_safe_cards(whole[WRITTEN][0]):
        whole[WRITTEN] = whole.pop(WRITTEN)
    trails = [trail for found_trails in whole.values() for trail in found_trails]
    ours = [it[0] for way, it in whole.items() if it[0].is_plain and way in (WRITTEN, SAFE)]
    winner = _winner([*ours, *trails])
    taken = winner or [*ours, *trails][0]
    if script.last_words and not settled(taken.position).is_won:
        raise UnknownFormError(*script.last_words, len(script.clues))
    end = layout(settled(taken.position))
    rivals = (trail for trail in trails if layout(settled(trail.position)) != end)
    rival = next(rivals, dropped[0] if dropped and not winner else None)
    doubt = _doubt(taken, rival) if rival else None
    if rival and not (winner or ours):
        raise _ambiguous(doubt)
    return _line(taken, doubt)
