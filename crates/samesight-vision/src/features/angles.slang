// Directions as integers. `angles.rs` is the twin.
module angles;

public static const uint ANGLE_STEPS = 4096;
static const uint ARCTANGENTS = ANGLE_STEPS;
/// Where a kernel's own tables start.
public static const uint OWN_TABLES = ARCTANGENTS + 257;

public int2 cosine_and_sine(StructuredBuffer<uint> tables, uint angle) {
    return int2(uint2(tables[(angle + ANGLE_STEPS / 4) % ANGLE_STEPS], tables[angle % ANGLE_STEPS]));
}

public uint direction(StructuredBuffer<uint> tables, int x, int y) {
    uint across = uint(abs(x)), down = uint(abs(y));
    uint angle = tables[ARCTANGENTS + 256 * min(across, down) / max(max(across, down), 1)];
    angle = select(down > across, ANGLE_STEPS / 4 - angle, angle);
    angle = select(x < 0, ANGLE_STEPS / 2 - angle, angle);
    return select(y < 0, ANGLE_STEPS - angle, angle) % ANGLE_STEPS;
}
