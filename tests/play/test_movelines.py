import pytest

from game.boards import format_board
from game.deals import deal
from game.notation import format_move
from game.play.deals import catalog
from game.play.movelines import (
    MOST_MOVES,
    IllegalLineError,
    MoveLineError,
    named_deal,
    parse_moves,
    read_moves,
)
from game.rules import apply, line_length, replay, room_for, run_length
from tools.other_programs import is_installed, output_of

ENTRY = catalog.level(8)
START, CODES = deal(ENTRY.deal), ENTRY.par_line


def written_out(start, moves):
    codes = []
    for move in moves:
        codes.append(format_move(start, move))
        start = apply(start, move)
    return codes


def numbered(form):
    return "".join(form.format(number, code) for number, code in enumerate(CODES, 1))


@pytest.mark.parametrize(
    "text",
    [
        " ".join(CODES),
        "".join(CODES).upper(),
        "\ufeff" + ",\r\n".join(CODES) + ".",
        " ".join(f"{code[0]}-{code[1:]}" for code in CODES),
        "\u00a0".join("".join(CODES)),
        numbered("{}. {}\n"),
        numbered("{}){} "),
        numbered("{}\t{}\n"),
        str(list(CODES)),
        f"Deal {ENTRY.deal}: won with 4 cells in 30 moves\n  " + " ".join(CODES),
        " ".join(written_out(START, ENTRY.par_moves())),
    ],
)
def test_a_line_reads_the_same_however_it_is_written(text):
    assert parse_moves(text, START).moves == ENTRY.par_moves()


def test_every_levels_line_reads_whole_or_in_part_with_auto_play_written_or_not():
    for entry in map(catalog.level, range(1, 31)):
        start, moves = deal(entry.deal), entry.par_moves()
        for codes in (entry.par_line, written_out(start, moves)):
            for count in (1, 7, len(codes)):
                line = parse_moves(" ".join(codes[:count]), start)
                assert len(line.turns) == count
                assert line.moves == moves[: len(line.moves)]


def test_an_unmarked_move_may_mean_the_longest_run():
    tried = 0
    for entry in map(catalog.level, range(1, 31)):
        start = position = deal(entry.deal)
        are_longest = []
        for move in entry.par_moves():
            if move.target in position.sources[:8] and not position.pile(move.target):
                most = min(run_length(position.pile(move.source)), room_for(position, move.target))
                are_longest.append(move.size == most)
            position = apply(position, move)
        if all(are_longest) and "v" in "".join(entry.par_line):
            line = parse_moves(" ".join(code[:2] for code in entry.par_line), start)
            assert line.end.is_won and line_length(start, line.moves) == entry.par
            tried += 1
    assert tried >= 3


@pytest.mark.skipif(not is_installed("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize("flags", ["-m -snx", "-m -snx -sam -p -t"])
@pytest.mark.parametrize("number", [1, 617])
def test_freecell_solvers_output_is_read_as_it_is(flags, number):
    board = format_board(deal(number))
    said = output_of(["fc-solve", *flags.split()], board)
    assert replay(deal(number), parse_moves(said, deal(number)).moves).is_won


def test_an_illegal_move_is_named_from_the_reading_that_got_furthest():
    with pytest.raises(IllegalLineError, match=r"move 21 \(11\) is illegal: does not fit"):
        parse_moves(" ".join([*CODES[:20], "11"]), START)
    with pytest.raises(IllegalLineError, match="illegal: it starts where there is no card"):
        parse_moves("a1", START)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no moves"),
        (b"1a hello", "'hello' is not a move"),
        (b"1a 2", "'2' is not a move"),
        (b"1a a1 " * MOST_MOVES, "more than 2,000 moves"),
        (b" " * 70_000, "over 64 KiB"),
        (b"%PDF-1.4", "a document"),
    ],
    ids=range(6),
)
def test_a_file_that_is_not_a_line_is_refused_with_the_cause(tmp_path, content, message):
    (path := tmp_path / "moves").write_bytes(content)
    with pytest.raises(MoveLineError, match=message):
        read_moves(path, START)


def test_a_file_is_read_in_its_own_encoding_and_a_missing_one_is_named(tmp_path):
    (path := tmp_path / "moves").write_text(numbered("{}. {}\r\n"), encoding="utf-16")
    assert read_moves(path, START).end.is_won
    with pytest.raises(MoveLineError, match="cannot read"):
        read_moves(tmp_path / "absent", START)


def test_a_heading_names_the_deal():
    assert [named_deal(text) for text in ("Game #617\n83", "#5 x", "83 4a")] == [617, 5, None]


def test_a_heading_with_a_long_gap_is_passed_over_at_once():
    """Were the gap tried at every split, this would take hours."""
    assert named_deal("deal" + " " * 1_000_000 + "x\n1a") is None
