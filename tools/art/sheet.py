"""The whole deck on one picture."""

from pygame import Surface

from game.cards import DECK, rank_of, suit_of
from game.ui.pictures.art import render_card
from tools.art.palette import FOREST


def contact_sheet(card_width: int) -> Surface:
    size = card_width, round(card_width * 1.4)
    gap = card_width // 14
    across, down = size[0] + gap, size[1] + gap
    sheet = Surface((13 * across + gap, 4 * down + gap))
    sheet.fill(FOREST)
    for card in DECK:
        corner = gap + (rank_of(card) - 1) * across, gap + suit_of(card) * down
        sheet.blit(render_card(card, size), corner)
    return sheet
