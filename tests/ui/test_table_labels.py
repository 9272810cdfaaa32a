"""The light's words and the places' keys follow the size of the text."""

import pygame
import pytest
from pygame import Rect

from game.play.places import PLACES
from game.play.settings import SETTINGS, Settings
from game.solver import Verdict
from game.ui.pictures.art import INDEX_DEPTH
from game.ui.table.layout import layout_for
from game.ui.table.marks.emblem import light
from game.ui.table.marks.outlines import place_keys
from tests.ui.reading import ink, is_text

SIZES = [(1280, 800), (1920, 1080), (800, 1280), (1080, 1920)]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def layouts(size, **settings):
    return [
        layout_for(size, Settings(text_size=it, **settings)) for it in SETTINGS["text_size"].values
    ]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("verdict", [*Verdict, None])
def test_the_lights_words_grow_and_keep_clear_of_the_cards(size, verdict):
    for layout in layouts(size):
        items = light(layout, verdict)
        (words,) = filter(is_text, items)
        assert words.picture.type_size >= 11 * layout.unit * layout.text_scale
        assert all(layout.emblem.contains(ink(item)) for item in items)
        assert layout.emblem.inflate(-2, -2).collidelist([layout.slot(it) for it in PLACES]) < 0


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("large_indices", [False, True])
def test_the_places_keys_grow_and_cover_no_index(size, large_indices):
    for layout in layouts(size, large_indices=large_indices)[1:]:
        items, depth = place_keys(layout), INDEX_DEPTH[layout.index] * layout.card[1]
        sizes = [item.picture.type_size for item in items if is_text(item)]
        assert sizes == [round(11 * layout.unit * layout.text_scale)] * 13
        caps = [Rect(item.box) for item in items if not is_text(item)]
        margin = 5 * layout.unit
        for slot in map(layout.slot, PLACES):
            assert Rect(slot.x, slot.y + margin, slot.width, depth - margin).collidelist(caps) < 0
        assert all(cap.collidelistall(caps) == [n] for n, cap in enumerate(caps))
        assert all(Rect((0, 0), size).contains(cap) for cap in caps)
