"""Everything that is rendered once for a window size."""

from functools import cached_property

from pygame import Surface

from game.cards import DECK
from game.play.settings import Settings
from game.ui import art, paint
from game.ui.art import Index
from game.ui.table.deck import Deck
from game.ui.table.layout import Layout
from game.ui.table.still import StillLife


def _index(settings: Settings) -> Index:
    return Index.LARGE if settings.large_indices else Index.REGULAR


class Scenery:
    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        paint.forget_all()
        self.size = size
        self._settings = settings
        self.deck = Deck(self.layout().card, _index(settings), settings.four_colour)

    @cached_property
    def felt(self) -> Surface:
        return art.render_felt(self.size).convert()

    @cached_property
    def forest(self) -> Surface:
        return art.render_forest(self.size).convert()

    @cached_property
    def still(self) -> StillLife:
        return StillLife(self.felt, self.deck)

    @cached_property
    def spare(self) -> Surface:
        """Room to draw a screen out of sight."""
        return self.felt.copy()

    def prepare(self) -> tuple[object, ...]:
        """Render everything now, so that no later frame has to."""
        return self.still, self.forest, self.spare, *map(self.deck.face, DECK)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.deck.restyle(_index(settings), settings.four_colour)

    def layout(self, extra_footer: float = 0) -> Layout:
        return Layout(
            self.size,
            left_handed=self._settings.left_handed,
            index=_index(self._settings),
            extra_footer=extra_footer,
        )
