//! Rendered RGB-D views, in the layouts that `register` reads.

use std::fmt::Write;

use samesight::geometry::Pose;
use samesight::image::Image;
use samesight_io::photo::{write_image, write_png};
use samesight_synthetic::{Rendering, Scene, Viewpoint};

use super::TestDir;

pub struct Sweep {
    pub viewpoints: Vec<Viewpoint>,
    pub shots: Vec<Rendering>,
}

impl Sweep {
    pub fn new(scene: &Scene, head: [f64; 3], width: usize, views: std::ops::Range<usize>) -> Self {
        let viewpoints = scene.sweep(head, head[0], width, width * 3 / 4)[views].to_vec();
        let shots = (0..)
            .zip(&viewpoints)
            .map(|(seed, viewpoint)| scene.render(viewpoint).with_sensor_noise(seed))
            .collect();
        Self { viewpoints, shots }
    }

    pub fn pose(&self, view: usize) -> Pose {
        Pose::from_rows(self.viewpoints[view].camera_from_world).unwrap().inverse()
    }

    pub fn intrinsics(&self) -> String {
        let [cx, cy] = self.viewpoints[0].principal_point();
        let focal = self.viewpoints[0].focal;
        format!("{focal},{focal},{cx},{cy}")
    }

    pub fn write_images(&self, dir: &TestDir, view: usize, [colour, depth]: [&str; 2], steps_per_metre: f32) {
        let Rendering { width, height, rgb, depth: metres } = &self.shots[view];
        [colour, depth].iter().for_each(|name| dir.write(name, ""));
        write_png(dir.path(colour), Image::new(*width, *height, rgb.clone()).unwrap().view()).unwrap();
        let steps = metres.iter().map(|metres| (metres * steps_per_metre + 0.5) as u16).collect();
        write_image(dir.path(depth), &(&Image::new(*width, *height, steps).unwrap()).into()).unwrap();
    }

    /// Numbered from 8, so that the names' own order is wrong.
    pub fn write_folder(&self, dir: &TestDir, folder: &str) {
        for view in 0..self.shots.len() {
            self.write_images(
                dir,
                view,
                [&format!("{folder}/v{}.PNG", view + 8), &format!("{folder}/v{}.depth.png", view + 8)],
                1000.0,
            );
        }
    }

    /// The second cloud is ascii and the third compressed. `odometry` spoils a view's true pose.
    pub fn write_room(&self, dir: &TestDir, folder: &str, odometry: impl Fn(usize, Pose) -> Pose) {
        let mut xml = String::from(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<SemanticRoom><RoomIntermediateClouds pan_start=\"-160\">\r\n",
        );
        for (view, (viewpoint, shot)) in self.viewpoints.iter().zip(&self.shots).enumerate() {
            let name = format!("intermediate_cloud{view:04}.pcd");
            dir.write(
                &format!("{folder}/{name}"),
                cloud(
                    viewpoint,
                    shot,
                    ["binary", "ascii", "binary_compressed"].get(view).unwrap_or(&"binary"),
                ),
            );
            let pose = odometry(view, self.pose(view));
            let [cx, cy] = viewpoint.principal_point();
            let f = viewpoint.focal;
            let [x, y, z, w] = pose.quaternion();
            let [tx, ty, tz] = pose.translation();
            write!(
                xml,
                "<RoomIntermediateCloud filename=\"/home/robot/room_0/{name}\"><RoomIntermediateCloudTransform>\
                 <Stamp><sec>{}</sec><nsec>500000000</nsec></Stamp><Transform><Translation><x>{tx:.6}</x><y>{ty:.6}</y><z>{tz:.6}</z>\
                 </Translation><Rotation><w>{w:.6}</w><x>{x:.6}</x><y>{y:.6}</y><z>{z:.6}</z></Rotation></Transform>\
                 </RoomIntermediateCloudTransform><RoomIntermediateCameraParameters K=\"{f},0,{cx},0,{f},{cy},0,0,1,\"/>\
                 </RoomIntermediateCloud>\r\n",
                1000 + view
            )
            .unwrap();
        }
        dir.write(&format!("{folder}/room.xml"), xml + "</RoomIntermediateClouds></SemanticRoom>");
    }
}

fn cloud(viewpoint: &Viewpoint, Rendering { width, height, rgb, depth }: &Rendering, data: &str) -> Vec<u8> {
    let [cx, cy] = viewpoint.principal_point();
    let count = width * height;
    let point = |index: usize| {
        let z = if depth[index] > 0.0 { depth[index] } else { f32::NAN };
        let [red, green, blue] = rgb[index];
        let [x, y] = [(index % width) as f64 - cx, (index / width) as f64 - cy]
            .map(|offset| (offset / viewpoint.focal) as f32 * z);
        [x.to_bits(), y.to_bits(), z.to_bits(), u32::from_le_bytes([blue, green, red, 255])]
    };
    let mut bytes = format!(
        "# .PCD v0.7\nVERSION 0.7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 1\nWIDTH {width}\nHEIGHT {height}\n\
         VIEWPOINT 0 0 0 1 0 0 0\nPOINTS {count}\nDATA {data}\n"
    )
    .into_bytes();
    match data {
        "binary" => bytes.extend((0..count).flat_map(point).flat_map(u32::to_le_bytes)),
        "ascii" => {
            for [x, y, z, colour] in (0..count).map(point) {
                let [x, y, z] = [x, y, z].map(f32::from_bits);
                bytes.extend(format!("{x} {y} {z} {colour}\n").to_lowercase().bytes());
            }
        }
        _ => {
            let columns: Vec<_> = (0..4)
                .flat_map(|field| (0..count).flat_map(move |index| point(index)[field].to_le_bytes()))
                .collect();
            // LZF with literal runs alone.
            let packed: Vec<_> =
                columns.chunks(32).flat_map(|run| [&[run.len() as u8 - 1], run].concat()).collect();
            bytes.extend(
                [packed.len(), columns.len()]
                    .into_iter()
                    .flat_map(|length| (length as u32).to_le_bytes())
                    .chain(packed),
            );
        }
    }
    bytes
}
