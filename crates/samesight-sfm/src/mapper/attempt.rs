//! From first poses to a finished model: adjust, audit and repair until nothing changes, then settle the cameras and
//! adjust everything.

use samesight_base::Result;
use samesight_geometry::optim::{Loss, SolverOptions};

use super::progress::{MapStage, Run};
use super::twins::{Verdict, try_twins};
use crate::audit::{self, Suspects};
use crate::bundle::Freedom;
use crate::constraints::Constraints;
use crate::draft::Draft;
use crate::global::RelativePose;
use crate::input::Effort;
use crate::repair::{History, register_waiting};
use crate::triangulation::{Evidence, filter_points, retriangulate};
use crate::world::{self, Anchoring};
use crate::{Reason, intrinsics};

/// In pixels: the least scale of Cauchy's loss while the poses are rough, its scale later, and its largest.
const ROUGH_LOSS: f64 = 4.0;
const LOSS: f64 = 1.0;
const WIDEST_LOSS: f64 = 64.0;
/// The first scale and the last, in multiples of the noise. Keypoints' errors have long tails, since coarse keypoints are
/// less exact, so the last is under the 2.4 that would suit a Gaussian.
const ROUGH_DEVIATIONS: f64 = 3.0;
const FINAL_LOSS: f64 = 1.5;
/// In pixels: an observation's largest error while views are being added,
const GROWING_ERROR: f64 = 4.0;
/// and the range of the last threshold, which is this many times the noise.
const FINAL_ERRORS: [f64; 2] = [1.5, 4.0];
const FINAL_DEVIATIONS: f64 = 8.0;
/// Another round follows while it gains this factor in observations.
const WORTHWHILE_GROWTH: f64 = 1.02;
const MAX_IDLE_ROUNDS: usize = 5;
const MAX_REPLACEMENTS: usize = 4;
/// A model of two views has no third to check it, so it needs this many points.
const MIN_PAIR_POINTS: usize = 100;

/// A model that has passed the audit, or one with no views.
pub struct Attempt<'a> {
    pub draft: Draft<'a>,
    pub histories: Vec<History>,
    /// Whether quite other poses fit as well.
    pub has_twin: bool,
    /// Whether it was too wide for the audit to have its whole covariance.
    pub has_partial_audit: bool,
    /// How it stands to its positions and control points.
    pub anchoring: Anchoring,
    loss: Loss,
    /// That of the last adjustment,
    pub final_loss: Loss,
    /// and the largest error that an observation may have after it, in pixels.
    max_error: f64,
    /// How many matches it explains, each less its squared error in fractions of a threshold.
    pub score: f64,
}

impl<'a> Attempt<'a> {
    /// Finishes a draft that has poses. If it has points, they serve for a first adjustment.
    pub fn complete(draft: Draft<'a>, relative: &[RelativePose], run: &mut Run) -> Result<Self> {
        let loss = Loss::Cauchy(LOSS * draft.group.pixel_scale);
        let mut attempt = Self {
            histories: vec![History::NEW; draft.poses.len()],
            draft,
            has_twin: false,
            has_partial_audit: false,
            anchoring: Anchoring::default(),
            loss,
            final_loss: loss,
            max_error: 0.0,
            score: 0.0,
        };
        if !attempt.draft.points.is_empty() {
            run.begin(MapStage::Adjusting)?;
            attempt.adjust_roughly()?;
        }
        attempt.grow(run)?;
        if run.input.may_change_lens_model && attempt.draft.view_count() > 2 {
            attempt.settle_cameras(run)?;
        }
        while attempt.draft.view_count() >= 2 && !attempt.finish(run)? {}
        if attempt.draft.view_count() >= 2
            && !attempt.draft.has_three_standpoints()
            && !attempt.is_sound_pair(relative)
            && let Some(all) =
                Suspects::new(&attempt.draft, attempt.draft.registered().collect(), Reason::NotRigid)
        {
            attempt.reject(all);
        }
        attempt.score = attempt.explained_matches();
        Ok(attempt)
    }

    fn pixels(&self, threshold: f64) -> f64 {
        threshold * self.draft.group.pixel_scale
    }

    /// Narrows the loss as the errors fall. A narrow one from the start would give up the loops that are still open.
    fn adjust_roughly(&mut self) -> Result<()> {
        let narrowest = self.pixels(ROUGH_LOSS);
        let mut scale = self.pixels(2.0 * WIDEST_LOSS);
        while scale > narrowest {
            scale = (ROUGH_DEVIATIONS * self.draft.noise()).min(scale / 2.0).max(narrowest);
            self.draft.adjust(Freedom::Loose, Loss::Cauchy(scale), &SolverOptions::new(25, 1e-2))?;
        }
        try_twins(&mut self.draft, Loss::Cauchy(scale)).map(drop)
    }

    /// Alternates triangulation, audit, adjustment and repair. It leaves only enough points to fix the poses.
    fn grow(&mut self, run: &mut Run) -> Result<()> {
        // They name views that may go, and would hold back a twin or a new view.
        self.draft.constraints = Constraints::default();
        let mut observations = 0;
        let mut idle_rounds = 0;
        let mut replacements = 0;
        while self.draft.view_count() >= 2 {
            run.begin(MapStage::Auditing)?;
            let max_error = self.pixels(GROWING_ERROR);
            let evidence = retriangulate(&mut self.draft, max_error);
            let mut changed = self.reject_unsupported(&evidence);
            let last = std::mem::replace(&mut observations, self.draft.observation_count());
            // The first round's poses are too rough to locate others by.
            if last > 0 {
                changed |= register_waiting(&mut self.draft, &self.histories);
            }
            if changed && last > 0 {
                retriangulate(&mut self.draft, 2.0 * max_error);
            }
            self.draft = self.draft.thinned();
            run.begin(MapStage::Adjusting)?;
            self.draft.adjust(Freedom::Loose, self.loss, &SolverOptions::new(15, 2e-3))?;
            let verdict = try_twins(&mut self.draft, self.loss)?;
            replacements += usize::from(verdict == Verdict::Replaced);
            // Twins that keep taking turns are as good as tied.
            self.has_twin = verdict == Verdict::Tied || replacements > MAX_REPLACEMENTS;
            changed |= verdict == Verdict::Replaced && !self.has_twin;
            idle_rounds = if changed { 0 } else { idle_rounds + 1 };
            let is_growing = observations as f64 > WORTHWHILE_GROWTH * last as f64;
            if !changed && (!is_growing || idle_rounds >= MAX_IDLE_ROUNDS) {
                break;
            }
        }
        Ok(())
    }

    /// Lets the data overrule which views share a camera, and the model of its lens.
    fn settle_cameras(&mut self, run: &mut Run) -> Result<()> {
        if intrinsics::try_richer_models(&mut self.draft, self.loss)? {
            self.grow(run)?;
        }
        if run.input.options.keep_cameras {
            return Ok(());
        }
        // Views that fitted badly under a shared camera gain observations under their own, so it may take a second look.
        for _ in 0..2 {
            if self.draft.view_count() <= 2 || !intrinsics::regroup_cameras(&mut self.draft, self.loss)? {
                break;
            }
            self.draft.adjust(Freedom::Loose, self.loss, &SolverOptions::new(15, 2e-3))?;
            self.grow(run)?;
        }
        Ok(())
    }

    /// Adjusts all points with the intrinsics that the data determine, and says whether every view passes the whole audit.
    fn finish(&mut self, run: &mut Run) -> Result<bool> {
        run.begin(MapStage::Adjusting)?;
        self.anchoring = world::anchor(&mut self.draft, self.loss)?;

        run.begin(MapStage::Auditing)?;
        let max_error = self.pixels(GROWING_ERROR);
        let mut evidence = retriangulate(&mut self.draft, max_error);
        if self.reject_unsupported(&evidence) {
            return self.grow(run).map(|()| false);
        }

        run.begin(MapStage::Adjusting)?;
        intrinsics::choose_free(&mut self.draft, self.loss)?;
        let mut before = self.draft.clone();
        loop {
            self.draft.adjust(Freedom::Chosen, self.loss, &SolverOptions::new(30, 1e-2))?;
            if !intrinsics::undo_implausible_principal_points(&mut self.draft, &mut before) {
                break;
            }
        }
        drop(before);

        run.begin(MapStage::Adjusting)?;
        let [min, max] = FINAL_ERRORS.map(|error| self.pixels(error));
        let noise = self.draft.noise();
        self.max_error = (FINAL_DEVIATIONS * noise).clamp(min, max);
        self.final_loss = Loss::Cauchy(FINAL_LOSS * noise);
        filter_points(&mut self.draft, self.max_error);
        self.adjust_finally()?;

        run.begin(MapStage::Auditing)?;
        evidence.recount_confirmed(&self.draft);
        if self.reject_unsupported(&evidence) || self.reject_misplaced()? {
            return self.grow(run).map(|()| false);
        }
        Ok(true)
    }

    fn adjust_finally(&mut self) -> Result<()> {
        self.draft.adjust(Freedom::Chosen, self.final_loss, &SolverOptions::new(50, 1e-4))?;
        filter_points(&mut self.draft, self.max_error);
        Ok(())
    }

    /// Fits a finished model to new constraints, which have moved or added views.
    pub fn adjust_again(&mut self) -> Result<()> {
        self.draft.adjust(
            Freedom::Chosen,
            Loss::Cauchy(self.pixels(ROUGH_LOSS)),
            &SolverOptions::new(30, 1e-3),
        )?;
        let max_error = self.pixels(GROWING_ERROR);
        retriangulate(&mut self.draft, max_error);
        self.draft.adjust(Freedom::Chosen, self.loss, &SolverOptions::new(30, 1e-2))?;
        filter_points(&mut self.draft, self.max_error);
        self.adjust_finally()
    }

    fn reject(&mut self, suspects: Suspects) {
        let observations = self.draft.observation_count();
        for &view in &suspects.views {
            self.histories[view].reject(suspects.reason, observations);
        }
        self.draft.unregister(suspects.views);
    }

    /// Repeats the quick checks until all views pass, and says whether any went.
    fn reject_unsupported(&mut self, evidence: &Evidence) -> bool {
        let before = self.draft.view_count();
        while let Some(suspects) = audit::check_support(&self.draft, evidence) {
            self.reject(suspects);
        }
        self.draft.view_count() < before
    }

    /// Runs the checks that need a settled model, up to the first that any view fails, and says whether one did.
    fn reject_misplaced(&mut self) -> Result<bool> {
        let is_brief = self.draft.group.input.effort == Effort::Least;
        let folded = if is_brief { Vec::new() } else { audit::folded_views(&self.draft) };
        let fixes = self.anchoring.fixes.as_ref();
        let outliers = fixes.map(|fixes| audit::far_from_positions(&self.draft, fixes)).unwrap_or_default();
        let tied: Vec<usize> = self.draft.registered().filter(|_| self.has_twin).collect();
        // Locating these again would only repeat the mistake.
        for (views, reason) in
            [(folded, Reason::Contradicted), (outliers, Reason::FarFromPosition), (tied, Reason::Uncertain)]
        {
            if let Some(Suspects { views, .. }) = Suspects::new(&self.draft, views, reason) {
                for &view in &views {
                    self.histories[view].exclude(reason);
                }
                self.draft.unregister(views);
                return Ok(true);
            }
        }
        let uncertain = audit::check_uncertainty(&self.draft, &mut self.has_partial_audit)?;
        let uncertain =
            uncertain.or_else(|| if is_brief { None } else { audit::check_ambiguity(&self.draft) });
        Ok(uncertain.map(|suspects| self.reject(suspects)).is_some())
    }

    /// Whether views from only two places have many points, and only one pose that explains them.
    fn is_sound_pair(&self, relative: &[RelativePose]) -> bool {
        let mut own =
            relative.iter().filter(|pose| pose.views.iter().all(|&view| self.draft.poses[view].is_some()));
        self.draft.points.len() >= MIN_PAIR_POINTS && own.all(|pose| pose.candidates.len() == 1)
    }

    fn explained_matches(&self) -> f64 {
        let limit = self.pixels(FINAL_ERRORS[0]) * self.pixels(FINAL_ERRORS[0]);
        let fits = self.draft.sum_over_errors(|squared| (1.0 - squared / limit).max(0.0));
        // A track of n observations stands for n - 1 matches.
        (fits - self.draft.points.len() as f64).max(0.0)
    }
}
