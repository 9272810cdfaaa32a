"""How to play: rules, strategy and controls, with pictures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.cards import DECK, card_code
from game.language import _
from game.play.lessons import course
from game.play.records.medals import Medal
from game.text import help
from game.ui.input import names
from game.ui.input.intents import Device
from game.ui.requests import Learn
from game.ui.screens.screen import Context, Screen
from game.ui.table.layout import CARD_ASPECT, deck_for
from game.ui.theme import CREAM, GOLD, LICHEN, MOSS, NIGHT, SAGE, Face
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Page, grid

_CARDS = {card_code(card): card for card in DECK}
_FAN = 0.44


class HelpScreen(Screen):
    """A page for each topic, then the controls of the device in use, and those for speech."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.topic = 0

    def build(self, page: Page) -> None:
        self.heading(page, _("How to play"))
        topics = help.topics()
        area = FRect(20, 76, 440, 600) if page.portrait else FRect(40, 68, 720, 324)
        page.panel(area)
        controls = self._controls()
        y, pages = area.bottom + 12, len(topics) + len(controls)
        # A mouse has one page more than the device that may follow it.
        self.topic = min(self.topic, pages - 1)
        picture, words = grid(area.inflate(-32, -32), *((1, 2) if page.portrait else (2, 1)), 22)
        if self.topic < len(topics):
            self._build_topic(page, picture, words, topics[self.topic])
        else:
            self._build_controls(page, area, *controls[self.topic - len(topics)])
        left, right = (area.left, y, 130, 46), (area.right - 130, y, 130, 46)
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        page.button("previous", _("Previous"), left, back, icon="left", enabled=self.topic > 0)
        label, action = (_("Done"), self.back) if self.topic == pages - 1 else (_("Next"), on)
        page.button("next", label, right, action, primary=True)
        count = _("{page} of {pages}", page=self.topic + 1, pages=pages)
        page.label(count, (page.middle, y + 23), 16, SAGE, width=160)
        if self.topic < len(topics):
            # Last in reading order, so that with large text Enter alone reads on.
            learn = self.asking(Learn(course.number_of(topics[self.topic].lesson)))
            below = words.left, words.bottom - 38, words.width, 42
            page.button("lesson", _("Try the lesson"), below, learn, icon="play")

    def turn_tab(self, by: int) -> None:
        self._turn(by if 0 <= self.topic + by < len(help.topics()) + len(self._controls()) else 0)

    def scroll(self, by: int, *, is_page: bool) -> None:
        if not self.turn_sheet(by):
            self.turn_tab(by)

    def _turn(self, by: int) -> None:
        self.topic += by
        self.read_from_top()

    def _build_topic(self, page: Page, picture: FRect, words: FRect, topic: help.Topic) -> None:
        at = words.left, words.top + 18
        page.label(topic.title, at, 24, GOLD, Face.TITLE, "midleft", words.width)
        below = FRect(words.left, words.top + 46, words.width, words.height - 88)
        page.paragraph(topic.words, below, 19)
        with page.illustration(picture):
            page.panel(picture, MOSS, 10, None)
            if topic.picture:
                self._build_picture(page, picture, topic.picture)
            else:
                for place, medal in enumerate(Medal):
                    arm = Vector2(0, -88).rotate(360 * place / len(Medal))
                    at = picture.centerx + arm.x, picture.centery + 8 + arm.y
                    page.medal(medal.key, at, 80, True)

    def _build_picture(self, page: Page, area: FRect, picture: str) -> None:
        piles, deck = [pile.split() for pile in picture.split("|")], deck_for(*self.context[:2])
        largest = deck.size[0] / page.unit
        width = min(86 if len(piles) < 4 else 68, largest)
        fan, height = _FAN * width, width * CARD_ASPECT
        top = area.centery - (max(map(len, piles)) - 1) * fan / 2
        for pile, cell in zip(piles, grid(area.inflate(-24, 0), len(piles), 1, 0), strict=True):
            for depth, code in enumerate(pile):
                if code in _CARDS:
                    at = cell.centerx, top + depth * fan
                    page.picture(deck.faces[_CARDS[code]], at, scale=width / largest)
                elif code == "_":
                    slot = FRect(0, 0, width, height).move_to(center=(cell.centerx, area.centery))
                    page.panel(slot, (*NIGHT, 110), 5, LICHEN)
                else:
                    page.icon("right" if code == ">" else "plus", cell.center, 44, GOLD)

    def _controls(self) -> list[tuple[str, dict[str, str]]]:
        device, pad = self.context.device, self.context.pad
        by_device: dict[Device, Callable[[], tuple[str, dict[str, str]]]] = {
            Device.MOUSE: help.mouse_controls,
            Device.TOUCH: help.touch_controls,
            Device.KEYBOARD: names.keyboard_controls,
            Device.GAMEPAD: partial(names.gamepad_controls, pad),
            Device.SWITCH: help.switch_controls,
        }
        return [
            by_device[device](),
            *([names.keyboard_controls()] if device is Device.MOUSE else ()),
            help.speech_controls(pad if device is Device.GAMEPAD else None),
        ]

    def _build_controls(
        self, page: Page, area: FRect, heading: str, controls: dict[str, str]
    ) -> None:
        page.label(heading, (area.centerx, area.top + 34), 24, GOLD, Face.TITLE)
        rows = grid(
            (area.left, area.top + 62, area.width, min(area.height - 76, 380)),
            1,
            max(len(controls), 7),
            0,
        )
        split = area.left + area.width * 0.33
        left, right = split - area.left - 20, area.right - split - 20
        for (control, meaning), row in zip(controls.items(), rows, strict=False):
            with page.read_as(figure(control, meaning)):
                y = row.centery
                page.label(control, (split - 9, y), 17, CREAM, Face.STRONG, "midright", left)
                page.label(meaning, (split + 9, y), 17, SAGE, Face.TEXT, "midleft", right)
