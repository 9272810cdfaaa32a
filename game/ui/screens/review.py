"""The review: a game step by step, with the move that lost it and one that would have won."""

from pygame import Surface

from game.cards import card_name
from game.play.coach import Coach, Hint, Want
from game.play.knowledge import Blame
from game.play.scheduler import Question
from game.rules import Area, Move, Position
from game.ui.icons import draw_badge
from game.ui.input.intents import Command, Direction, Intent, Phase, Pointing
from game.ui.page import Page
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.stage import Stage
from game.ui.table.actions import Message
from game.ui.table.arrow import Arrow
from game.ui.table.board import draw_board
from game.ui.table.outline import move_marks
from game.ui.table.status import Status, draw_status
from game.ui.table.timeline import Timeline
from game.ui.theme import CORAL, GOLD, MINT, Colour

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
        return self.blame.turning_point if self.blame else None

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

    @property
    def _timeline(self) -> Timeline:
        return Timeline(self.layout, len(self._line) - 1)

    def _scrub(self, pointing: Pointing) -> None:
        timeline = self._timeline
        if pointing.phase is not Phase.MOVE:
            self._is_scrubbing = pointing.phase is Phase.PRESS and timeline.is_near(pointing.at)
        if self._is_scrubbing:
            self.go_to(timeline.step_at(pointing.at))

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
        arrows = [Arrow(*pair, bow) for pair, bow in zip(pairs, (1, -1), strict=False)]
        draw_board(surface, self.stage.scenery, self.motion, blend, outlines, arrows)
        for arrow, (_, colour, badge) in zip(arrows, shown, strict=True):
            if badge:
                start = arrow.source.rect
                at = start.move(arrow.bow * start.width * -0.2, 0).center
                draw_badge(surface, at, badge, colour, self.layout.card[0] * 0.36)
        progress = [f"Step {self.at} of {len(self._line) - 1}"]
        draw_status(surface, self.layout, Status([], progress, self._caption()))
        self._timeline.draw(surface, self.at, self.blame)
