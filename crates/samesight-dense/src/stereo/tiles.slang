// The layout of a cost volume, which `volume/layout.rs` describes.
module tiles;

public static const int TILE = 32; // Rust: usize
public static const int TILE_PIXELS = TILE * TILE; // Rust: usize
/// A voxel's lowest bits count its frames. 4,095 frames of cost 255 fill the other 20.
public static const uint COUNT_BITS = 12; // Rust: u32

/// The first pixel of a tile.
public int2 corner_of(uint tile, int width) {
    uint tiles_x = uint(width + TILE - 1) / TILE;
    return TILE * int2(int(tile % tiles_x), int(tile / tiles_x));
}
