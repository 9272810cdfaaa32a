"""Assigning the buttons of a stick that SDL has no mapping for."""

from pygame import FRect

from game.language import _
from game.play.player import Player
from game.text.pads import BUTTONS, Family, Pad, assignment_text
from game.ui.input.intents import PAD_KEYS, Device, Direction, Intent
from game.ui.requests import Say, Sound
from game.ui.screens.screen import Context, Screen
from game.ui.theme import CREAM, GOLD, PINE, SAGE, Face
from game.ui.widgets.page import Page, Role, Words, grid


class StickScreen(Screen):
    """Asks for each button in turn. Nothing changes until the last is given or skipped."""

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player = player
        self._given: list[int | None] = []

    def take_stick_button(self, number: int) -> bool:
        self._give(None if number in self._given else number)
        return True

    def handle(self, intent: Intent) -> None:
        if self.context.device is not Device.GAMEPAD or not isinstance(intent, Direction):
            super().handle(intent)
        elif intent is Direction.RIGHT:
            self._give(None)
        elif intent is Direction.LEFT and self._given:
            self._given.pop()
        elif intent is Direction.LEFT:
            self.back()

    def prompts(self, page: Page, y: float | None = None, width: float | None = None) -> None:
        words = _("Stick right: skip   ·   Stick left: back")
        page.label(words, (page.middle, page.height - 10), 13, SAGE, role=Role.PROMPTS)

    def build(self, page: Page) -> None:
        self.heading(page, _("Assign buttons"))
        area = FRect(20, 76, 440, 600) if page.portrait else FRect(40, 68, 720, 324)
        page.panel(area)
        words = _("Press the stick's button for each action in turn.")
        page.label(words, (area.centerx, area.top + 28), 19, width=area.width - 32)
        inside = area.left + 16, area.top + 56, area.width - 32, area.height - 72
        cells = grid(inside, *((1, 10) if page.portrait else (2, 5)), 6)
        pad, turn = Pad(Family.STICK, tuple(self._given)), len(self._given)
        for n, (button, key) in enumerate(PAD_KEYS.items()):
            cell, meaning = next(cells), key.value.words()
            page.panel(cell, PINE, 10, GOLD if n == turn else None)
            colour, at = GOLD if n == turn else CREAM, (cell.left + 14, cell.centery)
            mark = pad.symbol(button) if n < turn else "?" * (n == turn)
            with page.read_as(*[Words(meaning, 22, GOLD, Face.STRONG)] * (n == turn)):
                page.label(meaning, at, 18, colour, Face.STRONG, "midleft", cell.width - 70)
                page.label(mark, (cell.right - 28, cell.centery), 22, colour, Face.STRONG)
        skip = area.right - 130, area.bottom + 12, 130, 46
        page.button("skip", _("Skip"), skip, lambda: self._give(None), enabled=bool(turn))

    def _give(self, number: int | None) -> None:
        if number is None and not self._given:
            self.ask(Say(_("The game cannot be played without this one.")))
            return
        self._given.append(number)
        self.ask(Sound("place"))
        if len(self._given) == len(BUTTONS):
            self._player.change(stick_buttons=assignment_text(tuple(self._given)))
            self.ask(Say(_("The buttons are assigned.")))
            self.back()
