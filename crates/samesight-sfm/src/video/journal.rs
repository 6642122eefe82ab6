//! A list that knows which of its items have changed since they were last saved.

use std::ops::{Deref, Index, IndexMut};

pub struct Journal<T> {
    items: Vec<T>,
    is_unsaved: Vec<bool>,
    /// The indices at which `is_unsaved` is set. New items come in their order.
    unsaved: Vec<usize>,
}

impl<T> Default for Journal<T> {
    fn default() -> Self {
        Self { items: Vec::new(), is_unsaved: Vec::new(), unsaved: Vec::new() }
    }
}

impl<T: Clone> Journal<T> {
    /// Returns the item's index.
    pub fn push(&mut self, item: T) -> usize {
        self.unsaved.push(self.items.len());
        self.is_unsaved.push(true);
        self.items.push(item);
        self.items.len() - 1
    }

    pub fn extend(&mut self, items: Vec<T>) {
        for item in items {
            self.push(item);
        }
    }

    /// The items that are new or changed, with their indices. They then count as saved.
    pub fn take_changes(&mut self) -> Vec<(usize, T)> {
        let take = |index: usize| {
            self.is_unsaved[index] = false;
            (index, self.items[index].clone())
        };
        self.unsaved.drain(..).map(take).collect()
    }

    /// Repeats the changes of another journal.
    pub fn apply(&mut self, changes: Vec<(usize, T)>) {
        for (index, item) in changes {
            match self.items.get_mut(index) {
                Some(earlier) => *earlier = item,
                None => self.items.push(item),
            }
        }
        self.is_unsaved.resize(self.items.len(), false);
    }
}

impl<T> Deref for Journal<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> Index<usize> for Journal<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.items[index]
    }
}

impl<T> IndexMut<usize> for Journal<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        if !std::mem::replace(&mut self.is_unsaved[index], true) {
            self.unsaved.push(index);
        }
        &mut self.items[index]
    }
}
