// What a plane costs in a source, as `definition.rs` states it.
module window;

import fixed_point;
import intrinsics;
import sampling;

/// The greatest inverse depth. With it, a float estimates every quotient to within a third.
public static const int TOP = 1 << 19; // Rust: i32
/// A projection's last factor is for this many bits of inverse depth, which keeps it within 2^21.
public static const uint COARSE_BITS = 9; // Rust: u32
/// A window has this many samples each way, two pixels apart.
public static const int SIDE = 5; // Rust: usize
public static const int SAMPLES = SIDE * SIDE; // Rust: usize
/// From a window's middle to its edge, in pixels.
public static const int REACH = SIDE - 1; // Rust: i32
/// A sample's weight falls with the square of this less its difference from the middle's grey, down to that of the second.
public static const int GREY_REACH = 32; // Rust: i32
public static const int GREY_FLOOR = 4; // Rust: i32
/// Half a grey level squared, added to both variances and the covariance. Samples count in quarters of a level and their
/// weights sum to 1,024, so a variance is below 2^28.
public static const int WINDOW_NOISE = 4 * 1024; // Rust: i32
/// The cost of no correlation. No window costs more.
public static const int FULL_COST = 1024; // Rust: i32
/// In a source, a window reaches less than 8 times as far, and keeps more than a twelfth of its area. In 1/32 of a pixel.
public static const int MAX_REACH = 8 * 32 * REACH; // Rust: i32
public static const int MIN_AREA = 32 * REACH * 32 * REACH / 12; // Rust: i32
/// A source's own plane agrees with a point within 2 pixels of parallax, but within 0.5% at least and 2.4% at most. The first
/// is over a parallax, and all are in 2^-12 of the inverse depth.
public static const int TOLERANCE_BY_PARALLAX = 2 * 32 * 4096 / 16; // Rust: i32
public static const int MIN_TOLERANCE = 20; // Rust: i32
public static const int MAX_TOLERANCE = 100; // Rust: i32
/// A mismatch counts in sixteenths of that, up to this.
public static const int MAX_MISMATCH = 48; // Rust: i32
/// A source in which a point is hidden has little say: its cost counts up to this. A mismatch of 16 adds the second.
public static const int MAX_COST = 600; // Rust: i32
public static const int MISMATCH_COST = 60; // Rust: i32
static const int SOURCE_WORDS = 19;

/// `a` `b` / 2^`bits`, rounded down, where the product does not fit. In unsigned numbers, which may wrap.
int shifted_product(int a, int b, uint bits) { return int(uint(a >> bits) * uint(b) + uint(((a & ((1 << bits) - 1)) * b) >> bits)); }

/// From 256 for the same grey down to 4.
public int likeness(int a, int b) {
    int near = max(GREY_REACH - abs(a - b), GREY_FLOOR);
    return (near * near) >> 2;
}

public struct Plane {
    public int inverse_depth;
    public int2 slopes;

    public int at(int2 offset, int slope_gain) { return inverse_depth + (int(uint(slopes.x * offset.x + slopes.y * offset.y) * uint(slope_gain)) >> 10); }
};

public Plane plane_of(int inverse_depth, int2 slopes) { return { inverse_depth, slopes }; }

struct Projected {
    int2 position;
    int w;
    bool is_inside;
};

/// A source as one pixel of the reference sees it.
public struct Source {
    /// `uvw` at infinity, and what a pixel across, a pixel down and the inverse depth add.
    uint3 origin;
    uint3 across;
    uint3 down;
    int3 epipole;
    int2 size;
    int start;
    int2 map_size;
    int map_start;
    int unit_w;

    public __init(StructuredBuffer<int> sources, int number, int2 pixel) {
        int at = number * SOURCE_WORDS;
        across = uint3(int3(sources[at], sources[at + 4], sources[at + 8]));
        down = uint3(int3(sources[at + 1], sources[at + 5], sources[at + 9]));
        origin = across * uint(pixel.x) + down * uint(pixel.y) + uint3(int3(sources[at + 2], sources[at + 6], sources[at + 10]));
        epipole = int3(sources[at + 3], sources[at + 7], sources[at + 11]);
        size = int2(sources[at + 12], sources[at + 13]);
        start = sources[at + 14];
        map_size = int2(sources[at + 15], sources[at + 16]);
        map_start = sources[at + 17];
        unit_w = sources[at + 18];
    }

    Projected project(uint3 at_infinity, int inverse_depth) {
        int3 uvw = int3(at_infinity + uint3(int3(shifted_product(inverse_depth, epipole.x, COARSE_BITS), shifted_product(inverse_depth, epipole.y, COARSE_BITS),
                                                 shifted_product(inverse_depth, epipole.z, COARSE_BITS))));
        return { position_of(uvw, size), max(uvw.z, 1), is_inside(uvw) };
    }

    public int parallax(int inverse_depth, int level) {
        int2 shift = abs(project(origin, inverse_depth).position - project(origin, inverse_depth - (inverse_depth >> 4)).position);
        return min(max(shift.x, shift.y) + (min(shift.x, shift.y) >> 1), 1 << 16) << level;
    }

    public int mismatch(StructuredBuffer<int> planes, int inverse_depth, int parallax, int level) {
        Projected at = project(origin, inverse_depth);
        int2 position = ((at.position + 16) << level) >> 1;
        int2 cell = min(position >> 5, map_size - 1);
        int index = 2 * (map_start + cell.y * map_size.x + cell.x);
        if (planes[index] < 0) return MAX_MISMATCH;
        int2 rises = halves_of(planes[index + 1]) * ((position & 31) - 16);
        int depth_ratio = quotient(min(at.w >> 4, 8 * unit_w - 1), 1 << 16, unit_w);
        int found = shifted_product(depth_ratio, max(planes[index] + ((rises.x + rises.y) >> 8), 0), 10) >> 6;
        int fraction = clamp(quotient(TOLERANCE_BY_PARALLAX, 1, max(parallax, 1)), MIN_TOLERANCE, MAX_TOLERANCE);
        int tolerance = max((inverse_depth * fraction) >> 12, 1);
        return quotient(min(abs(found - inverse_depth), MAX_MISMATCH / 16 * tolerance), 16, tolerance);
    }
};

/// A pixel's window in the reference.
public struct Window {
    /// Each sample's weight, above its grey.
    int samples[SAMPLES];
    int sum;
    int deviation;

    public __init(StructuredBuffer<uint> quads, int2 size, int2 pixel) {
        int middle = int(quads[pixel.y * size.x + pixel.x] & 0xff);
        int total = 0;
        [ForceUnroll] for (int sample = 0; sample < SAMPLES; sample++) {
            int2 near = pixel + 2 * int2(sample % SIDE, sample / SIDE) - REACH;
            int2 within = clamp(near, int2(0), size - 1);
            int grey = int(quads[within.y * size.x + within.x] & 0xff);
            int weight = select(all(near == within), likeness(grey, middle), 0);
            samples[sample] = (weight << 16) | (grey << 2);
            total += weight;
        }
        int scale = quotient(1024, 4096, total);
        int rest = 1024;
        [ForceUnroll] for (int sample = 0; sample < SAMPLES; sample++) {
            int weight = ((samples[sample] >> 16) * scale) >> 12;
            samples[sample] = (weight << 16) | (samples[sample] & 0xffff);
            rest -= weight;
        }
        samples[SAMPLES / 2] += rest << 16;
        sum = 0;
        int squares = 0;
        [ForceUnroll] for (int sample = 0; sample < SAMPLES; sample++) {
            int2 parts = halves_of(samples[sample]);
            sum += parts.y * parts.x;
            squares += parts.y * parts.x * parts.x;
        }
        deviation = deviation_of(sum, squares);
    }

    static int deviation_of(int sum, int squares) { return int(floor_sqrt(uint(squares - shifted_product(sum, sum, 10) + WINDOW_NOISE) << 2)); }

    /// It is negative if the source does not see the whole window.
    public int cost(StructuredBuffer<uint> quads, Source source, Plane plane, int slope_gain) {
        Projected middle = source.project(source.origin, plane.inverse_depth);
        Projected right = source.project(source.origin + source.across * REACH, clamp(plane.at(int2(REACH, 0), slope_gain), 0, TOP));
        Projected below = source.project(source.origin + source.down * REACH, clamp(plane.at(int2(0, REACH), slope_gain), 0, TOP));
        // From one sample to the next, in 1/64 of a pixel.
        int2 across = right.position - middle.position;
        int2 down = below.position - middle.position;
        int2 reach = abs(across) + abs(down);
        if (!middle.is_inside || !right.is_inside || !below.is_inside || any(reach >= MAX_REACH)) return -1;
        if (any(middle.position < reach) || any(middle.position + reach >= STEPS * source.size)) return -1;
        if (across.x * down.y - across.y * down.x <= MIN_AREA) return -1;
        int2 corner = 2 * (middle.position - across - down);
        int3 sums = int3(0);
        [ForceUnroll] for (int sample = 0; sample < SAMPLES; sample++) {
            int2 position = (corner + sample % SIDE * across + sample / SIDE * down) >> 1;
            int grey = int(grey_at(quads, source.start, source.size.x, position) >> 8);
            sums += (samples[sample] >> 16) * grey * int3(1, grey, samples[sample] & 0xffff);
        }
        int covariance = sums.z - shifted_product(sums.x, sum, 10) + WINDOW_NOISE;
        return clamp(FULL_COST - quotient(covariance, 4 * FULL_COST, deviation_of(sums.x, sums.y) * deviation), 0, FULL_COST);
    }
};
