struct PeakParameters_std140_0
{
    @align(16) rounds_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : PeakParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_source_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_target_0 : array<vec4<u32>>;

@compute
@workgroup_size(256, 1, 1)
fn copy_chunks(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S1 : u32 = entryPointParams_0.parameters_0.rounds_0 + group_0.x * u32(1024) + thread_0;
    var chunks_0 : array<vec4<u32>, i32(4)>;
    var _S2 : vec4<u32> = entryPointParams_source_0[_S1];
    chunks_0[u32(0)] = _S2;
    var _S3 : u32 = _S1 + u32(256);
    var _S4 : vec4<u32> = entryPointParams_source_0[_S3];
    chunks_0[u32(1)] = _S4;
    var _S5 : u32 = _S1 + u32(512);
    var _S6 : vec4<u32> = entryPointParams_source_0[_S5];
    chunks_0[u32(2)] = _S6;
    var _S7 : u32 = _S1 + u32(768);
    var _S8 : vec4<u32> = entryPointParams_source_0[_S7];
    chunks_0[u32(3)] = _S8;
    entryPointParams_target_0[_S1] = _S2;
    entryPointParams_target_0[_S3] = _S4;
    entryPointParams_target_0[_S5] = _S6;
    entryPointParams_target_0[_S7] = _S8;
    return;
}

