// Directions as integers. `angles.rs` is the twin.
module angles;

// Steps of angle in a full turn.
public static const uint ANGLE_STEPS = 4096; // Rust: usize
static const uint ARCTANGENTS = ANGLE_STEPS;
/// Where a kernel's own tables start.
public static const uint OWN_TABLES = ARCTANGENTS + 257;

public int2 cosine_and_sine(StructuredBuffer<uint> tables, uint angle) {
    return int2(uint2(tables[(angle + ANGLE_STEPS / 4) % ANGLE_STEPS], tables[angle % ANGLE_STEPS]));
}

public uint direction(StructuredBuffer<uint> tables, int x, int y) {
    uint abs_x = uint(abs(x));
    uint abs_y = uint(abs(y));
    uint angle = tables[ARCTANGENTS + 256 * min(abs_x, abs_y) / max(max(abs_x, abs_y), 1)];
    angle = select(abs_y > abs_x, ANGLE_STEPS / 4 - angle, angle);
    angle = select(x < 0, ANGLE_STEPS / 2 - angle, angle);
    return select(y < 0, ANGLE_STEPS - angle, angle) % ANGLE_STEPS;
}
