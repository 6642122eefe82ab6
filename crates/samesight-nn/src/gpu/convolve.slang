// A layer by byte dot products. Those are unsigned, so the weights are stored plus 128.
import convolution;
import intrinsics;

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void convolve(
    uniform ConvolutionParameters parameters, [Holds("u8")] StructuredBuffer<uint2> inputs,
    [Holds("u8")] StructuredBuffer<uint4> weights, StructuredBuffer<uint> words,
    [Holds("u8")] RWStructuredBuffer<uint2> outputs, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    Tile tile = Tile(parameters, words, group.x, thread);
    uint products[4][8] = {};
    uint excess[4] = {};
    for (uint chunk = 0; chunk < parameters.chunks; chunk++) {
        uint2 bytes[4];
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            bytes[i] = inputs[tile.starts[i] + words[chunk]];
            excess[i] = dot4(bytes[i].x, 0x80808080, dot4(bytes[i].y, 0x80808080, excess[i]));
        }
        [ForceUnroll] for (uint part = 0; part < 4; part++) {
            uint4 two = weights[tile.weights + chunk / 4 * 64 + part / 2 * 32 + thread % 4 * 8 + part % 2 * 4 + chunk % 4];
            uint channel = part / 2 * 4 + part % 2;
            [ForceUnroll] for (uint i = 0; i < 4; i++) {
                products[i][channel] = dot4(bytes[i].x, two.x, dot4(bytes[i].y, two.y, products[i][channel]));
                products[i][channel + 2] = dot4(bytes[i].x, two.z, dot4(bytes[i].y, two.w, products[i][channel + 2]));
            }
        }
    }
    int sums[4][8];
    [ForceUnroll] for (uint i = 0; i < 32; i++) sums[i / 8][i % 8] = int(products[i / 8][i % 8] - excess[i / 8]);
    tile.store(parameters, words, outputs, sums);
}
