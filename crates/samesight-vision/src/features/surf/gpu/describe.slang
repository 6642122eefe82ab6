// A group gives one feature its angle and its descriptor. `orientation.rs` and `descriptor.rs` are the twins.
import angles;
import boxes;
import intrinsics;
import unit_length;

struct WindowParameters {
    uint4 integral;
    uint groups;
    uint capacity;
    /// 0 keeps the angles, 1 finds them and 2 sets them upright.
    uint angle_mode;
    /// The values in a descriptor, or 0 for no descriptors.
    uint values;
    uint length;
};

static const uint THREADS = 128;
static const uint WAVELETS = 113;
static const uint WEIGHTS = OWN_TABLES + WAVELETS;
// Votes go by whole degrees: each multiple of five has a bin, and so have the four degrees after it.
static const uint BINS = 144; // Rust: usize
// The bins less than 30 degrees from a multiple of five.
static const uint SECTOR = 23; // Rust: usize
// The samples along a side of a descriptor's window.
static const uint WINDOW = 21; // Rust: usize

/// The bins' x, then their y.
groupshared Atomic<int> bins[2 * BINS];
groupshared int2 sectors[BINS / 2];
groupshared Atomic<uint> sector_bits;
groupshared Atomic<uint> best;

void vote(Integral integral, StructuredBuffer<uint> sums, StructuredBuffer<uint> tables, uint4 point, uint wavelet) {
    uint size = (point.w >> 12) & 0x7ffff;
    uint half = (size + 30) / 60;
    uint side = 2 * half;
    uint2 offset = uint2(wavelet & 0xff, (wavelet >> 8) & 0xff) * size * 32 / 15;
    int2 edge = ((int2(point.zy + offset) - int(6 * size * 32 / 15)) >> 8) + 1 - int(half);
    if ((min(edge.x, edge.y) < 0) | (edge.x + int(side) > int(integral.width)) | (edge.y + int(side) > int(integral.height))) return;
    uint corner = integral.corner(uint(edge.x), uint(edge.y));
    int2 firsts = int2(integral.sum(sums, corner, half, side), integral.sum(sums, corner, side, half));
    int2 vote = (integral.sum(sums, corner, side, side) - 2 * firsts) >> (max(top_bit(side * half), 3) - 3);
    uint degrees = (direction(tables, vote.x, vote.y) * 360 + ANGLE_STEPS / 2) / ANGLE_STEPS % 360;
    uint bin = (degrees / 5 * 2 + uint(degrees % 5 != 0) + SECTOR / 2) % BINS;
    bins[bin].add(vote.x * int(wavelet >> 16));
    bins[BINS + bin].add(vote.y * int(wavelet >> 16));
}

uint orientation(Integral integral, StructuredBuffer<uint> sums, StructuredBuffer<uint> tables, uint4 point, uint thread) {
    GroupMemoryBarrierWithGroupSync();
    [ForceUnroll] for (uint first = 0; first < 2 * BINS; first += THREADS) {
        if (first + thread < 2 * BINS) bins[first + thread].store(0);
    }
    if (thread == 0) {
        sector_bits.store(1);
        best.store(0);
    }
    GroupMemoryBarrierWithGroupSync();
    if (thread < WAVELETS) vote(integral, sums, tables, point, tables[OWN_TABLES + thread]);
    GroupMemoryBarrierWithGroupSync();
    int2 sector = 0;
    if (thread < BINS / 2) {
        [ForceUnroll] for (uint i = 0; i < SECTOR; i++) {
            uint bin = min(2 * thread + i, 2 * thread + i - BINS);
            sector += int2(bins[bin].load(), bins[BINS + bin].load());
        }
        sectors[thread] = sector;
        sector_bits.or(uint(abs(sector.x) | abs(sector.y)));
    }
    GroupMemoryBarrierWithGroupSync();
    uint shift = max(top_bit(sector_bits.load()), 14) - 14;
    uint2 parts = uint2(abs(sector)) >> shift;
    if (thread < BINS / 2) best.max(((parts.x * parts.x + parts.y * parts.y) & ~127u) | (127 - thread));
    GroupMemoryBarrierWithGroupSync();
    int2 longest = sectors[127 - best.load() % 128] >> shift;
    return direction(tables, longest.x, longest.y);
}

groupshared int samples[WINDOW * WINDOW];
/// Of each row of each block: dx and |dx| where dy is not negative, then where it is; and the same of dy.
groupshared int4 strips[2 * 80];

int4 block_sum(uint block, uint part) {
    int4 sum = 0;
    [ForceUnroll] for (uint row = 0; row < 5; row++) sum += strips[2 * (5 * block + row) + part];
    return sum;
}

uint descriptor_word(WindowParameters parameters, StructuredBuffer<uint> sums, StructuredBuffer<uint> tables, uint4 feature, uint thread) {
    uint spacing = max(((feature.w >> 12) & 0x7ffff) * 7 / 40, 1) * 256 / WINDOW;
    Sampler sampler = Sampler(Integral(parameters.integral), tables, uint4(feature.zy, spacing, feature.w & 0xfff));
    for (uint index = thread; index < WINDOW * WINDOW; index += THREADS) {
        // Three rows at a time, so that a warp's samples lie close together whatever the angle.
        uint x = index / 3 % WINDOW;
        uint y = index / (3 * WINDOW) * 3 + index % 3;
        samples[y * WINDOW + x] = sampler.sample(sums, 2 * int(x) - 20, 2 * int(y) - 20);
    }
    GroupMemoryBarrierWithGroupSync();
    if (thread < 80) {
        uint y = thread / 20 * 5 + thread % 5;
        uint left = thread / 5 % 4 * 5;
        int4 sums_x = 0;
        int4 sums_y = 0;
        [ForceUnroll] for (uint i = 0; i < 5; i++) {
            uint index = y * WINDOW + left + i;
            int falling = samples[index + WINDOW + 1] - samples[index];
            int rising = samples[index + 1] - samples[index + WINDOW];
            int2 gradient = int2(falling + rising, falling - rising) * int(tables[WEIGHTS + 5 * thread + i]);
            sums_x += falling < rising ? int4(0, 0, gradient.x, abs(gradient.x)) : int4(gradient.x, abs(gradient.x), 0, 0);
            sums_y += falling < -rising ? int4(0, 0, gradient.y, abs(gradient.y)) : int4(gradient.y, abs(gradient.y), 0, 0);
        }
        strips[2 * thread] = sums_x;
        strips[2 * thread + 1] = sums_y;
    }
    GroupMemoryBarrierWithGroupSync();
    int4 values = 0;
    if ((parameters.values == 128) & (thread < 32)) values = block_sum(thread / 2, thread % 2);
    if ((parameters.values == 64) & (thread < 16)) {
        int4 sums_x = block_sum(thread, 0);
        int4 sums_y = block_sum(thread, 1);
        values = int4(sums_x.x + sums_x.z, sums_y.x + sums_y.z, sums_x.y + sums_x.w, sums_y.y + sums_y.w);
    }
    return to_bytes(values, parameters.length, thread);
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void describe_surf(
    uniform WindowParameters parameters, StructuredBuffer<uint> sums, StructuredBuffer<uint> tables,
    StructuredBuffer<uint> counts, [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> points,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> features,
    [Holds("u8")] RWStructuredBuffer<uint> rows, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    for (uint index = group.x; index < min(counts[0], parameters.capacity); index += parameters.groups) {
        uint4 feature = points[index];
        uint angle = select(parameters.angle_mode == 0, feature.w & 0xfff, 3 * ANGLE_STEPS / 4);
        if (parameters.angle_mode == 1) angle = orientation(Integral(parameters.integral), sums, tables, feature, thread);
        feature.w = (feature.w & ~0xfffu) | angle;
        if (thread == 0) features[index] = feature;
        if (parameters.values != 0) {
            uint word = descriptor_word(parameters, sums, tables, feature, thread);
            if (thread < 32) rows[32 * index + thread] = select(4 * thread < parameters.values, word, 0);
        }
    }
}
