"""A par that is proved shortest, and a win at it."""

from datetime import date, timedelta

from game.notation import parse_move
from game.play.deals import catalog
from game.play.review.summary import accuracy
from game.play.setup import Setup
from game.text.deals import share_text
from game.ui.table.celebration import Celebration
from game.ui.table.status import game_status
from tests.play.playing import play_line, win
from tests.play.test_review import analysed
from tools.robot.users import KeyboardUser, MouseUser

DAYS = (date(2027, 1, 1) + timedelta(days) for days in range(3000))
UNPROVED = Setup.daily(next(day for day in DAYS if not catalog.daily(day).par_is_shortest))


def status_of(rig):
    status = game_status(rig.coach, rig.settings, None)
    return [*status.deal, *status.progress]


def result_after(rig, line):
    """All but the last move are made at once, and that one with the mouse."""
    play_line(rig.game, line[:-1])
    rig.screens.play(rig.game.setup)
    user = MouseUser(rig)
    user.move(parse_move(rig.game.position, line[-1]))
    return user.await_result()


def test_a_win_at_a_proved_par_is_a_perfect_game(start):
    rig = start(Setup.level(15))
    assert "Par 33, the shortest possible" in status_of(rig)
    assert result_after(rig, catalog.level(15).par_line).celebration is Celebration.WREATH
    assert {"A perfect game", "Par 33, the shortest possible."} <= set(rig.labels)


def test_a_move_more_is_not(start):
    rig, (first, *rest) = start(Setup.level(28), reduced_motion=True), catalog.level(28).par_line
    assert result_after(rig, [f"{first[0]}b", "ba", *rest]).result.moves == 32
    assert "You won" in rig.labels and "A perfect game" not in rig.labels


def test_nor_is_a_win_with_help(start):
    rig = start(Setup.level(28), reduced_motion=True)
    keys = KeyboardUser(rig)
    keys.follow_hints()
    assert keys.await_result().result.moves == 31 and "A perfect game" not in rig.labels


def test_a_par_that_is_not_proved_is_never_called_shortest(start):
    rig = start(Setup.numbered(UNPROVED.number), reduced_motion=True)
    assert f"Par {UNPROVED.par}" in status_of(rig)
    assert result_after(rig, UNPROVED.entry.par_line).result.moves == UNPROVED.par
    assert not any("perfect" in label or "shortest" in label for label in rig.labels)
    assert "shortest" not in share_text(UNPROVED, None, UNPROVED.par)


def test_the_proof_goes_with_the_deal_but_not_with_fewer_cells():
    level = Setup.level(15)
    assert Setup.numbered(level.number).par_is_shortest
    assert not level.with_cells(3).par_is_shortest and not Setup.numbered(617).par_is_shortest
    assert "Par 33, the shortest possible" in share_text(level, None, level.par)


def test_a_perfect_game_scores_100_and_nobody_is_asked_to_beat_its_moves(start, narrow_beams):
    game = win(start().player.open(Setup.level(28)), seconds=61)
    assert accuracy(analysed(game)) == 100
    assert share_text(game.setup, game.outcome.result, game.par).endswith("Can you beat 1:01?")
    slower = game.outcome.result._replace(moves=34)
    assert share_text(game.setup, slower, game.par).endswith("Can you beat 1:01, or 34 moves?")
