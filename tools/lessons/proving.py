"""What a lesson must be. Its searches are plain ones, over every legal move."""

from collections.abc import Iterator
from functools import cache

from game.play.lessons.course import Lesson
from game.play.lessons.goal import Reach
from game.rules import Move, Position, is_idle, legal_moves, settled
from game.solver import Budget, Effort, Verdict, finish, solve
from tools.lessons.ideas import IDEAS, Idea

MOST_MOVES = 12
_NODES = 20_000
_NO_IDEA = Idea(lambda *_: False, lambda *_: False)


def verdict(position: Position) -> Verdict:
    return finish(solve(position, Budget(_NODES), Effort.ANY)).verdict


def steps(lesson: Lesson) -> list[tuple[Position, Move]]:
    position, found = lesson.start, []
    for turn in lesson.line:
        move = lesson.goal.move_for(position, turn)
        assert move
        found.append((position, move))
        position = lesson.goal.after(position, move)
    return found


def can_reach(start: Position, goal: Reach, limit: int, without: Idea = _NO_IDEA) -> bool:
    """Whether some line within the limit reaches the goal, and never uses the idea."""

    @cache
    def reaches(position: Position, left: int, is_without: bool) -> bool:
        if goal.holds(position):
            return is_without
        for move in legal_moves(position) if left else ():
            if not (is_idle(position, move) or (without.needs and without.needs(position, move))):
                reached = goal.after(position, move)
                tidy = reached._replace(
                    columns=tuple(sorted(reached.columns)),
                    cells=tuple(sorted(reached.cells, key=str)),
                )
                if reaches(tidy, left - 1, is_without or without.tempts(position, move)):
                    return True
        return False

    return reaches(start, limit, without.needs is not None)


def faults(lesson: Lesson, *, teaches_a_rule: bool) -> Iterator[str]:
    goal, start, line = lesson.goal, lesson.start, steps(lesson)
    end = goal.after(*line[-1])
    if goal.holds(start) or not goal.holds(end) or not len(line) <= goal.limit <= MOST_MOVES:
        yield "its line does not reach its goal within its limit"
    if goal.auto_play and start != settled(start):
        yield "a card would go home before its first move"
    if verdict(end) is not Verdict.WON:
        yield "its line does not keep the win"
    if lesson.blunder:  # Its idea is Undo.
        if verdict(goal.after(start, lesson.blunder)) is not Verdict.LOST:
            yield "its blunder is not proved to lose"
        if can_reach(goal.after(start, lesson.blunder), goal, goal.limit - 1):
            yield "it can be finished without Undo"
    elif not teaches_a_rule:
        idea = IDEAS[lesson.name]
        if not lesson.tempting or not all(
            idea.tempts(start, it) and not can_reach(goal.after(start, it), goal, goal.limit - 1)
            for it in lesson.tempting
        ):
            yield "its tempting moves are not of its kind, or do not fail"
        if can_reach(start, goal, goal.limit, idea):
            yield "it can be finished without its idea"
