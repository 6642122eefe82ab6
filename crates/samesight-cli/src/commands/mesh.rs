use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_jobs::{MeshResult, MeshingOptions, mesh_folder};

use crate::arguments::{DeviceArguments, Flags};
use crate::console::result;
use crate::interruption::{no_devices, watch};

#[derive(Args)]
#[command(mut_arg("device", |device| device.help("Makes no difference: meshes are made on the processor")))]
pub struct Arguments {
    /// The output folder of `depth`, `track`, `register` or `reconstruct --dense`
    input: PathBuf,
    /// FILE.glb with its texture, FILE.obj with its texture in files beside it, or FILE.ply with coloured vertices
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<MeshingOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(Arguments { input, output, json, flags, .. }: Arguments) -> Result<()> {
    let options = flags.options()?;
    let kept = "no mesh was written, and any earlier one is as it was";
    let done = watch(kept, no_devices, |runtime| mesh_folder(&input, &output, &options, runtime))?;
    if json {
        return result(done.to_json());
    }
    let MeshResult { maps, surface_faces, voxel_size, .. } = done;
    result(format_args!(
        "Surface:  {surface_faces} faces from {maps} depth map(s), with voxels of {voxel_size:.2e}"
    ))?;
    print_mesh(&done)
}

pub fn print_mesh(MeshResult { files, faces, vertices, pages, .. }: &MeshResult) -> Result<()> {
    let colours = match pages.len() {
        0 => "coloured vertices".into(),
        count => format!("vertices, with {count} page(s) of texture"),
    };
    result(format_args!("Mesh:     {} has {faces} faces and {vertices} {colours}", files[0]))
}
