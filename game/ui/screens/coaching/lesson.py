"""A lesson: a few cards, and one sentence at a time."""

from collections.abc import Sequence
from dataclasses import replace

from game.language import _
from game.play import events
from game.play.exercises.goals import Mark
from game.play.lessons import course
from game.play.lessons.course import Lesson
from game.play.lessons.exercise import LessonExercise
from game.play.places import Run
from game.play.setup import Setup
from game.storage.store import Store
from game.text import spoken
from game.text.lessons import lesson_name, sentence
from game.ui.input.intents import Device, Intent, Key
from game.ui.pictures.icons import badge
from game.ui.pictures.outlines import outline
from game.ui.requests import Go, Learn, Play, Request
from game.ui.scene import Item
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Context
from game.ui.table.caption import CAPTION_FOOTER, Caption, sentence_items
from game.ui.table.marks import emblem
from game.ui.table.marks.coach import marked
from game.ui.table.marks.hand import SHOWING_SECONDS, Showing
from game.ui.table.toolbar import Tool
from game.ui.theme import CORAL, CREAM, GOLD, MINT

# In the first lesson, a hand shows the move to somebody who has not begun by then.
HAND_WAITS, HAND_STAYS = 4.0, 6 * SHOWING_SECONDS
# The first lessons say how a card is moved.
WITH_PROMPT = 2


class LessonScreen(PlayingScreen):
    EXTRA_FOOTER = CAPTION_FOOTER
    table: LessonExercise

    def __init__(
        self, context: Context, lesson: Lesson, store: Store, then: Request | None
    ) -> None:
        """`then` takes the place of the course's next lesson."""
        super().__init__(context, LessonExercise(lesson, lambda: self.context.settings))
        self.lesson, self._store, self._then = lesson, store, then
        self._has_begun = False
        self.table.on_try = self._note

    def _note(self, is_solved: bool) -> None:
        if is_solved:
            self._store.finish_lesson(self.lesson.name)

    @property
    def is_animated(self) -> bool:
        is_due = self.lesson.number == 1 and 0 < self.time - HAND_WAITS < HAND_STAYS
        return is_due and self.context.device.points and not self._has_begun

    def take(self, happened: list[events.Event]) -> list[events.Event]:
        self._has_begun |= any(not isinstance(it, events.Refused) for it in happened)
        return super().take(happened)

    def say(self, words: str, seconds: float) -> None:
        """Nothing about the keys replaces what a finished lesson or a wrong move has to say."""
        if not self.table.no_move:
            super().say(words, seconds)

    def handle(self, intent: Intent) -> None:
        is_choice = self.table.mark is Mark.SOLVED and intent in (Key.SELECT, Key.TAP)
        if is_choice or intent in (Key.NEW_GAME, Key.MENU):
            self._go_on()
        else:
            super().handle(intent)

    def _go_on(self) -> None:
        following = self.lesson.number + 1
        onward = Learn(following) if following in course.numbers() else Play(Setup.level(1))
        self.ask(self._then or onward)

    def tools(self) -> list[Tool]:
        table, is_last = self.table, self.lesson.number == course.numbers()[-1]
        is_solved, keys = table.mark is Mark.SOLVED, (Key.NEW_GAME, Key.MENU)
        onward = (
            _("Level {number}", number=1)
            if is_last and not self._then
            else _("Next")
            if table.is_solved
            else _("Skip")
        )
        return [
            Tool("close", _("Close"), "cross", self.asking(Go.BACK), Key.BACK),
            replace(self.tool(Key.UNDO), primary=table.is_wrong),
            Tool(
                "next",
                onward,
                "right",
                self._go_on,
                (Key.TAP, Key.SELECT) if is_solved else keys,
                primary=is_solved,
            ),
            replace(self.tool(Key.HINT), enabled=not is_solved),
        ]

    def caption(self) -> Caption:
        table, facts = self.table, [lesson_name(self.lesson.number)]
        words, colour = sentence(table), CORAL if table.is_wrong else GOLD
        if table.mark is Mark.SOLVED:
            colour, facts = MINT, [*facts, _("Finished")]
        elif table.is_wrong:
            facts.append(_("Undo to try again"))
        else:
            facts += [self._prompt() or table.goal.progress(table.positions)]
        if self.message and not table.no_move:
            words, colour = self.message.words, CREAM
        return Caption(words, "  ·  ".join(facts), colour)

    def title(self) -> str:
        return lesson_name(self.lesson.number)

    def _prompt(self) -> str:
        prompts = {
            Device.MOUSE: _("Click a card, or drag it"),
            Device.TOUCH: _("Tap a card, or drag it"),
            Device.KEYBOARD: _("Arrows choose a card, and Enter moves it"),
            Device.GAMEPAD: _(
                "{dpad} chooses a card, and {x} moves it", **self.context.pad.symbols
            ),
        }
        return prompts.get(self.context.device, "") if self.lesson.number <= WITH_PROMPT else ""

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
        if self.is_animated and (move := lesson.goal.move_for(lesson.start, lesson.line[0])):
            is_still = self.context.settings.reduced_motion
            over = Showing(lesson.start, move, True).items(
                self.deck, layout, self.time - HAND_WAITS, is_still=is_still
            )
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
