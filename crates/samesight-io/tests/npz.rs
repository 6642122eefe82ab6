//! Feature archives.

use std::fs::{self, File};

use samesight::features::Keypoint;
use samesight_io::npz::write_features;

#[test]
fn arrays_read_back_and_carry_no_clock_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("features.npz");
    for count in [0, 3] {
        let keypoints = vec![Keypoint { x: 1.0, y: 2.0, size: 3.0, angle: 4.0, response: 5.0 }; count];
        let descriptors: Vec<u8> = (0..32 * count as u8).collect();
        write_features(&path, &keypoints, &descriptors, 32, "orb é 1").unwrap();

        let mut archive = zip::ZipArchive::new(File::open(&path).unwrap()).unwrap();
        let array = npyz::NpyFile::new(archive.by_name("keypoints.npy").unwrap()).unwrap();
        assert_eq!(array.shape(), [count as u64, 5]);
        assert_eq!(array.into_vec::<f32>().unwrap(), [1.0, 2.0, 3.0, 4.0, 5.0].repeat(count));
        let array = npyz::NpyFile::new(archive.by_name("descriptors.npy").unwrap()).unwrap();
        assert_eq!(array.shape(), [count as u64, 32]);
        assert_eq!(array.into_vec::<u8>().unwrap(), descriptors);
        let entry = archive.by_name("provenance.npy").unwrap();
        assert_eq!(entry.last_modified().unwrap().year(), 1980);
        assert_eq!(npyz::NpyFile::new(entry).unwrap().into_vec::<String>().unwrap(), ["orb é 1"]);
    }
}

#[test]
fn mismatched_sizes_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let error =
        write_features(folder.path().join("a.npz"), &[Keypoint::default()], &[0; 31], 32, "").unwrap_err();
    assert!(error.to_string().contains("a.npz: 31 bytes"), "{error}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
