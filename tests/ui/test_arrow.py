"""The arrow that shows a move."""

from itertools import islice, pairwise

import pytest
from pygame import Rect

from game.deals import deal
from game.play.places import PLACES
from game.play.settings import Settings
from game.rules import CELLS, COLUMNS, Area, Move, legal_moves
from game.ui.pictures.art import INDEX_DEPTH
from game.ui.table.caption import CAPTION_FOOTER
from game.ui.table.layout import layout_for
from game.ui.table.marks.arrow import move_arrow
from game.ui.table.marks.coach import _bubble
from game.ui.theme import GOLD
from tools.players import player_positions


def corners(layout, position):
    """Where each card in sight has its rank, and its suit."""
    width, height = layout.card
    size = 0.38 * width, INDEX_DEPTH[layout.index] * height
    for place in PLACES:
        count = len(position.pile(place))
        for depth in range(count if place.area is Area.COLUMN else min(count, 1)):
            rank = Rect(layout.corner(place, depth, count), size)
            yield from (rank, rank.move(0.7 * width, 0).inflate(-0.08 * width, 0))


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (480, 800)])
def test_no_arrow_crosses_a_rank_or_a_suit(size):
    layout = layout_for(size, Settings(), CAPTION_FOOTER)
    for position in islice(player_positions(deal(25), 0), 0, 30, 3):
        indices = list(corners(layout, position))
        for move in legal_moves(position):
            points = move_arrow(layout, position, move, GOLD).points
            for side in zip(points, points[1:] + points[:1], strict=True):
                assert not any(index.clipline(side) for index in indices), move


def test_an_arrow_to_the_cell_above_is_a_plain_shaft_and_head():
    layout = layout_for((1280, 800), Settings())
    arrow = move_arrow(layout, deal(1), Move(COLUMNS[1], CELLS[1], 1), GOLD)
    assert len(arrow.points) == 7


@pytest.mark.parametrize(
    ("size", "text_size"), [((800, 480), 100), ((1280, 800), 200), ((480, 800), 100)]
)
def test_a_hints_words_keep_off_the_indices_and_the_arrow(start, size, text_size):
    start()  # For the typefaces.
    layout = layout_for(size, Settings(text_size=text_size))
    for position in islice(player_positions(deal(25), 0), 0, 30, 3):
        for move in legal_moves(position):
            card = position.pile(move.source)[0]
            panel, *_words = _bubble(layout, position, "Frees the queen of diamonds.", card, move)
            points = move_arrow(layout, position, move, GOLD).points
            sides = zip(points, points[1:] + points[:1], strict=True)
            box = Rect(panel.box)
            assert not box.collidelistall(list(corners(layout, position))), move
            assert not any(map(box.clipline, sides)), move


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_a_hints_words_keep_off_the_arrow_even_on_a_crowded_table(start, size):
    start()
    layout = layout_for(size, Settings(text_size=200))
    for position in islice(player_positions(deal(7), 0), 0, 30, 3):
        for move in legal_moves(position):
            panel, *_words = _bubble(layout, position, "Frees the queen of diamonds.", None, move)
            points = move_arrow(layout, position, move, GOLD).points
            assert not any(map(Rect(panel.box).clipline, pairwise(points + points[:1]))), move
