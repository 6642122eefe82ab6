//! Geometry through the public API, on scenes whose truth is known.

mod absolute_pose;
mod classes;
mod estimators;
mod lenses;
mod minimal;
mod refusals;
mod relative_pose;
mod scene;
mod similarities;
mod space;
mod stability;
