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

@binding(2) @group(0) var<storage, read_write> entryPointParams_fixed_0 : array<i32>;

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

fn Column_voxel_0( _S8 : Column_0,  _S9 : i32) -> u32
{
    return entryPointParams_voxels_0[_S8.start_0 + u32(_S9) * u32(1024)];
}

fn Column_cost_0( _S10 : Column_0,  _S11 : i32) -> i32
{
    var _S12 : u32 = Column_voxel_0(_S10, _S11);
    return quotient_1(i32((_S12 >> (u32(12)))) + _S10.prior_1, i32(256), i32((_S12 & (u32(4095)))) + i32(1));
}

@compute
@workgroup_size(256, 1, 1)
fn rate_depths(@builtin(global_invocation_id) thread_1 : vec3<u32>)
{
    var _S13 : u32 = thread_1.x;
    var _S14 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S15 : Column_0 = Column_x24init_0(&(_S14), _S13);
    var depth_1 : i32 = entryPointParams_fixed_0[_S15.at_0];
    var _S16 : ColumnParameters_std140_0 = entryPointParams_0.p_0;
    var _S17 : i32 = nearest_layer_0(&(_S16), entryPointParams_fixed_0[_S15.at_0]);
    var first_0 : i32 = i32(0);
    var runner_up_0 : i32 = i32(65535);
    for(;;)
    {
        if(first_0 < (entryPointParams_0.p_0.layers_0))
        {
        }
        else
        {
            break;
        }
        var _S18 : i32 = min(first_0, entryPointParams_0.p_0.layers_0 - i32(1));
        var _S19 : i32 = min(first_0 + i32(1), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S20 : i32 = min(first_0 + i32(2), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S21 : i32 = min(first_0 + i32(3), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S22 : i32 = min(first_0 + i32(4), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S23 : i32 = min(first_0 + i32(5), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S24 : i32 = min(first_0 + i32(6), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S25 : i32 = min(first_0 + i32(7), entryPointParams_0.p_0.layers_0 - i32(1));
        var _S26 : i32 = min(min(min(min(min(min(min(min(runner_up_0, select(i32(65535), Column_cost_0(_S15, _S18), (abs(_S18 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S19), (abs(_S19 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S20), (abs(_S20 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S21), (abs(_S21 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S22), (abs(_S22 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S23), (abs(_S23 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S24), (abs(_S24 - _S17)) > (entryPointParams_0.p_0.peak_radius_0))), select(i32(65535), Column_cost_0(_S15, _S25), (abs(_S25 - _S17)) > (entryPointParams_0.p_0.peak_radius_0)));
        first_0 = first_0 + i32(8);
        runner_up_0 = _S26;
    }
    entryPointParams_fixed_0[_S15.at_0] = (((depth_1 << (u32(8)))) | (select(quotient_1(max(runner_up_0 - Column_cost_0(_S15, _S17), i32(0)), i32(255), runner_up_0 + i32(1)), i32(0), (((Column_voxel_0(_S15, _S17)) & (u32(4095)))) == u32(0))));
    return;
}

