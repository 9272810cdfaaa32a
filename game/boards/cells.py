"""Finds the free cell that each card is in, where an empty cell may be only a gap."""

from game.boards.errors import BoardError
from game.boards.words import CARDS, GAP, BoardLine, Label, fields, separators, spaces_before
from game.cards import ACE, Card, rank_of
from game.language import _
from game.rules import CELLS, USUAL_CELLS


def _on_grid(edges: list[int], pitch: int) -> tuple[int, ...] | None:
    """The cell of each card, if the cards stand a whole number of cells from the first."""
    if any(edge < 0 or edge % pitch for edge in edges):
        return None
    return tuple(edge // pitch for edge in edges)


def _by_spacing(
    line: BoardLine, foundations: BoardLine | None, is_solvers: bool
) -> tuple[int, ...]:
    widths = [len(space) for space in spaces_before(line)]
    first = line.start + 1
    if foundations and foundations.words and foundations.words[0].start == line.words[0].start:
        first, widths[0] = line.words[0].start, 1  # The first cards of the two lines are aligned.
    if max(widths) < 4:
        return tuple(range(len(widths)))
    starts = [word.start - first for word in line.words]
    # Freecell Solver gives each cell four characters, and sets the card to the right.
    solvers = _on_grid([word.end - first - 3 for word in line.words], 4)
    padding = len(line.text) - line.words[-1].end
    if solvers and (is_solvers or (padding and padding % 4 == 0)):
        return solvers
    as_if_t = [
        start - sum(word.end - word.start - 2 for word in line.words[:index])
        for index, start in enumerate(starts)
    ]
    readings = {r for r in (solvers, _on_grid(as_if_t, 3), _on_grid(starts, 4)) if r}
    readings = {reading for reading in readings if reading[-1] < USUAL_CELLS} or readings
    if len(readings) == 1:
        return readings.pop()
    if len(widths) >= USUAL_CELLS:
        return tuple(range(len(widths)))
    raise BoardError(
        _(
            "line {line}: the spaces do not show which cells are empty: write - for each",
            line=line.number,
        )
    )


def _slots(line: BoardLine, foundations: BoardLine | None, has_colons: bool) -> list[str]:
    words = [word.text for word in line.words]
    has_fields = separators(line.text[line.start : line.words[-1].start])
    if GAP in words and (len(words) >= USUAL_CELLS or not has_fields):
        return words
    if has_fields:
        return fields(line) or words
    suits = "".join(word.text[0] for word in foundations.words) if foundations else ""
    is_solvers = has_colons and suits == "HCDS"  # Freecell Solver's own order.
    card_in = dict(zip(_by_spacing(line, foundations, is_solvers), words, strict=True))
    return [card_in.get(cell, GAP) for cell in range(max(card_in) + 1)]


def read_cells(
    line: BoardLine, foundations: BoardLine | None, has_colons: bool
) -> tuple[Card | None, ...]:
    """The cells up to the last one that is full. `has_colons` is whether the columns have."""
    words = _slots(line, foundations, has_colons) if line.cards else []
    while words[-1:] == [GAP]:
        words.pop()
    if len(words) > len(CELLS):
        raise BoardError(
            _("line {line}: more than {most} free cells", line=line.number, most=len(CELLS))
        )
    return tuple(CARDS.get(word) for word in words)


def check_cells_label(lines: list[BoardLine]) -> None:
    """Under a bare label, a short line unlike those after it may be the cells, and not a column."""
    for label, below, after in zip(lines, lines[1:], lines[2:], strict=False):
        is_bare = label.label is Label.CELLS and not label.words
        if (
            is_bare
            and below.label is Label.NONE
            and below.cards
            and len(below.words) <= USUAL_CELLS
        ):
            has_gap = len(below.words) > len(below.cards)
            if has_gap or not after.cards or after.label is not Label.NONE:
                raise BoardError(
                    _(
                        "line {line} could be the free cells or a column: put the cells on "
                        "their label's line, with - for an empty one",
                        line=below.number,
                    )
                )


def check_cells_fit(line: BoardLine, held: tuple[Card | None, ...], cells: int) -> None:
    """The table's whole top row has the foundations to the right of the cells."""
    room = max(cells, USUAL_CELLS)
    if None in held and any(card is not None and rank_of(card) == ACE for card in held[room:]):
        raise BoardError(
            _(
                "line {line} has a card beyond cell {room}, which could be home: put the "
                "foundations on a line of their own, such as 'Foundations: H-A', or give --cells",
                line=line.number,
                room=room,
            )
        )
