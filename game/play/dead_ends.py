"""Whether a game is over: so few positions are left that a player could try them all."""

from collections.abc import Generator

from game.cards import Card
from game.play.lines import after, position_key
from game.play.options import options
from game.rules import Position, is_idle, settled

MOST_IN_REACH = 200
_MOVES_PER_STEP = 30


def cards_left_to_move(start: Position) -> Generator[None, None, frozenset[Card] | None]:
    """Every card that can ever move again. None unless the game is over."""
    queue, tried = [settled(start)], 0
    seen = {position_key(queue[0])}
    moved = _in_play(start) - _in_play(queue[0])
    for position in queue:
        if position.is_won:
            return None
        for move in options(position):
            if is_idle(position, move):
                continue
            moved.update(position.pile(move.source)[-move.size :])
            if (key := position_key(reached := after(position, move))) not in seen:
                if len(seen) > MOST_IN_REACH:
                    return None
                seen.add(key)
                queue.append(reached)
                if reached.foundations != position.foundations:
                    moved |= _in_play(position) - _in_play(reached)
            if (tried := tried + 1) % _MOVES_PER_STEP == 0:
                yield
    return frozenset(moved)


def _in_play(position: Position) -> set[Card]:
    return {card for place in position.sources for card in position.pile(place)}
