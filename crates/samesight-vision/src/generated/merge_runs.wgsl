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
fn merge_runs(@builtin(global_invocation_id) global_0 : vec3<u32>)
{
    var _S7 : u32 = min(entryPointParams_point_count_0[i32(0)], entryPointParams_0.parameters_0.capacity_0);
    var _S8 : SortParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S9 : u32 = global_0.x;
    if(((_S9 >= _S7) | ((((_S9 & ((entryPointParams_0.parameters_0.run_0 - u32(1))))) >= (entryPointParams_0.parameters_0.limit_0)))))
    {
        return;
    }
    var point_0 : vec4<u32> = entryPointParams_points_0[_S9];
    var first_0 : u32 = (_S9 & ((~(_S8.run_0 * u32(8) - u32(1)))));
    var _S10 : u32 = min(_S8.run_0, entryPointParams_0.parameters_0.limit_0);
    var before_0 : array<u32, i32(8)>;
    before_0[u32(0)] = u32(0);
    before_0[u32(1)] = u32(0);
    before_0[u32(2)] = u32(0);
    before_0[u32(3)] = u32(0);
    before_0[u32(4)] = u32(0);
    before_0[u32(5)] = u32(0);
    before_0[u32(6)] = u32(0);
    before_0[u32(7)] = u32(0);
    var step_0 : u32 = _S8.run_0;
    for(;;)
    {
        if(step_0 != u32(0))
        {
        }
        else
        {
            break;
        }
        var probe_0 : u32 = first_0 + before_0[u32(0)] + step_0 - u32(1);
        var inside_0 : bool = (((before_0[u32(0)] + step_0) <= _S10) & ((probe_0 < _S7)));
        before_0[u32(0)] = before_0[u32(0)] + select(u32(0), step_0, (inside_0 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_0, inside_0)], point_0)))));
        var probe_1 : u32 = first_0 + _S8.run_0 + before_0[u32(1)] + step_0 - u32(1);
        var inside_1 : bool = (((before_0[u32(1)] + step_0) <= _S10) & ((probe_1 < _S7)));
        before_0[u32(1)] = before_0[u32(1)] + select(u32(0), step_0, (inside_1 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_1, inside_1)], point_0)))));
        var probe_2 : u32 = first_0 + u32(2) * _S8.run_0 + before_0[u32(2)] + step_0 - u32(1);
        var inside_2 : bool = (((before_0[u32(2)] + step_0) <= _S10) & ((probe_2 < _S7)));
        before_0[u32(2)] = before_0[u32(2)] + select(u32(0), step_0, (inside_2 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_2, inside_2)], point_0)))));
        var probe_3 : u32 = first_0 + u32(3) * _S8.run_0 + before_0[u32(3)] + step_0 - u32(1);
        var inside_3 : bool = (((before_0[u32(3)] + step_0) <= _S10) & ((probe_3 < _S7)));
        before_0[u32(3)] = before_0[u32(3)] + select(u32(0), step_0, (inside_3 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_3, inside_3)], point_0)))));
        var probe_4 : u32 = first_0 + u32(4) * _S8.run_0 + before_0[u32(4)] + step_0 - u32(1);
        var inside_4 : bool = (((before_0[u32(4)] + step_0) <= _S10) & ((probe_4 < _S7)));
        before_0[u32(4)] = before_0[u32(4)] + select(u32(0), step_0, (inside_4 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_4, inside_4)], point_0)))));
        var probe_5 : u32 = first_0 + u32(5) * _S8.run_0 + before_0[u32(5)] + step_0 - u32(1);
        var inside_5 : bool = (((before_0[u32(5)] + step_0) <= _S10) & ((probe_5 < _S7)));
        before_0[u32(5)] = before_0[u32(5)] + select(u32(0), step_0, (inside_5 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_5, inside_5)], point_0)))));
        var probe_6 : u32 = first_0 + u32(6) * _S8.run_0 + before_0[u32(6)] + step_0 - u32(1);
        var inside_6 : bool = (((before_0[u32(6)] + step_0) <= _S10) & ((probe_6 < _S7)));
        before_0[u32(6)] = before_0[u32(6)] + select(u32(0), step_0, (inside_6 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_6, inside_6)], point_0)))));
        var probe_7 : u32 = first_0 + u32(7) * _S8.run_0 + before_0[u32(7)] + step_0 - u32(1);
        var inside_7 : bool = (((before_0[u32(7)] + step_0) <= _S10) & ((probe_7 < _S7)));
        before_0[u32(7)] = before_0[u32(7)] + select(u32(0), step_0, (inside_7 & ((precedes_0(entryPointParams_points_0[select(_S9, probe_7, inside_7)], point_0)))));
        step_0 = step_0 / u32(2);
    }
    var rank_0 : u32 = before_0[u32(0)] + before_0[u32(1)] + before_0[u32(2)] + before_0[u32(3)] + before_0[u32(4)] + before_0[u32(5)] + before_0[u32(6)] + before_0[u32(7)];
    if(rank_0 < (entryPointParams_0.parameters_0.limit_0))
    {
        entryPointParams_sorted_0[first_0 + rank_0] = point_0;
    }
    return;
}

