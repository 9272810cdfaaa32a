"""`solve --shortest` and `solve --steps`."""

import json

import pytest

from game.cli import main
from game.cli.solve import in_words
from game.notation import parse_move
from tests.sketches import sketch

# Five runs lie on a card that must go home before them.
BOARD = """\
Foundations: H-9 C-K D-9 S-T
Freecells: -
: TH JH KH
: TD KD QS JD
: JS KS QH QD
:
:
:
:
:
"""


@pytest.fixture
def solve(capsys, tmp_path):
    (tmp_path / "board").write_text(BOARD)

    def solve(words, status=0):
        words = [str(tmp_path / word) if word == "board" else word for word in words.split()]
        assert main(["solve", *words, "--jobs", "1"]) == status
        out, error = capsys.readouterr()
        assert error == ""
        return json.loads(out) if "--json" in words else out.splitlines()

    return solve


def test_shortest_says_whether_it_has_a_proof(solve):
    proved = solve("--board board --cells 1 --shortest --json")
    assert proved["length"] == proved["at_least"] == 5
    assert solve("--board board --cells 1 --shortest")[0].endswith("5 moves, proved shortest")
    found = solve("1 --shortest --max-nodes 900 --json")
    assert found["at_least"] < found["length"] and found["nodes"] == 900
    assert solve("1 --shortest --max-nodes 900")[0].endswith(
        f"{found['length']} moves, the best found; no win takes fewer than {found['at_least']}"
    )


def test_only_a_lost_position_has_no_bound_and_only_the_flags_add_keys(solve):
    lost = solve("1 --cells 0 --shortest --steps --json")
    assert (lost["verdict"], lost["at_least"], lost["steps"]) == ("lost", None, [])
    unknown = solve("1 --shortest --max-nodes 3 --json", status=3)
    assert unknown["verdict"] == "unknown" and unknown["at_least"] > 10
    assert not {"at_least", "steps"} & set(solve("1 --json"))


def test_steps_number_a_players_moves(solve):
    answer = solve("617 --steps --json")
    heading, *steps = solve("617 --steps")
    assert heading == f"Deal 617: won with 4 cells in {len(steps)} moves"
    assert steps == [f"  {number}. {step}" for number, step in enumerate(answer["steps"], 1)]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("1a", "nine of clubs to cell a"),
        ("3h", "five of hearts to its foundation"),
        ("14", "nine of clubs to empty column 4"),
        ("14v2", "ten of hearts and the card on it to empty column 4"),
        ("12", "jack of spades and the 2 cards on it to queen of diamonds in column 2"),
    ],
)
def test_each_kind_of_move_has_its_words(move, words):
    position = sketch("2C JS TH 9C", "QD", "5H", home=(0, 0, 4, 0), gaps=1)
    assert in_words(position, parse_move(position, move)) == words
