"""`stats`: prints the player's results. It never changes the save file."""

import argparse
import json
from typing import Any

from game.boards import format_board
from game.cli.saves import add_folder_option, public_id, read_save, replayed
from game.cli.words import counted
from game.play.lessons import progress
from game.play.player import Player
from game.play.puzzles.practice import Practice
from game.play.records.daily import is_late
from game.play.records.medals import Medal
from game.storage.store import Store
from game.text.times import clock_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    [stats] = read_save(args, lambda store: [_gather(Player(store))])
    print(json.dumps(stats) if args.json else "\n".join(_lines(stats)))
    return 0


def _current(store: Store) -> dict[str, Any] | None:
    saved = store.current_game()
    if saved is None:
        return None
    history = replayed(saved)
    return {
        "kind": saved.kind,
        "id": public_id(saved.kind, saved.id),
        "cells": len(history.start.cells),
        "moves": [code for step in history.line for code in step.codes],
        "board": format_board(history.position),
    }


def _gather(player: Player) -> dict[str, Any]:
    store = player.store
    totals = store.figures.totals()
    return {
        "played": totals.played,
        "won": totals.won,
        "streak": store.figures.streak(),
        "best_streak": store.figures.best_streak(),
        "counted_since": (day := store.figures.fresh_start()) and day.isoformat(),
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
        "puzzle_rating": Practice(player).rating,
        "lessons": {str(number): it for number, it in progress.finished(store).items()},
        "kiosk": {
            day: {"visits": visits, "played": played, "won": won, "minutes": round(seconds / 60)}
            for day, (visits, played, won, seconds) in store.kiosk_days().items()
        },
    }


def _lines(stats: dict[str, Any]) -> list[str]:
    lines = [f"Played {stats['played']}, won {stats['won']}"]
    if stats["counted_since"]:
        lines[0] += f", since {stats['counted_since']}"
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
    if finished := sum(stats["lessons"].values()):
        lines.append(f"Lessons finished: {finished} of {len(stats['lessons'])}")
    for day, counts in stats["kiosk"].items():
        visits, minutes = counted(counts["visits"], "visit"), counted(counts["minutes"], "minute")
        lines.append(
            f"Kiosk {day}: {visits}, played {counts['played']}, won {counts['won']}, {minutes}"
        )
    if stats["played"]:
        lines.append(f"Streak {stats['streak']}, best {stats['best_streak']}")
    return lines
