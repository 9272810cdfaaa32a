"""The thirty levels, in their four bands."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.language import _, ngettext
from game.play.deals import catalog
from game.play.player import LEVELS, Player
from game.play.records.medals import Medal
from game.play.setup import Kind, Setup
from game.storage.rows import Record
from game.text.deals import medal_name, needs
from game.text.times import clock_text
from game.ui.requests import Play
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, Face
from game.ui.widgets.page import Page, grid


class LevelsScreen(Screen):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player = player
        self.records = player.level_records()
        self._entries = {level: catalog.level(level) for level in LEVELS}
        self._next = player.first_unwon_level()
        self._started = player.store.started_games(Kind.LEVEL)
        self.focus = f"level-{self._next or 1}"

    def build(self, page: Page) -> None:
        page.panel((8, 4, page.width - 16, page.height - 4))
        self.heading(page, _("Levels"), page.width - 290)
        won = sum(bool(record.wins) for record in self.records.values())
        words = _("{won} of {all} won", won=won, all=len(LEVELS))
        page.label(words, (page.width - 24, 34), 16, anchor="midright", width=115)
        columns, rows, pitch = (4, 2, 178) if page.portrait else (8, 1, 100)
        bands = groupby(LEVELS, key=lambda level: self._entries[level].cells)
        for band, (cells, levels) in enumerate(bands):
            top = 60 + band * pitch
            page.label(needs(cells), (24, top + 9), 15, GOLD, Face.STRONG, "midleft")
            tiles = grid((20, top + 21, page.width - 40, pitch - 25), columns, rows, 7)
            for level, tile in zip(levels, tiles, strict=False):
                self._build_tile(page, tile, level, self.records[level])

    def words(self) -> list[str]:
        """Each tile says its band's heading for itself."""
        headings = {needs(entry.cells) for entry in self._entries.values()}
        return [words for words in super().words() if words not in headings]

    def _build_tile(self, page: Page, tile: FRect, level: int, record: Record) -> None:
        name, facts = _("Level {number}", number=level), self._facts(level, record)
        medals = list(Medal(record.medals)) if self.context.settings.medals else []
        ink = page.button(
            f"level-{level}",
            name,
            tile,
            partial(self._play, level),
            primary=level == self._next,
            hides_label=True,
            note=", ".join(map(medal_name, medals)) or "  ·  ".join(facts),
            spoken=", ".join(
                [name, *facts, *map(medal_name, medals), needs(self._entries[level].cells)]
            ),
        ).ink
        with page.read_as():
            x, width = tile.centerx, tile.width - 6
            if record.wins:
                self._build_record(page, tile, level, record)
            else:
                page.label(str(level), (x, tile.top + 29), 32, ink, Face.TITLE)
                page.label("".join(facts), (x, tile.bottom - 15), 13, ink, width=width)

    def _build_record(self, page: Page, tile: FRect, level: int, record: Record) -> None:
        wins, best = self._facts(level, record)
        page.label(str(level), (tile.left + 9, tile.top + 17), 23, CREAM, Face.TITLE, "midleft")
        page.label(wins, (tile.right - 8, tile.top + 18), 13, anchor="midright", width=44)
        page.label(best, (tile.centerx, tile.top + 39), 13, width=tile.width - 6)
        for place, medal in enumerate(Medal if self.context.settings.medals else ()):
            at = tile.centerx + (place - 2) * 17, tile.bottom - 15
            page.medal(medal.key, at, 16.5, bool(record.medals & medal))

    def _facts(self, level: int, record: Record) -> list[str]:
        if record.wins:
            best = _("fewer cells") if record.medals & Medal.UNAIDED else _("assisted")
            if record.best_seconds is not None:
                time, moves = clock_text(record.best_seconds), record.best_moves or 0
                best = ngettext("{time}, {n} move", "{time}, {n} moves", moves, time=time)
            return [ngettext("{n} win", "{n} wins", record.wins), best]
        if str(level) in self._started:
            return [_("In play")]
        return [_("Par {par}", par=self._entries[level].par)] * self.context.settings.medals

    def _play(self, level: int) -> None:
        self.ask(Play(self._player.as_left(Setup.level(level))))
