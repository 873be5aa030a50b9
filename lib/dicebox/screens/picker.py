"""Choosing one value from several."""

from __future__ import annotations

from dicebox.screens.screen import DOUBLE_TAP_MS, Screen
from dicebox.view import BANK, MENU, ROLL, key_label, numbered_dice, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicebox.app import App
    from dicebox.screens.lists import Action
    from dicebox.view import Die, View


_PERCENTS = {"brightness": (5, 8, 12, 20, 30, 50), "volume": (0, 25, 50, 75, 100)}


class Picker(Screen):
    """One value at a time, in large type, with a line about it. `choose` hears every change."""

    pauses_thinking = True

    def __init__(
        self,
        app: App,
        title: str,
        options: Sequence[tuple[str, str]],
        index: int,
        choose: Callable[[int], None],
        back: Action,
    ) -> None:
        super().__init__(app)
        self._title = title
        self._options = options
        self._index = index
        self._choose = choose
        self._back = back
        self._last_key = BANK
        app.ignore(DOUBLE_TAP_MS, range(ROLL))

    def press(self, key: int) -> Screen | None:
        if key in (ROLL, MENU):
            self.app.saves.note_choices()
            return self._back()
        if key in (0, 5):
            self._last_key = key
            self._index = (self._index + (1 if key else -1)) % len(self._options)
            self._choose(self._index)
        return None

    def long_press(self, key: int) -> Screen | None:
        at_end = self._index == (len(self._options) - 1 if key else 0)
        return self.press(key) if key == self._last_key and not at_end else None

    def dice(self) -> list[Die]:
        return numbered_dice((0, 5))

    def view(self) -> View:
        label, about = self._options[self._index]
        footer = (f"< {key_label(0)} change {key_label(5)} >", key_label(ROLL, "OK"))
        return page(self._title, label, [about, footer] if about else [footer])


def percent_picker(app: App, name: str, back: Action) -> Screen:
    levels = sorted(set(_PERCENTS[name] + (getattr(app.setup, name),)))
    options = [(f"{level}%" if level else "Mute", "") for level in levels]
    return number_picker(app, name, levels, options, back)


def number_picker(
    app: App, name: str, values: Sequence[int], options: Sequence[tuple[str, str]], back: Action
) -> Screen:
    """Chooses one of Setup's numbers, which takes effect at once."""

    def choose(index: int) -> None:
        setattr(app.setup, name, values[index])
        app.box.lights.brightness = app.setup.brightness
        app.sound = "cluck" if name == "volume" else ""

    return Picker(
        app,
        name[0].upper() + name[1:],
        options,
        values.index(getattr(app.setup, name)),
        choose,
        back,
    )
