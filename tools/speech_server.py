"""Private speech servers, and the environment in which the game can reach nothing else."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.xvfb import running, wait_for, without_desktop

# ALSA's own file plugin takes the sound, so no card is needed.
_CONFIG = """\
AudioOutputMethod "alsa"
AudioALSADevice "file:FILE={sound},FORMAT=raw"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class Server(NamedTuple):
    folder: Path

    @property
    def socket(self) -> Path:
        return self.folder / "socket"

    @property
    def sound(self) -> Path:
        """16-bit samples, one channel."""
        return self.folder / "sound.raw"

    @property
    def log(self) -> Path:
        """It has every command that the server was sent."""
        return self.folder / "speech-dispatcher.log"

    @property
    def variables(self) -> dict[str, str]:
        """There is no bus at this address, and no other server may be started."""
        no_bus = f"unix:path={self.folder / 'no-bus'}"
        return {
            "BIRCH_NO_SPEECH": "",
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "SPEECHD_CMD": "/bin/false",
            **dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), no_bus),
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self.folder)),
        }


@contextmanager
def no_server() -> Iterator[Server]:
    # Not pytest's folder, whose path may be too long for a socket.
    with TemporaryDirectory() as folder:
        yield Server(Path(folder))


@contextmanager
def hung_server() -> Iterator[Server]:
    """It takes a connection, and never answers."""
    with no_server() as server, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(server.socket))
        listener.listen()
        yield server


@contextmanager
def speech_dispatcher() -> Iterator[Server]:
    with no_server() as server:
        folder = server.folder
        (folder / "speechd.conf").write_text(_CONFIG.format(sound=server.sound), encoding="utf-8")
        command = [
            *("speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5"),
            *(f"--config-dir={folder}", f"--log-dir={folder}", f"--pid-file={folder / 'pid'}"),
            *("--communication-method=unix_socket", f"--socket-path={server.socket}"),
        ]
        environment = without_desktop() | server.variables
        with running(command, env=environment, stdout=DEVNULL, stderr=DEVNULL):
            wait_for(lambda: _is_listening(server.socket), "Speech Dispatcher")
            yield server


def _is_listening(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0
