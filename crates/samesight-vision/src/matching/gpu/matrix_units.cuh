// What the searches on matrix units share.
//
// Keeping the two smallest of all keys would take longer than the products do. So a thread keeps only the smallest key
// of its group, the 32 rows of a tile that it sees, and the two nearest of those. The true second nearest is then
// either that or in the nearest row's own group, which `filter_matches` goes through.

// Rows of 256 bits are filled up to 512 with zeros.
constexpr unsigned TILE = 128;
constexpr unsigned STAGES = 2;
constexpr unsigned CHUNKS = BITS ? 4 : 8;
constexpr int NO_KEY = 0x7fffff00;

// A row's 16-byte chunks are permuted by its number, which spreads a warp's reads over all banks.
struct __align__(1024) Stage {
    uint4 rows[8 * TILE];
    int2 terms[TILE / 2];
};

__device__ __forceinline__ void copy_async(void* target, const void* source, unsigned bytes) {
    unsigned address = static_cast<unsigned>(__cvta_generic_to_shared(target));
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(source), "r"(bytes) : "memory");
}

// A row's chunks go `SPREAD` places apart.
template <unsigned THREADS, unsigned SPREAD>
__device__ __forceinline__ void fetch(Stage& stage, const uint4* train, const int* terms, unsigned tile, unsigned count, unsigned chunks) {
    unsigned thread = threadIdx.x;
    unsigned row = thread / CHUNKS;
    unsigned chunk = thread % CHUNKS;
#pragma unroll
    for (unsigned i = 0; i < TILE; i += THREADS / CHUNKS) {
        bool present = TILE * tile + i + row < count && chunk < chunks;
        const uint4* source = train + (present ? chunks * (TILE * tile + i + row) + chunk : 0);
        copy_async(&stage.rows[8 * (i + row) + (SPREAD * chunk ^ row % 8)], source, present ? 16 : 0);
    }
    if (thread < TILE / 4) copy_async(&stage.terms[2 * thread], terms + TILE * tile + 4 * thread, 16);
}

// The lesser key of two neighbouring train rows.
__device__ __forceinline__ int lesser_key(int2 terms, int first_product, int second_product) {
    return min(int(terms.x - 512u * first_product), int(terms.y - 512u * second_product));
}

// The two smallest of one query's groups, as far as one thread has seen them.
struct TwoBest {
    int first = NO_KEY;
    int second = NO_KEY;
    // The first's tile in the lower half, and the second's in the upper, counted from the slice's start.
    unsigned tiles = 0;

    __device__ __forceinline__ void offer(int key, unsigned tile) {
        // With its low byte full, a later key wins only by its distance.
        bool wins = (key | 255) < first;
        bool places = (key | 255) < second;
        second = wins ? first : places ? key : second;
        first = wins ? key : first;
        tiles = __byte_perm(tiles, tile, wins ? 0x1054 : places ? 0x5410 : 0x3210);
    }

    static __device__ __forceinline__ long long ordered(int key, unsigned tile) {
        return static_cast<long long>(key >> 8) * (1ll << 32) + (key >= NO_KEY ? 0xffffffffu : tile * TILE + (key & 255));
    }

    // Merges the four threads that share the query.
    __device__ __forceinline__ void store(int4* partial, unsigned first_tile) const {
        long long nearest = ordered(first, first_tile + (tiles & 0xffff));
        long long next = ordered(second, first_tile + (tiles >> 16));
#pragma unroll
        for (int lanes = 1; lanes <= 2; lanes *= 2) {
            long long other = __shfl_xor_sync(0xffffffffu, nearest, lanes);
            next = min(min(next, __shfl_xor_sync(0xffffffffu, next, lanes)), max(nearest, other));
            nearest = min(nearest, other);
        }
        if (threadIdx.x % 4 == 0) *partial = make_int4(int(nearest >> 32), int(nearest), int(next >> 32), int(next));
    }
};
