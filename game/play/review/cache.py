"""Keeps what a review's searches found, so that it opens at once the next time."""

import json
from hashlib import blake2b

from game.play.review.analysis import Analysis
from game.play.review.why import Cause, Why
from game.rules import Position
from game.solver import Verdict
from game.storage.coaching import CoachStore


def _digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()


def _id(analysis: Analysis) -> str:
    """A finished game may keep only the line that it ended on, so that line is its name."""
    return _digest([analysis.line[0].settled, [step.text for step in analysis.line]])


def _names(analysis: Analysis) -> dict[Position, str]:
    steps = (analysis.line[0], *(step for played in analysis.played for step in played[:2]))
    return {position: _digest(position) for position in {step.settled for step in steps}}


def save(analysis: Analysis, store: CoachStore) -> None:
    found, names = analysis.found, _names(analysis)
    verdicts = {names[it]: found.lines.get(it, verdict) for it, verdict in found.known.items()}
    whys = {names[position]: why for position, why in analysis.whys.items()}
    text = json.dumps([verdicts, whys], separators=(",", ":"), sort_keys=True)
    if (findings := f"{_digest(text)} {text}") != store.review(_id(analysis)):
        store.keep_review(_id(analysis), findings)


def load(analysis: Analysis, store: CoachStore) -> None:
    """Findings that do not match their checksum are searched for again."""
    checksum, _, text = store.review(_id(analysis)).partition(" ")
    if checksum != _digest(text):
        return
    verdicts, whys = json.loads(text)
    for position, name in _names(analysis).items():
        if isinstance(found := verdicts.get(name), list):
            analysis.found.offer(position, tuple(found))
            analysis.kept.add(position)
        elif found:
            analysis.found.known[position] = Verdict(found)
        if name in whys:
            why = whys[name]
            analysis.whys[position] = Why(Cause(why[0]), *why[1:]) if why else None
