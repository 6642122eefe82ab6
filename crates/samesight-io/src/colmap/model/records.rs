//! A pose is a matrix in memory and a quaternion in a file, and each way between them may change its last bits.

use std::collections::HashMap;

use samesight_base::Result;
use samesight_geometry::{Frame, Pose, Reconstruction, Rig};

use super::rigs::RigsAndFrames;
use crate::colmap::cameras::{camera_from_parameters, stored_parameters};

/// qw qx qy qz tx ty tz
pub(super) type Record = [f64; 7];

/// The numbers in a model's files that its poses came from. Writing gives a pose that has not changed the same numbers
/// again, so a model can be read, added to and written any number of times without moving by a bit.
#[derive(Clone, Debug, Default)]
pub struct PoseRecords {
    by_pose: HashMap<[u64; 12], Record>,
}

fn bits(pose: &Pose) -> [u64; 12] {
    bytemuck::cast(pose.rows())
}

impl PoseRecords {
    pub(super) fn record_of(&self, pose: &Pose) -> Record {
        self.by_pose.get(&bits(pose)).copied().unwrap_or_else(|| {
            let [x, y, z, w] = pose.quaternion();
            let [tx, ty, tz] = pose.translation;
            [w, x, y, z, tx, ty, tz]
        })
    }

    /// The pose of a record, which is remembered.
    pub(super) fn read(&mut self, record: Record) -> Result<Pose> {
        let [w, x, y, z, translation @ ..] = record;
        let pose = Pose::from_quaternion([x, y, z, w], translation)?;
        self.remember(&pose, record);
        Ok(pose)
    }

    /// A pose keeps its first record.
    pub(super) fn remember(&mut self, pose: &Pose, record: Record) {
        self.by_pose.entry(bits(pose)).or_insert(record);
    }

    /// Makes a model of registered views just what writing and reading it would give, without the files.
    pub fn settle(&mut self, mut model: Reconstruction) -> Result<Reconstruction> {
        let RigsAndFrames { rigs, frames } = RigsAndFrames::complete(&model);
        let mut settled = Reconstruction::default();
        let mut can_stay = true;
        for (&id, camera) in model.cameras() {
            let stored = camera_from_parameters(
                camera.model(),
                camera.width(),
                camera.height(),
                &stored_parameters(camera),
            );
            let stored = stored.map_err(|cause| samesight_base::Error::InvalidInput(cause.to_string()))?;
            can_stay &= stored == *camera;
            settled.add_camera(id, stored)?;
        }
        let rigs: Vec<_> =
            rigs.into_iter().map(|(id, rig)| Ok((id, self.settle_rig(rig)?))).collect::<Result<_>>()?;
        let settle_frame = |(id, frame): (_, Frame)| {
            Ok((id, Frame { rig_from_world: self.settle_pose(&frame.rig_from_world)?, ..frame }))
        };
        let frames: Vec<_> = frames.into_iter().map(settle_frame).collect::<Result<_>>()?;
        can_stay &= rigs.iter().all(|(id, rig)| model.rigs().get(id).is_none_or(|own| own == rig));
        can_stay &= frames.iter().all(|(id, frame)| model.frames().get(id).is_none_or(|own| own == frame));

        // Adding a frame moves its views, so the points need be copied only if something else must change.
        if !can_stay {
            for (&id, view) in model.views() {
                settled.add_view(id, view.clone())?;
            }
            for (&id, point) in model.points() {
                settled.add_point(id, point.clone())?;
            }
            model = settled;
        }
        for (id, rig) in rigs {
            if !model.rigs().contains_key(&id) {
                model.add_rig(id, rig)?;
            }
        }
        for (id, frame) in frames {
            if !model.frames().contains_key(&id) {
                model.add_frame(id, frame)?;
            }
        }
        Ok(model)
    }

    fn settle_rig(&mut self, mut rig: Rig) -> Result<Rig> {
        for pose in rig.others.values_mut().flatten() {
            *pose = self.settle_pose(pose)?;
        }
        Ok(rig)
    }

    fn settle_pose(&mut self, pose: &Pose) -> Result<Pose> {
        self.read(self.record_of(pose))
    }
}
