from collections import deque
from itertools import product

import pytest

from game import rules
from game.cards import DECK, SPADES
from game.deals import deal
from game.notation import format_move, parse_line, parse_move
from game.rules import CELLS, COLUMNS, FOUNDATIONS, Area, Move, Refusal
from tests.sketches import CARDS, cards, format_line, random_game, sketch
from tools.players import player_positions

RUN = ["QS", "JH", "TS", "9H", "8S", "7H", "6S", "5H", "4S", "3H", "2S"]
FULL = "KC KD KH KS"


def played_positions():
    """Purposeful play reaches long runs and empty columns; random play reaches the rest."""
    for seed in range(6):
        yield from player_positions(deal(seed + 1), seed)
        yield from random_game(seed)


def cells_with(empty):
    return " ".join(["AC"] * (4 - empty) + ["-"] * empty)


def spell_out(source, target, size, cells, gaps):
    """The standard method: park part of the run in an empty column, or else use the cells."""
    if size <= len(cells) + 1:
        used = cells[: size - 1]
        back = [Move(cell, target) for cell in reversed(used)]
        return [*(Move(source, cell) for cell in used), Move(source, target), *back]
    if not gaps:
        raise OverflowError
    gap, *rest = gaps
    return [
        *spell_out(source, gap, size // 2, cells, rest),
        *spell_out(source, target, size - size // 2, cells, rest),
        *spell_out(gap, target, size // 2, cells, rest),
    ]


def empty(position, places, but=None):
    return [place for place in places if not position.pile(place) and place != but]


def run_moves():
    """Every length of run, onto a card and into a gap, with every amount of room."""
    for size, free, gaps in product(range(1, 12), range(5), range(4)):
        position = sketch(" ".join(["AH", *RUN[:size]]), "KD", cells=cells_with(free), gaps=gaps)
        for target in COLUMNS[1 : 3 if gaps else 2]:
            yield position, Move(COLUMNS[0], target, size)


def tap(position, place, size=1, **options):
    move = rules.tap_move(position, place, size, **options)
    return move if isinstance(move, Refusal) else format_move(position, move)


def test_every_legal_move_keeps_all_52_cards():
    for position in played_positions():
        for move in rules.legal_moves(position):
            after = rules.apply(position, move)
            held = [card for place in after.sources + FOUNDATIONS for card in after.pile(place)]
            assert sorted(held) == list(DECK)


def test_a_run_move_is_legal_exactly_when_the_limit_says_so():
    for position, move in run_moves():
        gaps = len(empty(position, COLUMNS, but=move.target))
        fits = move.size <= (position.cells.count(None) + 1) * 2**gaps
        assert rules.refusal(position, move) is (None if fits else Refusal.TOO_LONG)


@pytest.mark.parametrize(
    ("free", "gaps", "into_gap", "limit"),
    [(4, 0, False, 5), (2, 1, False, 6), (2, 1, True, 3), (0, 0, False, 1), (1, 3, True, 8)],
)
def test_cells_add_to_the_run_limit_and_columns_double_it(free, gaps, into_gap, limit):
    position = sketch(cells=cells_with(free), gaps=gaps)
    assert rules.run_limit(position, into_empty_column=into_gap) == limit


def test_a_legal_run_move_can_be_spelled_out_with_the_cells_it_is_said_to_use_and_no_fewer():
    played = [(p, move) for p in played_positions() for move in rules.legal_moves(p)]
    runs = [
        (position, move)
        for position, move in [*run_moves(), *played]
        if move.size > 1 and rules.refusal(position, move) is None
    ]
    assert len(runs) > 300
    for position, move in runs:
        borrowed = rules.cells_used(position, move) - (4 - position.empty_cells)
        cells = empty(position, CELLS[:4])[:borrowed]
        gaps = empty(position, COLUMNS, but=move.target)
        assert rules.replay(position, spell_out(*move, cells, gaps)) == rules.apply(position, move)
        if cells:
            with pytest.raises(OverflowError):
                spell_out(*move, cells[1:], gaps)


def test_without_an_empty_column_no_single_moves_can_shift_a_run_that_is_too_long():
    start = sketch("KC 9S 8H 7S 6H", "TD", cells="AC AC - -")
    queue, seen = deque([start]), {start}
    while queue:
        position = queue.popleft()
        assert len(position.columns[1]) < 5
        for move in rules.legal_moves(position):
            if move.size == 1 and move.target.area is not Area.FOUNDATION:
                after = rules.apply(position, move)
                if after not in seen and not after.empty_columns:
                    seen.add(after)
                    queue.append(after)
    assert len(seen) > 10


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move(COLUMNS[0], COLUMNS[1]), Refusal.DOES_NOT_FIT),
        (Move(COLUMNS[0], COLUMNS[0]), Refusal.DOES_NOT_FIT),
        (Move(COLUMNS[0], CELLS[0]), Refusal.DOES_NOT_FIT),
        (Move(COLUMNS[0], CELLS[1], 2), Refusal.DOES_NOT_FIT),
        (Move(COLUMNS[0], FOUNDATIONS[2]), Refusal.DOES_NOT_FIT),
        (Move(COLUMNS[0], COLUMNS[2], 3), Refusal.NOT_A_RUN),
        (Move(COLUMNS[0], COLUMNS[2], 0), Refusal.NO_CARD),
        (Move(COLUMNS[2], CELLS[1]), Refusal.NO_CARD),
        (Move(FOUNDATIONS[SPADES], COLUMNS[2]), Refusal.ALREADY_HOME),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    position = sketch("2C 8S 7H", "8D", cells="KC - - -", home=(0, 0, 0, 6), gaps=1)
    with pytest.raises(rules.IllegalMoveError) as refused:
        rules.apply(position, move)
    assert refused.value.reason is reason


def test_a_tap_prefers_home_then_building_then_an_empty_column_then_a_cell():
    assert tap(sketch("KC 5H", "", "6S", home=(0, 0, 4, 0)), COLUMNS[0]) == "1h"
    assert tap(sketch("KC 5H", "", "6S", "6C"), COLUMNS[0]) == "13"
    assert tap(sketch("KC 5H", "6D", gaps=2), COLUMNS[0]) == "13"
    assert tap(sketch("KC 5H", cells="KD - - -"), COLUMNS[0]) == "1b"
    assert tap(sketch("KC 5H", cells=FULL), COLUMNS[0]) is Refusal.NOWHERE_TO_GO


def test_a_tap_moves_the_run_on_top_of_the_card():
    assert tap(sketch("KC 6S 5H 4S", gaps=1), COLUMNS[0], 3) == "12v3"
    assert tap(sketch("KC 6S 5H 4S", gaps=1), COLUMNS[0], 4) is Refusal.NOT_A_RUN
    assert tap(sketch("KC 6S 5H 4S"), COLUMNS[0], 3) is Refusal.NOWHERE_TO_GO


def test_a_tap_never_hops_between_empty_columns_or_between_cells():
    assert tap(sketch("6S 5H", gaps=2), COLUMNS[0], 2) is Refusal.NOWHERE_TO_GO
    assert tap(sketch(cells="5H - - -"), CELLS[0]) is Refusal.NOWHERE_TO_GO
    assert tap(sketch(cells="5H - - -", gaps=1), CELLS[0]) == "a1"


def test_a_tap_on_a_run_with_a_place_but_no_room_is_too_long():
    position = sketch("KC 6S 5H 4S", "7D", cells="KD KH KS -")
    assert rules.refusal(position, rules.tap_move(position, COLUMNS[0], 3)) is Refusal.TOO_LONG


def test_a_careful_tap_sends_a_card_home_only_when_safe_or_there_is_nowhere_else():
    assert tap(sketch("KC 5H", "6S", home=(0, 0, 4, 0)), COLUMNS[0], careful=True) == "12"
    assert tap(sketch("KC 5H", "6S", home=(4, 0, 4, 4)), COLUMNS[0], careful=True) == "1h"
    assert tap(sketch("KC 5H", cells=FULL, home=(0, 0, 4, 0)), COLUMNS[0], careful=True) == "1h"


@pytest.mark.parametrize(
    ("code", "home", "safe"),
    [
        ("AH", (0, 0, 0, 0), True),
        ("2H", (0, 0, 1, 0), True),
        ("3H", (2, 0, 2, 1), False),
        ("3H", (2, 0, 2, 2), True),
        ("9C", (8, 7, 8, 8), False),
        ("9C", (8, 8, 8, 0), True),
    ],
)
def test_a_card_is_safe_once_no_card_could_need_it(code, home, safe):
    assert rules.is_safe(sketch(home=home), CARDS[code]) is safe


def test_auto_play_takes_safe_cards_one_after_another_and_leaves_the_rest():
    position = sketch("3H 2H AH", "KC AC", cells="2C - - -", gaps=6)
    moves = rules.auto_moves(position)
    assert format_line(position, moves) == ["2h", "1h", "ah", "1h"]
    assert rules.replay(position, moves).columns[0] == cards("3H")


def test_finishing_moves_exist_only_when_foundation_moves_alone_win():
    open_end = sketch("KS QS", "KH", home=(13, 13, 12, 11), gaps=6)
    assert rules.replay(open_end, rules.finishing_moves(open_end)).is_won
    assert rules.finishing_moves(sketch("QS KS", "KH", home=(13, 13, 12, 11), gaps=6)) == []


def test_a_run_counts_as_one_move_and_a_safe_card_going_home_as_none():
    position = sketch("3H 2H AH 6S 5D", "7D")
    lengths = [
        rules.line_length(position, parse_line(position, ["12", "1h", "1h", "1h"][:count]))
        for count in range(1, 5)
    ]
    assert lengths == [1, 1, 1, 2]


@pytest.mark.parametrize(("text", "used"), [("1b", 2), ("ab", 1), ("13", 1), ("12", 3)])
def test_cells_used_counts_full_cells_and_those_a_run_passes_through(text, used):
    position = sketch("KC 6S 5H 4S", "7D", "5D", cells="KD - - -")
    assert rules.cells_used(position, parse_move(position, text)) == used


def test_a_game_is_stuck_when_no_move_changes_anything():
    blocked = ["5C"] * 8
    assert rules.is_stuck(sketch(*blocked, cells=FULL))
    assert not rules.is_stuck(sketch(*blocked, cells="KC KD KH -"))
    assert not rules.is_stuck(sketch(home=(13, 13, 13, 13), gaps=8))


def test_changing_the_number_of_cells_keeps_their_cards_or_refuses():
    position = sketch(cells="- 5H - 9C")
    assert rules.with_cells(position, 5).cells == cards("- 5H - 9C -")
    assert rules.with_cells(position, 2).cells == cards("5H 9C")
    with pytest.raises(ValueError, match="2 cards are in free cells"):
        rules.with_cells(position, 1)
