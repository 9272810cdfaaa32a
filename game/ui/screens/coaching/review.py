"""The review: a game move by move, with the few that are worth a second try."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.play.commands import Undo
from game.play.exercises.goals import DoBetter, KeepWin
from game.play.game import Game
from game.play.history import Step
from game.play.puzzles.puzzle import Puzzle
from game.play.review import cache
from game.play.review.analysis import Analysis
from game.play.review.played import Played
from game.play.scheduler import Question
from game.storage.coaching import CoachStore
from game.text import review as words
from game.ui.input.intents import Direction, Intent, Key, Phase, Pointing
from game.ui.requests import AtTable, Go, ShowLine, Sound, TryAgain
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen, keep_time
from game.ui.screens.coaching.demo import CHOOSE, TAKE_OVER, takes_over
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.table.caption import CAPTION_FOOTER, Caption, caption_items
from game.ui.table.marks.coach import marked, why_items
from game.ui.table.marks.outlines import shown_move
from game.ui.table.timeline import Timeline, bars_of
from game.ui.table.toolbar import Tool
from game.ui.theme import CORAL, CREAM, GOLD, MINT, Colour
from game.ui.widgets.page import Page

GRAPH_SECONDS = 0.25
_STEPS: dict[Intent, int] = {Direction.LEFT: -1, Direction.RIGHT: 1}
_CHAPTER_STEPS: dict[Intent, int] = {
    **dict.fromkeys((Direction.UP, Key.UNDO, Key.PREVIOUS), -1),
    **dict.fromkeys((Direction.DOWN, Key.REDO, Key.NEXT, Key.NEW_GAME), 1),
}


class ReviewScreen(CardsScreen):
    """`at` is the index of the move that the caption, the arrow and the graph's cursor all mean.

    The cards lie as they did before that move. Off either end of the moves is the summary.
    """

    game: Game
    EXTRA_FOOTER = CAPTION_FOOTER

    def __init__(self, context: Context, game: Game, store: CoachStore) -> None:
        self.game, entry = game, game.setup.entry
        known_win = entry.lazy_moves_with(game.setup.cells) if entry else ()
        self.analysis = analysis = Analysis(game.history, known_win)
        cache.load(analysis, store)
        analysis.on_done = partial(cache.save, analysis, store)
        self.at = -1 if game.position.is_won else len(analysis.played)
        super().__init__(context, self._step.position)
        self._timeline, self._graphed_at = Timeline(self.layout, bars_of(analysis)), 0.0
        self._is_graph_final = self._has_stepped = self._is_scrubbing = False
        self._tried: set[int] = set()

    @property
    def played(self) -> Played | None:
        moves = self.analysis.played
        return moves[self.at] if 0 <= self.at < len(moves) else None

    @property
    def _step(self) -> Step:
        return self.played.before if self.played else self.analysis.line[-(self.at >= 0)]

    @property
    def _puzzle(self) -> Puzzle | None:
        """To do better than the move that is showing, if a better one is known."""
        if not (played := self.played):
            return None
        start, (_verdict, cost, loses) = played.before.settled, self.analysis.rating(played)
        if not ((line := self.analysis.found.lines.get(start)) and (loses or cost)):
            return None
        tried = played.after.settled
        return Puzzle(
            start, KeepWin(1, tried) if loses else DoBetter(len(line) + (cost or 0), tried), line
        )

    def tools(self) -> list[Tool]:
        has_better = self._puzzle is not None
        should_try = has_better and self.at not in self._tried
        has_next = bool(self._chapters)
        should_go_on = has_next and not should_try
        next_chapter, keys = partial(self._turn_to_chapter, 1), (Key.NEW_GAME, Key.REDO)
        here = Tool(
            "play-here", _("Play here"), "play", self._play_here, TAKE_OVER, self._can_play_here
        )
        return [
            Tool("close", _("Close"), "cross", self.back, Key.BACK),
            *[here] * (not self.game.is_over),
            Tool("better", _("Better"), "eye", self._show_better, Key.HINT, has_better),
            Tool("try", _("Try it"), "cards", self._try, CHOOSE, has_better, should_try),
            Tool("next", _("Next"), "fast", next_chapter, keys, has_next, should_go_on),
        ]

    def build(self, page: Page) -> None:
        super().build(page)
        arrows = (("before", _("Before"), "left", -1), ("after", _("After"), "right", 1))
        for (id, label, icon, step), rect in zip(arrows, self._graph.buttons, strict=True):
            page.button(
                id,
                label,
                page.area_of(rect),
                partial(self.go_to, self.at + step),
                icon=icon,
                enabled=-1 <= self.at + step <= len(self.analysis.played),
                hides_label=True,
                focusable=False,
            )

    def go_to(self, at: int) -> None:
        at = max(-1, min(at, len(self.analysis.played)))
        self._has_stepped = True
        if at != self.at:
            self.at = at
            self.motion.show(self._step.position)
            self.ask(Sound("place"))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self._scrub(intent)
        elif intent in _STEPS:
            self.go_to(self.at + _STEPS[intent])
        elif intent in _CHAPTER_STEPS:
            self._turn_to_chapter(_CHAPTER_STEPS[intent])
        elif intent is Key.HINT:
            self._show_better()
        elif takes_over(intent, self.context) and not self.game.is_over:
            self._play_here()
        elif intent in (Key.SELECT, Key.TAP) and self._puzzle:
            self._try()
        elif intent in (Key.SELECT, Key.TAP):
            self._turn_to_chapter(1)
        super().handle(intent)

    def update(self) -> None:
        super().update()
        keep_time(self.game, self.context)

    def leave(self) -> None:
        super().leave()
        self.game.save()

    def question(self) -> Question | None:
        return self.analysis.search.question()

    def collect(self) -> None:
        analysis, is_done = self.analysis, self.analysis.search.is_done
        if analysis.has_verdict and not self._has_stepped:
            losing_move = analysis.losing_move()
            self.go_to(self.at if losing_move is None else losing_move)
        if not self._is_graph_final and (is_done or self.time > self._graphed_at + GRAPH_SECONDS):
            self._timeline = Timeline(self.layout, bars_of(analysis))
            self._graphed_at, self._is_graph_final = self.time, is_done

    @property
    def _chapters(self) -> list[int]:
        return [index for index, bar in enumerate(self._graph.bars) if bar.is_chapter]

    def _turn_to_chapter(self, step: int) -> None:
        """In the order of play, and round again by way of the summary."""
        stops = [-1, *self._chapters][::step]
        at = self.at if self.played else -1
        self.go_to(next((it for it in stops if (it - at) * step > 0), stops[0]))

    def _try(self) -> None:
        if (puzzle := self._puzzle) and self.played:
            self._tried.add(self.at)
            self.ask(TryAgain(puzzle, self.played, self.game))

    def _show_better(self) -> None:
        if (puzzle := self._puzzle) and self.played:
            self._tried.add(self.at)
            self.ask(ShowLine(puzzle.start, puzzle.line, self.played.number, self.game))

    @property
    def _can_play_here(self) -> bool:
        return self.analysis.line[self._step.depth :][:1] == [self._step]

    def _play_here(self) -> None:
        if self._can_play_here:
            steps = self.analysis.line[-1].depth - self._step.depth
            self.ask(AtTable(Undo(steps)) if steps else Go.BACK)

    @property
    def _graph(self) -> Timeline:
        if self._timeline.layout is not self.layout:
            self._timeline = Timeline(self.layout, self._timeline.bars)
        return self._timeline

    def _scrub(self, pointing: Pointing) -> None:
        timeline = self._graph
        if pointing.phase is not Phase.MOVE:
            self._is_scrubbing = pointing.phase is Phase.PRESS and timeline.is_near(pointing.at)
        if self._is_scrubbing:
            self.go_to(timeline.move_at(pointing.at))

    def caption(self) -> Caption:
        if played := self.played:
            rating = words.rating_text(
                self.analysis, played, keeps_secret=self.at not in self._tried
            )
            return Caption(words.move_title(played), rating, self._colour(played))
        return Caption(words.summary(self.analysis), words.outlook(self.analysis))

    def _colour(self, played: Played) -> Colour:
        _verdict, cost, loses = self.analysis.rating(played)
        return CORAL if loses else CREAM if cost is None else GOLD if cost else MINT

    def _named_cards(self, played: Played) -> list[Item]:
        """Those that the caption speaks of, unless the arrow shows them already."""
        layout, position = self.layout, played.before.position
        if marks := why_items(layout, position, self.analysis.whys.get(played.after.settled)):
            return marks
        drawback = self.analysis.drawback(played)
        if drawback is None or (drawback.is_the_better_move and self.at not in self._tried):
            return []
        source, target, size = played.move
        shown = (*position.pile(source)[-size:], *position.pile(target)[-1:])
        cards = (card for card in drawback.named_cards if card not in shown)
        return [mark for card in cards for mark in marked(layout, position, card)]

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout, position = self.layout, self._step.position
        under: list[Item] = []
        over: list[Item] = []
        if (played := self.played) and not self.motion.is_flying:
            under, arrow = shown_move(layout, position, played.move, self._colour(played))
            under += self._named_cards(played)
            over = [arrow]
        return [
            *board_items(self.deck, self.motion, blend, under),
            *over,
            *caption_items(layout, self.caption(), self._graph.caption),
            *self._graph.items(self.at),
        ]
