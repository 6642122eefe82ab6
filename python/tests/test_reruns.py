"""What a project keeps from one call to the next."""

import logging

import pytest

import samesight
from helpers import rows_of
from samesight import _native


@pytest.fixture
def project(photos, tmp_path):
    (tmp_path / "geo.txt").write_text("0.pgm 48.1 2.1 3\n")
    options = {"features": "orb", "max_features": 100, "single_camera": True, "geo": tmp_path / "geo.txt"}
    samesight.match_folder(photos, tmp_path / "a.db", **options)
    return tmp_path / "a.db"


def test_a_call_keeps_what_it_does_not_name_and_opens_no_device_for_nothing(photos, project, caplog):
    before = project.read_bytes()
    with caplog.at_level(logging.INFO, "samesight"):
        summary = samesight.match_folder(photos, project, device="cuda:99", max_error=None)
    assert (summary.positioned_photos, summary.devices) == (1, []) and project.read_bytes() == before
    assert "features=orb" in caplog.text
    with pytest.raises(samesight.DeviceError, match="cuda:99"):
        samesight.match_folder(photos, project, device="cuda:99", spread=True)


def test_a_default_that_is_named_and_reset_replace_what_is_remembered(photos, project, tmp_path):
    samesight.match_folder(photos, project, geo=None, single_camera=False, reset="features")
    samesight.match_folder(photos, tmp_path / "fresh.db", max_features=100)
    assert rows_of(project) == rows_of(tmp_path / "fresh.db") | {"pose_priors": []}
    assert _native.check_job(project, {}) == ("chosen", {"max_features": "100"})
    assert _native.check_job(project, {"reset": ["all"]}) == ("chosen", {})


def test_reconstruct_keeps_the_options_of_its_folder(photos, tmp_path):
    samesight.reconstruct(photos, tmp_path, camera_model="PINHOLE", camera_params=(260, 260, 160, 120))
    summary = samesight.reconstruct(photos, tmp_path).summary
    assert summary["reused_models"] and summary["added_pairs"] == 0
