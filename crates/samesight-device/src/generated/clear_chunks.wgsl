struct ClearParameters_std140_0
{
    @align(16) chunks_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : ClearParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_target_0 : array<vec4<u32>>;

@compute
@workgroup_size(256, 1, 1)
fn clear_chunks(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var first_0 : u32 = group_0.x * u32(4096);
    var _S1 : u32 = min(first_0 + u32(4096), entryPointParams_0.parameters_0.chunks_0);
    var chunk_0 : u32 = first_0 + thread_0;
    for(;;)
    {
        if(chunk_0 < _S1)
        {
        }
        else
        {
            break;
        }
        entryPointParams_target_0[chunk_0] = vec4<u32>(vec4<i32>(i32(0)));
        chunk_0 = chunk_0 + u32(256);
    }
    return;
}

