// Bilinear samples on a rotated grid around a feature. `cpu/patch.rs` is the twin.
module patch;
import intrinsics;
import pyramid;

public struct PatchParameters {
    public uint origin_x;
    public uint origin_y;
    /// The octave of the first entry.
    public uint first_octave;
    public uint layers;
    /// The capacity for points or features, and the groups that work on them.
    public uint limit;
    public uint groups;
    public uint orientations;
    public uint root;
};

public struct Patch {
    int2 centre;
    int2 last;
    uint first_pixel;
    uint stride;

    /// The 8.6 sample at `steps` half steps from the centre.
    public int sample(StructuredBuffer<uint> levels, int2 half_step, int2 steps) {
        int2 offset = int2(steps.x * half_step.x - steps.y * half_step.y, steps.x * half_step.y + steps.y * half_step.x);
        uint2 position = uint2(clamp(((offset >> 6) + centre) >> 1, int2(0), last));
        uint2 fraction = position & 127;
        // A neighbour without weight may lie beyond the edge, so it is not read.
        uint upper = first_pixel + (position.y >> 7) * stride + (position.x >> 7);
        uint lower = upper + select(fraction.y != 0, stride, 0);
        uint right = min(fraction.x, 1);
        uint above = load_half(levels, upper) * (128 - fraction.x) + load_half(levels, upper + right) * fraction.x;
        uint below = load_half(levels, lower) * (128 - fraction.x) + load_half(levels, lower + right) * fraction.x;
        return int((above * (128 - fraction.y) + below * fraction.y) >> 16);
    }
}

public Patch patch_for(PatchParameters parameters, StructuredBuffer<uint4> octaves, uint4 feature) {
    Octave octave = octave_at(octaves, octave_of(feature) - parameters.first_octave);
    uint level = clamp((scale_of(feature) + SCALE_STEPS / 2) / SCALE_STEPS, 1, parameters.layers);
    Patch patch;
    patch.centre = int2(feature.zy - (uint2(parameters.origin_x, parameters.origin_y) << 8)) + 1;
    patch.last = int2(uint2(octave.width - 1, octave.height - 1) << 7);
    patch.first_pixel = 2 * octave.row(level, 0);
    patch.stride = 2 * octave.stride;
    return patch;
}
