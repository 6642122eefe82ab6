// What `sampling.rs` does on the processor.
module sampling;

import fixed_point;

/// The steps of a position in a pixel. A side of 2^14 then has 2^19, which a float estimates to within a third of one.
public static const int STEPS = 32; // Rust: i32

public bool is_inside(int3 uvw) { return max(uint(uvw.x), uint(uvw.y)) < uint(max(uvw.z, 0)); }

/// In 1/32 of a pixel, and moved to the nearest edge of the image.
public int2 position_of(int3 uvw, int2 size) {
    int w = max(uvw.z, 1);
    float scale = 1.0 / float(w);
    return int2(quotient(clamp(uvw.x, 0, w - 1), STEPS * size.x, w, scale), quotient(clamp(uvw.y, 0, w - 1), STEPS * size.y, w, scale));
}

/// In 1/1024 of a grey level.
public uint grey_at(StructuredBuffer<uint> frame, int start, int width, int2 position) {
    uint quad = frame[start + (position.y >> 5) * width + (position.x >> 5)];
    uint2 part = uint2(position & 31);
    uint rows = (quad & 0xff00ff) * (32 - part.x) + ((quad >> 8) & 0xff00ff) * part.x;
    return (rows & 0xffff) * (32 - part.y) + (rows >> 16) * part.y;
}

public int3 channels_of(uint colour) { return int3(uint3(colour, colour >> 8, colour >> 16) & 0xff); }
