// What the kernels of ORB and LATCH share. `packed.rs`, `plan.rs` and `launches.rs` are the twins.
module packed;
import angles;

// The zoom of a patch that has exactly its level's scale.
public static const uint UNIT_ZOOM = 256; // Rust: u32
// Of the disc whose intensity centroid gives the angle.
public static const uint DISC_RADIUS = 15; // Rust: usize

/// Offsets in the buffer of tables.
public static const uint DISC = OWN_TABLES;
public static const uint TESTS = DISC + (2 * DISC_RADIUS + 1) * 16;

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

public Plane plane_for(StructuredBuffer<uint4> planes, uint4 feature) {
    uint4 first = planes[2 * (feature.w >> 27)];
    uint4 second = planes[2 * (feature.w >> 27) + 1];
    Plane plane = { first.x, first.y, first.z, first.w, second.x, second.y, second.z };
    return plane;
}

/// A packed keypoint is (head, y, x, tag).
public uint2 pixel_of(uint4 feature) {
    return (feature.zy + 8) / 16;
}

public struct FeatureParameters {
    /// No more keypoints than this are read, whatever their counter says.
    public uint capacity;
    public uint groups;
    public uint bits;
    public uint upright;
};
