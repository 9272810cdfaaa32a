"""What a kiosk shows between visitors: the solver playing, and the day's best times."""

from collections.abc import Callable

from pygame import FRect

from game.play.coach import Coach
from game.play.game import Game
from game.solver import Verdict
from game.ui.input.intents import Intent, Phase, Pointing
from game.ui.page import Page
from game.ui.screens.daily import best_times_text
from game.ui.screens.demo import DemoScreen
from game.ui.stage import Stage
from game.ui.theme import CREAM, GOLD, PANEL, SAGE, Face

REST_SECONDS = 2.0


class AttractScreen(DemoScreen):
    """The solver plays a spare deal, so that it gives away no level and no daily."""

    def __init__(self, stage: Stage, welcome: Callable[[], None]) -> None:
        player = stage.player
        game = Game(player.random_deal(cells=2), player.store, player.today, auto_play=True)
        super().__init__(stage, Coach(game))
        self.motion.deal(game.puzzle.start, game.history.now.moves)
        self._welcome = welcome
        self._today = player.today()

    def enter(self) -> None:
        self.stage.speaker.volume = 0
        super().enter()

    def build(self, page: Page) -> None:
        foot = page.box_of(self.layout.footer).top - 10
        box = FRect(page.middle - 230, foot - 68, 460, 68)
        page.panel(box, PANEL, 18, (*GOLD, 150))
        page.label("Birch FreeCell", (box.left + 24, box.top + 24), 30, GOLD, Face.TITLE, "midleft")
        page.label(
            "Touch to play", (box.right - 24, box.top + 26), 24, CREAM, Face.STRONG, "midright"
        )
        page.label(best_times_text(self.stage), (box.centerx, box.top + 53), 15, SAGE, width=430)

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._welcome()

    def update(self) -> None:
        super().update()
        is_done = (
            isinstance(self.answer, Verdict) and self.stage.time > self.answered_at + REST_SECONDS
        )
        if is_done or self._today != self.stage.player.today():
            self.stage.show(AttractScreen(self.stage, self._welcome))
