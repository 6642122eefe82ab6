struct TermParameters_std140_0
{
    @align(16) first_count_0 : u32,
    @align(4) second_count_0 : u32,
    @align(8) chunks_0 : u32,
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

fn count_bits_0( words_0 : vec4<u32>,  sum_2 : u32) -> u32
{
    return sum_2 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn multiply_0( chunks_1 : u32,  a_2 : vec4<u32>,  b_2 : vec4<u32>,  sum_3 : u32) -> u32
{
    if(chunks_1 == u32(8))
    {
        return dot16_0(a_2, b_2, sum_3);
    }
    return count_bits_0((a_2 & (b_2)), sum_3);
}

fn product_0( _S1 : u32,  _S2 : u32,  _S3 : u32) -> u32
{
    var sum_4 : u32;
    if(_S1 == u32(8))
    {
        var _S4 : u32 = u32(8) * _S2;
        var _S5 : u32 = u32(8) * _S3;
        sum_4 = multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(7)], entryPointParams_first_0[_S5 + u32(7)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(6)], entryPointParams_first_0[_S5 + u32(6)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(5)], entryPointParams_first_0[_S5 + u32(5)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(4)], entryPointParams_first_0[_S5 + u32(4)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(3)], entryPointParams_first_0[_S5 + u32(3)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(2)], entryPointParams_first_0[_S5 + u32(2)], multiply_0(u32(8), entryPointParams_first_0[_S4 + u32(1)], entryPointParams_first_0[_S5 + u32(1)], multiply_0(u32(8), entryPointParams_first_0[_S4], entryPointParams_first_0[_S5], u32(0)))))))));
    }
    else
    {
        if(u32(0) < _S1)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_first_0[_S1 * _S2], entryPointParams_first_0[_S1 * _S3], u32(0));
        }
        else
        {
            sum_4 = u32(0);
        }
        if(u32(1) < _S1)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_first_0[_S1 * _S2 + u32(1)], entryPointParams_first_0[_S1 * _S3 + u32(1)], sum_4);
        }
        else
        {
        }
        if(u32(2) < _S1)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_first_0[_S1 * _S2 + u32(2)], entryPointParams_first_0[_S1 * _S3 + u32(2)], sum_4);
        }
        else
        {
        }
        if(u32(3) < _S1)
        {
            sum_4 = multiply_0(u32(4), entryPointParams_first_0[_S1 * _S2 + u32(3)], entryPointParams_first_0[_S1 * _S3 + u32(3)], sum_4);
        }
        else
        {
        }
    }
    return sum_4;
}

fn product_1( _S6 : u32,  _S7 : u32,  _S8 : u32) -> u32
{
    var sum_5 : u32;
    if(_S6 == u32(8))
    {
        var _S9 : u32 = u32(8) * _S7;
        var _S10 : u32 = u32(8) * _S8;
        sum_5 = multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(7)], entryPointParams_second_0[_S10 + u32(7)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(6)], entryPointParams_second_0[_S10 + u32(6)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(5)], entryPointParams_second_0[_S10 + u32(5)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(4)], entryPointParams_second_0[_S10 + u32(4)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(3)], entryPointParams_second_0[_S10 + u32(3)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(2)], entryPointParams_second_0[_S10 + u32(2)], multiply_0(u32(8), entryPointParams_second_0[_S9 + u32(1)], entryPointParams_second_0[_S10 + u32(1)], multiply_0(u32(8), entryPointParams_second_0[_S9], entryPointParams_second_0[_S10], u32(0)))))))));
    }
    else
    {
        if(u32(0) < _S6)
        {
            sum_5 = multiply_0(u32(4), entryPointParams_second_0[_S6 * _S7], entryPointParams_second_0[_S6 * _S8], u32(0));
        }
        else
        {
            sum_5 = u32(0);
        }
        if(u32(1) < _S6)
        {
            sum_5 = multiply_0(u32(4), entryPointParams_second_0[_S6 * _S7 + u32(1)], entryPointParams_second_0[_S6 * _S8 + u32(1)], sum_5);
        }
        else
        {
        }
        if(u32(2) < _S6)
        {
            sum_5 = multiply_0(u32(4), entryPointParams_second_0[_S6 * _S7 + u32(2)], entryPointParams_second_0[_S6 * _S8 + u32(2)], sum_5);
        }
        else
        {
        }
        if(u32(3) < _S6)
        {
            sum_5 = multiply_0(u32(4), entryPointParams_second_0[_S6 * _S7 + u32(3)], entryPointParams_second_0[_S6 * _S8 + u32(3)], sum_5);
        }
        else
        {
        }
    }
    return sum_5;
}

@compute
@workgroup_size(128, 1, 1)
fn row_terms(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var first_tiles_0 : u32 = (entryPointParams_0.parameters_0.first_count_0 + u32(128) - u32(1)) / u32(128);
    var _S11 : u32 = first_tiles_0 + (entryPointParams_0.parameters_0.second_count_0 + u32(128) - u32(1)) / u32(128);
    var tile_0 : u32 = group_0.x;
    for(;;)
    {
        if(tile_0 < _S11)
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
            if(in_first_0)
            {
                term_0 = i32(((product_0(entryPointParams_0.parameters_0.chunks_0, row_0, row_0)) << (u32(8))));
            }
            else
            {
                term_0 = i32(((product_1(entryPointParams_0.parameters_0.chunks_0, row_0, row_0)) << (u32(8))));
            }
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

