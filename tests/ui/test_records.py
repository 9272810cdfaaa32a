"""Statistics, History and Surprise, on the screen."""

import re

import pygame
import pytest

from game.play.settings import SURPRISE
from game.play.setup import Setup
from game.storage.rows import Result
from game.ui.requests import Go
from tests.play.playing import win
from tools.robot.users import KeyboardUser, MouseUser

TELLING = re.compile(r"needs? \d|needs no|won with \d|\bpar\b", re.I)


def history_of(start, games, **options):
    rig = start(**options)
    for deal in range(1, games + 1):
        rig.player.store.add_result(Result("deal", str(deal), True, 2, 9, 9, 0, 0, 1, "2026-03-18"))
    rig.screens.go_home()
    rig.screens.go(Go.HISTORY)
    return rig


def listed(rig):
    return [int(game.id) for game, _ in rig.top.games]


@pytest.mark.parametrize(("size", "rows"), [((800, 480), 7), ((1280, 800), 12), ((1024, 768), 12)])
def test_history_uses_the_windows_height(start, size, rows):
    rig = history_of(start, 30, size=size)
    assert len(listed(rig)) == rows
    assert 0.9 * size[1] < rig.control(f"game-{rows - 1}").rect.bottom < size[1]


def test_history_follows_the_wheel_and_the_page_keys_and_stops_at_its_ends(start):
    rig, firsts = history_of(start, 20), []
    for turn in (-1, "page down", "page down", -1, 1, "page up", "page up", 1):
        if isinstance(turn, str):
            KeyboardUser(rig).press(turn)
        else:
            rig.post(pygame.MOUSEWHEEL, x=0, y=turn)
            rig.frame()
        firsts.append(listed(rig)[0])
        assert len(listed(rig)) == 7
    assert firsts == [17, 10, 7, 7, 10, 17, 20, 20]


def test_statistics_shows_a_period_and_counts_afresh_and_takes_that_back(start):
    rig = start()
    mouse, today = MouseUser(rig), rig.today
    for level, day in ((1, 1), (2, 18)):
        rig.today = today.replace(day=day)
        win(rig.player.open(Setup.level(level)))
    rig.screens.go_home()
    rig.screens.go(Go.STATISTICS)
    played = []
    for id in ("today", "week", "month", "all_time", "count-afresh", "take-back"):
        mouse.choose(id)
        played.append(next(it for it in rig.top.words() if it.startswith("played")))
        assert len(rig.player.store.history(9)) == 2
    assert rig.app.notices.showing == "The earlier games count again."
    assert played == [f"played: {count}" for count in (1, 1, 2, 2, 0, 2)]
    assert {"moves against par: 0", "best streak: 2"} <= set(rig.top.words())


def test_a_surprise_is_chosen_from_the_table_and_tells_nothing_until_its_result(start):
    rig = start(Setup.level(1), reduced_motion=True)
    keys, mouse = KeyboardUser(rig), MouseUser(rig)
    for id in ("menu", "new-game", f"needs-{SURPRISE}"):
        mouse.choose(id)
    game = rig.game
    rig.until(lambda: game.par)
    keys.type("10")
    seen = [*rig.table.status(), *rig.table.words(), *rig.table.facts().deal]
    for id in ("menu", "deal", "share", "back", "history", "game-0", "share"):
        mouse.choose(id)
        seen += rig.top.words() + [f"{it.label} {it.note}" for it in rig.controls.values()]
    assert not TELLING.findall(" ".join(seen))
    rig.screens.play(game.setup)
    rig.until(lambda: rig.game.cells is not None)
    keys.follow_hints()
    assert TELLING.findall(" ".join(keys.await_result().words()))
    keys.select()
    assert rig.game.is_surprise and rig.game.setup != game.setup
