"""A private X display with a window manager, for driving and watching real windows."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

T = TypeVar("T")

# Only a failure ever waits this long.
PATIENCE_SECONDS = 180
_DESKTOP_VARIABLES = ("SDL_", "XDG_", "DBUS_", "PULSE_", "WAYLAND_", "DISPLAY", "XMODIFIERS")
# From the header of an XWD file: its own length, and the number of 12-byte colours after it.
_XWD_LENGTHS = struct.Struct(">I72xI")


def wait_for(find: Callable[[], T | None], what: str, pause: float = 0.02) -> T:
    """Polls until `find` gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(pause)
    return found


def without_desktop() -> dict[str, str]:
    """The environment, less whatever leads to the user's own display, sound and settings."""
    return {
        name: value for name, value in os.environ.items() if not name.startswith(_DESKTOP_VARIABLES)
    } | {"BIRCH_NO_SPEECH": "1", "LANGUAGE": "en"}


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()


class Display:
    def __init__(self, name: str, size: tuple[int, int], screen: mmap.mmap) -> None:
        self.name, self.size, self._screen = name, size, screen
        self.environment = without_desktop() | {"DISPLAY": name}
        header, colours = _XWD_LENGTHS.unpack_from(screen)
        self._first_pixel: int = header + 12 * colours

    def ask(self, *command: object) -> str:
        """What an X client prints. One that finds nothing prints nothing."""
        return self._run(command, check=False)

    def do(self, *command: object) -> None:
        self._run(command, check=True)

    def pixels(self) -> bytes:
        """The whole screen, as blue, green, red and a spare byte."""
        return self._screen[self._first_pixel :]

    def colour_at(self, x: int, y: int) -> tuple[int, int, int]:
        start = self._first_pixel + 4 * (y * self.size[0] + x)
        blue, green, red = self._screen[start : start + 3]
        return red, green, blue

    def _run(self, command: tuple[object, ...], *, check: bool) -> str:
        return subprocess.run(
            [str(word) for word in command],
            env=self.environment,
            capture_output=True,
            text=True,
            check=check,
            timeout=PATIENCE_SECONDS,
        ).stdout


@contextmanager
def open_display(size: tuple[int, int]) -> Iterator[Display]:
    """Starts Xvfb on a free display number, and Openbox on it. The bare screen is black."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-br", "-nocursor"]
        xvfb += ["-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", str(folder)]
        quiet = {"stderr": subprocess.DEVNULL}
        server = stack.enter_context(running(xvfb, stdout=subprocess.PIPE, **quiet))
        if not (server.stdout and (number := server.stdout.readline().strip())):
            raise ChildProcessError("Xvfb did not start")
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        screen = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        display = Display(f":{number}", size, screen)
        openbox = ["openbox", "--sm-disable", "--startup", "touch ready"]
        environment = display.environment | {"HOME": str(folder)}
        stack.enter_context(
            running(openbox, env=environment, cwd=folder, stdout=subprocess.DEVNULL, **quiet)
        )
        wait_for((folder / "ready").exists, "Openbox")
        yield display
