"""Visits to a public screen: each starts clean, and ends when nobody is there."""

import math
from dataclasses import replace

from game.play.player import Player
from game.play.puzzle import Puzzle
from game.play.words import counted
from game.storage.database import Database
from game.storage.store import Store
from game.ui.screens.attract import AttractScreen
from game.ui.screens.dialog import Dialog
from game.ui.stage import Stage

LONGEST_ANSWER_SECONDS = 15


class Kiosk:
    """A visitor plays on a store in memory, with a copy of the operator's settings."""

    def __init__(self, stage: Stage, idle_seconds: float, puzzle: Puzzle | None) -> None:
        self._stage = stage
        self._operator = stage.player
        self._idle_seconds = idle_seconds
        self._puzzle = puzzle
        self._follows_daily = puzzle is not None and puzzle.day == stage.player.today()
        self._last_input = stage.time
        self._question: Dialog | None = None

    @property
    def is_attracting(self) -> bool:
        return isinstance(self._stage.top, AttractScreen)

    def end_visit(self) -> None:
        stage, operator = self._stage, self._operator
        if stage.player is not operator:
            stage.player.store.database.close()
        stage.player = Player(Store(Database()), operator.today)
        stage.player.settings = replace(operator.settings, lessons_done=0)
        stage.follow_settings()
        stage.scheduler.cancel_all()
        stage.screens, self._question = [], None
        stage.devices.let_go()
        stage.show(AttractScreen(stage, self.welcome))

    def welcome(self) -> None:
        self._stage.follow_settings()
        if self._follows_daily:
            self._puzzle = Puzzle.daily(self._operator.today())
        if self._puzzle:
            self._stage.play(self._puzzle)
        else:
            self._stage.go_home()

    def notice_input(self) -> None:
        self._last_input = self._stage.time

    def update(self) -> None:
        stage = self._stage
        overdue = stage.time - self._last_input - self._idle_seconds
        if overdue < 0 or self.is_attracting:
            return
        left = math.ceil(min(self._idle_seconds, LONGEST_ANSWER_SECONDS) - overdue)
        detail = f"This visit will be cleared in {counted(left, 'second')}."
        if left <= 0:
            self.end_visit()
        elif stage.top is not self._question:
            question, answers = ("Still playing?", detail), ("Yes, go on", "No, finish")
            self._question = Dialog(stage, stage.top, question, answers, self.end_visit)
            stage.push(self._question)
        elif self._question and self._question.detail != detail:
            self._question.detail = detail
            self._question.rebuild()
