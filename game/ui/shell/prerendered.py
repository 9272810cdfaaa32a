"""The pictures that are too dear to render in the middle of play."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.pictures import backdrops
from game.ui.pictures.deck import Deck
from game.ui.scene import Picture, Size
from game.ui.screens.home import fan_cards
from game.ui.table.celebration import leaves


class Prerendered(NamedTuple):
    """The first `urgent` pictures are rendered at the start, and the rest in idle frames."""

    pictures: tuple[Picture, ...]
    urgent: int


@lru_cache(maxsize=1)
def prerendered_for(size: Size, deck: Deck, is_kiosk: bool) -> Prerendered:
    urgent = [
        *(
            backdrops.felt(size, deck).picture,
            deck.back,
            deck.shadow,
            deck.slot,
            *deck.foundations,
        ),
        *(
            *deck.faces,
            backdrops.forest(size, deck).picture,
            *fan_cards(size, deck),
            *leaves(deck),
        ),
    ]
    if is_kiosk:
        urgent.append(backdrops.felt_for_shade(size, deck).picture)
    return Prerendered((*urgent, *deck.strips.values()), len(urgent))
