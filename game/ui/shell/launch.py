"""Starts the game, runs its loop, and closes it."""

import gc
import signal
import time
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game import language
from game.play.lessons.course import Lesson
from game.play.player import Player
from game.play.puzzles.puzzle import Puzzle
from game.play.setup import Setup
from game.solver.heuristic import heuristics
from game.storage.database import Database
from game.storage.store import Store
from game.ui.access.system_voice import SystemVoice
from game.ui.shell.app import App
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.loop import Loop
from game.ui.shell.system.placement import Placement
from game.ui.shell.system.system_language import system_language
from game.ui.shell.system.window import Window, WindowOptions

FAILURES_IN_A_ROW = 20


class Options(NamedTuple):
    """None stands for what the game remembers."""

    folder: Path
    opening: Setup | Puzzle | Lesson | None = None
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    kiosk: KioskConfig | None = None
    renderer: str = "auto"
    cells: int | None = None
    language: str | None = None
    speaks: bool = False


def _apply_flags(options: Options, player: Player) -> KioskConfig | None:
    """Speech is remembered, and the language is for this run. Flags win over a kiosk's file."""
    for_now = {"language": options.language} if options.language else {}
    for_good = {"speech": "on"} if options.speaks else {}
    if kiosk := options.kiosk:
        return replace(kiosk, settings={**kiosk.settings, **for_now, **for_good})
    player.change(**for_good)
    player.settings = replace(
        player.settings, language=options.language or player.settings.language
    )
    return None


def open_app(options: Options, player: Player) -> App:
    settings, is_kiosk = player.settings, options.kiosk is not None
    fullscreen = (
        (is_kiosk or settings.fullscreen) if options.fullscreen is None else options.fullscreen
    )
    size = options.size or (settings.window_width, settings.window_height)
    placement = None if is_kiosk else Placement.of(settings)
    if placement and options.size:
        placement = placement._replace(is_maximised=False)
    window = Window(
        WindowOptions(size, fullscreen, not options.size, options.renderer, is_kiosk, placement)
    )
    if not is_kiosk:
        player.change(fullscreen=fullscreen, window_width=size[0], window_height=size[1])
    opening = options.opening
    if not isinstance(opening, Puzzle | Lesson):
        opening = player.first_setup(opening, options.cells)
    return App(window, player, opening, _apply_flags(options, player), folder=options.folder)


def launch(options: Options) -> None:
    stop_signals: list[int] = []
    # Set before SDL starts, or it would turn SIGTERM into a request that a kiosk ignores.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda received, _frame: stop_signals.append(received))
    # Opening the save file, which holds the setting, may already have something to say.
    language.choose(options.language or system_language())
    with closing(Database(options.folder)) as database:
        app = open_app(options, Player(Store(database)))
        app.access.voice = SystemVoice()
        try:
            _run(app, options, stop_signals)
        finally:
            app.close()


def warm_up(app: App) -> None:
    """Show the table first, and then do what would otherwise make some later frame late."""
    app.draw(0)
    for _ in range(app.prerendered.urgent):
        app.window.prepare_next()
    import_module("segno")
    heuristics()
    # Everything so far lives for good, so the collector need not look through it again.
    gc.freeze()


def _run(app: App, options: Options, stop_signals: list[int]) -> None:
    warm_up(app)
    # Logging is slow to import, so it waits until the table is showing.
    from game.ui.shell.kiosk.guard import kiosk_frame, open_log

    log = open_log(options.folder) if app.kiosk else None
    loop, failures = Loop(app), 0
    app.events.meanwhile = loop.frame
    while app.running and not stop_signals:
        if log:
            failures = 0 if kiosk_frame(app, loop, log) else failures + 1
            # An error in the attract screen itself must not spin.
            time.sleep(min(failures, FAILURES_IN_A_ROW) / FAILURES_IN_A_ROW)
        else:
            loop.frame()
        loop.rest()
