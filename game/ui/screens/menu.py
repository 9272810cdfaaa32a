"""The pause menu, with a page for this deal and one for the coach."""

from enum import Enum, auto
from functools import partial

from game.language import _, ngettext
from game.play import commands
from game.play.coaching.coach import Coach
from game.play.player import Player
from game.play.records.daily import is_unwon_daily
from game.text.deals import title
from game.text.events import help_cost
from game.ui.input.intents import Intent, Key
from game.ui.requests import AtTable, Confirm, Do, ForGame, GameStep, Go, Request
from game.ui.screens.choices import Choice, Choices
from game.ui.screens.screen import Context
from game.ui.table.status import game_details
from game.ui.theme import GOLD, SAGE
from game.ui.widgets.page import Action, Page


class Section(Enum):
    MAIN = auto()
    DEAL = auto()
    COACH = auto()


class MenuScreen(Choices):
    def __init__(self, context: Context, coach: Coach, player: Player, *, can_leave: bool) -> None:
        super().__init__(context)
        self._coach, self._player, self._can_leave = coach, player, can_leave
        self._game = coach.game
        self._streak = player.streak_at_stake()
        self._is_secret = is_unwon_daily(player.store, coach.game.setup)
        self._is_telling_cost = False
        self.section = Section.MAIN

    def handle(self, intent: Intent) -> None:
        if intent is Key.MENU:
            self.ask(Go.BACK)
        elif intent is Key.NEW_GAME:
            self.ask(Go.NEW_DEAL)
        else:
            super().handle(intent)

    def back(self) -> None:
        if self.section is Section.MAIN:
            super().back()
        else:
            self.focus, self.section = self.section.name.lower(), Section.MAIN

    def build(self, page: Page) -> None:
        name = "  ·  ".join([title(self._game.setup), *game_details(self._coach)])
        back = Choice("back", _("Back"), "left", self.back, _("To the menu"))
        if self.section is Section.DEAL:
            self.lay_out(page, _("This deal"), name, [back, *self._for_deal()])
        elif self.section is Section.COACH:
            cost = _("An assisted win earns one medal, and sets no best time.")
            detail, colour = (help_cost(), GOLD) if self._is_telling_cost else (cost, SAGE)
            self.lay_out(page, _("Coach"), detail, [back, *self._for_coach()], colour)
        elif self._streak:
            at_stake = ngettext(
                "Win this game to keep your streak of {n}.",
                "Win this game to keep your streak of {n}.",
                self._streak,
            )
            self.lay_out(page, _("Paused"), at_stake, self._main(), GOLD)
        else:
            self.lay_out(page, _("Paused"), name, self._main())

    def _main(self) -> list[Choice]:
        ask = self.asking
        deal, coach = (partial(self._open, section) for section in (Section.DEAL, Section.COACH))
        at_home = _("Levels, the daily, lessons") if self._can_leave else _("Today's deal, lessons")
        choices = [
            Choice("resume", _("Resume"), "play", self.back, _("Back to the cards")),
            Choice("new-game", _("New game"), "plus", ask(Go.NUMBERED), _("Difficulty or number")),
            Choice("deal", _("This deal"), "cards", deal, _("Give up, fewer cells, share")),
            Choice("coach", _("Coach"), "hint", coach, _("Help with this game")),
            Choice(
                "settings", _("Settings"), "settings", ask(Go.SETTINGS), _("Language, look, sound")
            ),
            Choice("help", _("How to play"), "help", ask(Go.HELP), _("Rules and controls")),
            Choice("home", _("Home"), "home", ask(Go.HOME), at_home),
        ]
        is_kept = self._game.is_recorded and not self._player.store.database.has_unsaved
        note = _("This game is kept") if is_kept else _("This game is not saved")
        leave = Choice("quit", _("Quit"), "power", ask(Do.QUIT), note)
        hand_over = Choice(
            "new-player", _("New player"), "person", ask(Do.NEW_PLAYER), _("Clears this visit")
        )
        return [*choices, leave if self._can_leave else hand_over]

    def _for_deal(self) -> list[Choice]:
        game, ask = self._game, self.asking
        afresh, give_up = self._step(GameStep.START_AFRESH), self._step(GameStep.GIVE_UP)
        has_moved, lost = not game.history.now.is_reset, _("Counts as a loss")
        if game.is_practice:
            lost = _("Practice does not count")
        can_renew = game.started or (game.assisted and not self._is_secret)
        reset, cells = AtTable(commands.Reset()), self._step(GameStep.CHOOSE_CELLS)
        share, history = self._step(GameStep.SHARE), self._step(GameStep.HISTORY)
        # Whether a surprise can be won with fewer would give it away.
        fewer = _("After the result") if game.is_surprise else _("Play it with 0 to 4")
        choices = [
            Choice("reset", _("Reset"), "reset", ask(reset), _("Take back every move"), has_moved),
            Choice(
                "replay",
                _("Play again"),
                "cards",
                ask(Confirm(afresh) if game.started else afresh),
                lost if game.started else _("No loss before the first move"),
                can_renew,
            ),
            Choice("give-up", _("Give up"), "flag", ask(Confirm(give_up)), lost, game.started),
            Choice("cells", _("Fewer cells"), "lock", ask(cells), fewer, not game.is_surprise),
            Choice("history", _("History"), "clock", ask(history), _("Your games of this deal")),
            Choice("share", _("Share"), "share", ask(share), _("Invite somebody to play it")),
        ]
        copy = Choice("copy", _("Copy"), "paste", ask(Go.COPY), _("The position, as text"))
        return choices + [copy] * self._can_leave

    def _for_coach(self) -> list[Choice]:
        has_moved, settings = not self._game.history.now.is_reset, self.context.settings
        rescue = self._helping(AtTable(commands.Rescue()))
        review = self._helping(self._step(GameStep.REVIEW))
        show_me = self._helping(self._step(GameStep.SHOW_ME))
        choices = [Choice("show-me", _("Show me"), "eye", show_me, _("Watch the solver play on"))]
        if settings.rescue:
            note = _("Back to where it can be won")
            choices.append(Choice("rescue", _("Rescue"), "rescue", rescue, note, has_moved))
        if settings.review:
            note = _("Step through your moves")
            choices.append(Choice("review", _("Review"), "chart", review, note, has_moved))
        return choices

    def _open(self, section: Section) -> None:
        self.section, self.focus = section, "back"

    def _step(self, step: GameStep) -> ForGame:
        return ForGame(step, self._coach)

    def _helping(self, request: Request) -> Action:
        def act() -> None:
            self._is_telling_cost = self._game.warns_of_help()
            if not self._is_telling_cost:
                self.ask(request)

        return act
