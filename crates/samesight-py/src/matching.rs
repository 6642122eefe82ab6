//! Searches among descriptors.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::Error;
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

/// A search, which is written once for both places that sets may be in.
trait Search: Send {
    type Found: Send;

    fn run(
        self,
        matcher: &mut Matcher,
        sets: &[impl DescriptorSet<AnyKind>],
    ) -> samesight::Result<Self::Found>;
}

/// If any set is on the device, all are.
fn search<S: Search>(py: Python, device: &Device, sets: &[(Values, String)], search: S) -> Result<S::Found> {
    let sets = borrow_sets(sets)?;
    without_gil(py, || {
        let copy = |&(rows, kind): &(Rows, AnyKind)| match rows {
            Rows::Host(bytes) => Some(Descriptors::new(kind, bytes.to_vec())),
            Rows::Cuda(_) => None,
        };
        if let Some(host) = sets.iter().map(copy).collect::<Option<samesight::Result<Vec<_>>>>() {
            return Ok(device.shared.with_matcher(|matcher| search.run(matcher, &host?))?);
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
        Ok(device.shared.with_matcher(|matcher| search.run(matcher, &resident))?)
    })
}

struct Matches<'a> {
    pairs: Vec<[usize; 2]>,
    options: MatchOptions,
    allowed: Option<&'a matching::AllowedPairs>,
}

impl Search for Matches<'_> {
    type Found = Vec<Vec<Match>>;

    fn run(
        self,
        matcher: &mut Matcher,
        sets: &[impl DescriptorSet<AnyKind>],
    ) -> samesight::Result<Self::Found> {
        matcher.set_options(self.options)?;
        let pairs: Vec<_> = self.pairs.iter().map(|pair| pair.map(|set| &sets[set])).collect();
        match self.allowed {
            Some(allowed) => {
                pairs.iter().map(|[query, train]| matcher.find_among(*query, *train, allowed)).collect()
            }
            None => matcher.find_many(&pairs),
        }
    }
}

/// The N x 2 indices of rows, and their distances.
type Found = (NewArray<i64>, NewArray<f32>);

/// The matches of each pair of sets.
#[pyfunction]
pub fn find_matches(
    device: &Device,
    sets: Vec<(Values, String)>,
    pairs: Vec<[usize; 2]>,
    allowed: Option<&AllowedPairs>,
    given: &Bound<PyDict>,
) -> Result<Vec<Found>> {
    let py = given.py();
    let options = read_options(given)?;
    let found =
        search(py, device, &sets, Matches { pairs, options, allowed: allowed.map(|allowed| &allowed.0) })?;
    let arrays = |matches: Vec<Match>| {
        let indices = rows(matches.iter().map(|found| [found.query, found.train].map(i64::from)));
        (indices, column(matches.iter().map(|found| found.distance)))
    };
    Ok(found.into_iter().map(arrays).collect())
}

struct Neighbours<'a> {
    k: usize,
    radius: Option<f32>,
    allowed: Option<&'a matching::AllowedPairs>,
}

impl Search for Neighbours<'_> {
    type Found = Vec<Vec<Neighbour>>;

    fn run(
        self,
        matcher: &mut Matcher,
        sets: &[impl DescriptorSet<AnyKind>],
    ) -> samesight::Result<Self::Found> {
        let [query, train] = sets else { return Err(Error::InvalidInput("a search takes two sets".into())) };
        match self.radius {
            Some(radius) => matcher.within_radius(query, train, radius, self.allowed),
            None => matcher.k_nearest(query, train, self.k, self.allowed),
        }
    }
}

/// The indices and distances of each query's rows within `radius`, or else of its `k` nearest.
#[pyfunction]
pub fn find_neighbours(
    py: Python,
    device: &Device,
    sets: Vec<(Values, String)>,
    k: usize,
    radius: Option<f32>,
    allowed: Option<&AllowedPairs>,
) -> Result<Found> {
    let found =
        search(py, device, &sets, Neighbours { k, radius, allowed: allowed.map(|allowed| &allowed.0) })?;
    let mut indices = Vec::new();
    let mut distances = Vec::new();
    for (query, neighbours) in found.iter().enumerate() {
        for neighbour in neighbours {
            indices.push([query as i64, neighbour.index.into()]);
            distances.push(neighbour.distance);
        }
    }
    Ok((rows(indices), column(distances)))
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
