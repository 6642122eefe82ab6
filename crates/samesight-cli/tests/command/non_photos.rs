//! Images in a folder of photos that are no photos.

use samesight::image::Image;
use samesight_io::photo::{read_grey, read_image, write_drawing, write_image, write_png};
use samesight_jobs::demo::render_walk;

use super::TestDir;

const LINE: &str = "match photos -o a.db --max-features 20 --pairs none";

/// A rendered photo in grey, with 16 bits.
fn write_deep(dir: &TestDir, name: &str) {
    let grey = read_grey(dir.path("photos/0.jpg")).unwrap().image;
    let deep = Image::from_fn(grey.width(), grey.height(), |x, y| 257 * u16::from(grey.view().row(y)[x]));
    dir.write(name, "");
    write_image(dir.path(name), &(&deep).into()).unwrap();
}

fn write_colour(dir: &TestDir, name: &str) {
    dir.write(name, "");
    write_image(dir.path(name), &read_image(dir.path("photos/0.jpg")).unwrap()).unwrap();
}

#[test]
fn our_pictures_are_passed_over_wherever_they_lie() {
    let dir = TestDir::with_photos(0);
    render_walk(&dir.path("photos"), 3, 160, 120).unwrap();
    let views = "--reference 0001.jpg --source 0000.jpg --source 0002.jpg --depth-range 0.5,8";
    dir.succeed(&format!("depth photos {views} -o photos/dense --format png --method dtam"));
    dir.succeed("pair photos/0000.jpg photos/0001.jpg --draw photos/matches.png");
    dir.write("photos/copy.png", dir.read("photos/dense/preview/0001.png"));
    let said = dir.succeed(LINE).err;
    assert_eq!(dir.names("a.db"), "0000.jpg,0001.jpg,0002.jpg");
    assert!(
        said.contains("passing over 4 picture(s)") && said.contains("passing over 4 depth image(s)"),
        "{said}"
    );
}

#[test]
fn a_drawing_is_a_sound_png_and_no_frame() {
    let dir = TestDir::with_photos(1);
    let image = Image::from_fn(32, 24, |x, y| [x as u8, y as u8, 7]);
    write_drawing(dir.path("photos/1.png"), image.view()).unwrap();
    assert_eq!(read_image(dir.path("photos/1.png")).unwrap().as_bytes(), image.pixels().as_flattened());
    write_deep(&dir, "photos/0_depth.png");
    dir.fail("track photos --intrinsics 290,290,160,120 -o out", 1, "fewer than two frames");
}

#[test]
fn the_first_releases_pictures_are_known_by_the_files_around_them() {
    let dir = TestDir::with_photos(1);
    for name in ["old/preview/a.png", "old/preview/b.png", "room/above.png", "preview/a.png", "above.png"] {
        write_colour(&dir, &format!("photos/{name}"));
    }
    for name in ["old/depth/a.pfm", "old/confidence/b.png", "room/cloud.ply", "room/trajectory.txt"] {
        dir.write(&format!("photos/{name}"), "");
    }
    write_png(dir.path("photos/old/confidence/b.png"), Image::<u8>::zeroed(32, 24).unwrap().view()).unwrap();
    dir.succeed(LINE);
    assert_eq!(dir.names("a.db"), "0.jpg,above.png,preview/a.png");
}

#[test]
fn depth_has_16_bits_its_name_and_colour_images_beside_it() {
    let dir = TestDir::with_photos(1);
    for name in ["tum/depth/1.5.png", "tum/Depth_raw/depth_1.tif", "scans/a.png", "microscope/depth/a.png"] {
        write_deep(&dir, &format!("photos/{name}"));
    }
    for name in ["tum/rgb/1.4.png", "depth/a.png"] {
        write_colour(&dir, &format!("photos/{name}"));
    }
    assert!(dir.succeed(LINE).err.contains("passing over 2 depth image(s)"));
    assert_eq!(dir.names("a.db"), "0.jpg,depth/a.png,microscope/depth/a.png,scans/a.png,tum/rgb/1.4.png");
}
