"""Gives the heap back from modules that have done their job. They load again if imported."""

from __future__ import annotations

import sys


def unload(package: str, names: str) -> None:
    for name in names.split():
        path = package + "." + name
        module = sys.modules.pop(path, None)
        if not module:
            continue
        delattr(sys.modules[package], name)
        if hasattr(module, "__path__"):  # only for a package, as the search is slow
            path += "."
            for inner in [it for it in sys.modules if it.startswith(path)]:
                del sys.modules[inner]
