struct HalveParameters_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) threads_0 : u32,
    @align(4) start_0 : u32,
    @align(16) finer_start_0 : u32,
    @align(4) finer_width_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : HalveParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_frame_0 : array<u32>;

fn corner_near_0( pixel_0 : u32,  corner_0 : u32,  width_1 : u32,  height_1 : u32) -> vec2<u32>
{
    var _S1 : u32 = pixel_0 % width_1;
    var _S2 : u32 = _S1 + corner_0 % u32(2);
    var _S3 : u32 = pixel_0 / width_1;
    return min(vec2<u32>(_S2, _S3 + corner_0 / u32(2)), vec2<u32>(width_1, height_1) - vec2<u32>(u32(1)));
}

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

@compute
@workgroup_size(256, 1, 1)
fn halve_frame(@builtin(global_invocation_id) thread_0 : vec3<u32>)
{
    var pixel_1 : u32 = thread_0.x;
    for(;;)
    {
        if(pixel_1 < (entryPointParams_0.p_0.width_0 * entryPointParams_0.p_0.height_0))
        {
        }
        else
        {
            break;
        }
        var near_0 : vec2<u32> = corner_near_0(pixel_1, u32(0), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var quad_0 : u32 = (u32(0) | ((((((dot4_0(entryPointParams_frame_0[entryPointParams_0.p_0.finer_start_0 + u32(2) * (near_0.y * entryPointParams_0.p_0.finer_width_0 + near_0.x)], u32(16843009), u32(2))) >> (u32(2)))) << (u32(0))))));
        var near_1 : vec2<u32> = corner_near_0(pixel_1, u32(1), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var quad_1 : u32 = (quad_0 | ((((((dot4_0(entryPointParams_frame_0[entryPointParams_0.p_0.finer_start_0 + u32(2) * (near_1.y * entryPointParams_0.p_0.finer_width_0 + near_1.x)], u32(16843009), u32(2))) >> (u32(2)))) << (u32(8))))));
        var near_2 : vec2<u32> = corner_near_0(pixel_1, u32(2), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var quad_2 : u32 = (quad_1 | ((((((dot4_0(entryPointParams_frame_0[entryPointParams_0.p_0.finer_start_0 + u32(2) * (near_2.y * entryPointParams_0.p_0.finer_width_0 + near_2.x)], u32(16843009), u32(2))) >> (u32(2)))) << (u32(16))))));
        var near_3 : vec2<u32> = corner_near_0(pixel_1, u32(3), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        entryPointParams_frame_0[entryPointParams_0.p_0.start_0 + pixel_1] = (quad_2 | ((((((dot4_0(entryPointParams_frame_0[entryPointParams_0.p_0.finer_start_0 + u32(2) * (near_3.y * entryPointParams_0.p_0.finer_width_0 + near_3.x)], u32(16843009), u32(2))) >> (u32(2)))) << (u32(24))))));
        pixel_1 = pixel_1 + entryPointParams_0.p_0.threads_0;
    }
    return;
}

