"""The `birch-freecell` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import NoReturn

from game import __version__
from game.boards import BoardError
from game.cli.arguments import UsageError

PROGRAM = "birch-freecell"
BAD_USAGE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

_SUMMARIES = {
    "play": "open the game (the default command)",
    "deal": "print a deal as a board",
    "solve": "find a winning line, or prove that there is none",
    "grade": "find the fewest free cells that win",
    "stats": "print your results",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _load(command: str) -> ModuleType:
    """Imports one command alone, by statements that the bundler can see."""
    match command:
        case "deal":
            import game.cli.deal
        case "solve":
            import game.cli.solve
        case "grade":
            import game.cli.grade
        case "stats":
            import game.cli.stats
        case "play":
            import game.cli.play  # noqa: F401
    return sys.modules[f"game.cli.{command}"]


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    parser = _Parser(
        prog=PROGRAM,
        description="FreeCell with an exact solver inside.",
        epilog=f"'{PROGRAM} COMMAND --help' lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in _SUMMARIES.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = _load(name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    status: int = args.run(args)
    print(end="", flush=True)
    return status


def _fail(message: str) -> int:
    print(f"{PROGRAM}:", *message.splitlines(), file=sys.stderr)
    return BAD_USAGE


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # In the bundle a worker process is this same executable, and branches off here.
        import multiprocessing

        multiprocessing.freeze_support()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except (UsageError, BoardError) as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("out of memory")
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritable_output()
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else _fail(str(error))
