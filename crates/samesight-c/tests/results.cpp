// Results are true to the rendered room, and have the same bits on each device that the arguments name.
#include <string>
#include <thread>

#include "../example/room.hpp"
#include "expect.h"

namespace {

using room::height;
using room::width;

const room::View views[] = {room::View(0), room::View(0.2), room::View(0.4)};

template <class T>
std::string bits(const T *first, size_t count) {
    return {reinterpret_cast<const char *>(first), count * sizeof(T)};
}

std::string extracted(const SamesightExtractor *extractor, SamesightImage image, const SamesightImage *mask = nullptr) {
    SamesightFeatures *features;
    OK(samesight_extract(extractor, &image, mask, &features));
    const SamesightDescriptors rows = features->descriptors;
    const std::string all = bits(features->keypoints, rows.count) + bits(rows.data, rows.count * rows.bytes);
    samesight_features_free(features);
    return all;
}

std::string strides_masks_and_threads(const SamesightDevice *device) {
    SamesightExtractor *sift;
    OK(samesight_extractor_new(device, "", &sift));
    const std::string packed = extracted(sift, views[0].image());
    // The last row has no padding, so the sanitizer sees a copy of whole strides.
    std::vector<uint8_t> padded((height - 1) * (width + 7) + width);
    for (size_t row = 0; row < height; ++row) std::copy_n(&views[0].grey[row * width], width, &padded[row * (width + 7)]);
    std::string theirs;
    std::thread other([&] { theirs = extracted(sift, {padded.data(), width, height, width + 7, SAMESIGHT_U8, 1}); });
    EXPECT(extracted(sift, views[0].image()) == packed);
    other.join();
    EXPECT(!packed.empty() && theirs == packed);
    const std::vector<uint8_t> black(width * height);
    const SamesightImage mask{black.data(), width, height, 0, SAMESIGHT_U8, 1};
    EXPECT(extracted(sift, views[0].image(), &mask).empty());
    samesight_extractor_free(sift);
    return packed;
}

std::string matches_and_geometry(const SamesightDevice *device, const char *options, const char *kind) {
    const bool is_siftgpu = options[1] != '-';
    SamesightExtractor *extractor;
    OK((is_siftgpu ? samesight_extractor_from_siftgpu : samesight_extractor_new)(device, options, &extractor));
    SamesightFeatures *a, *b;
    const SamesightImage left = views[0].image(), right = views[2].image();
    OK(samesight_extract(extractor, &left, nullptr, &a));
    OK(samesight_extract(extractor, &right, nullptr, &b));
    samesight_extractor_free(extractor);
    EXPECT(strstr(a->descriptors.kind, kind) && a->descriptors.count == 300);
    EXPECT((a->laplacian_signs != nullptr) == !strcmp(kind, "SURF"));

    std::vector<SamesightMatch> matches(a->descriptors.count);
    size_t count;
    OK(is_siftgpu ? samesight_match_by_angles(device, &a->descriptors, &b->descriptors, 0.7, 0.8, true, matches.data(), &count)
                  : samesight_match(device, &a->descriptors, &b->descriptors, nullptr, matches.data(), &count));
    matches.resize(count);
    std::vector<SamesightCorrespondence> points;
    for (const SamesightMatch &match : matches) {
        const SamesightKeypoint first = a->keypoints[match.query], second = b->keypoints[match.train];
        points.push_back({{first.x, first.y}, {second.x, second.y}});
    }
    samesight_features_free(a);
    samesight_features_free(b);

    const SamesightCamera camera = room::camera();
    SamesightRansacOptions ransac = samesight_ransac_options_default();
    ransac.max_error = 2;
    SamesightTwoViewGeometry geometry;
    std::vector<uint32_t> inliers(count);
    OK(samesight_verify(points.data(), count, &camera, &camera, &ransac, &geometry, inliers.data()));
    inliers.resize(geometry.inlier_count);
    const auto is_true = [&](uint32_t index) {
        const auto [first, second] = points[index];
        const double shift = room::focal * views[2].x / views[0].metres[std::lround(first[1]) * width + std::lround(first[0])];
        return std::hypot(first[0] - shift - second[0], first[1] - second[1]) < 3;
    };
    EXPECT(inliers.size() > 80 && std::count_if(inliers.begin(), inliers.end(), is_true) > 0.9 * inliers.size());
    return bits(matches.data(), count) + bits(&geometry.essential, 1);
}

void the_maximum_distance(const SamesightDevice *device) {
    const std::vector<uint8_t> zeros(128), far(128, 255);
    const SamesightDescriptors query{"RootSIFT", zeros.data(), 1, 128}, train{"RootSIFT", far.data(), 1, 128};
    SamesightMatchOptions options = samesight_match_options_default();
    for (const float limit : {-1.f, -5.f, 9.f, 0.f, INFINITY}) {
        options.max_distance = limit;
        SamesightMatch match;
        size_t count;
        OK(samesight_match(device, &query, &train, &options, &match, &count));
        EXPECT(count == (limit == 0 || limit == INFINITY));
    }
}

std::string warps(const SamesightDevice *device) {
    std::vector<uint8_t> pixels = views[0].grey, mirrored = pixels;
    for (auto row = mirrored.begin(); row != mirrored.end(); row += width) std::reverse(row, row + width);
    const SamesightImage source{pixels.data(), width, height, 0, SAMESIGHT_U8, 1};
    const SamesightOutputImage itself{pixels.data(), width, height, 0, SAMESIGHT_U8, 1};
    const double mirror[] = {-1, 0, width - 1, 0, 1, 0, 0, 0, 1};
    OK(samesight_warp_affine(device, &source, mirror, nullptr, &itself));
    EXPECT(pixels == mirrored);
    OK(samesight_warp_perspective(device, &source, mirror, nullptr, &itself));
    EXPECT(pixels == views[0].grey);

    SamesightWarpOptions options = samesight_warp_options_default();
    options.border = SAMESIGHT_BORDER_WRAP;
    options.inverse = options.relative = true;
    const double shift[] = {1, 0, 5, 0, 1, 0};
    OK(samesight_warp_affine(device, &source, shift, &options, &itself));
    EXPECT(pixels[0] == views[0].grey[5] && pixels[width - 5] == views[0].grey[0]);
    std::vector<float> offsets(2 * width * height);
    for (size_t pixel = 0; pixel < width * height; ++pixel) offsets[2 * pixel] = -5;
    const SamesightImage map{offsets.data(), width, height, 0, SAMESIGHT_F32, 2};
    OK(samesight_remap(device, &source, &map, &options, &itself));
    EXPECT(pixels == views[0].grey);

    // Into the left half of a wider image, whose right half stays.
    std::vector<uint8_t> wide(width * height / 2, 7);
    const SamesightOutputImage half{wide.data(), width / 2, height / 2, width, SAMESIGHT_U8, 1};
    OK(samesight_resize(device, &source, SAMESIGHT_AREA, &half));
    EXPECT(std::abs(4 * wide[0] - pixels[0] - pixels[1] - pixels[width] - pixels[width + 1]) <= 2);
    EXPECT(std::count(&wide[width / 2], &wide[width], 7) == width / 2);
    return bits(wide.data(), wide.size());
}

std::string registration(const SamesightDevice *device) {
    const SamesightPose elsewhere{{{1, 0, 0, 10}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, origin = views[0].camera_from_world();
    const auto frame = [](size_t view, const SamesightPose *pose) {
        return SamesightRgbdView{views[view].image(), views[view].depth(), room::camera(), pose};
    };
    const SamesightRgbdView held = frame(0, &elsewhere), moved = frame(2, &origin);
    SamesightRgbdView fresh[] = {frame(1, nullptr), frame(2, nullptr)};
    std::vector<uint16_t> millimetres;
    for (const float metres : views[1].metres) millimetres.push_back(uint16_t(1000 * metres + 0.5f));
    fresh[0].depth = {millimetres.data(), width, height, 0, SAMESIGHT_U16, 1};
    SamesightPlacement placements[2];
    OK(samesight_register(device, fresh, 2, &held, 1, nullptr, placements));
    EXPECT(placements[0].is_placed && std::abs(placements[0].world_from_camera.rows[0][3] - 10.2) < 0.005);
    EXPECT(placements[1].is_placed && std::abs(placements[1].world_from_camera.rows[0][3] - 10.4) < 0.005);
    // The struct has no field for this option, and every wall is farther.
    SamesightRegistrationOptions options = samesight_registration_options_default();
    samesight_options_set_flags(options.reserved, "--max-depth 0.5");
    SamesightPlacement without_depth;
    ENDS(OK, "no depth", samesight_register(device, fresh, 1, &held, 1, &options, &without_depth));
    SamesightAlignment alignment;
    OK(samesight_align(device, &moved, 1, &held, 1, nullptr, &alignment));
    EXPECT(std::abs(alignment.target_from_source.rows[0][3] - 10.4) < 0.005 && alignment.inlier_count > 50);
    return bits(&placements[1].world_from_camera, 1) + bits(&alignment.target_from_source, 1);
}

std::string depth(const SamesightDevice *device) {
    std::vector<SamesightPosedImage> posed;
    for (const room::View &view : views) posed.push_back({view.image(), room::camera(), view.camera_from_world()});
    std::vector<float> metres((height - 1) * (width + 3) + width);
    std::vector<uint8_t> trust(width * height);
    const SamesightOutputImage depth{metres.data(), width, height, 4 * (width + 3), SAMESIGHT_F32, 1};
    const SamesightOutputImage confidence{trust.data(), width, height, 0, SAMESIGHT_U8, 1};
    OK(samesight_estimate_depth(device, posed.data(), posed.size(), 1, nullptr, &depth, &confidence));
    size_t close = 0;
    for (size_t pixel = 0; pixel < width * height; ++pixel) {
        close += std::abs(metres[pixel + 3 * (pixel / width)] / views[1].metres[pixel] - 1) < 0.05;
    }
    const size_t given = width * height - std::count(trust.begin(), trust.end(), 0);
    EXPECT(close > 0.7 * width * height && close > 0.95 * given);
    const std::string all = bits(metres.data(), metres.size()) + bits(trust.data(), trust.size());

    SamesightDepthOptions options = samesight_depth_options_default();
    samesight_options_set_flags(options.reserved, "--fill");
    std::vector<float> filled(width * height);
    const SamesightOutputImage whole{filled.data(), width, height, 0, SAMESIGHT_F32, 1};
    OK(samesight_estimate_depth(device, posed.data(), posed.size(), 1, &options, &whole, nullptr));
    EXPECT(std::count(filled.begin(), filled.end(), 0.0f) == 0);

    options = samesight_depth_options_default();
    const size_t sources[] = {2};
    options.sources = sources;
    options.source_count = 1;
    OK(samesight_estimate_depth(device, posed.data(), posed.size(), 1, &options, &depth, nullptr));
    EXPECT(bits(metres.data(), metres.size()) + bits(trust.data(), trust.size()) != all);
    options.depth_range[0] = 1;
    options.depth_range[1] = 2.8;
    ENDS(OK, "range", samesight_estimate_depth(device, posed.data(), posed.size(), 1, &options, &depth, nullptr));
    return all;
}

}  // namespace

int main(int count, char **arguments) {
    std::vector<std::string> first;
    for (const std::string name : std::vector<char *>(arguments + 1, arguments + count)) {
        SamesightDevice *device;
        if (samesight_device_open(name.c_str(), nullptr, &device) != SAMESIGHT_STATUS_OK) {
            EXPECT(name == "cuda" || (name == "wgpu" && !getenv("CI")));
            printf("skipping %s: %s\n", name.c_str(), samesight_last_message());
            continue;
        }
        const std::vector<std::string> results{
            strides_masks_and_threads(device),
            matches_and_geometry(device, "--max-features 300", "RootSIFT"),
            matches_and_geometry(device, "--max-features 300 --features surf --threshold 10", "SURF"),
            matches_and_geometry(device, "--max-features 300 --features orb --threshold 5", "ORB"),
            matches_and_geometry(device, "--max-features 300 --features latch --detector sift", "LATCH"),
            matches_and_geometry(device, "-m -fo -1 -s -v 0 -pack -cuda -maxd 3840 -tc 300", "SIFT"),
            warps(device),
            registration(device),
            depth(device),
        };
        the_maximum_distance(device);
        if (first.empty()) first = results;
        EXPECT(results == first);
        printf("%s passes\n", samesight_device_id(device));
        samesight_device_free(device);
    }
    EXPECT(!first.empty());
}
