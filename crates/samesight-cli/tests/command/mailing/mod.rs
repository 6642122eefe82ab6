//! What a report may hold, since it is made to be mailed.

mod masks;
mod names;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;

use super::TestDir;

/// A report as it was written.
struct Page {
    text: String,
    data: Value,
}

impl Page {
    fn read(dir: &TestDir, name: &str) -> Self {
        let text = String::from_utf8(dir.read(name)).unwrap();
        let (_, rest) = text.split_once(r#"type="application/json">"#).unwrap();
        let (data, _) = rest.split_once("</script>").unwrap();
        let data = serde_json::from_str(data).unwrap();
        Self { text, data }
    }

    /// The one that `report` writes for `a.db`, with these further arguments.
    #[track_caller]
    fn of_database(dir: &TestDir, arguments: &str) -> Self {
        dir.succeed(&format!("report a.db {arguments}"));
        Self::read(dir, "a.html")
    }

    fn photos(&self) -> &[Value] {
        self.data["photos"].as_array().unwrap()
    }

    fn names(&self) -> Vec<&str> {
        self.photos().iter().map(|photo| photo["name"].as_str().unwrap()).collect()
    }

    /// Each photo's JPEG file, if it has one.
    fn thumbnails(&self) -> Vec<Option<Vec<u8>>> {
        self.photos().iter().map(|photo| photo["jpeg"].as_str().map(unpacked)).collect()
    }
}

fn unpacked(text: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(text).unwrap()
}
