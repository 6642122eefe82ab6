//! Searches among descriptors.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::features::{AnyKind, DescriptorSet, Descriptors, ResidentDescriptors};
use samesight::geometry::Matrix3;
use samesight::matching::{self, Match, MatchOptions, Matcher, Neighbour};

use crate::arrays::{Array, NewArray, column, image, items, rows};
use crate::device::Device;
use crate::dlpack::Tensor;
use crate::errors::Result;
use crate::options::read_options;
use crate::process::without_gil;

#[derive(FromPyObject)]
pub enum Values<'py> {
    Host(Array<'py>),
    Cuda(Bound<'py, Tensor>),
}

#[derive(Clone, Copy)]
enum Rows<'a> {
    Host(&'a [u8]),
    Cuda(&'a Tensor),
}

fn borrow_sets<'a>(sets: &'a [(Values, String)]) -> Result<Vec<(Rows<'a>, AnyKind)>> {
    let rows = |values: &'a Values| match values {
        Values::Host(array) => items(array).map(Rows::Host),
        Values::Cuda(tensor) => Ok(Rows::Cuda(tensor.get())),
    };
    sets.iter().map(|(values, kind)| Ok((rows(values)?, kind.parse()?))).collect()
}

/// The N x 2 indices of rows, and their distances.
type Found = (NewArray<i64>, NewArray<f32>);

fn match_arrays(matches: Vec<Match>) -> Found {
    let indices = rows(matches.iter().map(|found| [found.query, found.train].map(i64::from)));
    (indices, column(matches.iter().map(|found| found.distance)))
}

fn neighbour_arrays(found: Vec<Vec<Neighbour>>) -> Found {
    let mut indices = Vec::new();
    let mut distances = Vec::new();
    for (query, neighbours) in found.iter().enumerate() {
        for neighbour in neighbours {
            indices.push([query as i64, neighbour.index.into()]);
            distances.push(neighbour.distance);
        }
    }
    (rows(indices), column(distances))
}

/// Neighbours are those of the first set's rows in the second set.
enum Search {
    Matches { pairs: Vec<[usize; 2]>, options: MatchOptions },
    Nearest(usize),
    WithinRadius(f32),
}

impl Search {
    fn run(
        self,
        matcher: &mut Matcher,
        sets: &[impl DescriptorSet<AnyKind>],
        allowed: Option<&AllowedPairs>,
    ) -> samesight::Result<Vec<Found>> {
        let allowed = allowed.map(|allowed| &allowed.0);
        let neighbours = match self {
            Self::Nearest(k) => matcher.k_nearest(&sets[0], &sets[1], k, allowed),
            Self::WithinRadius(radius) => matcher.within_radius(&sets[0], &sets[1], radius, allowed),
            Self::Matches { pairs, options } => {
                matcher.set_options(options)?;
                let pairs: Vec<_> = pairs.iter().map(|pair| pair.map(|set| &sets[set])).collect();
                let matches = match allowed {
                    Some(allowed) => pairs
                        .iter()
                        .map(|&[query, train]| matcher.find_among(query, train, allowed))
                        .collect(),
                    None => matcher.find_many(&pairs),
                };
                return Ok(matches?.into_iter().map(match_arrays).collect());
            }
        };
        Ok(vec![neighbour_arrays(neighbours?)])
    }
}

/// If any set is on the device, all are.
fn run_search(
    py: Python,
    device: &Device,
    sets: &[(Values, String)],
    allowed: Option<&AllowedPairs>,
    search: Search,
) -> Result<Vec<Found>> {
    let sets = borrow_sets(sets)?;
    without_gil(py, || {
        let copy = |&(rows, kind): &(Rows, AnyKind)| match rows {
            Rows::Host(bytes) => Some(Descriptors::new(kind, bytes.to_vec())),
            Rows::Cuda(_) => None,
        };
        if let Some(host) = sets.iter().map(copy).collect::<Option<samesight::Result<Vec<_>>>>() {
            return Ok(device.shared.with_matcher(|matcher| search.run(matcher, &host?, allowed))?);
        }
        let upload = |&(rows, kind): &(Rows, AnyKind)| {
            Ok(match rows {
                Rows::Host(bytes) => {
                    ResidentDescriptors::upload(device.inner(), &Descriptors::new(kind, bytes.to_vec())?)
                }
                Rows::Cuda(tensor) => ResidentDescriptors::from_cuda(device.inner(), kind, tensor.rows()?),
            }?)
        };
        let resident = sets.iter().map(upload).collect::<Result<Vec<_>>>()?;
        Ok(device.shared.with_matcher(|matcher| search.run(matcher, &resident, allowed))?)
    })
}

/// The matches of each pair of sets.
#[pyfunction]
pub fn find_matches(
    device: &Device,
    sets: Vec<(Values, String)>,
    pairs: Vec<[usize; 2]>,
    allowed: Option<&AllowedPairs>,
    given: &Bound<PyDict>,
) -> Result<Vec<Found>> {
    run_search(given.py(), device, &sets, allowed, Search::Matches { pairs, options: read_options(given)? })
}

/// The indices and distances of each query's rows within `radius`, or else of its `k` nearest.
#[pyfunction]
pub fn find_neighbours(
    py: Python,
    device: &Device,
    sets: [(Values, String); 2],
    k: usize,
    radius: Option<f32>,
    allowed: Option<&AllowedPairs>,
) -> Result<Found> {
    let search = radius.map_or(Search::Nearest(k), Search::WithinRadius);
    Ok(run_search(py, device, &sets, allowed, search)?.remove(0))
}

#[pyclass(frozen, module = "samesight._native")]
pub struct AllowedPairs(matching::AllowedPairs);

#[pymethods]
impl AllowedPairs {
    #[staticmethod]
    fn from_mask(mask: Array) -> Result<Self> {
        let view = image(&mask)?;
        without_gil(mask.py(), || Ok(Self(matching::AllowedPairs::from_mask(view))))
    }

    #[staticmethod]
    fn near(
        matrix: Matrix3,
        is_homography: bool,
        query: Array<f32>,
        train: Array<f32>,
        max_error: f64,
    ) -> Result<Self> {
        let near = if is_homography {
            matching::AllowedPairs::near_homography
        } else {
            matching::AllowedPairs::near_epipolar_lines
        };
        Ok(Self(near(&matrix, items(&query)?, items(&train)?, max_error)?))
    }
}
