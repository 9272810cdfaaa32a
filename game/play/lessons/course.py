"""The lessons in `levels/lessons.toml`, in the order of the course."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from game import language
from game.boards import parse_board
from game.cards import DECK, Card, card_code
from game.notation import parse_move
from game.play.lessons.goal import Reach
from game.play.lines import Line, turn_of
from game.resources import resource
from game.rules import Move, Place, Position

LESSONS_FILE = "lessons.toml"
# The fields that hold words, which are translated.
WORDS = ("chapter", "title", "task", "wrong", "clue", "done")
_CARDS = {card_code(card): card for card in DECK}


@dataclass(frozen=True)
class Lesson:
    """`line` reaches the goal from `start`. The player comes in after `blunder`, if there is one.

    `tempting` are the first moves that its `wrong` sentence explains. The table outlines the
    `marked` cards, and the `place` that it introduces.
    """

    number: int
    name: str
    start: Position
    goal: Reach
    line: Line
    tempting: tuple[Move, ...]
    blunder: Move | None
    marked: tuple[Card, ...]
    place: Place | None


@cache
def entries() -> list[dict[str, Any]]:
    lessons: list[dict[str, Any]] = tomllib.loads(
        resource("levels", LESSONS_FILE).read_text("utf-8")
    )["lesson"]
    return lessons


def numbers() -> range:
    return range(1, len(entries()) + 1)


@cache
def chapters() -> list[list[int]]:
    """The numbers of each chapter's lessons."""
    by_name: dict[str, list[int]] = {}
    for number, entry in enumerate(entries(), 1):
        by_name.setdefault(entry["chapter"], []).append(number)
    return list(by_name.values())


def chapter_of(number: int) -> list[int]:
    return next(it for it in chapters() if number in it)


def number_of(name: str) -> int:
    """A named mistake's lesson has that name too."""
    return [it["name"] for it in entries()].index(name) + 1


def words(number: int, field: str) -> str:
    """One of WORDS, in the player's language, with its placeholders still in it."""
    english = entries()[number - 1].get(field, "")
    return english and language.catalogue().gettext(english)


def lesson(number: int) -> Lesson:
    return from_entry(entries()[number - 1], number)


def reach_of(entry: dict[str, Any]) -> Reach:
    kind, *places = entry["goal"].split()
    cards = tuple(_CARDS[it] for it in places if it in _CARDS)
    count = sum(int(it) for it in places if it.isdigit())
    return Reach(kind, entry["limit"], cards, count, entry.get("auto_play", True))


def from_entry(entry: dict[str, Any], number: int = 0) -> Lesson:
    goal = reach_of(entry)
    position = start = parse_board(entry["board"])
    line = []
    for code in entry["line"].split():
        line.append(turn_of(position, move := parse_move(position, code)))
        position = goal.after(position, move)
    tempting = tuple(parse_move(start, code) for code in entry.get("tempting", "").split())
    blunder = parse_move(start, entry["blunder"]) if "blunder" in entry else None
    marked = goal.cards + tuple(_CARDS[it] for it in entry.get("marks", "").split())
    place = parse_move(start, entry["line"].split()[0]).target if entry.get("marks_place") else None
    return Lesson(number, entry["name"], start, goal, tuple(line), tempting, blunder, marked, place)
