import pytest

from game.cli import main

NAME = "a\x1b]0;title\x07\x9b2J\u202eé b.txt"


@pytest.mark.parametrize(
    "words",
    [
        [NAME],
        ["deal", "--board", NAME],
        ["review", "1", "--moves", NAME],
        ["deal", "1", NAME],
        ["--kiosk", "--config", NAME],
    ],
    ids=range(5),
)
def test_a_files_name_reaches_the_terminal_with_its_control_characters_spelt_out(words, capsys):
    assert main(words) == 2
    message = capsys.readouterr().err.removesuffix("\n")
    assert message.isprintable() and r"a\x1b]0;title\x07\x9b2J\u202eé b.txt" in message
