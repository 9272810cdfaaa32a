"""A line reads the same however it is written, and what is no line is refused with the cause."""

import json
import random
from pathlib import Path

import pytest

from game.boards import format_board
from game.deals import deal
from game.play.deals import catalog
from game.rules import FOUNDATIONS, line_length
from game.solutions import (
    MOST_MOVES,
    IllegalLineError,
    MoveLineError,
    UnknownFormError,
    parse_scripts,
    read_line,
    read_scripts,
)
from tests.solutions.writers import FORMS, steps_of
from tools import check_solutions
from tools.other_programs import is_installed

CASES = list(
    map(json.loads, Path(__file__).with_name("lines.jsonl").read_text("utf-8").splitlines())
)
ENTRY = catalog.level(8)
START, CODES = deal(ENTRY.deal), ENTRY.par_line
LINE = " ".join(CODES)


def read(text, start=START):
    return read_line(parse_scripts(text)[0], start)


def numbered(form):
    return "".join(form.format(number, code) for number, code in enumerate(CODES, 1))


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        "".join(CODES).upper(),
        "\ufeff" + ",\r\n".join(CODES) + ".",
        " ".join(f"{code[0]}-{code[1:]}" for code in CODES),
        "\u00a0".join("".join(CODES)),
        numbered("{}. {}\n"),
        numbered("{}){} "),
        numbered("{}\t{}\n"),
        numbered("{}. {} (a good move)\n"),
        "move,code\n" + numbered("{},{}\n"),
        "move;number;seen\n" + numbered("{1};{0};yes\n"),
        f"\x1b[32m{LINE}\x1b[0m",
        f"```json\n{json.dumps({'moves': CODES})}\n```",
        str(list(CODES)),
        json.dumps({"moves": CODES}, indent=2),
        f"Deal {ENTRY.deal}: won with 4 cells in 30 moves\n  {LINE}",
        f"Game #{ENTRY.deal}: {LINE}",
        f"Here is how I did it, in 46 moves:\nMoves: 46\n> Solution: {LINE}\nEnjoy!",
        f"{format_board(START)}\n\n{LINE}",
        numbered("#{} {}\n"),
        numbered("Move #{}: {}\n"),
        numbered("Step {} - {}\n"),
        "#,seen,move\n" + numbered("{},yes,{}\n") + "# the end, at, last",
        "n,move\n" + numbered("#N/A,{1}\n"),
        numbered("({}) {}\n"),
        f"Date: 12-24\nMy line for game {ENTRY.deal} (46 moves): {LINE}",
        f"#{ENTRY.deal} (by hand): {LINE}",
        f"To: fc@example.org\nSubject: a line\n2011-03-12\n\n[code]{LINE}[/code]",
        f"{LINE}, and the rest goes home by itself",
        numbered("{}. {}. "),
    ],
    ids=range(30),
)
def test_the_standard_notation_reads_the_same_however_it_is_laid_out(text):
    assert read(text).moves == ENTRY.par_moves()


@pytest.mark.parametrize("auto_play", [False, True])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_wins_at_its_true_length_with_auto_play_written_or_not(form, auto_play):
    for entry in map(catalog.level, range(1, 31, 3)):
        start = deal(entry.deal)
        steps = steps_of(start, entry.par_moves(), auto_play=auto_play)
        line = read("\n".join(FORMS[form](*step) for step in steps), start)
        assert line.end.is_won and len(line.turns) == len(steps)
        assert line_length(start, line.moves) == line_length(start, entry.par_moves())


@pytest.mark.parametrize(
    "text",
    [
        "2 to a, 2 to 1, 4 to b",
        "♠K to cell\n♠10 to ♦J (to free the nine)\n♥4 to cell",
        "1. KS to cell 2. TS to JD 3. 4H to cell",
        "Move 1: KS freecell\nMove 2: 10S JD\nMove 3: 4H cell b",
        "King of Spades to a free cell. Then put the 10 of spades on the jack of diamonds; 4H fc",
        "#1 KS to cell\n#2 TS to JD\n#3 4H to cell",
        "| # | From | To |\n|--:|---|---|\n| 1 | 2 | a |\n| 2 | 2 | 1 |\n| 3 | 4 | b |",
        "1. 2a 2. 21.\n3. 4b",
        "1. 2a (frees the 2)\n2. 21 (better than 9: keeps room)\n3. 4b",
        "1. 2a 2. 21 (onto the jack) 3. 4b",
        "Move 1 card(s) from stack 2 to free cell 1, stack 2 to stack 1, stack 4 to free cell 2",
        "the 2nd column to the 1st free cell\n2nd column to 1st column\n4th column to 2nd cell",
        "Column 2 to free cell 1\nColumn 2 to column 1\nColumn 4 to free cell 2",
        "Column 1 -> Freecell 0\nColumn 1 -> Column 0\nColumn 3 -> Freecell 1",
    ],
)
def test_moves_as_people_type_them(text):
    assert [turn.code for turn in read(text, deal(617)).turns] == ["2a", "21", "4b"]


@pytest.mark.skipif(not is_installed("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize("form", ["", "-p -t", "-m", "-sam", "-m -sn", "-sam -snx -p -t"])
def test_freecell_solvers_output_is_read_whole_and_cut_short(form):
    found = set(check_solutions.outcomes(12, form, cut_every=3 if form == "-m -sn" else 70))
    assert {"whole", "cut, right"} <= found and not [it for it in found if "wrong" in it]


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ("1a hello", 1, "hello"),
        ("1a 2", 1, "2"),
        ("1a\nand finally 46", 2, "and"),
        ("1a\nundo", 2, "undo"),
        ("Deal 1\n1a 2b\n\n3r 4r", 4, "3r"),
        ("Deal 1 by Ann: 1a 2b\n3c", 1, "deal 1 by ann"),
        ("1a 2b\nOr else: 3c 4d a1 b2 c3", 2, "or"),
        ("n,move\n1,1a\n2,#N/A\n3,2b", 3, "n/a"),
        ("1a 2b or anything else", 1, "or anything"),
        ("1. 1a   3. 3c\n2. 2b   4. 4d", 1, "1. 1a"),
        ("c5 -> f1\nf1 -> c2", 1, "f1"),
        ("1f 2f", 1, "1f"),
        ("1234, 12, 1a 2b 3c 4d a1 b2 c3 d4", 1, "1234"),
        ("6S to cell\n9C somewhere\n2H to cell", 2, "9c somewhere"),
        ("6S to cell\nMove the other one", 2, "move the other one"),
        ("freecell 6S", 1, "freecell 6s"),
    ],
)
def test_a_form_that_is_not_understood_is_called_that_with_its_line(text, line, word):
    with pytest.raises(UnknownFormError, match=f"line {line} is not understood: .*'{word}"):
        read(text, deal(1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no moves"),
        (b" " * 500_000, "no moves"),
        (format_board(START).encode(), "no moves"),
        (b"1a a1 " * MOST_MOVES, "more than 2,000 moves"),
        (b"9D to cell\n" * (MOST_MOVES + 1), "more than 2,000 moves"),
        (b" " * 1_100_000, "over 1 MiB"),
        (b"%PDF-1.4", "a document"),
        (b'{"deal": 1,\n "moves": ["1a", "2', "line 2 is not understood: .* JSON .* column 18"),
        (b'{"moves": ["1a"]}\n\n{"moves": oh}', "line 3 is not understood: .* JSON .* column 11"),
    ],
    ids=range(9),
)
def test_a_file_that_is_not_a_line_is_refused_with_the_cause(tmp_path, content, message):
    (path := tmp_path / "moves").write_bytes(content)
    with pytest.raises(MoveLineError, match=f"moves: .*{message}"):
        read_scripts(path)


def test_a_file_is_read_in_its_own_encoding_and_a_missing_one_is_named(tmp_path):
    (path := tmp_path / "moves").write_text(numbered("{}. {}\r\n"), encoding="utf-16")
    assert read_line(read_scripts(path)[0], START).end.is_won
    with pytest.raises(MoveLineError, match="cannot read"):
        read_scripts(tmp_path / "absent")


def test_a_move_home_may_name_its_suit():
    text = "ace of clubs to the clubs foundation"
    assert parse_scripts(text)[0].clues[-1].targets == FOUNDATIONS


def test_a_count_in_brackets_says_how_many_cards_go():
    line = read("26 76 72 72 5a 27 (2 cards) 57 67 1b", deal(10913))
    assert (line.turns[5].code, line.doubt) == ("27v2", None)


@pytest.mark.parametrize(
    ("title", "number"),
    [
        ("Post #3\nGame 617, how I start:", "617"),
        ("Solution #2 for game 617", "617"),
        ("Re: FreeCell #617", "617"),
        ("Game 31.465", "31465"),
        ("Game 31 465", "31465"),
        ("Game 31 100 moves", "31"),
        ("Attempt #2", None),
        ("Unlike game 11982, game 617 is easy", None),
    ],
)
def test_only_a_number_that_is_plainly_the_deals_names_it(title, number):
    assert parse_scripts(f"{title}\n83 4a")[0].named == (number and ("deal", number))


def test_a_heading_names_the_deal():
    titles = ("Game #617", "#5 x", "My line for deal 11,982", "My line")
    named = [parse_scripts(f"{title}\n83 4a")[0].named for title in titles]
    assert named == [("deal", "617"), ("deal", "5"), ("deal", "11982"), None]


@pytest.mark.parametrize("text", ["#1 83\n#2 4a", "# 49 moves\n83 4a", "Move #1: 83\nMove #2: 4a"])
def test_a_count_of_moves_names_no_deal(text):
    assert parse_scripts(text)[0].named is None


@pytest.mark.parametrize(
    "heading", ["#{} by hand\n", "#{}: ", "{}: ", "> #{}\n> ", "# {}\n", "Game # {} by hand\n"]
)
def test_each_solution_of_a_catalogue_is_for_its_own_deal(heading):
    entries = [catalog.level(1), catalog.level(2)]
    scripts = parse_scripts(
        "\n".join(heading.format(it.deal) + " ".join(it.par_line) for it in entries)
    )
    assert [it.named for it in scripts] == [("deal", str(it.deal)) for it in entries]
    assert all(read_line(it, deal(int(it.named[1]))).end.is_won for it in scripts)


@pytest.mark.parametrize("start", ["deal", "1", "move", "freecells:", "9d", "("])
def test_a_long_gap_is_passed_over_at_once(start):
    """Were the gap tried at every split, this would take hours."""
    try:
        assert parse_scripts(start + " " * 500_000 + "x\n1a")[0].named is None
    except MoveLineError as error:
        assert "not understood" in str(error)


def mangled(dice, text):
    for _ in range(dice.randrange(1, 4)):
        at, source = dice.randrange(len(text) + 1), dice.randrange(len(text) + 1)
        patch = dice.choice(["", text[source : source + 9], *"\n:-v0 9(é♠🂡{"])
        text = text[:at] + patch + text[at + dice.choice([0, 1, 3, 40]) :]
    return text


def test_a_mangled_solution_gives_a_legal_line_or_one_line_that_names_the_cause():
    dice, kinds = random.Random(5), set()
    for _ in range(600):
        case = dice.choice(CASES)
        start, text = deal(case["deal"] or 1), mangled(dice, case["text"][:1200])
        try:
            line = read(text, start)
        except MoveLineError as error:
            assert str(error).isprintable() and len(str(error)) < 200
            kinds.add(type(error))
        else:
            kinds.add(type(line_length(start, line.moves)))
    assert kinds == {int, MoveLineError, UnknownFormError, IllegalLineError}
