use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_io::openmvg::{SfmData, read_sfm_data};

#[derive(Args)]
pub struct Scene {
    /// The scene's sfm_data.json
    #[arg(short, long = "input_file", value_name = "FILE")]
    pub input_file: PathBuf,
}

impl Scene {
    pub fn read(&self) -> Result<SfmData> {
        Ok(read_sfm_data(&self.input_file)?)
    }
}
