"""The base of every screen that shows cards on the table."""

from collections.abc import Sequence

from game.cards import rank_of
from game.play.game import Game
from game.rules import Position
from game.ui.pictures.deck import Deck
from game.ui.requests import Sound
from game.ui.screens.screen import Context, Screen
from game.ui.table import toolbar
from game.ui.table.layout import Layout, deck_for, layout_for
from game.ui.table.motion import Motion
from game.ui.table.toolbar import Tool
from game.ui.widgets.page import Page

_SHAPING = ("size", "left_handed", "index", "text_scale")


class CardsScreen(Screen):
    EXTRA_FOOTER = 0.0
    reflows = False

    def __init__(self, context: Context, position: Position) -> None:
        super().__init__(context)
        self.motion = Motion(
            layout_for(context.size, context.settings, self.EXTRA_FOOTER), position
        )
        self.follow(context)

    @property
    def layout(self) -> Layout:
        return self.motion.layout

    @property
    def deck(self) -> Deck:
        return deck_for(self.context.size, self.context.settings)

    @property
    def is_moving(self) -> bool:
        return self.motion.is_moving

    @property
    def board(self) -> Position:
        return self.motion.position

    def words(self) -> list[str]:
        caption = self.caption()
        said = [caption.title, *caption.words.splitlines()] if caption else []
        return [*filter(None, said), *super().words()]

    def follow(self, context: Context) -> None:
        super().follow(context)
        self.motion.speed, self.motion.reduced = (
            context.settings.speed,
            context.settings.reduced_motion,
        )
        old, new = self.layout, layout_for(context.size, context.settings, self.EXTRA_FOOTER)
        if any(getattr(new, it) != getattr(old, it) for it in _SHAPING):
            self.motion.settle(new)

    def update(self) -> None:
        super().update()
        if (card := self.motion.update()) is not None:
            self.ask(Sound(f"home{rank_of(card)}"))

    def tools(self) -> Sequence[Tool]:
        return ()

    def build(self, page: Page) -> None:
        tools, context = tuple(self.tools()), self.context
        controls = (
            toolbar.controls(self.layout, context.device, context.pad, tools) if tools else ()
        )
        for control, tool in zip(controls, tools, strict=True):
            page.add(control, tool.action)


def keep_time(game: Game, context: Context, seconds: float) -> None:
    """For a screen that cannot turn a daily's cards face down: its clock runs even out of focus."""
    if context.has_focus or game.is_secret:
        game.tick(seconds)
