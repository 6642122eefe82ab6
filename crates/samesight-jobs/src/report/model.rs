//! A mapping, cut down to what a page can hold.

use std::collections::HashMap;

use rayon::prelude::*;
use samesight::geometry::lens::Lens;
use samesight::geometry::linear::squared_distance;
use samesight::geometry::{CameraId, Observation, Point3, Pose, Reconstruction, View, ViewId};
use samesight_io::colmap::{StoredImage, stored_parameters};
use samesight_io::exif::Orientation;
use serde_json::{Value, json};

use super::page::packed;
use super::pictures::Outcome;
use super::placement::{Placement, Vertical};
use super::wording::shown_name;
use crate::upright::Axes;
use crate::{Mapped, MappedModel, ModelWorld, Offset, Survey};

/// Points drawn in all models together, at 20 bytes of page each.
const MAX_DRAWN_POINTS: usize = 150_000;
/// Of a point whose own colour may not be shown.
const GREY: [u8; 3] = [128; 3];

/// A photo of the page.
#[derive(Clone, Copy)]
struct Photo<'a> {
    index: usize,
    orientation: Orientation,
    /// Whether the colour at each keypoint may be shown. It is empty if the photo may not.
    is_clear: &'a [bool],
}

type PhotosByName<'a> = HashMap<&'a str, Photo<'a>>;

/// The page's data on `mapped`. There is one of `pictures` for each of the `images`.
pub(super) fn describe(mapped: &Mapped, images: &[StoredImage], pictures: &[Outcome]) -> Value {
    let mut photos = PhotosByName::new();
    for (index, (image, picture)) in images.iter().zip(pictures).enumerate() {
        let shown = picture.as_ref().ok();
        let orientation = shown.map(|shown| shown.thumbnail.orientation).unwrap_or_default();
        let is_clear = shown.map_or(&[][..], |shown| &shown.is_clear);
        photos.insert(&image.name, Photo { index, orientation, is_clear });
    }
    let point_count: usize = mapped.models.iter().map(|model| model.reconstruction.points().len()).sum();
    let stride = point_count.div_ceil(MAX_DRAWN_POINTS).max(1);
    let models = mapped.models.iter().map(|model| describe_model(model, &photos, stride));
    let left_out = mapped.left_out.iter().map(|view| {
        let photo = photos.get(view.name.as_str()).map(|photo| photo.index);
        json!({ "name": shown_name(&view.name), "photo": photo, "reason": view.reason, "remedy": view.remedy })
    });
    json!({
        "models": models.collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
        "warnings": mapped.warnings,
        "failure": mapped.failure,
    })
}

/// A registered view.
struct DrawnView<'a> {
    id: ViewId,
    view: &'a View,
    photo: Option<Photo<'a>>,
    camera_from_world: Pose,
    axes: Axes,
}

/// One point in `stride` is drawn.
fn describe_model(mapped: &MappedModel, photos: &PhotosByName, stride: usize) -> Value {
    let model = &mapped.reconstruction;
    let mut views = Vec::new();
    for (&id, view) in model.views() {
        let Some(pose) = view.camera_from_world else { continue };
        let photo = photos.get(view.name.as_str()).copied();
        let axes = Axes::new(&pose, photo.map(|photo| photo.orientation).unwrap_or_default());
        views.push(DrawnView { id, view, photo, camera_from_world: pose, axes });
    }
    views.sort_by_key(|drawn| &drawn.view.name);

    let clear_keypoints: HashMap<_, _> =
        views.iter().filter_map(|drawn| Some((drawn.id, drawn.photo?.is_clear))).collect();
    let drawn_points = model.points().values().step_by(stride);
    let positions: Vec<_> = drawn_points.clone().map(|point| point.position).collect();
    let cameras: Vec<_> = views.iter().map(|drawn| drawn.axes).collect();
    let vertical = match mapped.world {
        ModelWorld::Given => Vertical::Unknown,
        _ => Vertical::ThirdAxis,
    };
    let placement = Placement::new(&cameras, &positions, vertical);
    json!({
        "points": model.points().len(),
        "observations": mapped.observations,
        "error": mapped.mean_error,
        // The page gets mailed, and the place may be someone's home.
        "world": format!("{:#}", mapped.world),
        "survey": mapped.survey.as_ref().map(describe_survey),
        "positions": packed(&positions.iter().map(|&position| placement.point(position)).collect::<Vec<_>>()),
        "colours": packed(&drawn_points.map(|point| shown_colour(point, &clear_keypoints)).collect::<Vec<_>>()),
        "frusta": packed(&views.iter().map(|drawn| frustum(drawn, model, &placement)).collect::<Vec<_>>()),
        "views": views.par_iter().map(|drawn| describe_view(drawn, model)).collect::<Vec<_>>(),
        "cameras": model.cameras().keys().map(|&id| describe_camera(id, mapped)).collect::<Vec<_>>(),
    })
}

fn describe_survey(survey: &Survey) -> Value {
    let mut survey = survey.clone();
    for fix in &mut survey.fixes {
        fix.name = shown_name(&fix.name).into();
    }
    let mut described = survey.to_json();
    for (index, fix) in survey.fixes.iter().enumerate() {
        described["fixes"][index]["error"] = without_bearing(fix.error);
    }
    for (index, point) in survey.control_points.iter().enumerate() {
        let described = &mut described["control_points"][index];
        described["error"] = point.error.map(without_bearing).into();
        described["independent_error"] = point.independent_error.map(without_bearing).into();
    }
    described
}

/// With its bearing, the error of a stale fix would lead from the site to wherever that fix was taken.
fn without_bearing(error: Offset) -> Value {
    json!({ "horizontal": error.horizontal(), "up": error.up })
}

/// A colour is the mean over the point's track, so one hidden pixel anywhere along it would show through.
fn shown_colour(point: &Point3, clear_keypoints: &HashMap<ViewId, &[bool]>) -> [u8; 3] {
    let is_clear = |seen: &Observation| {
        clear_keypoints.get(&seen.view).and_then(|clear| clear.get(seen.keypoint as usize)) == Some(&true)
    };
    if point.track.iter().all(is_clear) { point.colour } else { GREY }
}

fn frustum(drawn: &DrawnView, model: &Reconstruction, placement: &Placement) -> [[f32; 3]; 4] {
    let orientation = drawn.photo.map(|photo| photo.orientation).unwrap_or_default();
    placement.frustum(drawn.axes, &model.cameras()[&drawn.view.camera], orientation)
}

fn describe_view(drawn: &DrawnView, model: &Reconstruction) -> Value {
    let lens = Lens::new(&model.cameras()[&drawn.view.camera]);
    let mut observations = 0;
    let mut error_sum = 0.0;
    for (&keypoint, point) in drawn.view.keypoints.iter().zip(model.points_of(drawn.id)) {
        let Some(point) = point else { continue };
        let pixel = lens.project_point(drawn.camera_from_world.apply(model.points()[point].position));
        observations += 1;
        error_sum += pixel.map_or(0.0, |pixel| squared_distance(pixel, keypoint).sqrt());
    }
    json!({
        "name": shown_name(&drawn.view.name),
        "photo": drawn.photo.map(|photo| photo.index),
        "camera": drawn.view.camera.0,
        "observations": observations,
        "error": error_sum / f64::from(observations.max(1)),
    })
}

/// With the parameters as the model's files and `--camera-params` have them.
fn describe_camera(id: CameraId, mapped: &MappedModel) -> Value {
    let camera = &mapped.reconstruction.cameras()[&id];
    let parameters = camera.model().parameter_names().iter().zip(stored_parameters(camera));
    json!({
        "id": id.0,
        "model": camera.model().name(),
        "size": [camera.width(), camera.height()],
        "parameters": parameters.collect::<Vec<_>>(),
        "held": mapped.fixed_in(id).collect::<Vec<_>>(),
    })
}
