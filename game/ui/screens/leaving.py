"""The question before a player walks away from a streak."""

from game.language import _, ngettext
from game.ui.input.intents import Intent, Key
from game.ui.screens.dialog import Dialog, Wording
from game.ui.screens.screen import Context
from game.ui.widgets.page import Action


class LeavingDialog(Dialog):
    """The key for New game, pressed again, goes on."""

    def __init__(self, context: Context, streak: int, leave: Action) -> None:
        def wording() -> Wording:
            title = ngettext("Leave a streak of {n}?", "Leave a streak of {n}?", streak)
            detail = _("An unfinished game ends it. Win that game later, from History, to mend it.")
            return Wording(title, detail, _("Stay"), _("Leave"))

        super().__init__(context, wording, leave)
        self._leave = leave

    def handle(self, intent: Intent) -> None:
        if intent is Key.NEW_GAME:
            self._leave()
        else:
            super().handle(intent)
