// Signed descriptors as bytes. `unit_length.rs` is the twin.
module unit_length;
import intrinsics;

groupshared Atomic<uint> all_bits;
groupshared Atomic<uint> squares;

/// The word of a thread's four values. The whole group calls it, with zeros where there are no values.
public uint to_bytes(int4 values, uint length, uint thread) {
    GroupMemoryBarrierWithGroupSync();
    if (thread == 0) {
        all_bits.store(1);
        squares.store(0);
    }
    GroupMemoryBarrierWithGroupSync();
    uint4 magnitudes = uint4(abs(values));
    uint own = magnitudes.x | magnitudes.y | magnitudes.z | magnitudes.w;
    if (own != 0) all_bits.or(own);
    GroupMemoryBarrierWithGroupSync();
    magnitudes = magnitudes << (31 - top_bit(all_bits.load())) >> 21;
    uint4 squared = magnitudes * magnitudes;
    if (own != 0) squares.add(squared.x + squared.y + squared.z + squared.w);
    GroupMemoryBarrierWithGroupSync();
    int4 scaled = int4(min((magnitudes * ((length << 16) / max(floor_sqrt(squares.load()), 1)) + (1u << 15)) >> 16, 127));
    uint4 bytes = uint4(128 + select(values < 0, -scaled, scaled));
    return bytes.x | (bytes.y << 8) | (bytes.z << 16) | (bytes.w << 24);
}
