struct CompareParameters_std140_0
{
    @align(16) groups_each_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : CompareParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
struct Task_std430_0
{
    @align(4) homogeneous_0 : array<i32, i32(12)>,
    @align(4) principal_point_0 : array<i32, i32(2)>,
    @align(4) inverse_focal_0 : array<i32, i32(2)>,
    @align(4) aspect_0 : i32,
    @align(4) exposure_0 : array<i32, i32(2)>,
    @align(4) cutoffs_0 : array<i32, i32(2)>,
    @align(4) inverse_cutoffs_0 : array<i32, i32(2)>,
    @align(4) first_0 : array<i32, i32(3)>,
    @align(4) second_0 : array<i32, i32(3)>,
};

@binding(1) @group(0) var<storage, read> entryPointParams_tasks_0 : array<Task_std430_0>;

@binding(2) @group(0) var<storage, read> entryPointParams_pixels_0 : array<i32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_totals_0 : array<atomic<u32>>;

fn round_off_0( value_0 : i32,  bits_0 : u32) -> i32
{
    return ((value_0 + ((i32(1) << ((bits_0 - u32(1)))))) >> (bits_0));
}

fn derivatives_0( slopes_0 : vec2<i32>,  own_0 : i32,  ray_0 : vec2<i32>,  inverse_depth_0 : i32,  aspect_1 : i32,  terms_0 : ptr<function, array<i32, i32(7)>>)
{
    var gx_0 : i32 = slopes_0.x;
    var gy_0 : i32 = round_off_0(slopes_0.y * aspect_1, u32(12));
    var _S1 : i32 = ray_0.x;
    var _S2 : i32 = ray_0.y;
    var gz_0 : i32 = own_0 - round_off_0(gx_0 * _S1 + gy_0 * _S2, u32(12));
    (*terms_0)[i32(0)] = round_off_0(gx_0 * inverse_depth_0, u32(11));
    (*terms_0)[i32(1)] = round_off_0(gy_0 * inverse_depth_0, u32(11));
    (*terms_0)[i32(2)] = round_off_0(gz_0 * inverse_depth_0, u32(11));
    (*terms_0)[i32(3)] = round_off_0(_S2 * gz_0, u32(12)) - gy_0;
    (*terms_0)[i32(4)] = gx_0 - round_off_0(_S1 * gz_0, u32(12));
    (*terms_0)[i32(5)] = round_off_0(_S1 * gy_0 - _S2 * gx_0, u32(12));
    return;
}

fn derivatives_1( slopes_1 : vec2<i32>,  own_1 : i32,  ray_1 : vec2<i32>,  inverse_depth_1 : i32,  aspect_2 : i32,  terms_1 : ptr<function, array<i32, i32(9)>>)
{
    var gx_1 : i32 = slopes_1.x;
    var gy_1 : i32 = round_off_0(slopes_1.y * aspect_2, u32(12));
    var _S3 : i32 = ray_1.x;
    var _S4 : i32 = ray_1.y;
    var gz_1 : i32 = own_1 - round_off_0(gx_1 * _S3 + gy_1 * _S4, u32(12));
    (*terms_1)[i32(0)] = round_off_0(gx_1 * inverse_depth_1, u32(11));
    (*terms_1)[i32(1)] = round_off_0(gy_1 * inverse_depth_1, u32(11));
    (*terms_1)[i32(2)] = round_off_0(gz_1 * inverse_depth_1, u32(11));
    (*terms_1)[i32(3)] = round_off_0(_S4 * gz_1, u32(12)) - gy_1;
    (*terms_1)[i32(4)] = gx_1 - round_off_0(_S3 * gz_1, u32(12));
    (*terms_1)[i32(5)] = round_off_0(_S3 * gy_1 - _S4 * gx_1, u32(12));
    return;
}

fn halves_of_0( word_0 : i32) -> vec2<i32>
{
    return (vec2<i32>((word_0 << (u32(16))), word_0) >> (vec2<u32>(u32(16))));
}

fn nearest_int_0( value_1 : f32) -> i32
{
    return (bitcast<i32>((value_1 + 1.2582912e+07f))) - i32(1262485504);
}

fn quotient_0( above_0 : i32,  factor_0 : i32,  below_0 : i32,  scale_0 : f32) -> i32
{
    var guess_0 : i32 = nearest_int_0(f32(above_0) * f32(factor_0) * scale_0);
    return guess_0 + ((i32(u32(above_0) * u32(factor_0) - u32(guess_0) * u32(below_0)) >> (u32(31))));
}

fn weight_of_0( residual_0 : i32,  cutoff_0 : i32,  inverse_0 : i32) -> i32
{
    var _S5 : i32 = abs(residual_0);
    var fraction_0 : i32 = ((min(_S5, cutoff_0) * inverse_0) >> (u32(12)));
    return select(i32(0), i32(256) - (((fraction_0 * fraction_0) >> (u32(8)))), _S5 < cutoff_0);
}

var<workgroup> partial_0 : array<i32, i32(2064)>;

@compute
@workgroup_size(128, 1, 1)
fn compare_views(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S6 : vec2<i32>;
    var i_0 : u32;
    var parts_0 : vec2<i32>;
    var _S7 : vec2<i32>;
    var _S8 : u32;
    var _S9 : u32;
    var _S10 : u32;
    var _S11 : u32;
    var _S12 : u32;
    var _S13 : u32;
    var _S14 : u32;
    var _S15 : u32;
    var _S16 : u32;
    var _S17 : u32;
    var _S18 : u32;
    var _S19 : u32;
    var _S20 : u32;
    var _S21 : u32;
    var _S22 : u32;
    var _S23 : u32 = group_0.x;
    var index_0 : u32 = _S23 / entryPointParams_0.p_0.groups_each_0;
    var _S24 : u32 = _S23 % entryPointParams_0.p_0.groups_each_0;
    var start_0 : u32 = _S24 * u32(128) * u32(32);
    var _S25 : array<i32, i32(3)> = entryPointParams_tasks_0[index_0].second_0;
    var _S26 : vec2<i32> = vec2<i32>(entryPointParams_tasks_0[index_0].second_0[i32(1)], entryPointParams_tasks_0[index_0].second_0[i32(2)]);
    var sums_0 : array<i32, i32(80)>;
    sums_0[u32(0)] = i32(0);
    sums_0[u32(1)] = i32(0);
    sums_0[u32(2)] = i32(0);
    sums_0[u32(3)] = i32(0);
    sums_0[u32(4)] = i32(0);
    sums_0[u32(5)] = i32(0);
    sums_0[u32(6)] = i32(0);
    sums_0[u32(7)] = i32(0);
    sums_0[u32(8)] = i32(0);
    sums_0[u32(9)] = i32(0);
    sums_0[u32(10)] = i32(0);
    sums_0[u32(11)] = i32(0);
    sums_0[u32(12)] = i32(0);
    sums_0[u32(13)] = i32(0);
    sums_0[u32(14)] = i32(0);
    sums_0[u32(15)] = i32(0);
    sums_0[u32(16)] = i32(0);
    sums_0[u32(17)] = i32(0);
    sums_0[u32(18)] = i32(0);
    sums_0[u32(19)] = i32(0);
    sums_0[u32(20)] = i32(0);
    sums_0[u32(21)] = i32(0);
    sums_0[u32(22)] = i32(0);
    sums_0[u32(23)] = i32(0);
    sums_0[u32(24)] = i32(0);
    sums_0[u32(25)] = i32(0);
    sums_0[u32(26)] = i32(0);
    sums_0[u32(27)] = i32(0);
    sums_0[u32(28)] = i32(0);
    sums_0[u32(29)] = i32(0);
    sums_0[u32(30)] = i32(0);
    sums_0[u32(31)] = i32(0);
    sums_0[u32(32)] = i32(0);
    sums_0[u32(33)] = i32(0);
    sums_0[u32(34)] = i32(0);
    sums_0[u32(35)] = i32(0);
    sums_0[u32(36)] = i32(0);
    sums_0[u32(37)] = i32(0);
    sums_0[u32(38)] = i32(0);
    sums_0[u32(39)] = i32(0);
    sums_0[u32(40)] = i32(0);
    sums_0[u32(41)] = i32(0);
    sums_0[u32(42)] = i32(0);
    sums_0[u32(43)] = i32(0);
    sums_0[u32(44)] = i32(0);
    sums_0[u32(45)] = i32(0);
    sums_0[u32(46)] = i32(0);
    sums_0[u32(47)] = i32(0);
    sums_0[u32(48)] = i32(0);
    sums_0[u32(49)] = i32(0);
    sums_0[u32(50)] = i32(0);
    sums_0[u32(51)] = i32(0);
    sums_0[u32(52)] = i32(0);
    sums_0[u32(53)] = i32(0);
    sums_0[u32(54)] = i32(0);
    sums_0[u32(55)] = i32(0);
    sums_0[u32(56)] = i32(0);
    sums_0[u32(57)] = i32(0);
    sums_0[u32(58)] = i32(0);
    sums_0[u32(59)] = i32(0);
    sums_0[u32(60)] = i32(0);
    sums_0[u32(61)] = i32(0);
    sums_0[u32(62)] = i32(0);
    sums_0[u32(63)] = i32(0);
    sums_0[u32(64)] = i32(0);
    sums_0[u32(65)] = i32(0);
    sums_0[u32(66)] = i32(0);
    sums_0[u32(67)] = i32(0);
    sums_0[u32(68)] = i32(0);
    sums_0[u32(69)] = i32(0);
    sums_0[u32(70)] = i32(0);
    sums_0[u32(71)] = i32(0);
    sums_0[u32(72)] = i32(0);
    sums_0[u32(73)] = i32(0);
    sums_0[u32(74)] = i32(0);
    sums_0[u32(75)] = i32(0);
    sums_0[u32(76)] = i32(0);
    sums_0[u32(77)] = i32(0);
    sums_0[u32(78)] = i32(0);
    sums_0[u32(79)] = i32(0);
    var _S27 : array<i32, i32(3)> = entryPointParams_tasks_0[index_0].first_0;
    var _S28 : u32 = min(start_0 + u32(4096), u32(entryPointParams_tasks_0[index_0].first_0[i32(1)] * entryPointParams_tasks_0[index_0].first_0[i32(2)]));
    var pixel_0 : u32 = start_0 + thread_0;
    for(;;)
    {
        if(pixel_0 < _S28)
        {
        }
        else
        {
            break;
        }
        var _S29 : i32 = i32(pixel_0);
        var own_2 : vec2<i32> = halves_of_0(entryPointParams_pixels_0[_S27[i32(0)] + i32(3) * _S29]);
        var _S30 : u32 = pixel_0 / u32(_S27[i32(1)]);
        var row_0 : i32 = i32(_S30);
        var _S31 : i32 = _S29 - row_0 * _S27[i32(1)] - _S27[i32(1)] / i32(2);
        var _S32 : i32 = row_0 - _S27[i32(2)] / i32(2);
        var point_0 : vec3<i32>;
        var _S33 : i32 = own_2.x;
        point_0[u32(0)] = entryPointParams_tasks_0[index_0].homogeneous_0[u32(0)] * _S31 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(1)] * _S32 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(2)] + entryPointParams_tasks_0[index_0].homogeneous_0[u32(3)] * _S33;
        point_0[u32(1)] = entryPointParams_tasks_0[index_0].homogeneous_0[u32(4)] * _S31 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(5)] * _S32 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(6)] + entryPointParams_tasks_0[index_0].homogeneous_0[u32(7)] * _S33;
        point_0[u32(2)] = entryPointParams_tasks_0[index_0].homogeneous_0[u32(8)] * _S31 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(9)] * _S32 + entryPointParams_tasks_0[index_0].homogeneous_0[u32(10)] + entryPointParams_tasks_0[index_0].homogeneous_0[u32(11)] * _S33;
        if((any((vec4<bool>(_S33 == i32(0), (point_0.z) < i32(67108864), (point_0.z) >= i32(536870912), (max(abs(point_0.x), abs(point_0.y))) >= (point_0.z))))))
        {
            pixel_0 = pixel_0 + u32(128);
            continue;
        }
        var scale_1 : f32 = 1.0f / f32(point_0.z);
        var position_0 : vec2<i32> = vec2<i32>(quotient_0(point_0.x, i32(16384), point_0.z, scale_1), quotient_0(point_0.y, i32(16384), point_0.z, scale_1));
        var _S34 : vec2<i32> = (position_0 >> (vec2<u32>(u32(6))));
        var _S35 : vec2<i32> = vec2<i32>(i32(2));
        var _S36 : vec2<i32> = _S26 / _S35;
        var nearest_0 : vec2<i32> = _S34 + _S36;
        if((any((vec2<u32>(nearest_0) >= vec2<u32>(_S26)))))
        {
            pixel_0 = pixel_0 + u32(128);
            continue;
        }
        var at_0 : i32 = _S25[i32(0)] + i32(3) * (nearest_0.y * _S25[i32(1)] + nearest_0.x);
        var moved_0 : i32 = quotient_0(_S33, i32(1073741824), point_0.z, scale_1);
        var there_0 : vec2<i32> = halves_of_0(entryPointParams_pixels_0[at_0]);
        var shading_0 : vec2<i32> = halves_of_0(entryPointParams_pixels_0[at_0 + i32(1)]);
        var slopes_2 : vec2<i32> = halves_of_0(entryPointParams_pixels_0[at_0 + i32(2)]);
        var _S37 : vec2<i32> = vec2<i32>(i32(63));
        var off_0 : vec2<i32> = _S35 * ((position_0 & (_S37))) - _S37;
        var _S38 : i32 = there_0.x;
        if(_S38 == i32(0))
        {
            pixel_0 = pixel_0 + u32(128);
            continue;
        }
        var _S39 : i32 = off_0.x;
        var _S40 : i32 = off_0.y;
        var depth_residual_0 : i32 = i32(8) * _S38 + round_off_0(slopes_2.x * _S39 + slopes_2.y * _S40, u32(7)) - moved_0;
        var grey_0 : i32 = own_2.y - i32(2048);
        var _S41 : array<i32, i32(2)> = entryPointParams_tasks_0[index_0].cutoffs_0;
        var _S42 : array<i32, i32(2)> = entryPointParams_tasks_0[index_0].inverse_cutoffs_0;
        var depth_weight_0 : i32 = weight_of_0(depth_residual_0, entryPointParams_tasks_0[index_0].cutoffs_0[i32(1)], entryPointParams_tasks_0[index_0].inverse_cutoffs_0[i32(1)]);
        sums_0[u32(73)] = sums_0[u32(73)] + i32(1);
        var _S43 : bool = depth_weight_0 == i32(0);
        sums_0[u32(74)] = sums_0[u32(74)] + ((i32(_S43) & (i32(depth_residual_0 < i32(0)))));
        sums_0[u32(77)] = sums_0[u32(77)] + (i32(256) - depth_weight_0);
        if(_S43)
        {
            pixel_0 = pixel_0 + u32(128);
            continue;
        }
        var grey_residual_0 : i32 = there_0.y + round_off_0(shading_0.x * _S39 + shading_0.y * _S40, u32(7)) - i32(2048) - round_off_0(grey_0 * entryPointParams_tasks_0[index_0].exposure_0[i32(0)], u32(12)) - entryPointParams_tasks_0[index_0].exposure_0[i32(1)];
        var grey_weight_0 : i32 = weight_of_0(grey_residual_0, _S41[i32(0)], _S42[i32(0)]);
        sums_0[u32(75)] = sums_0[u32(75)] + i32(1);
        sums_0[u32(76)] = sums_0[u32(76)] + i32(grey_weight_0 > i32(0));
        sums_0[u32(78)] = sums_0[u32(78)] + (i32(256) - grey_weight_0);
        var ray_2 : vec2<i32> = (((position_0 - vec2<i32>(entryPointParams_tasks_0[index_0].principal_point_0[i32(0)], entryPointParams_tasks_0[index_0].principal_point_0[i32(1)])) * vec2<i32>(entryPointParams_tasks_0[index_0].inverse_focal_0[i32(0)], entryPointParams_tasks_0[index_0].inverse_focal_0[i32(1)])) >> (vec2<u32>(u32(16))));
        var grey_terms_0 : array<i32, i32(9)>;
        grey_terms_0[i32(0)] = i32(0);
        grey_terms_0[i32(1)] = i32(0);
        grey_terms_0[i32(2)] = i32(0);
        grey_terms_0[i32(3)] = i32(0);
        grey_terms_0[i32(4)] = i32(0);
        grey_terms_0[i32(5)] = i32(0);
        grey_terms_0[i32(6)] = grey_0;
        grey_terms_0[i32(7)] = i32(256);
        grey_terms_0[i32(8)] = grey_residual_0;
        var depth_terms_0 : array<i32, i32(7)>;
        depth_terms_0[i32(0)] = i32(0);
        depth_terms_0[i32(1)] = i32(0);
        depth_terms_0[i32(2)] = i32(0);
        depth_terms_0[i32(3)] = i32(0);
        depth_terms_0[i32(4)] = i32(0);
        depth_terms_0[i32(5)] = i32(0);
        depth_terms_0[i32(6)] = depth_residual_0;
        var _S44 : i32 = (moved_0 >> (u32(4)));
        derivatives_1(shading_0, i32(0), ray_2, _S44, entryPointParams_tasks_0[index_0].aspect_0, &(grey_terms_0));
        derivatives_0(slopes_2, round_off_0(_S44 * (((entryPointParams_tasks_0[index_0].inverse_focal_0[i32(0)]) >> (u32(4)))), u32(14)), ray_2, _S44, entryPointParams_tasks_0[index_0].aspect_0, &(depth_terms_0));
        var weighted_0 : array<i32, i32(9)>;
        var _S45 : i32 = clamp(round_off_0(grey_terms_0[i32(0)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(0)] = _S45;
        var _S46 : i32 = clamp(round_off_0(grey_terms_0[i32(1)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(1)] = _S46;
        var _S47 : i32 = clamp(round_off_0(grey_terms_0[i32(2)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(2)] = _S47;
        var _S48 : i32 = clamp(round_off_0(grey_terms_0[i32(3)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(3)] = _S48;
        var _S49 : i32 = clamp(round_off_0(grey_terms_0[i32(4)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(4)] = _S49;
        var _S50 : i32 = clamp(round_off_0(grey_terms_0[i32(5)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(5)] = _S50;
        var _S51 : i32 = clamp(round_off_0(grey_terms_0[i32(6)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(6)] = _S51;
        var _S52 : i32 = clamp(round_off_0(grey_terms_0[i32(7)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(7)] = _S52;
        var _S53 : i32 = clamp(round_off_0(grey_terms_0[i32(8)] * grey_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_0[i32(8)] = _S53;
        sums_0[i32(0)] = sums_0[i32(0)] + _S45 * _S45;
        sums_0[i32(1)] = sums_0[i32(1)] + _S45 * _S46;
        sums_0[i32(2)] = sums_0[i32(2)] + _S45 * _S47;
        sums_0[i32(3)] = sums_0[i32(3)] + _S45 * _S48;
        sums_0[i32(4)] = sums_0[i32(4)] + _S45 * _S49;
        sums_0[i32(5)] = sums_0[i32(5)] + _S45 * _S50;
        sums_0[i32(6)] = sums_0[i32(6)] + _S45 * _S51;
        sums_0[i32(7)] = sums_0[i32(7)] + _S45 * _S52;
        sums_0[i32(8)] = sums_0[i32(8)] + _S45 * _S53;
        sums_0[i32(9)] = sums_0[i32(9)] + _S46 * _S46;
        sums_0[i32(10)] = sums_0[i32(10)] + _S46 * _S47;
        sums_0[i32(11)] = sums_0[i32(11)] + _S46 * _S48;
        sums_0[i32(12)] = sums_0[i32(12)] + _S46 * _S49;
        sums_0[i32(13)] = sums_0[i32(13)] + _S46 * _S50;
        sums_0[i32(14)] = sums_0[i32(14)] + _S46 * _S51;
        sums_0[i32(15)] = sums_0[i32(15)] + _S46 * _S52;
        sums_0[i32(16)] = sums_0[i32(16)] + _S46 * _S53;
        sums_0[i32(17)] = sums_0[i32(17)] + _S47 * _S47;
        sums_0[i32(18)] = sums_0[i32(18)] + _S47 * _S48;
        sums_0[i32(19)] = sums_0[i32(19)] + _S47 * _S49;
        sums_0[i32(20)] = sums_0[i32(20)] + _S47 * _S50;
        sums_0[i32(21)] = sums_0[i32(21)] + _S47 * _S51;
        sums_0[i32(22)] = sums_0[i32(22)] + _S47 * _S52;
        sums_0[i32(23)] = sums_0[i32(23)] + _S47 * _S53;
        sums_0[i32(24)] = sums_0[i32(24)] + _S48 * _S48;
        sums_0[i32(25)] = sums_0[i32(25)] + _S48 * _S49;
        sums_0[i32(26)] = sums_0[i32(26)] + _S48 * _S50;
        sums_0[i32(27)] = sums_0[i32(27)] + _S48 * _S51;
        sums_0[i32(28)] = sums_0[i32(28)] + _S48 * _S52;
        sums_0[i32(29)] = sums_0[i32(29)] + _S48 * _S53;
        sums_0[i32(30)] = sums_0[i32(30)] + _S49 * _S49;
        sums_0[i32(31)] = sums_0[i32(31)] + _S49 * _S50;
        sums_0[i32(32)] = sums_0[i32(32)] + _S49 * _S51;
        sums_0[i32(33)] = sums_0[i32(33)] + _S49 * _S52;
        sums_0[i32(34)] = sums_0[i32(34)] + _S49 * _S53;
        sums_0[i32(35)] = sums_0[i32(35)] + _S50 * _S50;
        sums_0[i32(36)] = sums_0[i32(36)] + _S50 * _S51;
        sums_0[i32(37)] = sums_0[i32(37)] + _S50 * _S52;
        sums_0[i32(38)] = sums_0[i32(38)] + _S50 * _S53;
        sums_0[i32(39)] = sums_0[i32(39)] + _S51 * _S51;
        sums_0[i32(40)] = sums_0[i32(40)] + _S51 * _S52;
        sums_0[i32(41)] = sums_0[i32(41)] + _S51 * _S53;
        sums_0[i32(42)] = sums_0[i32(42)] + _S52 * _S52;
        sums_0[i32(43)] = sums_0[i32(43)] + _S52 * _S53;
        sums_0[i32(44)] = sums_0[i32(44)] + _S53 * _S53;
        var weighted_1 : array<i32, i32(7)>;
        var _S54 : i32 = clamp(round_off_0(depth_terms_0[i32(0)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(0)] = _S54;
        var _S55 : i32 = clamp(round_off_0(depth_terms_0[i32(1)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(1)] = _S55;
        var _S56 : i32 = clamp(round_off_0(depth_terms_0[i32(2)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(2)] = _S56;
        var _S57 : i32 = clamp(round_off_0(depth_terms_0[i32(3)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(3)] = _S57;
        var _S58 : i32 = clamp(round_off_0(depth_terms_0[i32(4)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(4)] = _S58;
        var _S59 : i32 = clamp(round_off_0(depth_terms_0[i32(5)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(5)] = _S59;
        var _S60 : i32 = clamp(round_off_0(depth_terms_0[i32(6)] * depth_weight_0, u32(8)), i32(-2047), i32(2047));
        weighted_1[i32(6)] = _S60;
        sums_0[i32(45)] = sums_0[i32(45)] + _S54 * _S54;
        sums_0[i32(46)] = sums_0[i32(46)] + _S54 * _S55;
        sums_0[i32(47)] = sums_0[i32(47)] + _S54 * _S56;
        sums_0[i32(48)] = sums_0[i32(48)] + _S54 * _S57;
        sums_0[i32(49)] = sums_0[i32(49)] + _S54 * _S58;
        sums_0[i32(50)] = sums_0[i32(50)] + _S54 * _S59;
        sums_0[i32(51)] = sums_0[i32(51)] + _S54 * _S60;
        sums_0[i32(52)] = sums_0[i32(52)] + _S55 * _S55;
        sums_0[i32(53)] = sums_0[i32(53)] + _S55 * _S56;
        sums_0[i32(54)] = sums_0[i32(54)] + _S55 * _S57;
        sums_0[i32(55)] = sums_0[i32(55)] + _S55 * _S58;
        sums_0[i32(56)] = sums_0[i32(56)] + _S55 * _S59;
        sums_0[i32(57)] = sums_0[i32(57)] + _S55 * _S60;
        sums_0[i32(58)] = sums_0[i32(58)] + _S56 * _S56;
        sums_0[i32(59)] = sums_0[i32(59)] + _S56 * _S57;
        sums_0[i32(60)] = sums_0[i32(60)] + _S56 * _S58;
        sums_0[i32(61)] = sums_0[i32(61)] + _S56 * _S59;
        sums_0[i32(62)] = sums_0[i32(62)] + _S56 * _S60;
        sums_0[i32(63)] = sums_0[i32(63)] + _S57 * _S57;
        sums_0[i32(64)] = sums_0[i32(64)] + _S57 * _S58;
        sums_0[i32(65)] = sums_0[i32(65)] + _S57 * _S59;
        sums_0[i32(66)] = sums_0[i32(66)] + _S57 * _S60;
        sums_0[i32(67)] = sums_0[i32(67)] + _S58 * _S58;
        sums_0[i32(68)] = sums_0[i32(68)] + _S58 * _S59;
        sums_0[i32(69)] = sums_0[i32(69)] + _S58 * _S60;
        sums_0[i32(70)] = sums_0[i32(70)] + _S59 * _S59;
        sums_0[i32(71)] = sums_0[i32(71)] + _S59 * _S60;
        sums_0[i32(72)] = sums_0[i32(72)] + _S60 * _S60;
        pixel_0 = pixel_0 + u32(128);
    }
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                workgroupBarrier();
                partial_0[thread_0] = sums_0[u32(0)];
                var _S61 : u32 = u32(129) + thread_0;
                _S8 = _S61;
                partial_0[_S61] = sums_0[u32(1)];
                var _S62 : u32 = u32(258) + thread_0;
                _S9 = _S62;
                partial_0[_S62] = sums_0[u32(2)];
                var _S63 : u32 = u32(387) + thread_0;
                _S10 = _S63;
                partial_0[_S63] = sums_0[u32(3)];
                var _S64 : u32 = u32(516) + thread_0;
                _S11 = _S64;
                partial_0[_S64] = sums_0[u32(4)];
                var _S65 : u32 = u32(645) + thread_0;
                _S12 = _S65;
                partial_0[_S65] = sums_0[u32(5)];
                var _S66 : u32 = u32(774) + thread_0;
                _S13 = _S66;
                partial_0[_S66] = sums_0[u32(6)];
                var _S67 : u32 = u32(903) + thread_0;
                _S14 = _S67;
                partial_0[_S67] = sums_0[u32(7)];
                var _S68 : u32 = u32(1032) + thread_0;
                _S15 = _S68;
                partial_0[_S68] = sums_0[u32(8)];
                var _S69 : u32 = u32(1161) + thread_0;
                _S16 = _S69;
                partial_0[_S69] = sums_0[u32(9)];
                var _S70 : u32 = u32(1290) + thread_0;
                _S17 = _S70;
                partial_0[_S70] = sums_0[u32(10)];
                var _S71 : u32 = u32(1419) + thread_0;
                _S18 = _S71;
                partial_0[_S71] = sums_0[u32(11)];
                var _S72 : u32 = u32(1548) + thread_0;
                _S19 = _S72;
                partial_0[_S72] = sums_0[u32(12)];
                var _S73 : u32 = u32(1677) + thread_0;
                _S20 = _S73;
                partial_0[_S73] = sums_0[u32(13)];
                var _S74 : u32 = u32(1806) + thread_0;
                _S21 = _S74;
                partial_0[_S74] = sums_0[u32(14)];
                var _S75 : u32 = u32(1935) + thread_0;
                _S22 = _S75;
                partial_0[_S75] = sums_0[u32(15)];
                workgroupBarrier();
                var _S76 : vec2<i32> = vec2<i32>(i32(0));
                _S6 = _S76;
                i_0 = u32(0);
                parts_0 = _S76;
                for(;;)
                {
                    if(i_0 < u32(16))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var parts_1 : vec2<i32> = parts_0 + vec2<i32>(((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) & (i32(65535))), ((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) >> (u32(16))));
                    i_0 = i_0 + u32(1);
                    parts_0 = parts_1;
                }
                var _S77 : vec2<i32> = vec2<i32>(i32(0));
                _S7 = _S77;
                if((any((parts_0 != _S77))))
                {
                    var _S78 : u32 = u32(2) * (index_0 * u32(80) + thread_0 % u32(16));
                    var _S79 : u32 = atomicAdd(&(entryPointParams_totals_0[_S78]), u32(parts_0.x));
                    var _S80 : u32 = atomicAdd(&(entryPointParams_totals_0[_S78 + u32(1)]), u32(parts_0.y));
                }
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                workgroupBarrier();
                partial_0[thread_0] = sums_0[u32(16)];
                partial_0[_S8] = sums_0[u32(17)];
                partial_0[_S9] = sums_0[u32(18)];
                partial_0[_S10] = sums_0[u32(19)];
                partial_0[_S11] = sums_0[u32(20)];
                partial_0[_S12] = sums_0[u32(21)];
                partial_0[_S13] = sums_0[u32(22)];
                partial_0[_S14] = sums_0[u32(23)];
                partial_0[_S15] = sums_0[u32(24)];
                partial_0[_S16] = sums_0[u32(25)];
                partial_0[_S17] = sums_0[u32(26)];
                partial_0[_S18] = sums_0[u32(27)];
                partial_0[_S19] = sums_0[u32(28)];
                partial_0[_S20] = sums_0[u32(29)];
                partial_0[_S21] = sums_0[u32(30)];
                partial_0[_S22] = sums_0[u32(31)];
                workgroupBarrier();
                i_0 = u32(0);
                parts_0 = _S6;
                for(;;)
                {
                    if(i_0 < u32(16))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var parts_2 : vec2<i32> = parts_0 + vec2<i32>(((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) & (i32(65535))), ((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) >> (u32(16))));
                    i_0 = i_0 + u32(1);
                    parts_0 = parts_2;
                }
                if((any((parts_0 != _S7))))
                {
                    var _S81 : u32 = u32(2) * (index_0 * u32(80) + u32(16) + thread_0 % u32(16));
                    var _S82 : u32 = atomicAdd(&(entryPointParams_totals_0[_S81]), u32(parts_0.x));
                    var _S83 : u32 = atomicAdd(&(entryPointParams_totals_0[_S81 + u32(1)]), u32(parts_0.y));
                }
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                workgroupBarrier();
                partial_0[thread_0] = sums_0[u32(32)];
                partial_0[_S8] = sums_0[u32(33)];
                partial_0[_S9] = sums_0[u32(34)];
                partial_0[_S10] = sums_0[u32(35)];
                partial_0[_S11] = sums_0[u32(36)];
                partial_0[_S12] = sums_0[u32(37)];
                partial_0[_S13] = sums_0[u32(38)];
                partial_0[_S14] = sums_0[u32(39)];
                partial_0[_S15] = sums_0[u32(40)];
                partial_0[_S16] = sums_0[u32(41)];
                partial_0[_S17] = sums_0[u32(42)];
                partial_0[_S18] = sums_0[u32(43)];
                partial_0[_S19] = sums_0[u32(44)];
                partial_0[_S20] = sums_0[u32(45)];
                partial_0[_S21] = sums_0[u32(46)];
                partial_0[_S22] = sums_0[u32(47)];
                workgroupBarrier();
                i_0 = u32(0);
                parts_0 = _S6;
                for(;;)
                {
                    if(i_0 < u32(16))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var parts_3 : vec2<i32> = parts_0 + vec2<i32>(((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) & (i32(65535))), ((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) >> (u32(16))));
                    i_0 = i_0 + u32(1);
                    parts_0 = parts_3;
                }
                if((any((parts_0 != _S7))))
                {
                    var _S84 : u32 = u32(2) * (index_0 * u32(80) + u32(32) + thread_0 % u32(16));
                    var _S85 : u32 = atomicAdd(&(entryPointParams_totals_0[_S84]), u32(parts_0.x));
                    var _S86 : u32 = atomicAdd(&(entryPointParams_totals_0[_S84 + u32(1)]), u32(parts_0.y));
                }
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                workgroupBarrier();
                partial_0[thread_0] = sums_0[u32(48)];
                partial_0[_S8] = sums_0[u32(49)];
                partial_0[_S9] = sums_0[u32(50)];
                partial_0[_S10] = sums_0[u32(51)];
                partial_0[_S11] = sums_0[u32(52)];
                partial_0[_S12] = sums_0[u32(53)];
                partial_0[_S13] = sums_0[u32(54)];
                partial_0[_S14] = sums_0[u32(55)];
                partial_0[_S15] = sums_0[u32(56)];
                partial_0[_S16] = sums_0[u32(57)];
                partial_0[_S17] = sums_0[u32(58)];
                partial_0[_S18] = sums_0[u32(59)];
                partial_0[_S19] = sums_0[u32(60)];
                partial_0[_S20] = sums_0[u32(61)];
                partial_0[_S21] = sums_0[u32(62)];
                partial_0[_S22] = sums_0[u32(63)];
                workgroupBarrier();
                i_0 = u32(0);
                parts_0 = _S6;
                for(;;)
                {
                    if(i_0 < u32(16))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var parts_4 : vec2<i32> = parts_0 + vec2<i32>(((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) & (i32(65535))), ((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) >> (u32(16))));
                    i_0 = i_0 + u32(1);
                    parts_0 = parts_4;
                }
                if((any((parts_0 != _S7))))
                {
                    var _S87 : u32 = u32(2) * (index_0 * u32(80) + u32(48) + thread_0 % u32(16));
                    var _S88 : u32 = atomicAdd(&(entryPointParams_totals_0[_S87]), u32(parts_0.x));
                    var _S89 : u32 = atomicAdd(&(entryPointParams_totals_0[_S87 + u32(1)]), u32(parts_0.y));
                }
                break;
            }
            break;
        }
        for(;;)
        {
            for(;;)
            {
                workgroupBarrier();
                partial_0[thread_0] = sums_0[u32(64)];
                partial_0[_S8] = sums_0[u32(65)];
                partial_0[_S9] = sums_0[u32(66)];
                partial_0[_S10] = sums_0[u32(67)];
                partial_0[_S11] = sums_0[u32(68)];
                partial_0[_S12] = sums_0[u32(69)];
                partial_0[_S13] = sums_0[u32(70)];
                partial_0[_S14] = sums_0[u32(71)];
                partial_0[_S15] = sums_0[u32(72)];
                partial_0[_S16] = sums_0[u32(73)];
                partial_0[_S17] = sums_0[u32(74)];
                partial_0[_S18] = sums_0[u32(75)];
                partial_0[_S19] = sums_0[u32(76)];
                partial_0[_S20] = sums_0[u32(77)];
                partial_0[_S21] = sums_0[u32(78)];
                partial_0[_S22] = sums_0[u32(79)];
                workgroupBarrier();
                i_0 = u32(0);
                parts_0 = _S6;
                for(;;)
                {
                    if(i_0 < u32(16))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var parts_5 : vec2<i32> = parts_0 + vec2<i32>(((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) & (i32(65535))), ((partial_0[thread_0 % u32(16) * u32(129) + thread_0 / u32(16) * u32(16) + i_0]) >> (u32(16))));
                    i_0 = i_0 + u32(1);
                    parts_0 = parts_5;
                }
                if((any((parts_0 != _S7))))
                {
                    var _S90 : u32 = u32(2) * (index_0 * u32(80) + u32(64) + thread_0 % u32(16));
                    var _S91 : u32 = atomicAdd(&(entryPointParams_totals_0[_S90]), u32(parts_0.x));
                    var _S92 : u32 = atomicAdd(&(entryPointParams_totals_0[_S90 + u32(1)]), u32(parts_0.y));
                }
                break;
            }
            break;
        }
        break;
    }
    return;
}

