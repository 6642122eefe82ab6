// The sums of `definition.rs`. A group takes a run of the first view's pixels, for one task.

import fixed_point;
import intrinsics;

struct CompareParameters {
    uint groups_each;
};

static const uint THREADS = 128;
/// Terms have 11 bits, so a thread's products stay far within 31.
static const uint PIXELS_EACH = 32; // Rust: usize
/// A pixel's weighted terms of grey: six derivatives by the pose, the first view's grey, a constant and the residual.
static const uint GREY = 9; // Rust: usize
/// Those of depth: the six derivatives and the residual.
static const uint DEPTH = 7; // Rust: usize
/// The sums of all products of the grey terms come first, by rows of the upper triangle, and then those of depth.
static const uint PRODUCTS = 73; // Rust: usize
/// The products and six counts, padded to whole blocks.
static const uint SLOTS = 80; // Rust: usize
static const uint BLOCK = 16;
/// The constant among the terms of grey.
static const int CONSTANT = 256; // Rust: i32
/// A moved point's depth, over its depth in the first view, counts in this many bits. Its coordinates stay within 16.
static const int HOMOGENEOUS_BITS = 27; // Rust: u32

struct Task {
    int homogeneous[12];
    int principal_point[2];
    int inverse_focal[2];
    int aspect;
    int exposure[2];
    int cutoffs[2];
    int inverse_cutoffs[2];
    /// Of the two views: where the pixels start, the width and the height.
    int first[3];
    int second[3];
};

groupshared int partial[BLOCK * (THREADS + 1)];

int round_off(int value, uint bits) { return (value + (1 << (bits - 1))) >> bits; }

int weight_of(int residual, int cutoff, int inverse) {
    int fraction = (min(abs(residual), cutoff) * inverse) >> 12;
    return select(abs(residual) < cutoff, 256 - ((fraction * fraction) >> 8), 0);
}

void derivatives<let N : int>(int2 slopes, int own, int2 ray, int inverse_depth, int aspect, inout int terms[N]) {
    int gx = slopes.x;
    int gy = round_off(slopes.y * aspect, 12);
    int gz = own - round_off(gx * ray.x + gy * ray.y, 12);
    terms[0] = round_off(gx * inverse_depth, 11);
    terms[1] = round_off(gy * inverse_depth, 11);
    terms[2] = round_off(gz * inverse_depth, 11);
    terms[3] = round_off(ray.y * gz, 12) - gy;
    terms[4] = gx - round_off(ray.x * gz, 12);
    terms[5] = round_off(ray.x * gy - ray.y * gx, 12);
}

[ForceInline]
void add_products<let N : int, let FIRST : int>(int terms[N], int weight, inout int sums[SLOTS]) {
    int weighted[N];
    [ForceUnroll] for (int i = 0; i < N; i++) weighted[i] = clamp(round_off(terms[i] * weight, 8), -2047, 2047);
    [ForceUnroll] for (int i = 0; i < N * N; i++) {
        int a = i / N;
        int b = i % N;
        if (b >= a) sums[FIRST + a * (2 * N - a - 1) / 2 + b] += weighted[a] * weighted[b];
    }
}

/// `totals` holds two words for each task and slot: the sums of the threads' lower 16 bits, and of the rest.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void compare_views(uniform CompareParameters p, StructuredBuffer<Task> tasks, [Holds("[i32; 3]")] StructuredBuffer<int> pixels,
                   [Holds("[i32; 2]")] RWStructuredBuffer<Atomic<uint>> totals, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint index = group.x / p.groups_each;
    uint start = group.x % p.groups_each * THREADS * PIXELS_EACH;
    Task task = tasks[index];
    int2 size = int2(task.second[1], task.second[2]);
    int sums[SLOTS];
    [ForceUnroll] for (uint i = 0; i < SLOTS; i++) sums[i] = 0;
    uint end = min(start + THREADS * PIXELS_EACH, uint(task.first[1] * task.first[2]));
    for (uint pixel = start + thread; pixel < end; pixel += THREADS) {
        int2 own = halves_of(pixels[task.first[0] + 3 * int(pixel)]);
        int row = int(pixel / uint(task.first[1]));
        int x = int(pixel) - row * task.first[1] - task.first[1] / 2;
        int y = row - task.first[2] / 2;
        int3 point;
        [ForceUnroll] for (uint i = 0; i < 3; i++) {
            point[i] = task.homogeneous[4 * i] * x + task.homogeneous[4 * i + 1] * y + task.homogeneous[4 * i + 2] + task.homogeneous[4 * i + 3] * own.x;
        }
        if (any(bool4(own.x == 0, point.z < 1 << (HOMOGENEOUS_BITS - 1), point.z >= 4 << HOMOGENEOUS_BITS, max(abs(point.x), abs(point.y)) >= point.z))) continue;
        float scale = 1.0 / float(point.z);
        int2 position = int2(quotient(point.x, 1 << 14, point.z, scale), quotient(point.y, 1 << 14, point.z, scale));
        int2 nearest = (position >> 6) + size / 2;
        if (any(uint2(nearest) >= uint2(size))) continue;
        int at = task.second[0] + 3 * (nearest.y * size.x + nearest.x);
        int moved = quotient(own.x, 8 << HOMOGENEOUS_BITS, point.z, scale);
        int2 there = halves_of(pixels[at]);
        int2 shading = halves_of(pixels[at + 1]);
        int2 slopes = halves_of(pixels[at + 2]);
        int2 off = 2 * (position & 63) - 63;
        if (there.x == 0) continue;
        int depth_residual = 8 * there.x + round_off(slopes.x * off.x + slopes.y * off.y, 7) - moved;
        int grey = own.y - 2048;
        int depth_weight = weight_of(depth_residual, task.cutoffs[1], task.inverse_cutoffs[1]);
        sums[PRODUCTS] += 1;
        sums[PRODUCTS + 1] += int(depth_weight == 0) & int(depth_residual < 0);
        sums[PRODUCTS + 4] += 256 - depth_weight;
        if (depth_weight == 0) continue;
        int grey_residual = there.y + round_off(shading.x * off.x + shading.y * off.y, 7) - 2048 - round_off(grey * task.exposure[0], 12) - task.exposure[1];
        int grey_weight = weight_of(grey_residual, task.cutoffs[0], task.inverse_cutoffs[0]);
        sums[PRODUCTS + 2] += 1;
        sums[PRODUCTS + 3] += int(grey_weight > 0);
        sums[PRODUCTS + 5] += 256 - grey_weight;
        int2 ray = ((position - int2(task.principal_point[0], task.principal_point[1])) * int2(task.inverse_focal[0], task.inverse_focal[1])) >> 16;
        int grey_terms[GREY] = { 0, 0, 0, 0, 0, 0, grey, CONSTANT, grey_residual };
        int depth_terms[DEPTH] = { 0, 0, 0, 0, 0, 0, depth_residual };
        derivatives(shading, 0, ray, moved >> 4, task.aspect, grey_terms);
        derivatives(slopes, round_off((moved >> 4) * (task.inverse_focal[0] >> 4), 14), ray, moved >> 4, task.aspect, depth_terms);
        add_products<GREY, 0>(grey_terms, grey_weight, sums);
        add_products<DEPTH, 45>(depth_terms, depth_weight, sums);
    }
    [ForceUnroll] for (uint block = 0; block < SLOTS; block += BLOCK) {
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint i = 0; i < BLOCK; i++) partial[i * (THREADS + 1) + thread] = sums[block + i];
        GroupMemoryBarrierWithGroupSync();
        int2 parts = 0;
        for (uint i = 0; i < BLOCK; i++) {
            int value = partial[thread % BLOCK * (THREADS + 1) + thread / BLOCK * BLOCK + i];
            parts += int2(value & 0xffff, value >> 16);
        }
        if (any(parts != 0)) {
            totals[2 * (index * SLOTS + block + thread % BLOCK)].add(uint(parts.x));
            totals[2 * (index * SLOTS + block + thread % BLOCK) + 1].add(uint(parts.y));
        }
    }
}
