// A feature's angle and bits, from its smoothed level.
import angles;
import intrinsics;
import packed;

static const uint THREADS = 128;

groupshared Atomic<int> moments[THREADS / 8 * 2];

/// Makes features of corners. Eight threads share a disc, a word of each row to a thread.
/// Its weights are stored plus 128.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void orient_corners(
    uniform FeatureParameters parameters, [Holds("[u32; 8]")] StructuredBuffer<uint4> planes,
    [Holds("u8")] StructuredBuffer<uint> smoothed, StructuredBuffer<uint> tables, StructuredBuffer<uint> count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> corners,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> features, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    uint total = min(count[0], parameters.capacity);
    uint own = thread / 8;
    uint word = thread % 8;
    for (uint first = group.x * (THREADS / 8); first < total; first += parameters.groups * (THREADS / 8)) {
        uint4 corner = corners[min(first + own, total - 1)];
        if (word == 0) {
            moments[2 * own].store(0);
            moments[2 * own + 1].store(0);
        }
        GroupMemoryBarrierWithGroupSync();
        if (parameters.upright == 0) {
            Plane plane = plane_for(planes, corner);
            uint2 start = pixel_of(corner) - DISC_RADIUS;
            uint index = plane.start + (start.y - plane.top) * plane.pitch + start.x / 4 + word;
            uint3 sums = 0;
            [ForceUnroll] for (uint row = 0; row < 2 * DISC_RADIUS + 1; row++) {
                uint pixels = slide(smoothed[index + row * plane.pitch], smoothed[index + row * plane.pitch + 1], start.x % 4);
                sums = uint3(dot4(pixels, tables[DISC + 16 * row + word], sums.x), dot4(pixels, tables[DISC + 16 * row + 8 + word], sums.y),
                             dot4(pixels, 0x80808080, sums.z));
            }
            moments[2 * own].add(int(sums.x - sums.z));
            moments[2 * own + 1].add(int(sums.y - sums.z));
        }
        GroupMemoryBarrierWithGroupSync();
        if ((word == 0) & (first + own < total)) {
            features[first + own] = uint4((UNIT_ZOOM << 16) | direction(tables, moments[2 * own].load(), moments[2 * own + 1].load()), corner.yzw);
        }
    }
}

struct Patch {
    Plane plane;
    int2 centre;
    int2 rotation;

    __init(StructuredBuffer<uint4> planes, StructuredBuffer<uint> tables, uint4 feature) {
        plane = plane_for(planes, feature);
        centre = int2(32 * feature.zy + 256);
        rotation = (int(feature.x >> 16) * cosine_and_sine(tables, feature.x) + (1 << 12)) >> 13;
    }

    uint sample(StructuredBuffer<uint> smoothed, int u, int v) {
        uint x = uint(clamp((centre.x + u * rotation.x - v * rotation.y) >> 9, 0, int(plane.width) - 1));
        uint y = uint(clamp((centre.y + u * rotation.y + v * rotation.x) >> 9, int(plane.top), int(plane.bottom) - 1));
        return load_byte(smoothed, 4 * (plane.start + (y - plane.top) * plane.pitch) + x);
    }
}

/// Each thread's bits.
groupshared uint pieces[THREADS];

uint joined<let BITS : uint>(uint word) {
    uint bits = 0;
    [ForceUnroll] for (uint i = 0; i < 32 / BITS; i++) bits |= pieces[32 / BITS * word + i] << (BITS * i);
    return bits;
}

/// A thread makes one byte. A test is four signed bytes.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void describe_orb(
    uniform FeatureParameters parameters, [Holds("[u32; 8]")] StructuredBuffer<uint4> planes,
    [Holds("u8")] StructuredBuffer<uint> smoothed, StructuredBuffer<uint> tables, StructuredBuffer<uint> count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> features,
    [Holds("u8")] RWStructuredBuffer<uint> rows, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint total = min(count[0], parameters.capacity);
    uint bytes = parameters.bits / 8;
    uint per_group = THREADS / bytes;
    int tests[8];
    [ForceUnroll] for (uint i = 0; i < 8; i++) tests[i] = int(tables[TESTS + thread % bytes * 8 + i]);
    for (uint first = group.x * per_group; first < total; first += parameters.groups * per_group) {
        Patch patch = Patch(planes, tables, features[min(first + thread / bytes, total - 1)]);
        uint bits = 0;
        [ForceUnroll] for (uint i = 0; i < 8; i++) {
            int test = tests[i];
            bits |= uint(patch.sample(smoothed, test << 24 >> 24, test << 16 >> 24) < patch.sample(smoothed, test << 8 >> 24, test >> 24)) << i;
        }
        GroupMemoryBarrierWithGroupSync();
        pieces[thread] = bits;
        GroupMemoryBarrierWithGroupSync();
        uint word = first * (bytes / 4) + thread;
        if ((thread < THREADS / 4) & (word < total * (bytes / 4))) rows[word] = joined<8>(thread);
    }
}

// LATCH's window has a sample every two pixels, column by column. A patch is 4 x 4 of them, or 7 x 7 pixels.
static const uint WINDOW = 28; // Rust: usize
/// The patches' first samples, and those below them.
static const uint QUADS = WINDOW * (WINDOW - 3);
groupshared uint samples[WINDOW * WINDOW];
/// Four samples of neighbouring columns. Four of these in a row are a patch.
groupshared uint quads[QUADS];

uint4 quads_from(uint first) {
    return uint4(quads[first], quads[first + 1], quads[first + 2], quads[first + 3]);
}

/// A group makes one descriptor. A test is its three patches' first samples, in ten bits each.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void describe_latch(
    uniform FeatureParameters parameters, [Holds("[u32; 8]")] StructuredBuffer<uint4> planes,
    [Holds("u8")] StructuredBuffer<uint> smoothed, StructuredBuffer<uint> tables, StructuredBuffer<uint> count,
    [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> features,
    [Holds("u8")] RWStructuredBuffer<uint> rows, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint total = min(count[0], parameters.capacity);
    uint words = parameters.bits / 32;
    uint tests[4];
    [ForceUnroll] for (uint i = 0; i < 4; i++) tests[i] = tables[TESTS + min(4 * thread + i, parameters.bits - 1)];
    for (uint index = group.x; index < total; index += parameters.groups) {
        Patch patch = Patch(planes, tables, features[index]);
        // Four columns at a time, so that a warp's samples lie close together whatever the angle.
        if (thread < 4 * WINDOW) {
            [ForceUnroll] for (uint i = 0; i < WINDOW; i += 4) {
                uint column = i + thread % 4;
                uint row = thread / 4;
                samples[column * WINDOW + row] = patch.sample(smoothed, 2 * int(column) - 27, 2 * int(row) - 27);
            }
        }
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint first = 0; first < QUADS; first += THREADS) {
            uint i = first + thread;
            if (i < QUADS) quads[i] = samples[i] + (samples[i + WINDOW] << 8) + (samples[i + 2 * WINDOW] << 16) + (samples[i + 3 * WINDOW] << 24);
        }
        GroupMemoryBarrierWithGroupSync();
        uint bits = 0;
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            uint4 a = quads_from(tests[i] & 1023);
            uint4 b = quads_from((tests[i] >> 10) & 1023);
            uint4 c = quads_from(tests[i] >> 20);
            bits |= uint(dot16(a, a, 2 * dot16(c, b, 0)) < dot16(c, c, 2 * dot16(a, b, 0))) << i;
        }
        pieces[thread] = bits;
        GroupMemoryBarrierWithGroupSync();
        if (thread < words) rows[index * words + thread] = joined<4>(thread);
    }
}
