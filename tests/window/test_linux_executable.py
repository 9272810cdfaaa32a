"""What only the Linux executable can show. `.ci/check-packages` runs these."""

import re
import shlex
import subprocess

from tests.window.command import ROOT
from tests.window.opening import AFTER, DEAL, START, TO_CELL

UNIT = (ROOT / "packaging" / "birch-freecell.service").read_text("utf-8")


def test_a_kiosk_keeps_its_files_when_systemd_cleans_the_temporary_folder(play, tmp_path):
    folder, rules = tmp_path / "temporary", tmp_path / "rules.conf"
    folder.mkdir()
    flags = shlex.split(re.search(r"ExecStart=.*/birch-freecell (.*) --data-dir", UNIT)[1])
    window = play(*flags, "--deal", DEAL, TMPDIR=str(folder))
    unpacked = set(folder.rglob("*"))
    names = {file.name.partition(".")[0] for file in unpacked}
    assert "uk" in names and "_decimal" not in names

    (folder / "stale").touch()
    rules.write_text(f"d {folder} - - - 0\n")
    subprocess.run(["systemd-tmpfiles", "--clean", rules], check=True)

    assert set(folder.rglob("*")) == unpacked
    window.await_stillness()
    window.drag(START, TO_CELL)
    window.wait_for(lambda: window.shows_card(AFTER, TO_CELL.target), "the move")
