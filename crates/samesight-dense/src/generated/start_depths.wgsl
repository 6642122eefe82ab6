struct ColumnParameters_std140_0
{
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_tile_0 : u32,
    @align(4) layers_0 : i32,
    @align(16) shift_0 : u32,
    @align(4) prior_0 : i32,
    @align(8) peak_radius_0 : i32,
    @align(4) gap_scale_0 : i32,
    @align(16) max_gap_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : ColumnParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_voxels_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_reference_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_weights_0 : array<i32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_state_0 : array<i32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_fixed_0 : array<i32>;

fn corner_of_0( tile_0 : u32,  width_1 : i32) -> vec2<i32>
{
    var tiles_x_0 : u32 = u32(width_1 + i32(32) - i32(1)) / u32(32);
    var _S1 : u32 = tile_0 % tiles_x_0;
    var _S2 : i32 = i32(_S1);
    var _S3 : u32 = tile_0 / tiles_x_0;
    return vec2<i32>(i32(32)) * vec2<i32>(_S2, i32(_S3));
}

struct Column_0
{
     pixel_0 : vec2<i32>,
     at_0 : i32,
     plane_0 : i32,
     start_0 : u32,
     prior_1 : i32,
};

fn Column_x24init_0( p_1 : ptr<function, ColumnParameters_std140_0>,  thread_0 : u32) -> Column_0
{
    var tile_1 : u32 = thread_0 / u32(1024);
    var index_0 : u32 = thread_0 % u32(1024);
    var padded_0 : vec2<i32> = ((vec2<i32>((*p_1).width_0, (*p_1).height_0) + vec2<i32>(i32(32)) - vec2<i32>(i32(1))) & (vec2<i32>(i32(-32))));
    var _S4 : Column_0;
    var _S5 : vec2<i32> = corner_of_0((*p_1).first_tile_0 + tile_1, (*p_1).width_0);
    var _S6 : vec2<i32> = _S5 + vec2<i32>(i32(index_0 % u32(32)), i32(index_0 / u32(32)));
    _S4.pixel_0 = _S6;
    var _S7 : i32 = padded_0.x;
    _S4.at_0 = _S6.y * _S7 + _S6.x;
    _S4.plane_0 = _S7 * padded_0.y;
    _S4.start_0 = tile_1 * u32((*p_1).layers_0) * u32(1024) + index_0;
    _S4.prior_1 = (*p_1).prior_0;
    return _S4;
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

fn channels_of_0( colour_0 : u32) -> vec3<i32>
{
    return vec3<i32>((vec3<u32>(colour_0, (colour_0 >> (u32(8))), (colour_0 >> (u32(16)))) & (vec3<u32>(u32(255)))));
}

fn Column_voxel_0( _S8 : Column_0,  _S9 : i32) -> u32
{
    return entryPointParams_voxels_0[_S8.start_0 + u32(_S9) * u32(1024)];
}

fn Column_cost_0( _S10 : Column_0,  _S11 : i32) -> i32
{
    var _S12 : u32 = Column_voxel_0(_S10, _S11);
    return quotient_1(i32((_S12 >> (u32(12)))) + _S10.prior_1, i32(256), i32((_S12 & (u32(4095)))) + i32(1));
}

fn link_0( _S13 : ptr<function, ColumnParameters_std140_0>,  _S14 : vec2<i32>,  _S15 : vec2<i32>) -> i32
{
    var _S16 : i32 = _S15.x;
    var _S17 : i32 = (*_S13).width_0;
    var _S18 : bool;
    if(_S16 >= ((*_S13).width_0))
    {
        _S18 = true;
    }
    else
    {
        _S18 = (_S15.y) >= ((*_S13).height_0);
    }
    if(_S18)
    {
        return i32(0);
    }
    var gaps_0 : vec3<i32> = abs(channels_of_0(entryPointParams_reference_0[_S14.y * _S17 + _S14.x]) - channels_of_0(entryPointParams_reference_0[_S15.y * _S17 + _S16]));
    return entryPointParams_weights_0[max(gaps_0.x, max(gaps_0.y, gaps_0.z))];
}

@compute
@workgroup_size(256, 1, 1)
fn start_depths(@builtin(global_invocation_id) thread_1 : vec3<u32>)
{
    var _S19 : u32 = thread_1.x;
    var _S20 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S21 : Column_0 = Column_x24init_0(&(_S20), _S19);
    var first_0 : i32 = i32(0);
    var best_0 : i32 = i32(1073741824);
    for(;;)
    {
        if(first_0 < (entryPointParams_0.p_0.layers_0))
        {
        }
        else
        {
            break;
        }
        var _S22 : i32 = min(first_0, entryPointParams_0.p_0.layers_0 - i32(1));
        var _S23 : i32 = min(first_0 + i32(1), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S24 : i32 = min(first_0 + i32(2), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S25 : i32 = min(first_0 + i32(3), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S26 : i32 = min(first_0 + i32(4), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S27 : i32 = min(first_0 + i32(5), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S28 : i32 = min(first_0 + i32(6), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S29 : i32 = min(first_0 + i32(7), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S30 : i32 = min(min(min(min(min(min(min(min(best_0, ((((Column_cost_0(_S21, _S22)) << (u32(10)))) | (_S22))), ((((Column_cost_0(_S21, _S23)) << (u32(10)))) | (_S23))), ((((Column_cost_0(_S21, _S24)) << (u32(10)))) | (_S24))), ((((Column_cost_0(_S21, _S25)) << (u32(10)))) | (_S25))), ((((Column_cost_0(_S21, _S26)) << (u32(10)))) | (_S26))), ((((Column_cost_0(_S21, _S27)) << (u32(10)))) | (_S27))), ((((Column_cost_0(_S21, _S28)) << (u32(10)))) | (_S28))), ((((Column_cost_0(_S21, _S29)) << (u32(10)))) | (_S29)));
        first_0 = first_0 + i32(8);
        best_0 = _S30;
    }
    var _S31 : i32 = (best_0 & (i32(1023)));
    entryPointParams_state_0[_S21.at_0] = (_S31 << ((entryPointParams_0.p_0.shift_0)));
    var _S32 : i32 = _S21.plane_0 + _S21.at_0;
    entryPointParams_state_0[_S32] = i32(0);
    entryPointParams_fixed_0[_S21.at_0] = (_S31 << ((entryPointParams_0.p_0.shift_0)));
    var _S33 : vec2<i32> = _S21.pixel_0 + vec2<i32>(i32(1), i32(0));
    var _S34 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S35 : i32 = link_0(&(_S34), _S21.pixel_0, _S33);
    var _S36 : vec2<i32> = _S21.pixel_0 + vec2<i32>(i32(0), i32(1));
    var _S37 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S38 : i32 = link_0(&(_S37), _S21.pixel_0, _S36);
    entryPointParams_fixed_0[_S32] = (_S35 | (((_S38 << (u32(16))))));
    entryPointParams_fixed_0[i32(2) * _S21.plane_0 + _S21.at_0] = (best_0 >> (u32(10)));
    return;
}

