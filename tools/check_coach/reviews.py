"""The review's checks: its costs, its waits, its choices, its sentences, and the command."""

import contextlib
import io
import json
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game.boards import format_board
from game.cli.commands import run
from game.deals import deal
from game.notation import format_move, parse_line
from game.play.history import History
from game.play.lines import written_out
from game.play.review import summary
from game.play.review.analysis import Analysis
from game.play.review.choices import Odds
from game.play.review.costs import DEAREST
from game.play.scheduler import Scheduler
from game.rules import Position, is_free, line_length, replay
from game.solver import Verdict
from game.text.review import better_text, rating_text
from tools.check_coach.referee import verdicts_of_choices
from tools.check_coach.sentences import REMARK, SEARCHED, Subject, is_true, kind_of, sentences_in
from tools.check_coach.thinking import imperfect_games
from tools.levels.journal import Journal
from tools.measures import percentile
from tools.other_programs import output_of

IMPERFECTLY = (0.1, 0.7)
# The review's screen is still, so it thinks for 12 ms in each of 60 frames a second.
STILL_SECONDS, FRAMES_A_SECOND = 0.012, 60
MOST_SEARCHED, SHUFFLED = 400, 60
# The wide searches take half an hour, so they are kept. Delete the file to search again.
WIDE_JOURNAL = Path("build", "wide-reviews.jsonl")


def faults(analysis: Analysis) -> Iterator[str]:
    """Costs that do not add up, and lines that do not win in as many moves as is claimed."""
    lines = analysis.found.lines
    betters = [(it.before, line) for it in analysis.played if (line := analysis.better(it))]
    for position, line in (*lines.items(), *betters):
        moves = written_out(position, line)
        if not replay(position, moves).is_won or line_length(position, moves) != len(line):
            yield f"a line is not a win in {len(line)} from\n{format_board(position)}"
    rated = [(it, analysis.rating(it).cost) for it in analysis.played]
    if any(cost is None and it.after in lines for it, cost in rated):
        yield "a move has a win after it, but no cost"
    if standing := [(it, cost) for it, cost in rated if cost is not None and not it.is_undone]:
        total = sum(not is_free(it.position, it.move) for it, _cost in standing)
        total += len(lines[standing[-1][0].after])
        if sum(cost for _, cost in standing) != total - (analysis.shortest or 0):
            yield "the costs do not add up"


def told(analysis: Analysis) -> Iterator[tuple[str, Subject]]:
    """Every sentence about a move, with what it speaks of."""
    for played in analysis.played:
        position, better = played.position, analysis.better(played)
        subject = Subject(position, played.move, written_out(position, better) if better else [])
        words = rating_text(analysis, played)
        words += f" {better_text(played, better)}" if better else ""
        yield from ((sentence, subject) for sentence in sentences_in(words))


def _in_frames(history: History) -> tuple[Analysis, float, list[float]]:
    """The analysis, the wait for its first verdict, and each frame's thinking."""
    analysis, scheduler = Analysis(history, None), Scheduler(time.thread_time)
    frames: list[float] = []
    first = 0
    while not analysis.search.is_done:
        first += not analysis.has_verdict
        began = time.thread_time()
        scheduler.run(analysis.search.question, STILL_SECONDS)
        frames.append(time.thread_time() - began)
    return analysis, first / FRAMES_A_SECOND, frames


def whole_reviews(seed: int, cases: int) -> bool:
    """Games are reviewed until so many were lost."""
    found: list[str] = []
    said: list[tuple[str, Subject]] = []
    firsts, wholes, frames, lost = [], [], [], 0
    counted: list[tuple[Position, Odds]] = []
    for game in imperfect_games(seed, IMPERFECTLY):
        analysis, first, seconds = _in_frames(game.history)
        found += faults(analysis)
        said += told(analysis)
        winnable = {it.before: None for it in analysis.played if it.before in analysis.found.lines}
        counted += [(it, analysis.odds(it)) for it in winnable]
        firsts.append(first)
        wholes.append(len(seconds) / FRAMES_A_SECOND)
        frames += seconds
        if (lost := lost + (analysis.verdict is Verdict.LOST)) == cases:
            break
    print(f"  {len(wholes)} games, {lost} lost, {len(found)} faults of lines and costs", *found)
    for name, waits, most in (("first verdict", firsts, 1), ("complete", wholes, 10)):
        share = sum(wait <= most for wait in waits) / len(waits)
        print(
            f"  {name}: median {percentile(waits, 50):.2f} s, longest {max(waits):.1f} s,", end=" "
        )
        print(f"{share:.1%} within {most} s")
    print(f"  thinking in a frame: p99.9 {percentile(frames, 99.9) * 1000:.1f} ms,", end=" ")
    print(f"max {max(frames) * 1000:.1f} ms, {sum(it > 1 / 60 for it in frames)} of", end=" ")
    print(f"{len(frames)} over 1/60 s")
    return all([not found, _check_odds(counted, seed, cases), _check_sentences(said, seed)])


def _check_odds(counted: list[tuple[Position, Odds]], seed: int, cases: int) -> bool:
    """Half of the sample has a choice that loses, which few positions do."""
    dice, wrong, unsure = random.Random(seed), 0, 0
    decided = [it for it in counted if it[1].winning is not None]
    sample = [
        case
        for kind in (
            [it for it in decided if it[1].losing],
            [it for it in decided if not it[1].losing],
        )
        for case in dice.sample(kind, min(cases * 5 // 4, len(kind)))
    ]
    for position, odds in sample:
        verdicts = verdicts_of_choices(position)
        unsure += Verdict.UNKNOWN in verdicts
        least, most = verdicts.count(Verdict.WON), len(verdicts) - verdicts.count(Verdict.LOST)
        wrong += len(verdicts) != odds.choices or not least <= (odds.winning or 0) <= most
    undecided = 1 - len(decided) / len(counted)
    print(f"  choices: {undecided:.2%} of {len(counted)} winnable positions undecided;", end=" ")
    print(f"{wrong} of {len(sample)} wrong by fc-solve, which left {unsure} in doubt")
    return not wrong and undecided <= 0.01


def _check_sentences(said: list[tuple[str, Subject]], seed: int) -> bool:
    dice, false = random.Random(seed), []
    by_kind = defaultdict(list)
    for sentence, subject in said:
        by_kind[kind_of(sentence)].append((sentence, subject))
    passed = True
    for kind, cases in sorted(by_kind.items()):
        if kind in SEARCHED:  # Each takes several searches.
            cases = dice.sample(cases, min(len(cases), MOST_SEARCHED))
        verdicts = [is_true(*case) for case in cases]
        false += [case for case, verdict in zip(cases, verdicts, strict=True) if verdict is False]
        mixed = [(it, dice.choice(said)[1]) for it, _subject in cases[:SHUFFLED]]
        rejected = sum(is_true(*case) is False for case in mixed)
        print(f"  {kind}: {verdicts.count(True)} true, {verdicts.count(False)} false,", end=" ")
        print(f"{verdicts.count(None)} not decided; shuffled, {rejected} of {len(mixed)} rejected")
        passed &= kind == REMARK or rejected >= len(mixed) / 2
    for sentence, subject in false:
        print(sentence, format_move(*subject[:2]), format_board(subject.position), sep="\n")
    return passed and not false


def _wide_search(history: History) -> tuple[list[int], list[int]]:
    """Each move's cost, and the indices of the dearest."""
    wide = Analysis(history, None, breadth=10)
    wide.search.finish()
    return [wide.rating(played).cost or 0 for played in wide.played], summary.dearest(wide)


def dearest(seed: int, cases: int) -> bool:
    """Against a search ten times as wide. Many moves cost the same, so ties are counted apart."""
    journal, games, listed, tied = Journal(WIDE_JOURNAL), 0, 0, 0
    for number, game in enumerate(islice(imperfect_games(seed, IMPERFECTLY), cases), 1):
        name = sha256(repr((game.history.start, game.history.to_text())).encode()).hexdigest()
        wide_costs, wide_dearest = journal.once(name, _wide_search, game.history)
        (usual := Analysis(game.history, None)).search.finish()
        if chosen := summary.dearest(usual)[:1]:
            games += 1
            listed += chosen[0] in wide_dearest
            tied += wide_costs[chosen[0]] >= max(min(sorted(wide_costs)[-DEAREST:]), 1)
        if number % 10 == 0:
            print(f"  after {number} games: {listed} and {tied} of {games}", flush=True)
    print(f"  of {games} games with a dear move, it is one of the wide search's three in {listed},")
    print(f"  and costs there at least as much as the third in {tied}")
    return tied >= 0.8 * games


def command(seed: int, cases: int) -> bool:
    """Freecell Solver's output as it prints it, against the length of its line under the rules."""
    right = 0
    with TemporaryDirectory() as folder:
        for number in range(seed, seed + cases):
            solver = ["fc-solve", "-l", "lg", "-m", "-snx", "-"]
            board = format_board(deal(number)) + "\n"
            said = output_of(solver, board)
            (path := Path(folder, "moves.txt")).write_text(said)
            codes = said.split("\n\n")[1].partition("This game")[0].split()
            length = line_length(deal(number), parse_line(deal(number), codes))
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                run(["review", str(number), "--moves", str(path), "--json"])
            answer = json.loads(printed.getvalue())
            extra = sum(step["cost"] for step in answer["steps"])
            got = answer["verdict"], answer["length"], answer["shortest"] + extra
            right += got == ("won", length, length) and len(answer["steps"]) == len(codes)
    print(f"  {right} of {cases} lines read, with their true lengths and costs that add up")
    return right == cases
