"""Does what the player asks of the cards, and answers with motion, sound and words."""

import math
from typing import NamedTuple

from game.cards import card_name, suit_of
from game.play.game import Game
from game.rules import (
    FOUNDATIONS,
    Area,
    Move,
    Place,
    Position,
    Refusal,
    fitting_size,
    lift_refusal,
    refusal,
    room_for,
    tap_move,
)
from game.ui.stage import Stage
from game.ui.table.layout import PLACES, Run
from game.ui.table.motion import Motion
from game.ui.theme import CREAM, Colour

MESSAGE_SECONDS = 4.0


class Message(NamedTuple):
    """What the line under the table says, until a time or the next move."""

    words: str
    colour: Colour = CREAM
    until: float = math.inf


class Actions:
    """`held` is a run that is picked up or dragged. The game knows nothing of it."""

    def __init__(self, stage: Stage, game: Game, motion: Motion) -> None:
        self.stage, self.game, self.motion = stage, game, motion
        self.held: Run | None = None
        self.inspected: Run | None = None
        self.message: Message | None = None
        self._last_asked: tuple[Position, Run] | None = None
        self._legal_moves: set[Move] = set()

    def say(self, words: str, colour: Colour = CREAM, seconds: float = MESSAGE_SECONDS) -> None:
        self.message = Message(words, colour, self.stage.time + seconds)
        self.stage.needs_drawing = True

    def let_go(self) -> None:
        self.held = self.inspected = None
        self.motion.drop()

    def pick_up(self, run: Run) -> bool:
        if reason := lift_refusal(self.game.position, *run):
            self.refuse(run, reason)
            return False
        self.held = run
        if self.message and self.message.until < math.inf:
            self.message = None
        self.stage.speaker.play("pick")
        return True

    def tap(self, run: Run) -> bool:
        careful = self.stage.settings.tap == "careful"
        move = tap_move(self.game.position, *run, careful=careful)
        if isinstance(move, Refusal):
            self.refuse(run, move)
            return False
        return self.attempt(move)

    def move_to(self, run: Run, target: Place) -> Move:
        """What putting a run on a place means: the part that fits, or the card's own suit."""
        position = self.game.position
        if target.area is Area.FOUNDATION:
            target = FOUNDATIONS[suit_of(position.pile(run.place)[-1])]
        elif target.area is Area.COLUMN and position.pile(target):
            fitting = Move(run.place, target, fitting_size(position, run.place, target))
            if refusal(position, fitting) is not Refusal.DOES_NOT_FIT:
                return fitting
        return Move(run.place, target, run.size)

    def legal_moves(self, run: Run) -> set[Move]:
        """Where a run can be put down. Every frame of a drag asks, so the last answer is kept."""
        position = self.game.position
        if self._last_asked != (position, run):
            moves = (self.move_to(run, place) for place in PLACES)
            self._last_asked = position, run
            self._legal_moves = {move for move in moves if refusal(position, move) is None}
        return self._legal_moves

    def put_down(self, target: Place) -> bool:
        run = self.held
        if run is None or run.place == target:
            self.let_go()
            return False
        return self.attempt(self.move_to(run, target))

    def attempt(self, move: Move) -> bool:
        before = self.game.position
        if reason := refusal(before, move):
            self.refuse(Run(move.source, move.size), reason, move.target)
            return False
        self.game.play(move)
        self._changed()
        self.motion.play(before, self.game.history.now.moves)
        self.stage.speaker.play("cell" if move.target.area is Area.CELL else "place")
        return True

    def finish(self) -> bool:
        before = self.game.position
        if not self.game.finish():
            return False
        self._changed()
        self.motion.play(before, self.game.history.now.moves)
        return True

    def undo(self, steps: int = 1) -> None:
        self._jump(self.game.undo(steps), "There is nothing to undo.")

    def redo(self) -> None:
        self._jump(self.game.redo(), "There is nothing to redo.")

    def reset(self) -> None:
        if self._jump(self.game.reset(), "This is the deal as it was dealt."):
            self.say("Back at the deal. Undo takes that back.")

    def refuse(self, run: Run, reason: Refusal, target: Place | None = None) -> None:
        too_long = reason is Refusal.TOO_LONG
        self.let_go()
        self.motion.start_wobble(run.cards(self.game.position), is_shake=too_long)
        self.stage.speaker.play("shake" if too_long else "nudge")
        self.say(self._why(run, reason, target))
        if too_long:
            self.stage.devices.rumble()

    def _jump(self, happened: bool, otherwise: str) -> bool:
        self._changed()
        self.motion.show(self.game.position)
        self.stage.speaker.play("undo" if happened else "nudge")
        if not happened:
            self.say(otherwise)
        return happened

    def _changed(self) -> None:
        self.let_go()
        self.message = self.motion.wobble = None

    def _why(self, run: Run, reason: Refusal, target: Place | None) -> str:
        position = self.game.position
        if reason is Refusal.NO_CARD:
            return "There is no card there."
        name = card_name(run.cards(position)[0])
        if reason is Refusal.ALREADY_HOME:
            return "A card that is home stays home."
        if reason is Refusal.NOT_A_RUN:
            return f"The {name} is covered."
        if target is None:
            return f"The {name} has nowhere to go."
        if reason is Refusal.TOO_LONG:
            return (
                f"That run is {run.size} cards; there is room to move {room_for(position, target)}."
            )
        if target.area is Area.CELL:
            return "A free cell holds one card."
        if target.area is Area.FOUNDATION:
            return f"The {name} cannot go home yet."
        return f"The {name} does not go on the {card_name(position.pile(target)[-1])}."
