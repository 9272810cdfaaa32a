"""Decides whether a board's lines are its columns or its rows, and refuses if both remain."""

from itertools import pairwise

from game.boards.errors import BoardError
from game.boards.rows import Columns, lines_with_gaps, row_readings, slots, under_dashes
from game.boards.words import COLUMN_NAMES, GAP, BoardLine, Label, spaces_before
from game.cards import DECK, Card
from game.language import _
from game.rules import builds_on

DEAL_IN_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
DEAL_IN_ROWS = [8, 8, 8, 8, 8, 8, 4]


def _is_built(column: tuple[Card, ...], dealt: int) -> bool:
    return all(builds_on(card, base) for base, card in pairwise(column[dealt - 1 :]))


def _could_be_played(columns: Columns) -> bool:
    """In a real game, a card that lies deeper than the deal went builds on the one under it."""
    return all(map(_is_built, columns, DEAL_IN_COLUMNS))


def _is_descending(sizes: list[int]) -> bool:
    """Whether these could be rows: no row has more cards than the one above it."""
    return all(above >= below for above, below in pairwise([8, *sizes]))


def _span(lines: list[BoardLine]) -> str:
    first, last = min(line.number for line in lines), max(line.number for line in lines)
    if first == last:
        return _("line {line}", line=first)
    return _("lines {first}-{last}", first=first, last=last)


def _numbered(lines: list[BoardLine]) -> set[Columns]:
    """Columns in the order of their numbers. One that is left out is empty."""
    columns: dict[int, tuple[Card, ...]] = {}
    for line in lines:
        if line.place in columns:
            raise BoardError(
                _(
                    "line {line}: the number {number} is on two lines",
                    line=line.number,
                    number=line.place,
                )
            )
        columns[line.place or 0] = line.cards
    places = range(8) if 0 in columns else range(1, 9)
    if not columns.keys() <= set(places):
        # These number the lines of a page, and not the columns.
        return {tuple(columns[place] for place in sorted(columns))} if len(columns) == 8 else set()
    return {tuple(columns.get(place, ()) for place in places)}


def _column_readings(table: list[BoardLine]) -> set[Columns]:
    """Every way to find eight columns. An empty one is a label, or else a dash, or a blank line."""
    named = [line for line in table if line.cards or line.label is not Label.NONE]
    places = {line.place for line in named}
    if None not in places and (len(places) > 1 or len(named) == 1):
        return _numbered(named)
    choices = [named, [line for line in table if line.words or line.label is not Label.NONE]]
    if all(line.label is Label.NONE for line in named):
        choices.append(table)
    for lines in choices:
        held = [at for at, line in enumerate(lines) if line.cards or line.label is not Label.NONE]
        starts = range(max(0, held[-1] - 7), min(held[0], len(lines) - 8) + 1)
        if starts:
            return {tuple(line.cards for line in lines[at : at + 8]) for at in starts}
    return set()


def _has_empty_columns(table: list[BoardLine]) -> bool:
    """Whether lines without cards make exactly eight, and are more than the spacing of rows."""
    held = [at for at, line in enumerate(table) if line.cards]
    if sum(bool(line.words) for line in table) == 8 > len(held):
        return not any(len(line.words) == 8 for line in table[: held[0]])
    steps = {below - above for above, below in pairwise(held)}
    is_spacing = steps <= {1} or (steps == {2} and len(held) > 2)
    return len(table) == 8 and not (is_spacing and held[0] <= 1 and held[-1] >= 5)


def _as_columns(readings: set[Columns], table: list[BoardLine]) -> Columns:
    if len(readings) == 1:
        return next(iter(readings))
    lines = [line for line in table if line.words or line.label is not Label.NONE]
    if readings:
        raise BoardError(
            _(
                "{lines}: the empty column could be the first or the last: "
                "write a lone colon for each empty column",
                lines=_span(table),
            )
        )
    if len(lines) < 8:
        advice = [_("write one a line, and a lone colon for an empty one")]
    else:
        advice = [_("write one a line")]
    if _is_descending([len(line.cards) for line in lines]):
        advice.append(_("in rows, write - for each gap"))
    raise BoardError(
        _(
            "a board has 8 columns, not {count}: {advice}",
            count=len(lines),
            advice="; ".join(advice),
        )
    )


def _as_rows(readings: set[Columns], lines: list[BoardLine]) -> Columns:
    if len(readings) != 1:
        raise BoardError(
            _(
                "{lines}: these look like rows, but the spacing does not show "
                "each card's column: write - for each gap, eight to a row",
                lines=_span(lines),
            )
        )
    return next(iter(readings))


def _dealt(line: BoardLine) -> Columns:
    """The whole deck on one line is in the order of dealing, unless something groups the cards."""
    if len(set(spaces_before(line)[1:])) > 1 or len(line.words) > len(DECK):
        raise BoardError(
            _(
                "line {line}: the cards are in groups, which could be columns or rows: "
                "write each on a line of its own",
                line=line.number,
            )
        )
    return tuple(line.cards[column::8] for column in range(8))


def _not_rows(table: list[BoardLine], lines: list[BoardLine], readings: set[Columns]) -> Columns:
    """The lines cannot be rows as they stand, but they may be rows with a mistake in them."""
    sizes, gaps = [len(line.cards) for line in lines], lines_with_gaps(lines)
    is_real = any(map(_could_be_played, readings))
    if max(sizes) > 8 or (readings and any(line.label is Label.COLON for line in lines)):
        return _as_columns(readings, table)
    if len(lines) > 2 and _is_descending(sizes[1:]) and (gaps or (sizes[1] == 8 and not is_real)):
        raise BoardError(
            _(
                "line {line} could be a column, or the free cells above rows: "
                "start it with 'Freecells:' and give any cards that are home a line of "
                "'Foundations:', or start each column with a colon",
                line=lines[0].number,
            )
        )
    if not is_real and (gaps or (len(lines) > 8 and sizes[0] == 8)):
        longer = next((b for a, b in pairwise(lines) if len(b.cards) > len(a.cards)), None)
        if longer:
            raise BoardError(
                _(
                    "line {line}: this row has more cards than the one above it; "
                    "if the lines are columns, start each with a colon",
                    line=longer.number,
                )
            )
    return _as_columns(readings, table)


def _columns_or_rows(table: list[BoardLine], lines: list[BoardLine], pitch: int | None) -> Columns:
    """The lines have the shape of rows, which columns can have too."""
    sizes, gaps = [len(line.cards) for line in lines], lines_with_gaps(lines)
    columns = _column_readings(table)
    has_colons = all(line.label is Label.COLON for line in lines)
    is_usual = columns and (has_colons or sizes == DEAL_IN_COLUMNS)
    if is_usual and not gaps:
        return _as_columns(columns, table)

    rows = row_readings(lines, pitch)
    packed = [tuple(row.cards[at] for row in lines if at < len(row.cards)) for at in range(8)]
    if tuple(packed) in rows:
        gaps = 0  # The spacing was only uneven.
    # Rows that cannot be placed, and too few columns, are still what the writer may have meant.
    real_rows = any(map(_could_be_played, rows)) if rows else all(_is_built(c, 7) for c in packed)
    real_columns = (
        any(map(_could_be_played, columns))
        if columns
        else len(lines) < 8 and all(_is_built(line.cards, 7) for line in lines)
    )
    is_stray = gaps == 1 or not rows or sizes == DEAL_IN_COLUMNS
    if is_usual and (not gaps or (real_columns and not real_rows and is_stray)):
        return _as_columns(columns, table)

    if sizes == DEAL_IN_ROWS and not real_rows and GAP not in slots(lines)[-1]:
        rows = set()  # Stray spaces in a fresh deal are as likely as gaps.
    is_full = all(len(row) == 8 for row in slots(lines))
    says_rows = lines[0].name == "ROW" or gaps > 1 or (not columns and (gaps or pitch or is_full))
    # A line that stands apart from the rows may be the free cells.
    is_even = len({abs(b.number - a.number) for a, b in pairwise(lines)}) < 2
    if (says_rows and (is_even or real_rows or not rows)) or (real_rows and not real_columns):
        return _as_rows(rows, lines)
    if not gaps and real_columns and (not real_rows or _has_empty_columns(table)):
        return _as_columns(columns, table)
    if not columns and not real_rows:
        return _as_columns(columns, table)
    raise BoardError(
        _(
            "{lines} could be columns or rows: start each column with a colon, "
            "even an empty one, or each row with 'Row:'",
            lines=_span(lines),
        )
    )


def read_columns(table: list[BoardLine], pitch: int | None) -> Columns:
    """`table` is the lines of cards, with the empty lines among and around them."""
    lines = [line for line in table if line.cards]
    if not lines:
        return ((),) * 8
    if [len(line.cards) for line in lines] != DEAL_IN_COLUMNS and (columns := under_dashes(table)):
        return columns
    if len({line.place for line in lines} - {None}) == len(lines):
        lines.sort(key=lambda line: line.place or 0)
    if len(lines[0].cards) == len(DECK) and all(line.label is Label.NONE for line in table):
        return _dealt(lines[0])
    has_empty = any(line.label is not Label.NONE and not line.cards for line in table)
    if lines[0].name in COLUMN_NAMES or (has_empty and lines[0].name != "ROW"):
        readings = _column_readings(table)
        if lines[0].name or not lines_with_gaps(lines):
            return _as_columns(readings, table)
    if _is_descending([len(line.cards) for line in lines]):
        return _columns_or_rows(table, lines, pitch)
    return _not_rows(table, lines, _column_readings(table))
