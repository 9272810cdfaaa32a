"""The `birch-freecell` command. Imports wait until Ctrl-C can end it without a traceback."""

import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        try:
            from game.cli.interrupts import ctrl_c_delayed

            with ctrl_c_delayed():
                if getattr(sys, "frozen", False):
                    # In the bundle a worker may be this same executable, and branches off here.
                    import multiprocessing

                    multiprocessing.freeze_support()
                from game.cli.commands import run
            return run(list(sys.argv[1:] if argv is None else argv))
        finally:
            if argv is None:
                # The process is ending, and freeing a large search leaves time for another Ctrl-C.
                import signal

                signal.signal(signal.SIGINT, signal.SIG_IGN)
    except KeyboardInterrupt:
        return INTERRUPTED
