"""What all screens share: a page of widgets, with a focus that any device can move."""

from pygame import BLEND_RGB_MULT, Surface

from game.play.scheduler import Question
from game.ui.input.intents import Command, Device, Direction, Intent, Phase, Pointing
from game.ui.page import Page
from game.ui.stage import Stage, View
from game.ui.theme import SAGE, Face
from game.ui.widgets import Control, Option

_PROMPTS = {
    Device.KEYBOARD: "Arrows: move   ·   Enter: choose   ·   Esc: back",
    Device.GAMEPAD: "D-pad: move   ·   A: choose   ·   B: back",
}
_SHADE = (84, 100, 92)


def _distance(start: Control, end: Control, direction: Direction) -> float | None:
    """How far a control lies in a direction, counting sideways distance against it."""
    (dx, dy), one, other = direction.value, start.rect, end.rect
    gaps = (
        max(other.left - one.right, one.left - other.right),
        max(other.top - one.bottom, one.top - other.bottom),
    )
    offsets = (other.centerx - one.centerx, other.centery - one.centery)
    along, across = (0, 1) if dx else (1, 0)
    if offsets[along] * (dx + dy) <= 0 or gaps[along] < -2:
        return None
    return gaps[along] + 4 * max(gaps[across], 0) + 0.1 * abs(offsets[across])


class Screen:
    """`build` fills the page afresh whenever anything changes. The focus is kept by name."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.page = Page(stage.scenery.size)
        self.focus = ""
        self._pressed = self._lit = ""

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def holds_cards(self) -> bool:
        return False

    def build(self, page: Page) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self.rebuild()

    def leave(self) -> None:
        self._pressed = self._lit = ""

    def update(self) -> None:
        pass

    def question(self) -> Question | None:
        return None

    def back(self) -> None:
        self.stage.pop()

    def rebuild(self) -> None:
        self.page = Page(self.stage.scenery.size)
        self.build(self.page)
        choices = self._choices()
        if choices and not self._focused():
            self.focus = max(choices, key=lambda control: control.primary).name
        self._light(self._lit)

    def heading(self, page: Page, title: str) -> None:
        page.button("Back", (20, 12, 52, 42), self.back, icon="left", icon_only=True)
        page.label(title, (page.middle, 32), 29, face=Face.TITLE, width=page.width - 160)
        self.prompts(page)

    def prompts(self, page: Page) -> None:
        if words := _PROMPTS.get(self.stage.device):
            page.label(words, (page.middle, page.height - 10), 13, SAGE)

    def handle(self, intent: Intent) -> None:
        focused = self._focused()
        self.stage.needs_drawing |= not isinstance(intent, Pointing)
        if isinstance(intent, Pointing):
            self.point(intent)
        elif intent is Command.BACK:
            self.stage.speaker.play("click")
            self.back()
        elif focused and isinstance(intent, Direction):
            if isinstance(focused, Option) and intent.value[0]:
                focused.step(intent.value[0])
            self.focus = self.neighbour(self.focus, intent)
        elif focused and intent in (Command.NEXT, Command.PREVIOUS):
            choices, step = self._choices(), 1 if intent is Command.NEXT else -1
            self.focus = choices[(choices.index(focused) + step) % len(choices)].name
        elif focused and intent in (Command.SELECT, Command.TAP):
            self.stage.speaker.play("click")
            focused.press(None)

    def neighbour(self, name: str, direction: Direction) -> str:
        """Where the focus goes from a control. An option keeps left and right for its value."""
        choices = self._choices()
        start = next((control for control in choices if control.name == name), None)
        if start is None or (isinstance(start, Option) and direction.value[0]):
            return name
        ahead = {
            control.name: distance
            for control in choices
            if (distance := _distance(start, control, direction)) is not None
        }
        return min(ahead, key=ahead.__getitem__, default=name)

    def point(self, pointing: Pointing) -> bool:
        """Returns whether a control took it."""
        controls = [control for control in self.page.controls if control.enabled]
        over = next((c for c in controls if c.rect.collidepoint(pointing.at)), None)
        pressed = self._pressed
        if pointing.phase is Phase.PRESS and not pointing.inspects:
            self._pressed = pressed = over.name if over else ""
        elif pointing.phase is not Phase.MOVE:
            self._pressed = ""
        is_mouse = self.stage.device is not Device.TOUCH and pointing.phase is not Phase.CANCEL
        hovers = is_mouse and not self.holds_cards
        lit = over.name if over and (hovers or over.name == self._pressed) else ""
        if lit != self._lit:
            self._light(lit)
        if over and over.name == pressed and pointing.phase is Phase.RELEASE:
            self.focus = over.name if over.focusable else self.focus
            self.stage.speaker.play("click")
            over.press(pointing.at)
        return bool(pressed)

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        surface.blit(self.stage.scenery.forest)

    def draw(self, surface: Surface, blend: float) -> None:
        self.draw_backdrop(surface, blend)
        self.page.draw(surface)
        if not self.stage.device.points and (focused := self._focused()):
            focused.draw_focus(surface)

    def draw_clock(self, surface: Surface) -> bool:
        return False

    def _light(self, name: str) -> None:
        self._lit, self.stage.needs_drawing = name, True
        for control in self.page.controls:
            control.is_lit = control.name == name

    def _choices(self) -> list[Control]:
        return [control for control in self.page.controls if control.enabled and control.focusable]

    def _focused(self) -> Control | None:
        return next((control for control in self._choices() if control.name == self.focus), None)


class Overlay(Screen):
    """A screen in front of another, which shows through in shade."""

    def __init__(self, stage: Stage, behind: View) -> None:
        super().__init__(stage)
        self.behind = behind

    def rebuild(self) -> None:
        self.behind.rebuild()
        super().rebuild()

    def draw_backdrop(self, surface: Surface, blend: float) -> None:
        self.behind.draw(surface, blend)
        surface.fill(_SHADE, special_flags=BLEND_RGB_MULT)
