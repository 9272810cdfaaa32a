"""Takes the manual's pictures from real play.

Usage: python -m tools.screenshots docs/images
"""

import argparse
from pathlib import Path

import pygame
from pygame import Surface

from game.play.lessons import course
from game.play.setup import Setup
from game.ui.screens.coaching.summary import SummaryScreen
from game.ui.theme import NIGHT
from tools.robot.rig import Rig
from tools.robot.users import KeyboardUser, MouseUser

SIZE, TILE, GAP = (1600, 900), (800, 450), 6
# The level and the moves made in it, chosen for short columns that leave the land in view.
SEASONS = {"spring": (7, 10), "summer": (11, 18), "autumn": (8, 24), "winter": (7, 15)}
LOST_DEAL, LOSING_KEYS = 617, "2b8a8d3c211712"


def table(level: int, moves: int, *, hint: bool = False, season: str = "summer") -> Surface:
    with Rig(Setup.level(level), size=SIZE, fps=10, season=season) as rig:
        mouse = MouseUser(rig)
        rig.settle()
        for _ in range(moves):
            advice = rig.coach.hint(rig.game.position)
            assert isinstance(advice, tuple)
            mouse.move(advice.move)
            rig.settle()
            rig.skip(3)
        if hint:
            mouse.await_hint()
        rig.wait(1)
        return rig.picture()


def lesson() -> Surface:
    with Rig(course.lesson(course.number_of("column")), size=SIZE, fps=10, season="spring") as rig:
        rig.wait(2)
        return rig.picture()


def review() -> Surface:
    with Rig(Setup.numbered(LOST_DEAL), size=SIZE, fps=10, season="spring") as rig:
        rig.settle()
        KeyboardUser(rig).type(LOSING_KEYS)
        for name in ("menu", "This deal", "Give up", "Give up", "Review"):
            MouseUser(rig).choose(name)
        rig.until(lambda: rig.screen(SummaryScreen).analysis.search.is_done)
        rig.wait(1)
        return rig.picture()


def in_pairs(pictures: list[Surface]) -> Surface:
    sheet = Surface((2 * TILE[0] + GAP, len(pictures) // 2 * (TILE[1] + GAP) - GAP))
    sheet.fill(NIGHT)
    for number, picture in enumerate(pictures):
        row, column = divmod(number, 2)
        tile = pygame.transform.smoothscale(picture, TILE)
        sheet.blit(tile, (column * (TILE[0] + GAP), row * (TILE[1] + GAP)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    seasons = [table(*game, season=season) for season, game in SEASONS.items()]
    pygame.image.save(in_pairs(seasons), folder / "seasons.jpg")
    pygame.image.save(in_pairs([lesson(), review()]), folder / "learning.jpg")
    pygame.image.save(table(2, 4, hint=True), folder / "table.jpg")


if __name__ == "__main__":
    main()
