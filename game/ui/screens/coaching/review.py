"""A review move by move, with a second try at the few that are worth one."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect, Rect

from game.cards import Card
from game.language import _
from game.play.commands import Undo
from game.play.exercises.goals import DoBetter
from game.play.game import Game
from game.play.history import Step
from game.play.puzzles.puzzle import Puzzle
from game.play.review.analysis import Analysis
from game.play.review.played import Maker, Played
from game.play.scheduler import Question
from game.rules import Position, settled
from game.text import review as words
from game.ui.input.intents import Direction, Intent, Key, Phase, Pointing
from game.ui.requests import AtTable, Go, ShowLine, Sound, TryAgain
from game.ui.scene import Item
from game.ui.screens.cards import CardsScreen, keep_time
from game.ui.screens.coaching.demo import CHOOSE, TAKE_OVER, takes_over
from game.ui.screens.coaching.progress import Snapshot
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.table.caption import CAPTION_FOOTER, Caption, caption_items
from game.ui.table.graph import Graph
from game.ui.table.layout import Layout
from game.ui.table.marks.coach import marked, why_items
from game.ui.table.marks.outlines import shown_move
from game.ui.table.toolbar import Tool, close_tool
from game.ui.theme import CORAL, CREAM, GOLD, MINT, Colour
from game.ui.widgets.page import Page

_STEPS: dict[Intent, int] = {Direction.LEFT: -1, Key.UNDO: -1, Direction.RIGHT: 1, Key.REDO: 1}
_CHAPTER_STEPS: dict[Intent, int] = {
    **dict.fromkeys((Direction.UP, Key.PREVIOUS), -1),
    **dict.fromkeys((Direction.DOWN, Key.NEXT, Key.NEW_GAME, Key.MENU), 1),
}


class Footer(NamedTuple):
    caption: FRect
    graph: Rect
    arrows: tuple[Rect, Rect]
    type_size: int


@lru_cache(maxsize=1)
def footer_of(layout: Layout) -> Footer:
    """The graph lies beside the caption, or under it in portrait, with an arrow at each end."""
    unit, scale, caption = layout.unit, layout.text_scale, FRect(layout.status)
    if layout.portrait:
        caption.height -= (96 + 24 * (scale - 1)) * unit
        area = FRect(caption.bottomleft, (caption.width, layout.status.bottom - caption.bottom))
        area.height -= 5 * unit * scale  # The buttons' key caps reach up this far.
    else:
        # Larger words need the width more than the graph does.
        caption.width *= 0.52 + 0.08 * (scale - 1)
        area = FRect(caption.topright, (layout.status.right - caption.right, caption.height))
    area = area.inflate(-12 * unit, -4 * unit)
    before = Rect(area.left, area.top + 6 * unit, 40 * unit, area.height - 12 * unit)
    arrows = before, before.move_to(right=round(area.right))
    return Footer(caption, Rect(area.inflate(-90 * unit, 0)), arrows, round((5 + 7 * scale) * unit))


class ReviewScreen(CardsScreen):
    """`at` is the index of the move that the caption, the arrow and the graph's cursor all mean.

    The cards lie as they did before that move. After the last move is the game's end.
    """

    game: Game
    EXTRA_FOOTER = CAPTION_FOOTER + 16

    def __init__(self, context: Context, analysis: Analysis, game: Game, at: int) -> None:
        self.game, self.analysis, self.progress = game, analysis, Snapshot(analysis)
        self.at = max(0, min(at, len(analysis.played)))
        super().__init__(context, self._position)
        self._chapter, self._is_scrubbing = self.at, False
        self._tried: set[int] = set()

    @property
    def played(self) -> Played | None:
        return next(iter(self.analysis.played[self.at : self.at + 1]), None)

    @property
    def _step(self) -> Step:
        return self.played.step if self.played else self.analysis.line[-1]

    @property
    def _position(self) -> Position:
        return (self.played or self._step).position

    @property
    def _puzzle(self) -> Puzzle | None:
        """To do better than the move that is showing, if a better one is known."""
        played, analysis = self.played, self.analysis
        if not (played and played.maker is not Maker.FINISH and (line := analysis.better(played))):
            return None
        goal = DoBetter(played.after, analysis.found.lines.get(played.after))
        return Puzzle(settled(played.position), goal, line)

    def tools(self) -> list[Tool]:
        has_better = self._puzzle is not None
        should_try = has_better and self.at not in self._tried
        next_chapter, keys = partial(self._turn_to_chapter, 1), (Key.NEW_GAME, Key.MENU)
        here = Tool(
            "play-here", _("Play here"), "play", self._play_here, TAKE_OVER, self._can_play_here
        )
        return [
            close_tool(self.back),
            *[here] * (not self.game.is_over),
            Tool("better", _("Better"), "eye", self._show_better, Key.HINT, has_better),
            Tool("try", _("Try it"), "cards", self._try, CHOOSE, has_better, should_try),
            Tool("next", _("Next"), "fast", next_chapter, keys, primary=not should_try),
        ]

    def build(self, page: Page) -> None:
        super().build(page)
        arrows = (("before", _("Before"), "left", -1), ("after", _("After"), "right", 1))
        for (id, label, icon, step), rect in zip(
            arrows, footer_of(self.layout).arrows, strict=True
        ):
            page.button(
                id,
                label,
                page.area_of(rect),
                partial(self.go_to, self.at + step),
                icon=icon,
                enabled=0 <= self.at + step <= len(self.analysis.played),
                hides_label=True,
                focusable=False,
            )

    def go_to(self, at: int) -> None:
        at = max(0, min(at, len(self.analysis.played)))
        if at != self.at:
            self.at = at
            self.motion.show(self._position)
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

    def run_clock(self, seconds: float) -> None:
        keep_time(self.game, self.context, seconds)

    def leave(self) -> None:
        super().leave()
        self.game.save()

    def question(self) -> Question | None:
        return self.analysis.search.question()

    def collect(self) -> None:
        self.progress.follow()

    def _turn_to_chapter(self, step: int) -> None:
        """The most telling first. Off either end of them is the summary."""
        chapters = self.progress.summary.chapters
        last = self.at if self.at in chapters else self._chapter
        place = chapters.index(last) + step if last in chapters else 0
        if 0 <= place < len(chapters):
            self._chapter = chapters[place]
            self.go_to(self._chapter)
        else:
            self.back()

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
    def graph(self) -> Graph:
        footer = footer_of(self.layout)
        return self.progress.graph(footer.graph, footer.type_size, has_key=False)

    def _scrub(self, pointing: Pointing) -> None:
        if pointing.phase is not Phase.MOVE:
            is_near = self.graph.area.collidepoint(pointing.at)
            self._is_scrubbing = pointing.phase is Phase.PRESS and is_near
        if self._is_scrubbing:
            self.go_to(self.graph.move_at(pointing.at))

    def caption(self) -> Caption:
        analysis = self.analysis
        if played := self.played:
            rating = words.rating_text(analysis, played, keeps_secret=self.at not in self._tried)
            return Caption(words.move_title(played), rating, self._colour(played))
        return Caption(words.outcome_text(analysis), words.shortest_text(analysis))

    def _colour(self, played: Played) -> Colour:
        _verdict, cost, loses = self.analysis.rating(played)
        if loses or cost is None or played.maker in (Maker.FINISH, Maker.AUTO_PLAY):
            return CORAL if loses else CREAM
        return GOLD if cost and not self.analysis.is_praised(played) else MINT

    def _named_cards(self, played: Played) -> list[Item]:
        """Those that the caption speaks of, unless the arrow shows them already."""
        layout, position, analysis = self.layout, played.position, self.analysis
        cards: tuple[Card | None, ...] = ()
        if named := analysis.named(played):
            cards = (named.card,)
        elif (drawback := analysis.drawback(played)) and not analysis.is_praised(played):
            is_secret = drawback.is_the_better_move and self.at not in self._tried
            cards = () if is_secret else drawback.named_cards
        source, target, size = played.move
        shown = (*position.pile(source)[-size:], *position.pile(target)[-1:])
        marks = [mark for it in cards if it not in shown for mark in marked(layout, position, it)]
        why = analysis.whys.get(played.after) if analysis.rating(played).loses else None
        return marks + why_items(layout, position, why)

    def backdrop(self, blend: float) -> Sequence[Item]:
        layout = self.layout
        under: list[Item] = []
        over: list[Item] = []
        if (played := self.played) and not self.motion.is_flying:
            under, arrow = shown_move(layout, played.position, played.move, self._colour(played))
            under += self._named_cards(played)
            over = [arrow]
        return [
            *board_items(self.deck, self.motion, blend, under),
            *over,
            *caption_items(layout, self.caption(), footer_of(layout).caption),
            *self.graph.items,
            self.graph.cursor(self.at),
        ]
