// `elimination.rs` on a device. Each sum has one thread, which adds the host's terms in the host's order.
//
// Every chunk of a batch gets the same number of groups, whose threads share its items. `tables.rs` has the tables.

import vectors;
import views;

struct EliminationParameters {
    uint2 damping;
    uint2 loss_scale;
    uint components;
    uint chunks;
    uint groups_each;
    /// Where the views and positions start that decide the weights. They are zero for those of the step itself.
    uint weighing_views;
    uint weighing_positions;
};

struct MergeParameters {
    uint targets;
    /// In the tables.
    uint first;
};

static const uint THREADS = 128;
/// The lane of a row that holds the residual or the gradient.
static const uint GRADIENT_LANE = 6; // Rust: usize
/// What an observation costs once its point has left the view, as a squared residual.
static const uint LOST_RESIDUAL = 100000000; // Rust: u32
/// A product of Cauchy's arguments is divided by this power of two whenever it exceeds it.
static const uint RESCALING_BITS = 300; // Rust: u64
/// A point's step is long if it changes its depth by more than one part in this many.
static const uint LONG_STEP = 20; // Rust: u32
/// A step in inverse depth adds at most this many times the depth, so that it does not pass infinity.
static const uint MAX_GROWTH = 9; // Rust: u32
/// The doubles of a term, for each component: its derivative by the point, its residual, and a row for each of two blocks.
static const uint TERM_COMPONENT = 20; // Rust: usize
/// The doubles of a point: the lower triangle of its inverse factor, and its whitened gradient.
static const uint FACTOR = 9; // Rust: usize
/// Merging takes up to this many groups, whose threads share the values.
static const uint MERGING_GROUPS = 32768; // Rust: u32
/// The words of a chunk's header.
static const uint HEADER = 20; // Rust: usize
/// Marks a constant point, and an entry whose two blocks are those of one view.
static const uint FLAG = 0x80000000; // Rust: u32

/// `Header` in `tables.rs`.
struct Chunk {
    uint point_count;
    uint observation_count;
    uint slot_count;
    uint entry_count;
    uint mask_words;
    uint number;
    uint first_position;
    uint first_point;
    uint first_observation;
    uint first_slot;
    uint first_entry;
    uint views;
    uint points;
    uint observations;
    uint blocks;
    uint slots;
    uint masks;
    uint rows;
    uint entries;

    __init(StructuredBuffer<uint> tables, uint index) {
        uint at = HEADER * index;
        point_count = tables[at];
        observation_count = tables[at + 1];
        slot_count = tables[at + 2];
        entry_count = tables[at + 3];
        mask_words = tables[at + 4];
        number = tables[at + 5];
        first_position = tables[at + 6];
        first_point = tables[at + 7];
        first_observation = tables[at + 8];
        first_slot = tables[at + 9];
        first_entry = tables[at + 10];
        views = tables[at + 11];
        points = tables[at + 12];
        observations = tables[at + 13];
        blocks = tables[at + 14];
        slots = tables[at + 15];
        masks = tables[at + 16];
        rows = tables[at + 17];
        entries = tables[at + 18];
    }
};

uint first_item(EliminationParameters p, uint3 group, uint thread) { return group.x % p.groups_each * THREADS + thread; }

Views views_at(EliminationParameters p, StructuredBuffer<double> table, uint first) {
    Views views = { table, first, p.components, from_words(p.loss_scale) };
    return views;
}

double3 measurement(EliminationParameters p, StructuredBuffer<double> measured, uint observation) {
    uint at = p.components * observation;
    return double3(measured[at], measured[at + 1], measured[at + p.components - 1]);
}

double squared_or_lost(Views views, uint view, double3 position, double3 seen) {
    double squared;
    bool is_visible = views.squared_residual(view, position, seen, squared);
    return is_visible ? squared : double(LOST_RESIDUAL);
}

[ForceInline]
Term linearize(EliminationParameters p, StructuredBuffer<double> views, StructuredBuffer<double> positions, uint view, uint point, double3 seen) {
    double weight = -1.0l;
    if (p.weighing_views != 0) {
        Views weighing = views_at(p, views, p.weighing_views);
        double squared;
        weight = 0.0l;
        if (weighing.squared_residual(view, load3(positions, p.weighing_positions + 3 * point), seen, squared)) weight = weighing.weight(squared);
    }
    return views_at(p, views, 0).linearize(view, load3(positions, 3 * point), seen, weight);
}

/// That of `loss.rs`, for Cauchy's loss.
struct CostSum {
    double inverse_squared_scale;
    double rescalings;
    double excess;

    __init(EliminationParameters p) {
        double scale = from_words(p.loss_scale);
        inverse_squared_scale = 1.0l / (scale * scale);
        rescalings = 0.0l;
        excess = 0.0l;
    }

    [mutating]
    void add(double squared) {
        double ratio = squared * inverse_squared_scale;
        excess += ratio + ratio * excess;
        if (excess > asdouble(0u, (1023 + RESCALING_BITS) << 20)) {
            rescalings += 1.0l;
            excess = excess * asdouble(0u, (1023 - RESCALING_BITS) << 20) - 1.0l;
        }
    }

    bool is_below(CostSum other) { return rescalings < other.rescalings || (rescalings == other.rescalings && excess < other.excess); }
};

struct PointEquations {
    /// The lower triangle, by rows.
    double v[6];
    double3 gradient;

    [mutating]
    void add(double residual, double3 by_point) {
        gradient = plus(gradient, times(by_point, residual));
        v[0] += by_point.x * by_point.x;
        v[1] += by_point.y * by_point.x;
        v[2] += by_point.y * by_point.y;
        v[3] += by_point.z * by_point.x;
        v[4] += by_point.z * by_point.y;
        v[5] += by_point.z * by_point.z;
    }

    /// Whether there is one.
    bool inverse_factor(double damping, out double3 rows[3]) {
        double extra = damping * (v[0] + v[2] + v[5]) * 0.33333333333333331l;
        double inverse00 = 1.0l / sqrt(v[0] + extra);
        double l10 = v[1] * inverse00;
        double l20 = v[3] * inverse00;
        double inverse11 = 1.0l / sqrt(v[2] + extra - l10 * l10);
        double l21 = (v[4] - l20 * l10) * inverse11;
        double inverse22 = 1.0l / sqrt(v[5] + extra - l20 * l20 - l21 * l21);
        double inverse10 = -l10 * inverse00 * inverse11;
        rows[0] = double3(inverse00, 0.0l, 0.0l);
        rows[1] = double3(inverse10, inverse11, 0.0l);
        rows[2] = double3(-(l20 * inverse00 + l21 * inverse10) * inverse22, -l21 * inverse11 * inverse22, inverse22);
        return is_finite(inverse00 * inverse11 * inverse22);
    }

    double3 whitened_gradient(double3 rows[3]) { return double3(inner(rows[0], gradient), inner(rows[1], gradient), inner(rows[2], gradient)); }
};

/// A thread takes an observation.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void linearize_observations(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> measured,
                            StructuredBuffer<double> views, StructuredBuffer<double> positions, RWStructuredBuffer<double> terms,
                            uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint index = first_item(p, group, thread); index < chunk.observation_count; index += p.groups_each * THREADS) {
        uint packed = tables[chunk.observations + index];
        uint observation = chunk.first_observation + index;
        Term term = linearize(p, views, positions, tables[chunk.views + 3 * (packed >> 16)], chunk.first_position + (packed & 0xffff), measurement(p, measured, observation));
        [ForceUnroll] for (uint component = 0; component < 3; component++) {
            if (component < p.components) {
                uint at = (observation * p.components + component) * TERM_COMPONENT;
                store3(terms, at, term.by_point[component]);
                terms[at + 3] = term.residual[component];
                [ForceUnroll] for (uint block = 0; block < 2; block++) {
                    [ForceUnroll] for (uint lane = 0; lane < 6; lane++) terms[at + 4 + 8 * block + lane] = term.by_blocks[block][component][lane];
                    terms[at + 4 + 8 * block + GRADIENT_LANE] = term.residual[component];
                    terms[at + 4 + 8 * block + 7] = 0.0l;
                }
            }
        }
    }
}

/// A thread takes a point. One that is not eliminated gets a factor that starts with minus one.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void factorise_points(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> terms,
                      RWStructuredBuffer<double> factors, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint point = first_item(p, group, thread); point < chunk.point_count; point += p.groups_each * THREADS) {
        uint start = tables[chunk.points + point];
        uint end = (chunk.first_observation + (tables[chunk.points + point + 1] & ~FLAG)) * p.components;
        PointEquations equations = {};
        for (uint row = (chunk.first_observation + (start & ~FLAG)) * p.components; row < end; row++) {
            equations.add(terms[row * TERM_COMPONENT + 3], load3(terms, row * TERM_COMPONENT));
        }
        double3 rows[3];
        bool has_factor = equations.inverse_factor(from_words(p.damping), rows);
        uint at = FACTOR * (chunk.first_point + point);
        store3(factors, at, double3(has_factor && start < FLAG ? rows[0].x : -1.0l, rows[1].x, rows[1].y));
        store3(factors, at + 3, rows[2]);
        store3(factors, at + 6, equations.whitened_gradient(rows));
    }
}

/// A thread takes a lane of a slot, which is a block of a point.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void whiten_couplings(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> terms,
                      StructuredBuffer<double> factors, RWStructuredBuffer<double> couplings, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint item = first_item(p, group, thread); item < 8 * chunk.slot_count; item += p.groups_each * THREADS) {
        uint lane = item % 8;
        uint packed = tables[chunk.slots + item / 8];
        uint point = packed & 0xffff;
        uint end = tables[chunk.points + point + 1] & ~FLAG;
        double3 sum = double3(0.0l);
        for (uint index = tables[chunk.points + point] & ~FLAG; index < end; index++) {
            uint view = chunk.views + 3 * (tables[chunk.observations + index] >> 16);
            bool is_second = tables[view + 2] == packed >> 16;
            if (!is_second && tables[view + 1] != packed >> 16) continue;
            uint at = (chunk.first_observation + index) * p.components * TERM_COMPONENT;
            uint own = at + (is_second ? 12 : 4) + lane;
            double3 combination = plus(times(load3(terms, at), terms[own]), times(load3(terms, at + TERM_COMPONENT), terms[own + TERM_COMPONENT]));
            if (p.components == 3) combination = plus(combination, times(load3(terms, at + 2 * TERM_COMPONENT), terms[own + 2 * TERM_COMPONENT]));
            sum = plus(sum, combination);
        }
        uint at = FACTOR * (chunk.first_point + point);
        double3 first = load3(factors, at);
        double3 whitened = double3(sum.x * first.x, sum.x * first.y + sum.y * first.z, inner(sum, load3(factors, at + 3)));
        double spare = lane == GRADIENT_LANE ? 1.0l : 0.0l;
        whitened = plus(times(whitened, 1.0l - spare), times(load3(factors, at + 6), spare));
        [ForceUnroll] for (uint axis = 0; axis < 3; axis++) {
            couplings[24 * (chunk.first_slot + item / 8) + 8 * axis + lane] = first.x < 0.0l ? 0.0l : whitened[axis];
        }
    }
}

/// A thread takes a lane of an entry. The points that have both of its blocks are the bits that their two masks share.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void sum_entries(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> terms,
                 StructuredBuffer<double> couplings, RWStructuredBuffer<double> parts, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint item = first_item(p, group, thread); item < 8 * chunk.entry_count; item += p.groups_each * THREADS) {
        uint lane = item % 8;
        // The last rows are the cameras', whose sums are the longest, so they start first.
        uint entry = chunk.entry_count - 1 - item / 8;
        uint packed = tables[chunk.entries + entry];
        uint row = (packed & ~FLAG) >> 16;
        uint column = packed & 0xffff;
        uint row_slot = chunk.first_slot + tables[chunk.blocks + 3 * row + 1];
        uint column_slot = chunk.first_slot + tables[chunk.blocks + 3 * column + 1];
        double sums[6] = {};
        for (uint word = 0; word < chunk.mask_words; word++) {
            uint row_mask = tables[chunk.masks + row * chunk.mask_words + word];
            uint column_mask = tables[chunk.masks + column * chunk.mask_words + word];
            for (uint both = row_mask & column_mask; both != 0; both &= both - 1) {
                uint earlier = (both - 1) & ~both;
                uint left = 24 * (row_slot + countbits(row_mask & earlier));
                uint right = 24 * (column_slot + countbits(column_mask & earlier)) + lane;
                double3 own = double3(-couplings[right], -couplings[right + 8], -couplings[right + 16]);
                [ForceUnroll] for (uint i = 0; i < 6; i++) sums[i] += inner(own, double3(couplings[left + i], couplings[left + 8 + i], couplings[left + 16 + i]));
            }
            row_slot += countbits(row_mask);
            column_slot += countbits(column_mask);
        }
        if (packed >= FLAG) {
            double direct[6] = {};
            uint end = tables[chunk.blocks + 3 * column + 5];
            for (uint index = tables[chunk.blocks + 3 * column + 2]; index < end; index++) {
                uint place = tables[chunk.rows + index];
                uint right = (chunk.first_observation + place / 2) * p.components * TERM_COMPONENT + 4 + 8 * (place % 2);
                uint left = row == column ? right : right + 8;
                [ForceUnroll] for (uint i = 0; i < 6; i++) {
                    double combination = terms[right + lane] * terms[left + i] + terms[right + TERM_COMPONENT + lane] * terms[left + TERM_COMPONENT + i];
                    if (p.components == 3) combination += terms[right + 2 * TERM_COMPONENT + lane] * terms[left + 2 * TERM_COMPONENT + i];
                    direct[i] += combination;
                }
            }
            [ForceUnroll] for (uint i = 0; i < 6; i++) sums[i] += direct[i];
        }
        [ForceUnroll] for (uint i = 0; i < 6; i++) parts[48 * (chunk.first_entry + entry) + 8 * i + lane] = sums[i];
    }
}

/// A thread takes a value of a block of the pattern, and adds the batch's parts of it.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void merge_entries(uniform MergeParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> parts, RWStructuredBuffer<double> sums,
                   uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (uint item = group.x * THREADS + thread; item < 48 * p.targets; item += MERGING_GROUPS * THREADS) {
        uint target = p.first + 2 * (item / 48);
        uint at = 48 * tables[target] + item % 48;
        double sum = sums[at];
        for (uint index = tables[target + 1]; index < tables[target + 3]; index++) sum += parts[48 * tables[index] + item % 48];
        sums[at] = sum;
    }
}

/// A thread takes a point.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void move_points(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> measured, StructuredBuffer<double> views,
                 StructuredBuffer<double> positions, StructuredBuffer<double> step, StructuredBuffer<double> moved_views, RWStructuredBuffer<double> moved,
                 uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint point = first_item(p, group, thread); point < chunk.point_count; point += p.groups_each * THREADS) {
        uint start = tables[chunk.points + point];
        uint end = tables[chunk.points + point + 1] & ~FLAG;
        PointEquations equations = {};
        for (uint index = start & ~FLAG; index < end; index++) {
            uint view = chunk.views + 3 * (tables[chunk.observations + index] >> 16);
            Term term = linearize(p, views, positions, tables[view], chunk.first_position + point, measurement(p, measured, chunk.first_observation + index));
            [ForceUnroll] for (uint component = 0; component < 3; component++) {
                if (component < p.components) {
                    double lanes[6] = {};
                    [ForceUnroll] for (uint slot = 0; slot < 2; slot++) {
                        uint block = tables[view + 1 + slot];
                        if (block < FLAG) {
                            uint first = 8 * tables[chunk.blocks + 3 * block];
                            [ForceUnroll] for (uint lane = 0; lane < 6; lane++) lanes[lane] += term.by_blocks[slot][component][lane] * step[first + lane];
                        }
                    }
                    double change = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]) + (lanes[4] + lanes[5]);
                    equations.add(term.residual[component] + change, term.by_point[component]);
                }
            }
        }
        double3 position = load3(positions, 3 * (chunk.first_position + point));
        double3 rows[3];
        if (equations.inverse_factor(from_words(p.damping), rows) && start < FLAG) {
            double3 whitened = equations.whitened_gradient(rows);
            double3 origin = position;
            double3 shift = times(plus(plus(times(rows[0], whitened.x), times(rows[1], whitened.y)), times(rows[2], whitened.z)), -1.0l);
            position = plus(origin, shift);
            double change = views_at(p, views, 0).depth_change(tables[chunk.views + 3 * (tables[chunk.observations + start] >> 16)], origin, shift);
            CostSum least = CostSum(p);
            for (uint candidate = 0; candidate < 3 && abs(change) > 1.0l / double(LONG_STEP); candidate++) {
                double3 other = candidate == 0 ? position : origin;
                if (candidate == 1) other = plus(origin, times(shift, 1.0l / max(1.0l - change, change / double(MAX_GROWTH))));
                CostSum sum = CostSum(p);
                for (uint index = start; index < end; index++) {
                    uint view = tables[chunk.views + 3 * (tables[chunk.observations + index] >> 16)];
                    sum.add(squared_or_lost(views_at(p, moved_views, 0), view, other, measurement(p, measured, chunk.first_observation + index)));
                }
                if (candidate == 0 || sum.is_below(least)) {
                    position = other;
                    least = sum;
                }
            }
        }
        store3(moved, 3 * (chunk.first_position + point), position);
    }
}

/// A thread takes an observation.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void square_residuals(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> measured, StructuredBuffer<double> views,
                      StructuredBuffer<double> positions, RWStructuredBuffer<double> squares, uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    Chunk chunk = Chunk(tables, group.x / p.groups_each);
    for (uint index = first_item(p, group, thread); index < chunk.observation_count; index += p.groups_each * THREADS) {
        uint packed = tables[chunk.observations + index];
        uint observation = chunk.first_observation + index;
        double3 position = load3(positions, 3 * (chunk.first_position + (packed & 0xffff)));
        squares[observation] = squared_or_lost(views_at(p, views, 0), tables[chunk.views + 3 * (packed >> 16)], position, measurement(p, measured, observation));
    }
}

/// The first thread of a group takes a chunk, and gives the two parts of its `CostSum`.
[shader("compute")]
[numthreads(32, 1, 1)]
void sum_costs(uniform EliminationParameters p, StructuredBuffer<uint> tables, StructuredBuffer<double> squares, RWStructuredBuffer<double> costs,
               uint3 group: SV_GroupID, uint thread: SV_GroupIndex) {
    if (thread != 0 || group.x >= p.chunks) return;
    Chunk chunk = Chunk(tables, group.x);
    CostSum sum = CostSum(p);
    for (uint index = 0; index < chunk.observation_count; index++) sum.add(squares[chunk.first_observation + index]);
    costs[2 * chunk.number] = sum.rescalings;
    costs[2 * chunk.number + 1] = sum.excess;
}
