// Reading, weighing and writing pixels of any format, as `sampling.rs` defines it.
module pixels;

import intrinsics;

public static const uint THREADS = 256; // Rust: usize
/// The most rows that a group writes at once, each of one pixel for every thread.
public static const uint ROWS = 4;

/// As `Depth`. `WORD` is never weighed as a float or clamped: it is for partial sums and for plain copies.
public static const uint U8 = 0; // Rust: u32
public static const uint U16 = 1; // Rust: u32
public static const uint I16 = 2; // Rust: u32
public static const uint F32 = 3; // Rust: u32
public static const uint WORD = 4; // Rust: u32

/// A pixel is held as its bytes in up to four words, and its samples as centred integers or as floats' bits.
public struct Format {
    public uint depth;
    public uint channels;

    public __init(uint depth, uint channels) {
        this.depth = depth;
        this.channels = channels;
    }

    public uint bytes() { return channels << min((depth + 1) / 2, 2); }

    public uint4 load(StructuredBuffer<uint> image, uint byte) {
        uint4 pixel = 0;
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            if (bytes() % 4 == 0) {
                if (4 * i < bytes()) pixel[i] = image[byte / 4 + i];
            } else if (bytes() % 2 == 0) {
                if (2 * i < bytes()) pixel[i / 2] |= load_half(image, byte / 2 + i) << (i % 2 * 16);
            } else if (i < bytes()) {
                pixel.x |= load_byte(image, byte + i) << (8 * i);
            }
        }
        return pixel;
    }

    public int4 samples(uint4 pixel) {
        if (depth == U8) return int4((pixel.xxxx >> uint4(0, 8, 16, 24)) & 0xff) - 128;
        if (depth >= F32) return int4(pixel);
        return int4((pixel.xxyy << uint4(16, 0, 16, 0)) ^ (depth == U16 ? 0x80000000 : 0)) >> 16;
    }

    /// `unit` takes the weight to a float.
    public int4 add_product(int4 sums, int4 samples, int weight, float unit) {
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            if (depth != F32) sums[i] += samples[i] * weight;
            else if (i < channels) sums[i] = asint(::add_product(asfloat(sums[i]), asfloat(samples[i]), float(weight) * unit));
        }
        return sums;
    }

    public uint4 pixel(int4 samples) {
        if (depth == WORD) return uint4(samples);
        if (depth == F32) return select((uint4(samples) & 0x7fffffff) > 0x7f800000, uint4(0x7fc00000), uint4(samples));
        if (depth == U8) {
            uint4 bytes = uint4(clamp(samples, -128, 127) + 128);
            return uint4(bytes.x | (bytes.y << 8) | (bytes.z << 16) | (bytes.w << 24), 0, 0, 0);
        }
        uint4 halves = (uint4(clamp(samples, -32768, 32767)) ^ (depth == U16 ? 0x8000 : 0)) & 0xffff;
        return uint4(halves.x | (halves.y << 16), halves.z | (halves.w << 16), 0, 0);
    }
};

public int4 round_off(int4 sums, uint bits) { return (sums + int((1u << bits) >> 1)) >> bits; }

/// Neighbouring threads take neighbouring pixels, which makes their reads cheap. But WGSL writes only whole words, so
/// pixels of 1, 2 and 3 bytes meet here first, a word each. One of 6 bytes is two of 3, and the others take the two
/// halves in turn, which spares a barrier.
groupshared uint stage[2 * ROWS * THREADS];

/// The part of the destination that a group writes.
public struct OutputTile {
    public Format format;
    public uint2 size;
    /// In bytes.
    public uint pitch;
    public uint2 corner;
    /// Where the half of the stage that is in use starts.
    public uint side;

    public bool holds(uint thread, uint row) { return corner.x + thread < size.x && corner.y + row < size.y; }

    public uint byte_of(uint thread, uint row) { return (corner.y + row) * pitch + (corner.x + thread) * format.bytes(); }

    public void put(RWStructuredBuffer<uint> image, uint thread, uint row, uint4 pixel) {
        if (format.bytes() == 6) {
            stage[2 * (row * THREADS + thread)] = pixel.x;
            stage[2 * (row * THREADS + thread) + 1] = (pixel.x >> 24) | (pixel.y << 8);
        } else if (format.bytes() < 4) {
            stage[side + row * THREADS + thread] = pixel.x;
        } else if (holds(thread, row)) {
            [ForceUnroll] for (uint i = 0; i < 4; i++) {
                if (4 * i < format.bytes()) image[byte_of(thread, row) / 4 + i] = pixel[i];
            }
        }
    }

    /// Writes the rows that were put, and moves on below them. All threads call it, and each 32 write their own pixels.
    [mutating]
    public void flush(RWStructuredBuffer<uint> image, uint thread, uint rows) {
        uint bytes = format.bytes();
        uint words = (min(size.x - corner.x, THREADS) * bytes + 3) / 4;
        uint first = byte_of(0, 0) / 4;
        uint left = min(rows, size.y - corner.y);
        corner.y += rows;
        if (bytes % 4 == 0) return;
        sync_32();
        uint lane = thread % 32;
        uint own = thread / 32 * 8 * bytes;
        if (bytes < 3) {
            [ForceUnroll] for (uint step = 0; step < 2; step++) {
                uint word = own + 8 * step + lane % 8;
                uint row = lane / 8;
                uint at = side + row * THREADS + 4 / bytes * word;
                if (step < bytes && word < words && row < left) {
                    uint value = bytes == 2 ? (stage[at] & 0xffff) | (stage[at + 1] << 16)
                                            : (stage[at] & 0xff) | ((stage[at + 1] & 0xff) << 8) | ((stage[at + 2] & 0xff) << 16) | (stage[at + 3] << 24);
                    image[first + row * (pitch / 4) + word] = value;
                }
            }
        } else {
            [ForceUnroll] for (uint step = 0; step < 2; step++) {
                uint word = own + 24 * step + lane;
                uint at = side + word + word / 3;
                if (3 * step < bytes && lane < 24 && word < words) {
                    [ForceUnroll] for (uint row = 0; row < ROWS; row++) {
                        uint from = at + row * THREADS * (bytes / 3);
                        uint value = slide(stage[from] << 8, stage[from + 1], word % 3 + 1);
                        if (row < left) image[first + row * (pitch / 4) + word] = value;
                    }
                }
            }
        }
        if (bytes == 6) sync_32();
        else side ^= ROWS * THREADS;
    }
};
