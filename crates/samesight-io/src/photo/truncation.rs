//! Signs of a file that broke off, which its decoder would miss.

const START_OF_PROGRESSIVE_FRAME: u8 = 0xc2;
const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

/// A copy that broke off can have its full length, with zeros for the rest. Those would decode as pixels.
/// Up to `max_zeros` zeros may be the end of the data.
pub(super) fn strip_filler(bytes: &mut Vec<u8>, max_zeros: usize) {
    let end = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    if bytes.len() - end > max_zeros {
        // The first may be stuffing or padding.
        bytes.truncate(end + 1);
    }
}

/// Whether a progressive JPEG has begun a scan for the last bit of every coefficient. Recovery tools put an end
/// marker wherever the data stops.
pub(super) fn has_every_scan(mut bytes: &[u8]) -> bool {
    // For each component's id, a bit for each coefficient that is still wanted.
    let mut wanted = [0_u64; 256];
    while let Some(start) =
        bytes.windows(2).position(|pair| pair[0] == 0xff && starts_segment_or_ends(pair[1]))
    {
        let [_, marker, high, low, ref rest @ ..] = bytes[start..] else { break };
        let length = usize::from(u16::from_be_bytes([high, low])).saturating_sub(2);
        let Some((segment, after)) = rest.split_at_checked(length) else { break };
        match (marker, segment) {
            (END_OF_IMAGE, _) => break,
            (START_OF_PROGRESSIVE_FRAME, [_, _, _, _, _, _, components @ ..]) => {
                for &id in components.iter().step_by(3) {
                    wanted[usize::from(id)] = u64::MAX;
                }
            }
            (START_OF_SCAN, &[_, ref components @ .., first @ ..64, last @ ..64, bits]) if bits & 15 == 0 => {
                let band = u64::MAX << first & u64::MAX >> (63 - last);
                for &id in components.iter().step_by(2) {
                    wanted[usize::from(id)] &= !band;
                }
            }
            _ => {}
        }
        bytes = after;
    }
    wanted == [0; 256]
}

/// The others are stuffing, fill, restarts and the start of the image.
fn starts_segment_or_ends(marker: u8) -> bool {
    matches!(marker, 0xc0..=0xcf | 0xd9..=0xfe)
}
