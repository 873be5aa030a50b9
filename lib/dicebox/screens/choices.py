"""The few kinds of screen that every menu is made of. A number on screen is a HOLD key."""

from __future__ import annotations

from dicebox.screens.screen import Screen
from dicebox.view import BANK, MENU, ROLL, key_label, numbered_dice, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from dicebox.app import App
    from dicebox.view import Die, Line, View

    Action = Callable[[], Screen]
    Entry = tuple[str, Action]

_DOUBLE_TAP_MS = 350


class Pages(Screen):
    """Rows to read, four at a time."""

    per_page = 4

    def __init__(self, app: App, title: str, rows: Sequence[Line], back: Action) -> None:
        super().__init__(app)
        self._title = title
        self._rows = rows
        self._back = back
        self._first = 0

    def press(self, key: int) -> Screen | None:
        if key == MENU and self._has_more():
            self._first += self.per_page
        elif key in (MENU, ROLL):
            self.app.ignore(_DOUBLE_TAP_MS)
            return self._back()
        return None

    def view(self) -> View:
        pages = (len(self._rows) - 1) // self.per_page + 1
        number = f"{self._first // self.per_page + 1}/{pages}" if pages > 1 else ""
        footer = (key_label(ROLL, "back"), key_label(MENU, "more") if self._has_more() else "")
        return page((self._title, number), "", self._lines() + [footer])

    def _lines(self) -> list[Line]:
        return list(self._rows[self._first : self._first + self.per_page])

    def _has_more(self) -> bool:
        return self._first + self.per_page < len(self._rows)


class Menu(Pages):
    """Things to do, six at a time."""

    per_page = 6

    def __init__(self, app: App, title: str, entries: Sequence[Entry], back: Action) -> None:
        super().__init__(app, title, [entry[0] for entry in entries], back)
        self._entries = entries

    def press(self, key: int) -> Screen | None:
        if key < self._count():
            return self._entries[self._first + key][1]()
        return super().press(key)

    def dice(self) -> list[Die]:
        return numbered_dice(range(self._count()))

    def _count(self) -> int:
        return min(self.per_page, len(self._entries) - self._first)

    def _lines(self) -> list[Line]:
        cells = [
            key_label(key, self._entries[self._first + key][0]) for key in range(self._count())
        ]
        cells.append("")
        return [cells[key] + "\t" + cells[key + 1] for key in range(0, len(cells) - 1, 2)]


class Question(Screen):
    """A choice that only a numbered key can make. MENU leaves it unanswered."""

    def __init__(self, app: App, top: Line, question: str, answers: Sequence[Entry]) -> None:
        super().__init__(app)
        self._top = top
        self._question = question
        self._answers = answers
        app.ignore(_DOUBLE_TAP_MS, range(MENU))

    def press(self, key: int) -> Screen | None:
        if key < len(self._answers):
            self.app.ignore(_DOUBLE_TAP_MS, range(MENU))
            return self._answers[key][1]()
        if key == MENU:
            return self.app.carry_on()
        self.refuse("Press 1 or 2")
        return None

    def dice(self) -> list[Die]:
        return numbered_dice(range(len(self._answers)))

    def view(self) -> View:
        lines: list[Line] = [(key_label(key, it[0]), "") for key, it in enumerate(self._answers)]
        return page(self._top, self._question, lines)


class Picker(Screen):
    """One value at a time, in large type, with a line about it. `choose` hears every change."""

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
        app.ignore(_DOUBLE_TAP_MS, range(ROLL))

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
