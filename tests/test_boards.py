import random
import re

import pytest

from game.boards import BoardError, format_board, parse_board, read_board
from game.boards.files import MAX_BYTES, decode
from game.cards import DECK
from game.deals import deal
from game.rules import FOUNDATIONS, Position, with_cells
from tests.sketches import cards, random_game
from tools.players import player_positions

FRESH = format_board(deal(1)) + "\n"
MID_GAME = """\
Foundations: H-9 C-T S-0 D-K
Freecells: 9S - - TH
: KS QH JC
:
: AS 2S 3S 4S
: KH QC JH TS
: 5S 6S
: 7S 8S JS
:
: QS KC
"""
ROWS = "".join(
    " ".join(line.split()[row] for line in FRESH.splitlines() if row < len(line.split())) + "\n"
    for row in range(7)
)


def with_suits(text, symbols):
    suits = dict(zip("CDHS", symbols, strict=True))
    return re.sub(r"(?<=\b\w)[CDHS]\b|\b[CDHS](?=-)", lambda match: suits[match[0]], text)


def as_table(text, separator, quote=""):
    """As a spreadsheet saves it, with every row padded to one width."""
    rows = [(line.split() + [""] * 9)[:9] for line in text.splitlines()]
    return "".join(separator.join(quote + cell + quote for cell in row) + "\r\n" for row in rows)


SPELLINGS = {
    "short labels": lambda t: t.replace("Foundations", "Founds").replace("Freecells", "FC"),
    "10 for T": lambda t: t.replace("T", "10"),
    "1 for A": lambda t: t.replace("A", "1"),
    "lower case": str.lower,
    "suit symbols": lambda t: with_suits(t, "♣♦♥♠"),
    "hollow suits": lambda t: with_suits(t, "♧♢♡♤"),
    "emoji suits": lambda t: with_suits(t, [suit + "\ufe0f" for suit in "♣♦♥♠"]),
    "a space before the suit": lambda t: re.sub(r"\b(\w)([CDHS])\b", r"\1 \2", t),
    "cards run together": lambda t: re.sub(r"(?<=\w[CDHS]) (?=\w[CDHS])", "", t),
    "commas": lambda t: t.replace(" ", ", "),
    "semicolons": lambda t: t.replace(" ", ";"),
    "tabs": lambda t: t.replace(" ", "\t"),
    "no-break spaces": lambda t: t.replace(" ", "\xa0"),
    "spaced en dashes": lambda t: t.replace("-", " – "),
    "CRLF": lambda t: t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines and indents": lambda t: "\n" + t.replace("\n", "  \n\n   "),
    "a title": lambda t: "Game 1 as I left it\n" + t,
    "a title with a colon": lambda t: "Deal: 1\nFreecell\n======\n" + t,
    "a title that is a number": lambda t: "1\n" + t,
    "comments": lambda t: "# AS KD 2S\n" + t.replace("\n", " # 9H\n", 1),
    "a footer": lambda t: t + "Saved on Friday\n",
    "a code fence": lambda t: f"```text\n{t}```\n",
    "padded CSV": lambda t: "sep=,\r\n" + as_table(t, ",") + ",,,,\r\n",
    "quoted CSV": lambda t: as_table(t, ";", '"'),
    "a table with bars": lambda t: as_table(t, " | "),
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "board.txt"


def test_a_mid_game_board_is_read_card_for_card():
    columns = ["KS QH JC", "", "AS 2S 3S 4S", "KH QC JH TS", "5S 6S", "7S 8S JS", "", "QS KC"]
    position = Position(tuple(map(cards, columns)), cards("9S - - TH"), (10, 13, 9, 0))
    assert parse_board(MID_GAME) == position
    assert format_board(position) + "\n" == MID_GAME


def test_every_position_of_a_game_reads_back_as_it_was_written():
    for seed in range(4):
        for position in player_positions(deal(seed + 1), seed):
            assert parse_board(format_board(position)) == position
        for position in random_game(seed, start=with_cells(deal(1), 7)):
            assert parse_board(format_board(position), cells=7) == position


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_reads_as_the_clean_board_does(spelling):
    respell = SPELLINGS[spelling]
    assert parse_board(respell(FRESH)) == parse_board(respell(ROWS)) == deal(1)
    assert parse_board(respell(MID_GAME)) == parse_board(MID_GAME)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_each_encoding_reads_the_same(file, encoding):
    file.write_bytes(("Donne numéro 1\n" + FRESH.replace(" ", "\xa0")).encode(encoding))
    assert read_board(file) == deal(1)


@pytest.mark.parametrize("label", ["{}: ", "Column {}: ", "{}. ", "{},", "Column {},"])
def test_columns_may_be_numbered(label):
    lines = FRESH.splitlines(keepends=True)
    assert parse_board("".join(label.format(n) + c for n, c in enumerate(lines, 1))) == deal(1)


def test_rows_may_have_headings_and_numbers():
    rows = "".join(f"{n} {row}" for n, row in enumerate(ROWS.splitlines(keepends=True)))
    assert parse_board("1 2 3 4 5 6 7 8\n" + rows) == deal(1)


def test_a_suit_left_out_has_no_card_home_and_foundations_may_be_cards():
    assert parse_board(MID_GAME.replace(" S-0", "")) == parse_board(MID_GAME)
    assert parse_board(MID_GAME.replace("H-9 C-T S-0 D-K", "9H 10C - KD")) == parse_board(MID_GAME)
    assert parse_board("Foundations:\nFreecells:\n" + FRESH) == deal(1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FRESH.replace(" 8D", ""), "line 3: 8D is missing"),
        (ROWS.replace(" 8D", ""), "line 6: 8D is missing"),
        (MID_GAME.replace(" 6S", "").replace(" KC", ""), "lines 1-10: 6S KC are missing"),
        ("# mine\n\n" + FRESH.replace("8D", "KD"), "line 5: KD appears twice; .* line 3"),
        (MID_GAME.replace("6S", "2H"), "line 7: 2H appears twice; .* foundations on line 1"),
        (FRESH.replace("8D", "8X"), "line 3: '8X' is not a card"),
        (
            FRESH.replace("D ", "X ", 2).replace("S ", "Z ", 2),
            "missing .line 1 was taken for a title",
        ),
        (FRESH + "AS\n", "line 9: AS appears twice"),
        (with_suits(FRESH, "????"), "line 1: 'J\\?' is not a card.* UTF-8"),
        (MID_GAME.replace("H-9", "H-14"), "line 1: 'H-14' is not a foundation"),
        (MID_GAME.replace("S-0", "H-0"), "line 1: the foundation H is given twice"),
        (MID_GAME + "FC: -\n", "line 11: a second line of cells"),
        (MID_GAME.replace("- -", "- - - - - -"), "line 2: more than 7 free cells"),
        (MID_GAME.replace(":\n", "\n", 1), "8 columns, not 7.* lone colon"),
        (MID_GAME.replace("- - TH\n: KS QH JC", "TH KS QH JC\n:"), "5 cards are in free cells"),
        ("", "no cards found"),
        ("Dear Sir,\nthank you.", "no cards found"),
    ],
)
def test_a_faulty_board_gets_a_message_with_the_line_and_the_card(text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(text)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (FRESH.encode().ljust(MAX_BYTES + 1), "over 64 KiB"),
        (b"PK\x03\x04" + bytes(range(256)), "save it as plain text or CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    ],
    ids=["large", "workbook", "picture"],
)
def test_a_file_that_is_no_board_is_refused_by_name(file, data, message):
    file.write_bytes(data)
    with pytest.raises(BoardError, match=f"board.txt: .*{message}"):
        read_board(file)


def test_a_file_of_exactly_64_kib_is_read(file):
    file.write_bytes(FRESH.encode().ljust(MAX_BYTES))
    assert read_board(file) == deal(1)


def test_a_missing_file_and_a_folder_cannot_be_read(file):
    for path, cause in ((file, "No such file"), (file.parent, "it is a folder")):
        with pytest.raises(BoardError, match=f"cannot read .*: {cause}"):
            read_board(path)


def mangled(dice):
    text = dice.choice([FRESH, MID_GAME, ROWS])
    for spelling in dice.sample(list(SPELLINGS.values()), dice.randrange(3)):
        text = spelling(text)
    data = bytearray(text.encode(dice.choice(["utf-8", "utf-8", "utf-16"])))
    for _ in range(dice.randrange(4)):
        at, source = dice.randrange(len(data) + 1), dice.randrange(len(data) + 1)
        patch = dice.choice([b"", b"\n", b":", b"-", dice.randbytes(2), data[source : source + 9]])
        data[at : at + dice.choice([0, 1, 3, 40])] = patch
    return bytes(data)


def test_a_mangled_file_gives_a_whole_board_or_one_line_that_names_the_cause():
    causes = "not a (card|label|text file)|twice|missing|columns?|foundation|cells|no cards found"
    dice, boards = random.Random(3), 0
    for _ in range(5000):
        try:
            position = parse_board(decode(mangled(dice)))
        except BoardError as error:
            assert re.search(causes, str(error))
            assert str(error).isprintable() and len(str(error)) < 160
        else:
            boards += 1
            places = position.sources + FOUNDATIONS
            assert sorted(card for place in places for card in position.pile(place)) == list(DECK)
            assert (len(position.columns), len(position.cells)) == (8, 4)
    assert 1000 < boards < 4000


UNDER_WAY = """7S QC 5H QS TS KS
5C QD 3H 9S 9C KC QH JC TD
3S 9D 3C 9H 5D 4C
5S 6D 6S 8S 7C
8C 8H 8D 7H 6H 6C
2D AS 3D 4D JH 4S
KH TC JS 2S KD TH"""
THREE_CARDS_OUT = """7D AD 5C 3S 5S 8C 2D KH
TD 7S QD AC 6D 8H AS TC
TH QC 3H 9D 6S 8D 3D JS
KD 5H 9S 3C 8S 7H 4D
4C QS 9C 9H 7C 6H 2C
4S TS 2H 5D JC 6C JH
JD KS KC 4H"""


@pytest.mark.parametrize(
    "rest",
    [
        f"- JD 7D 4H\n\n-\n{UNDER_WAY}",
        f"JD 7D 4H\n\n{UNDER_WAY}",
        "JD 7D 4H\n: " + UNDER_WAY.replace("\n", "\n: "),
    ],
)
def test_cells_under_their_label_are_not_taken_for_a_column(rest):
    with pytest.raises(BoardError, match="line 3 could be the free cells or a column"):
        parse_board(f"Foundations: H-2 C-2 D-A\nFree cells:\n{rest}")


@pytest.mark.parametrize("top", ["Freecells: -- QH -- 2S AH -- -- --", "Freecells:,QH,2S,,,AH,,,"])
def test_an_ace_to_the_right_of_the_cells_is_not_squeezed_into_one(top):
    with pytest.raises(BoardError, match="beyond cell 4, which could be home"):
        parse_board(f"{top}\n{THREE_CARDS_OUT}")


@pytest.mark.parametrize(
    ("top", "advice"),
    [
        ("Freecells: JD 7D 4H", "AC AD AH 2C 2H are missing: .* 'Foundations: H-2 C-A'"),
        ("Free cells (4): JD\nFoundations: H-2 C-2 D-A", "for a title.*after 'Freecells:'"),
        ("JD-7D-4H\nFoundations: H-2 C-2 D-A", "line 1 was taken for a title"),
        ("Foundations: H-2 C-2 D-A\n2 Freecells: JD 7D 4H", "a label must start its line"),
    ],
)
def test_a_refusal_says_how_to_mend_the_board(top, advice):
    with pytest.raises(BoardError, match=advice):
        parse_board(f"{top}\n{UNDER_WAY}\n-")
