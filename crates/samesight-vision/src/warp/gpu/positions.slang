// The twin of `positions.rs`, which has the definitions and the bit budgets.
module positions;

import doubles;
import intrinsics;

public static const int CELL = 32; // Rust: usize
/// Positions are clamped to this, so that their taps stay within 32 bits.
public static const int FARTHEST = 1 << 30; // Rust: i32
/// As the whole part of x, a position that is not finite, or one in a blank cell.
public static const int NOWHERE = -0x7ffffffc; // Rust: i32

public struct Position {
    public int2 whole;
    public int2 fraction;
};

public struct Rounding {
    public int bias;
    public bool ties_to_even;

    public Position position(int2 origin, int2 steps, bool2 tie) {
        int2 whole = origin + (steps >> 8);
        return { ties_to_even ? whole & ~int2(tie) : whole, steps & 255 };
    }

    /// Of a map's entry. Every step is exact, so no compiler's liberties change it.
    public Position at(int2 origin, uint2 bits) {
        if (any((bits & 0x7f800000) == 0x7f800000)) return { int2(NOWHERE, 0), int2(0) };
        float2 offset = clamp(asfloat(bits), -float(FARTHEST), float(FARTHEST));
        float2 rest = offset - trunc(offset);
        return position(origin + int2(offset), (int2(floor(rest * 512.0)) + bias) >> 1, abs(rest) == 0.5);
    }
};

/// One row of a matrix.
public struct Row {
    public Double x;
    public Double y;
    public Double one;

    public __init(uint4 slopes, uint2 constant) {
        x = Double(slopes.xy);
        y = Double(slopes.zw);
        one = Double(constant);
    }

    public Double at(int2 point) { return x * double_of(point.x) + y * double_of(point.y) + one; }
};

public struct Matrix {
    public Row u;
    public Row v;
    public Row w;

    public __init(uint4 words[5]) {
        u = Row(words[0], words[3].xy);
        v = Row(words[1], words[3].zw);
        w = Row(words[2], words[4].xy);
    }

    /// Selecting lets the two axes share one copy of the long code for doubles.
    public Row row(uint axis) {
        return Row(select(axis == 0, uint4(u.x.bits, u.y.bits), uint4(v.x.bits, v.y.bits)), select(axis == 0, u.one.bits, v.one.bits));
    }

    public Position steep_position(int2 point, Rounding rounding) {
        Double denominator = w.at(point);
        if (denominator.is_zero()) return { int2(NOWHERE, 0), int2(0) };
        Double scale = reciprocal(denominator);
        int2 origin = 0;
        int2 steps = 0;
        bool2 tie = false;
        for (uint axis = 0; axis < 2; axis++) {
            Double offset = row(axis).at(point) * scale;
            int whole = select(offset.is_below(30), floor_of(offset), select(offset.is_negative(), -FARTHEST, FARTHEST));
            Double rest = Double(select(offset.is_below(30), (offset - double_of(whole)).bits, uint2(0)));
            origin = int2(origin.y, whole);
            steps = int2(steps.y, (floor_of(rest, 9) + rounding.bias) >> 1);
            tie = bool2(tie.y, all(rest.bits == uint2(0, 0x3fe00000)));
        }
        return rounding.position(origin, steps, tie);
    }
};

/// In order of precedence.
public static const int SMOOTH = 0;
public static const int STEEP = 1;
public static const int BLANK = 2;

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
        Double denominator = matrix.w.at(centre);
        if (denominator.is_zero()) return;
        Double scale = reciprocal(denominator);
        Double tilt_x = matrix.w.x * scale;
        Double tilt_y = matrix.w.y * scale;
        Double bend = tilt_x.magnitude() + tilt_y.magnitude();
        if (!bend.is_below(-5)) return;
        Row row = matrix.row(axis);
        Double middle = row.at(centre) * scale;
        Double slope_x = row.x * scale - middle * tilt_x;
        Double slope_y = row.y * scale - middle * tilt_y;
        Double slope = slope_x.magnitude() + slope_y.magnitude();
        Double reach = slope * double_of(select(bend.is_below(-9), 17, 32)) + double_of(4);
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

/// One column of a smooth cell: the homogeneous coordinates, at the middle row and from row to row.
public struct Column {
    int2 origin;
    int3 middle;
    int3 y_step;
    float3 rough_middle;
    float3 rough_y_step;

    /// `dx` counts from the cell's centre.
    public __init(HalfCell x, HalfCell y, int dx) {
        origin = int2(x.origin, y.origin);
        middle = int3(x.numerator.x, y.numerator.x, 1 << 28) + int3(x.numerator.y, y.numerator.y, x.tilt.x) * dx;
        y_step = int3(x.numerator.z, y.numerator.z, x.tilt.y);
        rough_middle = float3(middle) * float3(32768.0, 32768.0, 1.0);
        rough_y_step = float3(y_step) * float3(32768.0, 32768.0, 1.0);
        // The remainders are small, so only the low words of the shifted numerators count.
        middle.xy = int2(uint2(middle.xy) << 15);
        y_step.xy = int2(uint2(y_step.xy) << 15);
    }

    /// The floats are within a quarter of the quotients, so their nearest integers are right or one too high.
    public Position position(int dy, float rough_dy, Rounding rounding) {
        uint3 exact = uint3(middle) + uint3(y_step) * uint(dy);
        float3 rough = rough_middle + rough_y_step * rough_dy;
        float inverse = 1.0 / rough.z;
        int2 guess = int2(nearest_int(rough.x * inverse), nearest_int(rough.y * inverse));
        int2 rest = int2(exact.xy - uint2(guess) * exact.z);
        int2 steps = guess + (rest >> 31);
        return rounding.position(origin, steps, ((steps & 255) | rest) == 0);
    }
};
