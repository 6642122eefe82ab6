// The search for extrema. Each thread rules out nearly all of a run of samples from its own registers; the group
// then divides the few that are left.
import intrinsics;
import pyramid;
import fit;

struct ExtremaParameters {
    /// Left, top, right and bottom of the pixels to search, counted from `origin`.
    uint4 search;
    uint origin_x;
    uint origin_y;
    uint entry;
    uint layers;
    int min_sample;
    int min_response;
    uint edge_limit;
    /// The words in a row of the mask's bits, or 0 for no mask.
    uint mask_pitch;
    uint doubled;
    uint capacity;
};

static const uint THREADS = 256;
// Extrema this near an octave's edge are not taken.
static const uint BORDER = 5; // Rust: usize
static const uint SAMPLES = TILE_WIDTH * TILE_HEIGHT;
static const uint QUEUE = 2048;

groupshared uint queue[QUEUE];
groupshared Atomic<uint> queued;

/// The lower half of a word, as a signed number.
int wrapped(uint word) {
    return int(word << 16) >> 16;
}

void differences(uint4 finer, uint4 coarser, out int values[8]) {
    [ForceUnroll] for (int i = 0; i < 4; i++) {
        values[2 * i] = wrapped(coarser[i] - finer[i]);
        values[2 * i + 1] = int(coarser[i] - (finer[i] & 0xffff0000)) >> 16;
    }
}

/// Queues the samples of a run of eight that stand out along the row and across the layers.
void queue_candidates(ExtremaParameters parameters, StructuredBuffer<uint4> chunks, uint chunk, uint plane, uint first_sample) {
    uint4 second = chunks[chunk + plane];
    uint4 last = chunks[chunk + 2 * plane];
    int below[8];
    int here[8];
    differences(chunks[chunk], second, below);
    differences(second, last, here);
    for (uint layer = 1; layer <= parameters.layers; layer++) {
        uint4 next = chunks[chunk + (layer + 2) * plane];
        int above[8];
        differences(last, next, above);
        uint found = 0;
        [ForceUnroll] for (int i = 0; i < 8; i++) {
            int left = here[max(i - 1, 0)];
            int right = here[min(i + 1, 7)];
            int highest = max(max(max(left, right), max(below[i], above[i])), parameters.min_sample + 1);
            int lowest = min(min(min(left, right), min(below[i], above[i])), -parameters.min_sample - 1);
            found |= select((here[i] >= highest) | (here[i] <= lowest), 1u << i, 0);
        }
        while (found != 0) {
            uint i = top_bit(found);
            found ^= 1u << i;
            uint slot = queued.add(1);
            if (slot < QUEUE) queue[slot] = (layer - 1) * SAMPLES + first_sample + i;
        }
        below = here;
        here = above;
        last = next;
    }
}

int difference_at(StructuredBuffer<uint> levels, Octave octave, uint pixel) {
    return wrapped(load_half(levels, pixel + 2 * octave.plane) - load_half(levels, pixel));
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void find_extrema(
    uniform ExtremaParameters parameters, StructuredBuffer<uint4> octaves,
    [Holds("u16")] StructuredBuffer<uint4> chunks, [Holds("u16")] StructuredBuffer<uint> levels,
    StructuredBuffer<uint> tables, StructuredBuffer<uint> mask, RWStructuredBuffer<Atomic<uint>> point_count,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> points, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    uint2 corner;
    Octave octave = locate(octaves, parameters.entry, group.x, corner);
    uint left = max(parameters.search.x, BORDER);
    uint right = min(parameters.search.z, max(octave.width, BORDER) - BORDER);
    uint top = max(parameters.search.y, BORDER);
    uint bottom = min(parameters.search.w, max(octave.height, BORDER) - BORDER);

    if (thread == 0) queued.store(0);
    GroupMemoryBarrierWithGroupSync();
    for (uint run = thread; run < SAMPLES / 8; run += THREADS) {
        uint x = corner.x + run % 8 * 8;
        uint y = corner.y + run / 8;
        if ((y >= top) & (y < bottom) & (x + 8 > left) & (x < right)) {
            queue_candidates(parameters, chunks, octave.row(0, y) / 4 + x / 8, octave.plane / 4, 8 * run);
        }
    }
    GroupMemoryBarrierWithGroupSync();

    // If the queue overflows, every sample of the tile is tested, so none is lost.
    bool full = queued.load() > QUEUE;
    uint count = select(full, SAMPLES * parameters.layers, queued.load());
    for (uint slot = thread; slot < count; slot += THREADS) {
        uint sample = select(full, slot, queue[slot % QUEUE]);
        uint x = corner.x + sample % TILE_WIDTH;
        uint y = corner.y + sample % SAMPLES / TILE_WIDTH;
        uint layer = sample / SAMPLES + 1;
        if ((x < left) | (x >= right) | (y < top) | (y >= bottom)) continue;

        uint pixel = 2 * octave.row(layer, y) + x;
        int centre = difference_at(levels, octave, pixel);
        int up = difference_at(levels, octave, pixel - 2 * octave.stride);
        int down = difference_at(levels, octave, pixel + 2 * octave.stride);
        int margin = select(centre > 0, centre - max(up, down), min(up, down) - centre);
        if ((abs(centre) <= parameters.min_sample) | (margin < 0)) continue;

        int cube[27];
        [ForceUnroll] for (int i = 0; i < 27; i++) {
            cube[i] = difference_at(levels, octave, 2 * octave.row(layer - 1 + i / 9, y - 1 + i / 3 % 3) + x - 1 + i % 3);
        }
        if (!is_extremum(cube)) continue;
        int4 fitted = fit_cube(cube, parameters.edge_limit);
        if (fitted.w < parameters.min_response) continue;

        uint2 position = (uint2(parameters.origin_x + x, parameters.origin_y + y) << 8) + uint2(fitted.xy);
        if (parameters.mask_pitch != 0) {
            uint2 nearest = ((position << octave.number) + 128) >> (8 + parameters.doubled);
            if (((mask[nearest.y * parameters.mask_pitch + nearest.x / 32] >> (nearest.x % 32)) & 1) == 0) continue;
        }
        uint scale = layer * SCALE_STEPS + uint(clamp(fitted.z >> 1, -64, 63));
        uint index = point_count[0].add(1);
        if (index < parameters.capacity) {
            points[index] = make_point(position, octave.number, scale, uint(fitted.w), tables[SIGMAS + scale]);
        }
    }
}
