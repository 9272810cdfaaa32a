import ctypes
import os
import re
import signal
import sys
from contextlib import ExitStack

import pytest

from game import language

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.update(BIRCH_NO_SPEECH="1", LANGUAGE="en")
# A shell ignores Ctrl-C for a background job, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    # Wine starts its desktop when one is first needed. A process that asks while it is half made
    # never learns the parent of hidden windows, and SDL can then start no joysticks. So this
    # process has it made, and keeps it open, before there are any workers.
    ctypes.windll.user32.GetDesktopWindow()
# What Windows lacks, as the reasons for skipping name it.
NOT_ON_WINDOWS = re.compile(r"POSIX|Linux|X11|tzset|speech-dispatcher")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because tests also wait for windows, sound and the disk."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def english_afterwards():
    """The language is the whole process's, and any test that plays can change it."""
    yield
    language.choose(language.ENGLISH)


@pytest.fixture
def start():
    """Starts the game in this process, with a Rig's arguments, and closes it afterwards.

    Painting is slow, so a test that watches every frame must ask for `paints_every=1`.
    """
    from tools.robot.rig import Rig

    with ExitStack() as rigs:
        yield lambda *args, **options: rigs.enter_context(
            Rig(*args, **{"paints_every": 15, **options})
        )


def pytest_sessionfinish(session):
    """CI installs everything, so there a skipped test is a failed one."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if not (os.environ.get("BIRCH_NO_SKIPS") and reporter):
        return
    for report in reporter.stats.get("skipped", ()):
        if not (sys.platform == "win32" and NOT_ON_WINDOWS.search(report.longrepr[-1])):
            reporter.write_line(f"\n{report.nodeid} may not be skipped: {report.longrepr[-1]}")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def narrow_beams(monkeypatch):
    """Makes a review quick."""
    for name, value in (("NARROW", 2), ("WIDE", 6), ("WIDE_NODES", 500)):
        monkeypatch.setattr(f"game.play.review.costs.{name}", value)
