"""The arrow that shows a move."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.table.outline import Mark
from game.ui.theme import NIGHT


class Arrow(NamedTuple):
    """It is curved, and swells towards its head. `bow` picks the side that it curves to."""

    source: Mark
    target: Mark
    bow: int = 1
    grown: float = 1

    def draw(self, surface: Surface) -> None:
        start, end, bow, grown = self.source.rect, self.target.rect, self.bow, self.grown
        width = max(start.width * 0.05, 4)
        tail, tip = Vector2(start.center), Vector2(end.center)
        across = (tip - tail).rotate(90) * 0.2
        bend = (tail + tip) / 2 + (across if across.y * bow > 0 else -across)
        length = max(tail.distance_to(tip), 1)
        shaft = max(grown - 3.6 * width / length, 0)

        def beside(along: float, distance: float) -> Vector2:
            near, far = tail.lerp(bend, along), bend.lerp(tip, along)
            return near.lerp(far, along) + Vector2(0, distance).rotate(
                -(far - near).angle_to((1, 0))
            )

        def edge(side: int) -> list[Vector2]:
            swell = [beside(shaft * n / 16, side * width * (0.4 + 0.6 * n / 16)) for n in range(17)]
            return [*swell, beside(shaft, side * width * 2.5)]

        shape = [*edge(1), beside(grown, 0), *reversed(edge(-1))]
        pygame.draw.polygon(surface, self.source.colour, shape)
        for here, there in pairwise([*shape, shape[0]]):
            pygame.draw.aaline(surface, NIGHT, here, there, max(round(width / 4), 2))
