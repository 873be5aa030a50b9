"""Turning things off. The game is already saved, so there is nothing to write."""

from __future__ import annotations

import time

from dicebox.view import DARK, MENU, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from dicebox.app import App
    from dicebox.parts.box import Box


def doze(app: App) -> None:
    """Go dark until a key is pressed, or until it is time for deep sleep."""
    box, power = app.box, app.power
    if power.is_empty:
        sleep_on_empty_cell(app)
    box.set_power(False)
    while box.keys.next_press() is None:
        box.chip.feed_watchdog()
        box.keys.wait(1000)
        app.now = box.clock.now()
        power.check_cell()
        if power.is_empty or power.is_idle_for("sleep_after"):
            deep_sleep(box)
    # That press only wakes the box: nobody could see what it would have done.
    app.now = box.clock.now()
    app.ignore(500, range(MENU + 1))
    power.note_use()
    box.set_power(True)


def sleep_on_empty_cell(app: App) -> NoReturn:
    app.show_at_once(
        page("", "Battery empty", ["Please charge it.", "Your game is saved."]), [DARK] * 6
    )
    time.sleep(3)
    deep_sleep(app.box)


def deep_sleep(box: Box) -> NoReturn:
    box.set_power(False)
    box.keys.deinit()
    box.chip.deep_sleep(box.build)
