"""Checks of the GPU painter. Each runs in a process of its own, because it needs a real display."""

import json
import sys

import pygame

from game.rules import COLUMNS
from game.ui.paint import gpu
from game.ui.paint.software import SoftwarePainter
from game.ui.pictures import text
from game.ui.scene import Fill, Scene, put
from game.ui.shell.launch import warm_up
from game.ui.shell.system import renderers, sdl
from game.ui.shell.system.window import GPU_RESTARTS
from game.ui.theme import NIGHT
from tests.ui.boards import LAST_MOVE
from tools.robot.boards import LONGEST_COLUMN
from tools.robot.kiosk import LIBRARY
from tools.robot.rig import Rig
from tools.robot.tour import kiosk_tour, tour
from tools.robot.users import KeyboardUser, MouseUser

SIZE = (800, 480)
BLOCK = 8


def difference(rig, software):
    """The most by which a block's mean colour differs between the painters, and the mean of all."""
    scene = rig.app.scene(1)._replace(fade=1)
    gpu.GpuPainter.show(rig.window.painter, scene)
    software.keep(rig.app.prerendered.pictures)
    while software.show(scene):
        pass
    blocks = (SIZE[0] // BLOCK, SIZE[1] // BLOCK)
    one, other = (
        pygame.image.tobytes(pygame.transform.smoothscale(picture, blocks), "RGB")
        for picture in (rig.picture(), software.screenshot())
    )
    gaps = [abs(a - b) for a, b in zip(one, other, strict=True)]
    return max(gaps), sum(gaps) / len(gaps)


def compare():
    found = []
    for walk, kiosk in ((tour, None), (kiosk_tour, LIBRARY)):
        options = {"fps": 5, "reduced_motion": True, "speed": 2.5, "kiosk": kiosk}
        with Rig(size=SIZE, renderer="gpu", **options) as rig:
            software = SoftwarePainter(pygame.Window(size=SIZE, hidden=True))
            # llvmpipe is slow, so the frames between two sights are left out.
            rig.window.painter.show = lambda _scene: True
            found += [(name, *difference(rig, software)) for name in walk(rig)]
            device = sdl.opengl_device()
            del rig.window.painter.show
    return device, found


def count_textures():
    made, texture = [], gpu.Texture
    gpu.Texture = lambda *args, **options: made.append(1) or texture(*args, **options)
    with Rig(LONGEST_COLUMN, size=SIZE, fps=10, renderer="gpu") as rig:
        warm_up(rig.app)
        before, mouse = len(made), MouseUser(rig)
        mouse.carry(mouse.grip(COLUMNS[0], 12), (500, 200), frames=12)
        rig.screens.play(LAST_MOVE)
        rig.settle()
        KeyboardUser(rig).type("20")
        mouse.await_result()
        rig.wait(2)
    return before, len(made)


def fill_the_atlas():
    """Far more text than the shared texture holds, a line at a time."""
    with Rig(size=SIZE, renderer="gpu") as rig:
        software = SoftwarePainter(pygame.Window(size=SIZE, hidden=True))
        lasting, worst = put(text.line("always there", 40), (400, 40)), 0
        for count in range(30):
            scene = Scene(
                SIZE,
                (
                    Fill((0, 0, *SIZE), NIGHT),
                    lasting,
                    put(text.line(f"line {count}", 240), (400, 300)),
                ),
            )
            rig.app.scene = lambda _blend, scene=scene: scene
            worst = max(worst, difference(rig, software)[0])
        return worst, type(rig.window.painter).__name__


def overfill_the_atlas():
    """In one scene, more than a shared texture holds, and a picture that is wider than one."""
    with Rig(size=SIZE, renderer="gpu") as rig:
        software = SoftwarePainter(pygame.Window(size=SIZE, hidden=True))
        lines = [put(text.line(f"line {n}", 240), (40 * n, 20 * n)) for n in range(20)]
        lines.append(put(text.line("very wide " * 9, 90), (400, 440)))
        scene = Scene(SIZE, (Fill((0, 0, *SIZE), NIGHT), *lines))
        rig.app.scene = lambda _blend: scene
        return difference(rig, software)[0], type(rig.window.painter).__name__


def lose_the_device():
    painters = []
    with Rig(LONGEST_COLUMN, size=SIZE, renderer="gpu", reduced_motion=True) as rig:
        for _ in range(GPU_RESTARTS + 1):
            rig.post(pygame.RENDER_DEVICE_RESET)
            rig.frame()
            painters.append((type(rig.window.painter).__name__, shows_cards(rig)))
    return painters


def fail_in_mid_game():
    def fail():
        raise pygame.error("the device is gone")

    with Rig(LONGEST_COLUMN, size=SIZE, renderer="gpu", reduced_motion=True) as rig:
        rig.window.painter.present = fail
        MouseUser(rig).tap(MouseUser(rig).grip(COLUMNS[1]))
        notice = rig.app.notices.showing
        return type(rig.window.painter).__name__, shows_cards(rig), rig.game.started, notice


def choose_by_itself():
    """As on a virtual machine that has a graphics device, and only software OpenGL for it."""
    renderers.may_have_gpu = lambda: True
    chosen = []
    for is_software in (renderers.is_software, lambda _name: False):
        renderers.is_software = is_software
        with Rig(LONGEST_COLUMN, size=SIZE, renderer="auto", reduced_motion=True) as rig:
            chosen.append((type(rig.window.painter).__name__, shows_cards(rig)))
    return chosen


def shows_cards(rig):
    x, y = MouseUser(rig).grip(COLUMNS[3])
    return min(rig.picture().get_at((round(x), round(y)))[:3]) > 200


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
