"""Runs jobs on a cluster of two nodes, and prints what happened as JSON. It is for a network namespace."""

import json
import logging
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import ray
from ray.cluster_utils import Cluster

import samesight.ray


def die_in_mid_job():
    """Each worker runs this first. One is then killed in the middle of each shard in the folder `doomed`."""
    real = samesight._jobs.match_folder

    def doomed(photos, database, **options):
        def progress(phase, done, total):
            grave = database.with_suffix(".killed")
            if database.parent.name == "doomed" and done > 1 and not grave.exists():
                grave.write_text(phase)
                os.kill(os.getpid(), signal.SIGKILL)

        return real(photos, database, progress=progress, **options)

    samesight._jobs.match_folder = doomed


def main(photos, folder):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    lines, listener = [], logging.Handler()
    listener.emit = lambda record: lines.append(record.getMessage())
    logging.getLogger("samesight").addHandler(listener)
    logging.getLogger("samesight").setLevel(logging.INFO)

    node = {"num_cpus": 1, "object_store_memory": 80 << 20, "node_ip_address": "127.0.0.1"}
    cluster = Cluster(
        initialize_head=True, head_node_args={**node, "num_gpus": 0, "include_dashboard": False}
    )
    cluster.add_node(**node, num_gpus=1)
    ray.init(
        cluster.address,
        _node_ip_address="127.0.0.1",
        runtime_env={"worker_process_setup_hook": die_in_mid_job},
    )
    seen = {"nodes": len(ray.nodes())}
    try:
        samesight.ray.match_folder(photos, folder / "gpu.db", single_camera=True)
        seen["gpu"], lines[:] = list(lines), []

        options = {"shards": 2, "num_gpus": 0, "work": folder / "doomed", "single_camera": True}
        seen["pairs"] = samesight.ray.match_folder(photos, folder / "killed.db", **options).pairs
        seen["cpu"] = list(lines)

        samesight.ray.depth_folder(folder / "posed", folder / "dense", shards=2, num_gpus=0, max_size=100)

        try:
            samesight.ray.match_folder(folder / "absent", folder / "none.db", num_gpus=0)
        except OSError as error:
            seen["error"] = str(error)
    finally:
        ray.shutdown()
        cluster.shutdown()
    (folder / "seen.json").write_text(json.dumps(seen))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
