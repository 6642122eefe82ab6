import intrinsics;

struct TallyParameters {
    uint previous;
    uint serial;
};

/// Ends a pass. Once a pass has been missed, no later one finds its predecessor, so the tally stays behind for good.
[shader("compute")]
[numthreads(1, 1, 1)]
void advance_tally(uniform TallyParameters parameters, RWStructuredBuffer<uint> tally) {
    if (tally[0] != parameters.previous) return;
    tally[0] = parameters.serial;
    tally[1] = ~parameters.serial;
}

struct ClearParameters {
    uint chunks;
};

static const uint THREADS = 256;
static const uint CLEARED_CHUNKS = 4096; // Rust: u32

/// Each group clears `CLEARED_CHUNKS` chunks of 16 bytes.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void clear_chunks(uniform ClearParameters parameters, [Holds("u8")] RWStructuredBuffer<uint4> target,
                  uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint first = group.x * CLEARED_CHUNKS;
    uint end = min(first + CLEARED_CHUNKS, parameters.chunks);
    for (uint chunk = first + thread; chunk < end; chunk += THREADS) target[chunk] = uint4(0);
}
