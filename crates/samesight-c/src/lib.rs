//! The C library. `cargo xtask header` turns these modules and their comments into `include/samesight.h`.
#![expect(unsafe_code, reason = "every function is called from C, with the header's rules on pointers")]

mod dense;
mod device;
mod dtam;
mod features;
mod geometry;
mod image;
mod matching;
mod mirror;
mod options;
mod owned;
mod pointers;
mod poses;
mod registration;
mod similarity;
mod status;
mod structure;
mod warps;
