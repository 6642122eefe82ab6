//! The first views that are loaded, up to a number of bytes.
//!
//! Each step goes through all views in turn. If they do not all fit, the one used longest ago is the next that is needed,
//! so making room would leave nothing to find.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

use crate::error::Result;
use crate::runtime::lock;

struct State<T> {
    values: HashMap<usize, T>,
    free_bytes: usize,
}

pub(super) struct Kept<T>(Mutex<State<T>>);

impl<T: Clone> Kept<T> {
    pub fn new(bytes: usize) -> Self {
        Self(Mutex::new(State { values: HashMap::new(), free_bytes: bytes }))
    }

    /// `load` gives the value and its bytes. No thread waits for another's load, which might be waiting for rayon's pool.
    pub fn get(&self, view: usize, load: impl FnOnce() -> Result<(T, usize)>) -> Result<T> {
        if let Some(value) = lock(&self.0).values.get(&view) {
            return Ok(value.clone());
        }
        let (value, bytes) = load()?;
        let State { values, free_bytes } = &mut *lock(&self.0);
        if let (Entry::Vacant(entry), Some(left)) = (values.entry(view), free_bytes.checked_sub(bytes)) {
            entry.insert(value.clone());
            *free_bytes = left;
        }
        Ok(value)
    }
}

#[test]
fn each_pass_finds_the_views_that_fit() {
    let kept = Kept::new(35);
    let loads_of_a_pass = || {
        let mut loads = Vec::new();
        for view in 0..5 {
            let load = || {
                loads.push(view);
                Ok((view, 10))
            };
            assert_eq!(kept.get(view, load).unwrap(), view);
        }
        loads
    };
    assert_eq!([loads_of_a_pass().len(), loads_of_a_pass().len()], [5, 2]);
    assert_eq!(loads_of_a_pass(), [3, 4]);
}
