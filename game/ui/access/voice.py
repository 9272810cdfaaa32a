"""A voice, and what it is given to say."""

from enum import Enum, auto
from typing import NamedTuple

# A voice at its usual rate. Few of them can tell when they have finished.
SECONDS_A_LETTER, SECONDS_A_PAUSE = 0.06, 0.25


class VoiceState(Enum):
    CLOSED = auto()
    OPENING = auto()
    READY = auto()
    # It speaks, but has no voice for the game's language.
    FOREIGN = auto()
    NO_LIBRARY = auto()
    NO_VOICE = auto()

    @property
    def speaks(self) -> bool:
        return self in (VoiceState.READY, VoiceState.FOREIGN)

    @property
    def has_failed(self) -> bool:
        return self in (VoiceState.NO_LIBRARY, VoiceState.NO_VOICE)


class Utterance(NamedTuple):
    """With no words, it only stops the voice."""

    words: str
    language: str
    interrupts: bool


def seconds_to_say(words: str) -> float:
    return len(words) * SECONDS_A_LETTER + len(words.splitlines()) * SECONDS_A_PAUSE


class Voice:
    """One that is never found, for a game that must not reach the desktop."""

    def __init__(self) -> None:
        self.state = VoiceState.CLOSED

    def open(self, *, wants_reader: bool) -> None:
        """Look for a screen reader and, unless only that will do, for the system's voice."""
        self.state = VoiceState.NO_VOICE

    def say(self, utterance: Utterance) -> None:
        pass

    def update(self, now: float) -> None:
        pass

    def close(self) -> None:
        self.state = VoiceState.CLOSED
