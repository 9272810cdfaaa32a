import hashlib
import json
import random
from datetime import date, timedelta

import pytest

from game.boards import format_board
from game.cli import main
from game.deals import deal
from game.play.deals import catalog
from game.play.deals.catalog import DAILIES_FILE, FIRST_DAILY, LEVELS_FILE, SPARES_FILE
from game.resources import resource
from game.rules import apply, cells_used, line_length, replay
from tools.levels import verifying
from tools.levels.journal import Journal
from tools.levels.picking import pick
from tools.levels.screening import DAILY_CRITERIA, find_deals
from tools.levels.tables import chosen_rows, read_table, write_table
from tools.other_programs import is_installed, output_of
from tools.players import player_moves, wins

# Players' saved results refer to these. Never change them.
LEVEL_DEALS = (
    "155 16948 2710 3090 2615 2558 20130 "
    "7689 1895 4678 7670 19315 4811 22136 "
    "22594 22290 27723 19659 13561 31228 7273 30373 "
    "15382 829 27938 20112 13926 28952 18192 657"
)
DAILIES_DIGEST = "fe9c0e917b7cc272bdf997e2cbd5ba6bee69b8a2ba418ef1816f0108fa2b9f59"

ALL_LEVELS = [catalog.level(number) for number in range(1, catalog.LEVEL_COUNT + 1)]
TABLE_DAYS = [FIRST_DAILY + timedelta(days) for days in range(523 * 7)]
CELLS_BY_WEEKDAY = [1, 1, 2, 2, 3, 3, 4]


def table(name):
    return read_table(resource("levels"), name)


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "journal")


def test_the_levels_never_change():
    assert " ".join(str(level.deal) for level in ALL_LEVELS) == LEVEL_DEALS


def test_the_dailies_never_change():
    listing = "".join(f"{day} {catalog.daily(day).deal}\n" for day in TABLE_DAYS)
    assert hashlib.sha256(listing.encode()).hexdigest() == DAILIES_DIGEST


def test_the_levels_need_one_two_three_and_four_cells_as_our_solver_proves():
    assert [level.cells for level in ALL_LEVELS] == [1] * 7 + [2] * 7 + [3] * 8 + [4] * 8
    assert list(verifying.grade_faults(table(LEVELS_FILE))) == []


def fc_solve(number, options):
    command = ["fc-solve", *options.split(), "-mi", "1000000", "-sel", "-"]
    return output_of(command, format_board(deal(number)) + "\n")


@pytest.mark.skipif(not is_installed("fc-solve"), reason="needs fc-solve")
def test_fc_solve_wins_every_level_with_its_cells_and_proves_it_lost_with_one_fewer():
    complete = "-to 01ABCDE -sp r:tf --method a-star"
    for level in ALL_LEVELS:
        proof = fc_solve(level.deal, f"--freecells-num {level.cells - 1} {complete}")
        assert "I could not solve this game" in proof, level.deal
        tries = (
            fc_solve(level.deal, f"--freecells-num {level.cells} {search}")
            for search in ("-l lg", complete)
        )
        assert any("This game is solveable" in output for output in tries), level.deal


def test_each_level_has_a_win_at_par_and_a_win_within_its_cells():
    for level in ALL_LEVELS:
        position = deal(level.deal)
        assert replay(position, level.par_moves()).is_won
        assert line_length(position, level.par_moves()) == level.par
        for move in level.cells_moves():
            assert cells_used(position, move) <= level.cells
            position = apply(position, move)
        assert position.is_won


def test_a_seeded_sample_of_dailies_and_spares_is_graded_exactly_and_won_at_par():
    dice = random.Random(4)
    dailies = table(DAILIES_FILE)
    assert list(verifying.line_faults(dice.sample(dailies, 200))) == []
    sample = dice.sample(dailies, 28) + dice.sample(table(SPARES_FILE), 8)
    assert {row["cells"] for row in sample} == set("1234")
    assert list(verifying.grade_faults(sample)) == []


def test_the_tables_are_in_order_and_no_deal_is_used_twice():
    assert (
        list(verifying.layout_faults(table(LEVELS_FILE), table(DAILIES_FILE), table(SPARES_FILE)))
        == []
    )
    assert TABLE_DAYS[0] <= date(2026, 1, 1) and TABLE_DAYS[-1] >= date(2036, 1, 1)


def test_every_date_has_a_daily_that_needs_its_weekdays_cells():
    far_days = [date.min, date(1999, 12, 31), date(2028, 2, 29), date(2100, 3, 1), date.max]
    for day in TABLE_DAYS + far_days:
        assert catalog.daily(day).cells == CELLS_BY_WEEKDAY[day.weekday()]


def test_the_dailies_wrap_at_both_ends():
    first, last, one_day = TABLE_DAYS[0], TABLE_DAYS[-1], timedelta(1)
    assert catalog.daily(last + one_day) == catalog.daily(first)
    assert catalog.daily(first - one_day) == catalog.daily(last)


def test_a_random_deal_by_cells_spoils_no_level_and_no_daily():
    taken = {entry.deal for entry in [*ALL_LEVELS, *map(catalog.daily, TABLE_DAYS)]}
    for cells in range(1, 5):
        spares = catalog.deals_needing(cells)
        assert len(spares) >= 100 and taken.isdisjoint(spares)
        assert {catalog.known_cells(number) for number in spares} == {cells}


def test_the_cells_of_a_deal_are_known_only_if_it_is_in_a_table():
    assert catalog.known_cells(catalog.level(15).deal) == 3
    assert catalog.known_cells(catalog.daily(date(2026, 1, 4)).deal) == 4
    assert catalog.known_cells(11982) is None


@pytest.mark.parametrize("number", [0, 31])
def test_there_are_only_30_levels(number):
    with pytest.raises(ValueError, match="out of range"):
        catalog.level(number)


def test_the_imperfect_player_nearly_always_wins_level_1_and_loses_level_30():
    assert wins(deal(ALL_LEVELS[0].deal), range(8)) >= 7
    assert wins(deal(ALL_LEVELS[-1].deal), range(8)) == 0


def test_the_imperfect_player_repeats_a_game_only_for_the_same_seed():
    first, again, other = (list(player_moves(deal(1), seed, 0.9)) for seed in (1, 1, 2))
    assert first == again != other


def test_verifying_finds_a_wrong_grade_par_line_order_or_repeat():
    levels, dailies = table(LEVELS_FILE), table(DAILIES_FILE)
    row = levels[7]
    for cells in "13":
        assert list(verifying.grade_faults([row | {"cells": cells}]))
    for change in ({"par": "1"}, {"par_line": "1a"}, {"par_line": "a1"}, {"cells": "1"}):
        assert list(verifying.line_faults([row | change]))
    assert list(verifying.layout_faults([levels[0] | {"wins": "0"}, *levels[1:]], dailies, []))
    assert list(verifying.layout_faults(levels, dailies[:-1], []))
    assert list(verifying.layout_faults(levels, dailies, [row]))


def test_a_search_that_was_killed_resumes_from_its_journal(tmp_path, journal):
    found = find_deals(journal, range(1, 11), 2, DAILY_CRITERIA[2], 2)
    assert set(found) <= {3, 4, 9, 10}  # The two-cell deals in Theodore Pringle's table.
    with (tmp_path / "journal").open("a") as file:
        file.write('\n{"half a li')
    hopeless = DAILY_CRITERIA[2]._replace(max_nodes=1)
    assert find_deals(Journal(tmp_path / "journal"), range(1, 11), 2, hopeless, 2) == found


def test_every_levels_par_and_most_of_those_of_2027_are_marked_shortest():
    assert all(level.par_is_shortest for level in ALL_LEVELS)
    assert catalog.level(15).par == 33
    year = [catalog.daily(day) for day in TABLE_DAYS if day.year == 2027]
    assert sum(entry.par_is_shortest for entry in year) >= 0.8 * len(year)


def test_the_deal_command_gives_par_and_whether_it_is_shortest(capsys):
    def facts(*arguments):
        assert main(["deal", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert facts("--level", "15").items() >= {"par": 33, "par_is_shortest": True}.items()
    day = next(day for day in TABLE_DAYS if not catalog.daily(day).par_is_shortest)
    said = facts("--daily", str(day))
    assert (said["par"], said["par_is_shortest"]) == (catalog.daily(day).par, False)
    assert "par" not in facts("617")


def test_deals_are_chosen_by_level_year_month_or_day():
    def count(*names):
        return len(chosen_rows(table(LEVELS_FILE), table(DAILIES_FILE), names))

    assert [count(name) for name in ("levels", "2", "2028", "2027-02")] == [30, 1, 366, 28]
    assert count("2027-02-03", "2027-02", "20") == 29
    for name in ("31", "202", "2027-02-30", ""):
        with pytest.raises(LookupError, match="is no level"):
            count(name)


def test_work_shared_among_processes_is_done_once(tmp_path, journal):
    tasks = [(2, 3), (3, 2), (5, 2)]
    assert dict(journal.each("power", pow, tasks[:2], jobs=2)) == {(2, 3): 8, (3, 2): 9}
    resumed = Journal(tmp_path / "journal").each("power", max, tasks, jobs=1)
    assert dict(resumed) == {(2, 3): 8, (3, 2): 9, (5, 2): 5}


def test_picking_refuses_to_replace_frozen_tables(tmp_path, journal):
    write_table(tmp_path, LEVELS_FILE, table(LEVELS_FILE))
    with pytest.raises(FileExistsError, match="frozen"):
        pick(journal, tmp_path)
