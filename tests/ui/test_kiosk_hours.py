"""Opening hours, minute by minute on a simulated clock."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from game.ui.shell.kiosk.closed import ClosedScreen
from game.ui.shell.kiosk.config import read_config
from tools.robot.users import TouchUser

BERLIN = ZoneInfo("Europe/Berlin")
WEEK = """[hours]
mon = "09:00-12:00, 13:00-18:00"
wed = "Closed"
fri = "22:00-02:00"
sat = "10:00-24:00"
sun = "00:00-01:00, 23:30-00:30"
"""


@pytest.fixture
def kiosk(start, tmp_path):
    def kiosk(text):
        (tmp_path / "kiosk.toml").write_text(text)
        return start(kiosk=read_config(tmp_path / "kiosk.toml"), fps=5, reduced_motion=True)

    return kiosk


def set_clock(rig, moment):
    local = moment.astimezone(BERLIN)
    rig.today, rig.time_of_day = local.date(), local.timetz()
    rig.app.kiosk.update(rig.app.time, ())
    return local


def changes(rig, day, hours):
    """The local times at which the screen opens or closes, from a midnight at which it is shut."""
    first = datetime(*day, tzinfo=BERLIN).astimezone(UTC)
    found, was_closed = [], True
    for minute in range(60 * hours):
        local = set_clock(rig, first + timedelta(minutes=minute))
        if isinstance(rig.top, ClosedScreen) != was_closed:
            was_closed = not was_closed
            found.append(f"{local:%a %H:%M %Z}")
    return list(zip(found[::2], found[1::2], strict=True))


def test_a_week_with_a_lunch_break_closed_days_and_spans_over_midnight(kiosk):
    assert changes(kiosk(WEEK), (2026, 1, 5), 7 * 24 + 1) == [
        ("Mon 00:00 CET", "Mon 00:30 CET"),
        ("Mon 09:00 CET", "Mon 12:00 CET"),
        ("Mon 13:00 CET", "Mon 18:00 CET"),
        ("Fri 22:00 CET", "Sat 02:00 CET"),
        ("Sat 10:00 CET", "Sun 01:00 CET"),
        ("Sun 23:30 CET", "Mon 00:30 CET"),
    ]


@pytest.mark.parametrize(
    ("hours", "day", "opens", "closes"),
    [
        ("09:00-18:00", (2026, 3, 29), "09:00 CEST", "18:00 CEST"),
        ("01:00-02:30", (2026, 3, 29), "01:00 CET", "03:00 CEST"),
        ("02:30-04:00", (2026, 3, 29), "03:00 CEST", "04:00 CEST"),
        ("01:00-02:30", (2026, 10, 25), "01:00 CEST", "02:30 CEST"),
        ("02:30-03:00", (2026, 10, 25), "02:30 CEST", "03:00 CET"),
    ],
)
def test_hours_follow_the_clock_into_summer_time_and_out_of_it(kiosk, hours, day, opens, closes):
    assert changes(kiosk(f'hours = "{hours}"'), day, 20) == [(f"Sun {opens}", f"Sun {closes}")]


@pytest.mark.parametrize("hours", ["00:00-24:00", "22:00-06:00", "24:00-06:00", " 9:00 – 18:00"])
def test_one_text_means_the_same_hours_every_day(tmp_path, hours):
    (tmp_path / "kiosk.toml").write_text(f'hours = "{hours}"', "utf-8")
    include = read_config(tmp_path / "kiosk.toml").hours.include
    opens, closes = int(hours[:2]) % 24, int(hours[-5:-3])
    wanted = {hour % 24 for hour in range(opens, closes + 24 * (closes < opens))}
    for day in range(1, 8):
        assert {hour for hour in range(24) if include(datetime(2026, 1, day, hour))} == wanted


def test_a_visitor_is_warned_in_real_minutes_when_the_clocks_go_forward(kiosk):
    rig = kiosk('hours = "09:00-03:00"')
    TouchUser(rig).choose("start")
    set_clock(rig, datetime(2026, 3, 29, 1, 55, tzinfo=BERLIN))
    rig.frame()
    assert rig.app.notices.showing == "This kiosk closes within 5 minutes."


def test_a_closed_kiosk_shows_the_week(kiosk):
    assert kiosk(WEEK).top.page().words[:5] == [
        "Opening hours",
        *("Monday", "09:00–12:00, 13:00–18:00"),
        *("Tuesday", "Closed"),
    ]
