struct IntegralParameters_std140_0
{
    @align(16) image_pitch_0 : u32,
    @align(4) first_row_0 : u32,
    @align(8) rows_0 : u32,
    @align(4) pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : IntegralParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_sums_0 : array<vec4<u32>>;

var<workgroup> totals_0 : array<u32, i32(128)>;

@compute
@workgroup_size(128, 1, 1)
fn sum_rows(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var first_0 : u32 = u32(0);
    var carried_0 : u32 = u32(0);
    for(;;)
    {
        if(first_0 < (entryPointParams_0.parameters_0.pitch_0))
        {
        }
        else
        {
            break;
        }
        var inside_0 : bool = (first_0 + thread_0) < (entryPointParams_0.parameters_0.pitch_0);
        var _S1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
        var own_0 : vec4<u32>;
        if(inside_0)
        {
            own_0 = entryPointParams_sums_0[group_0.x * entryPointParams_0.parameters_0.pitch_0 + first_0 + thread_0];
        }
        else
        {
            own_0 = _S1;
        }
        var _S2 : u32 = own_0.x;
        var _S3 : u32 = _S2 + own_0.y;
        var _S4 : u32 = own_0.w;
        var total_0 : u32 = _S3 + own_0.z + _S4;
        workgroupBarrier();
        totals_0[thread_0] = total_0;
        workgroupBarrier();
        var running_0 : u32;
        if(thread_0 >= u32(1))
        {
            running_0 = total_0 + totals_0[thread_0 - u32(1)];
        }
        else
        {
            running_0 = total_0;
        }
        var running_1 : u32;
        if(thread_0 >= u32(2))
        {
            running_1 = running_0 + totals_0[thread_0 - u32(2)];
        }
        else
        {
            running_1 = running_0;
        }
        var running_2 : u32;
        if(thread_0 >= u32(3))
        {
            running_2 = running_1 + totals_0[thread_0 - u32(3)];
        }
        else
        {
            running_2 = running_1;
        }
        workgroupBarrier();
        totals_0[thread_0] = running_2;
        workgroupBarrier();
        var running_3 : u32;
        if(thread_0 >= u32(4))
        {
            running_3 = running_2 + totals_0[thread_0 - u32(4)];
        }
        else
        {
            running_3 = running_2;
        }
        var running_4 : u32;
        if(thread_0 >= u32(8))
        {
            running_4 = running_3 + totals_0[thread_0 - u32(8)];
        }
        else
        {
            running_4 = running_3;
        }
        var running_5 : u32;
        if(thread_0 >= u32(12))
        {
            running_5 = running_4 + totals_0[thread_0 - u32(12)];
        }
        else
        {
            running_5 = running_4;
        }
        workgroupBarrier();
        totals_0[thread_0] = running_5;
        workgroupBarrier();
        var running_6 : u32;
        if(thread_0 >= u32(16))
        {
            running_6 = running_5 + totals_0[thread_0 - u32(16)];
        }
        else
        {
            running_6 = running_5;
        }
        var running_7 : u32;
        if(thread_0 >= u32(32))
        {
            running_7 = running_6 + totals_0[thread_0 - u32(32)];
        }
        else
        {
            running_7 = running_6;
        }
        var running_8 : u32;
        if(thread_0 >= u32(48))
        {
            running_8 = running_7 + totals_0[thread_0 - u32(48)];
        }
        else
        {
            running_8 = running_7;
        }
        workgroupBarrier();
        totals_0[thread_0] = running_8;
        workgroupBarrier();
        var running_9 : u32;
        if(thread_0 >= u32(64))
        {
            running_9 = running_8 + totals_0[thread_0 - u32(64)];
        }
        else
        {
            running_9 = running_8;
        }
        var running_10 : u32;
        if(thread_0 >= u32(128))
        {
            running_10 = running_9 + totals_0[thread_0 - u32(128)];
        }
        else
        {
            running_10 = running_9;
        }
        var running_11 : u32;
        if(thread_0 >= u32(192))
        {
            running_11 = running_10 + totals_0[thread_0 - u32(192)];
        }
        else
        {
            running_11 = running_10;
        }
        var before_0 : u32 = carried_0 + running_11 - total_0;
        if(inside_0)
        {
            entryPointParams_sums_0[group_0.x * entryPointParams_0.parameters_0.pitch_0 + first_0 + thread_0] = vec4<u32>(before_0) + vec4<u32>(u32(0), _S2, _S3, total_0 - _S4);
        }
        var carried_1 : u32 = carried_0 + (totals_0[u32(127)] + totals_0[u32(63)]);
        first_0 = first_0 + u32(128);
        carried_0 = carried_1;
    }
    return;
}

