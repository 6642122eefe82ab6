// What `sampling.rs` does on the processor.
module sampling;

import intrinsics;

public static const int TILE = 32, TILE_PIXELS = TILE * TILE;

/// `above` `factor` / `below`, rounded down. `scale` is near 1 / `below`, and the result is within 2^19.
public int quotient(int above, int factor, int below, float scale) {
    int guess = nearest_int(float(above) * float(factor) * scale);
    return guess + (int(uint(above) * uint(factor) - uint(guess) * uint(below)) >> 31);
}

public int quotient(int above, int factor, int below) { return quotient(above, factor, below, 1.0 / float(below)); }

public bool is_inside(int3 form) { return max(uint(form.x), uint(form.y)) < uint(max(form.z, 0)); }

/// In 1/32 of a pixel, and moved to the nearest edge of the image.
public int2 place_of(int3 form, int2 size) {
    int w = max(form.z, 1);
    float scale = 1.0 / float(w);
    return int2(quotient(clamp(form.x, 0, w - 1), 32 * size.x, w, scale), quotient(clamp(form.y, 0, w - 1), 32 * size.y, w, scale));
}

/// In 1/1024 of a grey level.
public uint grey_at(StructuredBuffer<uint> frame, int start, int width, int2 place) {
    uint quad = frame[start + (place.y >> 5) * width + (place.x >> 5)];
    uint2 part = uint2(place & 31);
    uint rows = (quad & 0xff00ff) * (32 - part.x) + ((quad >> 8) & 0xff00ff) * part.x;
    return (rows & 0xffff) * (32 - part.y) + (rows >> 16) * part.y;
}

public int3 channels_of(uint colour) { return int3(uint3(colour, colour >> 8, colour >> 16) & 0xff); }

public int2 halves_of(int word) { return int2(word << 16, word) >> 16; }

/// The first pixel of a tile.
public int2 corner_of(uint tile, int width) {
    uint across = uint(width + TILE - 1) / TILE;
    return TILE * int2(int(tile % across), int(tile / across));
}
