use std::ops::Range;

use super::unknowns::Unknowns;
use crate::MAX_PARAMETERS;
use crate::optim::schur::{Block, Pattern};

/// The covariance of a [`Problem`](super::Problem)'s views and cameras, for residuals of unit variance.
///
/// A constant parameter has none, and one that nothing determines has a huge one.
#[derive(Clone, Debug)]
pub struct Covariance {
    pub(super) unknowns: Unknowns,
    pub(super) pattern: Pattern,
    pub(super) blocks: Vec<Block>,
    pub(super) is_exact: bool,
}

impl Covariance {
    /// If not, the views overlap too widely to be factorised, and each pose and camera has the covariance that it would have
    /// if all others were known. That is too small, and shows no weak link between two firm parts.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Between the steps of two views, or of one with itself. It is known if they share a point or a prior.
    pub fn between_views(&self, first: usize, second: usize) -> Option<[[f64; 6]; 6]> {
        self.between(self.unknowns.view_blocks.get(first)?, self.unknowns.view_blocks.get(second)?)
    }

    /// Among the parameters of a camera that has observations.
    pub fn for_camera(&self, camera: usize) -> Option<[[f64; MAX_PARAMETERS]; MAX_PARAMETERS]> {
        let blocks = self.unknowns.camera_blocks.get(camera)?;
        self.between(blocks, blocks)
    }

    fn between<const N: usize>(&self, rows: &Range<usize>, columns: &Range<usize>) -> Option<[[f64; N]; N]> {
        let mut matrix = [[0.0; N]; N];
        for row in rows.clone() {
            for column in columns.clone() {
                let block = &self.blocks[self.pattern.find(row.max(column), row.min(column))?];
                for (i, &first) in self.unknowns.parameters_of(row).iter().enumerate() {
                    for (j, &second) in self.unknowns.parameters_of(column).iter().enumerate() {
                        matrix[first][second] = if row >= column { block[i][j] } else { block[j][i] };
                    }
                }
            }
        }
        Some(matrix)
    }
}
