// What `definition.rs` does with each pixel's layers. `state` holds the planes of the primal and the dual, and `fixed` those
// of the auxiliary depth, the links and the lowest cost.

import fixed_point;
import intrinsics;
import sampling;
import tiles;

struct ColumnParameters {
    int width;
    int height;
    uint first_tile;
    int layers;
    uint shift;
    int prior;
    int peak_radius;
    int gap_scale;
    int max_gap;
};

struct Column {
    int2 pixel;
    /// In a plane, and the words of one.
    int at;
    int plane;
    uint start;
    int prior;

    __init(ColumnParameters p, uint thread) {
        uint tile = thread / TILE_PIXELS;
        uint index = thread % TILE_PIXELS;
        int2 padded = (int2(p.width, p.height) + TILE - 1) & -TILE;
        pixel = corner_of(p.first_tile + tile, p.width) + int2(int(index % TILE), int(index / TILE));
        at = pixel.y * padded.x + pixel.x;
        plane = padded.x * padded.y;
        start = tile * uint(p.layers) * TILE_PIXELS + index;
        prior = p.prior;
    }

    uint voxel(StructuredBuffer<uint> voxels, int layer) { return voxels[start + uint(layer) * TILE_PIXELS]; }

    /// The mean, in 16 bits.
    int cost(StructuredBuffer<uint> voxels, int layer) {
        uint word = voxel(voxels, layer);
        return quotient(int(word >> COUNT_BITS) + prior, 256, int(word & 0xfff) + 1);
    }

    int energy(ColumnParameters p, StructuredBuffer<uint> voxels, int layer, int depth) {
        int gap = (min(abs((layer << p.shift) - depth), p.max_gap) * p.gap_scale) >> 16;
        return gap * gap + (cost(voxels, layer) << 4);
    }
};

int nearest_layer(ColumnParameters p, int depth) { return (depth + (1 << (p.shift - 1))) >> p.shift; }

int link(ColumnParameters p, StructuredBuffer<uint> reference, StructuredBuffer<int> weights, int2 pixel, int2 next) {
    if (next.x >= p.width || next.y >= p.height) return 0;
    int3 gaps = abs(channels_of(reference[pixel.y * p.width + pixel.x]) - channels_of(reference[next.y * p.width + next.x]));
    return weights[max(gaps.x, max(gaps.y, gaps.z))];
}

[shader("compute")]
[numthreads(256, 1, 1)]
void start_depths(uniform ColumnParameters p, [Holds("i32")] StructuredBuffer<uint> voxels, StructuredBuffer<uint> reference, StructuredBuffer<int> weights,
                  RWStructuredBuffer<int> state, RWStructuredBuffer<int> fixed, uint3 thread: SV_DispatchThreadID) {
    Column column = Column(p, thread.x);
    int best = 1 << 30;
    for (int first = 0; first < p.layers; first += 8) {
        [ForceUnroll] for (int step = 0; step < 8; step++) {
            int layer = min(first + step, p.layers - 1);
            best = min(best, (column.cost(voxels, layer) << 10) | layer);
        }
    }
    state[column.at] = (best & 1023) << p.shift;
    state[column.plane + column.at] = 0;
    fixed[column.at] = (best & 1023) << p.shift;
    fixed[column.plane + column.at] = link(p, reference, weights, column.pixel, column.pixel + int2(1, 0))
        | (link(p, reference, weights, column.pixel, column.pixel + int2(0, 1)) << 16);
    fixed[2 * column.plane + column.at] = best >> 10;
}

[shader("compute")]
[numthreads(256, 1, 1)]
void search_depths(uniform ColumnParameters p, [Holds("i32")] StructuredBuffer<uint> voxels, StructuredBuffer<int> state,
                   RWStructuredBuffer<int> fixed, uint3 thread: SV_DispatchThreadID) {
    Column column = Column(p, thread.x);
    int depth = state[column.at];
    int last = p.layers - 1;
    // No layer beyond this band can beat the nearest one, even at the pixel's lowest cost.
    uint spare = uint(column.energy(p, voxels, nearest_layer(p, depth), depth) - (fixed[2 * column.plane + column.at] << 4));
    int radius = int(((floor_sqrt(spare) + 1) << 16) / uint(p.gap_scale));
    int low = (max(depth - radius, 0) + (1 << p.shift) - 1) >> p.shift;
    int high = min((depth + radius) >> p.shift, last);
    int best = low;
    int min_energy = 1 << 30;
    for (int first = low; first <= high; first += 4) {
        [ForceUnroll] for (int step = 0; step < 4; step++) {
            int layer = min(first + step, high);
            int energy = column.energy(p, voxels, layer, depth);
            best = select(energy < min_energy, layer, best);
            min_energy = min(min_energy, energy);
        }
    }
    int before = column.energy(p, voxels, max(best - 1, 0), depth);
    int after = column.energy(p, voxels, min(best + 1, last), depth);
    int offset = quotient(before - after, 1 << (p.shift - 1), max(before + after - 2 * min_energy, 1));
    fixed[column.at] = (best << p.shift) + select(all(bool2(best > 0, best < last)), offset, 0);
}

[shader("compute")]
[numthreads(256, 1, 1)]
void rate_depths(uniform ColumnParameters p, [Holds("i32")] StructuredBuffer<uint> voxels, RWStructuredBuffer<int> fixed, uint3 thread: SV_DispatchThreadID) {
    Column column = Column(p, thread.x);
    int depth = fixed[column.at];
    int own = nearest_layer(p, depth);
    int runner_up = 0xffff;
    for (int first = 0; first < p.layers; first += 8) {
        [ForceUnroll] for (int step = 0; step < 8; step++) {
            int layer = min(first + step, p.layers - 1);
            runner_up = min(runner_up, select(abs(layer - own) > p.peak_radius, column.cost(voxels, layer), 0xffff));
        }
    }
    int confidence = quotient(max(runner_up - column.cost(voxels, own), 0), 255, runner_up + 1);
    fixed[column.at] = (depth << 8) | select((column.voxel(voxels, own) & 0xfff) == 0, 0, confidence);
}
