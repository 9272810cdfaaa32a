"""The table: turns intents into commands, and passes the events on."""

from collections.abc import Sequence
from functools import partial

from game.language import _, pgettext
from game.play import commands, events
from game.play.commands import Command
from game.play.game import Game
from game.play.player import Player
from game.play.scheduler import Question
from game.play.table import Table
from game.rules import Area, Refusal
from game.text.deals import title
from game.text.spoken import light_text
from game.ui.input.intents import Device, Direction, Intent, Key, Phase, Pointing, Typed
from game.ui.requests import Do, ForGame, GameStep, Go, Sound
from game.ui.scene import STEP, Item
from game.ui.screens.cards import CardsScreen
from game.ui.screens.dead_end import notice, ways_out
from game.ui.screens.screen import Context
from game.ui.table import prompts, toolbar
from game.ui.table.board import board_items
from game.ui.table.marks import outlines
from game.ui.table.marks.table import marks
from game.ui.table.sounds import sound_of
from game.ui.table.status import (
    MESSAGE_SECONDS,
    Message,
    Status,
    game_status,
    message_after,
    retold,
    status_items,
)
from game.ui.table.steering import two_keys
from game.ui.table.steering.cursor import Cursor
from game.ui.table.steering.gestures import Gestures
from game.ui.table.tips import Tips
from game.ui.theme import CREAM, GOLD
from game.ui.widgets.page import Action, Page

STRAY_TAP_SECONDS = 1.0
CONTROLS_SECONDS = 6.0
_SENDS: dict[Intent, Area] = {Key.TO_CELL: Area.CELL, Key.TO_HOME: Area.FOUNDATION}
_COMMANDS = {
    Key.UNDO: commands.Undo(),
    Key.REDO: commands.Redo(),
    Key.RESET: commands.Reset(),
    Key.HINT: commands.AskHint(),
}


class TableScreen(CardsScreen):
    def __init__(self, context: Context, game: Game, player: Player) -> None:
        super().__init__(context, game.position)
        self.game = game
        self.table = Table(game, lambda: player.settings)
        self.gestures = Gestures(self.table, self.send, self.motion)
        self.cursor = Cursor(self.table, self.send, lambda: self.layout)
        self.cursor.is_shown = context.device in (Device.KEYBOARD, Device.GAMEPAD)
        self.message: Message | None = None
        self._happened: list[events.Event] = []
        self._tips = Tips(player, game.setup, is_visitor=context.has_visitors)
        self._player = player
        self._streak = self._wins_before()
        self._won_at = 0.0
        self._is_covered = False
        self._actions: dict[str, Action] = {
            "menu": self._open_menu,
            "new-player": self.asking(Do.NEW_PLAYER),
            "new-game": self.asking(Go.NEW_DEAL),
            "reset": partial(self.send, commands.Reset()),
            "redo": partial(self.send, commands.Redo()),
            "undo": partial(self.send, commands.Undo()),
            "hint": partial(self.send, commands.AskHint()),
        }
        self._is_dealing = not game.started
        if self._is_dealing:
            self.motion.deal(game.setup.start, game.history.now.moves)
            self.ask(Sound("deal"))

    @property
    def holds_cards(self) -> bool:
        return self.gestures.holds_cards

    @property
    def is_animated(self) -> bool:
        return self._tips.shows_hand

    def send(self, command: Command) -> list[events.Event]:
        return self._take(self.table.do(command))

    def _take(self, happened: list[events.Event]) -> list[events.Event]:
        by_drag = bool(self.motion.carried)
        self._happened += happened
        for event in happened:
            self.motion.take(event)
            self.message = message_after(event, self.message, self.time)
            if sound := sound_of(event):
                self.ask(Sound(sound))
            match event:
                case events.Refused(reason=Refusal.TOO_LONG):
                    self.ask(Do.RUMBLE)
                case events.Moved():
                    self._tips.moved(by_drag=by_drag)
                case events.HelpCosts():
                    self._player.change(knows_help_cost=True)
                case events.Won():
                    self._won_at = self.time
            if isinstance(event, events.Moved | events.Jumped):
                self.focus = ""
                self.gestures.cancel()
        return happened

    def take_events(self) -> list[events.Event]:
        """For speech: those since it last asked."""
        happened, self._happened = self._happened, []
        return happened

    def follow(self, context: Context) -> None:
        if context.device is Device.SWITCH and self.context.device is not Device.SWITCH:
            self.cursor.is_shown = False
        if context.settings.language != self.context.settings.language:
            self.message = retold(self.message)
        super().follow(context)

    def enter(self) -> None:
        self._is_covered = False

    def leave(self) -> None:
        super().leave()
        self._is_covered = True
        self.gestures.cancel()
        self.send(commands.LetGo())
        self.motion.settle(self.layout)
        self.game.save()

    def update(self) -> None:
        super().update()
        self.gestures.update()
        is_busy = self.is_moving or self.gestures.is_pressing or self.table.held or self.table.hint
        self._tips.update(
            is_quiet=self.context.device.points and not (is_busy or self.table.dead_end)
        )
        if self.context.has_focus:
            self.game.tick(STEP)
        if self.message and self.time > self.message.until:
            self.message = None
        self._is_dealing &= self.motion.is_flying
        if self.game.is_over and not self.motion.is_moving:
            self._open_menu()

    def question(self) -> Question | None:
        return self.table.question() or self._player.supply.question(
            self.context.settings.difficulty
        )

    def collect(self) -> None:
        self._take(self.table.collect())

    def back(self) -> None:
        if self.table.held or self.table.inspected:
            self.send(commands.LetGo())
        elif self.table.dead_end:
            self.send(commands.Dismiss())
        else:
            self._open_menu()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._point(intent)
        elif not self.game.is_over:
            was_dragging = bool(self.motion.carried)
            self.gestures.cancel()
            if not (was_dragging and intent is Key.BACK):
                self._key(intent)
        elif intent is Key.NEW_DEAL:
            self.ask(Go.NEW_DEAL)
        elif intent in (Key.SELECT, Key.TAP, Key.BACK, Key.MENU):
            self._open_menu()

    def _open_menu(self) -> None:
        """A game that is over has its result in place of a menu."""
        self.ask(ForGame(GameStep.RESULT if self.game.is_over else GameStep.MENU, self.table.coach))

    def _point(self, pointing: Pointing) -> None:
        is_press, context = pointing.phase is Phase.PRESS, self.context
        self.cursor.is_shown &= not is_press
        if self.point(pointing) and pointing.phase is not Phase.CANCEL:
            self.gestures.cancel()
        elif not self.game.is_over:
            self.gestures.point(pointing, context.device, context.settings)
        elif is_press and self.time > self._won_at + STRAY_TAP_SECONDS:
            self._open_menu()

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
            case Key.MENU:
                self._open_menu()
            case Key.NEW_DEAL:
                self.ask(Go.NEW_DEAL)
            case _ if intent in _COMMANDS:
                self.send(_COMMANDS[intent])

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
            self.say(self.key_name(keys, pad), CONTROLS_SECONDS)
        self.cursor.is_shown = True

    def say(self, words: str, seconds: float) -> None:
        self.message = Message(words, CREAM, self.time + seconds)

    def build(self, page: Page) -> None:
        table, layout = self.table, self.layout
        buttons = toolbar.game_buttons(table, has_visitors=self.context.has_visitors)
        self.add_buttons(page, buttons, self._actions)
        if self._is_covered:
            return
        if table.dead_end:
            # The notice lies over the line that would show a message.
            words = self.message.words if self.message else self._notice(table.dead_end)
            ways = ways_out(table, self.context.settings, self.send, self.ask, self._review)
            prompts.dead_end(page, layout, words, ways, partial(self.send, commands.Dismiss()))
        elif table.can_finish:
            prompts.finish(page, layout, self.send, self.key_name(pgettext("key", "Enter"), "X"))
        elif (tip := self._tip()) and not layout.is_large:
            prompts.tip(page, layout, tip)

    def _tip(self) -> str:
        # A hint's words may lie where a tip's would.
        is_busy = self._is_dealing or self.game.is_over or self.table.hint or self.table.aim
        if is_busy or not self._tips.is_due:
            return ""
        return self._tips.words(self.context.device, self.context.pad)

    def words(self) -> list[str]:
        if self.caption():
            return super().words()
        table, context, words = self.table, self.context, [title(self.game.setup)]
        if table.dead_end:
            words.append(self._notice(table.dead_end))
        elif context.settings.light and (light := light_text(table.coach.light())):
            words.append(light)
        if self._tips.is_due:
            words.append(self._tips.words(context.device, context.pad))
        return words

    def facts(self) -> Status:
        return game_status(self.table.coach, self.context.settings, self.message, self._streak)

    def _wins_before(self) -> int:
        """The streak that a win would add to."""
        store = self._player.store
        return (
            store.figures.streak_at_stake(self.game.setup.key)
            if self.game.started
            else store.figures.streak()
        )

    def _notice(self, dead_end: events.DeadEnd) -> str:
        return notice(self.table, dead_end, self._streak)

    def _review(self) -> None:
        if self._player.settings.knows_help_cost or self.game.assisted:
            self.message = None  # What help costs has been told, and agreed to.
            self.ask(ForGame(GameStep.REVIEW, self.table.coach))
        else:
            self._take([events.HelpCosts()])

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, deck, position, context = self.layout, self.deck, self.table.position, self.context
        # Nobody studies a daily while its clock stands still.
        face_down = self.game.is_secret and (self._is_covered or not context.has_focus)
        cursor = self.cursor.run if self.cursor.is_shown else None
        under, over = marks(
            self.table, self.motion, deck, context.settings, cursor, blend, face_down=face_down
        )
        if not (self._is_covered or face_down):
            over += self._tips.hand_items(deck, layout, position)
        if self.cursor.is_shown and context.device is Device.KEYBOARD:
            over += outlines.place_keys(layout)
        board = board_items(deck, self.motion, blend, under, face_down=face_down)
        return board + over + self.footer_items(face_down=face_down)

    def footer_items(self, *, face_down: bool) -> list[Item]:
        status = self.facts()._replace(message=None) if face_down else self.facts()
        if self.table.dead_end and not self._is_covered:
            status = Status(())
        elif self.layout.is_large and not status.message and (tip := self._tip()):
            # On the table it would be large enough to cover the cards that it speaks of.
            status = Status((), message=Message(tip, GOLD))
        return status_items(self.layout, status)
