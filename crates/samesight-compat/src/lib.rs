//! Drop-in replacements for the feature steps of other programs.
//!
//! Each module takes that program's flags and files, and runs the stages of [`samesight_jobs`] on them. Flags that make
//! no sense give [`Error::Usage`](samesight_jobs::Error::Usage).

pub mod colmap;
pub mod openmvg;
pub mod siftgpu;
