import intrinsics;

struct SelfTestParameters {
    uint shift;
};

static const uint THREADS = 64;
static const uint ANSWERS = 15;

groupshared uint mirror[THREADS];
groupshared Atomic<uint> total;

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

    uint answers[ANSWERS] = {
        top_bit(v.x | 1),
        dot4(v.x, v.y, v.z),
        dot16(v, v.wzyx, 1),
        mul_high(v.x, v.y),
        upper_halves(v.x, v.y),
        floor_sqrt(v.z >> 1),
        floor_sqrt((v.w >> 17) * (v.w >> 17) - min(v.w >> 17, v.x & 1)),
        load_half(inputs, thread),
        load_byte(inputs, 97 + thread),
        count_bits(load4(inputs, 4 * thread), 1),
        slide(v.x, v.y, thread % 4),
        v.x / (v.y | 1),
        uint(int(v.x) >> parameters.shift),
        mirror[THREADS - 1 - thread],
        total.load(),
    };
    [ForceUnroll] for (uint i = 0; i < ANSWERS; i++) words[THREADS * 4 + thread * ANSWERS + i] = answers[i];
}
