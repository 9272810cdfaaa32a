"""A lesson in sentences."""

from game.language import _
from game.play.exercises.goals import Mark
from game.play.lessons import course
from game.play.lessons.course import Lesson
from game.play.lessons.exercise import LessonExercise
from game.text.cards import card_name


def lesson_words(lesson: Lesson, field: str) -> str:
    """`{card}` stands for the first card of its goal."""
    cards = lesson.goal.cards
    return course.words(lesson.number, field).format(card=card_name(cards[0]) if cards else "")


def sentence(table: LessonExercise) -> str:
    """The one thing that there is to read now."""
    lesson = table.lesson
    if table.mark is Mark.SOLVED:
        return lesson_words(lesson, "done")
    if table.is_after_blunder:
        return lesson_words(lesson, "wrong")
    if not table.is_wrong:
        return lesson_words(lesson, "task")
    if table.is_tempted:
        return lesson_words(lesson, "wrong")
    if table.mark is Mark.LOSES:
        return _("That move loses.")
    return lesson_words(lesson, "clue") or _(
        "That move is allowed, but it leaves too few moves for this lesson."
    )


def lesson_name(number: int) -> str:
    count = _("Lesson {number} of {all}", number=number, all=len(course.numbers()))
    return f"{count}  ·  {course.words(number, 'title')}"


def place_in_chapter(number: int) -> str:
    chapter = course.chapter_of(number)
    count = _("{page} of {pages}", page=chapter.index(number) + 1, pages=len(chapter))
    return f"{course.words(number, 'chapter')}, {count}  ·  {course.words(number, 'title')}"
