"""`languages`: lists the languages that the window can be shown in."""

import argparse

from game.cli.arguments import print_in_utf_8
from game.language import NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    print_in_utf_8()
    for code, name in NAMES.items():
        print(f"{code}\t{name}")
    return 0
