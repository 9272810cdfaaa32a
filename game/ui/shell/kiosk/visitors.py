"""A kiosk's visitors: what each may change, and the little that is kept of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.play.game import Game
from game.play.player import Player
from game.storage.database import Database
from game.storage.rows import KioskDay
from game.storage.store import Store
from game.ui.shell.kiosk.config import KioskConfig
from game.ui.shell.mode import Mode


class Visitor(Player):
    """Plays on a store in memory, with a copy of the operator's settings."""

    def __init__(self, operator: Player, config: KioskConfig) -> None:
        super().__init__(Store(Database()), operator.today)
        self.random.seed(operator.random.random())
        # The setting goes in tens.
        self._locked, self._loudest = config.locked, config.max_volume // 10 * 10
        volume = min(operator.settings.volume, self._loudest)
        self.settings = self.first_settings = replace(
            operator.settings, lessons_done=0, volume=volume
        )
        self.has_come = False
        self.seconds = 0.0
        self._counted = KioskDay(0, 0, 0, 0)

    def change(self, **changes: Any) -> None:
        if "volume" in changes:
            changes["volume"] = min(changes["volume"], self._loudest)
        super().change(**{name: it for name, it in changes.items() if name not in self._locked})

    def new_counts(self) -> KioskDay:
        """What has been added since this was last asked."""
        (played, won), before = self.store.figures.games_ever(), self._counted
        self._counted = KioskDay(int(self.has_come), played, won, self.seconds)
        return KioskDay._make(now - then for now, then in zip(self._counted, before, strict=True))


class KioskMode(Mode):
    """`player` is the visitor, except in the operator's panel."""

    can_leave = False

    def __init__(self, operator: Player, config: KioskConfig) -> None:
        if config.languages:
            config = replace(config, settings={"language": config.languages[0], **config.settings})
        operator.settings = replace(operator.settings, **config.settings)
        self.operator, self.config = operator, config
        self.visitor = Visitor(operator, config)
        # The one who last walked away from a game, while it is on offer.
        self.absent: Visitor | None = None
        super().__init__(self.visitor)

    @property
    def locked(self) -> frozenset[str]:
        is_operator = self.player is self.operator
        return frozenset(self.config.settings) if is_operator else self.config.locked

    @property
    def loudest(self) -> int:
        return self.config.max_volume

    @property
    def languages(self) -> Sequence[str]:
        if not self.config.languages:
            return super().languages
        return tuple(dict.fromkeys((*self.config.languages, self.config.settings["language"])))

    def clear_visit(self, *, keeps_game: bool = False) -> None:
        self.count()
        if keeps_game:
            self.forget_absent()
            self.absent = self.visitor
        else:
            self.visitor.store.database.close()
        self.player = self.visitor = Visitor(self.operator, self.config)

    def bring_back(self) -> None:
        if self.absent:
            self.visitor.store.database.close()
            self.player = self.visitor = self.absent
            self.absent = None

    def forget_absent(self) -> None:
        if self.absent:
            self.absent.store.database.close()
            self.absent = None

    def count(self) -> None:
        if any(counts := self.visitor.new_counts()):
            day = self.operator.today().isoformat()
            self.operator.store.add_to_kiosk_day(day, **counts._asdict())

    def best_times(self) -> Sequence[float]:
        times = self.operator.store.kiosk_times(self.operator.today().isoformat())
        return [seconds for seconds, _moves in times]

    def note_result(self, game: Game) -> None:
        assert game.outcome
        result, before = game.outcome
        is_first = result.won and not before.wins and not result.assisted
        if is_first and game.setup.day == self.operator.today():
            self.operator.store.add_kiosk_time(result.id, result.seconds, result.moves)

    def copy(self, text: str) -> bool:
        """The clipboard would pass from one visitor to the next."""
        return False
