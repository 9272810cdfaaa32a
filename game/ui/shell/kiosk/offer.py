"""Offers a kiosk's last visitor the game, lesson or puzzle that they walked away from."""

from collections.abc import Sequence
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
        offer, width = self._offer, 440 if page.portrait else 600
        area = FRect(page.middle - width / 2, page.height - 176, width, 164)
        page.panel(area, NIGHT, 18, (*GOLD, 150))
        x, room = area.centerx, width - 36
        page.label(_("Is this your game?"), (x, area.top + 30), 29, CREAM, Face.TITLE, width=room)
        words, colour = offer.left.title(), SAGE
        if self._must_choose:
            words, colour = _("Somebody left a game. Choose a button."), GOLD
        page.label(words, (x, area.top + 64), 19, colour, width=room)
        take, decline = grid((area.left + 14, area.bottom - 78, width - 28, 64), 2, 1, 10)
        page.button("carry-on", _("Carry on"), take, offer.take, icon="play", primary=True)
        label = _("New player")
        note = "" if offer.for_others == label else offer.for_others
        page.button("new-player", label, decline, offer.decline, icon="person", note=note)
