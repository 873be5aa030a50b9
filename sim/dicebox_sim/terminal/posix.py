"""Keys from a terminal on Linux and macOS."""

import contextlib
import os
import select
import sys
import termios
import tty
from collections.abc import Iterator

assert sys.platform != "win32"  # also tells mypy to skip the rest there

_DISABLED = b"\0" if sys.platform == "linux" else b"\xff"
_REST_OF_SEQUENCE_S = 0.05


@contextlib.contextmanager
def unbuffered_keys() -> Iterator[None]:
    keyboard = sys.stdin.fileno()
    before = termios.tcgetattr(keyboard)
    try:
        tty.setcbreak(keyboard)
        # Ctrl-Z must come as a key. As a signal it stops `uv run` first, and the shell then
        # takes the terminal before it can be restored.
        mode = termios.tcgetattr(keyboard)
        mode[tty.CC][termios.VSUSP] = _DISABLED
        termios.tcsetattr(keyboard, termios.TCSANOW, mode)
        yield
    finally:
        with contextlib.suppress(termios.error):  # the terminal may have gone
            termios.tcsetattr(keyboard, termios.TCSANOW, before)
            termios.tcflush(keyboard, termios.TCIFLUSH)


def read_typed(timeout_s: float) -> str:
    typed = _read(timeout_s)
    # Over a slow link an arrow key can arrive in pieces, and its first is Esc.
    if typed.endswith(("\x1b", "\x1b[", "\x1bO")):
        typed += _read(_REST_OF_SEQUENCE_S)
    return typed


def _read(timeout_s: float) -> str:
    keyboard = sys.stdin.fileno()
    if not select.select([keyboard], [], [], timeout_s)[0]:
        return ""
    try:
        data = os.read(keyboard, 4096)
    except OSError as error:
        raise EOFError from error
    if not data:
        raise EOFError
    return data.decode(errors="ignore")
