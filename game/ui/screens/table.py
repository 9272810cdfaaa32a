"""A game on the table, with its clock, its line of facts and its notices."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.language import _
from game.play import commands, events
from game.play.game import Game
from game.play.game_table import GameTable
from game.play.lessons import progress
from game.play.player import Player
from game.play.scheduler import Question
from game.text.deals import title
from game.text.spoken import light_text
from game.ui.input.intents import Intent, Key, Phase, Pointing
from game.ui.input.names import name_on
from game.ui.requests import ForGame, GameStep, Learn, Sound
from game.ui.scene import Item
from game.ui.screens.dead_end import notice, ways_out
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Context
from game.ui.table import prompts
from game.ui.table.marks import emblem
from game.ui.table.status import (
    Message,
    Status,
    game_details,
    game_status,
    status_items,
)
from game.ui.table.tips import Tips
from game.ui.table.toolbar import Tool
from game.ui.theme import GOLD
from game.ui.widgets.page import Page

STRAY_TAP_SECONDS = 1.0
CATCH_UP_SECONDS = 1.0
# Before the first move, neither has anything else to do.
_LEARN_KEYS = Key.TAKE_OVER, Key.TO_HOME
_TOOLBAR = [key for key in Key if key.value.icon]


class TableScreen(PlayingScreen):
    game: Game
    table: GameTable

    def __init__(self, context: Context, game: Game, player: Player) -> None:
        super().__init__(context, GameTable(game, lambda: player.settings))
        self.game, self._player = game, player
        self._tips = Tips(player, game.setup, is_visitor=context.has_visitors)
        self._streak = self._wins_before()
        self._won_at = self._catches_up_at = 0.0
        self._is_covered = False
        self._lesson: int | None = None  # The one that a newcomer is offered.
        self._is_dealing = not game.started
        if self._is_dealing:
            self.motion.deal(game.setup.start, game.history.now.moves)
            self.ask(Sound("deal"))

    @property
    def is_animated(self) -> bool:
        return self._tips.shows_hand

    def take(self, happened: list[events.Event]) -> list[events.Event]:
        for event in happened:
            match event:
                case events.Moved():
                    self._tips.moved(by_drag=bool(self.motion.carried))
                case events.Won():
                    self._won_at = self.time
        return super().take(happened)

    def enter(self) -> None:
        self._is_covered = False
        store = self._player.store
        is_newcomer = self._tips.is_first and not progress.knows_rules(store)
        self._lesson = progress.next_lesson(store) if is_newcomer else None

    def leave(self) -> None:
        super().leave()
        self._is_covered = True
        self.game.save()

    def update(self) -> None:
        super().update()
        is_busy = self.is_moving or self.gestures.is_pressing or self.table.held or self.table.hint
        self._tips.update(
            is_quiet=self.context.device.points and not (is_busy or self.table.dead_end)
        )
        if self.time >= self._catches_up_at:
            self._catches_up_at = self.time + CATCH_UP_SECONDS
            self.send(commands.CatchUp())
        self._is_dealing &= self.motion.is_flying
        if self.game.is_over and not self.motion.is_moving:
            self._open_menu()

    def run_clock(self, seconds: float) -> None:
        if self.context.has_focus:
            self.game.tick(seconds)

    def question(self) -> Question | None:
        return self.table.question() or self._player.supply.question(
            self.context.settings.difficulty
        )

    def step_out(self) -> None:
        if self.table.dead_end:
            self.send(commands.Dismiss())
        else:
            self._open_menu()

    def pause(self) -> None:
        if not self.game.is_over:
            self._open_menu()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            is_late = self.game.is_over and self.time > self._won_at + STRAY_TAP_SECONDS
            super().handle(intent)
            if is_late and intent.phase is Phase.PRESS and not self.is_button(intent.at):
                self._open_menu()
        elif self._offers_lessons and intent in _LEARN_KEYS:
            self._learn()
        elif not self.game.is_over or intent is Key.NEW_GAME:
            super().handle(intent)
        elif intent in (Key.SELECT, Key.TAP, Key.BACK, Key.MENU):
            self._open_menu()

    def do(self, key: Key) -> None:
        if key is Key.MENU:
            self._open_menu()
        else:
            super().do(key)

    def _open_menu(self) -> None:
        """A game that is over has its result in place of a menu."""
        self.ask(ForGame(GameStep.RESULT if self.game.is_over else GameStep.MENU, self.table.coach))

    def tools(self) -> list[Tool]:
        keys = (it for it in _TOOLBAR if it is not Key.NEW_PLAYER or self.context.has_visitors)
        menu, *others = map(self.tool, keys)
        if self._offers_lessons and self.layout.is_large:  # A large button would cover cards.
            learn = Tool("learn", _("Learn"), "help", self._learn, _LEARN_KEYS)
            others = [learn if it.keys is Key.RESET else it for it in others]
        elif self._offers_lessons:  # The offer stands in for Reset, which has nothing to do yet.
            others = [it for it in others if it.keys is not Key.RESET]
        return [replace(menu, keys=(Key.BACK, Key.MENU)), *others]

    @property
    def _offers_lessons(self) -> bool:
        return bool(self._lesson) and not self.game.started

    def _offer(self) -> str:
        return prompts.offer_text(self._lesson or 1)

    def _learn(self) -> None:
        self.ask(Learn(self._lesson or 1))

    def build(self, page: Page) -> None:
        table, layout = self.table, self.layout
        super().build(page)
        if self._is_covered:
            return
        if table.dead_end:
            # The notice lies over the line that would show a message.
            words = self.message.words if self.message else self._notice(table.dead_end)
            ways = ways_out(table, self.context.settings, self.send, self.ask, self._review)
            prompts.dead_end(page, layout, words, ways, partial(self.send, commands.Dismiss()))
        elif table.can_finish:
            key = name_on(self.context.device, self.context.pad, Key.TAP, Key.TAP)
            prompts.finish(page, layout, self.send, key, table.finish_cost)
        elif (tip := self._tip()) and not layout.is_large:
            prompts.tip(page, layout, tip)
            if self._offers_lessons:
                key = name_on(self.context.device, self.context.pad, *_LEARN_KEYS)
                prompts.offer_of_lessons(page, layout, self._offer(), self._learn, key)

    def _tip(self) -> str:
        # A hint's words may lie where a tip's would.
        is_busy = self._is_dealing or self.game.is_over or self.table.hint or self.table.aim
        if is_busy or not self._tips.is_due:
            return ""
        return self._tips.words(self.context.device, self.context.pad)

    def words(self) -> list[str]:
        table, context, words = self.table, self.context, [title(self.game.setup)]
        if table.dead_end:
            words.append(self._notice(table.dead_end))
        elif context.settings.light and (light := light_text(table.coach.light())):
            words.append(light)
        if self._tips.is_due:
            words.append(self._tips.words(context.device, context.pad))
        if self._offers_lessons:
            words += filter(
                None, [self._offer(), name_on(context.device, context.pad, *_LEARN_KEYS)]
            )
        return words

    def status(self) -> list[str]:
        deal, progress, _message, clock = self.facts()
        # Translators: spoken. How long the game has taken, such as 2:05.
        phrases = [*progress, *([_("Time {time}", time=clock)] if clock else ()), *deal]
        phrases += game_details(self.table.coach)
        phrases += [_("Streak {count}", count=self._streak)] * bool(self._streak)
        return phrases + [light_text(self.table.coach.light())] * self.context.settings.light

    def facts(self) -> Status:
        return game_status(self.table.coach, self.context.settings, self.message)

    def _wins_before(self) -> int:
        """The streak that a win would add to."""
        store = self._player.store
        if self.game.is_practice:
            return 0
        return (
            store.figures.streak_at_stake(self.game.setup.key)
            if self.game.started
            else store.figures.streak()
        )

    def _notice(self, dead_end: events.DeadEnd) -> str:
        return notice(self.table, dead_end)

    def _review(self) -> None:
        if not self.game.warns_of_help():
            self.message = None  # What help costs has been told, and agreed to.
            self.ask(ForGame(GameStep.REVIEW, self.table.coach))
        else:
            self.take([events.HelpCosts()])

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, context = self.layout, self.context
        # Nobody studies a game while its clock stands still.
        face_down = self.game.is_timed and (self._is_covered or not context.has_focus)
        if context.settings.light:
            sign = emblem.light(layout, self.table.coach.light())
        else:
            sign = emblem.assisted(layout) if self.game.assisted else emblem.leaf(layout)
        is_hidden = self._is_covered or face_down
        hand = () if is_hidden else self._tips.hand_items(self.deck, layout, self.table.position)
        return self.card_items(blend, sign, hand, face_down=face_down) + self._footer(
            face_down=face_down
        )

    def _footer(self, *, face_down: bool) -> list[Item]:
        status = self.facts()._replace(message=None) if face_down else self.facts()
        if self.table.dead_end and not self._is_covered:
            status = Status(())
        elif self.layout.is_large and not status.message and (tip := self._tip()):
            # On the table it would be large enough to cover the cards that it speaks of.
            status = Status((), message=Message(tip, GOLD))
        return status_items(self.layout, status)
