// The test for an extremum and its quadratic fit. `fit.rs` is the twin, and gives the bit budget.
module fit;
import intrinsics;

/// Whether the centre of a cube, by layer, row and column, is its highest or lowest. The first of equals wins.
public bool is_extremum(int cube[27]) {
    int sign = select(cube[13] < 0, -1, 1);
    int best_neighbour = -0x10000;
    [ForceUnroll] for (int i = 0; i < 13; i++) best_neighbour = max(best_neighbour, max(sign * cube[i] + 1, sign * cube[14 + i]));
    return sign * cube[13] >= best_neighbour;
}

void to_14_bits<let N : int>(inout int values[N]) {
    uint all = 1;
    [ForceUnroll] for (int i = 0; i < N; i++) all |= uint(abs(values[i]));
    uint shift = 31 - top_bit(all);
    [ForceUnroll] for (int i = 0; i < N; i++) {
        int magnitude = int((uint(abs(values[i])) << shift) >> 18);
        values[i] = select(values[i] < 0, -magnitude, magnitude);
    }
}

/// The extremum's offsets from the centre, with 8 fraction bits, and its response; or a response of zero.
public int4 fit_cube(int c[27], uint edge_limit) {
    int slope[3] = { c[14] - c[12], c[16] - c[10], c[22] - c[4] };
    int d[9] = {
        2 * slope[0], 2 * slope[1], 2 * slope[2],
        4 * (c[14] + c[12] - 2 * c[13]), 4 * (c[16] + c[10] - 2 * c[13]), 4 * (c[22] + c[4] - 2 * c[13]),
        c[17] - c[15] - c[11] + c[9], c[23] - c[21] - c[5] + c[3], c[25] - c[19] - c[7] + c[1],
    };
    to_14_bits<9>(d);
    int xx = d[3];
    int yy = d[4];
    int ss = d[5];
    int xy = d[6];
    int xs = d[7];
    int ys = d[8];
    int minor = xx * yy - xy * xy;
    if (minor <= int(mul_high(uint((xx + yy) * (xx + yy)), edge_limit))) return int4(0);

    int k[6] = { yy * ss - ys * ys, xx * ss - xs * xs, minor, xs * ys - xy * ss, xy * ys - xs * yy, xy * xs - xx * ys };
    to_14_bits<6>(k);
    int determinant = xx * k[0] + xy * k[3] + xs * k[4];
    int numerators[3] = {
        d[0] * k[0] + d[1] * k[3] + d[2] * k[4],
        d[0] * k[3] + d[1] * k[1] + d[2] * k[5],
        d[0] * k[4] + d[1] * k[5] + d[2] * k[2],
    };
    if (max(abs(numerators[0]), max(abs(numerators[1]), abs(numerators[2]))) >= abs(determinant)) return int4(0);

    uint excess = max(top_bit(uint(abs(determinant))), 21) - 21;
    uint divisor = uint(abs(determinant)) >> excess;
    int offsets[3];
    int rise = 0;
    [ForceUnroll] for (int i = 0; i < 3; i++) {
        int magnitude = int(min((((uint(abs(numerators[i])) >> excess) << 8) + divisor / 2) / divisor, 255));
        offsets[i] = select((numerators[i] < 0) == (determinant < 0), -magnitude, magnitude);
        rise += slope[i] * offsets[i];
    }
    return int4(offsets[0], offsets[1], offsets[2], min(abs(c[13]) + (select(c[13] < 0, -rise, rise) >> 10), 0xffff));
}
