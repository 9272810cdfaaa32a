"""Sorts candidates into sets, and puts them in order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product

from game.play.puzzles.puzzle import Idea, Puzzle, from_row, to_row
from tools.levels.journal import Journal
from tools.puzzles import cutting, proving

# Above the deals of the levels and the dailies, so that no puzzle gives one of them away.
WAY_OUT_DEALS = range(2_000_001, 2_002_901)
OPENING_DEALS = WAY_OUT_DEALS[:1500]
FIRST_WIN_IN_DEAL = 3_000_001
SET_SIZE, SPARE_ENDINGS = 48, 12
# A candidate is dropped if a proof takes more, so that the game can judge its moves quickly.
NODES = 2_000

Row = dict[str, str]


def _graded(puzzle: Puzzle, idea: Idea, deal: int) -> Row:
    return to_row(replace(puzzle, number=0, idea=idea), proving.times_solved(puzzle), deal)


def _way_out_in(deal: int) -> Row | None:
    for puzzle in (cutting.openings if deal in OPENING_DEALS else cutting.full_cells)(deal):
        if not any(proving.faults(puzzle, NODES)):
            return to_row(replace(puzzle, number=0, idea=Idea.LAST_CELL), 0, deal)
    return None


def way_outs(journal: Journal) -> dict[Idea, list[Row]]:
    """They are rare, so each goes to the smallest set that it suits, up to half of the set."""
    sets: dict[Idea, list[Row]] = {idea: [] for idea in proving.TEACHES}
    for deal in WAY_OUT_DEALS:
        if row := journal.once(f"way out {deal}", _way_out_in, deal):
            puzzle = from_row(row)
            for idea in sorted(sets, key=lambda idea: len(sets[idea])):
                teaches = proving.TEACHES[idea]
                if len(sets[idea]) < SET_SIZE // 2 and teaches(puzzle, proving.solution(puzzle)):
                    sets[idea].append(_graded(puzzle, idea, deal))
                    break
    return sets


def _endings(wanted: dict[Idea, int]) -> dict[Idea, list[Row]]:
    """One from a deal, with no length crowding out the others."""
    pools: dict[Idea, list[Row]] = {idea: [] for idea in proving.TEACHES}
    for deal in count(FIRST_WIN_IN_DEAL):
        if not (ideas := [idea for idea, pool in pools.items() if len(pool) < wanted[idea]]):
            break
        for idea, puzzle in product(ideas, cutting.endings(deal)):
            alike = sum(row["moves"] == str(puzzle.goal_columns[1]) for row in pools[idea])
            is_wanted = alike <= wanted[idea] // 5
            is_wanted = is_wanted and proving.TEACHES[idea](puzzle, proving.solution(puzzle))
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


def pick(journal: Journal) -> list[Row]:
    sets = way_outs(journal)
    pools = _endings({idea: SET_SIZE + SPARE_ENDINGS - len(rows) for idea, rows in sets.items()})
    chosen = [row for idea in sets for row in [*sets[idea], *_spread(pools[idea])][:SET_SIZE]]
    chosen.sort(key=lambda row: (-int(row["solved"]), len(proving.solution(from_row(row)))))
    return [row | {"number": str(number)} for number, row in enumerate(chosen, 1)]
