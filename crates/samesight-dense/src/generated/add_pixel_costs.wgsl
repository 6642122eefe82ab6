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

fn channels_of_0( colour_0 : u32) -> vec3<i32>
{
    return vec3<i32>((vec3<u32>(colour_0, (colour_0 >> (u32(8))), (colour_0 >> (u32(16)))) & (vec3<u32>(u32(255)))));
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

fn position_of_0( uvw_0 : vec3<i32>,  size_0 : vec2<i32>) -> vec2<i32>
{
    var _S4 : i32 = max(uvw_0.z, i32(1));
    var scale_1 : f32 = 1.0f / f32(_S4);
    var _S5 : i32 = _S4 - i32(1);
    return vec2<i32>(quotient_0(clamp(uvw_0.x, i32(0), _S5), i32(32) * size_0.x, _S4, scale_1), quotient_0(clamp(uvw_0.y, i32(0), _S5), i32(32) * size_0.y, _S4, scale_1));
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
     start_0 : u32,
};

fn Work_x24init_0( _S6 : u32) -> Work_0
{
    var _S7 : u32 = entryPointParams_0.p_0.layers_0;
    var chunks_0 : u32 = (entryPointParams_0.p_0.layers_0 + u32(8) - u32(1)) / u32(8);
    var tile_1 : u32 = _S6 / chunks_0;
    var _S8 : Work_0;
    var _S9 : vec2<i32> = corner_of_0(entryPointParams_0.p_0.first_tile_0 + tile_1, entryPointParams_0.p_0.sizes_0.x);
    _S8.corner_0 = _S9;
    var _S10 : u32 = _S6 % chunks_0;
    var _S11 : u32 = _S10 * u32(8);
    _S8.first_layer_0 = _S11;
    _S8.end_layer_0 = min(_S11 + u32(8), _S7);
    _S8.start_0 = tile_1 * _S7 * u32(1024);
    return _S8;
}

fn within_0( _S12 : vec2<i32>) -> vec2<i32>
{
    return clamp(_S12, vec2<i32>(i32(0)), entryPointParams_0.p_0.sizes_0.xy - vec2<i32>(i32(1)));
}

fn factors_0( _S13 : u32) -> vec3<i32>
{
    return vec3<i32>(entryPointParams_0.p_0.projection_0[i32(0)][_S13], entryPointParams_0.p_0.projection_0[i32(1)][_S13], entryPointParams_0.p_0.projection_0[i32(2)][_S13]);
}

fn uvw_at_0( _S14 : vec2<i32>,  _S15 : u32) -> vec3<i32>
{
    return vec3<i32>(vec3<u32>(factors_0(u32(0))) * vec3<u32>(u32(_S14.x)) + vec3<u32>(factors_0(u32(1))) * vec3<u32>(u32(_S14.y)) + vec3<u32>(factors_0(u32(2))) + vec3<u32>(factors_0(u32(3))) * vec3<u32>(_S15));
}

@compute
@workgroup_size(256, 1, 1)
fn add_pixel_costs(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S16 : Work_0 = Work_x24init_0(group_0.x);
    var index_0 : u32 = thread_0;
    for(;;)
    {
        if(index_0 < u32(1024))
        {
        }
        else
        {
            break;
        }
        var _S17 : vec2<i32> = within_0(_S16.corner_0 + vec2<i32>(i32(index_0 % u32(32)), i32(index_0 / u32(32))));
        var _S18 : vec3<i32> = ((channels_of_0(entryPointParams_reference_0[_S17.y * entryPointParams_0.p_0.sizes_0.x + _S17.x])) << (vec3<u32>(u32(8))));
        var after_0 : array<u32, i32(8)>;
        var _S19 : u32 = min(_S16.first_layer_0, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S20 : vec3<i32> = uvw_at_0(_S17, _S19);
        var position_0 : vec2<i32> = position_of_0(_S20, entryPointParams_0.p_0.sizes_0.zw);
        var _S21 : vec2<u32> = vec2<u32>(u32(5));
        var first_0 : vec2<i32> = (position_0 >> (_S21));
        var _S22 : vec2<i32> = vec2<i32>(i32(1));
        var next_0 : vec2<i32> = min(first_0 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var _S23 : vec2<i32> = vec2<i32>(i32(31));
        var part_0 : vec2<i32> = (position_0 & (_S23));
        var _S24 : i32 = part_0.x;
        var _S25 : i32 = part_0.y;
        var both_0 : i32 = ((_S24 * _S25) >> (u32(2)));
        var upper_0 : i32 = first_0.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_0 : i32 = next_0.y * entryPointParams_0.p_0.sizes_0.z;
        var _S26 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S24 + _S25) + both_0, i32(8) * _S24 - both_0, i32(8) * _S25 - both_0, both_0));
        var _S27 : i32 = first_0.x;
        var _S28 : i32 = next_0.x;
        var colours_0 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_0 + _S27], entryPointParams_frame_0[upper_0 + _S28], entryPointParams_frame_0[lower_0 + _S27], entryPointParams_frame_0[lower_0 + _S28]);
        var _S29 : vec4<u32> = vec4<u32>(u32(16711935));
        var outer_0 : u32 = dot((colours_0 & (_S29)), _S26);
        var gaps_0 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_0 & (u32(65535))), ((dot(colours_0, _S26) - outer_0) >> (u32(8))), (outer_0 >> (u32(16))))) - _S18);
        after_0[u32(0)] = entryPointParams_voxels_0[_S16.start_0 + _S19 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_0.x + gaps_0.y + gaps_0.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S20));
        var _S30 : u32 = _S16.first_layer_0 + u32(1);
        var _S31 : u32 = min(_S30, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S32 : vec3<i32> = uvw_at_0(_S17, _S31);
        var position_1 : vec2<i32> = position_of_0(_S32, entryPointParams_0.p_0.sizes_0.zw);
        var first_1 : vec2<i32> = (position_1 >> (_S21));
        var next_1 : vec2<i32> = min(first_1 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_1 : vec2<i32> = (position_1 & (_S23));
        var _S33 : i32 = part_1.x;
        var _S34 : i32 = part_1.y;
        var both_1 : i32 = ((_S33 * _S34) >> (u32(2)));
        var upper_1 : i32 = first_1.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_1 : i32 = next_1.y * entryPointParams_0.p_0.sizes_0.z;
        var _S35 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S33 + _S34) + both_1, i32(8) * _S33 - both_1, i32(8) * _S34 - both_1, both_1));
        var _S36 : i32 = first_1.x;
        var _S37 : i32 = next_1.x;
        var colours_1 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_1 + _S36], entryPointParams_frame_0[upper_1 + _S37], entryPointParams_frame_0[lower_1 + _S36], entryPointParams_frame_0[lower_1 + _S37]);
        var outer_1 : u32 = dot((colours_1 & (_S29)), _S35);
        var gaps_1 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_1 & (u32(65535))), ((dot(colours_1, _S35) - outer_1) >> (u32(8))), (outer_1 >> (u32(16))))) - _S18);
        after_0[u32(1)] = entryPointParams_voxels_0[_S16.start_0 + _S31 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_1.x + gaps_1.y + gaps_1.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S32));
        var _S38 : u32 = _S16.first_layer_0 + u32(2);
        var _S39 : u32 = min(_S38, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S40 : vec3<i32> = uvw_at_0(_S17, _S39);
        var position_2 : vec2<i32> = position_of_0(_S40, entryPointParams_0.p_0.sizes_0.zw);
        var first_2 : vec2<i32> = (position_2 >> (_S21));
        var next_2 : vec2<i32> = min(first_2 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_2 : vec2<i32> = (position_2 & (_S23));
        var _S41 : i32 = part_2.x;
        var _S42 : i32 = part_2.y;
        var both_2 : i32 = ((_S41 * _S42) >> (u32(2)));
        var upper_2 : i32 = first_2.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_2 : i32 = next_2.y * entryPointParams_0.p_0.sizes_0.z;
        var _S43 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S41 + _S42) + both_2, i32(8) * _S41 - both_2, i32(8) * _S42 - both_2, both_2));
        var _S44 : i32 = first_2.x;
        var _S45 : i32 = next_2.x;
        var colours_2 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_2 + _S44], entryPointParams_frame_0[upper_2 + _S45], entryPointParams_frame_0[lower_2 + _S44], entryPointParams_frame_0[lower_2 + _S45]);
        var outer_2 : u32 = dot((colours_2 & (_S29)), _S43);
        var gaps_2 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_2 & (u32(65535))), ((dot(colours_2, _S43) - outer_2) >> (u32(8))), (outer_2 >> (u32(16))))) - _S18);
        after_0[u32(2)] = entryPointParams_voxels_0[_S16.start_0 + _S39 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_2.x + gaps_2.y + gaps_2.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S40));
        var _S46 : u32 = _S16.first_layer_0 + u32(3);
        var _S47 : u32 = min(_S46, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S48 : vec3<i32> = uvw_at_0(_S17, _S47);
        var position_3 : vec2<i32> = position_of_0(_S48, entryPointParams_0.p_0.sizes_0.zw);
        var first_3 : vec2<i32> = (position_3 >> (_S21));
        var next_3 : vec2<i32> = min(first_3 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_3 : vec2<i32> = (position_3 & (_S23));
        var _S49 : i32 = part_3.x;
        var _S50 : i32 = part_3.y;
        var both_3 : i32 = ((_S49 * _S50) >> (u32(2)));
        var upper_3 : i32 = first_3.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_3 : i32 = next_3.y * entryPointParams_0.p_0.sizes_0.z;
        var _S51 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S49 + _S50) + both_3, i32(8) * _S49 - both_3, i32(8) * _S50 - both_3, both_3));
        var _S52 : i32 = first_3.x;
        var _S53 : i32 = next_3.x;
        var colours_3 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_3 + _S52], entryPointParams_frame_0[upper_3 + _S53], entryPointParams_frame_0[lower_3 + _S52], entryPointParams_frame_0[lower_3 + _S53]);
        var outer_3 : u32 = dot((colours_3 & (_S29)), _S51);
        var gaps_3 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_3 & (u32(65535))), ((dot(colours_3, _S51) - outer_3) >> (u32(8))), (outer_3 >> (u32(16))))) - _S18);
        after_0[u32(3)] = entryPointParams_voxels_0[_S16.start_0 + _S47 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_3.x + gaps_3.y + gaps_3.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S48));
        var _S54 : u32 = _S16.first_layer_0 + u32(4);
        var _S55 : u32 = min(_S54, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S56 : vec3<i32> = uvw_at_0(_S17, _S55);
        var position_4 : vec2<i32> = position_of_0(_S56, entryPointParams_0.p_0.sizes_0.zw);
        var first_4 : vec2<i32> = (position_4 >> (_S21));
        var next_4 : vec2<i32> = min(first_4 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_4 : vec2<i32> = (position_4 & (_S23));
        var _S57 : i32 = part_4.x;
        var _S58 : i32 = part_4.y;
        var both_4 : i32 = ((_S57 * _S58) >> (u32(2)));
        var upper_4 : i32 = first_4.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_4 : i32 = next_4.y * entryPointParams_0.p_0.sizes_0.z;
        var _S59 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S57 + _S58) + both_4, i32(8) * _S57 - both_4, i32(8) * _S58 - both_4, both_4));
        var _S60 : i32 = first_4.x;
        var _S61 : i32 = next_4.x;
        var colours_4 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_4 + _S60], entryPointParams_frame_0[upper_4 + _S61], entryPointParams_frame_0[lower_4 + _S60], entryPointParams_frame_0[lower_4 + _S61]);
        var outer_4 : u32 = dot((colours_4 & (_S29)), _S59);
        var gaps_4 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_4 & (u32(65535))), ((dot(colours_4, _S59) - outer_4) >> (u32(8))), (outer_4 >> (u32(16))))) - _S18);
        after_0[u32(4)] = entryPointParams_voxels_0[_S16.start_0 + _S55 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_4.x + gaps_4.y + gaps_4.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S56));
        var _S62 : u32 = _S16.first_layer_0 + u32(5);
        var _S63 : u32 = min(_S62, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S64 : vec3<i32> = uvw_at_0(_S17, _S63);
        var position_5 : vec2<i32> = position_of_0(_S64, entryPointParams_0.p_0.sizes_0.zw);
        var first_5 : vec2<i32> = (position_5 >> (_S21));
        var next_5 : vec2<i32> = min(first_5 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_5 : vec2<i32> = (position_5 & (_S23));
        var _S65 : i32 = part_5.x;
        var _S66 : i32 = part_5.y;
        var both_5 : i32 = ((_S65 * _S66) >> (u32(2)));
        var upper_5 : i32 = first_5.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_5 : i32 = next_5.y * entryPointParams_0.p_0.sizes_0.z;
        var _S67 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S65 + _S66) + both_5, i32(8) * _S65 - both_5, i32(8) * _S66 - both_5, both_5));
        var _S68 : i32 = first_5.x;
        var _S69 : i32 = next_5.x;
        var colours_5 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_5 + _S68], entryPointParams_frame_0[upper_5 + _S69], entryPointParams_frame_0[lower_5 + _S68], entryPointParams_frame_0[lower_5 + _S69]);
        var outer_5 : u32 = dot((colours_5 & (_S29)), _S67);
        var gaps_5 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_5 & (u32(65535))), ((dot(colours_5, _S67) - outer_5) >> (u32(8))), (outer_5 >> (u32(16))))) - _S18);
        after_0[u32(5)] = entryPointParams_voxels_0[_S16.start_0 + _S63 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_5.x + gaps_5.y + gaps_5.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S64));
        var _S70 : u32 = _S16.first_layer_0 + u32(6);
        var _S71 : u32 = min(_S70, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S72 : vec3<i32> = uvw_at_0(_S17, _S71);
        var position_6 : vec2<i32> = position_of_0(_S72, entryPointParams_0.p_0.sizes_0.zw);
        var first_6 : vec2<i32> = (position_6 >> (_S21));
        var next_6 : vec2<i32> = min(first_6 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_6 : vec2<i32> = (position_6 & (_S23));
        var _S73 : i32 = part_6.x;
        var _S74 : i32 = part_6.y;
        var both_6 : i32 = ((_S73 * _S74) >> (u32(2)));
        var upper_6 : i32 = first_6.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_6 : i32 = next_6.y * entryPointParams_0.p_0.sizes_0.z;
        var _S75 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S73 + _S74) + both_6, i32(8) * _S73 - both_6, i32(8) * _S74 - both_6, both_6));
        var _S76 : i32 = first_6.x;
        var _S77 : i32 = next_6.x;
        var colours_6 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_6 + _S76], entryPointParams_frame_0[upper_6 + _S77], entryPointParams_frame_0[lower_6 + _S76], entryPointParams_frame_0[lower_6 + _S77]);
        var outer_6 : u32 = dot((colours_6 & (_S29)), _S75);
        var gaps_6 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_6 & (u32(65535))), ((dot(colours_6, _S75) - outer_6) >> (u32(8))), (outer_6 >> (u32(16))))) - _S18);
        after_0[u32(6)] = entryPointParams_voxels_0[_S16.start_0 + _S71 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_6.x + gaps_6.y + gaps_6.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S72));
        var _S78 : u32 = _S16.first_layer_0 + u32(7);
        var _S79 : u32 = min(_S78, entryPointParams_0.p_0.layers_0 - u32(1));
        var _S80 : vec3<i32> = uvw_at_0(_S17, _S79);
        var position_7 : vec2<i32> = position_of_0(_S80, entryPointParams_0.p_0.sizes_0.zw);
        var first_7 : vec2<i32> = (position_7 >> (_S21));
        var next_7 : vec2<i32> = min(first_7 + _S22, entryPointParams_0.p_0.sizes_0.zw - _S22);
        var part_7 : vec2<i32> = (position_7 & (_S23));
        var _S81 : i32 = part_7.x;
        var _S82 : i32 = part_7.y;
        var both_7 : i32 = ((_S81 * _S82) >> (u32(2)));
        var upper_7 : i32 = first_7.y * entryPointParams_0.p_0.sizes_0.z;
        var lower_7 : i32 = next_7.y * entryPointParams_0.p_0.sizes_0.z;
        var _S83 : vec4<u32> = vec4<u32>(vec4<i32>(i32(256) - i32(8) * (_S81 + _S82) + both_7, i32(8) * _S81 - both_7, i32(8) * _S82 - both_7, both_7));
        var _S84 : i32 = first_7.x;
        var _S85 : i32 = next_7.x;
        var colours_7 : vec4<u32> = vec4<u32>(entryPointParams_frame_0[upper_7 + _S84], entryPointParams_frame_0[upper_7 + _S85], entryPointParams_frame_0[lower_7 + _S84], entryPointParams_frame_0[lower_7 + _S85]);
        var outer_7 : u32 = dot((colours_7 & (_S29)), _S83);
        var gaps_7 : vec3<i32> = abs(vec3<i32>(vec3<u32>((outer_7 & (u32(65535))), ((dot(colours_7, _S83) - outer_7) >> (u32(8))), (outer_7 >> (u32(16))))) - _S18);
        after_0[u32(7)] = entryPointParams_voxels_0[_S16.start_0 + _S79 * u32(1024) + index_0] + select(u32(0), ((u32(min(((gaps_7.x + gaps_7.y + gaps_7.z + i32(32)) >> (u32(6))), i32(255))) << (u32(12)))) + u32(1), is_inside_0(_S80));
        if((_S16.first_layer_0) < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S16.first_layer_0 * u32(1024) + index_0] = after_0[u32(0)];
        }
        if(_S30 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S30 * u32(1024) + index_0] = after_0[u32(1)];
        }
        if(_S38 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S38 * u32(1024) + index_0] = after_0[u32(2)];
        }
        if(_S46 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S46 * u32(1024) + index_0] = after_0[u32(3)];
        }
        if(_S54 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S54 * u32(1024) + index_0] = after_0[u32(4)];
        }
        if(_S62 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S62 * u32(1024) + index_0] = after_0[u32(5)];
        }
        if(_S70 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S70 * u32(1024) + index_0] = after_0[u32(6)];
        }
        if(_S78 < (entryPointParams_0.p_0.layers_0))
        {
            entryPointParams_voxels_0[_S16.start_0 + _S78 * u32(1024) + index_0] = after_0[u32(7)];
        }
        index_0 = index_0 + u32(256);
    }
    return;
}

