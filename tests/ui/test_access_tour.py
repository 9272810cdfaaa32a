"""Every screen, by ear and by switch."""

import re

import pytest

from game.ui.access.phrases import as_speech, lines_of, of_control
from game.ui.access.stops import LEAVE, stops_of, way_to
from game.ui.pictures.text import SYMBOL
from game.ui.shell.kiosk.attract import AttractScreen
from game.ui.shell.kiosk.still_playing import StillPlaying
from tools.robot.ear import Ear
from tools.robot.kiosk import LIBRARY
from tools.robot.tour import kiosk_tour, tour

# Eight columns, four cells and the buttons.
LONGEST_ROUND = 13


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


@pytest.mark.parametrize(("walk", "kiosk"), [(tour, None), (kiosk_tour, LIBRARY)])
def test_every_screen_and_control_has_words_of_its_own_and_a_stop(
    start, narrow_beams, monkeypatch, walk, kiosk
):
    # The tours wait for no voice.
    monkeypatch.setattr("game.ui.shell.access.seconds_to_say", lambda _words: 0)
    rig = start(kiosk=kiosk, speech="on", fps=5, reduced_motion=True, speed=2.5)
    ear, last = Ear(rig), rig.top
    ear.open(wants_reader=False)
    for name in walk(rig):
        rig.frame()
        top, heard = rig.top, ear.hear()
        if top is not last and not isinstance(top, AttractScreen):
            assert as_speech(top.words()[:1]).splitlines()[0].removesuffix(".") in heard, name
        last = top
        check_words(top, name)
        check_stops(top, name)
