// A corner's suppression level is the number of cells in which it is the strongest. `selection.rs` is the twin.
import intrinsics;
import packed;

static const uint THREADS = 256;
// The smallest cells have a side of two to this power.
static const uint FIRST_CELL_SHIFT = 3; // Rust: usize
// Each size of cell is twice the one before.
static const uint CELL_SIZES = 8; // Rust: usize

/// A corner's cell of each size.
void find_cells(StructuredBuffer<uint4> planes, uint4 corner, out uint cells[CELL_SIZES]) {
    Plane plane = plane_for(planes, corner);
    uint first = plane.first_cell;
    [ForceUnroll] for (uint size = 0; size < CELL_SIZES; size++) {
        uint2 cell = pixel_of(corner) >> (FIRST_CELL_SHIFT + size);
        uint2 counts = (uint2(plane.width, plane.height) >> (FIRST_CELL_SHIFT + size)) + 1;
        cells[size] = first + cell.y * counts.x + cell.x;
        first += counts.x * counts.y;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void find_cell_maxima(
    uniform FeatureParameters parameters, [Holds("[u32; 8]")] StructuredBuffer<uint4> planes,
    StructuredBuffer<uint> count, [Holds("crate::features::PackedKeypoint")] StructuredBuffer<uint4> corners,
    RWStructuredBuffer<Atomic<uint>> best, uint3 global: SV_DispatchThreadID
) {
    if (global.x >= min(count[0], parameters.capacity)) return;
    uint cells[CELL_SIZES];
    uint rank = ~corners[global.x].x;
    find_cells(planes, corners[global.x], cells);
    // A stronger corner in this cell is also in the larger ones, so this one can stop.
    [ForceUnroll] for (uint size = 0; size < CELL_SIZES; size++) {
        if (best[cells[size]].max(rank) >= rank) return;
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void add_suppression_levels(
    uniform FeatureParameters parameters, [Holds("[u32; 8]")] StructuredBuffer<uint4> planes,
    StructuredBuffer<uint> count, StructuredBuffer<uint> best,
    [Holds("crate::features::PackedKeypoint")] RWStructuredBuffer<uint4> corners, uint3 global: SV_DispatchThreadID
) {
    if (global.x >= min(count[0], parameters.capacity)) return;
    uint4 corner = corners[global.x];
    uint cells[CELL_SIZES];
    uint suppression_level = 0;
    find_cells(planes, corner, cells);
    [ForceUnroll] for (uint size = 0; size < CELL_SIZES; size++) suppression_level += uint(best[cells[size]] == ~corner.x);
    corners[global.x] = uint4(corner.x - (suppression_level << 28), corner.yzw);
}
