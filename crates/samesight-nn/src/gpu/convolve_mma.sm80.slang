// A layer on matrix units. Each of a tile's four threads brings one of four chunks.
import intrinsics;
import convolution;

/// Adds to the sums of two pixels and two channels.
int4 multiply(int4 sums, uint2 first, uint2 second, uint2 weights) {
    __requirePrelude(R"(__device__ __forceinline__ int4 samesight_mma(int4 sums, uint2 first, uint2 second, uint2 weights) {
        asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
            : "+r"(sums.x), "+r"(sums.y), "+r"(sums.z), "+r"(sums.w)
            : "r"(first.x), "r"(second.x), "r"(first.y), "r"(second.y), "r"(weights.x), "r"(weights.y));
        return sums;
    })");
    __intrinsic_asm "samesight_mma($0, $1, $2, $3)";
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void convolve_mma(
    uniform ConvolutionParameters parameters, [Holds("u8")] StructuredBuffer<uint2> inputs,
    [Holds("u8")] StructuredBuffer<uint4> weights, StructuredBuffer<uint> words,
    [Holds("u8")] RWStructuredBuffer<uint2> outputs, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    Tile tile = Tile(parameters, words, group.x, thread);
    int4 products[2][4] = {};
    // Two steps a round, so that more loads are under way.
    for (uint first = 0; first < parameters.chunks / 4; first += 2) {
        uint2 bytes[2][4];
        uint4 twos[2][2];
        [ForceUnroll] for (uint step = 0; step < 2; step++) {
            uint offset = words[4 * (first + step) + thread % 4];
            [ForceUnroll] for (uint i = 0; i < 4; i++) bytes[step][i] = inputs[tile.starts[i] + offset];
            [ForceUnroll] for (uint half = 0; half < 2; half++) twos[step][half] = weights[tile.weights + 64 * (first + step) + 32 * half + thread % 32];
        }
        [ForceUnroll] for (uint i = 0; i < 16; i++) {
            uint step = i / 8;
            uint pair = i / 4 % 2;
            uint4 two = twos[step][i / 2 % 2];
            products[pair][i % 4] = multiply(products[pair][i % 4], bytes[step][2 * pair], bytes[step][2 * pair + 1], i % 2 == 0 ? two.xy : two.zw);
        }
    }
    int sums[4][8];
    [ForceUnroll] for (uint i = 0; i < 32; i++) sums[i / 8][i % 8] = products[i / 16][i % 8 / 2][i / 8 % 2 * 2 + i % 2];
    tile.store(parameters, words, outputs, sums);
}
