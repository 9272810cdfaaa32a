"""A player's way through the puzzles, and the puzzles that their own losing moves set."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from game.boards import BoardError
from game.boards.ids import board_from_id, board_id
from game.notation import format_move, parse_line
from game.play.exercises.goals import KeepWin
from game.play.history import History
from game.play.lines import after, walk
from game.play.player import Player
from game.play.puzzles import rating
from game.play.puzzles.puzzle import Blunder, Idea, Puzzle, numbers_of, shipped, times_solved
from game.play.review.findings import Findings
from game.play.review.mistakes import Mistake
from game.play.review.played import Maker, moves_played
from game.play.searches import Plan
from game.play.setup import Setup
from game.rules import USUAL_CELLS, Position, settled
from game.storage.coaching import CoachStore, OwnPuzzle, Progress
from game.storage.rows import Result, SavedGame

# After the first miss, the second, and each later one.
DAYS_UNTIL_AGAIN = (1, 7, 30)


class Practice:
    def __init__(self, player: Player) -> None:
        self.store, self._today = CoachStore(player.store), player.today

    def solved(self, idea: Idea) -> list[int]:
        progress = self.store.progress()
        return [it for it in numbers_of(idea) if it in progress and progress[it].solved]

    def was_missed(self, number: int) -> bool:
        """Whether a shipped puzzle has ever had a wrong move or a hint."""
        return self.store.progress().get(number, Progress()).misses > 0

    def tally(self) -> tuple[int, int]:
        """How many shipped puzzles are solved, and how many of the player's own are due."""
        return sum(it.solved for it in self.store.progress().values()), len(self.due())

    def next_in(self, idea: Idea, after: int = 0) -> Puzzle:
        """The next that is not solved, going round. In a finished set it is just the next."""
        numbers, solved = numbers_of(idea), self.solved(idea)
        first = numbers.index(after) + 1 if after in numbers else 0
        numbers = numbers[first:] + numbers[:first]
        return shipped(next((it for it in numbers if it not in solved), numbers[0]))

    def next_against(self, mistake: Mistake) -> Puzzle:
        """A Keep the win of the mistake's set, while any is left to solve."""
        idea, solved = Idea(mistake), self.solved(Idea(mistake))
        unsolved = (shipped(it) for it in numbers_of(idea) if it not in solved)
        return next((it for it in unsolved if isinstance(it.goal, KeepWin)), self.next_in(idea))

    @property
    def rating(self) -> int:
        return self.store.rating() or rating.FIRST

    def next_rated(self, after: int = 0) -> Puzzle:
        """One that has not been tried, while there are any, and then one that is not solved."""
        progress = self.store.progress()
        unsolved = [it for it in times_solved() if not progress.get(it, Progress()).solved]
        among = [it for it in unsolved if it not in progress] or unsolved or [*times_solved()]
        return replace(shipped(rating.pick(self.rating, among, after)), suits_rating=True)

    def due(self) -> list[OwnPuzzle]:
        return self.store.due_puzzles(self._today())

    def days_until_due(self) -> int | None:
        return next(
            (self._days_until(it) for it in self.store.own_puzzles() if not it.solved), None
        )

    def next_own(self, after: Puzzle | None = None) -> Puzzle | None:
        due = self.due()
        keys = [own[:2] for own in due]
        first = keys.index(key) + 1 if after and (key := _key(after.start)) in keys else 0
        for own in due[first:] + due[: max(first - 1, 0)]:
            with suppress(BoardError):
                return _puzzle(own)
        return None

    def following(self, puzzle: Puzzle) -> Puzzle | None:
        if puzzle.number is None:
            return self.next_own(puzzle)
        if puzzle.idea and not puzzle.suits_rating:
            return self.next_in(puzzle.idea, puzzle.number)
        return self.next_rated(puzzle.number)

    def note(self, puzzle: Puzzle, *, is_solved: bool) -> None:
        """A miss puts an own puzzle off to a later day, so only a first try can retire it."""
        if puzzle.number:
            if puzzle.number not in (tried := self.store.progress()):
                self.store.keep_rating(
                    rating.after_try(self.rating, len(tried), puzzle.number, is_solved)
                )
            self.store.note_try(puzzle.number, is_solved=is_solved)
        for own in self.due() if puzzle.number is None else ():
            if own[:2] == _key(puzzle.start):
                self.store.update_own(
                    own._replace(solved=True) if is_solved else self._put_off(own)
                )

    def days_until_again(self, puzzle: Puzzle) -> int | None:
        for own in self.store.own_puzzles():
            if own[:2] == _key(puzzle.start) and not own.solved:
                return self._days_until(own)
        return None

    def search_history(self) -> Plan[None]:
        """Finds the losing moves in History, whether or not their games were reviewed."""
        while found := self.store.next_to_search():
            rowid, result = found
            yield from self._search(result)
            self.store.note_searched(rowid)
        for game in self.store.assisted_games():
            yield from self._search(game)

    def _search(self, game: SavedGame | Result) -> Plan[None]:
        yield None
        try:
            history = History.from_text(Setup.named(*game.key).start, game.history, game.cursor)
        except ValueError:
            return  # Damaged moves set no puzzle.
        yield None
        found, moves = Findings(), list(moves_played(history))
        yield from found.decide_all(moves)
        for played in filter(found.loses, moves):
            if played.maker is Maker.PLAYER:
                start = settled(played.position)
                own = OwnPuzzle(*_key(start), game.kind, game.id, self._today().isoformat())
                # With auto-play off, the move was made with safe cards still on the table.
                code = "".join(format_move(*step) for step in walk(start, played.line))
                self.store.add_own(own._replace(number=played.number, code=code))

    def _days_until(self, own: OwnPuzzle) -> int:
        return (date.fromisoformat(own.due) - self._today()).days

    def _put_off(self, own: OwnPuzzle) -> OwnPuzzle:
        days = DAYS_UNTIL_AGAIN[min(own.misses, len(DAYS_UNTIL_AGAIN) - 1)]
        return own._replace(
            due=(self._today() + timedelta(days)).isoformat(), misses=own.misses + 1
        )


def _puzzle(own: OwnPuzzle) -> Puzzle:
    start = board_from_id(own.board, USUAL_CELLS - own.locked)
    try:
        (move,) = parse_line(start, [own.code])
        blunder = Blunder(Setup.named(own.kind, own.id, own.locked), own.number, move)
    except ValueError:
        return Puzzle(start, KeepWin())
    return Puzzle(start, KeepWin(after(start, move)), blunder=blunder)


def _key(position: Position) -> tuple[str, int]:
    return board_id(position), USUAL_CELLS - len(position.cells)
