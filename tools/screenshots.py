"""Takes the manual's pictures from real play.

Usage: python -m tools.screenshots docs/images
"""

import argparse
from pathlib import Path

import pygame
from pygame import Surface

from game.play.setup import Setup
from game.ui.theme import NIGHT
from tools.robot.rig import Rig
from tools.robot.users import MouseUser

SIZE, TILE, GAP = (1600, 900), (800, 450), 6
# The level and the moves made in it, chosen for short columns that leave the land in view.
SEASONS = {"spring": (7, 10), "summer": (11, 18), "autumn": (8, 24), "winter": (7, 15)}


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


def seasons() -> Surface:
    sheet = Surface((2 * TILE[0] + GAP, 2 * TILE[1] + GAP))
    sheet.fill(NIGHT)
    for number, (season, game) in enumerate(SEASONS.items()):
        row, column = divmod(number, 2)
        tile = pygame.transform.smoothscale(table(*game, season=season), TILE)
        sheet.blit(tile, (column * (TILE[0] + GAP), row * (TILE[1] + GAP)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    pygame.image.save(seasons(), folder / "seasons.jpg")
    pygame.image.save(table(2, 4, hint=True), folder / "table.jpg")


if __name__ == "__main__":
    main()
