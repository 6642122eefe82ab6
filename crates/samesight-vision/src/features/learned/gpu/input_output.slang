// What comes before the first layer and after the last. A group has one patch; `input.rs` is the twin.
import boxes;
import intrinsics;
import unit_length;

struct CutParameters {
    uint4 integral;
    uint patch;
    /// Negative for the patch's own.
    int mean;
    uint gain;
    uint epsilon;
    uint branches;
    /// The rest is of a branch's first layer.
    uint side;
    uint stride;
    uint border;
    uint columns;
};

static const uint THREADS = 128;

/// Two to a word.
groupshared uint samples[64 * 64 / 2];
groupshared Atomic<uint> totals[2];
/// A branch's input with its border, in rows of 72 bytes.
static const uint WORDS = 18;
groupshared uint pixels[64 * WORDS];

int sample_at(uint index) {
    return int((samples[index / 2] >> (index % 2 * 16)) & 0xffff);
}

void write_input(CutParameters parameters, int2 mean_and_gain, uint margin, uint step, RWStructuredBuffer<uint2> input, uint patch, uint thread) {
    uint rows = parameters.side + 2 * parameters.border;
    uint words = (parameters.side + 8) / 4;
    GroupMemoryBarrierWithGroupSync();
    for (uint index = thread; index < rows * words; index += THREADS) {
        uint y = index / words - parameters.border;
        uint word = 0;
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            uint x = index % words * 4 + i - parameters.border;
            uint byte = 128;
            if (max(x, y) < parameters.side) {
                uint at = (margin + step * y) * parameters.patch + margin + step * x;
                int sample = sample_at(at);
                if (step == 2) sample = (sample + sample_at(at + 1) + sample_at(at + parameters.patch) + sample_at(at + parameters.patch + 1) + 2) >> 2;
                byte = uint(clamp(128 + (((sample - mean_and_gain.x) * mean_and_gain.y + (1 << 15)) >> 16), 0, 255));
            }
            word |= byte << (8 * i);
        }
        pixels[index / words * WORDS + index % words] = word;
    }
    GroupMemoryBarrierWithGroupSync();
    for (uint index = thread; index < rows * parameters.columns; index += THREADS) {
        uint x = index % parameters.columns * parameters.stride;
        uint word = index / parameters.columns * WORDS + x / 4;
        input[patch * rows * parameters.columns + index] = uint2(slide(pixels[word], pixels[word + 1], x % 4), slide(pixels[word + 1], pixels[word + 2], x % 4));
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void cut_patches(
    uniform CutParameters parameters, StructuredBuffer<uint> sums, StructuredBuffer<uint> tables,
    [Holds("[u32; 4]")] StructuredBuffer<uint4> grids, [Holds("u8")] RWStructuredBuffer<uint2> input,
    [Holds("u8")] RWStructuredBuffer<uint2> second_input, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint4 grid = grids[group.x];
    Sampler sampler = Sampler(Integral(parameters.integral), tables, uint4(grid.xy, grid.z >> 12, grid.z & 0xfff));
    uint patch = parameters.patch;
    uint count = patch * patch;
    uint total = 0;
    if (thread < 2) totals[thread].store(0);
    GroupMemoryBarrierWithGroupSync();
    for (uint index = thread; index < count / 2; index += THREADS) {
        // Eight rows at a time, so that a warp's samples lie close together whatever the angle.
        uint x = 2 * ((index / 8) & (patch / 2 - 1));
        uint y = (index >> (top_bit(patch) + 2)) * 8 + index % 8;
        int u = 2 * int(x) + 1 - int(patch);
        int v = 2 * int(y) + 1 - int(patch);
        uint left = uint(sampler.sample(sums, u, v));
        uint right = uint(sampler.sample(sums, u + 2, v));
        samples[(y * patch + x) / 2] = left | (right << 16);
        total += left + right;
    }
    totals[0].add(total);
    GroupMemoryBarrierWithGroupSync();
    int2 mean_and_gain = int2(select(parameters.mean < 0, int((totals[0].load() + count / 2) / count), parameters.mean), int(parameters.gain));
    if (parameters.gain == 0) {
        total = 0;
        for (uint index = thread; index < count; index += THREADS) {
            int gap = sample_at(index) - mean_and_gain.x;
            total += uint(gap * gap) >> 4;
        }
        totals[1].add(total);
        GroupMemoryBarrierWithGroupSync();
        mean_and_gain.y = int((32u << 16) / floor_sqrt((totals[1].load() >> 6) + parameters.epsilon));
    }
    write_input(parameters, mean_and_gain, (patch - parameters.side) / 2, 1, input, group.x, thread);
    if (parameters.branches == 2) write_input(parameters, mean_and_gain, 0, 2, second_input, group.x, thread);
}

struct RowParameters {
    /// The values in a descriptor, and in each branch's part of it.
    uint values;
    uint branch_values;
    int zero;
    uint length;
};

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void finish_rows(
    uniform RowParameters parameters, [Holds("u8")] StructuredBuffer<uint> output,
    [Holds("u8")] StructuredBuffer<uint> second_output, [Holds("[u32; 4]")] StructuredBuffer<uint4> grids,
    [Holds("u8")] RWStructuredBuffer<uint> rows, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint branch_values = parameters.branch_values / 4;
    uint words = parameters.values / 4;
    int4 values = 0;
    if (thread < words) {
        uint word = thread < branch_values ? output[group.x * branch_values + thread] : second_output[group.x * branch_values + thread - branch_values];
        values = int4(uint4(word, word >> 8, word >> 16, word >> 24) & 0xff) - parameters.zero;
    }
    uint word = to_bytes(values, parameters.length, thread);
    if (thread < words) rows[grids[group.x].w * words + thread] = word;
}
