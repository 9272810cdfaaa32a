import pytest

from tests.window.opening import AFTER, DEAL, START

# X's numbers for physical keys, named by what a US keyboard prints on them.
KEY = {"2": 11, "Q": 24, "W": 25, "Y": 29, "A": 38, "Z": 52, "Ctrl": 37, "Keypad 2": 88}


def test_deal_is_won_by_pressing_h_alone(play, command):
    window = play("--deal", 617)
    window.win_by_hints()
    window.quit()
    stats = command.stats()
    assert (stats["played"], stats["won"], stats["current"]) == (1, 1, None)


@pytest.mark.parametrize(
    ("layout", "a", "z", "q"),
    [
        pytest.param("fr", "Q", "W", "A", id="AZERTY follows its own letters"),
        pytest.param("ru", "A", "Z", "Q", id="Cyrillic borrows those of QWERTY"),
    ],
)
def test_digits_and_letters_work_on_another_layout(play, display, layout, a, z, q):
    display.do("setxkbmap", layout)
    window = play("--deal", DEAL)
    for keys, position in (
        (["2", a], AFTER),
        ([z], START),
        (["Y"], AFTER),
        ([z], START),
        (["Keypad 2", a], AFTER),
    ):
        window.press(*(KEY[key] for key in keys))
        window.await_position(position)
    window.press(f"{KEY['Ctrl']}+{KEY[q]}")
    assert window.ending() == (0, "")
