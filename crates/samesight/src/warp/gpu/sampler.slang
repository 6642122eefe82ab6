// The value of the source at a place.
module sampler;

import intrinsics;
import pixels;
import positions;

/// As `Border`.
public static const uint CONSTANT = 0, REPLICATE = 1, REFLECT = 2, REFLECT_101 = 3, WRAP = 4;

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

public struct Sampler {
    public Format format;
    public uint taps;
    public uint border;
    public uint4 blank;
    public uint2 shifts;
    public int2 size;
    public uint pitch;
    /// The buffer holds this part of the source, which may run over an edge and on from the opposite one.
    public int2 window_corner, window_size;

    public int lead() { return int(taps / 4); }

    public bool is_blank(Place place) {
        int2 first = place.whole - lead();
        return place.whole.x == NOWHERE || (border == CONSTANT && (any(first <= -int(taps)) || any(first >= size)));
    }

    int locate(int index, int length, int corner, int held) {
        int inside = resolve(border, index, length), local = inside - corner;
        return inside < 0 ? -1 : local < 0 ? local + length : local >= held ? local - length : local;
    }

    /// For any format and place. Vectors turn instead of being indexed, which keeps them in registers.
    public uint4 sample(StructuredBuffer<uint> source, Place place) {
        if (is_blank(place)) return blank;
        int2 first = place.whole - lead();
        int4 across = weights_of(taps, place.fraction.x), down = weights_of(taps, place.fraction.y), rows = 0, sums = 0;
        [loop] for (uint tap = taps; tap > 0; tap--) rows = int4(locate(first.y + int(tap) - 1, size.y, window_corner.y, window_size.y), rows.xyz);
        float unit = taps == 4 ? 1.0 / 2048.0 : 1.0 / 256.0;
        [loop] for (uint tap = 0; tap < taps; tap++) {
            int x = locate(first.x + int(tap), size.x, window_corner.x, window_size.x);
            int4 column = 0;
            int4 left_rows = rows, left_weights = down;
            [loop] for (uint y = 0; y < taps; y++) {
                uint4 pixel = blank;
                if ((x | left_rows.x) >= 0) pixel = format.load(source, uint(left_rows.x) * pitch + uint(x) * format.bytes());
                if (left_weights.x != 0) column = format.add_product(column, format.samples(pixel), left_weights.x, unit);
                left_rows = left_rows.yzwx;
                left_weights = left_weights.yzwx;
            }
            if (across.x != 0) sums = format.add_product(sums, round_off(column, shifts.x), across.x, unit);
            across = across.yzwx;
        }
        return format.pixel(round_off(sums, shifts.y));
    }

    /// Whether all the words that the functions below read lie in the source.
    public bool is_inside(Place place) {
        int2 room = max(size - int2(int(taps + 8 / format.bytes()), int(taps) - 1), 0);
        return all(uint2(place.whole - lead()) < uint2(room));
    }

    uint first_byte(Place place) { return uint(place.whole.y - lead()) * pitch + uint(place.whole.x - lead()) * format.bytes(); }

    /// As `sample`, inside a whole source of single floats, with two taps.
    public uint linear_float(StructuredBuffer<uint> source, Place place) {
        uint at = first_byte(place) / 4;
        uint2 upper = uint2(source[at], source[at + 1]), lower = uint2(source[at + pitch / 4], source[at + pitch / 4 + 1]);
        float2 after = float2(place.fraction) * (1.0 / 256.0), before = 1.0 - after, columns;
        [ForceUnroll] for (uint x = 0; x < 2; x++) {
            columns[x] = add_product(add_product(0.0, asfloat(upper[x]), before.y), asfloat(place.fraction.y == 0 ? 0 : lower[x]), after.y);
        }
        float sum = add_product(add_product(0.0, columns.x, before.x), place.fraction.x == 0 ? 0.0 : columns.y, after.x);
        return format.pixel(asint(sum)).x;
    }

    /// As `sample`, inside a whole source of bytes. They are not rounded between the axes, so the rows may go first, two
    /// taps to an instruction. For that, the weights `across` come in pairs of halves.
    public uint bytes_inside<let CHANNELS : int, let TAPS : int>(StructuredBuffer<uint> source, Place place, uint2 across, int4 down) {
        static const int WORDS = (TAPS * CHANNELS + 3) / 4, BITS = TAPS == 4 ? 22 : 16;
        uint start = first_byte(place);
        int4 sums = 1 << (BITS - 1);
        [ForceUnroll] for (int y = 0; y < TAPS; y++) {
            uint words[WORDS + 1], at = start / 4 + uint(y) * (pitch / 4);
            [ForceUnroll] for (int i = 0; i <= WORDS; i++) words[i] = CHANNELS == 4 && i == WORDS ? 0 : source[at + uint(i)];
            [ForceUnroll] for (int i = 0; i < WORDS && CHANNELS != 4; i++) words[i] = slide(words[i], words[i + 1], start % 4);
            [ForceUnroll] for (int channel = 0; channel < CHANNELS; channel++) {
                int row = 0;
                [ForceUnroll] for (int pair = 0; pair < TAPS / 2; pair++) {
                    uint a = uint(2 * pair * CHANNELS + channel), b = a + uint(CHANNELS);
                    row = weigh_bytes(across[pair], words[a / 4], a % 4, words[b / 4], b % 4, row);
                }
                sums[channel] += row * down[y];
            }
        }
        uint pixel = 0;
        [ForceUnroll] for (int channel = 0; channel < CHANNELS; channel++) {
            int value = sums[channel] >> BITS;
            pixel |= uint(TAPS == 4 ? clamp(value, 0, 255) : value) << (8 * channel);
        }
        return pixel;
    }
};
