"""Gives the heap back from modules that have done their job. They load again if imported."""

from __future__ import annotations

import sys


def unload(package: str, names: str) -> None:
    for name in names.split():
        if sys.modules.pop(package + "." + name, None):
            delattr(sys.modules[package], name)
