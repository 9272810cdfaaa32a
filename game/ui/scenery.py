"""Everything that is rendered once for a window size."""

from functools import cached_property

from pygame import SRCALPHA, Surface, Vector2
from pygame.transform import rotozoom

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, make_card
from game.play.settings import Settings
from game.ui import art, paint
from game.ui.art import Index
from game.ui.damage import Damage
from game.ui.table.deck import Deck
from game.ui.table.layout import CARD_ASPECT, Layout, unit_of
from game.ui.table.still import StillLife
from game.ui.table.wreath import Wreath

_FAN = (make_card(1, SPADES), make_card(11, DIAMONDS), make_card(13, CLUBS), make_card(12, HEARTS))


def _index(settings: Settings) -> Index:
    return Index.LARGE if settings.large_indices else Index.REGULAR


class Scenery:
    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        paint.forget_all()
        self.size = size
        self._settings = settings
        self.deck = Deck(self.layout().card, _index(settings), settings.four_colour)
        self.damage = Damage()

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
    def wreath(self) -> Wreath:
        return Wreath(self.size, self.deck)

    @cached_property
    def spare(self) -> Surface:
        """Room to draw a screen out of sight."""
        return self.felt.copy()

    @cached_property
    def fan(self) -> Surface:
        """Four cards spread in the hand, for the title."""
        unit = unit_of(self.size)
        size = round(104 * unit), round(104 * CARD_ASPECT * unit)
        cards = Deck(size, Index.REGULAR, four_colour=False)
        fan = Surface((340 * unit, 200 * unit), SRCALPHA)
        pivot, arm = Vector2(fan.width / 2, 318 * unit), Vector2(0, -230 * unit)
        for place, card in enumerate(_FAN):
            angle = (place - 1.5) * 15
            turned = rotozoom(cards.face(card), -angle, 1)
            fan.blit(turned, turned.get_rect(center=pivot + arm.rotate(angle)))
        return fan

    def prepare(self) -> tuple[object, ...]:
        """Render everything now, so that no later frame has to."""
        return (
            self.still,
            self.forest,
            self.spare,
            self.wreath,
            self.fan,
            *map(self.deck.face, DECK),
        )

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
