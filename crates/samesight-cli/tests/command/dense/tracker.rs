//! The library's dense tracker on real RGB-D views, which this crate can read.

use samesight::dense::{DepthMap, Frame, Tracker};
use samesight::geometry::Camera;
use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_io::cameras::read_cameras;
use samesight_io::photo::{read_grey, read_image};

use crate::real_photos::data;

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn each_pair_of_the_lounge_is_right_or_lost() {
    let device = Device::open(DeviceChoice::Cpu).unwrap();
    let folder = data("rgbd/hololens_lounge");
    let mut views = Vec::new();
    for (view, listed, pose) in read_cameras(folder.join("cameras.txt")).unwrap().posed_views() {
        let path = folder.join(&view.name);
        let image = read_grey(&path).unwrap().image;
        let camera = Camera::new(listed.model(), image.width(), image.height(), listed.parameters()).unwrap();
        let millimetres = read_image(path.with_extension("depth.png")).unwrap();
        let metres = millimetres.samples::<u16>().unwrap().iter().map(|&depth| f32::from(depth) / 1000.0);
        let depth = Image::new(image.width(), image.height(), metres.collect()).unwrap();
        let frame = Frame::new(&device, image.view(), &camera).unwrap();
        views.push((image, DepthMap::new(&camera, pose, depth, None).unwrap(), frame));
    }
    let mut tracked = 0;
    for (first, (image, keyframe, _)) in views.iter().enumerate() {
        let mut tracker = Tracker::new(&device, image.view(), keyframe).unwrap();
        for (second, (_, truth, frame)) in views.iter().enumerate().filter(|&(second, _)| second != first) {
            if let Ok(found) = tracker.track(frame, keyframe.camera_from_world()).unwrap() {
                let error = (found.camera_from_world * truth.camera_from_world().inverse()).distance();
                assert!(error < 0.08, "view {second} is {error} m off against view {first}");
                tracked += 1;
            }
        }
    }
    assert!(tracked >= 13, "{tracked}");
}
