"""Updating a box that has the first release, and changing between bytecode and source."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from drives import BOX, CLUSTERS, PICO, board_at, clusters_used, drag_zip, firmware_on, install, put

from dicebox.builds import BUILDS
from dicebox_sim.box import SimulatedBox
from dicebox_sim.drive import read_folder
from dicebox_sim.hands import Hands
from dicebox_sim.interpreter import Interpreter
from dicebox_tools.installer.bundle import bundle

HERE = Path(__file__).parent
SAVED_GAME = (HERE.parent / "saves/format-1.bin").read_bytes()
SETTINGS = b"players = Di, Ed\r\n"
SPARE = 200  # clusters, which is 100 KB

WAYS = {
    "command": install,
    "command-source": lambda drive: install(drive, "--source"),
    "zip": drag_zip,
    "zip-source": lambda drive: drag_zip(drive, "--source"),
}


@pytest.fixture
def old_drive(tmp_path):
    """The first release's names, sizes and manifest. Each file fails if it is ever used."""
    listing = (HERE / "first_release.txt").read_text().splitlines()[1:]
    files = {
        path: b"raise SystemExit('old code')".ljust(int(size))
        for path, size in map(str.split, listing)
        if path not in ("dicebox.txt", "lib/dicebox-manifest.json")
    }
    manifest = {path: hashlib.sha256(data).hexdigest()[:16] for path, data in files.items()}
    files["lib/dicebox-manifest.json"] = json.dumps(manifest, indent=0).encode()
    put(tmp_path / "CIRCUITPY", files | {"dicebox.txt": SETTINGS})
    return board_at(tmp_path / "CIRCUITPY", BOX)


@pytest.fixture
def files_run(monkeypatch):
    paths, execute = [], Interpreter._execute

    def note(interpreter, path, module):
        paths.append(path)
        execute(interpreter, path, module)

    monkeypatch.setattr(Interpreter, "_execute", note)
    return paths


@pytest.mark.parametrize(
    "ways",
    [
        *WAYS,
        *("command command-source", "command zip-source", "zip command-source"),
        *("zip zip-source", "zip zip-source zip", "zip zip-source command"),
    ],
)
def test_the_last_install_is_in_charge_and_the_game_goes_on(ways, old_drive, files_run):
    for way in ways.split():
        assert not WAYS[way](old_drive)
    box = SimulatedBox(drive=read_folder(old_drive), seed=1)
    box.hardware.flash.data[:] = SAVED_GAME
    with box:
        box.wait(500)
        hands = Hands(box)
        assert hands.standings() == [("Bob", 2350), ("Zoë", 1100), ("Cy", 600)]
    assert box.drive["dicebox.txt"] == SETTINGS
    as_source = ways.endswith("source")
    assert ("lib/mpy/dicebox/main.mpy" in files_run) != as_source
    assert set(files_run) <= bundle(as_source=as_source).keys()


@pytest.mark.parametrize("as_source", [False, True])
def test_the_command_clears_away_all_that_zips_left(as_source, old_drive):
    drag_zip(old_drive)
    drag_zip(old_drive, "--source")
    assert install(old_drive, *["--source"] * as_source) == 0
    left = firmware_on(old_drive)
    del left["INSTALL.txt"], left["first-time/dicebox.txt"], left["first-time/wiring.txt"]
    assert left == bundle(BUILDS[BOX], as_source=as_source) | {"dicebox.txt": SETTINGS}


@pytest.mark.parametrize("way", WAYS)
def test_a_pico_with_the_first_release_updates_with_room_to_spare(way, old_drive, sized_as):
    sized_as(PICO)
    assert not WAYS[way](board_at(old_drive, PICO))
    assert clusters_used(old_drive) < CLUSTERS[PICO] - SPARE


def test_zips_never_fill_a_pico_when_the_old_folders_go_first_as_they_ask(old_drive):
    for way in ("zip", "zip-source"):
        for folder in ("dicebox", "farkle", "mpy"):
            shutil.rmtree(old_drive / "lib" / folder, ignore_errors=True)
        WAYS[way](old_drive)
        assert clusters_used(old_drive) < CLUSTERS[PICO] - SPARE
    assert "delete the dicebox, farkle and mpy" in (old_drive / "INSTALL.txt").read_text()


def test_no_folder_of_the_first_release_would_hide_a_module_in_the_source_zip(old_drive):
    modules = [path for path in bundle(as_source=True) if path.endswith(".py")]
    assert [path for path in modules if (old_drive / path.removesuffix(".py")).is_dir()] == []


def test_a_new_box_plays_without_the_zips_settings_file(drive, switch_on):
    drag_zip(drive)
    assert switch_on(drive=read_folder(drive)).screen.lines == switch_on().screen.lines
