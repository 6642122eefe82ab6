// Operations whose built-in forms differ by target. The self-test covers every one that returns a value.
module intrinsics;

/// The index of the highest set bit of a non-zero value.
public uint top_bit(uint value) {
    __target_switch {
    case cuda: __intrinsic_asm "(31u - __clz($0))";
    default: return firstbithigh(value);
    }
}

/// `sum` plus the four products of the bytes of `a` and `b`.
public uint dot4(uint a, uint b, uint sum) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline unsigned samesight_dot4(unsigned a, unsigned b, unsigned sum) {
            asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
            return sum;
        })");
        __intrinsic_asm "samesight_dot4($0, $1, $2)";
    default: return dot4add_u8packed(a, b, sum);
    }
}

/// `sum` plus the sixteen products of the bytes of `a` and `b`.
public uint dot16(uint4 a, uint4 b, uint sum) {
    return dot4(a.w, b.w, dot4(a.z, b.z, dot4(a.y, b.y, dot4(a.x, b.x, sum))));
}

/// `sum` plus the number of set bits.
public uint count_bits(uint4 words, uint sum) {
    return sum + countbits(words.x) + countbits(words.y) + countbits(words.z) + countbits(words.w);
}

/// The four bytes that start `bytes` into `low`, from 0 to 3, and go on in `high`.
public uint slide(uint low, uint high, uint bytes) {
    __target_switch {
    case cuda: __intrinsic_asm "__funnelshift_r($0, $1, 8 * $2)";
    default: return (low >> (8 * bytes)) | ((high << 8) << (24 - 8 * bytes));
    }
}

/// The upper 32 bits of the product.
public uint mul_high(uint a, uint b) {
    __target_switch {
    case cuda: __intrinsic_asm "__umulhi($0, $1)";
    default:
        uint first = (a >> 16) * (b & 0xffff) + (((a & 0xffff) * (b & 0xffff)) >> 16);
        uint second = (a & 0xffff) * (b >> 16) + (first & 0xffff);
        return (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16);
    }
}

/// The upper halves of `low` and `high`, as the lower and upper half of one word.
public uint upper_halves(uint low, uint high) {
    __target_switch {
    case cuda: __intrinsic_asm "__byte_perm($0, $1, 0x7632)";
    default: return (low >> 16) | (high & 0xffff0000);
    }
}

/// The square root of a value below 2^31, rounded down. The float only proposes; integers decide.
public uint floor_sqrt(uint value) {
    uint root = uint(sqrt(float(value)));
    root -= uint(root * root > value);
    return root + uint((root + 1) * (root + 1) <= value);
}

/// Four words from an index that is a multiple of four.
public uint4 load4(RWStructuredBuffer<uint> words, uint index) {
    __target_switch {
    case cuda: __intrinsic_asm "(*reinterpret_cast<const uint4*>($0.data + $1))";
    default: return uint4(words[index], words[index + 1], words[index + 2], words[index + 3]);
    }
}

/// The same from a buffer that is only read.
public uint4 load4(StructuredBuffer<uint> words, uint index) {
    __target_switch {
    case cuda: __intrinsic_asm "__ldg(reinterpret_cast<const uint4*>($0.data + $1))";
    default: return uint4(words[index], words[index + 1], words[index + 2], words[index + 3]);
    }
}

/// The word a constant `step` after `index`. CUDA otherwise works out each address apart, in case the sum wraps.
public uint load_after(StructuredBuffer<uint> words, uint index, uint step) {
    __target_switch {
    case cuda: __intrinsic_asm "__ldg($0.data + $1 + $2)";
    default: return words[index + step];
    }
}

/// Element `index` of a buffer of 16-bit values.
public uint load_half(StructuredBuffer<uint> words, uint index) {
    __target_switch {
    case cuda: __intrinsic_asm "uint(__ldg(reinterpret_cast<const unsigned short*>($0.data) + $1))";
    default: return (words[index >> 1] >> ((index & 1) * 16)) & 0xffff;
    }
}

/// Element `index` of a buffer of bytes.
public uint load_byte(StructuredBuffer<uint> words, uint index) {
    __target_switch {
    case cuda: __intrinsic_asm "uint(__ldg(reinterpret_cast<const unsigned char*>($0.data) + $1))";
    default: return (words[index >> 2] >> ((index & 3) * 8)) & 0xff;
    }
}

/// `sum` plus the products of the two signed halves of `weights` with byte `first` of `a` and byte `second` of `b`.
public int weigh_bytes(uint weights, uint a, uint first, uint b, uint second, int sum) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline int samesight_weigh(unsigned weights, unsigned bytes, int sum) {
            asm("dp2a.lo.s32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(bytes));
            return sum;
        })");
        __intrinsic_asm "samesight_weigh($0, __byte_perm($1, $3, $2 + 16 * ($4 + 4)), $5)";
    default:
        return sum + (int(weights << 16) >> 16) * int((a >> (8 * first)) & 0xff) + (int(weights) >> 16) * int((b >> (8 * second)) & 0xff);
    }
}

/// The integer nearest to a value below 2^22 in magnitude. A sum is several times as fast as a conversion.
public int nearest_int(float value) { return asint(value + 12582912.0) - 0x4b400000; }

/// `sum` + `a` `b`. CUDA rounds twice and keeps subnormal numbers, as processors do; WGSL promises neither.
public float add_product(float sum, float a, float b) {
    __target_switch {
    case cuda:
        __requirePrelude(R"(__device__ inline float samesight_add_product(float sum, float a, float b) {
            asm("{ .reg .f32 product; mul.rn.f32 product, %1, %2; add.rn.f32 %0, %0, product; }" : "+f"(sum) : "f"(a), "f"(b));
            return sum;
        })");
        __intrinsic_asm "samesight_add_product($0, $1, $2)";
    default: return sum + a * b;
    }
}

/// A barrier for shared memory that need hold only among each 32 neighbouring threads. WGSL holds the whole group.
public void sync_32() {
    __target_switch {
    case cuda: __intrinsic_asm "__syncwarp()";
    default: GroupMemoryBarrierWithGroupSync();
    }
}

// On a buffer that a kernel reads as packed words, the Rust type of its elements: `[Holds("u8")]`.
[__AttributeUsage(_AttributeTargets.Param)]
public struct HoldsAttribute { string element; };
