//! Known answers for every operation, to prove a device beyond the short test that opening it runs.

use bytemuck::Pod;
use samesight::dense::{self, Cost, CostVolume, DepthRange, RegulariserOptions, Tracker, VolumeOptions};
use samesight::features::{
    Architecture, Descriptor, Descriptors, Latch, Learned, LearnedOptions, Network, Orb, OrbOptions, Sift,
    SiftKind, SiftOptions,
};
use samesight::geometry::{Accelerator, Camera, Offload, Pose, RansacOptions};
use samesight::image::Image;
use samesight::matching::{AllowedPairs, MatchOptions, Matcher};
use samesight::registration::{Frame, Registrar};
use samesight::sfm::{MapOptions, Start, map_from};
use samesight::warp::{Border, Interpolation, Transform, WarpOptions, Warper};
use samesight::{Device, DeviceChoice};
use samesight_synthetic::{Route, Scene, Survey};
use xxhash_rust::xxh3::xxh3_64;

use crate::matching::Check;
use crate::matching::view::{Putative, View};
use crate::{Error, Result};

const WIDTH: usize = 321;
const HEIGHT: usize = 241;

/// One operation's outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What was run.
    pub operation: &'static str,
    /// The hash of its result.
    pub found: u64,
    /// The hash that every device must give.
    pub expected: u64,
}

impl Answer {
    fn new(operation: &'static str, result: &[impl Pod], expected: u64) -> Self {
        Self { operation, found: xxh3_64(bytemuck::cast_slice(result)), expected }
    }
}

/// Runs every operation on a few rendered or simulated views.
pub fn known_answers(device: &Device) -> Result<Vec<Answer>> {
    let scene = Scene::courtyard(0);
    let viewpoints = scene.orbit(8, WIDTH, HEIGHT);
    let render = |index: usize| Image::new(WIDTH, HEIGHT, scene.render(&viewpoints[index]).grey());
    let left = render(3)?;
    let right = render(4)?;

    let groups = [
        sift(device, &left, &right, &viewpoints[0].camera())?,
        binary(device, &left, &right)?,
        #[cfg(feature = "surf")]
        surf(device, &left)?,
        warps(device, &left)?,
        registration(device)?,
        dense(device)?,
        patch_match(device)?,
        mapping(device)?,
    ];
    Ok(groups.concat())
}

/// SIFT, and all that takes its keypoints or descriptors.
fn sift(device: &Device, left: &Image, right: &Image, camera: &Camera) -> Result<Vec<Answer>> {
    let mut sift = Sift::new(device, SiftOptions::default())?;
    let first = sift.extract(left.view(), None)?;
    let second = sift.extract(right.view(), None)?;
    let mut options = SiftOptions::default();
    options.first_octave = 0;
    options.kind = SiftKind::Plain;
    let supplied = Sift::new(device, options)?.describe(left.view(), first.keypoints())?;

    let mut matcher = Matcher::new(device, MatchOptions::default())?;
    let nearest = matcher.two_nearest(first.descriptors(), second.descriptors())?;
    let matches = matcher.find(first.descriptors(), second.descriptors())?;
    let [first_view, second_view] = [&first, &second].map(|features| View::new(camera.clone(), 0, features));
    let verified = first_view.verify(
        &second_view,
        Putative::Found(matches.clone()),
        Check::Classify,
        &RansacOptions::default(),
    );
    let essential = verified.geometry.ok().and_then(|geometry| geometry.essential).unwrap_or_default();

    let floats = |bytes: &[u8]| {
        Descriptors::from_floats(128, &bytes.iter().map(|&byte| f32::from(byte) / 7.0).collect::<Vec<_>>())
    };
    let two_floats = matcher
        .two_nearest(&floats(first.descriptors().as_bytes())?, &floats(second.descriptors().as_bytes())?)?;
    let allowed = AllowedPairs::from_fn(first.len(), second.len(), |query, train| (query + train) % 3 == 0);
    let masked =
        matcher.within_radius(first.descriptors(), second.descriptors(), 250.0, Some(&allowed))?.concat();

    let network = Network::from_tensors(&Architecture::TFeat.random_tensors(0))?;
    let learned = Learned::new(device, LearnedOptions::new(network))?
        .describe(left.view(), &first.keypoints()[..first.len().min(40)])?;
    Ok(vec![
        Answer::new("SIFT keypoints", first.keypoints(), 0xd4aa6cfd9073477d),
        Answer::new("SIFT descriptors", first.descriptors().as_bytes(), 0x14f899be621d8c09),
        Answer::new("SIFT on supplied keypoints", supplied.as_bytes(), 0xcd9049f4e8e7d894),
        Answer::new("learned descriptors", learned.as_bytes(), 0xffbba4f3dc24e655),
        Answer::new("two nearest rows", &nearest, 0x16ea15ffcbdea14d),
        Answer::new("two nearest rows of floats", &two_floats, 0x30e8339833c441cf),
        Answer::new("allowed rows within a radius", &masked, 0x48452a5a1146c4f6),
        Answer::new("cross-checked matches", &verified.matches, 0xce413aebf2a65bce),
        Answer::new("two-view geometry", &essential, 0x827a8a4d24ac9c06),
    ])
}

fn binary(device: &Device, left: &Image, right: &Image) -> Result<Vec<Answer>> {
    let mut options = OrbOptions::default();
    options.spread = true;
    let orb = Orb::new(device, options)?.extract(left.view(), None)?;
    let mut latch = Latch::new(device, Default::default())?;
    let (_, first) = latch.extract(left.view(), None)?.into_parts();
    let (_, second) = latch.extract(right.view(), None)?.into_parts();
    let mut matcher = Matcher::new(device, MatchOptions::default())?;
    let two_bits = matcher.two_nearest(&first, &second)?;
    let five_bits = matcher.k_nearest(&first, &second, 5, None)?.concat();
    Ok(vec![
        Answer::new("ORB keypoints", orb.keypoints(), 0x267dab997bab8699),
        Answer::new("ORB descriptors", orb.descriptors().as_bytes(), 0x3ec459711745ab05),
        Answer::new("LATCH descriptors", first.as_bytes(), 0x5a307bac976376cc),
        Answer::new("two nearest rows of bits", &two_bits, 0x3b247c9e0de725b4),
        Answer::new("five nearest rows of bits", &five_bits, 0x73d794168271e236),
    ])
}

#[cfg(feature = "surf")]
fn surf(device: &Device, left: &Image) -> Result<Vec<Answer>> {
    let surf = samesight::features::Surf::new(device, Default::default())?.extract(left.view(), None)?;
    Ok(vec![
        Answer::new("SURF keypoints", surf.keypoints(), 0x6b9525b5ea13c1d8),
        Answer::new("SURF descriptors", surf.descriptors().as_bytes(), 0x2af4eb5ce0678ddd),
    ])
}

fn registration(device: &Device) -> Result<Vec<Answer>> {
    let scene = Scene::room(0, false);
    let mut registrar = Registrar::new(device, Default::default())?;
    let mut views = Vec::new();
    for viewpoint in &scene.sweep([0.0, 0.0, 1.6], 0.0, WIDTH, HEIGHT)[..2] {
        let rendering = scene.render(viewpoint);
        let camera = viewpoint.camera();
        let colour = Image::new(WIDTH, HEIGHT, rendering.rgb)?;
        let depth = Image::new(WIDTH, HEIGHT, rendering.depth)?;
        views.push(registrar.describe(Frame::new(colour.view(), depth.view(), &camera)?)?);
    }
    let pose =
        registrar.register(&views, &[])?.poses[1].as_ref().map_or(Default::default(), |pose| pose.rows());
    Ok(vec![Answer::new("RGB-D registration", &pose, 0x3879291ce9d2a6b6)])
}

/// Both passes, and the choice of supported pixels.
fn patch_match(device: &Device) -> Result<Vec<Answer>> {
    let scene = Scene::room(0, false);
    let path = Scene::stroll(61, WIDTH / 2, HEIGHT / 2);
    let camera = path[0].camera();
    let mut frames = Vec::new();
    for viewpoint in [30, 0, 60].map(|index| &path[index]) {
        let image = Image::new(WIDTH / 2, HEIGHT / 2, scene.render(viewpoint).rgb)?;
        frames.push((image, Pose::from_rows(viewpoint.camera_from_world)?));
    }
    let views = frames.iter().map(|(image, pose)| dense::PosedImage {
        image: image.view(),
        camera: &camera,
        camera_from_world: *pose,
    });
    let mut options = dense::PlanOptions::default();
    options.range = Some(DepthRange::new(1.0, 7.0)?);
    let mut regulariser = RegulariserOptions::default();
    regulariser.steps = 8;
    let found = dense::estimate(device, &Vec::from_iter(views), 0, &[1, 2], &options, &regulariser)?;
    let bytes = found.map_or(Vec::new(), |(map, _)| map.to_bytes());
    Ok(vec![Answer::new("PatchMatch", &bytes, 0xf486cbc51169beb3)])
}

/// The depth by both costs, and a frame's pose against it.
fn dense(device: &Device) -> Result<Vec<Answer>> {
    let scene = Scene::room(0, false);
    let path = Scene::stroll(31, WIDTH / 3, HEIGHT / 3);
    let camera = path[0].camera();
    let image = |index: usize| Image::new(WIDTH / 3, HEIGHT / 3, scene.render(&path[index]).rgb);
    let pose = |index: usize| Pose::from_rows(path[index].camera_from_world);
    let keyframe = image(20)?;
    let frame = dense::Frame::new(device, image(30)?.view(), &camera)?;
    let mut options = VolumeOptions::new(DepthRange::new(1.0, 7.0)?);
    options.layers = 20;
    let mut regulariser = RegulariserOptions::default();
    regulariser.steps = 8;
    let mut depth = Vec::<f32>::new();
    let mut tracked = [[0.0; 4]; 3];
    for cost in [Cost::PerPixel, Cost::Windowed] {
        options.cost = cost;
        let mut volume = CostVolume::new(device, keyframe.view(), &camera, pose(20)?, &options)?;
        volume.add(&frame, pose(30)?)?;
        let map = volume.regularise(&regulariser)?;
        depth.extend(map.depth().rows().flatten());
        let found = Tracker::new(device, keyframe.view(), &map)?.track(&frame, pose(28)?)?;
        tracked = found.map_or(tracked, |found| found.camera_from_world.rows());
    }
    Ok(vec![
        Answer::new("dense depth", &depth, 0x2ccaee950b25d204),
        Answer::new("dense tracking", &tracked, 0x85d8c6f97a40c9ef),
    ])
}

/// The model of a short flight, with every step that the device can do given to it.
fn mapping(device: &Device) -> Result<Vec<Answer>> {
    let survey = Survey::new(Route::Flight, 12, 400);
    let accelerator = Accelerator::default();
    accelerator.attach(device, Offload::Always);
    let options = MapOptions::default();
    let mapping = map_from(&survey.graph, Start::Afresh, &options, &accelerator, &false.into(), |_| {})?;
    // The host does what the device does not, with the same bits, so the hash alone would hide a broken kernel.
    if let Some(failure) = accelerator.failure() {
        return Err(Error::Library(failure.into()));
    }
    if matches!(device.info().id, DeviceChoice::Cuda(_)) && accelerator.finished_tasks() == 0 {
        return Err(Error::invalid("the mapper's kernels did not run"));
    }
    let model =
        &mapping.models.first().ok_or_else(|| Error::invalid("the mapper found no model"))?.reconstruction;
    let mut values = Vec::<f64>::new();
    for (_, camera, pose) in model.posed_views() {
        values.extend(camera.parameters());
        values.extend(pose.rows().as_flattened());
    }
    values.extend(model.points().values().flat_map(|point| point.position));
    Ok(vec![Answer::new("mapping", &values, 0x5f88f5884a0d6e67)])
}

fn warps(device: &Device, grey: &Image) -> Result<Vec<Answer>> {
    let colour = Image::from_fn(WIDTH, HEIGHT, |x, y| [grey.pixels()[y * WIDTH + x], x as u8, y as u8]);
    let transform = Transform::perspective([[0.9, 0.1, 20.0], [-0.08, 0.95, 15.0], [1e-3, 4e-3, 1.0]])?;
    let mut warper = Warper::new(device);
    let mut warped = colour.clone();
    warper.warp(&colour, &transform, &WarpOptions::default(), &mut warped)?;
    let options = WarpOptions::new(Interpolation::Cubic, Border::Reflect);
    let mut remapped = colour.clone();
    warper.remap(&colour, &transform.map(WIDTH, HEIGHT)?, &options, &mut remapped)?;
    let mut resized = Image::<[u8; 3]>::zeroed(200, 300)?;
    warper.resize(&colour, Interpolation::Lanczos, &mut resized)?;
    Ok(vec![
        Answer::new("a perspective warp", warped.pixels(), 0x7fc71b165f0e5f9c),
        Answer::new("a map", remapped.pixels(), 0xfb57a81e312e175),
        Answer::new("resizing", resized.pixels(), 0x70d8d2c0730b7654),
    ])
}

#[test]
fn stored_hash_answers_hold_on_the_cpu() {
    let answers = known_answers(&Device::open(DeviceChoice::Cpu).unwrap()).unwrap();
    assert!(answers.iter().all(|answer| answer.found == answer.expected), "{answers:#x?}");
}
