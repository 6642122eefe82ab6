use std::path::PathBuf;

use samesight::options;
use samesight::options::{OptionInfo, Options, POSITIVE, Range, Value, above};
use samesight::registration::RegistrationOptions;

use crate::Result;
use crate::dataset::options::DISTORTION;
use crate::options::{FromNames, invalid, rows_of};

const SENSOR: &str = "Sensor";

const INTRINSICS: Range =
    Range::Rule("fx,fy,cx,cy in pixels, with focal lengths of at least 10", |numbers| {
        numbers.iter().all(|number| number.is_finite()) && numbers.iter().take(2).all(|&focal| focal >= 10.0)
    });

/// What the views are placed against.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Reference {
    /// Each other.
    #[default]
    None,
    /// Each other, and then as a whole against this earlier visit.
    Visit(PathBuf),
    /// One by one, in this earlier visit.
    Observation(PathBuf),
}

options! {
    /// How [`register_views`](crate::register_views) works.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RegisterOptions {
        /// A `cameras.txt` with the earlier visit's poses.
        reference_poses: Option<PathBuf> = None,
            with name("other_poses").unset("its own cameras.txt or registered poses, or else it is registered");
        /// Odometry to start from, as a TUM trajectory.
        odometry: Option<PathBuf> = None, with name("poses").unset("a room.xml's own");
        /// The cloud has a point for each cube of this side, in metres.
        voxel: f64 = 0.02, in 0.001..=10.0, with placeholder("M");
        /// The pinhole camera of all views.
        intrinsics: Option<[f64; 4]> = None, in INTRINSICS,
            with heading(SENSOR).unset("from room.xml, cameras.txt or a TUM sequence's name");
        /// OpenCV's `k1,k2,p1,p2[,k3[,k4,k5,k6]]`.
        distortion: Vec<f64> = Vec::new(), in DISTORTION, with heading(SENSOR);
        /// The steps of a depth image in a metre.
        depth_scale: Option<f64> = None, in POSITIVE, with heading(SENSOR).unset("1000, or 5000 in a TUM sequence");
        /// Depths beyond this many metres are ignored.
        max_depth: f64 = 8.0, in above(0.25, 100.0), with heading(SENSOR).placeholder("M");
        /// The library's own options.
        registration: RegistrationOptions = RegistrationOptions::default();
    }
    rust_only {
        /// Nothing by default.
        reference: Reference = Reference::None;
    }
}

options! {
    /// Flags for the variants of [`Reference`].
    struct EarlierVisit {
        /// Also finds the one transform to this earlier visit, and gives the poses in its world.
        to: Option<PathBuf> = None, with placeholder("OTHER");
        /// Registers each view in this earlier visit.
        into: Option<PathBuf> = None, with placeholder("OTHER");
    }
}

impl FromNames for RegisterOptions {
    fn option_table() -> Vec<OptionInfo> {
        [EarlierVisit::default_table(), Self::default_table()].concat()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let [of_visit, own] = rows_of(&EarlierVisit::default_table(), given);
        let EarlierVisit { to, into } = EarlierVisit::default().with(&of_visit)?;
        let mut options = Self::default().with(&own)?;
        options.reference = match (to, into) {
            (Some(_), Some(_)) => return Err(invalid("--to cannot be used with --into")),
            (Some(visit), None) => Reference::Visit(visit),
            (None, Some(visit)) => Reference::Observation(visit),
            _ if options.reference_poses.is_some() => {
                return Err(invalid("--other-poses needs --to or --into"));
            }
            _ => Reference::None,
        };
        Ok(options)
    }
}
