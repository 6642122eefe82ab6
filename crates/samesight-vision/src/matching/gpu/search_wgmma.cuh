// Each warp has 32 queries. Four warps multiply together, while the multiprocessor's others pick their keys.
#include "matrix_units.cuh"
#include "wgmma.cuh"

__device__ __forceinline__ void search_tiles(const uint4* queries, const uint4* train, const int* terms, int4* partials,
                                             const unsigned (&rows)[4], unsigned first_tile, unsigned tiles,
                                             unsigned count, unsigned chunks) {
    __shared__ Stage stages[STAGES];
    unsigned part = threadIdx.x % 4;
    fetch<256, 1>(stages[0], train, terms, first_tile, count, chunks);

    unsigned query[2][CHUNKS / 2][4];
#pragma unroll
    for (int row = 0; row < 4; row++) {
#pragma unroll
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            query[row / 2][chunk / 2][row % 2 + chunk % 2 * 2] = chunk < chunks ? __ldg(&queries[chunks * rows[row] + chunk].x + part) : 0;
        }
    }
    TwoBest best[4];
    for (unsigned tile = 0; tile < tiles; tile++) {
        asm volatile("cp.async.wait_all;\nfence.proxy.async.shared::cta;" ::: "memory");
        __syncthreads();
        if (tile + 1 < tiles) fetch<256, 1>(stages[(tile + 1) % STAGES], train, terms, first_tile + tile + 1, count, chunks);
        const Stage& stage = stages[tile % STAGES];
#pragma unroll
        for (int pair = 0; pair < 2; pair++) {
            int sums[64];
            int min_key[2];
            multiply(sums, query[pair], stage.rows);
#pragma unroll
            for (int step = 0; step < TILE / 8; step++) {
                int2 term = stage.terms[4 * step + part];
#pragma unroll
                for (int row = 0; row < 2; row++) {
                    int key = lesser_key(term, sums[4 * step + 2 * row], sums[4 * step + 2 * row + 1]);
                    min_key[row] = step == 0 ? key : min(min_key[row], key);
                }
            }
            best[2 * pair].offer(min_key[0], tile);
            best[2 * pair + 1].offer(min_key[1], tile);
        }
    }
#pragma unroll
    for (int row = 0; row < 4; row++) best[row].store(partials + 8 * row, first_tile);
}
