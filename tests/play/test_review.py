"""The analysis, and the `review` command that prints it."""

import json
from itertools import islice

import pytest

from game.boards import format_board, parse_board
from game.cards import make_card
from game.cli import main
from game.deals import deal
from game.notation import format_move, parse_line, parse_move
from game.play.deals import catalog
from game.play.history import History, codes_in
from game.play.lines import line_of
from game.play.review.analysis import Analysis
from game.play.review.drawback import Drawback, Harm, drawback_of
from game.play.review.summary import summary_of
from game.play.review.why import Cause, explain
from game.play.scheduler import Scheduler
from game.play.setup import Setup
from game.rules import line_length
from game.solver import Budget, Verdict, finish, solve
from game.text import review as words
from game.text.cards import card_name
from tools.check_coach import drawbacks, reviews, sentences, whys
from tools.check_coach.teaching import as_far_as_the_loss
from tools.check_coach.thinking import imperfect_games, new_game

# Freecell Solver wins deal 1 after the first three of these, and proves it lost after the fourth.
LOSING = ["1a", "2b", "3c", "4d"]

pytestmark = pytest.mark.usefixtures("narrow_beams")


@pytest.fixture
def review(capsys, tmp_path):
    def review(text, *arguments):
        (path := tmp_path / "moves.txt").write_text(text)
        status = main(["review", *map(str, arguments), "--moves", str(path)])
        out, error = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in arguments else out or error

    return review


def played(codes, number=1, **options):
    game = new_game(Setup.numbered(number), **options)
    for code in codes:
        {"z": game.undo, "r": game.reset}.get(
            code, lambda code=code: game.play(parse_move(game.position, code))
        )()
    return game


def analysed(game):
    analysis = Analysis(game.history, game.setup.number)
    analysis.search.finish()
    return analysis


def test_costs_add_up_every_line_wins_as_fast_as_it_claims_and_every_sentence_is_true():
    cases = []
    for game in islice(imperfect_games(3, (0.1, 0.7)), 3):
        analysis = analysed(game)
        assert analysis.shortest and list(reviews.faults(analysis)) == []
        cases += reviews.told(analysis)
    kinds = "drawback", "mistake", "better move", "reason"
    cases = [case for case in cases if sentences.kind_of(case[0]) in kinds]
    assert {sentences.kind_of(words) for words, _scene in cases} == set(kinds)
    assert [words for words, scene in cases if not sentences.is_true(words, scene)] == []
    shifted = [(other[0], case[1]) for case, other in zip(cases, cases[9:], strict=False)]
    assert sum(sentences.is_true(*case) for case in shifted) < len(shifted) / 4
    analysis.found.lines[analysis.start] = analysis.found.lines[analysis.start][:-1]
    assert "not a win" in " ".join(reviews.faults(analysis))


def test_the_better_move_is_not_given_away_before_it_has_been_tried():
    better, base = make_card(6, 3), make_card(7, 2)
    for harm in {*Harm} - {Harm.COVERS}:
        drawback = Drawback(harm, 1, better, base)
        assert "seven" not in words.drawback_text(drawback, keeps_secret=True)
        assert "six of spades" in words.drawback_text(drawback)


def test_moves_that_were_undone_are_rated_in_the_order_played():
    analysis = analysed(played([*LOSING, "z", "z", "4c", "r", "5a", "6b", "z"]))
    assert [
        (format_move(it.position, it.move), it.number, it.is_undone) for it in analysis.played
    ] == [
        *[(code, number, True) for number, code in enumerate(LOSING, 1)],
        *[("4c", 3, True), ("5a", 1, False), ("6b", 2, True)],
    ]
    assert (analysis.losing_move(), analysis.losses()[0]) == (None, 3)
    assert 3 in summary_of(analysis).chapters and list(reviews.faults(analysis)) == []
    assert words.rating_text(analysis, analysis.played[3]).startswith("This would have lost.")


def test_going_round_in_a_circle_costs_every_move_of_it():
    analysis = analysed(played(["1a", "ab", "ba"]))
    assert [analysis.rating(it).cost for it in analysis.played][1:] == [1, 1]


def test_no_cost_is_below_zero_while_the_review_is_under_way():
    analysis, costs = Analysis(played(LOSING).history, 1), set()
    while question := analysis.search.question():
        finish(question.search(Budget(question.max_nodes)))
        costs |= {analysis.rating(it).cost for it in analysis.played}
    assert min(costs - {None}) >= 0


def test_being_interrupted_does_not_change_the_review():
    game = played(LOSING)
    ticks = iter(range(10**9))
    analysis, scheduler = Analysis(game.history, game.setup.number), Scheduler(lambda: next(ticks))
    for frame in range(10**6):
        if not scheduler.run(analysis.search.question, 5):
            break
        if frame % 7 == 0 and frame < 400:
            scheduler.cancel_all()
    assert analysis.found.lines == analysed(game).found.lines


def test_a_plain_search_confirms_each_why_and_rejects_another_games():
    cases = []
    for game in islice(imperfect_games(2, (0.6, 0.7)), 10):
        analysis = as_far_as_the_loss(game.history)
        for lost in (analysis.played[index].after for index in analysis.losses()):
            why = finish(explain(lost, Budget(300)))
            if why and why.cause is Cause.BURIED:
                cases.append((words.why_text(why), whys.look_everywhere(lost, 300)))
    assert len(cases) >= 3 and all(whys.is_true(*case) for case in cases)
    assert not whys.is_true(cases[0][0], cases[1][1])


def test_no_why_is_given_without_a_complete_search():
    assert finish(explain(deal(11982), Budget(200))) is None


def test_the_command_names_the_losing_move(review):
    status, answer = review("1. 1A\n2. 2B\n3. 3C\n4. 4D\n", 1, "--json")
    assert (status, answer["verdict"], answer["length"], answer["losing_move"]) == (0, "lost", 4, 4)
    assert [step["move"] for step in answer["steps"]] == LOSING
    assert [step["verdict"] for step in answer["steps"]] == ["won"] * 3 + ["lost"]
    assert [step["cost"] is None for step in answer["steps"]] == [False] * 3 + [True]
    assert "After this, there is no move left." in review(" ".join(LOSING), 1)[1]


def test_the_command_counts_a_win_alike_with_or_without_auto_play(review, tmp_path):
    entry = catalog.level(1)
    (board := tmp_path / "board.txt").write_text(format_board(deal(entry.deal)))
    found = finish(solve(deal(entry.deal)))
    written = " ".join(map(format_move, found.positions, found.moves))
    for text, length in ((" ".join(entry.par_line), entry.par), (written, found.length)):
        answer = review(text, "--board", board, "--json")[1]
        assert (answer["verdict"], answer["length"]) == (Verdict.WON, length)
        assert len(answer["steps"]) == len(text.split())
        assert sum(step["cost"] for step in answer["steps"]) == length - answer["shortest"]
    assert found.length == line_length(deal(entry.deal), found.moves)


def test_a_needless_move_among_safe_cards_costs_one_and_is_no_chapter(review, tmp_path):
    (board := tmp_path / "board.txt").write_text(
        "Foundations: H-J C-K D-K S-K\n: KH QH" + "\n:" * 7
    )
    status, said = review("1a ah 1h", "--board", board)
    assert status == 0 and "+1" in said and "Better" not in said


def test_no_move_loses_a_deal_that_cannot_be_won(review):
    answer = review("1a", 1, "--cells", 1, "--json")[1]
    assert (answer["verdict"], answer["shortest"], answer["losing_move"]) == ("lost", None, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "1a 2b 3a",
            "move 3 (3a) is illegal. A cell holds one card, and the six of spades is in that one.",
        ),
        ("1a 23", "move 2 (23) is illegal. The nine of clubs goes on a red ten."),
        ("1a 2h", "move 2 (2h) is illegal. The foundation needs the ace of clubs first."),
        ("12v9", "move 1 (12v9) is illegal. There is no card there."),
        ("1a2b 99", "after move 2, '99' is not a move"),
        ("1a " + "ab ba " * 1000, "more than 2,000 moves"),
        ("", "there are no moves"),
    ],
    ids=["cell", "column", "home", "run", "stray", "long", "empty"],
)
def test_a_bad_line_is_refused_with_its_cause(review, text, message):
    status, said = review(text, 1)
    assert status == 2 and message in said


@pytest.mark.parametrize("by_show_me", [False, True])
def test_a_hint_that_costs_is_called_a_hint_and_is_no_chapter_even_after_saving(by_show_me):
    game = played(["1a", "ab"])
    move = parse_move(game.position, "bc")
    game.follow([[move]]) if by_show_me else game.play(move, is_hinted=True)
    cursor, text = game.history.cursor, game.history.to_text()
    assert codes_in(text, cursor) == ["1a", "ab", "bc"]
    analysis = Analysis(History.from_text(game.setup.start, text, cursor), 1)
    analysis.search.finish()
    assert 1 in summary_of(analysis).chapters and 2 not in summary_of(analysis).chapters
    assert words.rating_text(analysis, analysis.played[2]) == (
        "This was a hint, from a quick search. This costs 1 move against the best win found."
    )


@pytest.mark.parametrize("harm", Harm)
def test_the_cards_that_a_drawback_marks_are_those_that_it_names(harm):
    cards = make_card(5, 0), make_card(6, 2)
    drawback = Drawback(harm, 2, *cards)
    named = tuple(card for card in cards if card_name(card) in words.drawback_text(drawback))
    assert drawback.named_cards == named


def test_a_run_that_the_better_line_builds_later_was_not_split():
    position = parse_board(
        """Freecells: 3D - - -
        Foundations: S-A
        : TD 5D TH 3H 8H
        : 6H JD KS 9S 6S JH 7C
        : 4S 5H 7S 4D 8C 9D 8S
        : 4C 7D TC 6C 3S 4H TS
        : QC AD KH 2C JC 9H
        : 2S AC KD 3C QD 2H
        : 5S 6D KC AH 9C 8D
        : QH 2D JS QS 7H 5C"""
    )
    (eight_alone,) = parse_line(position, ["35"])
    whole, built_on = (parse_line(position, line) for line in (["34"], ["8b", "83", "35"]))
    split = drawback_of(position, eight_alone, line_of(position, whole))
    assert words.drawback_text(split).startswith("It splits the run of the nine of diamonds")
    assert drawback_of(position, eight_alone, line_of(position, built_on)) is None
    false = words.drawback_text(split).replace("nine of diamonds", "eight of spades")
    assert not drawbacks.is_true(false, position, eight_alone, built_on)
