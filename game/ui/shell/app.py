"""The running game: input goes to the top screen, and its scene to the window."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Event

from game.language import _
from game.play.lessons.course import Lesson
from game.play.player import Player
from game.play.puzzles.puzzle import Puzzle
from game.play.scheduler import Question, Scheduler
from game.play.setup import Setup
from game.ui.input.devices import Devices
from game.ui.input.gamepad import Gamepads
from game.ui.input.intents import Device, Intent, Phase, Pointing
from game.ui.pictures.theming import themed
from game.ui.requests import Do, Dropped, Request, Say, Sound
from game.ui.scene import STEP, Scene
from game.ui.screens.screen import Context, Screen
from game.ui.screens.unsaved import UnsavedScreen
from game.ui.shell.access import Access
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.kiosk.visitors import KioskMode
from game.ui.shell.kiosk.visits import Kiosk
from game.ui.shell.mode import Mode
from game.ui.shell.notices import Notices
from game.ui.shell.prerendered import Prerendered, prerendered_for
from game.ui.shell.resizing import Resizing
from game.ui.shell.routing import Routing
from game.ui.shell.screens import Screens
from game.ui.shell.shortcuts import take_shortcut
from game.ui.shell.system import sdl
from game.ui.shell.system.events import Events
from game.ui.shell.system.placement import PlacementMemory
from game.ui.shell.system.speaker import Speaker
from game.ui.shell.system.window import Window
from game.ui.shell.viewport import Viewport, viewport_for
from game.ui.table.layout import deck_for, layout_for
from game.ui.theme import theme_of

DOZE_SECONDS = 2.0
# Finished games are reviewed once the player has done nothing for this long.
IDLE_SECONDS = 2.0
# Waiting for the disk holds up a frame, so it is left for a pause of this length.
SYNC_SECONDS = 0.3
FADE_SECONDS = 0.16
# The system does not count a gamepad as a sign of life. Its player may think for this long.
AWAKE_SECONDS = 600
# The solver's share of a frame while something moves, and its time in a frame when nothing does.
MOVING_SHARE, STILL_SECONDS = 0.24, 0.012
# These aim at what is on the screen, so a stretched picture will not do.
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)


class App:
    def __init__(
        self,
        window: Window,
        player: Player,
        opening: Setup | Puzzle | Lesson | None = None,
        kiosk: KioskConfig | None = None,
        clock: Callable[[], datetime] = datetime.now,
        thinking_clock: Callable[[], float] = perf_counter,
        folder: Path | None = None,
    ) -> None:
        self.window, self.events = window, Events()
        # A kiosk's visitors each get a player of their own. This store outlasts them.
        self.saves = player.store
        self.mode = KioskMode(player, kiosk) if kiosk else Mode(player, folder)
        self.devices = Devices(Device.TOUCH if kiosk else Device.MOUSE, Gamepads(sdl.pad_type))
        self.screens = Screens(self.mode, self._context, lambda: self.scheduler.cancel_all())
        self.scheduler, self.speaker, self.notices = Scheduler(thinking_clock), Speaker(), Notices()
        self.time = self._busy_at = self._active_at = self._awake_until = 0.0
        self.running = self._has_focus = self._has_changed = True
        self._resizing, self._is_fullscreen = Resizing(window.size), window.is_fullscreen
        self._placement = PlacementMemory(player)
        self._is_still = False
        self.kiosk: Kiosk | None = None
        self._unsaved: UnsavedScreen | None = None
        if isinstance(opening, Puzzle):
            self.screens.solve(opening)
        elif isinstance(opening, Lesson):
            self.screens.teach(opening)
        elif isinstance(self.mode, KioskMode):
            self.kiosk = Kiosk(self.mode, self.screens, opening, clock)
        elif opening := opening or player.to_resume():
            self.screens.play(opening)
        elif player.store.is_new:
            self.screens.play(Setup.level(1))
        else:
            self.screens.go_home()
        self._act, self._act_began = (self.top, self.top.act), -FADE_SECONDS
        self._routing = Routing(self.devices, self.top)
        self.access = Access(self.screens, self.notices, self.devices, self.mode)

    @property
    def top(self) -> Screen:
        return self.screens.top

    @property
    def player(self) -> Player:
        return self.mode.player

    @property
    def is_dozing(self) -> bool:
        return self.time > self._busy_at + DOZE_SECONDS

    @property
    def has_input(self) -> bool:
        return self.events.are_waiting

    @property
    def has_vsync(self) -> bool:
        return self.window.painter.has_vsync

    @property
    def frame_rate(self) -> float:
        return self.window.frame_rate

    @property
    def viewport(self) -> Viewport:
        settings = self.player.settings
        return viewport_for(self._resizing.size, settings.margin, settings.low_screen)

    @property
    def prerendered(self) -> Prerendered:
        size = self.viewport.size
        return prerendered_for(size, deck_for(size, self.player.settings), self.kiosk is not None)

    def take_input(self) -> None:
        events = self.events.take()
        self._follow_window(at_once=any(event.type in _PRESSES for event in events))
        for event in events:
            self._routing.follow(self.top, self.time)
            self._on_event(event)
        self._routing.follow(self.top, self.time)

    def update(self) -> None:
        self.time += STEP
        if intent := self.devices.repeated(self.time):
            # Not as new input: a key that is stuck is nobody's.
            self._busy_at = self.time
            self._handle(intent)
        self.top.update()
        self.top.run_clock(STEP)
        self._serve()
        if self.kiosk:
            self.kiosk.update(self.time, self.devices.pointer.contacts.held())
            self.running &= not self.kiosk.has_quit
        self.notices.update(self.time)

    def stall(self, seconds: float) -> None:
        self.top.run_clock(seconds)

    def scene(self, blend: float) -> Scene:
        viewport, settings = self.viewport, self.player.settings
        inside = self.screens.items(blend) + self.access.items()
        inside += self.notices.items(layout_for(viewport.size, settings))
        items = viewport.framed(inside, is_black=self.top.is_black)
        items = themed(items, theme_of(settings))
        fade = (self.time + blend * STEP - self._act_began) / FADE_SECONDS
        return Scene(viewport.window, items, 1 if settings.reduced_motion else min(fade, 1))

    def draw(self, blend: float) -> None:
        self.screens.follow_context()
        self._routing.follow(self.top, self.time)
        if (act := (self.top, self.top.act)) != self._act:
            self._act, self._act_began = act, self.time + blend * STEP
        self._has_changed = self.window.show(self.scene(blend), self.prerendered.pictures)

    def think(self) -> None:
        """What is left of the frame, once it is on the screen."""
        self._sound()
        is_played = self._has_focus and self.time < self._awake_until
        self.window.keep_screen_awake(self.kiosk.is_open if self.kiosk else is_played)
        is_moving = self.top.is_moving or self.top.is_animated
        is_moving |= self.time < self._act_began + FADE_SECONDS
        is_still = self._is_still = not (is_moving or self._has_changed)
        seconds = STILL_SECONDS if is_still else MOVING_SHARE / self.frame_rate
        has_worked = self.scheduler.run(self._question, seconds)
        self.top.collect()
        self._serve()
        self.saves.database.flush()
        if not self.top.is_moving and self.time > self._active_at + SYNC_SECONDS:
            self.saves.database.sync()
        self._follow_notices()
        self.access.update(self.time, is_still=is_still)
        if is_still and not has_worked:
            self.window.prepare_next()
        # A dozing loop would move the switch's highlight unevenly.
        is_busy = is_moving or has_worked or self.access.is_scanning
        if is_busy or not self.window.painter.is_finished:
            self._busy_at = self.time
        elif self.is_dozing:
            self.saves.database.tidy()

    def close(self) -> None:
        for screen in self.screens.open:
            screen.leave()
        self.mode.count()
        self._placement.store()
        self.speaker.close()
        self.access.voice.close()
        self.player.store.database.close()
        self.saves.database.close()

    def _question(self) -> Question | None:
        return self.top.question() or self.player.undecided.question() or self._idle_review()

    def _idle_review(self) -> Question | None:
        """Only while nothing moves or is pressed, so that it can cost no frame."""
        player = self.player
        if not (self._is_still and self.time > self._active_at + IDLE_SECONDS):
            player.reviewer.look_again()  # A game may be about to end.
            return None
        return player.reviewer.question() if player.settings.review and not self.kiosk else None

    def _context(self) -> Context:
        devices, settings = self.devices, self.player.settings
        return Context(
            self.viewport.size,
            settings,
            devices.in_use(settings),
            self._has_focus,
            self._is_fullscreen,
            devices.pad(settings),
            devices.gamepads.has_stick,
            not self.mode.can_leave,
            self.mode.locked,
            devices.reads,
        )

    def _on_event(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._grant(Do.QUIT)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._let_go()
                self._has_focus = False
            case pygame.WINDOWFOCUSGAINED:
                self._has_focus = True
            case pygame.WINDOWEXPOSED | pygame.RENDER_TARGETS_RESET:
                self.window.painter.forget_window()
            case pygame.DROPFILE:
                self._grant(Dropped(Path(event.file)))
            case pygame.RENDER_DEVICE_RESET:
                self.window.restart_gpu()
            case _:
                points = self.window.points
                for intent in self._routing.intents(event, self.time, self.viewport, points):
                    self._on_intent(intent)
        self.screens.follow_context()

    def _on_intent(self, intent: Intent) -> None:
        self._busy_at = self._active_at = self.time
        if not isinstance(intent, Pointing) or intent.phase is Phase.PRESS:
            # It may come from another device than the last.
            self._has_focus = True
            self.screens.follow_context()
            is_unseen = self.devices.in_use(self.player.settings) in (Device.GAMEPAD, Device.SWITCH)
            self._awake_until = self.time + AWAKE_SECONDS * is_unseen
        if self.kiosk:
            self.kiosk.note(intent)
        self._handle(intent)

    def _handle(self, intent: Intent) -> None:
        screen, access = self.top, self.access
        is_taken = access.take(intent, self.time) or take_shortcut(
            intent, screen, self.mode, self.kiosk, is_speech_on=access.is_speech_on
        )
        if not is_taken:
            screen.handle(intent)
        self._serve(screen)

    def _serve(self, screen: Screen | None = None) -> None:
        """Grant a screen's requests, and then those of any screen that they bring to the top."""
        screen = screen or self.top
        while (asker := screen if screen.requests else self.top).requests:
            self._grant(asker.requests.pop(0))

    def _grant(self, request: Request) -> None:
        match request:
            case Sound(name):
                self._active_at = self.time
                self.speaker.play(name)
            case Say(words):
                self.notices.flash(words)
            case Do.RUMBLE:
                self.devices.rumble()
            case Do.NEW_PLAYER if self.kiosk:
                self.kiosk.ask_for_new_player()
            case Do.QUIT:
                if self.mode.can_leave:
                    self._quit_if_saved()
            case Dropped(path) if self._unsaved is self.top and self._unsaved:
                self._unsaved.save_in(path)
            case Do.TOGGLE_FULLSCREEN if self.mode.can_leave:
                self._let_go()
                self.window.toggle_fullscreen()
                self._follow_window()
            case _:
                self.screens.go(request)

    def _quit_if_saved(self) -> None:
        database = self.saves.database
        database.finish()
        if not database.has_unsaved:
            self._quit()
        elif self._unsaved is not self.top:
            self._unsaved = UnsavedScreen(self.screens.context, database, self._quit)
            self.screens.push(self._unsaved)

    def _quit(self) -> None:
        self.running = False

    def _let_go(self) -> None:
        for intent in self.devices.let_go():
            self._handle(intent)

    def _follow_window(self, *, at_once: bool = False) -> None:
        """The window says what size it is and whether it is fullscreen. The settings follow."""
        window = self.window
        if self._resizing.follow(window.size, self.time, at_once=at_once):
            self._let_go()
        if self.mode.can_leave:
            self._placement.follow(window.as_settings, self.time)
        if window.is_fullscreen != self._is_fullscreen:
            self._is_fullscreen = window.is_fullscreen
            self.player.change(fullscreen=window.is_fullscreen)
        self.screens.follow_context()

    def _sound(self) -> None:
        settings = self.player.settings
        is_silent = settings.muted or (self.kiosk and self.kiosk.is_silent)
        volume = 0 if is_silent else (min(settings.volume, self.mode.loudest) / 100) ** 1.6
        self.speaker.update(volume, self.time - self._active_at)

    def _follow_notices(self) -> None:
        if failure := self.window.gpu_failure:
            self.window.gpu_failure = ""
            words = _("The GPU cannot be used ({why}). Drawing in software.", why=failure)
            self.notices.report(words)
        troubles = self.saves.database.notices
        # A kiosk's go to its log instead.
        while troubles and not self.kiosk:
            self.notices.report(troubles.pop(0))
        self.notices.update(self.time)
