"""What a kiosk shows between visitors: the solver playing in shade, and its sign."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game import language
from game.language import _
from game.play.coaching.coach import Coach
from game.play.settings import SETTINGS
from game.play.setup import Setup
from game.solver import Verdict
from game.text.deals import best_times_text, title
from game.ui.input.intents import Device, Direction, Intent, Key, Phase, Pointing
from game.ui.pictures import text
from game.ui.pictures.backdrops import felt_for_shade
from game.ui.pictures.logo import logo_picture
from game.ui.scene import Fill, Item
from game.ui.screens.coaching.demo import DemoScreen
from game.ui.screens.options.languages import language_buttons
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.theme import CREAM, GOLD, NIGHT, SAGE, Face
from game.ui.widgets.page import Action, Page, grid

REST_SECONDS = 2.0
# Against burn-in, the cards are never bright, and the sign moves to where it was not.
SHADE = (127, 127, 127)
STAY_SECONDS, AIM_SECONDS = 30.0, 4.0
_LONG_NAME = 32
_SPOTS = ((20, 252), (340, 20), (340, 252), (20, 20))
# Each leaves room above it for the languages, and keeps the sign's buttons in reach from a seat.
_PORTRAIT_SPOTS = ((20, 584), (20, 250))


class Sign(NamedTuple):
    name: str
    welcome: Mapping[str, str]
    logo: Surface | None
    best_times: Sequence[float]
    languages: Sequence[str]
    choose_language: Callable[[str], None]


class Offer(NamedTuple):
    """A game that somebody walked away from."""

    setup: Setup
    take: Callable[..., None]


class AttractScreen(DemoScreen):
    """Any tap, or any key but an arrow, begins a visit, unless a game is on offer."""

    awaits_visitor = True

    def __init__(
        self,
        context: Context,
        coach: Coach,
        sign: Sign,
        offer: Offer | None,
        welcome: Callable[..., None],
        spot: int,
    ) -> None:
        super().__init__(context, coach)
        self.motion.deal(coach.game.setup.start, coach.game.history.now.moves)
        self._sign, self.offer, self._welcome, self.spot = sign, offer, welcome, spot
        self._moves_at, self._touched_at = STAY_SECONDS, -AIM_SECONDS
        self._must_choose = False

    @property
    def is_done(self) -> bool:
        is_over = isinstance(self.answer, Verdict) and self.time > self.answered_at + REST_SECONDS
        return is_over and not self._is_aimed_at

    @property
    def _is_aimed_at(self) -> bool:
        return self.time < self._touched_at + AIM_SECONDS

    def update(self) -> None:
        super().update()
        if self.time > self._moves_at and not self._is_aimed_at:
            self.spot, self._moves_at = self.spot + 1, self.time + STAY_SECONDS
            self._must_choose = False

    def back(self) -> None:
        self._must_choose = True

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._touched_at = self.time
        if isinstance(intent, Pointing):
            if not self.point(intent) and intent.phase is Phase.RELEASE:
                (self.back if self.offer else self._welcome)()
        elif self.offer or isinstance(intent, Direction) or intent in (Key.SELECT, Key.TAP):
            super().handle(intent)
        elif intent is not Key.UNPLUGGED:
            self._welcome()

    def backdrop(self, blend: float) -> Sequence[Item]:
        shade = Fill((0, 0, *self.context.size), SHADE, True)
        _felt, *cards = board_items(self.deck, self.motion, blend, ())
        return [felt_for_shade(self.context.size, self.deck), *cards, shade]

    def build(self, page: Page) -> None:
        spots = _PORTRAIT_SPOTS if page.portrait else _SPOTS
        area = FRect(spots[self.spot % len(spots)], (440, 208))
        page.panel(area, NIGHT, 18, (*GOLD, 150))
        self._build_sign(page, FRect(area.left + 18, area.top + 12, 404, 84))
        words, size, colour = best_times_text(self._sign.best_times), 15, SAGE
        if self.offer:
            words, size, colour = (
                _("Is this your game? {title}", title=title(self.offer.setup)),
                19,
                CREAM,
            )
            if self._must_choose:
                words, colour = _("Somebody left a game. Choose a button."), GOLD
        page.label(words, (area.centerx, area.top + 113), size, colour, width=404)
        self._build_buttons(page, FRect(area.left + 14, area.bottom - 76, 412, 62))
        if len(self._sign.languages) > 1 and "language" not in self.context.locked:
            self._build_languages(page, area)

    def _build_languages(self, page: Page, sign: FRect) -> None:
        """They keep beside the sign, and so move with it."""
        codes = self._sign.languages
        columns = min(len(codes), 4) if page.portrait else 1 if len(codes) <= 4 else 2
        height = min(-(-len(codes) // columns) * 50 + 10, sign.height)
        area = FRect(0, 0, sign.width if page.portrait else 308, height)
        if page.portrait:
            area.midbottom = sign.centerx, sign.top - 8
        else:
            area.center = (626 if sign.centerx < page.middle else 174), sign.centery
        page.panel(area, NIGHT, 18, (*GOLD, 150))
        choose, chosen = self._sign.choose_language, language.current()
        language_buttons(page, area.inflate(-16, -16), columns, codes, choose, chosen)

    def _build_sign(self, page: Page, area: FRect) -> None:
        name, welcomes, logo, *_rest = self._sign
        welcome = welcomes.get(language.current(), next(iter(welcomes.values()), ""))
        if logo:
            picture = logo_picture(logo, page.rect((0, 0, 130, area.height - 4)).size)
            width = picture.size[0] / page.unit
            page.picture(picture, (area.left + width / 2, area.centery))
            area = FRect(area.left + width + 14, area.top, area.width - width - 14, area.height)
        game = _("Birch FreeCell")
        below = welcome or (game if name else "")
        at = area.centerx, area.top + 20 if below else area.centery
        if len(name) > _LONG_NAME:
            room = page.rect((0, 0, area.width, 48 if below else area.height)).size
            lines = text.paragraph(name, round(22 * page.unit), room, GOLD, Face.TITLE, True)
            page.picture(lines, (at[0], at[1] - 3))
        else:
            page.label(name or game, at, 30 if below else 40, GOLD, Face.TITLE, width=area.width)
        if below:
            page.paragraph(below, FRect(area.left, area.top + 40, area.width, 46), 18, centred=True)

    def _build_buttons(self, page: Page, area: FRect) -> None:
        settings = self.context.settings
        start = (
            _("Press a button to play")
            if self.context.device is Device.GAMEPAD
            else _("Touch to play")
        )
        buttons: list[tuple[str, str, str, Action]] = [("start", start, "play", self._welcome)]
        if self.offer:
            buttons = [
                ("carry-on", _("Carry on"), "play", self.offer.take),
                ("start", _("New player"), "person", self._welcome),
            ]
        aids = {"steady_hands": "hand"} | ({"low_screen": "down"} if page.portrait else {})
        for name, icon in aids.items():
            if not (name in self.context.locked or getattr(settings, name)):
                label = SETTINGS[name].words()[0]
                # Whoever ran out of time is the likeliest to want an aid, and keeps the game.
                begin = self.offer.take if self.offer else self._welcome
                buttons.append((name, label, icon, partial(begin, **{name: True})))
        for button, cell in zip(buttons, grid(area, len(buttons), 1, 6), strict=True):
            id, label, icon, action = button
            is_first, is_narrow = button is buttons[0], len(buttons) > 2
            page.button(id, label, cell, action, icon=icon, primary=is_first, stacked=is_narrow)
