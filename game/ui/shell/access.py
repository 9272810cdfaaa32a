"""When the game speaks and when the switch's highlight runs, by the settings and the kiosk."""

import sys
from functools import partial

from game import language
from game.language import _
from game.play.settings import Settings
from game.ui.access.narrator import Narrator
from game.ui.access.phrases import as_speech, spot_of
from game.ui.access.scanner import Scanner
from game.ui.access.voice import Utterance, Voice, VoiceState, seconds_to_say
from game.ui.input.devices import Devices
from game.ui.input.intents import Device, Intent, Key, Phase, Pointing
from game.ui.scene import Item
from game.ui.shell.mode import Mode
from game.ui.shell.notices import Notices
from game.ui.shell.screens import Screens


class Access:
    """Its voice is never found, unless it is given a real one."""

    def __init__(self, screens: Screens, notices: Notices, devices: Devices, mode: Mode) -> None:
        self._screens, self._notices, self._devices, self._mode = screens, notices, devices, mode
        self.voice = Voice()
        self.scanner: Scanner | None = None
        self._narrator: Narrator | None = None
        self._listener = mode.player
        self._speech, self._state, self._has_reader = "", VoiceState.CLOSED, False
        self._is_looking = self._is_asked = False
        self._has_switch = bool(self._settings.one_switch)
        self._notices_told, self._quiet_at = 0, 0.0

    @property
    def _settings(self) -> Settings:
        return self._mode.player.settings

    @property
    def is_speech_on(self) -> bool:
        """Whether or not there is a voice for it."""
        speech = self._settings.speech
        return speech == "on" or (speech == "auto" and self._has_reader)

    @property
    def is_scanning(self) -> bool:
        return bool(self.scanner and self.scanner.stop)

    def take(self, intent: Intent, now: float) -> bool:
        """Returns whether that is the end of it."""
        is_read = bool(self._narrator and self._narrator.take(intent, self._screens.top))
        is_pointing = isinstance(intent, Pointing)
        is_press = isinstance(intent, Pointing) and intent.phase is Phase.PRESS
        self._is_asked |= is_press or not is_pointing
        if self.scanner and is_press:
            self.scanner.is_resting = True
        if intent is Key.SWITCH and (scanner := self._follow_switch(now)):
            scanner.press(now)
        return is_read or intent is Key.SWITCH

    def update(self, now: float, *, is_still: bool) -> None:
        """Once a frame, when it is on the screen."""
        top = self._screens.top
        happened = top.take_events()
        self._follow_voice(is_still=is_still)
        if scanner := self._follow_switch(now):
            scanner.update(now)
        notices = [self._notices.showing] * (self._notices.count != self._notices_told)
        self._notices_told = self._notices.count
        # A kiosk that waits for a visitor speaks only when it is spoken to.
        is_quiet = top.awaits_visitor and not (self._is_asked or top.speaks_first)
        is_on = self._devices.reads = self.is_speech_on and not self.voice.state.has_failed
        if self._narrator and not is_on:
            self._narrator = None
            self._say("" if is_quiet else _("Speech is off."), now, interrupts=True)
        elif is_on and (not self._narrator or self._listener is not self._mode.player):
            self._listener = self._mode.player  # Each of a kiosk's visitors is welcomed.
            if self._devices.last_used is Device.MOUSE:  # Its prompts are no use by ear.
                self._devices.last_used = Device.KEYBOARD
                self._screens.follow_context()
            self._narrator, notices = Narrator(), [self._welcome()]
        if self._narrator:
            spot = scanner.spot if scanner else spot_of(top)
            speech = self._narrator.follow(self._screens.open, spot, happened, notices)
            if speech and not is_quiet:
                self._say(as_speech(speech.phrases), now, interrupts=speech.interrupts)
        self._is_asked, top.is_being_read = False, is_on and now < self._quiet_at
        self.voice.update(now)

    def items(self) -> list[Item]:
        scanner = self.scanner
        return scanner.items() if scanner and scanner.screen is self._screens.top else []

    def _say(self, words: str, now: float, *, interrupts: bool) -> None:
        self.voice.say(Utterance(words, language.current(), interrupts))
        self._quiet_at = (now if interrupts else max(now, self._quiet_at)) + seconds_to_say(words)

    def _welcome(self) -> str:
        if (device := self._screens.context.device) is Device.GAMEPAD:
            # Translators: spoken. This is the right stick of a gamepad.
            return _("Speech is on. The right stick reads. Press it in to turn speech off.")
        if device is Device.SWITCH:
            return _("Speech is on.")
        # Translators: S and F3 are keys, and the same in every language.
        return _("Speech is on. S reads the screen, and F3 lists the keys that read.")

    def _follow_voice(self, *, is_still: bool) -> None:
        voice, speech = self.voice, self._settings.speech
        if (self._speech, speech) == ("on", "off") and voice.state.has_failed:
            self._notices.flash(_("Speech is off."))  # There is no voice to say it.
        is_changed, self._speech = speech != self._speech, speech
        if self._is_looking and voice.state is not VoiceState.OPENING:
            self._is_looking, self._has_reader = False, voice.state.speaks
        self._has_reader &= voice.state.speaks
        if speech == "on" and is_changed and not voice.state.speaks:
            self._is_looking, self._state = False, VoiceState.OPENING
            voice.open(wants_reader=False)
        elif speech == "auto" and voice.state is VoiceState.CLOSED and is_still:
            self._is_looking = True
            voice.open(wants_reader=True)
        if speech == "on" and voice.state is not self._state and (words := _trouble(voice.state)):
            if voice.state.has_failed and self._screens.context.has_visitors:
                words = _("This kiosk cannot speak. Please ask the staff.")
            self._notices.report(words, at_once=True)
        self._state = voice.state

    def _follow_switch(self, now: float) -> Scanner | None:
        top, scanner = self._screens.top, self.scanner
        has_switch = bool(self._settings.one_switch)
        if has_switch and not self._has_switch and not top.awaits_visitor:
            self._notices.flash(_("One switch is on: any key or click chooses. F5 turns it off."))
        self._has_switch = has_switch
        if not has_switch:
            scanner = None
        elif scanner and top.awaits_visitor and type(scanner.screen) is type(top):
            scanner.screen = top  # A new deal behind the sign is no reason to start again.
        elif scanner is None or (scanner.screen, scanner.act) != (top, top.act):
            scanner = Scanner(top, now)
        if scanner:
            narrator = self._narrator
            scanner.read_all = partial(narrator.read_all, top) if narrator else None
        self.scanner = scanner
        return scanner


def _trouble(state: VoiceState) -> str:
    if state is VoiceState.NO_LIBRARY:
        # Translators: the last words are a command, and stay as they are.
        return _("Speech needs one more library. To get it: pip install prismatoid")
    if state is VoiceState.NO_VOICE and sys.platform == "linux":
        # Translators: the names of the two packages stay as they are.
        return _("No voice was found. Install the packages speech-dispatcher and espeak-ng.")
    if state is VoiceState.NO_VOICE:
        return _("No voice was found. Start a screen reader, or add a voice to the system.")
    if state is VoiceState.FOREIGN:
        return _("The system has no voice for this language, so another one is reading.")
    return ""
