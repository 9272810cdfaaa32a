"""Runs the command that is named. Each is a module with `add_arguments` and `run`."""

import argparse
import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NoReturn, TextIO

from game import __version__
from game.boards import BoardError
from game.cli.arguments import UsageError
from game.cli.interrupts import ctrl_c_delayed
from game.text.terminal import printable

PROGRAM = "birch-freecell"
BAD_USAGE, PIPE_CLOSED = 2, 141

_SUMMARIES = {
    "play": "open the game (the default command)",
    "deal": "print a deal, or a board as it was read",
    "solve": "find a winning line, or prove that there is none",
    "grade": "find the fewest free cells that win",
    "review": "replay a game and rate its moves",
    "stats": "print your results",
    "history": "list your games, the latest first",
    "languages": "list the languages that the game can be played in",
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
        case "review":
            import game.cli.review
        case "stats":
            import game.cli.stats
        case "history":
            import game.cli.history
        case "languages":
            import game.cli.languages
        case "play":
            import game.cli.play  # noqa: F401
    return sys.modules[f"game.cli.{command}"]


def _in_full(words: list[str]) -> list[str]:
    """The words with their command first, or with one of the program's own flags."""
    match words:
        case [first, *_] if first in (*_SUMMARIES, "-h", "--help", "--version"):
            return words
        case ["help" | "/?", *command]:
            return [*(_in_full(command) if command else []), "--help"]
        case [first, *flags] if not first.startswith("-"):
            # A file that is dropped on the game's icon, or opened with it, arrives this way.
            if Path(first).is_file():
                return ["play", "--board", first, *flags]
            if first.isdecimal():
                raise UsageError(f"'{first}' is not a command: for a deal, use --deal {first}")
            raise UsageError(
                f"'{first}' is not a command or a file: the commands are {', '.join(_SUMMARIES)}"
            )
    return ["play", *words]


def _parse(words: list[str]) -> argparse.Namespace:
    words = _in_full(words)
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
    return parser.parse_args(words)


def _drop_unwritable(stream: TextIO | None) -> None:
    """Python flushes once more as it exits, and would complain."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)
    return BAD_USAGE


def run(words: list[str]) -> int:
    """The command's exit status. An error becomes one line on standard error."""
    if sys.stderr is None:
        # It was closed, and print() would fall back on standard output.
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace")
    try:
        with ctrl_c_delayed():
            args = _parse(words)
        status: int = args.run(args)
        print(end="", flush=True)
        return status
    except (UsageError, BoardError) as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("out of memory")
    except OSError as error:
        _drop_unwritable(sys.stdout)
        return PIPE_CLOSED if _is_closed_pipe(error) else _fail(str(error))
    finally:
        _drop_unwritable(sys.stderr)
