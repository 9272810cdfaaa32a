"""The command line of a check that comes in parts."""

import argparse


def parts_named(parser: argparse.ArgumentParser, parts: list[str]) -> argparse.Namespace:
    """Parses a command line that names some parts of a check, or none for all of them."""
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    args.parts = args.parts or parts
    return args
