use std::path::PathBuf;

use samesight::options;
use samesight::options::{POSITIVE, Range, above};
use samesight::registration::RegistrationOptions;

use crate::dataset::options::DISTORTION;
use crate::options::SingleTable;

const SENSOR: &str = "Sensor";

const INTRINSICS: Range =
    Range::Rule("fx,fy,cx,cy in pixels, with focal lengths of at least 10", |numbers| {
        numbers.iter().all(|number| number.is_finite()) && numbers.iter().take(2).all(|&focal| focal >= 10.0)
    });

options! {
    /// How [`register_views`](crate::register_views) works.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct RegisterOptions {
        /// Also finds the one transform to this earlier visit, and gives the poses in its world.
        to: Option<PathBuf> = None, with placeholder("OTHER");
        /// Registers each view in this earlier visit.
        into: Option<PathBuf> = None, with placeholder("OTHER");
        /// A `cameras.txt` with the earlier visit's poses.
        other_poses: Option<PathBuf> = None,
            with unset("its own cameras.txt or registered poses, or else it is registered");
        /// Odometry to start from, as a TUM trajectory.
        odometry: Option<PathBuf> = None, with name("poses").unset("a room.xml's own");
        /// The cloud has a point for each cube of this side, in metres.
        voxel: f64 = 0.02, in 0.001..=10.0, with placeholder("M");
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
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
    check(Self::check_earlier_visit);
}

impl SingleTable for RegisterOptions {}

impl RegisterOptions {
    /// As text for a key. Files stay out, since the views and poses that they give count in their place.
    pub(super) fn settings(&self) -> String {
        let Self { into, voxel, intrinsics, distortion, depth_scale, max_depth, registration, .. } = self;
        format!("{:?}", (into.is_some(), voxel, intrinsics, distortion, depth_scale, max_depth, registration))
    }

    fn check_earlier_visit(&self) -> samesight::Result<()> {
        let cause = match (&self.to, &self.into, &self.other_poses) {
            (Some(_), Some(_), _) => "--to cannot be used with --into",
            (None, None, Some(_)) => "--other-poses needs --to or --into",
            _ => return Ok(()),
        };
        Err(samesight::Error::InvalidInput(cause.into()))
    }
}
