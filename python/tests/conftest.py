import os

import pytest

import room
import samesight
from helpers import command, write_pgm


@pytest.fixture(scope="session", params=["wgpu", "cuda"])
def gpu(request):
    try:
        return samesight.Device(request.param)
    except samesight.DeviceError as error:
        if request.param == "wgpu" and os.environ.get("CI"):
            raise
        pytest.skip(f"{request.param}: {error}")


@pytest.fixture(scope="session")
def features():
    return [samesight.Sift().extract(room.grey(x)) for x in (0, 0.4)]


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    for number in range(6):
        write_pgm(folder / f"{number}.pgm", room.grey(number / 10))
    return folder


@pytest.fixture(scope="session")
def database(photos, tmp_path_factory):
    """What the command makes of the photos."""
    path = tmp_path_factory.mktemp("single") / "single.db"
    command("match", photos, "-o", path, "--single-camera")
    return path
