import subprocess
import sys

import pytest

from game.ui.shell.kiosk.guard import LOG_BYTES, LOG_NAME
from tools.check_saves.kills import ROOT

pytest.importorskip("resource", reason="needs POSIX limits")

ON_A_FULL_DISK = """
import pathlib, resource, sys
from game.ui.shell.kiosk.guard import open_log
log = open_log(pathlib.Path(sys.argv[1]))
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
log.warning("no room")
log.warning("still no room")
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
log.warning("room again")
"""


@pytest.mark.parametrize("logged", [0, LOG_BYTES])
def test_on_a_full_disk_the_log_goes_to_standard_error_with_no_traceback(tmp_path, logged):
    (tmp_path / LOG_NAME).write_text("x" * logged)
    command = [sys.executable, "-c", ON_A_FULL_DISK, tmp_path]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert [line.split(" WARNING ")[-1] for line in said.splitlines()] == [
        "no room",
        "still no room",
    ]
    assert "room again" in (tmp_path / LOG_NAME).read_text()
