//! A running ffmpeg, and the frames that it decodes.

use std::fmt;
use std::io::{BufReader, Read};
use std::process::{Child, ChildStdout, Command};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use samesight_vision::image::Image;

use super::ffmpeg::{Input, Release, not_started};
use super::log::{self, FrameInfo};
use super::planes::Planes;
use super::probe::Stream;
use crate::{Error, Result};

/// A frame is logged before it is written, so only a log that we do not understand takes this long.
const LOG_TIMEOUT: Duration = Duration::from_secs(60);
/// ffmpeg's exit code after a signal that it has caught.
const INTERRUPTED: i32 = 255;
/// Frames a second, for a file that has no times at all.
const ASSUMED_RATE: f64 = 25.0;
/// A frame of another size is scaled to the first, if the ratio of its sides is within this of that one's.
const ASPECT_TOLERANCE: f64 = 0.01;
/// A whole video may end this many frames before the end that its header gives.
const END_TOLERANCE: f64 = 3.0;

/// One picture of a video. It is converted when its pixels are asked for, on any thread.
#[derive(Clone)]
pub struct VideoFrame {
    /// From 0.
    pub number: usize,
    /// Since the first frame. It rises with every frame.
    pub nanoseconds: i64,
    planes: Planes,
    stream: Arc<Stream>,
}

impl VideoFrame {
    /// For an ordinary screen, with the primaries of sRGB.
    pub fn rgb(&self) -> Image<[u8; 3]> {
        self.stream.shape.show(self.stream.colours.rgb(&self.planes))
    }

    /// Its luma, from 0 to 255.
    pub fn grey(&self) -> Image<u8> {
        self.stream.shape.show(self.stream.colours.grey(&self.planes))
    }
}

impl fmt::Debug for VideoFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {} at {} ns", self.number, self.nanoseconds)
    }
}

/// The frames of a video, each once and in order. Dropping it ends ffmpeg.
///
/// Damage ends it early or spoils some frames, and is an error only if no frame can be decoded.
#[derive(Debug)]
pub struct Frames {
    input: Input,
    stream: Arc<Stream>,
    ffmpeg: Child,
    output: ChildStdout,
    infos: Receiver<FrameInfo>,
    /// Gives the first damage in the log. There is none once the video has ended.
    log_reader: Option<JoinHandle<Option<String>>>,
    count: usize,
    /// The first frame's time on the file's clock.
    start: Option<i64>,
    last_time: i64,
    damage: Option<String>,
}

fn decoder(input: &Input, stream: &Stream) -> Command {
    let mut options = vec!["-nostdin", "-nostats", "-loglevel", "repeat+level+info", "-noautorotate"];
    // Or a long gap in a transport stream would be closed.
    options.push("-copyts");
    // Older codecs leave the rounding to the decoder.
    options.extend(["-flags", "+bitexact", "-idct", "simple"]);
    if input.release >= Release::V7_1 {
        // As in earlier releases, and in the size that ffprobe gives.
        options.extend(["-apply_cropping", "codec"]);
    }
    let mut command = input.command("ffmpeg", &options);
    let [width, height] = stream.layout.size;
    let range = if stream.is_full_range { "pc" } else { "tv" };
    // `scale` passes a frame untouched, unless it must be unpacked or the size has changed midway.
    let filters = format!(
        "showinfo=checksum=0,\
         scale={width}:{height}:in_range={range}:out_range={range}:flags=bicubic+bitexact+accurate_rnd"
    );
    command.args(["-map", &format!("0:{}", stream.index), "-vf", &filters]);
    // Or frames would be dropped and repeated to make the rate constant.
    command.args([if input.release >= Release::V5_1 { "-fps_mode" } else { "-vsync" }, "passthrough"]);
    command.args(["-pix_fmt", &stream.pixel_format, "-f", "rawvideo", "pipe:1"]);
    command
}

impl Frames {
    pub(super) fn start(input: &Input, stream: Arc<Stream>) -> Result<Self> {
        let mut ffmpeg = decoder(input, &stream).spawn().map_err(not_started("ffmpeg", &input.path))?;
        let output = ffmpeg.stdout.take().expect("it is piped");
        let log = BufReader::new(ffmpeg.stderr.take().expect("it is piped"));
        let (sender, infos) = channel();
        let log_reader = std::thread::spawn(move || log::read(log, |info| _ = sender.send(info)));
        Ok(Self {
            input: input.clone(),
            stream,
            ffmpeg,
            output,
            infos,
            log_reader: Some(log_reader),
            count: 0,
            start: None,
            last_time: -1,
            damage: None,
        })
    }

    /// After the last frame: a sentence that names the file, if it is cut short or damaged or could not be used to its end.
    pub fn damage(&self) -> Option<String> {
        // Without its folders, since a report may show it to others.
        let name = self.input.path.file_name().unwrap_or_default().display();
        self.damage.as_ref().map(|cause| format!("{name} {cause}"))
    }

    fn read_frame(&mut self) -> Result<Option<VideoFrame>> {
        let layout = self.stream.layout;
        let length = layout.frame_bytes();
        let mut bytes = Vec::with_capacity(length);
        let mut output = self.output.by_ref().take(length as u64);
        output.read_to_end(&mut bytes).map_err(Error::reading(&self.input.path))?;
        if bytes.len() < length {
            return self.finish().map(|()| None);
        }
        let info = self.infos.recv_timeout(LOG_TIMEOUT);
        let info =
            info.map_err(|_| self.error("this ffmpeg does not log its frames in a form that is known"))?;

        let aspect = |[width, height]: [usize; 2]| width as f64 / height as f64;
        if (aspect(info.size) / aspect(layout.size) - 1.0).abs() > ASPECT_TOLERANCE {
            let [[width, height], [new_width, new_height]] = [layout.size, info.size];
            let change = format!("changes from {width}x{height} to {new_width}x{new_height}");
            if self.count == 0 {
                return Err(self.error(format_args!("it {change} at its start")));
            }
            self.damage = Some(format!("{change}, so only the {} frames before that are used", self.count));
            return Ok(None);
        }
        // Scaling has mixed the fields.
        let field = info.field.filter(|_| info.size[1] == layout.size[1]);
        let number = self.count;
        self.count += 1;
        self.last_time = self.time_of(info);
        let planes = Planes { layout, bytes, field };
        Ok(Some(VideoFrame { number, nanoseconds: self.last_time, planes, stream: self.stream.clone() }))
    }

    fn time_of(&mut self, info: FrameInfo) -> i64 {
        let interval = (1e9 / self.stream.rate.unwrap_or(ASSUMED_RATE)).round() as i64;
        let expected = if self.last_time < 0 { 0 } else { self.last_time.saturating_add(interval) };
        let Some(clock) = info.nanoseconds else { return expected };
        // Where recordings were joined, the clock starts again.
        let goes_on = |start: &i64| clock.saturating_sub(*start) >= self.last_time.saturating_sub(interval);
        let start = self.start.filter(goes_on).unwrap_or(clock.saturating_sub(expected));
        self.start = Some(start);
        clock.saturating_sub(start).max(self.last_time.saturating_add(1))
    }

    fn has_ended_early(&self) -> bool {
        let seconds = self.last_time as f64 / 1e9;
        let mean_interval = (self.count > 1).then(|| seconds / (self.count - 1) as f64);
        let interval = mean_interval.unwrap_or(1.0 / self.stream.rate.unwrap_or(ASSUMED_RATE));
        self.stream.promised_seconds.is_some_and(|end| seconds + (1.0 + END_TOLERANCE) * interval < end)
    }

    /// Judges how ffmpeg has ended.
    fn finish(&mut self) -> Result<()> {
        let status = self.ffmpeg.wait().map_err(Error::reading(&self.input.path))?;
        let logged = self.log_reader.take().and_then(|reader| reader.join().ok()?);
        if status.code().is_none_or(|code| code == INTERRUPTED) {
            return Err(self.error(format_args!("ffmpeg was ended after {} frames ({status})", self.count)));
        }
        let failure = (!status.success()).then(|| status.to_string());
        let said = logged.map(|line| self.input.plain_message(&line)).or(failure);
        let said = said.map(|message| format!(" (ffmpeg: {message})"));
        let said = said.or((self.stream.is_cut_short || self.has_ended_early()).then(String::new));
        if self.count == 0 {
            return Err(self.error(format_args!("it has no whole frame{}", said.unwrap_or_default())));
        }
        self.damage = said.map(|said| {
            format!("is cut short or damaged{said}; the {} frames that decode are used", self.count)
        });
        Ok(())
    }

    fn error(&self, cause: impl ToString) -> Error {
        Error::undecodable(&self.input.path, cause)
    }

    fn end_ffmpeg(&mut self) {
        // Both fail only if it has ended already. The log's thread ends with it.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
        self.log_reader = None;
    }
}

impl Iterator for Frames {
    type Item = Result<VideoFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        self.log_reader.as_ref()?;
        let frame = self.read_frame().transpose();
        if !matches!(frame, Some(Ok(_))) {
            self.end_ffmpeg();
        }
        frame
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.end_ffmpeg();
    }
}
