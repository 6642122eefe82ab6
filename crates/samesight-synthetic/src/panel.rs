use crate::texture::Material;
use crate::vector::Vector3;

/// A one-sided rectangle, of which everything in a scene is made.
pub(crate) struct Panel {
    pub(crate) corner: Vector3,
    /// Unit vectors along the sides that leave `corner`, which are the axes of the texture.
    pub(crate) axes: [Vector3; 2],
    pub(crate) size: [f64; 2],
    /// Points out of the visible side.
    pub(crate) normal: Vector3,
    pub(crate) material: Material,
}
