// The two kinds of view: one of `problem/radial_view.rs` measures two components, and one of `positioning.rs` three.
module views;

import posed_lens;
import vectors;

/// A posed lens, and for two blocks and two axes, the derivative that each lane holds, in four bits each.
static const uint RADIAL_VIEW = POSED_LENS + 4;
/// The centre, whether the step is the linear one, and the fraction of a change along the ray that is free.
static const uint CENTRE_VIEW = 5;
static const double MIN_DISTANCE = 1e-3l;

public struct Term {
    public double residual[3];
    public double3 by_point[3];
    /// By block, component and lane.
    public double by_blocks[2][3][6];
};

public struct Views {
    public StructuredBuffer<double> table;
    public uint first;
    public uint components;
    /// Of Cauchy's loss.
    public double scale;

    public double weight(double squared) { return scale * scale / (scale * scale + squared); }

    /// Whether the view can see the point.
    public bool squared_residual(uint view, double3 position, double3 measured, out double squared) {
        if (components == 3) {
            double3 miss = minus(unit(minus(position, load3(table, first + CENTRE_VIEW * view))), measured);
            squared = inner(miss, miss);
            return true;
        }
        RadialPoint point = PosedLens(table, first + RADIAL_VIEW * view).project(position);
        squared = squared_miss(point, measured.x, measured.y);
        return point.is_visible;
    }

    public double depth_change(uint view, double3 position, double3 step) {
        if (components == 3) return 0.0l;
        PosedLens lens = PosedLens(table, first + RADIAL_VIEW * view);
        return inner(lens.rotation[2], step) / (inner(lens.rotation[2], position) + lens.translation.z);
    }

    /// A negative `given_weight` stands for that of the residual here. The term is zero if the view cannot see the point.
    [ForceInline]
    public Term linearize(uint view, double3 position, double3 measured, double given_weight) {
        Term term = {};
        if (components == 3) linearize_direction(first + CENTRE_VIEW * view, position, measured, given_weight, term);
        else linearize_pixel(first + RADIAL_VIEW * view, position, measured, given_weight, term);
        return term;
    }

    [ForceInline]
    void linearize_direction(uint at, double3 position, double3 ray, double given_weight, inout Term term) {
        double3 offset = minus(position, load3(table, at));
        double3 residual = minus(offset, ray);
        double3 direction = double3(0.0l);
        double along = 0.0l;
        double factor = 1.0l;
        if (table[at + 3] == 0.0l) {
            double distance = max(sqrt(inner(offset, offset)), MIN_DISTANCE);
            direction = times(offset, 1.0l / distance);
            double3 miss = minus(direction, ray);
            double root = sqrt(given_weight < 0.0l ? weight(inner(miss, miss)) : given_weight);
            along = table[at + 4];
            residual = times(minus(times(direction, inner(direction, ray)), ray), root);
            factor = root / distance;
        }
        [ForceUnroll] for (uint i = 0; i < 3; i++) {
            term.residual[i] = residual[i];
            [ForceUnroll] for (uint j = 0; j < 3; j++) {
                double derivative = ((i == j ? 1.0l : 0.0l) - along * direction[i] * direction[j]) * factor;
                term.by_point[i][j] = derivative;
                term.by_blocks[0][i][j] = -derivative;
            }
        }
    }

    [ForceInline]
    void linearize_pixel(uint at, double3 position, double3 measured, double given_weight, inout Term term) {
        PosedLens lens = PosedLens(table, at);
        RadialPoint point = lens.project(position);
        if (!point.is_visible) return;
        double x = point.x;
        double y = point.y;
        double root = sqrt(given_weight < 0.0l ? weight(squared_miss(point, measured.x, measured.y)) : given_weight);
        double slope = 2.0l * (lens.k1 + 2.0l * lens.k2 * point.r2);
        double radial = point.factor + slope * point.r2;
        double scale_x = lens.focal[0] * point.inverse_depth;
        double scale_y = lens.focal[1] * point.inverse_depth;
        double3 by_local[2] = {
            double3(scale_x * (point.factor + slope * x * x), scale_x * slope * x * y, -scale_x * radial * x),
            double3(scale_y * slope * x * y, scale_y * (point.factor + slope * y * y), -scale_y * radial * y),
        };
        [ForceUnroll] for (uint axis = 0; axis < 2; axis++) {
            double3 shift = times(by_local[axis], root);
            double3 local = point.local;
            double normalised = axis == 0 ? x : y;
            double by_k1 = lens.focal[axis] * point.r2 * normalised * root;
            double derivatives[10] = {
                local.y * shift.z - local.z * shift.y, local.z * shift.x - local.x * shift.z, local.x * shift.y - local.y * shift.x,
                shift.x, shift.y, shift.z, normalised * point.factor * root, root, by_k1, by_k1 * point.r2,
            };
            term.residual[axis] = (point.pixel[axis] - measured[axis]) * root;
            term.by_point[axis] = lens.to_world(shift);
            [ForceUnroll] for (uint block = 0; block < 2; block++) {
                uint lanes = uint(table[at + POSED_LENS + 2 * block + axis]);
                [ForceUnroll] for (uint lane = 0; lane < 6; lane++) {
                    // A chain of choices keeps the derivatives in registers, where an index would not.
                    double value = 0.0l;
                    [ForceUnroll] for (uint index = 0; index < 10; index++) value = ((lanes >> (4 * lane)) & 15) == index ? derivatives[index] : value;
                    term.by_blocks[block][axis][lane] = value;
                }
            }
        }
    }
};
