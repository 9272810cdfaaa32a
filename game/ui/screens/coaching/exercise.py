"""A puzzle on the table. A second try at a move in the review is one too."""

from dataclasses import replace
from functools import cache, partial

from game.language import _, pgettext
from game.play import commands, events
from game.play.coaching.coach import Hint
from game.play.coaching.reasons import PLAYED_WITHIN, reason_for
from game.play.commands import Command
from game.play.game import Game
from game.play.lines import Line, room, turn_of, written_out
from game.play.player import Player
from game.play.puzzles.judging import Judge, Judgement, Mark, Positions, is_same_again, moves_made
from game.play.puzzles.practice import Practice
from game.play.puzzles.puzzle import Goal, Puzzle, numbers_of
from game.play.review.drawback import drawback_of
from game.play.review.played import Played
from game.play.review.why import Cause
from game.play.scheduler import Question
from game.play.setup import Setup
from game.rules import Move, Position
from game.storage.database import Database
from game.storage.store import Store
from game.text import puzzles as words
from game.text.review import drawback_text, sentences, why_text
from game.ui.input.intents import Intent, Key
from game.ui.requests import Go, ShowLine, Solve, Sound
from game.ui.scene import Item
from game.ui.screens.cards import Tool, keep_time
from game.ui.screens.screen import Context
from game.ui.screens.table import TableScreen
from game.ui.table.caption import CAPTION_FOOTER, Caption, caption_items
from game.ui.table.marks.coach import why_items
from game.ui.table.status import MESSAGE_SECONDS
from game.ui.theme import CORAL, CREAM, GOLD, MINT
from game.ui.widgets.page import Page

_MOVES = commands.Tap | commands.PickUp | commands.PutDown | commands.MakeMove | commands.Finish
# A search that takes longer than this is owned up to.
THINKING_SECONDS = 0.25


@cache
def _scratch_store() -> Store:
    """In memory. Making its tables anew for each puzzle would cost half a frame."""
    return Store(Database())


def _clue(position: Position, move: Move, better: Line) -> str:
    """What is wrong with a move, without naming the right one."""
    return drawback_text(drawback_of(position, move, better), keeps_secret=True)


class SolvingScreen(TableScreen):
    """The table, for every device, with a game that is saved nowhere and a judge for a coach."""

    EXTRA_FOOTER = CAPTION_FOOTER

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        scratch = Player(_scratch_store())
        scratch.settings = replace(context.settings, light=False, aim_first=False)
        # It has the default settings, because goals count moves as they are with safe auto-play.
        game = Game(Setup.board(puzzle.start), scratch.store, scratch.today)
        game.started = True
        super().__init__(context, game, scratch)
        self.puzzle, self.judge = puzzle, Judge(puzzle)
        self.is_solved = self.has_missed = self._wants_hint = False
        self._told: Positions = ()
        self._moved_at = 0.0

    @property
    def line(self) -> Positions:
        return tuple(step.settled for step in self.game.history.line)

    @property
    def judgement(self) -> Judgement | None:
        return self.judge.judgements.get(self.line)

    @property
    def mark(self) -> Mark | None:
        return judgement.mark if (judgement := self.judgement) else None

    @property
    def is_wrong(self) -> bool:
        return bool((judgement := self.judgement) and judgement.is_wrong)

    def go_on(self) -> None:
        raise NotImplementedError

    def texts(self) -> tuple[str, str, str]:
        """Its name, a sentence for under the goal, and one for when it is solved."""
        raise NotImplementedError

    def verdict(self, judgement: Judgement) -> str:
        is_same = is_same_again(self.puzzle, self.line)
        return words.verdict_text(self.puzzle, Judgement(Mark.SAME) if is_same else judgement)

    def reason(self) -> str:
        """Why the last move is wrong, as far as that is known."""
        line, why = self.line, self.judge.whys.get(self.line)
        if why and why.cause is not Cause.STUCK:
            return why_text(why)
        before, move = self.judge.judgements.get(line[:-1]), self.game.history.now.moves[0]
        clue = _clue(line[-2], move, before.line) if before else ""
        return sentences(why_text(why) if why else "", clue)

    def note(self, *, is_solved: bool) -> None:
        """Called once for the first miss, and once when it is solved."""

    def send(self, command: Command) -> list[events.Event]:
        if isinstance(command, commands.AskHint) and not self.table.hint:
            self._wants_hint = not (self.is_wrong or self.mark is Mark.SOLVED)
            return self.send(commands.Undo()) if self.is_wrong else []
        if isinstance(command, _MOVES) and (refusal := self._why_no_move()):
            self.say(refusal, MESSAGE_SECONDS)
            return super().send(commands.LetGo())
        happened = super().send(command)
        self.table.dead_end = None
        if any(isinstance(event, events.Moved | events.Jumped) for event in happened):
            self._wants_hint, self._moved_at, self._told = False, self.time, ()
        return happened

    def say(self, words: str, seconds: float) -> None:
        """While no move is allowed, that matters more than how to make one."""
        super().say(self._why_no_move() or words, seconds)

    def _why_no_move(self) -> str:
        if self.mark is Mark.SOLVED:
            return _("This one is solved.")
        most = {Goal.WIN_IN: self.puzzle.moves, Goal.DO_BETTER: 1}.get(self.puzzle.goal)
        is_spent = len(self.line) - 1 == most
        return _("First take that move back with Undo.") if self.is_wrong or is_spent else ""

    def question(self) -> Question | None:
        return self.judge.question(self.line)

    def collect(self) -> None:
        if not (judgement := self.judgement):
            return
        if self._told != self.line:
            self._told = self.line
            self._tell(judgement)
        if self._wants_hint and judgement.mark is Mark.ON_TRACK:
            line = written_out(self.game.position, judgement.line[:PLAYED_WITHIN])
            self.table.hint = hint = Hint(line[0], reason_for(self.game.position, line))
            self._take([events.HintReady(hint)])
            self._miss()
        self._wants_hint = False

    def _tell(self, judgement: Judgement) -> None:
        if judgement.is_wrong:
            self.ask(Sound("shake"))
            self._miss()
        elif judgement.mark is Mark.SOLVED:
            self.ask(Sound("medal"))
            if not self.is_solved:
                self.is_solved = True
                self.note(is_solved=True)

    def _miss(self) -> None:
        if not (self.has_missed or self.is_solved):
            self.has_missed = True
            self.note(is_solved=False)

    def handle(self, intent: Intent) -> None:
        if self.mark is Mark.SOLVED and intent in (Key.SELECT, Key.TAP):
            self.go_on()
        elif intent is Key.BACK and self.game.is_over:
            self.back()
        else:
            super().handle(intent)

    def back(self) -> None:
        if self.table.held or self.table.inspected:
            self.send(commands.LetGo())
        else:
            self.ask(Go.BACK)

    def _open_menu(self) -> None:
        """There is none: no clock runs, and every action has a button."""

    def build(self, page: Page) -> None:
        self.add_tools(page, self.tools())

    def tools(self) -> list[Tool]:
        undo = partial(self.send, commands.Undo())
        can_undo = self.game.history.can_undo and not self.game.is_over
        return [
            Tool("close", _("Close"), "cross", self.asking(Go.BACK), pgettext("key", "Esc"), "B"),
            Tool("undo", _("Undo"), "undo", undo, "Z", "LB", can_undo, self.is_wrong),
        ]

    def caption(self) -> Caption:
        puzzle, line, judgement = self.puzzle, self.line, self.judgement
        name, advice, praise = self.texts()
        goal = words.goal_text(puzzle)
        if len(line) == 1:
            caption = Caption(goal, f"{name}\n{advice}".strip(), GOLD)
        elif judgement is None:
            is_slow = self.time > self._moved_at + THINKING_SECONDS
            caption = Caption(_("Checking that move…") if is_slow else "", goal)
        else:
            verdict = self.verdict(judgement)
            progress = words.progress_text(puzzle, moves_made(puzzle, line), room(line[-1]))
            if judgement.is_wrong:
                caption = Caption(verdict, words.wrong_text(self.reason()), CORAL)
            elif judgement.mark is Mark.SOLVED:
                caption = Caption(verdict, f"{name}\n{praise}".strip(), MINT)
            else:
                colour = MINT if judgement.mark is Mark.ON_TRACK else CREAM
                caption = Caption(sentences(verdict, progress), f"{name}\n{goal}", colour)
        return caption._replace(words=self.message.words) if self.message else caption

    def footer_items(self, *, face_down: bool) -> list[Item]:
        why = None if self.motion.is_flying else self.judge.whys.get(self.line)
        marks = why_items(self.layout, self.game.position, why)
        return marks + caption_items(self.layout, self.caption())


class PuzzleScreen(SolvingScreen):
    def __init__(self, context: Context, puzzle: Puzzle, practice: Practice) -> None:
        super().__init__(context, puzzle)
        self._practice = practice
        self._days_until_again: int | None = None
        self._tally, self._is_first_try = "", False

    def tools(self) -> list[Tool]:
        close, undo = super().tools()
        is_solved, is_hinted = self.mark is Mark.SOLVED, self.table.hint is not None
        can_hint = not (is_solved or self.is_wrong or self.mark is Mark.UNSURE)
        hint, icon = partial(self.send, commands.AskHint()), "play" if is_hinted else "hint"
        onward = _("Next") if self.is_solved else _("Skip")
        return [
            close,
            Tool("next", onward, "right", self.go_on, "N", "RB", primary=is_solved),
            undo,
            Tool("hint", _("Hint"), icon, hint, "H", "Y", can_hint, is_hinted),
        ]

    def handle(self, intent: Intent) -> None:
        if intent in (Key.NEW_DEAL, Key.REDO):
            self.go_on()
        else:
            super().handle(intent)

    def go_on(self) -> None:
        following = self._practice.following(self.puzzle)
        self.ask(Solve(following) if following else Go.BACK)

    def texts(self) -> tuple[str, str, str]:
        puzzle, name = self.puzzle, words.name(self.puzzle)
        if lesson := words.lesson(puzzle.idea):
            return f"{name}  ·  {self._tally}" if self._tally else name, lesson, lesson
        blunder = puzzle.blunder
        played = words.played_text(puzzle.start, blunder.number, blunder.move) if blunder else ""
        return name, "", sentences(played, words.comes_back_text(self._days_until_again))

    def verdict(self, judgement: Judgement) -> str:
        if self._is_first_try and judgement.mark is Mark.SOLVED:
            # Translators: of a puzzle that was solved with no wrong move and no hint.
            return _("Solved at first try.")
        return super().verdict(judgement)

    def note(self, *, is_solved: bool) -> None:
        practice, puzzle = self._practice, self.puzzle
        practice.note(puzzle, is_solved=is_solved)
        if not (puzzle.number and puzzle.idea):
            self._days_until_again = practice.days_until_again(puzzle)
        elif is_solved:
            self._is_first_try = not practice.was_missed(puzzle.number)
            solved, numbers = practice.solved(puzzle.idea), numbers_of(puzzle.idea)
            self._tally = words.tally_text(len(solved), len(numbers))


class SecondTryScreen(SolvingScreen):
    def __init__(self, context: Context, puzzle: Puzzle, played: Played, game: Game) -> None:
        super().__init__(context, puzzle)
        self._played, self._reviewed = played, game

    def update(self) -> None:
        super().update()
        keep_time(self._reviewed, self.context)

    def tools(self) -> list[Tool]:
        is_solved = self.mark is Mark.SOLVED
        # Translators: a button that shows how the player's own new move goes on to win.
        label = _("Follow") if is_solved else _("Better")
        better = Tool("better", label, "eye", self.go_on, "H", "Y", primary=is_solved)
        return [*super().tools(), better]

    def handle(self, intent: Intent) -> None:
        if intent is Key.HINT:
            self.go_on()
        elif intent is Key.NEW_DEAL:
            self.ask(Go.BACK)  # To the review, where the same key goes to the next chapter.
        else:
            super().handle(intent)

    def go_on(self) -> None:
        """Along the better line: the player's own, if they have found one."""
        start, line = self.puzzle.start, self.puzzle.line
        if self.judgement and self.mark is Mark.SOLVED:
            line = turn_of(start, self.game.history.now.moves[0]), *self.judgement.line
        self.ask(Go.BACK)
        self.ask(ShowLine(start, line, self._played.number, self._reviewed))

    def texts(self) -> tuple[str, str, str]:
        played = self._played
        name = words.played_text(played.before.position, played.number, played.move)
        # Translators: "Follow" is the name of a button.
        follow = _("Follow shows how it goes on to win.")
        clue = _clue(played.before.position, played.move, self.puzzle.line)
        return name, clue, sentences(self._cost_text(), follow)

    def reason(self) -> str:
        return sentences(self._cost_text() if self.mark is Mark.TOO_SLOW else "", super().reason())

    def _cost_text(self) -> str:
        if not (judgement := self.judgement):
            return ""
        return words.second_cost_text(max(1 + len(judgement.line) - len(self.puzzle.line), 0))
