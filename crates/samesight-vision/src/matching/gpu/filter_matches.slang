// Merges the slices' results, settles the second nearest, and applies the thresholds.
import intrinsics;
import search;

/// Write both neighbours in the query's place.
static const uint NEIGHBOURS = 0; // Rust: u32
/// Append the match if it passes.
static const uint FORWARD = 1; // Rust: u32
/// Append the candidate if the way back passes and leads to its query.
static const uint BACKWARD = 2; // Rust: u32

static const uint THREADS = 256;
/// The queries of one group of `filter_matches`.
static const uint FILTERED_QUERIES = 32; // Rust: usize
static const uint NONE = 0xffffffff;

/// For each query that is to be settled: its place in the group, its row and its nearest row.
groupshared uint3 unsettled[FILTERED_QUERIES];
groupshared Atomic<uint> unsettled_count;
groupshared Atomic<int> second_keys[FILTERED_QUERIES];

/// `thresholds.rs` has the twin.
bool accepts(SearchParameters parameters, uint4 nearest) {
    uint first = nearest.y;
    uint second = nearest.w;
    uint bound = mul_high(2 * second, parameters.ratio) + uint(2 * second * parameters.ratio != 0);
    bool distinct = (parameters.ratio == 0) | (first < bound);
    return (first <= parameters.limit) & ((second == NONE) | (distinct & (second - first >= parameters.margin)));
}

/// Index and squared distance of both rows.
uint4 completed(int4 best, int query_length) {
    return uint4(uint(best.y), uint(best.x + query_length), uint(best.w), select(best.w < 0, NONE, uint(best.z + query_length)));
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void filter_matches(uniform SearchParameters parameters, [Holds("u8")] StructuredBuffer<uint4> queries, [Holds("u8")] StructuredBuffer<uint4> train,
              StructuredBuffer<int> terms, [Holds("[u32; 4]")] StructuredBuffer<uint4> candidates, [Holds("[i32; 4]")] StructuredBuffer<int4> partials,
              RWStructuredBuffer<Atomic<uint>> counters, [Holds("[u32; 4]")] RWStructuredBuffer<uint4> output,
              uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Split work = split(parameters, counters[parameters.counter].load());
    uint slot = group.x * FILTERED_QUERIES + thread;
    bool active = (thread < FILTERED_QUERIES) & (slot < work.count);
    if (thread == 0) unsettled_count.store(0);
    GroupMemoryBarrierWithGroupSync();

    int4 best = NO_ROWS;
    int query_length = 0;
    uint row = 0;
    if (active) {
        row = query_row(parameters, candidates, slot);
        query_length = terms[parameters.query_terms + row] >> 8;
        for (uint slice = 0; slice < work.slices; slice++) {
            int4 partial = partials[slice * work.blocks * BLOCK + slot];
            best = offer(offer(best, partial.x, partial.y), partial.z, partial.w);
        }
        // Settling can only bring the second row nearer, so what fails now fails for good.
        active = (parameters.mode == NEIGHBOURS) | accepts(parameters, completed(best, query_length));
        second_keys[thread].store(NO_KEY);
        if (active & (parameters.grouped != 0)) unsettled[unsettled_count.add(1)] = uint3(thread, row, uint(best.y));
    }
    GroupMemoryBarrierWithGroupSync();

    for (uint index = thread / 32; index < unsettled_count.load(); index += THREADS / 32) {
        uint3 item = unsettled[index];
        // A group is two neighbouring rows out of every eight in a tile.
        uint other = (item.z & ~0x79u) | (thread % 32 / 2 * 8) | (thread % 2);
        if ((other != item.z) & (other < parameters.train_count)) {
            uint sum = product(parameters.chunks, queries, item.y, train, other);
            second_keys[item.x].min(int(uint(terms[parameters.train_terms + other]) - (sum << 9)));
        }
    }
    GroupMemoryBarrierWithGroupSync();
    if (!active) return;

    int key = second_keys[thread].load();
    int2 other = int2(key >> 8, (best.y & ~int(TILE - 1)) + (key & 255));
    if ((other.x < best.z) | ((other.x == best.z) & (other.y < best.w))) best = int4(best.xy, other);
    uint4 nearest = completed(best, query_length);
    if (parameters.mode == NEIGHBOURS) {
        output[row] = nearest;
    } else if (accepts(parameters, nearest)) {
        uint4 found = uint4(parameters.query_base + row, nearest.xy, 0);
        if (parameters.mode == BACKWARD) {
            found = candidates[parameters.first + slot];
            if (found.x != parameters.query_base + nearest.x) return;
        }
        output[counters[parameters.output_counter].add(1)] = found;
    }
}
