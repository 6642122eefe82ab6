// Resident groups: 4
// Warps and maps. A group fills eight cells side by side, and a thread one column of them.

import doubles;
import intrinsics;
import pixels;
import positions;
import sampler;

struct WarpParameters {
    uint4 matrix[5];
    uint4 blank;
    /// The corner and the size of the part of the source that the buffer holds.
    int4 window;
    int2 source_size;
    uint2 target_size;
    /// Where the buffer lies in the whole destination: on the corner of a cell.
    int2 target_corner;
    uint2 shifts;
    /// A source that comes in pieces is a grid of them, numbered from 1. Number 0 holds nothing.
    int2 piece_size;
    uint piece;
    uint source_pitch;
    uint target_pitch;
    uint map_pitch;
    uint depth;
    uint channels;
    uint taps;
    uint border;
    uint ties_to_even;
    /// Where the positions come from: one of the constants below.
    uint mapping;
    uint first_group;
};

static const uint MATRIX = 0; // Rust: u32
static const uint ABSOLUTE_MAP = 1; // Rust: u32
static const uint RELATIVE_MAP = 2; // Rust: u32

static const uint CELLS = THREADS / CELL;

groupshared HalfCell cells[2 * CELLS];
/// The cubic weights of each fraction, as pairs of halves.
groupshared uint2 cubics[256];

/// What a thread knows of its column.
struct ColumnState {
    Sampler sampler;
    Rounding rounding;
    OutputTile output;
    Column column;
    int kind;
    uint thread;

    __init(WarpParameters p, Format format, uint taps, uint group, uint thread) {
        uint row_groups = (p.target_size.x + THREADS - 1) / THREADS;
        uint index = p.first_group + group;
        sampler = { format, taps, p.border, p.blank, p.shifts, p.source_size, p.source_pitch, p.window.xy, p.window.zw };
        rounding = { taps == 1 ? 256 : 1, taps == 1 && p.ties_to_even != 0 };
        output = { format, p.target_size, p.target_pitch, uint2(index % row_groups * THREADS, index / row_groups * CELL), 0 };
        this.thread = thread;
        if (taps == 4) cubics[thread] = in_halves(weights_of(4, int(thread)));
        if (thread < 2 * CELLS) {
            int2 centre = p.target_corner + int2(output.corner) + int2(int(thread / 2) * CELL, 0) + CELL / 2;
            int side = thread % 2 == 0 ? p.source_size.x : p.source_size.y;
            cells[thread] = HalfCell(Matrix(p.matrix), thread % 2, centre, p.border == CONSTANT, side, rounding.bias);
        }
        GroupMemoryBarrierWithGroupSync();
        HalfCell x = cells[thread / CELL * 2];
        HalfCell y = cells[thread / CELL * 2 + 1];
        kind = !output.holds(thread, 0) ? BLANK : p.mapping != MATRIX ? SMOOTH : max(x.kind, y.kind);
        column = Column(x, y, int(thread % CELL) - CELL / 2);
    }

    /// The output's row, counted from the cell's centre.
    int centred_row() { return int(output.corner.y % CELL) - CELL / 2; }

    int2 point(WarpParameters p, uint row) { return p.target_corner + int2(output.corner + uint2(thread, row)); }

    /// Rows past the end repeat the last.
    Position mapped_position(WarpParameters p, StructuredBuffer<uint2> map, uint row) {
        uint y = min(output.corner.y + row, output.size.y - 1);
        return rounding.at(p.mapping == RELATIVE_MAP ? point(p, row) : 0, map[y * (p.map_pitch / 8) + output.corner.x + thread]);
    }

    Position position(WarpParameters p, StructuredBuffer<uint2> map, uint row) {
        if (kind == BLANK) return { int2(NOWHERE, 0), int2(0) };
        if (p.mapping != MATRIX) return mapped_position(p, map, row);
        if (kind == STEEP) return Matrix(p.matrix).steep_position(point(p, row), rounding);
        return column.position(centred_row() + int(row), float(centred_row() + int(row)), rounding);
    }

    /// Puts four rows at once, if they are easy.
    bool put_easy<let CHANNELS : int, let TAPS : int>(WarpParameters p, StructuredBuffer<uint> source, StructuredBuffer<uint2> map, RWStructuredBuffer<uint> target) {
        Position row_positions[ROWS];
        if (p.mapping != MATRIX) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) row_positions[row] = mapped_position(p, map, row);
        } else {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) row_positions[row] = column.position(centred_row() + int(row), float(centred_row()) + float(row), rounding);
        }
        if (sampler.border > REPLICATE) {
            bool easy = true;
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) easy = all(bool2(easy, sampler.is_inside(row_positions[row])));
            if (!easy) return false;
        }
        uint pixels[ROWS];
        if (sampler.format.depth == F32) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) pixels[row] = sampler.linear_float(source, row_positions[row]);
        } else {
            Patch patches[ROWS];
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) {
                uint2 fraction = uint2(row_positions[row].fraction);
                uint2 x_weights = uint2(256 + 0xffff * fraction.x, 0);
                uint2 y_weights = uint2(256 + 0xffff * fraction.y, 0);
                if (TAPS == 4) {
                    x_weights = cubics[fraction.x];
                    y_weights = cubics[fraction.y];
                }
                patches[row] = sampler.patch_at<TAPS>(row_positions[row], x_weights, y_weights);
            }
            uint words[ROWS][5 * TAPS];
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) sampler.read_patch<CHANNELS, TAPS>(source, patches[row], words[row]);
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) pixels[row] = sampler.weigh_patch<CHANNELS, TAPS>(words[row], patches[row]);
        }
        [ForceUnroll] for (uint row = 0; row < ROWS; row++) output.put(target, thread, row, uint4(pixels[row], 0, 0, 0));
        return true;
    }
};

/// Only a `common` format takes its channels and taps from the constants.
[ForceInline]
void warp_cells<let CHANNELS : int, let TAPS : int>(WarpParameters p, uint depth, bool common, StructuredBuffer<uint> source, StructuredBuffer<uint2> map,
           RWStructuredBuffer<uint> target, uint group, uint thread) {
    ColumnState state = ColumnState(p, Format(depth, common ? uint(CHANNELS) : p.channels), common ? uint(TAPS) : p.taps, group, thread);
    for (uint step = 0; step < CELL / ROWS && state.output.corner.y < p.target_size.y; step++) {
        if (state.kind == BLANK) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) state.output.put(target, thread, row, state.sampler.blank);
        } else if (!(common && state.kind == SMOOTH && state.put_easy<CHANNELS, TAPS>(p, source, map, target))) {
            for (uint row = 0; row < ROWS; row++) {
                state.output.put(target, thread, row, state.sampler.sample(source, state.position(p, map, row)));
            }
        }
        state.output.flush(target, thread, ROWS);
    }
}

#define WARP(name, depth, channels, taps, common)                                                           \
    [shader("compute")] [numthreads(THREADS, 1, 1)]                                                         \
    void name(uniform WarpParameters p, [Holds("u8")] StructuredBuffer<uint> source, [Holds("u8")] StructuredBuffer<uint2> map,         \
              [Holds("u8")] RWStructuredBuffer<uint> target, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {       \
        warp_cells<channels, taps>(p, depth, common, source, map, target, group.x, thread);                      \
    }

WARP(warp_any, p.depth, 1, 2, false)
WARP(warp_linear_1, U8, 1, 2, true)
WARP(warp_linear_3, U8, 3, 2, true)
WARP(warp_linear_4, U8, 4, 2, true)
WARP(warp_linear_float, F32, 1, 2, true)
WARP(warp_cubic_1, U8, 1, 4, true)
WARP(warp_cubic_3, U8, 3, 4, true)
WARP(warp_cubic_4, U8, 4, 4, true)

/// Fills the pixels that read this piece of the source, keeps the `earlier` ones, and finds the next piece that any
/// pixel needs.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void warp_piece(uniform WarpParameters p, [Holds("u8")] StructuredBuffer<uint> source, [Holds("u8")] StructuredBuffer<uint2> map, [Holds("u8")] StructuredBuffer<uint> earlier,
                [Holds("u8")] RWStructuredBuffer<uint> target, RWStructuredBuffer<Atomic<uint>> next_piece, uint3 group: SV_GroupID,
                uint thread: SV_GroupIndex) {
    ColumnState state = ColumnState(p, Format(p.depth, p.channels), p.taps, group.x, thread);
    uint next = ~0u;
    uint border = max(p.border, REPLICATE);
    for (uint step = 0; step < CELL && state.output.corner.y < p.target_size.y; step++) {
        Position at = state.position(p, map, 0);
        uint2 grid = uint2(int2(resolve(border, at.whole.x, p.source_size.x), resolve(border, at.whole.y, p.source_size.y)) / p.piece_size);
        uint piece = state.sampler.is_blank(at) ? 0 : 1 + grid.x + grid.y * uint((p.source_size.x + p.piece_size.x - 1) / p.piece_size.x);
        uint4 pixel = 0;
        if (piece == p.piece) pixel = state.sampler.sample(source, at);
        else if (piece > p.piece) next = min(next, piece);
        else if (state.output.holds(thread, 0)) pixel = state.output.format.load(earlier, state.output.byte_of(thread, 0));
        state.output.put(target, thread, 0, pixel);
        state.output.flush(target, thread, 1);
    }
    if (next != ~0u) next_piece[0].min(next);
}

/// A group fills 256 entries of a row.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void build_map(uniform WarpParameters p, [Holds("u8")] RWStructuredBuffer<uint2> map, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint row_groups = (p.target_size.x + THREADS - 1) / THREADS;
    uint index = p.first_group + group.x;
    int2 point = int2(uint2(index % row_groups * THREADS + thread, index / row_groups));
    if (uint(point.x) >= p.target_size.x) return;
    Matrix matrix = Matrix(p.matrix);
    Double below = matrix.w.at(point);
    uint2 entry = 0x7fc00000;
    if (!below.is_zero()) {
        Double scale = reciprocal(below);
        for (uint axis = 0; axis < 2; axis++) entry = uint2(entry.y, float_bits_of(matrix.row(axis).at(point) * scale));
    }
    map[uint(point.y) * (p.target_pitch / 8) + uint(point.x)] = entry;
}
