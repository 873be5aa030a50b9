"""The entries that the set-up menu and the game's menu share."""

from __future__ import annotations

from dicebox.screens.choices import Pages, Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicebox.app import App
    from dicebox.screens.choices import Action
    from dicebox.screens.screen import Screen
    from farkle import Rules

_BRIGHTNESS = (5, 8, 12, 20, 30, 50)


def titled(app: App, title: str) -> str:
    percent = app.power.percent
    return title if percent is None else f"{title} (battery {percent}%)"


def scoring(app: App, rules: Rules, back: Action) -> Screen:
    app.before_loading("scoring_card")
    from dicebox.screens.scoring_card import scoring_card

    return Pages(app, "Scoring", scoring_card(rules), back)


def brightness(app: App, back: Action) -> Screen:
    levels = sorted(set(_BRIGHTNESS + (app.setup.brightness,)))

    def choose(index: int) -> None:
        app.box.lights.brightness = app.setup.brightness = levels[index]

    def keep() -> Screen:
        if app.setup.brightness != before:
            app.saves.note_choice("brightness")
        return back()

    before = app.setup.brightness
    options = [(f"{level}%", "Dimmer lasts longer") for level in levels]
    return Picker(app, "Brightness", options, levels.index(before), choose, keep)
