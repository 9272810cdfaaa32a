"""The process that talks to the screen reader or the system's voice, any call to which may hang."""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from game.ui.access.readers import is_reader_running
from game.ui.access.voice import Utterance, VoiceState, seconds_to_say

if TYPE_CHECKING:
    from prism import Backend

# The rest of Prism's backends are screen readers.
_SYSTEM_VOICES = {"SPEECH_DISPATCHER", "SPIEL", "ONE_CORE", "SAPI", "AV_SPEECH"}
# This one speaks for a window, and this process has none.
_UNUSABLE = {"UIA"}
# On these, new words cut off the last ones even when they are asked not to.
_WITHOUT_QUEUE = {"Speech Dispatcher", "Orca", "OneCore"}
# This one can tell that it is still speaking when we expect it to have finished.
_KNOWS_ITS_END, _ASKING_SECONDS = "OneCore", 0.05


def serve(connection: Connection, wants_reader: bool) -> None:
    """Sends a State once it has opened, and again when it is ready for the next utterance."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_game, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        try:
            engine = _Engine(wants_reader)
        except (ImportError, OSError):
            connection.send(VoiceState.NO_LIBRARY)
        except (LookupError, RuntimeError):
            connection.send(VoiceState.NO_VOICE)
        else:
            engine.run(connection)


def _end_with_game() -> None:
    if game := multiprocessing.parent_process():
        game.join()
        os._exit(0)


def best_voice(tags: list[str], language: str) -> int | None:
    """The first voice of the language's own country, or else of any. Tags are such as "pt-BR"."""
    code = language.lower().replace("_", "-")
    base = code.partition("-")[0]
    tags = [tag.lower().replace("_", "-") for tag in tags]
    for wanted in (code, "en-us" if base == "en" else f"{base}-{base}"):
        if wanted in tags:
            return tags.index(wanted)
    return next((n for n, tag in enumerate(tags) if tag.partition("-")[0] == base), None)


class _Engine:
    def __init__(self, wants_reader: bool) -> None:
        import prism

        self._context, self._wants_reader = prism.Context(), wants_reader
        self._errors = prism.PrismError, ValueError
        self._open()
        self._waiting: list[str] = []
        self._quiet_at = 0.0

    def _open(self) -> None:
        """Prism lists screen readers first. For one that it cannot reach, a system voice speaks."""
        context = self._context
        takes_any = not self._wants_reader or is_reader_running()
        for id in map(context.id_of, range(context.backends_count)):
            is_reader = id.name not in _SYSTEM_VOICES
            if id.name not in _UNUSABLE and (is_reader or takes_any):
                with suppress(*self._errors):
                    if (backend := context.create(id)).features.is_supported_at_runtime:
                        self._backend: Backend = backend
                        self._state, self._language = VoiceState.READY, ""
                        return
        raise LookupError

    def run(self, connection: Connection) -> None:
        connection.send(self._state)
        try:
            while True:
                wait = max(self._quiet_at - time.monotonic(), 0) if self._waiting else None
                if connection.poll(wait):
                    self._take(connection.recv())
                    connection.send(self._state)
                elif self._backend.name == _KNOWS_ITS_END and self._backend.speaking:
                    self._quiet_at = time.monotonic() + _ASKING_SECONDS
                else:
                    self._say(self._waiting.pop(0), interrupts=False)
        except (LookupError, *self._errors):
            connection.send(VoiceState.NO_VOICE)
        finally:
            self._hush()

    def _take(self, utterance: Utterance) -> None:
        words, language, interrupts = utterance
        if language != self._language:
            self._choose_voice(language)
        if interrupts:
            self._waiting.clear()
        if not words:
            self._hush()
        elif interrupts or self._backend.name not in _WITHOUT_QUEUE:
            self._say(words, interrupts=interrupts)
        else:
            self._waiting.append(words)

    def _hush(self) -> None:
        self._quiet_at = 0.0
        with suppress(*self._errors):
            self._backend.stop()

    def _say(self, words: str, *, interrupts: bool) -> None:
        """`output` reaches a braille display too."""
        try:
            self._backend.output(words, interrupts)
        except self._errors:
            # The screen reader has quit, or the speech server has been restarted.
            language = self._language
            self._open()
            self._choose_voice(language)
            self._backend.output(words, interrupts)
        self._quiet_at = time.monotonic() + seconds_to_say(words)

    def _choose_voice(self, language: str) -> None:
        """A screen reader keeps the voice that its user has chosen."""
        backend, self._language = self._backend, language
        if backend.features.supports_set_voice:
            with suppress(*self._errors):
                tags = [backend.get_voice_language(n) for n in range(backend.voices_count)]
                best = best_voice(tags, language)
                self._state = VoiceState.FOREIGN if best is None else VoiceState.READY
                if best is not None and best_voice([tags[backend.voice]], language) is None:
                    backend.voice = best
