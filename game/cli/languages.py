"""`languages`: lists the languages that the window can be shown in."""

import argparse
import sys
from io import TextIOWrapper

from game.language import NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # A pipe on Windows would get an encoding that has no Cyrillic.
        sys.stdout.reconfigure(encoding="utf-8")
    for code, name in NAMES.items():
        print(f"{code}\t{name}")
    return 0
