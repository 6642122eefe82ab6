// The separable blur. A group blurs its tile's rows into shared memory, then its columns into the target level.
import intrinsics;
import pyramid;

struct BlurParameters {
    /// From the centre outward, summing to 2^16: the rounded result is then the upper half of the sum.
    uint4 taps[3];
    uint entry;
    uint source;
    uint target;
    /// Whether every other pixel also goes to level 0 of the next entry.
    uint halve;
    /// The words in a row of the image.
    uint image_pitch;
};

static const uint THREADS = 256;
static const uint WORDS = TILE_WIDTH / 2;
/// The rows that a thread makes, two pixels wide.
static const int RUN = int(TILE_HEIGHT * WORDS / THREADS);

// The widest blur of one pass.
static const uint MAX_RADIUS = 10; // Rust: usize
groupshared uint tile[(TILE_HEIGHT + 2 * MAX_RADIUS) * WORDS];

[ForceInline]
uint filter<let R : int, let N : int>(BlurParameters parameters, uint pixels[N], int centre) {
    uint sum = pixels[centre] * parameters.taps[0].x + 0x8000;
    [ForceUnroll] for (int i = 1; i <= R; i++) sum += (pixels[centre - i] + pixels[centre + i]) * parameters.taps[i / 4][i % 4];
    return sum;
}

/// Blurs the eight pixels that start at `pixels[first]` into the tile.
[ForceInline]
void blur_row<let R : int, let N : int>(BlurParameters parameters, uint pixels[N], int first, uint row, uint thread) {
    [ForceUnroll] for (int i = 0; i < 4; i++) {
        uint even = filter<R, N>(parameters, pixels, first + 2 * i);
        tile[row * WORDS + thread % 8 * 4 + i] = upper_halves(even, filter<R, N>(parameters, pixels, first + 2 * i + 1));
    }
}

void blur_columns<let R : int>(BlurParameters parameters, StructuredBuffer<uint4> octaves, RWStructuredBuffer<uint> levels,
                               Octave octave, uint2 corner, uint thread) {
    GroupMemoryBarrierWithGroupSync();
    uint column = thread % WORDS;
    uint top = thread / WORDS * RUN;
    uint words[RUN] = {};
    if (corner.y + top < octave.height) {
        uint even[RUN + 2 * R];
        uint odd[RUN + 2 * R];
        [ForceUnroll] for (int i = 0; i < RUN + 2 * R; i++) {
            uint word = tile[(top + i) * WORDS + column];
            even[i] = word & 0xffff;
            odd[i] = word >> 16;
        }
        uint first = octave.row(parameters.target, corner.y + top) + corner.x / 2 + column;
        uint rows = octave.height - corner.y - top;
        [ForceUnroll] for (int i = 0; i < RUN; i++) {
            words[i] = upper_halves(filter<R, RUN + 2 * R>(parameters, even, i + R), filter<R, RUN + 2 * R>(parameters, odd, i + R));
            if (i < rows) levels[first + i * octave.stride] = words[i];
        }
    }
    if (parameters.halve == 0) return;

    GroupMemoryBarrierWithGroupSync();
    if (corner.y + top < octave.height) {
        [ForceUnroll] for (int i = 0; i < RUN / 2; i++) tile[(top / 2 + i) * WORDS + column] = words[2 * i];
    }
    GroupMemoryBarrierWithGroupSync();
    Octave next = octave_at(octaves, parameters.entry + 1);
    [ForceUnroll] for (uint i = 0; i < TILE_HEIGHT * WORDS / 4 / THREADS; i++) {
        uint index = i * THREADS + thread;
        uint y = corner.y / 2 + index / (WORDS / 2);
        if (y < next.height) {
            levels[next.row(0, y) + corner.x / 4 + index % (WORDS / 2)] = (tile[2 * index] & 0xffff) | (tile[2 * index + 1] << 16);
        }
    }
}

/// The rows of the tile, with its margins, that some row of the octave needs.
uint rows_needed<let R : int>(Octave octave, uint2 corner) {
    return min(octave.height - corner.y, TILE_HEIGHT) + 2 * R;
}

uint clamped(int index, uint size) {
    return uint(clamp(index, 0, int(size) - 1));
}

/// Makes the pixels beyond the edges repeat them. `pixels[own]` is column `x`.
[ForceInline]
void repeat_edges<let N : int>(inout uint pixels[N], int own, int x, uint width) {
    if ((x >= own) & (x - own + N <= int(width))) return;
    [ForceUnroll] for (int i = N - 2; i >= 0; i--) if (i < own) pixels[i] = select(x + i < own, pixels[i + 1], pixels[i]);
    [ForceUnroll] for (int i = 1; i < N; i++) if (i > own) pixels[i] = select(x + i - own >= int(width), pixels[i - 1], pixels[i]);
}

/// `C` is the number of chunks of eight pixels that the radius spans.
void blur_level<let R : int, let C : int>(BlurParameters parameters, StructuredBuffer<uint4> octaves, RWStructuredBuffer<uint> levels,
                                          uint group, uint thread) {
    uint2 corner;
    Octave octave = locate(octaves, parameters.entry, group, corner);
    int x = int(corner.x + thread % 8 * 8);
    uint rows = rows_needed<R>(octave, corner);
    [ForceUnroll] for (uint pass = 0; pass < 4; pass++) {
        uint row = pass * (THREADS / 8) + thread / 8;
        if (row < rows) {
            uint start = octave.row(parameters.source, clamped(int(corner.y + row) - R, octave.height));
            uint pixels[8 + 16 * C];
            [ForceUnroll] for (int chunk = 0; chunk <= 2 * C; chunk++) {
                uint4 words = load4(levels, start + clamped(x / 8 + chunk - C, octave.stride / 4) * 4);
                [ForceUnroll] for (int i = 0; i < 8; i++) pixels[8 * chunk + i] = (words[i / 2] >> (i % 2 * 16)) & 0xffff;
            }
            repeat_edges<8 + 16 * C>(pixels, 8 * C, x, octave.width);
            blur_row<R, 8 + 16 * C>(parameters, pixels, 8 * C, row, thread);
        }
    }
    blur_columns<R>(parameters, octaves, levels, octave, corner, thread);
}

/// `4 * W` pixels of the image from column `x`, a multiple of four.
[ForceInline]
void load_image<let W : int>(StructuredBuffer<uint> image, uint pitch, uint y, int x, out uint pixels[4 * W]) {
    [ForceUnroll] for (int i = 0; i < W; i++) {
        uint word = image[y * pitch + clamped((x >> 2) + i, pitch)];
        [ForceUnroll] for (int k = 0; k < 4; k++) pixels[4 * i + k] = (word >> (8 * k)) & 0xff;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void blur_image(
    uniform BlurParameters parameters, StructuredBuffer<uint4> octaves, [Holds("u8")] StructuredBuffer<uint> image,
    [Holds("u16")] RWStructuredBuffer<uint> levels, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint2 corner;
    Octave octave = locate(octaves, 0, group.x, corner);
    int x = int(corner.x + thread % 8 * 8);
    for (uint row = thread / 8; row < rows_needed<5>(octave, corner); row += THREADS / 8) {
        uint pixels[24];
        load_image<6>(image, parameters.image_pitch, clamped(int(corner.y + row) - 5, octave.height), x - 8, pixels);
        repeat_edges<24>(pixels, 8, x, octave.width);
        [ForceUnroll] for (int i = 0; i < 24; i++) pixels[i] <<= 8;
        blur_row<5, 24>(parameters, pixels, 8, row, thread);
    }
    blur_columns<5>(parameters, octaves, levels, octave, corner, thread);
}

/// Doubles the image, bilinearly between half-pixel centres, on the way into the blur.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void blur_doubled(
    uniform BlurParameters parameters, StructuredBuffer<uint4> octaves, [Holds("u8")] StructuredBuffer<uint> image,
    [Holds("u16")] RWStructuredBuffer<uint> levels, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint2 corner;
    Octave octave = locate(octaves, 0, group.x, corner);
    int x = int(corner.x / 2 + thread % 8 * 4);
    uint rows = rows_needed<4>(octave, corner);
    [ForceUnroll] for (uint pass = 0; pass < 4; pass++) {
        uint row = pass * (THREADS / 8) + thread / 8;
        if (row < rows) {
            uint y = clamped(int(corner.y + row) - 4, octave.height);
            uint near[12];
            uint far[12];
            load_image<3>(image, parameters.image_pitch, y / 2, x - 4, near);
            load_image<3>(image, parameters.image_pitch, clamped(int(y / 2 + y % 2 * 2) - 1, octave.height / 2), x - 4, far);
            [ForceUnroll] for (int i = 0; i < 12; i++) near[i] = 48 * near[i] + 16 * far[i];
            repeat_edges<12>(near, 4, x, octave.width / 2);
            uint pixels[16];
            [ForceUnroll] for (int i = 0; i < 16; i++) pixels[i] = 3 * near[2 + i / 2] + near[1 + i / 2 + i % 2 * 2];
            blur_row<4, 16>(parameters, pixels, 4, row, thread);
        }
    }
    blur_columns<4>(parameters, octaves, levels, octave, corner, thread);
}

#define BLUR(name, radius) \
    [shader("compute")] \
    [numthreads(THREADS, 1, 1)] \
    void name(uniform BlurParameters parameters, StructuredBuffer<uint4> octaves, \
              [Holds("u16")] RWStructuredBuffer<uint> levels, \
              uint3 group: SV_GroupID, uint thread: SV_GroupIndex) { \
        blur_level<radius, (radius + 7) / 8>(parameters, octaves, levels, group.x, thread); \
    }

BLUR(blur_4, 4)
BLUR(blur_5, 5)
BLUR(blur_6, 6)
BLUR(blur_8, 8)
BLUR(blur_10, 10)
