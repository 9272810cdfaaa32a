"""Every table: each can be read, and each takes effect at once."""

from itertools import combinations, product

import pygame
import pytest

from game.cards import DECK, SUITS, is_red, make_card, rank_of, suit_of
from game.play.settings import Settings
from game.play.setup import Setup
from game.rules import COLUMNS
from game.ui.pictures import art, backdrops, scenery
from game.ui.pictures.art import INDEX_DEPTH, Index
from game.ui.pictures.outlines import outline
from game.ui.pictures.packs import CardStyle, Pack
from game.ui.pictures.theming import themed
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.table.celebration import Celebration, Stage, celebration_items
from game.ui.table.layout import deck_for, layout_for
from game.ui.theme import CORAL, CREAM, GOLD, GROUNDS, MINT, PALE_GOLD, SAGE, SKY, Theme
from tests.colours import WCAG_AA, WCAG_AAA, WCAG_SHAPES, contrast, luminance
from tests.ui.reading import sights, worst_contrasts

SEASONS = [Theme.SPRING, Theme.SUMMER, Theme.AUTUMN, Theme.WINTER]
PLAIN = CardStyle(Pack.PLAIN)
CARD, PANEL = (125, 175), (170, 50, 460, 380)


def choosing(theme):
    return {"high_contrast": True} if theme is Theme.HIGH_CONTRAST else {"season": theme.value}


def least_for(theme):
    return WCAG_AAA if theme is Theme.HIGH_CONTRAST else WCAG_AA


def menus_of(size, settings):
    return backdrops.forest(size, deck_for(size, settings)).picture.render()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colours(surface, rect, step=3):
    x, y, width, height = pygame.Rect(rect).clip(surface.get_rect())
    places = product(range(x, x + width, step), range(y, y + height, step))
    return {tuple(surface.get_at(at)) for at in places}


def test_every_text_can_be_read_in_high_contrast_and_one_button_at_most_is_gold(start):
    texts = 0
    for rig, name in sights(start, (800, 480), high_contrast=True):
        worst = worst_contrasts(rig, rig.app.scene(1))
        assert {words: ratio for words, ratio in worst.items() if ratio < WCAG_AAA} == {}, name
        texts += len(worst)
        gold = [it.id for it in rig.top.page().controls if it.primary]
        assert len(gold) <= 1 and "back" not in gold, name
    assert texts > 500


@pytest.mark.parametrize("theme", Theme)
def test_text_can_be_read_on_panels_and_controls_lit_or_not(theme):
    night, pine, moss, fern = GROUNDS[theme]
    pairs = [
        *product((night, pine), (CREAM, SAGE, GOLD, CORAL, MINT, SKY)),
        *product((moss,), (CREAM, SAGE, GOLD, PALE_GOLD)),
        *product((fern,), (CREAM, PALE_GOLD)),
    ]
    assert min(contrast(*pair) for pair in pairs) >= least_for(theme)


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (480, 800)])
@pytest.mark.parametrize("theme", Theme)
def test_text_can_be_read_anywhere_in_the_menus_clearing(theme, size):
    forest, (width, height) = menus_of(size, Settings(**choosing(theme))), size
    clearing = colours(forest, (width * 0.19, 0, width * 0.62, height), step=4)
    brightest = max(clearing, key=luminance)
    assert min(contrast(ink, brightest) for ink in (SAGE, GOLD)) >= least_for(theme)


@pytest.mark.parametrize("size", [(800, 480), (1280, 800), (480, 800)])
@pytest.mark.parametrize("theme", Theme)
def test_slots_outlines_and_the_light_stand_out_from_the_table(theme, size):
    settings = Settings(**choosing(theme))
    layout = layout_for(size, settings)
    felt = backdrops.felt(size, deck_for(size, settings)).picture.render()
    assert not felt.get_flags() & pygame.SRCALPHA
    least = WCAG_AAA if theme is Theme.HIGH_CONTRAST else WCAG_SHAPES

    slot = deck_for(size, settings).foundations[0].render()
    middle = slot.height // 2
    edge = max(colours(slot, (0, middle, 4, 1), step=1), key=luminance)
    inside, sign = slot.get_at((slot.width // 2, 8)), slot.get_at((slot.width // 2, middle))
    assert inside.a == 255
    assert min(contrast(edge, inside), contrast(sign, inside)) >= least

    brightest = max(colours(felt, felt.get_rect(), step=7), key=luminance)
    for colour in (GOLD, MINT, SKY, CORAL):
        (item,) = themed((outline(pygame.Rect((0, 0), layout.card), colour),), theme)
        ring = item.picture.render()
        over = pygame.Surface(ring.size)
        over.fill(brightest)
        over.blit(ring)
        side = 0, ring.height // 2, ring.width // 2, 1
        line = max((it for it in colours(ring, side, step=1) if it[3] == 255), key=luminance)
        assert contrast(line, min(colours(over, side, step=1), key=luminance)) >= least

    row = layout.slot(COLUMNS[0]).union(layout.slot(COLUMNS[-1]))
    sky = pygame.transform.average_color(felt, row)
    for pack in (Pack.BIRCH, Pack.CLASSIC):
        assert contrast(pack.paper, sky) >= WCAG_SHAPES

    emblem = layout.emblem.inflate(-layout.emblem.width * 0.1, 0)
    assert contrast(CREAM, max(colours(felt, emblem), key=luminance)) >= least_for(theme)


@pytest.mark.parametrize("size", [(1, 1), (320, 320), (3000, 320), (320, 3000)])
def test_scenery_fills_a_window_of_any_shape(size):
    for render in (scenery.render_felt, scenery.render_forest):
        picture = render(size, Theme.WINTER)
        assert picture.size == size
        corners = product((0, size[0] - 1), (0, size[1] - 1))
        assert all(picture.get_at(at)[:3] != (0, 0, 0) for at in corners)


def test_a_change_of_table_shows_at_once_and_lets_the_last_one_go(start):
    rig = start(Setup.numbered(1), reduced_motion=True)
    rig.settle()
    faces, seen = rig.table.deck.faces, []
    for theme in (*SEASONS, Theme.HIGH_CONTRAST):
        rig.player.change(**choosing(theme))
        rig.frame()
        picture = rig.picture()
        felt = scenery.render_felt(picture.size, theme, rig.table.layout.footer.height)
        edge = 0, 0, 4, rig.table.layout.footer.top
        assert colours(picture, edge, step=1) == colours(felt, edge, step=1)
        assert picture.get_at((2, picture.height - 2))[:3] == GROUNDS[theme].night
        assert (rig.table.deck.faces is faces) == (theme in SEASONS)
        seen.append({it for it in rig.app.prerendered.pictures if it.size == picture.size})
    assert [len(pair) for pair in seen] == [2] * 5
    assert all(one.isdisjoint(other) for one, other in combinations(seen, 2))


def test_what_falls_on_a_win_follows_the_season():
    def falling(theme):
        settings = Settings(**choosing(theme))
        deck, layout = deck_for((800, 480), settings), layout_for((800, 480), settings)
        _felt, *items = celebration_items(Celebration.WREATH, Stage(deck, layout, PANEL), 4)
        return {pixels(it.picture.render()) for it in items if it.picture not in deck.faces}

    falls = [falling(season) for season in SEASONS]
    assert all(falls)
    assert all(one.isdisjoint(other) for one, other in combinations(falls, 2))
    assert not falling(Theme.HIGH_CONTRAST)


def test_the_fans_cards_turn_the_short_way_and_few_at_a_time():
    deck, layout = deck_for((800, 480), Settings()), layout_for((800, 480), Settings())
    angles = {}
    for frame in range(round(Celebration.FANS.seconds * 60) + 2):
        _felt, *cards = celebration_items(Celebration.FANS, Stage(deck, layout, PANEL), frame / 60)
        before, angles = angles, {card.picture: card.angle for card in cards}
        assert sum(angle != before.get(card, 0) for card, angle in angles.items()) <= 10
        assert all(abs(before.get(card, 0)) <= abs(angle) <= 180 for card, angle in angles.items())
    assert len(angles) == len(DECK)
    assert all(angles.values())


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("suit", SUITS)
def test_a_plain_card_has_one_ink_at_seven_to_one_and_red_pips_are_hollow(suit, four_colour):
    card = make_card(12, suit)
    face = art.render_card(card, CARD, Index.LARGE, style := CardStyle(Pack.PLAIN, four_colour))
    printed = colours(face, face.get_rect().inflate(-12, -12), step=2)
    ink, paper = min(printed, key=luminance), max(printed, key=luminance)
    assert ink == pygame.Color(style.inks[suit])
    assert contrast(ink, paper) >= WCAG_AAA
    assert (ink[0] > max(ink[1:3])) == is_red(card)
    for middle_of_pip in ((62, 114), (97, 27)):
        assert face.get_at(middle_of_pip) == (paper if is_red(card) else ink)


@pytest.mark.parametrize("index", Index)
def test_a_covered_plain_card_shows_its_whole_index(index):
    depth = round(INDEX_DEPTH[index] * CARD[1])
    ranks, suits = set(), set()
    for card in DECK:
        face = art.render_card(card, CARD, index, PLAIN)
        ranks.add((rank_of(card), is_red(card), pixels(face.subsurface(0, 0, 68, depth))))
        suits.add((suit_of(card), pixels(face.subsurface(68, 0, 57, depth))))
        assert colours(face, (4, depth, CARD[0] - 8, 1), step=1) == {(255, 255, 255, 255)}
    assert len(ranks) == len({picture for *_, picture in ranks}) == 26
    assert len(suits) == len({picture for _, picture in suits}) == 4


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080)])
def test_a_bold_outline_around_a_covered_card_touches_neither_index(size):
    layout = layout_for(size, Settings())
    (width, height), step = layout.card, round(layout.fan_step(7))
    (item,) = themed((outline(pygame.Rect(0, 0, width, step), MINT),), Theme.HIGH_CONTRAST)
    ring, foot = item.picture.render(), item.box[1] + item.box[3]
    rows = range(ring.height // 2, ring.height)
    thickness = sum(ring.get_at((ring.width // 2, y)).a > 0 for y in rows)
    face = art.render_card(make_card(3, 0), layout.card, style=PLAIN)
    ink = pygame.mask.from_threshold(face, "black", (99, 99, 99, 255))
    index = [y for y in range(3, height // 4) if any(ink.get_at((x, y)) for x in range(9, 30))]
    assert max(index) < foot - thickness
    assert foot <= step + min(index)


@pytest.mark.parametrize(
    ("style", "paper", "clubs"),
    [
        ({}, Pack.BIRCH.paper, Pack.BIRCH.inks[0]),
        ({"deck": "classic"}, Pack.CLASSIC.paper, Pack.CLASSIC.inks[0]),
        ({"four_colour": True}, Pack.BIRCH.paper, Pack.BIRCH.four_inks[0]),
        ({"high_contrast": True}, Pack.PLAIN.paper, Pack.PLAIN.inks[0]),
    ],
)
def test_homes_fan_is_of_the_deck_in_use(start, style, paper, clubs):
    rig = start(**style)
    rig.screens.go_home()
    _ace, _jack, king, _queen = (it for it in rig.top.page().items if getattr(it, "angle", 0))
    assert king.picture in rig.app.prerendered.pictures
    printed = colours(king.picture.render(), (0, 0, 40, 30), step=1)
    assert {tuple(pygame.Color(paper)), tuple(pygame.Color(clubs))} <= printed


@pytest.mark.parametrize("season", SEASONS)
def test_the_attract_screens_shade_leaves_the_sky_its_colour(start, season):
    rig = start(kiosk=KioskConfig(settings=choosing(season)))
    felt, at = scenery.render_felt((800, 480), season, rig.top.layout.footer.height), (400, 2)
    for shaded, plain in zip(rig.picture().get_at(at), felt.get_at(at), strict=True):
        assert 0.75 * plain <= shaded <= plain
    assert rig.app.scene(1).items[0].picture in rig.app.prerendered.pictures


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (1920, 1080), (480, 800), (800, 800)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_large_indices_stay_as_tall_as_the_usual_ones_in_any_column(size, text_size):
    def letter_height(settings, cards):
        deck = deck_for(size, settings)
        step = int(layout_for(size, settings).fan_step(cards))
        top = deck.top(make_card(13, 3), step).render()
        index = top.subsurface(deck.pad + 2, deck.pad, deck.size[0] // 2, step)
        ink = pygame.mask.from_threshold(index, Pack.BIRCH.inks[3], (70, 70, 70, 255))
        return max(rect.height for rect in ink.get_bounding_rects())

    usual = letter_height(Settings(text_size=text_size), 2)
    large = Settings(text_size=text_size, large_indices=True)
    assert letter_height(large, 9) > usual
    # A pixel may go in rounding.
    assert min(letter_height(large, cards) for cards in (12, 13, 16, 19)) >= usual - 1
    layout = layout_for(size, large)
    last = layout.corner(COLUMNS[0], 18, 19)[1]
    assert layout.footer.top - last >= INDEX_DEPTH[Index.SNUG] * layout.card[1] - 1


@pytest.mark.parametrize("deck", ["birch", "classic"])
def test_the_courts_follow_the_language_unless_the_setting_says_otherwise(start, deck):
    rig = start(Setup.numbered(1), deck=deck, reduced_motion=True)
    queens = []
    for change in ({}, {"language": "de"}, {"courts": "english"}):
        rig.player.change(**change)
        rig.frame()
        queens.append(pixels(rig.table.deck.faces[make_card(12, 0)].render()))
    assert queens[0] == queens[2] != queens[1]
