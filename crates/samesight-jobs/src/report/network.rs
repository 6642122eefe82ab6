//! The groups that verified pairs connect, and the photos that hang by a thread.

use samesight_io::colmap::StoredImage;

use super::pairs::Pairs;

/// A sharp photo of anything but a blank wall has more.
const FEW_FEATURES: usize = 200;
/// COLMAP's mapper places a photo by 30 points that two other photos show, which a weaker pair seldom has.
const FEW_INLIERS: u32 = 50;

#[derive(Clone, Default)]
struct Links {
    partners: Vec<usize>,
    strongest: u32,
    is_tried: bool,
    has_watermark: bool,
}

pub(super) struct Network {
    /// Of two photos or more, the largest first.
    pub groups: Vec<Vec<usize>>,
    /// For each weakly linked photo, what is wrong and what to do.
    pub advice: Vec<Option<String>>,
}

impl Network {
    pub fn new(images: &[StoredImage], pairs: &Pairs) -> Self {
        let mut links = vec![Links::default(); images.len()];
        for &[first, start, count] in &pairs.tried {
            (start..start + count).chain([first]).for_each(|photo| links[photo as usize].is_tried = true);
        }
        for pair in pairs.listed.iter().filter(|pair| pair.counts.inliers > 0) {
            let [a, b] = pair.photos;
            for [photo, other] in [[a, b], [b, a]] {
                let links = &mut links[photo];
                links.has_watermark |= pair.counts.is_watermark;
                if !pair.counts.is_watermark {
                    links.partners.push(other);
                    links.strongest = links.strongest.max(pair.counts.inliers);
                }
            }
        }
        let advice =
            images.iter().zip(&links).map(|(image, links)| advice(image, links, images.len())).collect();
        Self { groups: groups(&links), advice }
    }
}

fn groups(links: &[Links]) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    let mut is_seen = vec![false; links.len()];
    for first in 0..links.len() {
        let mut group = Vec::new();
        let mut reached = vec![first];
        while let Some(photo) = reached.pop() {
            if !std::mem::replace(&mut is_seen[photo], true) {
                group.push(photo);
                reached.extend(links[photo].partners.iter().filter(|&&other| !is_seen[other]));
            }
        }
        group.sort_unstable();
        groups.extend(Some(group).filter(|group| group.len() > 1));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

fn advice(image: &StoredImage, links: &Links, photos: usize) -> Option<String> {
    let fault = match links.partners.len() {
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
        _ if links.strongest < FEW_INLIERS => format!("Its best pair has only {} inliers.", links.strongest),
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
