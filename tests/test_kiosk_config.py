"""kiosk.toml as people save it, and as they get it wrong."""

import struct
import unicodedata

import pygame
import pytest

from game.cli import main
from game.ui.shell import launch
from game.ui.shell.kiosk.config import Hours, read_config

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
        WHOLE.replace("\n", "\r\n").encode("utf-16"),
        WHOLE.encode("cp1252"),
        unicodedata.normalize("NFD", WHOLE).replace("\n", "\r").encode(),
    ],
    ids=["plain", "bom-crlf", "utf-16", "windows", "mac"],
)
def test_it_reads_the_same_however_it_was_saved(path, data):
    path.write_bytes(data)
    config = read_config(path)
    assert (config.name, config.welcome[-6:]) == ("Bücherei {Süd} <b>", "mögen.")
    assert (config.idle, config.max_volume, config.pin) == (120, 40, "0711")
    assert (config.hours, config.locked) == ((540, 1080), {"volume", "muted"})
    assert config.settings == {"large_indices": True, "speed": 1.0}
    assert config.logo.size == (30, 20)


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
        ("#" * 70_000, "over 64 KiB"),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_is_status_2_and_is_named(path, capsys, text, words):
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


def test_hours_may_run_through_midnight():
    night = Hours(22 * 60, 6 * 60)
    assert [hour for hour in range(24) if night.include(hour * 60)] == [0, 1, 2, 3, 4, 5, 22, 23]
    assert Hours(0, 24 * 60).include(23 * 60 + 59)
