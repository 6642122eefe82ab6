import errno
import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

import samesight
from helpers import command, rows_of

SCRIPTS = Path(sysconfig.get_path("scripts"))


def test_the_job_writes_the_commands_rows(photos, database, tmp_path):
    seen = []
    summary = samesight.match_folder(
        photos, tmp_path / "a.db", single_camera=True, progress=lambda *news: seen.append(news)
    )
    assert (summary.photos, summary.cameras, summary.verified_pairs) == (6, 1, 15)
    assert ("extracting", 6, 6) in seen and seen[-1] == ("matching", 15, 15)
    assert rows_of(tmp_path / "a.db") == rows_of(database)


def test_keywords_are_the_commands_flags(photos, tmp_path, gpu):
    flags = [
        "--features=orb",
        "--max-features=300",
        "--pairs=sequential:2",
        "--loop-closures=0",
        "--no-cross-check",
    ]
    command(
        "match",
        photos,
        "-o",
        tmp_path / "a.db",
        *flags,
        "--exclude=0.*",
        "--exclude=1.*",
        "--camera-params=260,160,120,0",
    )
    summary = samesight.match_folder(
        str(photos),
        tmp_path / "b.db",
        device=["cpu", gpu],
        features="orb",
        max_features=300,
        pairs="sequential:2",
        loop_closures=0,
        cross_check=False,
        exclude={"0.*", "1.*"},
        camera_params=(260, 160, 120, 0),
    )
    assert (summary.photos, summary.pairs, len(summary.devices)) == (4, 5, 2)
    assert rows_of(tmp_path / "b.db") == rows_of(tmp_path / "a.db")


def test_shards_merge_and_have_a_report(photos, database, tmp_path):
    for shard in (1, 2):
        samesight.match_folder(photos, tmp_path / f"part-{shard}.db", single_camera=True, shard=(shard, 2))
    assert samesight.merge_shards(tmp_path.glob("part-*.db"), tmp_path / "all.db").pairs == 15
    assert rows_of(tmp_path / "all.db") == rows_of(database)
    assert samesight.write_report(tmp_path / "all.db", tmp_path / "all.html", photos=photos).groups == [6]
    assert "5.pgm" in (tmp_path / "all.html").read_text()


def test_a_broken_photo_is_logged_and_counted(photos, tmp_path, caplog):
    folder = shutil.copytree(photos, tmp_path / "photos")
    (folder / "empty.jpg").touch()
    assert samesight.match_folder(folder, tmp_path / "a.db", pairs="none").skipped_photos == 1
    assert "empty.jpg" in caplog.text
    with pytest.raises(ValueError, match=r"^strict: 1 photo\(s\) skipped"):
        samesight.match_folder(folder, tmp_path / "b.db", pairs="none", strict=True)
    assert len(rows_of(tmp_path / "b.db")["keypoints"]) == 6
    assert samesight.match_folder(photos, tmp_path / "c.db", pairs="none", strict=True).photos == 6


def test_a_job_that_its_callback_stopped_goes_on(photos, database, tmp_path):
    with pytest.raises(ZeroDivisionError):
        samesight.match_folder(photos, tmp_path / "a.db", single_camera=True, progress=lambda *_: 1 / 0)
    samesight.match_folder(photos, tmp_path / "a.db", single_camera=True)
    assert rows_of(tmp_path / "a.db") == rows_of(database)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"max_feature": 5}, TypeError, "no option max_feature"),
        ({"max_feature": False}, TypeError, "no option max_feature"),
        ({"max_feature": None}, TypeError, "no option max_feature"),
        ({"max_features": "many"}, ValueError, "max_features"),
        ({"cross_check": "false"}, TypeError, "cross_check must be True or False"),
        ({"features": samesight.Orb()}, TypeError, "features must be a number, a name or a path, but is Orb"),
        ({"image_list": ["0.pgm"]}, TypeError, "but is list"),
        ({"bits": 256}, ValueError, "bits is for ORB and LATCH"),
        ({"image_list": "absent.txt"}, FileNotFoundError, "absent.txt"),
    ],
)
def test_wrong_options_are_named_as_keywords(options, error, words, photos, tmp_path):
    with pytest.raises(error, match=words):
        samesight.match_folder(photos, tmp_path / "a.db", **options)


def test_an_absent_folder_is_not_found(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        samesight.match_folder("absent", tmp_path / "a.db")
    assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, "absent")


def test_the_installed_command_keeps_its_exit_codes(tmp_path):
    def run(*words):
        return subprocess.run([SCRIPTS / "samesight", *words], capture_output=True, text=True, cwd=tmp_path)

    assert run("--version").stdout == f"samesight {samesight.__version__}\n"
    assert (run("match", "absent", "-o", "a.db").returncode, run("absent").returncode) == (1, 2)


@pytest.mark.skipif(os.name == "nt", reason="the false COLMAP is a shell script")
def test_the_installed_drop_in_hands_over_to_colmap(photos, tmp_path):
    real = tmp_path / "colmap"
    real.write_text('#!/bin/sh\necho "real $1"; exit 7\n')
    real.chmod(0o755)
    # A link to ourselves comes first on the path.
    (tmp_path / "links").mkdir()
    (tmp_path / "links" / "colmap").symlink_to(SCRIPTS / "samesight-colmap")

    def run(*words):
        path = {"PATH": f"{tmp_path / 'links'}:{tmp_path}"}
        return subprocess.run(["colmap", *words], capture_output=True, text=True, env=path)

    handed = run("mapper")
    assert (handed.returncode, handed.stdout) == (7, "real mapper\n")
    assert (
        run("feature_extractor", "--image_path", photos, "--database_path", tmp_path / "a.db").returncode == 0
    )
    assert len(rows_of(tmp_path / "a.db")["keypoints"]) == 6


def test_bench_starts_the_command_and_not_a_bare_interpreter(photos):
    done = command(
        "bench", "--only=job", "--json", "--device=cpu", "--photo", photos / "0.pgm", "--photos", photos
    )
    assert [row["correct"] for row in json.loads(done.stdout)["rows"]] == [True]
