//! A module for each command: its arguments, and what it prints.

pub mod bench;
pub mod colmap;
pub mod demo;
pub mod depth;
pub mod detect;
pub mod devices;
pub mod mapping;
pub mod matching;
pub mod merge;
pub mod mesh;
pub mod openmvg;
pub mod pair;
pub mod register;
pub mod report;
pub mod siftgpu;
pub mod track;
pub mod warp;
