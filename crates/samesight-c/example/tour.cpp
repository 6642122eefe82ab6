// Features, matches, geometry, a warp, registration and depth. Its argument is a device's name.
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

#include <samesight.h>

#include "room.hpp"

namespace {

void check(SamesightStatus status) {
    if (status != SAMESIGHT_STATUS_OK) throw std::runtime_error(samesight_last_message());
    if (*samesight_last_message()) std::fprintf(stderr, "warning: %s\n", samesight_last_message());
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T *)>;

// Calls a function whose last argument receives a handle.
template <class T, class Make, class... Arguments>
Owned<T> own(void (*free)(T *), Make make, Arguments... arguments) {
    T *handle;
    check(make(arguments..., &handle));
    return {handle, free};
}

void match_and_verify(const SamesightDevice *device, const SamesightImage &left, const SamesightImage &right) {
    const auto sift = own(samesight_extractor_free, samesight_extractor_new, device, "--max-features 2000");
    const auto a = own(samesight_features_free, samesight_extract, sift.get(), &left, nullptr);
    const auto b = own(samesight_features_free, samesight_extract, sift.get(), &right, nullptr);

    std::vector<SamesightMatch> matches(a->descriptors.count);
    size_t count;
    check(samesight_match(device, &a->descriptors, &b->descriptors, nullptr, matches.data(), &count));
    matches.resize(count);

    std::vector<SamesightCorrespondence> points;
    for (const SamesightMatch &match : matches) {
        const SamesightKeypoint first = a->keypoints[match.query], second = b->keypoints[match.train];
        points.push_back({{first.x, first.y}, {second.x, second.y}});
    }
    const SamesightCamera camera = room::camera();
    SamesightTwoViewGeometry geometry;
    check(samesight_verify(points.data(), points.size(), &camera, &camera, nullptr, &geometry, nullptr));
    std::printf("%zu features, %zu matches, %zu inliers\n", a->descriptors.count, count, geometry.inlier_count);
}

void mirror(const SamesightDevice *device, const SamesightImage &image) {
    std::vector<uint8_t> pixels(image.width * image.height);
    const SamesightOutputImage mirrored{pixels.data(), image.width, image.height, 0, SAMESIGHT_U8, 1};
    const double matrix[] = {-1, 0, image.width - 1.0, 0, 1, 0};
    SamesightWarpOptions options = samesight_warp_options_default();
    options.interpolation = SAMESIGHT_CUBIC;
    check(samesight_warp_affine(device, &image, matrix, &options, &mirrored));
    std::printf("the mirror image starts with the level %d\n", pixels[0]);
}

void place(const SamesightDevice *device, const std::vector<room::View> &views) {
    std::vector<SamesightRgbdView> frames;
    for (const room::View &view : views) frames.push_back({view.image(), view.depth(), room::camera(), nullptr});
    std::vector<SamesightPlacement> placements(frames.size());
    check(samesight_register(device, frames.data(), frames.size(), nullptr, 0, nullptr, placements.data()));
    const double found = placements.back().world_from_camera.rows[0][3];
    std::printf("the last view is at x = %.3f m, and truly at %.3f m\n", found, views.back().x);
}

void estimate_depth(const SamesightDevice *device, const std::vector<room::View> &views) {
    std::vector<SamesightPosedImage> posed;
    for (const room::View &view : views) posed.push_back({view.image(), room::camera(), view.camera_from_world()});
    std::vector<float> metres(room::width * room::height);
    const SamesightOutputImage depth{metres.data(), room::width, room::height, 0, SAMESIGHT_F32, 1};
    check(samesight_estimate_depth(device, posed.data(), posed.size(), 1, nullptr, &depth, nullptr));
    const size_t middle = (room::height + 1) * room::width / 2;
    std::printf("the far wall is %.2f m away, and truly %.2f m\n", metres[middle], views[1].metres[middle]);
}

}  // namespace

int main(int count, char **arguments) try {
    const auto device = own(samesight_device_free, samesight_device_open, count > 1 ? arguments[1] : "auto", nullptr);
    std::printf("samesight %s on %s\n", samesight_version(), samesight_device_id(device.get()));
    const std::vector<room::View> views{room::View(0), room::View(0.2), room::View(0.4)};
    match_and_verify(device.get(), views[0].image(), views[2].image());
    mirror(device.get(), views[0].image());
    place(device.get(), views);
    estimate_depth(device.get(), views);
} catch (const std::exception &error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
