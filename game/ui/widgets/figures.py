"""Figures and tables as lines to read, for large text and for speech."""

from collections.abc import Sequence

from game.language import _
from game.ui.theme import GOLD, Face
from game.ui.widgets.page import Words


def figure(name: str, value: str) -> Words:
    return Words(_("{name}: {value}", name=name, value=value), is_centred=False)


def table_row(heads: Sequence[str], row: Sequence[str], empty: str = "") -> list[Words]:
    """Its name, and then each figure with its column's head."""
    pairs = zip(heads[1:], row[1:], strict=True)
    figures = "  ·  ".join(figure(head, it).words for head, it in pairs if it != empty)
    return [Words(row[0], 17, GOLD, Face.STRONG, False), Words(figures, is_centred=False)]
