// Box sums and anti-aliased samples from an integral image. `integral/mod.rs` is the twin.
module boxes;
import angles;
import intrinsics;

/// The image's size, and the first row that the sums hold.
public struct Integral {
    public uint width;
    public uint height;
    uint top;
    public uint pitch;

    public __init(uint4 words) {
        width = words.x;
        height = words.y;
        top = words.z;
        pitch = words.w;
    }

    public uint corner(uint x, uint y) {
        return (y - top) * pitch + x;
    }

    public int sum(StructuredBuffer<uint> sums, uint corner, uint box_width, uint box_height) {
        uint below = corner + box_height * pitch;
        return int(sums[below + box_width] - sums[below] - sums[corner + box_width] + sums[corner]);
    }
}

public struct Sampler {
    Integral integral;
    int2 centre;
    int2 half_step;
    uint size;
    uint lift;
    uint drop;
    uint factor;

    /// A grid is (x, y, spacing, angle).
    public __init(Integral image, StructuredBuffer<uint> tables, uint4 grid) {
        integral = image;
        size = min(max(grid.z + 128, 256) / 256, min(image.width, image.height));
        uint top = top_bit(size * size);
        lift = 7 - min(top, 7);
        drop = max(top, 7) - 7;
        factor = (1u << 22) / ((size * size) << lift >> drop);
        centre = int2(4 * grid.xy);
        half_step = (int(grid.z) * (cosine_and_sine(tables, grid.w) >> 2) + (1 << 10)) >> 11;
    }

    uint scaled(StructuredBuffer<uint> sums, uint corner) {
        return uint(integral.sum(sums, corner, size, size)) << lift >> drop;
    }

    /// The sample that lies so many half steps from the centre.
    public int sample(StructuredBuffer<uint> sums, int u, int v) {
        int2 offset = int2(u * half_step.x - v * half_step.y, u * half_step.y + v * half_step.x);
        int2 last = int2(128 * (uint2(integral.width, integral.height) - size));
        uint2 edge = uint2(clamp(((centre + offset) >> 3) + 64 - 64 * int(size), int2(0), last));
        uint2 fraction = edge % 128;
        uint upper = integral.corner(edge.x / 128, edge.y / 128);
        uint lower = upper + integral.pitch;
        uint above = scaled(sums, upper) * (128 - fraction.x) + scaled(sums, upper + 1) * fraction.x;
        uint below = scaled(sums, lower) * (128 - fraction.x) + scaled(sums, lower + 1) * fraction.x;
        return int((((above * (128 - fraction.y) + below * fraction.y) >> 14) * factor + (1u << 15)) >> 16);
    }
}
