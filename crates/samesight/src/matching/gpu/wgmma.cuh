// Hopper's product of 64 queries in four warps' registers with a tile in shared memory.

#define EIGHT(sums, at) "=r"(sums[at]), "=r"(sums[at + 1]), "=r"(sums[at + 2]), "=r"(sums[at + 3]), \
                        "=r"(sums[at + 4]), "=r"(sums[at + 5]), "=r"(sums[at + 6]), "=r"(sums[at + 7])
#define FOUR(words) "r"(words[0]), "r"(words[1]), "r"(words[2]), "r"(words[3])
#define PRODUCT "wgmma.mma_async.sync.aligned.m64n128k32.s32.u8.u8 {"                                      \
                "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"   \
                "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45," \
                "%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63}, "

// One statement from the fence to the wait, so that the compiler reads no sum early.
__device__ __forceinline__ void multiply(int (&sums)[64], const unsigned (&query)[4][4], const void* tile) {
    // Rows of 128 bytes with permuted chunks, eight of them in 1,024 bytes. Addresses count chunks.
    unsigned long long layout = 1ull << 62 | 64ull << 32 | 1ull << 16 | (__cvta_generic_to_shared(tile) & 0x3ffff) >> 4;
    asm volatile("wgmma.fence.sync.aligned;\n"
                 PRODUCT "{%64,%65,%66,%67}, %80, 0;\n"
                 PRODUCT "{%68,%69,%70,%71}, %81, 1;\n"
                 PRODUCT "{%72,%73,%74,%75}, %82, 1;\n"
                 PRODUCT "{%76,%77,%78,%79}, %83, 1;\n"
                 "wgmma.commit_group.sync.aligned;\n"
                 "wgmma.wait_group.sync.aligned 0;"
                 : EIGHT(sums, 0), EIGHT(sums, 8), EIGHT(sums, 16), EIGHT(sums, 24),
                   EIGHT(sums, 32), EIGHT(sums, 40), EIGHT(sums, 48), EIGHT(sums, 56)
                 : FOUR(query[0]), FOUR(query[1]), FOUR(query[2]), FOUR(query[3]),
                   "l"(layout), "l"(layout + 2), "l"(layout + 4), "l"(layout + 6)
                 : "memory");
}
