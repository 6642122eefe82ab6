// Lays out the features of sorted points, up to the limit.
import intrinsics;
import pyramid;

struct SelectParameters {
    uint capacity;
    /// How many features are wanted, and how many their buffer holds.
    uint limit;
    uint feature_capacity;
    uint upright;
};

static const uint THREADS = POINTS_PER_RUN;

groupshared uint counts[THREADS];
groupshared Atomic<uint> earlier;

/// `summary` gets the numbers of points and of features, whether or not they fit their buffers.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void place_features(
    uniform SelectParameters parameters, StructuredBuffer<uint> point_count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> points,
    [Holds("[u32; 5]")] StructuredBuffer<uint> orientations, StructuredBuffer<uint> run_totals,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> features, RWStructuredBuffer<uint> summary,
    uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint count = min(min(point_count[0], parameters.capacity), parameters.limit);
    uint index = group.x * THREADS + thread;
    if (index == 0) {
        summary[0] = point_count[0];
        if (count == 0) summary[1] = 0;
    }
    if (group.x * THREADS >= count) return;

    uint own = 1;
    uint first = index;
    if (parameters.upright == 0) {
        own = 0;
        if (index < count) own = orientations[5 * index];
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
        first = earlier.load() + sum - own;
    }
    if (index >= count) return;
    uint4 point = points[index];
    for (uint i = 0; (i < own) & (first + i < min(parameters.limit, parameters.feature_capacity)); i++) {
        uint angle = 0;
        if (parameters.upright == 0) angle = orientations[5 * index + 1 + i];
        features[first + i] = uint4(angle, point.yzw);
    }
    if (index == count - 1) summary[1] = min(first + own, parameters.limit);
}
