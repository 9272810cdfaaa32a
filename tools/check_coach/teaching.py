"""Whether the coach teaches: its names explain losses, and its accuracy follows skill."""

from collections import Counter
from itertools import islice, pairwise
from statistics import mean

from game.deals import deal
from game.notation import parse_move
from game.play.deals import catalog
from game.play.history import History
from game.play.player import LEVELS
from game.play.review.analysis import Analysis
from game.play.review.mistakes import Mistake, mistakes_in
from game.play.review.summary import accuracy
from game.rules import auto_moves, settled, with_auto_play
from game.solver import Budget, Verdict, finish
from tools.check_coach.reviews import IMPERFECTLY
from tools.check_coach.thinking import imperfect_games

CARELESSNESS = [step / 10 for step in range(1, 9)]


def as_far_as_the_loss(history: History) -> Analysis:
    analysis = Analysis(history)
    while not analysis.has_verdict or (analysis.losing_move() is not None and not analysis.names):
        question = analysis.search.question()
        assert question
        finish(question.search(Budget(question.max_nodes)))
    return analysis


def names(seed: int, cases: int) -> bool:
    """Of moves in a winnable position, those of each kind against all."""
    made, lost, named = (Counter[Mistake | None]() for _ in range(3))
    for game in imperfect_games(seed, IMPERFECTLY):
        analysis = as_far_as_the_loss(game.history)
        for played in analysis.played:
            if analysis.found.known[played.before] is Verdict.WON:
                made.update(kinds := [None, *mistakes_in(played.position, played.move)])
                if analysis.found.loses(played):
                    lost.update(kinds)
                    named[analysis.mistake(played)] += 1
        if named.total() == cases:
            break
    usual = lost[None] / made[None]
    print(f"  {1 - named[None] / cases:.1%} of {cases} losing moves have a name;", end=" ")
    print(f"{usual:.2%} of all {made[None]} moves lose")
    times = {it: lost[it] / max(made[it], 1) / usual for it in Mistake}
    for it in Mistake:
        print(
            f"  {it}: {named[it] / cases:.1%} of the losses; {lost[it]} of {made[it]} lose,",
            end=" ",
        )
        print(f"{times[it]:.1f} times as often")
    is_spread = all(named[it] <= cases / 2 for it in Mistake)
    return named[None] <= 0.3 * cases and min(times.values()) >= 2 and is_spread


def accuracy_of(history: History) -> int | None:
    analysis = Analysis(history)
    analysis.search.finish()
    return accuracy(analysis)


def par_game(entry: catalog.Entry) -> History:
    history = History(deal(entry.deal), auto_moves(deal(entry.deal)))
    for code in entry.par_line:
        position = settled(history.position)
        history.add(with_auto_play(position, parse_move(position, code)))
    return history


def accuracies(seed: int, cases: int) -> bool:
    """Every player gets the same deals."""
    pars = [accuracy_of(par_game(catalog.level(it))) or 0 for it in LEVELS[:cases]]
    print(f"  par lines of {len(pars)} levels: from {min(pars)} to {max(pars)}", flush=True)
    means, gaps = [], []
    for care in CARELESSNESS:
        games = islice(imperfect_games(seed, (care, care)), cases)
        scores = [(game.position.is_won, accuracy_of(game.history) or 0) for game in games]
        won, lost = ([score for is_won, score in scores if is_won is it] for it in (True, False))
        means.append(mean(won + lost))
        gaps += [mean(won) - mean(lost)] if won and lost else []
        gap = f"; a win scores {gaps[-1]:.0f} more than a loss" if won and lost else ""
        print(f"  carelessness {care}: {means[-1]:.1f}, with {len(won)} won{gap}", flush=True)
    return min(pars) >= 95 and all(a > b for a, b in pairwise(means)) and min(gaps, default=0) >= 15
