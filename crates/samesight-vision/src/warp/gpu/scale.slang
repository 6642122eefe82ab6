// Resizing and pyramids, from a table of taps for each axis. A group fills 256 pixels of a row.

import intrinsics;
import pixels;

struct ScaleParameters {
    uint2 target_size;
    uint2 shifts;
    uint source_pitch;
    uint target_pitch;
    uint source_depth;
    uint target_depth;
    uint channels;
    /// A float's bits: what a weight of one counts for.
    uint unit;
    uint first_group;
};

/// `table` starts with where each column's taps start, their end, and the same for the rows. A tap is an index and a
/// weight.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void scale(uniform ScaleParameters p, [Holds("u8")] StructuredBuffer<uint> source, StructuredBuffer<uint> table, [Holds("u8")] RWStructuredBuffer<uint> target,
           uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    uint row_groups = (p.target_size.x + THREADS - 1) / THREADS;
    uint index = p.first_group + group.x;
    OutputTile output = { Format(p.target_depth, p.channels), p.target_size, p.target_pitch, uint2(index % row_groups * THREADS, index / row_groups), 0 };
    Format format = Format(p.source_depth, p.channels);
    uint x = min(output.corner.x + thread, p.target_size.x - 1);
    uint y = p.target_size.x + 1 + output.corner.y;
    uint first_row = table[y];
    uint last_row = table[y + 1];
    uint last_column = table[x + 1];
    int4 sums = 0;
    for (uint tap = table[x]; tap < last_column; tap += 2) {
        uint byte = table[tap] * format.bytes();
        int4 column = 0;
        for (uint row = first_row; row < last_row; row += 2) {
            int4 samples = format.samples(format.load(source, table[row] * p.source_pitch + byte));
            column = format.add_product(column, samples, int(table[row + 1]), asfloat(p.unit));
        }
        sums = format.add_product(sums, round_off(column, p.shifts.x), int(table[tap + 1]), asfloat(p.unit));
    }
    output.put(target, thread, 0, output.format.pixel(round_off(sums, p.shifts.y)));
    output.flush(target, thread, 1);
}
