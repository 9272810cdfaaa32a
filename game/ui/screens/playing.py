"""The base of the screens on which the player moves cards: intents in, commands out."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.play import commands, events
from game.play.commands import Command
from game.play.scheduler import Question
from game.play.table import Table
from game.rules import Area, Refusal
from game.ui.input.intents import Device, Direction, Intent, Key, Phase, Pointing, Typed
from game.ui.requests import Do, Go, Sound
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.table.marks import outlines
from game.ui.table.marks.table import marks
from game.ui.table.sounds import sound_of
from game.ui.table.status import (
    MESSAGE_SECONDS,
    Message,
    message_after,
    retold,
)
from game.ui.table.steering import two_keys
from game.ui.table.steering.cursor import Cursor
from game.ui.table.steering.gestures import Gestures
from game.ui.table.toolbar import Tool
from game.ui.theme import CREAM

CONTROLS_SECONDS, SAYING_SECONDS = 6.0, 7.0
# More letters would be tiny on the table's one line. A notice wraps, and stays longer.
LONGEST_SAYING = 90
_SENDS: dict[Intent, Area] = {Key.TO_CELL: Area.CELL, Key.TO_HOME: Area.FOUNDATION}


class PlayingScreen(CardsScreen):
    table: Table
    cursor: Cursor
    SHOWS_PLACE_KEYS = True

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table.position)
        self.table = table
        self.gestures = Gestures(table, self.send, self.motion)
        self.cursor = Cursor(table, self.send, lambda: self.layout)
        self.cursor.is_shown = context.device in (Device.KEYBOARD, Device.GAMEPAD)
        self._happened: list[events.Event] = []

    @property
    def holds_cards(self) -> bool:
        return self.gestures.holds_cards

    def send(self, command: Command) -> list[events.Event]:
        return self.take(self.table.do(command))

    def take(self, happened: list[events.Event]) -> list[events.Event]:
        self._happened += happened
        for event in happened:
            self.motion.take(event)
            self.message = message_after(event, self.message, self.time)
            if sound := sound_of(event):
                self.ask(Sound(sound))
            match event:
                case events.Refused(reason=Refusal.TOO_LONG):
                    self.ask(Do.RUMBLE)
                case events.Moved() | events.Jumped():
                    self.focus = ""
                    self.gestures.cancel()
        return happened

    def take_events(self) -> list[events.Event]:
        happened, self._happened = self._happened, []
        return happened

    def follow(self, context: Context) -> None:
        if context.device is Device.SWITCH and self.context.device is not Device.SWITCH:
            self.cursor.is_shown = False
        if context.settings.language != self.context.settings.language:
            self.message = retold(self.message)
        super().follow(context)

    def leave(self) -> None:
        super().leave()
        self.gestures.cancel()
        self.send(commands.LetGo())
        self.message = None  # It may no longer be true when the player is back.
        self.motion.settle(self.layout)

    def update(self) -> None:
        super().update()
        self.gestures.update()
        if self.message and self.time > self.message.until:
            self.message = None

    def question(self) -> Question | None:
        return self.table.question()

    def collect(self) -> None:
        self.take(self.table.collect())

    def back(self) -> None:
        if self.table.held or self.table.inspected:
            self.send(commands.LetGo())
        else:
            self.step_out()

    def step_out(self) -> None:
        """What Esc does with no card in the hand."""
        self.ask(Go.BACK)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self.cursor.is_shown &= intent.phase is not Phase.PRESS
            is_taken = self.point(intent) or self._is_right_on_button(intent)
            if is_taken and intent.phase is not Phase.CANCEL:
                self.gestures.cancel()
            elif not self.table.is_over:
                self.gestures.point(intent, self.context.device, self.context.settings)
            return
        was_dragging = bool(self.motion.carried)
        self.gestures.cancel()
        if not (was_dragging and intent is Key.BACK):
            self._key(intent)

    def _is_right_on_button(self, pointing: Pointing) -> bool:
        """That is not the bare table, even if the button is switched off."""
        is_right = pointing.inspects and pointing.phase is Phase.PRESS
        return is_right and any(it.rect.collidepoint(pointing.at) for it in self.page().controls)

    def do(self, key: Key) -> None:
        if isinstance(does := key.value.does, Command):
            self.send(does)
        elif does:
            self.ask(does)

    def tool(self, key: Key) -> Tool:
        """The button for an action, as its binding has it."""
        it, is_hinted = key.value, key is Key.HINT and self.table.hint is not None
        can = not isinstance(it.does, Command) or self.table.can(it.does)
        icon = "play" if is_hinted else it.icon
        return Tool(key.id, it.words(), icon, partial(self.do, key), key, can, is_hinted)

    def _key(self, intent: Intent) -> None:
        steers = isinstance(intent, Direction) or intent in (Key.SELECT, Key.TAP)
        sends = intent in _SENDS
        if steers or sends or isinstance(intent, Typed) or intent is Key.INSPECT:
            self._show_cursor()
        match intent:
            case _ if self.table.dead_end and (steers or intent in (Key.NEXT, Key.PREVIOUS)):
                super().handle(intent)
            case Direction():
                self.cursor.move(intent)
            case Typed(key):
                self._type(key)
            case Key.SELECT:
                self.cursor.select()
            case Key.TAP if self.table.can_finish:
                self.send(commands.Finish())
            case Key.TAP:
                self.cursor.tap()
            case _ if sends:
                if refusal := self.cursor.send_to(_SENDS[intent]):
                    self.say(refusal, MESSAGE_SECONDS)
            case Key.INSPECT:
                self.cursor.toggle_inspecting()
            case Key.BACK:
                self.back()
            case Key() if not intent.value.anywhere:
                self.do(intent)

    def _type(self, key: str) -> None:
        place = two_keys.place_for(self.table.position, key)
        if command := two_keys.command_for(self.table, key):
            self.send(command)
            if place.area is not Area.FOUNDATION:
                self.cursor.go_to(place)
        else:
            self.say(_("First press 1 to 8 for a column, or A to D for a cell."), MESSAGE_SECONDS)

    def _show_cursor(self) -> None:
        if not (self.cursor.is_shown or self.message or self.table.dead_end):
            keys = _("Space picks up and puts down. Enter moves a card. F looks under.")
            pad = _(
                "{a} picks up. {x} moves. {rt} to a cell. {lt} home.", **self.context.pad.symbols
            )
            words = {Device.KEYBOARD: keys, Device.GAMEPAD: pad}.get(self.context.device, "")
            self.say(words, CONTROLS_SECONDS)
        self.cursor.is_shown = True

    def say(self, words: str, seconds: float) -> None:
        self.message = Message(words, CREAM, self.time + seconds)

    def announce(self, words: str) -> None:
        """The table has a line of its own for this, where it covers no card."""
        if len(words) <= LONGEST_SAYING and not self.table.dead_end:
            self.say(words, SAYING_SECONDS)
        else:
            super().announce(words)

    def card_items(
        self, blend: float, under: list[Item], over: Sequence[Item] = (), *, face_down: bool = False
    ) -> list[Item]:
        """The cards and their marks. `under` and `over` go before and after those."""
        cursor, context = self.cursor.run if self.cursor.is_shown else None, self.context
        below, above = marks(
            self.table, self.motion, self.deck, context.settings, cursor, blend, face_down=face_down
        )
        has_keys = self.SHOWS_PLACE_KEYS and cursor and context.device is Device.KEYBOARD
        keys = outlines.place_keys(self.layout) if has_keys else ()
        board = board_items(self.deck, self.motion, blend, under + below, face_down=face_down)
        return [*board, *above, *over, *keys]
