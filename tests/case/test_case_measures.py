"""The measurements find the faults that they are there to find."""

import pytest
from case_measures import along, are_alike, meet, solid, thicknesses, unsupported
from trimesh.transformations import rotation_matrix

from case.meshes import meshed
from case.shapes import block, cut, joined, rod

HERE = (0, 0)


def test_a_hole_near_an_edge_is_a_thin_wall():
    plate = cut(block(HERE, (20, 20), 0, 5), [rod((7.5, 0), 4, 0, 5)])
    assert thicknesses(meshed(plate))[2].min() == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(("reach", "prints"), [(1.5, True), (4, False)])
def test_only_a_short_ledge_prints(reach, prints):
    table = joined([block(HERE, (5, 5), 0, 5), block(HERE, (5 + 2 * reach, 5), 5, 7)])
    assert (len(unsupported(meshed(table))) == 0) == prints


@pytest.mark.parametrize(("span", "prints"), [(13, True), (20, False)])
def test_only_a_short_bridge_prints(span, prints):
    arch = cut(block(HERE, (30, 5), 0, 7), [block(HERE, (span, 5), 0, 5)])
    assert (len(unsupported(meshed(arch))) == 0) == prints


def test_a_changed_size_is_noticed_but_other_triangles_are_not():
    def washer(hole):
        return meshed(cut(rod(HERE, 20, 0, 2), [rod(HERE, hole, 0, 2)]))

    turned = washer(5).apply_transform(rotation_matrix(0.1, (0, 0, 1)))
    assert are_alike(washer(5), turned)
    assert not are_alike(washer(5), washer(5.2))


def test_resting_on_something_is_not_meeting_it_but_passing_through_is():
    lower, upper = (solid(meshed(block(HERE, (5, 5), z, z + 1))) for z in (0, 1))
    assert not meet(lower, upper)
    assert any(meet(moved, lower) for moved in along(upper, [(0, 0, -40)]))
