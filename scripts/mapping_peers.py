"""Times `samesight map` beside COLMAP's mappers, each on a copy of one database of our matches.

Every time is one run on all cores, from the database to a model's files with colours. It needs pycolmap.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pycolmap

Mapper = Callable[[Path, Path, Path], None]
"""Maps a database with its folder of photos, and writes numbered models into the third folder."""


def run(*command: str | Path) -> None:
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    if finished.returncode:
        sys.exit(finished.stderr.strip())


def ours(samesight: str, device: str, database: Path, photos: Path, output: Path) -> None:
    run(samesight, "map", database, f"--images={photos}", f"--output={output}", f"--device={device}")


def colmap_global(database: Path, photos: Path, output: Path) -> None:
    # COLMAP advises this step where the intrinsics are not known. Our mapper includes its like.
    pycolmap.calibrate_view_graph(database)
    pycolmap.global_mapping(database, photos, output)


def colmap_incremental(database: Path, photos: Path, output: Path) -> None:
    pycolmap.incremental_mapping(database, photos, output)


def largest_model(output: Path) -> str:
    """One reader describes every mapper's model, so that the figures compare."""
    models = [pycolmap.Reconstruction(path.parent) for path in output.glob("*/images.bin")]
    if not models:
        return "no model"
    model = max(models, key=lambda model: model.num_reg_images())
    model.update_point_3d_errors()
    return (
        f"{model.num_reg_images()} views, {model.num_points3D():,} points, "
        f"{model.compute_num_observations():,} observations, {model.compute_mean_reprojection_error():.2f} px"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of photos from one camera")
    parser.add_argument("--incremental", action="store_true", help="also time COLMAP's slower mapper")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--samesight", default="target/release/samesight", help="the built command")
    arguments = parser.parse_args()
    if shutil.which(arguments.samesight) is None:
        parser.error(f"{arguments.samesight} is not a program; build it, or name it with --samesight")
    pycolmap.logging.minloglevel = 2

    colmap = f"COLMAP {pycolmap.__version__}"
    mappers: dict[str, Mapper] = {
        f"samesight, {arguments.device}": partial(ours, arguments.samesight, arguments.device),
        f"{colmap}, global": colmap_global,
    }
    if arguments.incremental:
        mappers[f"{colmap}, incremental"] = colmap_incremental

    with tempfile.TemporaryDirectory() as scratch:
        matched = Path(scratch) / "matched.db"
        flags = ["--single-camera", f"--device={arguments.device}", f"--output={matched}"]
        run(arguments.samesight, "match", *flags, "--", arguments.photos)
        times = []
        for number, (name, mapper) in enumerate(mappers.items()):
            # COLMAP writes to the database that it maps.
            database = shutil.copyfile(matched, Path(scratch) / f"{number}.db")
            output = Path(scratch) / str(number)
            output.mkdir()
            start = time.perf_counter()
            mapper(database, arguments.photos, output)
            times.append(time.perf_counter() - start)
            ratio = times[-1] / times[0]
            print(f"{name:28}{times[-1]:9.2f} s {ratio:6.1f}x ours   {largest_model(output)}", flush=True)


if __name__ == "__main__":
    main()
