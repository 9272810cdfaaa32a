"""What a review says of danger: choices, named mistakes, praise and accuracy."""

import json
from itertools import chain, islice

import pytest

from game.boards import parse_board
from game.cli import main
from game.deals import deal
from game.notation import parse_move
from game.play.coaching.coach import Hint
from game.play.deals import catalog
from game.play.history import codes_in
from game.play.lines import after
from game.play.review.choices import Odds, choices_in
from game.play.review.drawback import SOON
from game.play.review.habits import reviewed
from game.play.review.mistakes import Mistake, avoids, mistakes_in
from game.play.review.played import Maker
from game.play.review.summary import accuracy, mistakes_made, summary_of
from game.play.settings import Settings
from game.play.setup import Setup
from game.solver import Verdict
from game.solver.tree import Tree
from game.text import review as words
from game.text.mistakes import mistake_text
from game.text.summary import points
from tests.play.test_review import LOSING, analysed, played
from tools.check_coach import sentences, teaching
from tools.check_coach.referee import verdicts_of_choices
from tools.check_coach.thinking import Thinker, new_game
from tools.other_programs import is_installed
from tools.players import player_positions

pytestmark = pytest.mark.usefixtures("narrow_beams")
refereed = pytest.mark.skipif(not is_installed("fc-solve"), reason="fc-solve is not installed")

# The last of these loses deal 829.
PARKS_A_JACK = ["26", "1a", "71", "27", "2b"]
# Only 63 keeps the win, and only if the three of clubs then stays out.
AUTO_PLAY_LOSES = """Foundations: H-0 C-2 S-A D-0
Freecells: 5H 7C 7S 8S
: 2D JC 9S 6C JH TC 9D 8C
: 3D 4D 8D 6H JS TD 9C
: 4S 7H 9H TS 2S QH 5C 4H
: 5S 3S KC AD KH 2H
: 6D 6S 5D 4C 3H
: 7D QC 3C
: 8H AH KD TH QS JD
: KS QD"""
ONE_WAY = """Foundations: H-2 C-0 S-0 D-0
Freecells: 4C 4S 5H TS
: AS AD 9H 8H 6D 5S
: 3D JD 2D 8C 3H
: 7H JH KS 7C 5D 9S
: 7S KD 4H 4D TH KH QS
: 9C 3S 3C 2S
: 9D TD 6C 8D 2C
: TC AC 6S KC JS 8S
: QD 7D QC JC QH 6H 5C"""


@pytest.fixture
def searches(monkeypatch):
    """Every position that the solver expands."""
    expanded, expand = [], Tree.expand

    def counted(tree, key):
        expanded.append(key)
        expand(tree, key)

    monkeypatch.setattr(Tree, "expand", counted)
    return expanded


def command(capsys, tmp_path, number, codes):
    (path := tmp_path / "moves.txt").write_text(" ".join(codes))
    main(["review", str(number), "--moves", str(path), "--json"])
    return json.loads(capsys.readouterr().out)


def test_repeated_positions_cost_a_review_no_search(searches, capsys, tmp_path):
    command(capsys, tmp_path, 1, ["1a"])
    once = len(searches)
    answer = command(capsys, tmp_path, 1, ["1a", *["ab", "bc", "ca"] * 666])
    assert len(searches) == 2 * once > 0
    assert {step["cost"] for step in answer["steps"][1:]} == {1}


@pytest.mark.parametrize("ask", [Thinker.light, Thinker.hint, Thinker.blame])
def test_repeated_positions_cost_the_coach_no_search(searches, ask):
    thinker = Thinker(game := played(["1a"]))
    ask(thinker)
    searches.clear()
    for code in ("ab", "bc", "cd"):
        game.play(parse_move(game.position, code))
        answer = ask(thinker)
    assert searches == []
    if isinstance(answer, Hint):
        assert thinker.follow_hints()


def test_choices_are_positions_and_not_moves():
    position = parse_board("Foundations: H-T C-K D-K S-K\nFreecells: QH\n: JH KH" + "\n:" * 7)
    # The king's move wins, wherever it goes, and the queen can go to any one of seven columns.
    assert sorted(choice.is_won for choice in choices_in(position)) == [False, True]


@refereed
def test_the_command_counts_choices_as_freecell_solver_does(capsys, tmp_path):
    answer, position = command(capsys, tmp_path, 1, LOSING), deal(1)
    for step in answer["steps"]:
        verdicts = verdicts_of_choices(position)
        assert step["choices"] == len(verdicts)
        assert step["winning_choices"] == verdicts.count(Verdict.WON)
        position = after(position, parse_move(position, step["move"]))
    assert 0 < answer["accuracy"] < 50


def test_a_loss_is_named_and_no_choice_wins_after_it():
    analysis = analysed(played([*PARKS_A_JACK, "2c", "4d"], 829))
    assert [analysis.odds(it.before) for it in analysis.played[-2:]] == [Odds(9, 0), Odds(8, 0)]
    assert analysis.mistake(analysis.played[4]) is Mistake.NO_WAY_OUT
    drawbacks = filter(None, map(analysis.drawback, analysis.played))
    assert all(drawback.turn <= SOON for drawback in drawbacks)


def test_undone_moves_and_manual_safe_cards_do_not_change_the_rating(capsys, tmp_path):
    codes = ["5a", "5b", "5c", "z", "z", "6b", "6c", "r", "6a", "6b", "3c", "z"]
    game = played(codes, auto_play=False)
    analysis = analysed(game)
    answer = command(capsys, tmp_path, 1, codes_in(game.history.to_text(), game.history.cursor))
    assert (answer["accuracy"], answer["shortest"]) == (accuracy(analysis), analysis.shortest)
    costs = [analysis.rating(it).cost for it in analysis.standing]
    assert [step["cost"] for step in answer["steps"]] == costs


def test_a_par_line_scores_at_least_95_and_a_detour_less():
    entry = catalog.level(1)
    par = teaching.accuracy_of(teaching.par_game(entry))
    codes = [*entry.par_line]
    at = next(n for n, code in enumerate(codes) if code[1] == "a")
    codes[at + 1 : at + 1] = ["ad", "da"] * 3
    assert accuracy(analysed(played(codes, entry.deal))) < 95 <= par


def test_moves_that_finish_made_are_nobodys_fault():
    board = """Foundations: H-5 C-6 S-7 D-7
    : KS QD JS TD 9S 8D 7C
    : KC QH JC TH 9C 8H
    : KH QS JH TC 9D
    : 6H 8C
    : KD QC JD TS 9H 8S 7H"""
    game = new_game(Setup.board(parse_board(board + "\n:" * 3)))
    assert game.finish()
    analysis = analysed(game)
    assert {it.maker for it in analysis.played} == {Maker.FINISH}
    assert sum(analysis.rating(it).cost for it in analysis.played) > 0
    summary = summary_of(analysis)
    assert (summary.accuracy, summary.chapters, summary.turning_point) == (100, (), None)


def test_a_loss_by_auto_play_is_not_the_players_mistake():
    game = new_game(Setup.board(parse_board(AUTO_PLAY_LOSES)))
    game._settings = lambda: Settings(auto_play="all")
    game.play(parse_move(game.position, "63"))
    analysis = analysed(game)
    lost = analysis.played[analysis.losing_move()]
    assert (lost.maker, analysis.mistake(lost)) == (Maker.AUTO_PLAY, None)
    assert words.outcome_text(analysis) == "Auto-play lost the game after move 1."
    assert "auto-play" in dict(points(analysis, summary_of(analysis)))["Next time"]


@refereed
def test_the_only_move_is_praised_and_the_checker_rejects_that_praise_of_another():
    game = new_game(Setup.board(position := parse_board(ONE_WAY)))
    game.play(move := parse_move(position, "62"))
    analysis = analysed(game)
    praise, odds = sentences.sentences_in(words.rating_text(analysis, analysis.played[0]))
    assert praise == "Well found: no other choice keeps the win."
    assert summary_of(analysis).best_moment == 0
    assert all(
        sentences.is_true(it, sentences.Subject(position, move, [])) for it in (praise, odds)
    )
    other = next(it for it in choices_in(position).values() if it != move)
    assert sentences.is_true(praise, sentences.Subject(position, other, [])) is False
    game.history.steps[-1] = game.history.now._replace(is_hinted=True)
    assert summary_of(analysed(game)).best_moment is None


def test_every_kind_of_mistake_is_true_of_its_move_and_avoided_in_the_plain_sense():
    seen = set()
    openings = (islice(player_positions(deal(it), 0, 1), 6) for it in (1, 829))
    for position in chain([parse_board(ONE_WAY)], *openings):
        moves = choices_in(position).values()
        for move in moves:
            for mistake, card in mistakes_in(position, move).items():
                seen.add(mistake)
                for other in [it for it in moves if avoids(position, it, mistake)][:2]:
                    subject = sentences.Subject(position, move, [other])
                    assert sentences.is_true(mistake_text(mistake, card), subject)
                assert not avoids(position, move, mistake)
    assert seen == set(Mistake)


def test_the_window_and_the_command_start_from_the_same_par_line(capsys, tmp_path):
    game = new_game(Setup.level(1))
    game.play(parse_move(game.position, "1a"))
    answer = command(capsys, tmp_path, game.setup.number, ["1a"])
    assert answer["shortest"] == (analysis := analysed(game)).shortest == game.par
    assert words.shortest_text(analysis).startswith("From the deal, the shortest possible win")


def test_moves_are_numbered_as_the_table_counts_and_hints_earn_no_accuracy_in_habits():
    board = parse_board("Foundations: H-9 C-K D-K S-K\n: QH KH JH TH" + "\n:" * 7)
    game = new_game(Setup.board(board), auto_play=False)
    for code in ("1a", "ah", "1h", "1a"):
        game.play(parse_move(game.position, code), is_hinted=code == "ah")
    analysis = analysed(game)
    assert [it.number for it in analysis.played] == [1, 1, 1, 2] and analysis.length == 2
    assert accuracy(analysis) and reviewed(analysis, 1).accuracy is None


def reviewed_617():
    return analysed(played(["2a", "21", "4b", "3c", "5d"], 617))


def test_a_short_game_on_a_hard_deal_has_all_its_choices_decided():
    analysis = reviewed_617()
    assert [analysis.odds(it.before).winning for it in analysis.played] == [10, 11, 12, 12, 0]
    assert not any(analysis.is_danger_unknown(it.before) for it in analysis.played)


def test_danger_that_is_not_known_is_not_shown_as_none(monkeypatch):
    monkeypatch.setattr("game.play.review.analysis.SPARE_NODES", 0)
    analysis = reviewed_617()
    unknown = [analysis.is_danger_unknown(it.before) for it in analysis.played]
    assert unknown == [True] * 4 + [False]


def test_a_large_cost_is_tested_by_a_wider_search(monkeypatch):
    """Only a beam of 100 or more finds the short wins that follow the third move."""
    monkeypatch.setattr("game.play.review.costs.WIDE", 50)
    analysis = reviewed_617()
    assert analysis.rating(analysis.played[2]).cost <= 1


def test_a_losing_move_with_no_name_still_counts_towards_a_habit():
    analysis = reviewed_617()
    analysis.names.clear()
    assert [*mistakes_made(analysis)] == [summary_of(analysis).mistake] == ["king_parked"]
