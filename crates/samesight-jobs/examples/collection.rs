//! Renders a collection of several scenes to try `samesight match` on: `collection FOLDER PHOTOS WIDTH HEIGHT`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [folder, count, width, height] => Ok(samesight_jobs::demo::render_collection(
            folder.as_ref(),
            count.parse()?,
            width.parse()?,
            height.parse()?,
        )?),
        _ => Err("usage: collection FOLDER PHOTOS WIDTH HEIGHT".into()),
    }
}
