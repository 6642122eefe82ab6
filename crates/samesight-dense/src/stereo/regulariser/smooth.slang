// Eight of the primal-dual iterations of `definition.rs`. A thread keeps 4x4 pixels in registers, and a group 64x64, of which
// the outer eight go stale, a ring in each iteration.

import sampling;

struct SmoothParameters {
    /// The padded size, in blocks of 4x4 pixels.
    int blocks_x;
    int blocks_y;
    uint first_group;
    int top;
    int dual_decay;
    int dual_gain;
    int max_gradient;
    int primal_gain;
    int coupling;
};

/// The blocks along a group's side: all of them, those of each margin, and those whose result counts.
static const int BLOCKS = 16; // Rust: usize
static const int MARGIN = 2; // Rust: usize
static const int INNER_BLOCKS = BLOCKS - 2 * MARGIN; // Rust: usize
static const int LAUNCH_ITERATIONS = 4 * MARGIN; // Rust: usize
static const int THREADS = BLOCKS * BLOCKS;

groupshared int4 first_columns[THREADS];
groupshared int4 first_rows[THREADS];
/// The last column's dual in x, and above it the last row's dual in y.
groupshared int4 last_duals[THREADS];

int4 next_dual(SmoothParameters p, int4 dual, int4 gradient, int4 link) {
    return clamp((dual * p.dual_decay + clamp(gradient, int4(-p.max_gradient), int4(p.max_gradient)) * p.dual_gain + (1 << 13)) >> 14, -link, link);
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void smooth_depths(uniform SmoothParameters p, StructuredBuffer<int4> state, StructuredBuffer<int4> fixed, RWStructuredBuffer<int4> next,
                   uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint groups_x = uint(p.blocks_x + INNER_BLOCKS - 1) / INNER_BLOCKS;
    uint index = p.first_group + group.x;
    int2 own = int2(int(thread % BLOCKS), int(thread / BLOCKS));
    int2 block = INNER_BLOCKS * int2(int(index % groups_x), int(index / groups_x)) + own - MARGIN;
    bool exists = all(uint2(block) < uint2(int2(p.blocks_x, p.blocks_y)));
    int plane = 4 * p.blocks_x * p.blocks_y;
    int at = select(exists, 4 * block.y * p.blocks_x + block.x, 0);
    int mask = select(exists, -1, 0);
    int4 depths[4];
    int4 duals_x[4];
    int4 duals_y[4];
    int4 auxiliary[4];
    int4 links[4];
    [ForceUnroll] for (int row = 0; row < 4; row++) {
        depths[row] = state[at + row * p.blocks_x];
        auxiliary[row] = fixed[at + row * p.blocks_x];
        links[row] = fixed[plane + at + row * p.blocks_x] & mask;
        int4 duals = state[plane + at + row * p.blocks_x];
        duals_x[row] = (duals << 16) >> 16;
        duals_y[row] = duals >> 16;
    }
    for (int iteration = 0; iteration < LAUNCH_ITERATIONS; iteration++) {
        first_columns[thread] = int4(depths[0].x, depths[1].x, depths[2].x, depths[3].x);
        first_rows[thread] = depths[0];
        GroupMemoryBarrierWithGroupSync();
        int4 right = first_columns[(thread + 1) % THREADS];
        int4 below = first_rows[(thread + BLOCKS) % THREADS];
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            duals_x[row] = next_dual(p, duals_x[row], int4(depths[row].yzw, right[row]) - depths[row], links[row] & 0xffff);
            duals_y[row] = next_dual(p, duals_y[row], select(row < 3, depths[min(row + 1, 3)], below) - depths[row], links[row] >> 16);
        }
        last_duals[thread] = (int4(duals_x[0].w, duals_x[1].w, duals_x[2].w, duals_x[3].w) & 0xffff) | (duals_y[3] << 16);
        GroupMemoryBarrierWithGroupSync();
        int4 left = (last_duals[(thread + THREADS - 1) % THREADS] << 16) >> 16;
        int4 above = last_duals[(thread + THREADS - BLOCKS) % THREADS] >> 16;
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            int4 divergence = duals_x[row] - int4(left[row], duals_x[row].xyz) + duals_y[row] - select(row > 0, duals_y[max(row - 1, 0)], above);
            depths[row] = clamp(depths[row] + ((divergence * p.primal_gain + (auxiliary[row] - depths[row]) * p.coupling + 512) >> 10), int4(0), int4(p.top));
        }
    }
    if (exists && all(uint2(own - MARGIN) < uint(INNER_BLOCKS))) {
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            next[at + row * p.blocks_x] = depths[row];
            next[plane + at + row * p.blocks_x] = (duals_x[row] & 0xffff) | (duals_y[row] << 16);
        }
    }
}
