struct SweepParameters_std140_0
{
    @align(16) count_0 : u32,
    @align(4) train_count_0 : u32,
    @align(8) chunks_0 : u32,
    @align(4) subsets_0 : u32,
    @align(16) parts_0 : u32,
    @align(4) listing_0 : u32,
    @align(8) capacity_0 : u32,
    @align(4) shape_0 : u32,
    @align(16) reversed_0 : u32,
    @align(4) filter_queries_0 : u32,
    @align(8) filter_rows_0 : u32,
    @align(4) tolerance_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SweepParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_minima_0 : array<vec2<u32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_states_0 : array<vec4<u32>>;

fn precedes_0( a_0 : vec2<u32>,  b_0 : vec2<u32>) -> bool
{
    var _S1 : u32 = a_0.x;
    var _S2 : u32 = b_0.x;
    return ((_S1 < _S2) | ((((_S1 == _S2) & (((a_0.y) < (b_0.y)))))));
}

@compute
@workgroup_size(64, 1, 1)
fn bound_lists(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S3 : u32 = group_0.x;
    var slot_0 : u32 = _S3 * u32(64) + thread_0;
    if(slot_0 >= (entryPointParams_0.parameters_0.count_0))
    {
        return;
    }
    var farthest_0 : vec2<u32> = vec2<u32>(vec2<i32>(i32(0)));
    var subset_0 : u32 = u32(0);
    for(;;)
    {
        if(subset_0 < (entryPointParams_0.parameters_0.subsets_0))
        {
        }
        else
        {
            break;
        }
        var best_0 : vec2<u32> = vec2<u32>(u32(4294967295));
        var part_0 : u32 = u32(0);
        for(;;)
        {
            if(part_0 < (entryPointParams_0.parameters_0.parts_0))
            {
            }
            else
            {
                break;
            }
            var found_0 : vec2<u32> = entryPointParams_minima_0[((_S3 * entryPointParams_0.parameters_0.subsets_0 + subset_0) * entryPointParams_0.parameters_0.parts_0 + part_0) * u32(64) + thread_0];
            if(precedes_0(found_0, best_0))
            {
                best_0 = found_0;
            }
            part_0 = part_0 + u32(1);
        }
        if(precedes_0(farthest_0, best_0))
        {
            farthest_0 = best_0;
        }
        subset_0 = subset_0 + u32(1);
    }
    var state_0 : vec4<u32> = entryPointParams_states_0[slot_0];
    if(precedes_0(farthest_0, entryPointParams_states_0[slot_0].yz))
    {
        entryPointParams_states_0[slot_0] = vec4<u32>(state_0.x, farthest_0, u32(0));
    }
    return;
}

