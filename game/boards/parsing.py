"""Reads a position from text, and checks that it holds each card once."""

import re
from collections import Counter
from itertools import pairwise

from game.boards.cells import check_cells_fit, check_cells_label, read_cells
from game.boards.errors import BoardError
from game.boards.layout import DEAL_IN_COLUMNS, DEAL_IN_ROWS, read_columns
from game.boards.words import CARDS, COLUMN_NAMES, GAP, RANKS, BoardLine, Label, Word, split_lines
from game.boards.wrapping import board_part
from game.cards import ACE, DECK, SUIT_LETTERS, SUITS, Card, card_code, make_card, rank_of
from game.language import _, ngettext
from game.rules import USUAL_CELLS, Position, with_cells

_FOUNDATION = re.compile(r"([CDHS])[-:=]?(10|[0-9ATJQK])|(10|[1-9ATJQK])([CDHS])")
_RULE = re.compile(r"[-=+:|_*\s─-╿]*")


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 20 else word[:20] + "…")


def _has_lost_its_suit(word: str) -> bool:
    """Saving in an encoding that has no ♠ leaves a question mark."""
    return word.endswith("?") and word.rstrip("?") in RANKS


def _not_a_card(word: str, line: BoardLine) -> str:
    message = _("line {line}: {word} is not a card", line=line.number, word=_quoted(word))
    if word.endswith(":"):
        return f"{message}: " + _("a label must start its line")
    if _has_lost_its_suit(word):
        return f"{message}: " + _("to keep suit symbols, save as UTF-8")
    return message


def _twice(card: Card, line: BoardLine, other: BoardLine) -> str:
    values = {"line": line.number, "code": card_code(card), "other": other.number}
    if other.number == line.number:
        return _("line {line}: {code} appears twice on this line", **values)
    if other.label is Label.FOUNDATIONS:
        return _(
            "line {line}: {code} appears twice; it is also in the foundations on line {other}",
            **values,
        )
    return _("line {line}: {code} appears twice; it is also on line {other}", **values)


def _is_rule(line: BoardLine) -> bool:
    """Whether a line is drawn across the page. Up to three dashes are an empty column."""
    if line.cards or not _RULE.fullmatch(line.text):
        return False
    lengths = [word.end - word.start for word in line.words]
    return any(word.text != GAP for word in line.words) or (sum(lengths) > 3 and max(lengths) > 2)


def _is_prose(line: BoardLine, names: set[str]) -> bool:
    """Whether a line is a title or a footer. A few of its words may look like cards, as AS does.

    `names` are the words that label this board's lines of cards, with "" for a number alone.
    """
    if line.label not in (Label.NONE, Label.NAME):
        return False
    words = [word.text for word in line.words if word.text != GAP]
    if line.label is Label.NAME and line.name not in names:
        is_numbered = line.place is not None and (line.name or line.text[line.start - 1] == ":")
        if not (is_numbered and line.name in ("", *COLUMN_NAMES)):
            words.append(line.name)
    cards = sum(word in CARDS or _has_lost_its_suit(word) for word in words)
    return bool(words) and cards * 2 <= len(words)


def _names(lines: list[BoardLine]) -> set[str]:
    """The word that labels the lines of cards, if most of them have the same one."""
    piles = [line for line in lines if line.cards and line.label in (Label.NONE, Label.NAME)]
    names = Counter(line.name for line in piles if line.label is Label.NAME)
    return {name for name, count in names.items() if count * 2 > len(piles)}


class _Reader:
    """Takes a board's lines in turn, and remembers where it saw each card."""

    def __init__(self) -> None:
        self.seen: dict[Card, BoardLine] = {}
        self.labelled: dict[Label, BoardLine] = {}
        self.foundations: dict[int, int] = {}
        self.titles: list[BoardLine] = []
        self.table: list[BoardLine] = []
        self.has_begun = self.has_ended = False

    def read_all(self, lines: list[BoardLine]) -> None:
        names = _names(lines)
        unused = set(range(9)) - {line.place for line in lines if line.cards}
        for line in lines:
            is_page_number = line.text.strip().isdigit() and line.place not in unused
            if is_page_number or _is_rule(line):
                continue
            is_outside = not self.has_begun or len(self.seen) == len(DECK)
            if is_outside and _is_prose(line, names):
                self.titles += [] if self.has_begun else [line]
                self._end_blank_lines()
            elif line.label in (Label.CELLS, Label.FOUNDATIONS):
                self._read_labelled(line)
                self._end_blank_lines()
            else:
                self._read_pile(line, names)

    def _end_blank_lines(self) -> None:
        """Only a blank line that touches the columns can be an empty one."""
        if self.has_begun:
            self.has_ended = True
        else:
            self.table.clear()

    def _read_labelled(self, line: BoardLine) -> None:
        if line.label in self.labelled:
            if line.label is Label.CELLS:
                raise BoardError(_("line {line}: a second line of cells", line=line.number))
            raise BoardError(_("line {line}: a second line of foundations", line=line.number))
        self.labelled[line.label] = line
        if line.label is Label.CELLS:
            self._cards(line)
            return
        for word, _start, _end in line.words:
            if word != GAP:
                self._foundation(word, line)

    def _read_pile(self, line: BoardLine, names: set[str]) -> None:
        if line.name not in ("", "ROW", *COLUMN_NAMES, *names):
            raise BoardError(
                _(
                    "line {line}: {word} is not a label such as Freecells, Foundations or Column",
                    line=line.number,
                    word=_quoted(line.name),
                )
            )
        self._cards(line)
        if line.cards or line.label is not Label.NONE:
            self.has_begun, self.has_ended = True, False
        if not self.has_ended:
            self.table.append(line)

    def _claim(self, card: Card, line: BoardLine) -> None:
        if card in self.seen:
            raise BoardError(_twice(card, line, self.seen[card]))
        self.seen[card] = line

    def _cards(self, line: BoardLine) -> None:
        for word, _start, _end in line.words:
            if word in CARDS:
                self._claim(CARDS[word], line)
            elif word != GAP:
                raise BoardError(_not_a_card(word, line))

    def _foundation(self, word: str, line: BoardLine) -> None:
        match = _FOUNDATION.fullmatch(word)
        if not match:
            raise BoardError(
                _(
                    "line {line}: {word} is not a foundation such as H-5",
                    line=line.number,
                    word=_quoted(word),
                )
            )
        letter = match[1] or match[4]
        suit, top = SUIT_LETTERS.index(letter), RANKS.get(match[2] or match[3], 0)
        if suit in self.foundations:
            raise BoardError(
                _(
                    "line {line}: the foundation {letter} is given twice",
                    line=line.number,
                    letter=letter,
                )
            )
        self.foundations[suit] = top
        for rank in range(1, top + 1):
            self._claim(make_card(rank, suit), line)


def _could_be_home(missing: list[Card]) -> bool:
    """Whether they are the lowest of their suits, as the cards under a foundation's top are."""
    return all(rank_of(card) == ACE or card - len(SUITS) in missing for card in missing)


def _missing_cards(reader: _Reader) -> str:
    """Names the missing cards and, in a fresh deal, the lines that are short of cards."""
    piles = [line for line in reader.table if line.cards or line.label is not Label.NONE]
    if not reader.seen:
        return _(
            "no cards found: write the rank and then the suit, as in 'JD KD 2S', a column a line"
        )
    missing = [card for card in DECK if card not in reader.seen]
    codes = list(map(card_code, missing))
    named = " ".join(codes[:8])
    if len(codes) > 8:
        named = _("{codes} and {count} more", codes=named, count=len(codes) - 8)
    message = ngettext("{codes} is missing", "{codes} are missing", len(codes), codes=named)
    doubtful = [
        line for line in reader.titles if line.cards or any(it in line.text for it in codes)
    ]
    if doubtful:
        message += " " + _("(line {line} was taken for a title)", line=doubtful[-1].number)
        if "CELL" in doubtful[-1].text:
            message += ": " + _("put the cells on one line, after 'Freecells:'")
    elif _could_be_home(missing) and not any(reader.foundations.values()):
        message += ": " + _("cards that are home go on a line such as 'Foundations: H-2 C-A'")
    sizes = [len(line.cards) for line in piles]
    if sum(sizes) == len(reader.seen) and not doubtful:
        for shape in (DEAL_IN_COLUMNS, DEAL_IN_ROWS):
            if len(shape) == len(sizes) and all(map(int.__le__, sizes, shape)):
                short = next(i for i, size in enumerate(sizes) if size < shape[i])
                return _("line {line}", line=piles[short].number) + f": {message}"
    numbers = [line.number for line in [*doubtful, *piles, *reader.labelled.values()]]
    return _("lines {first}-{last}", first=min(numbers), last=max(numbers)) + f": {message}"


def _without_margin(line: BoardLine, margin: str) -> BoardLine:
    if line.start or not line.text.startswith(margin):
        return line
    words = [Word(text, start - len(margin), end - len(margin)) for text, start, end in line.words]
    return line._replace(text=line.text.removeprefix(margin), words=words)


def _pitch(lines: list[BoardLine]) -> int | None:
    """The width of a column, if one of these lines is eight evenly spaced headings."""
    for line in lines:
        starts = [word.start() for word in re.finditer(r"\S+", line.text)]
        steps = {right - left for left, right in pairwise(starts)}
        if len(starts) == 8 and len(steps) == 1 and not line.cards and min(steps) > 2:
            return steps.pop()
    return None


def _columns(reader: _Reader) -> tuple[tuple[Card, ...], ...]:
    table = reader.table
    # The indent of the labels is the whole board's, and not an empty first column.
    label = next((line.text for line in reader.labelled.values()), "")
    if margin := label.removesuffix(label.lstrip(" \t,;")):
        table = [_without_margin(line, margin) for line in table]
    top = next((at for at, line in enumerate(table) if line.cards), 0)
    return read_columns(table, _pitch([*reader.titles[-1:], *table[:top]]))


def parse_board(text: str, cells: int = USUAL_CELLS) -> Position:
    """The position that the text shows, with `cells` free cells."""
    reader = _Reader()
    lines = split_lines(board_part(text))
    check_cells_label(lines)
    reader.read_all(lines)
    if len(reader.seen) < len(DECK):
        raise BoardError(_missing_cards(reader))
    columns = _columns(reader)
    held: tuple[Card | None, ...] = ()
    if line := reader.labelled.get(Label.CELLS):
        has_colons = any(pile.label is Label.COLON for pile in reader.table)
        held = read_cells(line, reader.labelled.get(Label.FOUNDATIONS), has_colons)
        if Label.FOUNDATIONS not in reader.labelled:
            check_cells_fit(line, held, cells)
    foundations = tuple(reader.foundations.get(suit, 0) for suit in SUITS)
    try:
        return with_cells(Position(columns, held, foundations), cells)
    except ValueError as error:
        raise BoardError(
            _(
                "{full} cards are in free cells, but there are {cells} cells: give --cells {full}",
                full=len(held) - held.count(None),
                cells=cells,
            )
        ) from error
