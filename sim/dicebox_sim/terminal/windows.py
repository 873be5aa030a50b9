"""Keys from a Windows console, and ANSI sequences to it."""

import contextlib
import ctypes
import msvcrt
import sys
import time
from collections.abc import Iterator
from ctypes import wintypes

assert sys.platform == "win32"  # also tells mypy to skip the rest elsewhere

_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL = 0x1, 0x4
_SPECIAL_KEY_PREFIXES = ("\0", "\xe0")
_POLL_S = 0.015


@contextlib.contextmanager
def unbuffered_keys() -> Iterator[None]:
    """msvcrt already reads keys one by one, so only the output mode changes."""
    kernel = ctypes.windll.kernel32
    screen = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
    before = wintypes.DWORD()
    kernel.GetConsoleMode(screen, ctypes.byref(before))
    try:
        kernel.SetConsoleMode(screen, before.value | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL)
        yield
    finally:
        kernel.SetConsoleMode(screen, before.value)


def read_typed(timeout_s: float) -> str:
    # Waiting on the console's handle would spin: key releases signal it, and getwch leaves them.
    deadline = time.monotonic() + timeout_s
    while not msvcrt.kbhit() and time.monotonic() < deadline:
        time.sleep(_POLL_S)
    typed = ""
    while msvcrt.kbhit():
        character = msvcrt.getwch()
        if character in _SPECIAL_KEY_PREFIXES:
            msvcrt.getwch()
        else:
            typed += character
    return typed
