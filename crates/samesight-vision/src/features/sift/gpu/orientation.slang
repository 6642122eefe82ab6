// A point's orientations, one group to a point. `cpu/orientation.rs` and `orientation.rs` are the twins.
import angles;
import intrinsics;
import pyramid;
import patch;

static const uint THREADS = 64;
static const uint SIDE = ORIENTATION_SIDE;
// The bins of the histogram of gradient directions.
static const uint BINS = 36; // Rust: usize

groupshared int samples[SIDE * SIDE];
groupshared Atomic<uint> histogram[BINS];
groupshared Atomic<uint> largest;
groupshared uint smooth[BINS];
groupshared Atomic<uint> peak_count;
groupshared uint peaks[BINS / 2];

void vote(int dx, int dy, uint weight) {
    uint larger = uint(max(abs(dx), abs(dy)));
    uint smaller = uint(min(abs(dx), abs(dy)));
    uint ratio = (smaller << 8) / max(larger, 1);
    // In 256ths of a bin: the arctangent and the secant are polynomials in the ratio.
    uint direction = (ratio * ((1152 + 400) * 256 - 400 * ratio)) >> 16;
    direction = select(abs(dy) > abs(dx), 2304 - direction, direction);
    direction = select(dx < 0, 4608 - direction, direction);
    direction = select(dy < 0, 9216 - direction, direction);
    uint square = ratio * ratio;
    uint secant = 4096 + ((square * (2011 - ((square * 315) >> 16))) >> 16);
    uint votes = (((larger * secant) >> 12) * weight) >> 6;
    uint next = (votes * (direction & 255)) >> 8;
    histogram[(direction >> 8) % BINS].add(votes - next);
    histogram[((direction >> 8) + 1) % BINS].add(next);
}

/// `orientations` has five words a point: the count, then the angles.
/// `run_totals` sums the counts of each run of points.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void orient(
    uniform PatchParameters parameters, StructuredBuffer<uint4> octaves, [Holds("u16")] StructuredBuffer<uint> levels,
    StructuredBuffer<uint> tables, StructuredBuffer<uint> point_count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> points,
    [Holds("[u32; 5]")] RWStructuredBuffer<uint> orientations, RWStructuredBuffer<Atomic<uint>> run_totals,
    uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint count = min(point_count[0], parameters.limit);
    uint column = thread % SIDE;
    for (uint index = group.x; index < count; index += parameters.groups) {
        uint4 point = points[index];
        Patch patch = patch_for(parameters, octaves, point);
        int2 half_step = int2(int(tables[SIGMAS + scale_of(point)] * 5) >> 2, 0);
        [ForceUnroll] for (uint i = 0; i < SIDE * SIDE; i += THREADS) {
            samples[i + thread] = patch.sample(levels, half_step, 2 * int2(uint2(column, (i + thread) / SIDE)) - int(SIDE - 1));
        }
        if (thread < BINS) histogram[thread].store(0);
        GroupMemoryBarrierWithGroupSync();

        if (thread == 0) {
            largest.store(0);
            peak_count.store(0);
        }
        [ForceUnroll] for (uint i = 0; i < SIDE * SIDE; i += THREADS) {
            uint at = i + thread;
            if ((column < SIDE - 1) & (at < SIDE * (SIDE - 1))) {
                int falling = samples[at + SIDE + 1] - samples[at];
                int rising = samples[at + 1] - samples[at + SIDE];
                vote(falling + rising, falling - rising, tables[ORIENTATION_WEIGHTS + column] * tables[ORIENTATION_WEIGHTS + at / SIDE]);
            }
        }
        GroupMemoryBarrierWithGroupSync();

        uint left = (thread + BINS - 1) % BINS;
        uint right = (thread + 1) % BINS;
        if (thread < BINS) {
            uint height = 6 * histogram[thread].load() + 4 * (histogram[left].load() + histogram[right].load()) +
                          histogram[(thread + BINS - 2) % BINS].load() + histogram[(thread + 2) % BINS].load();
            smooth[thread] = height;
            largest.max(height);
        }
        GroupMemoryBarrierWithGroupSync();

        // The height, then the lower bin, decides among peaks.
        uint key = 0;
        uint angle = 0;
        if (thread < BINS) {
            uint excess = max(top_bit(largest.load() | 1), 19) - 19;
            int before = int(smooth[left] >> excess);
            int centre = int(smooth[thread] >> excess);
            int after = int(smooth[right] >> excess);
            if ((centre > before) & (centre >= after) & (5 * uint(centre) >= 4 * (largest.load() >> excess))) {
                uint shift = uint(128 * abs(after - before)) / uint(2 * centre - before - after);
                uint position = (thread + BINS) * 256 + select(after < before, 0 - shift, shift);
                angle = (position * 4 + 4) / 9 % ANGLE_STEPS;
                key = uint(centre) * 64 + 63 - thread;
                peaks[peak_count.add(1)] = key;
            }
        }
        GroupMemoryBarrierWithGroupSync();

        uint found = peak_count.load();
        if (key != 0) {
            uint rank = 0;
            for (uint i = 0; i < found; i++) rank += uint(peaks[i] > key);
            if (rank < parameters.orientations) orientations[5 * index + 1 + rank] = angle;
        }
        if (thread == 0) {
            if (found == 0) orientations[5 * index + 1] = 0;
            orientations[5 * index] = clamp(found, 1, parameters.orientations);
            run_totals[index / POINTS_PER_RUN].add(clamp(found, 1, parameters.orientations));
        }
    }
}
