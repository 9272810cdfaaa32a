"""Slow tests that do the same on every system. Under Wine, only `check-windows --all` runs them.

They search, draw in memory, or repeat with other data what a quicker test does with real files.
Each word is how a test's path and name begin.
"""

_BY_FOLDER = {
    "tests": "art board_layouts catalog rules",
    "tests/play": "coach new_game reasons results review streaks",
    "tests/solver": "moves odd_boards shortening shortest twins verdicts",
    "tests/storage": """
        damage.py::test_a_best_time damage.py::test_a_disk_that_keeps_damaging
        damage.py::test_a_game_that_cannot_be_resumed damage.py::test_a_strange_value
        damage.py::test_damage_that_sqlite damage.py::test_progress_survives
        damage.py::test_the_game_and_stats_survive salvage.py::test_a_damaged_version
        salvage.py::test_a_later_build_keeps salvage.py::test_the_rows_beside
    """,
    "tests/ui": """
        access_tour coaching drawing gamepad hands interruptions journeys kiosk languages large_text
        new_game pointer puzzles reading review_screen shell.py::test_motion speech switch table.py
        themes
    """,
}

SAME_EVERYWHERE = tuple(
    f"{folder}/test_{word}" for folder, words in _BY_FOLDER.items() for word in words.split()
)
