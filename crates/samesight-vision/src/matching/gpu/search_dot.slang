// The search by byte dot products or counts of bits. A thread keeps two queries in registers, and the train rows pass by in
// shared memory.
import intrinsics;
import search;

struct TermParameters {
    uint first_count;
    uint second_count;
    uint chunks;
};

/// The terms of two sets, each padded to whole tiles.
[shader("compute")]
[numthreads(TILE, 1, 1)]
void row_terms(uniform TermParameters parameters, [Holds("u8")] StructuredBuffer<uint4> first, [Holds("u8")] StructuredBuffer<uint4> second,
               RWStructuredBuffer<int> terms, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint first_tiles = (parameters.first_count + TILE - 1) / TILE;
    uint tiles = first_tiles + (parameters.second_count + TILE - 1) / TILE;
    for (uint tile = group.x; tile < tiles; tile += 65535) {
        bool in_first = tile < first_tiles;
        uint row = select(in_first, tile, tile - first_tiles) * TILE + thread;
        int term = NO_KEY;
        if (row < select(in_first, parameters.first_count, parameters.second_count)) {
            if (in_first) term = int(product(parameters.chunks, first, row, first, row) << 8);
            else term = int(product(parameters.chunks, second, row, second, row) << 8);
        }
        terms[tile * TILE + thread] = term + int(thread);
    }
}

static const uint THREADS = BLOCK / 2;
/// Half a tile, which is what WebGPU's limit on shared memory allows.
static const uint STAGED = TILE / 2;

groupshared uint4 staged_rows[8 * STAGED];
groupshared int staged_terms[STAGED];

void search<let CHUNKS : uint>(SearchParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
                               StructuredBuffer<int> terms, StructuredBuffer<uint4> candidates, StructuredBuffer<uint> counters,
                               RWStructuredBuffer<int4> partials, uint group, uint thread) {
    Split work = split(parameters, counters[parameters.counter]);
    uint slice = group / work.blocks;
    uint first_slot = group % work.blocks * BLOCK + thread;
    if (slice >= work.slices) return;

    uint4 query[2][CHUNKS];
    [ForceUnroll] for (uint q = 0; q < 2; q++) {
        uint row = query_row(parameters, candidates, min(first_slot + q * THREADS, work.count - 1));
        [ForceUnroll] for (uint i = 0; i < CHUNKS; i++) query[q][i] = queries[CHUNKS * row + i];
    }
    int4 best[2] = { NO_ROWS, NO_ROWS };
    uint end = min((slice + 1) * work.slice_tiles * TILE, parameters.train_count);
    for (uint start = slice * work.slice_tiles * TILE; start < end; start += STAGED) {
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint i = 0; i < CHUNKS * STAGED; i += THREADS) {
            uint4 bytes = uint4(0);
            if (CHUNKS * start + i + thread < CHUNKS * end) bytes = train[CHUNKS * start + i + thread];
            staged_rows[i + thread] = bytes;
        }
        if (thread < STAGED) staged_terms[thread] = terms[parameters.train_terms + start + thread];
        GroupMemoryBarrierWithGroupSync();

        int2 keys[2] = { int2(NO_KEY), int2(NO_KEY) };
        for (uint pair = 0; pair < STAGED; pair += 2) {
            [ForceUnroll] for (uint row = 0; row < 2; row++) {
                uint products[2] = { 0, 0 };
                [ForceUnroll] for (uint i = 0; i < CHUNKS; i++) {
                    uint4 bytes = staged_rows[CHUNKS * (pair + row) + i];
                    [ForceUnroll] for (uint q = 0; q < 2; q++) products[q] = multiply(CHUNKS, query[q][i], bytes, products[q]);
                }
                [ForceUnroll] for (uint q = 0; q < 2; q++) {
                    int key = int(uint(staged_terms[pair + row]) - (products[q] << 9));
                    keys[q] = int2(min(keys[q].x, key), min(keys[q].y, max(keys[q].x, key)));
                }
            }
        }
        [ForceUnroll] for (uint q = 0; q < 2; q++) {
            [ForceUnroll] for (uint i = 0; i < 2; i++) best[q] = offer(best[q], keys[q][i] >> 8, int(start & ~(TILE - 1)) + (keys[q][i] & 255));
        }
    }
    [ForceUnroll] for (uint q = 0; q < 2; q++) partials[slice * work.blocks * BLOCK + first_slot + q * THREADS] = best[q];
}

#define SEARCH(name, chunks) \
    [shader("compute")] [numthreads(THREADS, 1, 1)] \
    void name(uniform SearchParameters parameters, [Holds("u8")] StructuredBuffer<uint4> queries, [Holds("u8")] StructuredBuffer<uint4> train, \
              StructuredBuffer<int> terms, [Holds("[u32; 4]")] StructuredBuffer<uint4> candidates, StructuredBuffer<uint> counters, \
              [Holds("[i32; 4]")] RWStructuredBuffer<int4> partials, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) { \
        search<chunks>(parameters, queries, train, terms, candidates, counters, partials, group.x, thread); \
    }

SEARCH(search_dot, 8)
SEARCH(search_256_bits, 2)
SEARCH(search_512_bits, 4)
