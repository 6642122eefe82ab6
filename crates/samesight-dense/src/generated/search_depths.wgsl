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

@binding(2) @group(0) var<storage, read> entryPointParams_state_0 : array<i32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_fixed_0 : array<i32>;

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

fn nearest_layer_0( p_2 : ptr<function, ColumnParameters_std140_0>,  depth_0 : i32) -> i32
{
    return ((depth_0 + ((i32(1) << (((*p_2).shift_0 - u32(1)))))) >> (((*p_2).shift_0)));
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

fn floor_sqrt_0( value_1 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_1)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_1);
    var _S8 : u32 = root_1 + u32(1);
    return root_1 + u32((_S8 * _S8) <= value_1);
}

fn Column_voxel_0( _S9 : Column_0,  _S10 : i32) -> u32
{
    return entryPointParams_voxels_0[_S9.start_0 + u32(_S10) * u32(1024)];
}

fn Column_cost_0( _S11 : Column_0,  _S12 : i32) -> i32
{
    var _S13 : u32 = Column_voxel_0(_S11, _S12);
    return quotient_1(i32((_S13 >> (u32(12)))) + _S11.prior_1, i32(256), i32((_S13 & (u32(4095)))) + i32(1));
}

fn Column_energy_0( _S14 : Column_0,  _S15 : ptr<function, ColumnParameters_std140_0>,  _S16 : i32,  _S17 : i32) -> i32
{
    var gap_0 : i32 = ((min(abs(((_S16 << (((*_S15).shift_0)))) - _S17), (*_S15).max_gap_0) * (*_S15).gap_scale_0) >> (u32(16)));
    return gap_0 * gap_0 + (((Column_cost_0(_S14, _S16)) << (u32(4))));
}

@compute
@workgroup_size(256, 1, 1)
fn search_depths(@builtin(global_invocation_id) thread_1 : vec3<u32>)
{
    var _S18 : u32 = thread_1.x;
    var _S19 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S20 : Column_0 = Column_x24init_0(&(_S19), _S18);
    var depth_1 : i32 = entryPointParams_state_0[_S20.at_0];
    var last_0 : i32 = entryPointParams_0.p_0.layers_0 - i32(1);
    var _S21 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S22 : i32 = nearest_layer_0(&(_S21), depth_1);
    var _S23 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S24 : i32 = Column_energy_0(_S20, &(_S23), _S22, depth_1);
    var _S25 : u32 = (((floor_sqrt_0(u32(_S24 - ((entryPointParams_fixed_0[i32(2) * _S20.plane_0 + _S20.at_0] << (u32(4)))))) + u32(1)) << (u32(16)))) / u32(entryPointParams_0.p_0.gap_scale_0);
    var radius_0 : i32 = i32(_S25);
    var low_0 : i32 = ((max(depth_1 - radius_0, i32(0)) + ((i32(1) << ((entryPointParams_0.p_0.shift_0)))) - i32(1)) >> ((entryPointParams_0.p_0.shift_0)));
    var _S26 : i32 = min(((depth_1 + radius_0) >> ((entryPointParams_0.p_0.shift_0))), last_0);
    var first_0 : i32 = low_0;
    var min_energy_0 : i32 = i32(1073741824);
    var best_0 : i32 = low_0;
    for(;;)
    {
        if(first_0 <= _S26)
        {
        }
        else
        {
            break;
        }
        var _S27 : i32 = min(first_0, _S26);
        var _S28 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
        var _S29 : i32 = Column_energy_0(_S20, &(_S28), _S27, depth_1);
        var _S30 : i32 = select(best_0, _S27, _S29 < min_energy_0);
        var _S31 : i32 = min(min_energy_0, _S29);
        var _S32 : i32 = min(first_0 + i32(1), _S26);
        var _S33 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
        var _S34 : i32 = Column_energy_0(_S20, &(_S33), _S32, depth_1);
        var _S35 : i32 = select(_S30, _S32, _S34 < _S31);
        var _S36 : i32 = min(_S31, _S34);
        var _S37 : i32 = min(first_0 + i32(2), _S26);
        var _S38 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
        var _S39 : i32 = Column_energy_0(_S20, &(_S38), _S37, depth_1);
        var _S40 : i32 = select(_S35, _S37, _S39 < _S36);
        var _S41 : i32 = min(_S36, _S39);
        var _S42 : i32 = min(first_0 + i32(3), _S26);
        var _S43 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
        var _S44 : i32 = Column_energy_0(_S20, &(_S43), _S42, depth_1);
        var best_1 : i32 = select(_S40, _S42, _S44 < _S41);
        var _S45 : i32 = min(_S41, _S44);
        first_0 = first_0 + i32(4);
        min_energy_0 = _S45;
        best_0 = best_1;
    }
    var _S46 : i32 = max(best_0 - i32(1), i32(0));
    var _S47 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S48 : i32 = Column_energy_0(_S20, &(_S47), _S46, depth_1);
    var _S49 : i32 = min(best_0 + i32(1), last_0);
    var _S50 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S51 : i32 = Column_energy_0(_S20, &(_S50), _S49, depth_1);
    entryPointParams_fixed_0[_S20.at_0] = ((best_0 << ((entryPointParams_0.p_0.shift_0)))) + select(i32(0), quotient_1(_S48 - _S51, (i32(1) << ((entryPointParams_0.p_0.shift_0 - u32(1)))), max(_S48 + _S51 - i32(2) * min_energy_0, i32(1))), (all((vec2<bool>(best_0 > i32(0), best_0 < last_0)))));
    return;
}

