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
    var _S1 : u32 = u32(8) * word_0;
    return (((((((((((((((u32(0) | ((((pieces_0[_S1]) << (u32(0))))))) | ((((pieces_0[_S1 + u32(1)]) << (u32(4))))))) | ((((pieces_0[_S1 + u32(2)]) << (u32(8))))))) | ((((pieces_0[_S1 + u32(3)]) << (u32(12))))))) | ((((pieces_0[_S1 + u32(4)]) << (u32(16))))))) | ((((pieces_0[_S1 + u32(5)]) << (u32(20))))))) | ((((pieces_0[_S1 + u32(6)]) << (u32(24))))))) | ((((pieces_0[_S1 + u32(7)]) << (u32(28))))));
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

var<workgroup> samples_0 : array<u32, i32(784)>;

var<workgroup> quads_0 : array<u32, i32(700)>;

fn quads_from_0( first_0 : u32) -> vec4<u32>
{
    return vec4<u32>(quads_0[first_0], quads_0[first_0 + u32(1)], quads_0[first_0 + u32(2)], quads_0[first_0 + u32(3)]);
}

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn dot16_0( a_1 : vec4<u32>,  b_1 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.w, b_1.w, dot4_0(a_1.z, b_1.z, dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1))));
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
    var first_1 : vec4<u32> = entryPointParams_planes_0[_S4];
    var second_0 : vec4<u32> = entryPointParams_planes_0[_S4 + u32(1)];
    return Plane_x24init_0(first_1.x, first_1.y, first_1.z, first_1.w, second_0.x, second_0.y, second_0.z);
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
fn describe_latch(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S15 : u32 = min(entryPointParams_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0);
    var _S16 : u32 = entryPointParams_0.parameters_0.bits_0 / u32(32);
    var tests_0 : array<u32, i32(4)>;
    var _S17 : u32 = u32(4) * thread_0;
    tests_0[u32(0)] = entryPointParams_tables_0[u32(4849) + min(_S17, entryPointParams_0.parameters_0.bits_0 - u32(1))];
    tests_0[u32(1)] = entryPointParams_tables_0[u32(4849) + min(_S17 + u32(1), entryPointParams_0.parameters_0.bits_0 - u32(1))];
    tests_0[u32(2)] = entryPointParams_tables_0[u32(4849) + min(_S17 + u32(2), entryPointParams_0.parameters_0.bits_0 - u32(1))];
    tests_0[u32(3)] = entryPointParams_tables_0[u32(4849) + min(_S17 + u32(3), entryPointParams_0.parameters_0.bits_0 - u32(1))];
    var index_0 : u32 = group_0.x;
    for(;;)
    {
        if(index_0 < _S15)
        {
        }
        else
        {
            break;
        }
        var _S18 : Patch_0 = Patch_x24init_0(entryPointParams_features_0[index_0]);
        if(thread_0 < u32(112))
        {
            var _S19 : u32 = thread_0 % u32(4);
            var row_0 : u32 = thread_0 / u32(4);
            samples_0[_S19 * u32(28) + row_0] = Patch_sample_0(_S18, i32(2) * i32(_S19) - i32(27), i32(2) * i32(row_0) - i32(27));
            var column_0 : u32 = u32(4) + _S19;
            var row_1 : u32 = thread_0 / u32(4);
            samples_0[column_0 * u32(28) + row_1] = Patch_sample_0(_S18, i32(2) * i32(column_0) - i32(27), i32(2) * i32(row_1) - i32(27));
            var column_1 : u32 = u32(8) + _S19;
            var row_2 : u32 = thread_0 / u32(4);
            samples_0[column_1 * u32(28) + row_2] = Patch_sample_0(_S18, i32(2) * i32(column_1) - i32(27), i32(2) * i32(row_2) - i32(27));
            var column_2 : u32 = u32(12) + _S19;
            var row_3 : u32 = thread_0 / u32(4);
            samples_0[column_2 * u32(28) + row_3] = Patch_sample_0(_S18, i32(2) * i32(column_2) - i32(27), i32(2) * i32(row_3) - i32(27));
            var column_3 : u32 = u32(16) + _S19;
            var row_4 : u32 = thread_0 / u32(4);
            samples_0[column_3 * u32(28) + row_4] = Patch_sample_0(_S18, i32(2) * i32(column_3) - i32(27), i32(2) * i32(row_4) - i32(27));
            var column_4 : u32 = u32(20) + _S19;
            var row_5 : u32 = thread_0 / u32(4);
            samples_0[column_4 * u32(28) + row_5] = Patch_sample_0(_S18, i32(2) * i32(column_4) - i32(27), i32(2) * i32(row_5) - i32(27));
            var column_5 : u32 = u32(24) + _S19;
            var row_6 : u32 = thread_0 / u32(4);
            samples_0[column_5 * u32(28) + row_6] = Patch_sample_0(_S18, i32(2) * i32(column_5) - i32(27), i32(2) * i32(row_6) - i32(27));
        }
        workgroupBarrier();
        if(thread_0 < u32(700))
        {
            quads_0[thread_0] = samples_0[thread_0] + (((samples_0[thread_0 + u32(28)]) << (u32(8)))) + (((samples_0[thread_0 + u32(56)]) << (u32(16)))) + (((samples_0[thread_0 + u32(84)]) << (u32(24))));
        }
        var i_0 : u32 = u32(128) + thread_0;
        if(i_0 < u32(700))
        {
            quads_0[i_0] = samples_0[i_0] + (((samples_0[i_0 + u32(28)]) << (u32(8)))) + (((samples_0[i_0 + u32(56)]) << (u32(16)))) + (((samples_0[i_0 + u32(84)]) << (u32(24))));
        }
        var i_1 : u32 = u32(256) + thread_0;
        if(i_1 < u32(700))
        {
            quads_0[i_1] = samples_0[i_1] + (((samples_0[i_1 + u32(28)]) << (u32(8)))) + (((samples_0[i_1 + u32(56)]) << (u32(16)))) + (((samples_0[i_1 + u32(84)]) << (u32(24))));
        }
        var i_2 : u32 = u32(384) + thread_0;
        if(i_2 < u32(700))
        {
            quads_0[i_2] = samples_0[i_2] + (((samples_0[i_2 + u32(28)]) << (u32(8)))) + (((samples_0[i_2 + u32(56)]) << (u32(16)))) + (((samples_0[i_2 + u32(84)]) << (u32(24))));
        }
        var i_3 : u32 = u32(512) + thread_0;
        if(i_3 < u32(700))
        {
            quads_0[i_3] = samples_0[i_3] + (((samples_0[i_3 + u32(28)]) << (u32(8)))) + (((samples_0[i_3 + u32(56)]) << (u32(16)))) + (((samples_0[i_3 + u32(84)]) << (u32(24))));
        }
        var i_4 : u32 = u32(640) + thread_0;
        if(i_4 < u32(700))
        {
            quads_0[i_4] = samples_0[i_4] + (((samples_0[i_4 + u32(28)]) << (u32(8)))) + (((samples_0[i_4 + u32(56)]) << (u32(16)))) + (((samples_0[i_4 + u32(84)]) << (u32(24))));
        }
        workgroupBarrier();
        var a_2 : vec4<u32> = quads_from_0(((tests_0[u32(0)]) & (u32(1023))));
        var b_2 : vec4<u32> = quads_from_0(((((tests_0[u32(0)]) >> (u32(10)))) & (u32(1023))));
        var c_0 : vec4<u32> = quads_from_0(((tests_0[u32(0)]) >> (u32(20))));
        var a_3 : vec4<u32> = quads_from_0(((tests_0[u32(1)]) & (u32(1023))));
        var b_3 : vec4<u32> = quads_from_0(((((tests_0[u32(1)]) >> (u32(10)))) & (u32(1023))));
        var c_1 : vec4<u32> = quads_from_0(((tests_0[u32(1)]) >> (u32(20))));
        var a_4 : vec4<u32> = quads_from_0(((tests_0[u32(2)]) & (u32(1023))));
        var b_4 : vec4<u32> = quads_from_0(((((tests_0[u32(2)]) >> (u32(10)))) & (u32(1023))));
        var c_2 : vec4<u32> = quads_from_0(((tests_0[u32(2)]) >> (u32(20))));
        var a_5 : vec4<u32> = quads_from_0(((tests_0[u32(3)]) & (u32(1023))));
        var b_5 : vec4<u32> = quads_from_0(((((tests_0[u32(3)]) >> (u32(10)))) & (u32(1023))));
        var c_3 : vec4<u32> = quads_from_0(((tests_0[u32(3)]) >> (u32(20))));
        pieces_0[thread_0] = (((((((u32(0) | (((u32((dot16_0(a_2, a_2, u32(2) * dot16_0(c_0, b_2, u32(0)))) < (dot16_0(c_0, c_0, u32(2) * dot16_0(a_2, b_2, u32(0))))) << (u32(0))))))) | (((u32((dot16_0(a_3, a_3, u32(2) * dot16_0(c_1, b_3, u32(0)))) < (dot16_0(c_1, c_1, u32(2) * dot16_0(a_3, b_3, u32(0))))) << (u32(1))))))) | (((u32((dot16_0(a_4, a_4, u32(2) * dot16_0(c_2, b_4, u32(0)))) < (dot16_0(c_2, c_2, u32(2) * dot16_0(a_4, b_4, u32(0))))) << (u32(2))))))) | (((u32((dot16_0(a_5, a_5, u32(2) * dot16_0(c_3, b_5, u32(0)))) < (dot16_0(c_3, c_3, u32(2) * dot16_0(a_5, b_5, u32(0))))) << (u32(3))))));
        workgroupBarrier();
        if(thread_0 < _S16)
        {
            entryPointParams_rows_0[index_0 * _S16 + thread_0] = joined_0(thread_0);
        }
        index_0 = index_0 + entryPointParams_0.parameters_0.groups_0;
    }
    return;
}

