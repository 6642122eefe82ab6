struct PlaneParameters_std140_0
{
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) level_0 : i32,
    @align(4) sources_0 : i32,
    @align(16) chosen_0 : i32,
    @align(4) is_geometric_0 : i32,
    @align(8) slope_gain_0 : i32,
    @align(4) bottom_0 : i32,
    @align(16) pixel_step_0 : i32,
    @align(4) gap_weight_0 : i32,
    @align(8) ground_slope_0 : i32,
    @align(4) colour_0 : i32,
    @align(16) candidates_0 : i32,
    @align(4) seed_0 : i32,
    @align(8) first_group_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : PlaneParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_quads_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_sources_0 : array<i32>;

@binding(3) @group(0) var<storage, read> entryPointParams_source_planes_0 : array<i32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_planes_0 : array<i32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_ratings_0 : array<i32>;

fn place_of_0( columns_0 : i32,  group_0 : u32,  thread_0 : u32) -> vec2<i32>
{
    var groups_across_0 : u32 = u32(columns_0 + i32(16) - i32(1)) / u32(16);
    var _S1 : u32 = group_0 % groups_across_0;
    var _S2 : i32 = i32(_S1 * u32(16) + thread_0 % u32(16));
    var _S3 : u32 = group_0 / groups_across_0;
    return vec2<i32>(_S2, i32(_S3 * u32(8) + thread_0 / u32(16)));
}

fn halves_of_0( word_0 : i32) -> vec2<i32>
{
    return (vec2<i32>((word_0 << (u32(16))), word_0) >> (vec2<u32>(u32(16))));
}

struct Plane_0
{
     inverse_depth_0 : i32,
     slopes_0 : vec2<i32>,
};

fn Plane_x24init_0( inverse_depth_1 : i32,  slopes_1 : vec2<i32>) -> Plane_0
{
    var _S4 : Plane_0;
    _S4.inverse_depth_0 = inverse_depth_1;
    _S4.slopes_0 = slopes_1;
    return _S4;
}

fn plane_of_0( inverse_depth_2 : i32,  slopes_2 : vec2<i32>) -> Plane_0
{
    return Plane_x24init_0(inverse_depth_2, slopes_2);
}

fn likeness_0( a_0 : i32,  b_0 : i32) -> i32
{
    var _S5 : i32 = max(i32(32) - abs(a_0 - b_0), i32(4));
    return ((_S5 * _S5) >> (u32(2)));
}

fn nearest_int_0( value_0 : f32) -> i32
{
    return (bitcast<i32>((value_0 + 1.2582912e+07f))) - i32(1262485504);
}

fn quotient_0( above_0 : i32,  factor_0 : i32,  below_0 : i32,  scale_0 : f32) -> i32
{
    var guess_0 : i32 = nearest_int_0(f32(above_0) * f32(factor_0) * scale_0);
    return guess_0 + ((i32(u32(above_0) * u32(factor_0) - u32(guess_0) * u32(below_0)) >> (u32(31))));
}

fn quotient_1( above_1 : i32,  factor_1 : i32,  below_1 : i32) -> i32
{
    return quotient_0(above_1, factor_1, below_1, 1.0f / f32(below_1));
}

fn shifted_product_0( a_1 : i32,  b_1 : i32,  bits_0 : u32) -> i32
{
    return i32(u32((a_1 >> (bits_0))) * u32(b_1) + u32(((((a_1 & ((((i32(1) << (bits_0))) - i32(1))))) * b_1) >> (bits_0))));
}

fn floor_sqrt_0( value_1 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_1)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_1);
    var _S6 : u32 = root_1 + u32(1);
    return root_1 + u32((_S6 * _S6) <= value_1);
}

fn Window_deviation_of_0( sum_0 : i32,  squares_0 : i32) -> i32
{
    return i32(floor_sqrt_0((u32(squares_0 - shifted_product_0(sum_0, sum_0, u32(10)) + i32(4096)) << (u32(2)))));
}

fn offset_of_0( direction_0 : i32) -> vec2<i32>
{
    return vec2<i32>((i32(2) * (direction_0 % i32(2)) - i32(1))) * vec2<i32>(i32(1) - direction_0 / i32(2), direction_0 / i32(2));
}

fn Plane_at_0( this_0 : Plane_0,  offset_0 : vec2<i32>,  slope_gain_1 : i32) -> i32
{
    return this_0.inverse_depth_0 + ((i32(u32(this_0.slopes_0.x * offset_0.x + this_0.slopes_0.y * offset_0.y) * u32(slope_gain_1)) >> (u32(10))));
}

fn scrambled_0( value_2 : u32) -> u32
{
    var _S7 : u32 = ((value_2 ^ (((value_2 >> (u32(16))))))) * u32(739982445);
    var _S8 : u32 = ((_S7 ^ (((_S7 >> (u32(15))))))) * u32(695872825);
    return (_S8 ^ (((_S8 >> (u32(16))))));
}

fn draws_of_0( random_0 : u32) -> vec3<i32>
{
    return vec3<i32>((vec3<u32>(random_0, (random_0 >> (u32(10))), (random_0 >> (u32(20)))) & (vec3<u32>(u32(1023)))));
}

fn position_of_0( uvw_0 : vec3<i32>,  size_0 : vec2<i32>) -> vec2<i32>
{
    var _S9 : i32 = max(uvw_0.z, i32(1));
    var scale_1 : f32 = 1.0f / f32(_S9);
    var _S10 : i32 = _S9 - i32(1);
    return vec2<i32>(quotient_0(clamp(uvw_0.x, i32(0), _S10), i32(32) * size_0.x, _S9, scale_1), quotient_0(clamp(uvw_0.y, i32(0), _S10), i32(32) * size_0.y, _S9, scale_1));
}

fn is_inside_0( uvw_1 : vec3<i32>) -> bool
{
    return (max(u32(uvw_1.x), u32(uvw_1.y))) < u32(max(uvw_1.z, i32(0)));
}

struct Projected_0
{
     position_0 : vec2<i32>,
     w_0 : i32,
     is_inside_1 : bool,
};

fn Projected_x24init_0( position_1 : vec2<i32>,  w_1 : i32,  is_inside_2 : bool) -> Projected_0
{
    var _S11 : Projected_0;
    _S11.position_0 = position_1;
    _S11.w_0 = w_1;
    _S11.is_inside_1 = is_inside_2;
    return _S11;
}

struct Source_0
{
     origin_0 : vec3<u32>,
     across_0 : vec3<u32>,
     down_0 : vec3<u32>,
     epipole_0 : vec3<i32>,
     size_1 : vec2<i32>,
     start_0 : i32,
     map_size_0 : vec2<i32>,
     map_start_0 : i32,
     unit_w_0 : i32,
};

fn Source_project_0( this_1 : Source_0,  at_infinity_0 : vec3<u32>,  inverse_depth_3 : i32) -> Projected_0
{
    var _S12 : vec3<i32> = vec3<i32>(at_infinity_0 + vec3<u32>(vec3<i32>(shifted_product_0(inverse_depth_3, this_1.epipole_0.x, u32(9)), shifted_product_0(inverse_depth_3, this_1.epipole_0.y, u32(9)), shifted_product_0(inverse_depth_3, this_1.epipole_0.z, u32(9)))));
    return Projected_x24init_0(position_of_0(_S12, this_1.size_1), max(_S12.z, i32(1)), is_inside_0(_S12));
}

fn Source_parallax_0( this_2 : Source_0,  inverse_depth_4 : i32,  level_1 : i32) -> i32
{
    var shift_0 : vec2<i32> = abs(Source_project_0(this_2, this_2.origin_0, inverse_depth_4).position_0 - Source_project_0(this_2, this_2.origin_0, inverse_depth_4 - ((inverse_depth_4 >> (u32(4))))).position_0);
    var _S13 : i32 = shift_0.x;
    var _S14 : i32 = shift_0.y;
    return ((min(max(_S13, _S14) + (((min(_S13, _S14)) >> (u32(1)))), i32(65536))) << (u32(level_1)));
}

fn total_of_0( evidence_0 : vec2<i32>) -> i32
{
    return min(evidence_0.x, i32(600)) + (((evidence_0.y * i32(60)) >> (u32(4))));
}

fn plane_at_0( _S15 : i32) -> Plane_0
{
    var _S16 : i32 = i32(2) * _S15;
    return plane_of_0(entryPointParams_planes_0[_S16], halves_of_0(entryPointParams_planes_0[_S16 + i32(1)]));
}

struct Window_0
{
     samples_0 : array<i32, i32(25)>,
     sum_1 : i32,
     deviation_0 : i32,
};

fn Window_x24init_0( _S17 : vec2<i32>,  _S18 : vec2<i32>) -> Window_0
{
    var _S19 : i32 = _S17.x;
    var _S20 : i32 = i32((entryPointParams_quads_0[_S18.y * _S19 + _S18.x] & (u32(255))));
    var _S21 : vec2<i32> = vec2<i32>(i32(4));
    var near_0 : vec2<i32> = _S18 - _S21;
    var _S22 : vec2<i32> = vec2<i32>(i32(0));
    var _S23 : vec2<i32> = _S17 - vec2<i32>(i32(1));
    var within_0 : vec2<i32> = clamp(near_0, _S22, _S23);
    var grey_0 : i32 = i32((entryPointParams_quads_0[within_0.y * _S19 + within_0.x] & (u32(255))));
    var weight_0 : i32 = select(i32(0), likeness_0(grey_0, _S20), (all((near_0 == within_0))));
    var _S24 : Window_0;
    var _S25 : i32 = (((weight_0 << (u32(16)))) | (((grey_0 << (u32(2))))));
    var _S26 : vec2<i32> = vec2<i32>(i32(2));
    var near_1 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(1), i32(0)) - _S21;
    var within_1 : vec2<i32> = clamp(near_1, _S22, _S23);
    var grey_1 : i32 = i32((entryPointParams_quads_0[within_1.y * _S19 + within_1.x] & (u32(255))));
    var weight_1 : i32 = select(i32(0), likeness_0(grey_1, _S20), (all((near_1 == within_1))));
    var _S27 : i32 = (((weight_1 << (u32(16)))) | (((grey_1 << (u32(2))))));
    var near_2 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(2), i32(0)) - _S21;
    var within_2 : vec2<i32> = clamp(near_2, _S22, _S23);
    var grey_2 : i32 = i32((entryPointParams_quads_0[within_2.y * _S19 + within_2.x] & (u32(255))));
    var weight_2 : i32 = select(i32(0), likeness_0(grey_2, _S20), (all((near_2 == within_2))));
    var _S28 : i32 = (((weight_2 << (u32(16)))) | (((grey_2 << (u32(2))))));
    var near_3 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(3), i32(0)) - _S21;
    var within_3 : vec2<i32> = clamp(near_3, _S22, _S23);
    var grey_3 : i32 = i32((entryPointParams_quads_0[within_3.y * _S19 + within_3.x] & (u32(255))));
    var weight_3 : i32 = select(i32(0), likeness_0(grey_3, _S20), (all((near_3 == within_3))));
    var _S29 : i32 = (((weight_3 << (u32(16)))) | (((grey_3 << (u32(2))))));
    var near_4 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(4), i32(0)) - _S21;
    var within_4 : vec2<i32> = clamp(near_4, _S22, _S23);
    var grey_4 : i32 = i32((entryPointParams_quads_0[within_4.y * _S19 + within_4.x] & (u32(255))));
    var weight_4 : i32 = select(i32(0), likeness_0(grey_4, _S20), (all((near_4 == within_4))));
    var _S30 : i32 = (((weight_4 << (u32(16)))) | (((grey_4 << (u32(2))))));
    var near_5 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(0), i32(1)) - _S21;
    var within_5 : vec2<i32> = clamp(near_5, _S22, _S23);
    var grey_5 : i32 = i32((entryPointParams_quads_0[within_5.y * _S19 + within_5.x] & (u32(255))));
    var weight_5 : i32 = select(i32(0), likeness_0(grey_5, _S20), (all((near_5 == within_5))));
    var _S31 : i32 = (((weight_5 << (u32(16)))) | (((grey_5 << (u32(2))))));
    var near_6 : vec2<i32> = _S18 + _S26 - _S21;
    var within_6 : vec2<i32> = clamp(near_6, _S22, _S23);
    var grey_6 : i32 = i32((entryPointParams_quads_0[within_6.y * _S19 + within_6.x] & (u32(255))));
    var weight_6 : i32 = select(i32(0), likeness_0(grey_6, _S20), (all((near_6 == within_6))));
    var _S32 : i32 = (((weight_6 << (u32(16)))) | (((grey_6 << (u32(2))))));
    var near_7 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(2), i32(1)) - _S21;
    var within_7 : vec2<i32> = clamp(near_7, _S22, _S23);
    var grey_7 : i32 = i32((entryPointParams_quads_0[within_7.y * _S19 + within_7.x] & (u32(255))));
    var weight_7 : i32 = select(i32(0), likeness_0(grey_7, _S20), (all((near_7 == within_7))));
    var _S33 : i32 = (((weight_7 << (u32(16)))) | (((grey_7 << (u32(2))))));
    var near_8 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(3), i32(1)) - _S21;
    var within_8 : vec2<i32> = clamp(near_8, _S22, _S23);
    var grey_8 : i32 = i32((entryPointParams_quads_0[within_8.y * _S19 + within_8.x] & (u32(255))));
    var weight_8 : i32 = select(i32(0), likeness_0(grey_8, _S20), (all((near_8 == within_8))));
    var _S34 : i32 = (((weight_8 << (u32(16)))) | (((grey_8 << (u32(2))))));
    var near_9 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(4), i32(1)) - _S21;
    var within_9 : vec2<i32> = clamp(near_9, _S22, _S23);
    var grey_9 : i32 = i32((entryPointParams_quads_0[within_9.y * _S19 + within_9.x] & (u32(255))));
    var weight_9 : i32 = select(i32(0), likeness_0(grey_9, _S20), (all((near_9 == within_9))));
    var _S35 : i32 = (((weight_9 << (u32(16)))) | (((grey_9 << (u32(2))))));
    var near_10 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(0), i32(2)) - _S21;
    var within_10 : vec2<i32> = clamp(near_10, _S22, _S23);
    var grey_10 : i32 = i32((entryPointParams_quads_0[within_10.y * _S19 + within_10.x] & (u32(255))));
    var weight_10 : i32 = select(i32(0), likeness_0(grey_10, _S20), (all((near_10 == within_10))));
    var _S36 : i32 = (((weight_10 << (u32(16)))) | (((grey_10 << (u32(2))))));
    var near_11 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(1), i32(2)) - _S21;
    var within_11 : vec2<i32> = clamp(near_11, _S22, _S23);
    var grey_11 : i32 = i32((entryPointParams_quads_0[within_11.y * _S19 + within_11.x] & (u32(255))));
    var weight_11 : i32 = select(i32(0), likeness_0(grey_11, _S20), (all((near_11 == within_11))));
    var _S37 : i32 = (((weight_11 << (u32(16)))) | (((grey_11 << (u32(2))))));
    var near_12 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(2), i32(2)) - _S21;
    var within_12 : vec2<i32> = clamp(near_12, _S22, _S23);
    var grey_12 : i32 = i32((entryPointParams_quads_0[within_12.y * _S19 + within_12.x] & (u32(255))));
    var weight_12 : i32 = select(i32(0), likeness_0(grey_12, _S20), (all((near_12 == within_12))));
    var _S38 : i32 = (((weight_12 << (u32(16)))) | (((grey_12 << (u32(2))))));
    var near_13 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(3), i32(2)) - _S21;
    var within_13 : vec2<i32> = clamp(near_13, _S22, _S23);
    var grey_13 : i32 = i32((entryPointParams_quads_0[within_13.y * _S19 + within_13.x] & (u32(255))));
    var weight_13 : i32 = select(i32(0), likeness_0(grey_13, _S20), (all((near_13 == within_13))));
    var _S39 : i32 = (((weight_13 << (u32(16)))) | (((grey_13 << (u32(2))))));
    var near_14 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(4), i32(2)) - _S21;
    var within_14 : vec2<i32> = clamp(near_14, _S22, _S23);
    var grey_14 : i32 = i32((entryPointParams_quads_0[within_14.y * _S19 + within_14.x] & (u32(255))));
    var weight_14 : i32 = select(i32(0), likeness_0(grey_14, _S20), (all((near_14 == within_14))));
    var _S40 : i32 = (((weight_14 << (u32(16)))) | (((grey_14 << (u32(2))))));
    var near_15 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(0), i32(3)) - _S21;
    var within_15 : vec2<i32> = clamp(near_15, _S22, _S23);
    var grey_15 : i32 = i32((entryPointParams_quads_0[within_15.y * _S19 + within_15.x] & (u32(255))));
    var weight_15 : i32 = select(i32(0), likeness_0(grey_15, _S20), (all((near_15 == within_15))));
    var _S41 : i32 = (((weight_15 << (u32(16)))) | (((grey_15 << (u32(2))))));
    var near_16 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(1), i32(3)) - _S21;
    var within_16 : vec2<i32> = clamp(near_16, _S22, _S23);
    var grey_16 : i32 = i32((entryPointParams_quads_0[within_16.y * _S19 + within_16.x] & (u32(255))));
    var weight_16 : i32 = select(i32(0), likeness_0(grey_16, _S20), (all((near_16 == within_16))));
    var _S42 : i32 = (((weight_16 << (u32(16)))) | (((grey_16 << (u32(2))))));
    var near_17 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(2), i32(3)) - _S21;
    var within_17 : vec2<i32> = clamp(near_17, _S22, _S23);
    var grey_17 : i32 = i32((entryPointParams_quads_0[within_17.y * _S19 + within_17.x] & (u32(255))));
    var weight_17 : i32 = select(i32(0), likeness_0(grey_17, _S20), (all((near_17 == within_17))));
    var _S43 : i32 = (((weight_17 << (u32(16)))) | (((grey_17 << (u32(2))))));
    var near_18 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(3), i32(3)) - _S21;
    var within_18 : vec2<i32> = clamp(near_18, _S22, _S23);
    var grey_18 : i32 = i32((entryPointParams_quads_0[within_18.y * _S19 + within_18.x] & (u32(255))));
    var weight_18 : i32 = select(i32(0), likeness_0(grey_18, _S20), (all((near_18 == within_18))));
    var _S44 : i32 = (((weight_18 << (u32(16)))) | (((grey_18 << (u32(2))))));
    var near_19 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(4), i32(3)) - _S21;
    var within_19 : vec2<i32> = clamp(near_19, _S22, _S23);
    var grey_19 : i32 = i32((entryPointParams_quads_0[within_19.y * _S19 + within_19.x] & (u32(255))));
    var weight_19 : i32 = select(i32(0), likeness_0(grey_19, _S20), (all((near_19 == within_19))));
    var _S45 : i32 = (((weight_19 << (u32(16)))) | (((grey_19 << (u32(2))))));
    var near_20 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(0), i32(4)) - _S21;
    var within_20 : vec2<i32> = clamp(near_20, _S22, _S23);
    var grey_20 : i32 = i32((entryPointParams_quads_0[within_20.y * _S19 + within_20.x] & (u32(255))));
    var weight_20 : i32 = select(i32(0), likeness_0(grey_20, _S20), (all((near_20 == within_20))));
    var _S46 : i32 = (((weight_20 << (u32(16)))) | (((grey_20 << (u32(2))))));
    var near_21 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(1), i32(4)) - _S21;
    var within_21 : vec2<i32> = clamp(near_21, _S22, _S23);
    var grey_21 : i32 = i32((entryPointParams_quads_0[within_21.y * _S19 + within_21.x] & (u32(255))));
    var weight_21 : i32 = select(i32(0), likeness_0(grey_21, _S20), (all((near_21 == within_21))));
    var _S47 : i32 = (((weight_21 << (u32(16)))) | (((grey_21 << (u32(2))))));
    var near_22 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(2), i32(4)) - _S21;
    var within_22 : vec2<i32> = clamp(near_22, _S22, _S23);
    var grey_22 : i32 = i32((entryPointParams_quads_0[within_22.y * _S19 + within_22.x] & (u32(255))));
    var weight_22 : i32 = select(i32(0), likeness_0(grey_22, _S20), (all((near_22 == within_22))));
    var _S48 : i32 = (((weight_22 << (u32(16)))) | (((grey_22 << (u32(2))))));
    var near_23 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(3), i32(4)) - _S21;
    var within_23 : vec2<i32> = clamp(near_23, _S22, _S23);
    var grey_23 : i32 = i32((entryPointParams_quads_0[within_23.y * _S19 + within_23.x] & (u32(255))));
    var weight_23 : i32 = select(i32(0), likeness_0(grey_23, _S20), (all((near_23 == within_23))));
    var _S49 : i32 = (((weight_23 << (u32(16)))) | (((grey_23 << (u32(2))))));
    var near_24 : vec2<i32> = _S18 + _S26 * vec2<i32>(i32(4), i32(4)) - _S21;
    var within_24 : vec2<i32> = clamp(near_24, _S22, _S23);
    var grey_24 : i32 = i32((entryPointParams_quads_0[within_24.y * _S19 + within_24.x] & (u32(255))));
    var weight_24 : i32 = select(i32(0), likeness_0(grey_24, _S20), (all((near_24 == within_24))));
    var _S50 : i32 = (((weight_24 << (u32(16)))) | (((grey_24 << (u32(2))))));
    var _S51 : i32 = quotient_1(i32(1024), i32(4096), weight_0 + weight_1 + weight_2 + weight_3 + weight_4 + weight_5 + weight_6 + weight_7 + weight_8 + weight_9 + weight_10 + weight_11 + weight_12 + weight_13 + weight_14 + weight_15 + weight_16 + weight_17 + weight_18 + weight_19 + weight_20 + weight_21 + weight_22 + weight_23 + weight_24);
    var weight_25 : i32 = ((((_S25 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S52 : i32 = (((weight_25 << (u32(16)))) | (((_S25 & (i32(65535))))));
    _S24.samples_0[i32(0)] = _S52;
    var rest_0 : i32 = i32(1024) - weight_25;
    var weight_26 : i32 = ((((_S27 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S53 : i32 = (((weight_26 << (u32(16)))) | (((_S27 & (i32(65535))))));
    _S24.samples_0[i32(1)] = _S53;
    var rest_1 : i32 = rest_0 - weight_26;
    var weight_27 : i32 = ((((_S28 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S54 : i32 = (((weight_27 << (u32(16)))) | (((_S28 & (i32(65535))))));
    _S24.samples_0[i32(2)] = _S54;
    var rest_2 : i32 = rest_1 - weight_27;
    var weight_28 : i32 = ((((_S29 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S55 : i32 = (((weight_28 << (u32(16)))) | (((_S29 & (i32(65535))))));
    _S24.samples_0[i32(3)] = _S55;
    var rest_3 : i32 = rest_2 - weight_28;
    var weight_29 : i32 = ((((_S30 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S56 : i32 = (((weight_29 << (u32(16)))) | (((_S30 & (i32(65535))))));
    _S24.samples_0[i32(4)] = _S56;
    var rest_4 : i32 = rest_3 - weight_29;
    var weight_30 : i32 = ((((_S31 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S57 : i32 = (((weight_30 << (u32(16)))) | (((_S31 & (i32(65535))))));
    _S24.samples_0[i32(5)] = _S57;
    var rest_5 : i32 = rest_4 - weight_30;
    var weight_31 : i32 = ((((_S32 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S58 : i32 = (((weight_31 << (u32(16)))) | (((_S32 & (i32(65535))))));
    _S24.samples_0[i32(6)] = _S58;
    var rest_6 : i32 = rest_5 - weight_31;
    var weight_32 : i32 = ((((_S33 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S59 : i32 = (((weight_32 << (u32(16)))) | (((_S33 & (i32(65535))))));
    _S24.samples_0[i32(7)] = _S59;
    var rest_7 : i32 = rest_6 - weight_32;
    var weight_33 : i32 = ((((_S34 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S60 : i32 = (((weight_33 << (u32(16)))) | (((_S34 & (i32(65535))))));
    _S24.samples_0[i32(8)] = _S60;
    var rest_8 : i32 = rest_7 - weight_33;
    var weight_34 : i32 = ((((_S35 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S61 : i32 = (((weight_34 << (u32(16)))) | (((_S35 & (i32(65535))))));
    _S24.samples_0[i32(9)] = _S61;
    var rest_9 : i32 = rest_8 - weight_34;
    var weight_35 : i32 = ((((_S36 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S62 : i32 = (((weight_35 << (u32(16)))) | (((_S36 & (i32(65535))))));
    _S24.samples_0[i32(10)] = _S62;
    var rest_10 : i32 = rest_9 - weight_35;
    var weight_36 : i32 = ((((_S37 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S63 : i32 = (((weight_36 << (u32(16)))) | (((_S37 & (i32(65535))))));
    _S24.samples_0[i32(11)] = _S63;
    var weight_37 : i32 = ((((_S38 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S64 : i32 = (((weight_37 << (u32(16)))) | (((_S38 & (i32(65535))))));
    var rest_11 : i32 = rest_10 - weight_36 - weight_37;
    var weight_38 : i32 = ((((_S39 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S65 : i32 = (((weight_38 << (u32(16)))) | (((_S39 & (i32(65535))))));
    _S24.samples_0[i32(13)] = _S65;
    var rest_12 : i32 = rest_11 - weight_38;
    var weight_39 : i32 = ((((_S40 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S66 : i32 = (((weight_39 << (u32(16)))) | (((_S40 & (i32(65535))))));
    _S24.samples_0[i32(14)] = _S66;
    var rest_13 : i32 = rest_12 - weight_39;
    var weight_40 : i32 = ((((_S41 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S67 : i32 = (((weight_40 << (u32(16)))) | (((_S41 & (i32(65535))))));
    _S24.samples_0[i32(15)] = _S67;
    var rest_14 : i32 = rest_13 - weight_40;
    var weight_41 : i32 = ((((_S42 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S68 : i32 = (((weight_41 << (u32(16)))) | (((_S42 & (i32(65535))))));
    _S24.samples_0[i32(16)] = _S68;
    var rest_15 : i32 = rest_14 - weight_41;
    var weight_42 : i32 = ((((_S43 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S69 : i32 = (((weight_42 << (u32(16)))) | (((_S43 & (i32(65535))))));
    _S24.samples_0[i32(17)] = _S69;
    var rest_16 : i32 = rest_15 - weight_42;
    var weight_43 : i32 = ((((_S44 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S70 : i32 = (((weight_43 << (u32(16)))) | (((_S44 & (i32(65535))))));
    _S24.samples_0[i32(18)] = _S70;
    var rest_17 : i32 = rest_16 - weight_43;
    var weight_44 : i32 = ((((_S45 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S71 : i32 = (((weight_44 << (u32(16)))) | (((_S45 & (i32(65535))))));
    _S24.samples_0[i32(19)] = _S71;
    var rest_18 : i32 = rest_17 - weight_44;
    var weight_45 : i32 = ((((_S46 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S72 : i32 = (((weight_45 << (u32(16)))) | (((_S46 & (i32(65535))))));
    _S24.samples_0[i32(20)] = _S72;
    var rest_19 : i32 = rest_18 - weight_45;
    var weight_46 : i32 = ((((_S47 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S73 : i32 = (((weight_46 << (u32(16)))) | (((_S47 & (i32(65535))))));
    _S24.samples_0[i32(21)] = _S73;
    var rest_20 : i32 = rest_19 - weight_46;
    var weight_47 : i32 = ((((_S48 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S74 : i32 = (((weight_47 << (u32(16)))) | (((_S48 & (i32(65535))))));
    _S24.samples_0[i32(22)] = _S74;
    var rest_21 : i32 = rest_20 - weight_47;
    var weight_48 : i32 = ((((_S49 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S75 : i32 = (((weight_48 << (u32(16)))) | (((_S49 & (i32(65535))))));
    _S24.samples_0[i32(23)] = _S75;
    var rest_22 : i32 = rest_21 - weight_48;
    var weight_49 : i32 = ((((_S50 >> (u32(16)))) * _S51) >> (u32(12)));
    var _S76 : i32 = (((weight_49 << (u32(16)))) | (((_S50 & (i32(65535))))));
    _S24.samples_0[i32(24)] = _S76;
    var _S77 : i32 = _S64 + (((rest_22 - weight_49) << (u32(16))));
    _S24.samples_0[i32(12)] = _S77;
    var parts_0 : vec2<i32> = halves_of_0(_S52);
    var _S78 : i32 = parts_0.x;
    var _S79 : i32 = parts_0.y * _S78;
    var parts_1 : vec2<i32> = halves_of_0(_S53);
    var _S80 : i32 = parts_1.x;
    var _S81 : i32 = parts_1.y * _S80;
    var parts_2 : vec2<i32> = halves_of_0(_S54);
    var _S82 : i32 = parts_2.x;
    var _S83 : i32 = parts_2.y * _S82;
    var parts_3 : vec2<i32> = halves_of_0(_S55);
    var _S84 : i32 = parts_3.x;
    var _S85 : i32 = parts_3.y * _S84;
    var parts_4 : vec2<i32> = halves_of_0(_S56);
    var _S86 : i32 = parts_4.x;
    var _S87 : i32 = parts_4.y * _S86;
    var parts_5 : vec2<i32> = halves_of_0(_S57);
    var _S88 : i32 = parts_5.x;
    var _S89 : i32 = parts_5.y * _S88;
    var parts_6 : vec2<i32> = halves_of_0(_S58);
    var _S90 : i32 = parts_6.x;
    var _S91 : i32 = parts_6.y * _S90;
    var parts_7 : vec2<i32> = halves_of_0(_S59);
    var _S92 : i32 = parts_7.x;
    var _S93 : i32 = parts_7.y * _S92;
    var parts_8 : vec2<i32> = halves_of_0(_S60);
    var _S94 : i32 = parts_8.x;
    var _S95 : i32 = parts_8.y * _S94;
    var parts_9 : vec2<i32> = halves_of_0(_S61);
    var _S96 : i32 = parts_9.x;
    var _S97 : i32 = parts_9.y * _S96;
    var parts_10 : vec2<i32> = halves_of_0(_S62);
    var _S98 : i32 = parts_10.x;
    var _S99 : i32 = parts_10.y * _S98;
    var parts_11 : vec2<i32> = halves_of_0(_S63);
    var _S100 : i32 = parts_11.x;
    var _S101 : i32 = parts_11.y * _S100;
    var parts_12 : vec2<i32> = halves_of_0(_S77);
    var _S102 : i32 = parts_12.x;
    var _S103 : i32 = parts_12.y * _S102;
    var parts_13 : vec2<i32> = halves_of_0(_S65);
    var _S104 : i32 = parts_13.x;
    var _S105 : i32 = parts_13.y * _S104;
    var parts_14 : vec2<i32> = halves_of_0(_S66);
    var _S106 : i32 = parts_14.x;
    var _S107 : i32 = parts_14.y * _S106;
    var parts_15 : vec2<i32> = halves_of_0(_S67);
    var _S108 : i32 = parts_15.x;
    var _S109 : i32 = parts_15.y * _S108;
    var parts_16 : vec2<i32> = halves_of_0(_S68);
    var _S110 : i32 = parts_16.x;
    var _S111 : i32 = parts_16.y * _S110;
    var parts_17 : vec2<i32> = halves_of_0(_S69);
    var _S112 : i32 = parts_17.x;
    var _S113 : i32 = parts_17.y * _S112;
    var parts_18 : vec2<i32> = halves_of_0(_S70);
    var _S114 : i32 = parts_18.x;
    var _S115 : i32 = parts_18.y * _S114;
    var parts_19 : vec2<i32> = halves_of_0(_S71);
    var _S116 : i32 = parts_19.x;
    var _S117 : i32 = parts_19.y * _S116;
    var parts_20 : vec2<i32> = halves_of_0(_S72);
    var _S118 : i32 = parts_20.x;
    var _S119 : i32 = parts_20.y * _S118;
    var parts_21 : vec2<i32> = halves_of_0(_S73);
    var _S120 : i32 = parts_21.x;
    var _S121 : i32 = parts_21.y * _S120;
    var parts_22 : vec2<i32> = halves_of_0(_S74);
    var _S122 : i32 = parts_22.x;
    var _S123 : i32 = parts_22.y * _S122;
    var parts_23 : vec2<i32> = halves_of_0(_S75);
    var _S124 : i32 = parts_23.x;
    var _S125 : i32 = parts_23.y * _S124;
    var squares_1 : i32 = _S79 * _S78 + _S81 * _S80 + _S83 * _S82 + _S85 * _S84 + _S87 * _S86 + _S89 * _S88 + _S91 * _S90 + _S93 * _S92 + _S95 * _S94 + _S97 * _S96 + _S99 * _S98 + _S101 * _S100 + _S103 * _S102 + _S105 * _S104 + _S107 * _S106 + _S109 * _S108 + _S111 * _S110 + _S113 * _S112 + _S115 * _S114 + _S117 * _S116 + _S119 * _S118 + _S121 * _S120 + _S123 * _S122 + _S125 * _S124;
    var parts_24 : vec2<i32> = halves_of_0(_S76);
    var _S126 : i32 = parts_24.x;
    var _S127 : i32 = parts_24.y * _S126;
    var _S128 : i32 = _S79 + _S81 + _S83 + _S85 + _S87 + _S89 + _S91 + _S93 + _S95 + _S97 + _S99 + _S101 + _S103 + _S105 + _S107 + _S109 + _S111 + _S113 + _S115 + _S117 + _S119 + _S121 + _S123 + _S125 + _S127;
    _S24.sum_1 = _S128;
    _S24.deviation_0 = Window_deviation_of_0(_S128, squares_1 + _S127 * _S126);
    return _S24;
}

struct Neighbour_0
{
     inverse_depth_5 : i32,
     plane_0 : Plane_0,
     index_0 : i32,
     is_within_0 : bool,
};

fn Neighbour_x24init_0( _S129 : ptr<function, PlaneParameters_std140_0>,  _S130 : vec2<i32>,  _S131 : vec2<i32>,  _S132 : Plane_0) -> Neighbour_0
{
    var near_25 : vec2<i32> = _S130 + _S131;
    var _S133 : Neighbour_0;
    var _S134 : bool;
    if((all((near_25 >= vec2<i32>(i32(0))))))
    {
        _S134 = (all((near_25 < vec2<i32>((*_S129).width_0, (*_S129).height_0))));
    }
    else
    {
        _S134 = false;
    }
    _S133.is_within_0 = _S134;
    var _S135 : i32 = _S130.y * (*_S129).width_0 + _S130.x + i32(_S134) * (_S131.y * (*_S129).width_0 + _S131.x);
    _S133.index_0 = _S135;
    var _S136 : Plane_0 = plane_at_0(_S135);
    _S133.inverse_depth_5 = _S136.inverse_depth_0;
    _S133.plane_0 = _S132;
    if(_S134)
    {
        _S133.plane_0 = plane_of_0(Plane_at_0(_S136, (vec2<i32>(0) - _S131), (*_S129).slope_gain_0), _S136.slopes_0);
    }
    return _S133;
}

fn candidate_0( _S137 : ptr<function, PlaneParameters_std140_0>,  _S138 : i32,  _S139 : vec2<i32>,  _S140 : array<Neighbour_0, i32(4)>,  _S141 : Plane_0,  _S142 : Plane_0,  _S143 : u32) -> Plane_0
{
    var draws_0 : vec3<i32> = draws_of_0(_S143);
    var signed_draws_0 : vec3<i32> = draws_0 - vec3<i32>(i32(512));
    if(_S138 < i32(4))
    {
        var _S144 : Neighbour_0 = Neighbour_x24init_0(&((*_S137)), _S139, vec2<i32>(i32(5)) * offset_of_0(_S138), _S141);
        return _S144.plane_0;
    }
    if(_S138 < i32(8))
    {
        var direction_1 : vec2<i32> = offset_of_0(_S138 - i32(4));
        var _S145 : Neighbour_0 = Neighbour_x24init_0(&((*_S137)), _S139, vec2<i32>((((((draws_0.x * i32(24)) >> (u32(10)))) | (i32(1))))) * direction_1 + vec2<i32>((((((signed_draws_0.y * i32(24)) >> (u32(10)))) & (i32(-2))))) * abs(direction_1.yx), _S142);
        return _S145.plane_0;
    }
    if(_S138 == i32(8))
    {
        var sum_2 : i32 = _S140[i32(0)].plane_0.inverse_depth_0 + _S140[i32(1)].plane_0.inverse_depth_0 + _S140[i32(2)].plane_0.inverse_depth_0 + _S140[i32(3)].plane_0.inverse_depth_0;
        var run_0 : i32 = i32(5) * (*_S137).slope_gain_0;
        var _S146 : i32 = i32(64) * run_0;
        var rises_0 : vec2<i32> = clamp(vec2<i32>(_S140[i32(1)].inverse_depth_5 - _S140[i32(0)].inverse_depth_5, _S140[i32(3)].inverse_depth_5 - _S140[i32(2)].inverse_depth_5), vec2<i32>((i32(1) - _S146)), vec2<i32>((_S146 - i32(1))));
        var _S147 : bool;
        if(_S140[i32(0)].is_within_0)
        {
            _S147 = _S140[i32(1)].is_within_0;
        }
        else
        {
            _S147 = false;
        }
        var _S148 : bool;
        if(_S140[i32(2)].is_within_0)
        {
            _S148 = _S140[i32(3)].is_within_0;
        }
        else
        {
            _S148 = false;
        }
        return plane_of_0(((sum_2 + i32(2)) >> (u32(2))), select(_S142.slopes_0, vec2<i32>(quotient_1(rises_0.x, i32(512), run_0), quotient_1(rises_0.y, i32(512), run_0)), vec2<bool>(_S147, _S148)));
    }
    if(_S138 < i32(11))
    {
        var more_0 : vec3<i32> = draws_of_0(scrambled_0(_S143));
        var inverse_depth_6 : i32 = (*_S137).bottom_0 + (((((((more_0.x + i32(1)) * more_0.y) >> (u32(9)))) * (i32(524288) - (*_S137).bottom_0)) >> (u32(11))));
        var slopes_3 : vec2<i32> = ((signed_draws_0.xy * vec2<i32>(inverse_depth_6)) >> (vec2<u32>(u32(17))));
        var slopes_4 : vec2<i32>;
        if(_S138 == i32(10))
        {
            slopes_4 = vec2<i32>(((slopes_3.x) >> (u32(2))), ((draws_0.y * (*_S137).ground_slope_0) >> (u32(10))));
        }
        else
        {
            slopes_4 = slopes_3;
        }
        return plane_of_0(inverse_depth_6, slopes_4);
    }
    var shift_1 : i32 = signed_draws_0.z * (*_S137).pixel_step_0;
    var tilt_0 : vec2<i32> = signed_draws_0.xy * vec2<i32>(((((_S142.inverse_depth_0) >> (u32(8)))) + (((abs(_S142.slopes_0.x) + abs(_S142.slopes_0.y)) >> (u32(1))))));
    if(_S138 == i32(11))
    {
        return plane_of_0(_S142.inverse_depth_0 + ((shift_1 >> (u32(7)))), _S142.slopes_0);
    }
    if(_S138 == i32(12))
    {
        return plane_of_0(_S142.inverse_depth_0, _S142.slopes_0 + ((tilt_0 >> (vec2<u32>(u32(9))))));
    }
    if(_S138 == i32(13))
    {
        return plane_of_0(_S142.inverse_depth_0 + ((shift_1 >> (u32(9)))), _S142.slopes_0 + ((tilt_0 >> (vec2<u32>(u32(11))))));
    }
    return plane_of_0(_S142.inverse_depth_0 + ((shift_1 >> (u32(10)))), _S142.slopes_0);
}

fn Source_x24init_0( _S149 : i32,  _S150 : vec2<i32>) -> Source_0
{
    var at_0 : i32 = _S149 * i32(19);
    var _S151 : Source_0;
    var _S152 : vec3<u32> = vec3<u32>(vec3<i32>(entryPointParams_sources_0[at_0], entryPointParams_sources_0[at_0 + i32(4)], entryPointParams_sources_0[at_0 + i32(8)]));
    _S151.across_0 = _S152;
    var _S153 : vec3<u32> = vec3<u32>(vec3<i32>(entryPointParams_sources_0[at_0 + i32(1)], entryPointParams_sources_0[at_0 + i32(5)], entryPointParams_sources_0[at_0 + i32(9)]));
    _S151.down_0 = _S153;
    _S151.origin_0 = _S152 * vec3<u32>(u32(_S150.x)) + _S153 * vec3<u32>(u32(_S150.y)) + vec3<u32>(vec3<i32>(entryPointParams_sources_0[at_0 + i32(2)], entryPointParams_sources_0[at_0 + i32(6)], entryPointParams_sources_0[at_0 + i32(10)]));
    _S151.epipole_0 = vec3<i32>(entryPointParams_sources_0[at_0 + i32(3)], entryPointParams_sources_0[at_0 + i32(7)], entryPointParams_sources_0[at_0 + i32(11)]);
    _S151.size_1 = vec2<i32>(entryPointParams_sources_0[at_0 + i32(12)], entryPointParams_sources_0[at_0 + i32(13)]);
    _S151.start_0 = entryPointParams_sources_0[at_0 + i32(14)];
    _S151.map_size_0 = vec2<i32>(entryPointParams_sources_0[at_0 + i32(15)], entryPointParams_sources_0[at_0 + i32(16)]);
    _S151.map_start_0 = entryPointParams_sources_0[at_0 + i32(17)];
    _S151.unit_w_0 = entryPointParams_sources_0[at_0 + i32(18)];
    return _S151;
}

fn grey_at_0( _S154 : i32,  _S155 : i32,  _S156 : vec2<i32>) -> u32
{
    var quad_0 : u32 = entryPointParams_quads_0[_S154 + (((_S156.y) >> (u32(5)))) * _S155 + (((_S156.x) >> (u32(5))))];
    var _S157 : vec2<u32> = vec2<u32>((_S156 & (vec2<i32>(i32(31)))));
    var _S158 : u32 = _S157.x;
    var rows_0 : u32 = ((quad_0 & (u32(16711935)))) * (u32(32) - _S158) + ((((quad_0 >> (u32(8)))) & (u32(16711935)))) * _S158;
    var _S159 : u32 = _S157.y;
    return ((rows_0 & (u32(65535)))) * (u32(32) - _S159) + ((rows_0 >> (u32(16)))) * _S159;
}

fn Window_cost_0( _S160 : Window_0,  _S161 : Source_0,  _S162 : Plane_0,  _S163 : i32) -> i32
{
    var middle_0 : Projected_0 = Source_project_0(_S161, _S161.origin_0, _S162.inverse_depth_0);
    var _S164 : vec3<u32> = vec3<u32>(u32(4));
    var right_0 : Projected_0 = Source_project_0(_S161, _S161.origin_0 + _S161.across_0 * _S164, clamp(Plane_at_0(_S162, vec2<i32>(i32(4), i32(0)), _S163), i32(0), i32(524288)));
    var below_2 : Projected_0 = Source_project_0(_S161, _S161.origin_0 + _S161.down_0 * _S164, clamp(Plane_at_0(_S162, vec2<i32>(i32(0), i32(4)), _S163), i32(0), i32(524288)));
    var across_1 : vec2<i32> = right_0.position_0 - middle_0.position_0;
    var down_1 : vec2<i32> = below_2.position_0 - middle_0.position_0;
    var reach_0 : vec2<i32> = abs(across_1) + abs(down_1);
    var _S165 : bool;
    if(!middle_0.is_inside_1)
    {
        _S165 = true;
    }
    else
    {
        _S165 = !right_0.is_inside_1;
    }
    if(_S165)
    {
        _S165 = true;
    }
    else
    {
        _S165 = !below_2.is_inside_1;
    }
    if(_S165)
    {
        _S165 = true;
    }
    else
    {
        _S165 = (any((reach_0 >= vec2<i32>(i32(1024)))));
    }
    if(_S165)
    {
        return i32(-1);
    }
    if((any(((middle_0.position_0) < reach_0))))
    {
        _S165 = true;
    }
    else
    {
        _S165 = (any(((middle_0.position_0 + reach_0) >= (vec2<i32>(i32(32)) * _S161.size_1))));
    }
    if(_S165)
    {
        return i32(-1);
    }
    if((across_1.x * down_1.y - across_1.y * down_1.x) <= i32(1365))
    {
        return i32(-1);
    }
    var _S166 : vec2<i32> = vec2<i32>(i32(2));
    var _S167 : vec2<i32> = _S166 * (middle_0.position_0 - across_1 - down_1);
    var _S168 : vec2<u32> = vec2<u32>(u32(1));
    var _S169 : i32 = _S161.size_1.x;
    var grey_25 : i32 = i32(((grey_at_0(_S161.start_0, _S169, (_S167 >> (_S168)))) >> (u32(8))));
    var _S170 : vec2<i32> = _S167 + across_1;
    var grey_26 : i32 = i32(((grey_at_0(_S161.start_0, _S169, (_S170 >> (_S168)))) >> (u32(8))));
    var _S171 : vec2<i32> = _S167 + _S166 * across_1;
    var grey_27 : i32 = i32(((grey_at_0(_S161.start_0, _S169, (_S171 >> (_S168)))) >> (u32(8))));
    var _S172 : vec2<i32> = vec2<i32>(i32(3));
    var _S173 : vec2<i32> = _S167 + _S172 * across_1;
    var grey_28 : i32 = i32(((grey_at_0(_S161.start_0, _S169, (_S173 >> (_S168)))) >> (u32(8))));
    var _S174 : vec2<i32> = vec2<i32>(i32(4));
    var _S175 : vec2<i32> = _S167 + _S174 * across_1;
    var grey_29 : i32 = i32(((grey_at_0(_S161.start_0, _S169, (_S175 >> (_S168)))) >> (u32(8))));
    var grey_30 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S167 + down_1) >> (_S168)))) >> (u32(8))));
    var grey_31 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S170 + down_1) >> (_S168)))) >> (u32(8))));
    var grey_32 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S171 + down_1) >> (_S168)))) >> (u32(8))));
    var grey_33 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S173 + down_1) >> (_S168)))) >> (u32(8))));
    var grey_34 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S175 + down_1) >> (_S168)))) >> (u32(8))));
    var _S176 : vec2<i32> = _S166 * down_1;
    var grey_35 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S167 + _S176) >> (_S168)))) >> (u32(8))));
    var grey_36 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S170 + _S176) >> (_S168)))) >> (u32(8))));
    var grey_37 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S171 + _S176) >> (_S168)))) >> (u32(8))));
    var grey_38 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S173 + _S176) >> (_S168)))) >> (u32(8))));
    var grey_39 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S175 + _S176) >> (_S168)))) >> (u32(8))));
    var _S177 : vec2<i32> = _S172 * down_1;
    var grey_40 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S167 + _S177) >> (_S168)))) >> (u32(8))));
    var grey_41 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S170 + _S177) >> (_S168)))) >> (u32(8))));
    var grey_42 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S171 + _S177) >> (_S168)))) >> (u32(8))));
    var grey_43 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S173 + _S177) >> (_S168)))) >> (u32(8))));
    var grey_44 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S175 + _S177) >> (_S168)))) >> (u32(8))));
    var _S178 : vec2<i32> = _S174 * down_1;
    var grey_45 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S167 + _S178) >> (_S168)))) >> (u32(8))));
    var grey_46 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S170 + _S178) >> (_S168)))) >> (u32(8))));
    var grey_47 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S171 + _S178) >> (_S168)))) >> (u32(8))));
    var grey_48 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S173 + _S178) >> (_S168)))) >> (u32(8))));
    var grey_49 : i32 = i32(((grey_at_0(_S161.start_0, _S169, ((_S175 + _S178) >> (_S168)))) >> (u32(8))));
    var sums_0 : vec3<i32> = vec3<i32>(((((_S160.samples_0[i32(0)]) >> (u32(16)))) * grey_25)) * vec3<i32>(i32(1), grey_25, ((_S160.samples_0[i32(0)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(1)]) >> (u32(16)))) * grey_26)) * vec3<i32>(i32(1), grey_26, ((_S160.samples_0[i32(1)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(2)]) >> (u32(16)))) * grey_27)) * vec3<i32>(i32(1), grey_27, ((_S160.samples_0[i32(2)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(3)]) >> (u32(16)))) * grey_28)) * vec3<i32>(i32(1), grey_28, ((_S160.samples_0[i32(3)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(4)]) >> (u32(16)))) * grey_29)) * vec3<i32>(i32(1), grey_29, ((_S160.samples_0[i32(4)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(5)]) >> (u32(16)))) * grey_30)) * vec3<i32>(i32(1), grey_30, ((_S160.samples_0[i32(5)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(6)]) >> (u32(16)))) * grey_31)) * vec3<i32>(i32(1), grey_31, ((_S160.samples_0[i32(6)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(7)]) >> (u32(16)))) * grey_32)) * vec3<i32>(i32(1), grey_32, ((_S160.samples_0[i32(7)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(8)]) >> (u32(16)))) * grey_33)) * vec3<i32>(i32(1), grey_33, ((_S160.samples_0[i32(8)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(9)]) >> (u32(16)))) * grey_34)) * vec3<i32>(i32(1), grey_34, ((_S160.samples_0[i32(9)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(10)]) >> (u32(16)))) * grey_35)) * vec3<i32>(i32(1), grey_35, ((_S160.samples_0[i32(10)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(11)]) >> (u32(16)))) * grey_36)) * vec3<i32>(i32(1), grey_36, ((_S160.samples_0[i32(11)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(12)]) >> (u32(16)))) * grey_37)) * vec3<i32>(i32(1), grey_37, ((_S160.samples_0[i32(12)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(13)]) >> (u32(16)))) * grey_38)) * vec3<i32>(i32(1), grey_38, ((_S160.samples_0[i32(13)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(14)]) >> (u32(16)))) * grey_39)) * vec3<i32>(i32(1), grey_39, ((_S160.samples_0[i32(14)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(15)]) >> (u32(16)))) * grey_40)) * vec3<i32>(i32(1), grey_40, ((_S160.samples_0[i32(15)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(16)]) >> (u32(16)))) * grey_41)) * vec3<i32>(i32(1), grey_41, ((_S160.samples_0[i32(16)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(17)]) >> (u32(16)))) * grey_42)) * vec3<i32>(i32(1), grey_42, ((_S160.samples_0[i32(17)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(18)]) >> (u32(16)))) * grey_43)) * vec3<i32>(i32(1), grey_43, ((_S160.samples_0[i32(18)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(19)]) >> (u32(16)))) * grey_44)) * vec3<i32>(i32(1), grey_44, ((_S160.samples_0[i32(19)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(20)]) >> (u32(16)))) * grey_45)) * vec3<i32>(i32(1), grey_45, ((_S160.samples_0[i32(20)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(21)]) >> (u32(16)))) * grey_46)) * vec3<i32>(i32(1), grey_46, ((_S160.samples_0[i32(21)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(22)]) >> (u32(16)))) * grey_47)) * vec3<i32>(i32(1), grey_47, ((_S160.samples_0[i32(22)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(23)]) >> (u32(16)))) * grey_48)) * vec3<i32>(i32(1), grey_48, ((_S160.samples_0[i32(23)]) & (i32(65535)))) + vec3<i32>(((((_S160.samples_0[i32(24)]) >> (u32(16)))) * grey_49)) * vec3<i32>(i32(1), grey_49, ((_S160.samples_0[i32(24)]) & (i32(65535))));
    var _S179 : i32 = sums_0.x;
    return clamp(i32(1024) - quotient_1(sums_0.z - shifted_product_0(_S179, _S160.sum_1, u32(10)) + i32(4096), i32(4096), Window_deviation_of_0(_S179, sums_0.y) * _S160.deviation_0), i32(0), i32(1024));
}

fn Source_mismatch_0( _S180 : Source_0,  _S181 : i32,  _S182 : i32,  _S183 : i32) -> i32
{
    var at_1 : Projected_0 = Source_project_0(_S180, _S180.origin_0, _S181);
    var _S184 : vec2<i32> = vec2<i32>(i32(16));
    var position_2 : vec2<i32> = ((((at_1.position_0 + _S184) << (vec2<u32>(u32(_S183))))) >> (vec2<u32>(u32(1))));
    var cell_0 : vec2<i32> = min((position_2 >> (vec2<u32>(u32(5)))), _S180.map_size_0 - vec2<i32>(i32(1)));
    var index_1 : i32 = i32(2) * (_S180.map_start_0 + cell_0.y * _S180.map_size_0.x + cell_0.x);
    if(entryPointParams_source_planes_0[index_1] < i32(0))
    {
        return i32(48);
    }
    var rises_1 : vec2<i32> = halves_of_0(entryPointParams_source_planes_0[index_1 + i32(1)]) * (((position_2 & (vec2<i32>(i32(31))))) - _S184);
    var _S185 : i32 = max(((_S181 * clamp(quotient_1(i32(16384), i32(1), max(_S182, i32(1))), i32(20), i32(100))) >> (u32(12))), i32(1));
    return quotient_1(min(abs((((shifted_product_0(quotient_1(min(((at_1.w_0) >> (u32(4))), i32(8) * _S180.unit_w_0 - i32(1)), i32(65536), _S180.unit_w_0), max(entryPointParams_source_planes_0[index_1] + (((rises_1.x + rises_1.y) >> (u32(8)))), i32(0)), u32(10))) >> (u32(6)))) - _S181), i32(3) * _S185), i32(16), _S185);
}

fn evidence_1( _S186 : ptr<function, PlaneParameters_std140_0>,  _S187 : Window_0,  _S188 : Source_0,  _S189 : Plane_0,  _S190 : i32) -> vec2<i32>
{
    var _S191 : i32 = Window_cost_0(_S187, _S188, _S189, (*_S186).slope_gain_0);
    if(_S191 < i32(0))
    {
        return vec2<i32>(i32(1024), (*_S186).is_geometric_0 * i32(48));
    }
    if(((*_S186).is_geometric_0) == i32(0))
    {
        return vec2<i32>(_S191, i32(0));
    }
    return vec2<i32>(_S191, Source_mismatch_0(_S188, _S189.inverse_depth_0, Source_parallax_0(_S188, _S190, (*_S186).level_0), (*_S186).level_0));
}

@compute
@workgroup_size(128, 1, 1)
fn improve_planes(@builtin(workgroup_id) group_1 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var size_2 : vec2<i32> = vec2<i32>(entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
    var _S192 : vec2<i32> = place_of_0((entryPointParams_0.p_0.width_0 + i32(1)) / i32(2), entryPointParams_0.p_0.first_group_0 + group_1.x, thread_1);
    var pixel_0 : vec2<i32> = _S192;
    pixel_0[i32(0)] = i32(2) * _S192.x + (_S192.y + entryPointParams_0.p_0.colour_0) % i32(2);
    if((any((pixel_0 >= size_2))))
    {
        return;
    }
    var index_2 : i32 = pixel_0.y * entryPointParams_0.p_0.width_0 + pixel_0.x;
    var _S193 : Plane_0 = plane_at_0(index_2);
    var _S194 : Window_0 = Window_x24init_0(size_2, pixel_0);
    var near_26 : array<Neighbour_0, i32(4)>;
    var links_0 : array<i32, i32(4)>;
    var _S195 : vec2<i32> = vec2<i32>(i32(5));
    var _S196 : vec2<i32> = _S195 * offset_of_0(i32(0));
    var _S197 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
    var _S198 : Neighbour_0 = Neighbour_x24init_0(&(_S197), pixel_0, _S196, _S193);
    near_26[i32(0)] = _S198;
    links_0[i32(0)] = i32(near_26[i32(0)].is_within_0) * likeness_0(i32((entryPointParams_quads_0[near_26[i32(0)].index_0] & (u32(255)))), i32((entryPointParams_quads_0[index_2] & (u32(255)))));
    var _S199 : vec2<i32> = _S195 * offset_of_0(i32(1));
    var _S200 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
    var _S201 : Neighbour_0 = Neighbour_x24init_0(&(_S200), pixel_0, _S199, _S193);
    near_26[i32(1)] = _S201;
    links_0[i32(1)] = i32(near_26[i32(1)].is_within_0) * likeness_0(i32((entryPointParams_quads_0[near_26[i32(1)].index_0] & (u32(255)))), i32((entryPointParams_quads_0[index_2] & (u32(255)))));
    var _S202 : vec2<i32> = _S195 * offset_of_0(i32(2));
    var _S203 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
    var _S204 : Neighbour_0 = Neighbour_x24init_0(&(_S203), pixel_0, _S202, _S193);
    near_26[i32(2)] = _S204;
    links_0[i32(2)] = i32(near_26[i32(2)].is_within_0) * likeness_0(i32((entryPointParams_quads_0[near_26[i32(2)].index_0] & (u32(255)))), i32((entryPointParams_quads_0[index_2] & (u32(255)))));
    var _S205 : vec2<i32> = _S195 * offset_of_0(i32(3));
    var _S206 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
    var _S207 : Neighbour_0 = Neighbour_x24init_0(&(_S206), pixel_0, _S205, _S193);
    near_26[i32(3)] = _S207;
    links_0[i32(3)] = i32(near_26[i32(3)].is_within_0) * likeness_0(i32((entryPointParams_quads_0[near_26[i32(3)].index_0] & (u32(255)))), i32((entryPointParams_quads_0[index_2] & (u32(255)))));
    var kind_0 : i32 = i32(-1);
    var best_0 : Plane_0 = _S193;
    var least_energy_0 : i32 = i32(2147483647);
    for(;;)
    {
        if(kind_0 < i32(15))
        {
        }
        else
        {
            break;
        }
        var plane_1 : Plane_0;
        if(kind_0 >= i32(0))
        {
            if((((((entryPointParams_0.p_0.candidates_0) >> (u32(kind_0)))) & (i32(1)))) == i32(0))
            {
                kind_0 = kind_0 + i32(1);
                continue;
            }
            var _S208 : u32 = scrambled_0(u32(index_2) + u32(entryPointParams_0.p_0.seed_0 + kind_0) * u32(1013904223));
            var _S209 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
            var _S210 : Plane_0 = candidate_0(&(_S209), kind_0, pixel_0, near_26, _S193, best_0, _S208);
            plane_1 = _S210;
        }
        else
        {
            plane_1 = _S193;
        }
        var plane_2 : Plane_0 = plane_of_0(clamp(plane_1.inverse_depth_0, entryPointParams_0.p_0.bottom_0, i32(524288)), clamp(plane_1.slopes_0, vec2<i32>(i32(-32767)), vec2<i32>(i32(32767))));
        var _S211 : i32 = (((((min(abs(Plane_at_0(plane_2, _S196, entryPointParams_0.p_0.slope_gain_0) - near_26[i32(0)].inverse_depth_5) + abs(plane_2.inverse_depth_0 - near_26[i32(0)].plane_0.inverse_depth_0), entryPointParams_0.p_0.pixel_step_0) * entryPointParams_0.p_0.gap_weight_0) >> (u32(12)))) * links_0[i32(0)] + (((min(abs(Plane_at_0(plane_2, _S199, entryPointParams_0.p_0.slope_gain_0) - near_26[i32(1)].inverse_depth_5) + abs(plane_2.inverse_depth_0 - near_26[i32(1)].plane_0.inverse_depth_0), entryPointParams_0.p_0.pixel_step_0) * entryPointParams_0.p_0.gap_weight_0) >> (u32(12)))) * links_0[i32(1)] + (((min(abs(Plane_at_0(plane_2, _S202, entryPointParams_0.p_0.slope_gain_0) - near_26[i32(2)].inverse_depth_5) + abs(plane_2.inverse_depth_0 - near_26[i32(2)].plane_0.inverse_depth_0), entryPointParams_0.p_0.pixel_step_0) * entryPointParams_0.p_0.gap_weight_0) >> (u32(12)))) * links_0[i32(2)] + (((min(abs(Plane_at_0(plane_2, _S205, entryPointParams_0.p_0.slope_gain_0) - near_26[i32(3)].inverse_depth_5) + abs(plane_2.inverse_depth_0 - near_26[i32(3)].plane_0.inverse_depth_0), entryPointParams_0.p_0.pixel_step_0) * entryPointParams_0.p_0.gap_weight_0) >> (u32(12)))) * links_0[i32(3)]) >> (u32(10)));
        if(_S211 >= least_energy_0)
        {
            kind_0 = kind_0 + i32(1);
            continue;
        }
        var _S212 : vec3<i32> = vec3<i32>(i32(1024));
        var left_0 : i32 = (entryPointParams_ratings_0[index_2] & (i32(65535)));
        var least_0 : vec3<i32> = _S212;
        for(;;)
        {
            if(left_0 != i32(0))
            {
            }
            else
            {
                break;
            }
            var _S213 : Source_0 = Source_x24init_0(i32(countOneBits(u32(((left_0 & ((- left_0)))) - i32(1)))), pixel_0);
            var _S214 : PlaneParameters_std140_0 = entryPointParams_0.p_0;
            var _S215 : vec2<i32> = evidence_1(&(_S214), _S194, _S213, plane_2, _S193.inverse_depth_0);
            var _S216 : vec3<i32> = min(least_0, max(vec3<i32>(i32(0), least_0.xy), vec3<i32>(total_of_0(_S215))));
            left_0 = (left_0 & ((left_0 - i32(1))));
            least_0 = _S216;
        }
        var energy_0 : i32 = _S211 + i32(8) * least_0.x + i32(6) * least_0.y + i32(2) * least_0.z;
        var least_energy_1 : i32;
        var best_1 : Plane_0;
        if(energy_0 < least_energy_0)
        {
            best_1 = plane_2;
            least_energy_1 = energy_0;
        }
        else
        {
            best_1 = best_0;
            least_energy_1 = least_energy_0;
        }
        best_0 = best_1;
        least_energy_0 = least_energy_1;
        kind_0 = kind_0 + i32(1);
    }
    var _S217 : i32 = i32(2) * index_2;
    entryPointParams_planes_0[_S217] = best_0.inverse_depth_0;
    entryPointParams_planes_0[_S217 + i32(1)] = ((((best_0.slopes_0.x) & (i32(65535)))) | (i32((u32(best_0.slopes_0.y) << (u32(16))))));
    return;
}

