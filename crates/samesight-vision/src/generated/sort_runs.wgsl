struct SortParameters_std140_0
{
    @align(16) capacity_0 : u32,
    @align(4) run_0 : u32,
    @align(8) limit_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SortParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_point_count_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_points_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_sorted_0 : array<vec4<u32>>;

var<workgroup> run_points_0 : array<vec4<u32>, i32(256)>;

fn precedes_0( a_0 : vec4<u32>,  b_0 : vec4<u32>) -> bool
{
    var _S1 : u32 = a_0.x;
    var _S2 : u32 = b_0.x;
    var _S3 : u32 = a_0.y;
    var _S4 : u32 = b_0.y;
    var _S5 : u32 = a_0.z;
    var _S6 : u32 = b_0.z;
    return ((_S1 < _S2) | ((((_S1 == _S2) & ((((_S3 < _S4) | ((((_S3 == _S4) & ((((_S5 < _S6) | ((((_S5 == _S6) & (((a_0.w) < (b_0.w)))))))))))))))))));
}

@compute
@workgroup_size(256, 1, 1)
fn sort_runs(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var first_0 : u32 = group_0.x * u32(256);
    var _S7 : u32 = min(entryPointParams_point_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0);
    if(first_0 >= _S7)
    {
        return;
    }
    var _S8 : vec4<u32> = vec4<u32>(u32(4294967295));
    var _S9 : u32 = first_0 + thread_0;
    var point_0 : vec4<u32>;
    if(_S9 < _S7)
    {
        point_0 = entryPointParams_points_0[_S9];
    }
    else
    {
        point_0 = _S8;
    }
    run_points_0[thread_0] = point_0;
    workgroupBarrier();
    var start_0 : u32 = u32(0);
    var rank_0 : u32 = u32(0);
    var equals_0 : u32 = u32(0);
    for(;;)
    {
        if(start_0 < u32(256))
        {
        }
        else
        {
            break;
        }
        var _S10 : u32 = point_0.x;
        var rank_1 : u32 = rank_0 + u32((run_points_0[start_0].x) < _S10) + u32((run_points_0[start_0 + u32(1)].x) < _S10) + u32((run_points_0[start_0 + u32(2)].x) < _S10) + u32((run_points_0[start_0 + u32(3)].x) < _S10) + u32((run_points_0[start_0 + u32(4)].x) < _S10) + u32((run_points_0[start_0 + u32(5)].x) < _S10) + u32((run_points_0[start_0 + u32(6)].x) < _S10) + u32((run_points_0[start_0 + u32(7)].x) < _S10) + u32((run_points_0[start_0 + u32(8)].x) < _S10) + u32((run_points_0[start_0 + u32(9)].x) < _S10) + u32((run_points_0[start_0 + u32(10)].x) < _S10) + u32((run_points_0[start_0 + u32(11)].x) < _S10) + u32((run_points_0[start_0 + u32(12)].x) < _S10) + u32((run_points_0[start_0 + u32(13)].x) < _S10) + u32((run_points_0[start_0 + u32(14)].x) < _S10) + u32((run_points_0[start_0 + u32(15)].x) < _S10);
        var equals_1 : u32 = equals_0 + u32((run_points_0[start_0].x) == _S10) + u32((run_points_0[start_0 + u32(1)].x) == _S10) + u32((run_points_0[start_0 + u32(2)].x) == _S10) + u32((run_points_0[start_0 + u32(3)].x) == _S10) + u32((run_points_0[start_0 + u32(4)].x) == _S10) + u32((run_points_0[start_0 + u32(5)].x) == _S10) + u32((run_points_0[start_0 + u32(6)].x) == _S10) + u32((run_points_0[start_0 + u32(7)].x) == _S10) + u32((run_points_0[start_0 + u32(8)].x) == _S10) + u32((run_points_0[start_0 + u32(9)].x) == _S10) + u32((run_points_0[start_0 + u32(10)].x) == _S10) + u32((run_points_0[start_0 + u32(11)].x) == _S10) + u32((run_points_0[start_0 + u32(12)].x) == _S10) + u32((run_points_0[start_0 + u32(13)].x) == _S10) + u32((run_points_0[start_0 + u32(14)].x) == _S10) + u32((run_points_0[start_0 + u32(15)].x) == _S10);
        start_0 = start_0 + u32(16);
        rank_0 = rank_1;
        equals_0 = equals_1;
    }
    if(_S9 >= _S7)
    {
        return;
    }
    if(equals_0 > u32(1))
    {
        var i_0 : u32 = u32(0);
        rank_0 = u32(0);
        for(;;)
        {
            if(i_0 < u32(256))
            {
            }
            else
            {
                break;
            }
            var rank_2 : u32 = rank_0 + u32(precedes_0(run_points_0[i_0], point_0));
            i_0 = i_0 + u32(1);
            rank_0 = rank_2;
        }
    }
    entryPointParams_sorted_0[first_0 + rank_0] = point_0;
    return;
}

