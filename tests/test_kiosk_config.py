"""kiosk.toml as people save it, and as they get it wrong."""

import re
import struct
import unicodedata
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.ui.shell import launch
from game.ui.shell.kiosk.config import read_config
from game.ui.shell.kiosk.hours import Hours
from tools.robot.users import TouchUser

WHOLE = """\
name = "Bücherei {Süd} <b>"
welcome = "Bleiben Sie, solange Sie mögen."
logo = "logo.png"
languages = ["en", "de"]
idle = 120
max_volume = 40
locked = ["volume", "muted"]
hours = "09:00-18:00"
pin = "0711"

[settings]          # what each visit starts with
large_indices = true
speed = 1
"""


@pytest.fixture
def path(tmp_path):
    pygame.image.save(pygame.Surface((30, 20)), tmp_path / "logo.png")
    return tmp_path / "kiosk.toml"


@pytest.mark.parametrize(
    "data",
    [
        WHOLE.encode(),
        WHOLE.replace("\n", "\r\n").encode("utf-8-sig"),
        unicodedata.normalize("NFD", WHOLE).replace("\n", "\r").encode(),
    ],
    ids=["plain", "bom-crlf", "mac"],
)
def test_a_file_of_the_first_form_reads_the_same_however_its_utf_8_was_saved(path, data):
    path.write_bytes(data)
    config = read_config(path)
    assert (config.name, config.welcome[""][-6:]) == ("Bücherei {Süd} <b>", "mögen.")
    assert (config.idle, config.max_volume, config.pin) == (120, 40, "0711")
    assert (config.hours, config.locked) == (Hours((((540, 1080),),) * 7), {"volume", "muted"})
    assert config.settings == {"large_indices": True, "speed": 1.0}
    assert config.logo.size == (30, 20)


def check(path, capsys):
    """The status and the output of `--config` without `--kiosk`."""
    status = main(["--config", str(path), "--data-dir", str(path.parent / "saves")])
    assert not (path.parent / "saves").exists()
    return status, *capsys.readouterr()


@pytest.mark.parametrize("name", ["School №7", "Birch™", "Café\xa0! ©", "Δήμος", "Škola č. 7"])
def test_a_name_is_printed_as_it_was_written(path, capsys, name):
    path.write_text(f'name = "{name}"', "utf-8")
    status, out, _err = check(path, capsys)
    assert (status, out.split("\n")[:2]) == (0, [f"name: {name}", "hours: always open"])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", [WHOLE, 'name = "Town’s"'], ids=["whole", "short"])
def test_any_other_encoding_is_told_to_be_utf_8(path, capsys, text, encoding):
    path.write_text(text, encoding)
    status, out, err = check(path, capsys)
    assert (status, out) == (2, "") and err.endswith("save it as UTF-8\n")


def test_the_manuals_example_is_in_order_and_runs_a_kiosk(tmp_path, capsys, start):
    page = (Path(__file__).parents[1] / "docs" / "reference" / "kiosk.md").read_text("utf-8")
    path = tmp_path / "kiosk.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    status, out, err = check(path, capsys)
    assert (status, err) == (0, "") and "4711" not in out
    assert out.splitlines()[:4] == [
        "name: Town Library",
        "welcome (en): Stay as long as you like.",
        "welcome (de): Bleiben Sie, so lange Sie mögen.",
        "hours (mon): 09:00-12:00, 13:00-18:00",
    ]
    assert "hours (sun): closed" in out
    assert "Town Library" in start(kiosk=read_config(path)).labels


def test_the_sign_has_the_welcome_of_the_chosen_language_or_else_the_first(path, start):
    path.write_text('[welcome]\nde = "Hallo"\npt = "Olá"', "utf-8")
    rig, seen = start(kiosk=read_config(path), fps=5), []
    for language in ("Português (Brasil)", "Français"):
        TouchUser(rig).choose(language)
        seen += {"Hallo", "Olá"} & set(rig.labels)
    assert seen == ["Olá", "Hallo"]


def test_characters_that_take_no_room_are_left_out(path):
    path.write_text('name = "\u200eTown \u200b Li\xadbrary\ufe0f"', "utf-8")
    assert read_config(path).name == "Town Library"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('nmae = "x"', "unknown key 'nmae': did you mean name?"),
        ("name = Town Library", "name: Invalid value"),
        ("name = “Town”", "straight quotes"),
        ('name = "a\\u0000b"', "name: has the character U+0000"),
        (f'welcome = "{"x" * 161}"', "welcome: has 161 characters"),
        ('name =\xa0"Town"', "no-break space"),
        ("idle = true", "idle: must be a whole number"),
        ("max_volume = 101", "max_volume: must be a whole number from 0 to 100"),
        ('locked = "volume"', "locked: must be a list"),
        ('locked = ["mute"]', "locked: unknown setting 'mute': did you mean muted?"),
        ('languages = ["English"]', "languages: 'English' is not one of the game's languages"),
        ('hours = "9am-6pm"', "hours: must be two times"),
        ('hours = "9:00-5:00"', "hours: write 17:00, or 05:00"),
        ("pin = 4711", "pin: must be 4 to 12 digits, in quotes"),
        ('logo = "none.png"', "logo: there is no file"),
        ('logo = "kiosk.toml"', "is not a whole PNG or JPEG"),
        ("volume = 30", "volume: this belongs under"),
        ('[settings]\npin = "4711"', "pin belongs above"),
        ("[settings]\nmuted = 1", "muted must be one of true, false"),
        ("a." * 30_000 + "a = 1", "line 1 has over 100 dots"),
        ("\n[" + '"a" . ' * 9_000 + "a]", "line 2 has over 100 dots"),
        ('name = "\u200b"', "name: shows nothing: it has only characters such as U+200B ZERO"),
        ('welcome = "\ufe0f \xad"', "welcome: shows nothing"),
        ('name = "Town 图书馆"', "name: has 图 (U+56FE CJK UNIFIED IDEOGRAPH-56FE), which the"),
        ('[welcome]\nen = "Hi 😀"', "welcome: en: has 😀 (U+1F600 GRINNING FACE)"),
        ('[welcome]\nnl = "Hoi"', "welcome: 'nl' is not one of the game's languages"),
        ('[welcome]\npt = "a"\npt_BR = "b"', "a second welcome for the language pt_BR"),
        ('[welcome]\nen = "a"\nidle = 9', "idle belongs above the line that says [welcome]"),
        ('[hours]\nmonday = "closed"', "hours: unknown day 'monday': did you mean mon?"),
        ('[hours]\nmon = "9:00-12:00, 1:00-5:00"', "hours: mon: write 1:00-5:00 on the 24-hour"),
        ('[hours]\nsat = "10-14"', "hours: sat: must be two times"),
        ('[hours]\nsun = "closed"', "hours: every day is closed"),
        ("[hours]\nvolume = 30", "volume belongs under a line that says [settings]"),
        ("{\\rtf1 name}", "save it as UTF-8"),
        ("#" * 70_000, "over 64 KiB"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_mistake_is_status_2_and_is_named(path, capsys, monkeypatch, text, words):
    monkeypatch.setattr(launch, "launch", lambda _options: None)
    path.write_text(text, "utf-8")
    assert main(["--kiosk", "--data-dir", str(path.parent)]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("name", ["logo.png", "logo.jpg"])
def test_a_large_logo_is_refused_by_its_header_or_its_length(path, name):
    logo = path.with_name(name)
    pygame.image.save(pygame.Surface((301, 301)), logo)
    path.write_text(f'logo = "{name}"')
    assert read_config(path).logo.size == (301, 301)
    data, form = logo.read_bytes(), ">II" if name.endswith("png") else ">HH"
    huge = data.replace(struct.pack(form, 301, 301), struct.pack(form, 60_000, 60_000))
    for bad, words in ((huge, "60000×60000"), (data + bytes(2**21), "over 2 MiB")):
        logo.write_bytes(bad)
        with pytest.raises(ValueError, match=words):
            read_config(path)


def test_a_flag_wins_over_the_file(path, monkeypatch):
    launched = []
    monkeypatch.setattr(launch, "launch", launched.append)
    path.write_text(WHOLE, "utf-8")
    for flags in ([], ["--idle", "7"]):
        assert main(["--kiosk", "--config", str(path), *flags]) == 0
    assert [options.kiosk.idle for options in launched] == [120, 7]
