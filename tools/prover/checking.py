"""Holds the prover, with and without lazy parking, to a plain search and to the game's own."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game import rules
from game.cards import KING, SUITS, Card, make_card, rank_of
from game.rules import Position
from game.solver import Budget, Verdict, finish, shortest
from game.solver.lines import play_out
from tools.prover.plain import LOST, TOO_LARGE, fewest_moves
from tools.prover.search import prove

_ENDLESS = 200  # More moves than any of these wins takes.
_PROVER_NODES = 100_000
_GAME_NODES = 2000


class Comparison(NamedTuple):
    seed: int
    cells: int
    plain: int
    others: dict[str, int]
    """The length that each search proves, or LOST. The game's is left out if it does not finish."""

    @property
    def agrees(self) -> bool:
        return set(self.others.values()) == {self.plain}


def small_position(seed: int) -> Position:
    """The high cards in a rough order, with 1 to 4 cells. Some are in runs, and some parked."""
    dice = random.Random(seed)
    lowest, disorder = dice.randint(2, 8), dice.uniform(0.5, 2.5)
    home = tuple(lowest + dice.choice([0, 0, 1, 2]) for _ in SUITS)
    cards = [make_card(rank, suit) for suit in SUITS for rank in range(home[suit] + 1, KING + 1)]
    cards.sort(key=lambda card: dice.gauss(-rank_of(card), disorder))
    cells = [
        cards.pop(dice.randrange(len(cards) // 2)) if dice.random() < 0.35 else None
        for _ in range(1 + seed % 4)
    ]
    columns: list[list[Card]] = [[] for _ in rules.COLUMNS]
    used, tidiness = columns[: dice.choice([7, 8, 8, 8])], dice.uniform(0, 0.7)
    for card in cards:
        fitting = [column for column in used if column and rules.builds_on(card, column[-1])]
        shortest_column = min(used, key=lambda column: len(column) + dice.random() * 2)
        is_built = fitting and dice.random() < tidiness
        (dice.choice(fitting) if is_built else shortest_column).append(card)
    return rules.settled(Position(tuple(map(tuple, columns)), tuple(cells), home))


def _proved_length(position: Position, lazy: bool) -> int:
    proof = prove(position, _ENDLESS, _PROVER_NODES, lazy=lazy)
    if proof.line is None:
        return LOST if proof.at_least == _ENDLESS else TOO_LARGE
    moves, _ = finish(play_out(position, proof.line))
    if rules.line_length(position, moves) != proof.at_least:
        raise ValueError(f"a line of {len(proof.line)} moves was given as one of {proof.at_least}")
    # A search that is told the length prunes hardest, and must still find the line.
    return prove(position, proof.at_least + 1, _PROVER_NODES, lazy=lazy).at_least


def comparisons(most_positions: int) -> Iterator[Comparison]:
    """One for each small position that the plain search finishes, and not within two moves."""
    for seed in count():
        position = small_position(seed)
        plain = fewest_moves(position, most_positions)
        if plain == LOST or plain >= 3:
            others = {
                "lazy": _proved_length(position, lazy=True),
                "eager": _proved_length(position, lazy=False),
            }
            game = finish(shortest(position, Budget(_GAME_NODES)))
            if game.verdict is Verdict.LOST:
                others["game"] = LOST
            elif game.length is not None and game.length == game.at_least:
                others["game"] = game.length
            yield Comparison(seed, len(position.cells), plain, others)
