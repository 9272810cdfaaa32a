"""Brings the many ways to write a card down to one: its rank and then its suit, in letters."""

import re
import unicodedata

from game.cards import RANK_LETTERS

_PLAIN = str.maketrans(
    dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
    | dict.fromkeys("‐‒–—―−", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("\x1a", " ")
    # Emoji selectors, a byte-order mark and other characters of no width.
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060", "")
)
# Unicode's playing cards have a knight between the jack and the queen.
_GLYPHS = {0x1F0A0: "--"} | {
    0x1F0A0 + 16 * row + rank + (letter in "QK"): letter + suit
    for row, suit in enumerate("SHDC")
    for rank, letter in enumerate(RANK_LETTERS, start=1)
}
_GLYPH = re.compile("[\U0001f0a0-\U0001f0de]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # From a terminal.

_RANK = "(?:10|[1-9ATJQK])"
_SUIT_FIRST = re.compile(rf"([CDHS])( ?)({_RANK})")
_SUITS_FIRST = re.compile(rf"(?<!\w)(?:[CDHS] ?{_RANK})++(?![\w:])")
_RANKS_FIRST = re.compile(rf"(?<!\w)(?:{_RANK} ?[CDHS])++(?!\w)")


def _in_letters(line: str) -> str:
    """A glyph becomes two letters. In a row the spaces double too, so the cards stay lined up."""
    is_row = ":" not in line and _GLYPH.search(line)
    return (line.replace(" ", "  ") if is_row else line).translate(_GLYPHS)


def plain(text: str) -> str:
    """In upper case, with letters for suit symbols and for playing-card characters."""
    text = _COLOUR.sub("", text)
    if not text.isascii():
        # A few characters stand for whole words, and would make the text many times as long.
        usual = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
        text = text.translate({code: new for code, new in usual.items() if len(new) <= 3})
        text = unicodedata.normalize("NFC", text)
    if _GLYPH.search(text):
        text = "".join(map(_in_letters, text.splitlines(keepends=True)))
    return text.translate(_PLAIN).upper()


def rank_first(text: str) -> str:
    """Turns the cards of a plain text round, if most of them have the suit first."""
    turned = sum(map(len, _SUITS_FIRST.findall(text)))
    if not turned or turned <= sum(map(len, _RANKS_FIRST.findall(text))):
        return text
    return _SUITS_FIRST.sub(lambda cards: _SUIT_FIRST.sub(r"\3\2\1", cards[0]), text)
