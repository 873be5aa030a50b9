"""How often each face has come up, for whoever says that the dice are loaded."""

from __future__ import annotations

from dicebox.screens.lists import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.screen import Screen
    from dicebox.view import Line


class DiceCount(Pages):
    def __init__(self, app: App) -> None:
        self._lines_so_far: list[Line] = ["Counting"]
        super().__init__(app, "Faces this game", self._lines_so_far, app.carry_on)
        self._history: dict[str, list[int]] = {}
        app.thinking = app.saves.count_history(self._history)
        self.waits_for_thinking()

    def press(self, key: int) -> Screen | None:
        return None if self.app.thinking else super().press(key)

    def wake(self) -> Screen | None:
        if self.waits_for_thinking():
            return None
        counts = self._history["faces"]
        cells = [f"{face}s:  {count}" for face, count in enumerate(counts, 1)]
        self._lines_so_far[:] = [cells[row] + "\t" + cells[row + 3] for row in range(3)]
        self._lines_so_far.append(f"Fair is about {(sum(counts) + 3) // 6} each\t")
        return None
