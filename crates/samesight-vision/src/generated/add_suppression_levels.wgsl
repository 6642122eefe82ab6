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

@binding(2) @group(0) var<storage, read> entryPointParams_count_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_best_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_corners_0 : array<vec4<u32>>;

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

fn plane_for_0( _S3 : vec4<u32>) -> Plane_0
{
    var _S4 : u32 = u32(2) * (((_S3.w) >> (u32(27))));
    var first_0 : vec4<u32> = entryPointParams_planes_0[_S4];
    var second_0 : vec4<u32> = entryPointParams_planes_0[_S4 + u32(1)];
    return Plane_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z);
}

fn find_cells_0( _S5 : vec4<u32>,  _S6 : ptr<function, array<u32, i32(8)>>)
{
    var _S7 : Plane_0 = plane_for_0(_S5);
    var _S8 : vec2<u32> = pixel_of_0(_S5);
    var _S9 : vec2<u32> = vec2<u32>(u32(3));
    var cell_0 : vec2<u32> = (_S8 >> (_S9));
    var _S10 : vec2<u32> = vec2<u32>(_S7.width_0, _S7.height_0);
    var _S11 : vec2<u32> = vec2<u32>(u32(1));
    var counts_0 : vec2<u32> = ((_S10 >> (_S9))) + _S11;
    var _S12 : u32 = counts_0.x;
    (*_S6)[u32(0)] = _S7.first_cell_0 + cell_0.y * _S12 + cell_0.x;
    var first_1 : u32 = _S7.first_cell_0 + _S12 * counts_0.y;
    var _S13 : vec2<u32> = vec2<u32>(u32(4));
    var cell_1 : vec2<u32> = (_S8 >> (_S13));
    var counts_1 : vec2<u32> = ((_S10 >> (_S13))) + _S11;
    var _S14 : u32 = counts_1.x;
    (*_S6)[u32(1)] = first_1 + cell_1.y * _S14 + cell_1.x;
    var first_2 : u32 = first_1 + _S14 * counts_1.y;
    var _S15 : vec2<u32> = vec2<u32>(u32(5));
    var cell_2 : vec2<u32> = (_S8 >> (_S15));
    var counts_2 : vec2<u32> = ((_S10 >> (_S15))) + _S11;
    var _S16 : u32 = counts_2.x;
    (*_S6)[u32(2)] = first_2 + cell_2.y * _S16 + cell_2.x;
    var first_3 : u32 = first_2 + _S16 * counts_2.y;
    var _S17 : vec2<u32> = vec2<u32>(u32(6));
    var cell_3 : vec2<u32> = (_S8 >> (_S17));
    var counts_3 : vec2<u32> = ((_S10 >> (_S17))) + _S11;
    var _S18 : u32 = counts_3.x;
    (*_S6)[u32(3)] = first_3 + cell_3.y * _S18 + cell_3.x;
    var first_4 : u32 = first_3 + _S18 * counts_3.y;
    var _S19 : vec2<u32> = vec2<u32>(u32(7));
    var cell_4 : vec2<u32> = (_S8 >> (_S19));
    var counts_4 : vec2<u32> = ((_S10 >> (_S19))) + _S11;
    var _S20 : u32 = counts_4.x;
    (*_S6)[u32(4)] = first_4 + cell_4.y * _S20 + cell_4.x;
    var first_5 : u32 = first_4 + _S20 * counts_4.y;
    var _S21 : vec2<u32> = vec2<u32>(u32(8));
    var cell_5 : vec2<u32> = (_S8 >> (_S21));
    var counts_5 : vec2<u32> = ((_S10 >> (_S21))) + _S11;
    var _S22 : u32 = counts_5.x;
    (*_S6)[u32(5)] = first_5 + cell_5.y * _S22 + cell_5.x;
    var first_6 : u32 = first_5 + _S22 * counts_5.y;
    var _S23 : vec2<u32> = vec2<u32>(u32(9));
    var cell_6 : vec2<u32> = (_S8 >> (_S23));
    var counts_6 : vec2<u32> = ((_S10 >> (_S23))) + _S11;
    var _S24 : u32 = counts_6.x;
    (*_S6)[u32(6)] = first_6 + cell_6.y * _S24 + cell_6.x;
    var _S25 : vec2<u32> = vec2<u32>(u32(10));
    var cell_7 : vec2<u32> = (_S8 >> (_S25));
    (*_S6)[u32(7)] = first_6 + _S24 * counts_6.y + cell_7.y * (((_S10 >> (_S25))) + _S11).x + cell_7.x;
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn add_suppression_levels(@builtin(global_invocation_id) global_0 : vec3<u32>)
{
    var _S26 : u32 = global_0.x;
    if(_S26 >= (min(entryPointParams_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0)))
    {
        return;
    }
    var corner_0 : vec4<u32> = entryPointParams_corners_0[_S26];
    var cells_0 : array<u32, i32(8)>;
    find_cells_0(entryPointParams_corners_0[_S26], &(cells_0));
    var _S27 : u32 = corner_0.x;
    var _S28 : u32 = ~_S27;
    entryPointParams_corners_0[_S26] = vec4<u32>(_S27 - (((u32(entryPointParams_best_0[cells_0[u32(0)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(1)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(2)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(3)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(4)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(5)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(6)]] == _S28) + u32(entryPointParams_best_0[cells_0[u32(7)]] == _S28)) << (u32(28)))), corner_0.yzw);
    return;
}

