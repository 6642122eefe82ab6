//! Renders a textured 3D scene with known poses and depth, for demonstrations and tests.
//!
//! Pixels depend only on the seed and the viewpoint, never on the machine or the number of threads.
//!
//! ```
//! let scene = samesight_synthetic::Scene::courtyard(1);
//! let views = scene.orbit(3, 64, 48);
//! let rendering = scene.render(&views[0]);
//! assert_eq!(rendering.grey().len(), 64 * 48);
//! ```

mod builder;
mod courtyard;
mod field;
mod panel;
mod paths;
mod render;
mod room;
mod scene;
mod seed;
mod sensor;
mod sunlight;
mod survey;
mod texture;
mod vector;
mod viewpoint;
mod visibility;

pub use render::Rendering;
pub use scene::Scene;
pub use survey::{Route, Survey};
pub use viewpoint::Viewpoint;
