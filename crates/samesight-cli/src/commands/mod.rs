pub mod bench;
pub mod demo;
pub mod detect;
pub mod devices;
pub mod folder;
pub mod pair;
pub mod register;
pub mod warp;
