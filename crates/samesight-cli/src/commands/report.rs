use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{Reported, write_report};
use serde_json::{Value, json};

use crate::console::{result, warn};

#[derive(Args)]
pub struct Arguments {
    /// A database that `match` or COLMAP made
    #[arg(value_name = "FILE.db")]
    database: PathBuf,
    /// The page [default: beside the database]
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// The folder of photos, for thumbnails [default: that of the last run]
    #[arg(long, value_name = "DIR")]
    photos: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { database, output, photos, json }: Arguments) -> Result<()> {
    let report = Report::write(&database, photos.as_deref(), page_for(&database, output)?)?;
    if json { result(report.json()) } else { report.print() }
}

/// The page's name, which is checked before any work is done.
pub fn page_for(database: &Path, named: Option<PathBuf>) -> Result<PathBuf> {
    let page = named.unwrap_or_else(|| database.with_extension("html"));
    // So a slip of the keyboard cannot cost a photo or a database.
    let is_html = page
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    ensure!(is_html, "the report's name must end in .html, unlike {}", page.display());
    let whole = std::path::absolute(&page)?;
    ensure!(
        whole != std::path::absolute(database)?,
        "{} is the database, so it cannot be the report too",
        page.display()
    );
    ensure!(
        whole.parent().is_some_and(Path::is_dir),
        "cannot write {}: its folder does not exist",
        page.display()
    );
    crate::arguments::refuse_overwriting(&page, [&database.into()])?;
    Ok(page)
}

pub struct Report {
    page: PathBuf,
    found: Reported,
}

impl Report {
    pub fn write(database: &Path, photos: Option<&Path>, page: PathBuf) -> Result<Self> {
        let found = write_report(database, photos, &page)?;
        if let Some(first) = found.unread.first() {
            warn(format_args!(
                "{} photo(s) have no thumbnail; `report --photos` names their folder. The first: {first}",
                found.unread.len()
            ));
        }
        Ok(Self { page, found })
    }

    pub fn json(&self) -> Value {
        json!({ "page": self.page.to_string_lossy(), "groups": self.found.groups, "weak_photos": self.found.weak })
    }

    pub fn print(&self) -> Result<()> {
        let page = self.page.display();
        let groups = self.found.groups.len();
        let weak = self.found.weak.len();
        result(format_args!("Report:   {page} ({groups} group(s), {weak} weakly linked photo(s))"))
    }
}
