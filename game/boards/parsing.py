"""Reads a position from text, and checks that it holds each card once."""

import re
from itertools import dropwhile

from game.boards.errors import BoardError
from game.boards.words import Label, Line, split_lines
from game.cards import DECK, RANK_LETTERS, SUIT_LETTERS, SUITS, Card, card_code, make_card
from game.rules import CELLS, COLUMNS, USUAL_CELLS, Position, with_cells

_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"1": 1, "10": 10}
_CARDS = {
    letter + SUIT_LETTERS[suit]: make_card(rank, suit)
    for letter, rank in _RANKS.items()
    for suit in SUITS
}
_FOUNDATION = re.compile(r"([CDHS])-?(10|[0-9ATJQK])|(10|[1-9ATJQK])([CDHS])")
_DEAL_IN_ROWS = [8, 8, 8, 8, 8, 8, 4]


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 20 else word[:20] + "…")


def _is_empty_mark(word: str) -> bool:
    return not word.strip("-*_")


def _has_lost_its_suit(word: str) -> bool:
    """Saving in an encoding that has no ♠ leaves a question mark."""
    return word.endswith("?") and word.rstrip("?") in _RANKS


def _is_prose(line: Line) -> bool:
    """Whether a line is a title or a footer. A few of its words may look like cards, as AS does."""
    cards = sum(word in _CARDS or _has_lost_its_suit(word) for word in line.words)
    return line.label is Label.NONE and cards * 2 <= len(line.words)


class _Reader:
    """Takes a board's lines in turn, and remembers where it saw each card."""

    def __init__(self) -> None:
        self.seen: dict[Card, str] = {}
        self.labels: set[Label] = set()
        self.piles: list[tuple[Card, ...]] = []
        self.cells: tuple[Card | None, ...] = ()
        self.foundations: dict[int, int] = {}

    def read(self, line: Line) -> None:
        if line.label in self.labels & {Label.CELLS, Label.FOUNDATIONS}:
            raise BoardError(f"line {line.number}: a second line of {line.label.name.lower()}")
        self.labels.add(line.label)
        words = line.words
        if line.label is Label.FOUNDATIONS:
            for word in words:
                self._foundation(word, line)
        elif line.label is Label.CELLS:
            self.cells = tuple(None if _is_empty_mark(w) else self._card(w, line) for w in words)
            if len(self.cells) > len(CELLS):
                raise BoardError(f"line {line.number}: more than {len(CELLS)} free cells")
        else:
            self.piles.append(tuple(self._card(w, line) for w in words if not _is_empty_mark(w)))

    def _claim(self, card: Card, line: Line) -> None:
        if card in self.seen:
            raise BoardError(
                f"line {line.number}: {card_code(card)} appears twice; it is also {self.seen[card]}"
            )
        home = "in the foundations " if line.label is Label.FOUNDATIONS else ""
        self.seen[card] = f"{home}on line {line.number}"

    def _card(self, word: str, line: Line) -> Card:
        if word not in _CARDS:
            advice = ": to keep suit symbols, save as UTF-8" if _has_lost_its_suit(word) else ""
            raise BoardError(f"line {line.number}: {_quoted(word)} is not a card{advice}")
        self._claim(_CARDS[word], line)
        return _CARDS[word]

    def _foundation(self, word: str, line: Line) -> None:
        if _is_empty_mark(word):
            return
        match = _FOUNDATION.fullmatch(word)
        if not match:
            raise BoardError(f"line {line.number}: {_quoted(word)} is not a foundation such as H-5")
        letter = match[1] or match[4]
        suit, top = SUIT_LETTERS.index(letter), _RANKS.get(match[2] or match[3], 0)
        if suit in self.foundations:
            raise BoardError(f"line {line.number}: the foundation {letter} is given twice")
        self.foundations[suit] = top
        for rank in range(1, top + 1):
            self._claim(make_card(rank, suit), line)

    def columns(self) -> tuple[tuple[Card, ...], ...]:
        if Label.COLUMN not in self.labels and list(map(len, self.piles)) == _DEAL_IN_ROWS:
            dealt = [card for row in self.piles for card in row]
            return tuple(tuple(dealt[column.number :: 8]) for column in COLUMNS)
        return tuple(self.piles)


def _missing_cards(reader: _Reader, lines: list[Line]) -> str:
    """Names the missing cards and, in a fresh deal, the lines that are short of cards."""
    codes = [card_code(card) for card in DECK if card not in reader.seen]
    named = " ".join(codes[:8]) + (f" and {len(codes) - 8} more" if len(codes) > 8 else "")
    message = f"{named} {'is' if len(codes) == 1 else 'are'} missing"
    piles = [line for line in lines if line.label in (Label.NONE, Label.COLUMN)]
    sizes = [len(pile) for pile in reader.piles]
    if sum(sizes) == len(reader.seen):
        for shape in ([7, 7, 7, 7, 6, 6, 6, 6], _DEAL_IN_ROWS):
            if len(shape) == len(sizes) and all(map(int.__le__, sizes, shape)):
                short = next(i for i, size in enumerate(sizes) if size < shape[i])
                return f"line {piles[short].number}: {message}"
    return f"lines {lines[0].number}-{lines[-1].number}: {message}"


def parse_board(text: str, cells: int = USUAL_CELLS) -> Position:
    """The position that the text shows, with `cells` free cells."""
    every_line = split_lines(text)
    lines = list(dropwhile(_is_prose, every_line))
    if not lines:
        raise BoardError("no cards found: a board has a line such as 'JD KD 2S' for each column")
    reader = _Reader()
    for line in lines:
        if len(reader.seen) < len(DECK) or not _is_prose(line):
            reader.read(line)
    if len(reader.seen) < len(DECK):
        titles = every_line[: -len(lines)]
        doubtful = [line for line in titles if any(word in _CARDS for word in line.words)]
        note = f" (line {doubtful[-1].number} was taken for a title)" if doubtful else ""
        raise BoardError(_missing_cards(reader, lines) + note)
    columns = reader.columns()
    if len(columns) != len(COLUMNS):
        raise BoardError(
            f"a board has 8 columns, not {len(columns)}: "
            "write one a line, and a lone colon for an empty one"
        )
    foundations = tuple(reader.foundations.get(suit, 0) for suit in SUITS)
    try:
        return with_cells(Position(columns, reader.cells, foundations), cells)
    except ValueError as error:
        raise BoardError(str(error)) from error
