import dataclasses
import json
import pickle
import shutil

import numpy as np
import pytest

import room
import samesight
from helpers import assert_same, command, write_pgm

CAMERA = {"camera_model": "PINHOLE", "camera_params": (260, 260, 160, 120)}
STEP = 0.15


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    folder = tmp_path_factory.mktemp("views")
    for number in range(5):
        write_pgm(folder / f"{number}.pgm", room.grey(number * STEP))
    write_pgm(folder / "blank.pgm", np.zeros((240, 320), np.uint8))
    return folder


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("project")


@pytest.fixture(scope="module")
def result(views, project):
    return samesight.reconstruct(views, project, **CAMERA)


def test_the_arrays_describe_the_room(result):
    (model,) = result.models
    assert model.names == [f"{number}.pgm" for number in range(5)]
    centres = np.linalg.inv(model.camera_from_world)[:, :3, 3]
    steps = np.linalg.norm(np.diff(centres, axis=0), axis=1)
    assert np.allclose(steps, steps.mean(), rtol=0.03)

    point, view, _ = model.observations.T
    poses = model.camera_from_world[view]
    seen = np.einsum("kij,kj->ki", poses[:, :3, :3], model.points[point]) + poses[:, :3, 3]
    camera = model.cameras[model.camera_ids[0]]
    errors = np.linalg.norm(camera.project(seen[:, :2] / seen[:, 2:]) - model.pixels, axis=1)
    assert np.allclose(np.bincount(point, errors) / np.bincount(point), model.errors)
    assert len(model.points) > 300 and model.errors.mean() < 0.5

    columns, rows = np.rint(model.pixels[view == 0]).astype(int).T
    depths = seen[view == 0, 2] * STEP / steps.mean()
    assert np.median(abs(depths / room.depth(0)[rows, columns] - 1)) < 0.05
    assert np.median(abs(model.colours[point[view == 0], 0] - room.grey(0)[rows, columns].astype(int))) < 5


def test_a_rerun_gives_the_same_arrays_and_logs_what_is_left_out(views, project, result, caplog):
    phases = set()
    again = samesight.reconstruct(views, project, progress=lambda phase, *_: phases.add(phase), **CAMERA)
    assert again.summary["reused_models"] and "mapping" not in phases
    assert_same(again.models, result.models)
    assert [(view.name, view.kind) for view in again.left_out] == [("blank.pgm", "unmatched")]
    assert "blank.pgm is left out" in caplog.text
    assert_same(pickle.loads(pickle.dumps(again)), again)


def test_mapping_a_database_writes_the_commands_files(project, result, tmp_path):
    database = project / "database.db"
    phases = []
    mapped = samesight.map_database(
        database, tmp_path / "ours", keep_cameras=True, progress=lambda phase, *_: phases.append(phase)
    )
    assert (phases[0], phases[-1]) == ("mapping", "colouring")
    assert_same(mapped.models, result.models)
    printed = json.loads(
        command("map", database, "-o", tmp_path / "theirs", "--keep-cameras", "--json").stdout
    )
    assert printed.keys() == mapped.summary.keys()
    for file in (tmp_path / "theirs/0").iterdir():
        assert file.read_bytes() == (tmp_path / "ours/0" / file.name).read_bytes()

    (tmp_path / "ours/0/cameras.bin").write_text("mine")
    with pytest.raises(FileExistsError, match="let force replace it"):
        samesight.map_database(database, tmp_path / "ours")
    samesight.map_database(database, tmp_path / "ours", force=True, format="text")
    assert (tmp_path / "ours/0/cameras.txt").exists()


def test_one_photo_gives_no_result_and_keeps_the_database(views, tmp_path):
    shutil.copy(views / "0.pgm", tmp_path)
    with pytest.raises(samesight.NoResultError, match="at least two photos"):
        samesight.reconstruct(tmp_path, tmp_path / "out")
    assert (tmp_path / "out/database.db").exists() and not (tmp_path / "out/sparse").exists()


def test_ctrl_c_in_the_mapper_raises_and_leaves_nothing_in_the_way(project, result, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        samesight.map_database(project / "database.db", tmp_path / "out", progress=interrupt)
    assert not (tmp_path / "out/.samesight-scratch").exists()
    again = samesight.map_database(project / "database.db", tmp_path / "out", keep_cameras=True)
    assert_same(again.models, result.models)


@pytest.mark.parametrize("format", ["binary", "text"])
def test_an_edited_model_is_written_and_read_back(format, project, result, tmp_path):
    model = samesight.read_model(project / "sparse/0")
    assert_same(model, result.models[0])
    edited = dataclasses.replace(model, colours=255 - model.colours, point_ids=model.point_ids + 2**40)
    samesight.write_model(tmp_path, edited, format=format)
    read = samesight.read_model(tmp_path)
    assert (read.names, read.cameras) == (edited.names, edited.cameras)
    for name in ["view_ids", "camera_ids", "point_ids", "points", "colours", "observations", "pixels"]:
        assert_same(getattr(read, name), getattr(edited, name))
    assert np.allclose(read.camera_from_world, edited.camera_from_world, rtol=0, atol=1e-12)


def test_bad_models_and_options_are_refused(views, project, result, tmp_path):
    (model,) = result.models
    for change, error, words in [
        ({"observations": model.observations + [0, 5, 0]}, ValueError, "indices of a point"),
        ({"observations": -model.observations}, ValueError, "from 0 to"),
        ({"observations": model.observations / 2}, TypeError, "must be integers"),
        ({"colours": model.colours[1:]}, ValueError, "colours must be"),
        ({"camera_ids": model.camera_ids + 7}, ValueError, "which the model lacks"),
        ({"points": model.points * np.nan}, ValueError, "not finite"),
    ]:
        with pytest.raises(error, match=words):
            samesight.write_model(tmp_path / "bad", dataclasses.replace(model, **change))
    with pytest.raises(ValueError, match="binary"):
        samesight.reconstruct(views, tmp_path / "bad", format="ply")
    with pytest.raises(ValueError, match="shard"):
        samesight.reconstruct(views, tmp_path / "bad", shard=(1, 2))
    assert not (tmp_path / "bad").exists()

    damaged = shutil.copytree(project / "sparse/0", tmp_path / "damaged")
    (damaged / "images.bin").write_bytes((damaged / "images.bin").read_bytes()[:999])
    with pytest.raises(OSError, match=r"images\.bin"):
        samesight.read_model(damaged)


def test_a_project_is_localised_in_and_tells_its_world(views, tmp_path):
    first = samesight.reconstruct(views, tmp_path, exclude=["4.pgm"], **CAMERA)
    assert first.summary["models"][0]["world"]["fixed_by"] == "upright"
    assert first.summary["models"][0]["survey"] is None
    second = samesight.reconstruct(views, tmp_path, localize=True)
    assert (second.summary["start"], second.summary["added_views"]) == ("localized", 1)
    assert np.array_equal(second.models[0].camera_from_world[:4], first.models[0].camera_from_world)

    control = tmp_path / "control.txt"
    control.write_text("EPSG:2056\n")
    with pytest.raises(OSError, match="line 1: `EPSG:2056` is an unknown coordinate system"):
        samesight.map_database(tmp_path / "database.db", tmp_path / "models", gcp=control)
    with pytest.raises(samesight.DeviceError, match="cuda:99"):
        samesight.map_database(tmp_path / "database.db", tmp_path / "models", device="cuda:99")
