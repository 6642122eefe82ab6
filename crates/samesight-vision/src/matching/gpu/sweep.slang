// The sweeps of `candidates.rs`. A thread compares four queries with four train rows.
import intrinsics;

struct SweepParameters {
    uint count;
    uint train_count;
    /// The 16-byte chunks of a row: an even number.
    uint chunks;
    /// Row r is in subset r % subsets, and each subset's tiles are shared by `parts` groups.
    uint subsets;
    uint parts;
    /// Whether to list the rows within the bounds, or else to find each part's nearest.
    uint listing;
    uint capacity;
    /// The rest is the filter of `allowed.rs`, if its shape is not zero.
    uint shape;
    uint reversed;
    uint filter_queries;
    uint filter_rows;
    uint tolerance;
};

/// A group of a sweep compares this many queries with this many train rows at a time.
static const uint SIDE = 64; // Rust: usize
static const uint THREADS = 256;
static const uint NONE = 0xffffffff;
static const uint SHAPE_MASK = 1; // Rust: u32
static const uint SHAPE_DISCS = 2; // Rust: u32
static const uint SHAPE_BANDS = 3; // Rust: u32
static const int BITS = 0;
static const int BYTES = 1;
static const int FLOATS = 2;

/// Two chunks of each query, then of each train row.
groupshared uint4 staged[4 * SIDE];
groupshared uint2 nearest[SIDE * 16];

bool allows(SweepParameters parameters, StructuredBuffer<int> filter, uint own, uint row) {
    if (parameters.shape == 0) return true;
    uint query = select(parameters.reversed == 0, own, row);
    uint train = select(parameters.reversed == 0, row, own);
    uint queries = parameters.filter_queries;
    uint rows = parameters.filter_rows;
    if (parameters.shape == SHAPE_MASK) return ((uint(filter[query * ((rows + 31) / 32) + train / 32]) >> (train % 32)) & 1) != 0;
    int a = filter[query];
    int b = filter[queries + query];
    int x = filter[3 * queries + train];
    int y = filter[3 * queries + rows + train];
    if (parameters.shape == SHAPE_DISCS) {
        uint dx = uint(min(abs(a - x), 32767));
        uint dy = uint(min(abs(b - y), 32767));
        return dx * dx + dy * dy <= parameters.tolerance;
    }
    return uint(abs(a * x + b * y + filter[2 * queries + query])) <= parameters.tolerance;
}

/// A float's sum is kept as its bits, which order as it does.
uint add<let ELEMENT : int>(uint sum, uint4 a, uint4 b) {
    if (ELEMENT == BYTES) return dot16(a, b, sum);
    if (ELEMENT == BITS) return count_bits(a ^ b, sum);
    float4 gaps = asfloat(a) - asfloat(b);
    return asuint(asfloat(sum) + gaps.x * gaps.x + gaps.y * gaps.y + gaps.z * gaps.z + gaps.w * gaps.w);
}

bool precedes(uint2 a, uint2 b) {
    return (a.x < b.x) | ((a.x == b.x) & (a.y < b.y));
}

/// A state is its query's row, and the squared distance and index of the last train row that it wants.
void sweep<let ELEMENT : int>(SweepParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
                              StructuredBuffer<uint4> states, StructuredBuffer<int> filter, RWStructuredBuffer<uint2> minima,
                              RWStructuredBuffer<Atomic<uint>> count, RWStructuredBuffer<uint4> output, uint group, uint thread) {
    uint subsets = parameters.subsets;
    uint last_slot = parameters.count - 1;
    uint part = group % parameters.parts;
    uint subset = group / parameters.parts % subsets;
    uint block = group / parameters.parts / subsets;
    uint tiles = (parameters.train_count + subsets * SIDE - 1) / (subsets * SIDE);
    uint first_slot = block * SIDE + thread / 16 * 4;
    uint column = thread % 16;

    uint query_rows[4];
    uint2 bounds[4];
    [ForceUnroll] for (uint q = 0; q < 4; q++) {
        uint4 state = states[min(first_slot + q, last_slot)];
        query_rows[q] = state.x;
        bounds[q] = state.yz;
        // `float_bound` in `candidates.rs` gives the reason.
        if (ELEMENT == FLOATS) bounds[q] = uint2(max(state.y, (127u - 80) << 23) + (1u << 13), NONE);
        if (parameters.listing == 0) bounds[q] = uint2(NONE);
    }
    uint fetched_query = states[min(block * SIDE + thread / 2 % SIDE, last_slot)].x;

    for (uint tile = part; tile < tiles; tile += parameters.parts) {
        uint fetched_row = min(subset + subsets * (tile * SIDE + thread / 2 % SIDE), parameters.train_count - 1);
        uint sums[4][4];
        uint lengths[2][4];
        [ForceUnroll] for (uint i = 0; i < 16; i++) sums[i / 4][i % 4] = 0;
        [ForceUnroll] for (uint i = 0; i < 8; i++) lengths[i / 4][i % 4] = 0;
        for (uint chunk = 0; chunk < parameters.chunks; chunk += 2) {
            uint4 fetched;
            if (thread < 2 * SIDE) fetched = queries[fetched_query * parameters.chunks + chunk + thread % 2];
            else fetched = train[fetched_row * parameters.chunks + chunk + thread % 2];
            GroupMemoryBarrierWithGroupSync();
            staged[thread / (2 * SIDE) * 2 * SIDE + thread % 2 * SIDE + thread / 2 % SIDE] = fetched;
            GroupMemoryBarrierWithGroupSync();
            [ForceUnroll] for (uint side = 0; side < 2; side++) {
                uint4 a[4];
                uint4 b[4];
                [ForceUnroll] for (uint i = 0; i < 4; i++) {
                    a[i] = staged[side * SIDE + thread / 16 * 4 + i];
                    b[i] = staged[(2 + side) * SIDE + 16 * i + column];
                    if (ELEMENT == BYTES) {
                        lengths[0][i] = dot16(a[i], a[i], lengths[0][i]);
                        lengths[1][i] = dot16(b[i], b[i], lengths[1][i]);
                    }
                }
                [ForceUnroll] for (uint i = 0; i < 16; i++) sums[i / 4][i % 4] = add<ELEMENT>(sums[i / 4][i % 4], a[i / 4], b[i % 4]);
            }
        }
        [ForceUnroll] for (uint i = 0; i < 16; i++) {
            uint q = i / 4;
            uint2 found = uint2(sums[q][i % 4], subset + subsets * (tile * SIDE + 16 * (i % 4) + column));
            if (ELEMENT == BYTES) found.x = lengths[0][q] + lengths[1][i % 4] - 2 * found.x;
            if (!precedes(bounds[q], found) & (found.y < parameters.train_count) & (first_slot + q <= last_slot)) {
                if (allows(parameters, filter, query_rows[q], found.y)) {
                    if (parameters.listing == 0) {
                        bounds[q] = found;
                    } else {
                        uint slot = count[0].add(1);
                        if (slot < parameters.capacity) output[slot] = uint4(first_slot + q, found.y, found.x, 0);
                    }
                }
            }
        }
    }
    if (parameters.listing != 0) return;

    [ForceUnroll] for (uint q = 0; q < 4; q++) nearest[column * SIDE + thread / 16 * 4 + q] = bounds[q];
    GroupMemoryBarrierWithGroupSync();
    if (thread >= SIDE) return;
    uint2 best = uint2(NONE);
    [ForceUnroll] for (uint i = 0; i < 16; i++) {
        if (precedes(nearest[i * SIDE + thread], best)) best = nearest[i * SIDE + thread];
    }
    minima[group * SIDE + thread] = best;
}

#define SWEEP(name, element) \
    [shader("compute")] [numthreads(THREADS, 1, 1)] \
    void name(uniform SweepParameters parameters, [Holds("u8")] StructuredBuffer<uint4> queries, [Holds("u8")] StructuredBuffer<uint4> train, \
              [Holds("[u32; 4]")] StructuredBuffer<uint4> states, StructuredBuffer<int> filter, [Holds("[u32; 2]")] RWStructuredBuffer<uint2> minima, \
              RWStructuredBuffer<Atomic<uint>> count, [Holds("[u32; 4]")] RWStructuredBuffer<uint4> output, \
              uint3 group: SV_GroupID, uint thread: SV_GroupIndex) { \
        sweep<element>(parameters, queries, train, states, filter, minima, count, output, group.x, thread); \
    }

SWEEP(sweep_bits, BITS)
SWEEP(sweep_bytes, BYTES)
SWEEP(sweep_floats, FLOATS)

/// Tightens each query's bound to the farthest of its subsets' nearest rows.
[shader("compute")]
[numthreads(SIDE, 1, 1)]
void bound_lists(uniform SweepParameters parameters, [Holds("[u32; 2]")] StructuredBuffer<uint2> minima, [Holds("[u32; 4]")] RWStructuredBuffer<uint4> states,
                 uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint slot = group.x * SIDE + thread;
    if (slot >= parameters.count) return;
    uint2 farthest = uint2(0);
    for (uint subset = 0; subset < parameters.subsets; subset++) {
        uint2 best = uint2(NONE);
        for (uint part = 0; part < parameters.parts; part++) {
            uint2 found = minima[((group.x * parameters.subsets + subset) * parameters.parts + part) * SIDE + thread];
            if (precedes(found, best)) best = found;
        }
        if (precedes(farthest, best)) farthest = best;
    }
    uint4 state = states[slot];
    if (precedes(farthest, state.yz)) states[slot] = uint4(state.x, farthest, 0);
}
