"""What the solver's tests share: a plain search to compare with, and what a line must be like."""

import random
from heapq import heappop, heappush
from itertools import count, pairwise

from game import rules
from game.cards import KING, SUITS, make_card, rank_of, suit_of
from game.play.lines import position_key
from game.rules import Position
from game.solver.packed import BASES, CELL, EMPTY_CELL, HOME, SEPARATOR, SPACE, home_ranks


def _disorder(position):
    rises = sum(card > under for column in position.columns for under, card in pairwise(column))
    return 3 * rises - sum(position.foundations) - position.empty_cells - position.empty_columns


def plain_verdict(position, most_positions):
    """Tries every legal move, with no auto-play and no pruning."""
    order = count()
    queue, seen = [(0, next(order), position)], {position_key(position)}
    while queue:
        *_, here = heappop(queue)
        if here.is_won:
            return "won"
        if len(seen) > most_positions:
            return "unknown"
        for move in rules.legal_moves(here):
            there = rules.apply(here, move)
            if position_key(there) not in seen:
                seen.add(position_key(there))
                heappush(queue, (_disorder(there), next(order), there))
    return "lost"


def end_game(seed):
    """The high cards, in an awkward order over all eight columns, with up to two cells."""
    dice = random.Random(seed)
    home = tuple(dice.randint(5, 8) for _ in SUITS)
    cards = [make_card(rank, suit) for suit in SUITS for rank in range(home[suit] + 1, KING + 1)]
    cards.sort(key=lambda card: rank_of(card) - home[suit_of(card)] + dice.gauss(0, 1))
    cells = [
        cards.pop() if dice.random() < 0.7 else None for _ in range(dice.choice([0, 0, 1, 1, 2]))
    ]
    return Position(tuple(tuple(cards[column::8]) for column in range(8)), tuple(cells), home)


def assert_wins(position, moves):
    """The line is auto-play, then a player's move and auto-play in turn, with no position twice."""
    moves, seen = list(moves), set()
    while True:
        automatic = rules.auto_moves(position)
        assert moves[: len(automatic)] == automatic
        position, moves = rules.replay(position, automatic), moves[len(automatic) :]
        assert position_key(position) not in seen
        seen.add(position_key(position))
        if not moves:
            break
        position = rules.apply(position, moves.pop(0))
    assert position.is_won


def every_move(key):
    """Each packed move that changes the position, with no pruning."""
    *piles, home = key.split(SEPARATOR)
    spaces, cells = piles.count(b""), piles.count(EMPTY_CELL)
    limit = cells + 1 << spaces
    piles = [pile for pile in piles if pile and pile != EMPTY_CELL]
    tops = {pile[-1] for pile in piles if pile[0] != CELL}
    for pile in piles:
        run = 1 if pile[0] == CELL else rules.run_length(pile)
        for size in range(1, min(run, limit) + 1):
            card = pile[-size]
            targets = [base for base in BASES[card] if base in tops]
            if spaces and size < len(pile) and 2 * size <= limit:
                targets.append(SPACE)
            if size == 1 and cells and pile[0] != CELL:
                targets.append(CELL)
            if size == 1 and card in rules.wanted_cards(home_ranks(home), safe_only=False):
                targets.append(HOME)
            yield from (card << 6 | target for target in targets)
