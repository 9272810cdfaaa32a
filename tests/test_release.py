"""The workflow, the checks and the build, as far as they can be tested without running them."""

import re
import runpy
import shutil
import subprocess
import sys
from fnmatch import filter as matching
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WORKFLOW = (ROOT / ".github" / "workflows" / "build.yml").read_text("utf-8")
JOBS = re.split(r"^  [\w-]+:$", WORKFLOW.partition("\njobs:")[2], flags=re.MULTILINE)


def released_files():
    """What each job's steps put in release/, on each platform that they run on."""
    for job in JOBS:
        for platform in re.findall(r"platform: ([\w-]+)", job):
            stem = re.search(r"RELEASED: release/(.*)\$\{\{ matrix.platform }}$", job, re.MULTILINE)
            for step in job.split("\n      - "):
                system = re.match(r"if: runner.os == '(\w+)'", step)
                if not system or platform.startswith(system[1].lower()):
                    for ending in re.findall(r'"\$RELEASED([^"]*)"', step):
                        yield stem[1] + platform + ending


@pytest.mark.parametrize("pages", ["README.md", "docs/**/*.md"])
def test_each_download_that_the_manual_names_is_made_by_the_workflow(pages):
    text = " ".join(page.read_text("utf-8") for page in ROOT.glob(pages))
    named = re.findall(r"birch-freecell-(?:linux|windows|macos)-[\w*.-]*\w", text)
    assert named
    assert [name for name in named if not matching(released_files(), name)] == []


def test_the_job_that_installs_from_a_git_url_fetches_the_whole_history():
    [job] = [job for job in JOBS if ".ci/run" in job]
    assert "fetch-depth: 0" in job


@pytest.mark.skipif(sys.platform != "linux", reason="the checks run on Linux")
def test_a_shallow_clone_is_refused_before_anything_is_installed(tmp_path):
    def run(*words, folder="whole"):
        return subprocess.run(words, cwd=tmp_path / folder, capture_output=True, text=True)

    shutil.copytree(ROOT / ".ci", tmp_path / "whole" / ".ci")
    commit = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "A"]
    for words in (["git", "init"], ["git", "add", "."], commit, [*commit, "--allow-empty"]):
        run(*words).check_returncode()
    run("git", "clone", "--depth", "1", (tmp_path / "whole").as_uri(), "../shallow")
    assert run("bash", ".ci/check-clone").returncode == 0
    # With `false` for its Python, the check cannot reach pip even if this test fails.
    refused = run("bash", ".ci/check-packages", "false", folder="shallow")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.endswith("git fetch --unshallow\n")


@pytest.mark.skipif(sys.platform != "linux", reason="the checks run on Linux")
def test_checks_that_run_together_fail_at_the_first_command_that_does():
    script = "set -e; source .ci/together.sh; a() { false; true; }; b() { true; }; together a b"
    done = subprocess.run(["bash", "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "Failed: a\n")


def test_the_executable_leaves_out_nothing_that_the_game_or_its_dates_need():
    trimming = runpy.run_path(ROOT / "packaging" / "trimming.py")
    trimming["check_unused"](ROOT / "game")
    script = (
        "import sys; sys.modules.update(dict.fromkeys([*sys.argv[1:], '_decimal']))\n"
        "from babel import dates, numbers\n"
        "print(dates.format_date(locale='de'), numbers.format_decimal(1234.5, locale='de'))"
    )
    line = [sys.executable, "-c", script, *trimming["unneeded_modules"]()]
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.stdout.endswith(" 1.234,5\n"), done.stderr
