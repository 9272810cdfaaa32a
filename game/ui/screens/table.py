"""The table: turns intents into commands, and passes the events on."""

from collections.abc import Sequence
from functools import partial

from game.language import _, ngettext, pgettext
from game.play import commands, events
from game.play.commands import Command
from game.play.game import Game
from game.play.player import Player
from game.play.scheduler import Question
from game.play.table import Table
from game.rules import USUAL_CELLS, Area, Refusal
from game.text.events import dead_end_text
from game.ui.input.intents import Device, Direction, Intent, Key, Phase, Pointing, Typed
from game.ui.scene import STEP, Item
from game.ui.screens.cards import CardsScreen, Tool
from game.ui.screens.requests import Do, ForGame, GameStep, Go, Play, Sound
from game.ui.screens.screen import View
from game.ui.table import emblem, outlines, prompts, two_keys
from game.ui.table.board import board_items
from game.ui.table.cursor import Cursor
from game.ui.table.gestures import Gestures
from game.ui.table.lessons import Lessons
from game.ui.table.pointing_out import hint_items
from game.ui.table.prompts import Way
from game.ui.table.sounds import sound_of
from game.ui.table.status import (
    MESSAGE_SECONDS,
    Message,
    Status,
    game_status,
    message_after,
    status_items,
)
from game.ui.theme import CREAM
from game.ui.widgets.page import Page

STRAY_TAP_SECONDS = 1.0
CONTROLS_SECONDS = 6.0
_SENDS = {Key.TO_CELL: Area.CELL, Key.TO_HOME: Area.FOUNDATION}
_COMMANDS = {
    Key.UNDO: commands.Undo(),
    Key.REDO: commands.Redo(),
    Key.RESET: commands.Reset(),
    Key.HINT: commands.AskHint(),
}


class TableScreen(CardsScreen):
    def __init__(self, view: View, game: Game, player: Player) -> None:
        super().__init__(view, game.position)
        self.game = game
        self.table = Table(game, lambda: player.settings)
        self.gestures = Gestures(self.table, self.send, self.motion)
        self.cursor = Cursor(self.table, self.send, lambda: self.layout)
        self.cursor.is_shown = not view.device.points
        self.message: Message | None = None
        self._lessons = Lessons(player, game.puzzle, is_visitor=view.has_visitors)
        self._player = player
        self._streak = self._wins_before()
        self._won_at = 0.0
        self._is_covered = False
        self._is_dealing = not game.started
        if self._is_dealing:
            self.motion.deal(game.puzzle.start, game.history.now.moves)
            self.ask(Sound("deal"))

    @property
    def holds_cards(self) -> bool:
        return self.gestures.holds_cards

    @property
    def is_animated(self) -> bool:
        return self._lessons.shows_hand

    def send(self, command: Command) -> list[events.Event]:
        return self._take(self.table.do(command))

    def _take(self, happened: list[events.Event]) -> list[events.Event]:
        by_drag = bool(self.motion.carried)
        for event in happened:
            self.motion.take(event)
            self.message = message_after(event, self.message, self.time)
            if sound := sound_of(event):
                self.ask(Sound(sound))
            match event:
                case events.Refused(reason=Refusal.TOO_LONG):
                    self.ask(Do.RUMBLE)
                case events.Moved():
                    self._lessons.moved(by_drag=by_drag)
                case events.HelpCosts():
                    self._player.change(knows_help_cost=True)
                case events.Won():
                    self._won_at = self.time
            if isinstance(event, events.Moved | events.Jumped):
                self.focus = ""
                self.gestures.cancel()
        return happened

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
        self._lessons.update(
            is_quiet=self.view.device.points and not (is_busy or self.table.dead_end)
        )
        if self.view.has_focus:
            self.game.tick(STEP)
        if self.message and self.time > self.message.until:
            self.message = None
        self._is_dealing &= self.motion.is_flying
        if self.game.is_over and not self.motion.is_moving:
            self._open_menu()

    def question(self) -> Question | None:
        return self.table.question() or self._player.supply.question(self.view.settings.difficulty)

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
        is_press, view = pointing.phase is Phase.PRESS, self.view
        self.cursor.is_shown &= not is_press
        if self.point(pointing) and pointing.phase is not Phase.CANCEL:
            self.gestures.cancel()
        elif not self.game.is_over:
            self.gestures.point(pointing, view.device, view.settings)
        elif is_press and self.time > self._won_at + STRAY_TAP_SECONDS:
            self._open_menu()

    def _key(self, intent: Direction | Typed | Key) -> None:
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
        if not (self.cursor.is_shown or self.message):
            keys = _("Space picks up and puts down. Enter moves a card. F looks under.")
            pad = _("{a} picks up. {x} moves. {rt} to a cell. {lt} home.", **self.view.pad.symbols)
            self.say(self.key_name(keys, pad), CONTROLS_SECONDS)
        self.cursor.is_shown = True

    def say(self, words: str, seconds: float) -> None:
        self.message = Message(words, CREAM, self.time + seconds)

    def build(self, page: Page) -> None:
        table, layout = self.table, self.layout
        new_player = Tool("new-player", _("New player"), "person", self.asking(Do.NEW_PLAYER))
        menu, *tools = self._tools()
        self.add_tools(page, [menu, *[new_player] * self.view.has_visitors, *tools])
        if self._is_covered:
            return
        if table.dead_end:
            dismiss = partial(self.send, commands.Dismiss())
            prompts.dead_end(
                page, layout, self._dead_end_text(table.dead_end), self._ways(), dismiss
            )
        elif table.can_finish:
            prompts.finish(page, layout, self.send, self.key_name(pgettext("key", "Enter"), "X"))
        elif table.hint or table.aim:
            return  # Its words may lie where a lesson's would.
        elif self._lessons.is_due and not (self._is_dealing or self.game.is_over):
            prompts.lesson(page, layout, self._lessons.words(self.view.device, self.view.pad))

    def _wins_before(self) -> int:
        """The streak that a win would add to."""
        store = self._player.store
        return store.streak_at_stake(self.game.puzzle.key) if self.game.started else store.streak()

    def _dead_end_text(self, dead_end: events.DeadEnd) -> str:
        needed = self.game.cells
        if self.message:
            return self.message.words  # The notice lies over the line that would say this.
        if self.table.deal_is_lost and self._streak and not self.game.started:
            return _("This deal cannot be won. A move would end your streak.")
        if self.table.deal_is_lost and needed:
            return ngettext(
                "This deal cannot be won: it needs {n} cell.",
                "This deal cannot be won: it needs {n} cells.",
                needed,
            )
        return dead_end_text(dead_end)

    def _ways(self) -> list[Way]:
        """Only those that would do something, the likeliest first."""
        game, ways = self.game, []
        if self.table.deal_is_lost:
            if game.cells and game.cells <= USUAL_CELLS:
                label = ngettext("Use {n} cell", "Use {n} cells", game.cells)
                ways.append(
                    Way("cells", label, self.asking(Play(game.puzzle.with_cells(game.cells))))
                )
        elif not game.history.now.is_reset:
            if self.view.settings.rescue:
                ways.append(Way("rescue", _("Rescue"), partial(self.send, commands.Rescue())))
            ways.append(Way("undo", _("Undo"), partial(self.send, commands.Undo())))
        return [*ways, Way("new-game", _("New game"), self.asking(Go.NEW_DEAL))]

    def _tools(self) -> list[Tool]:
        history, is_on = self.game.history, not self.game.is_over
        reset, redo, undo, hint = (
            partial(self.send, _COMMANDS[key]) for key in (Key.RESET, Key.REDO, Key.UNDO, Key.HINT)
        )
        menu_keys = pgettext("key", "Esc"), "Start"
        left, right = "LB", "RB"
        is_hinted = self.table.hint is not None
        return [
            Tool("menu", _("Menu"), "menu", self._open_menu, *menu_keys),
            Tool("new-game", pgettext("game", "New"), "plus", self.asking(Go.NEW_DEAL), "N"),
            Tool("reset", _("Reset"), "reset", reset, "R", "", is_on and not history.now.is_reset),
            Tool("redo", _("Redo"), "redo", redo, "Y", right, is_on and history.can_redo),
            Tool("undo", _("Undo"), "undo", undo, "Z", left, is_on and history.can_undo),
            Tool(
                "hint", _("Hint"), "play" if is_hinted else "hint", hint, "H", "Y", is_on, is_hinted
            ),
        ]

    def backdrop(self, blend: float) -> Sequence[Item]:
        table, layout, position, view = self.table, self.layout, self.table.position, self.view
        # Nobody studies a daily while its clock stands still.
        face_down = self.game.is_secret and (self._is_covered or not view.has_focus)
        under = emblem.assisted(layout) if self.game.assisted else emblem.leaf(layout)
        if view.settings.light:
            under = emblem.light(layout, table.coach.light())
        over: list[Item] = []
        if table.held:
            is_dragged = bool(self.motion.carried)
            under += outlines.held_items(layout, position, table.held, is_dragged=is_dragged)
        elif not (table.inspected or face_down):
            grown, reasons = self.motion.arrow_growth(blend), view.settings.reasons
            marks, over = hint_items(layout, table, grown, reasons=reasons)
            under += marks
        if table.inspected:
            over += outlines.inspection_items(self.deck, layout, position, table.inspected)
        elif self.cursor.is_shown and not (table.dead_end or self.game.is_over):
            over += outlines.cursor_items(layout, position, self.cursor.run, table.held)
        if not (self._is_covered or face_down):
            over += self._lessons.hand_items(self.deck, layout, position)
        if self.cursor.is_shown and view.device is Device.KEYBOARD:
            over += outlines.place_keys(layout)
        board = board_items(self.deck, self.motion, blend, under, face_down=face_down)
        return board + over + self.footer_items(face_down=face_down)

    def footer_items(self, *, face_down: bool) -> list[Item]:
        message = None if face_down else self.message
        status = game_status(self.table.coach, self.view.settings, message, self._streak)
        if self.table.dead_end and not self._is_covered:
            status = Status(())
        return status_items(self.layout, status)
