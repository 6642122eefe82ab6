//! Putting the photos' positions and the control points into one world of metres.

use std::path::Path;

use samesight::geometry::linear::distance;
use samesight::geometry::{ControlPoint, Mark, ViewId};
use samesight_io::Position;
use samesight_io::gcp::{ControlList, ListedPoint};
use samesight_io::geo::LocalPositions;
use samesight_io::geodesy::{CoordinateSystem, Geodetic, LocalFrame, Utm};

use super::input::Input;
use super::start::Starting;
use crate::error::Result;

/// In metres. No photo shows a target from so far, and no wrong zone or swap of axes moves one so little.
const MAX_FROM_FIXES: f64 = 10_000.0;
/// Of the names in one warning.
const MAX_NAMES: usize = 10;

/// The world of the view graph's positions and control points.
pub(super) struct Site {
    /// Cartesian positions have none.
    pub origin: Option<Geodetic>,
    /// The zone of UTM for the exports.
    pub epsg: Option<u32>,
    pub warnings: Vec<String>,
}

impl Site {
    /// Gives the view graph its positions and control points. A start keeps the origin and the zone that it has.
    pub fn lay_out(input: &mut Input, starting: &Starting) -> Result<Self> {
        let keeps = starting.georeference();
        let kept_frame = keeps.and_then(|kept| kept.origin).map(LocalFrame::new);
        let mut local = LocalPositions::new(&input.positions, kept_frame);
        let mut warnings = Vec::new();
        let mut epsg = keeps.and_then(|kept| kept.epsg);
        if let Some((path, list)) = &input.control {
            if local.frame.is_none() {
                let places: Vec<_> = list.points.iter().map(|point| point.place).collect();
                let frame = kept_frame.or_else(|| LocalFrame::amid(&places));
                local = beside_control_points(&input.positions, local, list.system, frame, &mut warnings);
            }
            let frame = local.frame.expect("a list has a point");
            if epsg.is_none() || matches!(list.system, CoordinateSystem::Utm(_)) {
                epsg = Some(list.system.zone_at(frame.origin()).epsg());
            }
            // A model that stays as it is may be far from a list that has been corrected since.
            if !starting.fit.as_ref().is_some_and(|fit| fit.had_another_list(input)) {
                check_distances(path, list, &local, &frame)?;
                warnings.extend(list_warnings(list));
                input.graph.control_points = control_points(list, &frame, input);
            }
        }
        warnings.extend(position_warnings(input, &local));
        input.graph.positions = local.positions;
        let origin = local.frame.map(|frame| frame.origin());
        Ok(Self { origin, epsg: origin.map(|origin| epsg.unwrap_or(Utm::around(origin).epsg())), warnings })
    }
}

/// Cartesian positions do not say what they count from. They can be used if they are in the control points' zone.
fn beside_control_points(
    given: &[(ViewId, Position)],
    mut local: LocalPositions,
    system: CoordinateSystem,
    frame: Option<LocalFrame>,
    warnings: &mut Vec<String>,
) -> LocalPositions {
    if local.positions.is_empty() {
        local.frame = frame;
        return local;
    }
    let on_grid = local.positions.iter().filter(|_| matches!(system, CoordinateSystem::Utm(_)));
    let places: Vec<_> =
        on_grid.filter_map(|(&view, at)| Some((view, system.place(at.horizontal, at.height)?))).collect();
    let mut converted = LocalPositions::from_places(&places, frame);
    if 2 * converted.positions.len() > given.len() {
        converted.void.extend(local.void);
        return converted;
    }
    warnings.push(
        "the photos' positions are Cartesian, and not in the control points' system, so they are ignored"
            .into(),
    );
    LocalPositions::from_places(&[], frame)
}

/// Refuses a point that cannot be at the site.
fn check_distances(
    path: &Path,
    list: &ControlList,
    local: &LocalPositions,
    frame: &LocalFrame,
) -> Result<()> {
    let fixes =
        local.positions.values().map(|at| frame.to_geodetic([at.horizontal[0], at.horizontal[1], 0.0]));
    let fixes: Vec<_> = fixes.map(Geodetic::footpoint).collect();
    let is_at_site = |place: Geodetic| {
        let footpoint = place.footpoint();
        let is_near = |&fix: &[f64; 3]| distance(fix, footpoint) <= MAX_FROM_FIXES;
        if fixes.is_empty() { frame.reaches(place) } else { fixes.iter().any(is_near) }
    };
    let Some(point) = list.points.iter().find(|point| !is_at_site(point.place)) else { return Ok(()) };
    let [x, y] = point.listed;
    let kilometres = distance(point.place.footpoint(), frame.origin().footpoint()) / 1000.0;
    let remedy = if list.system.place([y, x], None).is_some_and(is_at_site) {
        "its x and y are swapped: the easting or the longitude comes first".into()
    } else if fixes.is_empty() {
        "check its coordinates".into()
    } else {
        format!(
            "check its coordinates and the first line, since the photos are in {}. If their positions are wrong, \
             --georeference control does without them",
            Utm::around(frame.origin())
        )
    };
    let others = if fixes.is_empty() { "the rest of the survey" } else { "the photos' positions" };
    let cause = format!("the control point is {kilometres:.0} km from {others}; {remedy}");
    Err(samesight_io::Error::Line { path: path.into(), line: point.line, cause }.into())
}

fn control_points(list: &ControlList, frame: &LocalFrame, input: &Input) -> Vec<ControlPoint> {
    let views = input.views_by_name();
    let mark = |(name, &pixel): (&String, &[f64; 2])| Some(Mark { view: *views.get(name.as_str())?, pixel });
    let control_point = |point: &ListedPoint| ControlPoint {
        name: point.name.clone(),
        position: frame.to_local(point.place),
        is_check_point: point.is_check_point,
        marks: point.marks.iter().filter_map(mark).collect(),
    };
    list.points.iter().map(control_point).collect()
}

fn list_warnings(list: &ControlList) -> Vec<String> {
    let count = list.unknown.len();
    let unknown = listed(list.unknown.iter());
    let mut warnings = Vec::from_iter(unknown.map(|names| {
        format!("the control points are marked in {count} photo(s) that are not there: {names}")
    }));
    if list.had_zero_heights {
        warnings.push("the control points' heights are all 0, so they are taken as unknown".into());
    }
    warnings
}

/// Names the photos whose positions are dropped, or that lack one where others have theirs.
fn position_warnings(input: &Input, local: &LocalPositions) -> Vec<String> {
    let views = input.graph.scene.views();
    let mut void = [&input.void_fixes[..], &local.void].concat();
    void.sort_unstable();
    let is_told = |view: &ViewId| void.binary_search(view).is_ok() || local.far.binary_search(view).is_ok();
    let has_any = !local.positions.is_empty();
    let lacking: Vec<_> = views
        .keys()
        .copied()
        .filter(|view| has_any && !local.positions.contains_key(view) && !is_told(view))
        .collect();
    let far = format!("a position over {} km from the site, which is ignored", LocalFrame::REACH / 1000.0);
    let groups =
        [(&void, "a void GPS fix, which is ignored"), (&local.far, &far), (&lacking, "no position to fit")];
    let warning = |(group, what): (&Vec<ViewId>, &str)| {
        let mut names: Vec<_> = group.iter().map(|view| &views[view].name).collect();
        names.sort_unstable();
        Some(format!("{} photo(s) have {what}: {}", group.len(), listed(names.into_iter())?))
    };
    groups.into_iter().filter_map(warning).collect()
}

/// The first few, without any folders that a report must not show.
pub(super) fn listed<'a>(names: impl ExactSizeIterator<Item = &'a String>) -> Option<String> {
    let count = names.len();
    let first: Vec<_> = names.take(MAX_NAMES).map(|name| crate::report::shown_name(name)).collect();
    let rest = if count > MAX_NAMES { format!(" and {} more", count - MAX_NAMES) } else { String::new() };
    (count > 0).then(|| first.join(", ") + &rest)
}
