"""Sorts candidates into sets, and puts them in order."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, product

from game.play.exercises.goals import KeepWin
from game.play.puzzles.puzzle import Idea, Puzzle, from_row, to_row
from game.play.review.choices import choices_in
from game.play.review.mistakes import Mistake
from game.rules import Position
from tools.levels.journal import Journal
from tools.puzzles import cutting, proving, traps
from tools.puzzles.sets import NEEDS, needs, set_for

# Above the deals of the levels and the dailies, so that no puzzle gives one of them away.
WAY_OUT_DEALS = range(2_000_001, 2_002_901)
OPENING_DEALS = WAY_OUT_DEALS[:1500]
FIRST_WIN_IN_DEAL = 3_000_001
FIRST_EASY_DEAL, TRAP_DEALS = 4_000_001, range(5_000_001, 5_015_001)
# Easy puzzles are solved in this many tries, so that a beginner has enough that suit.
EASY, EASY_COUNT = range(24, 41), 50
SET_SIZE, SPARE_ENDINGS = 48, 12
# A candidate is dropped if a proof takes more, so that the game can judge its moves quickly.
NODES = 2_000

Row = dict[str, str]


def _graded(puzzle: Puzzle, idea: Idea | None, deal: int) -> Row:
    return to_row(replace(puzzle, number=0, idea=idea), proving.times_solved(puzzle), deal)


def _way_out_in(deal: int) -> Row | None:
    for puzzle in (cutting.openings if deal in OPENING_DEALS else cutting.full_cells)(deal):
        if not any(proving.faults(puzzle, NODES)):
            return to_row(replace(puzzle, number=0, idea=Idea.LAST_CELL), 0, deal)
    return None


def way_outs(journal: Journal) -> dict[Idea, list[Row]]:
    """They are rare, so each goes to the smallest set that it suits, up to half of the set."""
    sets: dict[Idea, list[Row]] = {idea: [] for idea in NEEDS}
    for deal in WAY_OUT_DEALS:
        if row := journal.once(f"way out {deal}", _way_out_in, deal):
            puzzle = from_row(row)
            for idea in sorted(sets, key=lambda idea: len(sets[idea])):
                if len(sets[idea]) < SET_SIZE // 2 and needs(puzzle, idea):
                    sets[idea].append(_graded(puzzle, idea, deal))
                    break
    return sets


def _endings(wanted: dict[Idea, int]) -> dict[Idea, list[Row]]:
    """One from a deal, with no length crowding out the others."""
    pools: dict[Idea, list[Row]] = {idea: [] for idea in NEEDS}
    for deal in count(FIRST_WIN_IN_DEAL):
        if not (ideas := [idea for idea, pool in pools.items() if len(pool) < wanted[idea]]):
            break
        for idea, puzzle in product(ideas, cutting.endings(deal)):
            alike = sum(row["moves"] == str(puzzle.goal_columns[1]) for row in pools[idea])
            is_wanted = alike <= wanted[idea] // 5
            is_wanted = is_wanted and needs(puzzle, idea)
            if is_wanted and not any(proving.faults(puzzle, NODES)):
                pools[idea].append(_graded(puzzle, idea, deal))
                print(deal, *map(len, pools.values()), flush=True)
                break
    return pools


def _spread(rows: list[Row]) -> Iterator[Row]:
    """One of each difficulty before a second of any, or those never solved would be most."""
    alike = defaultdict(list)
    for row in rows:
        alike[row["solved"]].append(row)
    ranked = [
        (n, -int(row["solved"]), row) for each in alike.values() for n, row in enumerate(each)
    ]
    return (row for *_, row in sorted(ranked, key=lambda entry: entry[:2]))


def easy_endings() -> list[Row]:
    rows: list[Row] = []
    for deal in count(FIRST_EASY_DEAL):
        if len(rows) == EASY_COUNT:
            break
        for puzzle in cutting.endings(deal):
            is_short = len(puzzle.line) <= 4 and not any(proving.faults(puzzle, NODES))
            if is_short and (solved := proving.times_solved(puzzle)) in EASY:
                rows.append(to_row(replace(puzzle, number=0, idea=set_for(puzzle)), solved, deal))
                break
    return rows


def traps_of(spots: Iterable[tuple[Position, list[Mistake]]], deal: int) -> list[Row]:
    """A row for each mistake of the spot that has the most choices and a way past its danger."""
    for spot, mistakes in sorted(spots, key=lambda it: -len(choices_in(it[0])))[:2]:
        # A spot is tidied, and sorted columns would look odd.
        start = spot._replace(columns=tuple(random.Random(deal).sample(spot.columns, 8)))
        puzzle = Puzzle(start, KeepWin(), traps.way_past(start) or ())
        if not any(proving.faults(puzzle, NODES)):
            row = _graded(puzzle, None, deal)
            return [row | {"idea": it} for it in mistakes if needs(puzzle, Idea(it))]
    return []


def keep_the_wins(journal: Journal) -> Iterator[Row]:
    """One from a deal, for the set that has the fewest so far."""
    sizes: Counter[str] = Counter()
    for deal in TRAP_DEALS:
        if rows := journal.once(f"trap {deal}", traps_of, traps.tight_spots(deal), deal):
            row = min(rows, key=lambda it: sizes[it["idea"]])
            sizes[row["idea"]] += 1
            yield row


def easiest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-int(row["solved"]), len(proving.solution(from_row(row)))))


def pick(journal: Journal) -> list[Row]:
    sets = way_outs(journal)
    pools = _endings({idea: SET_SIZE + SPARE_ENDINGS - len(rows) for idea, rows in sets.items()})
    first = [row for idea in sets for row in [*sets[idea], *_spread(pools[idea])][:SET_SIZE]]
    batches = first, keep_the_wins(journal), journal.once("easy", easy_endings)
    chosen = [row for batch in batches for row in easiest_first(batch)]
    return [row | {"number": str(number)} for number, row in enumerate(chosen, 1)]
