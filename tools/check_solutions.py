"""Checks the reader of solutions against each of Freecell Solver's output forms.

    python -m tools.check_solutions --deals 200

Each whole output must be read with the moves that `-m -snx` gives. Cut after any move, it must be
read as the true position, or be refused as ambiguous, or come with the reading that was taken.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, product

from game.boards import format_board, parse_board
from game.deals import deal
from game.notation import parse_line
from game.rules import apply, line_length, settled
from game.solutions import IllegalLineError, MoveLineError, parse_scripts, read_line
from game.solutions.candidates import layout
from tools.other_programs import output_of

FORMS = [
    f"{moves} {boards}".strip()
    for moves, boards in product(
        ("", "-m", "-sam", "-m -sn", "-m -snx", "-sam -sn", "-sam -snx"), ("", "-p -t")
    )
]
_CODE = re.compile(r"\b[1-8a-d][1-8a-dh](?:v\w)?\b")


def _output(number: int, form: str) -> str:
    """The default search gives up on a few deals, and the preset does not."""
    board = format_board(deal(number)) + "\n"
    said = output_of(["fc-solve", *form.split(), "-mi", "200000", "-"], board)
    if "is solveable" in said:
        return said
    return output_of(["fc-solve", "-l", "lg", *form.split(), "-"], board)


def _cuts(text: str, form: str) -> list[str]:
    """The text up to the end of each move."""
    if form.startswith("-m -sn"):
        return [text[: code.end()] for code in _CODE.finditer(text.partition("This game")[0])]
    ends = [rule.start() for rule in re.finditer("={20}", text)]
    return [text[:end] for end in ends[0 if form.startswith("-m") else 1 :]]


def outcomes(number: int, form: str, cut_every: int = 1) -> Iterator[str]:
    """Those that start with "wrong" are faults."""
    start, text = deal(number), _output(number, form)
    codes = _CODE.findall(_output(number, "-m -snx").partition("This game")[0])
    moves = parse_line(start, codes)
    line = read_line(parse_scripts(text)[0], start)
    is_right = line.end.is_won and line_length(start, line.moves) == line_length(start, moves)
    yield "whole" if is_right and len(line.turns) == len(moves) else "wrong whole"
    if not form.startswith("-m"):
        yield "as a board" if parse_board(text) == start else "wrong board"
    positions = list(accumulate(moves, apply, initial=start))[1:]
    for cut, position in list(zip(_cuts(text, form), positions, strict=True))[::cut_every]:
        # Without its banner, nothing shows that the writer leaves no move to auto-play.
        for given in {cut, cut.lstrip("-=\n")} if form.startswith("-m -sn") else {cut}:
            try:
                line = read_line(parse_scripts(given)[0], start)
            except IllegalLineError:
                yield "wrong: called illegal"
            except MoveLineError as error:
                yield "cut, refused" if re.match(r"move \d+ ", str(error)) else f"wrong: {error}"
            else:
                if layout(settled(line.end)) == layout(settled(position)):
                    yield "cut, right"
                else:
                    yield "cut, another reading named" if line.doubt else "wrong in silence"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--cut-every", type=int, default=1, metavar="N", help="moves between cuts")
    parser.add_argument("--form", action="append", choices=FORMS)
    args, faults = parser.parse_args(), 0
    for form in args.form or FORMS:
        numbers = range(1, args.deals + 1)
        found = Counter(it for n in numbers for it in outcomes(n, form, args.cut_every))
        faults += sum(count for outcome, count in found.items() if outcome.startswith("wrong"))
        print(f"{form or 'default':16}", dict(found), flush=True)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
