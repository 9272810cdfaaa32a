"""Reviews finished games in idle moments, and finds what the player does again and again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.play.dead_ends import cards_left_to_move
from game.play.history import History
from game.play.review import cache
from game.play.review.analysis import Analysis
from game.play.review.mistakes import Mistake
from game.play.review.played import Maker
from game.play.review.summary import accuracy, mistakes_made
from game.play.scheduler import Question
from game.play.searches import Plan, Search
from game.play.setup import Setup
from game.storage.coaching import CoachStore, Reviewed
from game.storage.rows import Attempt, State
from game.storage.store import Store

RECENT_GAMES = 20


class Habit(NamedTuple):
    mistake: Mistake
    times: int


def reviewed(analysis: Analysis, number: int) -> Reviewed:
    """A game with hinted moves has no accuracy here, for it is not the player's alone."""
    is_own = all(played.maker is not Maker.HINT for played in analysis.standing)
    return Reviewed(
        number, accuracy(analysis) if is_own else None, " ".join(mistakes_made(analysis))
    )


def habit_in(games: Sequence[Reviewed]) -> Habit | None:
    """The commonest mistake of the recent ones."""
    times = Counter(name for game in games[-RECENT_GAMES:] for name in game.mistakes.split())
    worst = max(Mistake, key=times.__getitem__)
    return Habit(worst, times[worst]) if times[worst] else None


def mean_accuracy(games: Iterable[Reviewed]) -> int | None:
    scores = [it.accuracy for it in games if it.accuracy is not None]
    return round(sum(scores) / len(scores)) if scores else None


class Reviewer:
    """It takes the recent games that are finished, and then those that were left at a dead end."""

    def __init__(self, store: Store) -> None:
        self.store = CoachStore(store)
        self.done = 0
        self._search: Search | None = None
        # By number, the unfinished games that were at no dead end, with their moves at the time.
        self._going: dict[int, int] = {}
        # Every idle frame asks, so it looks only after it has been told to.
        self._has_looked = False

    @property
    def is_busy(self) -> bool:
        return self.question() is not None

    def look_again(self) -> None:
        self._has_looked = False

    def question(self) -> Question | None:
        if self._search and self._search.is_done:
            self._search, self._has_looked = None, False
        if not (self._search or self._has_looked):
            game, self._has_looked = self._next_game(), True
            self._search = Search(self._review(game)) if game else None
        return self._search.question() if self._search else None

    def _next_game(self) -> Attempt | None:
        if result := self.store.next_to_review(RECENT_GAMES):
            return result
        games = self.store.unreviewed_in_play()
        return next((it for it in games if self._going.get(it.number) != _moves_of(it)), None)

    def _review(self, game: Attempt) -> Plan[None]:
        is_final = game.state is not State.UNFINISHED
        try:
            setup = Setup.named(*game.key)
            history = History.from_text(setup.start, game.history, game.cursor)
        except ValueError:  # The moves are damaged, or were not kept.
            self.store.keep_reviewed(Reviewed(game.number, is_final=is_final))
            return
        yield None
        if not is_final and (yield from cards_left_to_move(history.position)) is None:
            self._going[game.number] = _moves_of(game)
            return
        analysis = Analysis(history, setup.number)
        yield None
        cache.load(analysis, self.store)
        if not analysis.search.is_done:
            yield from analysis.plan()
        self.store.keep_reviewed(reviewed(analysis, game.number)._replace(is_final=is_final))
        self.done += 1


def _moves_of(game: Attempt) -> int:
    return hash((game.cursor, game.history))
