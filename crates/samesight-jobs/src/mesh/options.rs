use std::path::PathBuf;

use samesight::mesh::MeshOptions;
use samesight::options;

use crate::options::SingleTable;

pub(crate) const HEADING: &str = "Mesh";

options! {
    /// How [`mesh_folder`](crate::mesh_folder) works.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct MeshingOptions {
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// The folder of the photos, if they have moved or been retouched.
        images: Option<PathBuf> = None, with placeholder("DIR").unset("the one that the maps were made from");
        /// The library's own options.
        mesh: MeshOptions = MeshOptions::default(), with heading(HEADING);
        /// Photos with a longer side are reduced to this for the texture.
        photo_size: Option<usize> = Some(3200), in 32.., with limit().heading(HEADING).placeholder("PX");
    }
}

impl SingleTable for MeshingOptions {}

impl MeshingOptions {
    /// As text for a key.
    pub(crate) fn settings(&self) -> String {
        format!("{:?}", (samesight::mesh::REVISION, &self.mesh, self.photo_size))
    }
}
