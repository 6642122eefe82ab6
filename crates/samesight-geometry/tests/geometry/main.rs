//! Two-view geometry through the public API, on scenes whose truth is known.

mod classes;
mod estimators;
mod lenses;
mod refusals;
mod scene;
mod stability;
