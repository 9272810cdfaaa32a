"""Cards as the numbers 0 to 51: the aces of clubs, diamonds, hearts and spades, then the twos."""

Card = int

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = range(4)
ACE, KING = 1, 13
DECK = range(52)

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def make_card(rank: int, suit: int) -> Card:
    return (rank - 1) * 4 + suit


def rank_of(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return card // 4 + 1


def suit_of(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return card % 4 in (DIAMONDS, HEARTS)


def card_code(card: Card) -> str:
    """The two letters that boards and asset files use, such as "TH"."""
    return RANK_LETTERS[card // 4] + SUIT_LETTERS[card % 4]


def card_name(card: Card) -> str:
    """The card in words, such as "ten of hearts"."""
    return f"{RANK_NAMES[card // 4]} of {SUIT_NAMES[card % 4]}"


__all__ = [
    "ACE",
    "CLUBS",
    "DECK",
    "DIAMONDS",
    "HEARTS",
    "KING",
    "RANK_LETTERS",
    "RANK_NAMES",
    "SPADES",
    "SUITS",
    "SUIT_LETTERS",
    "SUIT_NAMES",
    "Card",
    "card_code",
    "card_name",
    "is_red",
    "make_card",
    "rank_of",
    "suit_of",
]
