// Hopper's product of 64 queries in four warps' registers with a tile in shared memory. Each is one statement from
// the fence to the wait, so that the compiler reads no sum early.

#define EIGHT(at) "=r"(sums[at]), "=r"(sums[at + 1]), "=r"(sums[at + 2]), "=r"(sums[at + 3]), \
                  "=r"(sums[at + 4]), "=r"(sums[at + 5]), "=r"(sums[at + 6]), "=r"(sums[at + 7])
#define SUMS EIGHT(0), EIGHT(8), EIGHT(16), EIGHT(24), EIGHT(32), EIGHT(40), EIGHT(48), EIGHT(56)
#define STEP(at) "r"(query[at][0]), "r"(query[at][1]), "r"(query[at][2]), "r"(query[at][3]), "l"(layout(tile) + 2 * at)
#define PRODUCT(shape) "wgmma.mma_async.sync.aligned." shape " {"                                                 \
                       "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"   \
                       "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45," \
                       "%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63}, "
#define OF_BYTES PRODUCT("m64n128k32.s32.u8.u8")
#define OF_BITS PRODUCT("m64n128k256.s32.b1.b1.and.popc")
#define FENCE "wgmma.fence.sync.aligned;\n"
#define WAIT "wgmma.commit_group.sync.aligned;\nwgmma.wait_group.sync.aligned 0;"

// Rows 128 bytes apart with permuted chunks, eight of them in 1,024 bytes. Addresses count chunks.
__device__ __forceinline__ unsigned long long layout(const void* tile) {
    return 1ull << 62 | 64ull << 32 | 1ull << 16 | (__cvta_generic_to_shared(tile) & 0x3ffff) >> 4;
}

// Rows of 128 bytes.
__device__ __forceinline__ void multiply(int (&sums)[64], const unsigned (&query)[4][4], const void* tile) {
    asm volatile(FENCE OF_BYTES "{%64,%65,%66,%67}, %68, 0;\n" OF_BYTES "{%69,%70,%71,%72}, %73, 1;\n"
                 OF_BYTES "{%74,%75,%76,%77}, %78, 1;\n" OF_BYTES "{%79,%80,%81,%82}, %83, 1;\n" WAIT
                 : SUMS : STEP(0), STEP(1), STEP(2), STEP(3) : "memory");
}

// Rows of 512 bits.
__device__ __forceinline__ void multiply(int (&sums)[64], const unsigned (&query)[2][4], const void* tile) {
    asm volatile(FENCE OF_BITS "{%64,%65,%66,%67}, %68, 0;\n" OF_BITS "{%69,%70,%71,%72}, %73, 1;\n" WAIT
                 : SUMS : STEP(0), STEP(1) : "memory");
}
