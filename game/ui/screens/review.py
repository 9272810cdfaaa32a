"""The review: a game step by step, with the move that lost it and one that would have won."""

from pygame import FRect, Rect, Surface

from game.cards import card_name
from game.play.coach import Coach, Hint, Want
from game.play.knowledge import Blame
from game.play.scheduler import Question
from game.rules import Area, Move, Position
from game.ui import paint
from game.ui.icons import icon
from game.ui.input.intents import Command, Direction, Intent, Phase, Pointing
from game.ui.page import Page
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.stage import Stage
from game.ui.table.actions import Message
from game.ui.table.arrow import draw_arrow
from game.ui.table.board import draw_board
from game.ui.table.outline import move_marks
from game.ui.table.status import Status, draw_status
from game.ui.theme import CORAL, CREAM, GOLD, INK, LICHEN, MINT, NIGHT, Colour

_STEPS = {
    Direction.LEFT: -1,
    Direction.RIGHT: 1,
    Direction.DOWN: -10,
    Direction.UP: 10,
    Command.UNDO: -1,
    Command.REDO: 1,
}


def _in_words(position: Position, move: Move) -> str:
    card, pile = card_name(position.pile(move.source)[-move.size]), position.pile(move.target)
    if move.target.area is Area.COLUMN:
        return f"{card} to {card_name(pile[-1]) if pile else 'an empty column'}"
    return f"{card} to a cell" if move.target.area is Area.CELL else f"{card} home"


class ReviewScreen(CardsScreen):
    """`at` is the position shown. The arrow on it is the move that was played next."""

    EXTRA_FOOTER = 36.0

    def __init__(self, stage: Stage, coach: Coach) -> None:
        self._coach = coach
        self._line = coach.game.history.line
        self.at = 0 if coach.game.position.is_won else len(self._line) - 1
        super().__init__(stage, self._line[self.at].position)
        self.blame: Blame | None = None
        self.better: Hint | None = None
        self._has_stepped = self._is_scrubbing = False
        coach.game.assist()

    @property
    def turning_point(self) -> int | None:
        """The position from which the losing move was played."""
        blame = self.blame
        is_found = blame and blame.is_sure and blame.first_lost is not None
        return blame.last_winnable if blame and is_found else None

    def build(self, page: Page) -> None:
        tools = [
            Tool("Close", "cross", self.back, "Esc", "B"),
            Tool("Before", "left", lambda: self.go_to(self.at - 1), enabled=self.at > 0),
            Tool("After", "right", lambda: self.go_to(self.at + 1), enabled=self._steps_left > 0),
        ]
        if not self._coach.game.is_over:
            tools.insert(1, Tool("Play here", "play", self._play_from_here, "Enter", "A"))
        self.add_tools(page, tools)

    def go_to(self, at: int) -> None:
        at = max(0, min(at, len(self._line) - 1))
        self._has_stepped = True
        if at != self.at:
            self.at = at
            self.motion.show(self._line[at].position)
            self.stage.speaker.play("place")
            self.rebuild()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._scrub(intent)
        elif isinstance(intent, Direction | Command) and intent in _STEPS:
            self.go_to(self.at + _STEPS[intent])
        elif intent in (Command.SELECT, Command.TAP) and not self._coach.game.is_over:
            self._play_from_here()
            return
        super().handle(intent)

    def update(self) -> None:
        super().update()
        self.keep_time(self._coach.game)

    def question(self) -> Question | None:
        if self.blame is None:
            self.blame = self._coach.blame()
            if self.blame is None:
                return self._coach.question(Want.BLAME)
            if self.turning_point is not None and not self._has_stepped:
                self.go_to(self.turning_point)
            self.stage.needs_drawing = True
        if self.turning_point is None or self.better:
            return None
        position = self._line[self.turning_point].position
        if isinstance(hint := self._coach.hint(self._line[self.turning_point].settled), Hint):
            self.better, self.stage.needs_drawing = hint, True
        return self._coach.question(Want.HINT, position)

    @property
    def _steps_left(self) -> int:
        return len(self._line) - 1 - self.at

    def _play_from_here(self) -> None:
        self._coach.game.undo(self._steps_left)
        self.back()

    def _track(self) -> FRect:
        footer, unit = self.layout.footer, self.layout.unit
        top = footer.top + (66 if self.layout.portrait else 30) * unit
        return FRect(28 * unit, top + 10 * unit, footer.width - 56 * unit, 6 * unit)

    def _scrub(self, pointing: Pointing) -> None:
        track = self._track()
        if pointing.phase is not Phase.MOVE:
            reach = track.inflate(56 * self.layout.unit, 40 * self.layout.unit)
            self._is_scrubbing = pointing.phase is Phase.PRESS and reach.collidepoint(pointing.at)
        if self._is_scrubbing:
            self.go_to(round((pointing.at[0] - track.left) / track.width * (len(self._line) - 1)))

    def verdict(self) -> str:
        blame = self.blame
        if blame is None:
            return "Looking for the move that lost the game…"
        if not blame.is_sure:
            return "Not sure which move lost this game, if any did."
        if blame.last_winnable is None:
            return "No move lost this game: the deal cannot be won."
        if blame.first_lost is not None:
            return f"Step {blame.first_lost} lost the game."
        if self._line[-1].position.is_won:
            return "No move lost this game: it was won."
        return "No move lost this game: it can still be won."

    def _caption(self) -> Message:
        if self.at != self.turning_point:
            return Message(self.verdict())
        position = self._line[self.at].position
        words = f"This lost it: {_in_words(position, self._line[self.at + 1].moves[0])}."
        if self.better:
            words += f" This wins: {_in_words(self._line[self.at].settled, self.better.move)}."
        return Message(words, GOLD)

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        step, is_turning = self._line[self.at], self.at == self.turning_point
        shown: list[tuple[Move, Colour, str]] = []
        if self._steps_left and not self.motion.is_flying:
            played = self._line[self.at + 1].moves[0]
            shown.append((played, CORAL, "cross") if is_turning else (played, GOLD, ""))
            # With auto-play off, safe cards may still lie where the winning move is made.
            if is_turning and self.better and step.position == step.settled:
                shown.append((self.better.move, MINT, "tick"))
        pairs = [move_marks(self.layout, step.position, move, colour) for move, colour, _ in shown]
        outlines = [mark for pair in pairs for mark in pair]
        draw_board(surface, self.stage.scenery, self.motion, blend, outlines)
        for (source, target), (_, colour, badge), bow in zip(pairs, shown, (1, -1), strict=False):
            draw_arrow(surface, source.rect, target.rect, colour, bow)
            if badge:
                at = source.rect.move(bow * source.rect.width * -0.2, 0).center
                self._draw_badge(surface, at, badge, colour, self.layout.card[0] * 0.36)
        progress = [f"Step {self.at} of {len(self._line) - 1}"]
        draw_status(surface, self.layout, Status([], progress, self._caption()))
        self._draw_timeline(surface)

    def _draw_badge(
        self, surface: Surface, at: tuple[float, float], shape: str, colour: Colour, side: float
    ) -> None:
        paint.put(surface, paint.disc(round(side), colour, NIGHT), at)
        paint.put(surface, icon(shape, round(side * 0.7), INK, 3.2), at)

    def _draw_timeline(self, surface: Surface) -> None:
        track, unit, last = self._track(), self.layout.unit, max(len(self._line) - 1, 1)

        def x_of(step: float) -> float:
            return track.left + track.width * step / last

        spans = [(0, last, LICHEN)]
        if self.blame and self.blame.last_winnable is not None:
            spans.append((0, self.blame.last_winnable, MINT))
        if self.blame and self.blame.first_lost is not None:
            spans.append((self.blame.first_lost, last, CORAL))
        for first, end, colour in spans:
            span = Rect(x_of(first), track.top, x_of(end) - x_of(first), track.height)
            paint.box(surface, span.inflate(track.height, 0), track.height / 2, colour)
        for step in range(0, last + 1, 1 + last // 120):
            surface.fill(NIGHT, (x_of(step), track.top, max(unit, 1), track.height + 1))
        paint.put(
            surface, paint.disc(round(22 * unit), CREAM, NIGHT), (x_of(self.at), track.centery)
        )
        if self.turning_point is not None:
            at = (x_of(self.turning_point + 1), track.centery)
            self._draw_badge(surface, at, "cross", CORAL, 22 * unit)
