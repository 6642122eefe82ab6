//! Test scenes.
