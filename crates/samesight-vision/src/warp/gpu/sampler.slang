// The value of the source at a position.
module sampler;

import intrinsics;
import pixels;
import positions;

/// As `Border`.
public static const uint CONSTANT = 0; // Rust: u32
public static const uint REPLICATE = 1; // Rust: u32
public static const uint REFLECT = 2; // Rust: u32
public static const uint REFLECT_101 = 3; // Rust: u32
public static const uint WRAP = 4; // Rust: u32

/// As `Border::resolve`, with -1 for the border value.
public int resolve(uint border, int index, int length) {
    if (uint(index) < uint(length)) return index;
    if (border == CONSTANT) return -1;
    if (border == REPLICATE) return clamp(index, 0, length - 1);
    int period = border == WRAP ? length : max(2 * length - (border == REFLECT ? 0 : 2), 1);
    int rest = int(uint(index < 0 ? ~index : index) % uint(period));
    if (index < 0) rest = period - 1 - rest;
    return rest < length ? rest : period - rest - int(border == REFLECT);
}

/// As `cubic_weights`, or the linear or the nearest ones.
public int4 weights_of(uint taps, int t) {
    int s = 256 - t;
    if (taps < 4) return taps == 1 ? int4(1, 0, 0, 0) : int4(s, t, 0, 0);
    int3 drops = (int3(3 * t * s * s, t * t * (2304 - 5 * t), 3 * t * t * s) + (1 << 14)) >> 15;
    return int4(-drops.x, 2048 - drops.y, drops.x + drops.y + drops.z, -drops.z);
}

public uint2 in_halves(int4 weights) { return (uint2(weights.xz) & 0xffff) | (uint2(weights.yw) << 16); }

int4 from_halves(uint2 halves) { return int4(halves.xxyy << uint4(16, 0, 16, 0)) >> 16; }

/// A square of taps inside the source.
public struct Patch {
    /// Its first byte.
    public uint start;
    public uint2 x_weights;
    public uint2 y_weights;
    /// The weight of the border value.
    public int missing;
};

public struct Sampler {
    public Format format;
    public uint taps;
    public uint border;
    public uint4 blank;
    public uint2 shifts;
    public int2 size;
    public uint pitch;
    /// The buffer holds this part of the source, which may run over an edge and on from the opposite one.
    public int2 window_corner;
    public int2 window_size;

    public int lead() { return int(taps / 4); }

    public bool is_blank(Position position) {
        int2 first = position.whole - lead();
        return position.whole.x == NOWHERE || (border == CONSTANT && (any(first <= -int(taps)) || any(first >= size)));
    }

    int locate(int index, int length, int corner, int held) {
        int inside = resolve(border, index, length);
        int local = inside - corner;
        return inside < 0 ? -1 : local < 0 ? local + length : local >= held ? local - length : local;
    }

    /// For any format and position. Vectors turn instead of being indexed, which keeps them in registers.
    public uint4 sample(StructuredBuffer<uint> source, Position position) {
        if (is_blank(position)) return blank;
        int2 first = position.whole - lead();
        int4 x_weights = weights_of(taps, position.fraction.x);
        int4 y_weights = weights_of(taps, position.fraction.y);
        int4 rows = 0;
        int4 sums = 0;
        for (uint tap = taps; tap > 0; tap--) rows = int4(locate(first.y + int(tap) - 1, size.y, window_corner.y, window_size.y), rows.xyz);
        float unit = taps == 4 ? 1.0 / 2048.0 : 1.0 / 256.0;
        for (uint tap = 0; tap < taps; tap++) {
            int x = locate(first.x + int(tap), size.x, window_corner.x, window_size.x);
            int4 column = 0;
            int4 left_rows = rows;
            int4 left_weights = y_weights;
            for (uint y = 0; y < taps; y++) {
                uint4 pixel = blank;
                if ((x | left_rows.x) >= 0) pixel = format.load(source, uint(left_rows.x) * pitch + uint(x) * format.bytes());
                if (left_weights.x != 0) column = format.add_product(column, format.samples(pixel), left_weights.x, unit);
                left_rows = left_rows.yzwx;
                left_weights = left_weights.yzwx;
            }
            if (x_weights.x != 0) sums = format.add_product(sums, round_off(column, shifts.x), x_weights.x, unit);
            x_weights = x_weights.yzwx;
        }
        return format.pixel(round_off(sums, shifts.y));
    }

    /// The functions below need a whole source with at least `taps` on each side, and a position that is inside unless the
    /// border is constant or replicates. They branch round no read, so that several rows' reads are in flight together.
    public bool is_inside(Position position) { return all(uint2(position.whole - lead()) <= uint2(size - int(taps))); }

    /// As `sample`, for single floats and two taps.
    public uint linear_float(StructuredBuffer<uint> source, Position position) {
        int2 first = clamp(position.whole, 0, size - 1);
        int2 second = clamp(position.whole + 1, 0, size - 1);
        uint2 rows = uint2(int2(first.y, second.y)) * (pitch / 4);
        uint4 values = uint4(source[rows.x + first.x], source[rows.x + second.x], source[rows.y + first.x], source[rows.y + second.x]);
        int2 moved = first ^ position.whole;
        int2 next_moved = second ^ (position.whole + 1);
        if (border == CONSTANT) values = select((int4(moved.x, next_moved.x, moved.x, next_moved.x) | int4(moved.yy, next_moved.yy)) != 0, blank.xxxx, values);
        float2 after = float2(position.fraction) * (1.0 / 256.0);
        float2 before = 1.0 - after;
        float2 columns;
        [ForceUnroll] for (uint x = 0; x < 2; x++) {
            columns[x] = add_product(add_product(0.0, asfloat(values[x]), before.y), asfloat(position.fraction.y == 0 ? 0 : values[2 + x]), after.y);
        }
        float sum = add_product(add_product(0.0, columns.x, before.x), position.fraction.x == 0 ? 0.0 : columns.y, after.x);
        return select(is_blank(position), blank.x, format.pixel(asint(sum)).x);
    }

    /// The weights of the taps from `first`, moved onto the pixels from `start`. A constant border's are dropped.
    int4 fold<let TAPS : int>(int4 weights, int first, int start) {
        int4 folded = 0;
        [ForceUnroll] for (int tap = 0; tap < TAPS; tap++) {
            int index = first - start + tap;
            if (border != CONSTANT) index = clamp(index, 0, TAPS - 1);
            [ForceUnroll] for (int slot = 0; slot < TAPS; slot++) folded[slot] += select(index == slot, weights[tap], 0);
        }
        return folded;
    }

    /// The weights are those of the position's fractions, in pairs of halves.
    public Patch patch_at<let TAPS : int>(Position position, uint2 x_weights, uint2 y_weights) {
        int2 first = position.whole - lead();
        Patch patch = { 0, x_weights, y_weights, 0 };
        if (!is_inside(position)) {
            int2 start = clamp(first, 0, size - TAPS);
            int4 x = select(position.whole.x == NOWHERE, int4(0), fold<TAPS>(from_halves(x_weights), first.x, start.x));
            int4 y = fold<TAPS>(from_halves(y_weights), first.y, start.y);
            patch = { 0, in_halves(x), in_halves(y), (1 << (TAPS == 4 ? 22 : 16)) - (x.x + x.y + x.z + x.w) * (y.x + y.y + y.z + y.w) };
            first = start;
        }
        patch.start = uint(first.y) * pitch + uint(first.x) * format.bytes();
        return patch;
    }

    /// A patch's rows, five words apart. It reads up to two words past the taps, which every image's buffer has to spare.
    public void read_patch<let CHANNELS : int, let TAPS : int>(StructuredBuffer<uint> source, Patch patch, out uint words[5 * TAPS]) {
        static const int WORDS = (TAPS * CHANNELS + 3) / 4 + (CHANNELS == 4 ? 0 : 1);
        [ForceUnroll] for (int i = 0; i < 5 * TAPS; i++) {
            words[i] = i % 5 < WORDS ? load_after(source, patch.start / 4 + uint(i / 5) * (pitch / 4), uint(i % 5)) : 0;
        }
    }

    /// As `sample`, for bytes. They are not rounded between the axes, so the rows may go first, two taps to an instruction.
    public uint weigh_patch<let CHANNELS : int, let TAPS : int>(uint read[5 * TAPS], Patch patch) {
        static const int WORDS = (TAPS * CHANNELS + 3) / 4;
        static const int BITS = TAPS == 4 ? 22 : 16;
        int4 y_weights = from_halves(patch.y_weights);
        int4 sums = (1 << (BITS - 1)) + patch.missing * int4((blank.xxxx >> uint4(0, 8, 16, 24)) & 0xff);
        [ForceUnroll] for (int y = 0; y < TAPS; y++) {
            uint words[WORDS];
            [ForceUnroll] for (int i = 0; i < WORDS; i++) {
                words[i] = CHANNELS == 4 ? read[5 * y + i] : slide(read[5 * y + i], read[5 * y + i + 1], patch.start % 4);
            }
            [ForceUnroll] for (int channel = 0; channel < CHANNELS; channel++) {
                int row = 0;
                [ForceUnroll] for (int pair = 0; pair < TAPS / 2; pair++) {
                    uint a = uint(2 * pair * CHANNELS + channel);
                    uint b = a + uint(CHANNELS);
                    row = weigh_bytes(patch.x_weights[pair], words[a / 4], a % 4, words[b / 4], b % 4, row);
                }
                sums[channel] += row * y_weights[y];
            }
        }
        uint pixel = 0;
        [ForceUnroll] for (int channel = 0; channel < CHANNELS; channel++) {
            uint value = uint(TAPS == 4 ? clamp(sums[channel], 0, (256 << BITS) - 1) : sums[channel]);
            pixel |= (8 * channel > BITS ? value << uint(8 * channel - BITS) : value >> uint(BITS - 8 * channel)) & (0xffu << (8 * channel));
        }
        return pixel;
    }
};
