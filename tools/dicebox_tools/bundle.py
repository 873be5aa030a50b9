"""The files that go on a board."""

from dicebox_sim.drive import firmware_files
from dicebox_tools.slimming import slim


def bundle() -> dict[str, bytes]:
    """By their paths on the drive."""
    return {
        path: slim(data.decode()).encode()
        if path.startswith("lib/") and path.endswith(".py")
        else data
        for path, data in firmware_files().items()
    }
