// Each warp multiplies its 64 queries by the tile, with the instruction that all GPUs have from Ampere on.
#include "matrix_units.cuh"

// Two queries by two train rows a thread, over 32 bytes. Any order of the bytes will do if both sides agree.
__device__ __forceinline__ void multiply(int (&sums)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {
#define PRODUCT(shape) asm("mma.sync.aligned." shape " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" \
                           : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])                      \
                           : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1))
    if constexpr (BITS) PRODUCT("m16n8k256.row.col.s32.b1.b1.s32.and.popc");
    else PRODUCT("m16n8k32.row.col.s32.u8.u8.s32");
}

__device__ __forceinline__ void search_tiles(const uint4* queries, const uint4* train, const int* terms, int4* partials,
                                             const unsigned (&rows)[8], unsigned first_tile, unsigned tiles,
                                             unsigned count, unsigned chunks) {
    __shared__ Stage stages[STAGES];
    unsigned part = threadIdx.x % 4;
    unsigned column = threadIdx.x % 32 / 4;
    fetch<128, 8 / CHUNKS>(stages[0], train, terms, first_tile, count, chunks);

    unsigned query[4][4][4];
#pragma unroll
    for (int row = 0; row < 8; row++) {
#pragma unroll
        for (int half = 0; half < CHUNKS / 4; half++) {
            unsigned chunk = CHUNKS / 4 * part + half;
            uint4 bytes = chunk < chunks ? __ldg(queries + chunks * rows[row] + chunk) : uint4{};
            query[row / 2][2 * half][row % 2] = bytes.x;
            query[row / 2][2 * half][row % 2 + 2] = bytes.y;
            query[row / 2][2 * half + 1][row % 2] = bytes.z;
            query[row / 2][2 * half + 1][row % 2 + 2] = bytes.w;
        }
    }
    TwoBest best[8];
    for (unsigned tile = 0; tile < tiles; tile++) {
        asm volatile("cp.async.wait_all;" ::: "memory");
        __syncthreads();
        if (tile + 1 < tiles) fetch<128, 8 / CHUNKS>(stages[(tile + 1) % STAGES], train, terms, first_tile + tile + 1, count, chunks);
        const Stage& stage = stages[tile % STAGES];

        int min_key[8];
#pragma unroll
        for (int step = 0; step < TILE / 8; step++) {
            uint4 low = stage.rows[64 * step + 8 * column + (2 * part ^ column)];
            uint4 high = stage.rows[64 * step + 8 * column + (2 * part + 1 ^ column)];
            int2 term = stage.terms[4 * step + part];
#pragma unroll
            for (int pair = 0; pair < 4; pair++) {
                int sums[4] = {};
                multiply(sums, query[pair][0], low.x, low.y);
                multiply(sums, query[pair][1], low.z, low.w);
                if constexpr (!BITS) {
                    multiply(sums, query[pair][2], high.x, high.y);
                    multiply(sums, query[pair][3], high.z, high.w);
                }
#pragma unroll
                for (int row = 0; row < 2; row++) {
                    int key = lesser_key(term, sums[2 * row], sums[2 * row + 1]);
                    min_key[2 * pair + row] = step == 0 ? key : min(min_key[2 * pair + row], key);
                }
            }
        }
#pragma unroll
        for (int row = 0; row < 8; row++) best[row].offer(min_key[row], tile);
    }
#pragma unroll
    for (int row = 0; row < 8; row++) best[row].store(partials + 8 * row, first_tile);
}
