"""`stats`: prints the player's results. It never changes the save file."""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import Any

from game.boards import format_board
from game.cli.arguments import UsageError
from game.play.daily import is_late
from game.play.history import History
from game.play.medals import Medal
from game.play.player import Player
from game.play.puzzle import Kind, Puzzle
from game.play.words import counted
from game.storage.database import Database, default_folder
from game.storage.errors import FAILURES, DamagedFileError, NewerFileError, cause, is_damage
from game.storage.store import Store
from game.text.times import clock_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the save file's folder")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    folder = args.data_dir or default_folder()
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder")
    try:
        with closing(Database.snapshot(folder)) as database:
            stats = _gather(Player(Store(database)))
    except FAILURES as error:
        raise UsageError(f"the save file in {folder} {_problem(error)}") from None
    print(json.dumps(stats) if args.json else "\n".join(_lines(stats)))
    return 0


def _problem(error: Exception) -> str:
    if isinstance(error, NewerFileError):
        return "is from a newer version of the game"
    if is_damage(error):
        return f"is damaged ({cause(error)}); the game will set it aside and keep what it can"
    return f"cannot be read: {cause(error)}"


def _current(store: Store) -> dict[str, Any] | None:
    saved = store.current_game()
    if saved is None:
        return None
    try:
        puzzle = Puzzle.named(saved.kind, saved.id)
        history = History.from_text(puzzle.start, saved.history, saved.cursor)
    except ValueError as error:
        raise DamagedFileError(error) from None
    return {
        "kind": saved.kind,
        "id": _public_id(puzzle),
        "moves": [code for step in history.line for code in step.codes],
        "board": format_board(history.position),
    }


def _public_id(puzzle: Puzzle) -> int | str | None:
    if puzzle.kind is Kind.BOARD:
        return None
    return puzzle.id if puzzle.kind is Kind.DAILY else int(puzzle.id)


def _gather(player: Player) -> dict[str, Any]:
    store = player.store
    totals = store.totals()
    return {
        "played": totals.played,
        "won": totals.won,
        "streak": store.streak(),
        "best_streak": store.best_streak(),
        "current": _current(store),
        "levels": {
            str(level): {
                "won": True,
                "best_seconds": record.best_seconds,
                "best_moves": record.best_moves,
                "medals": [medal.key for medal in Medal(record.medals)],
            }
            for level, record in player.level_records().items()
            if record.wins
        },
        "dailies": {
            win.id: {
                "first_seconds": win.seconds,
                "hints": win.hints,
                "assisted": bool(win.assisted),
                "late": is_late(win),
            }
            for win in store.daily_wins().values()
        },
        "kiosk": {
            day: {"visits": visits, "played": played, "won": won, "minutes": round(seconds / 60)}
            for day, (visits, played, won, seconds) in store.kiosk_days().items()
        },
    }


def _lines(stats: dict[str, Any]) -> list[str]:
    lines = [f"Played {stats['played']}, won {stats['won']}"]
    if current := stats["current"]:
        lines.append(f"In play: {current['kind']} {current['id'] or ''}".rstrip())
    for level, record in stats["levels"].items():
        line = f"Level {level}: {', '.join(record['medals'])}"
        if record["best_seconds"] is not None:
            moves = counted(record["best_moves"], "move")
            line += f"; best {clock_text(record['best_seconds'])}, {moves}"
        lines.append(line)
    for day, win in stats["dailies"].items():
        notes = [counted(win["hints"], "hint"), *(key for key in ("assisted", "late") if win[key])]
        lines.append(f"Daily {day}: {clock_text(win['first_seconds'])}, {', '.join(notes)}")
    for day, counts in stats["kiosk"].items():
        visits, minutes = counted(counts["visits"], "visit"), counted(counts["minutes"], "minute")
        lines.append(
            f"Kiosk {day}: {visits}, played {counts['played']}, won {counts['won']}, {minutes}"
        )
    if stats["played"]:
        lines.append(f"Streak {stats['streak']}, best {stats['best_streak']}")
    return lines
