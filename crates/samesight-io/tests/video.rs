//! Videos that ffmpeg makes of known pictures, read back.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use samesight_io::photo::write_png;
use samesight_io::video::{Video, VideoFrame, frame_name, is_video};
use samesight_vision::image::Image;
use tempfile::TempDir;

type Picture = Image<[u8; 3]>;

/// Smooth, so that subsampled chroma loses little, and unlike itself when turned or mirrored.
fn picture(width: usize, height: usize) -> Picture {
    Image::from_fn(width, height, |x, y| {
        [20 + 200 * x / width, 230 - 200 * y / height, 40 + x + y].map(|v| v as u8)
    })
}

/// The mean difference of their samples.
fn difference(first: &Picture, second: &Picture) -> f64 {
    assert_eq!([first.width(), first.height()], [second.width(), second.height()]);
    let [first, second] = [first, second].map(|picture| picture.pixels().as_flattened());
    first.iter().zip(second).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / first.len() as f64
}

struct Studio(TempDir);

impl Studio {
    /// With `picture` as `a.png`.
    fn new(picture: &Picture) -> Self {
        let studio = Self(tempfile::tempdir().unwrap());
        write_png(studio.path("a.png"), picture.view()).unwrap();
        studio
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    fn ffmpeg(&self, line: &str) {
        let mut command = Command::new("ffmpeg");
        command.current_dir(&self.0).args(["-nostdin", "-v", "error", "-y"]).args(line.split_whitespace());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }

    fn read(&self, name: &str) -> (Vec<VideoFrame>, Option<String>) {
        let video = Video::open(self.path(name)).unwrap();
        let mut reader = video.frames().unwrap();
        let frames: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
        for (number, frame) in frames.iter().enumerate() {
            let grey = frame.grey();
            assert_eq!((frame.number, [grey.width(), grey.height()]), (number, video.size()));
        }
        (frames, reader.damage())
    }

    #[track_caller]
    fn read_whole(&self, name: &str) -> Vec<VideoFrame> {
        let (frames, damage) = self.read(name);
        assert_eq!(damage, None);
        frames
    }

    fn refusal(&self, name: &str) -> String {
        Video::open(self.path(name)).unwrap_err().to_string()
    }
}

#[test]
fn videos_are_told_by_extension_or_content() {
    let studio = Studio::new(&picture(2, 2));
    for (name, content, expected) in [
        ("a.MTS", &b""[..], true),
        ("a.Ts", b"", true),
        ("a.y4m", b"", true),
        ("recording", b"\0\0\0\x20ftypisom", true),
        ("phone", b"\0\0\0\x18ftypheic", false),
        ("cameras.txt", b"0.jpg 525 525 320 240", false),
    ] {
        fs::write(studio.path(name), content).unwrap();
        assert_eq!(is_video(&studio.path(name)), expected, "{name}");
    }
    fs::create_dir(studio.path("folder.mp4")).unwrap();
    assert!(!["folder.mp4", "missing.mp4", "a.png"].iter().any(|name| is_video(&studio.path(name))));
    assert!(studio.refusal("a.MTS").ends_with("the file is empty"));
    assert_eq!([123, 1234567].map(frame_name), ["000123.jpg", "1234567.jpg"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn every_layout_range_and_matrix_gives_the_picture_back() {
    let picture = picture(97, 63);
    let studio = Studio::new(&picture);
    for (name, encoding, tolerance) in [
        ("a.y4m", "-pix_fmt yuv420p", 2.0),
        ("a.avi", "-c:v mjpeg -q:v 1 -pix_fmt yuvj422p", 1.5),
        ("b.avi", "-c:v rawvideo -pix_fmt bgr24", 0.0),
        ("a.mov", "-c:v png -pix_fmt rgba64be", 0.6),
        ("a.mkv", "-c:v ffv1 -vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv422p10le", 1.2),
        (
            "b.mkv",
            "-c:v ffv1 -vf scale=out_color_matrix=bt2020 -colorspace bt2020nc -pix_fmt yuv444p12le",
            0.6,
        ),
        ("c.mkv", "-c:v ffv1 -vf scale=out_range=pc -color_range pc -pix_fmt yuva444p", 0.8),
    ] {
        studio.ffmpeg(&format!("-i a.png {encoding} {name}"));
        let difference = difference(&studio.read_whole(name)[0].rgb(), &picture);
        assert!(difference <= tolerance, "{encoding}: {difference}");
    }

    let ramp = Image::from_fn(256, 4, |x, _| x as u8);
    write_png(studio.path("grey.png"), ramp.view()).unwrap();
    for format in ["gray", "yuv420p10le"] {
        studio.ffmpeg(&format!("-i grey.png -c:v ffv1 -pix_fmt {format} grey.mkv"));
        let grey = studio.read_whole("grey.mkv")[0].grey();
        // Some versions of ffmpeg write white as 937, and not as 940.
        assert!(grey.pixels().iter().zip(ramp.pixels()).all(|(a, b)| a.abs_diff(*b) <= 1), "{format}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn frames_are_shown_as_a_player_shows_them() {
    let studio = Studio::new(&picture(96, 64));
    studio.ffmpeg("-i a.png -qp 0 a.mp4");
    let whole = fs::read(studio.path("a.mp4")).unwrap();
    let matrix = whole.windows(4).position(|name| name == b"tkhd").unwrap() + 44;
    for ([a, b, c, d], filter) in [
        ([0, 1, -1, 0], "transpose=clock"),
        ([0, -1, 1, 0], "transpose=cclock"),
        ([-1, 0, 0, 1_i32], "hflip"),
    ] {
        let mut turned = whole.clone();
        let entries = [a, b, 0, c, d].map(|entry| (entry << 16).to_be_bytes());
        turned[matrix..][..20].copy_from_slice(entries.as_flattened());
        fs::write(studio.path("turned.mp4"), turned).unwrap();
        studio.ffmpeg(&format!("-i a.mp4 -vf {filter} shown.y4m"));
        let [ours, theirs] = ["turned.mp4", "shown.y4m"].map(|name| studio.read_whole(name)[0].grey());
        assert!(ours == theirs, "{filter}");
    }

    studio.ffmpeg("-i a.png -vf scale=72:64 -pix_fmt yuv444p -aspect 3:2 -qp 0 narrow.mp4");
    assert!(difference(&studio.read_whole("narrow.mp4")[0].rgb(), &picture(96, 64)) < 1.0);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_interlaced_frame_shows_its_first_field() {
    let studio = Studio::new(&Image::from_fn(64, 48, |_, y| [if y % 2 == 0 { 200 } else { 50 }; 3]));
    for (field, level) in [("tff", 200), ("bff", 50)] {
        studio.ffmpeg(&format!(
            "-loop 1 -i a.png -frames:v 12 -vf setfield={field} -flags +ildct -q:v 1 -f mpegts a.MTS"
        ));
        let grey = studio.read_whole("a.MTS")[0].grey();
        assert!(grey.pixels().iter().all(|pixel| pixel.abs_diff(level) < 4), "{field}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_variable_rate_gives_each_frame_once_with_its_time() {
    let studio = Studio::new(&picture(64, 48));
    studio.ffmpeg("-framerate 30000/1001 -loop 1 -i a.png -frames:v 8 -vf setpts=N*N -pix_fmt yuv420p a.mkv");
    let times: Vec<_> = studio.read_whole("a.mkv").iter().map(|frame| frame.nanoseconds).collect();
    // Matroska counts in milliseconds.
    assert_eq!(times, [0, 33, 133, 300, 534, 834, 1201, 1635].map(|milliseconds| milliseconds * 1_000_000));
}

#[test]
#[ignore = "needs ffmpeg"]
fn joined_transport_streams_keep_a_gap_and_never_go_back() {
    let studio = Studio::new(&picture(64, 48));
    let part = |offset: u32| {
        studio
            .ffmpeg(&format!("-r 10 -loop 1 -i a.png -frames:v 3 -bf 0 -output_ts_offset {offset} part.ts"));
        fs::read(studio.path("part.ts")).unwrap()
    };
    fs::write(studio.path("a.ts"), [1, 16, 1].map(part).concat()).unwrap();
    let tenths: Vec<_> = studio.read("a.ts").0.iter().map(|frame| frame.nanoseconds / 100_000_000).collect();
    assert_eq!(tenths, [0, 1, 2, 150, 151, 152, 153, 154, 155]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_avi_file_that_is_cut_between_frames_is_told_from_one_with_few_frames() {
    let studio = Studio::new(&picture(64, 48));
    studio.ffmpeg("-loop 1 -i a.png -frames:v 16 -vf setpts=3*N -c:v mjpeg a.avi");
    assert_eq!(studio.read_whole("a.avi").len(), 16);
    studio.ffmpeg("-loop 1 -i a.png -frames:v 16 -c:v mjpeg a.avi");
    let whole = fs::read(studio.path("a.avi")).unwrap();
    let frames = whole.windows(4).position(|name| name == b"movi").unwrap();
    let eleventh = (frames..whole.len()).filter(|&at| whole[at..].starts_with(b"00dc")).nth(10).unwrap();
    fs::write(studio.path("a.avi"), &whole[..eleventh]).unwrap();
    let (frames, damage) = studio.read("a.avi");
    assert!(frames.len() == 10 && damage.unwrap().starts_with("a.avi is cut short"));
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_largest_moving_picture_is_read_under_any_name() {
    let studio = Studio::new(&picture(128, 96));
    studio.ffmpeg(
        "-f lavfi -i sine=d=0.1 -f lavfi -i testsrc=s=32x24:d=0.12 -f lavfi -i testsrc=s=64x48:d=0.12 -i a.png \
         -map 0 -map 1 -map 2 -map 3 -c:v:2 png -disposition:v:2 attached_pic a.mp4",
    );
    let name = if cfg!(unix) { "-concat:a b%03d 'é';$x.MP4" } else { "-a b%03d 'é';$x.MP4" };
    fs::rename(studio.path("a.mp4"), studio.path(name)).unwrap();
    let video = Video::open(studio.path(name)).unwrap();
    assert_eq!((video.size(), video.frame_count_hint()), ([64, 48], Some(3)));
    assert_eq!(studio.read_whole(name).len(), 3);
}

#[test]
#[ignore = "needs ffmpeg"]
fn what_decodes_is_kept_and_the_rest_is_told() {
    let studio = Studio::new(&picture(64, 48));
    studio.ffmpeg("-f lavfi -i testsrc2=s=64x48:d=2 -qp 5 -movflags faststart a.mp4 a.y4m");
    for name in ["a.mp4", "a.y4m"] {
        let whole = fs::read(studio.path(name)).unwrap();
        fs::write(studio.path(name), &whole[..whole.len() * 2 / 3]).unwrap();
        let (frames, damage) = studio.read(name);
        assert!(
            (10..45).contains(&frames.len()) && damage.unwrap().starts_with(&format!("{name} is cut short"))
        );
    }

    let part = |size: &str| {
        studio.ffmpeg(&format!("-loop 1 -i a.png -frames:v 3 -s {size} -pix_fmt yuv420p -qp 5 part.h264"));
        fs::read(studio.path("part.h264")).unwrap()
    };
    fs::write(studio.path("sizes.h264"), ["64x48", "32x24", "48x64"].map(part).concat()).unwrap();
    let (frames, damage) = studio.read("sizes.h264");
    assert!(frames.len() == 6 && damage.unwrap().contains("changes from 64x48 to 48x64"));
    assert!(difference(&frames[5].rgb(), &frames[0].rgb()) < 3.0);
    assert!(frames.is_sorted_by(|a, b| a.nanoseconds < b.nanoseconds));
}

#[test]
#[ignore = "needs ffmpeg"]
fn files_without_a_usable_video_are_refused_with_the_cause() {
    let studio = Studio::new(&picture(64, 48));
    studio.ffmpeg("-i a.png a.mp4 -f lavfi -i sine=d=0.1 -map 1 sound.mp4");
    let whole = fs::read(studio.path("a.mp4")).unwrap();
    for (name, content, cause) in [
        ("list.mp4", &b"ffconcat version 1.0\nfile a.mp4\n"[..], "it is a playlist"),
        ("cut.mp4", &whole[..whole.len() / 3], "cut short before the index"),
        ("huge.y4m", b"YUV4MPEG2 W12000 H9000 F25:1 C420\nFRAME\n", "the limit is 100 megapixels"),
    ] {
        fs::write(studio.path(name), content).unwrap();
        let refusal = studio.refusal(name);
        assert!(refusal.contains(name) && refusal.contains(cause), "{refusal}");
    }
    assert!(studio.refusal("sound.mp4").ends_with("it holds no video"));
}
