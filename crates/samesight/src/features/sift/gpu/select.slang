// Puts points in the canonical order, and lays out their features up to the limit. No two points are equal, so a
// point's place is the number that precede it.
import pyramid;

struct SelectParameters {
    uint capacity;
    /// The length of the sorted runs to merge.
    uint run;
    /// The most features wanted, and the most that their buffer holds.
    uint limit;
    uint feature_capacity;
    uint upright;
};

static const uint THREADS = 256;
static const uint WAYS = 8;

groupshared uint4 run_points[THREADS];

/// Sorts each group's own points, and zeroes its count of features for `orient`.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void sort_runs(uniform SelectParameters parameters, StructuredBuffer<uint> point_count, StructuredBuffer<uint4> points,
               RWStructuredBuffer<uint4> sorted, RWStructuredBuffer<uint> run_totals,
               uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint first = group.x * THREADS, count = min(point_count[0], parameters.capacity);
    if (thread == 0) run_totals[group.x] = 0;
    if (first >= count) return;
    uint4 point = uint4(0xffffffff);
    if (first + thread < count) point = points[first + thread];
    run_points[thread] = point;
    GroupMemoryBarrierWithGroupSync();

    // Scores alone nearly always settle the order.
    uint place = 0, equals = 0;
    for (uint start = 0; start < THREADS; start += 16) {
        [ForceUnroll] for (uint i = 0; i < 16; i++) {
            place += uint(run_points[start + i].x < point.x);
            equals += uint(run_points[start + i].x == point.x);
        }
    }
    if (first + thread >= count) return;
    if (equals > 1) {
        place = 0;
        for (uint i = 0; i < THREADS; i++) place += uint(precedes(run_points[i], point));
    }
    sorted[first + place] = point;
}

/// Merges runs eight at a time. The searches go in step, so that their loads overlap.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void merge_runs(uniform SelectParameters parameters, StructuredBuffer<uint> point_count, StructuredBuffer<uint4> points,
                RWStructuredBuffer<uint4> sorted, uint3 global: SV_DispatchThreadID) {
    uint count = min(point_count[0], parameters.capacity), run = parameters.run;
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
    uint place = 0;
    [ForceUnroll] for (uint way = 0; way < WAYS; way++) place += before[way];
    if (place < parameters.limit) sorted[first + place] = point;
}

groupshared uint counts[THREADS];
groupshared Atomic<uint> earlier;

/// `summary` gets the numbers of points and of features, whether or not they fit their buffers.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void place_features(uniform SelectParameters parameters, StructuredBuffer<uint> point_count, StructuredBuffer<uint4> points,
                    StructuredBuffer<uint> angles, StructuredBuffer<uint> run_totals, RWStructuredBuffer<uint4> features,
                    RWStructuredBuffer<uint> summary, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint count = min(min(point_count[0], parameters.capacity), parameters.limit);
    uint index = group.x * THREADS + thread;
    if (index == 0) {
        summary[0] = point_count[0];
        if (count == 0) summary[1] = 0;
    }
    if (group.x * THREADS >= count) return;

    uint own = 1, place = index;
    if (parameters.upright == 0) {
        own = 0;
        if (index < count) own = angles[5 * index];
        counts[thread] = own;
        if (thread == 0) earlier.store(0);
        GroupMemoryBarrierWithGroupSync();
        uint sum = 0;
        for (uint run = thread; run < group.x; run += THREADS) sum += run_totals[run];
        earlier.add(sum);
        sum = own;
        for (uint step = 1; step < THREADS; step *= 2) {
            if (thread >= step) sum += counts[thread - step];
            GroupMemoryBarrierWithGroupSync();
            counts[thread] = sum;
            GroupMemoryBarrierWithGroupSync();
        }
        place = earlier.load() + sum - own;
    }
    if (index >= count) return;
    uint4 point = points[index];
    for (uint i = 0; (i < own) & (place + i < min(parameters.limit, parameters.feature_capacity)); i++) {
        uint angle = 0;
        if (parameters.upright == 0) angle = angles[5 * index + 1 + i];
        features[place + i] = uint4(angle, point.yzw);
    }
    if (index == count - 1) summary[1] = min(place + own, parameters.limit);
}
