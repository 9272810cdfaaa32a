"""The pause menu, which reaches every action."""

from pygame import FRect

from game.language import _
from game.play import commands
from game.play.coach import Coach
from game.play.puzzle import Puzzle
from game.text.deals import title
from game.ui.input.intents import Intent, Key
from game.ui.screens.requests import AtTable, Confirm, Do, ForGame, GameStep, Go, Play, Request
from game.ui.screens.screen import Overlay, View
from game.ui.theme import SAGE, Face
from game.ui.widgets.page import Page, grid


class MenuScreen(Overlay):
    def __init__(
        self, view: View, coach: Coach, following: Puzzle | None, *, can_leave: bool
    ) -> None:
        super().__init__(view)
        self._coach, self._following, self._can_leave = coach, following, can_leave

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.MENU else intent)

    def build(self, page: Page) -> None:
        choices, columns = self._choices(), 2 if page.portrait else 3
        rows = -(-len(choices) // columns)
        area = FRect(0, 0, 440 if page.portrait else 640, 156 + rows * 54)
        area.center = page.middle, page.height / 2 - 6
        self.panel_with_prompts(page, area)
        page.label(_("Paused"), (area.centerx, area.top + 32), 29, face=Face.TITLE)
        page.label(title(self._coach.game.puzzle), (area.centerx, area.top + 61), 15, SAGE)
        inside = FRect(area.left + 18, area.top + 84, area.width - 36, 50)
        page.button("resume", _("Resume"), inside, self.back, icon="play", primary=True)
        cells = grid((inside.left, inside.bottom + 12, inside.width, rows * 54 - 8), columns, rows)
        for (id, (label, icon, request, enabled)), cell in zip(
            choices.items(), cells, strict=False
        ):
            page.button(id, label, cell, self.asking(request), icon=icon, enabled=enabled)

    def _choices(self) -> dict[str, tuple[str, str, Request, bool]]:
        coach, game, settings = self._coach, self._coach.game, self.view.settings
        has_moved, following = not game.history.now.is_reset, self._following
        afresh, give_up = (ForGame(it, coach) for it in (GameStep.START_AFRESH, GameStep.GIVE_UP))
        screen = _("Leave fullscreen") if self.view.is_fullscreen else _("Fullscreen")
        choices: dict[str, tuple[str, str, Request, bool]] = {
            "redo": (_("Redo"), "redo", AtTable(commands.Redo()), game.history.can_redo),
            "reset": (_("Reset"), "reset", AtTable(commands.Reset()), has_moved),
            "replay": (_("Replay"), "cards", Confirm(afresh), game.started),
            "rescue": (_("Rescue"), "rescue", AtTable(commands.Rescue()), has_moved),
            "review": (_("Review"), "chart", ForGame(GameStep.REVIEW, coach), has_moved),
            "show-me": (_("Show me"), "eye", ForGame(GameStep.SHOW_ME, coach), True),
            "new-deal": (_("New deal"), "plus", Go.NEW_DEAL, True),
            "next": (_("Next deal"), "right", Play(following or game.puzzle), bool(following)),
            "give-up": (_("Give up"), "flag", Confirm(give_up), game.started),
            "settings": (_("Settings"), "settings", Go.SETTINGS, True),
            "help": (_("How to play"), "help", Go.HELP, True),
            "home": (_("Home"), "home", Go.HOME, True),
            "fullscreen": (screen, "screen", Do.TOGGLE_FULLSCREEN, True),
            "quit": (_("Quit"), "power", Do.QUIT, True),
        }
        offered = {"rescue": settings.rescue, "review": settings.review}
        offered |= dict.fromkeys(("fullscreen", "quit"), self._can_leave)
        return {id: choice for id, choice in choices.items() if offered.get(id, True)}
