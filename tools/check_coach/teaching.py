"""Whether the coach teaches: names explain losses, ratings follow skill, and habits show."""

import random
from collections import Counter
from itertools import islice, pairwise
from statistics import mean

from game.deals import deal
from game.notation import parse_move
from game.play.deals import catalog
from game.play.history import History
from game.play.lines import after, position_key
from game.play.player import LEVELS, Player
from game.play.puzzles.practice import Practice
from game.play.review.analysis import Analysis
from game.play.review.habits import RECENT_GAMES, habit_in, reviewed
from game.play.review.mistakes import Mistake, mistakes_in
from game.play.review.summary import accuracy
from game.rules import Move, auto_moves, settled, with_auto_play
from game.solver import Budget, Verdict, finish
from game.storage.database import Database
from game.storage.store import Store
from tools.check_coach.reviews import IMPERFECTLY
from tools.check_coach.thinking import FIRST_DEAL, LAST_DEAL, imperfect_games
from tools.players import PATIENCE, options, player_moves
from tools.puzzles.proving import player_solves

CARELESSNESS = [step / 10 for step in range(1, 9)]
PLAYED_EACH = 250
WEAK, STRONG = 0.7, 0.1
PLANTED = Mistake.KING_PARKED, Mistake.LAST_CELL, Mistake.NO_WAY_OUT


def as_far_as_the_loss(history: History) -> Analysis:
    analysis = Analysis(history, None)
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


def whole_review(history: History) -> Analysis:
    analysis = Analysis(history, None)
    analysis.search.finish()
    return analysis


def accuracy_of(history: History) -> int | None:
    return accuracy(whole_review(history))


def par_game(entry: catalog.Entry) -> History:
    history = History(deal(entry.deal), auto_moves(deal(entry.deal)))
    for code in entry.par_line:
        position = settled(history.position)
        history.add(with_auto_play(position, parse_move(position, code)))
    return history


def accuracies(seed: int, cases: int) -> bool:
    """Every player gets the same deals. Reviews are dear, so they are a sample of each outcome."""
    pars = [accuracy_of(par_game(catalog.level(it))) or 0 for it in LEVELS[-cases:]]
    print(f"  par lines of {len(pars)} levels: from {min(pars)} to {max(pars)}", flush=True)
    means, gaps = [], []
    for care in CARELESSNESS:
        games = [it.history for it in islice(imperfect_games(seed, (care, care)), PLAYED_EACH)]
        wins, losses = ([it for it in games if it.position.is_won is won] for won in (True, False))
        won, lost = (
            mean(accuracy_of(it) or 0 for it in each[: cases // 2]) for each in (wins, losses)
        )
        means.append((won * len(wins) + lost * len(losses)) / len(games))
        gaps.append(won - lost)
        print(f"  carelessness {care}: {means[-1]:.1f}; {len(wins)} wins at {won:.0f},", end=" ")
        print(f"{len(losses)} losses at {lost:.0f}", flush=True)
    return min(pars) >= 95 and all(a > b for a, b in pairwise(means)) and min(gaps) >= 15


def game_with(habit: Mistake, number: int) -> History:
    """A careful player, who cannot resist a move of this kind."""
    history, dice = History(deal(number), auto_moves(deal(number))), random.Random(number)
    seen, plan = {position_key(history.position)}, None
    move: Move | None
    while len(seen) <= PATIENCE and not (position := history.position).is_won:
        new = [it for it in options(position) if position_key(after(position, it)) not in seen]
        if tempting := [it for it in new if [*mistakes_in(position, it)][:1] == [habit]]:
            move, plan = dice.choice(tempting), None
        elif (move := next(plan := plan or player_moves(position, number, 0.1), None)) is None:
            break
        history.add(with_auto_play(position, move))
        if position_key(history.position) in seen:
            break
        seen.add(position_key(history.position))
    return history


def habits(seed: int, cases: int) -> bool:
    """A run is 20 games."""
    dice, runs, passed = random.Random(seed), max(cases // RECENT_GAMES, 1), True
    for habit in PLANTED:
        found: Counter[Mistake | None] = Counter()
        for _ in range(runs):
            deals = (dice.randint(FIRST_DEAL, LAST_DEAL) for _ in range(RECENT_GAMES))
            games = [reviewed(whole_review(game_with(habit, it)), it) for it in deals]
            found[(worst := habit_in(games)) and worst.mistake] += 1
        print(
            f"  {habit}: named in {found[habit]} of {runs} runs",
            *found - Counter([habit] * runs),
            flush=True,
        )
        passed &= found[habit] >= 0.9 * runs
    return passed


def ratings(seed: int, cases: int) -> bool:
    """Each player takes Next puzzle again and again. The figures leave out the first third."""
    settled_at, passed = [], True
    for care in (WEAK, STRONG):
        practice, tries = Practice(Player(Store(Database()))), []
        for number in range(cases // 2):
            puzzle = practice.next_rated()
            practice.note(
                puzzle, is_solved=(solves := player_solves(puzzle, seed * 1000 + number, care))
            )
            tries.append((practice.rating, solves))
        later = tries[len(tries) // 3 :]
        rating, share = mean(it for it, _ in later), mean(solves for _, solves in later)
        print(
            f"  carelessness {care}: rating {rating:.0f}, from {min(later)[0]} to {max(later)[0]};",
            end=" ",
        )
        print(f"{share:.0%} of {len(later)} solved at first try", flush=True)
        settled_at.append(rating)
        passed &= 0.5 <= share <= 0.8
    return passed and settled_at[1] - settled_at[0] >= 200
