"""Records the README's animation from real play. Needs ffmpeg.

Usage: python -m tools.demo docs/images/play.gif
"""

import argparse
import shutil
import subprocess
import tempfile
from pathlib import Path

import pygame
from pygame import Vector2

from game.play.setup import Setup
from game.ui.pictures.shapes import arrowhead
from game.ui.scene import Point
from game.ui.theme import CREAM, NIGHT
from tools.robot.rig import Rig
from tools.robot.users import MouseUser

SIZE, FPS = (800, 480), 20
LEVEL, OPENING_MOVES, HINTED_MOVE, CLOSING_MOVES = 2, 4, 2, 1


class Camera(Rig):
    """Saves each frame, with the pointer drawn in, while it has a folder."""

    folder: Path | None = None
    pointer = Vector2(600, 430)

    def frame(self) -> None:
        super().frame()
        if self.folder:
            picture = self.picture()
            arrow = arrowhead(30, -115, CREAM, NIGHT).render()
            picture.blit(arrow, self.pointer - Vector2(10, 4))
            pygame.image.save(picture, self.folder / f"{round(self.now * FPS):06}.bmp")


class Actor(MouseUser):
    """Moves the pointer as a person would."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self._camera = camera

    def _glide(self, to: Point) -> None:
        start, frames = self._camera.pointer, 9
        for frame in range(1, frames + 1):
            at = self._camera.pointer = start.lerp(to, pygame.math.smoothstep(0, 1, frame / frames))
            self.slide((at.x, at.y))
            self.rig.frame()

    def tap(self, at: Point) -> None:
        self._glide(at)
        super().tap(at)

    def drag(self, start: Point, end: Point) -> None:
        self._glide(start)
        self.down(start)
        self._glide(end)
        self.up(end)
        self.rig.frame()


def record(folder: Path) -> None:
    setup = Setup.level(LEVEL)
    with Camera(setup, size=SIZE, fps=FPS) as camera:
        actor, game = Actor(camera), camera.game
        camera.folder = folder
        camera.settle()
        while not game.is_over:
            done = game.history.now.moves_made
            is_shown = done < OPENING_MOVES or done >= (setup.par or 0) - CLOSING_MOVES
            camera.folder = folder if is_shown else None
            hint = camera.coach.hint(game.position)
            assert isinstance(hint, tuple)
            if done == HINTED_MOVE:
                actor.hint()
                camera.wait(1.3)
                actor.hint()
            else:
                actor.move(hint.move)
            camera.until(lambda: game.is_over or not camera.table.is_moving)
        camera.folder = folder
        actor.await_result()
        camera.wait(1.6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output
    if not shutil.which("ffmpeg"):
        parser.error("ffmpeg is not installed")
    with tempfile.TemporaryDirectory() as folder:
        record(Path(folder))
        frames = ["-framerate", str(FPS), "-pattern_type", "glob", "-i", f"{folder}/*.bmp"]
        palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
        subprocess.run(["ffmpeg", "-v", "error", "-y", *frames, "-vf", palette, output], check=True)


if __name__ == "__main__":
    main()
