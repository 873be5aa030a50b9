"""Each part can be printed, and the committed files are those parts."""

import numpy as np
import pytest
import trimesh
from case_measures import are_alike, thicknesses, unsupported

from case import caps, printed
from case import parameters as p

BED = 180
THINNEST_WALL = 1.15  # three lines from a 0.4 mm nozzle
THINNEST_SOCKET = 0.6  # an MX key fixes both the cross and the room round it
each_part = pytest.mark.parametrize("name", printed.NAMES)


def committed(name):
    return trimesh.load_mesh(printed.STL_FOLDER / f"{name}.stl")


def test_there_is_a_file_for_each_part_and_no_other():
    files = list(printed.STL_FOLDER.iterdir())
    assert {file.stem for file in files} == set(printed.NAMES)
    assert sum(file.stat().st_size for file in files) < 4_000_000


@each_part
def test_it_is_one_watertight_body(name):
    mesh = committed(name)
    assert printed.solid(name).is_valid
    assert mesh.is_volume
    assert mesh.body_count == 1


@each_part
def test_the_file_is_what_the_source_makes(name):
    assert are_alike(committed(name), printed.on_bed(name)), "run `make case`"


@each_part
def test_it_lies_flat_on_the_bed(name):
    mesh = committed(name)
    assert mesh.extents.max() <= BED
    on_bed = (np.abs(mesh.triangles[:, :, 2]) < 0.001).all(axis=1)
    assert mesh.area_faces[on_bed].sum() > 0.3 * mesh.extents[0] * mesh.extents[1]


@each_part
def test_it_needs_no_supports(name):
    assert unsupported(printed.on_bed(name)).round(1).tolist()[:5] == []


@each_part
def test_its_walls_are_thick_enough(name):
    points, normals, thickness = thicknesses(printed.on_bed(name))
    least = np.full(len(points), THINNEST_WALL)
    if name == "lid" or name.startswith("cap_"):
        # The ridges between the strokes of a letter are not walls.
        least[(points[:, 2] <= p.LETTER_DEPTH) & (np.abs(normals[:, 2]) < 0.5)] = 0
    if name.startswith("cap_"):
        in_stem = np.hypot(points[:, 0], points[:, 1]) <= p.CAP_STEM_DIAMETER / 2 + 0.01
        socket_end = caps.TOP - p.KEY_ABOVE_PLATE - p.KEY_STEM_HEIGHT
        least[in_stem & (points[:, 2] >= socket_end)] = THINNEST_SOCKET
    worst = np.argmin(thickness - least)
    assert thickness[worst] >= least[worst], f"at {points[worst].round(1)} on the bed"
