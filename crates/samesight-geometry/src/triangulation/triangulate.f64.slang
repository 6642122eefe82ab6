// `intersection.rs` on a device, with the host's operations in the host's order. A thread takes a track.

import posed_lens;
import vectors;

struct TriangulationParameters {
    uint2 max_squared_error;
    uint2 max_cosine;
    uint tracks;
};

/// Pairs of observations tried when some disagree. If a third are inliers, one pair in nine is clean.
static const uint MAX_PAIRS = 60; // Rust: usize
/// A prime, whose multiples scatter the gaps within those pairs.
static const uint PAIR_STRIDE = 7919; // Rust: usize
/// Of one track.
static const uint MAX_POINTS = 16; // Rust: usize
/// The label of an observation that shows none.
static const uint NO_POINT = 0xffffffff; // Rust: u32
/// The most that a pixel's ray takes.
static const uint NEWTON_STEPS = 50; // Rust: usize
static const double NEWTON_TOLERANCE = 1e-7l;
/// A posed lens and its centre.
static const uint VIEW = POSED_LENS + 3;

/// `RadialLens::ray`, in the world. It is NaN if there is none.
double3 ray_of(PosedLens lens, double u, double v) {
    double x = (u - lens.principal_point[0]) / lens.focal[0];
    double y = (v - lens.principal_point[1]) / lens.focal[1];
    double distorted_r2 = x * x + y * y;
    double best = 0.0l;
    double best_miss = asdouble(0u, 0x7ff00000u);
    double scale = 1.0l;
    for (uint step = 0; step < NEWTON_STEPS; step++) {
        double r2 = scale * scale * distorted_r2;
        double miss = 1.0l - scale * (1.0l + r2 * (lens.k1 + r2 * lens.k2));
        double slope = 1.0l + r2 * (3.0l * lens.k1 + r2 * (5.0l * lens.k2));
        if (slope > 0.0l && scale > 0.0l && abs(miss) < best_miss) {
            best = scale;
            best_miss = abs(miss);
            scale += miss / slope;
            if (best_miss < NEWTON_TOLERANCE) {
                double inverse_length = 1.0l / sqrt(scale * scale * distorted_r2 + 1.0l);
                return lens.to_world(double3(x * scale * inverse_length, y * scale * inverse_length, inverse_length));
            }
        } else {
            scale = 0.5l * (best + scale);
        }
    }
    return double3(asdouble(0u, 0x7ff80000u));
}

/// Some observations, as a part of `lists`.
struct List {
    uint start;
    uint count;
};

struct Triangulator {
    StructuredBuffer<uint> views;
    StructuredBuffer<double> pixels;
    StructuredBuffer<double> lenses;
    RWStructuredBuffer<double> directions;
    RWStructuredBuffer<uint> lists;
    double max_squared_error;
    double max_cosine;
    /// The observations that show no point yet,
    List rays;
    /// and those of them that agree with the last one.
    List inliers;

    double3 centre(uint observation) { return load3(lenses, VIEW * views[observation] + POSED_LENS); }

    double3 direction(uint observation) { return load3(directions, 3 * observation); }

    double squared_error(uint observation, double3 position) {
        RadialPoint point = PosedLens(lenses, VIEW * views[observation]).project(position);
        return point.is_visible ? squared_miss(point, pixels[2 * observation], pixels[2 * observation + 1]) : asdouble(0u, 0x7ff00000u);
    }

    /// Of the rays, or else of the directions from their views to `position`.
    double min_cosine(List list, bool of_rays, double3 position) {
        double3 from = double3(0.0l);
        double3 far = double3(0.0l);
        for (uint pass = 0; pass < 2; pass++) {
            from = far;
            for (uint index = 0; index < list.count; index++) {
                uint observation = lists[list.start + index];
                double3 other = of_rays ? direction(observation) : unit(minus(position, centre(observation)));
                if (pass == 0 && index == 0) {
                    from = other;
                    far = other;
                }
                if (inner(from, other) < inner(from, far)) far = other;
            }
        }
        return inner(from, far);
    }

    bool nearest_point(List list, out double3 estimate) {
        estimate = double3(0.0l);
        if (list.count == 0) return false;
        double3 origin = centre(lists[list.start]);
        for (uint pass = 0; pass < 2; pass++) {
            double3 rows[3] = {};
            double3 right = double3(0.0l);
            for (uint index = 0; index < list.count; index++) {
                uint observation = lists[list.start + index];
                double3 from = minus(centre(observation), origin);
                double3 offset = minus(estimate, from);
                double weight = pass == 0 ? 1.0l : 1.0l / inner(offset, offset);
                double3 along = direction(observation);
                [ForceUnroll] for (uint row = 0; row < 3; row++) {
                    double3 axis = double3(row == 0 ? 1.0l : 0.0l, row == 1 ? 1.0l : 0.0l, row == 2 ? 1.0l : 0.0l);
                    double3 rejection = minus(axis, times(along, along[row]));
                    rows[row] = plus(rows[row], times(rejection, weight));
                    right[row] += inner(rejection, from) * weight;
                }
            }
            bool is_definite = true;
            [ForceUnroll] for (uint step = 0; step < 3; step++) {
                is_definite = is_definite && rows[step][step] > 0.0l;
                [ForceUnroll] for (uint row = 0; row < 3; row++) {
                    if (row > step) {
                        double factor = rows[row][step] / rows[step][step];
                        rows[row] = minus(rows[row], times(rows[step], factor));
                        right[row] -= factor * right[step];
                    }
                }
            }
            if (!is_definite) return false;
            estimate.z = right.z / rows[2].z;
            estimate.y = (right.y - rows[1].z * estimate.z) / rows[1].y;
            estimate.x = (right.x - rows[0].y * estimate.y - rows[0].z * estimate.z) / rows[0].x;
        }
        estimate = plus(estimate, origin);
        return true;
    }

    [mutating]
    void collect_inliers(double3 position) {
        inliers.count = 0;
        for (uint index = 0; index < rays.count; index++) {
            uint observation = lists[rays.start + index];
            if (squared_error(observation, position) <= max_squared_error) lists[inliers.start + inliers.count++] = observation;
        }
    }

    [mutating]
    bool accept(double3 position) {
        collect_inliers(position);
        if (inliers.count < 2) return false;
        double cosine = min_cosine(inliers, false, position);
        return !(cosine > max_cosine || (inliers.count == 2 && -cosine > max_cosine));
    }

    double score(double3 position) {
        double sum = 0.0l;
        for (uint index = 0; index < rays.count; index++) sum += max(max_squared_error - squared_error(lists[rays.start + index], position), 0.0l);
        return sum;
    }

    /// It overwrites the inliers.
    double3 best_pair(double3 start) {
        double3 best = start;
        double best_score = score(start);
        uint count = rays.count;
        bool takes_all = count * (count - 1) / 2 <= MAX_PAIRS;
        uint first = 1;
        uint second = 0;
        for (uint pair = 0; takes_all ? first < count : pair < MAX_PAIRS; pair++) {
            if (!takes_all) {
                first = pair * count / MAX_PAIRS;
                second = (first + 1 + pair * PAIR_STRIDE % (count - 1)) % count;
            }
            lists[inliers.start] = lists[rays.start + first];
            lists[inliers.start + 1] = lists[rays.start + second];
            List both = { inliers.start, 2 };
            double3 position = double3(0.0l);
            if (inner(direction(lists[both.start]), direction(lists[both.start + 1])) <= max_cosine && nearest_point(both, position)) {
                double own = score(position);
                if (own > best_score) {
                    best = position;
                    best_score = own;
                }
            }
            if (++second == first) {
                first++;
                second = 0;
            }
        }
        return best;
    }

    [mutating]
    bool intersect(out double3 position) {
        position = double3(0.0l);
        if (rays.count < 2 || min_cosine(rays, true, position) > max_cosine || !nearest_point(rays, position)) return false;
        bool is_accepted = accept(position);
        if (rays.count == 2 || inliers.count == rays.count) return is_accepted;
        position = best_pair(position);
        for (uint pass = 0; pass < 2; pass++) {
            collect_inliers(position);
            double3 refit;
            if (nearest_point(inliers, refit) && score(refit) >= score(position)) position = refit;
        }
        return accept(position);
    }
};

[shader("compute")]
[numthreads(64, 1, 1)]
void triangulate_tracks(uniform TriangulationParameters p, StructuredBuffer<uint> starts, StructuredBuffer<uint> views, StructuredBuffer<double> pixels,
                        StructuredBuffer<double> lenses, RWStructuredBuffer<double> directions, RWStructuredBuffer<uint> lists,
                        RWStructuredBuffer<uint> labels, RWStructuredBuffer<double> positions, uint3 thread: SV_DispatchThreadID) {
    if (thread.x >= p.tracks) return;
    uint start = starts[thread.x];
    uint count = starts[thread.x + 1] - start;
    for (uint observation = start; observation < start + count; observation++) {
        store3(directions, 3 * observation, ray_of(PosedLens(lenses, VIEW * views[observation]), pixels[2 * observation], pixels[2 * observation + 1]));
        labels[observation] = NO_POINT;
        lists[start + observation] = observation;
    }
    List rays = { 2 * start, count };
    List inliers = { 2 * start + count, 0 };
    Triangulator triangulator = { views, pixels, lenses, directions, lists, from_words(p.max_squared_error), from_words(p.max_cosine), rays, inliers };
    for (uint number = 0; number < MAX_POINTS; number++) {
        double3 position;
        if (!triangulator.intersect(position)) return;
        store3(positions, 3 * (start / 2 + number), position);
        for (uint index = 0; index < triangulator.inliers.count; index++) labels[lists[inliers.start + index]] = number;
        triangulator.rays.count = 0;
        for (uint observation = start; observation < start + count; observation++) {
            if (labels[observation] == NO_POINT) lists[rays.start + triangulator.rays.count++] = observation;
        }
        if (triangulator.rays.count < 3) return;
    }
}
