"""The real command starts the real voice."""

from select import select

from game.play.setup import Setup
from game.rules import CELLS, COLUMNS, Move, apply
from tests.window.command import ROOT
from tools.speech_server import no_server


def test_speak_with_a_broken_library_says_how_to_get_it_and_plays_on(play, tmp_path):
    (tmp_path / "prism.py").write_text("raise ImportError", encoding="utf-8")
    with no_server() as server:
        game = play("--speak", "--deal", 1, PYTHONPATH=f"{ROOT}:{tmp_path}", **server.variables)
        game.wait_for(lambda: select([game.process.stdout], [], [], 0)[0], "the notice")
        game.press("1", "0")
        game.await_position(apply(Setup.numbered(1).start, Move(COLUMNS[0], CELLS[0])))
        game.ask_to_close()
        status, output = game.ending()
    assert status == 0
    assert output == "Speech needs one more library. To get it: pip install prismatoid\n"
