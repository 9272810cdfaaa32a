"""An exercise on the table, with a caption that judges each move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from game.language import _
from game.play import events
from game.play.exercises.exercise import Exercise
from game.play.exercises.goals import Judgement, Mark, Positions
from game.play.game import Game
from game.play.lines import Line, turn_of, walk
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Puzzle, numbers_of
from game.play.review.drawback import drawback_of
from game.play.review.mistakes import Mistake, mistakes_in
from game.play.review.played import Played
from game.play.review.why import Cause
from game.rules import Move, Position
from game.text import puzzles as words
from game.text.events import describe
from game.text.mistakes import mistake_text, trapped_text
from game.text.review import drawback_text, sentences, why_text
from game.ui.input.intents import Intent, Key
from game.ui.requests import Go, ShowLine, Solve
from game.ui.scene import Item
from game.ui.screens.cards import keep_time
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.screen import Context
from game.ui.table.caption import CAPTION_FOOTER, Caption, caption_items
from game.ui.table.marks import emblem
from game.ui.table.marks.coach import why_items
from game.ui.table.toolbar import Tool, close_tool
from game.ui.theme import CORAL, CREAM, GOLD, MINT

# A search that takes longer than this is owned up to.
THINKING_SECONDS = 0.25


def _clue(position: Position, move: Move, better: Line) -> str:
    """What is wrong with a move, without naming the right one."""
    return drawback_text(drawback_of(position, move, better), keeps_secret=True)


class ExerciseScreen(PlayingScreen):
    EXTRA_FOOTER = CAPTION_FOOTER
    table: Exercise

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        self.puzzle, self._moved_at = puzzle, 0.0
        super().__init__(
            context, Exercise(puzzle.start, puzzle.goal, puzzle.line, lambda: self.context.settings)
        )

    def go_on(self) -> None:
        raise NotImplementedError

    def texts(self) -> tuple[str, str, str]:
        """Its name, a sentence for under the goal, and one for when it is solved."""
        raise NotImplementedError

    def title(self) -> str:
        return self.texts()[0]

    def verdict(self, judgement: Judgement) -> str:
        return self.table.goal.verdict(self.table.positions, judgement)

    def reason(self) -> str:
        """Why the last move is wrong, as far as that is known."""
        table, why, flaw = self.table, self.table.why, ""
        position, move = table.positions[-2], table.history.now.moves[0]
        if (before := table.judgements.get(table.positions[:-1])) and before.line:
            harmless = mistakes_in(*next(walk(position, before.line)))
            kinds = mistakes_in(position, move).items() if table.mark is Mark.LOSES else ()
            named: Iterator[str] = (mistake_text(*it) for it in kinds if it[0] not in harmless)
            trapped = (
                it for it in kinds if why and it[0] is Mistake.NO_WAY_OUT and it[1] in why.trapped
            )
            named = chain(named, (trapped_text(card) for _kind, card in trapped))
            is_told = why and why.cause is not Cause.STUCK
            flaw = next(named, "" if is_told else _clue(position, move, before.line))
        return sentences(flaw, why_text(why) if why else "")

    def take(self, happened: list[events.Event]) -> list[events.Event]:
        if any(isinstance(event, events.Moved | events.Jumped) for event in happened):
            self._moved_at = self.time
        return super().take(happened)

    def say(self, words: str, seconds: float) -> None:
        """While no move is allowed, that matters more than how to make one."""
        super().say(((stop := self.table.no_move) and describe(stop)) or words, seconds)

    def handle(self, intent: Intent) -> None:
        if self.table.mark is Mark.SOLVED and intent in (Key.SELECT, Key.TAP):
            self.go_on()
        else:
            super().handle(intent)

    def tools(self) -> list[Tool]:
        close = close_tool(self.asking(Go.BACK))
        return [close, replace(self.tool(Key.UNDO), primary=self.table.is_wrong)]

    def caption(self) -> Caption:
        table, judgement, task = self.table, self.table.judgement, self.table.goal.task()
        name, advice, praise = self.texts()
        if table.history.now.is_reset:
            caption = Caption(table.goal.briefing(), f"{name}\n{advice}".strip(), GOLD)
        elif judgement is None:
            is_slow = self.time > self._moved_at + THINKING_SECONDS
            caption = Caption(_("Checking that move…") if is_slow else "", task)
        elif judgement.is_wrong:
            caption = Caption(self.verdict(judgement), words.wrong_text(self.reason()), CORAL)
        elif judgement.mark is Mark.SOLVED:
            caption = Caption(self.verdict(judgement), f"{name}\n{praise}".strip(), MINT)
        else:
            title = sentences(self.verdict(judgement), table.goal.progress(table.positions))
            colour = MINT if judgement.mark is Mark.ON_TRACK else CREAM
            caption = Caption(title, f"{name}\n{task}", colour)
        return caption._replace(words=self.message.words) if self.message else caption

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, why = self.layout, None if self.motion.is_flying else self.table.why
        cards = self.card_items(blend, emblem.leaf(layout))
        return (
            cards
            + why_items(layout, self.table.position, why)
            + caption_items(layout, self.caption())
        )


class PuzzleScreen(ExerciseScreen):
    def __init__(self, context: Context, puzzle: Puzzle, practice: Practice) -> None:
        super().__init__(context, puzzle)
        self._practice, self.table.on_try = practice, self._note
        self._days_until_again: int | None = None
        self._rated_at: Positions = ()
        is_rated = puzzle.number and puzzle.number not in practice.store.progress()
        # Translators: of the first try at a puzzle, which changes the player's rating.
        self._news, self._is_first_try = _("Rated: a hint is a miss") if is_rated else "", False

    def tools(self) -> list[Tool]:
        (close, undo), table = super().tools(), self.table
        onward, keys = _("Next") if table.is_solved else _("Skip"), (Key.NEW_GAME, Key.MENU)
        return [
            close,
            undo,
            Tool("next", onward, "right", self.go_on, keys, primary=table.mark is Mark.SOLVED),
            replace(self.tool(Key.HINT), enabled=table.mark in (None, Mark.ON_TRACK)),
        ]

    def handle(self, intent: Intent) -> None:
        if intent in (Key.NEW_GAME, Key.MENU):
            self.go_on()
        else:
            super().handle(intent)

    def go_on(self) -> None:
        following = self._practice.following(self.puzzle)
        self.ask(Solve(following) if following else Go.BACK)

    def texts(self) -> tuple[str, str, str]:
        puzzle, name = self.puzzle, words.name(self.puzzle)
        if puzzle.number:
            advice = words.advice(puzzle.idea)
            return f"{name}  ·  {self._news}" if self._news else name, advice, advice
        blunder = puzzle.blunder
        played = words.played_text(puzzle.start, blunder.number, blunder.move) if blunder else ""
        return name, "", sentences(played, words.comes_back_text(self._days_until_again))

    def verdict(self, judgement: Judgement) -> str:
        if judgement.mark is Mark.SOLVED and self.table.was_hinted:
            return _("Done with a hint, so it does not count as solved yet.")
        if judgement.mark is Mark.SOLVED and self._is_first_try:
            # Translators: of a puzzle that was solved with no wrong move and no hint.
            return _("Solved at first try.")
        return super().verdict(judgement)

    def reason(self) -> str:
        """The move that lowered the rating says so."""
        is_rated = self.table.positions == self._rated_at
        return sentences(super().reason(), f"{self._news}." if is_rated else "")

    def _note(self, is_solved: bool) -> None:
        practice, puzzle, before = self._practice, self.puzzle, self._practice.rating
        if is_solved and self.table.was_hinted:
            return
        practice.note(puzzle, is_solved=is_solved)
        if puzzle.number is None:
            self._days_until_again = practice.days_until_again(puzzle)
            return
        self._is_first_try = not practice.was_missed(puzzle.number)
        if puzzle.idea and is_solved and not puzzle.suits_rating:
            solved, numbers = practice.solved(puzzle.idea), numbers_of(puzzle.idea)
            self._news = words.tally_text(len(solved), len(numbers))
        elif practice.rating != before:
            self._news = words.rating_text(practice.rating, practice.rating - before)
            self._rated_at = self.table.positions


class SecondTryScreen(ExerciseScreen):
    def __init__(self, context: Context, puzzle: Puzzle, played: Played, game: Game) -> None:
        super().__init__(context, puzzle)
        self._played, self._reviewed = played, game

    def run_clock(self, seconds: float) -> None:
        keep_time(self._reviewed, self.context, seconds)

    def tools(self) -> list[Tool]:
        is_solved = self.table.mark is Mark.SOLVED
        # Translators: a button that shows how the player's own new move goes on to win.
        label = _("Follow") if is_solved else _("Better")
        better = Tool("better", label, "eye", self.go_on, Key.HINT, primary=is_solved)
        return [*super().tools(), better]

    def handle(self, intent: Intent) -> None:
        if intent is Key.HINT:
            self.go_on()
        elif intent in (Key.NEW_GAME, Key.MENU):
            self.ask(Go.BACK)  # To the review, where the same key goes to the next chapter.
        else:
            super().handle(intent)

    def go_on(self) -> None:
        """Along the better line: the player's own, if they have found one."""
        start, line = self.puzzle.start, self.puzzle.line
        if self.table.judgement and self.table.mark is Mark.SOLVED:
            line = turn_of(start, self.table.history.now.moves[0]), *self.table.judgement.line
        self.ask(Go.BACK)
        self.ask(ShowLine(start, line, self._played.number, self._reviewed))

    def texts(self) -> tuple[str, str, str]:
        played = self._played
        name = words.played_text(played.position, played.number, played.move)
        # Translators: "Follow" is the name of a button.
        follow = _("Follow shows how it goes on to win.")
        clue = _clue(played.position, played.move, self.puzzle.line)
        return name, clue, sentences(self._cost_text(), follow)

    def reason(self) -> str:
        return sentences(
            self._cost_text() if self.table.mark is Mark.TOO_SLOW else "", super().reason()
        )

    def _cost_text(self) -> str:
        if not (judgement := self.table.judgement):
            return ""
        return words.second_cost_text(max(1 + len(judgement.line) - len(self.puzzle.line), 0))
