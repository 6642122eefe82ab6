// The integral image: first down the columns, in strips, and then along the rows. A thread has four columns.
import intrinsics;

struct IntegralParameters {
    /// Both pitches count four columns.
    uint image_pitch;
    uint first_row;
    uint rows;
    uint pitch;
};

static const uint THREADS = 128;
// The rows that one thread sums.
static const uint STRIP = 32; // Rust: usize

uint4 pixels_at(IntegralParameters parameters, StructuredBuffer<uint> image, uint word, uint row) {
    uint pixels = image[(parameters.first_row + min(row, parameters.rows - 1)) * parameters.image_pitch + min(word, parameters.image_pitch - 1)];
    return uint4(pixels, pixels >> 8, pixels >> 16, pixels >> 24) & 0xff;
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void sum_strips(
    uniform IntegralParameters parameters, [Holds("u8")] StructuredBuffer<uint> image, RWStructuredBuffer<uint4> strips,
    uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint groups_x = (parameters.pitch + THREADS - 1) / THREADS;
    uint word = group.x % groups_x * THREADS + thread;
    uint strip = group.x / groups_x;
    if (word >= parameters.pitch) return;
    uint4 sums = 0;
    [ForceUnroll] for (uint i = 0; i < STRIP; i++) sums += pixels_at(parameters, image, word, strip * STRIP + i);
    strips[strip * parameters.pitch + word] = sums;
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void sum_columns(
    uniform IntegralParameters parameters, [Holds("u8")] StructuredBuffer<uint> image, StructuredBuffer<uint4> strips,
    RWStructuredBuffer<uint4> sums, uint3 group: SV_GroupID, uint thread: SV_GroupIndex
) {
    uint groups_x = (parameters.pitch + THREADS - 1) / THREADS;
    uint word = group.x % groups_x * THREADS + thread;
    uint strip = group.x / groups_x;
    if (word >= parameters.pitch) return;
    uint4 above = 0;
    for (uint earlier = 0; earlier < strip; earlier++) above += strips[earlier * parameters.pitch + word];
    [ForceUnroll] for (uint i = 0; i < STRIP; i++) {
        uint row = strip * STRIP + i;
        if (row < parameters.rows + 2) sums[row * parameters.pitch + word] = above;
        above += pixels_at(parameters, image, word, row);
    }
}

groupshared uint totals[THREADS];

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void sum_rows(
    uniform IntegralParameters parameters, RWStructuredBuffer<uint4> sums, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    uint carried = 0;
    for (uint first = 0; first < parameters.pitch; first += THREADS) {
        bool inside = first + thread < parameters.pitch;
        uint4 own = 0;
        if (inside) own = sums[group.x * parameters.pitch + first + thread];
        uint total = own.x + own.y + own.z + own.w;
        uint running = total;
        [ForceUnroll] for (uint step = 1; step < THREADS; step *= 4) {
            GroupMemoryBarrierWithGroupSync();
            totals[thread] = running;
            GroupMemoryBarrierWithGroupSync();
            [ForceUnroll] for (uint i = 1; i < 4; i++) {
                if (thread >= i * step) running += totals[thread - i * step];
            }
        }
        uint before = carried + running - total;
        if (inside) sums[group.x * parameters.pitch + first + thread] = before + uint4(0, own.x, own.x + own.y, total - own.w);
        carried += totals[THREADS - 1] + totals[THREADS / 2 - 1];
    }
}
