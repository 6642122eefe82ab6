//! Computer vision for 3D reconstruction that runs on any GPU or none, with the same bits everywhere.
//!
//! ```
//! use samesight::features::{Sift, SiftOptions};
//! use samesight::image::Image;
//! use samesight::matching::{MatchOptions, Matcher};
//! use samesight::{Device, DeviceChoice};
//!
//! # let scene = samesight_synthetic::Scene::courtyard(0);
//! # let views = scene.orbit(8, 320, 240);
//! # let photo = |n: usize| Image::new(320, 240, scene.render(&views[n]).grey());
//! let left: Image = photo(0)?;
//! let right: Image = photo(1)?;
//!
//! let device = Device::open(DeviceChoice::Auto)?;
//! let mut sift = Sift::new(&device, SiftOptions::default())?;
//! let a = sift.extract(left.view(), None)?;
//! let b = sift.extract(right.view(), None)?;
//!
//! let mut matcher = Matcher::new(&device, MatchOptions::default())?;
//! let matches = matcher.find(a.descriptors(), b.descriptors())?;
//! assert!(matches.len() > 100);
//! # Ok::<(), samesight::Error>(())
//! ```
//!
//! Pixel centres are at integers, with x to the right and y down. The library works on memory alone: files are
//! in `samesight-io`, and whole folders in `samesight-jobs`.

/// Choosing and opening the device that does the work.
pub mod device {
    #[doc(hidden)]
    pub use samesight_device::InjectedFault;
    pub use samesight_device::{
        Device, DeviceChoice, DeviceError, DeviceInfo, DeviceOptions, InstructionSet, PassedOver, Survey,
    };
}

pub use device::{Device, DeviceChoice};
pub use samesight_base::{Error, Result, options};
/// ```
/// use samesight::dense::{CostVolume, DepthRange, Frame, Tracker, VolumeOptions};
/// use samesight::geometry::{Camera, CameraModel, Pose};
/// use samesight::image::Image;
/// use samesight::{Device, DeviceChoice};
///
/// # let scene = samesight_synthetic::Scene::room(0, false);
/// # let path = samesight_synthetic::Scene::stroll(60, 160, 120);
/// # let camera = Camera::centred(CameraModel::Pinhole, 160, 120, Some(path[0].focal));
/// # let image = |n: usize| Image::new(160, 120, scene.render(&path[n]).rgb).unwrap();
/// # let pose = |n: usize| Pose::from_rows(path[n].camera_from_world).unwrap();
/// let device = Device::open(DeviceChoice::Auto)?;
/// let options = VolumeOptions::new(DepthRange::new(1.0, 8.0)?);
/// let mut volume = CostVolume::new(&device, image(20).view(), &camera, pose(20), &options)?;
/// for n in [0, 10, 30, 40] {
///     volume.add(&Frame::new(&device, image(n).view(), &camera)?, pose(n))?;
/// }
/// let map = volume.regularise(&Default::default())?;
///
/// let mut tracker = Tracker::new(&device, image(20).view(), &map)?;
/// let tracked = tracker.track(&Frame::new(&device, image(24).view(), &camera)?, pose(20))?.expect("it is near");
/// assert!((tracked.camera_from_world * pose(24).inverse()).distance() < 0.01);
/// # Ok::<(), samesight::Error>(())
/// ```
#[doc(inline)]
pub use samesight_dense as dense;
#[doc(inline)]
pub use samesight_geometry as geometry;
/// ```
/// use samesight::dense::DepthMap;
/// use samesight::geometry::Pose;
/// use samesight::image::Image;
/// use samesight::mesh::{MemoryViews, MeshOptions, build};
/// use samesight::{Device, DeviceChoice};
///
/// # let scene = samesight_synthetic::Scene::room(0, false);
/// # let path = samesight_synthetic::Scene::stroll(60, 160, 120);
/// # let camera = path[0].camera();
/// # let capture = |n: usize| scene.render(&path[n]);
/// # let pose = |n: usize| Pose::from_rows(path[n].camera_from_world).unwrap();
/// let mut views = MemoryViews::default();
/// for n in [0, 25, 50] {
///     let rendered = capture(n);
///     let map = DepthMap::new(&camera, pose(n), Image::new(160, 120, rendered.depth)?, None)?;
///     views.push(map, Image::new(160, 120, rendered.rgb)?);
/// }
/// let mut options = MeshOptions::default();
/// options.faces = Some(2000);
/// let (mesh, summary) = build(&Device::open(DeviceChoice::Auto)?, &views, &options)?;
/// assert!(mesh.faces.len() <= 2000 && summary.surface.faces > 2000);
/// assert!(mesh.texture.is_some());
/// # Ok::<(), samesight::Error>(())
/// ```
#[doc(inline)]
pub use samesight_mesh as mesh;
#[doc(inline)]
pub use samesight_sfm as sfm;
/// ```
/// use samesight::geometry::{Camera, CameraModel};
/// use samesight::image::Image;
/// use samesight::registration::{Frame, Registrar, RegistrationOptions};
/// use samesight::{Device, DeviceChoice};
///
/// # let scene = samesight_synthetic::Scene::room(0, false);
/// # let viewpoints = scene.sweep([0.0, 0.0, 1.6], 0.0, 320, 240);
/// # let camera = Camera::centred(CameraModel::Pinhole, 320, 240, Some(viewpoints[0].focal));
/// # let capture = |n: usize| scene.render(&viewpoints[n]);
/// let mut registrar = Registrar::new(&Device::open(DeviceChoice::Auto)?, RegistrationOptions::default())?;
/// let mut views = Vec::new();
/// for rendered in (20..23).map(capture) {
///     let colour = Image::new(320, 240, rendered.rgb)?;
///     let metres = Image::new(320, 240, rendered.depth)?;
///     views.push(registrar.describe(Frame::new(colour.view(), metres.view(), &camera)?)?);
/// }
/// let registration = registrar.register(&views, &[])?;
/// let world_from_camera = registration.poses[2].clone().expect("it overlaps the others");
/// assert!((world_from_camera.angle().to_degrees() - 40.0).abs() < 0.1);
/// # Ok::<(), samesight::Error>(())
/// ```
#[doc(inline)]
pub use samesight_sfm::rgbd as registration;
/// ```
/// use samesight::image::Image;
/// use samesight::warp::{Transform, WarpOptions, Warper};
/// use samesight::{Device, DeviceChoice};
///
/// let source = Image::from_fn(4, 3, |x, y| [10 * x as u8, y as u8, 255]);
/// let mut shifted = Image::zeroed(4, 3)?;
/// let right = Transform::affine([[1.0, 0.0, 0.5], [0.0, 1.0, 0.0]])?;
/// let mut warper = Warper::new(&Device::open(DeviceChoice::Auto)?);
/// warper.warp(&source, &right, &WarpOptions::default(), &mut shifted)?;
/// assert_eq!(shifted.pixels()[2], [15, 0, 255]);
/// # Ok::<(), samesight::Error>(())
/// ```
#[doc(inline)]
pub use samesight_vision::warp;
#[doc(inline)]
pub use samesight_vision::{cuda, features, image, matching, retrieval};
