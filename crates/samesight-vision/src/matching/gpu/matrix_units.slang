// The frame of the searches on matrix units. Their bodies are CUDA, since Slang cannot state the instructions.
module matrix_units;
import search;

void search_tiles<let ROWS : int>(StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train, StructuredBuffer<int> terms,
                                  RWStructuredBuffer<int4> partials, uint rows[ROWS], uint4 range, uint first_partial, uint chunks) {
    __intrinsic_asm "search_tiles($0.data, $1.data, $2.data + $5.w, $3.data + $6, $4.m_data, $5.x, $5.y, $5.z, BITS ? $7 : 8)";
}

/// A warp has `8 * ROWS` queries, and each four of its threads every eighth of them.
public void search_slice<let ROWS : int>(SearchParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
                                         StructuredBuffer<int> terms, StructuredBuffer<uint4> candidates,
                                         StructuredBuffer<uint> counters, RWStructuredBuffer<int4> partials, uint group, uint thread) {
    Split work = split(parameters, counters[parameters.counter]);
    uint slice = group / work.blocks;
    if (slice >= work.slices) return;

    uint first_slot = group % work.blocks * BLOCK + thread / 32 * 8 * ROWS + thread % 32 / 4;
    uint rows[ROWS];
    [ForceUnroll] for (uint i = 0; i < ROWS; i++) rows[i] = query_row(parameters, candidates, min(first_slot + 8 * i, work.count - 1));
    uint first_tile = slice * work.slice_tiles;
    uint tiles = min(work.slice_tiles, (parameters.train_count + TILE - 1) / TILE - first_tile);
    uint4 range = uint4(first_tile, tiles, parameters.train_count, parameters.train_terms);
    search_tiles<ROWS>(queries, train, terms, partials, rows, range, slice * work.blocks * BLOCK + first_slot, parameters.chunks);
}
