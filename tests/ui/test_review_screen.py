"""The review on the screen: its chapters, a second try, the better line, and reopening it."""

import pytest

from game.boards import parse_board
from game.play.exercises.goals import Mark
from game.play.lines import walk
from game.play.setup import Setup
from game.ui.screens.coaching.demo import LineScreen
from game.ui.screens.coaching.exercise import SecondTryScreen
from game.ui.screens.coaching.review import ReviewScreen
from tests.ui.boards import LAST_MOVE
from tools.robot.users import KeyboardUser, MouseUser

pytestmark = pytest.mark.usefixtures("narrow_beams")

# Freecell Solver wins deal 1 after the first three of these, and proves it lost after the fourth.
LOSING_KEYS = "10203040"
GIVING_UP = ("menu", "This deal", "Give up", "Give up", "Review")
IN_MID_GAME = ("menu", "Coach", "Review")


def reviewed(start, keys, names):
    rig = start(Setup.numbered(1), reduced_motion=True)
    KeyboardUser(rig).type(keys)
    return rig, opened(rig, names)


def opened(rig, names):
    for name in names:
        MouseUser(rig).choose(name)
    review = rig.screen(ReviewScreen)
    rig.until(lambda: review.analysis.search.is_done)
    return review


def tried(rig, keys):
    KeyboardUser(rig).type(keys)
    screen = rig.screen(SecondTryScreen)
    rig.until(lambda: screen.table.mark)
    return screen.table.mark


@pytest.mark.parametrize("device", ["touch", "gamepad"])
def test_a_loss_has_a_why_a_second_try_and_a_line_to_the_win(start, user_of, device):
    rig, review = reviewed(start, LOSING_KEYS, GIVING_UP)
    title, words, _ = review.caption()
    assert title == "Move 4: six of hearts to a cell"
    assert words.startswith("This lost the game. After this, there is no move left. The better")
    assert not review.game.assisted and rig.player.store.figures.totals()[:2] == (1, 0)
    user = user_of(device, rig)

    def press(id, button):
        rig.wait(0.4)
        user.press(button) if device == "gamepad" else user.choose(id)

    press("try", "A")
    assert tried(rig, "40") is Mark.LOSES
    assert rig.top.caption().title == "That is the move from your game."
    press("undo", "LEFTSHOULDER")
    puzzle = rig.screen(SecondTryScreen).puzzle
    rig.wait(0.4)
    user.move(next(walk(puzzle.start, puzzle.line))[1])
    assert tried(rig, "") is Mark.SOLVED
    press("better", "Y")
    line = rig.screen(LineScreen)
    assert line.caption().title.startswith("Move 4: ")
    press("after", "RIGHTSHOULDER")
    assert line.caption().title.startswith("Move 5: ")
    while not line.position.is_won:
        line.step_on()
    assert len(line.taken) <= len(puzzle.line)
    press("close", "B")
    assert rig.top is review


def test_the_move_that_was_played_is_not_a_better_one(start):
    rig, review = reviewed(start, "10ab", IN_MID_GAME)
    review.go_to(1)
    assert review.caption().words.startswith("This costs 1 move against the best win found. ")
    KeyboardUser(rig).press("space")
    assert tried(rig, "ac") is Mark.SAME
    puzzle = rig.screen(SecondTryScreen).puzzle
    KeyboardUser(rig).type("z")
    KeyboardUser(rig).move(next(walk(puzzle.start, puzzle.line))[1])
    assert tried(rig, "") is Mark.SOLVED
    assert "Your new move is as good as any" in rig.top.caption().words


def test_a_second_try_that_is_no_better_is_told_what_it_costs_and_why(start):
    board = parse_board("Foundations: H-10 C-K D-K S-K\n: JH QH KH" + "\n:" * 7)
    rig = start(Setup.board(board), reduced_motion=True)
    KeyboardUser(rig).type("10ab")
    opened(rig, IN_MID_GAME).go_to(1)
    KeyboardUser(rig).press("space")
    assert tried(rig, "a2") is Mark.TOO_SLOW
    assert rig.top.caption().words == (
        "Your new move costs 1 move against the best win found. "
        "The better line has another place for the king of hearts. Undo takes it back."
    )


def test_h_is_better_and_t_plays_on_and_r_does_neither(start):
    rig, review = reviewed(start, LOSING_KEYS, IN_MID_GAME)
    keys = KeyboardUser(rig)
    for way_there in (["h"], ["space", "h"]):
        for key in way_there:
            keys.press(key)
        assert rig.screen(LineScreen).caption().title.startswith("Move 4: ")
        keys.press("escape")
    keys.press("r")
    assert rig.top is review
    keys.press("t")
    assert rig.top is rig.table and rig.game.history.cursor == 3


def test_moves_that_were_taken_back_leave_the_graph_and_the_chapters_to_the_game(start):
    _, review = reviewed(start, "10" + "abba" * 8 + "r10abba", IN_MID_GAME)
    played, graph = review.analysis.played, review._graph
    left, right = graph.buttons[0].right, graph.buttons[1].left
    under = [graph.move_at((x, 0)) for x in range(left, right)]
    undone = [played[at].is_undone for at in under if 0 <= at < len(played)]
    assert 0 < sum(undone) < len(undone) / 10
    assert [played[at].is_undone for at in review.analysis.dearest()].count(True) <= 1


def test_next_visits_a_blunder_that_was_undone(start):
    rig, review = reviewed(start, LOSING_KEYS + "z", IN_MID_GAME)
    assert review.caption().title == "This game can still be won."
    titles = []
    for _ in review.analysis.chapters():
        MouseUser(rig).choose("Next")
        titles.append(review.caption().title)
    assert titles[-1] == "Move 4, taken back: six of hearts to a cell"


def test_next_goes_from_the_only_chapter_to_the_summary(start):
    rig, review = reviewed(start, "10", IN_MID_GAME)
    (only,) = review.analysis.chapters()
    review.go_to(only)
    MouseUser(rig).choose("Next")
    assert review.caption().title == "This game can still be won."


def test_a_review_in_mid_game_is_help_and_play_can_go_on_from_any_move(start, assert_at_rest):
    rig, review = reviewed(start, LOSING_KEYS, IN_MID_GAME)
    mouse = MouseUser(rig)
    mouse.tap((672, 450))
    assert review.caption().title == "Move 3: two of hearts to a cell"
    mouse.choose("Before")
    mouse.choose("Play here")
    assert (rig.game.history.cursor, rig.game.assisted) == (1, True)
    assert_at_rest(rig)


def test_a_win_opens_on_its_summary(start):
    rig = start(LAST_MOVE, reduced_motion=True)
    keys = KeyboardUser(rig)
    keys.type("20")
    keys.await_result()
    assert opened(rig, ["Review"]).caption()[:2] == ("Won in 1 move.", "No shorter win was found.")


@pytest.mark.parametrize("is_damaged", [False, True])
def test_history_reopens_a_review_with_no_search(start, monkeypatch, is_damaged):
    rig, first = reviewed(start, LOSING_KEYS, GIVING_UP)
    if is_damaged:
        change = "UPDATE reviews SET findings = replace(findings, 'lost', 'won')"
        rig.player.store.database.write(lambda db: db.execute(change))
    else:
        monkeypatch.delattr("game.play.searches.SolverCall")
    again = opened(rig, ("close", "home", "history", "game-0", "review"))
    assert again is not first and again.caption() == first.caption()
    assert again.analysis.found.lines == first.analysis.found.lines
