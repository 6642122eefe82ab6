//! Names and messages as a report may show them: with nothing of the folders above the photos.
//!
//! No folder is looked for, so it does not matter where, how or on which system a path was written. Every folder of a
//! path has a separator after it, and of a text that may hold a path, only what follows the last separator is kept.

use std::collections::HashSet;

use samesight_io::photo::is_photo_name;
use serde::Serialize;
use serde_json::Value;

use crate::store::database::LoggedWarning;

const SEPARATORS: [char; 2] = ['/', '\\'];
/// The keys under which a `report.json` has the names of images, or of its own subfolders.
const NAME_KEYS: [&str; 9] =
    ["name", "views", "keyframes", "pose_keyframes", "loops", "first", "last", "unread", "folder"];

fn after_last_separator(text: &str) -> &str {
    text.rsplit(SEPARATORS).next().unwrap_or_default()
}

/// An image's path under the photo folder, or its bare name if another program stored a path that starts elsewhere.
pub(crate) fn shown_name(name: &str) -> &str {
    let starts_elsewhere = name.starts_with(['/', '\\', '~', '$', '%']);
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    // The second is as in `file:/` and `server:/`.
    let leads_out = name.split(SEPARATORS).any(|part| part == ".." || part.ends_with(':'));
    if starts_elsewhere || has_drive || leads_out { after_last_separator(name) } else { name }
}

/// A warning as the page shows it.
#[derive(Serialize)]
pub(super) struct Notice<'a> {
    name: &'a str,
    message: String,
    advice: &'a str,
    left_out: bool,
}

impl<'a> Notice<'a> {
    /// `photos` are the names in the database, and `folder` is the one that the run read. A warning that cannot be told
    /// without a folder gives `None`.
    pub fn new(warning: &'a LoggedWarning, photos: &HashSet<&str>, folder: &str) -> Option<Self> {
        let bare_name = after_last_separator(&warning.name);
        let end = after_last_separator(&warning.message);
        // A path that is not known to end with a file may end with a folder above the photos.
        let may_be_folder = match warning.name.as_str() {
            "" => warning.message.contains(SEPARATORS),
            _ if is_photo_name(bare_name) => false,
            name => name.contains(SEPARATORS) || folder.split(SEPARATORS).any(|part| part == name),
        };
        let name = if warning.left_out || photos.contains(warning.name.as_str()) {
            shown_name(&warning.name)
        } else if may_be_folder {
            return None;
        } else {
            // It is from a table or a pattern, where a path may start anywhere.
            bare_name
        };
        // Most messages name the file and then the cause. Some end with a command, or with another file.
        let message = if end.contains(bare_name) && !end.ends_with('`') {
            end.into()
        } else if let Some(reason) = &warning.reason {
            format!("{name}: {reason}")
        } else if warning.left_out {
            format!("{name} could not be used")
        } else {
            String::new()
        };
        Some(Self { name, message, advice: &warning.advice, left_out: warning.left_out })
    }
}

/// Takes the folders out of the content of a `report.json`.
pub(crate) fn remove_folders(report: &mut Value) {
    shorten_texts(report, after_last_separator);
}

fn shorten_texts(value: &mut Value, shorten: fn(&str) -> &str) {
    match value {
        Value::String(text) => *text = shorten(text).into(),
        Value::Array(items) => items.iter_mut().for_each(|item| shorten_texts(item, shorten)),
        Value::Object(fields) => {
            for (key, field) in fields {
                let holds_names = NAME_KEYS.contains(&key.as_str());
                shorten_texts(field, if holds_names { shown_name } else { after_last_separator });
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_name_keeps_only_folders_that_are_under_the_photo_folder() {
        for name in ["a.jpg", "day 1/a.jpg", r"day1\a.jpg", "10:30/a.jpg", "..a/b..jpg", "~a.jpg"] {
            assert_eq!(shown_name(name), name);
        }
        for name in [
            "/home/alice/a.jpg",
            "../../alice/a.jpg",
            "day1/../../alice/a.jpg",
            "~alice/a.jpg",
            r"C:\Users\alice\a.jpg",
            "c:/Users/alice/a.jpg",
            r"C:alice\a.jpg",
            r"\\server\alice\a.jpg",
            r"\\?\C:\alice\a.jpg",
            "//server/alice/a.jpg",
            "file:///home/alice/a.jpg",
        ] {
            assert_eq!(shown_name(name), "a.jpg", "{name}");
        }
    }

    /// Its name and message on the page. The warning is as the first release logged them.
    fn shown(name: &str, message: &str, left_out: bool) -> Option<[String; 2]> {
        let entry = json!({ "name": name, "message": message, "advice": "", "left_out": left_out });
        let warning = serde_json::from_value(entry).unwrap();
        let notice = Notice::new(&warning, &HashSet::from(["day1/a.jpg"]), "/home/alice/photos")?;
        Some([notice.name.into(), notice.message])
    }

    #[test]
    fn a_warning_names_its_file_and_no_folder_above() {
        assert_eq!(
            shown("day1/b.jpg", "cannot decode /home/al ice/day1/b.jpg: it is cut short", true).unwrap(),
            ["day1/b.jpg", "b.jpg: it is cut short"]
        );
        assert_eq!(
            shown("day1/a.jpg", r"C:\alice\day1/a.jpg has no mask", false).unwrap(),
            ["day1/a.jpg", "a.jpg has no mask"]
        );
        assert_eq!(
            shown("c.heic", "/alice/c.heic is HEIC; convert it with `heif /alice/c.heic`", true).unwrap(),
            ["c.heic", "c.heic could not be used"]
        );
        assert_eq!(
            shown("alice/photos/z.jpg", "--exclude alice/photos/z.jpg fits no photo", false).unwrap(),
            ["z.jpg", "z.jpg fits no photo"]
        );
        assert_eq!(shown("", "the pairs are few", false).unwrap(), ["", "the pairs are few"]);
        assert_eq!(shown("/home/alice", "--exclude /home/alice fits no photo", false), None);
        assert_eq!(shown("alice", "--exclude alice fits no photo", false), None);
        assert_eq!(shown("", "cannot read /home/alice: it is locked", false), None);
    }

    #[test]
    fn json_loses_the_folders_of_its_names_and_of_its_other_texts() {
        let mut report = json!({
            "keyframes": ["rgb/1.png", "/home/alice/2.png"],
            "views": [{ "name": r"D:\alice\3.png", "not_placed": "cannot read alice/3.png: it is empty" }],
            "pairs": [{ "views": ["rgb/1.png", "../alice/2.png"], "inliers": 7 }],
        });
        remove_folders(&mut report);
        let expected = json!({
            "keyframes": ["rgb/1.png", "2.png"],
            "views": [{ "name": "3.png", "not_placed": "3.png: it is empty" }],
            "pairs": [{ "views": ["rgb/1.png", "2.png"], "inliers": 7 }],
        });
        assert_eq!(report, expected);
    }
}
