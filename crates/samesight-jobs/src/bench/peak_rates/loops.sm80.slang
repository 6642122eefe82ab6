struct PeakParameters {
    uint rounds;
};

uint4 multiply(uint4 sums, uint bytes) {
    __requirePrelude(R"(__device__ inline uint4 samesight_mma(uint4 sums, unsigned bytes) {
        asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%4,%4}, {%0,%1,%2,%3};"
                     : "+r"(sums.x), "+r"(sums.y), "+r"(sums.z), "+r"(sums.w) : "r"(bytes));
        return sums;
    })");
    __intrinsic_asm "samesight_mma($0, $1)";
}

[shader("compute")]
[numthreads(256, 1, 1)]
void peak_mma(uniform PeakParameters parameters, RWStructuredBuffer<uint> words, uint thread: SV_GroupIndex) {
    uint4 sums[8];
    [ForceUnroll] for (uint i = 0; i < 8; i++) sums[i] = uint4(i);
    for (uint round = 0; round < parameters.rounds; round++) {
        [ForceUnroll] for (uint i = 0; i < 8; i++) sums[i] = multiply(sums[i], thread * 0x9e3779b9);
    }
    uint all = 0;
    [ForceUnroll] for (uint i = 0; i < 8; i++) all += sums[i].x;
    if (all == 1) words[0] = 1;
}
