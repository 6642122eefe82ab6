//! Coloured point clouds as binary PLY: whole, or part by part with normals and COLMAP's lists of views.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use samesight_geometry::Reconstruction;
use samesight_geometry::linear::max_abs;

use crate::{Error, Result, atomic};

/// Floats hold a millimetre up to about this many metres.
pub(crate) const MAX_FLOAT_COORDINATE: f64 = 8192.0;
/// Fewer and larger writes than the file's own buffer makes.
const POINTS_PER_WRITE: usize = 1 << 14;
const MAX_COUNT_DIGITS: usize = 20;
const FORMAT: &str = "ply\nformat binary_little_endian 1.0\n";
const NORMALS: &str = "property float nx\nproperty float ny\nproperty float nz\n";

/// Writes a model's points, by ascending id, as [`write_cloud`] does.
pub fn write_model_cloud(path: impl AsRef<Path>, model: &Reconstruction) -> Result<()> {
    let points: Vec<_> = model.points().values().map(|point| (point.position, point.colour)).collect();
    write_cloud(path, &points)
}

/// Writes positions and colours. Positions are floats, or doubles if any lies far from the origin.
pub fn write_cloud(path: impl AsRef<Path>, points: &[([f64; 3], [u8; 3])]) -> Result<()> {
    let reach = points.iter().map(|(position, _)| max_abs(position)).fold(0.0, f64::max);
    let precision = Precision::for_reach(reach);
    atomic::write(path, |file| {
        write!(file, "{FORMAT}{}", precision.vertex_element(points.len(), ""))?;
        let mut bytes = Vec::new();
        for chunk in points.chunks(POINTS_PER_WRITE) {
            bytes.clear();
            for (position, colour) in chunk {
                precision.encode(position, &mut bytes);
                bytes.extend_from_slice(colour);
            }
            file.write_all(&bytes)?;
        }
        Ok(())
    })
}

/// The type of a cloud's positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Four bytes.
    Float,
    /// Eight bytes.
    Double,
}

impl Precision {
    /// For a cloud none of whose coordinates is larger than `reach`.
    pub fn for_reach(reach: f64) -> Self {
        if reach > MAX_FLOAT_COORDINATE { Self::Double } else { Self::Float }
    }

    /// The header from its element on. `normals` are further properties.
    fn vertex_element(self, count: usize, normals: &str) -> String {
        let kind = if self == Self::Double { "double" } else { "float" };
        format!(
            "element vertex {count}\nproperty {kind} x\nproperty {kind} y\nproperty {kind} z\n{normals}\
             property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n"
        )
    }

    #[inline]
    fn encode(self, position: &[f64; 3], bytes: &mut Vec<u8>) {
        match self {
            Self::Float => bytes.extend_from_slice(bytemuck::cast_slice(&position.map(|part| part as f32))),
            Self::Double => bytes.extend_from_slice(bytemuck::cast_slice(position)),
        }
    }
}

/// Points that are ready for a [`CloudWriter`] of the same precision. Several threads may each fill one.
#[derive(Debug)]
pub struct CloudPart {
    precision: Precision,
    count: usize,
    vertices: Vec<u8>,
    views: Vec<u32>,
}

impl CloudPart {
    /// An empty one.
    pub fn new(precision: Precision) -> Self {
        Self { precision, count: 0, vertices: Vec::new(), views: Vec::new() }
    }

    /// Adds a point.
    #[inline]
    pub fn push(&mut self, position: [f64; 3], normal: [f32; 3], colour: [u8; 3]) {
        self.precision.encode(&position, &mut self.vertices);
        self.vertices.extend_from_slice(bytemuck::cast_slice(&normal));
        self.vertices.extend_from_slice(&colour);
        self.count += 1;
    }

    /// Adds the indices of the images that show the last point, for a writer [with views](CloudWriter::with_views).
    #[inline]
    pub fn push_views(&mut self, images: impl ExactSizeIterator<Item = u32>) {
        self.views.push(images.len() as u32);
        self.views.extend(images);
    }
}

/// Writes a cloud with normals whose size is not known beforehand.
///
/// Its files are whole only after [`finish`](Self::finish), so give it paths from which they are then moved into place.
#[derive(Debug)]
pub struct CloudWriter {
    precision: Precision,
    count: usize,
    vertices: OpenFile,
    views: Option<OpenFile>,
}

impl CloudWriter {
    /// Makes the file.
    pub fn new(path: impl AsRef<Path>, precision: Precision) -> Result<Self> {
        let vertices = OpenFile::new(path.as_ref(), &padded_header(precision, 0))?;
        Ok(Self { precision, count: 0, vertices, views: None })
    }

    /// Also writes each point's images, as in COLMAP's `fused.ply.vis`.
    pub fn with_views(mut self, path: impl AsRef<Path>) -> Result<Self> {
        self.views = Some(OpenFile::new(path.as_ref(), &0_u64.to_le_bytes())?);
        Ok(self)
    }

    /// Writes the points after those so far.
    pub fn append(&mut self, part: &CloudPart) -> Result<()> {
        if part.precision != self.precision {
            return Err(Error::unwritable(&self.vertices.path, "its parts do not have one precision"));
        }
        self.count += part.count;
        self.vertices.change(|file| file.write_all(&part.vertices))?;
        let Some(views) = &mut self.views else { return Ok(()) };
        views.change(|file| file.write_all(bytemuck::cast_slice(&part.views)))
    }

    /// Puts the number of points into the headers, and returns it.
    pub fn finish(mut self) -> Result<usize> {
        self.vertices.replace_header(&padded_header(self.precision, self.count))?;
        if let Some(views) = &mut self.views {
            views.replace_header(&(self.count as u64).to_le_bytes())?;
        }
        Ok(self.count)
    }
}

/// A comment takes up the digits that the count leaves, so that the header's length does not change.
fn padded_header(precision: Precision, count: usize) -> Vec<u8> {
    let padding = " ".repeat(MAX_COUNT_DIGITS - count.to_string().len());
    format!("{FORMAT}comment {padding}samesight\n{}", precision.vertex_element(count, NORMALS)).into()
}

#[derive(Debug)]
struct OpenFile {
    path: PathBuf,
    file: File,
}

impl OpenFile {
    fn new(path: &Path, header: &[u8]) -> Result<Self> {
        let file = File::create(path).map_err(Error::writing(path))?;
        let mut open = Self { path: path.into(), file };
        open.replace_header(header).map(|()| open)
    }

    fn change(&mut self, change: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        change(&mut self.file).map_err(Error::writing(&self.path))
    }

    fn replace_header(&mut self, header: &[u8]) -> Result<()> {
        self.change(|file| file.rewind().and_then(|()| file.write_all(header)))
    }
}
