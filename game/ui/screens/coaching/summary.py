"""The page that a review opens on: accuracy, the graph, and three things to take away."""

from functools import partial

from pygame import FRect

from game.language import _, number
from game.play.game import Game
from game.play.review import cache
from game.play.review.analysis import Analysis
from game.play.scheduler import Question
from game.storage.coaching import CoachStore
from game.text.review import outcome_text, sentences, shortest_text
from game.text.summary import points
from game.ui.input.intents import Intent, Key, Phase, Pointing
from game.ui.requests import Practise, StepThrough
from game.ui.screens.cards import keep_time
from game.ui.screens.coaching.progress import Snapshot
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, SAGE, Face
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Page, grid


class SummaryScreen(Screen):
    game: Game

    def __init__(self, context: Context, game: Game, store: CoachStore) -> None:
        super().__init__(context)
        self.game, self.analysis = game, Analysis(game.history, game.setup.number)
        cache.load(self.analysis, store)
        self.analysis.on_done = partial(cache.save, self.analysis, store)
        self.progress, self.focus = Snapshot(self.analysis), "moves"
        self.read_from_top()

    def question(self) -> Question | None:
        return self.analysis.search.question()

    def collect(self) -> None:
        self.progress.follow()

    def run_clock(self, seconds: float) -> None:
        keep_time(self.game, self.context, seconds)

    def leave(self) -> None:
        super().leave()
        self.game.save()

    def handle(self, intent: Intent) -> None:
        if intent is Key.NEW_GAME:
            self._step_through()
        elif not (isinstance(intent, Pointing) and self._taps_graph(intent)):
            super().handle(intent)

    def _taps_graph(self, pointing: Pointing) -> bool:
        """Large text moves the graph about, as a picture."""
        graph, is_tap = (
            self.progress.last_graph,
            pointing.phase is Phase.RELEASE and pointing.is_near,
        )
        is_tap &= self.context.settings.text_scale == 1
        if graph and is_tap and graph.area.collidepoint(pointing.at):
            self.ask(StepThrough(self.analysis, self.game, graph.move_at(pointing.at)))
            return True
        return False

    def _step_through(self) -> None:
        self.ask(
            StepThrough(self.analysis, self.game, next(iter(self.progress.summary.chapters), 0))
        )

    def build(self, page: Page) -> None:
        width, analysis = page.width - 40, self.analysis
        page.panel((8, 4, page.width - 16, page.height - 4))
        self.heading(page, _("Review"))
        words = sentences(outcome_text(analysis), shortest_text(analysis) * analysis.search.is_done)
        top = FRect(20, 58, width, 76 if page.portrait else 44)
        page.paragraph(words, top.move_to(width=width - 150), 18, face=Face.STRONG)
        self._build_accuracy(page, top.move_to(left=top.right - 140, width=140))
        graph = FRect(20, top.bottom + 6, width, 250 if page.portrait else 184)
        buttons = FRect(20, page.height - 72, width, 48)
        below = FRect(20, graph.bottom + 8, width, buttons.top - graph.bottom - 14)
        told = points(analysis, self.progress.summary)
        cells = grid(below, *((1, 3) if page.portrait else (max(len(told), 2), 1)), 16)
        for (heading, words), cell in zip(told, cells, strict=False):
            page.label(heading, cell.topleft, 17, GOLD, Face.STRONG, "topleft", cell.width)
            page.paragraph(words, FRect(cell.left, cell.top + 24, cell.width, cell.height - 24), 16)
        with page.illustration(graph):
            scale = self.context.settings.text_scale
            area = page.rect(graph.inflate(-70 * (scale > 1), 0))
            page.layers += self.progress.graph(
                area, round((2 + 12 * scale) * page.unit), has_key=True
            ).items
        self._build_buttons(page, buttons)

    def _build_accuracy(self, page: Page, area: FRect) -> None:
        accuracy, is_done = self.progress.summary.accuracy, self.analysis.search.is_done
        if accuracy is not None or not is_done:
            # Translators: how well a game was played, from 0 to 100.
            caption = _("Accuracy") if is_done else _("Rating each move…")
            value = "…" if accuracy is None else number(accuracy)
            with page.read_as(figure(caption, value) if is_done else caption):
                page.label(value, (area.centerx, area.top + 4), 44, CREAM, Face.TITLE)
                page.label(caption, (area.centerx, area.top + 37), 15, SAGE, width=area.width)

    def _build_buttons(self, page: Page, area: FRect) -> None:
        # A lesson would stop the clock of a daily that has been seen.
        mistake = None if self.game.is_secret else self.progress.summary.mistake
        area.inflate_ip(-area.width * (0.2 if mistake else 0.5) * (not page.portrait), 0)
        moves, *rest = grid(area, 2 if mistake else 1, 1, 12)
        # Translators: a button that goes from a review's summary to its moves.
        page.button(
            "moves", _("See the moves"), moves, self._step_through, icon="play", primary=True
        )
        if mistake:
            page.button("practise", _("Train it away"), rest[0], self.asking(Practise(mistake)))
