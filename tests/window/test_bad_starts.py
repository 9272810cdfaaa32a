import sys

import pytest

from tests.window.opening import AFTER, DEAL, START, TO_CELL


def the_one_line(result):
    assert (result.returncode, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert line.startswith("birch-freecell: ")
    return line


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, which can lack a display")
@pytest.mark.parametrize(
    "variables",
    [{}, {"DISPLAY": "nonsense"}, {"SDL_VIDEODRIVER": "x11"}, {"SDL_VIDEODRIVER": "nonsense"}],
    ids=str,
)
def test_no_display_gets_one_line(command, variables):
    result = command.run("--data-dir", command.saves, **variables)
    assert "cannot open a window" in the_one_line(result)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--deal 8589934592", "'8589934592' is not a deal"),
        ("--level 31", "'31' is not a level"),
        ("--windowed big", "'big' is not a size"),
        ("--windowed --fullscreen", "not allowed with"),
        ("--colour", "--colour"),
    ],
)
def test_bad_flag_gets_one_line_and_saves_nothing(command, words, cause):
    assert cause in the_one_line(command.run("--data-dir", command.saves, *words.split()))
    assert not command.saves.exists()


def test_game_plays_and_prints_nothing_with_no_audio_device(play):
    window = play("--deal", DEAL, SDL_AUDIODRIVER="alsa", AUDIODEV="no such device")
    window.await_stillness()
    window.drag(START, TO_CELL)
    window.await_position(AFTER)
    window.quit()
