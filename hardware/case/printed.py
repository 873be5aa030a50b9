"""Every printed part, and which way up it is printed."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from build123d import Part
from trimesh import Trimesh

from case import fittings, trial
from case import layout as at
from case.base import base
from case.caps import cap
from case.dice import mask
from case.lid import lid
from case.meshes import meshed
from dicebox_sim import face

STL_FOLDER = Path(__file__).parents[1] / "stl"

_FACE_DOWN: dict[str, Callable[[], Part]] = {
    "lid": lid,
    "mask": partial(mask, face.DIE_CENTRES, at.MASK_SCREWS),
    **{f"cap_{key}": partial(cap, key) for key in at.KEYS},
    "test_lid": trial.trial_lid,
    "test_mask": trial.trial_mask,
}
_FACE_UP: dict[str, Callable[[], Part]] = {
    "base": base,
    "cell_cover": fittings.cell_cover,
    "speaker_strap": fittings.speaker_strap,
    "switch_cradle": fittings.switch_cradle,
    "switch_slider": fittings.switch_slider,
}
NAMES = (*_FACE_DOWN, *_FACE_UP)


@cache
def solid(name: str) -> Part:
    return (_FACE_DOWN | _FACE_UP)[name]()


@cache
def in_place(name: str) -> Trimesh:
    return meshed(solid(name))


def on_bed(name: str) -> Trimesh:
    vertices = in_place(name).vertices * ((-1, 1, -1) if name in _FACE_DOWN else 1)
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    origin = (*(low + high)[:2] / 2, low[2])
    return Trimesh(vertices - origin, in_place(name).faces, process=False)
