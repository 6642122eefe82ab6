// A corner's reign is the number of cells in which it is the strongest. `selection.rs` is the twin.
import record;

static const uint THREADS = 256;
static const uint FIRST_SHIFT = 3;
static const uint SIZES = 8;

/// A corner's cell of each size.
void find_cells(StructuredBuffer<uint4> planes, uint4 corner, out uint cells[SIZES]) {
    Plane plane = plane_of(planes, corner);
    uint first = plane.first_cell;
    [ForceUnroll] for (uint size = 0; size < SIZES; size++) {
        uint2 cell = pixel_of(corner) >> (FIRST_SHIFT + size), counts = (uint2(plane.width, plane.height) >> (FIRST_SHIFT + size)) + 1;
        cells[size] = first + cell.y * counts.x + cell.x;
        first += counts.x * counts.y;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void enter_cells(uniform FeatureParameters parameters, StructuredBuffer<uint4> planes, StructuredBuffer<uint> count,
                 StructuredBuffer<uint4> corners, RWStructuredBuffer<Atomic<uint>> best, uint3 global: SV_DispatchThreadID) {
    if (global.x >= min(count[0], parameters.capacity)) return;
    uint cells[SIZES], rank = ~corners[global.x].x;
    find_cells(planes, corners[global.x], cells);
    // Whoever has beaten it in one cell goes on to the larger ones.
    [ForceUnroll] for (uint size = 0; size < SIZES; size++) {
        if (best[cells[size]].max(rank) >= rank) return;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void count_reigns(uniform FeatureParameters parameters, StructuredBuffer<uint4> planes, StructuredBuffer<uint> count,
                  StructuredBuffer<uint> best, RWStructuredBuffer<uint4> corners, uint3 global: SV_DispatchThreadID) {
    if (global.x >= min(count[0], parameters.capacity)) return;
    uint4 corner = corners[global.x];
    uint cells[SIZES], reign = 0;
    find_cells(planes, corner, cells);
    [ForceUnroll] for (uint size = 0; size < SIZES; size++) reign += uint(best[cells[size]] == ~corner.x);
    corners[global.x] = uint4(corner.x - (reign << 28), corner.yzw);
}
