"""The box in a terminal."""

from dicebox_sim.terminal.app import play_in_terminal
from dicebox_sim.terminal.console import has_terminal

__all__ = ["has_terminal", "play_in_terminal"]
