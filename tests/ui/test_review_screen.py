"""The review on the screen: its chapters, a second try, the better line, and reopening it."""

import pytest

from game.boards import parse_board
from game.play.exercises.goals import Mark
from game.play.lines import walk
from game.play.setup import Setup
from game.ui.screens.coaching.demo import LineScreen
from game.ui.screens.coaching.exercise import SecondTryScreen
from game.ui.screens.coaching.review import ReviewScreen
from game.ui.screens.coaching.summary import SummaryScreen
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


def summary_after(rig, names):
    for name in names:
        MouseUser(rig).choose(name)
    summary = rig.screen(SummaryScreen)
    rig.until(lambda: summary.analysis.search.is_done)
    rig.frame()
    return summary


def opened(rig, names):
    summary_after(rig, names)
    MouseUser(rig).choose("See the moves")
    return rig.screen(ReviewScreen)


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
    assert words.startswith("This lost the game. It leaves the six of hearts in a cell")
    assert words.endswith("After this, there is no move left.")
    assert not review.game.assisted and rig.player.store.figures.totals()[:2] == (1, 0)
    user = user_of(device, rig)

    def press(id, button):
        rig.wait(0.4)
        user.press(button) if device == "gamepad" else user.choose(id)

    press("try", "A")
    assert tried(rig, "40") is Mark.SAME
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


def test_a_second_try_that_gets_nowhere_is_no_better(start):
    board = parse_board("Foundations: H-10 C-K D-K S-K\n: JH QH KH" + "\n:" * 7)
    rig = start(Setup.board(board), reduced_motion=True)
    KeyboardUser(rig).type("10ab")
    opened(rig, IN_MID_GAME).go_to(1)
    KeyboardUser(rig).press("space")
    assert tried(rig, "a2") is Mark.NEEDLESS
    assert rig.top.caption().title.startswith("That only puts off the choice")


def test_a_second_try_at_a_loss_is_not_solved_by_moving_a_card_between_cells(start):
    rig, _review = reviewed(start, LOSING_KEYS, GIVING_UP)
    KeyboardUser(rig).press("space")
    assert tried(rig, "ad") is Mark.NEEDLESS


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
    played, graph = review.analysis.played, review.graph
    under = [graph.move_at((x, 0)) for x in range(graph.area.left, graph.area.right)]
    undone = [played[at].is_undone for at in under if 0 <= at < len(played)]
    assert 0 < sum(undone) < len(undone) / 10
    assert [played[at].is_undone for at in review.progress.summary.chapters].count(True) <= 1


def test_the_chapters_begin_with_a_blunder_that_was_undone_and_end_in_the_summary(start):
    rig, review = reviewed(start, LOSING_KEYS + "z", IN_MID_GAME)
    assert review.caption().title == "Move 4, taken back: six of hearts to a cell"
    for chapter in review.progress.summary.chapters:
        assert review.at == chapter and rig.top is review
        MouseUser(rig).choose("Next")
    assert rig.screen(SummaryScreen).words()[1].startswith("The last position can still be won.")


def test_the_summary_has_accuracy_the_turning_point_advice_and_a_large_graph(start):
    rig = start(Setup.numbered(1), reduced_motion=True)
    KeyboardUser(rig).type(LOSING_KEYS)
    summary = summary_after(rig, GIVING_UP)
    words, graph = summary.words(), summary.progress.last_graph
    assert f"Accuracy: {summary.progress.summary.accuracy}" in words
    assert words[words.index("Turning point") + 1].startswith("Move 4: six of hearts to a cell. ")
    assert words[words.index("Next time") + 1].startswith("Know how each card will leave")
    assert graph.area.height > summary.context.size[1] / 3
    MouseUser(rig).tap(graph.area.center)
    assert rig.screen(ReviewScreen).at == graph.move_at(graph.area.center) in (1, 2)


def test_a_review_in_mid_game_is_help_and_play_can_go_on_from_any_move(start, assert_at_rest):
    rig, review = reviewed(start, LOSING_KEYS, IN_MID_GAME)
    mouse = MouseUser(rig)
    area = review.graph.area
    mouse.tap((area.left + 0.68 * area.width, area.centery))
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
    words = summary_after(rig, ["Review"]).words()
    assert words[1:3] == ["Won in 1 move. No shorter win was found.", "Accuracy: 100"]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_history_reopens_a_review_with_no_search(start, monkeypatch, is_damaged):
    rig, first = reviewed(start, LOSING_KEYS, GIVING_UP)
    if is_damaged:
        change = "UPDATE reviews SET findings = replace(findings, 'lost', 'won')"
        rig.player.store.database.write(lambda db: db.execute(change))
    else:
        monkeypatch.delattr("game.play.searches.SolverCall")
    again = opened(rig, ("close", "back", "home", "history", "game-0", "review"))
    assert again is not first and again.caption() == first.caption()
    assert again.analysis.found.lines == first.analysis.found.lines
    assert again.progress.summary == first.progress.summary
