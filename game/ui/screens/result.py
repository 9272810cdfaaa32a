"""The end of a game: the celebration, and how it went."""

from pygame import FRect, Surface

from game.play import daily
from game.play.coach import Coach, Want
from game.play.medals import Medal
from game.play.puzzle import Kind
from game.play.scheduler import Question
from game.play.words import clock_text, counted
from game.ui import paint
from game.ui.input.intents import Command, Intent, Phase, Pointing
from game.ui.loop import STEP
from game.ui.page import Page, grid
from game.ui.screens.cards import Tool
from game.ui.screens.levels import LevelsScreen
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen
from game.ui.screens.share import ShareScreen
from game.ui.stage import Stage
from game.ui.table import celebration
from game.ui.theme import CREAM, GOLD, PANEL, SAGE, Face

REVEAL_SECONDS, MEDAL_INTERVAL = 2.8, 0.3
MEDAL_NAMES = {
    Medal.WON: "Won",
    Medal.UNAIDED: "Unaided",
    Medal.PAR: "At par",
    Medal.MIN_CELLS: "Fewest cells",
}


class ResultScreen(Screen):
    def __init__(self, stage: Stage, coach: Coach) -> None:
        super().__init__(stage)
        self._coach, self.game = coach, coach.game
        assert self.game.outcome
        self.result, self._before = self.game.outcome
        celebrates = self.result.won and not stage.settings.reduced_motion
        self._time = 0.0 if celebrates else celebration.SECONDS
        self.is_revealed = not celebrates
        awards = celebrates and stage.settings.medals
        self._medals_due = list(Medal(self.result.medals)) if awards else []
        self._next_medal_at = 0.0
        self._size = (0, 0)
        self._celebration: celebration.Celebration | None = None
        stage.speaker.play("win" if self.result.won else "lost")
        day, is_first = self.game.puzzle.day, not self._before.wins and not self.result.assisted
        if stage.is_kiosk and self.result.won and is_first and day == stage.player.today():
            stage.saves.add_kiosk_time(self.result.id, self.result.seconds, self.result.moves)

    @property
    def is_moving(self) -> bool:
        return self._time < celebration.SECONDS or bool(
            self._celebration and self._celebration.is_behind
        )

    def back(self) -> None:
        self.stage.go_home()

    def question(self) -> Question | None:
        return self._coach.question(Want.NOTHING)

    def update(self) -> None:
        self._time += STEP
        if self._time > REVEAL_SECONDS:
            self._reveal()
        if self.is_revealed and self._medals_due and self._time > self._next_medal_at:
            self._medals_due.pop(0)
            self._next_medal_at = self._time + MEDAL_INTERVAL
            self.stage.speaker.play("medal")
            self.rebuild()

    def handle(self, intent: Intent) -> None:
        if intent is Command.NEW_DEAL:
            self.stage.play(self.stage.player.random_deal())
        elif self.is_revealed:
            super().handle(intent)
        elif intent is not Command.HINT and (
            not isinstance(intent, Pointing) or intent.phase is Phase.PRESS
        ):
            self._reveal()

    def _reveal(self) -> None:
        if not self.is_revealed:
            self.is_revealed = self.stage.wants_fade = True
            self._next_medal_at = self._time + MEDAL_INTERVAL
            self.rebuild()

    def build(self, page: Page) -> None:
        scenery = self.stage.scenery
        if self.result.won and self._size != scenery.size:
            self._size = scenery.size
            self._celebration = celebration.Celebration(scenery)
        if not self.is_revealed:
            return
        has_medals = self.result.won and self.stage.settings.medals
        box = FRect(0, 0, 430, 316 if has_medals else 232)
        box.center = (page.middle, page.height / 2)
        page.panel(box, PANEL, 18, (*GOLD, 150))
        page.label(self._title(), (box.centerx, box.top + 36), 32, GOLD, Face.TITLE, width=390)
        page.label(self._subtitle(), (box.centerx, box.top + 68), 15, SAGE, width=400)
        self._build_figures(page, FRect(box.left + 20, box.top + 88, 390, 56))
        if has_medals:
            self._build_medals(page, FRect(box.left + 20, box.top + 156, 390, 72))
        tools = self._tools()
        cells = grid((box.left + 16, box.bottom - 74, 398, 58), len(tools), 1)
        for tool, cell in zip(tools, cells, strict=True):
            page.button(
                tool.name,
                cell,
                tool.action,
                icon=tool.icon,
                primary=tool is tools[-1],
                stacked=True,
            )

    def _title(self) -> str:
        if not self.result.won:
            return "Another time"
        return "Beautifully played" if self.result.medals == sum(Medal) else "You won"

    def _subtitle(self) -> str:
        game, player, notes = self.game, self.stage.player, [self.game.puzzle.title]
        if self.result.assisted:
            notes.append(f"assisted, {counted(game.hints, 'hint')}" if game.hints else "assisted")
        if not game.is_recorded:
            notes.append("not recorded before its day")
        elif game.puzzle.day and self.result.won and not self._before.wins:
            streak = counted(daily.streak(player.store, player.today()), "day")
            notes.append("won late" if daily.is_late(self.result) else f"streak {streak}")
        return "  ·  ".join(notes)

    def _build_figures(self, page: Page, box: FRect) -> None:
        result, before, par = self.result, self._before, self.game.puzzle.par
        counts = result.won and not result.assisted
        faster = counts and before.best_seconds and result.seconds < before.best_seconds
        shorter = counts and before.best_moves and result.moves < before.best_moves
        used = self.game.history.now.most_cells
        moves = "move" if result.moves == 1 else "moves"
        moves += f", par {par}" if par and self.stage.settings.medals else ""
        cells = "cell used" if used == 1 else "cells used"
        cells += "" if result.cells is None else f", needs {result.cells}"
        figures = [
            (clock_text(result.seconds), "your best time" if faster else "time", faster),
            (str(result.moves), "your fewest moves" if shorter else moves, shorter),
            (str(used), cells, False),
        ]
        for (value, caption, is_best), cell in zip(figures, grid(box, 3, 1), strict=True):
            page.label(
                value, (cell.centerx, cell.top + 17), 28, GOLD if is_best else CREAM, Face.STRONG
            )
            page.label(caption, (cell.centerx, cell.top + 44), 14, SAGE, width=cell.width)

    def _build_medals(self, page: Page, box: FRect) -> None:
        targets = {Medal.PAR: self.game.puzzle.par, Medal.MIN_CELLS: self.result.cells}
        medals = [medal for medal in Medal if targets.get(medal, 0) is not None]
        for medal, cell in zip(medals, grid(box, len(medals), 1), strict=True):
            now, earlier = self.result.medals & medal, self._before.medals & medal
            shines = bool(earlier or (now and medal not in self._medals_due))
            page.medal(medal.key, (cell.centerx, cell.top + 26), 52, shines)
            name = f"{MEDAL_NAMES[medal]} before" if earlier and not now else MEDAL_NAMES[medal]
            page.label(
                name, (cell.centerx, cell.top + 62), 13, CREAM if now else SAGE, width=cell.width
            )

    def _tools(self) -> list[Tool]:
        """The last is the likeliest."""
        stage, player, puzzle = self.stage, self.stage.player, self.game.puzzle
        tools = [Tool("Home", "home", stage.go_home)]
        if stage.settings.review:
            tools.append(
                Tool("Review", "chart", lambda: stage.push(ReviewScreen(stage, self._coach)))
            )
        replay = Tool("Replay", "cards", lambda: stage.play(puzzle))
        following, day = player.next_puzzle(puzzle), puzzle.day
        if day and player.record(puzzle).wins:
            onward = Tool("Share", "share", lambda: stage.push(ShareScreen(stage, day)))
        elif following:
            name = "Next level" if puzzle.kind is Kind.LEVEL else "Next deal"
            onward = Tool(name, "right", lambda: stage.play(following))
        elif puzzle.kind is Kind.LEVEL:
            onward = Tool("Levels", "levels", lambda: stage.go_home(LevelsScreen(stage)))
        else:
            onward = Tool("New deal", "plus", lambda: stage.play(player.random_deal()))
        return tools + ([replay, onward] if self.result.won else [onward, replay])

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        if self._celebration is None:
            super().draw_backdrop(surface, blend)
            return
        self._celebration.draw(surface, self._time + blend * STEP)
        if not self.is_revealed:
            title = paint.text("You won", round(64 * self.page.unit), GOLD, Face.TITLE)
            title.set_alpha(round(255 * min(max(self._time - 1.2, 0) / 0.6, 1)))
            paint.put(surface, title, surface.get_rect().center)
