import matrix_units;
import search;

[shader("compute")]
[numthreads(128, 1, 1)]
void search_mma(uniform SearchParameters parameters, StructuredBuffer<uint4> queries, StructuredBuffer<uint4> train,
        StructuredBuffer<int> terms, StructuredBuffer<uint4> candidates, StructuredBuffer<uint> counters,
        RWStructuredBuffer<int4> partials, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    __requirePrelude("#include \"search_mma.cuh\"");
    search_slice<8>(parameters, queries, train, terms, candidates, counters, partials, group.x, thread);
}
