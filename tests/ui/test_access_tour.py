"""Every screen, by ear and by switch."""

import re

import pytest

from game.ui.access.phrases import as_speech, lines_of, of_control
from game.ui.access.stops import LEAVE, stops_of, way_to
from game.ui.input.intents import Device
from game.ui.pictures.text import SYMBOL
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from tools.robot.ear import Ear
from tools.robot.kiosk import LIBRARY
from tools.robot.tour import kiosk_tour, tour
from tools.robot.users import KeyboardUser

# Eight columns, four cells and the buttons.
LONGEST_ROUND = 13
# The menu has the first too, and speech says that left and right do the others.
KEYLESS = {"new-player", "before", "after"}


def rounds(stops):
    yield stops
    for stop in stops:
        if stop.inside:
            assert stop.inside[-1].id == LEAVE
            yield from rounds(stop.inside)


def check_words(screen, name):
    assert screen.words(), name
    said = [as_speech(of_control(control)) for control in screen.page().controls]
    assert len(set(said)) == len(said), (name, said)
    for line in map(as_speech, lines_of(screen)):
        is_mask = set(line) == {"•", "."}
        assert re.search(r"\w", line) or is_mask, (name, line)
        assert not (SYMBOL.search(line) or re.search("[·{}]", line)), (name, line)


def check_stops(screen, name):
    stops = stops_of(screen)
    ids = [control.id for control in screen.page().controls if control.enabled]
    missing = [id for id in ids if not way_to(stops, id)]
    assert missing == ["new-player"] * isinstance(screen, StillPlaying), name
    for each in rounds(stops):
        said = {as_speech(stop.phrases) for stop in each}
        assert len({stop.id for stop in each}) == len(said) == len(each) <= LONGEST_ROUND, name


def check_by_ear(rig, ear, name, heard_through):
    """Down must name each control that takes the focus. Any other must have a key to name."""
    top, keys, page = rig.top, KeyboardUser(rig), rig.top.page()
    if rig.top.context.device is Device.KEYBOARD:
        keyless = {it.id for it in page.controls if not (it.focusable or it.key)}
        assert keyless <= KEYLESS, name
    if len(order := page.reading_order) > 1 and type(top) not in heard_through:
        heard_through.add(type(top))
        kiosk = dict(vars(rig.app.kiosk)) if rig.app.kiosk else {}
        focus, device, heard = top.focus, rig.app.devices.last_used, []
        for _ in order:
            keys.press("down")
            heard.append(" ".join(ear.hear()))
        for number, control in enumerate(top.page().reading_order, 1):
            named = as_speech(of_control(control)[:1]).splitlines()[0].removesuffix(".")
            place = f" {number} of {len(order)}"
            assert any(named in it and it.endswith(place) for it in heard), (name, control.id)
        top.focus, rig.app.devices.last_used = focus, device
        if kiosk:  # The tour counts on how long it has been idle.
            vars(rig.app.kiosk).update(kiosk)
        rig.frame()


@pytest.mark.parametrize(("walk", "kiosk"), [(tour, None), (kiosk_tour, LIBRARY)])
def test_every_screen_and_control_has_words_of_its_own_and_a_stop(
    start, narrow_beams, monkeypatch, walk, kiosk
):
    # The tours wait for no voice.
    monkeypatch.setattr("game.ui.shell.access.seconds_to_say", lambda _words: 0)
    rig = start(kiosk=kiosk, speech="on", fps=5, reduced_motion=True, speed=2.5)
    ear, last, heard_through = Ear(rig), rig.top, set()
    ear.open(wants_reader=False)
    for name in walk(rig):
        rig.frame()
        top, heard = rig.top, ear.hear()
        if top is not last and not isinstance(top, AttractScreen):
            assert as_speech(top.words()[:1]).splitlines()[0].removesuffix(".") in heard, name
        last = top
        check_words(top, name)
        check_stops(top, name)
        check_by_ear(rig, ear, name, heard_through)
