import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import room
import samesight
from helpers import rows_of

pytest.importorskip("ray")

# The cluster has no network but loopback, and its processes end with its first.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--kill-child", "--mount-proc"]


@pytest.fixture(scope="module")
def folder(photos, tmp_path_factory):
    if not os.environ.get("CI") and (
        sys.platform != "linux" or subprocess.run([*ISOLATED, "ip", "link"], capture_output=True).returncode
    ):
        pytest.skip("Ray: this user cannot make a network namespace")
    folder = tmp_path_factory.mktemp("ray")
    room.write_posed(folder / "posed")
    settings = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    line = [*ISOLATED, sys.executable, Path(__file__).with_name("ray_cluster.py"), photos, folder]
    subprocess.run(line, check=True, env=os.environ | settings, timeout=600)
    return folder


@pytest.fixture(scope="module")
def seen(folder):
    return json.loads((folder / "seen.json").read_text())


def test_by_default_the_work_goes_to_the_node_with_a_gpu(folder, seen, database):
    assert seen["nodes"] == 2 and len(seen["gpu"]) == 2
    # The node only claims a GPU. Without a real one, the task takes the CPU, and never a software adapter.
    hardware = tuple(
        device.id for device in samesight.devices() if device.id != "cpu" and not device.software
    )
    assert all(line.endswith(hardware or "cpu") for line in seen["gpu"])
    assert rows_of(folder / "gpu.db") == rows_of(database)


def test_killed_workers_change_nothing(folder, seen, database):
    phases = sorted(grave.read_text() for grave in folder.glob("doomed/*.killed"))
    assert phases == ["extracting"] * 2 + ["matching"] * 2 and seen["pairs"] == 15
    assert len(seen["cpu"]) == 4 and all(line.endswith("cpu") for line in seen["cpu"])
    assert rows_of(folder / "killed.db") == rows_of(database)


def test_depth_is_that_of_one_run(folder):
    samesight.depth_folder(folder / "posed", folder / "whole", device="cpu", max_size=100)
    for name in ["cloud.ply", "cloud.ply.vis", "maps.json", "depth/0.pfm", "depth/2.pfm"]:
        assert (folder / "dense" / name).read_bytes() == (folder / "whole" / name).read_bytes(), name


def test_a_workers_error_arrives_and_leaves_no_files(folder, seen):
    assert "absent" in seen["error"]
    assert not [*folder.glob("none.db*"), *folder.glob("*.shards")]


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"max_feature": 9}, TypeError, "no option max_feature"),
        ({"shards": 0}, ValueError, "at least 1"),
        ({}, FileExistsError, "force"),
    ],
)
def test_mistakes_are_refused_before_a_cluster_is_needed(
    options, error, words, photos, database, monkeypatch
):
    import samesight.ray

    monkeypatch.setattr("ray.init", pytest.fail)
    with pytest.raises(error, match=words):
        samesight.ray.match_folder(photos, database, **options)
