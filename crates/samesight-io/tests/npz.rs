//! Feature archives.

use std::fs::{self, File};

use samesight_device::{Device, DeviceChoice};
use samesight_io::npz::{read_features, write_features};
use samesight_vision::features::{
    AnyKind, DescriptorKind, Descriptors, Features, Keypoint, LatchKind, OrbKind, Pattern,
};
use samesight_vision::matching::Matcher;

fn features(kind: impl Into<AnyKind>, count: usize) -> Features<AnyKind> {
    let kind = kind.into();
    let keypoint = Keypoint { x: 1.0, y: 2.0, size: 3.0, angle: 4.0, response: 5.0 };
    Features::new(
        vec![keypoint; count],
        Descriptors::new(kind, (0..(kind.bytes() * count) as u8).collect()).unwrap(),
    )
    .unwrap()
}

#[test]
fn arrays_read_back_and_carry_no_clock_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("features.npz");
    for count in [0, 3] {
        let features = features(Pattern::<OrbKind>::default().kind(), count);
        write_features(&path, &features, "orb é 1").unwrap();
        assert_eq!(read_features(&path).unwrap(), features);

        let mut archive = zip::ZipArchive::new(File::open(&path).unwrap()).unwrap();
        let array = npyz::NpyFile::new(archive.by_name("keypoints.npy").unwrap()).unwrap();
        assert_eq!(array.shape(), [count as u64, 5]);
        assert_eq!(array.into_vec::<f32>().unwrap(), [1.0, 2.0, 3.0, 4.0, 5.0].repeat(count));
        let array = npyz::NpyFile::new(archive.by_name("descriptors.npy").unwrap()).unwrap();
        assert_eq!(array.shape(), [count as u64, 32]);
        assert_eq!(array.into_vec::<u8>().unwrap(), features.descriptors().as_bytes());
        let entry = archive.by_name("provenance.npy").unwrap();
        assert_eq!(entry.last_modified().unwrap().year(), 1980);
        assert_eq!(npyz::NpyFile::new(entry).unwrap().into_vec::<String>().unwrap(), ["orb é 1"]);
    }
}

#[test]
fn archives_of_two_kinds_do_not_match_and_a_broken_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let [orb, latch] = ["orb.npz", "latch.npz"].map(|name| folder.path().join(name));
    write_features(&orb, &features(Pattern::<OrbKind>::default().kind(), 2), "").unwrap();
    write_features(&latch, &features(Pattern::<LatchKind>::default().first_256().kind(), 2), "").unwrap();
    let [a, b] = [&orb, &latch].map(|path| read_features(path).unwrap());
    let mut matcher = Matcher::new(&Device::open(DeviceChoice::Cpu).unwrap(), Default::default()).unwrap();
    let error = matcher.find(a.descriptors(), b.descriptors()).unwrap_err().to_string();
    assert!(error.starts_with("ORB-256 (pattern ") && error.contains("with LATCH-256 (pattern "), "{error}");

    fs::write(&orb, &fs::read(&orb).unwrap()[..300]).unwrap();
    assert!(read_features(&orb).unwrap_err().to_string().contains("orb.npz: "));
}
