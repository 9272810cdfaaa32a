"""Both decks on one picture."""

from pygame import Surface

from game.cards import DECK, rank_of, suit_of
from game.ui.pictures.art import Index, render_card
from game.ui.pictures.packs import CardStyle, Pack
from tools.art.palette import FOREST


def contact_sheet(card_width: int) -> Surface:
    size = card_width, round(card_width * 1.4)
    gap = card_width // 14
    across, down = size[0] + gap, size[1] + gap
    sheet = Surface((13 * across + gap, 8 * down + gap))
    sheet.fill(FOREST)
    for row, pack in ((0, Pack.BIRCH), (4, Pack.CLASSIC)):
        for card in DECK:
            corner = gap + (rank_of(card) - 1) * across, gap + (row + suit_of(card)) * down
            sheet.blit(render_card(card, size, Index.REGULAR, CardStyle(pack)), corner)
    return sheet
