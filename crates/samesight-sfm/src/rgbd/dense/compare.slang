// The sums of `definition.rs`. A group takes a run of the first view's pixels, for one task.

import intrinsics;

struct CompareParameters {
    uint groups_each;
};

static const uint THREADS = 128;
/// Terms have 11 bits, so a thread's products stay far within 31.
static const uint PIXELS_EACH = 32;
static const uint GREY = 9, DEPTH = 7, PRODUCTS = 73;
/// The terms, padded to whole blocks.
static const uint SLOTS = 80, BLOCK = 16;

struct Task {
    int forms[12];
    int principal_point[2];
    int inverse_focal[2];
    int aspect;
    int exposure[2];
    int cutoffs[2];
    int inverse_cutoffs[2];
    /// Of the two views: where the records start, the width and the height.
    int first[3];
    int second[3];
};

groupshared int partial[BLOCK * (THREADS + 1)];

int round_off(int value, uint bits) { return (value + (1 << (bits - 1))) >> bits; }

int2 halves(int word) { return int2(word << 16, word) >> 16; }

int quotient(int above, uint shift, int below, float scale) {
    int guess = nearest_int(float(above) * float(1 << shift) * scale);
    return guess + (int((uint(above) << shift) - uint(guess) * uint(below)) >> 31);
}

int weight_of(int residual, int cutoff, int inverse) {
    int share = (min(abs(residual), cutoff) * inverse) >> 12;
    return select(abs(residual) < cutoff, 256 - ((share * share) >> 8), 0);
}

void derivatives<let N : int>(int2 slopes, int own, int2 ray, int nearness, int aspect, inout int terms[N]) {
    int gx = slopes.x, gy = round_off(slopes.y * aspect, 12), gz = own - round_off(gx * ray.x + gy * ray.y, 12);
    terms[0] = round_off(gx * nearness, 11);
    terms[1] = round_off(gy * nearness, 11);
    terms[2] = round_off(gz * nearness, 11);
    terms[3] = round_off(ray.y * gz, 12) - gy;
    terms[4] = gx - round_off(ray.x * gz, 12);
    terms[5] = round_off(ray.x * gy - ray.y * gx, 12);
}

[ForceInline]
void add_products<let N : int, let FIRST : int>(int terms[N], int weight, inout int sums[SLOTS]) {
    int weighted[N];
    [ForceUnroll] for (int i = 0; i < N; i++) weighted[i] = clamp(round_off(terms[i] * weight, 8), -2047, 2047);
    [ForceUnroll] for (int i = 0; i < N * N; i++) {
        int a = i / N, b = i % N;
        if (b >= a) sums[FIRST + a * (2 * N - a - 1) / 2 + b] += weighted[a] * weighted[b];
    }
}

/// `totals` holds two words for each task and slot: the sums of the threads' lower 16 bits, and of the rest.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void compare_views(uniform CompareParameters p, StructuredBuffer<Task> tasks, StructuredBuffer<int> records,
                   RWStructuredBuffer<Atomic<uint>> totals, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint index = group.x / p.groups_each, start = group.x % p.groups_each * THREADS * PIXELS_EACH;
    Task task = tasks[index];
    int2 size = int2(task.second[1], task.second[2]);
    int sums[SLOTS];
    [ForceUnroll] for (uint i = 0; i < SLOTS; i++) sums[i] = 0;
    uint end = min(start + THREADS * PIXELS_EACH, uint(task.first[1] * task.first[2]));
    for (uint pixel = start + thread; pixel < end; pixel += THREADS) {
        int2 own = halves(records[task.first[0] + 3 * int(pixel)]);
        int row = int(pixel / uint(task.first[1])), x = int(pixel) - row * task.first[1] - task.first[1] / 2, y = row - task.first[2] / 2;
        int3 form;
        [ForceUnroll] for (uint i = 0; i < 3; i++) {
            form[i] = task.forms[4 * i] * x + task.forms[4 * i + 1] * y + task.forms[4 * i + 2] + task.forms[4 * i + 3] * own.x;
        }
        if (any(bool4(own.x == 0, form.z < 1 << 26, form.z >= 1 << 29, max(abs(form.x), abs(form.y)) >= form.z))) continue;
        float scale = 1.0 / float(form.z);
        int2 place = int2(quotient(form.x, 14, form.z, scale), quotient(form.y, 14, form.z, scale)), nearest = (place >> 6) + size / 2;
        if (any(uint2(nearest) >= uint2(size))) continue;
        int at = task.second[0] + 3 * (nearest.y * size.x + nearest.x), moved = quotient(own.x, 30, form.z, scale);
        int2 there = halves(records[at]), shading = halves(records[at + 1]), slopes = halves(records[at + 2]), off = 2 * (place & 63) - 63;
        if (there.x == 0) continue;
        int gap = 8 * there.x + round_off(slopes.x * off.x + slopes.y * off.y, 7) - moved, grey = own.y - 2048;
        int depth_weight = weight_of(gap, task.cutoffs[1], task.inverse_cutoffs[1]);
        sums[PRODUCTS] += 1;
        sums[PRODUCTS + 1] += int(depth_weight == 0) & int(gap < 0);
        sums[PRODUCTS + 4] += 256 - depth_weight;
        if (depth_weight == 0) continue;
        int change = there.y + round_off(shading.x * off.x + shading.y * off.y, 7) - 2048 - round_off(grey * task.exposure[0], 12) - task.exposure[1];
        int grey_weight = weight_of(change, task.cutoffs[0], task.inverse_cutoffs[0]);
        sums[PRODUCTS + 2] += 1;
        sums[PRODUCTS + 3] += int(grey_weight > 0);
        sums[PRODUCTS + 5] += 256 - grey_weight;
        int2 ray = ((place - int2(task.principal_point[0], task.principal_point[1])) * int2(task.inverse_focal[0], task.inverse_focal[1])) >> 16;
        int grey_terms[GREY] = { 0, 0, 0, 0, 0, 0, grey, 256, change }, depth_terms[DEPTH] = { 0, 0, 0, 0, 0, 0, gap };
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
