// Puts points in the order of their words. No two are equal, so a point's position is the number that precede it.
import intrinsics;

struct SortParameters {
    uint capacity;
    /// The length of the sorted runs to merge.
    uint run;
    /// Only this many points are wanted.
    uint limit;
};

bool precedes(uint4 a, uint4 b) {
    return (a.x < b.x) | ((a.x == b.x) & ((a.y < b.y) | ((a.y == b.y) & ((a.z < b.z) | ((a.z == b.z) & (a.w < b.w))))));
}

// The points that one group sorts.
static const uint RUN = 256; // Rust: usize
// The runs that one launch merges.
static const uint WAYS = 8; // Rust: u32

groupshared uint4 run_points[RUN];

/// Sorts each group's own points.
[shader("compute")]
[numthreads(RUN, 1, 1)]
void sort_runs(
    uniform SortParameters parameters, StructuredBuffer<uint> point_count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> points,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> sorted, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    uint first = group.x * RUN;
    uint count = min(point_count[0], parameters.capacity);
    if (first >= count) return;
    uint4 point = uint4(0xffffffff);
    if (first + thread < count) point = points[first + thread];
    run_points[thread] = point;
    GroupMemoryBarrierWithGroupSync();

    // Scores alone nearly always settle the order.
    uint rank = 0;
    uint equals = 0;
    for (uint start = 0; start < RUN; start += 16) {
        [ForceUnroll] for (uint i = 0; i < 16; i++) {
            rank += uint(run_points[start + i].x < point.x);
            equals += uint(run_points[start + i].x == point.x);
        }
    }
    if (first + thread >= count) return;
    if (equals > 1) {
        rank = 0;
        for (uint i = 0; i < RUN; i++) rank += uint(precedes(run_points[i], point));
    }
    sorted[first + rank] = point;
}

/// Merges runs eight at a time. The searches go in step, so that their loads overlap.
[shader("compute")]
[numthreads(RUN, 1, 1)]
void merge_runs(
    uniform SortParameters parameters, StructuredBuffer<uint> point_count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> points,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> sorted, uint3 global: SV_DispatchThreadID
) {
    uint count = min(point_count[0], parameters.capacity);
    uint run = parameters.run;
    // Past the limit, a run holds only points that an earlier merge dropped.
    if ((global.x >= count) | ((global.x & (run - 1)) >= parameters.limit)) return;
    uint4 point = points[global.x];
    uint first = global.x & ~(run * WAYS - 1);
    uint kept = min(run, parameters.limit);
    uint before[WAYS];
    [ForceUnroll] for (uint way = 0; way < WAYS; way++) before[way] = 0;
    for (uint step = run; step != 0; step /= 2) {
        [ForceUnroll] for (uint way = 0; way < WAYS; way++) {
            uint probe = first + way * run + before[way] + step - 1;
            bool inside = (before[way] + step <= kept) & (probe < count);
            before[way] += select(inside & precedes(points[select(inside, probe, global.x)], point), step, 0);
        }
    }
    uint rank = 0;
    [ForceUnroll] for (uint way = 0; way < WAYS; way++) rank += before[way];
    if (rank < parameters.limit) sorted[first + rank] = point;
}
