//! Dense depth.

use samesight::dense::{self, Cost, PosedImage};
use samesight_ffi::{DepthOptions, Failure};

use crate::device::SamesightDevice;
use crate::geometry::{SamesightCamera, SamesightPose};
use crate::image::{SamesightImage, SamesightOutputImage};
use crate::mirror::{UnsetAs, mirror};
use crate::pointers::{array, convert_all, required};
use crate::status::{SamesightStatus, guarded_with_warnings};

/// The correlation of 7 x 7 pixels, for which exposure does not matter.
pub const SAMESIGHT_COST_WINDOWED: u32 = 0;
/// The difference of one pixel's colours, for many frames of fixed exposure.
pub const SAMESIGHT_COST_PER_PIXEL: u32 = 1;

const COSTS: [(u32, Cost); 2] =
    [(SAMESIGHT_COST_WINDOWED, Cost::Windowed), (SAMESIGHT_COST_PER_PIXEL, Cost::PerPixel)];

#[repr(C)]
pub struct SamesightPosedImage {
    /// One or three channels of SAMESIGHT_U8.
    pub image: SamesightImage,
    /// A pinhole.
    pub camera: SamesightCamera,
    pub camera_from_world: SamesightPose,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightDepthOptions {
    /// The maximum number of views to use (12).
    pub neighbours: usize,
    /// The indices of the views to use, if they are not to be the most useful (none).
    pub sources: *const usize,
    pub source_count: usize,
    /// The nearest and the farthest depth; both 0 to take them from matched features (0, 0).
    pub depth_range: [f64; 2],
    /// Of the cost volume; 0 for about one to a pixel of motion, from 64 to 512 (0).
    pub layers: usize,
    /// (SAMESIGHT_COST_WINDOWED)
    pub cost: u32,
    /// Its weight against the images (1).
    pub smoothness: f64,
    /// Steps of inverse depth below it cost their square (0.001).
    pub epsilon: f64,
    /// How fast smoothing weakens across an edge of the image (0.07).
    pub edge_falloff: f64,
    /// Searches of the volume (48).
    pub steps: usize,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_depth_options_default() -> SamesightDepthOptions {
    Default::default()
}

mirror!(SamesightDepthOptions => DepthOptions {
    neighbours, depth_range: UnsetAs([0.0; 2]), layers: UnsetAs(0), cost: COSTS, smoothness, epsilon, edge_falloff, steps
} own { sources, source_count });

/// The depth of `views[reference]` from the others, in the units of the poses, or 0 where it
/// is unknown. `depth` has the view's size and one channel of SAMESIGHT_F32. `confidence` is null, or the like
/// of SAMESIGHT_U8. It warns of a doubtful map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_estimate_depth(
    device: Option<&SamesightDevice>,
    views: *const SamesightPosedImage,
    count: usize,
    reference: usize,
    options: Option<&SamesightDepthOptions>,
    depth: Option<&SamesightOutputImage>,
    confidence: Option<&SamesightOutputImage>,
) -> SamesightStatus {
    guarded_with_warnings(|| {
        let depth = required("depth", depth)?;
        let options = options.copied().unwrap_or_default();
        // SAFETY: the header's rule on pointers.
        let DepthOptions { plan, regulariser } = unsafe { SamesightDepthOptions::read(Some(&options)) }?;
        let device = required("device", device)?;
        // SAFETY: as above.
        let sources = unsafe { array("sources", options.sources, options.source_count) }?;
        // SAFETY: as above.
        let given = unsafe { array("views", views, count) }?;
        // SAFETY: as above.
        let images = convert_all("views", given, |view| unsafe { view.image.rows("image") }?.colour())?;
        // SAFETY: as above.
        let cameras = convert_all("views", given, |view| unsafe { view.camera.get() })?;
        let poses = convert_all("views", given, |view| view.camera_from_world.get())?;
        let mut views = Vec::new();
        for (index, image) in images.iter().enumerate() {
            views.push(PosedImage {
                image: image.view(),
                camera: &cameras[index],
                camera_from_world: poses[index],
            });
        }
        let view = |name: &str, index: usize| {
            let missing = || Failure::invalid(format!("{name} is {index}, but there are {count} views"));
            views.get(index).ok_or_else(missing)
        };
        let image = view("reference", reference)?.image;
        for &source in sources {
            view("a source", source)?;
        }
        // SAFETY: as above, and the views have been copied.
        let depth = unsafe { depth.rows("depth") }?;
        depth.require_like::<f32>(image.width(), image.height())?;
        // SAFETY: as above.
        let confidence = confidence.map(|output| unsafe { output.rows("confidence") }).transpose()?;
        if let Some(confidence) = &confidence {
            confidence.require_like::<u8>(image.width(), image.height())?;
        }
        let (map, plan) =
            dense::estimate(&device.shared.device, &views, reference, sources, &plan, &regulariser)?
                .map_err(Failure::no_result)?;
        depth.fill(map.depth());
        if let Some(confidence) = confidence {
            confidence.fill(map.confidence());
        }
        Ok(plan.doubts(&map))
    })
}
