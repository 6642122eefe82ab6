// What the kernels of ORB and LATCH share. `record.rs`, `plan.rs` and `launches.rs` are the twins.
module record;
import angles;

public static const uint UNIT_ZOOM = 256;

/// Offsets in the buffer of tables.
public static const uint DISC = OWN_TABLES;
public static const uint TESTS = DISC + 31 * 16;

/// The rows from `top` up to `bottom` of a smoothed level. Offsets and pitches count words.
public struct Plane {
    public uint start;
    public uint pitch;
    public uint width;
    public uint height;
    public uint top;
    public uint bottom;
    public uint first_cell;
}

public Plane plane_of(StructuredBuffer<uint4> planes, uint4 feature) {
    uint4 first = planes[2 * (feature.w >> 27)];
    uint4 second = planes[2 * (feature.w >> 27) + 1];
    Plane plane = { first.x, first.y, first.z, first.w, second.x, second.y, second.z };
    return plane;
}

/// A record is (head, y, x, tag).
public uint2 pixel_of(uint4 feature) {
    return (feature.zy + 8) / 16;
}

public struct FeatureParameters {
    /// The most records, whatever their counter says.
    public uint capacity;
    public uint groups;
    public uint bits;
    public uint upright;
};
