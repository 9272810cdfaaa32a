"""A lesson: a few cards, and one sentence at a time."""

from collections.abc import Sequence
from dataclasses import replace

from game.language import _
from game.play import commands, events
from game.play.exercises.goals import Mark, room_progress
from game.play.lessons import course
from game.play.lessons.course import Lesson
from game.play.lessons.exercise import LessonExercise
from game.play.lines import find
from game.play.places import Run
from game.play.setup import Setup
from game.storage.store import Store
from game.text import spoken
from game.text.lessons import lesson_name, place_in_chapter, sentence
from game.ui.input.intents import Device, Intent, Key
from game.ui.pictures.icons import badge
from game.ui.pictures.outlines import outline
from game.ui.requests import Go, Learn, Play, Request, Sound
from game.ui.scene import Item
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Context
from game.ui.table.caption import CAPTION_FOOTER, Caption, sentence_items
from game.ui.table.celebration import LEAVES_SECONDS, falling_leaves
from game.ui.table.marks import emblem
from game.ui.table.marks.coach import marked
from game.ui.table.marks.hand import SHOWING_SECONDS, Showing
from game.ui.table.toolbar import Tool, close_tool
from game.ui.theme import CORAL, CREAM, GOLD, MINT

# In the first lesson, a hand shows the move to somebody who has not begun by then.
HAND_WAITS, HAND_STAYS = 4.0, 6 * SHOWING_SECONDS
# The first lessons say how a card is moved.
WITH_PROMPT = 2
# Once a lesson is finished, neither has anything else to do.
_GAME_KEYS = Key.TAKE_OVER, Key.TO_HOME


class LessonScreen(PlayingScreen):
    EXTRA_FOOTER = CAPTION_FOOTER
    SHOWS_PLACE_KEYS = False
    table: LessonExercise

    def __init__(
        self, context: Context, lesson: Lesson, store: Store, then: Request | None
    ) -> None:
        """`then` takes the place of the course's next lesson."""
        super().__init__(context, LessonExercise(lesson, lambda: self.context.settings))
        self.lesson, self._store, self._then = lesson, store, then
        self._has_begun = self._was_taken_back = False
        self._leaves_from: float | None = None
        self._aim_cursor()
        self.table.on_try = self._note

    def _aim_cursor(self) -> None:
        """On the pile of the card that the sentence is about."""
        if found := next((find(self.table.position, it) for it in self.lesson.marked), None):
            self.cursor.go_to(found[0])

    def _note(self, is_solved: bool) -> None:
        if is_solved:
            self._store.finish_lesson(self.lesson.name)
            if self.lesson.number == course.chapter_of(self.lesson.number)[-1]:
                self.ask(Sound("win"))
                self._leaves_from = None if self.context.settings.reduced_motion else self.time

    @property
    def is_animated(self) -> bool:
        return self._shows_hand or self._leaves_time is not None

    @property
    def _leaves_time(self) -> float | None:
        """How long the leaves have been falling that end a chapter."""
        start = self._leaves_from
        return None if start is None or self.time - start > LEAVES_SECONDS else self.time - start

    @property
    def _shows_hand(self) -> bool:
        is_due = self.lesson.number == 1 and 0 < self.time - HAND_WAITS < HAND_STAYS
        return is_due and self.context.device.points and not self._has_begun

    def take(self, happened: list[events.Event]) -> list[events.Event]:
        self._has_begun |= any(not isinstance(it, events.Refused) for it in happened)
        for event in happened:
            if isinstance(event, events.Moved | events.Jumped):
                self._was_taken_back = isinstance(event, events.Jumped) and isinstance(
                    event.command, commands.Undo
                )
                if self._was_taken_back and self.table.history.now.is_reset:
                    self._aim_cursor()
        return super().take(happened)

    def say(self, words: str, seconds: float) -> None:
        """Nothing about the keys replaces what a finished lesson or a wrong move has to say."""
        if not self.table.no_move:
            super().say(words, seconds)

    def handle(self, intent: Intent) -> None:
        is_choice = self.table.mark is Mark.SOLVED and intent in (Key.SELECT, Key.TAP)
        if is_choice or intent in (Key.NEW_GAME, Key.MENU):
            self._go_on()
        elif self._offers_game and intent in _GAME_KEYS:
            self.ask(Play(Setup.level(1)))
        else:
            super().handle(intent)

    @property
    def _offers_game(self) -> bool:
        """The rules are all that a first game needs."""
        is_last_rule = self.lesson.number == course.chapter_of(1)[-1]
        return is_last_rule and self.table.mark is Mark.SOLVED and not self._then

    def _go_on(self) -> None:
        following = self.lesson.number + 1
        onward = Learn(following) if following in course.numbers() else Play(Setup.level(1))
        self.ask(self._then or onward)

    def tools(self) -> list[Tool]:
        table, is_last = self.table, self.lesson.number == course.numbers()[-1]
        is_solved, keys = table.mark is Mark.SOLVED, (Key.NEW_GAME, Key.MENU)
        level, onward = _("Level {number}", number=1), _("Next") if table.is_solved else _("Skip")
        game = Tool("level", level, "play", self.asking(Play(Setup.level(1))), _GAME_KEYS)
        return [
            close_tool(self.asking(Go.BACK)),
            replace(self.tool(Key.UNDO), primary=table.is_wrong),
            Tool(
                "next",
                level if is_last and not self._then else onward,
                "right",
                self._go_on,
                (Key.TAP, Key.SELECT) if is_solved else keys,
                primary=is_solved,
            ),
            game if self._offers_game else replace(self.tool(Key.HINT), enabled=not is_solved),
        ]

    def caption(self) -> Caption:
        table, facts = self.table, [place_in_chapter(self.lesson.number)]
        words, colour = sentence(table), CORAL if table.is_wrong else GOLD
        if table.mark is Mark.SOLVED:
            colour, facts = MINT, [*facts, _("Finished")]
        elif table.is_wrong:
            facts.append(_("Undo to try again"))
        else:
            facts += filter(None, [self._aside(), table.goal.progress(table.positions)])
        if self.message and not table.no_move:
            words, colour = self.message.words, CREAM
        return Caption(words, "  ·  ".join(facts), colour)

    def title(self) -> str:
        return lesson_name(self.lesson.number)

    def _aside(self) -> str:
        table, goal, device = self.table, self.lesson.goal, self.context.device
        if goal.kind == "room":
            return room_progress(table.position, goal.count).removesuffix(".")
        if self._was_taken_back:
            return _("Taken back")
        if self.lesson.name == "run" and device in (Device.KEYBOARD, Device.GAMEPAD):
            return _("Up chooses more of a run")
        prompts = {
            Device.MOUSE: _("Click a card, or drag it"),
            Device.TOUCH: _("Tap a card, or drag it"),
            Device.KEYBOARD: _("Arrows choose a card, and Enter moves it"),
            Device.GAMEPAD: _(
                "{dpad} chooses a card, and {x} moves it", **self.context.pad.symbols
            ),
        }
        return prompts.get(device, "") if self.lesson.number <= WITH_PROMPT else ""

    def words(self) -> list[str]:
        """Speech names the cards that the eye sees marked."""
        cards = self.lesson.marked if self.table.history.now.is_reset else ()
        places = [spoken.whereabouts(self.lesson.start, card) for card in cards]
        # Translators: spoken. The cards that a lesson marks follow.
        return [*super().words(), *([_("Marked:"), *places] if places else ())]

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, table, lesson = self.layout, self.table, self.lesson
        under, over = emblem.leaf(layout), list[Item]()
        if table.mark is Mark.SOLVED:
            under = badge(
                "tick",
                layout.emblem.center,
                min(*layout.emblem.size, layout.card[0] * 0.6) * 0.9,
                MINT,
            )
        elif not (self.motion.is_flying or table.held or table.hint):
            under = [*under, *self._marks()]
        if self._shows_hand and (move := lesson.goal.move_for(lesson.start, lesson.line[0])):
            is_still = self.context.settings.reduced_motion
            over = Showing(lesson.start, move, True).items(
                self.deck, layout, self.time - HAND_WAITS, is_still=is_still
            )
        if (time := self._leaves_time) is not None:
            over = list(falling_leaves(self.deck, layout.size, time))
        return self.card_items(blend, under, over) + sentence_items(layout, self.caption())

    def _marks(self) -> list[Item]:
        """The cards that the sentence speaks of, the place that it introduces, and a wrong move."""
        layout, table, lesson = self.layout, self.table, self.lesson
        position, now = table.position, table.history.now
        items = [it for card in lesson.marked for it in marked(layout, position, card, GOLD)]
        if lesson.place and not table.is_wrong:
            items.append(outline(layout.slot(lesson.place), MINT))
        if (
            table.is_wrong
            and not now.is_reset
            and len(position.pile(now.moves[0].target)) >= now.moves[0].size
        ):
            _source, target, size = now.moves[0]
            items.append(outline(layout.run_rect(position, Run(target, size)), CORAL))
        return items
