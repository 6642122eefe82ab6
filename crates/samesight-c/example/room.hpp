// A textured room to look at, in place of a camera.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include <samesight.h>

namespace room {

constexpr size_t width = 320, height = 240;
constexpr double focal = 260, centre_x = (width - 1) / 2.0, centre_y = (height - 1) / 2.0;

inline double lattice(double column, double row, uint32_t layer) {
    uint32_t bits = uint32_t(int32_t(column)) * 0x9E3779B1u + uint32_t(int32_t(row)) * 0x85EBCA77u + layer * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    return ((bits ^ bits >> 13) * 0x297A2D39u >> 8) / double(1 << 24) - 0.5;
}

inline double noise(double u, double v, uint32_t layer) {
    const double column = std::floor(u), row = std::floor(v);
    const auto along = [&](double at) {
        return (column + 1 - u) * lattice(column, at, layer) + (u - column) * lattice(column + 1, at, layer);
    };
    return (row + 1 - v) * along(row) + (v - row) * along(row + 1);
}

// What a camera sees that has moved `x` metres to the right.
struct View {
    std::vector<uint8_t> grey;
    std::vector<float> metres;
    double x;

    explicit View(double x) : x(x) {
        const double walls[3] = {1.5, 1, 3}, origin[3] = {x, 0, 0};
        for (size_t pixel = 0; pixel < width * height; ++pixel) {
            const double ray[3] = {(pixel % width - centre_x) / focal, (pixel / width - centre_y) / focal, 1};
            double reach[3];
            for (int axis = 0; axis < 3; ++axis) {
                reach[axis] = (std::copysign(walls[axis], ray[axis]) - origin[axis]) / ray[axis];
            }
            const int wall = int(std::min_element(reach, reach + 3) - reach);
            const auto at = [&](int axis) { return origin[axis % 3] + reach[wall] * ray[axis % 3]; };
            double level = 128;
            for (const uint32_t cells : {3, 8, 19}) {
                level += 80 * noise(cells * at(wall + 1), cells * at(wall + 2), 6 * cells + 2 * wall + (ray[wall] > 0));
            }
            grey.push_back(uint8_t(level));
            metres.push_back(float(reach[wall]));
        }
    }

    SamesightImage image() const { return {grey.data(), width, height, 0, SAMESIGHT_U8, 1}; }
    SamesightImage depth() const { return {metres.data(), width, height, 0, SAMESIGHT_F32, 1}; }
    SamesightPose camera_from_world() const { return {{{1, 0, 0, -x}, {0, 1, 0, 0}, {0, 0, 1, 0}}}; }
};

inline SamesightCamera camera() { return samesight_pinhole(width, height, focal, focal, centre_x, centre_y); }

}  // namespace room
