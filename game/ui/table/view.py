"""Draws a game in play: the board, and all that the hint, the hand and the cursor add to it."""

from pygame import Surface

from game.play.words import clock_text
from game.rules import Area
from game.ui import paint
from game.ui.input.intents import Device
from game.ui.table import emblem, marks, status
from game.ui.table.actions import Actions
from game.ui.table.adviser import Adviser
from game.ui.table.arrow import Arrow
from game.ui.table.board import draw_board
from game.ui.table.cursor import Cursor
from game.ui.table.outline import Mark, move_marks
from game.ui.theme import GOLD, NIGHT, SKY

ARROW_SECONDS = 0.3


class TableView:
    def __init__(self, actions: Actions, adviser: Adviser, cursor: Cursor) -> None:
        self._actions, self._adviser, self._cursor = actions, adviser, cursor
        self._stage, self._game, self._motion = actions.stage, actions.game, actions.motion
        self._drawn_clock = ""

    @property
    def arrow_age(self) -> float:
        """From 0 to 1 while a new hint's arrow grows."""
        if self._adviser.hint is None or self._motion.reduced:
            return 1
        return min((self._stage.time - self._adviser.hinted_at) / ARROW_SECONDS, 1)

    @property
    def clock_is_stale(self) -> bool:
        return self._drawn_clock != self._clock()

    def draw(self, surface: Surface, blend: float, *, face_down: bool) -> None:
        stage, actions, adviser = self._stage, self._actions, self._adviser
        layout, position = self._motion.layout, self._game.position
        hinted: tuple[Mark, ...] = ()
        arrows = []
        if adviser.hint and not (actions.held or actions.inspected or face_down):
            hinted = move_marks(layout, position, adviser.hint.move, GOLD)
            grown = 1 - (1 - self.arrow_age) ** 3
            arrows = [Arrow(*hinted, grown=grown)]
        middle = (
            emblem.light(layout, adviser.light) if stage.settings.light else emblem.leaf(layout)
        )
        on_table = [*middle, *hinted, *marks.held_marks(actions)]
        message = None if face_down else actions.message
        line = status.game_status(adviser.coach, stage.settings, message)
        self._drawn_clock = self._clock()
        draw_board(
            surface,
            stage.scenery,
            self._motion,
            blend,
            on_table,
            arrows,
            face_down=face_down,
            captions=(line, self._drawn_clock),
        )
        if actions.inspected:
            marks.draw_inspection(surface, stage.scenery.deck, layout, position, actions.inspected)
        elif self._cursor.is_shown and not (adviser.dead_end or self._game.is_over):
            self._draw_cursor(surface)
        if self._cursor.is_shown and stage.device is Device.KEYBOARD:
            marks.draw_place_keys(surface, layout)
        status.draw_status(surface, layout, line)
        status.draw_clock(surface, layout, self._drawn_clock)

    def _clock(self) -> str:
        return clock_text(self._game.seconds) if self._stage.settings.show_clock else ""

    def _draw_cursor(self, surface: Surface) -> None:
        layout, run, held = self._motion.layout, self._cursor.run, self._actions.held
        run = held if held and held.place == run.place else run
        rect = layout.run_rect(self._game.position, run)
        Mark(rect, GOLD if run == held else SKY).draw(surface)
        # The pointer tells the cursor from the other outlines by shape.
        side, foot = round(layout.card[0] * 0.34), min(rect.bottom, layout.footer.top)
        has_room = run.place.area is Area.COLUMN and foot + side < layout.footer.top
        at = (rect.centerx, foot + side * (0.5 if has_room else -0.3))
        paint.put(surface, paint.arrowhead(side, -90, SKY, NIGHT), at)
