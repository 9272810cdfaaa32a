"""Boards in every layout read back exactly or are refused."""

import json
import random
import re
from functools import cache
from itertools import islice, product, zip_longest
from pathlib import Path

import pytest

from game.boards import BoardError, format_board, parse_board
from game.cards import DECK, card_code
from game.deals import deal
from game.rules import CELLS, COLUMNS, FOUNDATIONS, Move, Position, apply
from tests.sketches import cards, random_game
from tools.other_programs import is_installed, output_of
from tools.players import player_positions

CASES = list(
    map(json.loads, Path(__file__).with_name("boards.jsonl").read_text("utf-8").splitlines())
)

# Each joins one line's cards, where "" is a gap.
GAPS = {
    "spaces": lambda line: " ".join(f"{card:2}" for card in line).rstrip(),
    "wide spaces": lambda line: "".join(f"{card.replace('T', '10'):4}" for card in line),
    "spaces, set right": lambda line: " ".join(f"{card.replace('T', '10'):>3}" for card in line),
    "spaces, pushed by 10": lambda line: " ".join(f"{c:2}" for c in line).replace("T", "10"),
    "tabs": "\t".join,
    "trimmed tabs": lambda line: "\t".join(line).rstrip(),
    "dashes": lambda line: " ".join(card or "-" for card in line),
    "aligned dashes": lambda line: " ".join(card or "--" for card in line).rstrip("- "),
    "centred dashes": lambda line: " ".join(f"{c.replace('T', '10') or '-':^3}" for c in line),
    "commas": ",".join,
    "quoted fields": lambda line: ";".join(f'"{card}"' for card in line),
    "bars": lambda line: "| " + " | ".join(f"{card:2}" for card in line) + " |",
}
LABELS = {"columns": ["", ":", "{}:", "Column {}"], "rows": ["", "{}:", "Row {}", "headings"]}


def written(position, layout, gaps, label):
    join = GAPS[gaps]
    columns = [list(map(card_code, column)) for column in position.columns]
    lines = list(zip_longest(*columns, fillvalue=""))
    if layout == "columns":
        lines = list(zip(*lines, strict=True))
    is_spaced = "spaces" in gaps or "dashes" in gaps

    def labelled(name, line):
        if not name:
            return join(line)
        return f"{name} {join(line)}" if is_spaced else join([name, *line])

    cells = ["" if card is None else card_code(card) for card in position.cells]
    text = [format_board(position).splitlines()[0], labelled("Freecells:", cells)]
    if not text[0].startswith("Foundations"):
        text = []
    if label == "headings":
        text, label = [*text, join(list("12345678"))], ""
    text += [labelled(label.format(number), line) for number, line in enumerate(lines, 1)]
    return "\n".join(text) + "\n"


@cache
def played_positions():
    games = [player_positions(deal(seed + 1), seed) for seed in range(12)]
    games += [random_game(seed) for seed in range(6)]
    return [position for game in games for position in game if any(position.columns)]


def composed_position(dice):
    """Cards thrown anywhere, as no game would leave them."""
    home = tuple(dice.randrange(9) for _ in range(4))
    left = [card for card in DECK if card // 4 >= home[card % 4]]
    dice.shuffle(left)
    cells = tuple(left.pop() if dice.random() < 0.5 else None for _ in range(4))
    columns = [[] for _ in range(8)]
    for card in left:
        dice.choice(columns).append(card)
    return Position(tuple(map(tuple, columns)), cells, home)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_boards_as_people_and_programs_write_them(case):
    try:
        position = parse_board(case["text"], case.get("cells", 4))
    except BoardError as error:
        assert case.get("may_refuse") or case["message"] in str(error)
        assert case.get("not_in_message", "\n") not in str(error)
    else:
        assert position == parse_board(case["board"], case.get("cells", 4))


@pytest.mark.parametrize("layout", LABELS)
def test_no_layout_is_misread_and_few_are_refused(layout):
    dice, tries, refused = random.Random(layout), 0, 0
    for gaps, label in product(GAPS, LABELS[layout]):
        positions = dice.sample(played_positions(), 25)
        for position in positions + [composed_position(dice) for _ in range(10)]:
            text, tries = written(position, layout, gaps, label), tries + 1
            try:
                assert parse_board(text) == position, text
            except BoardError:
                refused += 1
    assert refused < tries * 0.02


FRESH = format_board(deal(1))
ROWS = written(deal(1), "rows", "spaces", "").splitlines()


def numbered(lines, label):
    return [label.format(number) + line for number, line in enumerate(lines, 1)]


@pytest.mark.parametrize(
    "lines",
    [
        ["- " + line for line in FRESH.splitlines()],
        ["    " + line for line in FRESH.splitlines()],
        [",," + line.replace(" ", ",") for line in ROWS],
        [f"| {line.replace(' ', ' | ')} |" for line in FRESH.splitlines()],
        [line.replace(" ", "\t\t") for line in ROWS],
        [line.replace(" ", " - ") for line in ROWS],
        [FRESH.replace(" ", ",").replace("5H,", "5H,,").replace("7C,", "7C,,")],
        [*ROWS[:3], "", *ROWS[3:]],
        ["-", *ROWS],
        ["2", *numbered(FRESH.splitlines(), "{}. "), "9"],
        numbered(ROWS, "Row {}: ")[::-1],
        numbered(FRESH.splitlines(), "Row {} "),
        [f"Stack {number}: {line}" for number, line in enumerate(FRESH.splitlines())],
        [f"{letter}) {line}" for letter, line in zip("abcdefgh", FRESH.splitlines(), strict=True)],
        ["Home: my game", "12:30", "Tableau:", FRESH],
    ],
)
def test_margins_numbers_and_stray_gaps_leave_a_fresh_deal_as_it_is(lines):
    assert parse_board("\n".join(lines)) == deal(1)


def test_uneven_padding_is_not_a_gap():
    position = parse_board(FRESH.replace(" TC", "").replace("JD", "Freecells: TC\nJD"))
    lines = format_board(position).replace("T", "10").splitlines()
    padded = [" ".join(f"{w:^3}" for w in [*line.split()[1:], "-", "-"][:7]) for line in lines[2:]]
    assert parse_board("\n".join([lines[1], *padded])) == position


@pytest.mark.parametrize(
    "cells",
    [
        "      KH      QH",
        "    KH    QH",
        ",,KH,,QH",
        " ,KH,,QH",
        " | | KH | | QH",
        "\t\tKH\t\tQH",
        "\t\t-\tKH\t-\tQH",
        " [ ] [KH] [ ] [QH]",
    ],
)
def test_an_empty_cell_may_be_a_gap(cells):
    text = f"Founds: H-J C-K S-K D-K\nFreecells:{cells}\n"
    assert parse_board(text).cells == cards("- KH - QH")


def test_blank_lines_that_make_eight_are_empty_columns():
    text = "Founds: H-9 C-K S-K D-K\nKH\n\nQH\nJH\n\nTH\n\n\n"
    assert parse_board(text).columns == tuple(map(cards, ["KH", "", "QH", "JH", "", "TH", "", ""]))


DEALT = iter(FRESH.split())
UNPLAYABLE = "\n".join(" ".join(islice(DEALT, size)) for size in [8, 8, 8, 8, 5, 5, 5, 5])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Founds: H-T C-T S-J D-K\nKS QS\nKH\nQH\nJC\nKC\nQC\nJH\n", "could be columns or rows"),
        (UNPLAYABLE, "lines 1-8 could be columns or rows"),
        (UNPLAYABLE.replace("TD ", "TD     "), "columns or rows|look like rows"),
        ("\n".join([*ROWS[:6], "   " + ROWS[6]]), "look like rows.*write - for each gap"),
        (" | ".join(FRESH.splitlines()), "could be columns or rows"),
        ("\n".join(["6H", *ROWS])[:-3], "line 1 could be a column, or the free cells"),
        ("Founds: H-Q C-K S-K D-K\nFreecells:          KH", "line 2: .* which cells are empty"),
        ("\n" + UNPLAYABLE.replace("\n", " ", 1) + "\n\n", "the first or the last"),
    ],
)
def test_two_readings_are_refused_by_name(text, message):
    with pytest.raises(BoardError, match=message):
        parse_board(text)


@pytest.mark.parametrize(("label", "first"), [(": ", "JD KD 2S 4C"), ("Row: ", "JD KC 9D QH")])
def test_the_labels_that_the_message_asks_for_settle_it(label, first):
    position = parse_board(label + UNPLAYABLE.replace("\n", "\n" + label))
    assert position.columns[0][:4] == cards(first)


def solvers_positions(number, *flags):
    """What Freecell Solver prints for each position, and the position that its moves lead to."""
    position = deal(number)
    command = ["fc-solve", *flags, "-sam", "-l", "lg", "-"]
    output = output_of(command, format_board(position) + "\n")
    assert parse_board(output) == position
    for text in output.split("=" * 20)[:-1]:
        if move := re.search(r"Move (a|\d+) cards? from (\w+) (\d) to (\w+) (\w+)", text):
            size, area, source, other_area, target = move.groups()
            places = {"stack": COLUMNS, "freecell": CELLS}
            source = places[area][int(source)]
            if other_area in places:
                target = places[other_area][int(target)]
            else:
                target = FOUNDATIONS[position.pile(source)[-1] % 4]
            position = apply(position, Move(source, target, 1 if size == "a" else int(size)))
        yield text, position
    assert position.is_won


@pytest.mark.skipif(not is_installed("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize(("flags", "deals"), [("-p -t", 20), ("-p", 2), ("-t", 2), ("", 2)])
def test_each_position_that_freecell_solver_prints_has_each_card_in_its_own_cell(flags, deals):
    for number in range(1, deals + 1):
        for text, position in solvers_positions(number, *flags.split()):
            assert parse_board(text) == position, text


def test_cards_under_freecell_solvers_dashes_are_rows_though_they_could_be_columns():
    top = f"{'':24}H-T C-J D-K S-J\n--- --- --- --- \n\n\n" + " -- " * 8
    rows = [" KS  KH  KC", " QH  QS  QC", " JH"]
    position = parse_board("\n".join([top, *rows, "", ""]))
    assert position.columns[:4] == tuple(map(cards, ["KS QH JH", "KH QS", "KC QC", ""]))


def glyph(card):
    return chr(0x1F0A1 + 16 * "SHDC".index(card[1]) + "A23456789TJ-QK".index(card[0]))


RESPELLINGS = {
    "letter first": lambda card: card[::-1],
    "symbol first": lambda card: "♣♦♥♠"["CDHS".index(card[1])] + card[0],
    "playing cards": lambda card: glyph(card) + " ",
}


@pytest.mark.parametrize("layout", LABELS)
@pytest.mark.parametrize("spelling", RESPELLINGS)
def test_the_suit_may_come_first_and_a_card_may_be_one_character(spelling, layout):
    label = ":" if layout == "columns" else "Row {}"
    for position in random.Random(spelling).sample(played_positions(), 15):
        text = written(position, layout, "dashes", label)
        text = re.sub(r"\b\w[CDHS]\b", lambda card: RESPELLINGS[spelling](card[0]), text)
        assert parse_board(text) == position, text


@pytest.mark.parametrize("space", [" ", "  "])
def test_playing_card_characters_in_rows_keep_their_gaps(space):
    position = apply(deal(617), Move(COLUMNS[7], COLUMNS[1]))
    rows = zip_longest(*position.columns)
    lines = [space.join(" " if it is None else glyph(card_code(it)) for it in row) for row in rows]
    assert parse_board("\n".join(lines)) == position
