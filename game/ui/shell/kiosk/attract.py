"""What a kiosk shows between visitors: the solver playing in shade, and its sign."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game import language
from game.language import _
from game.play.coaching.coach import Coach
from game.play.settings import SETTINGS
from game.solver import Verdict
from game.text.deals import best_times_text
from game.ui.input.intents import Direction, Intent, Key, Phase, Pointing
from game.ui.pictures import text
from game.ui.pictures.backdrops import felt_for_shade
from game.ui.pictures.deck import Deck
from game.ui.pictures.logo import logo_picture
from game.ui.scene import Fill, Item
from game.ui.screens.coaching.demo import DemoScreen
from game.ui.screens.options.languages import language_buttons
from game.ui.screens.screen import Context
from game.ui.table.board import board_items
from game.ui.table.motion import Motion
from game.ui.theme import GOLD, NIGHT, SAGE, Face
from game.ui.widgets.page import Page, grid

REST_SECONDS = 2.0
# Against burn-in, the cards are never bright, and the sign moves to where it was not.
SHADE = (127, 127, 127)
STAY_SECONDS, AIM_SECONDS = 30.0, 4.0
LARGER_TEXT = 150
_LONG_NAME = 32
_SPOTS = ((20, 244), (340, 10), (340, 244), (20, 10))
# Each leaves room above it for the languages.
_PORTRAIT_SPOTS = ((20, 524), (20, 128))


class Sign(NamedTuple):
    name: str
    welcome: Mapping[str, str]
    logo: Surface | None
    best_times: Sequence[float]
    languages: Sequence[str]
    choose_language: Callable[[str], None]


def in_shade(deck: Deck, motion: Motion, blend: float, *, face_down: bool = False) -> list[Item]:
    size = motion.layout.size
    _felt, *cards = board_items(deck, motion, blend, (), face_down=face_down)
    return [felt_for_shade(size, deck), *cards, Fill((0, 0, *size), SHADE, True)]


class AttractScreen(DemoScreen):
    """Any tap, or any key but an arrow, begins a visit."""

    awaits_visitor = True

    def __init__(
        self,
        context: Context,
        coach: Coach,
        sign: Sign,
        welcome: Callable[..., None],
        spot: int,
    ) -> None:
        super().__init__(context, coach)
        self.motion.deal(coach.game.setup.start, coach.game.history.now.moves)
        self._sign, self._welcome, self.spot = sign, welcome, spot
        self._moves_at, self._touched_at = STAY_SECONDS, -AIM_SECONDS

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

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._touched_at = self.time
        if isinstance(intent, Pointing):
            if not self.point(intent) and intent.phase is Phase.RELEASE:
                self._welcome()
        elif isinstance(intent, Direction) or intent in (Key.SELECT, Key.TAP):
            super().handle(intent)
        elif intent is not Key.UNPLUGGED:
            self._welcome()

    def backdrop(self, blend: float) -> Sequence[Item]:
        return in_shade(self.deck, self.motion, blend)

    def build(self, page: Page) -> None:
        spots = _PORTRAIT_SPOTS if page.portrait else _SPOTS
        area = FRect(spots[self.spot % len(spots)], (440, 270 if page.portrait else 226))
        page.panel(area, NIGHT, 18, (*GOLD, 150))
        self._build_sign(page, FRect(area.left + 18, area.top + 8, 404, 84))
        times = best_times_text(self._sign.best_times)
        page.label(times, (area.centerx, area.top + 102), 15, SAGE, width=404)
        self._build_buttons(page, FRect(area.left + 14, area.top + 116, 412, area.height - 128))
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
        """Each begins a visit, and those after the first with an aid."""
        context, settings = self.context, self.context.settings
        aids: list[tuple[str, str, str, object]] = []
        if settings.text_size < LARGER_TEXT:
            aids.append(("text_size", _("Larger text"), "letters", LARGER_TEXT))
        for name, icon in {"steady_hands": "hand", "low_screen": "down"}.items():
            if not getattr(settings, name) and (page.portrait or name != "low_screen"):
                aids.append((name, SETTINGS[name].words()[0], icon, True))
        aids = [aid for aid in aids if aid[0] not in context.locked]
        first, *rows = grid(area, 1, 1 + (len(aids) + 1) // 2, 6)
        start = _("Touch to play") if context.device.points else _("Press a button to play")
        page.button("start", start, first, self._welcome, icon="play", primary=True)
        for row, pair in zip(rows, (aids[:2], aids[2:]), strict=False):
            for (name, label, icon, value), cell in zip(
                pair, grid(row, len(pair), 1, 6), strict=True
            ):
                page.button(name, label, cell, partial(self._welcome, **{name: value}), icon=icon)
