//! The groups that verified pairs connect, and the photos that are weakly linked.

use samesight::geometry::graph::UnionFind;
use samesight_io::colmap::StoredImage;

use super::pairs::Pairs;

/// A sharp photo of anything but a blank wall has more.
const FEW_FEATURES: usize = 200;
/// COLMAP's mapper places a photo by 30 points that two other photos show, which a weaker pair seldom has.
const FEW_INLIERS: u32 = 50;

#[derive(Clone, Default)]
struct Links {
    neighbours: usize,
    max_inliers: u32,
    is_tried: bool,
    has_watermark: bool,
}

pub(super) struct Connectivity {
    /// Of two photos or more, the largest first.
    pub groups: Vec<Vec<usize>>,
    /// For each weakly linked photo, what is wrong and what to do.
    pub advice: Vec<Option<String>>,
}

impl Connectivity {
    pub fn new(images: &[StoredImage], pairs: &Pairs) -> Self {
        let mut links = vec![Links::default(); images.len()];
        for &[first, start, count] in &pairs.tried {
            for photo in (start..start + count).chain([first]) {
                links[photo as usize].is_tried = true;
            }
        }
        let mut components = UnionFind::new(images.len());
        for pair in pairs.listed.iter().filter(|pair| pair.counts.inliers > 0) {
            for photo in pair.photos {
                let links = &mut links[photo];
                if pair.counts.is_watermark {
                    links.has_watermark = true;
                } else {
                    links.neighbours += 1;
                    links.max_inliers = links.max_inliers.max(pair.counts.inliers);
                    components.join(pair.photos[0], photo);
                }
            }
        }
        let mut groups = components.sets();
        groups.retain(|group| group.len() > 1);
        let advice =
            images.iter().zip(&links).map(|(image, links)| advice(image, links, images.len())).collect();
        Self { groups, advice }
    }
}

fn advice(image: &StoredImage, links: &Links, photos: usize) -> Option<String> {
    let fault = match links.neighbours {
        0 if !links.is_tried => {
            return Some("No pair with it was tried. Finish the job, or widen --pairs.".into());
        }
        0 if links.has_watermark => {
            return Some(
                "It matches only along the border, as a date stamp does. Hide that with --camera-mask."
                    .into(),
            );
        }
        0 => "It matches no other photo.".into(),
        _ if links.max_inliers < FEW_INLIERS => {
            format!("Its best pair has only {} inliers.", links.max_inliers)
        }
        1 if photos > 2 => "It matches only one photo, and the mapper needs points that three show.".into(),
        _ => return None,
    };
    Some(match image.feature_count {
        count @ ..FEW_FEATURES => format!(
            "{fault} With only {count} features it may be blurred, dark, plain or masked: take it again, or lower --threshold."
        ),
        _ => format!(
            "{fault} Add photos that lead from it to the others, each overlapping the last by two thirds."
        ),
    })
}
