"""Clues from moves in words or by card: "9D to cell", "Move a card from stack 2 to freecell 0"."""

import re
from typing import NamedTuple

from game.cards import RANK_NAMES, SUIT_LETTERS, Card, make_card
from game.rules import CELLS, COLUMNS, FOUNDATIONS, Place
from game.solutions.clues import Clue, check_count
from game.solutions.codes import TextLines, without_asides
from game.solutions.errors import UnknownFormError, shortened

_RANKS = (
    {name: rank for rank, name in enumerate(RANK_NAMES, 1)}
    | {letter: rank for rank, letter in enumerate("a23456789tjqk", 1)}
    | {"10": 10, "deuce": 2, "one": 1}
)
_COUNTS = _RANKS | {"1": 1, "11": 11, "12": 12, "13": 13, "eleven": 11, "twelve": 12, "the": 1}
_RANK = "|".join(_RANKS)
_COUNT = "|".join(word for word in _COUNTS if word not in (*"tjqk", "ace", "jack", "queen", "king"))
_AREAS = {"column": COLUMNS, "cell": CELLS}
_LONGEST_PHRASE = 200

CARD = rf"(?:{_RANK}) (?:of )?(?:club|diamond|heart|spade)s?|(?:10|[2-9atjqk])[cdhs]"
COLUMN = r"column|col|stack|cascade|pile|tableau"
CELL = r"free ?cell|cell|reserve|temp|fc"
_PARTS = {
    "card": CARD,
    "more": rf"(?:and|with|plus) (?:the )?(?:(?:{_COUNT}) )?(?:(?:more|other) cards?|more|others?"
    r"|cards?)(?: (?:on top of|on|above|below|under) it)?",
    "size": rf"(?!the )(?:{_COUNT}) cards?|(?:run|sequence) of (?:{_COUNT})(?: cards)?",
    "home": r"(?:(?:club|diamond|heart|spade)s? )?(?:foundations?|home)"
    r"(?: (?:cells?|piles?|stack|\d|[cdhs]))?|out|up|off|h",
    "cell": rf"(?:{CELL})s?(?: ?(?:\d|[a-g]))?|[b-d]|a(?= to| onto|$)|free$",
    "column": rf"(?:{COLUMN})s?(?: ?\d)?|\d",
    "empty": r"empty|vacant|open|space",
    "to": r"to|onto|on top of|on|into",
    "filler": r"moves?|put|play|place|send|take|then|now|and|the|an?|its|any|one|first|free|top|"
    r"cards?|from|of|in|at|run|sequence|goes|back|over|available",
}
_PART = re.compile(" ?(?:" + "|".join(rf"(?P<{k}>{v})\b" for k, v in _PARTS.items()) + ")")
_ARROW = re.compile(r"[-=]?>|[→⇒➔]")
_PUNCTUATION = re.compile(r"""[\s()\[\]"'`*#:!|•,.;-]+""")
_NUMBER = re.compile(r"\W*+(?:(?:move|step) ?#?)?(\d{1,4}) ?[.):,;|\t](?!\d+$)")
_BARE_NUMBER = re.compile(r"\s*+(\d{1,4})\s++(?=move\b|(?:10|[2-9atjqk])[cdhs]\b)")
_BETWEEN_MOVES = re.compile(r"[,;.\t]|\bthen\b")
_ORDINAL = re.compile(rf"\b(\d)(?:st|nd|rd|th) ({COLUMN}|{CELL})\b")
_PLACE_NUMBER = re.compile(rf"\b({COLUMN}|{CELL}) ?#?(\d)\b")


class Part(NamedTuple):
    kind: str
    text: str


def _parts(phrase: str) -> list[Part] | None:
    """None if any word is unknown, since that word may change the meaning."""
    text = _ORDINAL.sub(r"\2 \1", phrase.replace("(s)", "s"))
    text = _PUNCTUATION.sub(" ", _ARROW.sub(" to ", text)).strip()
    parts, at = [], 0
    while at < len(text):
        if not (match := _PART.match(text, at)):
            return None
        at, kind = match.end(), match.lastgroup or ""
        if kind != "filler":
            parts.append(Part(kind, match[kind]))
    return parts


def _card(text: str) -> Card:
    rank, *_of, suit = text.split() if " " in text else (text[:-1], text[-1])
    return make_card(_RANKS[rank], SUIT_LETTERS.index(suit[0].upper()))


def _size(part: Part) -> int:
    counts = [_COUNTS[word] for word in part.text.split() if word in _COUNTS]
    return (counts[-1] if counts else 1) + (part.kind == "more")


def _places(parts: list[Part], first: int) -> tuple[Place, ...] | None:
    """Those that every part allows, or None if the parts name none."""
    allowed = None
    for kind, text in parts:
        if kind == "home":
            places = FOUNDATIONS
        elif kind not in _AREAS:
            continue
        elif text[-1].isdigit():
            places = _AREAS[kind][int(text[-1]) - first :][:1]
        elif kind == "cell" and re.search(r"(?:\b|cell)[a-g]$", text):
            places = (CELLS["abcdefg".index(text[-1])],)
        else:
            places = _AREAS[kind]
        allowed = tuple(place for place in places if allowed is None or place in allowed)
    return allowed


def _sides(parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """What moves, and where to. With no "to", the target is last, as in "9D cell" and "9D TS"."""
    kinds = [part.kind for part in parts]
    if "to" in kinds:
        at = len(kinds) - 1 - kinds[::-1].index("to")
        return parts[:at], parts[at + 1 :]
    at = kinds.index("empty") if "empty" in kinds else -1
    is_plain = len(parts[:at]) == 1 and (kinds[0] == "card" or kinds[-1] != "card")
    return (parts[:at], parts[at:]) if is_plain else ([], [])


def _clue(line: int, phrase: str, first: int) -> Clue | None:
    """`first` is the number of the first column and of the first cell."""
    if len(phrase) > _LONGEST_PHRASE or not (parts := _parts(phrase)):
        return None
    left, right = _sides(parts)
    counted = [part for part in parts if part.kind in ("size", "more")]
    cards = tuple(_card(text) for kind, text in left if kind == "card")
    bases = [_card(text) for kind, text in right if kind == "card"]
    is_to_empty = any(part.kind == "empty" for part in right)
    sources, targets = _places(left, first), _places(right, first)
    if targets is None and (bases or is_to_empty):
        targets = COLUMNS
    is_two_moves = sum(part.kind == "to" for part in parts) > 1 or len(bases) > 1
    if not targets or not (cards or sources) or sources in ((), FOUNDATIONS) or is_two_moves:
        return None
    is_vague = not (cards or bases) and len(sources or ()) > 1 and len(targets) > len(FOUNDATIONS)
    if is_vague or len(counted) > 1:
        return None
    return Clue(
        line,
        shortened(phrase),
        targets,
        sources or COLUMNS + CELLS,
        _size(counted[0]) if counted else None,
        cards,
        bases[0] if bases and targets != FOUNDATIONS else None,
        is_to_empty and targets != FOUNDATIONS,
    )


def _without_numbers(text: str) -> str:
    """A numbered line may count on from its first number."""
    if not (first := _NUMBER.match(text) or _BARE_NUMBER.match(text)):
        return text
    following = int(first[1]) + 1

    def comma(number: re.Match[str]) -> str:
        nonlocal following
        if int(number[1]) != following:
            return number[0]
        following += 1
        return ", "

    return re.sub(r" (\d{1,4})[.)] (?=\w)", comma, text[first.end() :])


def _clues(line: int, text: str, first: int) -> list[Clue] | None:
    """A line is several moves with commas between them, or else one."""
    text = _without_numbers(text)
    phrases = [it for it in _BETWEEN_MOVES.split(text) if it.strip(" \"'")]
    clues = []
    for phrase in phrases:
        if not (clue := _clue(line, phrase, first)):
            return [whole] if len(phrases) > 1 and (whole := _clue(line, text, first)) else None
        clues.append(clue)
        check_count(len(clues))
    return clues or None


def is_phrase(text: str) -> bool:
    return bool(_clues(0, text, 0) or _clues(0, text, 1))


def counts_from_zero(lines: TextLines) -> bool:
    """Freecell Solver does, and writes "stack" and "freecell". People count from 1."""
    places = set(_PLACE_NUMBER.findall("\n".join(lines.values())))
    numbers, names = {number for _name, number in places}, {name for name, _number in places}
    return "0" in numbers or ("stack" in names and "free cell" not in names and "8" not in numbers)


def read_phrases(lines: TextLines) -> list[Clue]:
    first = 0 if counts_from_zero(lines) else 1
    clues: list[Clue] = []
    for line, text in lines.items():
        if not (found := _clues(line, text, first) or _clues(line, without_asides(text), first)):
            raise UnknownFormError(line, text, len(clues))
        clues += found
        check_count(len(clues))
    return clues
