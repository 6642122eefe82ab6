use samesight::features::FeatureOptions;
use samesight::options::{OptionError, Options, Value};

use super::*;
use crate::Error;

fn from_flags<T: FromNames>(line: &str) -> crate::Result<T> {
    T::from_names(&parse_flags(line, &T::option_table())?)
}

fn text(settings: Vec<(String, String)>) -> String {
    settings.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

/// This text is hashed, in this order. If it changes, every stored feature is extracted again.
#[test]
fn the_stored_settings_are_those_of_the_first_release() {
    const SIFT: &str = "first_octave=-1 octaves=none layers=3 threshold=0.02 edge_threshold=10 max_orientations=2 \
                        upright=false max_features=8192";
    let without_revisions = |mut settings: Vec<(String, String)>| {
        for (_, value) in settings.iter_mut().filter(|(name, _)| name.ends_with("_revision")) {
            *value = "R".into();
        }
        text(settings)
    };
    assert_eq!(
        without_revisions(JobOptions::default().settings()),
        format!(
            "features=RootSIFT detector=own decoding_revision=R max_size=3200 feature_revision=R {SIFT} \
             matching_revision=R max_ratio=0.8 min_margin=0 max_distance=358.4 cross_check=true geometry_revision=R \
             max_error=4 confidence=0.999 min_trials=30 max_trials=10000 min_inlier_ratio=0.25 min_inliers=15 seed=0 \
             guided=false camera_model=SIMPLE_RADIAL camera_params=none camera_sharing=auto focal_guess=1.2"
        )
    );

    let line = "--features orb --detector sift --max-size 0 --scale-factor 1.5 --max-ratio 0 --max-distance 0 \
                --camera-per-folder --camera-model pinhole --camera-params 1,2,3.5,4";
    let options: JobOptions = from_flags(line).unwrap();
    let detector = format!("features=RootSIFT feature_revision=R {SIFT}").replace(' ', " detector.");
    assert_eq!(
        without_revisions(options.feature_settings()),
        format!(
            "features={} detector=other decoding_revision=R max_size=none feature_revision=R levels=8 \
             scale_factor=1.5 threshold=20 upright=false spread=false max_features=8192 detector.{detector}",
            options.features.kind()
        )
    );
    let matching = text(options.matching_settings(options.features.kind()));
    assert!(matching.contains(" max_ratio=none min_margin=0 max_distance=inf "), "{matching}");
    assert_eq!(
        text(options.camera_settings()),
        "camera_model=PINHOLE camera_params=1,2,3.5,4 camera_sharing=per folder focal_guess=1.2"
    );

    #[cfg(feature = "surf")]
    assert!(
        text(from_flags::<JobOptions>("--features surf --extended").unwrap().feature_settings())
            .ends_with(" threshold=100 octaves=4 layers=3 upright=false max_features=8192")
    );
}

#[test]
fn a_new_option_is_stored_only_once_it_is_changed() {
    samesight::options! {
        struct Later {
            layers: usize = 3;
            novelty: f64 = 0.5;
        }
    }
    let mut options = Later::default();
    assert_eq!(text(stored::rows(&options)), "layers=3");
    options.novelty = 1.0;
    assert_eq!(text(stored::rows(&options)), "layers=3 novelty=1");
}

#[test]
fn each_option_goes_to_the_detector_or_the_descriptor_or_both() {
    let line = "--detector=orb --threshold 30 --layers 4 --max-features 0 --normalization plain";
    let options: ExtractorOptions = from_flags(line).unwrap();
    let (FeatureOptions::Sift(sift), Some(FeatureOptions::Orb(orb))) = (&options.features, &options.detector)
    else {
        panic!("{:?}", options.features);
    };
    assert_eq!((sift.threshold, sift.layers, sift.max_features), (0.02, 4, None));
    assert_eq!(sift.get("normalisation"), Some("plain".into()));
    assert_eq!((orb.threshold, orb.max_features), (30, None));
}

#[test]
fn options_that_nothing_would_read_are_refused() {
    for (line, message) in [
        ("--features orb --detector sift --levels 3", "--levels is for ORB's detector"),
        ("--features learned --normalisation plain", "--normalisation is for SIFT;"),
        ("--bits 256", "--bits is for ORB and LATCH"),
        ("--features latch --weights a", "--weights is for Learned descriptors"),
        ("--loop-closures 3", "--pairs sequential"),
        ("--single-camera --camera-per-folder", "--single-camera"),
        ("--layers", "--layers needs a value"),
    ] {
        let Err(Error::Option(OptionError::Invalid(error))) = from_flags::<JobOptions>(line) else {
            panic!("{line}");
        };
        assert!(error.to_string().contains(message), "{line}: {error}");
    }
    let guided = [("guided".to_owned(), Value::from(true))];
    assert!(matches!(ExtractorOptions::from_names(&guided), Err(Error::Option(OptionError::Unknown(_)))));
    assert!(PairOptions::from_names(&guided).unwrap().guided);
}

#[test]
fn typed_values_give_what_flags_give() {
    let given = [
        ("loop_closures", Value::from(2)),
        ("pairs", "sequential:3".into()),
        ("shard", vec![2, 4].into()),
        ("no_cross_check", true.into()),
        ("max_size", Value::None),
        ("threshold", Value::None),
        ("spread", false.into()),
    ];
    let typed = JobOptions::from_names(&given.map(|(name, value)| (name.into(), value))).unwrap();
    assert_eq!(typed.pairs, Pairs::Sequential { overlap: 3, loops: 2 });
    let line = "--pairs Sequential:3 --loop-closures 2 --shard 2/4 --no-cross-check --max-size 0";
    assert_eq!(typed, from_flags(line).unwrap());
}
