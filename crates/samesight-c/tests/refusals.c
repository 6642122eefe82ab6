// Wrong arguments get a code and a message. It is C99, as the header must be.
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

static SamesightDevice *device;
static uint8_t bytes[64 * 48 * 4];
static float floats[64 * 48 * 2];
static const SamesightImage grey = {bytes, 64, 48, 0, SAMESIGHT_U8, 1};
static const SamesightImage metres = {floats, 64, 48, 0, SAMESIGHT_F32, 1};
static const SamesightOutputImage grey_out = {bytes, 64, 48, 0, SAMESIGHT_U8, 1};
static const SamesightOutputImage metres_out = {floats, 64, 48, 0, SAMESIGHT_F32, 1};
static const SamesightPose origin = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

static void devices(void) {
    SamesightDevice *other = device;
    INVALID("name is null", samesight_device_open(NULL, NULL, &other));
    EXPECT(other == NULL);
    INVALID("device is null", samesight_device_open("cpu", NULL, NULL));
    INVALID("abacus", samesight_device_open("abacus", NULL, &other));
    INVALID("not UTF-8", samesight_device_open("\xff", NULL, &other));
    ENDS(DEVICE_ERROR, "cuda", samesight_device_open("cuda:99", NULL, &other));
    EXPECT(!strcmp(samesight_device_id(device), "cpu") && !*samesight_device_id(NULL));
    samesight_device_free(NULL);
    samesight_extractor_free(NULL);
    samesight_features_free(NULL);
}

static void extractors(void) {
    SamesightExtractor *sift;
    SamesightFeatures *features;
    INVALID("device is null", samesight_extractor_new(NULL, "", &sift));
    INVALID("extractor is null", samesight_extractor_new(device, "", NULL));
    INVALID("no option --max-ratio", samesight_extractor_new(device, "--max-ratio 0.7", &sift));
    INVALID("no option --help", samesight_extractor_new(device, "--help", &sift));
    INVALID("layers is 0", samesight_extractor_new(device, "--layers 0", &sift));
    INVALID("open quote", samesight_extractor_new(device, "--pattern 'a", &sift));
    ENDS(FILE_ERROR, "absent.txt", samesight_extractor_new(device, "--features orb --pattern absent.txt", &sift));
    INVALID("flags is null", samesight_extractor_from_siftgpu(device, NULL, &sift));
    INVALID("-unn", samesight_extractor_from_siftgpu(device, "-fo -1 -unn", &sift));

    OK(samesight_extractor_new(device, NULL, &sift));
    EXPECT(!*samesight_last_message());
    INVALID("extractor is null", samesight_extract(NULL, &grey, NULL, &features));
    INVALID("image is null", samesight_extract(sift, NULL, NULL, &features));
    INVALID("features is null", samesight_extract(sift, &grey, NULL, NULL));
    INVALID("image must be", samesight_extract(sift, &metres, NULL, &features));
    INVALID("mask", samesight_extract(sift, &grey, &(SamesightImage){bytes, 8, 8, 0, SAMESIGHT_U8, 1}, &features));
    const struct {
        const char *words;
        SamesightImage image;
    } wrong[] = {
        {"data of image is null", {NULL, 64, 48, 0, SAMESIGHT_U8, 1}},
        {"stride is 63", {bytes, 64, 48, 63, SAMESIGHT_U8, 1}},
        {"sample_type is 9", {bytes, 64, 48, 0, 9, 1}},
        {"channels", {bytes, 64, 48, 0, SAMESIGHT_U8, 0}},
        {"larger than any memory", {bytes, SIZE_MAX, SIZE_MAX, 0, SAMESIGHT_U8, 1}},
        {"stride is negative", {bytes, 64, 48, (size_t)-64, SAMESIGHT_U8, 1}},
    };
    for (size_t each = 0; each < sizeof wrong / sizeof *wrong; ++each) {
        INVALID(wrong[each].words, samesight_extract(sift, &wrong[each].image, NULL, &features));
        EXPECT(features == NULL);
    }
    OK(samesight_extract(sift, &grey, NULL, &features));
    EXPECT(features->descriptors.count == 0 && !features->keypoints && !features->descriptors.data);
    samesight_features_free(features);
    samesight_extractor_free(sift);
}

static void matching(void) {
    const SamesightDescriptors root = {"RootSIFT", bytes, 4, 128}, plain = {"plain SIFT", bytes, 4, 128};
    const SamesightDescriptors bits = {"raw 256-bit", bytes, 4, 32}, none = {"RootSIFT", NULL, 0, 128};
    SamesightMatch matches[4];
    size_t count = 9;
    ENDS(KIND_MISMATCH, "RootSIFT", samesight_match(device, &root, &plain, NULL, matches, &count));
    EXPECT(count == 0);
    ENDS(KIND_MISMATCH, "256-bit", samesight_match(device, &root, &bits, NULL, matches, &count));
    ENDS(KIND_MISMATCH, "256-bit", samesight_match_by_angles(device, &root, &bits, 0.7, 0.8, true, matches, &count));
    INVALID("SIFT", samesight_match_by_angles(device, &bits, &bits, 0.7, 0.8, true, matches, &count));
    INVALID("max_angle", samesight_match_by_angles(device, &root, &root, NAN, 0.8, true, matches, &count));
    INVALID("device is null", samesight_match(NULL, &root, &root, NULL, matches, &count));
    INVALID("query is null", samesight_match(device, NULL, &root, NULL, matches, &count));
    INVALID("train is null", samesight_match(device, &root, NULL, NULL, matches, &count));
    INVALID("matches is null", samesight_match(device, &root, &root, NULL, NULL, &count));
    INVALID("count is null", samesight_match(device, &root, &root, NULL, matches, NULL));
    const struct {
        const char *words;
        SamesightDescriptors set;
    } wrong[] = {
        {"train: kind is null", {NULL, bytes, 4, 128}},
        {"train: data is null", {"RootSIFT", NULL, 4, 128}},
        {"bytes is 64, but RootSIFT has 128", {"RootSIFT", bytes, 4, 64}},
        {"KAZE", {"KAZE", bytes, 4, 128}},
        {"larger than any memory", {"RootSIFT", bytes, SIZE_MAX, 128}},
    };
    for (size_t each = 0; each < sizeof wrong / sizeof *wrong; ++each) {
        INVALID(wrong[each].words, samesight_match(device, &root, &wrong[each].set, NULL, matches, &count));
    }
    SamesightMatchOptions options = samesight_match_options_default();
    options.max_ratio = 2;
    INVALID("max_ratio", samesight_match(device, &root, &root, &options, matches, &count));
    options = samesight_match_options_default();
    options.reserved[3] = 1;
    INVALID("reserved", samesight_match(device, &root, &root, &options, matches, &count));
    INVALID("_default", samesight_match(device, &root, &root, &(SamesightMatchOptions){0}, matches, &count));
    options = samesight_match_options_default();
    options.reserved[1] = 1;
    INVALID("reserved", samesight_match(device, &root, &root, &options, matches, &count));
    samesight_options_set_flags(options.reserved, "--max-error 2");
    INVALID("no option --max-error", samesight_match(device, &root, &root, &options, matches, &count));
    // A flag overrides its field.
    options.max_ratio = 2;
    samesight_options_set_flags(options.reserved, "--max-ratio 0.5 --no-cross-check");
    OK(samesight_match(device, &root, &root, &options, matches, &count));
    samesight_options_set_flags(options.reserved, NULL);
    INVALID("max_ratio", samesight_match(device, &root, &root, &options, matches, &count));
    EXPECT(!strcmp(samesight_option_info("match", 0)->name, "max_ratio"));
    EXPECT(!samesight_option_info("match", 99) && !samesight_option_info("abacus", 0) && !samesight_option_info(NULL, 0));
    OK(samesight_match(device, &none, &root, NULL, NULL, &count));
    EXPECT(count == 0);
}

static void geometry(void) {
    const SamesightCamera camera = samesight_pinhole(64, 48, 50, 50, 31.5, 23.5);
    SamesightCamera other = camera;
    SamesightCorrespondence points[20] = {{{1, 2}, {3, 4}}};
    SamesightTwoViewGeometry found;
    ENDS(NO_RESULT, "too few", samesight_verify(points, 3, &camera, &camera, NULL, &found, NULL));
    INVALID("correspondences is null", samesight_verify(NULL, 3, &camera, &camera, NULL, &found, NULL));
    INVALID("second_camera is null", samesight_verify(points, 3, &camera, NULL, NULL, &found, NULL));
    INVALID("geometry is null", samesight_verify(points, 3, &camera, &camera, NULL, NULL, NULL));
    points[7].first[0] = NAN;
    INVALID("correspondence 7", samesight_verify(points, 20, &camera, &camera, NULL, &found, NULL));
    other.parameter_count = 17;
    INVALID("parameter_count", samesight_verify(points, 20, &other, &camera, NULL, &found, NULL));
    other.model = NULL;
    INVALID("first_camera: the camera's model is null", samesight_verify(points, 20, &other, &camera, NULL, &found, NULL));
}

static void warps(void) {
    const double identity[] = {1, 0, 0, 0, 1, 0, 0, 0, 1}, flat[9] = {0};
    INVALID("device is null", samesight_warp_affine(NULL, &grey, identity, NULL, &grey_out));
    INVALID("source is null", samesight_warp_affine(device, NULL, identity, NULL, &grey_out));
    INVALID("matrix is null", samesight_warp_perspective(device, &grey, NULL, NULL, &grey_out));
    INVALID("destination is null", samesight_resize(device, &grey, SAMESIGHT_AREA, NULL));
    INVALID("map is null", samesight_remap(device, &grey, NULL, NULL, &grey_out));
    INVALID("map must be", samesight_remap(device, &grey, &metres, NULL, &grey_out));
    INVALID("invert", samesight_warp_perspective(device, &grey, flat, NULL, &grey_out));
    INVALID("f32", samesight_warp_affine(device, &grey, identity, NULL, &metres_out));
    INVALID("interpolation is 77", samesight_resize(device, &grey, 77, &grey_out));
    const SamesightImage askew = {(char *)floats + 1, 8, 8, 0, SAMESIGHT_F32, 1};
    const SamesightOutputImage apart = {floats + 64 * 48, 8, 8, 0, SAMESIGHT_F32, 1};
    INVALID("multiples of 4", samesight_resize(device, &askew, SAMESIGHT_AREA, &apart));
}

static void registration_and_depth(void) {
    const SamesightCamera camera = samesight_pinhole(64, 48, 50, 50, 31.5, 23.5);
    SamesightRgbdView views[2] = {{grey, metres, camera, &origin}, {grey, metres, camera, NULL}};
    SamesightPlacement placements[2];
    SamesightAlignment alignment;
    INVALID("device is null", samesight_register(NULL, views, 2, NULL, 0, NULL, placements));
    INVALID("views is null", samesight_register(device, NULL, 2, NULL, 0, NULL, placements));
    INVALID("placements is null", samesight_register(device, views, 2, NULL, 0, NULL, NULL));
    INVALID("view 1 of the observation has no world_from_camera", samesight_register(device, views, 1, views, 2, NULL, placements));
    ENDS(OK, "views[1] has no pose", samesight_register(device, views, 2, NULL, 0, NULL, placements));
    EXPECT(!placements[1].is_placed);
    INVALID("alignment is null", samesight_align(device, views, 1, views, 1, NULL, NULL));
    ENDS(NO_RESULT, "", samesight_align(device, views, 1, views, 1, NULL, &alignment));
    views[1].depth = grey;
    INVALID("views[1]: depth must be", samesight_register(device, views, 2, NULL, 0, NULL, placements));

    SamesightPosedImage posed[2] = {{grey, camera, origin}, {grey, camera, origin}};
    const SamesightOutputImage small = {floats, 8, 8, 0, SAMESIGHT_F32, 1};
    INVALID("views is null", samesight_estimate_depth(device, NULL, 2, 0, NULL, &metres_out, NULL));
    INVALID("depth is null", samesight_estimate_depth(device, posed, 2, 0, NULL, NULL, NULL));
    INVALID("reference is 2", samesight_estimate_depth(device, posed, 2, 2, NULL, &metres_out, NULL));
    SamesightDepthOptions options = samesight_depth_options_default();
    options.source_count = 1;
    INVALID("sources is null", samesight_estimate_depth(device, posed, 2, 0, &options, &metres_out, NULL));
    options.sources = (size_t[]){5};
    INVALID("a source is 5", samesight_estimate_depth(device, posed, 2, 0, &options, &metres_out, NULL));
    INVALID("depth must be 64x48", samesight_estimate_depth(device, posed, 2, 0, NULL, &small, NULL));
    INVALID("confidence must be", samesight_estimate_depth(device, posed, 2, 0, NULL, &metres_out, &small));
    ENDS(NO_RESULT, "", samesight_estimate_depth(device, posed, 2, 0, NULL, &metres_out, NULL));
    posed[1].camera_from_world.rows[0][0] = 3;
    INVALID("views[1]", samesight_estimate_depth(device, posed, 2, 0, NULL, &metres_out, NULL));
}

static void live_tracking(void) {
    const SamesightCamera camera = samesight_unknown_camera(64, 48);
    const SamesightCamera empty = samesight_unknown_camera(0, 0);
    EXPECT(!strcmp(camera.model, "SIMPLE_RADIAL") && !camera.is_calibrated && camera.parameters[1] == 31.5);
    SamesightDtam *dtam;
    INVALID("device is null", samesight_dtam_new(NULL, &camera, NULL, &dtam));
    INVALID("camera is null", samesight_dtam_new(device, NULL, NULL, &dtam));
    INVALID("0x0", samesight_dtam_new(device, &empty, NULL, &dtam));
    INVALID("dtam is null", samesight_dtam_new(device, &camera, NULL, NULL));
    INVALID("_default", samesight_dtam_new(device, &camera, &(SamesightDtamOptions){0}, &dtam));
    EXPECT(!dtam);
    INVALID("dtam is null", samesight_dtam_push(dtam, &grey, NULL));

    OK(samesight_dtam_new(device, &camera, NULL, &dtam));
    const SamesightImage small = {bytes, 32, 48, 0, SAMESIGHT_U8, 1};
    const SamesightImage with_alpha = {bytes, 64, 48, 0, SAMESIGHT_U8, 4};
    INVALID("image is null", samesight_dtam_push(dtam, NULL, NULL));
    INVALID("32x48", samesight_dtam_push(dtam, &small, NULL));
    INVALID("image must be", samesight_dtam_push(dtam, &metres, NULL));
    INVALID("image must be", samesight_dtam_push(dtam, &with_alpha, NULL));
    OK(samesight_dtam_push(dtam, &grey, NULL));
    SamesightKeyframe *keyframe;
    INVALID("keyframe is null", samesight_dtam_latest_keyframe(dtam, NULL));
    OK(samesight_dtam_latest_keyframe(dtam, &keyframe));
    EXPECT(!keyframe);

    // Refused frames do not count, and a refused finish does not end the video.
    SamesightDtamResult *result;
    INVALID("result is null", samesight_dtam_finish(dtam, NULL));
    OK(samesight_dtam_finish(dtam, &result));
    EXPECT(result->frame_count == 1 && !result->poses[0].is_tracked && *result->poses[0].reason);
    EXPECT(result->map_count == 1 && result->maps[0].view_count == 0 && !result->maps[0].points);
    samesight_dtam_result_free(result);
    INVALID("finished", samesight_dtam_push(dtam, &grey, NULL));
    INVALID("finished", samesight_dtam_latest_keyframe(dtam, &keyframe));
    INVALID("finished", samesight_dtam_finish(dtam, &result));
    samesight_dtam_free(dtam);
    samesight_dtam_free(NULL);
    samesight_dtam_result_free(result);
    samesight_keyframe_free(keyframe);
}

static void forks(void) {
    int status;
    if (fork() == 0) {
        ENDS(FORKED, "forked", samesight_resize(device, &grey, SAMESIGHT_AREA, &grey_out));
        samesight_device_free(device);
        _exit(0);
    }
    EXPECT(wait(&status) > 0 && status == 0);
}

int main(void) {
    SamesightDeviceOptions options = samesight_device_options_default();
    options.threads = 2;
    OK(samesight_device_open("cpu", &options, &device));
    devices();
    extractors();
    matching();
    geometry();
    warps();
    registration_and_depth();
    live_tracking();
    forks();
    samesight_device_free(device);
    return 0;
}
