struct SelfTestParameters_std140_0
{
    @align(16) shift_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : SelfTestParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_inputs_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_words_0 : array<u32>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

var<workgroup> mirror_0 : array<u32, i32(64)>;

var<workgroup> total_0 : atomic<u32>;

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn dot4_0( a_0 : u32,  b_0 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_0), (b_0)) + (sum_0)));
}

fn dot16_0( a_1 : vec4<u32>,  b_1 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_1.w, b_1.w, dot4_0(a_1.z, b_1.z, dot4_0(a_1.y, b_1.y, dot4_0(a_1.x, b_1.x, sum_1))));
}

fn mul_high_0( a_2 : u32,  b_2 : u32) -> u32
{
    var _S2 : u32 = (a_2 >> (u32(16)));
    var _S3 : u32 = (b_2 & (u32(65535)));
    var _S4 : u32 = (a_2 & (u32(65535)));
    var first_0 : u32 = _S2 * _S3 + (((_S4 * _S3) >> (u32(16))));
    var _S5 : u32 = (b_2 >> (u32(16)));
    return _S2 * _S5 + ((first_0 >> (u32(16)))) + (((_S4 * _S5 + ((first_0 & (u32(65535))))) >> (u32(16))));
}

fn upper_halves_0( low_0 : u32,  high_0 : u32) -> u32
{
    return (((low_0 >> (u32(16)))) | (((high_0 & (u32(4294901760))))));
}

fn floor_sqrt_0( value_2 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_2)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_2);
    var _S6 : u32 = root_1 + u32(1);
    return root_1 + u32((_S6 * _S6) <= value_2);
}

fn count_bits_0( words_0 : vec4<u32>,  sum_2 : u32) -> u32
{
    return sum_2 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn slide_0( low_1 : u32,  high_1 : u32,  bytes_0 : u32) -> u32
{
    var _S7 : u32 = u32(8) * bytes_0;
    return (((low_1 >> (_S7))) | (((((high_1 << (u32(8)))) << ((u32(24) - _S7))))));
}

fn load4_0( _S8 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_words_0[_S8], entryPointParams_words_0[_S8 + u32(1)], entryPointParams_words_0[_S8 + u32(2)], entryPointParams_words_0[_S8 + u32(3)]);
}

fn load_half_0( _S9 : u32) -> u32
{
    return (((entryPointParams_inputs_0[(_S9 >> (u32(1)))] >> ((((_S9 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S10 : u32) -> u32
{
    return (((entryPointParams_inputs_0[(_S10 >> (u32(2)))] >> ((((_S10 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn load4_1( _S11 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_inputs_0[_S11], entryPointParams_inputs_0[_S11 + u32(1)], entryPointParams_inputs_0[_S11 + u32(2)], entryPointParams_inputs_0[_S11 + u32(3)]);
}

@compute
@workgroup_size(64, 1, 1)
fn self_test(@builtin(local_invocation_index) thread_0 : u32)
{
    var _S12 : u32 = u32(4) * thread_0;
    var _S13 : vec4<u32> = load4_0(_S12);
    var _S14 : u32 = _S13.x;
    mirror_0[thread_0] = _S14;
    if(thread_0 == u32(0))
    {
        atomicStore(&(total_0), u32(0));
    }
    workgroupBarrier();
    var _S15 : u32 = _S13.y;
    var _S16 : u32 = atomicAdd(&(total_0), _S15);
    workgroupBarrier();
    var _S17 : u32 = top_bit_0((_S14 | (u32(1))));
    var _S18 : u32 = _S13.z;
    var _S19 : u32 = dot4_0(_S14, _S15, _S18);
    var _S20 : u32 = dot16_0(_S13, _S13.wzyx, u32(1));
    var _S21 : u32 = mul_high_0(_S14, _S15);
    var _S22 : u32 = upper_halves_0(_S14, _S15);
    var _S23 : u32 = floor_sqrt_0((_S18 >> (u32(1))));
    var _S24 : u32 = ((_S13.w) >> (u32(17)));
    var _S25 : u32 = floor_sqrt_0(_S24 * _S24 - min(_S24, (_S14 & (u32(1)))));
    var _S26 : u32 = load_half_0(thread_0);
    var _S27 : u32 = load_byte_0(u32(97) + thread_0);
    var _S28 : u32 = count_bits_0(load4_1(_S12), u32(1));
    var _S29 : u32 = slide_0(_S14, _S15, thread_0 % u32(4));
    var _S30 : u32 = _S14 / ((_S15 | (u32(1))));
    var _S31 : u32 = u32((i32(_S14) >> ((entryPointParams_0.parameters_0.shift_0))));
    var _S32 : u32 = mirror_0[u32(63) - thread_0];
    var _S33 : u32 = atomicLoad(&(total_0));
    var _S34 : u32 = u32(256) + thread_0 * u32(15);
    entryPointParams_words_0[_S34] = _S17;
    entryPointParams_words_0[_S34 + u32(1)] = _S19;
    entryPointParams_words_0[_S34 + u32(2)] = _S20;
    entryPointParams_words_0[_S34 + u32(3)] = _S21;
    entryPointParams_words_0[_S34 + u32(4)] = _S22;
    entryPointParams_words_0[_S34 + u32(5)] = _S23;
    entryPointParams_words_0[_S34 + u32(6)] = _S25;
    entryPointParams_words_0[_S34 + u32(7)] = _S26;
    entryPointParams_words_0[_S34 + u32(8)] = _S27;
    entryPointParams_words_0[_S34 + u32(9)] = _S28;
    entryPointParams_words_0[_S34 + u32(10)] = _S29;
    entryPointParams_words_0[_S34 + u32(11)] = _S30;
    entryPointParams_words_0[_S34 + u32(12)] = _S31;
    entryPointParams_words_0[_S34 + u32(13)] = _S32;
    entryPointParams_words_0[_S34 + u32(14)] = _S33;
    return;
}

