//! ffmpeg's log, in which the filter `showinfo` tells of each frame before its planes are written.

use std::io::BufRead;

use super::planes::Field;

/// What bare planes do not say of their frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FrameInfo {
    /// On the file's clock.
    pub nanoseconds: Option<i64>,
    pub size: [usize; 2],
    pub field: Option<Field>,
}

/// Reads all of the log, and gives the first line that tells of damage.
pub(super) fn read(log: impl BufRead, mut on_frame: impl FnMut(FrameInfo)) -> Option<String> {
    let mut time_base = None;
    let mut damage = None;
    for line in log.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        // The file's tags are logged too, and may hold any text.
        if line.starts_with("[info]  ") || line.starts_with("[info] Input #") {
            continue;
        }
        // Another thread's message may come first on the line.
        if let Some((_, rest)) = line.split_once("config in time_base:") {
            time_base = rest.split_once(',').and_then(|(fraction, _)| numbers(fraction.trim(), '/'));
        } else if let Some(frame) = frame_info(&line, time_base) {
            on_frame(frame);
        } else if damage.is_none() && tells_of_damage(&line) {
            damage = Some(line.into_owned());
        }
    }
    damage
}

/// From a line such as `n:   1 pts:    512 pts_time:0.0333333 fmt:yuv420p sar:1/1 s:322x182 i:P iskey:0`.
fn frame_info(line: &str, time_base: Option<[usize; 2]>) -> Option<FrameInfo> {
    let (_, line) = line.split_once(" pts:").filter(|(_, rest)| rest.contains(" iskey:"))?;
    let value = |name| line.split_whitespace().find_map(|word| word.strip_prefix(name));
    let nanoseconds = || {
        let ticks: i64 = line.split_whitespace().next()?.parse().ok()?;
        let [numerator, denominator] = time_base?.map(|part| part as i128);
        let scaled = i128::from(ticks).checked_mul(numerator * 1_000_000_000)?;
        (scaled + denominator / 2).checked_div_euclid(denominator)?.try_into().ok()
    };
    let field = match value("i:")? {
        "T" => Some(Field::Top),
        "B" => Some(Field::Bottom),
        _ => None,
    };
    Some(FrameInfo { nanoseconds: nanoseconds(), size: numbers(value("s:")?, 'x')?, field })
}

fn numbers(text: &str, separator: char) -> Option<[usize; 2]> {
    let (first, second) = text.split_once(separator)?;
    Some([first.parse().ok()?, second.parse().ok()?])
}

fn tells_of_damage(line: &str) -> bool {
    let is_error = ["[error] ", "[fatal] ", "[panic] "].iter().any(|level| line.contains(level));
    // That is about the times of the output, which has none.
    let is_harmless = line.contains("non monotonically increasing dts");
    is_error && !is_harmless || line.contains("[warning] ") && line.contains("corrupt")
}

#[test]
fn frames_and_damage_are_told_from_the_rest_of_the_log() {
    let log = "[info]     title           : [error] n: 0 pts: 9 s:1x1 i:P iskey:1\n\
        [Parsed_showinfo_0 @ 0x1] [info] config in time_base: 1/30000, frame_rate: 30000/1001\r\n\
        [Parsed_showinfo_0 @ 0x1] [info] n:   0 pts:   1001 pts_time:0.0333667 pos: 48 fmt:yuv420p sar:1/1 s:322x182 i:T iskey:1\n\
        [h264 @ 0x2] [error] cabac decode of qscale diff failed\n\
        [Parsed_showinfo_0 @ 0x1] [info] n:1000 pts:NOPTS pts_time:NOPTS duration: 1 cl:left sar:0/1 s:64x48 i:P iskey:0 type:P\n\
        [error] a later one\n";
    let mut frames = Vec::new();
    let damage = read(log.as_bytes(), |frame| frames.push(frame));
    let expected = [
        FrameInfo { nanoseconds: Some(33_366_667), size: [322, 182], field: Some(Field::Top) },
        FrameInfo { nanoseconds: None, size: [64, 48], field: None },
    ];
    assert_eq!(frames, expected);
    assert!(damage.unwrap().ends_with("diff failed"));
}
