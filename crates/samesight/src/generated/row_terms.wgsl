struct TermParameters_std140_0
{
    @align(16) first_count_0 : u32,
    @align(4) second_count_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : TermParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_first_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_second_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_terms_0 : array<i32>;

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn dot16_0( a_1 : vec4<u32>,  b_1 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.w, b_1.w, dot4_0(a_1.z, b_1.z, dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1))));
}

@compute
@workgroup_size(128, 1, 1)
fn row_terms(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var first_tiles_0 : u32 = (entryPointParams_0.parameters_0.first_count_0 + u32(128) - u32(1)) / u32(128);
    var _S1 : u32 = first_tiles_0 + (entryPointParams_0.parameters_0.second_count_0 + u32(128) - u32(1)) / u32(128);
    var tile_0 : u32 = group_0.x;
    for(;;)
    {
        if(tile_0 < _S1)
        {
        }
        else
        {
            break;
        }
        var in_first_0 : bool = tile_0 < first_tiles_0;
        var row_0 : u32 = select(tile_0 - first_tiles_0, tile_0, in_first_0) * u32(128) + thread_0;
        var term_0 : i32;
        if(row_0 < select(entryPointParams_0.parameters_0.second_count_0, entryPointParams_0.parameters_0.first_count_0, in_first_0))
        {
            var bytes_0 : vec4<u32>;
            if(in_first_0)
            {
                bytes_0 = entryPointParams_first_0[u32(8) * row_0];
            }
            else
            {
                bytes_0 = entryPointParams_second_0[u32(8) * row_0];
            }
            var _S2 : u32 = dot16_0(bytes_0, bytes_0, u32(0));
            var bytes_1 : vec4<u32>;
            if(in_first_0)
            {
                bytes_1 = entryPointParams_first_0[u32(8) * row_0 + u32(1)];
            }
            else
            {
                bytes_1 = entryPointParams_second_0[u32(8) * row_0 + u32(1)];
            }
            var _S3 : u32 = dot16_0(bytes_1, bytes_1, _S2);
            var bytes_2 : vec4<u32>;
            if(in_first_0)
            {
                bytes_2 = entryPointParams_first_0[u32(8) * row_0 + u32(2)];
            }
            else
            {
                bytes_2 = entryPointParams_second_0[u32(8) * row_0 + u32(2)];
            }
            var _S4 : u32 = dot16_0(bytes_2, bytes_2, _S3);
            var bytes_3 : vec4<u32>;
            if(in_first_0)
            {
                bytes_3 = entryPointParams_first_0[u32(8) * row_0 + u32(3)];
            }
            else
            {
                bytes_3 = entryPointParams_second_0[u32(8) * row_0 + u32(3)];
            }
            var _S5 : u32 = dot16_0(bytes_3, bytes_3, _S4);
            var bytes_4 : vec4<u32>;
            if(in_first_0)
            {
                bytes_4 = entryPointParams_first_0[u32(8) * row_0 + u32(4)];
            }
            else
            {
                bytes_4 = entryPointParams_second_0[u32(8) * row_0 + u32(4)];
            }
            var _S6 : u32 = dot16_0(bytes_4, bytes_4, _S5);
            var bytes_5 : vec4<u32>;
            if(in_first_0)
            {
                bytes_5 = entryPointParams_first_0[u32(8) * row_0 + u32(5)];
            }
            else
            {
                bytes_5 = entryPointParams_second_0[u32(8) * row_0 + u32(5)];
            }
            var _S7 : u32 = dot16_0(bytes_5, bytes_5, _S6);
            var bytes_6 : vec4<u32>;
            if(in_first_0)
            {
                bytes_6 = entryPointParams_first_0[u32(8) * row_0 + u32(6)];
            }
            else
            {
                bytes_6 = entryPointParams_second_0[u32(8) * row_0 + u32(6)];
            }
            var _S8 : u32 = dot16_0(bytes_6, bytes_6, _S7);
            var bytes_7 : vec4<u32>;
            if(in_first_0)
            {
                bytes_7 = entryPointParams_first_0[u32(8) * row_0 + u32(7)];
            }
            else
            {
                bytes_7 = entryPointParams_second_0[u32(8) * row_0 + u32(7)];
            }
            var sum_2 : u32 = dot16_0(bytes_7, bytes_7, _S8);
            term_0 = i32((sum_2 << (u32(8))));
        }
        else
        {
            term_0 = i32(2147483392);
        }
        entryPointParams_terms_0[tile_0 * u32(128) + thread_0] = term_0 + i32(thread_0);
        tile_0 = tile_0 + u32(65535);
    }
    return;
}

