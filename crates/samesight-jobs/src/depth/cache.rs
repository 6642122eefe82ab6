//! The values that were used last, up to a number of bytes. Threads that want one at the same time load it once.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use crate::error::Result;
use crate::runtime::lock;

/// More of small ones would only make the search slow.
const MAX_ENTRIES: usize = 256;

/// It is locked while its value is loaded.
type Slot<V> = Arc<Mutex<Option<Arc<V>>>>;

struct Entry<K, V> {
    key: K,
    slot: Slot<V>,
}

pub(super) struct Cache<K, V> {
    /// The oldest first.
    entries: Mutex<VecDeque<Entry<K, V>>>,
    capacity: usize,
    max_loading: usize,
    loading: Mutex<usize>,
    has_loaded: Condvar,
}

impl<K: Copy + PartialEq + Send + Sync, V: Send + Sync> Cache<K, V> {
    /// No value has more than `value_bytes`. At most `max_loading` are loaded at a time.
    pub fn new(bytes: usize, value_bytes: usize, max_loading: usize) -> Self {
        Self {
            entries: Mutex::default(),
            capacity: (bytes / value_bytes.max(1)).clamp(1, MAX_ENTRIES),
            max_loading,
            loading: Mutex::new(0),
            has_loaded: Condvar::new(),
        }
    }

    /// The values of `keys`, in their order.
    ///
    /// They are loaded on threads of their own, and this must not be called from rayon's: one of those that waits inside a
    /// load takes up other work, which might wait for that load.
    pub fn get(&self, keys: &[K], load: &(dyn Fn(K) -> Result<V> + Sync)) -> Vec<Result<Arc<V>>> {
        let slots = self.slots(keys);
        let is_missing = |slot: &&Slot<V>| slot.try_lock().is_ok_and(|value| value.is_none());
        let helpers = slots.iter().filter(is_missing).count().min(self.max_loading).saturating_sub(1);
        let next = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let indices = indices.take_while(|&index| index < keys.len());
            Vec::from_iter(indices.map(|index| (index, self.fill(&slots[index], || load(keys[index])))))
        };
        let mut values = std::thread::scope(|scope| {
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mut values = work();
            for helper in helpers {
                values.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            values
        });
        values.sort_by_key(|&(index, _)| index);
        values.into_iter().map(|(_, value)| value).collect()
    }

    /// The number of values that it keeps.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Gives its memory back.
    pub fn clear(&self) {
        lock(&self.entries).clear();
    }

    fn slots(&self, keys: &[K]) -> Vec<Slot<V>> {
        let mut entries = lock(&self.entries);
        let mut slots = Vec::new();
        for &key in keys {
            let known = entries.iter().position(|entry| entry.key == key);
            let known = known.and_then(|index| entries.remove(index));
            let entry = known.unwrap_or_else(|| Entry { key, slot: Slot::default() });
            slots.push(entry.slot.clone());
            entries.push_back(entry);
        }
        let excess = entries.len().saturating_sub(self.capacity);
        entries.drain(..excess);
        slots
    }

    fn fill(&self, slot: &Slot<V>, load: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        let mut value = lock(slot);
        if let Some(value) = &*value {
            return Ok(value.clone());
        }
        let _turn = self.wait_for_turn();
        Ok(value.insert(Arc::new(load()?)).clone())
    }

    fn wait_for_turn(&self) -> Turn<'_> {
        let waited = self.has_loaded.wait_while(lock(&self.loading), |loading| *loading >= self.max_loading);
        *waited.unwrap_or_else(PoisonError::into_inner) += 1;
        Turn { loading: &self.loading, has_loaded: &self.has_loaded }
    }
}

/// Counts as a load until it is dropped.
struct Turn<'a> {
    loading: &'a Mutex<usize>,
    has_loaded: &'a Condvar,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *lock(self.loading) -= 1;
        self.has_loaded.notify_one();
    }
}

#[test]
fn a_value_is_loaded_once_while_it_is_kept() {
    let cache = Cache::new(40, 10, 2);
    let loads = AtomicUsize::new(0);
    let get = |keys: &[usize]| {
        let load = |key| {
            loads.fetch_add(1, Relaxed);
            Ok(key)
        };
        assert!(cache.get(keys, &load).into_iter().map(|value| *value.unwrap()).eq(keys.iter().copied()));
    };
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| get(&[0, 1, 2, 3]))));
    assert_eq!(loads.load(Relaxed), 4);
    get(&[4, 0]);
    get(&[0, 1]);
    assert_eq!(loads.load(Relaxed), 6);
}
