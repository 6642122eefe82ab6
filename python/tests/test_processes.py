"""Threads, signals, pickles and workers."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import room
import samesight
from helpers import assert_same

only_unix = pytest.mark.skipif(os.name == "nt", reason="Windows has neither forks nor these signals")


def test_other_threads_run_during_a_call():
    sift, image, ran = samesight.Sift(device="cpu"), np.tile(room.grey(0), (6, 6)), []
    sift.extract(room.grey(0))
    gate = threading.Event()
    other = threading.Thread(target=lambda: ran.append(gate.wait()))
    usual = sys.getswitchinterval()
    # The interpreter now changes threads only when one lets go.
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.set()
        before = list(ran)
        sift.extract(image)
        assert (before, ran) == ([], [True])
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_threads_share_extractors_devices_and_arrays(gpu):
    images = [room.grey(number / 10) for number in range(4)] * 2
    for device in ("cpu", gpu):
        orb, batch = samesight.Orb(max_features=300, device=device), np.zeros((len(images), 60, 80), np.uint8)

        def work(number, orb=orb, batch=batch):
            found = orb.extract(images[number])
            samesight.resize(images[number], out=batch[number], device=orb.device)
            pairs = samesight.match(
                found, orb.extract(images[0]), max_ratio=0.5 + number / 20, device=orb.device
            )
            return found, pairs, batch[number].copy()

        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(work, range(len(images))))
        assert_same(together, [work(number) for number in range(len(images))])


def test_results_and_tools_pickle(features, photos, tmp_path):
    pairs = samesight.match(*features)
    points = features[0].points[pairs[:, 0]], features[1].points[pairs[:, 1]]
    results = [
        features[0],
        samesight.Surf().describe(room.grey(0), features[0]),
        samesight.verify(*points, room.CAMERA, room.CAMERA),
        samesight.estimate_homography(*points),
        samesight.register([room.rgbd(0), room.rgbd(0.2)], dense=False),
        samesight.estimate_depth([room.posed(0), room.posed(0.2)], steps=4),
        samesight.match_folder(photos, tmp_path / "a.db", pairs="none"),
        samesight.devices(),
        samesight.Latch(bits=256, detector=samesight.Sift(layers=4), device="cpu"),
    ]
    stored = pickle.dumps(results)
    assert_same(pickle.loads(stored), results)
    assert b"samesight._" not in stored
    assert pickle.loads(pickle.dumps(samesight.Device("cpu", threads=1))).id == "cpu"
    assert pickle.loads(pickle.dumps(samesight.NoResultError("why"))).args == ("why",)


def test_pickles_of_the_first_release_load():
    device, *loaded = pickle.loads(Path(__file__).with_name("first_release.pickle").read_bytes())
    assert device.id == "cpu"
    assert loaded == [
        samesight.Sift(max_features=None, normalisation="plain"),
        samesight.Surf(extended=True),
        samesight.Orb(threshold=9, max_size=200),
        samesight.Latch(bits=256, detector=samesight.Sift(layers=4), device="cpu"),
        room.CAMERA,
        samesight.Lost("why"),
    ]
    assert len(loaded[3].extract(room.grey(0))) > 100


def test_a_spawned_worker_gives_the_same_features(features):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert_same(pool.submit(samesight.Sift().extract, room.grey(0)).result(), features[0])


@only_unix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_worker_is_told_what_to_do(features):
    calls = [
        (samesight.Sift().extract, room.grey(0)),
        (samesight.match, *features),
        (samesight.estimate_homography, features[0], features[0]),
    ]
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        for call in calls:
            with pytest.raises(RuntimeError, match=r"forked.*spawn"):
                pool.submit(*call).result(60)


@only_unix
def test_a_fork_before_any_work_is_harmless(photos):
    program = """
import multiprocessing, sys, samesight
sift, image = samesight.Sift(max_features=9), samesight.read_grey(sys.argv[1])
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(sift.extract, [image]))
"""
    line = [sys.executable, "-c", program, photos / "0.pgm"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert "9 of RootSIFT" in done.stdout, done.stderr


@only_unix
@pytest.mark.parametrize(
    "endless",
    [
        "samesight.match(rows, rows, device='cpu')",
        "samesight.estimate_homography(rows[:, :2], rows[:, 2:4], min_trials=10**9, max_trials=10**9)",
        "samesight.match_folder(sys.argv[1], sys.argv[2], progress=lambda *_: time.sleep(999))",
    ],
)
def test_ctrl_c_ends_a_long_call(endless, photos, tmp_path):
    program = f"""
import os, signal, sys, threading, time, numpy, samesight
signal.signal(signal.SIGINT, signal.default_int_handler)
rows = numpy.random.default_rng(0).integers(0, 256, (2_000_000, 128), "uint8")
threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
{endless}
"""
    line = [sys.executable, "-c", program, photos, tmp_path / "a.db"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=120)
    assert done.stderr.endswith("KeyboardInterrupt\n") and done.returncode == -signal.SIGINT


@only_unix
def test_an_exit_after_ctrl_c_waits_for_the_call_until_another():
    program = """
import os, signal, threading, numpy, samesight
signal.signal(signal.SIGINT, signal.default_int_handler)
points = numpy.random.default_rng(0).uniform(0, 999, (2, 999, 2))
try:
    threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
    samesight.estimate_homography(*points, min_trials=10**9, max_trials=10**9)
except KeyboardInterrupt:
    pass
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE, text=True) as child:
        said = child.stderr.readline()
        child.send_signal(signal.SIGINT)
        assert "waiting for an interrupted call" in said and child.wait(60) == -signal.SIGINT
