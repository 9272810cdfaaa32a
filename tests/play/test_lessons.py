"""The course as data: its proofs, its words, and how a lesson is judged."""

import json
import re

import pytest

from game.boards import parse_board
from game.cli import main
from game.play import commands
from game.play.exercises.goals import Mark
from game.play.lessons import course
from game.play.lessons.exercise import LessonExercise
from game.play.places import Run
from game.play.review.mistakes import Mistake
from game.rules import COLUMNS
from game.text.help import topics
from game.text.lessons import lesson_words, sentence
from tests.play.test_exercise import do
from tools.lessons import picking, proving
from tools.lessons.__main__ import faults

LESSONS = [course.lesson(number) for number in course.numbers()]
RULES = [it for it in LESSONS if course.words(it.number, "chapter") == "The rules"]


def entry(name):
    return course.entries()[course.number_of(name) - 1]


def test_every_lesson_is_proved():
    assert len(LESSONS) >= 20 and faults() == []


@pytest.mark.parametrize(
    ("name", "change", "fault"),
    [
        ("last_cell", {"limit": 4}, "without its idea"),
        ("high_cards", {"goal": "home 8H"}, "without its idea"),
        ("cramped", {"goal": "room 2"}, "without its idea"),
        ("cells", {"limit": 1}, "does not reach"),
        ("undo", {"blunder": "57"}, "without Undo"),
    ],
)
def test_a_loosened_goal_is_rejected(name, change, fault):
    lesson = course.from_entry(entry(name) | change)
    assert fault in " ".join(proving.faults(lesson, teaches_a_rule=False))


def test_the_picker_finds_a_position_that_needs_its_idea():
    lesson = course.from_entry(next(picking.entries("last_cell")))
    assert lesson.tempting and not any(proving.faults(lesson, teaches_a_rule=False))


def test_the_rules_are_short_and_show_each_term_before_they_lean_on_it():
    assert sum(it.goal.limit for it in RULES) <= 40
    said = [lesson_words(it, field) for it in RULES for field in ("task", "clue", "done")]
    assert max(len(it.split()) for it in said) <= 20
    shown_in = {"home": "home", "column": "win", "cell": "cell", "park": "cell", "run": "run"}
    for term, name in shown_in.items():
        first = next(n for n, it in enumerate(said) if re.search(rf"\b{term}", it))
        assert RULES[first // 3].name == name


def test_there_is_never_more_than_one_sentence():
    for lesson in LESSONS:
        for field in course.WORDS:
            assert not re.search(r"[.?!] ", lesson_words(lesson, field))


def test_each_mistake_and_each_topic_has_its_lesson():
    names = {it.name for it in LESSONS}
    assert {*Mistake, *(topic.lesson for topic in topics())} <= names


@pytest.mark.parametrize("lesson", [it for it in LESSONS if it.tempting], ids=lambda it: it.name)
def test_the_tempting_move_is_allowed_explained_and_taken_back(lesson):
    table = LessonExercise(lesson)
    do(table, commands.MakeMove(lesson.tempting[0]))
    assert table.is_wrong and sentence(table) == lesson_words(lesson, "wrong")
    do(table, commands.Tap(Run(COLUMNS[0], 1)))
    assert table.position == lesson.start and sentence(table) == lesson_words(lesson, "task")


def test_any_other_wrong_move_gets_a_clue():
    table = LessonExercise(course.lesson(course.number_of("cell")))
    do(table, "1a")
    assert sentence(table) == "Park the king of spades first, and then send the nine home."


def test_a_line_of_the_players_own_counts_and_hints_go_on_from_it():
    table = LessonExercise(course.lesson(course.number_of("small_game")))
    do(table, "1a")
    assert table.mark is Mark.ON_TRACK
    for _ in range(22):
        do(table, commands.AskHint())
    assert table.is_solved


def test_only_undo_takes_the_blunder_back():
    table = LessonExercise(course.lesson(course.number_of("undo")))
    do(table, commands.LetGo())
    do(table, commands.Tap(Run(COLUMNS[0], 1)))
    assert table.is_after_blunder
    do(table, commands.Undo())
    assert table.mark is Mark.ON_TRACK


def test_deal_prints_a_lesson(capsys):
    assert main(["deal", "--lesson", "11", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (parse_board(printed["board"]), printed["lesson"]) == (LESSONS[10].start, 11)
    assert printed["task"].endswith("send the eight of clubs home.")
