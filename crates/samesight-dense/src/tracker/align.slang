// One iteration of tracking. Every group takes the step of `step.rs` from the last iteration's sums, so that the host need not be asked,
// and then adds its part of the points to the sums of `definition.rs`.

import doubles;
import fixed_point;
import intrinsics;
import sampling;

struct AlignParameters {
    /// Where things start in `record`, in words: the last iteration, this one, and the stages of the two.
    uint last;
    uint own;
    uint last_stage;
    uint stage;
    uint groups;
    /// Of the keyframe's points: where the first plane starts, and the words of one.
    uint points;
    uint count;
    /// Of the frame's level.
    int start;
    int width;
    int height;
};

static const uint THREADS = 256;
static const uint BLOCK = 8;
/// A point's weighted terms: six derivatives by the twist, the keyframe's grey, `CONSTANT` and the residual.
static const uint TERMS = 9; // Rust: usize
static const int CONSTANT = 256; // Rust: i32
/// The sums of the terms' products come first, by rows of the upper triangle.
static const uint PRODUCTS = TERMS * (TERMS + 1) / 2; // Rust: usize
/// The room for all sums, in whole blocks.
static const uint SLOTS = 56; // Rust: usize
/// The cut-off of a residual where the keyframe is plain, in eighths of a grey level. It starts at its largest.
static const int MIN_CUTOFF = 40; // Rust: i32
static const int MAX_CUTOFF = 800; // Rust: i32
/// A projection counts in 2^-27, and holds factors below 8.
static const int PROJECTION_BITS = 27; // Rust: i32

// Words within an iteration, which is a `State` and then each sum's lower 16 bits and the rest.
static const uint GAIN_AT = 32;
static const uint BIAS_AT = 33;
static const uint CUTOFF_AT = 34;
static const uint CONVERGED_AT = 35;
static const uint SUMS_AT = 36; // Rust: usize
// Words within a `Stage`.
static const uint RAY_FROM_POINT_AT = 32;
static const uint INVERSE_FOCAL_AT = 64;
static const uint FIXED_AT = 66;
static const uint NUMBER_AT = 67; // Rust: usize
// Where the matrices of 4x4 start.
static const uint POSE = 0;
static const uint TWIST = 16;
static const uint MOTION = 32;
static const uint TO_UVW = 48;
static const uint TO_RAY = 64;
static const uint RAYS = 80;
static const uint PROJECTION = 96;

groupshared uint2 rows[2 * 8 * TERMS];
groupshared uint2 matrices[7 * 16];
groupshared uint2 unknowns[TERMS];
groupshared uint2 products[64];
groupshared int numbers[4];
groupshared int projection[16];
groupshared int partial[BLOCK * (THREADS + 1)];
groupshared Atomic<uint> totals[2 * SLOTS];

typealias Record = RWStructuredBuffer<Atomic<uint>>;

Double double_at(Record record, uint at) { return Double(uint2(record[at].load(), record[at + 1].load())); }

Double sum_at(Record record, uint iteration, uint slot) {
    return double_of(int(record[iteration + SUMS_AT + 2 * slot].load())) + double_of(int(record[iteration + SUMS_AT + 2 * slot + 1].load()), 16);
}

Double power_of_two(int power) { return Double(uint2(0, uint(1023 + power) << 20)); }

/// `value` 2^`power`, which is quicker than a product.
Double scaled(Double value, int power) { return Double(uint2(value.bits.x, value.bits.y + select(value.is_zero(), 0u, uint(power) << 20))); }

Double below(Double value, int power) { return Double(select(value.is_below(power), value.bits, uint2(0))); }

void multiply(uint a, uint b, uint result, bool is_needed, uint thread) {
    GroupMemoryBarrierWithGroupSync();
    if (all(bool2(is_needed, thread < 64))) {
        products[thread] = (Double(matrices[a + thread / 16 * 4 + thread % 4]) * Double(matrices[b + thread % 4 * 4 + thread / 4 % 4])).bits;
    }
    GroupMemoryBarrierWithGroupSync();
    if (all(bool2(is_needed, thread < 16))) {
        uint at = 4 * thread;
        matrices[result + thread] = ((Double(products[at]) + Double(products[at + 1])) + (Double(products[at + 2]) + Double(products[at + 3]))).bits;
    }
}

/// Fills `unknowns`, with the mean residual last.
void solve(AlignParameters p, Record record, bool is_due, uint thread) {
    uint row = thread / TERMS;
    uint column = thread % TERMS;
    uint a = min(row, column);
    uint b = max(row, column);
    bool has_entry = all(bool2(is_due, row < 8));
    Double entry = Double(uint2(0));
    if (all(bool2(is_due, thread < 8 * TERMS + 2))) {
        entry = sum_at(record, p.last, select(row < 8, a * (2 * TERMS - a - 1) / 2 + b, PRODUCTS + 1 + column));
        int prior = select(((record[p.last_stage + FIXED_AT].load() >> row) & 1) == 1, 70, 10);
        if (row == column) entry = entry * double_of(16385, -14) + power_of_two(prior);
        if (row == 8) products[column] = entry.bits; else rows[thread] = entry.bits;
    }
    for (uint pivot = 0; pivot < 8; pivot++) {
        GroupMemoryBarrierWithGroupSync();
        uint from = pivot % 2 * 8 * TERMS;
        if (has_entry) {
            Double leading = Double(rows[from + pivot * TERMS + pivot]);
            Double changed = entry * leading - Double(rows[from + row * TERMS + pivot]) * Double(rows[from + pivot * TERMS + column]);
            if (row != pivot) entry = scaled(changed, 1023 - int(leading.bits.y >> 20));
            rows[8 * TERMS - from + thread] = entry.bits;
        }
    }
    GroupMemoryBarrierWithGroupSync();
    if (all(bool2(is_due, thread < TERMS))) {
        uint at = min(thread, 7) * TERMS;
        Double above = Double(select(thread < 8, rows[at + 8], products[1]));
        Double under = Double(select(thread < 8, rows[at + min(thread, 7)], products[0]));
        unknowns[thread] = (above * reciprocal(under)).bits;
    }
    GroupMemoryBarrierWithGroupSync();
}

/// It returns whether this iteration's stage has yet to converge.
bool advance(AlignParameters p, Record record, bool is_due, uint thread) {
    int gain = int(record[p.last + GAIN_AT].load());
    if (thread < 16) {
        // For each entry of the twist, a digit that names its unknown from 1, and a bit for a minus sign.
        uint part = (select(thread < 8, 0x24061560u, 0x3045u) >> (thread % 8 * 4)) & 7;
        uint sign = (0xa9cu >> thread) << 31;
        Double entry = Double(uint2(0));
        if (all(bool2(is_due, part > 0))) {
            Double length = double_at(record, p.last_stage + INVERSE_FOCAL_AT) * double_of((1 << 24) / max(gain, 3072), -12);
            entry = below(Double(unknowns[part - 1]) * length, -1);
        }
        matrices[TWIST + thread] = uint2(entry.bits.x, entry.bits.y ^ sign);
    }
    if (thread == 32) {
        int4 next = int4(gain, int(record[p.last + BIAS_AT].load()), int(record[p.last + CUTOFF_AT].load()), int(record[p.last + CONVERGED_AT].load()));
        if (is_due) {
            bool is_small = true;
            for (uint part = 0; part < 6; part++) is_small = all(bool2(is_small, Double(unknowns[part]).is_below(-5)));
            next = int4(clamp(next.x + floor_of(below(Double(unknowns[6]), 2), 12), 1024, 16384),
                        clamp(next.y + floor_of(below(Double(unknowns[7]), 4), 8), -2048, 2048),
                        clamp(5 * floor_of(Double(unknowns[8]), 4) / 16, MIN_CUTOFF, MAX_CUTOFF), select(is_small, int(record[p.last_stage + NUMBER_AT].load()), next.w));
        }
        [ForceUnroll] for (uint i = 0; i < 4; i++) numbers[i] = next[i];
    }
    GroupMemoryBarrierWithGroupSync();
    bool is_open = numbers[3] != int(record[p.stage + NUMBER_AT].load());
    for (uint index = 0; index < 4; index++) {
        uint3 operands = uint3(uint4(TWIST, POSE, POSE, TO_UVW)[index], uint4(TWIST, MOTION, TO_RAY, RAYS)[index], uint4(MOTION, POSE, RAYS, PROJECTION)[index]);
        // The first two products move the pose, and the others make its projection.
        multiply(operands.x, operands.y, operands.z, select(index < 2, is_due, is_open), thread);
        if (all(bool3(is_due, index == 0, thread < 16))) {
            Double whole = Double(matrices[TWIST + thread]) + Double(uint2(0, select(thread % 5 == 0, 1023u << 20, 0u)));
            matrices[MOTION + thread] = (scaled(Double(matrices[MOTION + thread]), -1) + whole).bits;
        }
    }
    if (all(bool2(is_open, thread < 16))) projection[thread] = floor_of(below(Double(matrices[PROJECTION + thread]), 3), PROJECTION_BITS);
    GroupMemoryBarrierWithGroupSync();
    return is_open;
}

void compare(AlignParameters p, StructuredBuffer<int> points, StructuredBuffer<uint> frame, uint first, inout int sums[SLOTS]) {
    for (uint point = first; point < p.count; point += p.groups * THREADS) {
        uint at = p.points + point;
        int2 position = halves_of(points[at + 4 * p.count]);
        int2 ab = halves_of(points[at]);
        int2 cd = halves_of(points[at + p.count]);
        int2 ef = halves_of(points[at + 2 * p.count]);
        int own = points[at + 3 * p.count];
        int grey = (own & 0xff) - 128;
        int slope = (own >> 8) & 0xff;
        int3 uvw;
        [ForceUnroll] for (uint i = 0; i < 3; i++) {
            uvw[i] = int(dot(uint4(int4(projection[4 * i], projection[4 * i + 1], projection[4 * i + 2], projection[4 * i + 3])), uint4(int4(position, 1, own >> 16))));
        }
        if (any(bool3(own == 0, !is_inside(uvw), uvw.z >= 1 << 30))) continue;
        int seen = int((grey_at(frame, p.start, p.width, position_of(uvw, int2(p.width, p.height))) + 64) >> 7) - 1024;
        int residual = seen - ((grey * numbers[0] + 256) >> 9) - numbers[1];
        int cutoff = numbers[2] + 12 * slope;
        int fraction = quotient(min(abs(residual), cutoff), 256, cutoff);
        int weight = 256 - ((fraction * fraction) >> 8);
        int terms[TERMS] = { ab.x, ab.y, cd.x, cd.y, ef.x, ef.y, 8 * grey, CONSTANT, residual };
        [ForceUnroll] for (uint i = 0; i < TERMS; i++) terms[i] = (terms[i] * weight + 128) >> 8;
        [ForceUnroll] for (uint i = 0; i < TERMS * TERMS; i++) {
            uint a = i / TERMS;
            uint b = i % TERMS;
            if (b >= a) sums[a * (2 * TERMS - a - 1) / 2 + b] += terms[a] * terms[b];
        }
        int others[10] = { 1, weight, weight * abs(residual), grey, seen, grey * grey, seen * seen, grey * seen, slope * min(abs(residual), 32 * slope), slope * slope };
        [ForceUnroll] for (uint i = 0; i < 10; i++) sums[PRODUCTS + i] += others[i];
    }
}

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void align_frame(uniform AlignParameters p, StructuredBuffer<int> points, StructuredBuffer<uint> frame, RWStructuredBuffer<Atomic<uint>> record,
                 uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    if (thread < 2 * SLOTS) totals[thread].store(0);
    if (thread < 48) {
        uint which = thread / 16;
        matrices[uint3(POSE, TO_UVW, TO_RAY)[which] + thread % 16] = double_at(record, uint3(p.last, p.stage, p.stage + RAY_FROM_POINT_AT)[which] + thread % 16 * 2).bits;
    }
    bool is_due = (record[p.last + SUMS_AT + 2 * (PRODUCTS + 1)].load() | record[p.last + SUMS_AT + 2 * (PRODUCTS + 1) + 1].load()) != 0;
    solve(p, record, is_due, thread);
    bool is_open = advance(p, record, is_due, thread);
    if (all(bool2(group.x == 0, thread < SUMS_AT))) {
        record[p.own + thread].store(select(thread < GAIN_AT, matrices[POSE + thread / 2 % 16][thread % 2], uint(numbers[thread % 4])));
    }

    int sums[SLOTS];
    [ForceUnroll] for (uint i = 0; i < SLOTS; i++) sums[i] = 0;
    if (is_open) compare(p, points, frame, group.x * THREADS + thread, sums);
    [ForceUnroll] for (uint block = 0; block < SLOTS; block += BLOCK) {
        GroupMemoryBarrierWithGroupSync();
        [ForceUnroll] for (uint i = 0; i < BLOCK; i++) partial[i * (THREADS + 1) + thread] = sums[block + i];
        GroupMemoryBarrierWithGroupSync();
        if (all(bool2(is_open, thread < THREADS / 4))) {
            int2 parts = int2(0);
            [ForceUnroll] for (uint i = 0; i < 4 * BLOCK; i++) {
                int value = partial[thread % BLOCK * (THREADS + 1) + thread / BLOCK * BLOCK + i % BLOCK + i / BLOCK * (THREADS / 4)];
                parts += int2(value & 0xffff, value >> 16);
            }
            totals[2 * (block + thread % BLOCK)].add(uint(parts.x));
            totals[2 * (block + thread % BLOCK) + 1].add(uint(parts.y));
        }
    }
    GroupMemoryBarrierWithGroupSync();
    if (all(bool2(is_open, thread < 2 * SLOTS))) record[p.own + SUMS_AT + thread].add(totals[thread].load());
}
