"""An exact FreeCell solver that works in small steps. See docs/contributing/solver.md."""

from game.solver.answers import (
    DEFAULT_MAX_NODES,
    Budget,
    Effort,
    Grade,
    Solution,
    Verdict,
    finish,
)
from game.solver.grading import grade
from game.solver.solving import shorten, shortest, solve

__all__ = [
    "DEFAULT_MAX_NODES",
    "Budget",
    "Effort",
    "Grade",
    "Solution",
    "Verdict",
    "finish",
    "grade",
    "shorten",
    "shortest",
    "solve",
]
