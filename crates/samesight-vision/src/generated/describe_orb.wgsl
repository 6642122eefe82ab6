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

@binding(5) @group(0) var<storage, read> entryPointParams_features_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_rows_0 : array<u32>;

var<workgroup> pieces_0 : array<u32, i32(128)>;

fn joined_0( word_0 : u32) -> u32
{
    var _S1 : u32 = u32(4) * word_0;
    return (((((((u32(0) | ((((pieces_0[_S1]) << (u32(0))))))) | ((((pieces_0[_S1 + u32(1)]) << (u32(8))))))) | ((((pieces_0[_S1 + u32(2)]) << (u32(16))))))) | ((((pieces_0[_S1 + u32(3)]) << (u32(24))))));
}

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
    var _S2 : Plane_0;
    _S2.start_0 = start_1;
    _S2.pitch_0 = pitch_1;
    _S2.width_0 = width_1;
    _S2.height_0 = height_1;
    _S2.top_0 = top_1;
    _S2.bottom_0 = bottom_1;
    _S2.first_cell_0 = first_cell_1;
    return _S2;
}

struct Patch_0
{
     plane_0 : Plane_0,
     centre_0 : vec2<i32>,
     rotation_0 : vec2<i32>,
};

fn plane_for_0( _S3 : vec4<u32>) -> Plane_0
{
    var _S4 : u32 = u32(2) * (((_S3.w) >> (u32(27))));
    var first_0 : vec4<u32> = entryPointParams_planes_0[_S4];
    var second_0 : vec4<u32> = entryPointParams_planes_0[_S4 + u32(1)];
    return Plane_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z);
}

fn cosine_and_sine_0( _S5 : u32) -> vec2<i32>
{
    return vec2<i32>(vec2<u32>(entryPointParams_tables_0[(_S5 + u32(1024)) % u32(4096)], entryPointParams_tables_0[_S5 % u32(4096)]));
}

fn Patch_x24init_0( _S6 : vec4<u32>) -> Patch_0
{
    var _S7 : Patch_0;
    _S7.plane_0 = plane_for_0(_S6);
    _S7.centre_0 = vec2<i32>(vec2<u32>(u32(32)) * _S6.zy + vec2<u32>(u32(256)));
    var _S8 : u32 = _S6.x;
    _S7.rotation_0 = ((vec2<i32>(i32((_S8 >> (u32(16))))) * cosine_and_sine_0(_S8) + vec2<i32>(i32(4096))) >> (vec2<u32>(u32(13))));
    return _S7;
}

fn load_byte_0( _S9 : u32) -> u32
{
    return (((entryPointParams_smoothed_0[(_S9 >> (u32(2)))] >> ((((_S9 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Patch_sample_0( _S10 : Patch_0,  _S11 : i32,  _S12 : i32) -> u32
{
    var _S13 : i32 = _S10.rotation_0.x;
    var _S14 : i32 = _S10.rotation_0.y;
    return load_byte_0(u32(4) * (_S10.plane_0.start_0 + (u32(clamp(((_S10.centre_0.y + _S11 * _S14 + _S12 * _S13) >> (u32(9))), i32(_S10.plane_0.top_0), i32(_S10.plane_0.bottom_0) - i32(1))) - _S10.plane_0.top_0) * _S10.plane_0.pitch_0) + u32(clamp(((_S10.centre_0.x + _S11 * _S13 - _S12 * _S14) >> (u32(9))), i32(0), i32(_S10.plane_0.width_0) - i32(1))));
}

@compute
@workgroup_size(128, 1, 1)
fn describe_orb(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S15 : u32 = min(entryPointParams_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0);
    var bytes_0 : u32 = entryPointParams_0.parameters_0.bits_0 / u32(8);
    var per_group_0 : u32 = u32(128) / bytes_0;
    var tests_0 : array<i32, i32(8)>;
    var _S16 : u32 = thread_0 % bytes_0;
    var _S17 : u32 = u32(4849) + _S16 * u32(8);
    tests_0[u32(0)] = i32(entryPointParams_tables_0[_S17]);
    tests_0[u32(1)] = i32(entryPointParams_tables_0[_S17 + u32(1)]);
    tests_0[u32(2)] = i32(entryPointParams_tables_0[_S17 + u32(2)]);
    tests_0[u32(3)] = i32(entryPointParams_tables_0[_S17 + u32(3)]);
    tests_0[u32(4)] = i32(entryPointParams_tables_0[_S17 + u32(4)]);
    tests_0[u32(5)] = i32(entryPointParams_tables_0[_S17 + u32(5)]);
    tests_0[u32(6)] = i32(entryPointParams_tables_0[_S17 + u32(6)]);
    tests_0[u32(7)] = i32(entryPointParams_tables_0[_S17 + u32(7)]);
    var first_1 : u32 = group_0.x * per_group_0;
    for(;;)
    {
        if(first_1 < _S15)
        {
        }
        else
        {
            break;
        }
        var _S18 : u32 = thread_0 / bytes_0;
        var _S19 : Patch_0 = Patch_x24init_0(entryPointParams_features_0[min(first_1 + _S18, _S15 - u32(1))]);
        var bits_1 : u32 = (((((((((((((((u32(0) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(0)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(0)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(0)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(0)]) >> (u32(24)))))) << (u32(0))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(1)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(1)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(1)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(1)]) >> (u32(24)))))) << (u32(1))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(2)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(2)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(2)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(2)]) >> (u32(24)))))) << (u32(2))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(3)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(3)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(3)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(3)]) >> (u32(24)))))) << (u32(3))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(4)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(4)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(4)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(4)]) >> (u32(24)))))) << (u32(4))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(5)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(5)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(5)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(5)]) >> (u32(24)))))) << (u32(5))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(6)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(6)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(6)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(6)]) >> (u32(24)))))) << (u32(6))))))) | (((u32((Patch_sample_0(_S19, ((((tests_0[u32(7)]) << (u32(24)))) >> (u32(24))), ((((tests_0[u32(7)]) << (u32(16)))) >> (u32(24))))) < (Patch_sample_0(_S19, ((((tests_0[u32(7)]) << (u32(8)))) >> (u32(24))), ((tests_0[u32(7)]) >> (u32(24)))))) << (u32(7))))));
        workgroupBarrier();
        pieces_0[thread_0] = bits_1;
        workgroupBarrier();
        var word_1 : u32 = first_1 * (bytes_0 / u32(4)) + thread_0;
        if(((thread_0 < u32(32)) & ((word_1 < (_S15 * (bytes_0 / u32(4)))))))
        {
            entryPointParams_rows_0[word_1] = joined_0(thread_0);
        }
        first_1 = first_1 + entryPointParams_0.parameters_0.groups_0 * per_group_0;
    }
    return;
}

