"""The `tablero` command."""

import signal
import sys

from . import _tablero


def main() -> int:
    # Python's own handler would only note Ctrl-C for later.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _tablero.main(["tablero", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
