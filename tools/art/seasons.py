"""Each suit is a season: clubs spring, hearts summer, diamonds autumn and spades winter."""

from dataclasses import dataclass

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from tools.art.motifs import BIRCH_LEAF, BLOSSOM, KNITTED_STAR, LOZENGE, OAK_LEAF, SPARKLE
from tools.art.palette import BLUE, FOREST, LEAF, NAVY, ORANGE, ROSE, WINE
from tools.art.paths import put


@dataclass(frozen=True)
class Season:
    sky: str
    deep: str
    accent: str
    # What drifts through the air, and what is woven into a sash; both about the origin.
    motif: str
    weave: str


SEASONS = {
    CLUBS: Season("#e0e8c9", FOREST, LEAF, put(BIRCH_LEAF, 0, 10, 1.1), LOZENGE),
    HEARTS: Season("#f9dfcd", WINE, ROSE, BLOSSOM, BLOSSOM),
    DIAMONDS: Season(
        "#f8e4b6", "#6f2616", ORANGE, put(OAK_LEAF, 0, 11, 1.1), "M-9 -10L9 10L9 -10L-9 10Z"
    ),
    SPADES: Season("#d9e5e9", NAVY, BLUE, KNITTED_STAR, SPARKLE),
}
