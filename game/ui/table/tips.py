"""The prompts that teach a first game. They never wait for anything."""

from functools import lru_cache

from game.language import _
from game.play.player import Player
from game.play.setup import Kind, Setup
from game.rules import Area, Position, apply, legal_moves, tap_move
from game.text.pads import Pad
from game.ui.input.intents import Device
from game.ui.pictures.deck import Deck
from game.ui.scene import STEP, Item
from game.ui.table.layout import Layout
from game.ui.table.marks.hand import SHOWING_SECONDS, Showing

_MOVES_TO_PASS = (1, 4, 3)
_DRAG_TIP = 1
_HAND_WAITS, _HAND_STAYS = 1.0, 12 * SHOWING_SECONDS


def _tips(device: Device, pad: Pad) -> tuple[str, str, str]:
    move = {
        Device.MOUSE: _(
            "Send every card home, aces first. Click a card at the foot of a column to move it."
        ),
        Device.TOUCH: _(
            "Send every card home, aces first. Tap a card at the foot of a column to move it."
        ),
        Device.KEYBOARD: _(
            "Send every card home, aces first. "
            "Choose a card with the arrows, and press Enter to move it."
        ),
        Device.GAMEPAD: _(
            "Send every card home, aces first. "
            "Choose a card with {dpad}, and press {x} to move it.",
            **pad.symbols,
        ),
        Device.SWITCH: _(
            "Send every card home, aces first. "
            "Press when a card is highlighted, and again at its place."
        ),
    }[device]
    place = {
        Device.KEYBOARD: _(
            "Or press Space to pick a card up, choose its place, and press Space again."
        ),
        Device.GAMEPAD: _(
            "Or {a} picks a card up and puts it down. {rt} sends it to a cell, and {lt} home.",
            **pad.symbols,
        ),
        Device.SWITCH: _(
            "A card can go to a free cell, or onto a card one higher of the other colour."
        ),
    }.get(device) or _(
        "Or drag a card: to a free cell, or onto a card one higher of the other colour."
    )
    runs = _("Cards in a run move together. Empty cells and columns let you move more at once.")
    return move, place, runs


@lru_cache(maxsize=1)
def _example(setup: Setup, position: Position, *, is_drag: bool) -> Showing | None:
    """The next move of level 1's par line, so that to copy it does no harm, or else a plain one."""
    at, wanted = setup.start, []
    is_first_level = setup == Setup.level(1)
    for move in setup.entry.par_moves() if is_first_level and setup.entry else ():
        if at == position:
            wanted.append(move)
            break
        at = apply(at, move)
    moves = (move for move in legal_moves(position) if move.size == 1)
    for move in wanted + sorted(moves, key=lambda move: move.target.area is Area.CELL):
        if is_drag or tap_move(position, move.source, move.size) == move:
            return Showing(position, move, is_drag)
    return None


class Tips:
    """They come in level 1, or in whatever a kiosk's visitor plays first."""

    def __init__(self, player: Player, setup: Setup, *, is_visitor: bool) -> None:
        self._player, self._setup = player, setup
        self._applies = is_visitor or (setup.kind is Kind.LEVEL and setup.id == "1")
        self._moves = 0
        # How long the table has lain untouched.
        self._waited = 0.0

    @property
    def is_due(self) -> bool:
        return self._applies and self._player.settings.lessons_done < len(_MOVES_TO_PASS)

    @property
    def is_first(self) -> bool:
        return self.is_due and not self._player.settings.lessons_done

    def words(self, device: Device, pad: Pad) -> str:
        return _tips(device, pad)[self._player.settings.lessons_done]

    def update(self, *, is_quiet: bool) -> None:
        self._waited = self._waited + STEP if is_quiet else 0

    @property
    def shows_hand(self) -> bool:
        is_early = self._player.settings.lessons_done <= _DRAG_TIP
        return self.is_due and is_early and 0 < self._waited - _HAND_WAITS < _HAND_STAYS

    def hand_items(self, deck: Deck, layout: Layout, position: Position) -> list[Item]:
        """The first tip taps and drags by turns, and the second only drags."""
        if not self.shows_hand:
            return []
        settings, time = self._player.settings, self._waited - _HAND_WAITS
        may_tap = settings.lessons_done < _DRAG_TIP and settings.tap != "select"
        is_drag = not may_tap or time // SHOWING_SECONDS % 2 == 1
        showing = _example(self._setup, position, is_drag=is_drag)
        return (
            showing.items(deck, layout, time, is_still=settings.reduced_motion) if showing else []
        )

    def moved(self, *, by_drag: bool) -> None:
        if self.is_due:
            done = self._player.settings.lessons_done
            self._moves += 1
            if self._moves >= _MOVES_TO_PASS[done] or (done == _DRAG_TIP and by_drag):
                self._moves = 0
                self._player.change(lessons_done=done + 1)
