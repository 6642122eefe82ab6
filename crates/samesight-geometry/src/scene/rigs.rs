//! Sensors that are mounted together, and what they recorded at one moment.

use std::collections::BTreeMap;

use super::{CameraId, ViewId};
use crate::Pose;

/// A rig's number in a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RigId(pub u32);

/// A frame's number in a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FrameId(pub u32);

/// A part of a rig.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sensor {
    /// A camera of the model.
    Camera(CameraId),
    /// An inertial measurement unit, by its number.
    Imu(u32),
}

/// Sensors that move together.
#[derive(Clone, Debug, PartialEq)]
pub struct Rig {
    /// The sensor whose coordinates are the rig's.
    pub reference: Sensor,
    /// Each other sensor, with its `sensor_from_rig` if that is known.
    pub others: BTreeMap<Sensor, Option<Pose>>,
}

impl Rig {
    /// A rig of one camera.
    pub fn single(camera: CameraId) -> Self {
        Self { reference: Sensor::Camera(camera), others: BTreeMap::new() }
    }

    /// The reference, and then the others.
    pub fn sensors(&self) -> impl Iterator<Item = Sensor> {
        std::iter::once(self.reference).chain(self.others.keys().copied())
    }

    /// The pose of a sensor, if the rig has it and knows where it is mounted.
    pub fn sensor_from_world(&self, sensor: Sensor, rig_from_world: Pose) -> Option<Pose> {
        if sensor == self.reference {
            return Some(rig_from_world);
        }
        self.others.get(&sensor)?.map(|sensor_from_rig| sensor_from_rig * rig_from_world)
    }
}

/// What a rig recorded at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The rig.
    pub rig: RigId,
    /// Its pose at that moment, from which those of the views follow.
    pub rig_from_world: Pose,
    /// What its cameras took.
    pub views: Vec<ViewId>,
    /// What its inertial units measured.
    pub measurements: Vec<ImuMeasurement>,
}

/// A reference to data that is kept outside the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImuMeasurement {
    /// The number of the unit.
    pub imu: u32,
    /// The number of the measurement.
    pub id: u64,
}
