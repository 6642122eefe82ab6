// The live tracker follows a camera through the rendered room.
#include "../example/room.hpp"
#include "expect.h"

namespace {

using room::height;
using room::width;

constexpr size_t frame_count = 25, blank_frame = 21;
constexpr double step = 0.03;

std::vector<room::View> render_video() {
    std::vector<room::View> views;
    for (size_t frame = 0; frame < frame_count; ++frame) views.emplace_back(step * frame);
    std::fill(views[blank_frame].grey.begin(), views[blank_frame].grey.end(), 0);
    return views;
}

const std::vector<room::View> video = render_video();

double distance(const SamesightPose &first, const SamesightPose &second) {
    const auto gap = [&](int axis) {
        double sum = 0;
        for (int row = 0; row < 3; ++row) {
            sum += first.rows[row][axis] * first.rows[row][3] - second.rows[row][axis] * second.rows[row][3];
        }
        return sum;
    };
    return std::hypot(gap(0), gap(1), gap(2));
}

// Frames of three channels take turns between packed rows and rows that are no whole pixels apart.
SamesightDtamResult *follow(const SamesightDevice *device, bool poses_only, uint32_t channels) {
    const SamesightCamera camera = room::camera();
    SamesightDtamOptions options = samesight_dtam_options_default();
    options.poses_only = poses_only;
    samesight_options_set_flags(options.reserved, "--steps 16");
    SamesightDtam *dtam;
    OK(samesight_dtam_new(device, &camera, &options, &dtam));
    SamesightFramePose pose;
    for (size_t frame = 0; frame < frame_count; ++frame) {
        const size_t stride = channels * width + frame % 2;
        std::vector<uint8_t> pixels((height - 1) * stride + channels * width);
        for (size_t pixel = 0; pixel < width * height; ++pixel) {
            std::fill_n(&pixels[pixel / width * stride + pixel % width * channels], channels, video[frame].grey[pixel]);
        }
        const SamesightImage image{pixels.data(), width, height, stride, SAMESIGHT_U8, channels};
        OK(samesight_dtam_push(dtam, &image, &pose));
        EXPECT(pose.is_tracked == !*pose.reason);
        if (frame == 0 || frame == blank_frame) EXPECT(!pose.is_tracked);
    }
    EXPECT(pose.is_tracked && pose.inlier_count > 30);

    SamesightKeyframe *latest;
    OK(samesight_dtam_latest_keyframe(dtam, &latest));
    EXPECT((latest == nullptr) == poses_only);
    SamesightDtamResult *result;
    OK(samesight_dtam_finish(dtam, &result));
    samesight_dtam_free(dtam);
    EXPECT(!latest || (latest->frame < frame_count && latest->depth.width == latest->camera.width));
    samesight_keyframe_free(latest);
    return result;
}

// It gives the metres in a unit of the result.
double check_path(const SamesightDtamResult &result) {
    EXPECT(result.frame_count == frame_count && result.map_count == 1 && result.loop_count == 0 && !result.loops);
    EXPECT(!strcmp(result.camera.model, "PINHOLE") && result.camera.parameters[0] == room::focal);
    const SamesightPose &first = result.poses[0].camera_from_world;
    const double metres = video.back().x / distance(first, result.poses[frame_count - 1].camera_from_world);
    for (size_t frame = 0; frame < frame_count; ++frame) {
        const SamesightFramePose &pose = result.poses[frame];
        EXPECT(pose.is_tracked == (frame != blank_frame));
        EXPECT(!pose.is_tracked || std::abs(metres * distance(first, pose.camera_from_world) - video[frame].x) < 0.01);
    }
    return metres;
}

void check_points(const SamesightDtamResult &result) {
    const SamesightSparseMap &map = result.maps[0];
    EXPECT(map.view_count == frame_count - 1 && map.frames[blank_frame] == blank_frame + 1 && map.point_count > 100);
    EXPECT(map.observation_count >= 2 * map.point_count && map.colours[3 * map.point_count - 1] == map.colours[3 * map.point_count - 3]);
    const size_t *keyframes_end = result.pose_keyframes + result.pose_keyframe_count;
    double total_error = 0;
    for (size_t index = 0; index < map.observation_count; ++index) {
        const SamesightObservation &seen = map.observations[index];
        EXPECT(std::count(result.pose_keyframes, keyframes_end, map.frames[seen.view]) == 1);
        const double *point = &map.points[3 * seen.point];
        const auto along = [&](int axis) {
            const double *row = map.camera_from_world[seen.view].rows[axis];
            return row[0] * point[0] + row[1] * point[1] + row[2] * point[2] + row[3];
        };
        total_error += std::hypot(room::focal * along(0) / along(2) + room::centre_x - seen.pixel[0],
                                  room::focal * along(1) / along(2) + room::centre_y - seen.pixel[1]);
    }
    EXPECT(total_error < 1.5 * map.observation_count);
}

void check_depth(const SamesightKeyframe &keyframe, double metres) {
    const room::View &truth = video[keyframe.frame];
    EXPECT(keyframe.depth.sample_type == SAMESIGHT_F32 && keyframe.depth.width == width && keyframe.depth.height == height);
    EXPECT(keyframe.image.channels == 3 && keyframe.confidence.sample_type == SAMESIGHT_U8);
    const auto *depth = static_cast<const float *>(keyframe.depth.data);
    const auto *colours = static_cast<const uint8_t *>(keyframe.image.data);
    size_t close = 0;
    for (size_t pixel = 0; pixel < width * height; ++pixel) {
        close += std::abs(metres * depth[pixel] / truth.metres[pixel] - 1) < 0.05;
        EXPECT(colours[3 * pixel + 2] == truth.grey[pixel]);
    }
    EXPECT(close > 0.7 * width * height);
}

}  // namespace

int main() {
    SamesightDevice *device;
    OK(samesight_device_open("cpu", nullptr, &device));
    SamesightDtamResult *mapped = follow(device, false, 1);
    SamesightDtamResult *posed = follow(device, true, 3);
    samesight_device_free(device);

    const double metres = check_path(*mapped);
    check_points(*mapped);
    EXPECT(mapped->keyframe_count > 0 && posed->keyframe_count == 0 && !posed->keyframes);
    for (size_t index = 0; index < mapped->keyframe_count; ++index) check_depth(mapped->keyframes[index], metres);
    for (size_t frame = 0; frame < frame_count; ++frame) {
        EXPECT(!memcmp(&mapped->poses[frame].camera_from_world, &posed->poses[frame].camera_from_world, sizeof(SamesightPose)));
    }
    const SamesightCamera camera = mapped->camera;
    samesight_dtam_result_free(mapped);
    samesight_dtam_result_free(posed);
    EXPECT(!strcmp(camera.model, "PINHOLE"));
}
