// Where a pyramid's levels lie in its buffer, and what a packed keypoint holds. `layout.rs` and `packed.rs` are
// the twins.
module pyramid;
import angles;
import intrinsics;

public static const uint TILE_WIDTH = 64; // Rust: usize
public static const uint TILE_HEIGHT = 96; // Rust: usize
// Steps of scale from one level to the next.
public static const uint SCALE_STEPS = 128; // Rust: usize
// Orientation uses 16 x 16 samples, 5/8 sigma apart.
public static const uint ORIENTATION_SIDE = 16; // Rust: usize
// The sorted points whose features one group lays out.
public static const uint POINTS_PER_RUN = 256; // Rust: usize

/// Offsets in the buffer of tables.
public static const uint ORIENTATION_WEIGHTS = OWN_TABLES;
public static const uint CELL_WEIGHTS = ORIENTATION_WEIGHTS + ORIENTATION_SIDE;
public static const uint SIGMAS = CELL_WEIGHTS + 64;

/// Offsets and strides count words, which hold two pixels each.
public struct Octave {
    public uint start;
    public uint plane;
    public uint stride;
    public uint width;
    public uint height;
    public uint first_tile;
    public uint tiles_x;
    public uint number;

    public uint row(uint level, uint y) {
        return start + level * plane + y * stride;
    }
}

public Octave octave_at(StructuredBuffer<uint4> octaves, uint entry) {
    uint4 first = octaves[2 * entry];
    uint4 second = octaves[2 * entry + 1];
    Octave octave = { first.x, first.y, first.z, first.w, second.x, second.y, second.z, second.w };
    return octave;
}

/// The octave and the corner of a group's tile, in a launch over the octaves from `entry` on.
public Octave locate(StructuredBuffer<uint4> octaves, uint entry, uint group, out uint2 corner) {
    Octave octave = octave_at(octaves, entry);
    uint tile = octave.first_tile + group;
    while (tile - octave.first_tile >= octave.tiles_x * ((octave.height + TILE_HEIGHT - 1) / TILE_HEIGHT)) {
        entry++;
        octave = octave_at(octaves, entry);
    }
    tile -= octave.first_tile;
    corner = uint2(tile % octave.tiles_x * TILE_WIDTH, tile / octave.tiles_x * TILE_HEIGHT);
    return octave;
}

// A point is (inverted score, y, x, tag), so that sorting by its words puts the strongest first. A feature has its
// angle in place of the score.

public uint octave_of(uint4 feature) {
    return feature.w >> 27;
}

public uint scale_of(uint4 feature) {
    return (feature.w >> 16) & 0x7ff;
}

public uint4 make_point(uint2 position, uint octave, uint scale, uint response, uint sigma) {
    uint product = response * sigma;
    uint top = top_bit(product);
    uint score = ((top + octave) << 24) | (((product << (31 - top)) >> 7) & 0xffffff);
    return uint4(~score, position.y, position.x, (octave << 27) | (scale << 16) | response);
}
