"""A kiosk's Home: four large choices, for somebody who has a few minutes."""

from pygame import FRect

from game.language import _
from game.play.setup import Setup
from game.text.deals import title
from game.ui.requests import Go, Play, Request
from game.ui.screens.home import HomeScreen
from game.ui.widgets.page import Page, grid


class KioskHome(HomeScreen):
    def enter(self) -> None:
        super().enter()
        is_in_daily = self._player.unfinished(with_moves=True) == Setup.daily(self._today)
        self._main = "daily" if is_in_daily else "play"
        if is_in_daily:
            self.focus = self._main

    def back(self) -> None:
        self.focus = self._main

    def _daily_note(self) -> str:
        return _("Continue") if self._main == "daily" else super()._daily_note()

    def _build_choices(self, page: Page, area: FRect) -> None:
        daily, upcoming = Setup.daily(self._today), self._next
        if upcoming.day and (level := self._player.first_unwon_level()):
            upcoming = Setup.level(level)  # The daily has a button of its own.
        play = _("Continue") if upcoming == self._unfinished else _("Play")
        # Once it is won, its page has the time to share and the other days.
        today: Request = Go.DAILY if self._daily_is_won else Play(daily)
        choices: list[tuple[str, str, str, Request, str]] = [
            ("play", play, "play", Play(upcoming), title(upcoming)),
            ("daily", _("Today's deal"), "calendar", today, self._daily_note()),
            ("learn", _("Learn"), "hint", Go.LEARN, _("Lessons and puzzles")),
            ("settings", _("Settings"), "settings", Go.SETTINGS, _("Language, look, sound")),
        ]
        for (id, label, icon, request, note), row in zip(
            choices, grid(area, 1, len(choices), 12), strict=True
        ):
            act = self.asking(request)
            page.button(
                id, label, row, act, icon=icon, note=note, primary=id == self._main, scale=1.3
            )
