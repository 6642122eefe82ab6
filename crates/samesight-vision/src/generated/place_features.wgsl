struct SelectParameters_std140_0
{
    @align(16) capacity_0 : u32,
    @align(4) limit_0 : u32,
    @align(8) feature_capacity_0 : u32,
    @align(4) upright_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SelectParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_point_count_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_points_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_orientations_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_run_totals_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_features_0 : array<vec4<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_summary_0 : array<u32>;

var<workgroup> counts_0 : array<u32, i32(256)>;

var<workgroup> earlier_0 : atomic<u32>;

@compute
@workgroup_size(256, 1, 1)
fn place_features(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S1 : u32 = min(min(entryPointParams_point_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0), entryPointParams_0.parameters_0.limit_0);
    var _S2 : u32 = group_0.x;
    var _S3 : u32 = _S2 * u32(256);
    var index_0 : u32 = _S3 + thread_0;
    if(index_0 == u32(0))
    {
        entryPointParams_summary_0[i32(0)] = entryPointParams_point_count_0[i32(0)];
        if(_S1 == u32(0))
        {
            entryPointParams_summary_0[i32(1)] = u32(0);
        }
    }
    if(_S3 >= _S1)
    {
        return;
    }
    var own_0 : u32;
    var first_0 : u32;
    var i_0 : u32;
    var angle_0 : u32;
    if((entryPointParams_0.parameters_0.upright_0) == u32(0))
    {
        if(index_0 < _S1)
        {
            own_0 = entryPointParams_orientations_0[u32(5) * index_0];
        }
        else
        {
            own_0 = u32(0);
        }
        counts_0[thread_0] = own_0;
        if(thread_0 == u32(0))
        {
            atomicStore(&(earlier_0), u32(0));
        }
        workgroupBarrier();
        first_0 = thread_0;
        i_0 = u32(0);
        for(;;)
        {
            if(first_0 < _S2)
            {
            }
            else
            {
                break;
            }
            var sum_0 : u32 = i_0 + entryPointParams_run_totals_0[first_0];
            first_0 = first_0 + u32(256);
            i_0 = sum_0;
        }
        var _S4 : u32 = atomicAdd(&(earlier_0), i_0);
        angle_0 = u32(1);
        i_0 = own_0;
        for(;;)
        {
            if(angle_0 < u32(256))
            {
            }
            else
            {
                break;
            }
            if(thread_0 >= angle_0)
            {
                i_0 = i_0 + counts_0[thread_0 - angle_0];
            }
            workgroupBarrier();
            counts_0[thread_0] = i_0;
            workgroupBarrier();
            angle_0 = angle_0 * u32(2);
        }
        var _S5 : u32 = atomicLoad(&(earlier_0));
        first_0 = _S5 + i_0 - own_0;
    }
    else
    {
        own_0 = u32(1);
        first_0 = index_0;
    }
    if(index_0 >= _S1)
    {
        return;
    }
    var _S6 : vec4<u32> = entryPointParams_points_0[index_0];
    i_0 = u32(0);
    for(;;)
    {
        var _S7 : u32 = first_0 + i_0;
        if(((i_0 < own_0) & ((_S7 < (min(entryPointParams_0.parameters_0.limit_0, entryPointParams_0.parameters_0.feature_capacity_0))))))
        {
        }
        else
        {
            break;
        }
        if((entryPointParams_0.parameters_0.upright_0) == u32(0))
        {
            angle_0 = entryPointParams_orientations_0[u32(5) * index_0 + u32(1) + i_0];
        }
        else
        {
            angle_0 = u32(0);
        }
        entryPointParams_features_0[_S7] = vec4<u32>(angle_0, _S6.yzw);
        i_0 = i_0 + u32(1);
    }
    if(index_0 == (_S1 - u32(1)))
    {
        entryPointParams_summary_0[i32(1)] = min(first_0 + own_0, entryPointParams_0.parameters_0.limit_0);
    }
    return;
}

