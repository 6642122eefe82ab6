import dataclasses
import json

import numpy as np
import pytest

import room
import samesight
from helpers import command, write_pgm
from samesight import Mesh

POSITIONS = (0, 0.2, 0.4)
MAPS = [samesight.DepthMap(room.depth(x), room.CAMERA, room.shifted(-x)) for x in POSITIONS]
IMAGES = [room.posed(x) for x in POSITIONS]
TRIANGLE = Mesh(np.eye(3), np.array([[0, 1, 2]]))


def test_the_steps_give_the_walls_with_their_texture(tmp_path):
    surface = Mesh.extract(MAPS, voxel_size=0.06)
    assert np.quantile(abs(abs(surface.positions) - room.WALLS).min(1), 0.95) < 0.02
    assert np.mean(np.sum(surface.normals() * surface.positions, 1) < 0) > 0.99

    mesh = surface.simplify(500).texture(IMAGES, MAPS)
    assert 100 < len(mesh.faces) <= 500 < len(surface.faces) and mesh.colours.shape == mesh.positions.shape
    (page,) = mesh.pages
    columns, rows = (mesh.uvs.mean(1) * page.shape[1::-1]).astype(int).T
    middles = mesh.positions[mesh.faces].mean(1) - [0.2, 0, 0]
    x, y = np.rint(room.CAMERA.project(middles[:, :2] / middles[:, 2:])).astype(int).T
    is_seen = (x >= 0) & (x < room.WIDTH) & (y >= 0) & (y < room.HEIGHT)
    errors = page[rows, columns, 0][is_seen].astype(int) - room.grey(0.2)[y[is_seen], x[is_seen]]
    assert np.median(abs(errors)) < 8

    mesh.write(tmp_path / "room.glb", up=(0, -1, 0))
    assert (tmp_path / "room.glb").read_bytes().startswith(b"glTF")


def test_a_file_of_the_users_takes_force(tmp_path):
    path = tmp_path / "mine.ply"
    path.write_text("mine")
    with pytest.raises(FileExistsError):
        TRIANGLE.write(path)
    TRIANGLE.write(path, force=True)
    TRIANGLE.write(path)
    assert b"element face 1\n" in path.read_bytes()


def test_a_project_goes_on_to_the_commands_mesh(tmp_path):
    for number in range(3):
        write_pgm(tmp_path / f"{number}.pgm", room.grey(number * 0.2))
    camera = {"camera_model": "PINHOLE", "camera_params": (260, 260, 160, 120)}
    project = tmp_path / "out"
    summary = samesight.reconstruct(tmp_path, project, mesh=True, depth_size=240, faces=400, **camera).summary
    assert summary["dense"]["maps"] == 3 and summary["mesh"]["files"] == [str(project / "mesh.glb")]

    phases = set()
    path = tmp_path / "again.glb"
    again = samesight.mesh_folder(project, path, faces=400, progress=lambda phase, *_: phases.add(phase))
    assert path.read_bytes() == (project / "mesh.glb").read_bytes() and {"meshing", "texturing"} <= phases
    printed = command("mesh", project, "-o", path, "--faces", 400, "--json").stdout
    assert dataclasses.asdict(again) == json.loads(printed)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Mesh(np.eye(3), np.array([[0, 1, 3]])).normals(), ValueError, "beyond the mesh's 3"),
        (lambda: Mesh(np.eye(3), np.eye(3)).normals(), TypeError, "faces must be integers"),
        (lambda: TRIANGLE.simplify(-1), ValueError, "faces must be"),
        (lambda: TRIANGLE.texture(IMAGES, MAPS[:2]), ValueError, "3 images, but 2 maps"),
        (lambda: TRIANGLE.write("mesh.stl"), ValueError, ".ply, .glb or .obj"),
        (lambda: Mesh.extract([room.depth(0)]), TypeError, "must be a samesight.DepthMap"),
        (lambda: samesight.reconstruct("in", "out", faces=100), ValueError, "faces needs mesh"),
    ],
)
def test_errors_say_what_was_expected(call, error, words):
    with pytest.raises(error, match=words):
        call()
