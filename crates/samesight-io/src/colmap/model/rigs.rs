//! COLMAP 4 wants every camera in a rig and every image in a frame.

use std::collections::{BTreeMap, BTreeSet};

use samesight_geometry::{Frame, FrameId, Reconstruction, Rig, RigId, Sensor};

pub(super) struct RigsAndFrames {
    pub rigs: BTreeMap<RigId, Rig>,
    pub frames: BTreeMap<FrameId, Frame>,
}

impl RigsAndFrames {
    /// The model's own, with a rig for each camera and a frame for each registered view that lacks one.
    pub fn complete(model: &Reconstruction) -> Self {
        let mut rigs = model.rigs().clone();
        let mut frames = model.frames().clone();
        let mounted: BTreeSet<Sensor> = rigs.values().flat_map(Rig::sensors).collect();
        for &camera in model.cameras().keys().filter(|&&camera| !mounted.contains(&Sensor::Camera(camera))) {
            rigs.insert(free_id(&rigs, RigId, camera.0), Rig::single(camera));
        }

        let mut by_reference: BTreeMap<Sensor, RigId> =
            rigs.iter().map(|(&id, rig)| (rig.reference, id)).collect();
        for (&id, view) in model.views().iter().filter(|&(&id, _)| model.frame_of(id).is_none()) {
            let Some(rig_from_world) = view.camera_from_world else { continue };
            let rig = *by_reference.entry(Sensor::Camera(view.camera)).or_insert_with(|| {
                let rig = free_id(&rigs, RigId, view.camera.0);
                rigs.insert(rig, Rig::single(view.camera));
                rig
            });
            let frame = Frame { rig, rig_from_world, views: vec![id], measurements: Vec::new() };
            frames.insert(free_id(&frames, FrameId, id.0), frame);
        }
        Self { rigs, frames }
    }
}

/// `wanted`, unless `taken` has it. COLMAP too gives a lone camera's rig the camera's number, and a lone image's frame the
/// image's.
pub(super) fn free_id<Id: Ord, T>(taken: &BTreeMap<Id, T>, id: fn(u32) -> Id, mut wanted: u32) -> Id {
    // Ever longer steps get past a run of taken ids quickly.
    let mut step = 1u32;
    while taken.contains_key(&id(wanted)) {
        wanted = wanted.wrapping_add(step);
        step = step.wrapping_add(1);
    }
    id(wanted)
}
