//! Binary glTF 2.0.

use std::io;
use std::path::Path;

use bytemuck::{Pod, cast_slice};
use rayon::prelude::*;
use samesight_geometry::Pose;
use samesight_geometry::linear::{max_abs, median, normalize, sub};
use serde_json::{Value, json};

use super::authorship::{BLANK_SEAL, stage_sealed};
use super::jpeg;
use super::parts::{MeshParts, TextureParts};
use super::seams::split;
use crate::atomic::Staged;
use crate::{Error, Result};

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;
const LINEAR: u32 = 9729;
const CLAMP_TO_EDGE: u32 = 33071;
const UNLIT: &str = "KHR_materials_unlit";

/// Of the file and of its two chunks.
const HEADER_BYTES: usize = 12 + 2 * 8;
const ALIGNMENT: usize = 4;
/// A position and a normal.
const LEAST_VERTEX_BYTES: usize = 24;
const FACE_BYTES: usize = 12;

pub(super) fn stage(path: &Path, mesh: &MeshParts) -> Result<Staged> {
    let (json, blocks) = encode(mesh).map_err(Error::writing(path))?;
    let binary_bytes = blocks.iter().map(Vec::len).sum::<usize>();
    let length = file_length(json.len() + binary_bytes).map_err(Error::writing(path))?;
    stage_sealed(path, &|file| {
        let json_length = json.len() as u32;
        let version = 2u32;
        file.write_all([*b"glTF", version.to_le_bytes(), length.to_le_bytes()].as_flattened())?;
        file.write_all([json_length.to_le_bytes(), *b"JSON"].as_flattened())?;
        file.write_all(&json)?;
        file.write_all([(binary_bytes as u32).to_le_bytes(), *b"BIN\0"].as_flattened())?;
        blocks.iter().try_for_each(|block| file.write_all(block))
    })
}

fn file_length(content_bytes: usize) -> io::Result<u32> {
    u32::try_from(HEADER_BYTES + content_bytes).map_err(|_| {
        io::Error::other(format!(
            "a glb file holds less than 4096 MiB, but this mesh takes at least {} MiB: simplify it, or write OBJ or PLY",
            (HEADER_BYTES + content_bytes) >> 20
        ))
    })
}

/// The JSON chunk, and the blocks of the binary one. Each is padded.
fn encode(mesh: &MeshParts) -> io::Result<(Vec<u8>, Vec<Vec<u8>>)> {
    // Before the memory is taken.
    file_length(LEAST_VERTEX_BYTES * mesh.positions.len() + FACE_BYTES * mesh.faces.len())?;
    // Positions are floats, so a far mesh is stored about its middle, and its node moves it back.
    let origin = if mesh.is_far() { middle(mesh.positions) } else { [0.0; 3] };
    let local = |position: &[f64; 3]| sub(*position, origin).map(|part| part as f32);
    let positions: Vec<_> = mesh.positions.par_iter().map(local).collect();
    if !positions.as_flattened().par_iter().all(|part| part.is_finite()) {
        return Err(io::Error::other("the mesh is too wide for the floats of a glb file"));
    }
    let mut buffer = Buffer::default();
    let mut root = match &mesh.texture {
        Some(texture) => add_textured(&mut buffer, mesh, &positions, texture)?,
        None => add_plain(&mut buffer, mesh, &positions),
    };
    let upright = upright(mesh.up).map_err(io::Error::other)?;
    root["nodes"] =
        json!([{"mesh": 0, "rotation": upright.quaternion(), "translation": upright.apply(origin)}]);
    root["scenes"] = json!([{"nodes": [0]}]);
    root["scene"] = json!(0);
    root["buffers"] = json!([{"byteLength": buffer.bytes}]);
    root["bufferViews"] = buffer.views.into();
    root["accessors"] = buffer.accessors.into();
    // The seal must come first.
    let rest = root.to_string();
    let mut json =
        format!(r#"{{"asset":{{"generator":"{BLANK_SEAL}","version":"2.0"}},{}"#, &rest[1..]).into_bytes();
    json.resize(json.len().next_multiple_of(ALIGNMENT), b' ');
    Ok((json, buffer.blocks))
}

/// The median, which a far background does not draw away from the detail.
fn middle(positions: &[[f64; 3]]) -> [f64; 3] {
    [0, 1, 2].map(|axis| median(positions.iter().map(|position| position[axis])).unwrap_or(0.0).round())
}

/// The least rotation that takes `up` to Y.
///
/// A world whose y points down, as a camera's does, is first turned over about x. That leaves it facing the viewer.
fn upright(up: [f64; 3]) -> samesight_base::Result<Pose> {
    let is_inverted = -up[1] >= max_abs(&up);
    let turn_over =
        if is_inverted { Pose::from_quaternion([1.0, 0.0, 0.0, 0.0], [0.0; 3])? } else { Pose::IDENTITY };
    let [x, y, z] = normalize(turn_over.apply(up));
    let length = (x * x + z * z + (1.0 + y) * (1.0 + y)).sqrt();
    let rest = Pose::from_quaternion([-z, 0.0, x, 1.0 + y].map(|part| part / length), [0.0; 3])?;
    Ok(rest * turn_over)
}

/// Photos have their light in them, so a viewer must add none.
fn material(is_unlit: bool) -> Value {
    // A scan is an open surface, which would vanish from behind.
    let mut material = json!({"doubleSided": true, "pbrMetallicRoughness": {"metallicFactor": 0}});
    if is_unlit {
        material["extensions"] = json!({UNLIT: {}});
    }
    material
}

fn linear_from_srgb(level: usize) -> f32 {
    let level = level as f64 / 255.0;
    (if level <= 0.04045 { level / 12.92 } else { libm::pow((level + 0.055) / 1.055, 2.4) }) as f32
}

fn add_plain(buffer: &mut Buffer, mesh: &MeshParts, positions: &[[f32; 3]]) -> Value {
    let mut primitive = buffer.add_primitive(positions, mesh.normals, mesh.faces);
    primitive["material"] = json!(0);
    if mesh.colours.is_empty() {
        return json!({"meshes": [{"primitives": [primitive]}], "materials": [material(false)]});
    }
    let linear: [_; 256] = std::array::from_fn(linear_from_srgb);
    let colours: Vec<_> =
        mesh.colours.iter().map(|colour| colour.map(|level| linear[usize::from(level)])).collect();
    primitive["attributes"]["COLOR_0"] = buffer.add_attribute(&colours).into();
    json!({"meshes": [{"primitives": [primitive]}], "materials": [material(true)], "extensionsUsed": [UNLIT]})
}

/// Each page has a primitive, a material, a texture and an image.
fn add_textured(
    buffer: &mut Buffer,
    mesh: &MeshParts,
    positions: &[[f32; 3]],
    texture: &TextureParts,
) -> io::Result<Value> {
    let (split, pages) = rayon::join(
        || split(mesh.faces, texture),
        || texture.pages.par_iter().map(|page| jpeg::encode(page, None)).collect::<io::Result<Vec<_>>>(),
    );
    let pages = pages?;
    let mut primitives = Vec::new();
    let mut materials = Vec::new();
    let mut textures = Vec::new();
    let mut images = Vec::new();
    for (index, section) in split.sections.iter().enumerate() {
        let vertices = &split.vertices[section.vertices.clone()];
        let gathered = |values: &[[f32; 3]]| {
            vertices.par_iter().map(|copy| values[copy.vertex as usize]).collect::<Vec<_>>()
        };
        let rebased = |face: &[u32; 3]| face.map(|vertex| vertex - section.vertices.start as u32);
        let faces: Vec<_> = split.faces[section.faces.clone()].par_iter().map(rebased).collect();
        let uvs: Vec<_> = vertices.iter().map(|copy| copy.uv()).collect();
        let mut primitive = buffer.add_primitive(&gathered(positions), &gathered(mesh.normals), &faces);
        primitive["attributes"]["TEXCOORD_0"] = buffer.add_attribute(&uvs).into();
        primitive["material"] = index.into();
        primitives.push(primitive);
        let mut material = material(true);
        material["pbrMetallicRoughness"]["baseColorTexture"] = json!({"index": index});
        materials.push(material);
        textures.push(json!({"sampler": 0, "source": index}));
        images.push(
            json!({"mimeType": "image/jpeg", "bufferView": buffer.add_view(&pages[section.page], None)}),
        );
    }
    // Mipmaps would mix each chart with its neighbours on the page.
    let sampler =
        json!({"magFilter": LINEAR, "minFilter": LINEAR, "wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE});
    Ok(json!({
        "meshes": [{"primitives": primitives}],
        "materials": materials,
        "textures": textures,
        "images": images,
        "samplers": [sampler],
        "extensionsUsed": [UNLIT],
    }))
}

/// The binary chunk, and the JSON that describes it. What is added gets its index back.
#[derive(Default)]
struct Buffer {
    blocks: Vec<Vec<u8>>,
    bytes: usize,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    fn add_view(&mut self, content: &[u8], target: Option<u32>) -> usize {
        let mut view = json!({"buffer": 0, "byteOffset": self.bytes, "byteLength": content.len()});
        if let Some(target) = target {
            view["target"] = target.into();
        }
        let padding = &[0; ALIGNMENT][..content.len().next_multiple_of(ALIGNMENT) - content.len()];
        self.blocks.push([content, padding].concat());
        self.bytes += content.len() + padding.len();
        self.views.push(view);
        self.views.len() - 1
    }

    fn add_accessor(&mut self, values: &[impl Pod], target: u32, component: u32, kind: &str) -> usize {
        let view = self.add_view(cast_slice(values), Some(target));
        self.accessors.push(
            json!({"bufferView": view, "componentType": component, "count": values.len(), "type": kind}),
        );
        self.accessors.len() - 1
    }

    fn add_attribute<const N: usize>(&mut self, values: &[[f32; N]]) -> usize {
        self.add_accessor(values, ARRAY_BUFFER, FLOAT, &format!("VEC{N}"))
    }

    fn add_primitive(&mut self, positions: &[[f32; 3]], normals: &[[f32; 3]], faces: &[[u32; 3]]) -> Value {
        let position = self.add_attribute(positions);
        let along = |axis: usize| positions.iter().map(move |position| position[axis]);
        // Adding 0 gives a zero one sign, whichever the processor picks.
        self.accessors[position]["min"] =
            json!([0, 1, 2].map(|axis| along(axis).fold(f32::MAX, f32::min) + 0.0));
        self.accessors[position]["max"] =
            json!([0, 1, 2].map(|axis| along(axis).fold(f32::MIN, f32::max) + 0.0));
        let normal = self.add_attribute(normals);
        let indices = self.add_accessor(faces.as_flattened(), ELEMENT_ARRAY_BUFFER, UNSIGNED_INT, "SCALAR");
        json!({"attributes": {"POSITION": position, "NORMAL": normal}, "indices": indices})
    }
}

#[cfg(test)]
mod tests {
    use samesight_geometry::linear::distance;

    use super::*;

    #[test]
    fn a_file_of_4_gib_is_refused() {
        assert_eq!(file_length(u32::MAX as usize - HEADER_BYTES).unwrap(), u32::MAX);
        let error = file_length(5 << 30).unwrap_err().to_string();
        assert!(error.contains("at least 5120 MiB: simplify it"), "{error}");
    }

    #[test]
    fn up_becomes_y_and_x_stays_to_the_right() {
        for up in [[0.0, 0.0, 2.0], [0.0, 0.0, -1.0], [0.0, 1.0, 0.0], [0.0, -1.0, 0.0], [0.1, -1.0, -0.2]] {
            let turn = upright(up).unwrap();
            assert!(distance(turn.apply(normalize(up)), [0.0, 1.0, 0.0]) < 1e-12, "{up:?}");
            assert!(turn.apply([1.0, 0.0, 0.0])[0] > 0.99, "{up:?}");
        }
    }
}
