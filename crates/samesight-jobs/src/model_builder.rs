//! A sparse model from points that know their pixels, where there are no keypoints to refer to.

use samesight::geometry::{
    Camera, CameraId, Observation, Point3, PointId, Pose, Reconstruction, View, ViewId,
};

/// Cameras, views and points are numbered from 1, in the order in which they are added.
#[derive(Default)]
pub(crate) struct ModelBuilder {
    cameras: Vec<Camera>,
    views: Vec<View>,
    /// Those of each view so far.
    keypoints: Vec<Vec<[f64; 2]>>,
    points: Vec<Point3>,
}

impl ModelBuilder {
    pub fn view_count(&self) -> usize {
        self.views.len()
    }

    /// The camera of the view with this index.
    pub fn camera(&self, view: usize) -> &Camera {
        &self.cameras[self.views[view].camera.0 as usize - 1]
    }

    /// Views with equal cameras share one.
    pub fn add_view(&mut self, name: &str, camera: Camera, camera_from_world: Pose) {
        let index = self.cameras.iter().rposition(|known| *known == camera).unwrap_or_else(|| {
            self.cameras.push(camera);
            self.cameras.len() - 1
        });
        self.views.push(View::new(name, CameraId(index as u32 + 1), []).with_pose(camera_from_world));
        self.keypoints.push(Vec::new());
    }

    /// An observation is a view's index and a pixel, which becomes a keypoint of that view.
    pub fn add_point(&mut self, position: [f64; 3], colour: [u8; 3], observations: &[(usize, [f64; 2])]) {
        let mut track = Vec::new();
        for &(view, pixel) in observations {
            track.push(Observation {
                view: ViewId(view as u32 + 1),
                keypoint: self.keypoints[view].len() as u32,
            });
            self.keypoints[view].push(pixel);
        }
        self.points.push(Point3 { position, colour, track });
    }

    pub fn finish(self) -> samesight::Result<Reconstruction> {
        let mut model = Reconstruction::default();
        for (id, camera) in (1..).zip(self.cameras) {
            model.add_camera(CameraId(id), camera)?;
        }
        for (id, (mut view, keypoints)) in (1..).zip(self.views.into_iter().zip(self.keypoints)) {
            view.keypoints = keypoints.into();
            model.add_view(ViewId(id), view)?;
        }
        for (id, point) in (1..).zip(self.points) {
            model.add_point(PointId(id), point)?;
        }
        Ok(model)
    }
}
