//! Decides which pixels' planes the data support.

use rayon::prelude::*;
use samesight_base::Result;
use samesight_vision::image::Image;

use super::knob;
use super::plane::{Planes, SLOPE_RUN};
use super::plane_map::PlaneMap;
use crate::depth_map::{DepthMap, pack_normal};

pub fn depth_map(own: &PlaneMap, planes: &Planes, ratings: &[i32], needed: i32) -> Result<DepthMap> {
    let [width, height] = planes.size;
    let [fx, fy, cx, cy] = own.camera.intrinsics();
    let unit = own.limits.unit();
    if let Ok(path) = std::env::var("DUMP") {
        std::fs::write(format!("{path}.planes"), bytemuck::cast_slice(&planes.pixels)).unwrap();
        std::fs::write(format!("{path}.ratings"), bytemuck::cast_slice(ratings)).unwrap();
        std::fs::write(format!("{path}.txt"), format!("{width} {height} {unit} {} {fx} {cx} {cy}", planes.slope_gain)).unwrap();
    }
    let contrast = knob("contrast", 2);
    let pixel = |index: usize| {
        let plane = planes.pixels[index];
        let supporters = ratings[index] >> 16 & 7;
        if supporters < needed || plane.inverse_depth == 0 || (ratings[index] >> 19 & 63) < contrast {
            return (0.0, (0, [0; 3]));
        }
        let [across, down] = plane.slopes.map(|slope| f64::from(slope) / (SLOPE_RUN * fx));
        let x = (index % width) as f64 - cx;
        let y = (index / width) as f64 - cy;
        let away = [across * fx, down * fy, f64::from(plane.inverse_depth) - across * x - down * y];
        ((1.0 / (unit * f64::from(plane.inverse_depth))) as f32, ((supporters * 32) as u8, pack_normal(away.map(|part| -part))))
    };
    let (depth, (confidence, normals)): (Vec<_>, (Vec<_>, Vec<_>)) = (0..width * height).into_par_iter().map(pixel).unzip();
    Ok(DepthMap {
        camera: own.camera.clone(),
        camera_from_world: own.camera_from_world,
        depth: Image::new(width, height, depth)?,
        confidence: Image::new(width, height, confidence)?,
        normals,
        at_limits: [0.0; 2],
    })
}
