// What both kernels of a layer share. A thread ends with four sums of eight channels; `layer.rs` is the twin.
module convolution;
import intrinsics;

/// Sizes count chunks of eight bytes.
public struct ConvolutionParameters {
    /// The outputs of all patches.
    public uint outputs;
    public uint channels;
    public uint chunks;
    /// From one patch, output row and output column to the next, in the input.
    public uint patch_step;
    public uint step_y;
    public uint step_x;
    public uint side;
    /// 2^31 over the side and over its square, rounded up.
    public uint per_side;
    public uint per_patch;
    public uint border;
    public uint pools;
};

/// An output's column, row and patch.
uint3 locate(ConvolutionParameters parameters, uint output) {
    uint line = mul_high(2 * output, parameters.per_side);
    uint patch = mul_high(2 * output, parameters.per_patch);
    return uint3(output - line * parameters.side, line - patch * parameters.side, patch);
}

public static const uint THREADS = 128;
// The output channels of a group.
static const uint CHANNELS = 32; // Rust: usize
// The tiles of a group.
static const uint TILES = 32; // Rust: usize
// A scaled sum is clamped to this and its negative, and then looked up in its layer's table.
static const int TABLE_RANGE = 1023; // Rust: i32
/// A warp's look-ups would touch every line of it in global memory.
groupshared uint table[4 * THREADS];

/// Four threads share a tile, which is one pooled output or four plain ones, and 32 channels.
public struct Tile {
    uint first_output;
    uint first_channel;
    /// Where its sums read the input, and where its channels' weights start.
    public uint starts[4];
    public uint weights;

    public __init(ConvolutionParameters parameters, StructuredBuffer<uint> words, uint group, uint thread) {
        [ForceUnroll] for (uint i = 0; i < 4; i++) table[i * THREADS + thread] = words[parameters.chunks + 4 * parameters.channels + i * THREADS + thread];
        uint blocks = parameters.channels / CHANNELS;
        uint pools = parameters.pools;
        // Neighbouring tiles have neighbouring outputs, whose chunks share cache lines.
        first_output = select(pools != 0, group / blocks * TILES + thread / 4, group / blocks * (4 * TILES) + thread / 32 * 32 + thread % 32 / 4);
        first_channel = group % blocks * CHANNELS + thread % 4 * 8;
        weights = group % blocks * parameters.chunks * 16;
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            uint3 at = locate(parameters, min(first_output + 8 * i * (1 - pools), parameters.outputs - 1));
            starts[i] = at.z * parameters.patch_step + ((at.y << pools) + i / 2 * pools) * parameters.step_y + ((at.x << pools) + i % 2 * pools) * parameters.step_x;
        }
    }

    public void store(ConvolutionParameters parameters, StructuredBuffer<uint> words, RWStructuredBuffer<uint2> outputs, int sums[4][8]) {
        uint padded = parameters.side + 2 * parameters.border;
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            uint output = first_output + 8 * i;
            if (((i == 0) | (parameters.pools == 0)) & (output < parameters.outputs)) {
                uint bytes[2] = { 0, 0 };
                [ForceUnroll] for (uint c = 0; c < 8; c++) {
                    int sum = sums[i][c];
                    if ((i == 0) & (parameters.pools != 0)) sum = max(max(sum, sums[1][c]), max(sums[2][c], sums[3][c]));
                    // Its bias, shift, factor and limit.
                    int4 channel = int4(load4(words, parameters.chunks + 4 * (first_channel / CHANNELS * CHANNELS + 4 * c + first_channel / 8 % 4)));
                    int scaled = clamp((sum + channel.x) >> uint(channel.y), -channel.w, channel.w) * channel.z;
                    uint entry = uint(clamp((scaled + (1 << 17)) >> 18, -TABLE_RANGE, TABLE_RANGE) + TABLE_RANGE);
                    bytes[c / 4] |= ((table[entry / 4] >> (entry % 4 * 8)) & 0xff) << (c % 4 * 8);
                }
                uint3 at = locate(parameters, output);
                uint pixel = (at.z * padded + at.y + parameters.border) * padded + at.x + parameters.border;
                outputs[(pixel * parameters.channels + first_channel) / 8] = uint2(bytes[0], bytes[1]);
            }
        }
    }
}
