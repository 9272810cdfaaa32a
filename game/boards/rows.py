"""Reads lines as rows, as the cards lie on the table: every way that their spacing allows."""

from collections.abc import Iterator
from itertools import pairwise, product

from game.boards.words import CARDS, GAP, BoardLine, fields, separators, spaces_before
from game.cards import Card

Columns = tuple[tuple[Card, ...], ...]
CardsByColumn = dict[int, Card]
"""The cards of one row, by their column."""

_NARROWEST, _WIDEST = 3, 8  # How many characters a column may take, with its space.


def _stacked(rows: list[CardsByColumn]) -> set[Columns]:
    """The columns that the rows make, or none if a card has a gap above it."""
    if any(not below.keys() <= above.keys() for above, below in pairwise(rows)):
        return set()
    return {tuple(tuple(row[column] for row in rows if column in row) for column in range(8))}


def _by_counting(table: list[list[str]]) -> set[Columns]:
    """Each word is one column. A table of more than eight may have a margin on either side."""
    rows = [{at: CARDS[word] for at, word in enumerate(row) if word in CARDS} for row in table]
    if len(rows[0]) == 8:
        column_at = {at: column for column, at in enumerate(rows[0])}
        return _stacked([{column_at.get(at, -1): card for at, card in row.items()} for row in rows])
    first, last = min(map(min, rows)), max(map(max, rows))
    spare = max(8, *map(len, table)) - 8
    readings = set()
    for margin in range(max(0, last - 7), min(first, spare) + 1):
        readings |= _stacked([{at - margin: card for at, card in row.items()} for row in rows])
    return readings


def _offsets(line: BoardLine, origin: int, tab: int, edge: str) -> list[int]:
    """How far each word is from the origin, going by one way of lining words up."""
    offsets, excess = [], 0
    for word in line.words:
        start, extra = len(line.text[: word.start].expandtabs(tab)), word.end - word.start - 2
        offsets.append(start - origin + {"left": 0, "right": extra, "none": -excess}[edge])
        excess += extra
    return offsets


def _grids(top: list[int], pitch: int | None) -> Iterator[list[int]]:
    """The offsets at which the eight columns may stand, given a top row of fewer."""
    for width in [pitch] if pitch else range(_NARROWEST, _WIDEST + 1):
        padding = top[0] % width
        # Anything wider than a card's own padding could be an indent, or an empty column.
        if top[0] < width or padding <= (width - 2 if width > _NARROWEST else 0):
            yield [padding + width * column for column in range(8)]


def _by_alignment(lines: list[BoardLine], pitch: int | None) -> set[Columns]:
    """Each card stands under one of a row above. "10" and "Row 10" may have pushed it right."""
    origins = [line.start + bool(line.start) for line in lines]
    tabs = (4, 8) if any("\t" in line.text for line in lines) else (8,)
    has_wide = any(word.end - word.start != 2 for line in lines for word in line.words)
    edges = ("left", "right", "none") if has_wide else ("left",)
    readings = set()
    for starts, tab, edge in product({(*origins,), (max(origins),) * len(lines)}, tabs, edges):
        table = [_offsets(line, at, tab, edge) for line, at in zip(lines, starts, strict=True)]
        full = [row for row in table if len(row) == 8]
        for grid in full[-1:] or _grids(table[0], pitch):
            if all(len(row) == 8 or set(row) <= set(grid) for row in table):
                places = [range(8) if len(row) == 8 else map(grid.index, row) for row in table]
                readings |= _stacked(list(map(_row, lines, map(list, places))))
    return readings


def _row(line: BoardLine, columns: list[int]) -> CardsByColumn:
    placed = zip(columns, line.words, strict=True)
    return {column: CARDS[word.text] for column, word in placed if word.text != GAP}


def _widest_gaps(lines: list[BoardLine]) -> list[int]:
    """For each line, by how many spaces its widest gap or its indent exceeds the usual one."""
    widths = [[len(space.replace("\t", "  ")) for space in spaces_before(line)] for line in lines]
    indent = min(row[0] for row in widths)
    usual = min((width for row in widths for width in row[1:]), default=1)
    return [max([row[0] - indent, *(width - usual for width in row[1:])]) for row in widths]


def slots(lines: list[BoardLine]) -> list[list[str]]:
    """Each line's words, with GAP for each empty field if the lines are a table of fields."""
    table = [row for line in lines if (row := fields(line))]
    return table if len(table) == len(lines) else [[w.text for w in line.words] for line in lines]


def _has_fields(lines: list[BoardLine]) -> bool:
    return all(map(fields, lines)) and any(separators(line.text[line.start :]) for line in lines)


def lines_with_gaps(lines: list[BoardLine]) -> int:
    """How many lines have a gap before a card. A margin or a bullet on every line is no gap."""
    table = [[at for at, word in enumerate(row) if word != GAP] for row in slots(lines)]
    margin = min(row[0] for row in table)
    skips = [row[-1] - margin >= len(row) for row in table]
    if any(skips):
        return sum(skips)
    # Padding before the dashes that end a line is no gap.
    ends = [max(at for at, word in enumerate(line.words) if word.text != GAP) for line in lines]
    lines = [ln._replace(words=ln.words[: end + 1]) for ln, end in zip(lines, ends, strict=True)]
    return sum(gap >= 2 for gap in _widest_gaps(lines))


def under_dashes(table: list[BoardLine]) -> Columns | None:
    """Freecell Solver heads each column with two dashes, and ends each card under them."""
    heading, *lines = [line for line in table if line.words]
    if heading.text.strip() != "  ".join(["--"] * 8):
        return None
    ends = [word.end for word in heading.words]
    if any(line.start or word.end not in ends for line in lines for word in line.words):
        return None
    rows = [_row(line, [ends.index(word.end) for word in line.words]) for line in lines]
    return next(iter(_stacked(rows)), None)


def row_readings(lines: list[BoardLine], pitch: int | None) -> set[Columns]:
    """`pitch` is the width of a column, where a line of headings shows it."""
    table = slots(lines)
    has_gaps = any(GAP in row for row in table)
    short = [gap for gap, row in zip(_widest_gaps(lines), table, strict=True) if len(row) < 8]
    is_tight = max(short, default=0) < _NARROWEST
    if not short or (_has_fields(lines) and (has_gaps or is_tight)):
        return _by_counting(table)
    if has_gaps and is_tight and len(table[0]) >= 8:
        return _by_counting(table)
    if readings := _by_alignment(lines, pitch):
        return readings
    is_fresh = [len(line.cards) for line in lines] == [8] * 6 + [4]
    is_flush = len(table[0]) >= 8 or len(spaces_before(lines[0])[0]) < _NARROWEST
    if is_flush and (is_tight if has_gaps or is_fresh else not any(short)):
        return _by_counting(table)
    return set()
