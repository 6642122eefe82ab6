// Resident groups: 4
// Warps and maps. A group fills eight cells side by side, and a thread one column of them.

import doubles;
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
    /// 0 for the matrix, 1 for an absolute map and 2 for a relative one.
    uint mapping;
    uint first_group;
};

static const uint CELLS = THREADS / CELL;

groupshared HalfCell cells[2 * CELLS];
/// The cubic weights of each fraction, as pairs of halves.
groupshared uint2 cubics[256];

/// What a thread knows of its column.
struct Painter {
    Sampler sampler;
    Rounding rounding;
    Canvas canvas;
    Column column;
    int kind;
    uint thread;

    __init(WarpParameters p, Format format, uint taps, uint group, uint thread) {
        uint across = (p.target_size.x + THREADS - 1) / THREADS, index = p.first_group + group;
        sampler = { format, taps, p.border, p.blank, p.shifts, p.source_size, p.source_pitch, p.window.xy, p.window.zw };
        rounding = { taps == 1 ? 256 : 1, taps == 1 && p.ties_to_even != 0 };
        canvas = { format, p.target_size, p.target_pitch, uint2(index % across * THREADS, index / across * CELL), 0 };
        this.thread = thread;
        if (taps == 4) cubics[thread] = in_halves(weights_of(4, int(thread)));
        if (thread < 2 * CELLS) {
            int2 centre = p.target_corner + int2(canvas.corner) + int2(int(thread / 2) * CELL, 0) + CELL / 2;
            int side = thread % 2 == 0 ? p.source_size.x : p.source_size.y;
            cells[thread] = HalfCell(Matrix(p.matrix), thread % 2, centre, p.border == CONSTANT, side, rounding.bias);
        }
        GroupMemoryBarrierWithGroupSync();
        HalfCell x = cells[thread / CELL * 2], y = cells[thread / CELL * 2 + 1];
        kind = !canvas.holds(thread, 0) ? BLANK : p.mapping != 0 ? SMOOTH : max(x.kind, y.kind);
        column = Column(x, y, int(thread % CELL) - CELL / 2);
    }

    /// The canvas's row, counted from the cell's centre.
    int down() { return int(canvas.corner.y % CELL) - CELL / 2; }

    int2 point(WarpParameters p, uint row) { return p.target_corner + int2(canvas.corner + uint2(thread, row)); }

    /// Rows past the end repeat the last.
    Place mapped_place(WarpParameters p, StructuredBuffer<uint2> map, uint row) {
        uint y = min(canvas.corner.y + row, canvas.size.y - 1);
        return rounding.at(p.mapping == 2 ? point(p, row) : 0, map[y * (p.map_pitch / 8) + canvas.corner.x + thread]);
    }

    Place place(WarpParameters p, StructuredBuffer<uint2> map, uint row) {
        if (kind == BLANK) return { int2(NOWHERE, 0), int2(0) };
        if (p.mapping != 0) return mapped_place(p, map, row);
        if (kind == STEEP) return Matrix(p.matrix).steep_place(point(p, row), rounding);
        return column.place(down() + int(row), float(down() + int(row)), rounding);
    }

    /// Puts four rows at once, if they are easy.
    bool put_easy<let CHANNELS : int, let TAPS : int>(WarpParameters p, StructuredBuffer<uint> source, StructuredBuffer<uint2> map, RWStructuredBuffer<uint> target) {
        Place places[ROWS];
        if (p.mapping != 0) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) places[row] = mapped_place(p, map, row);
        } else {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) places[row] = column.place(down() + int(row), float(down()) + float(row), rounding);
        }
        if (sampler.border > REPLICATE) {
            bool easy = true;
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) easy = all(bool2(easy, sampler.is_inside(places[row])));
            if (!easy) return false;
        }
        uint pixels[ROWS];
        if (sampler.format.depth == F32) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) pixels[row] = sampler.linear_float(source, places[row]);
        } else {
            Patch patches[ROWS];
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) {
                uint2 fraction = uint2(places[row].fraction), across = uint2(256 + 0xffff * fraction.x, 0), down = uint2(256 + 0xffff * fraction.y, 0);
                if (TAPS == 4) {
                    across = cubics[fraction.x];
                    down = cubics[fraction.y];
                }
                patches[row] = sampler.patch_at<TAPS>(places[row], across, down);
            }
            uint words[ROWS][5 * TAPS];
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) sampler.read_patch<CHANNELS, TAPS>(source, patches[row], words[row]);
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) pixels[row] = sampler.weigh_patch<CHANNELS, TAPS>(words[row], patches[row]);
        }
        [ForceUnroll] for (uint row = 0; row < ROWS; row++) canvas.put(target, thread, row, uint4(pixels[row], 0, 0, 0));
        return true;
    }
};

/// Only a `common` format takes its channels and taps from the constants.
[ForceInline]
void paint<let CHANNELS : int, let TAPS : int>(WarpParameters p, uint depth, bool common, StructuredBuffer<uint> source, StructuredBuffer<uint2> map,
           RWStructuredBuffer<uint> target, uint group, uint thread) {
    Painter painter = Painter(p, Format(depth, common ? uint(CHANNELS) : p.channels), common ? uint(TAPS) : p.taps, group, thread);
    for (uint turn = 0; turn < CELL / ROWS && painter.canvas.corner.y < p.target_size.y; turn++) {
        if (painter.kind == BLANK) {
            [ForceUnroll] for (uint row = 0; row < ROWS; row++) painter.canvas.put(target, thread, row, painter.sampler.blank);
        } else if (!(common && painter.kind == SMOOTH && painter.put_easy<CHANNELS, TAPS>(p, source, map, target))) {
            for (uint row = 0; row < ROWS; row++) {
                painter.canvas.put(target, thread, row, painter.sampler.sample(source, painter.place(p, map, row)));
            }
        }
        painter.canvas.flush(target, thread, ROWS);
    }
}

#define WARP(name, depth, channels, taps, common)                                                           \
    [shader("compute")] [numthreads(THREADS, 1, 1)]                                                         \
    void name(uniform WarpParameters p, StructuredBuffer<uint> source, StructuredBuffer<uint2> map,         \
              RWStructuredBuffer<uint> target, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {       \
        paint<channels, taps>(p, depth, common, source, map, target, group.x, thread);                      \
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
void warp_piece(uniform WarpParameters p, StructuredBuffer<uint> source, StructuredBuffer<uint2> map, StructuredBuffer<uint> earlier,
                RWStructuredBuffer<uint> target, RWStructuredBuffer<Atomic<uint>> next_piece, uint3 group: SV_GroupID,
                uint thread: SV_GroupIndex) {
    Painter painter = Painter(p, Format(p.depth, p.channels), p.taps, group.x, thread);
    uint next = ~0u, border = max(p.border, REPLICATE);
    for (uint turn = 0; turn < CELL && painter.canvas.corner.y < p.target_size.y; turn++) {
        Place place = painter.place(p, map, 0);
        uint2 grid = uint2(int2(resolve(border, place.whole.x, p.source_size.x), resolve(border, place.whole.y, p.source_size.y)) / p.piece_size);
        uint piece = painter.sampler.is_blank(place) ? 0 : 1 + grid.x + grid.y * uint((p.source_size.x + p.piece_size.x - 1) / p.piece_size.x);
        uint4 pixel = 0;
        if (piece == p.piece) pixel = painter.sampler.sample(source, place);
        else if (piece > p.piece) next = min(next, piece);
        else if (painter.canvas.holds(thread, 0)) pixel = painter.canvas.format.load(earlier, painter.canvas.byte_of(thread, 0));
        painter.canvas.put(target, thread, 0, pixel);
        painter.canvas.flush(target, thread, 1);
    }
    if (next != ~0u) next_piece[0].min(next);
}

/// A group fills 256 entries of a row.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void build_map(uniform WarpParameters p, RWStructuredBuffer<uint2> map, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint across = (p.target_size.x + THREADS - 1) / THREADS, index = p.first_group + group.x;
    int2 point = int2(uint2(index % across * THREADS + thread, index / across));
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
