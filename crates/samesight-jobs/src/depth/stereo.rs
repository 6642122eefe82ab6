//! The stage that gives each reference its depth map.

use samesight::Device;
use samesight::dense::{CostVolume, DepthMap, Frame, NoPlan, Plan, Planner, VolumeOptions};

use super::options::DepthOptions;
use super::views::Views;
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Stage};

/// Images that are decoded together.
const BATCH: usize = 16;

pub(super) struct Stereo<'a> {
    pub views: &'a Views<'a>,
    pub options: &'a DepthOptions,
    /// The views to compare with. If there are none, each reference has its own chosen.
    pub sources: Vec<usize>,
    /// The references that an earlier run has finished, in order.
    pub stored: Vec<usize>,
}

pub(super) struct Estimate {
    pub plan: Plan,
    pub map: DepthMap,
}

impl Stage for Stereo<'_> {
    type Item = usize;
    type Output = Result<Estimate, NoPlan>;
    const PHASE: Phase = Phase::Estimating;

    fn is_stored(&self, view: &usize) -> bool {
        self.stored.binary_search(view).is_ok()
    }

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        references: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        pipeline.on_devices(1, 1, references, move |_, device| {
            let cameras = self.views.cameras.iter().map(|cameras| cameras.working.clone());
            let posed = cameras.zip(self.views.poses.iter().copied()).collect();
            let mut planner = Planner::new(device, posed, self.options.plan.clone())?;
            let device = device.clone();
            Ok(move |view| self.estimate(&device, &mut planner, view))
        })
    }
}

impl Stereo<'_> {
    fn estimate(
        &self,
        device: &Device,
        planner: &mut Planner,
        view: usize,
    ) -> Result<Result<Estimate, NoPlan>> {
        let mut plan =
            match planner.plan(view, &self.sources, |views| Ok::<_, Error>(self.views.images(views)))? {
                Ok(plan) => plan,
                Err(reason) => return Ok(Err(reason)),
            };
        let neighbours = plan.neighbours.clone();
        let map = plan.carry_out(|volume| self.sweep(device, view, &neighbours, volume))?;
        Ok(Ok(Estimate { plan, map }))
    }

    fn sweep(
        &self,
        device: &Device,
        view: usize,
        neighbours: &[usize],
        options: &VolumeOptions,
    ) -> Result<DepthMap> {
        let Views { cameras, poses, .. } = self.views;
        let image = self.views.image(view)?;
        let mut volume = CostVolume::new(device, image.view(), &cameras[view].working, poses[view], options)?;
        for batch in neighbours.chunks(BATCH) {
            for (&other, image) in batch.iter().zip(self.views.images(batch)) {
                let Some(image) = image else { continue };
                volume.add(&Frame::new(device, image.view(), &cameras[other].working)?, poses[other])?;
            }
        }
        Ok(volume.regularise(&self.options.regulariser)?)
    }
}
