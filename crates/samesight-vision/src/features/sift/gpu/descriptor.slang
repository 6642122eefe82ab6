// A feature's descriptor, one group to a feature and in the end one thread to a bin. `cpu/descriptor.rs` is the twin.
import angles;
import intrinsics;
import pyramid;
import patch;

static const uint THREADS = 128;
// A descriptor uses 21 x 21 samples, 3/4 sigma apart: four to a cell, and half a cell around.
static const uint PATCH_SIDE = 21; // Rust: usize
static const uint SIDE = PATCH_SIDE;

groupshared int samples[SIDE * SIDE];
/// By row of cells and direction, the sums down each column of gradients.
groupshared uint columns[32 * SIDE];
groupshared Atomic<uint> totals[3];
groupshared uint bytes[THREADS];

void sum_column(StructuredBuffer<uint> tables, uint cell_row, uint column) {
    uint sums[8] = { 0, 0, 0, 0, 0, 0, 0, 0 };
    uint first = 4 * cell_row * SIDE + column;
    [ForceUnroll] for (uint row = 0; row < 8; row++) {
        uint at = first + row * SIDE;
        int falling = samples[at + SIDE + 1] - samples[at];
        int rising = samples[at + 1] - samples[at + SIDE];
        int right = rising + falling;
        int up = rising - falling;
        int parts[8] = {
            right - abs(up), min(right, up), up - abs(right), min(-right, up),
            -right - abs(up), min(-right, -up), -up - abs(right), min(right, -up),
        };
        uint weight = tables[CELL_WEIGHTS + 8 * cell_row + row];
        [ForceUnroll] for (uint i = 0; i < 8; i++) sums[i] += uint(max(parts[i], 0)) * weight;
    }
    [ForceUnroll] for (uint i = 0; i < 8; i++) columns[(8 * cell_row + i) * SIDE + column] = sums[i];
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void describe(
    uniform PatchParameters parameters, StructuredBuffer<uint4> octaves, [Holds("u16")] StructuredBuffer<uint> levels,
    StructuredBuffer<uint> tables, StructuredBuffer<uint> summary,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> features,
    [Holds("u8")] RWStructuredBuffer<uint> rows, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint count = min(summary[1], parameters.limit);
    for (uint index = group.x; index < count; index += parameters.groups) {
        uint4 feature = features[index];
        Patch patch = patch_for(parameters, octaves, feature);
        int2 rotation = int2(uint2(tables[(feature.x + ANGLE_STEPS / 4) % ANGLE_STEPS], tables[feature.x]));
        int2 half_step = (int(tables[SIGMAS + scale_of(feature)] * 3) * rotation + (1 << 14)) >> 15;
        [ForceUnroll] for (uint i = 0; i < SIDE * SIDE; i += THREADS) {
            // In strips seven wide, neighbouring threads touch few rows of pixels at any angle.
            uint at = i + thread;
            uint2 cell = uint2(at / (7 * SIDE) * 7 + at % 7, at % (7 * SIDE) / 7);
            if (at < SIDE * SIDE) samples[cell.y * SIDE + cell.x] = patch.sample(levels, half_step, 2 * int2(cell) - int(SIDE - 1));
        }
        if (thread < 3) totals[thread].store(0);
        GroupMemoryBarrierWithGroupSync();

        if (thread < 4 * (SIDE - 1)) sum_column(tables, thread / (SIDE - 1), thread % (SIDE - 1));
        GroupMemoryBarrierWithGroupSync();

        uint cell_column = thread / 8 % 4;
        uint direction = thread % 8;
        uint bin = 0;
        [ForceUnroll] for (uint i = 0; i < 8; i++) {
            uint weight = tables[CELL_WEIGHTS + direction % 2 * 32 + 8 * cell_column + i];
            bin += columns[(thread / 32 * 8 + direction) * SIDE + 4 * cell_column + i] * weight;
        }
        totals[0].or(bin);
        GroupMemoryBarrierWithGroupSync();

        bin = (bin << (31 - top_bit(totals[0].load() | 1))) >> 20;
        totals[1].add(bin * bin);
        GroupMemoryBarrierWithGroupSync();

        bin = min(bin, floor_sqrt(totals[1].load()) / 5);
        totals[2].add(select(parameters.root != 0, bin, bin * bin));
        GroupMemoryBarrierWithGroupSync();

        uint total = max(totals[2].load(), 1);
        if (parameters.root != 0) bin = (floor_sqrt((bin * (0x80000000 / total)) >> 11) + 1) >> 1;
        else bin = (bin * ((1 << 30) / floor_sqrt(total)) + (1 << 20)) >> 21;
        bytes[thread] = min(bin, 255) << (thread % 4 * 8);
        GroupMemoryBarrierWithGroupSync();
        if (thread < 32) rows[32 * index + thread] = bytes[4 * thread] | bytes[4 * thread + 1] | bytes[4 * thread + 2] | bytes[4 * thread + 3];
    }
}
