"""A voice that keeps what it is given."""

from game.ui.access.voice import Utterance, Voice, VoiceState
from tools.robot.rig import Rig


class Ear(Voice):
    """It takes the place of a rig's voice, on a system that may have a screen reader too."""

    def __init__(self, rig: Rig, *, has_reader: bool = False) -> None:
        super().__init__()
        self._has_reader = has_reader
        self.utterances: list[Utterance] = []
        rig.app.access.voice = self

    def open(self, *, wants_reader: bool) -> None:
        self.state = (
            VoiceState.READY if self._has_reader or not wants_reader else VoiceState.NO_VOICE
        )

    def say(self, utterance: Utterance) -> None:
        self.utterances.append(utterance)

    def hear(self) -> list[str]:
        """The phrases since it was last asked, without their full stops."""
        heard, self.utterances = self.utterances, []
        return [line.removesuffix(".") for it in heard for line in it.words.splitlines()]
