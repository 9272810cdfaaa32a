"""Positions that put the table under strain."""

from game.boards import parse_board
from game.play.setup import Setup

# A king on a full column of the deal, with every rank down to the two on it: 19 cards.
# Its run of 12 has an empty column to go to, and no room to get there.
LONGEST_COLUMN = Setup.board(
    parse_board(
        """
        Freecells: 9S - - -
        : AH AS AD 4C AC 2H 2C KS QH JS TH 9C 8H 7S 6H 5S 4H 3S 2D
        : KD 3D 3C KC 8S
        : 3H 4D QD JC TD 9D
        : 4S 5C 5D 7H 6S 5H
        : 6C 6D 7C QS 9H
        : 7D 8C 8D JH 2S JD
        :
        : TC TS QC KH
        """
    )
)
