"""Holds a model's cloud.las to its points, with other programs' readers: cloud.py FOLDER EPSG."""

import json
import sys
from pathlib import Path

import laspy
import numpy as np
import pycolmap
import pyproj

folder = Path(sys.argv[1])
cloud = laspy.read(folder / "cloud.las")
system = cloud.header.parse_crs()
assert system.to_epsg() == int(sys.argv[2]), system

origin = json.loads((folder / "georeference.json").read_text())["origin"]
points = [point for _, point in sorted(pycolmap.Reconstruction(folder).points3D.items())]
to_degrees = pyproj.Transformer.from_pipeline(
    f"+proj=pipeline +step +inv +proj=topocentric +ellps=WGS84 +lat_0={origin['latitude']} "
    f"+lon_0={origin['longitude']} +h_0={origin['height']} +step +inv +proj=cart +ellps=WGS84"
)
longitudes, latitudes, heights = to_degrees.transform(*np.array([point.xyz for point in points]).T)
expected = np.column_stack([*pyproj.Proj(system)(longitudes, latitudes), heights])
assert abs(cloud.xyz - expected).max() < 0.001
assert abs(cloud.header.mins - expected.min(0)).max() < 0.001
assert np.array_equal(cloud.red // 257, [point.color[0] for point in points])
