"""The entries that the set-up menu and the game's menu share."""

from __future__ import annotations

from dicebox.screens.choices import Pages, Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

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
    options = [(f"{level}%", "Dimmer lasts longer") for level in levels]
    return number_picker(app, "brightness", levels, options, back)


def number_picker(
    app: App, name: str, values: Sequence[int], options: Sequence[tuple[str, str]], back: Action
) -> Screen:
    """Chooses one of Setup's numbers, which takes effect at once."""

    def choose(index: int) -> None:
        setattr(app.setup, name, values[index])
        app.box.lights.brightness = app.setup.brightness

    return Picker(
        app,
        name[0].upper() + name[1:],
        options,
        values.index(getattr(app.setup, name)),
        choose,
        back,
    )
