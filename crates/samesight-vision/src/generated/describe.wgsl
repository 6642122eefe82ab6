struct PatchParameters_std140_0
{
    @align(16) origin_x_0 : u32,
    @align(4) origin_y_0 : u32,
    @align(8) first_octave_0 : u32,
    @align(4) layers_0 : u32,
    @align(16) limit_0 : u32,
    @align(4) groups_0 : u32,
    @align(8) orientations_0 : u32,
    @align(4) root_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : PatchParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_octaves_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_levels_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_summary_0 : array<u32>;

@binding(5) @group(0) var<storage, read> entryPointParams_features_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_rows_0 : array<u32>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

fn octave_of_0( feature_0 : vec4<u32>) -> u32
{
    return ((feature_0.w) >> (u32(27)));
}

struct Octave_0
{
     start_0 : u32,
     plane_0 : u32,
     stride_0 : u32,
     width_0 : u32,
     height_0 : u32,
     first_tile_0 : u32,
     tiles_x_0 : u32,
     number_0 : u32,
};

fn Octave_x24init_0( start_1 : u32,  plane_1 : u32,  stride_1 : u32,  width_1 : u32,  height_1 : u32,  first_tile_1 : u32,  tiles_x_1 : u32,  number_1 : u32) -> Octave_0
{
    var _S2 : Octave_0;
    _S2.start_0 = start_1;
    _S2.plane_0 = plane_1;
    _S2.stride_0 = stride_1;
    _S2.width_0 = width_1;
    _S2.height_0 = height_1;
    _S2.first_tile_0 = first_tile_1;
    _S2.tiles_x_0 = tiles_x_1;
    _S2.number_0 = number_1;
    return _S2;
}

fn scale_of_0( feature_1 : vec4<u32>) -> u32
{
    return ((((feature_1.w) >> (u32(16)))) & (u32(2047)));
}

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
}

var<workgroup> samples_0 : array<i32, i32(441)>;

var<workgroup> totals_0 : array<atomic<u32>, i32(3)>;

var<workgroup> columns_0 : array<u32, i32(672)>;

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn floor_sqrt_0( value_2 : u32) -> u32
{
    var root_1 : u32 = u32(sqrt(f32(value_2)));
    var root_2 : u32 = root_1 - u32((root_1 * root_1) > value_2);
    var _S3 : u32 = root_2 + u32(1);
    return root_2 + u32((_S3 * _S3) <= value_2);
}

var<workgroup> bytes_0 : array<u32, i32(128)>;

struct Patch_0
{
     centre_0 : vec2<i32>,
     last_0 : vec2<i32>,
     first_pixel_0 : u32,
     stride_2 : u32,
};

fn octave_at_0( _S4 : u32) -> Octave_0
{
    var _S5 : u32 = u32(2) * _S4;
    var first_0 : vec4<u32> = entryPointParams_octaves_0[_S5];
    var second_0 : vec4<u32> = entryPointParams_octaves_0[_S5 + u32(1)];
    return Octave_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z, second_0.w);
}

fn patch_for_0( _S6 : ptr<function, PatchParameters_std140_0>,  _S7 : vec4<u32>) -> Patch_0
{
    var _S8 : Octave_0 = octave_at_0(octave_of_0(_S7) - (*_S6).first_octave_0);
    var level_1 : u32 = clamp((scale_of_0(_S7) + u32(64)) / u32(128), u32(1), (*_S6).layers_0);
    var patch_0 : Patch_0;
    patch_0.centre_0 = vec2<i32>(_S7.zy - ((vec2<u32>((*_S6).origin_x_0, (*_S6).origin_y_0) << (vec2<u32>(u32(8)))))) + vec2<i32>(i32(1));
    patch_0.last_0 = vec2<i32>((vec2<u32>(_S8.width_0 - u32(1), _S8.height_0 - u32(1)) << (vec2<u32>(u32(7)))));
    patch_0.first_pixel_0 = u32(2) * Octave_row_0(_S8, level_1, u32(0));
    patch_0.stride_2 = u32(2) * _S8.stride_0;
    return patch_0;
}

fn load_half_0( _S9 : u32) -> u32
{
    return (((entryPointParams_levels_0[(_S9 >> (u32(1)))] >> ((((_S9 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn Patch_sample_0( _S10 : Patch_0,  _S11 : vec2<i32>,  _S12 : vec2<i32>) -> i32
{
    var _S13 : i32 = _S12.x;
    var _S14 : i32 = _S11.x;
    var _S15 : i32 = _S12.y;
    var _S16 : i32 = _S11.y;
    var _S17 : vec2<u32> = vec2<u32>(clamp(((((vec2<i32>(_S13 * _S14 - _S15 * _S16, _S13 * _S16 + _S15 * _S14) >> (vec2<u32>(u32(6))))) + _S10.centre_0) >> (vec2<u32>(u32(1)))), vec2<i32>(i32(0)), _S10.last_0));
    var fraction_0 : vec2<u32> = (_S17 & (vec2<u32>(u32(127))));
    var upper_0 : u32 = _S10.first_pixel_0 + (((_S17.y) >> (u32(7)))) * _S10.stride_2 + (((_S17.x) >> (u32(7))));
    var _S18 : u32 = fraction_0.y;
    var lower_0 : u32 = upper_0 + select(u32(0), _S10.stride_2, _S18 != u32(0));
    var _S19 : u32 = fraction_0.x;
    var _S20 : u32 = min(_S19, u32(1));
    var _S21 : u32 = u32(128) - _S19;
    return i32((((load_half_0(upper_0) * _S21 + load_half_0(upper_0 + _S20) * _S19) * (u32(128) - _S18) + (load_half_0(lower_0) * _S21 + load_half_0(lower_0 + _S20) * _S19) * _S18) >> (u32(16))));
}

fn sum_column_0( _S22 : u32,  _S23 : u32)
{
    var sums_0 : array<u32, i32(8)>;
    sums_0[i32(0)] = u32(0);
    sums_0[i32(1)] = u32(0);
    sums_0[i32(2)] = u32(0);
    sums_0[i32(3)] = u32(0);
    sums_0[i32(4)] = u32(0);
    sums_0[i32(5)] = u32(0);
    sums_0[i32(6)] = u32(0);
    sums_0[i32(7)] = u32(0);
    var _S24 : u32 = u32(4) * _S22 * u32(21) + _S23;
    var _S25 : u32 = _S24 + u32(21);
    var falling_0 : i32 = samples_0[_S25 + u32(1)] - samples_0[_S24];
    var rising_0 : i32 = samples_0[_S24 + u32(1)] - samples_0[_S25];
    var right_0 : i32 = rising_0 + falling_0;
    var up_0 : i32 = rising_0 - falling_0;
    var _S26 : i32 = abs(up_0);
    var _S27 : i32 = abs(right_0);
    var _S28 : i32 = - right_0;
    var _S29 : i32 = - up_0;
    var _S30 : u32 = u32(8) * _S22;
    var _S31 : u32 = u32(4369) + _S30;
    var _S32 : u32 = entryPointParams_tables_0[_S31];
    var _S33 : u32 = _S25 + u32(21);
    var falling_1 : i32 = samples_0[_S33 + u32(1)] - samples_0[_S25];
    var rising_1 : i32 = samples_0[_S25 + u32(1)] - samples_0[_S33];
    var right_1 : i32 = rising_1 + falling_1;
    var up_1 : i32 = rising_1 - falling_1;
    var _S34 : i32 = abs(up_1);
    var _S35 : i32 = abs(right_1);
    var _S36 : i32 = - right_1;
    var _S37 : i32 = - up_1;
    var _S38 : u32 = entryPointParams_tables_0[_S31 + u32(1)];
    var at_0 : u32 = _S24 + u32(42);
    var _S39 : u32 = at_0 + u32(21);
    var falling_2 : i32 = samples_0[_S39 + u32(1)] - samples_0[at_0];
    var rising_2 : i32 = samples_0[at_0 + u32(1)] - samples_0[_S39];
    var right_2 : i32 = rising_2 + falling_2;
    var up_2 : i32 = rising_2 - falling_2;
    var _S40 : i32 = abs(up_2);
    var _S41 : i32 = abs(right_2);
    var _S42 : i32 = - right_2;
    var _S43 : i32 = - up_2;
    var _S44 : u32 = entryPointParams_tables_0[_S31 + u32(2)];
    var at_1 : u32 = _S24 + u32(63);
    var _S45 : u32 = at_1 + u32(21);
    var falling_3 : i32 = samples_0[_S45 + u32(1)] - samples_0[at_1];
    var rising_3 : i32 = samples_0[at_1 + u32(1)] - samples_0[_S45];
    var right_3 : i32 = rising_3 + falling_3;
    var up_3 : i32 = rising_3 - falling_3;
    var _S46 : i32 = abs(up_3);
    var _S47 : i32 = abs(right_3);
    var _S48 : i32 = - right_3;
    var _S49 : i32 = - up_3;
    var _S50 : u32 = entryPointParams_tables_0[_S31 + u32(3)];
    var at_2 : u32 = _S24 + u32(84);
    var _S51 : u32 = at_2 + u32(21);
    var falling_4 : i32 = samples_0[_S51 + u32(1)] - samples_0[at_2];
    var rising_4 : i32 = samples_0[at_2 + u32(1)] - samples_0[_S51];
    var right_4 : i32 = rising_4 + falling_4;
    var up_4 : i32 = rising_4 - falling_4;
    var _S52 : i32 = abs(up_4);
    var _S53 : i32 = abs(right_4);
    var _S54 : i32 = - right_4;
    var _S55 : i32 = - up_4;
    var _S56 : u32 = entryPointParams_tables_0[_S31 + u32(4)];
    var at_3 : u32 = _S24 + u32(105);
    var _S57 : u32 = at_3 + u32(21);
    var falling_5 : i32 = samples_0[_S57 + u32(1)] - samples_0[at_3];
    var rising_5 : i32 = samples_0[at_3 + u32(1)] - samples_0[_S57];
    var right_5 : i32 = rising_5 + falling_5;
    var up_5 : i32 = rising_5 - falling_5;
    var _S58 : i32 = abs(up_5);
    var _S59 : i32 = abs(right_5);
    var _S60 : i32 = - right_5;
    var _S61 : i32 = - up_5;
    var _S62 : u32 = entryPointParams_tables_0[_S31 + u32(5)];
    var at_4 : u32 = _S24 + u32(126);
    var _S63 : u32 = at_4 + u32(21);
    var falling_6 : i32 = samples_0[_S63 + u32(1)] - samples_0[at_4];
    var rising_6 : i32 = samples_0[at_4 + u32(1)] - samples_0[_S63];
    var right_6 : i32 = rising_6 + falling_6;
    var up_6 : i32 = rising_6 - falling_6;
    var _S64 : i32 = abs(up_6);
    var _S65 : i32 = abs(right_6);
    var _S66 : i32 = - right_6;
    var _S67 : i32 = - up_6;
    var _S68 : u32 = entryPointParams_tables_0[_S31 + u32(6)];
    var _S69 : u32 = sums_0[u32(1)] + u32(max(min(right_0, up_0), i32(0))) * _S32 + u32(max(min(right_1, up_1), i32(0))) * _S38 + u32(max(min(right_2, up_2), i32(0))) * _S44 + u32(max(min(right_3, up_3), i32(0))) * _S50 + u32(max(min(right_4, up_4), i32(0))) * _S56 + u32(max(min(right_5, up_5), i32(0))) * _S62 + u32(max(min(right_6, up_6), i32(0))) * _S68;
    var _S70 : u32 = sums_0[u32(2)] + u32(max(up_0 - _S27, i32(0))) * _S32 + u32(max(up_1 - _S35, i32(0))) * _S38 + u32(max(up_2 - _S41, i32(0))) * _S44 + u32(max(up_3 - _S47, i32(0))) * _S50 + u32(max(up_4 - _S53, i32(0))) * _S56 + u32(max(up_5 - _S59, i32(0))) * _S62 + u32(max(up_6 - _S65, i32(0))) * _S68;
    var _S71 : u32 = sums_0[u32(3)] + u32(max(min(_S28, up_0), i32(0))) * _S32 + u32(max(min(_S36, up_1), i32(0))) * _S38 + u32(max(min(_S42, up_2), i32(0))) * _S44 + u32(max(min(_S48, up_3), i32(0))) * _S50 + u32(max(min(_S54, up_4), i32(0))) * _S56 + u32(max(min(_S60, up_5), i32(0))) * _S62 + u32(max(min(_S66, up_6), i32(0))) * _S68;
    var _S72 : u32 = sums_0[u32(4)] + u32(max(_S28 - _S26, i32(0))) * _S32 + u32(max(_S36 - _S34, i32(0))) * _S38 + u32(max(_S42 - _S40, i32(0))) * _S44 + u32(max(_S48 - _S46, i32(0))) * _S50 + u32(max(_S54 - _S52, i32(0))) * _S56 + u32(max(_S60 - _S58, i32(0))) * _S62 + u32(max(_S66 - _S64, i32(0))) * _S68;
    var _S73 : u32 = sums_0[u32(5)] + u32(max(min(_S28, _S29), i32(0))) * _S32 + u32(max(min(_S36, _S37), i32(0))) * _S38 + u32(max(min(_S42, _S43), i32(0))) * _S44 + u32(max(min(_S48, _S49), i32(0))) * _S50 + u32(max(min(_S54, _S55), i32(0))) * _S56 + u32(max(min(_S60, _S61), i32(0))) * _S62 + u32(max(min(_S66, _S67), i32(0))) * _S68;
    var _S74 : u32 = sums_0[u32(6)] + u32(max(_S29 - _S27, i32(0))) * _S32 + u32(max(_S37 - _S35, i32(0))) * _S38 + u32(max(_S43 - _S41, i32(0))) * _S44 + u32(max(_S49 - _S47, i32(0))) * _S50 + u32(max(_S55 - _S53, i32(0))) * _S56 + u32(max(_S61 - _S59, i32(0))) * _S62 + u32(max(_S67 - _S65, i32(0))) * _S68;
    var _S75 : u32 = sums_0[u32(7)] + u32(max(min(right_0, _S29), i32(0))) * _S32 + u32(max(min(right_1, _S37), i32(0))) * _S38 + u32(max(min(right_2, _S43), i32(0))) * _S44 + u32(max(min(right_3, _S49), i32(0))) * _S50 + u32(max(min(right_4, _S55), i32(0))) * _S56 + u32(max(min(right_5, _S61), i32(0))) * _S62 + u32(max(min(right_6, _S67), i32(0))) * _S68;
    var at_5 : u32 = _S24 + u32(147);
    var _S76 : u32 = at_5 + u32(21);
    var falling_7 : i32 = samples_0[_S76 + u32(1)] - samples_0[at_5];
    var rising_7 : i32 = samples_0[at_5 + u32(1)] - samples_0[_S76];
    var right_7 : i32 = rising_7 + falling_7;
    var up_7 : i32 = rising_7 - falling_7;
    var _S77 : i32 = abs(up_7);
    var _S78 : i32 = min(right_7, up_7);
    var _S79 : i32 = abs(right_7);
    var _S80 : i32 = up_7 - _S79;
    var _S81 : i32 = - right_7;
    var _S82 : i32 = min(_S81, up_7);
    var _S83 : i32 = _S81 - _S77;
    var _S84 : i32 = - up_7;
    var _S85 : i32 = min(_S81, _S84);
    var _S86 : i32 = _S84 - _S79;
    var _S87 : i32 = min(right_7, _S84);
    var _S88 : u32 = entryPointParams_tables_0[_S31 + u32(7)];
    var _S89 : u32 = sums_0[u32(0)] + u32(max(right_0 - _S26, i32(0))) * _S32 + u32(max(right_1 - _S34, i32(0))) * _S38 + u32(max(right_2 - _S40, i32(0))) * _S44 + u32(max(right_3 - _S46, i32(0))) * _S50 + u32(max(right_4 - _S52, i32(0))) * _S56 + u32(max(right_5 - _S58, i32(0))) * _S62 + u32(max(right_6 - _S64, i32(0))) * _S68 + u32(max(right_7 - _S77, i32(0))) * _S88;
    sums_0[u32(0)] = _S89;
    var _S90 : u32 = _S69 + u32(max(_S78, i32(0))) * _S88;
    sums_0[u32(1)] = _S90;
    var _S91 : u32 = _S70 + u32(max(_S80, i32(0))) * _S88;
    sums_0[u32(2)] = _S91;
    var _S92 : u32 = _S71 + u32(max(_S82, i32(0))) * _S88;
    sums_0[u32(3)] = _S92;
    var _S93 : u32 = _S72 + u32(max(_S83, i32(0))) * _S88;
    sums_0[u32(4)] = _S93;
    var _S94 : u32 = _S73 + u32(max(_S85, i32(0))) * _S88;
    sums_0[u32(5)] = _S94;
    var _S95 : u32 = _S74 + u32(max(_S86, i32(0))) * _S88;
    sums_0[u32(6)] = _S95;
    var _S96 : u32 = _S75 + u32(max(_S87, i32(0))) * _S88;
    sums_0[u32(7)] = _S96;
    columns_0[_S30 * u32(21) + _S23] = _S89;
    columns_0[(_S30 + u32(1)) * u32(21) + _S23] = _S90;
    columns_0[(_S30 + u32(2)) * u32(21) + _S23] = _S91;
    columns_0[(_S30 + u32(3)) * u32(21) + _S23] = _S92;
    columns_0[(_S30 + u32(4)) * u32(21) + _S23] = _S93;
    columns_0[(_S30 + u32(5)) * u32(21) + _S23] = _S94;
    columns_0[(_S30 + u32(6)) * u32(21) + _S23] = _S95;
    columns_0[(_S30 + u32(7)) * u32(21) + _S23] = _S96;
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn describe(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S97 : u32 = min(entryPointParams_summary_0[i32(1)], entryPointParams_0.parameters_0.limit_0);
    var index_0 : u32 = group_0.x;
    for(;;)
    {
        if(index_0 < _S97)
        {
        }
        else
        {
            break;
        }
        var feature_2 : vec4<u32> = entryPointParams_features_0[index_0];
        var _S98 : PatchParameters_std140_0 = entryPointParams_0.parameters_0;
        var _S99 : Patch_0 = patch_for_0(&(_S98), feature_2);
        var _S100 : u32 = feature_2.x;
        var _S101 : vec2<i32> = ((vec2<i32>(i32(entryPointParams_tables_0[u32(4433) + scale_of_0(feature_2)] * u32(3))) * vec2<i32>(vec2<u32>(entryPointParams_tables_0[(_S100 + u32(1024)) % u32(4096)], entryPointParams_tables_0[_S100])) + vec2<i32>(i32(16384))) >> (vec2<u32>(u32(15))));
        var _S102 : u32 = thread_0 / u32(147) * u32(7) + thread_0 % u32(7);
        var _S103 : u32 = thread_0 % u32(147) / u32(7);
        var cell_0 : vec2<u32> = vec2<u32>(_S102, _S103);
        if(thread_0 < u32(441))
        {
            samples_0[_S103 * u32(21) + _S102] = Patch_sample_0(_S99, _S101, vec2<i32>(i32(2)) * vec2<i32>(cell_0) - vec2<i32>(i32(20)));
        }
        var at_6 : u32 = u32(128) + thread_0;
        var _S104 : u32 = at_6 / u32(147) * u32(7) + at_6 % u32(7);
        var _S105 : u32 = at_6 % u32(147) / u32(7);
        var cell_1 : vec2<u32> = vec2<u32>(_S104, _S105);
        if(at_6 < u32(441))
        {
            samples_0[_S105 * u32(21) + _S104] = Patch_sample_0(_S99, _S101, vec2<i32>(i32(2)) * vec2<i32>(cell_1) - vec2<i32>(i32(20)));
        }
        var at_7 : u32 = u32(256) + thread_0;
        var _S106 : u32 = at_7 / u32(147) * u32(7) + at_7 % u32(7);
        var _S107 : u32 = at_7 % u32(147) / u32(7);
        var cell_2 : vec2<u32> = vec2<u32>(_S106, _S107);
        if(at_7 < u32(441))
        {
            samples_0[_S107 * u32(21) + _S106] = Patch_sample_0(_S99, _S101, vec2<i32>(i32(2)) * vec2<i32>(cell_2) - vec2<i32>(i32(20)));
        }
        var at_8 : u32 = u32(384) + thread_0;
        var _S108 : u32 = at_8 / u32(147) * u32(7) + at_8 % u32(7);
        var _S109 : u32 = at_8 % u32(147) / u32(7);
        var cell_3 : vec2<u32> = vec2<u32>(_S108, _S109);
        if(at_8 < u32(441))
        {
            samples_0[_S109 * u32(21) + _S108] = Patch_sample_0(_S99, _S101, vec2<i32>(i32(2)) * vec2<i32>(cell_3) - vec2<i32>(i32(20)));
        }
        if(thread_0 < u32(3))
        {
            atomicStore(&(totals_0[thread_0]), u32(0));
        }
        workgroupBarrier();
        if(thread_0 < u32(80))
        {
            sum_column_0(thread_0 / u32(20), thread_0 % u32(20));
        }
        workgroupBarrier();
        var _S110 : u32 = thread_0 / u32(8) % u32(4);
        var _S111 : u32 = thread_0 % u32(8);
        var _S112 : u32 = u32(4369) + _S111 % u32(2) * u32(32) + u32(8) * _S110;
        var _S113 : u32 = u32(4) * _S110;
        var bin_0 : u32 = columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113] * entryPointParams_tables_0[_S112] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(1)] * entryPointParams_tables_0[_S112 + u32(1)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(2)] * entryPointParams_tables_0[_S112 + u32(2)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(3)] * entryPointParams_tables_0[_S112 + u32(3)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(4)] * entryPointParams_tables_0[_S112 + u32(4)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(5)] * entryPointParams_tables_0[_S112 + u32(5)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(6)] * entryPointParams_tables_0[_S112 + u32(6)] + columns_0[(thread_0 / u32(32) * u32(8) + _S111) * u32(21) + _S113 + u32(7)] * entryPointParams_tables_0[_S112 + u32(7)];
        var _S114 : u32 = atomicOr(&(totals_0[i32(0)]), bin_0);
        workgroupBarrier();
        var _S115 : u32 = atomicLoad(&(totals_0[i32(0)]));
        var bin_1 : u32 = (((bin_0 << ((u32(31) - top_bit_0((_S115 | (u32(1)))))))) >> (u32(20)));
        var _S116 : u32 = atomicAdd(&(totals_0[i32(1)]), bin_1 * bin_1);
        workgroupBarrier();
        var _S117 : u32 = atomicLoad(&(totals_0[i32(1)]));
        var _S118 : u32 = min(bin_1, floor_sqrt_0(_S117) / u32(5));
        var _S119 : u32 = atomicAdd(&(totals_0[i32(2)]), select(_S118 * _S118, _S118, (entryPointParams_0.parameters_0.root_0) != u32(0)));
        workgroupBarrier();
        var _S120 : u32 = atomicLoad(&(totals_0[i32(2)]));
        var _S121 : u32 = max(_S120, u32(1));
        var bin_2 : u32;
        if((entryPointParams_0.parameters_0.root_0) != u32(0))
        {
            var _S122 : u32 = u32(2147483648) / _S121;
            bin_2 = ((floor_sqrt_0(((_S118 * _S122) >> (u32(11)))) + u32(1)) >> (u32(1)));
        }
        else
        {
            var _S123 : u32 = u32(1073741824) / floor_sqrt_0(_S121);
            bin_2 = ((_S118 * _S123 + u32(1048576)) >> (u32(21)));
        }
        bytes_0[thread_0] = ((min(bin_2, u32(255))) << ((thread_0 % u32(4) * u32(8))));
        workgroupBarrier();
        if(thread_0 < u32(32))
        {
            var _S124 : u32 = u32(4) * thread_0;
            entryPointParams_rows_0[u32(32) * index_0 + thread_0] = ((((((bytes_0[_S124]) | ((bytes_0[_S124 + u32(1)])))) | ((bytes_0[_S124 + u32(2)])))) | ((bytes_0[_S124 + u32(3)])));
        }
        index_0 = index_0 + entryPointParams_0.parameters_0.groups_0;
    }
    return;
}

