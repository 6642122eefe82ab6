// Exact integer arithmetic that several kernels share. `fixed_point.rs` does the same on the processor.
module fixed_point;

import intrinsics;

/// `above` `factor` / `below`, rounded down. `scale` is near 1 / `below`, and the result is within 2^19.
public int quotient(int above, int factor, int below, float scale) {
    int guess = nearest_int(float(above) * float(factor) * scale);
    return guess + (int(uint(above) * uint(factor) - uint(guess) * uint(below)) >> 31);
}

public int quotient(int above, int factor, int below) { return quotient(above, factor, below, 1.0 / float(below)); }

public int2 halves_of(int word) { return int2(word << 16, word) >> 16; }
