//! Joins lists that threads made apart.

use rayon::prelude::*;

/// Where each list starts once they are joined, and then where the last ends.
pub fn starts(lengths: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut starts = vec![0];
    for length in lengths {
        starts.push(starts[starts.len() - 1] + length);
    }
    starts
}

/// The lists in their order. Unlike `concat`, it copies on all threads.
pub fn concatenate<T: Copy + Default + Send + Sync>(lists: &[&[T]]) -> Vec<T> {
    let mut joined = vec![T::default(); lists.iter().map(|list| list.len()).sum()];
    let mut rest = joined.as_mut_slice();
    let places: Vec<_> = lists.iter().filter_map(|list| rest.split_off_mut(..list.len())).collect();
    places.into_par_iter().zip(lists).for_each(|(place, list)| place.copy_from_slice(list));
    joined
}
