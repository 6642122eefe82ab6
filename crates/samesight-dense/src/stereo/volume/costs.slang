// The costs of `definition.rs`. A group takes a few layers of one tile.

import fixed_point;
import intrinsics;
import sampling;
import tiles;

struct CostParameters {
    /// The factors of x, y, one and the layer in u, v and w.
    int4 projection[3];
    /// Of the reference, and then of the frame.
    int4 sizes;
    uint first_tile;
    uint layers;
};

/// The layers that a group takes.
static const uint GROUP_LAYERS = 8; // Rust: u32
/// A window reaches this far from its middle.
static const int RADIUS = 3; // Rust: usize
static const int WINDOW = 49; // Rust: i32
/// A variance of two grey levels squared, added to both windows and to their covariance. Two plain windows are then alike,
/// and a plain one is unlike an edge. Variances are below 2^26 with it.
static const int NOISE = 2 * WINDOW * WINDOW; // Rust: i32
/// A correlation of one counts this much. The cost is what it lacks of that, and stops at 255, which is 0.8.
static const int FULL_CORRELATION = 319; // Rust: i32
/// A tile and its margin, as rows of words of four samples.
static const uint ROWS = TILE + 2 * RADIUS;
static const uint WORDS = 10;
static const uint PATCH = ROWS * WORDS;
static const uint THREADS = 128;
static const uint WORDS_EACH = 3;
static const uint ROWS_EACH = 8;
static const uint READ = ROWS_EACH + 2 * RADIUS;

groupshared uint patches[2 * PATCH];

struct Work {
    int2 corner;
    uint first_layer;
    uint end_layer;
    /// The tile's first voxel.
    uint start;

    __init(CostParameters p, uint group) {
        uint chunks = (p.layers + GROUP_LAYERS - 1) / GROUP_LAYERS;
        uint tile = group / chunks;
        corner = corner_of(p.first_tile + tile, p.sizes.x);
        first_layer = group % chunks * GROUP_LAYERS;
        end_layer = min(first_layer + GROUP_LAYERS, p.layers);
        start = tile * p.layers * TILE_PIXELS;
    }
};

int3 factors(CostParameters p, uint column) { return int3(p.projection[0][column], p.projection[1][column], p.projection[2][column]); }

int2 within(CostParameters p, int2 pixel) { return clamp(pixel, int2(0), p.sizes.xy - 1); }

/// In unsigned numbers, which may wrap.
int3 uvw_at(CostParameters p, int2 pixel, uint layer) {
    return int3(uint3(factors(p, 0)) * uint(pixel.x) + uint3(factors(p, 1)) * uint(pixel.y) + uint3(factors(p, 2)) + uint3(factors(p, 3)) * layer);
}

int2 patch_pixel(CostParameters p, Work work, uint word, int sample) {
    return within(p, work.corner + int2(int(word % WORDS) * 4 + sample, int(word / WORDS)) - RADIUS);
}

/// The seven samples of a window's row.
uint2 window_row(uint start, uint thread, uint row) {
    uint at = start + (thread / TILE * ROWS_EACH + row) * WORDS + thread % TILE / 4;
    return uint2(slide(patches[at], patches[at + 1], thread % 4), slide(patches[at + 1], patches[at + 2], thread % 4) & 0xffffff);
}

uint add_products(uint2 a, uint2 b, uint sum) { return dot4(a.y, b.y, dot4(a.x, b.x, sum)); }

int deviation_of(int sum, int squares) { return int(floor_sqrt(uint(WINDOW * squares - sum * sum + NOISE) << 4)); }

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void add_windowed_costs(uniform CostParameters p, StructuredBuffer<uint> reference, StructuredBuffer<uint> frame,
                        [Holds("i32")] RWStructuredBuffer<uint> voxels, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Work work = Work(p, group.x);
    for (uint word = thread; word < PATCH; word += THREADS) {
        uint samples = 0;
        [ForceUnroll] for (int sample = 0; sample < 4; sample++) {
            int2 pixel = patch_pixel(p, work, word, sample);
            samples |= (reference[p.sizes.x * (p.sizes.y + pixel.y) + pixel.x] & 0xff) << (8 * sample);
        }
        patches[PATCH + word] = samples;
    }
    GroupMemoryBarrierWithGroupSync();
    // Running totals down the rows: a window is the difference of two.
    uint2 own[READ];
    uint3 totals[READ + 1];
    totals[0] = uint3(0);
    [ForceUnroll] for (uint row = 0; row < READ; row++) {
        own[row] = window_row(PATCH, thread, row);
        totals[row + 1] = uint3(add_products(own[row], uint2(0x01010101), totals[row].x), add_products(own[row], own[row], totals[row].y), 0);
    }
    int own_windows[ROWS_EACH];
    [ForceUnroll] for (uint row = 0; row < ROWS_EACH; row++) {
        int3 window = int3(totals[row + 7] - totals[row]);
        own_windows[row] = window.x | (deviation_of(window.x, window.y) << 16);
    }

    int2 first_pixel = work.corner + int2(int(thread % TILE), int(thread / TILE * ROWS_EACH));
    for (uint layer = work.first_layer; layer < work.end_layer; layer++) {
        // The two halves take turns, which saves a barrier. The first layer is even, so it spares the reference's.
        uint start = layer % 2 * PATCH;
        uint at = work.start + layer * TILE_PIXELS + thread / TILE * ROWS_EACH * TILE + thread % TILE;
        uint before[ROWS_EACH];
        [ForceUnroll] for (uint row = 0; row < ROWS_EACH; row++) before[row] = voxels[at + row * TILE];
        [ForceUnroll] for (uint index = 0; index < WORDS_EACH; index++) {
            uint word = thread + index * THREADS;
            uint samples = 0;
            [ForceUnroll] for (int sample = 0; sample < 4; sample++) {
                int2 position = position_of(uvw_at(p, patch_pixel(p, work, word, sample), layer), p.sizes.zw);
                samples |= ((grey_at(frame, p.sizes.z * p.sizes.w, p.sizes.z, position) + 512) >> 10) << (8 * sample);
            }
            if (word < PATCH) patches[start + word] = samples;
        }
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint row = 0; row < READ; row++) {
            uint2 seen = window_row(start, thread, row);
            totals[row + 1] = uint3(add_products(seen, uint2(0x01010101), totals[row].x), add_products(seen, seen, totals[row].y),
                                    add_products(seen, own[row], totals[row].z));
        }
        [ForceUnroll] for (uint row = 0; row < ROWS_EACH; row++) {
            int3 window = int3(totals[row + 7] - totals[row]);
            int covariance = WINDOW * window.z - window.x * (own_windows[row] & 0xffff) + NOISE;
            int correlation = quotient(covariance, 16 * FULL_CORRELATION, deviation_of(window.x, window.y) * (own_windows[row] >> 16));
            uint cost = uint(clamp(FULL_CORRELATION - correlation, 0, 255));
            if (is_inside(uvw_at(p, within(p, first_pixel + int2(0, int(row))), layer))) {
                voxels[at + row * TILE] = before[row] + (cost << COUNT_BITS) + 1;
            }
        }
    }
}

[shader("compute")]
[numthreads(256, 1, 1)]
void add_pixel_costs(uniform CostParameters p, StructuredBuffer<uint> reference, StructuredBuffer<uint> frame,
                     [Holds("i32")] RWStructuredBuffer<uint> voxels, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Work work = Work(p, group.x);
    for (uint index = thread; index < TILE_PIXELS; index += 256) {
        int2 pixel = within(p, work.corner + int2(int(index % TILE), int(index / TILE)));
        int3 own = channels_of(reference[pixel.y * p.sizes.x + pixel.x]) << 8;
        uint after[GROUP_LAYERS];
        [ForceUnroll] for (uint step = 0; step < GROUP_LAYERS; step++) {
            uint layer = min(work.first_layer + step, p.layers - 1);
            int3 uvw = uvw_at(p, pixel, layer);
            int2 position = position_of(uvw, p.sizes.zw);
            int2 first = position >> 5;
            int2 next = min(first + 1, p.sizes.zw - 1);
            int2 part = position & 31;
            int both = (part.x * part.y) >> 2;
            int upper = first.y * p.sizes.z;
            int lower = next.y * p.sizes.z;
            uint4 weights = uint4(int4(256 - 8 * (part.x + part.y) + both, 8 * part.x - both, 8 * part.y - both, both));
            uint4 colours = uint4(frame[upper + first.x], frame[upper + next.x], frame[lower + first.x], frame[lower + next.x]);
            // All three channels in one sum, from which the outer two leave the middle one.
            uint outer = dot(colours & 0xff00ff, weights);
            uint middle = (dot(colours, weights) - outer) >> 8;
            int3 gaps = abs(int3(uint3(outer & 0xffff, middle, outer >> 16)) - own);
            uint cost = uint(min((gaps.x + gaps.y + gaps.z + 32) >> 6, 255));
            after[step] = voxels[work.start + layer * TILE_PIXELS + index] + select(is_inside(uvw), (cost << COUNT_BITS) + 1, 0u);
        }
        [ForceUnroll] for (uint step = 0; step < GROUP_LAYERS; step++) {
            if (work.first_layer + step < p.layers) voxels[work.start + (work.first_layer + step) * TILE_PIXELS + index] = after[step];
        }
    }
}
