"""The double-headed court pictures: who wears and holds what, and where it all goes."""

from collections.abc import Callable
from dataclasses import dataclass

from game.cards import CLUBS, DIAMONDS, HEARTS, KING, SPADES
from tools.art import animals, heads, regalia
from tools.art import palette as paint
from tools.art.faces import DEEP, FAIR, JACK, QUEEN, WARM
from tools.art.motifs import (
    BIRCH_LEAF,
    BLOSSOM,
    KNITTED_STAR,
    LOZENGE,
    OAK_LEAF,
    PETAL,
    SPARKLE,
    SPRUCE,
)
from tools.art.paths import box, fan, oval, put
from tools.art.robes import Robe, dress, ermine, hand, leaves, pelt, ruff, sash, scarf, yoke
from tools.art.seasons import SEASONS
from tools.art.svg import at, both_ways_up, shape


@dataclass(frozen=True)
class Courtier:
    head: Callable[[], str]
    tilt: float
    skin: tuple[str, str]
    robe: Robe
    holds: Callable[[], str]
    companion: Callable[[], str]
    # For hair too dark to show against the season's own halo.
    halo: str = ""


_LEAF, _OAK, _TREE = (put(motif, 0, 11, 1.1) for motif in (BIRCH_LEAF, OAK_LEAF, SPRUCE))
_TULIP = put(fan(PETAL, (-42, 0, 42)), 0, 9, 0.9)
_COURT = {
    (KING, CLUBS): Courtier(
        heads.forest_king,
        0,
        WARM,
        Robe(paint.PINE, paint.LIME, _TREE, paint.FOREST, pelt(paint.CREAM, paint.TAN)),
        regalia.birch_staff,
        animals.bear,
    ),
    (QUEEN, CLUBS): Courtier(
        heads.birch_queen,
        -5,
        FAIR,
        Robe(paint.LEAF, paint.WHITE, _TULIP, paint.FOREST, yoke(paint.CREAM, paint.PINE)),
        regalia.lily_of_the_valley,
        animals.swan,
    ),
    (JACK, CLUBS): Courtier(
        heads.piper,
        5,
        FAIR,
        Robe(paint.PINE, paint.LIME, _LEAF, paint.FOREST, leaves(paint.LIME, paint.FOREST)),
        regalia.bark_horn,
        animals.hare,
    ),
    (KING, HEARTS): Courtier(
        heads.sun_king,
        0,
        FAIR,
        Robe(paint.WINE, paint.GOLD, SPARKLE, paint.RED, ermine(paint.WINE)),
        regalia.sun_sceptre,
        animals.painted_horse,
    ),
    (QUEEN, HEARTS): Courtier(
        heads.midsummer_queen,
        5,
        DEEP,
        Robe(paint.RED, paint.WHITE, BLOSSOM, paint.WINE, yoke(paint.WHITE, paint.RED)),
        regalia.wild_rose,
        animals.butterfly,
        halo="#cf4440",
    ),
    (JACK, HEARTS): Courtier(
        heads.minstrel,
        -6,
        FAIR,
        Robe(paint.RED, paint.CREAM, _TULIP, paint.WINE, ruff()),
        regalia.lute,
        animals.robin,
    ),
    (KING, DIAMONDS): Courtier(
        heads.oak_king,
        0,
        FAIR,
        Robe(paint.RUST, paint.GOLD, _OAK, paint.UMBER, ermine(paint.RED)),
        regalia.axe,
        animals.squirrel,
    ),
    (QUEEN, DIAMONDS): Courtier(
        heads.harvest_queen,
        5,
        WARM,
        Robe(paint.RED, paint.PALE_GOLD, LOZENGE, paint.WINE, yoke(paint.CREAM, paint.RED)),
        regalia.wheat,
        animals.fox,
    ),
    (JACK, DIAMONDS): Courtier(
        heads.forager,
        4,
        DEEP,
        Robe(paint.ORANGE, paint.CREAM, _LEAF, paint.WINE, leaves(paint.CREAM, paint.OLD_GOLD)),
        regalia.lantern,
        animals.hedgehog,
        halo=paint.RUST,
    ),
    (KING, SPADES): Courtier(
        heads.frost_king,
        0,
        FAIR,
        Robe(paint.NAVY, paint.WHITE, KNITTED_STAR, paint.BLUE, pelt(paint.ICE, paint.BLUE)),
        regalia.sword,
        animals.wolf,
    ),
    (QUEEN, SPADES): Courtier(
        heads.snow_queen,
        -4,
        FAIR,
        Robe(paint.BLUE, paint.WHITE, SPARKLE, paint.NAVY, yoke(paint.ICE, paint.NAVY)),
        regalia.snowflake_wand,
        animals.owl,
    ),
    (JACK, SPADES): Courtier(
        heads.hunter,
        -4,
        WARM,
        Robe(paint.BLUE, paint.ICE, _TREE, paint.NAVY, scarf(paint.CREAM, paint.BLUE)),
        regalia.arrows,
        animals.bullfinch,
    ),
}
_PANEL = box(-113, -131, 226, 262, 9)
_DRIFT = ((97, -115, 0.8, 20), (76, -113, 0.55, -25), (56, -120, 0.45, 10))


def court(rank: int, suit: int) -> str:
    """A picture 226 by 262 units about the origin."""
    who, season = _COURT[rank, suit], SEASONS[suit]
    figure = both_ways_up(
        shape(oval(0, -74, 54), who.halo or season.deep),
        at(0, -74, shape(fan(put(LOZENGE, 0, -50, 0.17), range(-112, 113, 8)), paint.GOLD)),
        shape("".join(put(season.motif, *place) for place in _DRIFT), season.accent),
        dress(who.robe),
        at(0, -71, who.head(), scale=1.12, turn=who.tilt),
        at(78, -32, who.companion(), scale=0.96),
        at(-82, -27, who.holds(), hand(who.robe, who.skin)),
    )
    return "\n".join(
        (shape(_PANEL, season.sky, paint.OLD_GOLD, 1.2), figure, sash(season.weave, season.deep))
    )
