//! Reads a sparse model's cameras and poses, from its binary files or else its text files.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use bytemuck::Pod;
use samesight::geometry::{Camera, Pose};

use super::super::cameras::{camera_from_parameters, model_of, parse_camera_model};
use super::{Model, ModelImage, PARTS};
use crate::{Error, Result, table};

const LONGEST_NAME: u64 = 4096;
/// Of an image's point: x, y and the id of its 3D point.
const POINT_BYTES: u64 = 24;

type Cameras = HashMap<u32, Camera>;

/// Reads `cameras` and `images` in `folder`, as `.bin` or `.txt`. The points are not read.
pub fn read_model(folder: impl AsRef<Path>) -> Result<Model> {
    let is_binary = folder.as_ref().join("images.bin").exists();
    let files =
        PARTS.map(|name| folder.as_ref().join(name).with_extension(if is_binary { "bin" } else { "txt" }));
    let mut images = if is_binary {
        let cameras = records(&files[0], binary_camera)?.into_iter().collect();
        records(&files[1], |file| binary_image(file, &cameras))?
    } else {
        let cameras = table::read(&files[0], text_camera)?.into_iter().collect();
        table::read(&files[1], |line| text_image(line, &cameras))?.into_iter().flatten().collect()
    };
    images.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(Model { images, files: files.into_iter().filter(|file| file.exists()).collect() })
}

fn image(
    name: &str,
    [w, x, y, z, tx, ty, tz]: [f64; 7],
    camera: u32,
    cameras: &Cameras,
) -> Result<ModelImage, String> {
    Ok(ModelImage {
        name: name.into(),
        camera: cameras
            .get(&camera)
            .ok_or_else(|| format!("{name} has the camera {camera}, which the model lacks"))?
            .clone(),
        camera_from_world: Pose::from_quaternion([x, y, z, w], [tx, ty, tz])
            .map_err(|cause| format!("{name}: {cause}"))?,
    })
}

fn text_camera(line: &str) -> Result<(u32, Camera), String> {
    let [id, model, width, height, ref parameters @ ..] =
        table::fields(line).take(32).collect::<Vec<_>>()[..]
    else {
        return Err("it does not have an id, a model, a width, a height and parameters".into());
    };
    let whole =
        |field: &str| field.parse::<u32>().map_err(|_| format!("`{field:.40}` is not a whole number"));
    let model = parse_camera_model(model).map_err(|cause| cause.to_string())?;
    let parameters = parameters.iter().map(|field| table::number(field)).collect::<Result<Vec<_>, _>>()?;
    let camera = camera_from_parameters(model, whole(width)? as usize, whole(height)? as usize, &parameters);
    Ok((whole(id)?, camera.map_err(|cause| cause.to_string())?))
}

/// Each image has a second line of its points, which files of known poses leave empty or out.
fn text_image(line: &str, cameras: &Cameras) -> Result<Option<ModelImage>, String> {
    const FIELDS: &str = "an id, QW QX QY QZ TX TY TZ, a camera's id and a name";
    // An image that lacks its name is nine numbers too, but does not end each three with a point's id.
    let fields = table::fields(line);
    if fields.clone().all(|field| table::number(field).is_ok())
        && fields.clone().count().is_multiple_of(3)
        && fields.skip(2).step_by(3).all(|id| id.parse::<i128>().is_ok())
    {
        return Ok(None);
    }
    match table::first_numbers::<9>(line, FIELDS)? {
        ([_, pose @ .., camera], name) if !name.is_empty() && camera.fract() == 0.0 => {
            image(name, pose, camera as u32, cameras).map(Some)
        }
        _ => Err(format!("it does not have {FIELDS}")),
    }
}

fn take<T: Pod>(file: &mut impl Read) -> io::Result<T> {
    let mut value = T::zeroed();
    file.read_exact(bytemuck::bytes_of_mut(&mut value)).map(|()| value)
}

/// The file's count is not trusted with an allocation.
fn records<T>(path: &Path, record: impl Fn(&mut BufReader<File>) -> io::Result<T>) -> Result<Vec<T>> {
    let read = || {
        let (mut file, mut records) = (BufReader::new(File::open(path)?), Vec::new());
        for _ in 0..take::<u64>(&mut file)? {
            records.push(record(&mut file)?);
        }
        match file.stream_position()?.cmp(&file.get_ref().metadata()?.len()) {
            std::cmp::Ordering::Less => Err(io::Error::other("it has bytes after its last record")),
            std::cmp::Ordering::Equal => Ok(records),
            std::cmp::Ordering::Greater => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    };
    let cut_short = |cause: io::Error| {
        if cause.kind() == io::ErrorKind::UnexpectedEof { io::Error::other("it is cut short") } else { cause }
    };
    read().map_err(|cause| Error::Read { path: path.into(), cause: cut_short(cause) })
}

fn binary_camera(file: &mut BufReader<File>) -> io::Result<(u32, Camera)> {
    let ([id, model], [width, height]) = (take::<[u32; 2]>(file)?, take::<[u64; 2]>(file)?);
    let model = model_of(model)
        .ok_or_else(|| io::Error::other(format!("camera {id} has the unsupported model {model}")))?;
    let parameters = (0..model.parameter_count()).map(|_| take(file)).collect::<io::Result<Vec<f64>>>()?;
    let camera = camera_from_parameters(model, width as usize, height as usize, &parameters);
    Ok((id, camera.map_err(|cause| io::Error::other(format!("camera {id}: {cause}")))?))
}

fn binary_image(file: &mut BufReader<File>, cameras: &Cameras) -> io::Result<ModelImage> {
    let (_id, pose, camera, mut name) = (take::<u32>(file)?, take(file)?, take(file)?, Vec::new());
    file.by_ref().take(LONGEST_NAME).read_until(0, &mut name)?;
    let points =
        take::<u64>(file)?.checked_mul(POINT_BYTES).filter(|&bytes| bytes < 1 << 40 && name.pop() == Some(0));
    file.seek_relative(points.ok_or_else(|| io::Error::other("an image's record is damaged"))? as i64)?;
    image(&String::from_utf8_lossy(&name), pose, camera, cameras).map_err(io::Error::other)
}
