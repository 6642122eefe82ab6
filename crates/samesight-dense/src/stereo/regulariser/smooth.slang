// Eight of the primal-dual iterations of `definition.rs`. A thread keeps 4x4 pixels in registers, and a group 64x64, of which
// the outer eight go stale, a ring in each iteration.

import sampling;

struct SmoothParameters {
    /// The padded size, in blocks of 4x4 pixels.
    int across;
    int down;
    uint first_group;
    int top;
    int keep;
    int push;
    int steepest;
    int flow;
    int follow;
};

static const int BLOCKS = 16, MARGIN = 2, KEPT = BLOCKS - 2 * MARGIN, THREADS = BLOCKS * BLOCKS;

groupshared int4 first_columns[THREADS];
groupshared int4 first_rows[THREADS];
/// The last column's dual across, and above it the last row's dual down.
groupshared int4 last_duals[THREADS];

int4 next_dual(SmoothParameters p, int4 dual, int4 gradient, int4 link) {
    return clamp((dual * p.keep + clamp(gradient, int4(-p.steepest), int4(p.steepest)) * p.push + (1 << 13)) >> 14, -link, link);
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void smooth_depths(uniform SmoothParameters p, StructuredBuffer<int4> state, StructuredBuffer<int4> fixed, RWStructuredBuffer<int4> next,
                   uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint groups_across = uint(p.across + KEPT - 1) / KEPT, index = p.first_group + group.x;
    int2 own = int2(int(thread % BLOCKS), int(thread / BLOCKS));
    int2 block = KEPT * int2(int(index % groups_across), int(index / groups_across)) + own - MARGIN;
    bool exists = all(uint2(block) < uint2(int2(p.across, p.down)));
    int plane = 4 * p.across * p.down, at = select(exists, 4 * block.y * p.across + block.x, 0), kept = select(exists, -1, 0);
    int4 depths[4], across[4], down[4], wanted[4], links[4];
    [ForceUnroll] for (int row = 0; row < 4; row++) {
        depths[row] = state[at + row * p.across];
        wanted[row] = fixed[at + row * p.across];
        links[row] = fixed[plane + at + row * p.across] & kept;
        int4 duals = state[plane + at + row * p.across];
        across[row] = (duals << 16) >> 16;
        down[row] = duals >> 16;
    }
    for (int iteration = 0; iteration < 4 * MARGIN; iteration++) {
        first_columns[thread] = int4(depths[0].x, depths[1].x, depths[2].x, depths[3].x);
        first_rows[thread] = depths[0];
        GroupMemoryBarrierWithGroupSync();
        int4 right = first_columns[(thread + 1) % THREADS], below = first_rows[(thread + BLOCKS) % THREADS];
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            across[row] = next_dual(p, across[row], int4(depths[row].yzw, right[row]) - depths[row], links[row] & 0xffff);
            down[row] = next_dual(p, down[row], select(row < 3, depths[min(row + 1, 3)], below) - depths[row], links[row] >> 16);
        }
        last_duals[thread] = (int4(across[0].w, across[1].w, across[2].w, across[3].w) & 0xffff) | (down[3] << 16);
        GroupMemoryBarrierWithGroupSync();
        int4 left = (last_duals[(thread + THREADS - 1) % THREADS] << 16) >> 16, above = last_duals[(thread + THREADS - BLOCKS) % THREADS] >> 16;
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            int4 divergence = across[row] - int4(left[row], across[row].xyz) + down[row] - select(row > 0, down[max(row - 1, 0)], above);
            depths[row] = clamp(depths[row] + ((divergence * p.flow + (wanted[row] - depths[row]) * p.follow + 512) >> 10), int4(0), int4(p.top));
        }
    }
    if (exists && all(uint2(own - MARGIN) < uint(KEPT))) {
        [ForceUnroll] for (int row = 0; row < 4; row++) {
            next[at + row * p.across] = depths[row];
            next[plane + at + row * p.across] = (across[row] & 0xffff) | (down[row] << 16);
        }
    }
}
