"""A line played out: "Show me", the review's better line, and a kiosk's attract screen."""

from collections.abc import Sequence

from game.language import _, ngettext, pgettext
from game.play.coaching.coach import Coach, Hint, Want
from game.play.coaching.reasons import PLAYED_WITHIN, Purpose, reason_for
from game.play.commands import Follow
from game.play.events import Moved
from game.play.game import Game
from game.play.game_table import DEAD_ENDS
from game.play.lines import Line, written_out
from game.play.scheduler import Question
from game.rules import Move, Position, replay, with_auto_play
from game.solver import Verdict
from game.text.cards import move_name
from game.text.events import dead_end_text, reason_text
from game.text.review import sentences
from game.ui.input.intents import Device, Direction, Intent, Key
from game.ui.requests import AtTable, Sound
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen, keep_time
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.table.caption import CAPTION_FOOTER, Caption, caption_items
from game.ui.table.marks.coach import marked
from game.ui.table.marks.outlines import shown_move
from game.ui.table.toolbar import Tool, close_tool
from game.ui.theme import GOLD

LOOK_SECONDS = 0.75
# With words to read, a move stays for longer.
READ_SECONDS = 1.6
PACES = (1, 2, 4)
CHOOSE, TAKE_OVER = (Key.TAP, Key.SELECT), (Key.TAKE_OVER, Key.TAP)


def takes_over(intent: Intent, context: Context) -> bool:
    """T, or a pad's X, plays on from the position that is being looked at."""
    return intent is Key.TAKE_OVER or (intent is Key.TAP and context.device is Device.GAMEPAD)


class PlayedOut(CardsScreen):
    """It plays on a position of its own, so the game stays as it was."""

    def __init__(self, context: Context, position: Position) -> None:
        super().__init__(context, position)
        self.position = position
        self.answer: Hint | Verdict | None = None
        self.answered_at = 0.0
        self.is_playing = True
        self.look_seconds = LOOK_SECONDS
        # Each step taken, after the position that it was taken from.
        self.taken: list[tuple[Position, tuple[Move, ...]]] = []

    def find_answer(self) -> Hint | Verdict | None:
        raise NotImplementedError

    def collect(self) -> None:
        if self.answer is None:
            self.answer, self.answered_at = self.find_answer(), self.time

    def update(self) -> None:
        super().update()
        if self.motion.is_flying or self.is_being_read:
            self.answered_at = self.time
        if self.is_playing and self.time > self.answered_at + self.look_seconds / self.motion.speed:
            self.step_on()

    def step_on(self) -> None:
        if isinstance(self.answer, Hint):
            moves = tuple(with_auto_play(self.position, self.answer.move))
            self.taken.append((self.position, moves))
            self.motion.take(Moved(self.position, moves))
            self.arrive(replay(self.position, moves))

    def arrive(self, position: Position) -> None:
        self.position, self.answer = position, None
        self.collect()
        self.ask(Sound("place"))


class DemoScreen(PlayedOut):
    """The solver's line, from where a game stands."""

    def __init__(self, context: Context, coach: Coach) -> None:
        super().__init__(context, coach.game.position)
        self._coach = coach

    def question(self) -> Question | None:
        return None if self.answer else self._coach.question(Want.HINT, self.position)

    def find_answer(self) -> Hint | Verdict | None:
        return self._coach.hint(self.position)

    def backdrop(self, blend: float) -> Sequence[Item]:
        return board_items(self.deck, self.motion, blend, ())


class Stepped(PlayedOut):
    """The player sets the pace. `number` is that of the line's first move."""

    EXTRA_FOOTER = CAPTION_FOOTER
    game: Game
    number: int
    pace = PACES[0]

    def tools(self) -> list[Tool]:
        can_go_on, is_on = isinstance(self.answer, Hint), self.is_playing
        label, icon = (_("Pause"), "pause") if is_on else (pgettext("playback", "Play"), "play")
        speed, can_play = _("Speed {times}×", times=self.pace), can_go_on or is_on
        return [
            close_tool(self.back),
            Tool("speed", speed, "fast", self._speed_up, (Direction.UP, Key.HINT)),
            Tool("before", _("Before"), "left", self._before, Key.UNDO, bool(self.taken)),
            Tool("after", _("After"), "right", self._after, Key.REDO, can_go_on),
            Tool("play", label, icon, self._play_or_pause, CHOOSE, can_play, can_play),
        ]

    def handle(self, intent: Intent) -> None:
        match intent:
            case Direction.LEFT | Key.UNDO:
                self._before()
            case Direction.RIGHT | Key.REDO:
                self._after()
            case Key.HINT if self.context.device is not Device.GAMEPAD:
                self._after()  # As at the table, where a second H plays the move that is shown.
            case Direction.UP | Key.HINT:
                self._speed_up()
            case Key.SELECT | Key.TAP:
                self._play_or_pause()
            case Key.MENU:
                self.is_playing = False
        super().handle(intent)

    def update(self) -> None:
        self.look_seconds, self.motion.speed = READ_SECONDS, self.context.settings.speed * self.pace
        super().update()
        self.is_playing &= not isinstance(self.answer, Verdict)

    def run_clock(self, seconds: float) -> None:
        keep_time(self.game, self.context, seconds)

    def leave(self) -> None:
        super().leave()
        self.game.save()

    def _play_or_pause(self) -> None:
        self.is_playing = not self.is_playing
        if self.is_playing:
            self.step_on()

    def _speed_up(self) -> None:
        self.pace = PACES[(PACES.index(self.pace) + 1) % len(PACES)]

    def _before(self) -> None:
        self.is_playing = False
        if self.taken:
            self.arrive(self.taken.pop()[0])
            self.motion.show(self.position)

    def _after(self) -> None:
        self.is_playing = False
        self.step_on()

    def caption(self) -> Caption:
        answer = self.answer
        if answer is None:
            return Caption(_("Looking for a win…"), "")
        if answer is Verdict.WON:
            return Caption(_("That is one way to win it."), "")
        if isinstance(answer, Verdict):
            return Caption(dead_end_text(DEAD_ENDS[answer]), "")
        number, name = self.number + len(self.taken), move_name(self.position, answer.move)
        is_telling = self.context.settings.reasons and answer.reason.purpose is not Purpose.WINS
        reason = reason_text(answer.reason) if is_telling else ""
        return Caption(_("Move {number}: {move}", number=number, move=name), reason, GOLD)

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, answer = self.layout, self.answer
        under: list[Item] = []
        over: list[Item] = []
        if isinstance(answer, Hint) and not self.motion.is_flying:
            under, arrow = shown_move(layout, self.position, answer.move, GOLD)
            over = [arrow]
            if self.context.settings.reasons:
                under += marked(layout, self.position, answer.reason.card)
        board = board_items(self.deck, self.motion, blend, under)
        return board + over + caption_items(layout, self.caption())


class ShowMeScreen(Stepped, DemoScreen):
    def __init__(self, context: Context, coach: Coach) -> None:
        super().__init__(context, coach)
        self.game, self.number = coach.game, coach.game.history.now.depth + 1

    def tools(self) -> list[Tool]:
        close, *rest = super().tools()
        can = not self.position.is_won
        return [
            close,
            Tool("take-over", _("Take over"), "cards", self._take_over, TAKE_OVER, can),
            *rest,
        ]

    def handle(self, intent: Intent) -> None:
        if takes_over(intent, self.context):
            self._take_over()
        else:
            super().handle(intent)

    def _take_over(self) -> None:
        """A win that was only watched is not the player's."""
        if self.taken and not self.position.is_won:
            self.ask(AtTable(Follow(tuple(moves for _, moves in self.taken))))
        else:
            self.back()


class LineScreen(Stepped):
    """A line that is known already. It waits for the player."""

    def __init__(
        self, context: Context, start: Position, line: Line, number: int, game: Game
    ) -> None:
        super().__init__(context, start)
        self._line, self.number, self.game, self.is_playing = line, number, game, False
        self.collect()

    def find_answer(self) -> Hint | Verdict:
        line = written_out(self.position, self._line[len(self.taken) :][:PLAYED_WITHIN])
        return Hint(line[0], reason_for(self.position, line)) if line else Verdict.WON

    def caption(self) -> Caption:
        caption, left = super().caption(), len(self._line) - len(self.taken)
        wins = ngettext("This line wins in {n} move.", "This line wins in {n} moves.", left)
        return caption._replace(words=sentences(caption.words, wins)) if left else caption
