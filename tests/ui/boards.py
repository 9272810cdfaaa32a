from game.boards import parse_board
from game.play.setup import Setup


def setup(text):
    return Setup.board(parse_board(text))


# Column 1 ends in a run of four that fits on column 2. Column 8 ends in a three that can go
# home, though not safely, or onto the four of spades in column 7.
RUNS = setup(
    """
    Foundations: H-2
    : AS AD AC 9H 8S 7D 6C
    : 2S 2C 2D TS
    : KD KC KH KS QD
    : QC QH QS JD JC 5D
    : JH JS TD TC TH 9D 9C
    : 9S 8D 8C 8H 7C 7H 7S 6D
    : 6H 6S 5C 5H 5S 4D 4C 4S
    : 4H 3D 3C 3S 3H
    """
)

# Moving the king of diamonds lets every other card fly home.
LAST_MOVE = setup(
    """
    Foundations: H-9 C-9 D-9 S-9
    : KC QC JC TC
    : QD JD TD KD
    : KS QS JS TS
    : KH QH JH TH
    :
    :
    :
    :
    """
)

# Putting the nine of spades in the last cell leaves no move.
NEARLY_STUCK = setup(
    """
    Freecells: KH KD KC -
    : AS AD AC AH 2S KS 9S
    : 2D 2C 2H QD QH 3S
    : 3D 3H 4D 4H JD 3C
    : 4C 4S 5D 5H JH 5S
    : 6D 6H 6C 6S QC 5C
    : 7D 7H 8D 8H QS 7S
    : 8C 8S 9D 9H TD 7C
    : TH TC TS JC JS 9C
    """
)
