"""The review: a game step by step, with the move that lost it and one that would have won."""

from collections.abc import Sequence
from functools import partial

from game.language import _, pgettext
from game.play.coach import Coach, Hint, Want
from game.play.commands import Undo
from game.play.knowledge import Blame
from game.play.scheduler import Question
from game.rules import Move
from game.text.cards import move_name
from game.ui.input.intents import Direction, Intent, Key, Phase, Pointing
from game.ui.pictures.icons import badge
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen, Tool, keep_time
from game.ui.screens.requests import AtTable, Go, Sound
from game.ui.screens.screen import View
from game.ui.table.board import board_items
from game.ui.table.outlines import move_rects, shown_move
from game.ui.table.status import Message, Status, status_items
from game.ui.table.timeline import Timeline
from game.ui.theme import CORAL, GOLD, MINT, Colour
from game.ui.widgets.page import Page

_STEPS: dict[Intent, int] = {
    Direction.LEFT: -1,
    Direction.RIGHT: 1,
    Direction.DOWN: -10,
    Direction.UP: 10,
    Key.UNDO: -1,
    Key.REDO: 1,
}


class ReviewScreen(CardsScreen):
    """`at` is the position shown. The arrow on it is the move that was played next."""

    EXTRA_FOOTER = 36.0

    def __init__(self, view: View, coach: Coach) -> None:
        self._coach = coach
        self._line = coach.game.history.line
        self.at = 0 if coach.game.position.is_won else len(self._line) - 1
        super().__init__(view, self._line[self.at].position)
        self.blame: Blame | None = None
        self.better: Hint | None = None
        self._has_stepped = self._is_scrubbing = False

    @property
    def turning_point(self) -> int | None:
        return self.blame.turning_point if self.blame else None

    def build(self, page: Page) -> None:
        before, after = (partial(self.go_to, self.at + step) for step in (-1, 1))
        tools = [
            Tool("close", _("Close"), "cross", self.back, pgettext("key", "Esc"), "B"),
            Tool("before", _("Before"), "left", before, enabled=self.at > 0),
            Tool("after", _("After"), "right", after, enabled=self._steps_left > 0),
        ]
        if not self._coach.game.is_over:
            key = pgettext("key", "Enter")
            tools.insert(1, Tool("play-here", _("Play here"), "play", self._play_here, key, "A"))
        self.add_tools(page, tools)

    def go_to(self, at: int) -> None:
        at = max(0, min(at, len(self._line) - 1))
        self._has_stepped = True
        if at != self.at:
            self.at = at
            self.motion.show(self._line[at].position)
            self.ask(Sound("place"))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._scrub(intent)
        elif intent in _STEPS:
            self.go_to(self.at + _STEPS[intent])
        elif intent in (Key.SELECT, Key.TAP) and not self._coach.game.is_over:
            self._play_here()
        super().handle(intent)

    def update(self) -> None:
        super().update()
        keep_time(self._coach.game, self.view)

    def leave(self) -> None:
        super().leave()
        self._coach.game.save()

    def question(self) -> Question | None:
        if self.blame is None:
            return self._coach.question(Want.BLAME)
        if self.turning_point is None or self.better:
            return None
        return self._coach.question(Want.HINT, self._line[self.turning_point].position)

    def collect(self) -> None:
        self.blame = self.blame or self._coach.blame()
        if (turning_point := self.turning_point) is None or self.better:
            return
        if not self._has_stepped:
            self.go_to(turning_point)
        if isinstance(hint := self._coach.hint(self._line[turning_point].settled), Hint):
            self.better = hint

    @property
    def _steps_left(self) -> int:
        return len(self._line) - 1 - self.at

    def _play_here(self) -> None:
        self.ask(AtTable(Undo(self._steps_left)) if self._steps_left else Go.BACK)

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
            return _("Looking for the move that lost the game…")
        if not blame.is_sure:
            return _("Not sure which move lost this game, if any did.")
        if blame.last_winnable is None:
            return _("No move lost this game: the deal cannot be won.")
        if blame.first_lost is not None:
            return _("Step {number} lost the game.", number=blame.first_lost)
        if self._line[-1].position.is_won:
            return _("No move lost this game: it was won.")
        return _("No move lost this game: it can still be won.")

    def _caption(self) -> Message:
        if self.at != self.turning_point:
            return Message(self.verdict())
        step = self._line[self.at]
        played = move_name(step.position, self._line[self.at + 1].moves[0])
        sentences = [_("This lost it: {move}.", move=played)]
        if self.better:
            sentences.append(
                _("This wins: {move}.", move=move_name(step.settled, self.better.move))
            )
        return Message(" ".join(sentences), GOLD)

    def _shown_moves(self) -> list[tuple[Move, Colour, str]]:
        if not self._steps_left or self.motion.is_flying:
            return []
        step, played = self._line[self.at], self._line[self.at + 1].moves[0]
        if self.at != self.turning_point:
            return [(played, GOLD, "")]
        # With auto-play off, safe cards may still lie where the winning move is made.
        if self.better and step.position == step.settled:
            return [(played, CORAL, "cross"), (self.better.move, MINT, "tick")]
        return [(played, CORAL, "cross")]

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, position = self.layout, self._line[self.at].position
        ends: list[Item] = []
        arrows, badges = [], []
        for (move, colour, name), bow in zip(self._shown_moves(), (1, -1), strict=False):
            outlines, arrow = shown_move(layout, position, move, colour, bow)
            ends += outlines
            arrows.append(arrow)
            if name:
                source, _target = move_rects(layout, position, move)
                at = source.move(bow * source.width * -0.2, 0).center
                badges += badge(name, at, layout.card[0] * 0.36, colour)
        progress = _("Step {number} of {all}", number=self.at, all=len(self._line) - 1)
        return [
            *board_items(self.deck, self.motion, blend, ends),
            *arrows,
            *badges,
            *status_items(layout, Status((), (progress,), self._caption())),
            *self._timeline.items(self.at, self.blame),
        ]
