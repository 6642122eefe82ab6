//! Wavefront OBJ, with its material and pages.

use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;

use super::authorship::{BLANK_SEAL, stage_sealed};
use super::jpeg;
use super::parts::{MeshParts, TextureParts};
use super::records::write_records;
use super::seams::split;
use super::side_files::SideFiles;
use crate::Result;
use crate::atomic::Staged;

/// Normals and colours are rounded to multiples of its inverse, which keeps their text short.
const UNIT_STEPS: f32 = 1e4;

/// The OBJ file comes last, so that it never names a file that is not there yet.
pub(super) fn stage(path: &Path, mesh: &MeshParts) -> Result<Vec<Staged>> {
    let Some(texture) = &mesh.texture else {
        return Ok(vec![stage_sealed(path, &|file| write_plain(file, mesh))?]);
    };
    let names = SideFiles::of(path);
    let material = path.with_file_name(names.material());
    let material = stage_sealed(&material, &|file| write_material(file, texture.pages.len(), &names))?;
    let stage_page = |(index, page)| {
        let path = path.with_file_name(names.page(index));
        let staged = stage_sealed(&path, &|file| file.write_all(&jpeg::encode(page, Some(BLANK_SEAL))?))?;
        staged.close(&material, index)
    };
    let (pages, geometry) = rayon::join(
        || texture.pages.par_iter().enumerate().map(stage_page).collect::<Result<Vec<_>>>(),
        || stage_sealed(path, &|file| write_textured(file, mesh, texture, &names)),
    );
    let geometry = geometry?;
    let mut files = pages?;
    files.extend([material, geometry]);
    Ok(files)
}

fn write_material(file: &mut dyn Write, pages: usize, names: &SideFiles) -> io::Result<()> {
    writeln!(file, "# {BLANK_SEAL}")?;
    (0..pages).try_for_each(|page| {
        writeln!(
            file,
            "\nnewmtl page{page}\nKa 1 1 1\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {}",
            names.page(page)
        )
    })
}

fn write_plain(file: &mut dyn Write, mesh: &MeshParts) -> io::Result<()> {
    writeln!(file, "# {BLANK_SEAL}")?;
    write_vertices(file, mesh)?;
    write_records(file, 0..mesh.faces.len(), &|text, face| {
        push_face(text, mesh.faces[face].map(|vertex| (vertex, None)));
    })
}

fn write_textured(
    file: &mut dyn Write,
    mesh: &MeshParts,
    texture: &TextureParts,
    names: &SideFiles,
) -> io::Result<()> {
    writeln!(file, "# {BLANK_SEAL}\nmtllib {}", names.material())?;
    write_vertices(file, &MeshParts { colours: &[], ..*mesh })?;
    let split = split(mesh.faces, texture);
    write_records(file, 0..split.vertices.len(), &|text, index| {
        let [u, v] = split.vertices[index].uv();
        text.extend(b"vt");
        // OBJ's start at the bottom left.
        push_numbers(text, [u, 1.0 - v]);
        text.push(b'\n');
    })?;
    for section in &split.sections {
        writeln!(file, "usemtl page{}", section.page)?;
        write_records(file, section.faces.clone(), &|text, face| {
            push_face(
                text,
                split.faces[face].map(|index| (split.vertices[index as usize].vertex, Some(index))),
            );
        })?;
    }
    Ok(())
}

fn write_vertices(file: &mut dyn Write, mesh: &MeshParts) -> io::Result<()> {
    let is_far = mesh.is_far();
    let rounded = |part: f32| (part * UNIT_STEPS).round() / UNIT_STEPS;
    write_records(file, 0..mesh.positions.len(), &|text, vertex| {
        text.push(b'v');
        if is_far {
            push_numbers(text, mesh.positions[vertex]);
        } else {
            push_numbers(text, mesh.positions[vertex].map(|part| part as f32));
        }
        if let Some(colour) = mesh.colours.get(vertex) {
            push_numbers(text, colour.map(|level| rounded(f32::from(level) / 255.0)));
        }
        text.push(b'\n');
    })?;
    write_records(file, 0..mesh.normals.len(), &|text, vertex| {
        text.extend(b"vn");
        push_numbers(text, mesh.normals[vertex].map(rounded));
        text.push(b'\n');
    })
}

/// Each in the fewest digits that give it back.
fn push_numbers(text: &mut Vec<u8>, numbers: impl IntoIterator<Item: zmij::Float>) {
    for number in numbers {
        text.push(b' ');
        text.extend(zmij::Buffer::new().format_finite(number).as_bytes());
    }
}

/// Each corner has its vertex, whose normal has the same index, and perhaps a UV.
fn push_face(text: &mut Vec<u8>, corners: [(u32, Option<u32>); 3]) {
    text.push(b'f');
    for (vertex, uv) in corners {
        for (separator, index) in [(b' ', Some(vertex)), (b'/', uv), (b'/', Some(vertex))] {
            text.push(separator);
            if let Some(index) = index {
                text.extend(itoa::Buffer::new().format(index + 1).as_bytes());
            }
        }
    }
    text.push(b'\n');
}
