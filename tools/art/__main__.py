"""Rewrites the pictures in `assets/`."""

import argparse
from pathlib import Path

import pygame

from game.resources import resource
from game.ui.pictures.packs import Pack
from tools.art import icons
from tools.art.cards import birch_deck, classic_deck
from tools.art.emblems import emblems
from tools.art.plain import plain_deck
from tools.art.scenery import scenery
from tools.art.sheet import contact_sheet


def drawings() -> dict[Path, str]:
    """Every SVG file and what belongs in it."""
    folders = {
        Pack.BIRCH.folder: birch_deck(),
        Pack.CLASSIC.folder: classic_deck(),
        Pack.PLAIN.folder: plain_deck(),
        "emblems": emblems(),
        "scenery": scenery(),
    }
    return {
        resource("assets", folder, f"{name}.svg"): svg
        for folder, files in folders.items()
        for name, svg in files.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument(
        "--sheet", type=Path, metavar="PNG", help="also save both decks as a picture"
    )
    sheet = parser.parse_args().sheet
    for path, svg in drawings().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(svg, encoding="utf-8", newline="\n")
    for kind, data in (("png", icons.png(256)), ("ico", icons.ico()), ("icns", icons.icns())):
        resource("assets", f"icon.{kind}").write_bytes(data)
    if sheet:
        try:
            pygame.image.save(contact_sheet(card_width=110), sheet)
        except (OSError, pygame.error) as error:
            parser.exit(1, f"cannot write {sheet}: {error}\n")


if __name__ == "__main__":
    main()
