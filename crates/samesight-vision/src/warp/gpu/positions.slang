// The twin of `positions.rs`, which has the definitions and the bit budgets.
module positions;

import doubles;
import intrinsics;

public static const int CELL = 32;
public static const int FARTHEST = 1 << 30;
/// As `whole.x`, a position that is not finite.
public static const int NOWHERE = -0x7ffffffc;

public struct Place {
    public int2 whole;
    public int2 fraction;
};

public struct Rounding {
    public int bias;
    public bool ties_to_even;

    public Place place(int2 origin, int2 steps, bool2 tie) {
        int2 whole = origin + (steps >> 8);
        return { ties_to_even ? whole & ~int2(tie) : whole, steps & 255 };
    }

    /// Of a map's entry. Every step is exact, so no compiler's liberties change it.
    public Place at(int2 origin, uint2 bits) {
        if (any((bits & 0x7f800000) == 0x7f800000)) return { int2(NOWHERE, 0), int2(0) };
        float2 offset = clamp(asfloat(bits), -float(FARTHEST), float(FARTHEST)), rest = offset - trunc(offset);
        return place(origin + int2(offset), (int2(floor(rest * 512.0)) + bias) >> 1, abs(rest) == 0.5);
    }
};

/// One row of a matrix.
public struct Row {
    public Double x, y, one;

    public __init(uint4 slopes, uint2 constant) {
        x = Double(slopes.xy);
        y = Double(slopes.zw);
        one = Double(constant);
    }

    public Double at(int2 point) { return x * double_of(point.x) + y * double_of(point.y) + one; }
};

public struct Matrix {
    public Row u, v, w;

    public __init(uint4 words[5]) {
        u = Row(words[0], words[3].xy);
        v = Row(words[1], words[3].zw);
        w = Row(words[2], words[4].xy);
    }

    /// Selecting lets the two axes share one copy of the long code for doubles.
    public Row row(uint axis) {
        return Row(select(axis == 0, uint4(u.x.bits, u.y.bits), uint4(v.x.bits, v.y.bits)), select(axis == 0, u.one.bits, v.one.bits));
    }

    public Place steep_place(int2 point, Rounding rounding) {
        Double below = w.at(point);
        if (below.is_zero()) return { int2(NOWHERE, 0), int2(0) };
        Double scale = reciprocal(below);
        int2 origin = 0, steps = 0;
        bool2 tie = false;
        for (uint axis = 0; axis < 2; axis++) {
            Double offset = row(axis).at(point) * scale;
            int whole = select(offset.is_below(30), floor_of(offset), select(offset.is_negative(), -FARTHEST, FARTHEST));
            Double rest = Double(select(offset.is_below(30), (offset - double_of(whole)).bits, uint2(0)));
            origin = int2(origin.y, whole);
            steps = int2(steps.y, (floor_of(rest, 9) + rounding.bias) >> 1);
            tie = bool2(tie.y, all(rest.bits == uint2(0, 0x3fe00000)));
        }
        return rounding.place(origin, steps, tie);
    }
};

/// In order of precedence.
public static const int SMOOTH = 0, STEEP = 1, BLANK = 2;

int fixed(Double value, int bits) { return (floor_of(value, bits + 1) + 1) >> 1; }

/// One axis of a cell.
public struct HalfCell {
    public int3 numerator;
    public int origin;
    public int2 tilt;
    public int kind;

    /// Only a constant border, whose source has a `side`, makes blanks.
    public __init(Matrix matrix, uint axis, int2 centre, bool is_constant, int side, int bias) {
        numerator = 0;
        origin = 0;
        tilt = 0;
        kind = STEEP;
        Double below = matrix.w.at(centre);
        if (below.is_zero()) return;
        Double scale = reciprocal(below), tilt_x = matrix.w.x * scale, tilt_y = matrix.w.y * scale;
        Double bend = tilt_x.magnitude() + tilt_y.magnitude();
        if (!bend.is_below(-5)) return;
        Row row = matrix.row(axis);
        Double middle = row.at(centre) * scale;
        Double slope_x = row.x * scale - middle * tilt_x, slope_y = row.y * scale - middle * tilt_y;
        Double slope = slope_x.magnitude() + slope_y.magnitude(), reach = slope * double_of(select(bend.is_below(-9), 17, 32)) + double_of(4);
        if (is_constant && ((middle + reach).is_negative() || (double_of(side) + reach - middle).is_negative())) {
            kind = BLANK;
        } else if (slope.is_below(5) && middle.is_below(29)) {
            origin = floor_of(middle);
            Double rest = middle - double_of(origin) + double_of(bias, -9);
            numerator = int3(fixed(rest, 21), fixed(slope_x + rest * tilt_x, 21), fixed(slope_y + rest * tilt_y, 21));
            tilt = int2(fixed(tilt_x, 28), fixed(tilt_y, 28));
            kind = SMOOTH;
        }
    }
};

/// One column of a smooth cell: the forms of x, y and the denominator, at the middle row and from row to row.
public struct Column {
    int2 origin;
    int3 middle, downwards;
    float3 rough_middle, rough_downwards;

    /// `across` counts from the cell's centre.
    public __init(HalfCell x, HalfCell y, int across) {
        origin = int2(x.origin, y.origin);
        middle = int3(x.numerator.x, y.numerator.x, 1 << 28) + int3(x.numerator.y, y.numerator.y, x.tilt.x) * across;
        downwards = int3(x.numerator.z, y.numerator.z, x.tilt.y);
        rough_middle = float3(middle) * float3(32768.0, 32768.0, 1.0);
        rough_downwards = float3(downwards) * float3(32768.0, 32768.0, 1.0);
        // The remainders are small, so only the low words of the shifted numerators count.
        middle.xy = int2(uint2(middle.xy) << 15);
        downwards.xy = int2(uint2(downwards.xy) << 15);
    }

    /// The floats are within a quarter of the quotients, so their nearest integers are right or one too high.
    public Place place(int down, float rough_down, Rounding rounding) {
        uint3 exact = uint3(middle) + uint3(downwards) * uint(down);
        float3 rough = rough_middle + rough_downwards * rough_down;
        float inverse = 1.0 / rough.z;
        int2 guess = int2(nearest_int(rough.x * inverse), nearest_int(rough.y * inverse));
        int2 rest = int2(exact.xy - uint2(guess) * exact.z), steps = guess + (rest >> 31);
        return rounding.place(origin, steps, ((steps & 255) | rest) == 0);
    }
};
