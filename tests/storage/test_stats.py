import subprocess
import sys
from datetime import date

import pytest

from game.boards import format_board, parse_board
from game.cli import main
from game.notation import parse_line
from game.play.lessons import course
from game.play.records import daily
from game.play.setup import Setup
from game.rules import replay
from tests.play.playing import begin, win
from tools.check_saves import timing
from tools.check_saves.kills import ROOT


def test_with_no_save_file_there_is_nothing_and_nothing_is_made(stats, tmp_path):
    nothing = {"played": 0, "won": 0, "current": None, "levels": {}, "dailies": {}}
    assert stats(tmp_path / "absent") == nothing | {
        "puzzle_rating": 800,
        "lessons": dict.fromkeys(map(str, course.numbers()), False),
        "streak": 0,
        "best_streak": 0,
        "kiosk": {},
        "counted_since": None,
    }
    assert not (tmp_path / "absent").exists()


def test_the_json_has_levels_and_dailies_and_the_file_stays_as_it_was(stats, path, folder):
    content, said = path.read_bytes(), stats()
    assert (said["played"], said["won"]) == (12, 7)
    assert said["levels"]["1"]["best_seconds"] == 95.2
    assert said["levels"]["1"]["medals"][:3] == ["won", "unaided", "par"]
    assisted = {"won": True, "best_seconds": None, "best_moves": None, "medals": ["won"]}
    assert said["levels"]["8"] == assisted
    late = {"first_seconds": 181.0, "hints": 0, "assisted": False, "late": True}
    assert said["dailies"]["2026-03-01"] == late
    assert (path.read_bytes(), list(folder.iterdir())) == (content, [path])


@pytest.mark.parametrize(
    ("setup", "id"),
    [
        (Setup.level(2), 2),
        (Setup.daily(date(2026, 3, 18)), "2026-03-18"),
        (Setup.numbered(617), 617),
        (Setup.board(Setup.numbered(5).start), None),
    ],
)
def test_the_current_games_moves_lead_to_its_board_while_the_game_runs(sit_down, stats, setup, id):
    game = begin(sit_down().open(setup))
    current = stats()["current"]
    assert (current["kind"], current["id"]) == (setup.kind, id)
    assert current["board"] == format_board(game.position)
    reached = replay(setup.start, parse_line(setup.start, current["moves"]))
    assert reached == parse_board(current["board"])


def test_there_is_no_current_game_once_it_is_won(sit_down, stats):
    win(sit_down().open(Setup.level(3)))
    assert stats()["current"] is None


def test_the_plain_text_lists_the_same(folder, capsys):
    assert main(["stats", "--data-dir", str(folder)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["Played 12, won 7", "In play: level 2"]
    assert "best 1:35" in lines[2]
    assert lines[3:5] == ["Level 8: won", "Daily 2026-03-01: 3:01, 0 hints, late"]


def test_stats_does_not_import_pygame(folder):
    command = [sys.executable, "-X", "importtime", "-m", "game", "stats", "--data-dir", folder]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert "game.storage.store" in result.stderr and "pygame" not in result.stderr


def test_the_queries_of_home_and_statistics_do_not_grow_with_the_results(sit_down, tmp_path):
    def instructions(games):
        timing.fill(tmp_path / str(games), games)
        player, ticks = sit_down(tmp_path / str(games)), []
        store = player.store
        store.database.write(lambda db: db.set_progress_handler(lambda: ticks.append(1), 1))
        assert store.figures.totals().played == games
        assert daily.streak(store, timing.TODAY) == games // 2
        assert len(store.figures.latest_results(20)) == 20
        assert (player.unfinished(), len(player.level_records())) == (None, 30)
        return len(ticks)

    assert instructions(1000) < 1.3 * instructions(40)
