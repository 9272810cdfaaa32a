"""The running game: sends input to the top screen, and draws only what has changed."""

import sys
from contextlib import suppress
from functools import partial

import pygame
from pygame import Event

from game.play.player import Player
from game.play.puzzle import Puzzle
from game.ui.fade import Fade
from game.ui.input.intents import Command, Intent, Phase, Pointing
from game.ui.kiosk import Kiosk
from game.ui.loop import STEP
from game.ui.notices import Notices
from game.ui.resizing import Resizing
from game.ui.scenery import Scenery
from game.ui.screens.help import HelpScreen
from game.ui.screens.home import HomeScreen
from game.ui.screens.table import TableScreen
from game.ui.stage import Routes, Stage
from game.ui.window import Window

DOZE_SECONDS = 2.0
# These aim at what is on the screen, so a stretched picture will not do.
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)


class App:
    def __init__(
        self,
        window: Window,
        player: Player,
        puzzle: Puzzle | None = None,
        kiosk_idle_seconds: float | None = None,
    ) -> None:
        routes = Routes(HomeScreen, TableScreen)
        stage = self.stage = Stage(window, player, routes, kiosk=kiosk_idle_seconds is not None)
        self.kiosk = Kiosk(stage, kiosk_idle_seconds, puzzle) if kiosk_idle_seconds else None
        self.notices = Notices()
        self._busy_at = 0.0
        self._was_moving = self._has_thought = False
        self._fade: Fade | None = None
        self._resizing = Resizing(stage)
        if self.kiosk:
            self.kiosk.end_visit()
            if puzzle:
                self.kiosk.welcome()
        elif puzzle := puzzle or player.unfinished():
            stage.play(puzzle)
        elif player.store.is_new:
            stage.play(Puzzle.level(1))
        else:
            stage.go_home()
        stage.wants_fade = False

    @property
    def is_dozing(self) -> bool:
        return self.stage.time > self._busy_at + DOZE_SECONDS

    def take_input(self) -> None:
        self._follow_window()
        for event in pygame.event.get():
            self._on_event(event)
        self._follow_window()

    def update(self) -> None:
        stage = self.stage
        stage.time += STEP
        if intent := stage.devices.repeated(stage.time):
            stage.top.handle(intent)
        stage.top.update()
        if self.kiosk:
            self.kiosk.update()

    def think(self) -> None:
        stage = self.stage
        self._has_thought = stage.scheduler.run(lambda: stage.top.question())
        stage.saves.database.flush()
        self._follow_notices()

    def draw(self, blend: float) -> None:
        stage, deck = self.stage, self.stage.scenery.deck
        if stage.wants_fade:
            stage.wants_fade = False
            self._fade = None if stage.settings.reduced_motion else Fade(stage.time)
        is_catching_up = deck.is_behind or self._resizing.is_behind
        is_moving = stage.top.is_moving or is_catching_up or self._fade is not None
        # One more frame after the last motion shows everything at rest.
        must_draw = stage.needs_drawing or is_moving or self._was_moving
        only_moves = is_moving and not (stage.needs_drawing or is_catching_up)
        # A frame that is drawn while catching up is no base to patch.
        stage.needs_drawing, self._was_moving = is_catching_up, is_moving
        is_busy = must_draw or self._has_thought
        if deck.is_behind or not is_busy:
            deck.render_one()
        if is_busy:
            self._busy_at = stage.time
        elif self.is_dozing:
            stage.scenery.prepare()
            stage.saves.database.tidy()
        if must_draw:
            self._draw_screen(blend, only_moves=only_moves)
        if must_draw or stage.top.draw_clock(stage.window.surface):
            stage.window.show()

    def _draw_screen(self, blend: float, *, only_moves: bool) -> None:
        stage, surface = self.stage, self.stage.window.surface
        stage.scenery.deck.new_frame()
        draw = partial(stage.top.draw, blend=blend)
        if self._resizing.is_behind:
            self._resizing.draw_stretched(surface)
        elif self._fade:
            if not self._fade.draw(surface, stage.scenery.spare, draw, stage.time):
                self._fade = None
        elif only_moves and not self.notices.showing:
            stage.scenery.damage.patch(surface, draw)
        else:
            draw(surface)
        self.notices.draw(surface)

    def close(self) -> None:
        stage = self.stage
        for screen in stage.screens:
            screen.leave()
        stage.player.store.database.close()
        stage.saves.database.close()

    def _on_event(self, event: Event) -> None:
        stage, device = self.stage, self.stage.device
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._let_go()
            self._set_focus(False)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED):
            self._set_focus(stage.has_focus or event.type == pygame.WINDOWFOCUSGAINED)
        else:
            if event.type in _PRESSES and self._resizing.is_behind:
                self._fit_window()
            size, holds_cards = stage.scenery.size, stage.top.holds_cards
            intents = stage.devices.translate(event, stage.time, size, holds_cards=holds_cards)
            if stage.device is not device:
                stage.top.rebuild()
            for intent in intents:
                self._on_intent(intent)

    def _on_intent(self, intent: Intent) -> None:
        stage = self.stage
        self._busy_at = stage.time
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            self._set_focus(True)
        if self.kiosk:
            self.kiosk.notice_input()
            if self.kiosk.is_attracting:
                stage.top.handle(intent)
                return
        if intent is Command.QUIT:
            stage.quit()
        elif intent is Command.FULLSCREEN:
            self._let_go()
            stage.toggle_fullscreen()
        elif intent is Command.MUTE:
            stage.change(muted=not stage.settings.muted)
            self.notices.flash("Sound off" if stage.settings.muted else "Sound on")
            stage.top.rebuild()
        elif intent is not Command.HELP:
            stage.top.handle(intent)
        elif not any(isinstance(screen, HelpScreen) for screen in stage.screens):
            stage.push(HelpScreen(stage))

    def _let_go(self) -> None:
        for intent in self.stage.devices.let_go():
            self.stage.top.handle(intent)

    def _set_focus(self, has_focus: bool) -> None:
        self.stage.has_focus, self.stage.needs_drawing = has_focus, True

    def _follow_window(self) -> None:
        if self._resizing.is_due():
            self._fit_window()

    def _fit_window(self) -> None:
        stage, size = self.stage, self.stage.window.surface.size
        stage.scenery, self._fade = Scenery(size, stage.settings), None
        self._let_go()
        stage.top.rebuild()
        if not stage.window.is_fullscreen:
            stage.change(window_width=size[0], window_height=size[1])

    def _follow_notices(self) -> None:
        troubles = self.stage.saves.database.notices
        # A kiosk's go to its log instead.
        while troubles and not self.kiosk:
            with suppress(OSError):  # Standard error may be on the disk that is full.
                print(troubles[0], file=sys.stderr)
            self.notices.add(troubles.pop(0))
        self.stage.needs_drawing |= self.notices.update(self.stage.time)
