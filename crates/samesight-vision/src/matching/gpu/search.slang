// What the searches and `filter_matches` share. Bits are values of 0 and 1, so that their squared distance is Hamming's.
module search;
import intrinsics;

/// The queries of one group, and the train rows that it takes at a time.
public static const uint BLOCK = 256; // Rust: usize
public static const uint TILE = 128; // Rust: usize
public static const uint MAX_SLICES = 64; // Rust: usize

/// A row's term is its squared length times 256, plus its place in its tile. Less 512 times its product with a
/// query, that is a key which orders rows by distance and then by index: |b|^2 - 2ab lies within 2^23 of zero.
public static const int NO_KEY = 0x7fffff00;

public struct SearchParameters {
    /// The launch takes up to `count` queries from `first`.
    public uint first;
    public uint count;
    /// If not zero, the queries are the train rows of as many candidates as this counter says.
    public uint counter;
    public uint train_count;
    /// The 16-byte chunks of a row: 8 of bytes, or fewer of bits.
    public uint chunks;
    public uint query_terms;
    public uint train_terms;
    public uint groups;
    /// The rest is for `filter_matches`.
    public uint mode;
    public uint output_counter;
    public uint query_base;
    public uint ratio;
    public uint margin;
    public uint limit;
    /// Whether the search left the second nearest unsettled within the nearest row's group.
    public uint grouped;
};

/// `sum` plus the product of one chunk of two rows that have `chunks`.
public uint multiply(uint chunks, uint4 a, uint4 b, uint sum) {
    if (chunks == 8) return dot16(a, b, sum);
    return count_bits(a & b, sum);
}

/// The product of two whole rows.
public uint product(uint chunks, StructuredBuffer<uint4> first, uint a, StructuredBuffer<uint4> second, uint b) {
    uint sum = 0;
    if (chunks == 8) {
        [ForceUnroll] for (uint i = 0; i < 8; i++) sum = multiply(8, first[8 * a + i], second[8 * b + i], sum);
    } else {
        [ForceUnroll] for (uint i = 0; i < 4; i++) {
            if (i < chunks) sum = multiply(4, first[chunks * a + i], second[chunks * b + i], sum);
        }
    }
    return sum;
}

/// How groups share the work: the train set is cut into as many slices as keep them all busy.
public struct Split {
    public uint count;
    public uint blocks;
    public uint slices;
    public uint slice_tiles;
}

public Split split(SearchParameters parameters, uint candidates) {
    Split split;
    split.count = parameters.count;
    if (parameters.counter != 0) split.count = min(split.count, max(candidates, parameters.first) - parameters.first);
    split.blocks = max((split.count + BLOCK - 1) / BLOCK, 1);
    uint tiles = (parameters.train_count + TILE - 1) / TILE;
    uint wanted = min(parameters.groups / split.blocks, MAX_SLICES);
    split.slice_tiles = (tiles + wanted - 1) / wanted;
    split.slices = select(split.count == 0, 0, (tiles + split.slice_tiles - 1) / split.slice_tiles);
    return split;
}

public uint query_row(SearchParameters parameters, StructuredBuffer<uint4> candidates, uint slot) {
    if (parameters.counter == 0) return parameters.first + slot;
    return candidates[parameters.first + slot].y;
}

/// The two nearest rows so far: the first's distance and index, then the second's. Distances lack the query's
/// squared length.
public static const int4 NO_ROWS = int4(0x7fffff, -1, 0x7fffff, -1);

/// Rows are offered in ascending order, or else by ascending distance, so a tie leaves the earlier one.
public int4 offer(int4 best, int distance, int index) {
    if (distance < best.x) return int4(distance, index, best.xy);
    if (distance < best.z) return int4(best.xy, distance, index);
    return best;
}
