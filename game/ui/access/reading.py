"""The keys that read."""

from game.cards import ACE, KING
from game.language import _
from game.rules import COLUMNS, Area, Position
from game.text import help, spoken
from game.ui.access.phrases import Phrases, lines_of, status_of
from game.ui.input import names
from game.ui.input.intents import Device, Intent, Key, Read, Typed
from game.ui.screens.screen import Screen
from game.ui.table.steering import two_keys

_RANKS: dict[object, int] = {
    **{str(rank): rank for rank in range(1, 10)},
    **{"a": ACE, "0": 10, Read.JACKS: 11, Read.QUEENS: 12, Read.KINGS: KING},
}
_STEPS: dict[Intent, int] = {
    **dict.fromkeys((Key.PAGE_UP, Read.PREVIOUS_LINE), -1),
    **dict.fromkeys((Key.PAGE_DOWN, Read.NEXT_LINE), 1),
}


class Reading:
    """One for each time that a screen comes to the top."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._line: int | None = None
        self._awaits_rank = False

    def answer(self, intent: Intent) -> Phrases | None:
        """None if the intent is the screen's."""
        screen, board = self.screen, self.screen.board
        awaited, self._awaits_rank = self._awaits_rank, False
        match intent:
            case Read.SCREEN:
                return self._all()
            case Key.INSPECT if not screen.table:
                return self._all()  # For a stick, which has no right stick.
            case _ if intent in _STEPS:
                return self._step(_STEPS[intent])
            case Read.STATUS:
                return status_of(screen)
            case Read.KEYS:
                return self._keys()
            case Read() if board is None:
                return [_("There are no cards on this screen.")]
            case Read() | Typed() if board:
                return self._about(board, intent, awaits_rank=awaited)
            case Key.BACK if awaited:
                return []
        return None

    def _about(self, board: Position, key: Read | Typed, *, awaits_rank: bool) -> Phrases | None:
        rank = _RANKS.get(key.character if isinstance(key, Typed) else key)
        match key:
            case _ if rank and (awaits_rank or isinstance(key, Read)):
                return [*spoken.of_rank(board, rank)]
            case Read.WHERE if awaits_rank:
                return [*spoken.needed(board)]
            case Read.WHERE:
                self._awaits_rank = True
                # Translators: spoken. These are keys, and the same in every language.
                return [_("Which rank? A, 2 to 9, 0 for ten, J, Q or K.")]
            case Read.MOVES:
                return [*spoken.legal_moves(board)]
            case Read.COLUMN if self.screen.cursor:
                return self._place(board, two_keys.key_for(self.screen.cursor.run.place).lower())
            case Read.COLUMN:
                return [it for place in COLUMNS for it in spoken.column(board, place)]
            case Typed(character, is_shifted) if is_shifted or not self.screen.table:
                return self._place(board, character)
        return None

    def _place(self, board: Position, key: str) -> Phrases:
        place = two_keys.place_for(board, key)
        if place.area is Area.COLUMN:
            return [*spoken.column(board, place)]
        return [*(spoken.cells if place.area is Area.CELL else spoken.foundations)(board)]

    def _keys(self) -> Phrases:
        """Those that read and, at the table, those that play."""
        context = self.screen.context
        pad = context.pad if context.device is Device.GAMEPAD else None
        rows = [*help.speech_controls(pad)[1].items()]
        if self.screen.table:
            rows += (names.gamepad_controls(pad) if pad else names.keyboard_controls())[1].items()
        return [it for row in rows for it in row]

    def _all(self) -> Phrases:
        return [phrase for line in lines_of(self.screen) for phrase in line]

    def _step(self, by: int) -> Phrases:
        if not (lines := lines_of(self.screen)):
            return []
        self._line = (min(by, 0) if self._line is None else self._line + by) % len(lines)
        return lines[self._line]
