import intrinsics;
import matrix_units;
import search;

#define SEARCH(name, prelude) \
    [shader("compute")] [numthreads(256, 1, 1)] \
    void name(uniform SearchParameters parameters, [Holds("u8")] StructuredBuffer<uint4> queries, [Holds("u8")] StructuredBuffer<uint4> train, \
              StructuredBuffer<int> terms, [Holds("[u32; 4]")] StructuredBuffer<uint4> candidates, StructuredBuffer<uint> counters, \
              [Holds("[i32; 4]")] RWStructuredBuffer<int4> partials, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) { \
        __requirePrelude(prelude); \
        search_slice<4>(parameters, queries, train, terms, candidates, counters, partials, group.x, thread); \
    }

SEARCH(search_wgmma, "constexpr bool BITS = false;\n#include \"search_wgmma.cuh\"")
SEARCH(search_wgmma_bits, "constexpr bool BITS = true;\n#include \"search_wgmma.cuh\"")
