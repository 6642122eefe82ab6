struct PeakParameters {
    uint rounds;
};

uint multiply_often(uint rounds) {
    __requirePrelude(R"(#include "../../../../samesight-vision/src/matching/gpu/wgmma.cuh"
    __device__ inline unsigned multiply_often(unsigned rounds) {
        __shared__ __align__(1024) unsigned tile[4096];
        for (unsigned i = threadIdx.x; i < 4096; i += 256) tile[i] = i * 0x9e3779b9 & 0x3f3f3f3f;
        asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
        __syncthreads();
        unsigned query[4][4], all = 0;
        for (int i = 0; i < 16; i++) query[i / 4][i % 4] = tile[16 * threadIdx.x + i];
        for (unsigned round = 0; round < rounds; round++) {
            int sums[64];
            multiply(sums, query, tile);
            all += sums[0];
        }
        return all;
    })");
    __intrinsic_asm "multiply_often($0)";
}

[shader("compute")]
[numthreads(256, 1, 1)]
void peak_wgmma(uniform PeakParameters parameters, RWStructuredBuffer<uint> words) {
    if (multiply_often(parameters.rounds) == 1) words[0] = 1;
}
