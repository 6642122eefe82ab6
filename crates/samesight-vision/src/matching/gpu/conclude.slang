// Merges the slices' results, settles the second nearest, and gives the verdict.
import intrinsics;
import search;

/// Write both neighbours in the query's place.
static const uint NEIGHBOURS = 0;
/// Append the match if it passes.
static const uint FORWARD = 1;
/// Append the candidate if the way back passes and leads to its query.
static const uint BACKWARD = 2;

static const uint THREADS = 256;
static const uint QUERIES = 32;
static const uint NONE = 0xffffffff;

/// For each query that is to be settled: its place in the group, its row and its nearest row.
groupshared uint3 unsettled[QUERIES];
groupshared Atomic<uint> unsettled_count;
groupshared Atomic<int> rivals[QUERIES];

/// `options.rs` has the twin.
bool accepts(SearchParameters parameters, uint4 nearest) {
    uint first = nearest.y, second = nearest.w;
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
void conclude(uniform SearchParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
              StructuredBuffer<int> terms, StructuredBuffer<uint4> candidates, StructuredBuffer<int4> partials,
              RWStructuredBuffer<Atomic<uint>> counters, RWStructuredBuffer<uint4> output,
              uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Split work = split(parameters, counters[parameters.counter].load());
    uint slot = group.x * QUERIES + thread;
    bool active = (thread < QUERIES) & (slot < work.count);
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
        active = (parameters.verdict == NEIGHBOURS) | accepts(parameters, completed(best, query_length));
        rivals[thread].store(NO_KEY);
        if (active & (parameters.grouped != 0)) unsettled[unsettled_count.add(1)] = uint3(thread, row, uint(best.y));
    }
    GroupMemoryBarrierWithGroupSync();

    for (uint index = thread / 32; index < unsettled_count.load(); index += THREADS / 32) {
        uint3 item = unsettled[index];
        // A group is two neighbouring rows out of every eight in a tile.
        uint rival = (item.z & ~0x79u) | (thread % 32 / 2 * 8) | (thread % 2);
        if ((rival != item.z) & (rival < parameters.train_count)) {
            uint sum = product(parameters.chunks, queries, item.y, train, rival);
            rivals[item.x].min(int(uint(terms[parameters.train_terms + rival]) - (sum << 9)));
        }
    }
    GroupMemoryBarrierWithGroupSync();
    if (!active) return;

    int key = rivals[thread].load();
    int2 rival = int2(key >> 8, (best.y & ~int(TILE - 1)) + (key & 255));
    if ((rival.x < best.z) | ((rival.x == best.z) & (rival.y < best.w))) best = int4(best.xy, rival);
    uint4 nearest = completed(best, query_length);
    if (parameters.verdict == NEIGHBOURS) {
        output[row] = nearest;
    } else if (accepts(parameters, nearest)) {
        uint4 found = uint4(parameters.query_base + row, nearest.xy, 0);
        if (parameters.verdict == BACKWARD) {
            found = candidates[parameters.first + slot];
            if (found.x != parameters.query_base + nearest.x) return;
        }
        output[counters[parameters.output_counter].add(1)] = found;
    }
}
