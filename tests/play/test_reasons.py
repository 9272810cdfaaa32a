import random
from collections import Counter

import pytest

from game.play.coaching.reasons import Purpose
from game.text.events import reason_text
from tools.check_coach.checks import level_reasons
from tools.check_coach.claims import is_true


@pytest.fixture(scope="module")
def hints():
    return list(level_reasons())


def test_every_reason_comes_true_along_the_line(hints):
    assert {reason.purpose for reason, _ in hints} == set(Purpose)
    assert [
        reason_text(reason) for reason, shots in hints if not is_true(reason_text(reason), shots)
    ] == []


def test_every_reason_comes_true_with_auto_play_off():
    assert all(
        is_true(reason_text(reason), shots) for reason, shots in level_reasons(auto_play=False)
    )


def test_four_hints_in_five_say_more_than_leads_to_a_win(hints):
    assert Counter(reason.purpose for reason, _ in hints)[Purpose.WINS] <= 0.2 * len(hints)


@pytest.mark.parametrize("purpose", [it for it in Purpose if it is not Purpose.WINS])
def test_reasons_shuffled_between_hints_are_rejected(hints, purpose):
    """A reason that names no card is true of some other moves by chance."""
    dice = random.Random(0)
    passed = [
        is_true(reason_text(reason), shots)
        for reason, _ in hints
        if reason.purpose is purpose
        for _, shots in dice.sample(hints, 10)
    ]
    names_a_card = any(reason.purpose is purpose and reason.card is not None for reason, _ in hints)
    assert sum(passed) / len(passed) < (0.1 if names_a_card else 0.5)
