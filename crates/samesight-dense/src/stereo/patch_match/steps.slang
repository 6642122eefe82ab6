// The two steps of `definition.rs`. A thread takes a pixel.

import fixed_point;
import intrinsics;
import window;

struct PlaneParameters {
    int width;
    int height;
    /// The number of times that the images were halved.
    int level;
    int sources;
    /// The number of them that a pixel chooses.
    int chosen;
    /// Whether the sources have planes of their own.
    int is_geometric;
    int slope_gain;
    /// The least inverse depth.
    int bottom;
    /// The change of inverse depth that moves a point by a pixel in a typical source.
    int pixel_step;
    /// In 2^-16: what a gap between two neighbours' planes costs, up to a `pixel_step`.
    int gap_weight;
    /// The steepest slope of a random plane that is tried as the ground.
    int ground_slope;
    /// The pixels that are improved are those whose x + y has this parity.
    int colour;
    /// A bit for each kind that is tried.
    int candidates;
    int seed;
    uint first_group;
};

/// A group takes this many pixels across, or as many of one colour, and down.
static const int GROUP_WIDTH = 16; // Rust: usize
static const int GROUP_HEIGHT = 8; // Rust: usize
/// The most sources that a pixel chooses.
static const int MAX_CHOSEN = 8; // Rust: usize
/// A parallax is how far a point moves, in 1/32 of a pixel of the full size, if its inverse depth falls by a sixteenth. A source
/// with less than the first is chosen as if it cost up to the second more.
static const int GOOD_PARALLAX = 256; // Rust: i32
static const int NO_PARALLAX_COST = 300; // Rust: i32
/// A source confirms a plane with this much parallax, which is 6 pixels from infinity, and below this cost.
static const int MIN_PARALLAX = 12; // Rust: i32
static const int CONFIRMING_COST = 700; // Rust: i32
/// The weights of a plane's three least costs.
static const int FIRST_WEIGHT = 8; // Rust: i32
static const int SECOND_WEIGHT = 6; // Rust: i32
static const int THIRD_WEIGHT = 2; // Rust: i32
/// A pixel's four neighbours are this far away, and distant candidates come from up to the second. The first is odd.
static const int SPACING = 5; // Rust: i32
static const int DISTANT_REACH = 24; // Rust: i32
/// The kinds of candidate, by their first bit. After the four neighbours' planes come those of four distant pixels.
static const int DISTANT = 4; // Rust: i32
/// The plane through the four neighbours.
static const int FITTED = 8; // Rust: i32
/// Any depth, tilted by up to 45 degrees.
static const int RANDOM = 9; // Rust: i32
/// Any depth, coming steeply nearer down the image.
static const int GROUND = 10; // Rust: i32
/// The best so far, moved by up to 4 pixels of parallax.
static const int LONG_SHIFT = 11; // Rust: i32
/// The same, tilted by up to 45 degrees and half its slopes.
static const int TILT = 12; // Rust: i32
/// A quarter of each of those.
static const int SHIFT_AND_TILT = 13; // Rust: i32
/// Moved by up to half a pixel.
static const int SHORT_SHIFT = 14; // Rust: i32
static const int KINDS = 15; // Rust: i32

int2 place_of(int columns, uint group, uint thread) {
    uint groups_across = uint(columns + GROUP_WIDTH - 1) / GROUP_WIDTH;
    return int2(int(group % groups_across * GROUP_WIDTH + thread % GROUP_WIDTH), int(group / groups_across * GROUP_HEIGHT + thread / GROUP_WIDTH));
}

Plane plane_at(RWStructuredBuffer<int> planes, int index) { return plane_of(planes[2 * index], halves_of(planes[2 * index + 1])); }

/// A source's cost and mismatch. The tolerance is that at the inverse depth which the pixel had at first.
int2 evidence(PlaneParameters p, StructuredBuffer<uint> quads, StructuredBuffer<int> source_planes, Window window, Source source, Plane plane, int first_depth) {
    int cost = window.cost(quads, source, plane, p.slope_gain);
    if (cost < 0) return int2(FULL_COST, p.is_geometric * MAX_MISMATCH);
    if (p.is_geometric == 0) return int2(cost, 0);
    return int2(cost, source.mismatch(source_planes, plane.inverse_depth, source.parallax(first_depth, p.level), p.level));
}

int total_of(int2 evidence) { return min(evidence.x, MAX_COST) + ((evidence.y * MISMATCH_COST) >> 4); }

[shader("compute")]
[numthreads(GROUP_WIDTH * GROUP_HEIGHT, 1, 1)]
void rate_planes(uniform PlaneParameters p, [Holds("i32")] StructuredBuffer<uint> quads, StructuredBuffer<int> sources, StructuredBuffer<int> source_planes,
                 RWStructuredBuffer<int> planes, RWStructuredBuffer<int> ratings, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    int2 size = int2(p.width, p.height);
    int2 pixel = place_of(p.width, p.first_group + group.x, thread);
    if (any(pixel >= size)) return;
    int index = pixel.y * p.width + pixel.x;
    Plane plane = plane_at(planes, index);
    Window window = Window(quads, size, pixel);
    int least[MAX_CHOSEN];
    [ForceUnroll] for (int place = 0; place < MAX_CHOSEN; place++) least[place] = 0x7fffffff;
    int supporters = 0;
    int least_cost = FULL_COST;
    for (int number = 0; number < p.sources; number++) {
        Source source = Source(sources, number, pixel);
        int2 found = evidence(p, quads, source_planes, window, source, plane, plane.inverse_depth);
        int parallax = source.parallax(plane.inverse_depth, p.level);
        int ranked = ((total_of(found) + max(GOOD_PARALLAX - parallax, 0) * NO_PARALLAX_COST / GOOD_PARALLAX) << 4) + number;
        [ForceUnroll] for (int place = 0; place < MAX_CHOSEN; place++) {
            int greater = max(least[place], ranked);
            least[place] = min(least[place], ranked);
            ranked = greater;
        }
        if (found.x < CONFIRMING_COST && found.y < 16 && parallax >= MIN_PARALLAX) {
            supporters++;
            least_cost = min(least_cost, found.x);
        }
    }
    int chosen = 0;
    [ForceUnroll] for (int place = 0; place < MAX_CHOSEN; place++) chosen |= int(place < p.chosen) << (least[place] & 15);
    ratings[index] = chosen | (min(supporters, 7) << 16) | (least_cost << 19);
}

uint scrambled(uint value) {
    value = (value ^ (value >> 16)) * 0x2c1b3c6d;
    value = (value ^ (value >> 15)) * 0x297a2d39;
    return value ^ (value >> 16);
}

/// Three draws of ten bits.
int3 draws_of(uint random) { return int3(uint3(random, random >> 10, random >> 20) & 1023); }

int2 offset_of(int direction) { return (2 * (direction % 2) - 1) * int2(1 - direction / 2, direction / 2); }

/// A pixel of the other colour.
struct Neighbour {
    /// As it is at its own pixel.
    int inverse_depth;
    /// As it is at the pixel that is being improved.
    Plane plane;
    int index;
    bool is_within;

    __init(PlaneParameters p, RWStructuredBuffer<int> planes, int2 pixel, int2 offset, Plane instead) {
        int2 near = pixel + offset;
        is_within = all(near >= 0) && all(near < int2(p.width, p.height));
        index = pixel.y * p.width + pixel.x + int(is_within) * (offset.y * p.width + offset.x);
        Plane found = plane_at(planes, index);
        inverse_depth = found.inverse_depth;
        plane = instead;
        if (is_within) plane = plane_of(found.at(-offset, p.slope_gain), found.slopes);
    }
};

Plane candidate(PlaneParameters p, RWStructuredBuffer<int> planes, int kind, int2 pixel, Neighbour near[4], Plane own, Plane best, uint random) {
    int3 draws = draws_of(random);
    int3 signed_draws = draws - 512;
    if (kind < DISTANT) return Neighbour(p, planes, pixel, SPACING * offset_of(kind), own).plane;
    if (kind < FITTED) {
        int2 direction = offset_of(kind - DISTANT);
        int along = ((draws.x * DISTANT_REACH) >> 10) | 1;
        int aside = ((signed_draws.y * DISTANT_REACH) >> 10) & ~1;
        return Neighbour(p, planes, pixel, along * direction + aside * abs(direction.yx), best).plane;
    }
    if (kind == FITTED) {
        int sum = near[0].plane.inverse_depth + near[1].plane.inverse_depth + near[2].plane.inverse_depth + near[3].plane.inverse_depth;
        int run = SPACING * p.slope_gain;
        int2 rises = clamp(int2(near[1].inverse_depth - near[0].inverse_depth, near[3].inverse_depth - near[2].inverse_depth), int2(1 - 64 * run), int2(64 * run - 1));
        bool2 are_known = bool2(near[0].is_within && near[1].is_within, near[2].is_within && near[3].is_within);
        return plane_of((sum + 2) >> 2, select(are_known, int2(quotient(rises.x, 512, run), quotient(rises.y, 512, run)), best.slopes));
    }
    if (kind < LONG_SHIFT) {
        int3 more = draws_of(scrambled(random));
        int inverse_depth = p.bottom + (((((more.x + 1) * more.y) >> 9) * (TOP - p.bottom)) >> 11);
        int2 slopes = (signed_draws.xy * inverse_depth) >> 17;
        if (kind == GROUND) slopes = int2(slopes.x >> 2, (draws.y * p.ground_slope) >> 10);
        return plane_of(inverse_depth, slopes);
    }
    int shift = signed_draws.z * p.pixel_step;
    int2 tilt = signed_draws.xy * ((best.inverse_depth >> 8) + ((abs(best.slopes.x) + abs(best.slopes.y)) >> 1));
    if (kind == LONG_SHIFT) return plane_of(best.inverse_depth + (shift >> 7), best.slopes);
    if (kind == TILT) return plane_of(best.inverse_depth, best.slopes + (tilt >> 9));
    if (kind == SHIFT_AND_TILT) return plane_of(best.inverse_depth + (shift >> 9), best.slopes + (tilt >> 11));
    return plane_of(best.inverse_depth + (shift >> 10), best.slopes);
}

[shader("compute")]
[numthreads(GROUP_WIDTH * GROUP_HEIGHT, 1, 1)]
void improve_planes(uniform PlaneParameters p, [Holds("i32")] StructuredBuffer<uint> quads, StructuredBuffer<int> sources, StructuredBuffer<int> source_planes,
                    RWStructuredBuffer<int> planes, RWStructuredBuffer<int> ratings, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    int2 size = int2(p.width, p.height);
    int2 pixel = place_of((p.width + 1) / 2, p.first_group + group.x, thread);
    pixel.x = 2 * pixel.x + (pixel.y + p.colour) % 2;
    if (any(pixel >= size)) return;
    int index = pixel.y * p.width + pixel.x;
    Plane own = plane_at(planes, index);
    Window window = Window(quads, size, pixel);
    Neighbour near[4];
    int links[4];
    [ForceUnroll] for (int direction = 0; direction < 4; direction++) {
        near[direction] = Neighbour(p, planes, pixel, SPACING * offset_of(direction), own);
        links[direction] = int(near[direction].is_within) * likeness(int(quads[near[direction].index] & 0xff), int(quads[index] & 0xff));
    }

    Plane best = own;
    int least_energy = 0x7fffffff;
    for (int kind = -1; kind < KINDS; kind++) {
        Plane plane = own;
        if (kind >= 0) {
            if (((p.candidates >> kind) & 1) == 0) continue;
            plane = candidate(p, planes, kind, pixel, near, own, best, scrambled(uint(index) + uint(p.seed + kind) * 0x3c6ef35f));
        }
        plane = plane_of(clamp(plane.inverse_depth, p.bottom, TOP), clamp(plane.slopes, int2(-32767), int2(32767)));
        int roughness = 0;
        [ForceUnroll] for (int direction = 0; direction < 4; direction++) {
            int gap = abs(plane.at(SPACING * offset_of(direction), p.slope_gain) - near[direction].inverse_depth)
                      + abs(plane.inverse_depth - near[direction].plane.inverse_depth);
            roughness += ((min(gap, p.pixel_step) * p.gap_weight) >> 12) * links[direction];
        }
        // Costs only add to it.
        if (roughness >> 10 >= least_energy) continue;
        int3 least = int3(FULL_COST);
        for (int left = ratings[index] & 0xffff; left != 0; left &= left - 1) {
            Source source = Source(sources, int(countbits(uint((left & -left) - 1))), pixel);
            int total = total_of(evidence(p, quads, source_planes, window, source, plane, own.inverse_depth));
            least = min(least, max(int3(0, least.xy), total));
        }
        int energy = (roughness >> 10) + FIRST_WEIGHT * least.x + SECOND_WEIGHT * least.y + THIRD_WEIGHT * least.z;
        if (energy < least_energy) {
            best = plane;
            least_energy = energy;
        }
    }
    planes[2 * index] = best.inverse_depth;
    planes[2 * index + 1] = (best.slopes.x & 0xffff) | int(uint(best.slopes.y) << 16);
}
