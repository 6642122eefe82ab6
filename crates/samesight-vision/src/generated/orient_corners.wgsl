struct FeatureParameters_std140_0
{
    @align(16) capacity_0 : u32,
    @align(4) groups_0 : u32,
    @align(8) bits_0 : u32,
    @align(4) upright_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : FeatureParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_planes_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_smoothed_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_count_0 : array<u32>;

@binding(5) @group(0) var<storage, read> entryPointParams_corners_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_features_0 : array<vec4<u32>>;

var<workgroup> moments_0 : array<atomic<i32>, i32(32)>;

struct Plane_0
{
     start_0 : u32,
     pitch_0 : u32,
     width_0 : u32,
     height_0 : u32,
     top_0 : u32,
     bottom_0 : u32,
     first_cell_0 : u32,
};

fn Plane_x24init_0( start_1 : u32,  pitch_1 : u32,  width_1 : u32,  height_1 : u32,  top_1 : u32,  bottom_1 : u32,  first_cell_1 : u32) -> Plane_0
{
    var _S1 : Plane_0;
    _S1.start_0 = start_1;
    _S1.pitch_0 = pitch_1;
    _S1.width_0 = width_1;
    _S1.height_0 = height_1;
    _S1.top_0 = top_1;
    _S1.bottom_0 = bottom_1;
    _S1.first_cell_0 = first_cell_1;
    return _S1;
}

fn pixel_of_0( feature_0 : vec4<u32>) -> vec2<u32>
{
    var _S2 : vec2<u32> = (feature_0.zy + vec2<u32>(u32(8))) / vec2<u32>(u32(16));
    return _S2;
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S3 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S3))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S3))))));
}

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn plane_for_0( _S4 : vec4<u32>) -> Plane_0
{
    var _S5 : u32 = u32(2) * (((_S4.w) >> (u32(27))));
    var first_0 : vec4<u32> = entryPointParams_planes_0[_S5];
    var second_0 : vec4<u32> = entryPointParams_planes_0[_S5 + u32(1)];
    return Plane_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z);
}

fn direction_0( _S6 : i32,  _S7 : i32) -> u32
{
    var abs_x_0 : u32 = u32(abs(_S6));
    var abs_y_0 : u32 = u32(abs(_S7));
    var _S8 : u32 = u32(256) * min(abs_x_0, abs_y_0) / max(max(abs_x_0, abs_y_0), u32(1));
    var angle_0 : u32 = entryPointParams_tables_0[u32(4096) + _S8];
    var angle_1 : u32 = select(angle_0, u32(1024) - angle_0, abs_y_0 > abs_x_0);
    var angle_2 : u32 = select(angle_1, u32(2048) - angle_1, _S6 < i32(0));
    return select(angle_2, u32(4096) - angle_2, _S7 < i32(0)) % u32(4096);
}

@compute
@workgroup_size(128, 1, 1)
fn orient_corners(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S9 : u32 = min(entryPointParams_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0);
    var _S10 : u32 = thread_0 / u32(8);
    var _S11 : u32 = thread_0 % u32(8);
    var first_1 : u32 = group_0.x * u32(16);
    for(;;)
    {
        if(first_1 < _S9)
        {
        }
        else
        {
            break;
        }
        var _S12 : u32 = first_1 + _S10;
        var corner_0 : vec4<u32> = entryPointParams_corners_0[min(_S12, _S9 - u32(1))];
        var _S13 : bool = _S11 == u32(0);
        if(_S13)
        {
            var _S14 : u32 = u32(2) * _S10;
            atomicStore(&(moments_0[_S14]), i32(0));
            atomicStore(&(moments_0[_S14 + u32(1)]), i32(0));
        }
        workgroupBarrier();
        if((entryPointParams_0.parameters_0.upright_0) == u32(0))
        {
            var _S15 : Plane_0 = plane_for_0(corner_0);
            var start_2 : vec2<u32> = pixel_of_0(corner_0) - vec2<u32>(u32(15));
            var _S16 : u32 = start_2.x;
            var _S17 : u32 = _S15.start_0 + (start_2.y - _S15.top_0) * _S15.pitch_0 + _S16 / u32(4) + _S11;
            var _S18 : vec3<u32> = vec3<u32>(vec3<i32>(i32(0)));
            var _S19 : u32 = _S16 % u32(4);
            var pixels_0 : u32 = slide_0(entryPointParams_smoothed_0[_S17], entryPointParams_smoothed_0[_S17 + u32(1)], _S19);
            var _S20 : u32 = _S17 + _S15.pitch_0;
            var pixels_1 : u32 = slide_0(entryPointParams_smoothed_0[_S20], entryPointParams_smoothed_0[_S20 + u32(1)], _S19);
            var _S21 : u32 = _S17 + u32(2) * _S15.pitch_0;
            var pixels_2 : u32 = slide_0(entryPointParams_smoothed_0[_S21], entryPointParams_smoothed_0[_S21 + u32(1)], _S19);
            var _S22 : u32 = _S17 + u32(3) * _S15.pitch_0;
            var pixels_3 : u32 = slide_0(entryPointParams_smoothed_0[_S22], entryPointParams_smoothed_0[_S22 + u32(1)], _S19);
            var _S23 : u32 = _S17 + u32(4) * _S15.pitch_0;
            var pixels_4 : u32 = slide_0(entryPointParams_smoothed_0[_S23], entryPointParams_smoothed_0[_S23 + u32(1)], _S19);
            var _S24 : u32 = _S17 + u32(5) * _S15.pitch_0;
            var pixels_5 : u32 = slide_0(entryPointParams_smoothed_0[_S24], entryPointParams_smoothed_0[_S24 + u32(1)], _S19);
            var _S25 : u32 = _S17 + u32(6) * _S15.pitch_0;
            var pixels_6 : u32 = slide_0(entryPointParams_smoothed_0[_S25], entryPointParams_smoothed_0[_S25 + u32(1)], _S19);
            var _S26 : u32 = _S17 + u32(7) * _S15.pitch_0;
            var pixels_7 : u32 = slide_0(entryPointParams_smoothed_0[_S26], entryPointParams_smoothed_0[_S26 + u32(1)], _S19);
            var _S27 : u32 = _S17 + u32(8) * _S15.pitch_0;
            var pixels_8 : u32 = slide_0(entryPointParams_smoothed_0[_S27], entryPointParams_smoothed_0[_S27 + u32(1)], _S19);
            var _S28 : u32 = _S17 + u32(9) * _S15.pitch_0;
            var pixels_9 : u32 = slide_0(entryPointParams_smoothed_0[_S28], entryPointParams_smoothed_0[_S28 + u32(1)], _S19);
            var _S29 : u32 = _S17 + u32(10) * _S15.pitch_0;
            var pixels_10 : u32 = slide_0(entryPointParams_smoothed_0[_S29], entryPointParams_smoothed_0[_S29 + u32(1)], _S19);
            var _S30 : u32 = _S17 + u32(11) * _S15.pitch_0;
            var pixels_11 : u32 = slide_0(entryPointParams_smoothed_0[_S30], entryPointParams_smoothed_0[_S30 + u32(1)], _S19);
            var _S31 : u32 = _S17 + u32(12) * _S15.pitch_0;
            var pixels_12 : u32 = slide_0(entryPointParams_smoothed_0[_S31], entryPointParams_smoothed_0[_S31 + u32(1)], _S19);
            var _S32 : u32 = _S17 + u32(13) * _S15.pitch_0;
            var pixels_13 : u32 = slide_0(entryPointParams_smoothed_0[_S32], entryPointParams_smoothed_0[_S32 + u32(1)], _S19);
            var _S33 : u32 = _S17 + u32(14) * _S15.pitch_0;
            var pixels_14 : u32 = slide_0(entryPointParams_smoothed_0[_S33], entryPointParams_smoothed_0[_S33 + u32(1)], _S19);
            var _S34 : u32 = _S17 + u32(15) * _S15.pitch_0;
            var pixels_15 : u32 = slide_0(entryPointParams_smoothed_0[_S34], entryPointParams_smoothed_0[_S34 + u32(1)], _S19);
            var _S35 : u32 = _S17 + u32(16) * _S15.pitch_0;
            var pixels_16 : u32 = slide_0(entryPointParams_smoothed_0[_S35], entryPointParams_smoothed_0[_S35 + u32(1)], _S19);
            var _S36 : u32 = _S17 + u32(17) * _S15.pitch_0;
            var pixels_17 : u32 = slide_0(entryPointParams_smoothed_0[_S36], entryPointParams_smoothed_0[_S36 + u32(1)], _S19);
            var _S37 : u32 = _S17 + u32(18) * _S15.pitch_0;
            var pixels_18 : u32 = slide_0(entryPointParams_smoothed_0[_S37], entryPointParams_smoothed_0[_S37 + u32(1)], _S19);
            var _S38 : u32 = _S17 + u32(19) * _S15.pitch_0;
            var pixels_19 : u32 = slide_0(entryPointParams_smoothed_0[_S38], entryPointParams_smoothed_0[_S38 + u32(1)], _S19);
            var _S39 : u32 = _S17 + u32(20) * _S15.pitch_0;
            var pixels_20 : u32 = slide_0(entryPointParams_smoothed_0[_S39], entryPointParams_smoothed_0[_S39 + u32(1)], _S19);
            var _S40 : u32 = _S17 + u32(21) * _S15.pitch_0;
            var pixels_21 : u32 = slide_0(entryPointParams_smoothed_0[_S40], entryPointParams_smoothed_0[_S40 + u32(1)], _S19);
            var _S41 : u32 = _S17 + u32(22) * _S15.pitch_0;
            var pixels_22 : u32 = slide_0(entryPointParams_smoothed_0[_S41], entryPointParams_smoothed_0[_S41 + u32(1)], _S19);
            var _S42 : u32 = _S17 + u32(23) * _S15.pitch_0;
            var pixels_23 : u32 = slide_0(entryPointParams_smoothed_0[_S42], entryPointParams_smoothed_0[_S42 + u32(1)], _S19);
            var _S43 : u32 = _S17 + u32(24) * _S15.pitch_0;
            var pixels_24 : u32 = slide_0(entryPointParams_smoothed_0[_S43], entryPointParams_smoothed_0[_S43 + u32(1)], _S19);
            var _S44 : u32 = _S17 + u32(25) * _S15.pitch_0;
            var pixels_25 : u32 = slide_0(entryPointParams_smoothed_0[_S44], entryPointParams_smoothed_0[_S44 + u32(1)], _S19);
            var _S45 : u32 = _S17 + u32(26) * _S15.pitch_0;
            var pixels_26 : u32 = slide_0(entryPointParams_smoothed_0[_S45], entryPointParams_smoothed_0[_S45 + u32(1)], _S19);
            var _S46 : u32 = _S17 + u32(27) * _S15.pitch_0;
            var pixels_27 : u32 = slide_0(entryPointParams_smoothed_0[_S46], entryPointParams_smoothed_0[_S46 + u32(1)], _S19);
            var _S47 : u32 = _S17 + u32(28) * _S15.pitch_0;
            var pixels_28 : u32 = slide_0(entryPointParams_smoothed_0[_S47], entryPointParams_smoothed_0[_S47 + u32(1)], _S19);
            var _S48 : u32 = _S17 + u32(29) * _S15.pitch_0;
            var pixels_29 : u32 = slide_0(entryPointParams_smoothed_0[_S48], entryPointParams_smoothed_0[_S48 + u32(1)], _S19);
            var _S49 : u32 = _S17 + u32(30) * _S15.pitch_0;
            var pixels_30 : u32 = slide_0(entryPointParams_smoothed_0[_S49], entryPointParams_smoothed_0[_S49 + u32(1)], _S19);
            var _S50 : u32 = dot4_0(pixels_30, entryPointParams_tables_0[u32(4841) + _S11], dot4_0(pixels_29, entryPointParams_tables_0[u32(4825) + _S11], dot4_0(pixels_28, entryPointParams_tables_0[u32(4809) + _S11], dot4_0(pixels_27, entryPointParams_tables_0[u32(4793) + _S11], dot4_0(pixels_26, entryPointParams_tables_0[u32(4777) + _S11], dot4_0(pixels_25, entryPointParams_tables_0[u32(4761) + _S11], dot4_0(pixels_24, entryPointParams_tables_0[u32(4745) + _S11], dot4_0(pixels_23, entryPointParams_tables_0[u32(4729) + _S11], dot4_0(pixels_22, entryPointParams_tables_0[u32(4713) + _S11], dot4_0(pixels_21, entryPointParams_tables_0[u32(4697) + _S11], dot4_0(pixels_20, entryPointParams_tables_0[u32(4681) + _S11], dot4_0(pixels_19, entryPointParams_tables_0[u32(4665) + _S11], dot4_0(pixels_18, entryPointParams_tables_0[u32(4649) + _S11], dot4_0(pixels_17, entryPointParams_tables_0[u32(4633) + _S11], dot4_0(pixels_16, entryPointParams_tables_0[u32(4617) + _S11], dot4_0(pixels_15, entryPointParams_tables_0[u32(4601) + _S11], dot4_0(pixels_14, entryPointParams_tables_0[u32(4585) + _S11], dot4_0(pixels_13, entryPointParams_tables_0[u32(4569) + _S11], dot4_0(pixels_12, entryPointParams_tables_0[u32(4553) + _S11], dot4_0(pixels_11, entryPointParams_tables_0[u32(4537) + _S11], dot4_0(pixels_10, entryPointParams_tables_0[u32(4521) + _S11], dot4_0(pixels_9, entryPointParams_tables_0[u32(4505) + _S11], dot4_0(pixels_8, entryPointParams_tables_0[u32(4489) + _S11], dot4_0(pixels_7, entryPointParams_tables_0[u32(4473) + _S11], dot4_0(pixels_6, entryPointParams_tables_0[u32(4457) + _S11], dot4_0(pixels_5, entryPointParams_tables_0[u32(4441) + _S11], dot4_0(pixels_4, entryPointParams_tables_0[u32(4425) + _S11], dot4_0(pixels_3, entryPointParams_tables_0[u32(4409) + _S11], dot4_0(pixels_2, entryPointParams_tables_0[u32(4393) + _S11], dot4_0(pixels_1, entryPointParams_tables_0[u32(4377) + _S11], dot4_0(pixels_0, entryPointParams_tables_0[u32(4361) + _S11], _S18.y)))))))))))))))))))))))))))))));
            var _S51 : u32 = dot4_0(pixels_30, u32(2155905152), dot4_0(pixels_29, u32(2155905152), dot4_0(pixels_28, u32(2155905152), dot4_0(pixels_27, u32(2155905152), dot4_0(pixels_26, u32(2155905152), dot4_0(pixels_25, u32(2155905152), dot4_0(pixels_24, u32(2155905152), dot4_0(pixels_23, u32(2155905152), dot4_0(pixels_22, u32(2155905152), dot4_0(pixels_21, u32(2155905152), dot4_0(pixels_20, u32(2155905152), dot4_0(pixels_19, u32(2155905152), dot4_0(pixels_18, u32(2155905152), dot4_0(pixels_17, u32(2155905152), dot4_0(pixels_16, u32(2155905152), dot4_0(pixels_15, u32(2155905152), dot4_0(pixels_14, u32(2155905152), dot4_0(pixels_13, u32(2155905152), dot4_0(pixels_12, u32(2155905152), dot4_0(pixels_11, u32(2155905152), dot4_0(pixels_10, u32(2155905152), dot4_0(pixels_9, u32(2155905152), dot4_0(pixels_8, u32(2155905152), dot4_0(pixels_7, u32(2155905152), dot4_0(pixels_6, u32(2155905152), dot4_0(pixels_5, u32(2155905152), dot4_0(pixels_4, u32(2155905152), dot4_0(pixels_3, u32(2155905152), dot4_0(pixels_2, u32(2155905152), dot4_0(pixels_1, u32(2155905152), dot4_0(pixels_0, u32(2155905152), _S18.z)))))))))))))))))))))))))))))));
            var _S52 : u32 = u32(2) * _S10;
            var _S53 : i32 = atomicAdd(&(moments_0[_S52]), i32(dot4_0(pixels_30, entryPointParams_tables_0[u32(4833) + _S11], dot4_0(pixels_29, entryPointParams_tables_0[u32(4817) + _S11], dot4_0(pixels_28, entryPointParams_tables_0[u32(4801) + _S11], dot4_0(pixels_27, entryPointParams_tables_0[u32(4785) + _S11], dot4_0(pixels_26, entryPointParams_tables_0[u32(4769) + _S11], dot4_0(pixels_25, entryPointParams_tables_0[u32(4753) + _S11], dot4_0(pixels_24, entryPointParams_tables_0[u32(4737) + _S11], dot4_0(pixels_23, entryPointParams_tables_0[u32(4721) + _S11], dot4_0(pixels_22, entryPointParams_tables_0[u32(4705) + _S11], dot4_0(pixels_21, entryPointParams_tables_0[u32(4689) + _S11], dot4_0(pixels_20, entryPointParams_tables_0[u32(4673) + _S11], dot4_0(pixels_19, entryPointParams_tables_0[u32(4657) + _S11], dot4_0(pixels_18, entryPointParams_tables_0[u32(4641) + _S11], dot4_0(pixels_17, entryPointParams_tables_0[u32(4625) + _S11], dot4_0(pixels_16, entryPointParams_tables_0[u32(4609) + _S11], dot4_0(pixels_15, entryPointParams_tables_0[u32(4593) + _S11], dot4_0(pixels_14, entryPointParams_tables_0[u32(4577) + _S11], dot4_0(pixels_13, entryPointParams_tables_0[u32(4561) + _S11], dot4_0(pixels_12, entryPointParams_tables_0[u32(4545) + _S11], dot4_0(pixels_11, entryPointParams_tables_0[u32(4529) + _S11], dot4_0(pixels_10, entryPointParams_tables_0[u32(4513) + _S11], dot4_0(pixels_9, entryPointParams_tables_0[u32(4497) + _S11], dot4_0(pixels_8, entryPointParams_tables_0[u32(4481) + _S11], dot4_0(pixels_7, entryPointParams_tables_0[u32(4465) + _S11], dot4_0(pixels_6, entryPointParams_tables_0[u32(4449) + _S11], dot4_0(pixels_5, entryPointParams_tables_0[u32(4433) + _S11], dot4_0(pixels_4, entryPointParams_tables_0[u32(4417) + _S11], dot4_0(pixels_3, entryPointParams_tables_0[u32(4401) + _S11], dot4_0(pixels_2, entryPointParams_tables_0[u32(4385) + _S11], dot4_0(pixels_1, entryPointParams_tables_0[u32(4369) + _S11], dot4_0(pixels_0, entryPointParams_tables_0[u32(4353) + _S11], _S18.x))))))))))))))))))))))))))))))) - _S51));
            var _S54 : i32 = atomicAdd(&(moments_0[_S52 + u32(1)]), i32(_S50 - _S51));
        }
        workgroupBarrier();
        if((_S13 & ((_S12 < _S9))))
        {
            var _S55 : u32 = u32(2) * _S10;
            var _S56 : i32 = atomicLoad(&(moments_0[_S55]));
            var _S57 : i32 = atomicLoad(&(moments_0[_S55 + u32(1)]));
            var _S58 : u32 = direction_0(_S56, _S57);
            entryPointParams_features_0[_S12] = vec4<u32>((u32(16777216) | (_S58)), corner_0.yzw);
        }
        first_1 = first_1 + entryPointParams_0.parameters_0.groups_0 * u32(16);
    }
    return;
}

