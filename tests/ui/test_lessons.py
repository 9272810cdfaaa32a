"""The course on the screen, and a game that is over."""

import json

import pytest

from game.cli import main
from game.play.lessons import course
from game.play.setup import Kind, Setup
from game.ui.screens.coaching.learn import LearnScreen
from game.ui.screens.coaching.lesson import LessonScreen
from game.ui.screens.help import HelpScreen
from tests.play.playing import win
from tools.lessons.proving import steps
from tools.robot.users import KeyboardUser, MouseUser

QUICK = {"reduced_motion": True, "speed": 2.5, "fps": 10}


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad", "hints"])
def test_the_whole_course_leads_into_level_1(start, user_of, device):
    rig = start(course.lesson(1), auto_play="all", **QUICK)
    user = user_of("keyboard" if device == "hints" else device, rig)

    def press(id, key, button):
        if device == "gamepad":
            user.press(button)
        else:
            user.choose(id) if device in ("mouse", "touch") else user.press(key)

    for number in course.numbers():
        screen = rig.screen(LessonScreen)
        assert screen.lesson.number == number
        if screen.lesson.blunder and device != "hints":
            press("undo", "z", "LEFTSHOULDER")
        for _, move in steps(screen.lesson) if device != "hints" else ():
            rig.until(lambda it=screen: not it.motion.is_waiting)
            user.move(move)
        for _ in range(30 * (device == "hints")):
            if not screen.table.is_solved:
                user.hint()
        rig.wait(0.3)
        assert screen.table.is_solved, screen.caption()
        press("next", "return", "A")
    assert rig.game.setup == Setup.level(1) and len(rig.player.store.finished_lessons()) == number


def test_a_first_start_offers_the_course_and_progress_survives_a_restart(start, tmp_path, capsys):
    rig = start(None, tmp_path, **QUICK)
    rig.until(lambda: "New to FreeCell? Learn in five minutes" in rig.controls)
    MouseUser(rig).choose("learn")
    KeyboardUser(rig).type("294969")
    rig.wait(0.3)
    MouseUser(rig).choose("close")
    assert rig.game.setup == Setup.level(1) and not rig.game.started
    MouseUser(rig).choose("learn")
    assert rig.screen(LessonScreen).lesson.number == 2
    rig.close()
    main(["stats", "--json", "--data-dir", str(tmp_path)])
    lessons = json.loads(capsys.readouterr().out)["lessons"]
    assert lessons == {str(number): number == 1 for number in course.numbers()}
    rig = start(None, tmp_path, **QUICK)
    rig.screens.go_home()
    MouseUser(rig).choose("learn")
    assert rig.screen(LearnScreen).focus == "lesson-2"


def test_the_rules_end_with_the_choice_of_a_game_and_the_offer_goes(start):
    rig = start(course.lesson(course.number_of("small_game")), **QUICK)
    screen = rig.screen(LessonScreen)
    for _, move in steps(screen.lesson):
        rig.until(lambda: not screen.motion.is_waiting)
        MouseUser(rig).move(move)
    rig.until(lambda: "Level 1" in rig.controls)
    MouseUser(rig).choose("level")
    rig.wait(3)
    assert rig.game.setup == Setup.level(1)
    assert "learn" not in [it.id for it in rig.top.page().controls]


def test_a_topic_of_how_to_play_leads_to_its_lesson_and_back(start):
    rig = start(Setup.level(2), **QUICK)
    KeyboardUser(rig).press("f1")
    for id in ("next", "lesson"):
        MouseUser(rig).choose(id)
    assert rig.screen(LessonScreen).lesson.name == "building"
    KeyboardUser(rig).type("n")
    KeyboardUser(rig).press("escape")
    assert rig.screen(HelpScreen).topic == 1


def test_new_game_records_a_game_that_is_over_as_lost_and_asks_nothing(start):
    rig = start(Setup.level(1), **QUICK)
    win(rig.player.open(Setup.level(2)))
    rig.screens.play(Setup.numbered(617))
    KeyboardUser(rig).type("2b8a8d3c211712")
    rig.until(lambda: rig.logic.dead_end)
    assert rig.labels == [
        "Game over. Only the ten of spades can still move, and that leads nowhere."
    ]
    offered = [it.label for it in rig.top.page().controls if it.id.startswith("dead-end")]
    assert offered == ["Undo", "Review", "New game"]
    KeyboardUser(rig).press("n")
    [lost] = rig.player.store.history(1, setup=(Kind.DEAL, "617"))
    assert (lost.state, lost.assisted) == ("lost", False) and rig.game.setup.id != "617"
    assert rig.message.startswith("The last game counts as lost.")
