// The peaks of each layer, and their fit among the neighbouring layers. `hessian.rs` is the twin.
import boxes;
import intrinsics;

struct SurfParameters {
    uint4 integral;
    uint groups;
    uint tiles;
    int threshold;
    uint capacity;
    uint mask_pitch;
};

static const uint THREADS = 256;
// A tile's cells, with one more on each side.
static const uint SIDE = 32; // Rust: usize
// The cells along a tile in which peaks are sought.
static const uint TILE = SIDE - 2; // Rust: usize
// The peaks that a group fits at a time.
static const uint FITTED = 9; // Rust: usize

struct Filter {
    uint size;
    uint inset;
    uint edge;
    uint octave;
    /// The shift and the factor of xx and yy, then of xy.
    uint4 means;

    __init(StructuredBuffer<uint4> filters, uint index) {
        uint4 first = filters[2 * index];
        size = first.x;
        inset = first.y;
        edge = first.z;
        octave = first.w;
        means = filters[2 * index + 1];
    }

    uint corner(Integral integral, uint2 cell) {
        uint2 pixel = (cell - (size / 2 >> octave)) << octave;
        return integral.corner(pixel.x, pixel.y);
    }

    /// xx and yy.
    int2 straight(Integral integral, StructuredBuffer<uint> sums, uint2 cell) {
        uint lobe = size / 3;
        uint length = size - 2 * inset;
        uint start = corner(integral, cell);
        uint row = start + inset * integral.pitch;
        int xx = integral.sum(sums, row, size, length) - 3 * integral.sum(sums, row + lobe, lobe, length);
        int yy = integral.sum(sums, start + inset, length, size) - 3 * integral.sum(sums, start + inset + lobe * integral.pitch, length, lobe);
        return ((int2(xx, yy) >> means.x) * int(means.y) + (1 << 15)) >> 16;
    }

    /// The determinant, or else something from there up to `floor`.
    int determinant(Integral integral, StructuredBuffer<uint> sums, uint2 cell, int floor) {
        int2 both = straight(integral, sums, cell);
        if (both.x * both.y <= floor) return both.x * both.y;
        uint lobe = size / 3;
        uint gap = size - 2 * edge - lobe;
        uint upper = corner(integral, cell) + edge * integral.pitch + edge;
        uint lower = upper + gap * integral.pitch;
        int xy = integral.sum(sums, upper, lobe, lobe) + integral.sum(sums, lower + gap, lobe, lobe)
                 - integral.sum(sums, upper + gap, lobe, lobe) - integral.sum(sums, lower, lobe, lobe);
        xy = ((xy >> means.z) * int(means.w) + (1 << 15)) >> 16;
        return both.x * both.y - xy * xy;
    }
}

groupshared int determinants[SIDE * SIDE];
/// No two peaks are neighbours.
groupshared uint maxima[SIDE * SIDE / 4];
groupshared Atomic<uint> maximum_count;

/// A scan is its first and its end tile, its tiles along x and its filter; then its cells.
/// A peak is its cell and filter.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void find_peaks(
    uniform SurfParameters parameters, StructuredBuffer<uint> sums, StructuredBuffer<uint4> filters,
    [Holds("[u32; 8]")] StructuredBuffer<uint4> scans, RWStructuredBuffer<Atomic<uint>> counts,
    RWStructuredBuffer<uint4> peaks, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    Integral integral = Integral(parameters.integral);
    uint entry = 0;
    for (uint tile = group.x; tile < parameters.tiles; tile += parameters.groups) {
        while (tile >= scans[2 * entry].y) entry++;
        uint4 scan = scans[2 * entry];
        uint4 cells = scans[2 * entry + 1];
        uint2 corner = cells.xy - 1 + TILE * uint2((tile - scan.x) % scan.z, (tile - scan.x) / scan.z);
        Filter filter = Filter(filters, scan.w);
        GroupMemoryBarrierWithGroupSync();
        if (thread == 0) maximum_count.store(0);
        [ForceUnroll] for (uint first = 0; first < SIDE * SIDE; first += THREADS) {
            uint2 cell = min(corner + uint2(thread % SIDE, (first + thread) / SIDE), cells.zw);
            determinants[first + thread] = filter.determinant(integral, sums, cell, parameters.threshold);
        }
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint first = 0; first < SIDE * SIDE; first += THREADS) {
            uint index = first + thread;
            uint x = index % SIDE;
            uint y = index / SIDE;
            int own = determinants[index];
            if ((own > parameters.threshold) & (x - 1 < TILE) & (y - 1 < TILE) & (corner.x + x < cells.z) & (corner.y + y < cells.w)) {
                int before = max(max(determinants[index - SIDE - 1], determinants[index - SIDE]), max(determinants[index - SIDE + 1], determinants[index - 1]));
                int after = max(max(determinants[index + SIDE + 1], determinants[index + SIDE]), max(determinants[index + SIDE - 1], determinants[index + 1]));
                if ((own > before) & (own >= after)) maxima[maximum_count.add(1)] = index;
            }
        }
        GroupMemoryBarrierWithGroupSync();
        // The cells above and below rule out most.
        if (thread < maximum_count.load()) {
            uint2 cell = corner + uint2(maxima[thread] % SIDE, maxima[thread] / SIDE);
            int own = determinants[maxima[thread]];
            int below = Filter(filters, scan.w - 1).determinant(integral, sums, cell, own - 1);
            int above = Filter(filters, scan.w + 1).determinant(integral, sums, cell, own);
            if ((own > below) & (own >= above)) {
                uint slot = counts[1].add(1);
                if (slot < parameters.capacity) peaks[slot] = uint4(cell, scan.w, 0);
            }
        }
    }
}

void narrow<let N : int>(inout int values[N], uint bits) {
    uint all = 1;
    [ForceUnroll] for (int i = 0; i < N; i++) all |= uint(abs(values[i]));
    uint shift = max(top_bit(all) + 1, bits) - bits;
    [ForceUnroll] for (int i = 0; i < N; i++) values[i] = select(values[i] < 0, -(-values[i] >> shift), values[i] >> shift);
}

int at(uint centre, int offset) {
    return determinants[uint(int(centre) + offset)] >> 4;
}

int mixed_derivative(uint centre, int a, int b) {
    return at(centre, a - b) + at(centre, b - a) - at(centre, a + b) - at(centre, -a - b);
}

bool newton_step(uint centre, out int3 step) {
    int3 ahead = int3(at(centre, 1), at(centre, 3), at(centre, 9));
    int3 behind = int3(at(centre, -1), at(centre, -3), at(centre, -9));
    int3 slope = 2 * (ahead - behind);
    int3 curvature = 4 * (2 * at(centre, 0) - ahead - behind);
    int terms[9] = { slope.x, slope.y, slope.z, curvature.x, curvature.y, curvature.z, mixed_derivative(centre, 1, 3), mixed_derivative(centre, 1, 9), mixed_derivative(centre, 3, 9) };
    narrow(terms, 14);
    int u = terms[0];
    int v = terms[1];
    int w = terms[2];
    int a = terms[3];
    int b = terms[4];
    int c = terms[5];
    int d = terms[6];
    int e = terms[7];
    int f = terms[8];
    int m[6] = { b * c - f * f, a * c - e * e, a * b - d * d, e * f - d * c, d * f - e * b, d * e - a * f };
    narrow(m, 15);
    int parts[4] = { m[0] * u + m[3] * v + m[4] * w, m[3] * u + m[1] * v + m[5] * w, m[4] * u + m[5] * v + m[2] * w, m[0] * a + m[3] * d + m[4] * e };
    narrow(parts, 22);
    step = 0;
    if (parts[3] == 0) return true;
    int3 signed = int3(parts[0], parts[1], parts[2]);
    int3 sizes = abs(signed);
    int3 lengths = int3(uint3(256 * sizes) / uint(abs(parts[3])));
    step = select((signed ^ parts[3]) < 0, -lengths, lengths);
    return max(sizes.x, max(sizes.y, sizes.z)) <= abs(parts[3]);
}

/// Each of a peak's 27 cells has a thread.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void fit_peaks(
    uniform SurfParameters parameters, StructuredBuffer<uint> sums, StructuredBuffer<uint4> filters,
    StructuredBuffer<uint4> peaks, StructuredBuffer<uint> mask, RWStructuredBuffer<Atomic<uint>> counts,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> points, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    Integral integral = Integral(parameters.integral);
    uint total = min(counts[1].load(), parameters.capacity);
    // The rounds follow from the capacity, since WGSL wants barriers in loops that are plainly the same for all threads.
    for (uint first = group.x * FITTED; first < parameters.capacity; first += parameters.groups * FITTED) {
        GroupMemoryBarrierWithGroupSync();
        if ((thread < 27 * FITTED) & (first + thread / 27 < total)) {
            uint4 peak = peaks[first + thread / 27];
            Filter filter = Filter(filters, peak.z + thread % 27 / 9 - 1);
            determinants[thread] = filter.determinant(integral, sums, peak.xy + uint2(thread % 3, thread / 3 % 3) - 1, -0x7fffffff);
        }
        GroupMemoryBarrierWithGroupSync();
        if ((thread < FITTED) & (first + thread < total)) {
            uint centre = 27 * thread + 13;
            int own = determinants[centre];
            int3 step;
            bool kept = true;
            [ForceUnroll] for (uint i = 1; i <= 13; i++) kept = kept & (own > determinants[centre - i]) & (own >= determinants[centre + i]);
            kept = kept & newton_step(centre, step);
            uint4 peak = peaks[first + thread];
            Filter filter = Filter(filters, peak.z);
            uint2 position = (uint2(int2(256 * peak.xy + 128) + step.xy) << filter.octave) - 128;
            uint2 pixel = (position + 128) / 256;
            if (kept & (parameters.mask_pitch != 0)) kept = ((mask[pixel.y * parameters.mask_pitch + pixel.x / 32] >> (pixel.x % 32)) & 1) != 0;
            if (kept) {
                uint size = uint(int(256 * filter.size + 128) + 6 * step.z * int(1u << filter.octave)) >> 8;
                uint sign = uint(filter.straight(integral, sums, peak.xy).x) & 0x80000000;
                points[counts[0].add(1)] = uint4(~uint(own), position.yx, sign | (size << 16) | (peak.z << 4) | (peak.y % 4 << 2) | (peak.x % 4));
            }
        }
    }
}
