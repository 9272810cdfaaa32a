"""The classic deck: white faces, plain pips, and courts in the manner of the English pattern."""

from game.cards import ACE
from tools.art.classic.courts import court
from tools.art.classic.spots import ace_picture, lattice, number_picture
from tools.art.faces import JACK

__all__ = ["lattice", "picture"]


def picture(rank: int, suit: int) -> str:
    if rank == ACE:
        return ace_picture(suit)
    return court(rank, suit) if rank >= JACK else number_picture(rank, suit)
