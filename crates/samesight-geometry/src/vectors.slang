// The small algebra of `linear.rs`, with every sum in the same order. A literal without `l` would be a float.
module vectors;

public double inner(double3 a, double3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

public double3 times(double3 a, double factor) { return double3(a.x * factor, a.y * factor, a.z * factor); }

public double3 plus(double3 a, double3 b) { return double3(a.x + b.x, a.y + b.y, a.z + b.z); }

public double3 minus(double3 a, double3 b) { return double3(a.x - b.x, a.y - b.y, a.z - b.z); }

public double3 unit(double3 a) { return times(a, 1.0l / sqrt(inner(a, a))); }

public bool is_finite(double value) { return abs(value) <= 1.7976931348623157e308l; }

/// From a parameter that holds the low word, then the high one.
public double from_words(uint2 words) { return asdouble(words.x, words.y); }

public double3 load3(StructuredBuffer<double> values, uint at) { return double3(values[at], values[at + 1], values[at + 2]); }

public double3 load3(RWStructuredBuffer<double> values, uint at) { return double3(values[at], values[at + 1], values[at + 2]); }

public void store3(RWStructuredBuffer<double> values, uint at, double3 value) {
    values[at] = value.x;
    values[at + 1] = value.y;
    values[at + 2] = value.z;
}
