// Follows a camera of which nothing is known, and prints where it is in each frame:
//
//     ffmpeg -v error -i video.mp4 -s 640x480 -f rawvideo -pix_fmt gray - | follow 640 480
#include <stdio.h>
#include <stdlib.h>

#include <samesight.h>

static void check(SamesightStatus status) {
    if (*samesight_last_message()) fprintf(stderr, "%s\n", samesight_last_message());
    if (status != SAMESIGHT_STATUS_OK) exit(1);
}

static void print_pose(size_t frame, const SamesightFramePose *pose) {
    printf("frame %zu:", frame);
    for (int axis = 0; axis < 3 && pose->is_tracked; ++axis) {
        double centre = 0;
        for (int row = 0; row < 3; ++row) {
            centre -= pose->camera_from_world.rows[row][axis] * pose->camera_from_world.rows[row][3];
        }
        printf(" %.4f", centre);
    }
    printf(" %s\n", pose->reason);
}

int main(int count, char **arguments) {
    if (count != 3 && count != 4) {
        fprintf(stderr, "usage: follow WIDTH HEIGHT [DEVICE] < grey frames\n");
        return 2;
    }
    const size_t width = strtoul(arguments[1], NULL, 10);
    const size_t height = strtoul(arguments[2], NULL, 10);
    const SamesightCamera camera = samesight_unknown_camera(width, height);
    SamesightDtamOptions options = samesight_dtam_options_default();
    options.poses_only = true;
    SamesightDevice *device;
    SamesightDtam *dtam;
    check(samesight_device_open(count == 4 ? arguments[3] : "auto", NULL, &device));
    check(samesight_dtam_new(device, &camera, &options, &dtam));

    void *pixels = calloc(height, width);
    const SamesightImage image = {pixels, width, height, 0, SAMESIGHT_U8, 1};
    for (size_t frame = 0; pixels && fread(pixels, width, height, stdin) == height; ++frame) {
        SamesightFramePose pose;
        check(samesight_dtam_push(dtam, &image, &pose));
        print_pose(frame, &pose);
    }

    SamesightDtamResult *result;
    check(samesight_dtam_finish(dtam, &result));
    printf("%zu of %zu frames have a final pose, with %zu points and a focal length of %.0f pixels\n",
           result->maps[0].view_count, result->frame_count, result->maps[0].point_count, result->camera.parameters[0]);
    samesight_dtam_result_free(result);
    samesight_dtam_free(dtam);
    samesight_device_free(device);
    free(pixels);
    return 0;
}
