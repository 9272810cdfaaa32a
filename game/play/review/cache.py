"""Keeps what a review's searches found, so that it opens at once the next time."""

import json
from hashlib import blake2b

from game.play.review.analysis import Analysis
from game.play.review.choices import Odds
from game.play.review.mistakes import Mistake
from game.play.review.naming import Named
from game.play.review.why import Cause, Why
from game.rules import Position
from game.solver import Verdict
from game.storage.coaching import CoachStore


def _digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()


def _id(analysis: Analysis) -> str:
    history = analysis.history
    return _digest([history.start, history.cursor, history.to_text()])


def _positions(analysis: Analysis) -> list[Position]:
    return list(dict.fromkeys([analysis.start, *(played.after for played in analysis.played)]))


def save(analysis: Analysis, store: CoachStore) -> None:
    found, odds, whys = analysis.found, analysis.choices.odds, analysis.whys
    positions = [
        (found.lines.get(it, found.known[it]), odds.get(it), whys.get(it))
        for it in _positions(analysis)
    ]
    names = [analysis.names.get(played.ends) for played in analysis.played]
    text = json.dumps([positions, names, analysis.is_shortest_proved], separators=(",", ":"))
    store.keep_review(_id(analysis), f"{_digest(text)} {text}")


def load(analysis: Analysis, store: CoachStore) -> None:
    """Findings that do not match their checksum are searched for again."""
    checksum, _, text = store.review(_id(analysis)).partition(" ")
    if checksum != _digest(text):
        return
    positions, names, analysis.is_shortest_proved = json.loads(text)
    for position, (found, odds, why) in zip(_positions(analysis), positions, strict=True):
        if isinstance(found, list):
            analysis.found.offer(position, tuple(found))
        else:
            analysis.found.known[position] = Verdict(found)
        if odds:
            analysis.choices.odds[position] = Odds(*odds)
        if why:
            analysis.whys[position] = Why(Cause(why[0]), why[1], why[2], tuple(why[3]))
    for played, name in zip(analysis.played, names, strict=True):
        if name:
            analysis.names[played.ends] = Named(Mistake(name[0]), name[1], tuple(name[2]), name[3])
    analysis.found.final = set(analysis.found.lines)
    analysis.has_verdict = analysis.search.is_done = True
