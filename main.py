"""Opens the window, or hands over to the command line."""

import multiprocessing
import sys


def main() -> int:
    # In a frozen app, each process of a pool would otherwise start the app again, without end.
    multiprocessing.freeze_support()
    from plainly.cli.commands import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
