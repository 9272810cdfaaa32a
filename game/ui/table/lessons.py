"""The prompts that teach a first game. They never wait for anything."""

from game.language import _
from game.play.player import Player
from game.play.puzzle import Kind, Puzzle
from game.text.pads import Pad
from game.ui.input.intents import Device

_MOVES_TO_PASS = (1, 4, 3)
_DRAG_LESSON = 1


def _lessons(device: Device, pad: Pad) -> tuple[str, str, str]:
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
    }[device]
    place = {
        Device.KEYBOARD: _(
            "Or press Space to pick a card up, choose its place, and press Space again."
        ),
        Device.GAMEPAD: _(
            "Or {a} picks a card up and puts it down. {rt} sends it to a cell, and {lt} home.",
            **pad.symbols,
        ),
    }.get(device) or _(
        "Or drag a card: to a free cell, or onto a card one higher of the other colour."
    )
    runs = _("Cards in a run move together. Empty cells and columns let you move more at once.")
    return move, place, runs


class Lessons:
    def __init__(self, player: Player, puzzle: Puzzle) -> None:
        self._player = player
        self._applies = puzzle.kind is Kind.LEVEL and puzzle.id == "1"
        self._moves = 0

    @property
    def is_due(self) -> bool:
        return self._applies and self._player.settings.lessons_done < len(_MOVES_TO_PASS)

    def words(self, device: Device, pad: Pad) -> str:
        return _lessons(device, pad)[self._player.settings.lessons_done]

    def moved(self, *, by_drag: bool) -> None:
        if self.is_due:
            done = self._player.settings.lessons_done
            self._moves += 1
            if self._moves >= _MOVES_TO_PASS[done] or (done == _DRAG_LESSON and by_drag):
                self._moves = 0
                self._player.change(lessons_done=done + 1)
