"""The decks that a player can choose, and how they are printed."""

from enum import Enum
from typing import NamedTuple

from game.language import ENGLISH_LETTERS, card_letters
from game.play.settings import Settings


class Pack(Enum):
    """Its folder in `assets/`, its paper, and its inks by suit, in two colours and in four.

    With four colours the red suits stay warm and the black suits stay dark and cold.
    """

    BIRCH = (
        "cards",
        "#fbf7ec",
        ("#18211f", "#b8202a", "#b8202a", "#18211f"),
        ("#14479a", "#bb5200", "#b8202a", "#18211f"),
    )
    CLASSIC = (
        "classic_cards",
        "#ffffff",
        ("#111318", "#cc1424", "#cc1424", "#111318"),
        ("#14479a", "#c05400", "#cc1424", "#111318"),
    )
    # For high contrast. Its inks are as light as 7:1 allows, which keeps them far from black.
    PLAIN = (
        "plain_cards",
        "#ffffff",
        ("#000000", "#b40000", "#b40000", "#000000"),
        ("#0038e0", "#854a00", "#b40000", "#000000"),
    )

    def __init__(
        self, folder: str, paper: str, inks: tuple[str, ...], four_inks: tuple[str, ...]
    ) -> None:
        self.folder, self.paper, self.inks, self.four_inks = folder, paper, inks, four_inks


class CardStyle(NamedTuple):
    """`letters` are those of the ace, jack, queen and king."""

    pack: Pack = Pack.BIRCH
    four_colour: bool = False
    letters: str = ENGLISH_LETTERS

    @property
    def inks(self) -> tuple[str, ...]:
        return self.pack.four_inks if self.four_colour else self.pack.inks


def style_of(settings: Settings) -> CardStyle:
    pack = Pack.PLAIN if settings.high_contrast else Pack[settings.deck.upper()]
    letters = ENGLISH_LETTERS if settings.courts == "english" else card_letters()
    return CardStyle(pack, settings.four_colour, letters)
