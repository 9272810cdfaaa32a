"""The keys that work on every screen."""

from game.language import _
from game.ui.input.intents import Intent, Key
from game.ui.requests import Request, Say
from game.ui.screens.screen import Screen
from game.ui.shell.kiosk.visits import Kiosk
from game.ui.shell.mode import Mode

_SCROLLS: dict[Intent, int] = {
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
        case Key.SPEECH if kiosk and top.awaits_visitor and not top.is_black:
            kiosk.begin_to_speak()
        case Key.SPEECH:
            player.change(speech="off" if is_speech_on else "on")
        case Key.SWITCH_OFF if "one_switch" not in mode.locked:
            player.change(one_switch=0.0)
            top.ask(Say(_("One switch is off.")))
        case _ if intent in _SCROLLS:
            top.scroll(_SCROLLS[intent], is_page=intent in (Key.PAGE_UP, Key.PAGE_DOWN))
        case _ if kiosk and not (kiosk.is_visited and top.takes_shortcuts):
            return False
        case Key() if intent.value.anywhere and isinstance(request := intent.value.does, Request):
            top.ask(request)
        case Key.MUTE if "muted" in mode.locked:
            top.ask(Say(_("The sound is fixed for this kiosk.")))
        case Key.MUTE:
            player.change(muted=not player.settings.muted)
            top.ask(Say(_("Sound off") if player.settings.muted else _("Sound on")))
        case Key.UNPLUGGED:
            top.pause()
            top.ask(Say(_("The gamepad was unplugged. Plug it in again to carry on.")))
        case _:
            return False
    return True
