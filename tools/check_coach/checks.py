"""The seeded runs. Each yields one finding for each case, and never ends unless it says so."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.play.coaching.coach import Hint
from game.play.coaching.reasons import Reason
from game.play.player import LEVELS
from game.play.setup import Setup
from game.solver import Verdict
from tools.check_coach.claims import Shot, shots_after
from tools.check_coach.referee import referee
from tools.check_coach.thinking import (
    FIRST_DEAL,
    LAST_DEAL,
    Thinker,
    imperfect_games,
    new_game,
)

BADLY, IMPERFECTLY = (0.5, 1.0), (0.1, 0.7)
POSITIONS_A_GAME = 4
UNDECIDED, NOT_SURE, RIGHT, WRONG = "undecided by fc-solve", "not sure", "right", "WRONG"


class Finding(NamedTuple):
    outcome: str
    frame_seconds: list[float]
    length: int = 0


def _judged(said: list[Verdict], truth: list[Verdict]) -> str:
    if any(it not in (ours, Verdict.UNKNOWN) for ours, it in zip(said, truth, strict=True)):
        return WRONG
    return UNDECIDED if Verdict.UNKNOWN in truth else RIGHT


def rescues(seed: int) -> Iterator[Finding]:
    """Where Rescue goes, in games that were played badly until they were lost."""
    for game in imperfect_games(seed, BADLY):
        if referee(game.position) is Verdict.WON:
            continue
        thinker, line = Thinker(game), game.history.line
        blame = thinker.blame()
        marked = {blame.last_winnable: Verdict.WON, blame.first_lost: Verdict.LOST}
        said = {line[at].position: verdict for at, verdict in marked.items() if at is not None}
        outcome = _judged(list(said.values()), list(map(referee, said)))
        if outcome != WRONG and not blame.is_sure:
            outcome = NOT_SURE
        yield Finding(outcome, thinker.frame_seconds.tolist())


def _cold_starts(seed: int) -> Iterator[Thinker]:
    """Positions from imperfect play, each with a coach that knows nothing about its game."""
    dice = random.Random(seed)
    for game in imperfect_games(seed, IMPERFECTLY):
        steps = [step for step in game.history.steps if not step.position.is_won]
        for step in dice.sample(steps, min(POSITIONS_A_GAME, len(steps))):
            again = new_game(game.setup)
            for earlier in steps[1 : step.depth + 1]:
                again.play(earlier.moves[0])
            yield Thinker(again)


def lights(seed: int) -> Iterator[Finding]:
    for thinker in _cold_starts(seed):
        light = thinker.light()
        is_sure = light is not Verdict.UNKNOWN
        outcome = _judged([light], [referee(thinker.game.position)]) if is_sure else NOT_SURE
        yield Finding(outcome, thinker.frame_seconds.tolist())


def first_hints(seed: int) -> Iterator[Finding]:
    """The wait for a hint in a winnable position, and the moves that hints then take to win."""
    for thinker in _cold_starts(seed):
        if referee(thinker.game.position) is Verdict.WON:
            hint = thinker.hint()
            frames = thinker.frame_seconds.tolist()
            if isinstance(hint, Hint):
                yield Finding(RIGHT, frames, len(thinker.follow_hints()))
            else:
                yield Finding(NOT_SURE if hint is Verdict.UNKNOWN else WRONG, frames)


def grades(seed: int) -> Iterator[Finding]:
    """What the line under the table ends by saying of a random deal."""
    dice = random.Random(seed)
    for _ in count():
        game = new_game(Setup.numbered(dice.randint(FIRST_DEAL, LAST_DEAL)))
        thinker = Thinker(game)
        yield Finding(thinker.cells_text(), thinker.frame_seconds.tolist())


def level_reasons(*, auto_play: bool = True) -> Iterator[tuple[Reason, list[Shot]]]:
    """Each hint's reason over the 30 levels, and what followed it. This one ends."""
    for level in LEVELS:
        game = new_game(Setup.level(level), auto_play=auto_play)
        for number, hint in enumerate(Thinker(game).follow_hints()):
            yield hint.reason, shots_after(game.history.steps[number:])
