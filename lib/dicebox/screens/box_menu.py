"""The entries that the set-up menu and the game's menu share."""

from __future__ import annotations

from dicebox.screens.choices import Pages, Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicebox.app import App
    from dicebox.screens.choices import Action, Entry
    from dicebox.screens.screen import Screen
    from farkle import Rules

_BRIGHTNESS = (5, 8, 12, 20, 30, 50)
_VOLUME = (0, 25, 50, 75, 100)


def titled(app: App, title: str) -> str:
    percent = app.power.percent
    return title if percent is None else f"{title} (battery {percent}%)"


def scoring(app: App, rules: Rules, back: Action) -> Screen:
    app.before_loading("scoring_card")
    from dicebox.screens.scoring_card import scoring_card

    return Pages(app, "Scoring", scoring_card(rules), back)


def box_entries(app: App, back: Action) -> list[Entry]:
    entries: list[Entry] = [("Brightness", lambda: _percent(app, "brightness", _BRIGHTNESS, back))]
    if app.box.speaker:
        entries.append(("Volume", lambda: _percent(app, "volume", _VOLUME, back)))
    return entries


def _percent(app: App, name: str, steps: tuple[int, ...], back: Action) -> Screen:
    levels = sorted(set(steps + (getattr(app.setup, name),)))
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
