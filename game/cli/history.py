"""`history`: lists the player's games, the latest first. It never changes the save file."""

import argparse
import json
import sys
from collections.abc import Iterator

from game.cli.saves import add_folder_option, public_id, read_save, replayed
from game.cli.words import counted
from game.play.history import codes_in
from game.rules import USUAL_CELLS
from game.storage.rows import Attempt, Result
from game.storage.store import Store
from game.text.times import clock_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")


def run(args: argparse.Namespace) -> int:
    describe = _json_line if args.json else _line

    def lines(store: Store) -> Iterator[str]:
        return (f"{describe(game)}\n" for game in store.every_game())

    sys.stdout.writelines(read_save(args, lines))
    return 0


def _length(game: Attempt) -> int:
    return game.moves if isinstance(game, Result) else replayed(game).now.moves_made


def _json_line(game: Attempt) -> str:
    return json.dumps(
        {
            "kind": game.kind,
            "id": public_id(game.kind, game.id),
            "cells": USUAL_CELLS - game.locked,
            "state": game.state.value,
            "seconds": round(game.seconds, 1),
            "length": _length(game),
            "assisted": bool(game.assisted),
            "begun": game.begun,
            "moves": codes_in(game.history, game.cursor) if game.history else None,
            "undos": game.undos,
            "practice": bool(game.practice),
        }
    )


def _line(game: Attempt) -> str:
    name = f"{game.kind} {public_id(game.kind, game.id) or ''}"
    facts = [clock_text(game.seconds), counted(_length(game), "move")]
    if game.locked:
        facts.append(counted(USUAL_CELLS - game.locked, "cell"))
    facts += ["assisted"] * game.assisted + ["practice"] * bool(game.practice)
    return f"{game.begun}  {name:<16}  {game.state:<10}  {', '.join(facts)}"
