"""After an exception or a watchdog reset. It uses as little of the firmware as it can."""

from __future__ import annotations

import gc
import time
import traceback

from dicebox.view import DARK, key_label, numbered_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.parts.box import Box

MOST_IN_A_ROW = 3
_SAFE_SCREEN_MS = 60_000


def recover(box: Box, error: Exception | None) -> bool:
    """Tell of the fault, and return whether to go back to the saved game."""
    gc.collect()
    if error:
        traceback.print_exception(error)
    cause = type(error).__name__[:20] if error else "It stopped responding"
    box.set_power(True)
    if box.chip.count_fault() < MOST_IN_A_ROW:
        box.lights.show([DARK] * 6, 0)
        _show(box, "Oops! A fault", cause, "Your game is safe")
        time.sleep(2)
        return True

    box.lights.show(numbered_dice((0, 5)), 0)
    _show(
        box,
        "It keeps going wrong",
        cause,
        key_label(0, "Try again"),
        key_label(5, "Give up this game"),
    )
    box.keys.forget_presses()
    give_up_at = box.clock.now() + _SAFE_SCREEN_MS
    while box.clock.now() < give_up_at:
        box.chip.feed_watchdog()
        box.keys.wait(500)
        key = box.keys.next_press()
        if key in (0, 5):
            return key == 0
    from dicebox.sleep import deep_sleep

    return deep_sleep(box)


def _show(box: Box, *lines: str) -> None:
    box.chip.feed_watchdog()
    canvas = box.display.canvas
    canvas.clear()
    for row, line in enumerate(lines):
        canvas.text(canvas.small, line, 0, 4 + 15 * row)
    box.display.present_at_once()
