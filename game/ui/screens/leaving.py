"""The question before a player walks away from a streak, or a kiosk's visitor from any game."""

from game.language import _, ngettext
from game.ui.input.intents import Intent, Key
from game.ui.screens.dialog import Dialog, Wording


def streak_wording(streak: int) -> Wording:
    title = ngettext("Leave a streak of {n}?", "Leave a streak of {n}?", streak)
    detail = _("An unfinished game ends it. Win that game later, from History, to mend it.")
    return Wording(title, detail, _("Stay"), _("Leave"))


def visitor_wording() -> Wording:
    detail = _("You have not finished it, and another game will take its place.")
    return Wording(_("Leave your game?"), detail, _("Stay"), _("Leave"))


class LeavingDialog(Dialog):
    """The key for New game, pressed again, goes on."""

    def handle(self, intent: Intent) -> None:
        if intent is Key.NEW_GAME:
            self._action()
        else:
            super().handle(intent)
