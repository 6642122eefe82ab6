struct RowParameters_std140_0
{
    @align(16) values_0 : u32,
    @align(4) branch_values_0 : u32,
    @align(8) zero_0 : i32,
    @align(4) length_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : RowParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_output_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_second_output_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_grids_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_rows_0 : array<u32>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

var<workgroup> all_bits_0 : atomic<u32>;

var<workgroup> squares_0 : atomic<u32>;

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn floor_sqrt_0( value_2 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_2)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_2);
    var _S2 : u32 = root_1 + u32(1);
    return root_1 + u32((_S2 * _S2) <= value_2);
}

fn to_bytes_0( values_1 : vec4<i32>,  length_1 : u32,  thread_0 : u32) -> u32
{
    workgroupBarrier();
    if(thread_0 == u32(0))
    {
        atomicStore(&(all_bits_0), u32(1));
        atomicStore(&(squares_0), u32(0));
    }
    workgroupBarrier();
    var _S3 : vec4<u32> = vec4<u32>(abs(values_1));
    var own_0 : u32 = ((((((_S3.x) | ((_S3.y)))) | ((_S3.z)))) | ((_S3.w)));
    var _S4 : bool = own_0 != u32(0);
    if(_S4)
    {
        var _S5 : u32 = atomicOr(&(all_bits_0), own_0);
    }
    workgroupBarrier();
    var _S6 : u32 = atomicLoad(&(all_bits_0));
    var magnitudes_0 : vec4<u32> = (((_S3 << (vec4<u32>((u32(31) - top_bit_0(_S6)))))) >> (vec4<u32>(u32(21))));
    var squared_0 : vec4<u32> = magnitudes_0 * magnitudes_0;
    if(_S4)
    {
        var _S7 : u32 = atomicAdd(&(squares_0), squared_0.x + squared_0.y + squared_0.z + squared_0.w);
    }
    workgroupBarrier();
    var _S8 : u32 = (length_1 << (u32(16)));
    var _S9 : u32 = atomicLoad(&(squares_0));
    var _S10 : u32 = _S8 / max(floor_sqrt_0(_S9), u32(1));
    var _S11 : vec4<i32> = vec4<i32>(min(((magnitudes_0 * vec4<u32>(_S10) + vec4<u32>(u32(32768))) >> (vec4<u32>(u32(16)))), vec4<u32>(vec4<i32>(i32(127)))));
    var _S12 : vec4<u32> = vec4<u32>(vec4<i32>(i32(128)) + select(_S11, (vec4<i32>(0) - _S11), values_1 < vec4<i32>(i32(0))));
    return ((((((_S12.x) | ((((_S12.y) << (u32(8))))))) | ((((_S12.z) << (u32(16))))))) | ((((_S12.w) << (u32(24))))));
}

@compute
@workgroup_size(128, 1, 1)
fn finish_rows(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var branch_values_1 : u32 = entryPointParams_0.parameters_0.branch_values_0 / u32(4);
    var words_0 : u32 = entryPointParams_0.parameters_0.values_0 / u32(4);
    var _S13 : vec4<i32> = vec4<i32>(i32(0));
    var _S14 : bool = thread_1 < words_0;
    var values_2 : vec4<i32>;
    if(_S14)
    {
        var word_0 : u32;
        if(thread_1 < branch_values_1)
        {
            word_0 = entryPointParams_output_0[group_0.x * branch_values_1 + thread_1];
        }
        else
        {
            word_0 = entryPointParams_second_output_0[group_0.x * branch_values_1 + thread_1 - branch_values_1];
        }
        values_2 = vec4<i32>((vec4<u32>(word_0, (word_0 >> (u32(8))), (word_0 >> (u32(16))), (word_0 >> (u32(24)))) & (vec4<u32>(u32(255))))) - vec4<i32>(entryPointParams_0.parameters_0.zero_0);
    }
    else
    {
        values_2 = _S13;
    }
    var word_1 : u32 = to_bytes_0(values_2, entryPointParams_0.parameters_0.length_0, thread_1);
    if(_S14)
    {
        entryPointParams_rows_0[entryPointParams_grids_0[group_0.x].w * words_0 + thread_1] = word_1;
    }
    return;
}

