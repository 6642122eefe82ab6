// Poses, points and similarities of a scene whose truth is known, and what is refused.
#include <math.h>

#include "expect.h"

enum { POINTS = 40, VIEWS = 3 };

static SamesightCamera camera;
static SamesightPose poses[VIEWS];
static double points[POINTS][3];
static double pixels[VIEWS][POINTS][2];
static uint32_t inliers[POINTS];

static double uniform(double low, double high) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (double)(state >> 11) / 9007199254740992.0;
}

static void move(const SamesightPose *pose, const double *point, double *moved) {
    for (int row = 0; row < 3; row++) {
        const double *r = pose->rows[row];
        moved[row] = r[0] * point[0] + r[1] * point[1] + r[2] * point[2] + r[3];
    }
}

static void project(const SamesightPose *pose, const double *point, double *pixel) {
    double seen[3];
    move(pose, point, seen);
    pixel[0] = 500 * seen[0] / seen[2] + 320;
    pixel[1] = 500 * seen[1] / seen[2] + 240;
}

static bool is_near(const double *a, const double *b, int count, double tolerance) {
    for (int i = 0; i < count; i++) {
        if (!(fabs(a[i] - b[i]) < tolerance)) return false;
    }
    return true;
}

static bool is_pose(const SamesightPose *a, const SamesightPose *b, double tolerance) {
    return is_near((const double *)a, (const double *)b, 12, tolerance);
}

// The first view is the origin, and the second is one unit from it. With no relief, the points lie on z = 5.
static void make_scene(double relief) {
    camera = samesight_pinhole(640, 480, 500, 500, 320, 240);
    for (int view = 0; view < VIEWS; view++) {
        const double c = cos(0.1 * view), s = sin(0.1 * view);
        const SamesightPose pose = {{{c, 0, s, -view}, {0, 1, 0, 0}, {-s, 0, c, 0}}};
        poses[view] = pose;
    }
    for (int i = 0; i < POINTS; i++) {
        points[i][0] = uniform(-2, 2);
        points[i][1] = uniform(-1.5, 1.5);
        points[i][2] = 5 + uniform(-relief, relief);
        for (int view = 0; view < VIEWS; view++) project(&poses[view], points[i], pixels[view][i]);
    }
}

static void match_views(int first, int second, SamesightCorrespondence *matches) {
    for (int i = 0; i < POINTS; i++) {
        memcpy(matches[i].first, pixels[first][i], sizeof matches[i].first);
        memcpy(matches[i].second, pixels[second][i], sizeof matches[i].second);
    }
}

static void from_essential(void) {
    SamesightCorrespondence matches[POINTS];
    SamesightTwoViewGeometry geometry;
    SamesightRelativePose found;
    SamesightPose four[4];
    const double *essential = (const double *)geometry.essential;
    make_scene(2);
    match_views(0, 1, matches);
    matches[0].second[1] += 50;
    OK(samesight_verify(matches, POINTS, &camera, &camera, NULL, &geometry, NULL));
    OK(samesight_pose_from_essential(essential, matches, POINTS, &camera, &camera, 4, &found, inliers));
    EXPECT(is_pose(&found.second_from_first, &poses[1], 1e-4) && found.inlier_count == POINTS - 1 && inliers[0] == 1);
    OK(samesight_poses_from_essential(essential, four));
    int true_ones = 0;
    for (int i = 0; i < 4; i++) true_ones += is_pose(&four[i], &poses[1], 1e-4);
    EXPECT(true_ones == 1);

    const double sideways[9] = {0, 0, 0, 0, 0, -1, 0, 1, 0}, zero[9] = {0}, broken[9] = {NAN};
    match_views(0, 0, matches);
    ENDS(NO_RESULT, "parallax", samesight_pose_from_essential(sideways, matches, POINTS, &camera, &camera, 4, &found, NULL));
    INVALID("max_error", samesight_pose_from_essential(sideways, matches, POINTS, &camera, &camera, 0, &found, NULL));
    INVALID("second_camera is null", samesight_pose_from_essential(sideways, matches, POINTS, &camera, NULL, 4, &found, NULL));
    ENDS(NO_RESULT, "degenerate", samesight_poses_from_essential(zero, four));
    INVALID("not finite", samesight_poses_from_essential(broken, four));
    INVALID("essential is null", samesight_poses_from_essential(NULL, four));
}

static void from_homography(void) {
    SamesightCorrespondence matches[POINTS];
    SamesightHomographyPose found;
    SamesightPlanePose planes[4];
    size_t count = 9;
    double homography[9];
    make_scene(0);
    match_views(0, 1, matches);
    OK(samesight_homography_from_four_points((double *)pixels[0], (double *)pixels[1], homography));
    OK(samesight_pose_from_homography(homography, matches, POINTS, &camera, &camera, 0.001, &found, inliers));
    SamesightPose truth = poses[1];
    truth.rows[0][3] /= 5;
    EXPECT(found.kind == SAMESIGHT_PLANE_MOTION_UNIQUE && found.inlier_count == POINTS);
    EXPECT(is_pose(&found.poses[0].second_from_first, &truth, 1e-8) && fabs(found.poses[0].normal[2] - 1) < 1e-8);

    const double identity[9] = {1, 0, 0, 0, 1, 0, 0, 0, 1}, shift[9] = {1, 0, 0.2, 0, 1, 0, 0, 0, 1};
    match_views(0, 0, matches);
    OK(samesight_pose_from_homography(identity, matches, POINTS, &camera, &camera, 4, &found, NULL));
    EXPECT(found.kind == SAMESIGHT_PLANE_MOTION_ROTATION && is_pose(&found.poses[0].second_from_first, &poses[0], 1e-12));
    OK(samesight_poses_from_homography(shift, planes, &count));
    EXPECT(count == 4);
    INVALID("homography is null", samesight_poses_from_homography(NULL, planes, &count));
    EXPECT(count == 0);
    const double line[8] = {0, 0, 1, 1, 2, 2, 0, 5};
    ENDS(NO_RESULT, "collinear", samesight_homography_from_four_points(line, (double *)pixels[1], homography));
}

static void from_points(void) {
    SamesightPoseEstimate found;
    SamesightPose four[4];
    size_t count;
    double rays[9];
    const double *image = (const double *)pixels[2], *world = (const double *)points;
    make_scene(2);
    for (int i = 0; i < 3; i++) move(&poses[2], points[i], rays + 3 * i);
    OK(samesight_p3p(rays, world, four, &count));
    int true_ones = 0;
    for (size_t i = 0; i < count; i++) true_ones += is_pose(&four[i], &poses[2], 1e-9);
    EXPECT(true_ones == 1);

    OK(samesight_estimate_pose(image, world, 6, &camera, NULL, &found, NULL));
    EXPECT(is_pose(&found.camera_from_world, &poses[2], 1e-9) && found.inlier_count == 6);
    pixels[2][1][0] += 80;
    SamesightCamera guess = samesight_pinhole(640, 480, 3000, 3000, 320, 240);
    guess.is_calibrated = false;
    OK(samesight_estimate_pose_and_focal_length(image, world, POINTS, &guess, NULL, &found, inliers));
    EXPECT(is_pose(&found.camera_from_world, &poses[2], 1e-8) && found.inlier_count == POINTS - 1 && inliers[1] == 2);
    EXPECT(is_near(guess.parameters, camera.parameters, 4, 1e-6) && guess.is_calibrated);

    make_scene(0);
    ENDS(NO_RESULT, "focal length", samesight_estimate_pose_and_focal_length((double *)pixels[0], world, POINTS, &camera, NULL, &found, NULL));
    EXPECT(camera.parameters[0] == 500);
    ENDS(NO_RESULT, "too few", samesight_estimate_pose(NULL, NULL, 0, &camera, NULL, &found, NULL));
    INVALID("points is null", samesight_estimate_pose(image, NULL, POINTS, &camera, NULL, &found, NULL));
    INVALID("larger than any memory", samesight_estimate_pose(image, world, SIZE_MAX / 4, &camera, NULL, &found, NULL));
}

static void similarities(void) {
    const SamesightSimilarity truth = {25, {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}, {500000, 5400000, 300}};
    SamesightSimilarity fitted;
    SamesightSimilarityEstimate found;
    double moved[POINTS][3], pixel[2];
    make_scene(2);
    memcpy(moved, points, sizeof moved);
    OK(samesight_apply_similarity(&truth, (double *)moved, POINTS, poses, VIEWS));
    project(&poses[2], moved[7], pixel);
    EXPECT(is_near(pixel, pixels[2][7], 2, 1e-6));
    OK(samesight_fit_similarity((double *)points, (double *)moved, POINTS, &fitted));
    EXPECT(is_near((const double *)&fitted, (const double *)&truth, 13, 1e-7));
    moved[0][2] += 30;
    OK(samesight_estimate_similarity((double *)points, (double *)moved, POINTS, NULL, &found, inliers));
    EXPECT(is_near((const double *)&found.similarity, (const double *)&truth, 13, 1e-7) && inliers[0] == 1);

    ENDS(NO_RESULT, "too few", samesight_fit_similarity((double *)points, (double *)moved, 2, &fitted));
    fitted.rotation[0][1] = 7;
    INVALID("not a rotation", samesight_apply_similarity(&fitted, (double *)moved, POINTS, NULL, 0));
}

static void triangulation(void) {
    SamesightPosedPixel track[VIEWS];
    SamesightTriangulation found;
    make_scene(2);
    for (int view = 0; view < VIEWS; view++) {
        const SamesightPosedPixel seen = {&camera, poses[view], {pixels[view][0][0], pixels[view][0][1]}};
        track[view] = seen;
    }
    track[1].pixel[1] += 60;
    OK(samesight_triangulate(track, VIEWS, NULL, &found, inliers));
    EXPECT(is_near(found.position, points[0], 3, 1e-9) && found.inlier_count == 2 && inliers[1] == 2);
    SamesightTriangulationOptions options = samesight_triangulation_options_default();
    options.min_angle = 80;
    ENDS(NO_RESULT, "parallax", samesight_triangulate(track, VIEWS, &options, &found, NULL));
    track[2].camera = NULL;
    INVALID("observations[2]: camera is null", samesight_triangulate(track, VIEWS, NULL, &found, NULL));
}

static void bundle_adjustment(void) {
    SamesightObservation observations[VIEWS * POINTS];
    SamesightBundleSummary summary;
    double errors[VIEWS * POINTS], adjusted[POINTS][3];
    const uint32_t view_cameras[VIEWS] = {0}, held[2] = {0, 1};
    make_scene(2);
    for (uint32_t i = 0; i < VIEWS * POINTS; i++) {
        const uint32_t view = i % VIEWS, point = i / VIEWS;
        const SamesightObservation seen = {view, point, {pixels[view][point][0], pixels[view][point][1]}};
        observations[i] = seen;
        adjusted[point][view] = points[point][view] + uniform(-0.05, 0.05);
    }
    const SamesightPose truth = poses[2];
    poses[2].rows[1][3] += 0.05;
    const SamesightBundle bundle = {&camera, 1, view_cameras, poses, VIEWS, (double *)adjusted, POINTS, observations, VIEWS * POINTS};
    SamesightBundleOptions options = samesight_bundle_options_default();
    options.constant_views = held;
    options.constant_view_count = 2;

    observations[5].point = POINTS;
    INVALID("40", samesight_bundle_adjust(&bundle, &options, NULL, NULL));
    EXPECT(poses[2].rows[1][3] == 0.05);
    observations[5].point = 1;
    OK(samesight_bundle_adjust(&bundle, &options, &summary, errors));
    EXPECT(summary.has_converged && summary.initial_cost > 10 && summary.final_cost < 1e-12 && errors[119] < 1e-6);
    EXPECT(is_pose(&poses[2], &truth, 1e-7) && is_near((double *)adjusted, (double *)points, 3 * POINTS, 1e-7));

    options.refine_focal_length = true;
    options.loss = SAMESIGHT_LOSS_SQUARED;
    camera.parameters[0] = 520;
    OK(samesight_bundle_adjust(&bundle, &options, NULL, NULL));
    EXPECT(fabs(camera.parameters[0] - 500) < 0.01);
    options.loss = 9;
    INVALID("loss is 9", samesight_bundle_adjust(&bundle, &options, NULL, NULL));
    INVALID("bundle is null", samesight_bundle_adjust(NULL, NULL, NULL, NULL));
}

int main(void) {
    from_essential();
    from_homography();
    from_points();
    similarities();
    triangulation();
    bundle_adjustment();
    return 0;
}
