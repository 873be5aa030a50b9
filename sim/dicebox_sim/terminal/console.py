"""Taking over the terminal, reading keys from it, and giving it back."""

import contextlib
import os
import shutil
import signal
import sys
from collections.abc import Iterator
from types import FrameType

if sys.platform == "win32":
    from dicebox_sim.terminal.windows import read_typed, unbuffered_keys
else:
    from dicebox_sim.terminal.posix import read_typed, unbuffered_keys

# The alternate screen, with no cursor and no wrapping; and the way back.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"

_CTRL_Z = "\x1a"
_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(each and each.isatty() for each in streams) and os.environ.get("TERM") != "dumb"


def has_true_colour() -> bool:
    return sys.platform == "win32" or os.environ.get("COLORTERM") in ("truecolor", "24bit")


class Console:
    """The terminal, for the length of a `with`."""

    def __init__(self) -> None:
        self.was_wiped = False
        self._handlers = contextlib.ExitStack()
        self._modes = contextlib.ExitStack()

    def __enter__(self) -> "Console":
        with contextlib.ExitStack() as undo:
            undo.enter_context(self._catching_signals())
            undo.callback(self._modes.close)
            self._take()
            self._handlers = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._handlers.close()

    @property
    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns = rows = 0
        # A serial line does not know its size.
        return (columns, rows) if columns and rows else shutil.get_terminal_size()

    def read(self, timeout_s: float) -> str:
        """What has been typed, waiting up to `timeout_s` for it. Raises EOFError at a hang-up."""
        typed = read_typed(timeout_s)
        if _CTRL_Z in typed:
            self._suspend()
        return typed

    def write(self, text: str) -> None:
        # As bytes, since the locale's encoding may have no braille.
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()

    def _take(self) -> None:
        self._modes.enter_context(unbuffered_keys())
        self._modes.callback(self._leave)
        self.write(ENTER)
        self.was_wiped = True

    def _leave(self) -> None:
        with contextlib.suppress(OSError):  # the terminal may have gone
            self.write(LEAVE)

    @contextlib.contextmanager
    def _catching_signals(self) -> Iterator[None]:
        with contextlib.ExitStack() as undo:
            for name in _ENDING_SIGNALS:
                if number := getattr(signal, name, None):
                    undo.callback(signal.signal, number, signal.signal(number, _exit))
            yield

    def _suspend(self) -> None:
        """Give the terminal back to the shell until `fg`."""
        if sys.platform != "win32":
            self._modes.close()
            os.killpg(os.getpgrp(), signal.SIGTSTP)  # the whole job, as the terminal would
            self._take()


def _exit(number: int, _frame: FrameType | None) -> None:
    raise SystemExit(128 + number)
