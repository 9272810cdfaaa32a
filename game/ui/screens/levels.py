"""The thirty levels, in their four bands."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.play import catalog
from game.play.medals import Medal
from game.play.player import LEVELS
from game.play.puzzle import Kind, Puzzle
from game.play.words import clock_text, counted
from game.storage.rows import Record
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.theme import CREAM, GOLD, Face
from game.ui.widgets import Control


class LevelsScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.records = stage.player.level_records()
        self._next = stage.player.first_unwon_level()
        self._started = stage.player.store.started_games(Kind.LEVEL)
        self.focus = f"Level {self._next or 1}"

    def build(self, page: Page) -> None:
        page.panel((8, 4, page.width - 16, page.height - 4))
        self.heading(page, "Levels")
        won = sum(bool(record.wins) for record in self.records.values())
        page.label(f"{won} of {len(LEVELS)} won", (page.width - 24, 34), 16, anchor="midright")
        columns, rows, pitch = (4, 2, 178) if page.portrait else (8, 1, 100)
        bands = groupby(LEVELS, key=lambda level: catalog.level(level).cells)
        for band, (cells, levels) in enumerate(bands):
            top = 60 + band * pitch
            page.label(
                f"Needs {counted(cells, 'cell')}", (24, top + 9), 15, GOLD, Face.STRONG, "midleft"
            )
            boxes = grid((20, top + 21, page.width - 40, pitch - 25), columns, rows, 7)
            for level, box in zip(levels, boxes, strict=False):
                self._build_tile(page, box, level, self.records[level])

    def _build_tile(self, page: Page, box: FRect, level: int, record: Record) -> None:
        play = partial(self._play, level)
        ink = page.control(Control, f"Level {level}", box, play, primary=level == self._next).ink
        shows_medals = self.stage.settings.medals
        if not record.wins:
            page.label(str(level), (box.centerx, box.top + 29), 32, ink, Face.TITLE)
            par = f"Par {catalog.level(level).par}" if shows_medals else ""
            note = "In play" if str(level) in self._started else par
            page.label(note, (box.centerx, box.bottom - 15), 13, ink)
            return
        page.label(str(level), (box.left + 9, box.top + 17), 23, CREAM, Face.TITLE, "midleft")
        page.label(
            counted(record.wins, "win"),
            (box.right - 8, box.top + 18),
            13,
            anchor="midright",
            width=44,
        )
        best = "assisted"
        if record.best_seconds is not None:
            best = f"{clock_text(record.best_seconds)}, {record.best_moves} moves"
        page.label(best, (box.centerx, box.top + 39), 13, width=box.width - 6)
        for place, medal in enumerate(Medal if shows_medals else ()):
            at = (box.centerx + (place - 1.5) * 20.5, box.bottom - 15)
            page.medal(medal.key, at, 20, bool(record.medals & medal))

    def _play(self, level: int) -> None:
        self.stage.play(Puzzle.level(level))
