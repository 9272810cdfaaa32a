"""One switch: a highlight steps from stop to stop, and a press chooses."""

from pygame import Rect

from game.language import _
from game.ui.access.phrases import Spot
from game.ui.access.stops import LEAVE, Stop, stops_of, way_to
from game.ui.input.intents import Key
from game.ui.pictures import shapes, text
from game.ui.requests import Sound
from game.ui.scene import Item, put
from game.ui.screens.screen import Screen
from game.ui.sizes import unit_of
from game.ui.table.marks.arrow import move_arrow
from game.ui.theme import NIGHT, SKY, Face
from game.ui.widgets.page import Action

ROUNDS = 3
# Nobody reacts this quickly, so such a press was meant for the stop before.
LATE_SECONDS = 0.15
# After a press, the hand needs time to come back.
FIRST_STOP_SHARE = 1.5
_READ = "read"


class Scanner:
    """The stops are worked out afresh for every frame. It keeps only their ids."""

    def __init__(self, screen: Screen, now: float) -> None:
        self.screen, self.act = screen, screen.act
        # While speech is on, a screen with cards has a stop that reads them.
        self.read_all: Action | None = None
        self.is_resting = False
        self._groups: list[str] = []
        self._at = self._before = self._focus = self._primary = ""
        self._steps, self._since = 0, now
        self._heard_at, self._is_reading_all = now, False
        # Those of the round that is running.
        self.stops: list[Stop] = []
        self._follow(now, is_new=True)

    @property
    def stop(self) -> Stop | None:
        return None if self.is_resting else self._find(self._at)

    @property
    def spot(self) -> Spot | None:
        if self.is_resting:
            return Spot("rest", [_resting_words()])
        return Spot((*self._groups, stop.id), stop.phrases) if (stop := self.stop) else None

    def update(self, now: float) -> None:
        """Once a frame."""
        self._follow(now)
        seconds = self.screen.context.settings.one_switch * (1 if self._steps else FIRST_STOP_SHARE)
        if self.screen.is_being_read:
            self._heard_at = now  # A listener cannot choose before the last word.
        elif now >= max(self._since, self._heard_at) + seconds and (stop := self.stop):
            self._is_reading_all = False
            after = self.stops[(self.stops.index(stop) + 1) % len(self.stops)]
            self._before, self._at, self._since = self._at, after.id, now
            self._steps += 1
            self.is_resting = len(self.stops) > 1 and self._steps >= ROUNDS * len(self.stops)

    def press(self, now: float) -> None:
        self._follow(now)
        is_late = self._steps and now < self._since + LATE_SECONDS
        stop = self._find(self._before) if is_late else self.stop
        was_reading_all, self._is_reading_all = self._is_reading_all, False
        if not self.stops:
            self.screen.handle(Key.SELECT)
        elif stop is None:
            self.is_resting = False
        elif stop.id == _READ and was_reading_all:
            self._at = ""  # The first stop's words cut the reading off.
        elif stop.id == LEAVE:
            self._at = self._groups.pop()
            self.screen.ask(Sound("place"))
        elif stop.action:
            self._at, self._groups = ("", []) if stop.move else (stop.id, self._groups)
            self._is_reading_all = stop.id == _READ
            stop.action()
        else:
            self._groups, self._at = [*self._groups, stop.id], ""
            self.screen.ask(Sound("pick"))
        self._steps, self._since, self.is_resting = 0, now, False
        self._follow(now)

    def _find(self, id: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.id == id), None)

    def _follow(self, now: float, *, is_new: bool = False) -> None:
        """Go to a control that the screen puts forward, and leave a stop that has gone."""
        screen, stops = self.screen, stops_of(self.screen)
        if self.read_all and screen.board:
            # Translators: the one-switch highlight's stop that has speech read the cards.
            words = _("Read the screen")
            stops.append(Stop(_READ, (), [words], self.read_all, sign=words))
        primaries = [it.id for it in screen.page().controls if it.primary and it.enabled]
        primary = primaries[-1] if primaries else ""
        wanted = screen.focus if screen.focus != self._focus else ""
        if primary != self._primary and (is_new or screen.table):
            wanted = wanted or primary
        self._focus, self._primary = screen.focus, primary
        if way := way_to(stops, wanted):
            *self._groups, self._at = way
            self._steps, self._since, self.is_resting = 0, now, False
        self.stops = stops
        for depth, id in enumerate(self._groups):
            if not ((group := self._find(id)) and group.inside):
                self._groups, self._at = self._groups[:depth], ""
                break
            self.stops = list(group.inside)
        if self.stops and not self._find(self._at):
            self._at, self._steps, self._since = self.stops[0].id, 0, now

    def items(self) -> list[Item]:
        size = self.screen.context.size
        unit, window = unit_of(size), Rect((0, 0), size)
        zoom = unit * self.screen.context.settings.text_scale
        foot = size[0] // 2, round(size[1] - 90 * unit - 40 * zoom)
        if (stop := self.stop) is None:
            # Nothing bright may stay on a kiosk that waits for a visitor.
            is_shown = self.is_resting and not self.screen.awaits_visitor
            return _sign(_resting_words(), foot, window, zoom) if is_shown else []
        items: list[Item] = []
        for rect in stop.rects:
            for colour, reach, width in ((NIGHT, 14, 7.5), (SKY, 11, 5.0)):
                ring = rect.inflate(reach * unit, reach * unit)
                items.append(shapes.panel(ring, (8 + reach / 2) * unit, None, colour, width * unit))
        if stop.move and (cursor := self.screen.cursor):
            items.append(move_arrow(cursor.layout(), cursor.table.position, stop.move, SKY))
        if stop.sign:
            below = stop.rects[0].unionall(stop.rects).midbottom if stop.rects else foot
            items += _sign(stop.sign, below, window, zoom)
        return items


def _resting_words() -> str:
    # Translators: the one-switch highlight has stopped, and any key or button starts it again.
    return _("Press to go on")


def _sign(words: str, top: tuple[int, int], window: Rect, unit: float) -> list[Item]:
    line = text.fitted(words, 20 * unit, window.width - 40 * unit, NIGHT, Face.STRONG)
    rect = Rect((0, 0), line.size).inflate(28 * unit, 14 * unit).move_to(midtop=top)
    rect.clamp_ip(window)
    return [shapes.panel(rect, 12 * unit, SKY, NIGHT, 2 * unit), put(line, rect.center)]
