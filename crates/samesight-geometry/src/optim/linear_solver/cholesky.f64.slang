// `cholesky.rs` on a device, one column of tiles at a time. Each value takes the host's operations in the host's order.
//
// The right side is one more row of tiles, so factorising solves the lower system too.

import vectors;

struct ScatterParameters {
    uint entries;
    uint unknowns;
    /// Without the right side's.
    uint tile_rows;
};

struct ColumnParameters {
    uint column;
    /// Where its rows under the diagonal are listed, and how many they are.
    uint below;
    uint count;
    uint groups;
    uint tile_rows;
};

static const uint THREADS = 128;
/// Scattering takes up to this many groups, whose threads share the values.
static const uint MAX_GROUPS = 32768; // Rust: usize

/// The table starts with each row's tile in column zero, whether or not it has that, as an index that may wrap around.
uint tile_at(StructuredBuffer<uint> table, uint row, uint column) { return 64 * (table[row] + column); }

uint value_at(StructuredBuffer<uint> table, uint row, uint column) { return tile_at(table, row / 8, column / 8) + 8 * (column % 8) + row % 8; }

/// A lower triangle, by column and row. Its diagonal holds reciprocals.
struct Diagonal {
    double values[8][8];

    [ForceInline]
    __init(RWStructuredBuffer<double> tiles, uint at) {
        [ForceUnroll] for (uint index = 0; index < 64; index++) values[index / 8][index % 8] = index % 8 < index / 8 ? 0.0l : tiles[at + index];
    }

    [ForceInline]
    void solve_lower(inout double row[8]) {
        [ForceUnroll] for (uint index = 0; index < 8; index++) {
            row[index] *= values[index][index];
            [ForceUnroll] for (uint later = 0; later < 8; later++) if (later > index) row[later] -= row[index] * values[index][later];
        }
    }

    [ForceInline]
    void solve_upper(inout double row[8]) {
        [ForceUnroll] for (uint step = 0; step < 8; step++) {
            uint index = 7 - step;
            row[index] *= values[index][index];
            [ForceUnroll] for (uint earlier = 0; earlier < 8; earlier++) if (earlier < index) row[earlier] -= values[earlier][index] * row[index];
        }
    }
};

/// `places` has each entry's first row and first column in the matrix, each times eight and with the block's size added.
/// The values of the right side and of the padding come after those of the blocks.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void scatter_blocks(uniform ScatterParameters p, StructuredBuffer<uint> table, StructuredBuffer<uint> places, StructuredBuffer<double> blocks,
                    StructuredBuffer<double> right, RWStructuredBuffer<double> tiles, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (uint item = group.x * THREADS + thread; item < 48 * p.entries + 8 * p.tile_rows; item += MAX_GROUPS * THREADS) {
        if (item >= 48 * p.entries) {
            uint index = item - 48 * p.entries;
            tiles[value_at(table, 8 * p.tile_rows, index)] = right[index];
            if (index >= p.unknowns) tiles[value_at(table, index, index)] = 1.0l;
            continue;
        }
        uint rows = places[2 * (item / 48)];
        uint columns = places[2 * (item / 48) + 1];
        uint y = rows / 8 + item % 48 / 8;
        uint x = columns / 8 + item % 8;
        if (item % 48 / 8 < rows % 8 && item % 8 < columns % 8 && (rows != columns || x <= y)) tiles[value_at(table, max(x, y), min(x, y))] = blocks[item];
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void gather_blocks(uniform ScatterParameters p, StructuredBuffer<uint> table, StructuredBuffer<uint> places, StructuredBuffer<double> tiles,
                   RWStructuredBuffer<double> blocks, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (uint item = group.x * THREADS + thread; item < 48 * p.entries; item += MAX_GROUPS * THREADS) {
        uint rows = places[2 * (item / 48)];
        uint columns = places[2 * (item / 48) + 1];
        uint y = rows / 8 + item % 48 / 8;
        uint x = columns / 8 + item % 8;
        double value = 0.0l;
        if (item % 48 / 8 < rows % 8 && item % 8 < columns % 8) value = tiles[value_at(table, max(x, y), min(x, y))];
        blocks[item] = value;
    }
}

/// A thread takes a row under the diagonal. Each factorises the diagonal tile for itself, which is faster than waiting for one
/// that does, and the first stores it apart. The double after the last of those becomes one if the matrix is not definite.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void factorise_column(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                      RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint item = group.x * THREADS + thread;
    if (item >= 8 * p.count) return;
    uint at = tile_at(table, table[p.below + item / 8], p.column) + item % 8;
    double row[8];
    [ForceUnroll] for (uint index = 0; index < 8; index++) row[index] = tiles[at + 8 * index];
    Diagonal diagonal = Diagonal(tiles, tile_at(table, p.column, p.column));
    bool is_definite = true;
    [ForceUnroll] for (uint index = 0; index < 8; index++) {
        double pivot = diagonal.values[index][index];
        is_definite = is_definite && pivot > 0.0l && is_finite(pivot);
        double scale = 1.0l / sqrt(pivot);
        diagonal.values[index][index] = scale;
        [ForceUnroll] for (uint y = 0; y < 8; y++) if (y > index) diagonal.values[index][y] *= scale;
        [ForceUnroll] for (uint both = 0; both < 64; both++) {
            uint x = both / 8;
            uint y = both % 8;
            if (x > index && y >= x) diagonal.values[x][y] -= diagonal.values[index][x] * diagonal.values[index][y];
        }
    }
    diagonal.solve_lower(row);
    [ForceUnroll] for (uint index = 0; index < 8; index++) tiles[at + 8 * index] = row[index];
    if (item == 0) {
        [ForceUnroll] for (uint index = 0; index < 64; index++) diagonals[64 * p.column + index] = diagonal.values[index / 8][index % 8];
        if (!is_definite) diagonals[64 * p.tile_rows] = 1.0l;
    }
}

/// A thread takes a row of a tile to the right of the column. The pairs of rows form a triangle, which is folded into a rectangle.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void update_trailing(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                     RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (uint item = group.x * THREADS + thread; item < 8 * (p.count + 1) * ((p.count + 1) / 2); item += p.groups * THREADS) {
        uint rank = item / 8 / (p.count + 1);
        uint other = item / 8 % (p.count + 1);
        if (other > rank) {
            if (2 * rank + 1 == p.count) continue;
            other -= rank + 1;
            rank = p.count - 1 - rank;
        }
        uint row = table[p.below + rank];
        uint column = table[p.below + other];
        if (column == p.tile_rows) continue;
        uint left = tile_at(table, row, p.column) + item % 8;
        uint right = tile_at(table, column, p.column);
        uint at = tile_at(table, row, column) + item % 8;
        double values[8];
        [ForceUnroll] for (uint x = 0; x < 8; x++) values[x] = tiles[at + 8 * x];
        [ForceUnroll] for (uint inner = 0; inner < 8; inner++) {
            double own = tiles[left + 8 * inner];
            [ForceUnroll] for (uint x = 0; x < 8; x++) values[x] -= own * tiles[right + 8 * inner + x];
        }
        [ForceUnroll] for (uint x = 0; x < 8; x++) tiles[at + 8 * x] = values[x];
    }
}

/// Solves the unknowns of the row of tiles `column` into `scratch`. A thread takes one of the `count` earlier tiles' unknowns.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void substitute_back(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                     RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint item = group.x * THREADS + thread;
    if (item > 8 * p.count) return;
    double known[8];
    [ForceUnroll] for (uint index = 0; index < 8; index++) known[index] = tiles[tile_at(table, p.tile_rows, p.column) + 8 * index];
    Diagonal(diagonals, 64 * p.column).solve_upper(known);
    if (item == 8 * p.count) {
        [ForceUnroll] for (uint index = 0; index < 8; index++) scratch[8 * p.column + index] = known[index];
        return;
    }
    uint unknown = 8 * (p.column - p.count) + item;
    uint at = value_at(table, 8 * p.column, unknown);
    double halves[4];
    [ForceUnroll] for (uint lane = 0; lane < 4; lane++) halves[lane] = tiles[at + lane] * known[lane] + tiles[at + lane + 4] * known[lane + 4];
    tiles[value_at(table, 8 * p.tile_rows, unknown)] -= (halves[0] + halves[2]) + (halves[1] + halves[3]);
}

/// A thread takes a row under the diagonal, and leaves its multipliers in `scratch`.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void find_multipliers(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                      RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint item = group.x * THREADS + thread;
    if (item >= 8 * p.count) return;
    uint at = tile_at(table, table[p.below + item / 8], p.column) + item % 8;
    double row[8];
    [ForceUnroll] for (uint index = 0; index < 8; index++) row[index] = tiles[at + 8 * index];
    Diagonal(diagonals, 64 * p.column).solve_upper(row);
    [ForceUnroll] for (uint index = 0; index < 8; index++) scratch[8 * item + index] = row[index];
}

/// A thread takes a value under the diagonal.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void invert_column(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                   RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint item = group.x * THREADS + thread;
    if (item >= 64 * p.count) return;
    uint row = table[p.below + item / 64];
    uint y = item % 8;
    uint x = item % 64 / 8;
    double value = 0.0l;
    for (uint rank = 0; rank < p.count; rank++) {
        uint other = table[p.below + rank];
        uint at = other <= row ? tile_at(table, row, other) + y : tile_at(table, other, row) + 8 * y;
        uint stride = other <= row ? 8 : 1;
        [ForceUnroll] for (uint inner = 0; inner < 8; inner++) value -= tiles[at + stride * inner] * scratch[64 * rank + 8 * inner + x];
    }
    tiles[tile_at(table, row, p.column) + item % 64] = value;
}

/// A thread takes a value of the diagonal tile and its mirror image, and stores their mean.
[shader("compute")]
[numthreads(64, 1, 1)]
void invert_diagonal(uniform ColumnParameters p, StructuredBuffer<uint> table, RWStructuredBuffer<double> tiles, RWStructuredBuffer<double> diagonals,
                     RWStructuredBuffer<double> scratch, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint ends[2] = { thread % 8, thread / 8 };
    double values[2];
    Diagonal diagonal = Diagonal(diagonals, 64 * p.column);
    [ForceUnroll] for (uint side = 0; side < 2; side++) {
        double column[8];
        [ForceUnroll] for (uint index = 0; index < 8; index++) column[index] = index == ends[1 - side] ? 1.0l : 0.0l;
        diagonal.solve_lower(column);
        diagonal.solve_upper(column);
        values[side] = 0.0l;
        [ForceUnroll] for (uint index = 0; index < 8; index++) values[side] = index == ends[side] ? column[index] : values[side];
    }
    for (uint rank = 0; rank < p.count; rank++) {
        uint at = tile_at(table, table[p.below + rank], p.column);
        [ForceUnroll] for (uint inner = 0; inner < 8; inner++) {
            [ForceUnroll] for (uint side = 0; side < 2; side++) values[side] -= tiles[at + 8 * ends[side] + inner] * scratch[64 * rank + 8 * inner + ends[1 - side]];
        }
    }
    tiles[tile_at(table, p.column, p.column) + thread] = 0.5l * (values[0] + values[1]);
}
