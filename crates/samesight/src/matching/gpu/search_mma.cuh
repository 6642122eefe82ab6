// Keeping the two least of all keys would take longer than the products do. So a thread keeps only the least key
// of its group, the 32 rows of a tile that it sees, and the two nearest of those. The true second nearest is then
// either that or in the nearest row's own group, which `conclude` goes through.

constexpr unsigned TILE = 128, THREADS = 128, STAGES = 2;
constexpr int NO_KEY = 0x7fffff00;

struct Stage {
    uint4 rows[8 * TILE];
    int2 terms[TILE / 2];
};

__device__ __forceinline__ void copy_async(void* target, const void* source, unsigned bytes) {
    unsigned address = static_cast<unsigned>(__cvta_generic_to_shared(target));
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(source), "r"(bytes) : "memory");
}

// Odd rows swap their halves, so that eight threads reading two rows touch every bank once.
__device__ __forceinline__ void fetch(Stage& stage, const uint4* train, const int* terms, unsigned tile, unsigned count) {
    unsigned thread = threadIdx.x;
#pragma unroll
    for (unsigned i = 0; i < 8 * TILE; i += THREADS) {
        unsigned chunk = 8 * TILE * tile + i + thread;
        bool present = chunk < 8 * count;
        copy_async(&stage.rows[i + (thread ^ (thread >> 1 & 4))], train + (present ? chunk : 0), present ? 16 : 0);
    }
    if (thread < TILE / 4) copy_async(&stage.terms[2 * thread], terms + TILE * tile + 4 * thread, 16);
}

// Two queries by two train rows a thread, over 32 bytes. Any order of the bytes will do if both sides agree.
__device__ __forceinline__ void multiply(int (&sums)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {
    asm("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

__device__ __forceinline__ long long ordered(int key, unsigned tile) {
    return static_cast<long long>(key >> 8) * (1ll << 32) + (key >= NO_KEY ? 0xffffffffu : tile * TILE + (key & 255));
}

__device__ __forceinline__ void search_tiles(const uint4* queries, const uint4* train, const int* terms, int4* partials,
                                             const unsigned (&rows)[8], unsigned first_tile, unsigned end_tile, unsigned count) {
    __shared__ Stage stages[STAGES];
    unsigned part = threadIdx.x % 4, column = threadIdx.x % 32 / 4;
    fetch(stages[0], train, terms, first_tile, count);

    unsigned query[4][4][4];
#pragma unroll
    for (int row = 0; row < 8; row++) {
#pragma unroll
        for (int half = 0; half < 2; half++) {
            uint4 bytes = __ldg(queries + 8 * rows[row] + 4 * half + part);
            query[row / 2][2 * half][row % 2] = bytes.x;
            query[row / 2][2 * half][row % 2 + 2] = bytes.y;
            query[row / 2][2 * half + 1][row % 2] = bytes.z;
            query[row / 2][2 * half + 1][row % 2 + 2] = bytes.w;
        }
    }
    int first[8], second[8];
    unsigned first_at[8] = {}, second_at[8] = {};
#pragma unroll
    for (int row = 0; row < 8; row++) first[row] = second[row] = NO_KEY;

    for (unsigned tile = first_tile; tile < end_tile; tile++) {
        asm volatile("cp.async.wait_all;" ::: "memory");
        __syncthreads();
        if (tile + 1 < end_tile) fetch(stages[(tile + 1 - first_tile) % STAGES], train, terms, tile + 1, count);
        const Stage& stage = stages[(tile - first_tile) % STAGES];

        int least[8];
#pragma unroll
        for (int step = 0; step < TILE / 8; step++) {
            uint4 low = stage.rows[64 * step + 8 * column + (part ^ column % 2 * 4)];
            uint4 high = stage.rows[64 * step + 8 * column + (part ^ column % 2 * 4 ^ 4)];
            int2 term = stage.terms[4 * step + part];
#pragma unroll
            for (int pair = 0; pair < 4; pair++) {
                int sums[4] = {};
                multiply(sums, query[pair][0], low.x, low.y);
                multiply(sums, query[pair][1], low.z, low.w);
                multiply(sums, query[pair][2], high.x, high.y);
                multiply(sums, query[pair][3], high.z, high.w);
#pragma unroll
                for (int row = 0; row < 2; row++) {
                    int key = min(int(term.x - 512u * sums[2 * row]), int(term.y - 512u * sums[2 * row + 1]));
                    least[2 * pair + row] = step == 0 ? key : min(least[2 * pair + row], key);
                }
            }
        }
#pragma unroll
        for (int row = 0; row < 8; row++) {
            // With its low byte full, a later key wins only by its distance.
            bool wins = (least[row] | 255) < first[row], places = (least[row] | 255) < second[row];
            second[row] = wins ? first[row] : places ? least[row] : second[row];
            second_at[row] = wins ? first_at[row] : places ? tile : second_at[row];
            first[row] = wins ? least[row] : first[row];
            first_at[row] = wins ? tile : first_at[row];
        }
    }

#pragma unroll
    for (int row = 0; row < 8; row++) {
        long long nearest = ordered(first[row], first_at[row]), next = ordered(second[row], second_at[row]);
#pragma unroll
        for (int lanes = 1; lanes <= 2; lanes *= 2) {
            long long other = __shfl_xor_sync(0xffffffffu, nearest, lanes);
            next = min(min(next, __shfl_xor_sync(0xffffffffu, next, lanes)), max(nearest, other));
            nearest = min(nearest, other);
        }
        if (part == 0) partials[8 * row] = make_int4(int(nearest >> 32), int(nearest), int(next >> 32), int(next));
    }
}
