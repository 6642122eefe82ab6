//! Starting ffmpeg and ffprobe, so that they read one file and nothing else.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{Error, Result};

/// None of them opens another file, as a playlist would, whatever its extension.
const FORMATS: &str =
    "asf,avi,dv,flv,h264,hevc,ivf,m4v,matroska,mov,mpeg,mpegts,mpegvideo,mxf,ogg,yuv4mpegpipe";

const INSTALLING: &str = "Install it with `sudo apt install ffmpeg` on Debian or Ubuntu, `brew install ffmpeg` on macOS, \
                          `winget install ffmpeg` on Windows, or `conda install -c conda-forge ffmpeg`";

/// A release, by the major and minor version of its libavformat. Builds from between releases have no other number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Release([u32; 2]);

impl Release {
    const V4_2: Self = Self([58, 29]);
    pub const V5_1: Self = Self([59, 27]);
    pub const V7_1: Self = Self([61, 7]);

    /// From a line such as `libavformat    59. 27.100 / 59. 27.100`.
    fn from_banner(banner: &str) -> Option<Self> {
        let line = banner.lines().find_map(|line| line.trim().strip_prefix("libavformat"))?;
        let mut numbers = line.split('.').map(|number| number.trim().parse().ok());
        Some(Self([numbers.next()??, numbers.next()??]))
    }
}

/// A file, and the ffmpeg that is to read it.
#[derive(Clone, Debug)]
pub(super) struct Input {
    /// As the caller named it.
    pub path: PathBuf,
    /// No name is taken for an option or a protocol in this form.
    address: OsString,
    pub release: Release,
}

impl Input {
    pub fn new(path: &Path) -> Result<Self> {
        let mut address = OsString::from("file:");
        address.push(std::path::absolute(path).map_err(Error::reading(path))?);
        let answer = command("ffmpeg").arg("-version").output().map_err(not_started("ffmpeg", path))?;
        let cause = match Release::from_banner(&String::from_utf8_lossy(&answer.stdout)) {
            Some(release) if release >= Release::V4_2 => {
                return Ok(Self { path: path.into(), address, release });
            }
            Some(_) => "video needs ffmpeg 4.2 or later, and the one on the PATH is older",
            None => "video needs ffmpeg, and the one on the PATH fails on `ffmpeg -version`",
        };
        Err(Error::unreadable(path, format_args!("{cause}. {INSTALLING}")))
    }

    /// `program` with the `options` of its input, and the input. Its output and its log are piped.
    pub fn command(&self, program: &str, options: &[&str]) -> Command {
        let mut command = command(program);
        command.args(["-hide_banner", "-protocol_whitelist", "file", "-format_whitelist", FORMATS]);
        command.args(options).arg("-i").arg(&self.address);
        command
    }

    /// A line of the log as a user should see it, without the file's folders.
    pub fn plain_message(&self, line: &str) -> String {
        let mut message = line.trim();
        // Such as `[h264 @ 0x5637c4565580] [error] `.
        while let Some((_, rest)) = message.strip_prefix('[').and_then(|tagged| tagged.split_once("] ")) {
            message = rest;
        }
        let message = message.replace(&*self.address.to_string_lossy(), "the file");
        message.trim_start_matches("the file: ").trim_end_matches('.').into()
    }
}

fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env("AV_LOG_FORCE_NOCOLOR", "1").env_remove("FFREPORT");
    // Ctrl-C is for the caller, who would else see the video end early.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

/// For `map_err`.
pub(super) fn not_started(program: &str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| {
        let cause = match cause.kind() {
            ErrorKind::NotFound => {
                format!("video needs ffmpeg, and the program `{program}` is not on the PATH. {INSTALLING}")
            }
            _ => format!("`{program}` does not start: {cause}"),
        };
        Error::unreadable(path, cause)
    }
}

#[test]
fn releases_are_told_by_their_library() {
    let banner =
        |version| format!("ffmpeg version N-1-gabc\nlibavutil      57. 28.100\nlibavformat    {version}\n");
    let release = |version| Release::from_banner(&banner(version));
    assert_eq!(release("59. 27.100 / 59. 27.100"), Some(Release::V5_1));
    assert!(release("57. 83.100 / 57. 83.100").unwrap() < Release::V4_2);
    assert!(release("62.  3.100 / 62.  3.100").unwrap() > Release::V7_1);
    assert_eq!(Release::from_banner("command not found"), None);
}
