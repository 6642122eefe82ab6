// Makes the words of a frame. Each thread takes every `threads`th pixel.

import intrinsics;

static const uint THREADS = 256;
/// The channels' parts in grey, of 256.
static const uint RED_WEIGHT = 77; // Rust: u16
static const uint GREEN_WEIGHT = 150; // Rust: u16
static const uint BLUE_WEIGHT = 29; // Rust: u16

struct PackParameters {
    uint width;
    uint height;
    uint threads;
    uint pitch;
    uint channels;
};

struct HalveParameters {
    uint width;
    uint height;
    uint threads;
    uint start;
    uint finer_start;
    uint finer_width;
};

uint2 corner_near(uint pixel, uint corner, uint width, uint height) {
    return min(uint2(pixel % width + corner % 2, pixel / width + corner / 2), uint2(width, height) - 1);
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void pack_frame(uniform PackParameters p, [Holds("u8")] StructuredBuffer<uint> bytes, RWStructuredBuffer<uint> frame, uint3 thread: SV_DispatchThreadID) {
    uint count = p.width * p.height;
    uint step = uint(p.channels > 2);
    for (uint pixel = thread.x; pixel < count; pixel += p.threads) {
        uint quad = 0;
        [ForceUnroll] for (uint corner = 0; corner < 4; corner++) {
            uint2 near = corner_near(pixel, corner, p.width, p.height);
            uint at = near.y * p.pitch + near.x * p.channels;
            uint red = load_byte(bytes, at);
            uint green = load_byte(bytes, at + step);
            uint blue = load_byte(bytes, at + 2 * step);
            if (corner == 0) frame[pixel] = red | (green << 8) | (blue << 16);
            quad |= ((RED_WEIGHT * red + GREEN_WEIGHT * green + BLUE_WEIGHT * blue + 128) >> 8) << (8 * corner);
        }
        frame[count + pixel] = quad;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void halve_frame(uniform HalveParameters p, RWStructuredBuffer<uint> frame, uint3 thread: SV_DispatchThreadID) {
    for (uint pixel = thread.x; pixel < p.width * p.height; pixel += p.threads) {
        uint quad = 0;
        [ForceUnroll] for (uint corner = 0; corner < 4; corner++) {
            uint2 near = corner_near(pixel, corner, p.width, p.height);
            quad |= (dot4(frame[p.finer_start + 2 * (near.y * p.finer_width + near.x)], 0x01010101, 2) >> 2) << (8 * corner);
        }
        frame[p.start + pixel] = quad;
    }
}
