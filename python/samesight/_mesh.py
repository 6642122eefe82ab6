"""Meshes: the job on a folder of depth maps, and its steps on arrays."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_mask, exact, integers, numbers
from ._dense import DepthMap, PosedImage, _map_fields, _view_fields
from ._files import Path
from ._jobs import Progress
from ._options import Unpack, documented
from ._waiting import interruptibly

if TYPE_CHECKING:
    from ._generated import MeshingOptions, SurfaceOptions, TextureOptions


@dataclass(frozen=True, eq=False)
class Mesh:
    """V x 3 `positions`, and F x 3 `faces` that are anticlockwise as seen from outside.

    It may have V x 3 `colours`, and a texture: H x W x 3 `pages`, the page of each face, and the F x 3 x 2
    `uvs` of their corners, from 0 to 1 from the page's top left. All steps run on the processor.
    """

    positions: NDArray[np.float64]
    faces: NDArray[np.uint32]
    colours: NDArray[np.uint8] | None = None
    pages: Sequence[NDArray[np.uint8]] = ()
    face_pages: NDArray[np.uint32] | None = None
    uvs: NDArray[np.float32] | None = None

    @staticmethod
    @documented("surface")
    def extract(maps: Iterable[DepthMap], **options: "Unpack[SurfaceOptions]") -> "Mesh":
        """The surface that the maps show, with no colours. Pixels with a confidence of 0 do not count."""
        depths = [*map(_map_fields, maps)]
        return Mesh(**interruptibly(lambda: _native.extract_mesh(depths, options)))

    def simplify(self, faces: int) -> "Mesh":
        """A mesh of at most this many faces, with no colours or texture."""
        fields = self._fields()
        count = integers("faces", faces, "uint32", ()).item()
        return Mesh(**interruptibly(lambda: _native.simplify_mesh(fields, count)))

    @documented("texture")
    def texture(
        self,
        images: Iterable[PosedImage],
        maps: Iterable[DepthMap],
        *,
        masks: Iterable[ArrayLike | None] | None = None,
        **options: "Unpack[TextureOptions]",
    ) -> "Mesh":
        """The same mesh with colours and a texture from `images`.

        Each image has a map, which may be smaller and tells where it shows something other than the mesh.
        It may have a mask of its own size, which is 0 where it is not to be used.
        """
        fields = self._fields()
        posed = [*map(_view_fields, images)]
        depths = [*map(_map_fields, maps)]
        given = [None] * len(posed) if masks is None else masks
        shown = [None if mask is None else as_mask("mask", mask) for mask in given]
        for name, count in [("maps", len(depths)), ("masks", len(shown))]:
            if count != len(posed):
                raise ValueError(f"there are {len(posed)} images, but {count} {name}")
        return Mesh(**interruptibly(lambda: _native.texture_mesh(fields, posed, depths, shown, options)))

    def normals(self) -> NDArray[np.float32]:
        """The V x 3 unit normals of the vertices."""
        return _native.mesh_normals(self._fields())

    def write(self, path: Path, *, up: ArrayLike = (0, 0, 1), force: bool = False) -> None:
        """Writes a .ply, .glb or .obj file. A glb file is turned so that the direction `up` is its Y.

        Only with `force` does it replace anything but an unchanged mesh of ours.
        """
        _native.write_mesh(path, self._fields(), numbers("up", up, "float64", (3,)).tolist(), force)

    def _fields(self) -> dict[str, object]:
        faces = integers("faces", self.faces, "uint32", ("F", 3))
        colours = np.zeros((0, 3), np.uint8) if self.colours is None else self.colours
        count = len(faces) if len(self.pages) else 0
        face_pages = np.zeros(count, np.uint32) if self.face_pages is None else self.face_pages
        uvs = np.zeros((0, 3, 2)) if self.uvs is None else self.uvs
        return {
            "positions": numbers("positions", self.positions, "float64", ("V", 3)),
            "faces": faces,
            "colours": exact("colours", colours, ["uint8"], ("V", 3)),
            "pages": [exact("a page", page, ["uint8"], ("H", "W", 3)) for page in self.pages],
            "face_pages": integers("face_pages", face_pages, "uint32", (count,)),
            "uvs": numbers("uvs", uvs, "float32", (count, 3, 2)),
        }


@dataclass(frozen=True)
class MeshSummary:
    """What `mesh_folder` made, with the names of `samesight mesh --json`."""

    files: list[str]
    maps: int
    vertices: int
    faces: int
    surface_faces: int
    unseen_faces: int
    voxel_size: float
    pages: list[list[int]]
    up: list[float]
    warnings: list[str]


@documented("meshing")
def mesh_folder(
    folder: Path, output: Path, *, progress: Progress | None = None, **options: "Unpack[MeshingOptions]"
) -> MeshSummary:
    """Does what `samesight mesh` does: the depth maps in `folder` to a .ply, .glb or .obj file.

    `progress` is called with the phase (checking, meshing, simplifying or texturing), the work done and the
    total. Warnings go to the logger "samesight".
    """
    return MeshSummary(**json.loads(_native.mesh_folder(folder, output, options, progress)))
