//! What `depth` writes and reports.

use samesight::geometry::linear::{dot, norm, sub};

use super::*;

#[test]
fn one_view_has_the_same_depth_in_every_format_and_on_every_device() {
    let dir = TestDir::with_posed_views();
    dir.assert_depth(
        "views --reference 2.PNG --preview preview.png --confidence confidence.png",
        &ROOM.render(&PATH[2]).depth,
        0.9,
    );
    let depth = dir.pfm("found.pfm");
    dir.succeed("depth views --reference 2 -o found.bin");
    assert!(
        dir.read("found.bin")
            == [b"200&150&1&".to_vec(), depth.iter().flat_map(|depth| depth.to_le_bytes()).collect()]
                .concat()
    );
    dir.succeed("depth views --reference views/2.png -o found.png --min-confidence 100");
    let [steps, confidence, preview] =
        ["found.png", "confidence.png", "preview.png"].map(|name| read_image(dir.path(name)).unwrap());
    for ((&steps, &confidence), &depth) in
        steps.samples::<u16>().unwrap().iter().zip(confidence.as_bytes()).zip(&depth)
    {
        assert_eq!(
            f64::from(steps),
            if confidence >= 100 { (1000.0 * f64::from(depth)).round() } else { 0.0 }
        );
    }
    let warmth = |pixel: usize| {
        i32::from(preview.as_bytes()[3 * pixel]) - i32::from(preview.as_bytes()[3 * pixel + 2])
    };
    let (mut order, unknown): (Vec<_>, Vec<_>) = (0..depth.len()).partition(|&pixel| depth[pixel] > 0.0);
    assert!(
        !unknown.is_empty() && unknown.iter().all(|&pixel| preview.as_bytes()[3 * pixel..][..3] == [0; 3])
    );
    order.sort_by(|&a, &b| depth[a].total_cmp(&depth[b]));
    assert!(warmth(order[0]) > 50 && warmth(order[order.len() - 1]) < -20);
    assert!(
        dir.succeed("depth views --reference 2 -o deep.png --depth-scale 20000")
            .err
            .contains("do not fit 16 bits")
    );

    for view in 0..VIEWS {
        let path = dir.path(&format!("wide/{view}.png"));
        let image = picture(&PATH[view]);
        dir.write("wide/cameras.txt", dir.read("views/cameras.txt"));
        let twelve_bits = Image::from_fn(WIDTH, HEIGHT, |x, y| {
            image.pixels()[y * WIDTH + x].map(|level| 16 * u16::from(level))
        });
        samesight_io::photo::write_image(path, &(&twelve_bits).into()).unwrap();
    }
    dir.succeed("depth wide --reference 2 -o wide.pfm");
    assert!(dir.pfm("wide.pfm") == depth);

    let small = "depth views --reference 2 --max-size 100 --layers 16";
    dir.succeed(&format!("{small} -o cpu.pfm"));
    for device in dir.gpus() {
        dir.succeed(&format!("{small} -o gpu.pfm --device {device}"));
        assert!(dir.read("gpu.pfm") == dir.read("cpu.pfm"), "{device}");
    }
}

#[test]
fn all_views_give_their_maps_and_a_cloud_on_the_surfaces() {
    let dir = TestDir::with_posed_views();
    let report = dir.json("depth views -o out");
    assert!(
        report["maps"] == VIEWS && report["views"][0]["neighbours"].as_array().unwrap().len() >= 3,
        "{report}"
    );
    for file in ["depth/4.pfm", "preview/0.png", "confidence/2.png"] {
        assert!(dir.path("out").join(file).is_file(), "{file}");
    }
    assert_eq!(
        std::fs::read_dir(dir.path("out")).unwrap().count(),
        7,
        "these, the cloud's two, the list and the manifest"
    );
    let cloud = dir.cloud("out/cloud.ply");
    let truths = PATH.iter().map(|view| (view, ROOM.render(view).depth)).collect::<Vec<_>>();
    let is_on_a_surface = |[point, _]: &&[[f64; 3]; 2]| {
        let agrees = |([x, y], z): ([f64; 2], f64), depth: &[f32]| {
            depth
                .get((y + 0.5) as usize * WIDTH + (x + 0.5) as usize)
                .is_some_and(|&depth| (f64::from(depth) - z).abs() < 0.03 * z)
        };
        truths.iter().any(|(view, depth)| view.project(*point).is_some_and(|seen| agrees(seen, depth)))
    };
    let right = cloud.iter().filter(is_on_a_surface).count();
    assert!(
        (15_000..2 * WIDTH * HEIGHT).contains(&cloud.len()) && right * 100 > 97 * cloud.len(),
        "{right} of {}",
        cloud.len()
    );
    // Most of the room is walls and floor.
    let along_an_axis =
        cloud.iter().filter(|[_, normal]| normal.iter().any(|part| part.abs() > 0.95)).count();
    assert!(along_an_axis * 10 > 7 * cloud.len(), "{along_an_axis} of {}", cloud.len());

    let visibility = dir.read("out/cloud.ply.vis");
    assert_eq!(visibility[..8], (cloud.len() as u64).to_le_bytes());
    let mut words = visibility[8..].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize);
    for &[point, normal] in &cloud {
        let count = words.next().unwrap();
        let views: Vec<_> = words.by_ref().take(count).collect();
        let to_camera = sub(pose(&PATH[views[0]]).centre(), point);
        assert!(
            count >= 3
                && views.iter().all(|&view| view < VIEWS)
                && dot(normal, to_camera) > -0.5 * norm(to_camera)
        );
    }
    assert_eq!(words.next(), None);
}

#[test]
fn dtams_method_has_holes_unless_they_are_filled() {
    let dir = TestDir::with_posed_views();
    let line = "views --reference 2 --method dtam --confidence confidence.png";
    dir.assert_depth(&format!("{line} --fill"), &ROOM.render(&PATH[2]).depth, 0.9);
    let filled = dir.pfm("found.pfm");
    dir.succeed(&format!("depth {line} -o found.pfm"));
    let confidence = read_image(dir.path("confidence.png")).unwrap();
    let expected =
        filled.iter().zip(confidence.as_bytes()).map(|(&depth, &level)| if level > 0 { depth } else { 0.0 });
    assert!(
        !filled.contains(&0.0) && confidence.as_bytes().contains(&0) && expected.eq(dir.pfm("found.pfm"))
    );
}

#[test]
fn doubtful_depth_is_reported() {
    let dir = TestDir::with_posed_views();
    assert!(!dir.succeed("depth views --reference 2 -o d.pfm").err.contains("warning"));
    assert!(
        dir.succeed("depth views --reference 2 -o d.pfm --depth-range 1.5,3.4")
            .err
            .contains("pile up at the far limit")
    );
    assert!(
        dir.succeed("depth views --reference 2 -o d.pfm --depth-range 3.4,inf")
            .err
            .contains("pile up at the near limit")
    );
    dir.add_views(
        "tripod",
        &[0.0, 0.1, 0.2]
            .map(|x| Viewpoint::look_at(WIDTH, HEIGHT, PATH[0].focal, [0.3, -1.0, 1.6], [x, 1.5, 1.2])),
    );
    dir.fail("depth tripod --reference 1 -o none.pfm", 1, "warning: 1.png has NO DEPTH: it has no baseline");
    dir.fail("depth tripod -o none", 1, "no depth map could be made; of 0.png, it has no baseline");
    dir.fail("track tripod -o none", 1, "no baseline");
    assert!(!dir.path("none.pfm").exists() && !dir.path("none").exists());
    dir.add_views("near", &Scene::stroll(3, WIDTH, HEIGHT));
    let earlier = dir.read("d.pfm");
    dir.fail("depth near --reference 1 -o d.pfm --depth-range 1,8", 1, "almost no baseline");
    assert!(dir.read("d.pfm") == earlier);
}
