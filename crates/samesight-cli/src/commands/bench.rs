use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use samesight::geometry::Offload;
use samesight::{Device, DeviceChoice};
use samesight_io::photo::read_grey;
use samesight_jobs::bench::{Bench, LiveVideo, Route, Row, SurveySize, rendered_photo};
use serde_json::json;

use crate::arguments::DeviceArguments;
use crate::console::{note, result};

/// The limits of `--views`. Fewer views make no survey.
const MIN_VIEWS: u16 = 16;
const MAX_VIEWS: u16 = 20_000;
/// Of a simulated view, as many as a drone's photo has in a model.
const KEYPOINTS: usize = 2700;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Sift,
    #[cfg(feature = "surf")]
    Surf,
    Binary,
    Learned,
    Matching,
    Warp,
    Dense,
    Surface,
    Live,
    Register,
    Bundle,
    MapFlight,
    MapCorridor,
    MapOrbit,
    Job,
}

#[derive(Args)]
pub struct Arguments {
    /// The photo to work on [default: a rendered one of 2832x2128]
    #[arg(long, value_name = "FILE")]
    photo: Option<PathBuf>,
    /// Also time the whole `match` process on this folder
    #[arg(long, value_name = "DIR", required_if_eq("only", "job"))]
    photos: Option<PathBuf>,
    /// Also time the live tracker on this folder of frames, or video file
    #[arg(long, value_name = "PATH")]
    frames: Option<PathBuf>,
    /// Run only these groups of rows
    #[arg(long, value_name = "LIST", value_enum, value_delimiter = ',', ignore_case = true)]
    only: Vec<Group>,
    /// The views of the mapper's simulated surveys; from 500 on, each is timed once [default: 200 on CUDA, else 40]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(i64::from(MIN_VIEWS)..=i64::from(MAX_VIEWS)))]
    views: Option<u16>,
    /// Give a CUDA device all of the mapper's work that it can do, even where the host is faster
    #[arg(long)]
    always_offload: bool,
    /// Print the rows as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    device: DeviceArguments,
}

/// Runs a command of this program, from `input` to `output`.
fn run_whole(words: &[&str], input: &Path, output: &Path, device: &Device) -> std::io::Result<()> {
    let mut command = crate::own_command::own_command()?;
    command.args(words).arg(format!("--device={}", device.info().id));
    command.args(device.memory_budget().map(|bytes| format!("--device-memory={bytes}")));
    let output = command.arg("-o").arg(output).arg("--").arg(input).output()?;
    if !output.status.success() {
        return Err(std::io::Error::other(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(())
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { photo, photos, frames, only, views, always_offload, json, device } = arguments;
    let wanted = |group| only.is_empty() || only.contains(&group);
    let frames = frames.filter(|_| wanted(Group::Live)).map(|path| LiveVideo::read(&path)).transpose()?;
    let photo = match photo {
        Some(path) => read_grey(path)?.image,
        None => rendered_photo(2832, 2128)?,
    };
    let device = device.open()?;
    let bench = Bench::new(&device)?;
    let peak_rates = bench.peak_rates();
    let memory = peak_rates.memory_bytes / 1e9;
    let products = peak_rates.byte_products / 1e12;
    note(format_args!(
        "peak rates: {memory:.0} GB/s of memory, {products:.2} trillion byte products a second"
    ));
    if !json {
        result(format_args!("{:62} {:>10} {:>10}  Result", "Work", "Time", "Floor"))?;
    }
    let mut rows = Vec::new();
    let mut report = |new: Vec<Row>| {
        for Row { work, time, floor, correct, .. } in new.iter().filter(|_| !json) {
            let verdict = if *correct { "right" } else { "WRONG" };
            result(format_args!("{work:62} {time:>10.2?} {floor:>10.2?}  {verdict}"))?;
        }
        rows.extend(new);
        anyhow::Ok(())
    };

    let is_gpu = device.info().id != DeviceChoice::Cpu && !device.info().software;
    if wanted(Group::Sift) {
        report(bench.sift(photo.view())?)?;
    }
    #[cfg(feature = "surf")]
    if wanted(Group::Surf) {
        report(vec![bench.surf(photo.view())?])?;
    }
    if wanted(Group::Binary) {
        report(bench.binary(photo.view())?)?;
    }
    if wanted(Group::Learned) {
        report(vec![bench.learned(photo.view(), if is_gpu { 30_720 } else { 512 })?])?;
    }
    if wanted(Group::Matching) {
        report(bench.matching(photo.view(), if is_gpu { 30_720 } else { 8192 })?)?;
    }
    // These sizes are for a photo of 2832x2128, and shrink in step with a smaller one.
    let sized =
        |sides: [f64; 2]| sides.map(|side| (side * (photo.width() as f64 / 2832.0).clamp(0.2, 1.0)) as usize);
    if wanted(Group::Warp) {
        report(bench.warps(photo.view(), sized([3840.0, 2160.0]))?)?;
    }
    // A software adapter would take minutes.
    let runs_slow_rows = !device.info().software || !only.is_empty();
    if wanted(Group::Dense) && runs_slow_rows {
        report(bench.dense(sized([640.0, 480.0]))?)?;
    }
    if wanted(Group::Surface) && runs_slow_rows {
        let (views, size) = if is_gpu { (8, [1536.0, 1024.0]) } else { (4, [480.0, 320.0]) };
        report(bench.surface(views, sized(size).max([240, 160]), |command, input, output| {
            run_whole(&[command], input, output, &device)
        })?)?;
    }
    if wanted(Group::Live) && runs_slow_rows {
        // Smaller frames would have too few features.
        let size = sized([640.0, 480.0]).max([320, 240]);
        report(bench.live(&LiveVideo::render(if is_gpu { 200 } else { 40 }, size)?)?)?;
    }
    if let Some(frames) = frames {
        report(bench.live(&frames)?)?;
    }
    if wanted(Group::Register) && runs_slow_rows {
        report(vec![bench.register(sized([640.0, 480.0]), |input, output| {
            run_whole(&["register"], input, output, &device)
        })?])?;
    }
    let routes = [
        (Group::MapFlight, Route::Flight),
        (Group::MapCorridor, Route::Corridor),
        (Group::MapOrbit, Route::Orbit),
    ];
    let routes: Vec<Route> =
        routes.into_iter().filter_map(|(group, route)| wanted(group).then_some(route)).collect();
    // With a software adapter, these rows would only repeat the CPU's.
    if (wanted(Group::Bundle) || !routes.is_empty()) && (runs_slow_rows || views.is_some()) {
        let is_cuda = matches!(device.info().id, DeviceChoice::Cuda(_));
        let [default_views, keypoints] = sized([if is_cuda { 200.0 } else { 40.0 }, KEYPOINTS as f64]);
        let size = match views {
            Some(views) => SurveySize { views: views.into(), keypoints: KEYPOINTS },
            None => SurveySize { views: default_views.max(MIN_VIEWS.into()), keypoints },
        };
        let mapper =
            bench.mapper(size, if always_offload { Offload::Always } else { Offload::WhereFaster })?;
        if wanted(Group::Bundle) {
            report(vec![mapper.bundle()?])?;
        }
        for route in routes {
            report(vec![mapper.map(route)?])?;
        }
    }
    if let Some(photos) = photos.filter(|_| wanted(Group::Job)) {
        for &count in if is_gpu { &[38_000, 10_400][..] } else { &[10_400] } {
            report(vec![bench.job(&photos, count, |database| {
                run_whole(&["match", &format!("--max-features={count}")], &photos, database, &device)
            })?])?;
        }
    } else if only.is_empty() {
        note("to time the main job too, name a folder with --photos");
    }

    if json {
        let entry = |row: &Row| {
            json!({
                "id": row.id,
                "work": row.work,
                "seconds": row.time.as_secs_f64(),
                "floor_seconds": row.floor.as_secs_f64(),
                "correct": row.correct,
            })
        };
        let info = device.info();
        let rows = rows.iter().map(entry).collect::<Vec<_>>();
        result(json!({ "device": info.id.to_string(), "description": info.description, "rows": rows }))?;
    }
    ensure!(rows.iter().all(|row| row.correct), "a result differs from the reference's, or from the truth");
    Ok(())
}
