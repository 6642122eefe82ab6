// IEEE double precision, rounded to nearest and never fused. WGSL has none, so there it is done in integers.
// Operands and results are finite, and a result below 2^-1022 may become zero. The self-test covers every operation.
// Only the reciprocal branches, which keeps the many inlined copies quick to compile.
module doubles;

import intrinsics;

public struct Double {
    /// The low word, then the high one.
    public uint2 bits;

    public __init(uint2 bits) { this.bits = bits; }

    public bool is_zero() { return exponent() == 0; }

    public bool is_negative() { return bits.y >= (SIGN | 0x100000); }

    /// Whether the magnitude is below 2^`power`.
    public bool is_below(int power) { return exponent() < 1023 + power; }

    public Double magnitude() { return Double(uint2(bits.x, bits.y & ~SIGN)); }

    int exponent() { return int((bits.y >> 20) & 0x7ff); }

    /// With its leading one at bit 62, which leaves ten bits to round on and one to carry into.
    uint2 significand() { return shift_up(uint2(bits.x, (bits.y & 0xfffff) | 0x100000), 10); }
};

static const uint SIGN = 0x80000000;

uint2 shift_up(uint2 a, uint by) {
    uint part = by % 32;
    return select(by < 32, uint2(a.x << part, (a.y << part) | ((a.x >> 1) >> (31 - part))), uint2(0, a.x << part));
}

uint2 shift_down(uint2 a, uint by) {
    uint part = by % 32;
    return select(by < 32, uint2((a.x >> part) | ((a.y << 1) << (31 - part)), a.y >> part), uint2(a.y >> part, 0));
}

uint2 plus(uint2 a, uint2 b) { return uint2(a.x + b.x, a.y + b.y + uint(a.x + b.x < a.x)); }

uint2 minus(uint2 a, uint2 b) { return uint2(a.x - b.x, a.y - b.y - uint(a.x < b.x)); }

bool less(uint2 a, uint2 b) { return select(a.y == b.y, a.x < b.x, a.y < b.y); }

uint2 product(uint a, uint b) { return uint2(a * b, mul_high(a, b)); }

/// The double nearest to `value` 2^(`exponent` - 1085). An odd `value` may stand for anything between its neighbours.
Double rounded(uint sign, int exponent, uint2 value) {
    uint top = select(value.y != 0, 32u, 0u) + top_bit(select(value.y != 0, value.y, value.x | 1));
    exponent += int(top) - 62;
    uint2 normal = shift_up(value, 63 - top);
    uint2 kept = shift_down(normal, 11);
    kept = plus(kept, uint2(uint((normal.x & 0x7ff) + (kept.x & 1) > 0x400), 0));
    uint2 bits = uint2(kept.x, sign | ((uint(exponent - 1) << 20) + kept.y));
    return Double(select(any(bool2((value.x | value.y) == 0, exponent <= 0)), uint2(0), bits));
}

uint2 sum_bits(uint2 a, uint2 b) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline uint2 samesight_sum(uint2 a, uint2 b) {
            double result = __dadd_rn(__hiloint2double(a.y, a.x), __hiloint2double(b.y, b.x));
            return make_uint2(__double2loint(result), __double2hiint(result));
        })");
        __intrinsic_asm "samesight_sum($0, $1)";
    default:
        bool swapped = less(uint2(a.x, a.y & ~SIGN), uint2(b.x, b.y & ~SIGN));
        Double large = Double(select(swapped, b, a));
        Double small = Double(select(swapped, a, b));
        uint gap = uint(min(large.exponent() - small.exponent(), 63));
        uint2 aligned = shift_down(small.significand(), gap);
        aligned.x |= uint(any(shift_up(aligned, gap) != small.significand()));
        uint2 total = plus(large.significand(), select(((a.y ^ b.y) & SIGN) != 0, minus(uint2(0), aligned), aligned));
        return select(small.is_zero(), large.bits, rounded(large.bits.y & SIGN, large.exponent(), total).bits);
    }
}

uint2 product_bits(uint2 a, uint2 b) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline uint2 samesight_product(uint2 a, uint2 b) {
            double result = __dmul_rn(__hiloint2double(a.y, a.x), __hiloint2double(b.y, b.x));
            return make_uint2(__double2loint(result), __double2hiint(result));
        })");
        __intrinsic_asm "samesight_product($0, $1)";
    default:
        uint2 first = Double(a).significand();
        uint2 second = Double(b).significand();
        uint2 lowest = product(first.x, second.x);
        uint2 middle = plus(plus(product(first.x, second.y), product(first.y, second.x)), uint2(lowest.y, 0));
        uint2 upper = plus(product(first.y, second.y), uint2(middle.y, 0));
        upper.x |= uint((lowest.x | middle.x) != 0);
        int exponent = select(min(Double(a).exponent(), Double(b).exponent()) == 0, 0, Double(a).exponent() + Double(b).exponent() - 1021);
        return rounded((a.y ^ b.y) & SIGN, exponent, upper).bits;
    }
}

uint2 reciprocal_bits(uint2 a) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline uint2 samesight_reciprocal(uint2 a) {
            double result = __drcp_rn(__hiloint2double(a.y, a.x));
            return make_uint2(__double2loint(result), __double2hiint(result));
        })");
        __intrinsic_asm "samesight_reciprocal($0)";
    default:
        uint2 divisor = Double(a).significand();
        uint2 rest = uint2(0, 1u << 30);
        uint2 quotient = uint2(0, 0);
        for (uint bit = 0; bit < 56; bit++) {
            bool fits = !less(rest, divisor);
            rest = shift_up(select(fits, minus(rest, divisor), rest), 1);
            quotient = shift_up(uint2(quotient.x | uint(fits), quotient.y), 1);
        }
        quotient.x |= uint((rest.x | rest.y) != 0);
        return rounded(a.y & SIGN, 2052 - Double(a).exponent(), quotient).bits;
    }
}

public Double operator+(Double a, Double b) { return Double(sum_bits(a.bits, b.bits)); }

public Double operator-(Double a, Double b) { return a + Double(uint2(b.bits.x, b.bits.y ^ SIGN)); }

public Double operator*(Double a, Double b) { return Double(product_bits(a.bits, b.bits)); }

/// Of a value that is not zero.
public Double reciprocal(Double a) { return Double(reciprocal_bits(a.bits)); }

/// `value` 2^`power`.
public Double double_of(int value, int power = 0) {
    return rounded(uint(value) & SIGN, 1085 + power, uint2(uint(abs(value)), 0));
}

/// `a` 2^`power`, which is below 2^31 in magnitude, rounded down.
public int floor_of(Double a, int power = 0) {
    uint gap = uint(clamp(1085 - power - a.exponent(), 0, 63));
    uint2 whole = shift_down(a.significand(), gap);
    return select(a.is_negative(), -int(whole.x) - int(any(shift_up(whole, gap) != a.significand())), int(whole.x));
}

/// The bits of the nearest `float`, or zero for a magnitude below 2^-126.
public uint float_bits_of(Double a) {
    uint2 value = a.significand();
    uint kept = value.y >> 7;
    uint rest = (value.y & 0x7f) | uint(value.x != 0);
    uint bits = (uint(min(a.exponent() - 897, 255)) << 23) + kept + uint(rest + (kept & 1) > 0x40);
    return select(a.is_below(-126), 0u, (a.bits.y & SIGN) | min(bits, 0x7f800000));
}
