use std::path::Path;

use samesight_synthetic::Scene;

use super::harness::{Bench, Row, scratch_folder, timed};
use crate::demo::render_with_depth;
use crate::mesh::mesh_folder_on;
use crate::{DepthOptions, Error, MeshingOptions, Outputs, Result, Runtime, estimate_depth};

/// The CPU would take long over all maps, so it checks this one.
const CHECKED_VIEW: &str = "0001";
/// A pixel's colour is read once for each view that it is compared with, and its depth and confidence are written.
const COLOUR_BYTES: usize = 3;
const MAP_BYTES: usize = 5;

impl Bench {
    /// The jobs `depth` and `mesh` on up to eight rendered `views` of this `size`. `run` does the one that it is told with
    /// default options, from the first path to the second, so that the caller can time a whole process.
    pub fn surface(
        &self,
        views: usize,
        [width, height]: [usize; 2],
        mut run: impl FnMut(&str, &Path, &Path) -> std::io::Result<()>,
    ) -> Result<Vec<Row>> {
        let scratch = scratch_folder()?;
        let [input, maps, mesh] = ["views", "maps", "found.glb"].map(|name| scratch.path().join(name));
        let scene = Scene::courtyard(0);
        let mut viewpoints = scene.orbit(8, width, height);
        viewpoints.truncate(views);
        let views = viewpoints.len();
        render_with_depth(&input, &scene, viewpoints)?;
        let (depth_time, ()) = timed(|_| {
            // A run that found its result there would do nothing.
            let _ = std::fs::remove_dir_all(&maps);
            run("depth", &input, &maps).map_err(|cause| Error::unsuitable(&input, cause))
        })?;
        let (mesh_time, ()) =
            timed(|_| run("mesh", &maps, &mesh).map_err(|cause| Error::unsuitable(&maps, cause)))?;

        let [expected_maps, expected_mesh] =
            ["expected", "expected.glb"].map(|name| scratch.path().join(name));
        let stop = false.into();
        let runtime = Runtime::new(|| Ok(vec![self.reference.clone()]), &stop, |_| {});
        let options = DepthOptions { references: vec![CHECKED_VIEW.into()], ..DepthOptions::default() };
        estimate_depth(&input, &Outputs::Folder(expected_maps.clone()), &options, &runtime)?;
        let result =
            mesh_folder_on(&self.reference, &maps, &expected_mesh, &MeshingOptions::default(), &runtime)?;
        let read = |path: &Path| std::fs::read(path).map_err(|cause| Error::unread(path, cause));
        let checked_map = format!("depth/{CHECKED_VIEW}.pfm");
        let pixels = views * width * height;
        let depth_row = Row {
            id: "depth".into(),
            work: format!("Depth of {views} views of {width}x{height}, and their cloud"),
            time: depth_time,
            floor: self.memory_floor((views * COLOUR_BYTES + MAP_BYTES) * pixels)
                + self.transfer_floor((COLOUR_BYTES + MAP_BYTES) * pixels),
            correct: read(&maps.join(&checked_map))? == read(&expected_maps.join(&checked_map))?,
        };
        let mesh_row = Row {
            id: "mesh".into(),
            work: format!("A textured mesh of those, {} faces, on the host", result.faces),
            time: mesh_time,
            floor: self.memory_floor((COLOUR_BYTES + MAP_BYTES) * pixels),
            correct: read(&mesh)? == read(&expected_mesh)?,
        };
        Ok(vec![depth_row, mesh_row])
    }
}
