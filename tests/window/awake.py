"""A robot's game on a real display, for a simulated pad and clock. Run it with a check's name."""

import os
import sys
from datetime import time

import pygame

from game.play.setup import Setup
from game.ui.shell.app import AWAKE_SECONDS
from tests.window.saver import screensaver
from tools.robot.kiosk import LIBRARY
from tools.robot.rig import Rig
from tools.robot.users import GamepadUser, KeyboardUser


def gamepad(saver):
    with Rig(Setup.numbered(1), fps=5, reduced_motion=True) as rig:
        pad = GamepadUser(rig)
        rig.wait(1)
        assert saver.comes_on()

        def lose_focus():
            rig.post(pygame.WINDOWMINIMIZED)

        def walk_away():
            rig.app.time += AWAKE_SECONDS

        for stop in (lose_focus, walk_away):
            pad.press("DPAD_RIGHT")
            assert saver.goes_and_stays_off()
            stop()
            rig.wait(1)
            assert saver.comes_on()
        rig.player.change(one_switch=2.0)
        KeyboardUser(rig).press("space")
        rig.wait(1)
        assert saver.goes_and_stays_off()


def kiosk(saver):
    with Rig(kiosk=LIBRARY, fps=5, reduced_motion=True) as rig:
        rig.wait(1)
        assert saver.goes_and_stays_off()
        rig.time_of_day = time(20)
        rig.wait(1)
        assert saver.comes_on()
        rig.time_of_day = time(9)
        rig.wait(1)
        assert saver.goes_and_stays_off()


if __name__ == "__main__":
    with screensaver(os.environ["DISPLAY"]) as saver:
        globals()[sys.argv[1]](saver)
