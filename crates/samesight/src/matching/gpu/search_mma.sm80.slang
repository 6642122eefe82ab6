// The search on matrix units. Its body is `search_mma.cuh`, since Slang cannot state the instructions.
import search;

void search_tiles(StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train, StructuredBuffer<int> terms,
                  RWStructuredBuffer<int4> partials, uint rows[8], uint4 range, uint first_partial) {
    __requirePrelude("#include \"search_mma.cuh\"");
    __intrinsic_asm "search_tiles($0.data, $1.data, $2.data + $5.w, $3.data + $6, $4.m_data, $5.x, $5.y, $5.z)";
}

[shader("compute")]
[numthreads(128, 1, 1)]
void search_mma(uniform SearchParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
                StructuredBuffer<int> terms, StructuredBuffer<uint4> candidates, StructuredBuffer<uint> counters,
                RWStructuredBuffer<int4> partials, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Split work = split(parameters, counters[parameters.counter]);
    uint slice = group.x / work.blocks;
    if (slice >= work.slices) return;

    // A warp has 64 queries, and each four of its threads every eighth of them.
    uint first_slot = group.x % work.blocks * BLOCK + thread / 32 * 64 + thread % 32 / 4;
    uint rows[8];
    [ForceUnroll] for (uint i = 0; i < 8; i++) rows[i] = query_row(parameters, candidates, min(first_slot + 8 * i, work.count - 1));
    uint end_tile = min((slice + 1) * work.slice_tiles, (parameters.train_count + TILE - 1) / TILE);
    uint4 range = uint4(slice * work.slice_tiles, end_tile, parameters.train_count, parameters.train_terms);
    search_tiles(queries, train, terms, partials, rows, range, slice * work.blocks * BLOCK + first_slot);
}
