"""python -m tools.check_saves.child FOLDER SEED [GAMES]: one copy of the game, played at random.

It prints a JSON line for what each frame shows and for what is about to be saved. With GAMES, it
quits once it has finished so many, and prints the notices that it gave.
"""

import json
import random
import sys
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from game.play.game import Game
from game.play.setup import Setup
from game.rules import legal_moves
from game.storage.rows import Result, SavedGame
from game.storage.store import Store
from game.ui.scene import Picture, Scene
from game.ui.screens.table import TableScreen
from game.ui.shell.app import DOZE_SECONDS
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser


def tell(event: str, detail: object = None) -> None:
    sys.stdout.write(json.dumps([event, detail]) + "\n")
    sys.stdout.flush()


def state_of(results: int, game: SavedGame | None) -> list[object]:
    return [results, game and [game.kind, game.id, game.cursor, game.history]]


def count_results(store: Store) -> int:
    return int(store.database.read("SELECT count(*) FROM results")[0][0])


class Child:
    def __init__(self, rig: Rig, seed: int) -> None:
        self.rig, self.dice = rig, random.Random(seed)
        self.keys, self.mouse = KeyboardUser(rig), MouseUser(rig)
        self.finished = 0
        self.notices: list[str] = []
        store, window = rig.player.store, rig.window
        self._results = count_results(store)
        add_result, show = store.add_result, window.show

        def telling(save: Callable[..., None]) -> Callable[..., None]:
            def saving(game: SavedGame, *since: int) -> None:
                tell("saving", state_of(self._results, game))
                save(game, *since)

            return saving

        def adding_result(result: Result, next_attempt: SavedGame | None) -> None:
            self._results += 1
            self.finished += 1
            tell("saving", state_of(self._results, next_attempt))
            add_result(result, next_attempt)

        def showing(scene: Scene, prerendered: tuple[Picture, ...]) -> bool:
            if has_changed := show(scene, prerendered):
                self.tell_shown()
            return has_changed

        patch.multiple(
            store,
            save_moves=telling(store.save_moves),
            save_clock_and_help=telling(store.save_clock_and_help),
            add_result=adding_result,
        ).start()
        patch.object(window, "show", showing).start()

    def tell_shown(self) -> None:
        self.notices += [it for it in self.rig.app.notices.all if it not in self.notices]
        if isinstance(table := self.rig.top, TableScreen):
            game, history = table.game, table.game.history
            shown = [game.setup.kind, game.setup.id, history.cursor, history.to_text()]
            tell("shown", [self._results, None if game.position.is_won else shown])

    def act(self) -> None:
        table, luck = self.rig.top, self.dice.random()
        if not isinstance(table, TableScreen) or table.game.is_over or luck < 0.005:
            self.rig.screens.play(self._another_setup())
        elif luck < 0.02 and table.game.started:
            self.keys.open_menu()
            for id in ("deal", "give-up", "go"):
                self.mouse.choose(id)
        elif luck < 0.12:
            self.keys.press(self.dice.choices("zyr", (10, 6, 1))[0])
        elif luck < 0.13:
            self.rig.wait(2 * DOZE_SECONDS)
        elif luck < 0.2:
            self._drag_any(table.game)
        else:
            self.keys.hint()

    def _drag_any(self, game: Game) -> None:
        if moves := list(legal_moves(game.position)):
            self.mouse.move(self.dice.choice(moves))

    def _another_setup(self) -> Setup:
        number = self.dice.randint(1, 30)
        day = self.rig.today - timedelta(number)
        return self.dice.choice([Setup.level(number), Setup.daily(day), Setup.numbered(number)])


def main(folder: str, seed: str, games: str = "inf") -> None:
    tell("starting")
    with Rig(None, Path(folder), fps=10, reduced_motion=True) as rig:
        child = Child(rig, int(seed))
        child.tell_shown()
        while child.finished < float(games):
            child.act()
    tell("notices", child.notices)


if __name__ == "__main__":
    main(*sys.argv[1:])
