"""What all screens share: a page of controls, with a focus that any device can move."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.play.events import Event
from game.play.game import Game
from game.play.scheduler import Question
from game.play.settings import Settings
from game.play.table import Table
from game.rules import Position
from game.text.pads import Pad
from game.ui.input.intents import Device, Direction, Intent, Key, Phase, Pointing
from game.ui.pictures.backdrops import forest
from game.ui.requests import Go, Request, Say, Sound
from game.ui.scene import STEP, Item, Point, Size
from game.ui.table.caption import Caption
from game.ui.table.layout import deck_for
from game.ui.table.status import Message
from game.ui.table.steering.cursor import Cursor
from game.ui.theme import NIGHT, SAGE, Face
from game.ui.widgets import sheets
from game.ui.widgets.controls import Control, focus_ring
from game.ui.widgets.focus import focusable, focused, neighbour
from game.ui.widgets.page import Action, Page, Role

# A swipe that turns a sheet is this share of the window's height.
SWIPE = 0.15
STEP_AGAIN_SECONDS = 3.0


class Context(NamedTuple):
    """The circumstances in which a screen is seen."""

    size: Size
    settings: Settings
    device: Device
    has_focus: bool
    is_fullscreen: bool
    pad: Pad
    has_stick: bool
    # A kiosk has visitors, and settings that they cannot change.
    has_visitors: bool
    locked: frozenset[str]
    is_spoken: bool


class _Step(NamedTuple):
    """A setting that was pressed, as it lay then."""

    control: Control
    text_scale: float
    time: float


class Screen:
    """`items` turns its state into part of a scene, afresh for every frame, and changes nothing.

    Whatever it wants done outside itself, it leaves in `requests`.
    """

    is_overlay = False
    # Whether large text lays its page out afresh. One that shows the table has its own way.
    reflows = True
    # Whether a second tap on one spot is meant, however soon it comes.
    takes_quick_taps = False
    # A kiosk's screen between visits, which is dim and speaks only when it is spoken to.
    awaits_visitor = False
    # Whether it speaks when it comes up all the same.
    speaks_first = False
    # Whether any press of the one switch must choose its main button.
    has_one_answer = False
    # Whether the window is black around it.
    is_black = False
    # Whether the keys that work on every screen, such as F1, work while it is on top.
    takes_shortcuts = True
    # The game that it shows, and where the player moves cards: the table, the cursor and its line.
    game: Game | None = None
    table: Table | None = None
    cursor: Cursor | None = None
    message: Message | None = None

    def __init__(self, context: Context) -> None:
        self.context = context
        self.requests: list[Request] = []
        self.time = 0.0
        # The shell fades the picture in when this changes, as it does for a new screen.
        self.act = 0
        self.focus = ""
        # The shell sets this while speech is reading, so that nothing moves on by itself.
        self.is_being_read = False
        # With large text: the sheet that was turned to, and the focus at that time.
        self._sheet, self._sheet_focus = 0, ""
        self._pressed, self._pressed_at = "", 0.0
        self._pointer: Point | None = None
        self._last_step: _Step | None = None

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def is_animated(self) -> bool:
        """Whether it needs every frame, though no card is on its way."""
        return False

    @property
    def holds_cards(self) -> bool:
        return False

    @property
    def board(self) -> Position | None:
        """The cards that it shows, for speech to read."""
        return None

    def words(self) -> list[str]:
        """What it says outside its controls, its title first."""
        return self.page().words

    def title(self) -> str:
        return self.words()[0]

    def caption(self) -> Caption | None:
        return None

    def status(self) -> list[str]:
        """How things stand, for speech."""
        return self.words()

    def take_events(self) -> list[Event]:
        """For speech: the table's, since it last asked."""
        return []

    def announce(self, words: str) -> None:
        self.ask(Say(words))

    def pause(self) -> None:
        """The player has lost their device."""

    def follow(self, context: Context) -> None:
        if context.device is not self.context.device and not context.device.points:
            self._pointer = None
        self.context = context

    def enter(self) -> None:
        """It has come to the top."""

    def leave(self) -> None:
        """It is about to be covered or closed."""
        self._pressed, self._pointer = "", None

    def update(self) -> None:
        self.time += STEP

    def run_clock(self, seconds: float) -> None:
        """So much real time has passed while it was on top."""

    def question(self) -> Question | None:
        """What the solver should think about."""
        return None

    def collect(self) -> None:
        """The solver has had its turn."""

    def ask(self, request: Request) -> None:
        self.requests.append(request)

    def asking(self, request: Request) -> Action:
        return partial(self.ask, request)

    def back(self) -> None:
        self.ask(Go.BACK)

    def build(self, page: Page) -> None:
        raise NotImplementedError

    def backdrop(self, blend: float) -> Sequence[Item]:
        return [forest(self.context.size, deck_for(self.context.size, self.context.settings))]

    def page(self) -> Page:
        usual, laid_out = self._pages()
        if laid_out is None:
            return usual
        page = Page(self.context.size, self._is_lit)
        sheets.fill(page, usual, laid_out, self._sheet_in(laid_out), self.turn_sheet)
        return page

    def turn_sheet(self, by: int) -> bool:
        """Returns whether there was one to turn to."""
        _usual, laid_out = self._pages()
        if not (laid_out and 0 <= (sheet := self._sheet_in(laid_out) + by) < len(laid_out.bodies)):
            return False
        if choices := focusable(laid_out.bodies[sheet].controls)[::by]:
            # Enter, pressed again after reading on, should do the likeliest thing.
            reads_on = self.focus == "sheet-down"
            self.focus = max(choices, key=lambda it: reads_on and it.primary).id
        self._sheet, self._sheet_focus = sheet, self.focus
        return True

    def scroll(self, by: int, *, is_page: bool) -> None:
        """A notch of the wheel, or Page Up or Page Down."""
        self.turn_sheet(by)

    def read_from_top(self) -> None:
        self._sheet, self._sheet_focus = 0, self.focus

    def _pages(self) -> tuple[Page, sheets.Sheets | None]:
        usual, scale = Page(self.context.size, self._is_lit), self.context.settings.text_scale
        self.build(usual)
        is_large = self.reflows and scale > 1 and usual.parts
        return usual, sheets.sheets_of(usual, self.context.size, scale) if is_large else None

    def _sheet_in(self, laid_out: sheets.Sheets) -> int:
        """The focus takes its sheet with it."""
        sheet = laid_out.holding(self.focus) if self.focus != self._sheet_focus else None
        return min(self._sheet, len(laid_out.bodies) - 1) if sheet is None else sheet

    def _focus_on(self, id: str) -> None:
        """A control of the sheet that is showing, which then stays, unless that control moves."""
        if self.context.settings.text_scale > 1 and (laid_out := self._pages()[1]):
            self._sheet = self._sheet_in(laid_out)
        self.focus, self._sheet_focus = id, ""

    def items(self, blend: float) -> list[Item]:
        page = self.page()
        items = [*self.backdrop(blend), *page.items]
        steers = self.context.device in (Device.KEYBOARD, Device.GAMEPAD)
        if steers and (control := focused(page.controls, self.focus)):
            items.append(focus_ring(control))
        return items

    def heading(self, page: Page, title: str, width: float | None = None) -> None:
        page.button("back", _("Back"), (20, 12, 52, 42), self.back, icon="left", hides_label=True)
        width = width or page.width - 160
        page.label(title, (page.middle, 32), 29, face=Face.TITLE, width=width, role=Role.TITLE)
        self.prompts(page)

    def prompts(self, page: Page, y: float | None = None, width: float | None = None) -> None:
        words = {
            Device.KEYBOARD: _("Arrows: move   ·   Enter: choose   ·   Esc: back"),
            Device.GAMEPAD: _(
                "{dpad} move   ·   {a} choose   ·   {b} back", **self.context.pad.symbols
            ),
        }.get(self.context.device, "")
        at = page.middle, y or page.height - 10
        page.label(words, at, 13, SAGE, width=width, role=Role.PROMPTS)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointing):
            self.point(intent)
        elif intent is Key.BACK:
            self.ask(Sound("click"))
            self.back()
        elif intent in (Key.UNDO, Key.REDO):
            self.turn_tab(1 if intent is Key.REDO else -1)
        elif control := focused((page := self.page()).controls, self.focus):
            self._focus_on(control.id)
            self._steer(page, control, intent)
        elif isinstance(intent, Direction) and intent.value[1]:
            self.turn_sheet(intent.value[1])

    def take_stick_button(self, number: int) -> bool:
        """Whether it wants an unmapped stick's button by its number, and not as an intent."""
        return False

    def is_button(self, at: Point) -> bool:
        return _control_at(self.page(), at) is not None

    def point(self, pointing: Pointing) -> bool:
        """Returns whether a control took it."""
        is_gone = pointing.phase is Phase.CANCEL
        self._pointer, pressed = None if is_gone else pointing.at, self._pressed
        if pointing.phase is Phase.MOVE:
            return bool(pressed)
        self._pressed = ""
        if pointing.phase is Phase.PRESS and not pointing.inspects:
            over = self._step_again(pointing.at) or _control_at(self.page(), pointing.at)
            self._pressed = pressed = over.id if over else ""
            self._pressed_at = pointing.at[1]
        elif pointing.phase is Phase.RELEASE and not self._swipe(pointing) and pressed:
            again, page = self._step_again(pointing.at), self.page()
            over = again or _control_at(page, pointing.at)
            if over and over.id == pressed and over.id in page.actions:
                self._focus_on(over.id if over.focusable else self.focus)
                steps_back = over.is_on is None and over.is_back_arrow(pointing.at)
                self._press((page.back_actions if steps_back else page.actions)[over.id])
                scale = self.context.settings.text_scale
                self._last_step = _Step(over, scale, self.time) if over.value else None
        return bool(pressed)

    def _step_again(self, at: Point) -> Control | None:
        """A change of text size moves its own arrows, so they still work where they were."""
        step = self._last_step
        if step and step.text_scale != self.context.settings.text_scale:
            is_soon = self.time < step.time + STEP_AGAIN_SECONDS
            return step.control if is_soon and step.control.rect.collidepoint(at) else None
        return None

    def _swipe(self, release: Pointing) -> bool:
        """Returns whether it turned the sheet."""
        way = self._pressed_at - release.at[1]
        is_long = abs(way) > SWIPE * self.context.size[1] and not release.inspects
        return is_long and self.reflows and self.turn_sheet(1 if way > 0 else -1)

    def turn_tab(self, by: int) -> None:
        """What the shoulder buttons do where there are no cards."""
        if tabs := self._pages()[0].tabs:
            place = next((n for n, tab in enumerate(tabs) if tab.is_chosen), 0)
            self.focus, action, _is_chosen = tabs[(place + by) % len(tabs)]
            self._press(action)

    def beside(self, page: Page, control: Control, direction: Direction) -> Control:
        """By ear there are no columns, so up and down visit every control in reading order."""
        order = page.reading_order
        ids = [it.id for it in order]
        if self.context.is_spoken and direction.value[1] and control.id in ids:
            return order[(ids.index(control.id) + direction.value[1]) % len(order)]
        return neighbour(page.controls, control, direction)

    def _steer(self, page: Page, control: Control, intent: Intent) -> None:
        if isinstance(intent, Direction):
            if control.value and intent.value[0]:
                (page.actions if intent is Direction.RIGHT else page.back_actions)[control.id]()
            there = self.beside(page, control, intent)
            if there is not control:
                self.focus = there.id
            elif intent.value[1]:
                self.turn_sheet(intent.value[1])
        elif intent in (Key.NEXT, Key.PREVIOUS):
            choices, step = focusable(page.controls), 1 if intent is Key.NEXT else -1
            place = choices.index(control) + step
            if 0 <= place < len(choices) or not self.turn_sheet(step):
                self.focus = choices[place % len(choices)].id
        elif intent in (Key.SELECT, Key.TAP):
            self._press(page.actions[control.id])

    def _press(self, action: Action) -> None:
        self.ask(Sound("click"))
        action()

    def _is_lit(self, control: Control) -> bool:
        if not (self._pointer and control.enabled and control.rect.collidepoint(self._pointer)):
            return False
        hovers = self.context.device not in (Device.TOUCH, Device.SWITCH) and not self.holds_cards
        return hovers or control.id == self._pressed


class Overlay(Screen):
    """A screen in front of another, which the shell shows behind it in shade."""

    is_overlay = True

    def backdrop(self, blend: float) -> Sequence[Item]:
        return []

    def panel_with_prompts(self, page: Page, area: FRect) -> None:
        """The key prompts go on the panel, clear of whatever shows behind it."""
        room = 0 if self.context.device.points else 14
        page.panel((*area.topleft, area.width, area.height + room), NIGHT)
        self.prompts(page, area.bottom - 1, area.width - 24)


def _control_at(page: Page, at: Point) -> Control | None:
    return next((it for it in page.controls if it.enabled and it.rect.collidepoint(at)), None)
