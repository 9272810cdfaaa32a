import random
from itertools import count, islice

import pytest

from game.play.coaching import coach
from game.play.coaching.coach import Hint, Want
from game.play.coaching.verdicts import Blame, Verdicts
from game.play.scheduler import MOST_NODES, Question, Scheduler
from game.play.setup import Setup
from game.rules import legal_moves, replay, with_cells
from game.solver import Budget, Effort, Verdict, finish, solve
from game.text.deals import cells_text
from tests.play.playing import play_line
from tools.check_coach import checks
from tools.check_coach.thinking import Thinker, imperfect_games, new_game
from tools.other_programs import is_installed
from tools.wandering import wander

needs_fc_solve = pytest.mark.skipif(not is_installed("fc-solve"), reason="needs fc-solve")


def verdict_of(position):
    return finish(solve(position, Budget(), Effort.ANY)).verdict


def lost_games(count):
    games = imperfect_games(7, checks.BADLY)
    return islice((game for game in games if verdict_of(game.position) is Verdict.LOST), count)


def stray(game, dice, moves):
    for _ in range(moves):
        if options := list(legal_moves(game.position)):
            game.play(dice.choice(options))


@pytest.fixture
def weak_solver(monkeypatch):
    """From the call on, no search may expand more than one position."""

    def weak(position, budget, *effort):
        return solve(position, Budget(1), *effort)

    return lambda: monkeypatch.setattr(coach, "solve", weak)


@needs_fc_solve
def test_the_review_marks_the_move_that_fc_solve_says_lost_the_game():
    assert {finding.outcome for finding in islice(checks.rescues(1), 12)} == {checks.RIGHT}


@needs_fc_solve
def test_the_light_agrees_with_fc_solve():
    assert {finding.outcome for finding in islice(checks.lights(1), 40)} == {checks.RIGHT}


@pytest.mark.parametrize("auto_play", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_hints_win_without_loops_however_the_player_strays_and_returns(seed, auto_play):
    dice = random.Random(seed)
    setup = Setup.level(seed + 1) if seed % 2 else Setup.numbered(seed + 1)
    thinker = Thinker(game := new_game(setup, auto_play=auto_play))
    for _ in range(6):
        stray(game, dice, dice.randint(1, 2))
        if dice.random() < 0.3:
            game.undo()
        game.undo(game.history.now.depth - thinker.blame().last_winnable)
        for _ in range(dice.randint(0, 3)):
            game.play(thinker.hint().move)
    thinker.follow_hints()
    assert game.outcome.result.won
    assert thinker.hint() is Verdict.WON


def test_a_line_is_kept_while_the_player_stays_on_it_or_comes_back():
    thinker = Thinker(game := new_game(Setup.numbered(1)))
    first = thinker.hint()
    stray(game, random.Random(1), 1)
    thinker.light()
    game.undo()
    frames = len(thinker.frame_seconds)
    assert thinker.follow_hints()[0] == first
    assert len(thinker.frame_seconds) == frames


def test_hints_from_a_levels_deal_win_in_par():
    game = new_game(Setup.level(30))
    assert len(Thinker(game).follow_hints()) == game.setup.par


def test_the_light_does_not_change_the_hints():
    def hints(with_light):
        thinker, dice = Thinker(new_game(Setup.numbered(3))), random.Random(3)
        for _ in range(3):
            stray(thinker.game, dice, 1)
            if with_light:
                thinker.light()
        return thinker.follow_hints()

    assert hints(True) == hints(False)


def test_a_position_known_to_be_winnable_gets_hints_that_no_new_search_could_find(weak_solver):
    games = list(lost_games(3))
    thinkers = list(map(Thinker, games))
    blames = [thinker.blame() for thinker in thinkers]
    weak_solver()
    for game, thinker, blame in zip(games, thinkers, blames, strict=True):
        game.undo(game.history.cursor - blame.last_winnable // 2)
        assert thinker.coach.light() is Verdict.WON
        thinker.follow_hints()
        assert game.outcome.result.won


@pytest.mark.parametrize("seed", range(30))
def test_every_position_before_a_win_leads_to_it_even_with_auto_play_off(seed):
    dice, entry = random.Random(seed), Setup.level(seed + 1).entry
    game = new_game(Setup.level(seed + 1), auto_play=False)
    for move in entry.par_moves()[: dice.randint(0, 60)]:
        game.play(move)
    stray(game, dice, 12)
    while (found := finish(solve(game.position, Budget(100), Effort.ANY))).moves == ():
        if game.position.is_won or not game.undo():
            break
    known = Verdicts()
    finish(known.learn_win(game.position, found.moves or entry.par_moves()))
    *_, blame = known.survey(line := game.history.line)
    assert blame == Blame(len(line) - 1, None, is_sure=True)
    for step in dice.choices(line, k=4):
        assert replay(step.position, known.line_from(step.position, 999)).is_won


def test_a_lost_position_says_so_and_so_does_every_one_after_it_without_a_search(weak_solver):
    thinker = Thinker(game := next(lost_games(1)))
    last = game.history.cursor
    game.undo(last - thinker.blame().first_lost)
    weak_solver()
    while game.redo():
        assert thinker.light() is thinker.hint() is Verdict.LOST


def test_running_out_of_budget_is_never_called_lost(weak_solver):
    weak_solver()
    thinker = Thinker(play_line(new_game(Setup.numbered(1)), ["1a", "2b"]))
    assert thinker.hint() is thinker.light() is Verdict.UNKNOWN
    assert thinker.blame() == Blame(None, None, is_sure=False)


def test_no_move_lost_a_game_that_can_still_be_won():
    game = new_game(Setup.level(1))
    wander(game, 600, random.Random(0))
    assert Thinker(game).blame() == Blame(600, None, is_sure=True)


def test_the_review_looks_only_at_the_line_since_the_last_reset():
    game = next(lost_games(1))
    game.reset()
    assert Thinker(game).blame() == Blame(0, None, is_sure=True)


def test_no_move_lost_a_board_that_cannot_be_won():
    thinker = Thinker(new_game(Setup.board(next(lost_games(1)).position)))
    assert thinker.blame() == Blame(None, 0, is_sure=True)
    assert cells_text(thinker.coach.cells_needed()) == "Cannot be won"


def test_the_cells_line_says_what_is_known_so_far_and_ends_exact():
    setup = Setup.board(Setup.level(8).start)
    adviser = coach.Coach(game := new_game(setup))
    texts = [cells_text(adviser.cells_needed())]
    while question := adviser.question(Want.GRADE):
        texts += [
            cells_text(adviser.cells_needed()) for _ in question.search(Budget(question.max_nodes))
        ]
    assert texts[0] == "Counting cells…"
    assert list(dict.fromkeys(texts))[-2:] == ["Can be won with 2 cells or fewer", "Needs 2 cells"]
    assert (cells_text(adviser.cells_needed()), game.cells) == ("Needs 2 cells", 2)
    assert verdict_of(with_cells(setup.start, 1)) is Verdict.LOST


@pytest.mark.parametrize("wants", [Want.HINT, Want.LIGHT, Want.BLAME, Want.GRADE])
def test_a_search_cancelled_at_any_step_leaves_no_false_answer(wants):
    for steps in (1, 2, 3, 5, 9, 30):
        thinker = Thinker(play_line(new_game(Setup.board(Setup.level(8).start)), ["1a"]))
        thinker.until(Want.NOTHING, lambda it=thinker: not it.coach.question(Want.NOTHING) or None)
        question = thinker.coach.question(wants)
        search = question.search(budget := Budget(question.max_nodes))
        list(islice(search, steps))
        budget.cancel()
        finish(search)
        assert thinker.light() is Verdict.WON
        assert isinstance(thinker.hint(), Hint)
    assert thinker.cells_text() == "Needs 2 cells"


class Chore:
    """A search that takes a millisecond and so many nodes a step."""

    now = 0.0

    def __init__(self, nodes=1, **options):
        self.question = Question(self, self.search, **options)
        self.nodes, self.starts, self.is_alive = nodes, 0, False

    def search(self, budget):
        self.starts, self.is_alive = self.starts + 1, True
        while budget.left:
            budget.spent += self.nodes
            Chore.now += 0.001
            yield
        self.is_alive = False


def test_a_frames_thinking_stops_within_six_milliseconds():
    chore, began = Chore(), Chore.now
    assert Scheduler(lambda: Chore.now).run(lambda: chore.question)
    assert 0.003 < Chore.now - began < 0.006


def test_a_frame_with_no_time_left_still_says_that_there_is_work():
    """Windows counts a thread's time in ticks that are longer than a frame's share."""
    chore, ticks = Chore(), count()
    assert Scheduler(lambda: next(ticks) / 64).run(lambda: chore.question)


def test_grading_waits_for_another_search_until_its_memory_is_needed():
    scheduler = Scheduler(lambda: Chore.now)
    grading, small, large = Chore(MOST_NODES // 6, keeps_its_place=True), Chore(), Chore()
    large.nodes = grading.nodes
    for chore in (grading, small):
        scheduler.run(lambda chore=chore: chore.question)
    assert (grading.is_alive, small.is_alive) == (True, True)
    for _ in range(2):
        scheduler.run(lambda: large.question if large.is_alive or not large.starts else None)
    assert (grading.is_alive, small.is_alive) == (False, False)
    assert not scheduler.run(lambda: None)
