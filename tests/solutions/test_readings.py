"""Which reading of a line is taken, and what is said of the others."""

import pytest

from game.boards import format_board, parse_board
from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, is_red, rank_of
from game.deals import deal
from game.notation import format_move
from game.play.deals import catalog
from game.rules import Area, apply, is_free, legal_moves, line_length, replay, settled
from game.solutions import MOST_MOVES, IllegalLineError, MoveLineError
from game.solutions.candidates import layout
from game.text.solutions import doubt_text
from tests.sketches import cards, sketch
from tests.solutions.test_forms import CODES, START, read
from tests.solutions.writers import FORMS, steps_of

EMPTY = "\n:" * 5
RUNS = sketch("KS 9H 8S 7H", "KH TS", gaps=3)._replace(foundations=(0, 0, 0, 5))


@pytest.mark.parametrize("auto_play", [False, True])
def test_a_line_in_our_own_notation_keeps_its_meaning_wherever_it_is_cut(auto_play):
    for entry in map(catalog.level, range(1, 31, 5)):
        start, moves = deal(entry.deal), entry.par_moves()
        codes = [format_move(*step) for step in steps_of(start, moves, auto_play=auto_play)]
        for count in range(1, len(codes), 3):
            line = read(" ".join(codes[:count]), start)
            assert len(line.turns) == count and line.moves == moves[: len(line.moves)]


@pytest.mark.parametrize("form", ["unmarked codes", "by card", "places"])
def test_a_line_that_is_cut_short_is_never_read_as_another_position_in_silence(form):
    for entry in map(catalog.level, range(2, 31, 7)):
        start = deal(entry.deal)
        steps = steps_of(start, entry.par_moves(), auto_play=True)
        texts = [FORMS[form](*step) for step in steps]
        for count, step in enumerate(steps, 1):
            try:
                line = read("\n".join(texts[:count]), start)
            except MoveLineError as error:
                assert form == "unmarked codes" and "with the number of cards" in str(error)
            else:
                assert line.doubt or layout(settled(line.end)) == layout(settled(apply(*step)))


def test_our_own_reading_is_named_where_a_run_could_be_meant():
    line = read("26 76 72 72 5a 27 57 67 1b", deal(10913))
    assert doubt_text(line.doubt) == "Move 6 (27) was read as 1 card. For 2, write 27v2."
    assert read("26 76 72 72 5a 27v2 57 67 1b", deal(10913)).doubt is None


def test_two_readings_that_are_not_ours_are_refused_with_the_move_and_its_mark():
    with pytest.raises(MoveLineError, match=r"move 3 \(25\) .* write 25v1 or 25v2"):
        read("13 32 25", RUNS)
    assert read("13 32 25v2", RUNS).end.columns[4] == cards("8S 7H")


def test_the_worst_ambiguous_line_is_read_as_ours_or_else_refused():
    shuffle = ["13", "34", "45", "51"] * (MOST_MOVES // 4)
    assert read(" ".join(shuffle), RUNS).doubt.is_of_size
    with pytest.raises(MoveLineError, match="too many readings"):
        read(" ".join([*shuffle[:-1], "11"]), RUNS)


def test_a_card_that_auto_play_took_may_be_written_or_not():
    entry = catalog.level(8)
    steps = steps_of(START, entry.par_moves(), auto_play=False)
    kept = steps_of(START, entry.par_moves(), auto_play=True)
    text = [FORMS["by card"](*step) for at, step in enumerate(steps) if step in kept or at % 2]
    assert read("\n".join(text)).moves == entry.par_moves()


@pytest.mark.parametrize("highest", [1, 2], ids=["aces", "twos that are not needed"])
def test_a_writer_whose_auto_play_takes_fewer_cards_is_followed(highest):
    def is_left_out(position, move):
        card = position.pile(move.source)[-1]
        others = (CLUBS, SPADES) if is_red(card) else (DIAMONDS, HEARTS)
        is_unneeded = all(position.foundations[it] >= rank_of(card) - 1 for it in others)
        return is_unneeded and (highest > 1 or rank_of(card) == 1)

    def home_move(position, is_wanted):
        moves = (it for it in legal_moves(position) if it.target.area is Area.FOUNDATION)
        return next((it for it in moves if is_wanted(position, it)), None)

    for entry in map(catalog.level, range(1, 31, 3)):
        position, codes = (start := deal(entry.deal)), []
        given = [move for _position, move in steps_of(start, entry.par_moves(), auto_play=True)]
        while not position.is_won:
            if not (move := home_move(position, is_left_out)):
                move = home_move(position, is_free) or given.pop(0)
                codes.append(format_move(position, move))
            position = apply(position, move)
        line = read(" ".join(codes), start)
        assert line.end.is_won and line_length(start, line.moves) == entry.par


def test_a_second_solution_after_the_win_is_passed_over():
    line = " ".join(CODES)
    assert read(f"Solution 1:\n{line}\nSolution 2:\n{line}") == read(line)
    with pytest.raises(IllegalLineError):
        read(f"{line} 11")


def test_only_a_win_may_leave_out_cards_that_went_home_before_it_was_safe():
    start = parse_board("Foundations: H-9 C-K D-K S-8\n: 9S KS TH\n: TS QS JS\n: JH KH QH" + EMPTY)
    assert read("31 3a 1a 2b 2c", start).end.is_won
    with pytest.raises(IllegalLineError, match="move 1"):
        read("31 3a", start)


def test_an_illegal_move_is_named_from_the_reading_that_got_furthest():
    with pytest.raises(IllegalLineError, match=r"move 21 \(11\) is illegal: does not fit"):
        read(" ".join([*CODES[:20], "11"]))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a1", "it starts where there is no card"),
        ("6S to KD", "the king of diamonds is not there to build on"),
        ("6S to an empty column", "it needs an empty place, and there is none"),
        ("JD to cell", "not a run"),
    ],
)
def test_an_illegal_move_has_its_reason(text, reason):
    with pytest.raises(IllegalLineError, match=f"move 1 .* is illegal: {reason}"):
        read(text, deal(1))


def test_a_position_that_is_shown_must_be_the_one_reached():
    boards = [format_board(replay(deal(1), read(text, deal(1)).moves)) for text in ("1a", "1a 2b")]
    assert len(read(f"{format_board(deal(1))}\n\n{boards[0]}\n\n{boards[1]}", deal(1)).turns) == 2
    with pytest.raises(MoveLineError, match="line 10: this position does not follow"):
        read(f"{format_board(deal(1))}\n\n{boards[1]}", deal(1))
    with pytest.raises(MoveLineError, match="line 1: the moves start from another position"):
        read(f"{format_board(deal(2))}\n1a", deal(1))
