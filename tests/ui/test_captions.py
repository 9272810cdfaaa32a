"""The longest things that the coach says grow with the text size, and keep to their room."""

import pygame
import pytest

from game import language
from game.cards import make_card
from game.language import _
from game.play.review.choices import Odds
from game.play.review.mistakes import Mistake
from game.play.review.why import Cause, Why
from game.play.settings import Settings
from game.solver import Verdict
from game.text.cards import card_name
from game.text.mistakes import mistake_text
from game.text.review import odds_text, sentences, why_text
from game.ui.scene import Scene
from game.ui.screens.coaching.review import ReviewScreen, footer_of
from game.ui.table.caption import Caption, caption_items
from game.ui.table.graph import Bar, Graph
from game.ui.table.layout import layout_for
from tests.ui.reading import faults, ink, is_text


def _verdict(index):
    return Verdict.WON if index < 99 else Verdict.LOST


# A game of 120 moves with all that a key can name: costs, a stretch taken back, and a loss.
BARS = tuple(
    Bar(n in (30, 99), n == 99, n == 30, n % 9 / 9, n % 13, _verdict(n), 60 < n < 65, n + 1)
    for n in range(120)
)


def longest_caption():
    card, cover = make_card(12, 1), make_card(7, 1)
    move = language.pgettext(
        "move", "{card} to {base}", card=card_name(cover), base=card_name(card)
    )
    title = _("Move {number}, taken back: {move}", number=100, move=move)
    why = why_text(Why(Cause.BURIED, card, cover))
    return Caption(
        title,
        sentences(
            _("This would have lost."),
            mistake_text(Mistake.KING_PARKED, card),
            odds_text(Odds(12, 10)),
            why,
        ),
    )


def smallest_types(size, text_size):
    """Of the caption, and of the graph with its key."""
    layout = layout_for(size, Settings(text_size=text_size), ReviewScreen.EXTRA_FOOTER)
    footer = footer_of(layout)
    graph = Graph(BARS, footer.graph, footer.type_size, has_key=False)
    parts = caption_items(layout, longest_caption(), footer.caption), graph.items
    assert faults(Scene(size, (*parts[0], *parts[1])), layout.text_scale) == []
    caption, labels = ([it for it in part if is_text(it)] for part in parts)
    assert all(footer.caption.contains(ink(it)) for it in caption)
    assert all(layout.status.contains(ink(it)) for it in labels)
    assert all(ink(it).collidelist(footer.arrows) < 0 for it in labels)
    return [min(it.picture.type_size for it in part) for part in (caption, labels)]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
@pytest.mark.parametrize("code", language.NAMES)
def test_the_review_grows_with_the_text_and_fits(code, size):
    pygame.font.init()
    language.choose(code)
    (caption, graph), (large_caption, large_graph) = (smallest_types(size, it) for it in (100, 200))
    # The cards need their room too, so the very longest caption cannot double.
    assert large_caption >= 1.3 * caption and large_graph >= 1.5 * graph


def test_the_graph_marks_unknown_danger_and_gives_safe_cards_no_width():
    pygame.font.init()
    plain = Bar(False, False, False, 0, 0, Verdict.WON, False, 1)
    bars = plain, plain._replace(is_unknown=True), *[plain._replace(is_free=True)] * 40
    graph = Graph(bars, pygame.Rect(0, 0, 800, 300), 16, has_key=True)
    assert "Not known" in [it.picture.words for it in graph.items if is_text(it)]
    assert [graph.move_at((x, 100)) for x in (100, 750)] == [0, 1]
