//! The rigs of several cameras in a database, and the photos that they took together.

use std::collections::BTreeMap;

use samesight_geometry::{CameraId, FrameId, FrameViews, Pose, Rig, RigId, Sensor, ViewGraph, ViewId};

use super::database::Database;
use crate::error::Outcome;

/// Each camera of a rig, with its `sensor_from_rig` if that is known. The reference comes first.
type Mounts = Vec<(CameraId, Option<Pose>)>;

impl Database {
    /// Gives `graph` the rigs that hold several of its cameras, and their frames.
    pub(super) fn read_rigs(&self, graph: &mut ViewGraph) -> Outcome<()> {
        if !self.layout.uses_frames {
            return Ok(());
        }
        for (id, mut mounts) in self.mounts()? {
            mounts.retain(|(camera, _)| graph.scene.cameras().contains_key(camera));
            graph.rigs.extend(rig_of(&mounts).map(|rig| (id, rig)));
        }
        let rows: Vec<(u32, u32, u32)> = self.rows(
            "SELECT frame_id, rig_id, data_id FROM frames JOIN frame_data USING (frame_id)
             WHERE sensor_type = 0 ORDER BY 1, 3",
        )?;
        let views = graph.scene.views();
        for (frame_id, rig_id, image) in rows {
            let (Some(rig), Some(view)) = (graph.rigs.get(&RigId(rig_id)), views.get(&ViewId(image))) else {
                continue;
            };
            let name = &view.name;
            if !rig.sensors().any(|sensor| sensor == Sensor::Camera(view.camera)) {
                return Err(
                    format!("frame {frame_id} has {name}, whose camera is not in its rig {rig_id}").into()
                );
            }
            let empty = FrameViews { rig: RigId(rig_id), views: Vec::new() };
            let frame = graph.frames.entry(FrameId(frame_id)).or_insert(empty);
            if frame.views.iter().any(|other| views[other].camera == view.camera) {
                return Err(
                    format!("frame {frame_id} has {name} and another photo of the same camera").into()
                );
            }
            frame.views.push(ViewId(image));
        }
        Ok(())
    }

    fn mounts(&self) -> Outcome<BTreeMap<RigId, Mounts>> {
        let mut mounts = BTreeMap::<RigId, Mounts>::new();
        for (rig, camera) in self.rows("SELECT rig_id, ref_sensor_id FROM rigs WHERE ref_sensor_type = 0")? {
            mounts.insert(RigId(rig), vec![(CameraId(camera), Some(Pose::IDENTITY))]);
        }
        let others: Vec<(u32, u32, Option<Vec<u8>>)> = self.rows(
            "SELECT rig_id, sensor_id, sensor_from_rig FROM rig_sensors WHERE sensor_type = 0 ORDER BY 1, 2",
        )?;
        for (rig, camera, bytes) in others {
            let damaged = || {
                format!("the pose of camera {camera} in rig {rig} is not a unit quaternion and a translation")
            };
            let pose =
                bytes.filter(|bytes| !bytes.is_empty()).map(|bytes| pose_of(&bytes).ok_or_else(damaged));
            mounts.entry(RigId(rig)).or_default().push((CameraId(camera), pose.transpose()?));
        }
        Ok(mounts)
    }
}

fn pose_of(bytes: &[u8]) -> Option<Pose> {
    let [w, x, y, z, translation @ ..]: [f64; 7] = bytemuck::try_pod_read_unaligned(bytes).ok()?;
    Pose::from_quaternion([x, y, z, w], translation).ok()
}

/// The stored reference may be no camera, or have no photos. Another camera then takes its place.
fn rig_of(mounts: &Mounts) -> Option<Rig> {
    let (reference, reference_from_rig) =
        *mounts.iter().find(|(_, pose)| pose.is_some()).or(mounts.first())?;
    let from_reference = |sensor_from_rig: Pose| match reference_from_rig? {
        same if same == Pose::IDENTITY => Some(sensor_from_rig),
        other => Some(sensor_from_rig * other.inverse()),
    };
    let others = mounts.iter().filter(|&&(camera, _)| camera != reference);
    let others: BTreeMap<_, _> =
        others.map(|&(camera, pose)| (Sensor::Camera(camera), pose.and_then(from_reference))).collect();
    (!others.is_empty()).then_some(Rig { reference: Sensor::Camera(reference), others })
}
