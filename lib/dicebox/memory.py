"""Gives the heap back from modules that have done their job. They load again if imported."""

from __future__ import annotations

import sys


def unload(package: str, names: str) -> None:
    for name in names.split():
        path = package + "." + name
        if sys.modules.pop(path, None):
            delattr(sys.modules[package], name)
            for inner in [it for it in sys.modules if it.startswith(path + ".")]:
                del sys.modules[inner]
