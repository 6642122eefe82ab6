// The sweeps of `lists.rs`. A thread compares four queries with four train rows.
import intrinsics;

struct SweepParameters {
    uint count;
    uint train_count;
    /// The 16-byte chunks of a row: an even number.
    uint chunks;
    /// Row r is in hand r % hands, and each hand's tiles are shared by `parts` groups.
    uint hands;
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

static const uint SIDE = 64;
static const uint THREADS = 256;
static const uint NONE = 0xffffffff;
static const uint MASK = 1;
static const uint DISCS = 2;
static const int BITS = 0;
static const int BYTES = 1;
static const int FLOATS = 2;

/// Two chunks of each query, then of each train row.
groupshared uint4 staged[4 * SIDE];
groupshared uint2 nearest[SIDE * 16];

bool allows(SweepParameters parameters, StructuredBuffer<int> filter, uint seeker, uint row) {
    if (parameters.shape == 0) return true;
    uint query = select(parameters.reversed == 0, seeker, row), train = select(parameters.reversed == 0, row, seeker);
    uint queries = parameters.filter_queries, rows = parameters.filter_rows;
    if (parameters.shape == MASK) return ((uint(filter[query * ((rows + 31) / 32) + train / 32]) >> (train % 32)) & 1) != 0;
    int a = filter[query], b = filter[queries + query];
    int x = filter[3 * queries + train], y = filter[3 * queries + rows + train];
    if (parameters.shape == DISCS) {
        uint across = uint(min(abs(a - x), 32767)), down = uint(min(abs(b - y), 32767));
        return across * across + down * down <= parameters.tolerance;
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

/// A seeker is its query's row, and the measure and index of the last train row that it wants.
void sweep<let ELEMENT : int>(SweepParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
                              StructuredBuffer<uint4> seekers, StructuredBuffer<int> filter, RWStructuredBuffer<uint2> minima,
                              RWStructuredBuffer<Atomic<uint>> count, RWStructuredBuffer<uint4> output, uint group, uint thread) {
    uint hands = parameters.hands, last_slot = parameters.count - 1;
    uint part = group % parameters.parts, hand = group / parameters.parts % hands, block = group / parameters.parts / hands;
    uint tiles = (parameters.train_count + hands * SIDE - 1) / (hands * SIDE);
    uint first_slot = block * SIDE + thread / 16 * 4, column = thread % 16;

    uint seeker_rows[4];
    uint2 bounds[4];
    [ForceUnroll] for (uint q = 0; q < 4; q++) {
        uint4 seeker = seekers[min(first_slot + q, last_slot)];
        seeker_rows[q] = seeker.x;
        bounds[q] = seeker.yz;
        // `float_bound` in `shortlist.rs` gives the reason.
        if (ELEMENT == FLOATS) bounds[q] = uint2(max(seeker.y, (127u - 80) << 23) + (1u << 13), NONE);
        if (parameters.listing == 0) bounds[q] = uint2(NONE);
    }
    uint fetched_query = seekers[min(block * SIDE + thread / 2 % SIDE, last_slot)].x;

    for (uint tile = part; tile < tiles; tile += parameters.parts) {
        uint fetched_row = min(hand + hands * (tile * SIDE + thread / 2 % SIDE), parameters.train_count - 1);
        uint sums[4][4], lengths[2][4];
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
                uint4 a[4], b[4];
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
            uint2 found = uint2(sums[q][i % 4], hand + hands * (tile * SIDE + 16 * (i % 4) + column));
            if (ELEMENT == BYTES) found.x = lengths[0][q] + lengths[1][i % 4] - 2 * found.x;
            if (!precedes(bounds[q], found) & (found.y < parameters.train_count) & (first_slot + q <= last_slot)) {
                if (allows(parameters, filter, seeker_rows[q], found.y)) {
                    if (parameters.listing == 0) {
                        bounds[q] = found;
                    } else {
                        uint place = count[0].add(1);
                        if (place < parameters.capacity) output[place] = uint4(first_slot + q, found.y, found.x, 0);
                    }
                }
            }
        }
    }
    if (parameters.listing != 0) return;

    [ForceUnroll] for (uint q = 0; q < 4; q++) nearest[column * SIDE + thread / 16 * 4 + q] = bounds[q];
    GroupMemoryBarrierWithGroupSync();
    if (thread >= SIDE) return;
    uint2 least = uint2(NONE);
    [ForceUnroll] for (uint i = 0; i < 16; i++) {
        if (precedes(nearest[i * SIDE + thread], least)) least = nearest[i * SIDE + thread];
    }
    minima[group * SIDE + thread] = least;
}

#define SWEEP(name, element) \
    [shader("compute")] [numthreads(THREADS, 1, 1)] \
    void name(uniform SweepParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train, \
              StructuredBuffer<uint4> seekers, StructuredBuffer<int> filter, RWStructuredBuffer<uint2> minima, \
              RWStructuredBuffer<Atomic<uint>> count, RWStructuredBuffer<uint4> output, \
              uint3 group: SV_GroupID, uint thread: SV_GroupIndex) { \
        sweep<element>(parameters, queries, train, seekers, filter, minima, count, output, group.x, thread); \
    }

SWEEP(sweep_bits, BITS)
SWEEP(sweep_bytes, BYTES)
SWEEP(sweep_floats, FLOATS)

/// Tightens each seeker's bound to the farthest of its hands' nearest rows.
[shader("compute")]
[numthreads(SIDE, 1, 1)]
void bound_lists(uniform SweepParameters parameters, StructuredBuffer<uint2> minima, RWStructuredBuffer<uint4> seekers,
                 uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint slot = group.x * SIDE + thread;
    if (slot >= parameters.count) return;
    uint2 farthest = uint2(0);
    for (uint hand = 0; hand < parameters.hands; hand++) {
        uint2 least = uint2(NONE);
        for (uint part = 0; part < parameters.parts; part++) {
            uint2 found = minima[((group.x * parameters.hands + hand) * parameters.parts + part) * SIDE + thread];
            if (precedes(found, least)) least = found;
        }
        if (precedes(farthest, least)) farthest = least;
    }
    uint4 seeker = seekers[slot];
    if (precedes(farthest, seeker.yz)) seekers[slot] = uint4(seeker.x, farthest, 0);
}
