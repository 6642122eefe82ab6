//! Decoding and writing photos.

use std::fs;
use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageFormat, Luma, Rgb, Rgba};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use samesight_io::photo::{
    FileKind, Reader, Unsupported, content_hash, is_photo_name, read_grey, write_jpeg, write_png,
};
use samesight_io::{Error, Result};
use samesight_vision::image::{Image, ImageView};

/// A ramp with hard edges and noise.
fn picture(width: usize, height: usize) -> Image<[u8; 3]> {
    let mut state = 1_u32;
    Image::from_fn(width, height, |x, y| {
        state = state.wrapping_mul(747_796_405).wrapping_add(1);
        let noise = (state >> 27) as usize;
        [5 * x + noise, 3 * y + x, 255 * ((x / 5 + y / 3) % 2)].map(|value| value as u8)
    })
}

fn luma(picture: &Image<[u8; 3]>) -> Vec<u8> {
    let luma = |[r, g, b]: [u32; 3]| ((299 * r + 587 * g + 114 * b + 500) / 1000) as u8;
    picture.pixels().iter().map(|pixel| luma(pixel.map(u32::from))).collect()
}

fn jpeg(picture: &Image<[u8; 3]>, colour: ColorType, sampling: SamplingFactor, progressive: bool) -> Vec<u8> {
    let samples = match colour {
        ColorType::Luma => luma(picture),
        ColorType::Rgb => picture.pixels().concat(),
        _ => picture.pixels().iter().flat_map(|&[r, g, b]| [!r, !g, !b, 0]).collect(),
    };
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 95);
    encoder.set_sampling_factor(sampling);
    encoder.set_progressive(progressive);
    encoder.encode(&samples, picture.width() as u16, picture.height() as u16, colour).unwrap();
    bytes
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Reads `bytes` from a file whose extension fits few of them.
fn with_file<T>(bytes: &[u8], read: impl FnOnce(std::path::PathBuf) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("façade 1.bmp");
    fs::write(&path, bytes).unwrap();
    read(path)
}

fn grey(bytes: &[u8]) -> Result<Vec<u8>> {
    Ok(with_file(bytes, read_grey)?.image.into_pixels())
}

fn assert_close(decoded: &[u8], expected: &[u8]) {
    assert_eq!(decoded.len(), expected.len());
    let worst = decoded.iter().zip(expected).map(|(a, b)| a.abs_diff(*b)).max();
    assert!(worst < Some(16), "off by {worst:?}");
}

/// A change here needs a new `DECODING_REVISION`, unless it is the encoder's output that changed.
#[test]
fn jpeg_pixels_match_the_stored_hash() {
    use SamplingFactor::{R_4_1_0, R_4_1_1, R_4_2_0, R_4_2_2, R_4_4_0, R_4_4_4};
    let codings =
        [R_4_4_4, R_4_2_2, R_4_4_0, R_4_2_0, R_4_1_1, R_4_1_0].map(|sampling| (ColorType::Rgb, sampling));
    let others = [ColorType::Luma, ColorType::Cmyk, ColorType::CmykAsYcck].map(|colour| (colour, R_4_4_4));
    let fold = |hash: u64, &byte: &u8| hash.wrapping_mul(1_000_003).wrapping_add(byte.into());
    let mut files = 0;
    let mut pixels = 0;
    for (width, height) in [(1, 1), (17, 9), (64, 32), (131, 77)] {
        let picture = picture(width, height);
        for (colour, sampling) in codings.into_iter().chain(others) {
            for progressive in [false, true] {
                let file = jpeg(&picture, colour, sampling, progressive);
                let decoded = grey(&file).unwrap();
                assert_close(&decoded, &luma(&picture));
                files = file.iter().fold(files, fold);
                pixels = decoded.iter().fold(pixels, fold);
            }
        }
    }
    assert_eq!((files, pixels), (6_666_332_486_973_467_128, 103_750_669_550_184_900));
}

#[test]
fn a_jpeg_cut_anywhere_is_an_error() {
    for progressive in [false, true] {
        let file = jpeg(&picture(33, 19), ColorType::Rgb, SamplingFactor::R_4_2_0, progressive);
        let whole = grey(&file).unwrap();
        let wrong = |&length: &usize| grey(&file[..length]).is_ok_and(|pixels| pixels != whole);
        let accepted: Vec<_> = (0..file.len()).filter(wrong).collect();
        assert_eq!(accepted, [0; 0], "of {} bytes, progressive: {progressive}", file.len());
    }
}

#[test]
fn filler_is_not_taken_for_the_rest_of_a_file() {
    for progressive in [false, true] {
        let file = jpeg(&picture(64, 64), ColorType::Rgb, SamplingFactor::R_4_2_0, progressive);
        let whole = grey(&file).unwrap();
        let last_scan = file.windows(2).rposition(|marker| marker == [0xff, 0xda]).unwrap();
        for length in (700..file.len() - 20).step_by(37) {
            let ended = (!progressive || length < last_scan).then(|| vec![0xff, 0xd9]);
            for filler in [0, 0xff].map(|byte| vec![byte; file.len() - length]).into_iter().chain(ended) {
                let is_wrong = grey(&[&file[..length], &filler].concat()).is_ok_and(|pixels| pixels != whole);
                assert!(!is_wrong, "{length} bytes, then {}", filler[0]);
            }
        }
        assert_eq!(grey(&[&file[..], &[0; 5000]].concat()).unwrap(), whole);
    }
    let mut file = encoded(
        image::RgbImage::from_raw(128, 128, picture(128, 128).pixels().concat()).unwrap(),
        ImageFormat::WebP,
    );
    file[4000..].fill(0);
    assert!(grey(&file).is_err());
}

#[test]
fn harmless_jpeg_flaws_are_accepted() {
    for progressive in [false, true] {
        let file = jpeg(&picture(33, 19), ColorType::Rgb, SamplingFactor::R_4_2_0, progressive);
        let second_header = 4 + usize::from(u16::from_be_bytes([file[4], file[5]]));
        let stray_at = |place| [&file[..place], &[7; 20], &file[place..]].concat();
        let end = file.len() - 2;
        for flawed in [stray_at(second_header), stray_at(end), stray_at(file.len())] {
            assert_eq!(grey(&flawed).unwrap(), grey(&file).unwrap());
        }
        assert_eq!(grey(&file[..end]).ok(), grey(&file).ok().filter(|_| !progressive));
    }
}

#[test]
fn a_jpeg_may_be_a_long_panorama() {
    let picture = picture(20_000, 2);
    assert_close(
        &grey(&jpeg(&picture, ColorType::Rgb, SamplingFactor::R_4_2_0, false)).unwrap(),
        &luma(&picture),
    );
}

#[test]
fn lossless_formats_give_the_same_luma() {
    use ImageFormat::{Bmp, Png, Pnm, Tiff, WebP};
    let picture = picture(13, 7);
    let rgb = DynamicImage::ImageRgb8(ImageBuffer::from_raw(13, 7, picture.pixels().concat()).unwrap());
    let grey_image = DynamicImage::ImageLuma8(ImageBuffer::from_raw(13, 7, luma(&picture)).unwrap());
    let mut files = vec![encoded(grey_image.to_luma_alpha8(), Png), encoded(rgb.to_rgb32f(), Tiff)];
    for format in [Png, Tiff, WebP, Bmp, Pnm] {
        files.extend(
            [rgb.clone(), rgb.to_rgba8().into(), grey_image.clone()].map(|image| encoded(image, format)),
        );
    }
    for format in [Png, Tiff] {
        files.extend([encoded(rgb.to_rgba16(), format), encoded(grey_image.to_luma16(), format)]);
    }
    for (index, file) in files.iter().enumerate() {
        assert_eq!(grey(file).unwrap(), luma(&picture), "file {index}");
        assert!(grey(&file[..file.len() / 2]).is_err(), "file {index}");
    }
}

#[test]
fn huge_headers_are_refused() {
    let mut file = jpeg(&picture(8, 8), ColorType::Rgb, SamplingFactor::R_4_4_4, false);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].fill(0xf0);
    for file in [&file[..], b"P5 30000 20000 255 "] {
        let message = grey(file).unwrap_err().to_string();
        assert!(message.contains("façade 1.bmp claims") && message.contains("500 megapixels"), "{message}");
    }
}

#[test]
fn the_limit_can_be_moved_and_a_large_file_is_refused_unread() {
    let limited = |max_pixels, path: &std::path::Path| {
        let mut reader = Reader::default();
        reader.max_pixels = max_pixels;
        reader.grey(path)
    };
    let image = image::RgbImage::new(13, 7);
    use ImageFormat::{Bmp, Jpeg, Png, Pnm, Tiff, WebP};
    for format in [Jpeg, Png, Tiff, WebP, Bmp, Pnm] {
        with_file(&encoded(image.clone(), format), |path| {
            assert_eq!(limited(91, &path).unwrap().content_hash, content_hash(&path).unwrap());
            assert!(matches!(limited(90, &path), Err(Error::TooLarge { limit: 90, .. })), "{format:?}");
            // Its length would be the error, were the header not read first.
            fs::File::options().write(true).open(&path).unwrap().set_len(300 << 20).unwrap();
            assert!(matches!(limited(90, &path), Err(Error::TooLarge { .. })), "{format:?}");
            assert!(limited(91, &path).unwrap_err().to_string().contains("larger than 256 MiB"));
        });
    }
}

#[test]
fn a_folders_files_are_told_by_extension_and_content() {
    use FileKind::{Other, Photo};
    let folder = tempfile::tempdir().unwrap();
    let [jpeg, tiff, bmp] = [ImageFormat::Jpeg, ImageFormat::Tiff, ImageFormat::Bmp]
        .map(|format| encoded(image::RgbImage::new(2, 2), format));
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0";
    for (name, content, expected) in [
        ("empty.JPG", &[][..], Photo),
        ("scan", &jpeg, Photo),
        ("a.dat", &bmp, Photo),
        ("converted.heic", &jpeg, Photo),
        ("a.HEIC", heic, FileKind::Unsupported(Unsupported::Heic)),
        ("a.dng", &tiff, FileKind::Unsupported(Unsupported::Raw)),
        ("a.MOV", b"", FileKind::Unsupported(Unsupported::Video)),
        ("cars.txt", b"BMW 3 series", Other),
        ("a.THM", &jpeg, Other),
        ("a.jpg_original", &jpeg, Other),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
        assert_eq!(FileKind::from_path(folder.path().join(name)), expected, "{name}");
    }
    assert!(grey(heic).unwrap_err().to_string().contains("`heif-convert"));
    assert!(read_grey(folder.path().join("a.dng")).unwrap_err().to_string().contains("camera RAW"));
    assert!(grey(b"").unwrap_err().to_string().contains("the file is empty"));
}

#[test]
fn other_files_are_told_apart() {
    for bytes in [&b"notes"[..], b"GIF89a"] {
        assert!(matches!(grey(bytes), Err(Error::NotAnImage { .. })));
    }
    assert!(matches!(read_grey("no such photo.jpg"), Err(Error::Read { .. })));
    assert!(["a.JPG", "b/c.Tiff", "d.e.pgm"].iter().all(is_photo_name));
    assert!(!["jpg", "a.jpg.txt", "b.heic"].iter().any(is_photo_name));
}

#[test]
fn masks_keep_their_faintest_values() {
    for file in [
        encoded(ImageBuffer::from_fn(2, 1, |x, _| Luma([x as u16])), ImageFormat::Png),
        encoded(ImageBuffer::from_fn(2, 1, |x, _| Rgba([0, 0, x as u8, 255])), ImageFormat::Png),
        encoded(ImageBuffer::from_fn(2, 1, |x, _| Rgb([0.0, 0.0, x as f32 * 1e-9])), ImageFormat::Tiff),
    ] {
        assert_eq!(
            with_file(&file, |path| Reader::default().mask(path.as_ref())).unwrap().pixels(),
            [0, 255]
        );
    }
}

#[test]
fn written_files_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let picture = picture(40, 30);
    write_png(&path, picture.view()).unwrap();
    assert_eq!(read_grey(&path).unwrap().image.pixels(), luma(&picture));
    write_png(&path, ImageView::new(2, 2, 3, &[1_u8, 2, 0, 3, 4]).unwrap()).unwrap();
    assert_eq!(read_grey(&path).unwrap().image.pixels(), [1, 2, 3, 4]);

    for focal in [None, Some(28)] {
        write_jpeg(&path, picture.view(), focal).unwrap();
        let photo = read_grey(&path).unwrap();
        assert_close(photo.image.pixels(), &luma(&picture));
        assert_eq!(photo.exif.focal_35mm, focal.map(f64::from));
        assert_eq!(photo.exif.camera_key(40, 30).is_some(), focal.is_some());
    }
    assert!(write_jpeg(&path, self::picture(0, 3).view(), None).is_err());
}
