"""`history`: lists the player's games, the latest first. It never changes the save file."""

import argparse
import json
from typing import Any

from game.cli.saves import add_folder_option, public_id, read_save, replayed
from game.play.history import codes_in
from game.play.words import counted
from game.rules import USUAL_CELLS
from game.storage.rows import Attempt, Result
from game.storage.store import Store
from game.text.times import clock_text

_ALL = 2**31


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")


def run(args: argparse.Namespace) -> int:
    describe = json.dumps if args.json else _line

    def lines(store: Store) -> list[str]:
        return [describe(_as_json(game)) for game in store.history(_ALL)]

    for line in read_save(args, lines):
        print(line)
    return 0


def _as_json(game: Attempt) -> dict[str, Any]:
    return {
        "kind": game.kind,
        "id": public_id(game.kind, game.id),
        "cells": USUAL_CELLS - game.locked,
        "state": game.state.value,
        "seconds": round(game.seconds, 1),
        "length": game.moves if isinstance(game, Result) else replayed(game).now.moves_made,
        "assisted": bool(game.assisted),
        "begun": game.begun,
        "moves": codes_in(game.history, game.cursor) if game.history else None,
    }


def _line(game: dict[str, Any]) -> str:
    name = f"{game['kind']} {game['id'] or ''}"
    facts = [clock_text(game["seconds"]), counted(game["length"], "move")]
    facts += [counted(game["cells"], "cell")] * (game["cells"] != USUAL_CELLS)
    facts += ["assisted"] * game["assisted"]
    return f"{game['begun']}  {name:<16}  {game['state']:<10}  {', '.join(facts)}"
