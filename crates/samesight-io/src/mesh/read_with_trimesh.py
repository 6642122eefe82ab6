"""Holds mesh files to the faces and colours that its argument lists, and prints their number."""

import json
import sys

import numpy as np
import trimesh

Y_UP_TO_Z_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def vertex_colours(part: trimesh.Trimesh, is_glb: bool) -> np.ndarray:
    visual = part.visual
    if visual.kind == "vertex":
        return visual.vertex_colors[:, :3]
    if visual.uv is not None:
        page = visual.material.baseColorTexture if is_glb else visual.material.image
        return trimesh.visual.uv_to_color(visual.uv, page)[:, :3]
    linear = visual.vertex_attributes["color"][:, :3]
    return 255 * np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


cases = json.loads(sys.argv[1])
for case in cases:
    is_glb = case["path"].endswith(".glb")
    scene = trimesh.load_scene(case["path"], process=False)
    found = []
    for node in scene.graph.nodes_geometry:
        transform, name = scene.graph[node]
        part = scene.geometry[name]
        positions = trimesh.transform_points(part.vertices, transform)
        if is_glb:
            positions = positions @ Y_UP_TO_Z_UP
        colours = vertex_colours(part, is_glb)
        for face in part.faces:
            index = np.abs(case["corners"] - positions[face]).max(axis=(1, 2)).argmin()
            np.testing.assert_allclose(
                positions[face], case["corners"][index], rtol=0, atol=1e-6, err_msg=case["path"]
            )
            np.testing.assert_allclose(colours[face], case["colours"][index], atol=6, err_msg=case["path"])
            found.append(index)
    assert sorted(found) == list(range(len(case["corners"]))), case["path"]
print(len(cases))
