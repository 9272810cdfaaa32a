"""The keys that work on every screen."""

from game.language import _
from game.ui.input.intents import Intent, Key
from game.ui.requests import Do, Go, Request, Say
from game.ui.screens.screen import Screen
from game.ui.screens.table import TableScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.visits import Kiosk
from game.ui.shell.mode import Mode

_REQUESTS: dict[Intent, Request] = {
    Key.QUIT: Do.QUIT,
    Key.FULLSCREEN: Do.TOGGLE_FULLSCREEN,
    Key.HELP: Go.HELP,
    Key.COPY: Go.COPY,
    Key.PASTE: Go.PASTE,
}
_SHEET_TURNS: dict[Intent, int] = {
    **dict.fromkeys((Key.PAGE_UP, Key.WHEEL_UP), -1),
    **dict.fromkeys((Key.PAGE_DOWN, Key.WHEEL_DOWN), 1),
}


def take_shortcut(
    intent: Intent, top: Screen, mode: Mode, kiosk: Kiosk | None, *, is_speech_on: bool
) -> bool:
    """Returns whether it was one. What the shell has to do is left in the screen's requests."""
    player = mode.player
    match intent:
        case Key.SPEECH if "speech" in mode.locked:
            top.ask(Say(_("Speech is fixed for this kiosk.")))
        case Key.SPEECH if kiosk and isinstance(top, AttractScreen):
            # As with the aids that it has buttons for, whoever ran out of time keeps the game.
            (top.offer.take if top.offer else kiosk.welcome)(speech="on")
        case Key.SPEECH:
            player.change(speech="off" if is_speech_on else "on")
        case Key.SWITCH_OFF if "one_switch" not in mode.locked:
            player.change(one_switch=0.0)
            top.ask(Say(_("One switch is off.")))
        case _ if intent in _SHEET_TURNS:
            top.turn_sheet(_SHEET_TURNS[intent])
        case _ if kiosk and not kiosk.takes_shortcuts:
            return False
        case _ if intent in _REQUESTS:
            top.ask(_REQUESTS[intent])
        case Key.MUTE if "muted" in mode.locked:
            top.ask(Say(_("The sound is fixed for this kiosk.")))
        case Key.MUTE:
            player.change(muted=not player.settings.muted)
            top.ask(Say(_("Sound off") if player.settings.muted else _("Sound on")))
        case Key.UNPLUGGED:
            if isinstance(top, TableScreen) and not top.game.is_over:
                top.handle(Key.MENU)
            top.ask(Say(_("The gamepad was unplugged. Plug it in again to carry on.")))
        case _:
            return False
    return True
