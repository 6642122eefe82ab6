struct PackParameters_std140_0
{
    @align(16) width_0 : u32,
    @align(4) height_0 : u32,
    @align(8) threads_0 : u32,
    @align(4) pitch_0 : u32,
    @align(16) channels_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : PackParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_bytes_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_frame_0 : array<u32>;

fn corner_near_0( pixel_0 : u32,  corner_0 : u32,  width_1 : u32,  height_1 : u32) -> vec2<u32>
{
    var _S1 : u32 = pixel_0 % width_1;
    var _S2 : u32 = _S1 + corner_0 % u32(2);
    var _S3 : u32 = pixel_0 / width_1;
    return min(vec2<u32>(_S2, _S3 + corner_0 / u32(2)), vec2<u32>(width_1, height_1) - vec2<u32>(u32(1)));
}

fn load_byte_0( _S4 : u32) -> u32
{
    return (((entryPointParams_bytes_0[(_S4 >> (u32(2)))] >> ((((_S4 & (u32(3)))) * u32(8))))) & (u32(255)));
}

@compute
@workgroup_size(256, 1, 1)
fn pack_frame(@builtin(global_invocation_id) thread_0 : vec3<u32>)
{
    var _S5 : u32 = entryPointParams_0.p_0.width_0 * entryPointParams_0.p_0.height_0;
    var _S6 : u32 = u32((entryPointParams_0.p_0.channels_0) > u32(2));
    var pixel_1 : u32 = thread_0.x;
    for(;;)
    {
        if(pixel_1 < _S5)
        {
        }
        else
        {
            break;
        }
        var near_0 : vec2<u32> = corner_near_0(pixel_1, u32(0), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var at_0 : u32 = near_0.y * entryPointParams_0.p_0.pitch_0 + near_0.x * entryPointParams_0.p_0.channels_0;
        var _S7 : u32 = load_byte_0(at_0);
        var _S8 : u32 = load_byte_0(at_0 + _S6);
        var _S9 : u32 = u32(2) * _S6;
        var _S10 : u32 = load_byte_0(at_0 + _S9);
        entryPointParams_frame_0[pixel_1] = (((_S7 | (((_S8 << (u32(8))))))) | (((_S10 << (u32(16))))));
        var quad_0 : u32 = (u32(0) | ((((((u32(77) * _S7 + u32(150) * _S8 + u32(29) * _S10 + u32(128)) >> (u32(8)))) << (u32(0))))));
        var near_1 : vec2<u32> = corner_near_0(pixel_1, u32(1), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var at_1 : u32 = near_1.y * entryPointParams_0.p_0.pitch_0 + near_1.x * entryPointParams_0.p_0.channels_0;
        var quad_1 : u32 = (quad_0 | ((((((u32(77) * load_byte_0(at_1) + u32(150) * load_byte_0(at_1 + _S6) + u32(29) * load_byte_0(at_1 + _S9) + u32(128)) >> (u32(8)))) << (u32(8))))));
        var near_2 : vec2<u32> = corner_near_0(pixel_1, u32(2), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var at_2 : u32 = near_2.y * entryPointParams_0.p_0.pitch_0 + near_2.x * entryPointParams_0.p_0.channels_0;
        var quad_2 : u32 = (quad_1 | ((((((u32(77) * load_byte_0(at_2) + u32(150) * load_byte_0(at_2 + _S6) + u32(29) * load_byte_0(at_2 + _S9) + u32(128)) >> (u32(8)))) << (u32(16))))));
        var near_3 : vec2<u32> = corner_near_0(pixel_1, u32(3), entryPointParams_0.p_0.width_0, entryPointParams_0.p_0.height_0);
        var at_3 : u32 = near_3.y * entryPointParams_0.p_0.pitch_0 + near_3.x * entryPointParams_0.p_0.channels_0;
        entryPointParams_frame_0[_S5 + pixel_1] = (quad_2 | ((((((u32(77) * load_byte_0(at_3) + u32(150) * load_byte_0(at_3 + _S6) + u32(29) * load_byte_0(at_3 + _S9) + u32(128)) >> (u32(8)))) << (u32(24))))));
        pixel_1 = pixel_1 + entryPointParams_0.p_0.threads_0;
    }
    return;
}

