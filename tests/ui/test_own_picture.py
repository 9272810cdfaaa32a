"""A picture of the player's own, dropped on the window."""

import io
import struct
import zlib

import pygame
import pytest

from game.play.setup import Setup
from game.ui.pictures import cloths
from game.ui.pictures.photos import PhotoError, read_photo
from game.ui.theme import CORAL, CREAM, GOLD, SAGE
from tests.colours import WCAG_AA, WCAG_SHAPES, contrast, luminance
from tools.robot.kiosk import LIBRARY

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
# What a camera stores for an upright picture of red, green, then blue, white.
STORED = {
    1: (RED, GREEN, BLUE, WHITE),
    2: (GREEN, RED, WHITE, BLUE),
    3: (WHITE, BLUE, GREEN, RED),
    4: (BLUE, WHITE, RED, GREEN),
    5: (RED, BLUE, GREEN, WHITE),
    6: (GREEN, WHITE, RED, BLUE),
    7: (WHITE, GREEN, BLUE, RED),
    8: (BLUE, RED, WHITE, GREEN),
}


def packed(size, quarters, kind="jpg"):
    picture, file = pygame.Surface(size, depth=24), io.BytesIO()
    width, height = size[0] // 2, size[1] // 2
    for n, colour in enumerate(quarters):
        picture.fill(colour, (n % 2 * width, n // 2 * height, width, height))
    pygame.image.save(picture, file, kind)
    return file.getvalue()


def photograph(size, orientation, order=">"):
    tags = b"Exif\0\0" + {">": b"MM", "<": b"II"}[order]
    tags += struct.pack(f"{order}HIH", 42, 8, 2) + struct.pack(f"{order}HHII", 0x10F, 2, 1, 0)
    tags += struct.pack(f"{order}HHIHxxI", 0x112, 3, 1, orientation, 0)
    jpeg = packed(size, STORED[orientation])
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(tags) + 2) + tags + jpeg[2:]


def png_claiming(width, height):
    png = packed((8, 8), STORED[1], "png")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def hues(picture):
    """Of the four corners."""
    right, bottom = picture.width - 2, picture.height * 0.9
    corners = (picture.get_at(at) for at in ((1, 1), (right, 1), (1, bottom), (right, bottom)))
    return tuple(tuple(255 * (part > max(it[:3]) / 2) for part in it[:3]) for it in corners)


def drop(rig, path, data=None):
    if data is not None:
        path.write_bytes(data)
    rig.post(pygame.DROPFILE, file=str(path))
    rig.frame()


def said(rig):
    return " ".join([rig.message, *rig.app.notices.all])


@pytest.fixture
def table(start, tmp_path):
    return lambda: start(Setup.numbered(1), tmp_path / "data", reduced_motion=True)


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("orientation", STORED)
def test_a_photograph_is_turned_as_its_tag_says(tmp_path, orientation, order):
    (path := tmp_path / "photo.jpg").write_bytes(photograph((64, 32), orientation, order))
    upright = read_photo(path, 10_000).unpack(100)
    assert upright.size == ((64, 32) if orientation < 5 else (32, 64))
    assert hues(upright) == STORED[1]


def test_a_pngs_packed_text_is_never_unpacked(tmp_path):
    png, text = packed((64, 32), STORED[1], "png"), b"zTXtk\0\0" + zlib.compress(b"a" * 10**6)
    chunk = struct.pack(">I", len(text) - 4) + text + struct.pack(">I", zlib.crc32(text))
    (path := tmp_path / "a.png").write_bytes(png[:33] + chunk * 300 + png[33:])
    photo = read_photo(path, 10**6)
    assert b"zTXt" not in photo.data and hues(photo.unpack(100)) == STORED[1]


def test_a_jpeg_of_a_thousand_passes_is_never_unpacked(tmp_path):
    jpeg = packed((64, 32), STORED[1])
    scan = jpeg[jpeg.index(b"\xff\xda") : -2]
    (path := tmp_path / "a.jpg").write_bytes(jpeg.replace(scan, scan * 1000))
    with pytest.raises(PhotoError, match="DAMAGED"):
        read_photo(path, 10**6)


def test_a_phones_photograph_shows_upright_and_outlives_its_file(table, tmp_path):
    with table() as rig:
        drop(rig, path := tmp_path / "IMG_0001.JPG", photograph((4000, 3000), 6))
        assert hues(rig.picture()) == STORED[1]
    path.unlink()
    (copy,) = (tmp_path / "data").glob("*.jpg")
    assert b"Exif" not in copy.read_bytes()
    (tmp_path / "data").rename(moved := tmp_path / "moved")
    with type(rig)(Setup.numbered(1), moved) as rig:
        assert hues(rig.picture()) == STORED[1]


def test_a_second_picture_takes_the_place_of_the_first(table, tmp_path):
    rig = table()
    for orientation in (1, 3):
        drop(rig, tmp_path / "no suffix", packed((80, 48), STORED[orientation], "png"))
        assert hues(rig.picture()) == STORED[orientation]
    assert len(list((tmp_path / "data").glob("table*"))) == 1


def test_a_copy_that_is_damaged_leaves_green_felt(table, tmp_path):
    with table() as rig:
        drop(rig, tmp_path / "a.png", packed((80, 48), STORED[2], "png"))
    (copy,) = (tmp_path / "data").glob("*.jpg")
    copy.write_bytes(b"")
    assert hues(table().picture())[0][:2] == (0, 255)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: png_claiming(60_000, 60_000), "25 megapixels"),
        (lambda: png_claiming(8, 8) + bytes(32 * 10**6), "32 MB"),
        (lambda: png_claiming(4000, 3000), "damaged"),
        (lambda: png_claiming(0, 0), "damaged"),
        (lambda: packed((640, 480), STORED[1], "png")[:-200], "damaged"),
        (lambda: photograph((640, 480), 1)[:-900], "damaged"),
        (lambda: b"\xff\xd8" + b"\xff" * 10**6, "damaged"),
        (lambda: b"Dear diary", "not a PNG or JPEG"),
        (lambda: b"", "not a PNG or JPEG"),
        (lambda: None, "cannot be read"),
    ],
)
def test_an_unfit_picture_is_refused_by_name_and_changes_nothing(table, tmp_path, data, reason):
    rig = table()
    drop(rig, tmp_path / "good.png", packed((80, 48), STORED[1], "png"))
    drop(rig, tmp_path / "my {cat}.jpg", data())
    assert "my {cat}.jpg" in said(rig) and reason in said(rig)
    assert hues(rig.picture()) == STORED[1]
    assert len(list((tmp_path / "data").glob("table*"))) == 1


def test_a_kiosk_takes_no_picture(start, tmp_path):
    rig = start(None, tmp_path / "data", kiosk=LIBRARY)
    drop(rig, tmp_path / "a.png", packed((80, 48), STORED[1], "png"))
    assert not list((tmp_path / "data").glob("table*"))


@pytest.mark.parametrize("shape", [(1, 1), (2000, 1), (1, 2000)])
def test_a_picture_of_any_shape_fills_the_window(table, tmp_path, shape):
    pygame.image.save(pygame.transform.invert(pygame.Surface(shape)), path := tmp_path / "a.png")
    drop(rig := table(), path)
    assert hues(rig.picture()) == (WHITE,) * 4
    rig.screens.go_home()
    rig.frame()
    assert hues(rig.picture()) == (WHITE,) * 4


@pytest.mark.parametrize("colour", ["white", "yellow", "gray", "black"])
def test_text_keeps_its_contrast_on_any_picture(tmp_path, colour):
    (path := tmp_path / "a.png").write_bytes(packed((8, 8), [colour] * 4, "png"))
    for for_menus, texts in ((False, [CREAM]), (True, [CREAM, SAGE, GOLD, CORAL])):
        ground = cloths.render_own_picture((80, 48), str(path), for_menus=for_menus)
        brightest = max((ground.get_at((x, 24)) for x in range(80)), key=luminance)
        assert min(contrast(ink, brightest) for ink in texts) >= WCAG_AA
        assert contrast(CORAL, brightest) >= WCAG_SHAPES
