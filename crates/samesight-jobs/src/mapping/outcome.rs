//! From what the mapper gives to models as their files hold them, each with its world and the figures of its survey.

use std::collections::{HashMap, HashSet};

use samesight::geometry::{CameraId, Reconstruction};
use samesight::sfm::{LeftOut, Mapping, Model, ViewGraph, World};
use samesight_io::georeference::{FixedBy, Georeference};

use super::site::{Site, listed};
use super::start::Starting;
use crate::error::Result;
use crate::mapped::{LeftOutView, Mapped, MappedModel, ModelWorld, StartKind};
use crate::survey::{Coverage, Survey, control_residuals, fix_residuals};

/// A mapping, and the start's model that each of its own goes on from.
pub(super) struct Outcome {
    pub mapped: Mapped,
    /// Those of its warnings that are about the models, and hold as long as they do.
    pub model_warnings: Vec<String>,
    sources: Vec<Option<usize>>,
}

impl Outcome {
    pub fn new(mapping: Mapping, graph: &ViewGraph, site: &Site, starting: &mut Starting) -> Result<Self> {
        let mut source_of = HashMap::new();
        for (index, model) in starting.models.iter().enumerate() {
            source_of.extend(model.views().values().map(|view| (view.name.as_str(), index)));
        }
        let sources_in = |model: &Model| -> Vec<_> {
            model
                .reconstruction
                .views()
                .values()
                .map(|view| source_of.get(view.name.as_str()).copied())
                .collect()
        };
        let sources: Vec<_> = mapping.models.iter().map(sources_in).collect();
        let verdict = |view: LeftOut| {
            starting.refused.get(&view.name).cloned().unwrap_or_else(|| LeftOutView::from(view))
        };
        let mut model_warnings = starting.fit.as_ref().map_or_else(Vec::new, |fit| fit.warnings.clone());
        let told: HashSet<_> = model_warnings.iter().cloned().collect();
        model_warnings
            .extend(mapping.warnings.iter().map(ToString::to_string).filter(|text| !told.contains(text)));
        let mut mapped = Mapped {
            start: starting.kind,
            added_views: sources.iter().flatten().filter(|source| source.is_none()).count(),
            models: Vec::new(),
            left_out: mapping.left_out.into_iter().map(verdict).collect(),
            warnings: site.warnings.clone(),
            failure: mapping.failure.map(|failure| failure.to_string()),
        };
        let sources: Vec<_> =
            sources.into_iter().map(|of_views| of_views.into_iter().flatten().next()).collect();
        let mut shown = HashSet::new();
        for (model, &source) in mapping.models.into_iter().zip(&sources) {
            shown.extend(model.control_errors.iter().map(|error| error.point));
            mapped.models.push(describe(model, source, graph, site, starting)?);
        }
        if !starting.kind.holds_poses() {
            model_warnings.extend(control_warnings(&mapped.models, graph, &shown));
        }
        mapped.warnings.extend_from_slice(&model_warnings);
        Ok(Self { mapped, model_warnings, sources })
    }

    /// Gives the points that a localisation has held their earlier colours, and tells whether that was all of them.
    pub fn keep_colours(&mut self, starting: &Starting) -> bool {
        let mut are_all = true;
        for (model, source) in self.mapped.models.iter_mut().zip(&self.sources) {
            let held =
                source.filter(|_| starting.kind == StartKind::Localized).map(|index| &starting.models[index]);
            are_all &= held.is_some_and(|held| copy_colours(held, &mut model.reconstruction));
        }
        are_all
    }
}

fn copy_colours(from: &Reconstruction, to: &mut Reconstruction) -> bool {
    let mut are_all = true;
    for (id, colour) in to.colours_mut() {
        match from.points().get(&id) {
            Some(point) => *colour = point.colour,
            None => are_all = false,
        }
    }
    are_all
}

fn describe(
    model: Model,
    source: Option<usize>,
    graph: &ViewGraph,
    site: &Site,
    starting: &mut Starting,
) -> Result<MappedModel> {
    let held = source.filter(|_| starting.kind.holds_poses());
    let world = match (held, model.world) {
        (Some(index), _) | (_, World::Given(index)) => starting.worlds[index],
        (_, World::Surveyed { has_control, has_heights }) => ModelWorld::Surveyed(Georeference {
            fixed_by: if has_control { FixedBy::ControlPoints } else { FixedBy::Positions },
            has_heights,
            origin: site.origin,
            epsg: site.epsg,
        }),
        (_, World::RigScale) => ModelWorld::RigScale,
        _ => ModelWorld::Upright,
    };
    let reconstruction = starting.records.settle(model.reconstruction)?;
    let mut described = MappedModel::new(reconstruction, &model.held, model.loss, world);
    // A model that was only localised in is as it was fitted then.
    let unchanged = held.and_then(|index| starting.earlier.get(index));
    if let Some((index, earlier)) = held.zip(unchanged) {
        let cameras = starting.models[index].cameras();
        described.loss = earlier.loss.clone();
        described.fixed.retain(|fixed| !cameras.contains_key(&CameraId(fixed.camera)));
        described.add_fixed(earlier.fixed.iter().cloned());
    }
    let Some(georeference) = world.georeference() else { return Ok(described) };

    let earlier = unchanged.and_then(|earlier| earlier.survey.as_ref());
    let earlier_ignored = earlier.iter().flat_map(|survey| &survey.fixes).filter(|fix| fix.ignored);
    let ignored = model.ignored_positions.iter().map(|view| graph.scene.views()[view].name.as_str());
    let ignored = ignored.chain(earlier_ignored.map(|fix| fix.name.as_str())).collect();
    let is_in_world = georeference.origin == site.origin;
    let reconstruction = &described.reconstruction;
    let fixes = is_in_world
        .then(|| fix_residuals(reconstruction, &graph.positions, georeference.has_heights, &ignored));
    described.survey = Some(Survey {
        coverage: Coverage::of(reconstruction),
        fixes: fixes.unwrap_or_default(),
        control_points: match earlier {
            Some(earlier) => earlier.control_points.clone(),
            None => control_residuals(&model.control_errors, &graph.control_points),
        },
    });
    Ok(described)
}

/// `shown` are the indices of the control points that any model shows.
fn control_warnings(models: &[MappedModel], graph: &ViewGraph, shown: &HashSet<usize>) -> Vec<String> {
    let mut warnings = Vec::new();
    if graph.control_points.is_empty() || models.is_empty() {
        return warnings;
    }
    let mut unused: Vec<_> = (0..)
        .zip(&graph.control_points)
        .filter(|(index, _)| !shown.contains(index))
        .map(|(_, point)| &point.name)
        .collect();
    for (index, model) in models.iter().enumerate() {
        if model.world.georeference().is_none_or(|world| world.fixed_by != FixedBy::ControlPoints) {
            warnings.push(format!(
                "model {index} is not fitted to control points; mark three or more that are not on a line, each in \
                 two or more of its photos"
            ));
        }
        let points = model.survey.iter().flat_map(|survey| &survey.control_points);
        unused.extend(points.filter(|point| point.marks < 2).map(|point| &point.name));
    }
    let count = unused.len();
    warnings.extend(listed(unused.into_iter()).map(|names| {
        format!("{count} control point(s) have no two marks that agree in a model's photos: {names}")
    }));
    warnings
}
