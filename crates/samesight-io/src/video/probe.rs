//! What ffprobe says of a file.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use serde::Deserialize;

use super::colour::{Colours, Matrix, Signal, Transfer};
use super::ffmpeg::{Input, not_started};
use super::planes::{Channels, Layout};
use super::shape::{Orientation, Shape};
use crate::pixel_limit::PixelLimit;
use crate::{Error, Result};

/// The most pixels that a frame may have. 8K video has a third of them.
pub const MAX_PIXELS: u64 = 100_000_000;
/// Video that does not name its matrix has that of HD from this many rows.
const MIN_HD_ROWS: usize = 720;
/// The length in the header of an AVI file that was written to a pipe.
const UNKNOWN_AVI_LENGTH: u32 = 1 << 30;

/// All that it takes to read the frames of one stream.
#[derive(Debug)]
pub(super) struct Stream {
    pub index: usize,
    pub layout: Layout,
    /// ffmpeg's name for the layout.
    pub pixel_format: String,
    pub is_full_range: bool,
    pub colours: Colours,
    pub shape: Shape,
    pub frame_count: Option<usize>,
    /// Frames a second, on average.
    pub rate: Option<f64>,
    /// Whether it is known to end within a frame, although ffmpeg will not say so.
    pub is_cut_short: bool,
    /// The length in the header of an AVI file, of which ffmpeg misses nothing if it is cut between two frames.
    pub promised_seconds: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    streams: Vec<StreamEntry>,
    format: FormatEntry,
    pixel_formats: Vec<PixelFormatEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FormatEntry {
    format_name: String,
    duration: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StreamEntry {
    index: usize,
    codec_type: String,
    codec_name: Option<String>,
    width: usize,
    height: usize,
    pix_fmt: String,
    sample_aspect_ratio: String,
    color_range: String,
    color_space: String,
    color_transfer: String,
    color_primaries: String,
    avg_frame_rate: String,
    nb_frames: String,
    time_base: String,
    disposition: Disposition,
    side_data_list: Vec<SideData>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Disposition {
    attached_pic: u8,
}

#[derive(Deserialize)]
struct SideData {
    displaymatrix: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PixelFormatEntry {
    name: String,
    log2_chroma_w: u32,
    log2_chroma_h: u32,
    flags: PixelFlags,
    components: Vec<Component>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PixelFlags {
    rgb: u8,
    palette: u8,
}

#[derive(Deserialize)]
struct Component {
    bit_depth: u32,
}

/// The video with the most pixels. Cover art is none, and a still picture comes last.
pub(super) fn largest_stream(input: &Input) -> Result<Stream> {
    let path = &input.path;
    let answer = ask(input)?;
    let videos = answer
        .streams
        .iter()
        .filter(|entry| entry.codec_type == "video" && entry.disposition.attached_pic == 0);
    let entry = videos
        .max_by_key(|entry| (entry.nb_frames != "1", entry.width * entry.height, Reverse(entry.index)))
        .ok_or_else(|| Error::undecodable(path, "it holds no video"))?;
    let limit = PixelLimit { path, max_pixels: MAX_PIXELS };
    limit.check(entry.width as u64, entry.height as u64)?;
    let format = answer.pixel_formats.iter().find(|format| format.name == entry.pix_fmt);
    let Some(format) = format.filter(|_| entry.width > 0 && entry.height > 0) else {
        let codec = entry.codec_name.as_deref().unwrap_or("an unknown codec");
        let cause = format_args!("its video ({codec}) has no frame that this ffmpeg can decode");
        return Err(Error::undecodable(path, cause));
    };

    let size = [entry.width, entry.height];
    let pixel_aspect = ratio(&entry.sample_aspect_ratio, ':').unwrap_or(1.0);
    let shape = Shape::new(size, pixel_aspect, entry.orientation());
    let [width, height] = shape.shown_size();
    limit.check(width as u64, height as u64)?;

    let layout = format.planar_layout(size);
    let is_jpeg = format.name.starts_with("yuvj");
    let signal = entry.signal(layout.channels, is_jpeg);
    let rate = ratio(&entry.avg_frame_rate, '/');
    let estimated_count = || Some((answer.format.duration.parse::<f64>().ok()? * rate?).round() as usize);
    let pixel_format = layout.name(is_jpeg);
    let is_bare_y4m = answer.format.format_name == "yuv4mpegpipe" && format.name == pixel_format;
    Ok(Stream {
        index: entry.index,
        layout,
        pixel_format,
        is_full_range: signal.is_full_range,
        colours: Colours::new(signal, layout),
        shape,
        frame_count: entry.nb_frames.parse().ok().or_else(estimated_count).filter(|&count| count > 0),
        rate,
        is_cut_short: is_bare_y4m && ends_within_frame(path, layout).map_err(Error::reading(path))?,
        promised_seconds: entry.avi_seconds().filter(|_| answer.format.format_name == "avi"),
    })
}

/// A Y4M file has one line, and then a line and the planes of each frame.
fn ends_within_frame(path: &Path, layout: Layout) -> io::Result<bool> {
    let mut file = BufReader::new(File::open(path)?);
    let header = file.skip_until(b'\n')?;
    let frame = file.skip_until(b'\n')? + layout.frame_bytes();
    Ok(!path.metadata()?.len().saturating_sub(header as u64).is_multiple_of(frame as u64))
}

fn ask(input: &Input) -> Result<Answer> {
    let path = &input.path;
    let options = ["-v", "error", "-of", "json", "-show_streams", "-show_format", "-show_pixel_formats"];
    let output = input.command("ffprobe", &options).output().map_err(not_started("ffprobe", path))?;
    if output.status.success() {
        // Tags may be in any encoding.
        let answer = serde_json::from_str(&String::from_utf8_lossy(&output.stdout));
        return answer.map_err(|cause| Error::undecodable(path, format_args!("ffprobe's answer: {cause}")));
    }
    let log = String::from_utf8_lossy(&output.stderr);
    let cause = if log.contains("not on whitelist") {
        "it is a playlist, a picture or another kind of file that is not read as video".into()
    } else if log.contains("moov atom not found") {
        "it is no video, or is cut short before the index that an MP4 or MOV file needs".into()
    } else {
        let said = log.lines().last().map_or(output.status.to_string(), |line| input.plain_message(line));
        format!("it is no video, or is damaged (ffprobe: {said})")
    };
    Err(Error::undecodable(path, cause))
}

/// Such as `30000/1001`. ffprobe writes a zero for what it does not know.
fn ratio(text: &str, separator: char) -> Option<f64> {
    let (numerator, denominator) = text.split_once(separator)?;
    let ratio = f64::from(numerator.parse::<u32>().ok()?) / f64::from(denominator.parse::<u32>().ok()?);
    ratio.is_normal().then_some(ratio)
}

impl StreamEntry {
    /// AVI counts the ticks of its clock as frames, whether or not they have a picture.
    fn avi_seconds(&self) -> Option<f64> {
        let ticks = self.nb_frames.parse::<u32>().ok().filter(|&ticks| ticks < UNKNOWN_AVI_LENGTH)?;
        Some(f64::from(ticks) * ratio(&self.time_base, '/')?)
    }

    /// The matrix comes as three lines, each with an offset and three numbers.
    fn orientation(&self) -> Orientation {
        let matrix = self.side_data_list.iter().find_map(|data| data.displaymatrix.as_deref());
        let numbers: Vec<i64> = matrix.unwrap_or_default().split_whitespace().flat_map(str::parse).collect();
        match numbers[..] {
            [a, b, _, c, d, ..] => Orientation::from_matrix([[a, c], [b, d]]),
            _ => Orientation::default(),
        }
    }

    fn signal(&self, channels: Channels, is_jpeg: bool) -> Signal {
        let matrix = match &*self.color_space {
            "bt709" | "smpte240m" => Matrix::Bt709,
            "bt470bg" | "smpte170m" | "fcc" => Matrix::Bt601,
            "bt2020nc" | "bt2020c" => Matrix::Bt2020,
            _ if self.width.min(self.height) >= MIN_HD_ROWS && !is_jpeg => Matrix::Bt709,
            _ => Matrix::Bt601,
        };
        let transfer = match &*self.color_transfer {
            "smpte2084" => Transfer::Pq,
            _ => Transfer::Gamma,
        };
        let is_full_range = match channels {
            Channels::Yuv { .. } => is_jpeg || self.color_range == "pc",
            Channels::Grey => self.color_range != "tv",
            Channels::Gbr => true,
        };
        Signal { matrix, transfer, is_full_range, has_wide_gamut: self.color_primaries == "bt2020" }
    }
}

impl PixelFormatEntry {
    /// The planes that hold the same samples, so that ffmpeg at most unpacks them.
    fn planar_layout(&self, size: [usize; 2]) -> Layout {
        let depth = self.components.iter().map(|component| component.bit_depth).max().unwrap_or(8);
        let bits = [8, 10, 12].into_iter().find(|&bits| depth <= bits).unwrap_or(16);
        let channels = if self.flags.rgb != 0 || self.flags.palette != 0 {
            Channels::Gbr
        } else if self.components.len() < 3 {
            Channels::Grey
        } else {
            let shifts = [self.log2_chroma_w, self.log2_chroma_h];
            let is_common =
                matches!(shifts, [1, 1] | [1, 0]) || bits == 8 && matches!(shifts, [2, 0] | [0, 1]);
            Channels::Yuv { shifts: if is_common { shifts } else { [0, 0] } }
        };
        Layout { size, channels, bits }
    }
}
