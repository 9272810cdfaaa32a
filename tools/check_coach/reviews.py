"""The review's checks: its costs, its waits, its whys, and the command."""

import contextlib
import io
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game.boards import format_board
from game.cli.commands import run
from game.deals import deal
from game.notation import parse_line
from game.play.game import Game
from game.play.history import History
from game.play.lines import written_out
from game.play.review.analysis import DEAREST, Analysis
from game.play.review.findings import Findings
from game.play.review.played import Played, moves_played
from game.play.review.why import MOST_POSITIONS, explain
from game.play.scheduler import Scheduler
from game.play.searches import Search
from game.rules import Move, Position, line_length, replay
from game.solver import Budget, finish
from game.text.review import drawback_text, why_text
from tools.check_coach import drawbacks, whys
from tools.check_coach.thinking import imperfect_games
from tools.levels.journal import Journal
from tools.measures import percentile
from tools.other_programs import output_of

IMPERFECTLY = (0.1, 0.7)
# The review's screen is still, so it thinks for 12 ms in each of 60 frames a second.
STILL_SECONDS, FRAMES_A_SECOND = 0.012, 60
PLAIN_SEARCH_POSITIONS = 5_000
# The wide searches take half an hour, so they are kept. Delete the file to search again.
WIDE_JOURNAL = Path("build", "wide-reviews.jsonl")

# A drawback in words, and what they speak of: a position, a move and the better line.
Claim = tuple[str, Position, Move, list[Move]]


def faults(analysis: Analysis) -> Iterator[str]:
    """Costs that do not add up, and lines that do not win in as many moves as is claimed."""
    for position, line in analysis.found.lines.items():
        moves = written_out(position, line)
        if not replay(position, moves).is_won or line_length(position, moves) != len(line):
            yield f"a line is not a win in {len(line)} from\n{format_board(position)}"
    rated = [(it, analysis.rating(it).cost) for it in analysis.played]
    costs = [(it, cost) for it, cost in rated if cost is not None]
    if any(cost is None and it.after.settled in analysis.found.lines for it, cost in rated):
        yield "a move has a win after it, but no cost"
    if standing := [(it.after, cost) for it, cost in costs if not it.is_undone]:
        last = standing[-1][0]
        total = last.moves_made + len(analysis.found.lines[last.settled])
        if sum(cost for _, cost in standing) != total - (analysis.shortest or 0):
            yield "the costs do not add up"


def drawback_cases(analysis: Analysis) -> Iterator[Claim]:
    """One for each move that costs or loses."""
    for played in analysis.played:
        if any(analysis.rating(played)[1:]):
            position, line = played.before.position, analysis.found.lines[played.before.settled]
            words = drawback_text(analysis.drawback(played))
            yield words, position, played.move, written_out(position, line)


def _in_frames(game: Game) -> tuple[Analysis, float, list[float]]:
    """The analysis, the wait for its first verdict, and each frame's thinking."""
    analysis, scheduler = Analysis(game.history), Scheduler(time.thread_time)
    frames: list[float] = []
    first = 0
    while not analysis.search.is_done:
        first += not analysis.has_verdict
        began = time.thread_time()
        scheduler.run(analysis.search.question, STILL_SECONDS)
        frames.append(time.thread_time() - began)
    return analysis, first / FRAMES_A_SECOND, frames


def costs(seed: int, cases: int) -> bool:
    found: list[str] = []
    costly: list[Claim] = []
    dear: list[bool] = []
    firsts, wholes, frames, lines, won = [], [], [], 0, 0
    for game in islice(imperfect_games(seed, IMPERFECTLY), cases):
        analysis, first, seconds = _in_frames(game)
        found += faults(analysis)
        costly += drawback_cases(analysis)
        dear += [analysis.drawback(analysis.played[it]) is not None for it in analysis.dearest()]
        firsts.append(first)
        wholes.append(len(seconds) / FRAMES_A_SECOND)
        frames += seconds
        lines, won = lines + len(analysis.found.lines), won + game.position.is_won
    print(f"  {cases} games, {won} won, {lines} lines replayed, {len(found)} faults", *found)
    print(f"  a drawback for {sum(dear)} of the {len(dear)} dearest moves")
    are_true = _check_drawbacks(costly, seed)
    for name, waits, most in (("first verdict", firsts, 1), ("complete", wholes, 10)):
        print(
            f"  {name}: median {percentile(waits, 50):.2f} s, longest {max(waits):.1f} s,", end=" "
        )
        print(f"{sum(wait <= most for wait in waits) / cases:.1%} within {most} s")
    print(f"  thinking in a frame: p99.9 {percentile(frames, 99.9) * 1000:.1f} ms,", end=" ")
    print(f"max {max(frames) * 1000:.1f} ms, {sum(it > 1 / 60 for it in frames)} of", end=" ")
    print(f"{len(frames)} over 1/60 s")
    return are_true and not found


def _check_drawbacks(costly: list[Claim], seed: int) -> bool:
    told = [case for case in costly if case[0]]
    false = [f"\n{it[0]}\n{format_board(it[1])}" for it in told if not drawbacks.is_true(*it)]
    shuffled = random.Random(seed).sample([case[0] for case in told], len(told))
    others = [(new, *it[1:]) for new, it in zip(shuffled, told, strict=True) if new != it[0]]
    rejected = sum(not drawbacks.is_true(*case) for case in others)
    print(f"  and for {len(told)} of {len(costly)} that cost or lose: {len(false)} false", *false)
    print(f"  of {len(others)} that shuffling changed, the checker rejected {rejected}")
    return not false and rejected > len(others) / 2


def _wide_search(history: History) -> tuple[list[int], list[int]]:
    """Each move's cost, and the indices of the dearest."""
    wide = Analysis(history, breadth=10)
    wide.search.finish()
    return [wide.rating(played).cost or 0 for played in wide.played], wide.dearest()


def dearest(seed: int, cases: int) -> bool:
    """Against a search ten times as wide. Many moves cost the same, so ties are counted apart."""
    journal, games, listed, tied = Journal(WIDE_JOURNAL), 0, 0, 0
    for number, game in enumerate(islice(imperfect_games(seed, IMPERFECTLY), cases), 1):
        name = sha256(repr((game.history.start, game.history.to_text())).encode()).hexdigest()
        wide_costs, wide_dearest = journal.once(name, _wide_search, game.history)
        (usual := Analysis(game.history)).search.finish()
        if chosen := usual.dearest()[:1]:
            games += 1
            listed += chosen[0] in wide_dearest
            tied += wide_costs[chosen[0]] >= max(min(sorted(wide_costs)[-DEAREST:]), 1)
        if number % 10 == 0:
            print(f"  after {number} games: {listed} and {tied} of {games}", flush=True)
    print(f"  of {games} games with a dear move, it is one of the wide search's three in {listed},")
    print(f"  and costs there at least as much as the third in {tied}")
    return tied >= 0.8 * games


def losing_moves(seed: int) -> Iterator[Played]:
    for game in imperfect_games(seed, IMPERFECTLY):
        Search((found := Findings()).decide(game.history.line)).finish()
        yield from filter(found.loses, moves_played(game.history))


def losses(seed: int, cases: int) -> bool:
    causes: Counter[str] = Counter()
    checked = []
    for played in islice(losing_moves(seed), cases):
        why = finish(explain(played.after.settled, Budget(MOST_POSITIONS)))
        causes[why.cause if why else "none"] += 1
        if why and (seen := whys.look_everywhere(played.after.settled, PLAIN_SEARCH_POSITIONS)):
            checked.append((why_text(why), seen))
    false = sum(not whys.is_true(*case) for case in checked)
    shuffled = random.Random(seed).sample([words for words, _ in checked], len(checked))
    others = [(new, seen) for new, (old, seen) in zip(shuffled, checked, strict=True) if new != old]
    rejected = sum(not whys.is_true(*case) for case in others)
    print("  whys:", ", ".join(f"{count} {cause}" for cause, count in causes.most_common()))
    print(f"  the plain search finished {len(checked)}, and found {false} false")
    print(f"  of {len(others)} that shuffling changed, it rejected {rejected}")
    return not false and causes["none"] <= 0.2 * cases and rejected > len(others) / 2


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
