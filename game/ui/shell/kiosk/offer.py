"""Offers a kiosk's last visitor the game, lesson or puzzle that they walked away from."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.ui.input.intents import Phase, Pointing
from game.ui.scene import Item
from game.ui.screens.screen import Context, Screen
from game.ui.shell.kiosk.attract import in_shade
from game.ui.table.layout import deck_for, layout_for
from game.ui.table.motion import Motion
from game.ui.theme import CREAM, GOLD, NIGHT, SAGE, Face
from game.ui.widgets.page import Action, Page, grid


class Offer(NamedTuple):
    """`for_others` is "New player" in the kiosk's own language."""

    left: Screen
    take: Action
    decline: Action
    for_others: str


class OfferScreen(Screen):
    """Only its two buttons lead on, so that a passer-by neither opens nor ends the visit."""

    awaits_visitor = speaks_first = True
    # A sheet would cover the cards that it asks about.
    reflows = False

    def __init__(self, context: Context, offer: Offer) -> None:
        super().__init__(context)
        self._offer, self._must_choose = offer, False
        self.follow(context)

    def follow(self, context: Context) -> None:
        super().follow(context)
        assert self._offer.left.table
        layout = layout_for(context.size, context.settings)
        self._motion = Motion(layout, self._offer.left.table.position)

    def back(self) -> None:
        self._must_choose = True

    def point(self, pointing: Pointing) -> bool:
        is_taken = super().point(pointing)
        self._must_choose |= pointing.phase is Phase.RELEASE and not is_taken
        return is_taken

    def backdrop(self, blend: float) -> Sequence[Item]:
        deck, game = deck_for(self.context.size, self.context.settings), self._offer.left.game
        # Nobody studies a daily while its clock stands still.
        return in_shade(deck, self._motion, blend, face_down=bool(game and game.is_secret))

    def build(self, page: Page) -> None:
        offer, scale = self._offer, self.context.settings.text_scale
        columns = 1 if page.portrait and scale > 1 else 2
        width = page.width - 40 if page.portrait or scale > 1 else 600
        row, buttons = 16 + 18 * scale, (30 + 34 * scale) * 2 / columns
        area = FRect(0, 0, width, 2 * row + buttons + 32)
        area.midbottom = page.middle, page.height - 12
        page.panel(area, NIGHT, 18, (*GOLD, 150))
        x, y, room = area.centerx, area.top + 10 + row / 2, width - 36
        size = max(29, 20 * scale)
        page.label(_("Is this your game?"), (x, y), size, CREAM, Face.TITLE, width=room)
        words, colour = offer.left.title(), SAGE
        if self._must_choose:
            words, colour = _("Somebody left a game. Choose a button."), GOLD
        page.label(words, (x, y + row), 18 * scale, colour, width=room)
        below = area.left + 14, area.bottom - buttons - 14, width - 28, buttons
        take, decline = grid(below, columns, 2 // columns, 10)
        add = partial(page.button, scale=scale)
        add("carry-on", _("Carry on"), take, offer.take, icon="play", primary=True)
        label = _("New player")
        note = "" if offer.for_others == label else offer.for_others
        add("new-player", label, decline, offer.decline, icon="person", note=note)
