//! Reading the tags, and telling those that are invalid from those that are absent.

use std::io::Cursor;
use std::ops::RangeInclusive;

use exif::{In, Tag, Value};

use super::metadata::Exif;
use super::orientation::Orientation;
use crate::Position;

/// Wider than any lens that is made. Cameras write 65535 and the like for a lens that they do not know.
const FOCAL_MM: RangeInclusive<f64> = 0.1..=10_000.0;
const PIXELS_PER_UNIT: RangeInclusive<f64> = 0.001..=1e7;
/// From the deepest sea to a low orbit.
const MAX_ALTITUDE: f64 = 1e6;

impl Exif {
    /// The tags in an image file's bytes.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut invalid = Vec::new();
        let read = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
        let damaged = |cause: &exif::Error| format!("the EXIF block is damaged ({cause})");
        match read.or_else(|error| {
            error.distill_partial_result(|causes| invalid.extend(causes.first().map(damaged)))
        }) {
            Ok(tags) => Tags { tags: &tags, invalid, has_void_fix: false }.read(),
            // The other errors are those of a file without EXIF, or of one that will not decode either.
            Err(cause @ exif::Error::InvalidFormat(text))
                if text.contains("TIFF") || text.contains("forty") =>
            {
                Self { invalid: vec![damaged(&cause)], ..Self::default() }
            }
            Err(_) => Self::default(),
        }
    }
}

struct Tags<'a> {
    tags: &'a exif::Exif,
    invalid: Vec<String>,
    has_void_fix: bool,
}

impl<'a> Tags<'a> {
    fn read(mut self) -> Exif {
        let unit_mm = match self.integer(Tag::FocalPlaneResolutionUnit) {
            None | Some(2) => Some(25.4),
            Some(3) => Some(10.0),
            Some(4) => Some(1.0),
            Some(5) => Some(0.001),
            Some(_) => None,
        };
        let resolution = self.within(Tag::FocalPlaneXResolution, PIXELS_PER_UNIT);
        Exif {
            make: self.text(Tag::Make),
            model: self.text(Tag::Model),
            focal_mm: self.within(Tag::FocalLength, FOCAL_MM),
            focal_35mm: self.within(Tag::FocalLengthIn35mmFilm, FOCAL_MM),
            pixels_per_mm: resolution.zip(unit_mm).map(|(pixels, unit_mm)| pixels / unit_mm),
            recorded_size: self
                .integer(Tag::PixelXDimension)
                .zip(self.integer(Tag::PixelYDimension))
                .map(Into::into),
            orientation: self
                .checked(Tag::Orientation, |value| Orientation::from_tag(value.get_uint(0)?))
                .unwrap_or_default(),
            position: self.position(),
            has_void_fix: self.has_void_fix,
            invalid: self.invalid,
        }
    }

    fn value(&self, tag: Tag) -> Option<&'a Value> {
        self.tags.get_field(tag, In::PRIMARY).map(|field| &field.value)
    }

    /// Notes a tag that is there, but that `understand` rejects.
    fn checked<T>(&mut self, tag: Tag, understand: impl FnOnce(&Value) -> Option<T>) -> Option<T> {
        let value = self.value(tag)?;
        let understood = understand(value);
        if understood.is_none() {
            let numbers: Vec<_> =
                (0..3).filter_map(|index| number(value, index)).map(|number| number.to_string()).collect();
            let shown = if numbers.is_empty() { "not a number".into() } else { numbers.join(" ") };
            self.invalid.push(format!("the EXIF tag {tag} is invalid ({shown})"));
        }
        understood
    }

    fn integer(&self, tag: Tag) -> Option<u32> {
        self.value(tag)?.get_uint(0).filter(|&number| number > 0)
    }

    fn text(&self, tag: Tag) -> Option<String> {
        let Value::Ascii(strings) = self.value(tag)? else { return None };
        Some(String::from_utf8_lossy(strings.first()?).trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Zero stands for unknown.
    fn within(&mut self, tag: Tag, range: RangeInclusive<f64>) -> Option<f64> {
        self.checked(tag, |value| number(value, 0).filter(|number| *number == 0.0 || range.contains(number)))
            .filter(|&number| number != 0.0)
    }

    fn position(&mut self) -> Option<Position> {
        let latitude = self.angle(Tag::GPSLatitude, 90.0)?;
        let longitude = self.angle(Tag::GPSLongitude, 180.0)?;
        let is_void = self.text(Tag::GPSStatus).is_some_and(|status| status == "V");
        if is_void || [latitude, longitude] == [0.0; 2] {
            self.has_void_fix = true;
            return None;
        }
        let latitude = self.signed(latitude, Tag::GPSLatitudeRef, ['N', 'S'])?;
        let longitude = self.signed(longitude, Tag::GPSLongitudeRef, ['E', 'W'])?;
        let altitude = self.checked(Tag::GPSAltitude, |value| {
            number(value, 0).filter(|metres| metres.abs() <= MAX_ALTITUDE)
        });
        // EXIF 3 adds 2 and 3, for above and below the ellipsoid's other reference.
        let is_below = matches!(self.integer(Tag::GPSAltitudeRef), Some(1 | 3))
            || self.text(Tag::GPSAltitudeRef).is_some_and(|text| text == "1");
        let altitude = altitude.map_or(0.0, |metres| if is_below { -metres.abs() } else { metres });
        Position::fix([latitude, longitude, altitude]).ok()?
    }

    /// From degrees, minutes and seconds.
    fn angle(&mut self, tag: Tag, max_degrees: f64) -> Option<f64> {
        self.checked(tag, |value| {
            let degrees = number(value, 0)?;
            let [minutes, seconds] = [1, 2].map(|index| number(value, index).unwrap_or(0.0));
            let angle = degrees.abs() + minutes.abs() / 60.0 + seconds.abs() / 3600.0;
            (angle <= max_degrees).then_some(angle.copysign(degrees))
        })
    }

    /// Without its hemisphere, a position could be in four places.
    fn signed(&mut self, angle: f64, tag: Tag, [positive, negative]: [char; 2]) -> Option<f64> {
        match self.text(tag).and_then(|text| text.to_ascii_uppercase().chars().next()) {
            Some(letter) if letter == positive => Some(angle),
            Some(letter) if letter == negative => Some(-angle.abs()),
            _ => {
                self.invalid.push(format!("the EXIF tag {tag} is not {positive} or {negative}"));
                None
            }
        }
    }
}

/// Cameras write 0/0 for zero or unknown.
fn number(value: &Value, index: usize) -> Option<f64> {
    let (numerator, denominator): (f64, f64) = match value {
        Value::Rational(ratios) => ratios.get(index).map(|ratio| (ratio.num.into(), ratio.denom.into()))?,
        Value::SRational(ratios) => ratios.get(index).map(|ratio| (ratio.num.into(), ratio.denom.into()))?,
        _ => (value.get_uint(index)?.into(), 1.0),
    };
    Some(if numerator == 0.0 { 0.0 } else { numerator / denominator })
}
