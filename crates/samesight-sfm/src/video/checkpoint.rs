//! What a tracker has changed since it was last saved.

use samesight_base::Result;
use serde::{Deserialize, Serialize};

use super::map::{Keyframe, KeyframePair, MapPoint, Placement};
use super::record::FrameRecord;
use super::tracker::{SparseTracker, State};

/// The items that are new or changed, by their indices, and all of the little that is in no list.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    frames: Vec<(usize, FrameRecord)>,
    keyframes: Vec<(usize, Keyframe)>,
    placements: Vec<(usize, Option<Placement>)>,
    points: Vec<(usize, MapPoint)>,
    pairs: Vec<(usize, KeyframePair)>,
    camera_parameters: Vec<Vec<f64>>,
    state: State,
}

impl SparseTracker {
    /// What has changed since the last call.
    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint {
            frames: self.frames.take_changes(),
            keyframes: self.map.keyframes.take_changes(),
            placements: self.map.placements.take_changes(),
            points: self.map.points.take_changes(),
            pairs: self.map.pairs.take_changes(),
            camera_parameters: self.map.cameras.iter().map(|camera| camera.parameters().to_vec()).collect(),
            state: self.state.clone(),
        }
    }

    /// Repeats the changes of another tracker with the same camera. A new one takes all its checkpoints, in their order.
    pub fn restore(&mut self, checkpoint: Checkpoint) -> Result<()> {
        let Checkpoint { frames, keyframes, placements, points, pairs, camera_parameters, state } =
            checkpoint;
        let cameras =
            camera_parameters.iter().map(|parameters| self.map.given_camera.with_parameters(parameters));
        self.map.cameras = cameras.collect::<Result<_>>()?;
        self.frames.apply(frames);
        self.map.keyframes.apply(keyframes);
        self.map.placements.apply(placements);
        self.map.restore_points(points);
        self.map.pairs.apply(pairs);
        self.state = state;
        Ok(())
    }
}
