import doubles;
import intrinsics;

struct SelfTestParameters {
    uint shift;
};

static const uint THREADS = 64; // Rust: usize
static const uint ANSWERS = 26;

groupshared uint mirror[THREADS];
groupshared Atomic<uint> total;

/// Any sign and digits, with an exponent from -31 to 0 or from -95 to -64.
Double double_near_one(uint2 bits) { return Double(uint2(bits.x, (bits.y & 0x85ffffff) | 0x3a000000)); }

/// `words` holds four inputs for each thread, and then each thread's answers.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void self_test(uniform SelfTestParameters parameters, StructuredBuffer<uint> inputs, RWStructuredBuffer<uint> words,
               uint thread: SV_GroupIndex) {
    uint4 v = load4(words, 4 * thread);
    mirror[thread] = v.x;
    if (thread == 0) total.store(0);
    GroupMemoryBarrierWithGroupSync();
    total.add(v.y);
    GroupMemoryBarrierWithGroupSync();

    Double a = double_near_one(v.xy);
    Double b = double_near_one(v.zw);
    Double sum = a + b;
    Double product = a * b;
    Double inverse = reciprocal(a);
    uint answers[ANSWERS] = {
        top_bit(v.x | 1),
        dot4(v.x, v.y, v.z),
        dot16(v, v.wzyx, 1),
        mul_high(v.x, v.y),
        upper_halves(v.x, v.y),
        floor_sqrt(v.z >> 1),
        floor_sqrt((v.w >> 17) * (v.w >> 17) - min(v.w >> 17, v.x & 1)),
        load_half(inputs, thread) + load_after(inputs, thread, 2),
        load_byte(inputs, 97 + thread),
        count_bits(load4(inputs, 4 * thread), 1),
        slide(v.x, v.y, thread % 4),
        v.x / (v.y | 1),
        uint(int(v.x) >> parameters.shift),
        mirror[THREADS - 1 - thread],
        total.load(),
        uint(weigh_bytes(v.x, v.y, 3, v.z, 1, 7)),
        uint(nearest_int(float((int(v.x) >> 9) | 1) * 0.25)),
        asuint(add_product(3.0, float(v.x >> 21), float(v.y >> 21))),
        sum.bits.x,
        sum.is_zero() ? 0 : sum.bits.y,
        product.bits.x,
        product.bits.y,
        inverse.bits.x,
        inverse.bits.y,
        uint(floor_of(a - double_of(int(v.z) >> 1, -1), -1)),
        float_bits_of(b),
    };
    [ForceUnroll] for (uint i = 0; i < ANSWERS; i++) words[THREADS * 4 + thread * ANSWERS + i] = answers[i];
}
