import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import date
from itertools import islice
from pathlib import Path

import pytest

from game import __version__
from game.boards import format_board, parse_board
from game.cli import main
from game.cli.workers import parallel_map
from game.deals import deal
from game.notation import parse_line
from game.play.deals import catalog
from game.rules import line_length, replay, with_cells

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "game"]
ENDLESS = ["solve", "1-8000000000", "--json"]
FIVE_IN_CELLS = (
    """\
Foundations: H-T C-K D-K S-9
Freecells: KS QS JS KH QH
: TS JH
"""
    + ":\n" * 7
)

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev/full")


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return (status, *capsys.readouterr())

    return run


@pytest.fixture
def answers(run):
    def answers(*words, status=0, jobs=1):
        result = run(*words, "--json", "--jobs", jobs)
        assert (result[0], result[2]) == (status, "")
        return [json.loads(line) for line in result[1].splitlines()]

    return answers


@pytest.fixture
def start():
    """Starts the real command in a process group of its own, as a shell does."""
    started = []

    def start(*words, prelude=None, **streams):
        """`prelude` is Python code that runs before the game is imported."""
        script = f"{prelude}\nimport sys\nfrom game.cli import main\nsys.exit(main())"
        command = [sys.executable, "-c", script] if prelude else COMMAND
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        options = {"cwd": ROOT, "text": True, "start_new_session": True}
        started.append(subprocess.Popen([*command, *words], **options, **streams))
        return started[-1]

    yield start
    for process in started:
        if os.name == "posix":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def assert_wins(position, answer):
    moves = parse_line(position, answer["moves"])
    assert replay(position, moves).is_won
    assert (answer["verdict"], answer["length"]) == ("won", line_length(position, moves))


def test_deal_prints_a_numbered_deal_a_level_or_a_daily(run):
    status, out, err = run("deal", 1)
    assert (status, out.splitlines()[0], err) == (0, "JD KD 2S 4C 3S 6D 6S", "")
    assert run("deal", "11,982")[1] == format_board(deal(11982)) + "\n"
    assert run("deal", "--level", 30) == run("deal", catalog.level(30).deal)
    leap_day = catalog.daily(date(2028, 2, 29)).deal
    assert run("deal", "--daily", "2028-02-29") == run("deal", leap_day)


def test_deal_prints_a_board_as_it_was_read_and_knows_a_numbered_one(run, tmp_path):
    board, clean = tmp_path / "board.txt", format_board(deal(617))
    board.write_text(clean.lower().replace(" ", ", "))
    assert run("deal", "--board", board) == (0, clean + "\n", "")
    for words in (["--board", board], [617]):
        assert json.loads(run("deal", *words, "--json")[1]) == {"board": clean, "deal": 617}

    board.write_text(FIVE_IN_CELLS)
    status, out, err = run("deal", "--board", board)
    assert (status, out) == (2, "") and "give --cells 5" in err
    answer = json.loads(run("deal", "--board", board, "--cells", 6, "--json")[1])
    assert answer["deal"] is None and "Freecells: KS QS JS KH QH -\n" in answer["board"]


def test_the_daily_with_no_date_is_todays(run):
    days = {date.today()}
    result = run("deal", "--daily")
    days.add(date.today())  # Midnight may have passed.
    assert result in [run("deal", "--daily", day) for day in days]


def test_solve_answers_in_the_order_asked_with_lines_that_win(answers):
    results = answers("solve", 9, "3-5", 3)
    assert [answer["deal"] for answer in results] == [9, 3, 4, 5, 3]
    for answer in results:
        assert list(answer) == ["deal", "cells", "verdict", "moves", "length", "nodes", "seconds"]
        assert_wins(deal(answer["deal"]), answer)


def test_two_jobs_give_the_same_lines_in_the_same_order_as_one(answers):
    one, two = ([a | {"seconds": 0} for a in answers("solve", "1-20", jobs=n)] for n in (1, 2))
    assert one == two and len(two) == 20


def test_a_short_line_wins_and_is_shorter(answers):
    (usual,), (short,) = answers("solve", 1), answers("solve", 1, "--short", "--max-nodes", 10_000)
    assert_wins(deal(1), short)
    assert short["length"] < usual["length"]


def test_lost_is_an_answer_and_cells_decide_it(answers):
    (lost,), (won,) = (answers("solve", 3, "--cells", cells) for cells in (1, 2))
    assert (lost["cells"], lost["verdict"], lost["moves"], lost["length"]) == (1, "lost", [], None)
    assert_wins(with_cells(deal(3), 2), won)


@pytest.mark.parametrize("command", ["solve", "grade"])
def test_running_out_of_budget_is_unknown_with_status_3(answers, command):
    (answer,) = answers(command, 11982, "--max-nodes", 50, status=3)
    assert (answer["verdict"], answer["nodes"]) == ("unknown", 50)


def test_grade_agrees_with_the_published_table(answers):
    # The values are Theodore Pringle's.
    graded = [(a["deal"], a["min_cells"], a["verdict"]) for a in answers("grade", "2-4")]
    assert graded == [(2, 1, "graded"), (3, 2, "graded"), (4, 2, "graded")]


def test_without_json_the_answers_are_sentences(run):
    assert run("grade", 2)[1] == "Deal 2: needs 1 cell\n"
    assert run("solve", 1, "--cells", 0)[1].startswith("Deal 1: lost with 0 cells, proved by")
    assert "--max-nodes" in run("solve", 1, "--max-nodes", 1)[1]
    assert "--max-nodes" in run("grade", 1, "--max-nodes", 1)[1]
    heading, line = run("solve", 1)[1].split("\n", 1)
    length = line_length(deal(1), parse_line(deal(1), line.split()))
    assert heading == f"Deal 1: won with 4 cells in {length} moves"


def test_a_board_may_fill_more_than_four_cells_if_it_is_given_them(run, answers, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(FIVE_IN_CELLS)
    assert "5 cards are in free cells, but there are 4" in run("solve", "--board", board)[2]
    (answer,) = answers("solve", "--board", board, "--cells", 5)
    assert_wins(parse_board(FIVE_IN_CELLS, cells=5), answer)
    assert answers("grade", "--board", board)[0]["min_cells"] == 5


def test_a_board_can_come_from_standard_input(start):
    process = start("solve", "--board", "-", "--json", stdin=subprocess.PIPE)
    answer = json.loads(process.communicate(format_board(deal(7)))[0])
    assert answer["deal"] is None
    assert_wins(deal(7), answer)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal", "is required"),
        ("deal 0", "'0' is not a deal"),
        ("deal -3", "'-3' is not a deal"),
        ("deal 8589934592", "from 1 to 8589934591"),
        ("deal 1.5", "'1.5' is not a deal"),
        ("deal 1 --level 1", "not allowed with"),
        ("deal --level 31", "from 1 to 30"),
        ("deal --daily 2027-02-29", "'2027-02-29' is not a date"),
        ("solve", "give either deals"),
        ("solve 1 --board -", "give either deals"),
        ("solve 9-3", "write 3-9"),
        ("solve 1-", "'1-' is not a deal"),
        ("solve 1 --cells 8", "from 0 to 7"),
        ("solve 1 --jobs 0", "--jobs"),
        ("solve 1 --fast", "--fast"),
        ("grade 1 --max-nodes lots", "'lots' is not a budget"),
        ("grade --board no-such-file", "cannot read no-such-file"),
        ("slove 1", "'slove' is not a command or a file: the commands are play, deal, solve"),
        (r"C:\games\gone.txt", r"'C:\games\gone.txt' is not a command or a file"),
        ("617", "use --deal 617"),
        ("--deal 0", "'0' is not a deal"),
    ],
)
def test_bad_usage_gets_one_line_and_status_2(run, words, cause):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("birch-freecell: ") and cause in err


def test_version_and_help_describe_the_program(start):
    assert start("--version").communicate() == (f"birch-freecell {__version__}\n", "")
    assert "play" in start("--help").communicate()[0]
    assert "--max-nodes" in start("solve", "--help").communicate()[0]


@pytest.mark.parametrize(
    ("words", "shown"),
    [("help", "list your games"), ("/?", "list your games"), ("help solve", "--max-nodes")],
)
def test_help_may_be_asked_for_in_the_other_usual_ways(capsys, words, shown):
    with pytest.raises(SystemExit, match="0"):
        main(words.split())
    assert shown in capsys.readouterr().out


def test_a_file_dropped_on_the_icon_is_played(run, tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr("game.ui.shell.launch.launch", launched.append)
    monkeypatch.setattr("gc.freeze", lambda: None)
    file = tmp_path / "моя гра.txt"
    file.write_text(format_board(deal(617)), encoding="utf-8-sig", newline="\r\n")
    assert run(file)[0] == run(file, "--cells", 2)[0] == 0
    assert [options.opening.start for options in launched] == [deal(617), with_cells(deal(617), 2)]


def test_a_file_with_a_commands_name_does_not_hide_the_command(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal").touch()
    assert parse_board(run("deal", 617)[1]) == deal(617)


def test_text_commands_import_no_library_that_they_do_not_use(tmp_path):
    commands = [["deal", "--daily"], ["solve", "1-2", "--jobs", "1"], ["grade", "2"]]
    commands.append(["stats", "--data-dir", str(tmp_path)])
    script = f"""
import sys
from game.cli import main
assert not any(map(main, {commands!r}))
print({{"pygame", "tqdm", "charset_normalizer", "game.solver"}} & set(sys.modules))"""
    out = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert out.endswith("{'game.solver'}\n")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_huge_range_streams_and_a_closed_pipe_ends_it_quietly(start, jobs):
    process = start(*ENDLESS, "--jobs", jobs)
    assert [json.loads(line)["deal"] for line in islice(process.stdout, 3)] == [1, 2, 3]
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


@needs_posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_a_run_and_its_workers_quietly(start, jobs):
    process = start(*ENDLESS, "--jobs", jobs)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    # The pipes close only when every worker has gone too.
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)


@needs_posix
@pytest.mark.parametrize("module", ["argparse", "game.rules", "game.solver", "multiprocessing"])
def test_ctrl_c_during_start_up_ends_the_command_quietly(start, module):
    prelude = f"""
import os, sys
def press(event, details):
    if event == "import" and details[0] == {module!r}:
        os.killpg(0, {signal.SIGINT:d})
sys.addaudithook(press)"""
    process = start(*ENDLESS, "--jobs", "2", prelude=prelude)
    assert (process.communicate(timeout=20), process.returncode) == (("", ""), 130)


@needs_posix
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_while_workers_start_is_not_lost(start, method):
    prelude = f"""
import os, time, multiprocessing.process, game.cli.workers
game.cli.workers._START = {method!r}
usual = multiprocessing.process.BaseProcess.start
def start_and_press(worker):
    usual(worker)
    time.sleep(0.03)
    os.killpg(0, {signal.SIGINT:d})
    time.sleep(0.1)
multiprocessing.process.BaseProcess.start = start_and_press"""
    process = start(*ENDLESS, "--jobs", "2", prelude=prelude)
    assert (process.communicate(timeout=20), process.returncode) == (("", ""), 130)


@needs_posix
def test_a_second_ctrl_c_while_the_command_ends_is_quiet_too(start):
    prelude = f"import atexit, signal; atexit.register(signal.raise_signal, {signal.SIGINT:d})"
    process = start(*ENDLESS, "--jobs", "1", prelude=prelude)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=20)[1], process.returncode) == ("", 130)


@pytest.mark.skipif(sys.platform == "darwin", reason="there Python reports the pool's locks")
@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_busy_workers_do_not_outlive_a_command_that_is_killed(start, ending):
    prelude = """
from game.cli.workers import parallel_map
list(parallel_map(exec, ["import time; print(flush=True); time.sleep(600)"] * 2, jobs=2))"""
    process = start(prelude=prelude)
    assert process.stdout.readline() == process.stdout.readline() == "\n"
    getattr(process, ending)()
    assert process.communicate(timeout=20)[1] == ""


@needs_posix
@pytest.mark.parametrize("words", ["deal 0", "solve --board no-such-file"])
def test_an_error_stays_off_standard_output_when_standard_error_is_closed(start, words):
    process = start(*words.split(), preexec_fn=lambda: os.close(2))
    assert (process.communicate()[0], process.returncode) == ("", 2)


@needs_dev_full
def test_an_error_that_cannot_be_written_keeps_its_status(start):
    with Path("/dev/full").open("w") as full:
        process = start("deal", "0", stderr=full)
    assert (process.communicate()[0], process.returncode) == ("", 2)


@needs_dev_full
def test_output_to_a_full_disk_gets_one_line(start):
    with Path("/dev/full").open("w") as full:
        process = start("deal", "1", stdout=full)
    assert process.communicate()[1].endswith("No space left on device\n")
    assert process.returncode == 2


@needs_posix
def test_progress_shows_on_a_terminal_and_stays_out_of_the_results(start):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("solve", "1-5", "--json", "--jobs", "1", stderr=terminal)
    assert [json.loads(line)["deal"] for line in process.stdout] == [1, 2, 3, 4, 5]
    assert b"0/5" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_a_worker_that_dies_is_an_error_and_not_a_wait_without_end():
    with pytest.raises(ChildProcessError, match="killed or ran out of memory"):
        list(parallel_map(os._exit, [1], jobs=2))
