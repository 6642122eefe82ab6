// Everything that is made of one level, from one copy of its tile: its smoothed pixels, the next level and its corners.
import intrinsics;

struct LevelParameters {
    uint width;
    uint height;
    /// Pitches and offsets count words. The source holds the rows from `source_top` up to `source_bottom`.
    uint pitch;
    uint source_top;
    uint source_bottom;
    /// The rows to process. Both outputs start with what these rows make.
    uint top;
    uint bottom;
    uint smoothed_start;
    uint step;
    uint next_pitch;
    uint next_height;
    /// The rest is for corners, which are sought if there is room for any.
    uint capacity;
    uint threshold;
    uint number;
    uint bias;
    uint scale_power;
    uint scale_factor;
    uint mask_pitch;
};

static const uint THREADS = 128;
static const uint TILE_WIDTH = 64; // Rust: usize
static const uint TILE_HEIGHT = 48; // Rust: usize
// Corners keep this far from a level's edges, so that their discs lie inside.
static const uint BORDER = 16; // Rust: usize
// Logarithms to base 2 have this many fraction bits, which are the mantissa's.
static const uint LOG_BITS = 12; // Rust: u32

/// The tile with four pixels around it, and twelve on the right for the next level's last word. An offset is a
/// byte's index in it.
static const uint WORDS = 20;
static const uint PITCH = 4 * WORDS;
static const uint ROWS = TILE_HEIGHT + 8;
groupshared uint tile[WORDS * ROWS];
/// FAST's scores above the threshold, from the row above the tile's own.
static const uint EXCESS_START = 3 * PITCH;
groupshared Atomic<uint> excess[WORDS * (TILE_HEIGHT + 2)];
/// The offsets that may be corners. If there are more, all are tried.
static const uint MAX_CANDIDATES = 960;
groupshared uint candidates[MAX_CANDIDATES];
groupshared Atomic<uint> candidate_count;
/// No two corners are neighbours.
groupshared uint maxima[TILE_WIDTH * TILE_HEIGHT / 4];
groupshared Atomic<uint> maximum_count;

uint byte_after(__ref uint first, uint index) {
    __intrinsic_asm "uint(reinterpret_cast<const unsigned char*>($0)[$1])";
}

uint pixel(uint offset) {
    __target_switch {
    case cuda: return byte_after(tile[0], offset);
    default: return (tile[offset / 4] >> (offset % 4 * 8)) & 0xff;
    }
}

void load_tile(LevelParameters parameters, StructuredBuffer<uint> source, uint2 corner, uint thread) {
    int last = int(parameters.width - 1);
    [ForceUnroll] for (uint first = 0; first < WORDS * ROWS; first += THREADS) {
        uint index = min(first + thread, WORDS * ROWS - 1);
        int x = int(corner.x + 4 * (index % WORDS)) - 4;
        int y = clamp(int(corner.y + index / WORDS) - 4, int(parameters.source_top), int(parameters.source_bottom) - 1);
        uint word = source[(uint(y) - parameters.source_top) * parameters.pitch + uint(clamp(x, 0, last)) / 4];
        if (x < 0) word = (word & 0xff) * 0x01010101;
        if (x + 3 > last) {
            uint kept = (1u << (8 * uint(max(last + 1 - x, 0)))) - 1;
            word = (word & kept) | (((word >> (uint(last) % 4 * 8)) & 0xff) * 0x01010101 & ~kept);
        }
        tile[index] = word;
    }
}

/// A thread has one word of six rows. Between the passes, a word holds two pixels.
void smooth(LevelParameters parameters, RWStructuredBuffer<uint> smoothed, uint2 corner, uint thread) {
    uint column = thread % 16;
    uint first_row = thread / 16 * 6;
    uint2 row_sums[12];
    [ForceUnroll] for (uint i = 0; i < 12; i++) {
        uint index = (first_row + 1 + i) * WORDS + column;
        uint left = tile[index];
        uint middle = tile[index + 1];
        uint right = tile[index + 2];
        uint first = dot4(left, 0x03020100, dot4(middle, 0x01020304, 0));
        uint second = dot4(left, 0x02010000, dot4(middle, 0x02030403, dot4(right, 0x00000001, 0)));
        uint third = dot4(left, 0x01000000, dot4(middle, 0x03040302, dot4(right, 0x00000102, 0)));
        uint fourth = dot4(middle, 0x04030201, dot4(right, 0x00010203, 0));
        row_sums[i] = uint2(first + (third << 16), second + (fourth << 16));
    }
    [ForceUnroll] for (uint i = 0; i < 6; i++) {
        uint2 sums = 0x00800080 + row_sums[i] + row_sums[i + 6] + 2 * (row_sums[i + 1] + row_sums[i + 5])
                     + 3 * (row_sums[i + 2] + row_sums[i + 4]) + 4 * row_sums[i + 3];
        uint y = corner.y + first_row + i;
        uint word = corner.x / 4 + column;
        if ((y < parameters.bottom) & (word < parameters.pitch)) {
            smoothed[parameters.smoothed_start + (y - parameters.top) * parameters.pitch + word] = ((sums.x >> 8) & 0x00ff00ff) | (sums.y & 0xff00ff00);
        }
    }
}

uint source_of(uint target, uint step) {
    return ((2 * target + 1) * step - 240) / 32;
}

uint first_target(uint source, uint step) {
    return (512 * source + 240 + step - 1) / step / 2;
}

/// A word of the next level belongs to the tile in which its first pixel lies.
void shrink(LevelParameters parameters, RWStructuredBuffer<uint> next, uint2 corner, uint thread) {
    uint step = parameters.step;
    uint word = (first_target(corner.x, step) + 3) / 4 + thread % 16;
    if ((word >= parameters.next_pitch) | (source_of(4 * word, step) >= 16 * (corner.x + TILE_WIDTH))) return;
    uint offsets[4];
    uint weights[4];
    [ForceUnroll] for (uint i = 0; i < 4; i++) {
        uint x = source_of(4 * word + i, step);
        offsets[i] = x / 16 - corner.x + 4;
        weights[i] = 16 + x % 16 * 255;
    }
    uint top = first_target(parameters.top, step);
    uint end = min(first_target(min(corner.y + TILE_HEIGHT, parameters.bottom), step), parameters.next_height);
    for (uint row = first_target(corner.y, step) + thread / 16; row < end; row += THREADS / 16) {
        uint y = source_of(row, step);
        uint start = (y / 16 - corner.y + 4) * WORDS;
        uint pixels = 0;
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            uint index = start + offsets[i] / 4;
            uint above = dot4(slide(tile[index], tile[index + 1], offsets[i] % 4), weights[i], 0);
            uint below = dot4(slide(tile[index + WORDS], tile[index + WORDS + 1], offsets[i] % 4), weights[i], 0);
            pixels += (above * (16 - y % 16) + below * (y % 16) + 128) >> 8 << (8 * i);
        }
        next[(row - top) * parameters.next_pitch + word] = pixels;
    }
}

/// Four pixels at a time, on their upper seven bits: an arc holds one pixel of every opposite pair of the ring.
void find_candidates(uint threshold, uint thread) {
    static const uint TOPS = 0x80808080;
    static const int OFFSETS[4] = { 3 * PITCH, 3, 2 * PITCH + 2, 2 * PITCH - 2 };
    uint margin = (threshold + 1) / 2 * 0x01010101;
    for (uint item = thread; item < 18 * (TILE_HEIGHT + 2); item += THREADS) {
        uint column = item % 18;
        uint index = (item / 18 + 3) * WORDS + column;
        uint centre = (tile[index] >> 1) & ~TOPS;
        uint above = centre + margin;
        uint below = (centre | TOPS) - margin;
        uint bright = ~above;
        uint dark = below;
        [ForceUnroll] for (uint pair = 0; pair < 4; pair++) {
            uint brighter = 0;
            uint darker = 0;
            [ForceUnroll] for (int sign = -1; sign <= 1; sign += 2) {
                int delta = sign * OFFSETS[pair];
                uint word = uint(int(index) + (delta >> 2));
                uint ring = ((delta & 3) == 0 ? tile[word] : slide(tile[word], tile[word + 1], uint(delta & 3))) >> 1;
                brighter |= (ring | TOPS) - (above & ~TOPS);
                darker |= (below | TOPS) - (ring & ~TOPS);
            }
            bright &= brighter;
            dark &= darker;
        }
        // Of the outer words, only the tile's neighbours count.
        uint flags = (bright | dark) & select(column == 0, 0x80000000, select(column == 17, 0x80u, TOPS));
        if (flags != 0) {
            uint slot = candidate_count.add(countbits(flags));
            [ForceUnroll] for (uint i = 0; i < 4; i++) {
                if ((((flags >> (8 * i)) & 0x80) != 0) & (slot < MAX_CANDIDATES)) candidates[slot++] = 4 * index + i;
            }
        }
    }
}

uint candidate(uint item, bool all) {
    if (all) return (item / (TILE_WIDTH + 2) + 3) * PITCH + item % (TILE_WIDTH + 2) + 3;
    return candidates[item];
}

int fast_score(uint offset) {
    static const int RING[8] = { -3 * int(PITCH), 1 - 3 * int(PITCH), 2 - 2 * int(PITCH), 3 - int(PITCH), 3, 3 + PITCH, 2 + 2 * PITCH, 1 + 3 * PITCH };
    int ring[16];
    [ForceUnroll] for (uint i = 0; i < 16; i++) ring[i] = int(pixel(uint(int(offset) + (i < 8 ? RING[i % 8] : -RING[i % 8]))));
    // A run's minimum is in x, and its maximum in y. Two neighbouring arcs share eight pixels.
    int2 twos[8];
    int2 fours[8];
    [ForceUnroll] for (uint i = 0; i < 8; i++) twos[i] = int2(min(ring[2 * i + 1], ring[(2 * i + 2) % 16]), max(ring[2 * i + 1], ring[(2 * i + 2) % 16]));
    [ForceUnroll] for (uint i = 0; i < 8; i++) fours[i] = int2(min(twos[i].x, twos[(i + 1) % 8].x), max(twos[i].y, twos[(i + 1) % 8].y));
    int brightest = 0;
    int darkest = 255;
    [ForceUnroll] for (uint i = 0; i < 8; i++) {
        int before = ring[2 * i];
        int after = ring[(2 * i + 9) % 16];
        brightest = max(brightest, min(min(fours[i].x, fours[(i + 2) % 8].x), max(before, after)));
        darkest = min(darkest, max(max(fours[i].y, fours[(i + 2) % 8].y), min(before, after)));
    }
    int centre = int(pixel(offset));
    return max(brightest - centre, centre - darkest);
}

/// The scores of a pixel and of its left and right neighbours.
int3 excess_about(uint offset) {
    uint first = offset - 1 - EXCESS_START;
    uint word = slide(excess[first / 4].load(), excess[first / 4 + 1].load(), first % 4);
    return int3(uint3(word, word >> 8, word >> 16) & 0xff);
}

/// Sobel's xx, yy and xy.
int3 harris_sums(uint offset) {
    int3 sums = 0;
    int gaps[2][7] = {};
    int blurs[2][7] = {};
    [ForceUnroll] for (uint row = 0; row < 9; row++) {
        int pixels[9];
        [ForceUnroll] for (uint i = 0; i < 9; i++) pixels[i] = int(pixel(offset - 4 * PITCH - 4 + row * PITCH + i));
        [ForceUnroll] for (uint i = 0; i < 7; i++) {
            int gap = pixels[i + 2] - pixels[i];
            int blur = pixels[i] + 2 * pixels[i + 1] + pixels[i + 2];
            if (row >= 2) {
                int dx = gaps[row % 2][i] + 2 * gaps[1 - row % 2][i] + gap;
                int dy = blur - blurs[row % 2][i];
                sums += int3(dx * dx, dy * dy, dx * dy);
            }
            gaps[row % 2][i] = gap;
            blurs[row % 2][i] = blur;
        }
    }
    return sums;
}

uint logarithm(uint value) {
    uint top = top_bit(value);
    return (top << LOG_BITS) | (((value << (31 - top)) >> (31 - LOG_BITS)) & ((1u << LOG_BITS) - 1));
}

uint centroid(uint pixel, int3 sums) {
    int delta = min(int(uint(16 * abs(sums.z - sums.x)) / uint(sums.x + sums.y + sums.z)), 7);
    return uint(16 * int(pixel) + select(sums.z < sums.x, -delta, delta));
}

/// `corner.rs` is the twin.
void add_corner(LevelParameters parameters, StructuredBuffer<uint> mask, RWStructuredBuffer<Atomic<uint>> count,
          RWStructuredBuffer<uint4> corners, uint2 at, uint offset) {
    int3 sums = harris_sums(offset);
    uint shift = max(top_bit(uint(sums.x + sums.y) | 1), 14) - 14;
    sums = abs(sums) >> shift;
    int measure = sums.x * sums.y - sums.z * sums.z - (sums.x + sums.y) * (sums.x + sums.y) / 25;
    if (measure <= 0) return;

    int3 above = excess_about(offset - PITCH);
    int3 own = excess_about(offset);
    int3 below = excess_about(offset + PITCH);
    int3 rows = int3(above.x + above.y + above.z, own.x + own.y + own.z, below.x + below.y + below.z);
    uint2 position = uint2(centroid(at.x, above + own + below), centroid(at.y, rows));
    if (parameters.mask_pitch != 0) {
        uint2 lifted = (position + 8) << (8 + parameters.scale_power);
        uint x = mul_high(lifted.x, parameters.scale_factor) >> 11;
        uint y = mul_high(lifted.y, parameters.scale_factor) >> 11;
        if (((mask[y * parameters.mask_pitch + x / 32] >> (x % 32)) & 1) == 0) return;
    }
    uint harris = logarithm(uint(measure)) + (shift << (LOG_BITS + 1));
    uint strength = harris + 4 * logarithm(uint(own.y) + parameters.threshold) + parameters.bias;
    uint tie_break = ((at.x ^ (at.y << 16)) * 0x9e3779b9) >> 24;
    uint slot = count[0].add(1);
    if (slot < parameters.capacity) corners[slot] = uint4(~((strength << 8) | tie_break), position.y, position.x, (parameters.number << 27) | harris);
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void process_level(
    uniform LevelParameters parameters, [Holds("u8")] StructuredBuffer<uint> source, StructuredBuffer<uint> mask,
    [Holds("u8")] RWStructuredBuffer<uint> smoothed, [Holds("u8")] RWStructuredBuffer<uint> next,
    RWStructuredBuffer<Atomic<uint>> count,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> corners, uint3 group: SV_GroupID,
    uint thread: SV_GroupIndex
) {
    uint tiles_x = (parameters.width + TILE_WIDTH - 1) / TILE_WIDTH;
    uint2 corner = uint2(group.x % tiles_x * TILE_WIDTH, parameters.top + group.x / tiles_x * TILE_HEIGHT);
    load_tile(parameters, source, corner, thread);
    for (uint i = thread; i < WORDS * (TILE_HEIGHT + 2); i += THREADS) excess[i].store(0);
    if (thread == 0) {
        candidate_count.store(0);
        maximum_count.store(0);
    }
    GroupMemoryBarrierWithGroupSync();
    smooth(parameters, smoothed, corner, thread);
    shrink(parameters, next, corner, thread);
    if (parameters.capacity == 0) return;
    find_candidates(parameters.threshold, thread);
    GroupMemoryBarrierWithGroupSync();

    bool all = candidate_count.load() > MAX_CANDIDATES;
    uint items = select(all, (TILE_WIDTH + 2) * (TILE_HEIGHT + 2), candidate_count.load());
    for (uint item = thread; item < items; item += THREADS) {
        uint offset = candidate(item, all);
        int score = fast_score(offset) - int(parameters.threshold);
        if (score > 0) excess[(offset - EXCESS_START) / 4].add(uint(score) << (offset % 4 * 8));
    }
    GroupMemoryBarrierWithGroupSync();

    uint2 start = max(corner, BORDER);
    uint2 end = min(corner + uint2(TILE_WIDTH, TILE_HEIGHT), uint2(parameters.width - BORDER, min(parameters.height - BORDER, parameters.bottom)));
    for (uint item = thread; item < items; item += THREADS) {
        uint offset = candidate(item, all);
        uint2 at = corner + uint2(offset % PITCH, offset / PITCH) - 4;
        if ((at.x < start.x) | (at.y < start.y) | (at.x >= end.x) | (at.y >= end.y)) continue;
        int3 above = excess_about(offset - PITCH);
        int3 own = excess_about(offset);
        int3 below = excess_about(offset + PITCH);
        bool is_maximum = (own.y > max(max(above.x, above.y), max(above.z, own.x))) & (own.y >= max(max(below.x, below.y), max(below.z, own.z)));
        if (is_maximum) maxima[maximum_count.add(1)] = offset;
    }
    GroupMemoryBarrierWithGroupSync();

    for (uint item = thread; item < maximum_count.load(); item += THREADS) {
        uint offset = maxima[item];
        add_corner(parameters, mask, count, corners, corner + uint2(offset % PITCH, offset / PITCH) - 4, offset);
    }
}
