//! Two views of a generated picture, and the corners that they share.

use std::f64::consts::TAU;

use samesight_base::Result;
use samesight_device::Device;
use samesight_synthetic::Scene;
use samesight_vision::features::{Detector, Keypoint, Orb, OrbOptions};
use samesight_vision::image::Image;

const PICTURE: usize = 1280;
const VIEW: usize = 560;

/// SplitMix64 without its last shift. The library's generator would give other patterns than those built in.
pub struct Random {
    pub state: u64,
}

impl Random {
    pub fn between(&mut self, min: f64, max: f64) -> f64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        min + (max - min) * (mixed >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Near enough to a normal deviate.
    pub fn normal(&mut self) -> f64 {
        (0..3).map(|_| self.between(-1.0, 1.0)).sum()
    }
}

/// Shaded shapes of all sizes that hide each other. Such "dead leaves" have the statistics of photos.
fn dead_leaves(random: &mut Random) -> Vec<u8> {
    let mut pixels = vec![128; PICTURE * PICTURE];
    let smallest = random.between(2.5, 7.0);
    let grain = random.between(0.0, TAU);
    let order = random.between(0.0, 1.0);
    for _ in 0..(1.5e6 / (smallest * smallest)) as usize {
        let radius = smallest / random.between(0.001, 1.0).sqrt();
        let [x, y] = [(); 2].map(|()| random.between(0.0, PICTURE as f64));
        let (sine, cosine) =
            libm::sincos(if random.between(0.0, 1.0) < order { grain } else { random.between(0.0, TAU) });
        let stretch = libm::exp(0.6 * random.normal());
        let is_square = random.between(0.0, 1.0) < 0.7;
        let grey = 128.0 + 50.0 * random.normal();
        let slope = 15.0 * random.normal();
        let reach = 1.5 * radius * stretch.max(1.0 / stretch);
        let span = |centre: f64| (centre - reach) as usize..((centre + reach) as usize).min(PICTURE);
        for row in span(y) {
            for column in span(x) {
                let dx = (column as f64 - x) / radius;
                let dy = (row as f64 - y) / radius;
                let u = (dx * cosine + dy * sine) * stretch;
                let v = (dy * cosine - dx * sine) / stretch;
                if (if is_square { u.abs().max(v.abs()) } else { u * u + v * v }) < 1.0 {
                    pixels[row * PICTURE + column] = (grey + slope * u) as u8;
                }
            }
        }
    }
    pixels
}

/// A keypoint in the picture's pixels, with its angle in radians.
struct Located {
    x: f64,
    y: f64,
    size: f64,
    angle: f64,
}

/// A rotated, zoomed and foreshortened look at the picture's middle.
struct Camera {
    picture_from_view: [[f64; 2]; 2],
    zoom: f64,
}

impl Camera {
    fn new(random: &mut Random) -> Self {
        let zoom = random.between(1.1, 1.6);
        let tilt = random.between(1.0, 1.18);
        let [(a, b), (c, d)] = [(); 2].map(|()| libm::sincos(random.between(0.0, TAU)));
        let wide = zoom * tilt;
        let high = zoom / tilt;
        let row = |p: f64, q: f64| [p * wide * d + q * high * c, q * high * d - p * wide * c];
        Self { picture_from_view: [row(b, -a), row(a, b)], zoom }
    }

    fn warp(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        self.picture_from_view.map(|[a, b]| a * x + b * y)
    }

    fn in_picture(&self, pixel: [f64; 2]) -> [f64; 2] {
        self.warp(pixel.map(|position| position - VIEW as f64 / 2.0))
            .map(|position| position + PICTURE as f64 / 2.0)
    }

    /// With its own focus, exposure and noise.
    fn render(&self, picture: &[u8], random: &mut Random) -> Image {
        const TAPS: [(f64, f64); 5] = [(-2.0, 1.0), (-1.0, 4.0), (0.0, 6.0), (1.0, 4.0), (2.0, 1.0)];
        let blur = 0.4 + libm::pow(random.between(0.0, 1.0), 2.0);
        let noise = random.between(0.5, 4.0);
        let gamma = libm::exp(0.25 * random.normal());
        let gain = random.between(0.6, 1.2);
        Image::from_fn(VIEW, VIEW, |x, y| {
            let mut sum = 0.0;
            for ((i, tap_x), (j, tap_y)) in
                TAPS.into_iter().flat_map(|first| TAPS.map(|second| (first, second)))
            {
                let [u, v] = self
                    .in_picture([x as f64 + blur * i, y as f64 + blur * j])
                    .map(|position| (position as usize).min(PICTURE - 1));
                sum += tap_x * tap_y * f64::from(picture[v * PICTURE + u]);
            }
            (255.0 * gain * libm::pow(sum / (256.0 * 255.0), gamma) + noise * random.normal()) as u8
        })
    }

    fn locate(&self, keypoint: &Keypoint) -> Located {
        let (sine, cosine) = libm::sincos(f64::from(keypoint.angle).to_radians());
        let [dx, dy] = self.warp([cosine, sine]);
        let [x, y] = self.in_picture([keypoint.x, keypoint.y].map(f64::from));
        Located { x, y, size: f64::from(keypoint.size) * self.zoom, angle: libm::atan2(dy, dx) }
    }
}

pub struct ViewPair {
    pub images: [Image; 2],
    /// The same corners, as the detector found them in each view.
    pub corners: [Vec<Keypoint>; 2],
}

impl ViewPair {
    /// With at most `max_corners` corners. Every third picture shows the built-in scene.
    pub fn new(device: &Device, seed: u64, max_corners: usize) -> Result<Self> {
        let mut random = Random { state: seed << 32 };
        let picture = if seed.is_multiple_of(3) {
            let scene = Scene::courtyard(100 + seed);
            scene.render(&scene.orbit(8, PICTURE, PICTURE)[seed as usize % 8]).grey()
        } else {
            dead_leaves(&mut random)
        };
        let cameras = [(); 2].map(|()| Camera::new(&mut random));
        let images = cameras.each_ref().map(|camera| camera.render(&picture, &mut random));
        let mut options = OrbOptions::default();
        options.threshold = 10;
        options.max_features = Some(3000);
        let mut orb = Orb::new(device, options)?;
        let first = orb.detect(images[0].view(), None)?;
        let second = orb.detect(images[1].view(), None)?;

        let located: Vec<_> = second.iter().map(|keypoint| cameras[1].locate(keypoint)).collect();
        let shared = |keypoint: &Keypoint| {
            let Located { x, y, size, angle } = cameras[0].locate(keypoint);
            let is_like = |other: &Located| {
                (other.size / size).max(size / other.size) < 1.15
                    && libm::hypot(other.x - x, other.y - y) < size / 16.0
                    && libm::cos(angle - other.angle) > 0.9
            };
            Some((*keypoint, second[located.iter().position(is_like)?]))
        };
        let mut corners: Vec<_> = first.iter().filter_map(shared).collect();
        while corners.len() > max_corners {
            corners.swap_remove(random.between(0.0, corners.len() as f64) as usize);
        }
        Ok(Self { images, corners: <(Vec<_>, Vec<_>)>::from_iter(corners).into() })
    }
}
