"""The game's end of the pipe to the process that speaks. Nothing here waits for anything."""

import os
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game.ui.access.voice import Utterance, Voice, VoiceState

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

PATIENCE_SECONDS = 30.0
# At first use macOS may ask for permission, and Prism then waits two minutes for the answer.
PERMISSION_SECONDS = 120.0
# What is kept for a voice that is still opening, or busy.
MOST_LETTERS = 4000
_FAREWELL_SECONDS = 0.2


class SystemVoice(Voice):
    """It sends to `engine.py` only when that is listening, so a write never finds the pipe full."""

    def __init__(self) -> None:
        super().__init__()
        self._engine: tuple[BaseProcess, Connection] | None = None
        self._waiting: Utterance | None = None
        self._is_busy = False
        self._busy_since: float | None = None

    def open(self, *, wants_reader: bool) -> None:
        self._stop(VoiceState.NO_VOICE)
        if os.environ.get("BIRCH_NO_SPEECH"):
            return
        if not find_spec("prism"):
            self.state = VoiceState.NO_LIBRARY
            return
        import multiprocessing

        from game.ui.access.engine import serve

        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs, wants_reader), daemon=True)
            with theirs:
                process.start()
        except OSError:
            return
        self._engine, self.state = (process, ours), VoiceState.OPENING
        self._is_busy, self._busy_since = True, None

    def say(self, utterance: Utterance) -> None:
        if (earlier := self._waiting) and not utterance.interrupts:
            words = f"{earlier.words}\n{utterance.words}".strip()[-MOST_LETTERS:]
            utterance = utterance._replace(words=words, interrupts=earlier.interrupts)
        self._waiting = utterance

    def update(self, now: float) -> None:
        if self._engine is None:
            return
        connection = self._engine[1]
        try:
            if connection.poll():
                self.state, self._is_busy, self._busy_since = connection.recv(), False, None
            if self.state.speaks and self._waiting and not self._is_busy:
                connection.send(self._waiting)
                self._waiting, self._is_busy = None, True
        except (EOFError, OSError):
            self.state = VoiceState.NO_VOICE
        if self._is_busy and self._busy_since is None:
            self._busy_since = now
        patience = PATIENCE_SECONDS + PERMISSION_SECONDS * (sys.platform == "darwin")
        if self._busy_since is not None and now > self._busy_since + patience:
            self.state = VoiceState.NO_VOICE
        if self.state.has_failed:
            self._stop(self.state)

    def close(self) -> None:
        if self._engine and self.state.speaks:
            # A speech server would read on after the game has gone, unless the engine stops it.
            self._engine[1].close()
            self._engine[0].join(_FAREWELL_SECONDS)
        self._stop(VoiceState.CLOSED)

    def _stop(self, state: VoiceState) -> None:
        if self._engine:
            self._engine[0].kill()
            self._engine[1].close()
        self._engine, self._waiting, self.state = None, None, state
