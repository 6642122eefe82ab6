"""A textured room, whose true depths and poses are known."""

from functools import cache

import numpy as np

import samesight

WIDTH, HEIGHT, FOCAL = 320, 240, 260.0
CAMERA = samesight.Camera.pinhole(WIDTH, HEIGHT, FOCAL, FOCAL, (WIDTH - 1) / 2, (HEIGHT - 1) / 2)
WALLS = np.array([1.5, 1.0, 3.0])
LATTICE = np.random.default_rng(0).uniform(-0.5, 0.5, (3, 256, 256))


def noise(wall, u, v):
    column, row = np.floor(u).astype(int), np.floor(v).astype(int)
    corners = [(column + right, row + down) for right in (0, 1) for down in (0, 1)]
    return sum((1 - abs(u - x)) * (1 - abs(v - y)) * LATTICE[wall, x % 256, y % 256] for x, y in corners)


@cache
def view(x):
    """The read-only grey levels and depths that a camera sees which has moved `x` to the right."""
    columns, rows = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT))
    rays = np.stack([columns, rows, np.ones_like(rows)], -1) @ np.linalg.inv(CAMERA.matrix).T
    reach = (np.copysign(WALLS, rays) - [x, 0, 0]) / rays
    wall, depth = reach.argmin(-1), reach.min(-1)
    points = [x, 0, 0] + depth[..., None] * rays
    u, v = (points[rows, columns, (wall + step) % 3] + 5 * (rays[rows, columns, wall] > 0) for step in (1, 2))
    grey = 128 + sum(80 * noise(wall, cells * u + 9 * cells, cells * v) for cells in (3, 8, 19))
    arrays = grey.astype(np.uint8), depth.astype(np.float32)
    for array in arrays:
        array.flags.writeable = False
    return arrays


def grey(x):
    return view(x)[0]


def depth(x):
    return view(x)[1]


def shifted(x):
    pose = np.eye(4)
    pose[0, 3] = x
    return pose


def posed(x):
    return samesight.PosedImage(grey(x), CAMERA, shifted(-x))


def write_posed(folder):
    """Three views and their `cameras.txt`."""
    folder.mkdir()
    lines = []
    for number, x in enumerate((0, 0.2, 0.4)):
        (folder / f"{number}.pgm").write_bytes(f"P5 {WIDTH} {HEIGHT} 255\n".encode() + grey(x).tobytes())
        numbers = [FOCAL, FOCAL, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, *shifted(-x)[:3].flat]
        lines.append(" ".join([f"{number}.pgm", *map(str, numbers)]))
    (folder / "cameras.txt").write_text("\n".join(lines))


def rgbd(x, world_from_camera=None):
    return samesight.RgbdView(grey(x), depth(x), CAMERA, world_from_camera)


def true_fraction(first, second, x):
    """Of the points of `grey(0)` and `grey(x)`, the fraction that show the same place."""
    columns, rows = np.rint(first).astype(int).T
    expected = first - np.stack([FOCAL * x / depth(0)[rows, columns], 0 * rows], -1)
    return np.mean(np.linalg.norm(expected - second, axis=1) < 3)
