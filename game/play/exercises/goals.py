"""What an exercise can ask for. Each goal judges the moves made so far, and has its own words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.language import _, ngettext
from game.play.lines import (
    Line,
    after,
    line_of,
    position_key,
    room,
    tidied,
    turn_of,
    walk,
    winning_part,
    written_out,
)
from game.play.review import costs
from game.play.review.choices import Decider, Odds, choices_in
from game.play.scheduler import MOST_NODES
from game.play.searches import Plan, search
from game.rules import Position, builds_on
from game.solver import Effort, Verdict, shorten, shortest, solve

WAY_OUT_ROOM = 4
# In cards that were out of order.
KEEP_WIN_PROGRESS = 3
# Nearly every slow move is proved so at once, long before its shortest win is known.
_SHORTEST_NODES = (300, 5_000, MOST_NODES)
_HINT_WIDTH = 12
_SPARE_NODES = 10_000

# From the start to now.
Positions = tuple[Position, ...]


class Mark(Enum):
    ON_TRACK = auto()
    SOLVED = auto()
    LOSES = auto()
    TOO_SLOW = auto()
    SAME = auto()
    NEEDLESS = auto()
    UNSURE = auto()


class Judgement(NamedTuple):
    """`line` leads from here to the goal, and on to a win if the goal needs one.

    `gain` is how many moves a second try saves.
    """

    mark: Mark
    line: Line = ()
    gain: int = 0
    odds: Odds | None = None

    @property
    def is_wrong(self) -> bool:
        return self.mark in (Mark.LOSES, Mark.TOO_SLOW, Mark.SAME, Mark.NEEDLESS)


class Goal(ABC):
    @abstractmethod
    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        """`known` is a line worth trying."""

    @abstractmethod
    def task(self) -> str: ...

    def briefing(self) -> str:
        """The task, as it is told before the first move."""
        return self.task()

    def progress(self, positions: Positions) -> str:
        return ""

    def is_spent(self, positions: Positions) -> bool:
        """Whether it allows no further move."""
        return False

    def verdict(self, positions: Positions, judgement: Judgement) -> str:
        return {
            Mark.ON_TRACK: _("This can still be won."),
            Mark.SOLVED: _("Solved."),
            Mark.SAME: _("That is the move from your game."),
            Mark.LOSES: _("That move loses."),
        }.get(judgement.mark, _("No search could decide that move."))


def _to_go(moves: int) -> str:
    return ngettext("{n} move to go.", "{n} moves to go.", moves)


def room_progress(position: Position, wanted: int) -> str:
    return _("Empty cells and columns: {room} of {all}.", room=room(position), all=wanted)


def _repeats(positions: Positions, tried: Position | None) -> bool:
    """Whether the one move made is the one that the player made in their game."""
    return tried is not None and [*map(position_key, positions[1:])] == [position_key(tried)]


def find_win(position: Position, known: Line, width: int | None = None) -> Plan[Judgement]:
    """On track if there is one. With a `width`, a beam shortens even the known line."""
    if (line := winning_part(position, known)) is None:
        found = yield from search(partial(solve, position, effort=Effort.ANY), MOST_NODES)
        if found.verdict is not Verdict.WON:
            return Judgement(Mark.LOSES if found.verdict is Verdict.LOST else Mark.UNSURE)
    elif not width:
        return Judgement(Mark.ON_TRACK, line)
    moves = list(found.moves) if line is None else written_out(position, line)
    found = yield from search(
        partial(shorten, position, moves, effort=width or _HINT_WIDTH), MOST_NODES
    )
    return Judgement(Mark.ON_TRACK, line_of(position, found.moves))


def _solved_if(is_reached: bool, found: Judgement) -> Judgement:
    return found._replace(mark=Mark.SOLVED) if is_reached and found.mark is Mark.ON_TRACK else found


@dataclass(frozen=True)
class WinIn(Goal):
    moves: int

    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        position, left = positions[-1], self.moves + 1 - len(positions)
        if (line := winning_part(position, known)) is not None and len(line) <= left:
            return Judgement(Mark.ON_TRACK if line else Mark.SOLVED, line)
        if left <= 0:
            return Judgement(Mark.TOO_SLOW)
        for nodes in _SHORTEST_NODES:
            found = yield from search(partial(shortest, position), nodes)
            if found.length is not None and found.length <= left:
                return Judgement(Mark.ON_TRACK, line_of(position, found.moves))
            if found.verdict is Verdict.LOST:
                return Judgement(Mark.LOSES)
            if (found.at_least or 0) > left:
                return Judgement(Mark.TOO_SLOW)
        return Judgement(Mark.UNSURE)

    def is_spent(self, positions: Positions) -> bool:
        return len(positions) > self.moves

    def task(self) -> str:
        return ngettext(
            "Win in {n} move. A card that goes home by itself does not count.",
            "Win in {n} moves. A card that goes home by itself does not count.",
            self.moves,
        )

    def progress(self, positions: Positions) -> str:
        return _to_go(self.moves + 1 - len(positions))

    def verdict(self, positions: Positions, judgement: Judgement) -> str:
        if judgement.mark is Mark.TOO_SLOW:
            # Translators: {n} is the puzzle's goal, counted from its start.
            return ngettext(
                "With that move, this cannot be won in {n} move.",
                "With that move, this cannot be won in {n} moves.",
                self.moves,
            )
        # Translators: the move was correct.
        return (
            _("Right.")
            if judgement.mark is Mark.ON_TRACK
            else super().verdict(positions, judgement)
        )


@dataclass(frozen=True)
class MakeRoom(Goal):
    """A way out."""

    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        found = yield from find_win(positions[-1], known)
        return _solved_if(room(positions[-1]) >= WAY_OUT_ROOM, found)

    def task(self) -> str:
        return _("Find the way out: make empty cells and columns add up to four.")

    def progress(self, positions: Positions) -> str:
        return room_progress(positions[-1], WAY_OUT_ROOM)


def disorder(position: Position) -> int:
    """How many cards are in cells, or lie on a card that they do not build on."""
    pairs = (pair for column in position.columns for pair in pairwise(column))
    parked = len(position.cells) - position.empty_cells
    return parked + sum(not builds_on(card, base) for base, card in pairs)


def _left_to_tidy(start: Position, position: Position) -> int:
    return disorder(position) - max(disorder(start) - KEEP_WIN_PROGRESS, 0)


def has_come_far(start: Position, position: Position) -> bool:
    """Shuffling cards about gets no further, and with no room there may be no move to go wrong."""
    return _left_to_tidy(start, position) <= 0 and room(position) > 0


@dataclass(frozen=True)
class KeepWin(Goal):
    """The danger is past once the game has come far, and no choice loses it.

    `tried` is where the player's own losing move led.
    """

    tried: Position | None = None

    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        found = yield from find_win(positions[-1], known)
        if found.mark is not Mark.ON_TRACK or len(positions) == 1:
            return found
        position, choices = tidied(positions[-1]), Decider()
        choices.lines[position] = found.line
        yield from choices.count([position], _SPARE_NODES)
        odds = choices.odds[position]
        is_past = has_come_far(positions[0], position) and odds.winning == odds.choices
        return _solved_if(is_past, found._replace(odds=odds))

    def task(self) -> str:
        return _("A card is out of order in a cell, or on a card that it does not build on.")

    def progress(self, positions: Positions) -> str:
        if (cards := _left_to_tidy(positions[0], positions[-1])) > 0:
            # Translators: cards that are in a cell, or on a card that they do not build on.
            return _("Put more cards in order: {count} to go.", count=cards)
        return "" if room(positions[-1]) else _("Now empty a cell or a column.")

    def briefing(self) -> str:
        if self.tried:
            return _("Your move here lost. Keep the win until the danger is past.")
        return _("Most moves lose here. Keep the win until the danger is past.")

    def verdict(self, positions: Positions, judgement: Judgement) -> str:
        if judgement.mark is Mark.SOLVED:
            return _("Solved: the danger is past.")
        if judgement.mark is Mark.ON_TRACK and (odds := judgement.odds) and odds.losing:
            # Translators: the choices are the different moves that could be made next.
            return _(
                "Still winnable. Choices that lose now: {losing} of {all}.",
                losing=odds.losing,
                all=odds.choices,
            )
        if judgement.mark is Mark.ON_TRACK:
            return _("This can still be won.")
        is_same = _repeats(positions, self.tried)
        return super().verdict(positions, Judgement(Mark.SAME) if is_same else judgement)


@dataclass(frozen=True)
class DoBetter(Goal):
    """One move in place of the one that led to `tried`, which `line` wins, unless it is lost."""

    tried: Position
    line: Line | None

    def judge(self, positions: Positions, known: Line) -> Plan[Judgement]:
        if len(positions) == 1:
            return Judgement(Mark.ON_TRACK, known)
        if _repeats(positions, self.tried):
            return Judgement(Mark.SAME)
        start, position = positions[0], positions[1]
        found = yield from find_win(position, known, costs.WIDE)
        if found.mark is not Mark.ON_TRACK:
            return found
        is_known = _repeats(positions, after(*next(walk(start, known))))
        if not is_known and winning_part(start, found.line) is not None:
            return found._replace(mark=Mark.NEEDLESS)
        if self.line is None:
            return found._replace(mark=Mark.SOLVED)
        # The move that was played gets as wide a search, and the benefit of the new line too.
        old, _nodes = yield from costs.shortened(self.tried, self.line, costs.WIDE)
        others = (
            winning_part(self.tried, it) for it in (found.line, (_turn(positions), *found.line))
        )
        gain = min(len(it) for it in (old, *others) if it is not None) - len(found.line)
        return found._replace(mark=Mark.SOLVED if gain > 0 else Mark.TOO_SLOW, gain=gain)

    def is_spent(self, positions: Positions) -> bool:
        return len(positions) > 1

    def task(self) -> str:
        if self.line is None:
            return _("Find a move that keeps the win.")
        return _("Find a move that wins sooner.")

    def verdict(self, positions: Positions, judgement: Judgement) -> str:
        if judgement.mark is Mark.SOLVED and self.line is None:
            return _("Better: that keeps the win, and the move in your game lost it.")
        if judgement.mark is Mark.SOLVED:
            return ngettext(
                "Better: the best win found is {n} move shorter.",
                "Better: the best win found is {n} moves shorter.",
                judgement.gain,
            )
        if judgement.mark is Mark.NEEDLESS:
            return _("That only puts off the choice: the best win found does without it.")
        if judgement.mark is Mark.TOO_SLOW:
            return _("That is no better than the move in your game.")
        return super().verdict(positions, judgement)


def _turn(positions: Positions) -> int:
    """The first that was made."""
    return turn_of(positions[0], choices_in(positions[0])[tidied(positions[1])])
