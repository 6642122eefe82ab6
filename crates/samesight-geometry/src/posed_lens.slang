// A view with a radial lens, as `camera/radial.rs` defines it.
module posed_lens;

import vectors;

/// The doubles of one in a table.
public static const uint POSED_LENS = 18;
static const double MIN_DEPTH = 2.220446049250313e-16l;

/// What a projection computes on the way to a pixel.
public struct RadialPoint {
    public double3 local;
    public double inverse_depth;
    public double x;
    public double y;
    public double r2;
    public double factor;
    public double pixel[2];
    public bool is_visible;
};

public struct PosedLens {
    public double3 rotation[3];
    public double3 translation;
    public double focal[2];
    public double principal_point[2];
    public double k1;
    public double k2;

    public __init(StructuredBuffer<double> table, uint at) {
        [ForceUnroll] for (uint row = 0; row < 3; row++) rotation[row] = load3(table, at + 3 * row);
        translation = load3(table, at + 9);
        [ForceUnroll] for (uint axis = 0; axis < 2; axis++) {
            focal[axis] = table[at + 12 + axis];
            principal_point[axis] = table[at + 14 + axis];
        }
        k1 = table[at + 16];
        k2 = table[at + 17];
    }

    public RadialPoint project(double3 position) {
        RadialPoint point;
        point.local = plus(double3(inner(rotation[0], position), inner(rotation[1], position), inner(rotation[2], position)), translation);
        point.inverse_depth = 1.0l / point.local.z;
        point.x = point.local.x * point.inverse_depth;
        point.y = point.local.y * point.inverse_depth;
        point.r2 = point.x * point.x + point.y * point.y;
        point.factor = 1.0l + point.r2 * (k1 + point.r2 * k2);
        point.pixel[0] = point.x * point.factor * focal[0] + principal_point[0];
        point.pixel[1] = point.y * point.factor * focal[1] + principal_point[1];
        point.is_visible = point.local.z >= MIN_DEPTH;
        return point;
    }

    /// A direction of the camera's frame, in the world.
    public double3 to_world(double3 direction) {
        return plus(plus(times(rotation[0], direction.x), times(rotation[1], direction.y)), times(rotation[2], direction.z));
    }
};

public double squared_miss(RadialPoint point, double x, double y) {
    return (point.pixel[0] - x) * (point.pixel[0] - x) + (point.pixel[1] - y) * (point.pixel[1] - y);
}
