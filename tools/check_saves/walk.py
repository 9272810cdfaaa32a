"""A seeded walk through every way of opening, leaving and helping a game, with a second copy.

After each step nothing has raised, every line that was shown is in the save file, and the figures
equal a recount of History.
"""

import io
import json
import random
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import groupby
from pathlib import Path
from typing import Any

import pygame

from game.boards import format_board
from game.cli import main
from game.notation import parse_move
from game.play import commands
from game.play.game import Game
from game.play.player import Player
from game.play.puzzles.puzzle import shipped
from game.play.setup import Setup
from game.rules import Position, legal_moves
from game.storage.database import Database
from game.storage.rows import SetupKey
from game.storage.store import Store
from game.ui.screens.table import TableScreen
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser
from tools.solutions import solution_text

Steps = tuple[str, ...]

_ENDGAME = "Foundations: H-T C-K D-K S-K\n: JH QH KH\n" + ":\n" * 7
_ODD_LENGTHS = ((7, 7, 7, 7, 7, 7, 5, 5), (8, 8, 8, 8, 8, 8, 3, 1))
# They would end the walk, or change what its keys do.
_AVOIDED = ("quit", "settings", "count-afresh")


def lines_in(history: str) -> Iterator[Steps]:
    """Every line from the deal that a stored history holds, the undone ones too."""
    path: list[Steps] = []
    for text in history.split("\n"):
        if text.startswith("<"):
            del path[-int(text[1:]) :]
        else:
            path.append(() if text.startswith("=") else (*path[-1], text.removeprefix("?")))
            yield path[-1]


class Walk:
    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self._dice = folder, random.Random(seed)
        self._shown: set[tuple[SetupKey, Steps]] = set()
        self._start()
        self._other = Player(Store(Database(folder)), lambda: self.rig.today)
        self._others_game = self._other.open(Setup.level(1))
        self.done: list[str] = []

    def close(self) -> None:
        self._other.store.database.close()
        self.rig.close()

    def run(self, steps: int) -> None:
        weights: dict[Callable[[], None], int] = {
            self.open: 4,
            self.paste_a_deal: 1,
            self.drop_a_board: 2,
            self.paste_a_solution: 2,
            self.move: 6,
            self.press_a_key: 4,
            self.press_a_button: 4,
            self.use_the_menu: 3,
            self.win: 2,
            self.solve_a_puzzle: 1,
            self.play_in_the_other_copy: 4,
            self.restart: 1,
        }
        for act in self._dice.choices(list(weights), list(weights.values()), k=steps):
            self.done.append(act.__name__)
            act()
            self.rig.wait(0.2)
            self._note_table()
            self._check()

    def open(self) -> None:
        setups = [Setup.level(1), Setup.level(8), Setup.daily(self.rig.today)]
        setups += [Setup.numbered(3), Setup.numbered(11982)]
        cells = self._dice.choice((4, 4, 4, 3, 1))
        self.rig.screens.play(self._dice.choice(setups).with_cells(cells))

    def paste_a_deal(self) -> None:
        self._paste(self._dice.choice(("617", "#155", _ENDGAME, "nonsense")))

    def drop_a_board(self) -> None:
        cards = iter(self._dice.sample(range(52), 52))
        lengths = self._dice.choice(_ODD_LENGTHS)
        board = Position(tuple(tuple(next(cards) for _ in range(count)) for count in lengths))
        path = self._folder / "board.txt"
        path.write_text(": " + format_board(board).replace(": ", "").replace("\n", "\n: "))
        self.rig.post(pygame.DROPFILE, file=str(path))
        self.rig.frame()
        self.move()

    def paste_a_solution(self) -> None:
        """Of the position now, as a solver that was given a copy of it would answer."""
        self.move()
        self._paste(solution_text(self._game().position))
        self._keys.press("right")

    def move(self) -> None:
        game = self._game()
        for _ in range(self._dice.randint(1, 3)):
            if (moves := list(legal_moves(game.position))) and not game.is_over:
                self.rig.table.send(commands.MakeMove(self._dice.choice(moves)))
                self._note(game)

    def press_a_key(self) -> None:
        self._keys.press(self._dice.choice(("z", "z", "y", "r", "h", "n", "escape")))

    def press_a_button(self) -> None:
        controls = self.rig.top.page().controls
        if ids := [it.id for it in controls if it.enabled and it.id not in _AVOIDED]:
            MouseUser(self.rig).choose(self._dice.choice(ids))

    def use_the_menu(self) -> None:
        self.move()
        self._keys.press("p")
        for id in self._dice.choice(
            (
                ("deal", "give-up", "go", "review"),
                ("deal", "replay", "go"),
                ("deal", "cells", "cells-2"),
                ("coach", "review"),
                ("coach", "rescue"),
                ("coach", "show-me"),
                ("home", "history", "game-0", "review"),
            )
        ):
            if any(it.id == id and it.enabled for it in self.rig.top.page().controls):
                MouseUser(self.rig).choose(id)

    def win(self) -> None:
        self.rig.screens.play(setup := Setup.level(self._dice.choice((1, 8))))
        table, game = self.rig.table, self.rig.game
        table.send(commands.Reset())
        for code in setup.entry.par_line if setup.entry else ():
            table.send(commands.MakeMove(parse_move(game.position, code)))
        self._note(game)

    def solve_a_puzzle(self) -> None:
        self.rig.screens.solve(shipped(self._dice.randint(1, 9)))
        self._keys.type("hh")

    def play_in_the_other_copy(self) -> None:
        """Mostly the game on the table, and then one copy or the other is stale."""
        self.move()
        if self._others_game.is_over or self._dice.random() < 0.7:
            self._others_game = self._other.open(self._game().setup)
        game = self._others_game
        for _ in range(self._dice.randint(1, 4)):
            if (moves := list(legal_moves(game.position))) and not game.is_over:
                game.play(self._dice.choice(moves))
                self._note(game)
        self._dice.choice((game.undo, game.give_up, game.save, game.save))()
        self.press_a_key()

    def restart(self) -> None:
        self.rig.close()
        self._start()

    def _start(self) -> None:
        self.rig = Rig(None, self._folder, fps=10, paints_every=1000, reduced_motion=True)
        self._keys = KeyboardUser(self.rig)

    def _game(self) -> Game:
        if not isinstance(self.rig.top, TableScreen) or self.rig.game.is_over:
            self.open()
        return self.rig.game

    def _paste(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self._keys.press("v", pygame.KMOD_LCTRL)

    def _note_table(self) -> None:
        if isinstance(table := self.rig.top, TableScreen):
            self._note(table.game)

    def _note(self, game: Game) -> None:
        if steps := tuple(" ".join(step.codes) for step in game.history.line[1:]):
            self._shown.add((game.setup.key, steps))

    def _check(self) -> None:
        assert not list(self._folder.glob("damaged-*")), "the save file was called damaged"
        games = self._other.store.history(10_000)
        stored = {(game.key, line) for game in games for line in lines_in(game.history)}
        assert not (lost := self._shown - stored), f"moves that were shown are lost: {lost}"
        history, [stats] = self._printed("history"), self._printed("stats")
        assert all(game["practice"] for game in history if game["id"] in (None, 11982))
        states = [game["state"] for game in history if not game["practice"]]
        runs = [len(list(run)) * (state == "won") for state, run in groupby(states)] or [0]
        recount = [len(states), states.count("won"), runs[0], max(runs)]
        figures = [stats[name] for name in ("played", "won", "streak", "best_streak")]
        assert figures == recount, f"Statistics has {figures}, and History {recount}"

    def _printed(self, command: str) -> list[dict[str, Any]]:
        with redirect_stdout(io.StringIO()) as out:
            assert main([command, "--json", "--data-dir", str(self._folder)]) == 0
        return [json.loads(line) for line in out.getvalue().splitlines()]
