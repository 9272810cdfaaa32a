"""Which lessons a player has finished. They are stored by name, so the course may be reordered."""

from game.play.lessons import course
from game.storage.store import Store


def finished(store: Store) -> dict[int, bool]:
    """For every lesson, by its number."""
    names = store.finished_lessons()
    return {number: it["name"] in names for number, it in enumerate(course.entries(), 1)}


def knows_rules(store: Store) -> bool:
    """The rules chapter ends with a small game, which is proof enough."""
    return finished(store)[course.chapter_of(1)[-1]]


def next_lesson(store: Store) -> int | None:
    return next((number for number, is_done in finished(store).items() if not is_done), None)
