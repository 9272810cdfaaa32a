"""A public screen, and the monkey that tries to break it."""

from datetime import date, timedelta

import pygame
import pytest

from game.play.setup import Setup
from game.ui.screens.home import HomeScreen
from game.ui.screens.table import TableScreen
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.guard import LOG_BYTES, kiosk_frame, open_log
from tests.play.playing import win
from tools import soak
from tools.monkey import KIOSK, Monkey
from tools.robot.users import KeyboardUser, TouchUser


@pytest.fixture
def kiosk(start, tmp_path):
    return start(folder=tmp_path, fps=5, kiosk_idle_seconds=20, four_colour=True)


def arrive(rig, *choices):
    finger = TouchUser(rig)
    finger.choose("start")
    assert isinstance(rig.top, HomeScreen)
    for name in choices:
        finger.choose(name)
    return finger


def test_the_solver_wins_on_the_attract_screen_and_deals_again(kiosk):
    first = kiosk.screen(AttractScreen)
    kiosk.until(lambda: kiosk.top is not first)
    assert first.position.is_won
    assert isinstance(kiosk.top, AttractScreen)


def test_an_idle_visitor_is_asked_and_can_stay(kiosk):
    finger = arrive(kiosk, "Play")
    game = kiosk.game
    kiosk.wait(19)
    assert isinstance(kiosk.top, TableScreen)
    kiosk.wait(2)
    assert "Still playing?" in kiosk.labels
    finger.choose("Yes, go on")
    kiosk.wait(19)
    assert kiosk.game is game


def test_nothing_that_a_visitor_does_reaches_the_next(kiosk):
    finger = arrive(kiosk, "Settings", "Left-handed", "Look", "Four-colour deck", "Back", "Play")
    finger.follow_hints()
    kiosk.wait_for(AttractScreen)
    arrive(kiosk)
    assert kiosk.settings.four_colour and not kiosk.settings.left_handed
    assert kiosk.controls["Play"].note == "Level 1"
    assert kiosk.app.saves.figures.totals().played == 0


def test_no_input_quits_or_leaves_fullscreen(kiosk):
    finger = arrive(kiosk, "Settings", "Look")
    offered = set(kiosk.controls)
    for name in ("Back", "Play", "Menu"):
        finger.choose(name)
        offered |= set(kiosk.controls)
    assert not {"Quit", "Fullscreen", "Leave fullscreen"} & offered
    kiosk.post(pygame.QUIT)
    KeyboardUser(kiosk).press("q", pygame.KMOD_LCTRL)
    KeyboardUser(kiosk).press("f11")
    assert kiosk.app.running and not kiosk.window.is_fullscreen


def test_the_days_best_times_stay_up_until_midnight_and_leave_out_assisted_wins(kiosk):
    arrive(kiosk, "daily").follow_hints()
    kiosk.wait_for(AttractScreen)
    assert "No best time yet today" in kiosk.labels
    finger = arrive(kiosk, "daily")
    finger.play(Setup.daily(kiosk.today).entry.par_moves())
    kiosk.wait_for(AttractScreen)
    assert any(words.startswith("Best today:") for words in kiosk.labels)
    kiosk.today += timedelta(1)
    kiosk.frame()
    assert "No best time yet today" in kiosk.labels


def test_a_kiosk_started_on_the_daily_rolls_to_the_next_one(start):
    day = date(2028, 2, 28)
    rig = start(Setup.daily(day), today=day, fps=5, kiosk_idle_seconds=1)
    rig.wait_for(AttractScreen)
    rig.today += timedelta(1)
    rig.frame()
    TouchUser(rig).choose("start")
    assert rig.game.setup.day == date(2028, 2, 29)


def test_a_kiosk_started_on_the_daily_starts_no_clock_until_somebody_comes(start):
    day = date(2026, 3, 18)
    rig = start(Setup.daily(day), today=day, fps=5, kiosk_idle_seconds=60)
    rig.wait(10)
    TouchUser(rig).choose("start")
    assert rig.game.setup.day == day and rig.game.seconds < 2


def test_a_visitor_just_gets_a_hint_though_the_operator_wins_unaided(kiosk):
    win(kiosk.app.mode.operator.open(Setup.level(2)))
    finger = arrive(kiosk, "Play")
    finger.hint()
    assert kiosk.logic.hint or kiosk.logic.waiting_for


def test_an_error_is_logged_and_the_attract_screen_returns(kiosk, tmp_path, monkeypatch):
    arrive(kiosk, "Play")
    monkeypatch.setattr(TableScreen, "update", lambda _: 1 / 0)
    log = open_log(tmp_path)
    kiosk.now += 1
    assert not kiosk_frame(kiosk.app, kiosk.loop, log)
    assert isinstance(kiosk.top, AttractScreen)
    assert "ZeroDivisionError" in (tmp_path / "kiosk.log").read_text()
    kiosk.now += 1
    assert kiosk_frame(kiosk.app, kiosk.loop, log)


def test_the_log_cannot_fill_the_disk(tmp_path):
    log = open_log(tmp_path)
    for _ in range(3000):
        log.error("x" * 1000)
    assert LOG_BYTES < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * LOG_BYTES


def test_a_short_soak_shows_each_day_its_own_daily(start):
    rig = start(fps=4, kiosk_idle_seconds=soak.IDLE_SECONDS)
    first_day = rig.today
    assert list(soak.visits(rig, 12, visits_a_day=6))[-1] == 12
    assert rig.today == first_day + timedelta(2)


@pytest.mark.parametrize("config", [None, KIOSK])
def test_a_monkey_breaks_nothing(start, config):
    monkey = Monkey(start(fps=20, kiosk=config), seed=7)
    monkey.run(10_000)
    assert len(monkey.screens) >= 6 and monkey.phrases_heard > 100
