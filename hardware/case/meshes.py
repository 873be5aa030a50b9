"""Triangle meshes, which the STL files, the pictures and the checks are made from."""

from collections.abc import Sequence

import numpy as np
from build123d import Part
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from numpy.typing import ArrayLike, NDArray
from OCP.BRepMesh import BRepMesh_IncrementalMesh
from trimesh import Trimesh

_DEVIATION_MM, _DEVIATION_RADIANS = 0.02, 0.6


def meshed(part: Part) -> Trimesh:
    # build123d's own tolerance is relative to each edge, which spends most triangles on lettering.
    BRepMesh_IncrementalMesh(part.wrapped, _DEVIATION_MM, False, _DEVIATION_RADIANS, False)
    vertices, triangles = part.tessellate(1, _DEVIATION_RADIANS)
    return Trimesh(np.round([tuple(vertex) for vertex in vertices], 4), triangles)


class RayCaster:
    def __init__(self, meshes: Sequence[Trimesh]) -> None:
        self._scene = EmbreeScene()
        triangles = np.concatenate([mesh.triangles for mesh in meshes])
        TriangleMesh(self._scene, triangles.astype(np.float32))
        self.normals: NDArray[np.float64] = np.concatenate([mesh.face_normals for mesh in meshes])

    def cast(
        self, origins: ArrayLike, directions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
        """The distance to the first triangle that each ray meets, and its index; or inf and -1."""
        starts = np.ascontiguousarray(origins, np.float32)
        ways = np.ascontiguousarray(np.broadcast_to(directions, starts.shape), np.float32)
        hits = self._scene.run(starts, ways, output=1)
        return np.where(hits["primID"] < 0, np.inf, hits["tfar"]), hits["primID"]
