import intrinsics;

struct PeakParameters {
    uint rounds;
};

[shader("compute")]
[numthreads(256, 1, 1)]
void copy_chunks(uniform PeakParameters parameters, StructuredBuffer<uint4> source, RWStructuredBuffer<uint4> target,
                 uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint first = parameters.rounds + group.x * 1024 + thread;
    uint4 chunks[4];
    [ForceUnroll] for (uint i = 0; i < 4; i++) chunks[i] = source[first + 256 * i];
    [ForceUnroll] for (uint i = 0; i < 4; i++) target[first + 256 * i] = chunks[i];
}

/// Each sum feeds the next, so that no compiler can move a product out of the loop.
[shader("compute")]
[numthreads(256, 1, 1)]
void peak_dot(uniform PeakParameters parameters, RWStructuredBuffer<uint> words, uint thread: SV_GroupIndex) {
    uint sums[8];
    [ForceUnroll] for (uint i = 0; i < 8; i++) sums[i] = thread + i;
    for (uint round = 0; round < parameters.rounds; round++) {
        [ForceUnroll] for (uint i = 0; i < 32; i++) sums[i % 8] = dot4(sums[(i + 1) % 8], parameters.rounds + i / 8, sums[i % 8]);
    }
    if (sums[0] + sums[7] == 1) words[0] = 1;
}
