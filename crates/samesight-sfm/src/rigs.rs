//! Makes the rigs of a finished model rigid. The poses that the views have found on their own tell where each camera is
//! mounted, and show whether the rig is what it is said to be.

use std::collections::BTreeMap;

use samesight_base::Result;
use samesight_geometry::linear::{ZERO, add_scaled, distance, median, nearest_rotation};
use samesight_geometry::optim::{Mounted, ViewBlock};
use samesight_geometry::{
    CameraId, Frame, FrameId, Pose, Reconstruction, Rig, RigId, Sensor, Similarity, ViewId,
};

use crate::MapWarning;
use crate::draft::Draft;
use crate::group::evenly;

/// Two places in a rig agree within this many degrees, and this fraction of the distance to the points.
const MAX_TURN: f64 = 2.0;
const MAX_SHIFT: f64 = 0.05;
/// So many frames are candidates for the typical one.
const CANDIDATES: usize = 50;
/// Of the distance to the points. A shorter baseline tells no scale.
const MIN_BASELINE: f64 = 0.002;

/// A camera of a rig.
type RigCamera = (RigId, CameraId);

/// The views of one frame that are in a draft's group, by their given cameras.
struct GroupFrame {
    id: FrameId,
    rig: RigId,
    /// By ascending view.
    views: Vec<(CameraId, usize)>,
}

impl GroupFrame {
    fn view_of(&self, wanted: CameraId) -> Option<usize> {
        self.views.iter().find_map(|&(camera, view)| (camera == wanted).then_some(view))
    }
}

/// What the extra poses of a draft's constraints stand for, each by its index among the views.
pub struct Rigging {
    frames: BTreeMap<usize, (FrameId, RigId)>,
    /// A rig's reference has one too, which is constant.
    mounts: BTreeMap<usize, RigCamera>,
}

impl Rigging {
    /// Puts the views of `draft` on their rigs, also those that had no pose. There is none if no rig has a second camera there.
    pub fn mount(draft: &mut Draft, warnings: &mut Vec<MapWarning>) -> Option<Self> {
        let group_frames = group_frames(draft);
        let mut mounts = estimate_mounts(draft, &group_frames);
        warn_of_unlinked(draft, &group_frames, &mounts, warnings);
        if mounts.is_empty() {
            return None;
        }
        take_given_mounts(draft, &group_frames, &mut mounts, warnings);
        for &(rig, _) in mounts.clone().keys() {
            mounts.extend(reference(draft, rig).map(|camera| ((rig, camera), held(Pose::IDENTITY))));
        }

        let range = draft.range();
        let first = draft.poses.len() + draft.constraints.extra_poses.len();
        let mut frames = BTreeMap::new();
        let mut mounted = Vec::new();
        let mut strays = Vec::new();
        for GroupFrame { id, rig, views } in &group_frames {
            let on_rig = || {
                views.iter().filter_map(|&(camera, view)| {
                    Some((camera, view, mounts.get(&(*rig, camera))?.camera_from_world))
                })
            };
            let implied: Vec<Pose> =
                on_rig().filter_map(|(_, view, mount)| Some(mount.inverse() * draft.poses[view]?)).collect();
            let Some(rig_from_world) = typical(&implied, range) else { continue };
            let frame = first + frames.len();
            frames.insert(frame, (*id, *rig));
            draft.constraints.extra_poses.push(ViewBlock::new(0, rig_from_world));
            for (camera, view, mount) in on_rig() {
                if draft.poses[view].is_some_and(|own| !agree(&own, &(mount * rig_from_world), range)) {
                    strays.push(view);
                } else {
                    draft.poses[view] = Some(mount * rig_from_world);
                    mounted.push((view, frame, (*rig, camera)));
                }
            }
        }
        if let Some(&view) = strays.first() {
            warnings.push(MapWarning::NotOnRig {
                view: draft.group.views[view].view.name.clone(),
                count: strays.len(),
            });
        }
        // In the order of the views, so that no id changes a bit.
        let mut index_of: BTreeMap<RigCamera, usize> = BTreeMap::new();
        for &(_, _, rig_camera) in &mounted {
            index_of.entry(rig_camera).or_insert_with(|| {
                draft.constraints.extra_poses.push(mounts[&rig_camera]);
                draft.poses.len() + draft.constraints.extra_poses.len() - 1
            });
        }
        draft.constraints.mounted = mounted
            .into_iter()
            .map(|(view, frame, rig_camera)| Mounted { view, frame, mount: index_of[&rig_camera] })
            .collect();
        Some(Self {
            frames,
            mounts: index_of.into_iter().map(|(rig_camera, index)| (index, rig_camera)).collect(),
        })
    }

    /// Adds the rigs and frames to `model`, which has the views, with the cameras that `camera_of` gives.
    pub fn export(
        &self,
        draft: &Draft,
        camera_of: impl Fn(usize) -> CameraId,
        model: &mut Reconstruction,
    ) -> Result<()> {
        let extra = |index: usize| draft.constraints.extra_poses[index - draft.poses.len()].camera_from_world;
        let mut rigs: BTreeMap<RigId, Rig> = BTreeMap::new();
        let mut views: BTreeMap<usize, Vec<ViewId>> = BTreeMap::new();
        for &Mounted { view, frame, mount } in &draft.constraints.mounted {
            let (id, _) = self.mounts[&mount];
            let reference = draft.group.input.graph.rigs[&id].reference;
            let rig = rigs.entry(id).or_insert(Rig { reference, others: BTreeMap::new() });
            let sensor = Sensor::Camera(camera_of(view));
            if sensor != reference {
                rig.others.insert(sensor, Some(extra(mount)));
            }
            views.entry(frame).or_default().push(draft.group.views[view].id);
        }
        for (id, rig) in rigs {
            model.add_rig(id, rig)?;
        }
        for (frame, views) in views {
            let (id, rig) = self.frames[&frame];
            model.add_frame(
                id,
                Frame { rig, rig_from_world: extra(frame), views, measurements: Vec::new() },
            )?;
        }
        Ok(())
    }
}

fn warn_of_unlinked(
    draft: &Draft,
    group_frames: &[GroupFrame],
    mounts: &BTreeMap<RigCamera, ViewBlock>,
    warnings: &mut Vec<MapWarning>,
) {
    let mut unlinked = Vec::new();
    for GroupFrame { rig, views, .. } in group_frames {
        let is_linked = |camera: CameraId| match Some(camera) == reference(draft, *rig) {
            true => mounts.keys().any(|(other, _)| other == rig),
            false => mounts.contains_key(&(*rig, camera)),
        };
        unlinked.extend(
            views.iter().filter(|&&(camera, view)| draft.poses[view].is_some() && !is_linked(camera)),
        );
    }
    if let Some(&(_, view)) = unlinked.first() {
        warnings.push(MapWarning::UnlinkedRig {
            view: draft.group.views[view].view.name.clone(),
            count: unlinked.len(),
        });
    }
}

fn held(camera_from_rig: Pose) -> ViewBlock {
    ViewBlock { is_free: [false; 6], ..ViewBlock::new(0, camera_from_rig) }
}

fn reference(draft: &Draft, rig: RigId) -> Option<CameraId> {
    match draft.group.input.graph.rigs.get(&rig)?.reference {
        Sensor::Camera(camera) => Some(camera),
        Sensor::Imu(_) => None,
    }
}

/// In the order of their first views. Poses that are held are on no rig.
fn group_frames(draft: &Draft) -> Vec<GroupFrame> {
    let group = draft.group;
    let index_of: BTreeMap<ViewId, usize> =
        group.views.iter().enumerate().map(|(index, view)| (view.id, index)).collect();
    let mut group_frames = Vec::new();
    for (&id, frame) in group.input.graph.frames.iter().filter(|_| !group.input.holds_poses) {
        let views = frame.views.iter().filter_map(|view| index_of.get(view));
        let mut views: Vec<_> = views.map(|&view| (group.views[view].view.camera, view)).collect();
        views.sort_by_key(|&(_, view)| view);
        group_frames.push(GroupFrame { id, rig: frame.rig, views });
    }
    group_frames.sort_by_key(|group_frame| group_frame.views.first().map(|&(_, view)| view));
    group_frames
}

/// The `camera_from_rig` of each camera that is registered together with its rig's reference.
fn estimate_mounts(draft: &Draft, group_frames: &[GroupFrame]) -> BTreeMap<RigCamera, ViewBlock> {
    let mut samples: BTreeMap<RigCamera, Vec<Pose>> = BTreeMap::new();
    for group_frame @ GroupFrame { rig, views, .. } in group_frames {
        let Some(reference) = reference(draft, *rig) else { continue };
        let Some(rig_from_world) = group_frame.view_of(reference).and_then(|view| draft.poses[view]) else {
            continue;
        };
        for &(camera, view) in views.iter().filter(|&&(camera, _)| camera != reference) {
            samples
                .entry((*rig, camera))
                .or_default()
                .extend(draft.poses[view].map(|pose| pose * rig_from_world.inverse()));
        }
    }
    let range = draft.range();
    samples
        .into_iter()
        .filter_map(|(rig_camera, poses)| Some((rig_camera, ViewBlock::new(0, typical(&poses, range)?))))
        .collect()
}

/// Holds the mounts that are given and borne out. A model that has no scale yet takes theirs.
fn take_given_mounts(
    draft: &mut Draft,
    group_frames: &[GroupFrame],
    mounts: &mut BTreeMap<RigCamera, ViewBlock>,
    warnings: &mut Vec<MapWarning>,
) {
    let rigs = &draft.group.input.graph.rigs;
    let given = |&(rig, camera): &RigCamera| *rigs.get(&rig)?.others.get(&Sensor::Camera(camera))?;
    let min_baseline = MIN_BASELINE * draft.range();
    let with_baseline = mounts.iter().filter(|(_, mount)| mount.camera_from_world.distance() > min_baseline);
    let ratios = with_baseline.filter_map(|(rig_camera, mount)| {
        Some(given(rig_camera)?.distance() / mount.camera_from_world.distance())
    });
    let scale = median(ratios).filter(|scale| scale.is_normal() && draft.constraints.priors.is_empty());
    if let Some(scale) = scale {
        draft.transform(&Similarity { scale, ..Similarity::IDENTITY });
        for mount in mounts.values_mut() {
            mount.camera_from_world.translation =
                mount.camera_from_world.translation.map(|part| part * scale);
        }
    }
    let range = draft.range();
    for (rig_camera, mount) in mounts {
        let Some(given) = given(rig_camera) else { continue };
        // A short baseline would agree with its own reverse.
        let max_shift = (0.5 * given.distance()).max(2.0 * MIN_BASELINE * range);
        let estimate = mount.camera_from_world;
        if agree(&given, &estimate, range) && distance(given.centre(), estimate.centre()) < max_shift {
            *mount = held(given);
            draft.constraints.has_baseline |= scale.is_some() && given.distance() > MIN_BASELINE * range;
        } else if let Some(view) =
            group_frames.iter().find_map(|group_frame| group_frame.view_of(rig_camera.1))
        {
            warnings.push(MapWarning::WrongMount { view: draft.group.views[view].view.name.clone() });
        }
    }
}

fn agree(a: &Pose, b: &Pose, range: f64) -> bool {
    (*a * b.inverse()).angle() < MAX_TURN.to_radians() && distance(a.centre(), b.centre()) < MAX_SHIFT * range
}

/// The mean of the largest set of `poses` that agree with one of them.
fn typical(poses: &[Pose], range: f64) -> Option<Pose> {
    let near = |middle: &Pose| poses.iter().filter(|pose| agree(pose, middle, range)).collect::<Vec<_>>();
    let agreeing =
        evenly(poses, CANDIDATES).map(near).min_by_key(|agreeing| std::cmp::Reverse(agreeing.len()))?;
    let rotation =
        nearest_rotation(&agreeing.iter().fold(ZERO, |sum, pose| add_scaled(&sum, 1.0, &pose.rotation)));
    let mean =
        |axis: usize| agreeing.iter().map(|pose| pose.centre()[axis]).sum::<f64>() / agreeing.len() as f64;
    Some(Pose::from_centre(rotation, [0, 1, 2].map(mean)))
}
