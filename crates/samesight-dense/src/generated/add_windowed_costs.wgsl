struct CostParameters_std140_0
{
    @align(16) projection_0 : array<vec4<i32>, i32(3)>,
    @align(16) sizes_0 : vec4<i32>,
    @align(16) first_tile_0 : u32,
    @align(4) layers_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : CostParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_reference_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_frame_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_voxels_0 : array<u32>;

fn corner_of_0( tile_0 : u32,  width_0 : i32) -> vec2<i32>
{
    var tiles_x_0 : u32 = u32(width_0 + i32(32) - i32(1)) / u32(32);
    var _S1 : u32 = tile_0 % tiles_x_0;
    var _S2 : i32 = i32(_S1);
    var _S3 : u32 = tile_0 / tiles_x_0;
    return vec2<i32>(i32(32)) * vec2<i32>(_S2, i32(_S3));
}

var<workgroup> patches_0 : array<u32, i32(760)>;

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S4 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S4))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S4))))));
}

fn window_row_0( start_0 : u32,  thread_0 : u32,  row_0 : u32) -> vec2<u32>
{
    var at_0 : u32 = start_0 + (thread_0 / u32(32) * u32(8) + row_0) * u32(10) + thread_0 % u32(32) / u32(4);
    var _S5 : u32 = thread_0 % u32(4);
    return vec2<u32>(slide_0(patches_0[at_0], patches_0[at_0 + u32(1)], _S5), ((slide_0(patches_0[at_0 + u32(1)], patches_0[at_0 + u32(2)], _S5)) & (u32(16777215))));
}

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn add_products_0( a_1 : vec2<u32>,  b_1 : vec2<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1));
}

fn floor_sqrt_0( value_0 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_0)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_0);
    var _S6 : u32 = root_1 + u32(1);
    return root_1 + u32((_S6 * _S6) <= value_0);
}

fn deviation_of_0( sum_2 : i32,  squares_0 : i32) -> i32
{
    return i32(floor_sqrt_0((u32(i32(49) * squares_0 - sum_2 * sum_2 + i32(4802)) << (u32(4)))));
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

fn position_of_0( uvw_0 : vec3<i32>,  size_0 : vec2<i32>) -> vec2<i32>
{
    var _S7 : i32 = max(uvw_0.z, i32(1));
    var scale_1 : f32 = 1.0f / f32(_S7);
    var _S8 : i32 = _S7 - i32(1);
    return vec2<i32>(quotient_0(clamp(uvw_0.x, i32(0), _S8), i32(32) * size_0.x, _S7, scale_1), quotient_0(clamp(uvw_0.y, i32(0), _S8), i32(32) * size_0.y, _S7, scale_1));
}

fn quotient_1( above_1 : i32,  factor_1 : i32,  below_1 : i32) -> i32
{
    return quotient_0(above_1, factor_1, below_1, 1.0f / f32(below_1));
}

fn is_inside_0( uvw_1 : vec3<i32>) -> bool
{
    return (max(u32(uvw_1.x), u32(uvw_1.y))) < u32(max(uvw_1.z, i32(0)));
}

struct Work_0
{
     corner_0 : vec2<i32>,
     first_layer_0 : u32,
     end_layer_0 : u32,
     start_1 : u32,
};

fn Work_x24init_0( _S9 : u32) -> Work_0
{
    var _S10 : u32 = entryPointParams_0.p_0.layers_0;
    var chunks_0 : u32 = (entryPointParams_0.p_0.layers_0 + u32(8) - u32(1)) / u32(8);
    var tile_1 : u32 = _S9 / chunks_0;
    var _S11 : Work_0;
    var _S12 : vec2<i32> = corner_of_0(entryPointParams_0.p_0.first_tile_0 + tile_1, entryPointParams_0.p_0.sizes_0.x);
    _S11.corner_0 = _S12;
    var _S13 : u32 = _S9 % chunks_0;
    var _S14 : u32 = _S13 * u32(8);
    _S11.first_layer_0 = _S14;
    _S11.end_layer_0 = min(_S14 + u32(8), _S10);
    _S11.start_1 = tile_1 * _S10 * u32(1024);
    return _S11;
}

fn within_0( _S15 : vec2<i32>) -> vec2<i32>
{
    return clamp(_S15, vec2<i32>(i32(0)), entryPointParams_0.p_0.sizes_0.xy - vec2<i32>(i32(1)));
}

fn patch_pixel_0( _S16 : Work_0,  _S17 : u32,  _S18 : i32) -> vec2<i32>
{
    return within_0(_S16.corner_0 + vec2<i32>(i32(_S17 % u32(10)) * i32(4) + _S18, i32(_S17 / u32(10))) - vec2<i32>(i32(3)));
}

fn factors_0( _S19 : u32) -> vec3<i32>
{
    return vec3<i32>(entryPointParams_0.p_0.projection_0[i32(0)][_S19], entryPointParams_0.p_0.projection_0[i32(1)][_S19], entryPointParams_0.p_0.projection_0[i32(2)][_S19]);
}

fn uvw_at_0( _S20 : vec2<i32>,  _S21 : u32) -> vec3<i32>
{
    return vec3<i32>(vec3<u32>(factors_0(u32(0))) * vec3<u32>(u32(_S20.x)) + vec3<u32>(factors_0(u32(1))) * vec3<u32>(u32(_S20.y)) + vec3<u32>(factors_0(u32(2))) + vec3<u32>(factors_0(u32(3))) * vec3<u32>(_S21));
}

fn grey_at_0( _S22 : i32,  _S23 : i32,  _S24 : vec2<i32>) -> u32
{
    var quad_0 : u32 = entryPointParams_frame_0[_S22 + (((_S24.y) >> (u32(5)))) * _S23 + (((_S24.x) >> (u32(5))))];
    var _S25 : vec2<u32> = vec2<u32>((_S24 & (vec2<i32>(i32(31)))));
    var _S26 : u32 = _S25.x;
    var rows_0 : u32 = ((quad_0 & (u32(16711935)))) * (u32(32) - _S26) + ((((quad_0 >> (u32(8)))) & (u32(16711935)))) * _S26;
    var _S27 : u32 = _S25.y;
    return ((rows_0 & (u32(65535)))) * (u32(32) - _S27) + ((rows_0 >> (u32(16)))) * _S27;
}

@compute
@workgroup_size(128, 1, 1)
fn add_windowed_costs(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var _S28 : Work_0 = Work_x24init_0(group_0.x);
    var word_0 : u32 = thread_1;
    for(;;)
    {
        if(word_0 < u32(380))
        {
        }
        else
        {
            break;
        }
        var _S29 : vec2<i32> = patch_pixel_0(_S28, word_0, i32(0));
        var _S30 : vec2<i32> = patch_pixel_0(_S28, word_0, i32(1));
        var _S31 : vec2<i32> = patch_pixel_0(_S28, word_0, i32(2));
        var _S32 : vec2<i32> = patch_pixel_0(_S28, word_0, i32(3));
        patches_0[u32(380) + word_0] = (((((((u32(0) | (((((entryPointParams_reference_0[entryPointParams_0.p_0.sizes_0.x * (entryPointParams_0.p_0.sizes_0.y + _S29.y) + _S29.x] & (u32(255)))) << (u32(0))))))) | (((((entryPointParams_reference_0[entryPointParams_0.p_0.sizes_0.x * (entryPointParams_0.p_0.sizes_0.y + _S30.y) + _S30.x] & (u32(255)))) << (u32(8))))))) | (((((entryPointParams_reference_0[entryPointParams_0.p_0.sizes_0.x * (entryPointParams_0.p_0.sizes_0.y + _S31.y) + _S31.x] & (u32(255)))) << (u32(16))))))) | (((((entryPointParams_reference_0[entryPointParams_0.p_0.sizes_0.x * (entryPointParams_0.p_0.sizes_0.y + _S32.y) + _S32.x] & (u32(255)))) << (u32(24))))));
        word_0 = word_0 + u32(128);
    }
    workgroupBarrier();
    var own_0 : array<vec2<u32>, i32(14)>;
    var totals_0 : array<vec3<u32>, i32(15)>;
    totals_0[i32(0)] = vec3<u32>(vec3<i32>(i32(0)));
    var _S33 : vec2<u32> = window_row_0(u32(380), thread_1, u32(0));
    own_0[u32(0)] = _S33;
    var _S34 : vec2<u32> = vec2<u32>(vec2<i32>(i32(16843009)));
    var _S35 : u32 = add_products_0(_S33, _S34, totals_0[u32(0)].x);
    var _S36 : u32 = add_products_0(_S33, _S33, totals_0[u32(0)].y);
    var _S37 : vec3<u32> = vec3<u32>(_S35, _S36, u32(0));
    totals_0[u32(1)] = _S37;
    var _S38 : vec2<u32> = window_row_0(u32(380), thread_1, u32(1));
    own_0[u32(1)] = _S38;
    var _S39 : u32 = add_products_0(_S38, _S34, _S35);
    var _S40 : u32 = add_products_0(_S38, _S38, _S36);
    var _S41 : vec3<u32> = vec3<u32>(_S39, _S40, u32(0));
    totals_0[u32(2)] = _S41;
    var _S42 : vec2<u32> = window_row_0(u32(380), thread_1, u32(2));
    own_0[u32(2)] = _S42;
    var _S43 : u32 = add_products_0(_S42, _S34, _S39);
    var _S44 : u32 = add_products_0(_S42, _S42, _S40);
    var _S45 : vec3<u32> = vec3<u32>(_S43, _S44, u32(0));
    totals_0[u32(3)] = _S45;
    var _S46 : vec2<u32> = window_row_0(u32(380), thread_1, u32(3));
    own_0[u32(3)] = _S46;
    var _S47 : u32 = add_products_0(_S46, _S34, _S43);
    var _S48 : u32 = add_products_0(_S46, _S46, _S44);
    var _S49 : vec3<u32> = vec3<u32>(_S47, _S48, u32(0));
    totals_0[u32(4)] = _S49;
    var _S50 : vec2<u32> = window_row_0(u32(380), thread_1, u32(4));
    own_0[u32(4)] = _S50;
    var _S51 : u32 = add_products_0(_S50, _S34, _S47);
    var _S52 : u32 = add_products_0(_S50, _S50, _S48);
    var _S53 : vec3<u32> = vec3<u32>(_S51, _S52, u32(0));
    totals_0[u32(5)] = _S53;
    var _S54 : vec2<u32> = window_row_0(u32(380), thread_1, u32(5));
    own_0[u32(5)] = _S54;
    var _S55 : u32 = add_products_0(_S54, _S34, _S51);
    var _S56 : u32 = add_products_0(_S54, _S54, _S52);
    var _S57 : vec3<u32> = vec3<u32>(_S55, _S56, u32(0));
    totals_0[u32(6)] = _S57;
    var _S58 : vec2<u32> = window_row_0(u32(380), thread_1, u32(6));
    own_0[u32(6)] = _S58;
    var _S59 : u32 = add_products_0(_S58, _S34, _S55);
    var _S60 : u32 = add_products_0(_S58, _S58, _S56);
    var _S61 : vec3<u32> = vec3<u32>(_S59, _S60, u32(0));
    totals_0[u32(7)] = _S61;
    var _S62 : vec2<u32> = window_row_0(u32(380), thread_1, u32(7));
    own_0[u32(7)] = _S62;
    var _S63 : u32 = add_products_0(_S62, _S34, _S59);
    var _S64 : u32 = add_products_0(_S62, _S62, _S60);
    var _S65 : vec3<u32> = vec3<u32>(_S63, _S64, u32(0));
    totals_0[u32(8)] = _S65;
    var _S66 : vec2<u32> = window_row_0(u32(380), thread_1, u32(8));
    own_0[u32(8)] = _S66;
    var _S67 : u32 = add_products_0(_S66, _S34, _S63);
    var _S68 : u32 = add_products_0(_S66, _S66, _S64);
    var _S69 : vec3<u32> = vec3<u32>(_S67, _S68, u32(0));
    totals_0[u32(9)] = _S69;
    var _S70 : vec2<u32> = window_row_0(u32(380), thread_1, u32(9));
    own_0[u32(9)] = _S70;
    var _S71 : u32 = add_products_0(_S70, _S34, _S67);
    var _S72 : u32 = add_products_0(_S70, _S70, _S68);
    var _S73 : vec3<u32> = vec3<u32>(_S71, _S72, u32(0));
    totals_0[u32(10)] = _S73;
    var _S74 : vec2<u32> = window_row_0(u32(380), thread_1, u32(10));
    own_0[u32(10)] = _S74;
    var _S75 : u32 = add_products_0(_S74, _S34, _S71);
    var _S76 : u32 = add_products_0(_S74, _S74, _S72);
    var _S77 : vec3<u32> = vec3<u32>(_S75, _S76, u32(0));
    totals_0[u32(11)] = _S77;
    var _S78 : vec2<u32> = window_row_0(u32(380), thread_1, u32(11));
    own_0[u32(11)] = _S78;
    var _S79 : u32 = add_products_0(_S78, _S34, _S75);
    var _S80 : u32 = add_products_0(_S78, _S78, _S76);
    var _S81 : vec3<u32> = vec3<u32>(_S79, _S80, u32(0));
    totals_0[u32(12)] = _S81;
    var _S82 : vec2<u32> = window_row_0(u32(380), thread_1, u32(12));
    own_0[u32(12)] = _S82;
    var _S83 : u32 = add_products_0(_S82, _S34, _S79);
    var _S84 : u32 = add_products_0(_S82, _S82, _S80);
    var _S85 : vec3<u32> = vec3<u32>(_S83, _S84, u32(0));
    totals_0[u32(13)] = _S85;
    var _S86 : vec2<u32> = window_row_0(u32(380), thread_1, u32(13));
    own_0[u32(13)] = _S86;
    var _S87 : vec3<u32> = vec3<u32>(add_products_0(_S86, _S34, _S83), add_products_0(_S86, _S86, _S84), u32(0));
    totals_0[u32(14)] = _S87;
    var _S88 : vec3<i32> = vec3<i32>(_S61 - totals_0[u32(0)]);
    var own_windows_0 : array<i32, i32(8)>;
    var _S89 : i32 = _S88.x;
    own_windows_0[u32(0)] = (_S89 | ((((deviation_of_0(_S89, _S88.y)) << (u32(16))))));
    var _S90 : vec3<i32> = vec3<i32>(_S65 - _S37);
    var _S91 : i32 = _S90.x;
    own_windows_0[u32(1)] = (_S91 | ((((deviation_of_0(_S91, _S90.y)) << (u32(16))))));
    var _S92 : vec3<i32> = vec3<i32>(_S69 - _S41);
    var _S93 : i32 = _S92.x;
    own_windows_0[u32(2)] = (_S93 | ((((deviation_of_0(_S93, _S92.y)) << (u32(16))))));
    var _S94 : vec3<i32> = vec3<i32>(_S73 - _S45);
    var _S95 : i32 = _S94.x;
    own_windows_0[u32(3)] = (_S95 | ((((deviation_of_0(_S95, _S94.y)) << (u32(16))))));
    var _S96 : vec3<i32> = vec3<i32>(_S77 - _S49);
    var _S97 : i32 = _S96.x;
    own_windows_0[u32(4)] = (_S97 | ((((deviation_of_0(_S97, _S96.y)) << (u32(16))))));
    var _S98 : vec3<i32> = vec3<i32>(_S81 - _S53);
    var _S99 : i32 = _S98.x;
    own_windows_0[u32(5)] = (_S99 | ((((deviation_of_0(_S99, _S98.y)) << (u32(16))))));
    var _S100 : vec3<i32> = vec3<i32>(_S85 - _S57);
    var _S101 : i32 = _S100.x;
    own_windows_0[u32(6)] = (_S101 | ((((deviation_of_0(_S101, _S100.y)) << (u32(16))))));
    var _S102 : vec3<i32> = vec3<i32>(_S87 - _S61);
    var _S103 : i32 = _S102.x;
    own_windows_0[u32(7)] = (_S103 | ((((deviation_of_0(_S103, _S102.y)) << (u32(16))))));
    var _S104 : u32 = thread_1 % u32(32);
    var _S105 : vec2<i32> = _S28.corner_0 + vec2<i32>(i32(_S104), i32(thread_1 / u32(32) * u32(8)));
    var layer_0 : u32 = _S28.first_layer_0;
    for(;;)
    {
        if(layer_0 < (_S28.end_layer_0))
        {
        }
        else
        {
            break;
        }
        var _S106 : u32 = layer_0 % u32(2) * u32(380);
        var _S107 : u32 = _S28.start_1 + layer_0 * u32(1024) + thread_1 / u32(32) * u32(8) * u32(32) + _S104;
        var before_0 : array<u32, i32(8)>;
        before_0[u32(0)] = entryPointParams_voxels_0[_S107];
        var _S108 : u32 = _S107 + u32(32);
        before_0[u32(1)] = entryPointParams_voxels_0[_S108];
        var _S109 : u32 = _S107 + u32(64);
        before_0[u32(2)] = entryPointParams_voxels_0[_S109];
        var _S110 : u32 = _S107 + u32(96);
        before_0[u32(3)] = entryPointParams_voxels_0[_S110];
        var _S111 : u32 = _S107 + u32(128);
        before_0[u32(4)] = entryPointParams_voxels_0[_S111];
        var _S112 : u32 = _S107 + u32(160);
        before_0[u32(5)] = entryPointParams_voxels_0[_S112];
        var _S113 : u32 = _S107 + u32(192);
        before_0[u32(6)] = entryPointParams_voxels_0[_S113];
        var _S114 : u32 = _S107 + u32(224);
        before_0[u32(7)] = entryPointParams_voxels_0[_S114];
        var samples_0 : u32 = (((((((u32(0) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, thread_1, i32(0)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(0))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, thread_1, i32(1)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(8))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, thread_1, i32(2)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(16))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, thread_1, i32(3)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(24))))));
        if(thread_1 < u32(380))
        {
            patches_0[_S106 + thread_1] = samples_0;
        }
        var word_1 : u32 = thread_1 + u32(128);
        var samples_1 : u32 = (((((((u32(0) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_1, i32(0)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(0))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_1, i32(1)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(8))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_1, i32(2)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(16))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_1, i32(3)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(24))))));
        if(word_1 < u32(380))
        {
            patches_0[_S106 + word_1] = samples_1;
        }
        var word_2 : u32 = thread_1 + u32(256);
        var samples_2 : u32 = (((((((u32(0) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_2, i32(0)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(0))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_2, i32(1)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(8))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_2, i32(2)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(16))))))) | ((((((grey_at_0(entryPointParams_0.p_0.sizes_0.z * entryPointParams_0.p_0.sizes_0.w, entryPointParams_0.p_0.sizes_0.z, position_of_0(uvw_at_0(patch_pixel_0(_S28, word_2, i32(3)), layer_0), entryPointParams_0.p_0.sizes_0.zw)) + u32(512)) >> (u32(10)))) << (u32(24))))));
        if(word_2 < u32(380))
        {
            patches_0[_S106 + word_2] = samples_2;
        }
        workgroupBarrier();
        var seen_0 : vec2<u32> = window_row_0(_S106, thread_1, u32(0));
        var _S115 : u32 = add_products_0(seen_0, _S34, totals_0[u32(0)].x);
        var _S116 : u32 = add_products_0(seen_0, seen_0, totals_0[u32(0)].y);
        var _S117 : u32 = add_products_0(seen_0, own_0[u32(0)], totals_0[u32(0)].z);
        totals_0[u32(1)] = vec3<u32>(_S115, _S116, _S117);
        var seen_1 : vec2<u32> = window_row_0(_S106, thread_1, u32(1));
        var _S118 : u32 = add_products_0(seen_1, _S34, _S115);
        var _S119 : u32 = add_products_0(seen_1, seen_1, _S116);
        var _S120 : u32 = add_products_0(seen_1, own_0[u32(1)], _S117);
        totals_0[u32(2)] = vec3<u32>(_S118, _S119, _S120);
        var seen_2 : vec2<u32> = window_row_0(_S106, thread_1, u32(2));
        var _S121 : u32 = add_products_0(seen_2, _S34, _S118);
        var _S122 : u32 = add_products_0(seen_2, seen_2, _S119);
        var _S123 : u32 = add_products_0(seen_2, own_0[u32(2)], _S120);
        totals_0[u32(3)] = vec3<u32>(_S121, _S122, _S123);
        var seen_3 : vec2<u32> = window_row_0(_S106, thread_1, u32(3));
        var _S124 : u32 = add_products_0(seen_3, _S34, _S121);
        var _S125 : u32 = add_products_0(seen_3, seen_3, _S122);
        var _S126 : u32 = add_products_0(seen_3, own_0[u32(3)], _S123);
        totals_0[u32(4)] = vec3<u32>(_S124, _S125, _S126);
        var seen_4 : vec2<u32> = window_row_0(_S106, thread_1, u32(4));
        var _S127 : u32 = add_products_0(seen_4, _S34, _S124);
        var _S128 : u32 = add_products_0(seen_4, seen_4, _S125);
        var _S129 : u32 = add_products_0(seen_4, own_0[u32(4)], _S126);
        totals_0[u32(5)] = vec3<u32>(_S127, _S128, _S129);
        var seen_5 : vec2<u32> = window_row_0(_S106, thread_1, u32(5));
        var _S130 : u32 = add_products_0(seen_5, _S34, _S127);
        var _S131 : u32 = add_products_0(seen_5, seen_5, _S128);
        var _S132 : u32 = add_products_0(seen_5, own_0[u32(5)], _S129);
        totals_0[u32(6)] = vec3<u32>(_S130, _S131, _S132);
        var seen_6 : vec2<u32> = window_row_0(_S106, thread_1, u32(6));
        var _S133 : u32 = add_products_0(seen_6, _S34, _S130);
        var _S134 : u32 = add_products_0(seen_6, seen_6, _S131);
        var _S135 : u32 = add_products_0(seen_6, own_0[u32(6)], _S132);
        var _S136 : vec3<u32> = vec3<u32>(_S133, _S134, _S135);
        totals_0[u32(7)] = _S136;
        var seen_7 : vec2<u32> = window_row_0(_S106, thread_1, u32(7));
        var _S137 : u32 = add_products_0(seen_7, _S34, _S133);
        var _S138 : u32 = add_products_0(seen_7, seen_7, _S134);
        var _S139 : u32 = add_products_0(seen_7, own_0[u32(7)], _S135);
        totals_0[u32(8)] = vec3<u32>(_S137, _S138, _S139);
        var seen_8 : vec2<u32> = window_row_0(_S106, thread_1, u32(8));
        var _S140 : u32 = add_products_0(seen_8, _S34, _S137);
        var _S141 : u32 = add_products_0(seen_8, seen_8, _S138);
        var _S142 : u32 = add_products_0(seen_8, own_0[u32(8)], _S139);
        totals_0[u32(9)] = vec3<u32>(_S140, _S141, _S142);
        var seen_9 : vec2<u32> = window_row_0(_S106, thread_1, u32(9));
        var _S143 : u32 = add_products_0(seen_9, _S34, _S140);
        var _S144 : u32 = add_products_0(seen_9, seen_9, _S141);
        var _S145 : u32 = add_products_0(seen_9, own_0[u32(9)], _S142);
        totals_0[u32(10)] = vec3<u32>(_S143, _S144, _S145);
        var seen_10 : vec2<u32> = window_row_0(_S106, thread_1, u32(10));
        var _S146 : u32 = add_products_0(seen_10, _S34, _S143);
        var _S147 : u32 = add_products_0(seen_10, seen_10, _S144);
        var _S148 : u32 = add_products_0(seen_10, own_0[u32(10)], _S145);
        totals_0[u32(11)] = vec3<u32>(_S146, _S147, _S148);
        var seen_11 : vec2<u32> = window_row_0(_S106, thread_1, u32(11));
        var _S149 : u32 = add_products_0(seen_11, _S34, _S146);
        var _S150 : u32 = add_products_0(seen_11, seen_11, _S147);
        var _S151 : u32 = add_products_0(seen_11, own_0[u32(11)], _S148);
        totals_0[u32(12)] = vec3<u32>(_S149, _S150, _S151);
        var seen_12 : vec2<u32> = window_row_0(_S106, thread_1, u32(12));
        var _S152 : u32 = add_products_0(seen_12, _S34, _S149);
        var _S153 : u32 = add_products_0(seen_12, seen_12, _S150);
        var _S154 : u32 = add_products_0(seen_12, own_0[u32(12)], _S151);
        totals_0[u32(13)] = vec3<u32>(_S152, _S153, _S154);
        var seen_13 : vec2<u32> = window_row_0(_S106, thread_1, u32(13));
        totals_0[u32(14)] = vec3<u32>(add_products_0(seen_13, _S34, _S152), add_products_0(seen_13, seen_13, _S153), add_products_0(seen_13, own_0[u32(13)], _S154));
        var _S155 : vec3<i32> = vec3<i32>(_S136 - totals_0[u32(0)]);
        var _S156 : i32 = _S155.x;
        var cost_0 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S155.z - _S156 * (((own_windows_0[u32(0)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S156, _S155.y) * (((own_windows_0[u32(0)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105), layer_0)))
        {
            entryPointParams_voxels_0[_S107] = before_0[u32(0)] + ((cost_0 << (u32(12)))) + u32(1);
        }
        var _S157 : vec3<i32> = vec3<i32>(totals_0[u32(8)] - totals_0[u32(1)]);
        var _S158 : i32 = _S157.x;
        var cost_1 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S157.z - _S158 * (((own_windows_0[u32(1)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S158, _S157.y) * (((own_windows_0[u32(1)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(1))), layer_0)))
        {
            entryPointParams_voxels_0[_S108] = before_0[u32(1)] + ((cost_1 << (u32(12)))) + u32(1);
        }
        var _S159 : vec3<i32> = vec3<i32>(totals_0[u32(9)] - totals_0[u32(2)]);
        var _S160 : i32 = _S159.x;
        var cost_2 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S159.z - _S160 * (((own_windows_0[u32(2)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S160, _S159.y) * (((own_windows_0[u32(2)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(2))), layer_0)))
        {
            entryPointParams_voxels_0[_S109] = before_0[u32(2)] + ((cost_2 << (u32(12)))) + u32(1);
        }
        var _S161 : vec3<i32> = vec3<i32>(totals_0[u32(10)] - totals_0[u32(3)]);
        var _S162 : i32 = _S161.x;
        var cost_3 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S161.z - _S162 * (((own_windows_0[u32(3)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S162, _S161.y) * (((own_windows_0[u32(3)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(3))), layer_0)))
        {
            entryPointParams_voxels_0[_S110] = before_0[u32(3)] + ((cost_3 << (u32(12)))) + u32(1);
        }
        var _S163 : vec3<i32> = vec3<i32>(totals_0[u32(11)] - totals_0[u32(4)]);
        var _S164 : i32 = _S163.x;
        var cost_4 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S163.z - _S164 * (((own_windows_0[u32(4)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S164, _S163.y) * (((own_windows_0[u32(4)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(4))), layer_0)))
        {
            entryPointParams_voxels_0[_S111] = before_0[u32(4)] + ((cost_4 << (u32(12)))) + u32(1);
        }
        var _S165 : vec3<i32> = vec3<i32>(totals_0[u32(12)] - totals_0[u32(5)]);
        var _S166 : i32 = _S165.x;
        var cost_5 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S165.z - _S166 * (((own_windows_0[u32(5)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S166, _S165.y) * (((own_windows_0[u32(5)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(5))), layer_0)))
        {
            entryPointParams_voxels_0[_S112] = before_0[u32(5)] + ((cost_5 << (u32(12)))) + u32(1);
        }
        var _S167 : vec3<i32> = vec3<i32>(totals_0[u32(13)] - totals_0[u32(6)]);
        var _S168 : i32 = _S167.x;
        var cost_6 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S167.z - _S168 * (((own_windows_0[u32(6)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S168, _S167.y) * (((own_windows_0[u32(6)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(6))), layer_0)))
        {
            entryPointParams_voxels_0[_S113] = before_0[u32(6)] + ((cost_6 << (u32(12)))) + u32(1);
        }
        var _S169 : vec3<i32> = vec3<i32>(totals_0[u32(14)] - totals_0[u32(7)]);
        var _S170 : i32 = _S169.x;
        var cost_7 : u32 = u32(clamp(i32(319) - quotient_1(i32(49) * _S169.z - _S170 * (((own_windows_0[u32(7)]) & (i32(65535)))) + i32(4802), i32(5104), deviation_of_0(_S170, _S169.y) * (((own_windows_0[u32(7)]) >> (u32(16))))), i32(0), i32(255)));
        if(is_inside_0(uvw_at_0(within_0(_S105 + vec2<i32>(i32(0), i32(7))), layer_0)))
        {
            entryPointParams_voxels_0[_S114] = before_0[u32(7)] + ((cost_7 << (u32(12)))) + u32(1);
        }
        layer_0 = layer_0 + u32(1);
    }
    return;
}

