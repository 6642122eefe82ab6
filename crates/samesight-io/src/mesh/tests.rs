use std::fs;
use std::process::Command;

use samesight_vision::image::Image;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;

const FAR: [f64; 3] = [400_000.123_4, 6_000_000.567_8, 100.0];
const FACES: [[u32; 3]; 4] = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]];
const COLOURS: [[u8; 3]; 4] = [[255, 0, 10], [0, 128, 20], [30, 60, 255], [200, 200, 0]];
const NORMALS: [[f32; 3]; 4] = [[-0.6, -0.8, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// The second page is not used.
const FACE_PAGES: [u32; 4] = [2, 0, 2, 0];
/// The first and the third share one vertex's place, and the others none.
const FACE_CORNERS: [[[f32; 2]; 3]; 4] = [
    [[0.1, 0.1], [0.1, 0.4], [0.4, 0.1]],
    [[0.6, 0.1], [0.6, 0.4], [0.9, 0.1]],
    [[0.4, 0.1], [0.1, 0.9], [0.4, 0.9]],
    [[0.6, 0.6], [0.6, 0.9], [0.9, 0.6]],
];

/// A tetrahedron. A page's red is its u, its green its v, and its blue its number.
struct Sample {
    positions: Vec<[f64; 3]>,
    pages: Vec<Image<[u8; 3]>>,
}

impl Sample {
    fn at([x, y, z]: [f64; 3]) -> Self {
        let page = |blue| Image::from_fn(64, 128, |x, y| [4 * x as u8 + 2, 2 * y as u8 + 1, blue]);
        Self {
            positions: vec![[x, y, z], [x + 1.5, y, z], [x, y + 2.25, z], [x, y, z + 0.001]],
            pages: [0, 100, 200].map(page).into(),
        }
    }

    fn parts(&self) -> MeshParts<'_> {
        MeshParts {
            positions: &self.positions,
            normals: &NORMALS,
            colours: &COLOURS,
            faces: &FACES,
            texture: Some(TextureParts {
                pages: &self.pages,
                face_pages: &FACE_PAGES,
                face_corners: &FACE_CORNERS,
            }),
            up: [0.0, 0.0, 1.0],
        }
    }
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn every_file_is_ours_until_it_is_changed() {
    let sample = Sample::at([0.0; 3]);
    for (name, count) in [("m.ply", 1), ("m.GLB", 1), ("m.obj", 5)] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(name);
        write_mesh(&path, &sample.parts()).unwrap();
        let mut files = files_of(&path, &sample.parts());
        files.sort();
        assert_eq!((files.len(), &files), (count, &listing(folder.path())));
        for file in files {
            assert!(is_ours(&file), "{file:?}");
            let mut bytes = fs::read(&file).unwrap();
            *bytes.last_mut().unwrap() ^= 1;
            fs::write(&file, bytes).unwrap();
            assert!(!is_ours(&file), "{file:?}");
        }
        assert!(!is_ours(folder.path()) && !is_ours(&folder.path().join("missing.ply")));
    }
}

#[test]
fn a_rewrite_removes_its_own_stale_files_and_no_others() {
    let folder = tempdir().unwrap();
    let file = |name| folder.path().join(name);
    let sample = Sample::at([0.0; 3]);
    write_mesh(file("m.obj"), &sample.parts()).unwrap();
    write_mesh(file("m.texture-1.obj"), &sample.parts()).unwrap();
    fs::write(file("m.texture-1.jpg"), "retouched").unwrap();
    assert_eq!(existing_side_files(&file("m.obj")).len(), 4);
    write_mesh(file("m.obj"), &MeshParts { texture: None, ..sample.parts() }).unwrap();
    assert_eq!(existing_side_files(&file("m.obj")), [file("m.texture-1.jpg")]);
    assert_eq!(listing(folder.path()).len(), 2 + 5);
}

#[test]
fn side_files_in_another_letter_case_count_where_the_file_system_says_so() {
    let folder = tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("Model.MTL"), "theirs").unwrap();
    fs::write(file("Model.Texture-7.JPG"), "theirs").unwrap();
    let mut expected = vec![file("model.mtl"), file("model.texture-7.jpg")];
    expected.retain(|file| file.exists());
    assert_eq!(existing_side_files(&file("model.obj")), expected);
}

#[test]
fn a_failed_last_rename_puts_the_earlier_files_back() {
    let folder = tempdir().unwrap();
    let file = |name| folder.path().join(name);
    let earlier = [file("m.mtl"), file("m.texture-1.jpg")];
    earlier.iter().for_each(|file| fs::write(file, "earlier").unwrap());
    let staged = obj::stage(&file("m.obj"), &Sample::at([0.0; 3]).parts()).unwrap();
    fs::create_dir(file("m.obj")).unwrap();
    assert!(commit_together(staged).unwrap_err().to_string().contains("m.obj"));
    assert!(earlier.iter().all(|file| fs::read(file).unwrap() == b"earlier"));
    assert_eq!(listing(folder.path()).len(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn staged_pages_are_not_open() {
    let folder = tempdir().unwrap();
    let _staged = obj::stage(&folder.path().join("m.obj"), &Sample::at([0.0; 3]).parts()).unwrap();
    let real = folder.path().canonicalize().unwrap();
    let open = listing(Path::new("/proc/self/fd")).into_iter().flat_map(fs::read_link);
    assert_eq!(open.filter(|file| file.starts_with(&real)).count(), 2);
}

#[test]
fn side_files_have_plain_names_of_their_own() {
    let material = |name: &str| SideFiles::of(Path::new(name)).material();
    assert_eq!(material("out/Church_v1.2-b.obj"), "Church_v1.2-b.mtl");
    let odd = ["a b.obj", "a#b.obj", "a\nb.obj", "aéb.obj", "-s.obj", &format!("{}.obj", "x".repeat(250))]
        .map(material);
    for (index, name) in odd.iter().enumerate() {
        assert!(name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte)), "{name}");
        assert!(!name.starts_with('-') && name.len() < 230 && !odd[..index].contains(name), "{name}");
    }
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_earlier_files() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("m.obj");
    let sample = Sample::at([0.0; 3]);
    let good = sample.parts();
    write_mesh(&path, &MeshParts { texture: None, ..good }).unwrap();
    let earlier = fs::read(&path).unwrap();
    fs::create_dir(folder.path().join("m.texture-2.jpg")).unwrap();
    let one_page = good.texture.map(|texture| TextureParts { pages: &sample.pages[..1], ..texture });
    let cases = [
        (good, "m.texture-2.jpg: it is not a regular file"),
        (MeshParts { faces: &[], ..good }, "m.obj: the mesh has no faces"),
        (MeshParts { faces: &[[0, 1, 4]], ..good }, "a face names a vertex beyond the mesh's 4"),
        (MeshParts { faces: &[[0, 1, 2]], ..good }, "the texture does not have the mesh's 1 faces"),
        (MeshParts { normals: &[], ..good }, "0 normals and 4 colours for 4 vertices"),
        (MeshParts { positions: &[[f64::NAN; 3]; 4], ..good }, "is not finite"),
        (MeshParts { texture: one_page, ..good }, "a face lies outside the pages of the texture"),
        (MeshParts { up: [0.0; 3], ..good }, "is no direction that could be up"),
    ];
    for (mesh, cause) in cases {
        let error = write_mesh(&path, &mesh).unwrap_err().to_string();
        assert!(error.ends_with(cause), "{error}");
    }
    let error = write_mesh(folder.path().join("m.stl"), &good).unwrap_err().to_string();
    assert!(error.ends_with("m.stl: the name of a mesh must end in .ply, .glb or .obj"), "{error}");
    assert_eq!((fs::read(&path).unwrap(), listing(folder.path()).len()), (earlier, 2));
}

#[test]
fn a_glb_file_splits_seams_and_keeps_a_far_origin_in_its_node() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("m.glb");
    let mut sample = Sample::at(FAR);
    sample.positions[1][0] += 1e6;
    write_mesh(&path, &sample.parts()).unwrap();
    let bytes = fs::read(path).unwrap();
    let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    let root: Value = serde_json::from_slice(&bytes[20..20 + word(12)]).unwrap();
    assert_eq!([word(8), 28 + word(12) + word(20 + word(12))], [bytes.len(); 2]);
    let primitives = root["meshes"][0]["primitives"].as_array().unwrap();
    let count = |primitive: &Value| {
        root["accessors"][primitive["attributes"]["POSITION"].as_u64().unwrap() as usize]["count"].as_u64()
    };
    assert_eq!(primitives.iter().map(count).collect::<Vec<_>>(), [Some(6), Some(5)]);
    let translation = [0, 1, 2].map(|axis| root["nodes"][0]["translation"][axis].as_f64().unwrap().round());
    assert_eq!(translation, [400_000.0, 100.0, -6_000_001.0]);
}

#[test]
fn records_keep_their_order_over_tasks_and_rounds() {
    let mut file = Vec::new();
    records::write_records(&mut file, 5..300_000, &|bytes, index| bytes.extend(index.to_le_bytes())).unwrap();
    assert!(file.into_iter().eq((5..300_000usize).flat_map(usize::to_le_bytes)));
}

#[test]
#[ignore = "needs trimesh and Pillow in SAMESIGHT_PYTHON"]
fn trimesh_finds_the_same_geometry_and_colours_in_every_format() {
    let folder = tempdir().unwrap();
    let mut cases = Vec::new();
    for (place, origin) in [("near", [-1.0, 0.1, 3.0]), ("far", FAR)] {
        let sample = Sample::at(origin);
        let corners = FACES.map(|face| face.map(|vertex| sample.positions[vertex as usize]));
        for extension in ["ply", "glb", "obj"] {
            for texture in [sample.parts().texture, None] {
                let path = folder.path().join(format!("a {place} é#{}.{extension}", cases.len()));
                write_mesh(&path, &MeshParts { texture, ..sample.parts() }).unwrap();
                let colour = |face: usize, corner: usize| {
                    let [u, v] = FACE_CORNERS[face][corner];
                    let of_page = [256.0 * u, 256.0 * v, 100.0 * FACE_PAGES[face] as f32];
                    let of_vertex = COLOURS[FACES[face][corner] as usize].map(f32::from);
                    if texture.is_some() && extension != "ply" { of_page } else { of_vertex }
                };
                let colours = [0, 1, 2, 3].map(|face| [0, 1, 2].map(|corner| colour(face, corner)));
                cases.push(json!({"path": path, "corners": corners, "colours": colours}));
            }
        }
    }
    let python = std::env::var_os("SAMESIGHT_PYTHON").expect("SAMESIGHT_PYTHON must name a Python");
    let script = include_str!("read_with_trimesh.py");
    let output = Command::new(python).args(["-c", script, &json!(cases).to_string()]).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        "12",
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
