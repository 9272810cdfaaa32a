"""The pictures and sounds that ship, as the game loads them."""

import array
import itertools
import struct
import wave

import pygame
import pytest

from game.cards import DECK, SUITS, is_red, make_card, rank_of, suit_of
from game.language import OWN_LETTERS
from game.play.records.medals import Medal
from game.resources import resource
from game.ui.pictures import art
from game.ui.pictures.art import INDEX_DEPTH, Index
from game.ui.pictures.packs import CardStyle, Pack
from tests.colours import WCAG_AA, contrast
from tools import sounds
from tools.art.__main__ import drawings

SIZE = (125, 175)
BOTH_DECKS = pytest.mark.parametrize("pack", [Pack.BIRCH, Pack.CLASSIC])
SOUNDS = (
    *("pick", "place", "cell", "deal", "shake", "nudge", "undo", "hint", "click", "medal"),
    *("lost", "win", *(f"home{rank}" for rank in range(1, 14))),
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def area(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (8, 8, 8, 255)).count()


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, sounds.RATE)
        return array.array("h", file.readframes(file.getnframes()))


def test_the_shipped_pictures_are_what_the_generator_draws():
    drawn = drawings()
    assert set(resource("assets").rglob("*.svg")) == set(drawn)
    assert [path.name for path, svg in drawn.items() if path.read_text("utf-8") != svg] == []


@BOTH_DECKS
@pytest.mark.parametrize("index", Index)
def test_a_covered_card_shows_its_whole_index_and_nothing_else(index, pack):
    depth = round(INDEX_DEPTH[index] * SIZE[1])
    ranks, suits = set(), set()
    for card in DECK:
        face = art.render_card(card, SIZE, index, CardStyle(pack))
        ranks.add((rank_of(card), is_red(card), pixels(face.subsurface(0, 0, 72, depth))))
        suits.add((suit_of(card), pixels(face.subsurface(72, 0, 53, depth))))
        just_below = face.subsurface(2, depth, SIZE[0] - 4, 2)
        assert area(just_below, pack.paper) == just_below.width * just_below.height
    assert len(ranks) == len({picture for *_, picture in ranks}) == 26
    assert len(suits) == len({picture for _, picture in suits}) == 4


def test_the_large_index_is_the_largest_and_the_tight_one_the_smallest():
    def ink(index):
        strip = art.render_card(make_card(2, 3), SIZE, index).subsurface(0, 0, 40, 50)
        return area(strip, Pack.BIRCH.inks[3])

    assert 0 < ink(Index.TIGHT) < ink(Index.REGULAR) < ink(Index.MEDIUM) < ink(Index.LARGE)


@pytest.mark.parametrize("pack", Pack)
@pytest.mark.parametrize("index", [Index.SNUG, Index.LARGE])
def test_every_languages_letters_are_whole_and_differ_from_each_other(pack, index):
    depth, seen = round(INDEX_DEPTH[index] * SIZE[1]), {}
    for letters in ("AJQK", *OWN_LETTERS.values()):
        for letter, rank in zip(letters, (1, 11, 12, 13), strict=True):
            style = CardStyle(pack, letters=letters)
            face = art.render_card(make_card(rank, 3), SIZE, index, style)
            seen.setdefault(pixels(face.subsurface(0, 0, 72, depth)), set()).add(letter)
            for clear in ((3, depth, 100, 2), (66, 3, 4, depth)):
                assert area(face.subsurface(clear), pack.paper) == clear[2] * clear[3]
    alike = [letters for letters in seen.values() if len(letters) > 1]
    assert (len(seen), alike) == (11, [{"K", "К"}, {"B", "В"}])


@BOTH_DECKS
@pytest.mark.parametrize("suit", SUITS)
def test_a_number_card_has_as_many_pips_as_its_rank(suit, pack):
    for rank in range(2, 11):
        face = art.render_card(make_card(rank, suit), (250, 350), style=CardStyle(pack))
        body = face.subsurface(0, 72, 250, 270)
        ink = pygame.mask.from_threshold(body, pack.inks[suit], (40, 40, 40, 255))
        assert len(ink.connected_components(200)) == rank


@BOTH_DECKS
@pytest.mark.parametrize("suit", SUITS)
def test_every_ink_is_printed_and_is_legible_on_the_paper(suit, pack):
    for four_colour, inks in ((False, pack.inks), (True, pack.four_inks)):
        face = art.render_card(make_card(5, suit), SIZE, style=CardStyle(pack, four_colour))
        assert area(face, inks[suit]) > 1000
        assert contrast(pack.paper, inks[suit]) >= WCAG_AA


@BOTH_DECKS
def test_four_colours_differ_and_the_red_suits_stay_warm(pack):
    assert len(set(pack.four_inks)) == 4
    for suit, ink in enumerate(map(pygame.Color, pack.four_inks)):
        assert (ink.r > ink.g and ink.r > ink.b) == is_red(make_card(1, suit))


def test_the_classic_courts_differ_and_are_the_same_either_way_up():
    courts = []
    for card in DECK[40:]:
        face = art.render_card(card, (500, 700), style=CardStyle(Pack.CLASSIC))
        courts.append(court := face.subsurface(24, 152, 452, 524))
        court = pygame.transform.smoothscale(court, (113, 131))
        turned = pygame.transform.flip(court, True, True)
        alike = pygame.mask.from_threshold(court, "black", (90, 90, 90, 255), turned)
        assert alike.count() > 0.99 * 113 * 131
    assert len(set(map(pixels, courts))) == 12


@pytest.mark.parametrize("size", [(57, 80), (80, 112), (170, 238), (171, 237), (340, 476)])
def test_a_card_fills_the_size_asked_and_has_clear_corners(size):
    right, bottom = size[0] - 1, size[1] - 1
    for card in (art.render_card(51, size), art.render_back(size)):
        assert card.size == size
        assert card.get_bounding_rect() == card.get_rect()
        assert {card.get_at(at).a for at in itertools.product((0, right), (0, bottom))} == {0}
        assert {card.get_at((right // 2, y)).a for y in range(1, bottom)} == {255}


@pytest.mark.parametrize("side", [20, 200])
def test_medals_differ_in_shape_and_unearned_ones_are_faint(side):
    earned = [art.render_medal(medal.key, side, True) for medal in Medal]
    shapes = [pygame.mask.from_surface(medal) for medal in earned]
    for one, other in itertools.combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > side**2 / 25
    for medal in Medal:
        assert 0 < max(pixels(art.render_medal(medal.key, side, False))[3::4]) < 128


def test_pips_and_leaves_take_the_colour_asked():
    colour = (200, 150, 40)
    for emblem in (
        *(art.render_suit(suit, 48, colour) for suit in SUITS),
        art.render_leaf(48, colour),
    ):
        assert emblem.size == (48, 48)
        assert emblem.get_at((0, 0)).a == 0
        assert area(emblem, colour) > 200


def test_the_icon_files_hold_the_icon():
    assert pixels(pygame.image.load(resource("assets", "icon.png"))) == pixels(art.render_icon(256))
    png = resource("assets", "icon.png").read_bytes()
    ico = resource("assets", "icon.ico").read_bytes()
    length, offset = struct.unpack_from("<2I", ico, 16 * ico[4] - 2)
    assert ico[offset : offset + length] == png
    assert (
        b"ic08" + struct.pack(">I", len(png) + 8) + png
        in resource("assets", "icon.icns").read_bytes()
    )


def test_sounds_are_soft_have_no_clicks_at_the_ends_and_match_their_recipe(tmp_path):
    sounds.write_sounds(tmp_path)
    shipped = [resource("assets", "sounds", f"{name}.wav") for name in SOUNDS]
    assert sum(path.stat().st_size for path in shipped) < 450_000
    for path in shipped:
        sound, fresh = samples(path), samples(tmp_path / path.name)
        assert 4000 < max(map(abs, sound)) < 20000
        assert max(map(abs, sound[:2] + sound[-2:])) < 100
        assert max(abs(a - b) for a, b in zip(sound, fresh, strict=True)) <= 1
