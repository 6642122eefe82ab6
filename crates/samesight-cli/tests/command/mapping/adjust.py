"""COLMAP's bundle adjustment of the model in summary.json must lower its cost by less than 1%."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pycolmap

(printed,) = json.loads(Path("summary.json").read_text())["models"]
(camera,) = printed["cameras"]
kind, scale = printed["loss"]["kind"], printed["loss"]["scale"]
LOSSES = {
    "squared": ("TRIVIAL", lambda squared: squared),
    "huber": ("HUBER", lambda s: np.where(s <= scale**2, s, 2 * scale * np.sqrt(s) - scale**2)),
    "cauchy": ("CAUCHY", lambda squared: scale**2 * np.log1p(squared / scale**2)),
}
is_free = {
    "refine_focal_length": "focal_length" not in camera["held"],
    "refine_principal_point": "principal_point" not in camera["held"],
    "refine_extra_params": "distortion" not in camera["held"],
}


def cost(model: pycolmap.Reconstruction) -> float:
    residuals = [
        image.project_point(model.points3D[seen.point3D_id].xyz) - seen.xy
        for image in model.images.values()
        for seen in image.get_observation_points2D()
    ]
    assert len(residuals) == printed["observations"]
    return LOSSES[kind][1](np.square(residuals).sum(axis=1)).sum()


model = pycolmap.Reconstruction(printed["folder"])
assert (model.num_reg_images(), model.num_points3D()) == (printed["views"], printed["points"])
assert np.isclose(model.compute_mean_reprojection_error(), printed["mean_error"])
model.update_point_3d_errors()
assert np.isclose(model.compute_mean_reprojection_error(), printed["mean_error"])
ours = cost(model)

options = pycolmap.BundleAdjustmentOptions(**is_free)
options.ceres.loss_function_type = pycolmap.LossFunctionType(LOSSES[kind][0])
options.ceres.loss_function_scale = scale or 1.0
options.ceres.solver_options.max_num_iterations = 30
pycolmap.bundle_adjustment(model, options)
print(f"pycolmap: {ours} to {cost(model)}")
assert 0.99 * ours < cost(model) <= ours * (1 + 1e-9)

# COLMAP 3.8's command has no flag for the loss, and minimises plain squares. So it shows only that this
# version reads the model, and that the minimum which it reaches from there is no better under our loss.
Path("adjusted").mkdir()
flags = [f"--BundleAdjustment.{name}={int(value)}" for name, value in is_free.items()]
paths = ["--input_path", printed["folder"], "--output_path", "adjusted"]
subprocess.run(
    ["colmap", "bundle_adjuster", *paths, *flags, "--BundleAdjustment.max_num_iterations=30"], check=True
)
adjusted = cost(pycolmap.Reconstruction("adjusted"))
print(f"COLMAP 3.8: {ours} to {adjusted}")
assert 0.99 * ours < adjusted < 1.2 * ours
