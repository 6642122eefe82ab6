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

struct Double_0
{
     bits_0 : vec2<u32>,
};

fn Double_x24init_0( bits_1 : vec2<u32>) -> Double_0
{
    var _S2 : Double_0;
    _S2.bits_0 = bits_1;
    return _S2;
}

fn double_near_one_0( bits_2 : vec2<u32>) -> Double_0
{
    return Double_x24init_0(vec2<u32>(bits_2.x, ((((bits_2.y) & (u32(2248146943)))) | (u32(973078528)))));
}

fn less_0( a_0 : vec2<u32>,  b_0 : vec2<u32>) -> bool
{
    var _S3 : u32 = a_0.y;
    var _S4 : u32 = b_0.y;
    return select(_S3 < _S4, (a_0.x) < (b_0.x), _S3 == _S4);
}

fn Double_exponent_0( this_0 : Double_0) -> i32
{
    return i32(((((this_0.bits_0.y) >> (u32(20)))) & (u32(2047))));
}

fn shift_up_0( a_1 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S5 : u32 = a_1.x;
    var _S6 : u32 = (_S5 << (part_0));
    return select(vec2<u32>(u32(0), _S6), vec2<u32>(_S6, ((((a_1.y) << (part_0))) | (((((_S5 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn Double_significand_0( this_1 : Double_0) -> vec2<u32>
{
    return shift_up_0(vec2<u32>(this_1.bits_0.x, ((((this_1.bits_0.y) & (u32(1048575)))) | (u32(1048576)))), u32(10));
}

fn shift_down_0( a_2 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S7 : u32 = a_2.y;
    var _S8 : u32 = (_S7 >> (part_1));
    return select(vec2<u32>(_S8, u32(0)), vec2<u32>(((((a_2.x) >> (part_1))) | (((((_S7 << (u32(1)))) << ((u32(31) - part_1)))))), _S8), by_1 < u32(32));
}

fn minus_0( a_3 : vec2<u32>,  b_1 : vec2<u32>) -> vec2<u32>
{
    var _S9 : u32 = a_3.x;
    var _S10 : u32 = b_1.x;
    return vec2<u32>(_S9 - _S10, a_3.y - b_1.y - u32(_S9 < _S10));
}

fn plus_0( a_4 : vec2<u32>,  b_2 : vec2<u32>) -> vec2<u32>
{
    var _S11 : u32 = a_4.x;
    var _S12 : u32 = _S11 + b_2.x;
    return vec2<u32>(_S12, a_4.y + b_2.y + u32(_S12 < _S11));
}

fn Double_is_zero_0( this_2 : Double_0) -> bool
{
    return (Double_exponent_0(this_2)) == i32(0);
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_2 : vec2<u32>) -> Double_0
{
    var _S13 : u32 = value_2.y;
    var _S14 : bool = _S13 != u32(0);
    var _S15 : u32 = value_2.x;
    var top_0 : u32 = select(u32(0), u32(32), _S14) + top_bit_0(select((_S15 | (u32(1))), _S13, _S14));
    var _S16 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_2, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S16 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S15 | (_S13))) == u32(0), _S16 <= i32(0)))))));
}

fn sum_bits_0( a_5 : vec2<u32>,  b_3 : vec2<u32>) -> vec2<u32>
{
    var _S17 : u32 = a_5.y;
    var _S18 : u32 = b_3.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_5.x, (_S17 & (u32(2147483647)))), vec2<u32>(b_3.x, (_S18 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_5, b_3, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_3, a_5, swapped_0));
    var _S19 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S19 - Double_exponent_0(small_0), i32(63)));
    var _S20 : vec2<u32> = Double_significand_0(small_0);
    var _S21 : vec2<u32> = shift_down_0(_S20, gap_0);
    var aligned_0 : vec2<u32> = _S21;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S21, gap_0)) != _S20))))));
    return select(rounded_0(((large_0.bits_0.y) & (u32(2147483648))), _S19, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S17 ^ (_S18))) & (u32(2147483648)))) != u32(0)))).bits_0, large_0.bits_0, Double_is_zero_0(small_0));
}

fn x2B_0( a_6 : Double_0,  b_4 : Double_0) -> Double_0
{
    return Double_x24init_0(sum_bits_0(a_6.bits_0, b_4.bits_0));
}

fn mul_high_0( a_7 : u32,  b_5 : u32) -> u32
{
    var _S22 : u32 = (a_7 >> (u32(16)));
    var _S23 : u32 = (b_5 & (u32(65535)));
    var _S24 : u32 = (a_7 & (u32(65535)));
    var first_0 : u32 = _S22 * _S23 + (((_S24 * _S23) >> (u32(16))));
    var _S25 : u32 = (b_5 >> (u32(16)));
    return _S22 * _S25 + ((first_0 >> (u32(16)))) + (((_S24 * _S25 + ((first_0 & (u32(65535))))) >> (u32(16))));
}

fn product_0( a_8 : u32,  b_6 : u32) -> vec2<u32>
{
    return vec2<u32>(a_8 * b_6, mul_high_0(a_8, b_6));
}

fn product_bits_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> vec2<u32>
{
    var _S26 : Double_0 = Double_x24init_0(a_9);
    var first_1 : vec2<u32> = Double_significand_0(_S26);
    var _S27 : Double_0 = Double_x24init_0(b_7);
    var second_0 : vec2<u32> = Double_significand_0(_S27);
    var _S28 : u32 = first_1.x;
    var _S29 : u32 = second_0.x;
    var lowest_0 : vec2<u32> = product_0(_S28, _S29);
    var _S30 : u32 = second_0.y;
    var _S31 : u32 = first_1.y;
    var middle_0 : vec2<u32> = plus_0(plus_0(product_0(_S28, _S30), product_0(_S31, _S29)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S31, _S30), vec2<u32>(middle_0.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_0.x)))) != u32(0))));
    var _S32 : i32 = Double_exponent_0(_S26);
    var _S33 : i32 = Double_exponent_0(_S27);
    return rounded_0(((((a_9.y) ^ ((b_7.y)))) & (u32(2147483648))), select(_S32 + _S33 - i32(1021), i32(0), (min(_S32, _S33)) == i32(0)), upper_0).bits_0;
}

fn x2A_0( a_10 : Double_0,  b_8 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_10.bits_0, b_8.bits_0));
}

fn reciprocal_bits_0( a_11 : vec2<u32>) -> vec2<u32>
{
    var _S34 : Double_0 = Double_x24init_0(a_11);
    var _S35 : vec2<u32> = Double_significand_0(_S34);
    const _S36 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_0 : vec2<u32> = _S36;
    var bit_0 : u32 = u32(0);
    for(;;)
    {
        if(bit_0 < u32(56))
        {
        }
        else
        {
            break;
        }
        var fits_0 : bool = !less_0(rest_0, _S35);
        var _S37 : vec2<u32> = shift_up_0(select(rest_0, minus_0(rest_0, _S35), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S38 : u32 = bit_0 + u32(1);
        rest_0 = _S37;
        bit_0 = _S38;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_0.x) | ((rest_0.y)))) != u32(0))));
    return rounded_0(((a_11.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S34), quotient_0).bits_0;
}

fn reciprocal_0( a_12 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_12.bits_0));
}

fn dot4_0( a_13 : u32,  b_9 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_13), (b_9)) + (sum_0)));
}

fn dot16_0( a_14 : vec4<u32>,  b_10 : vec4<u32>,  sum_1 : u32) -> u32
{
    return dot4_0(a_14.w, b_10.w, dot4_0(a_14.z, b_10.z, dot4_0(a_14.y, b_10.y, dot4_0(a_14.x, b_10.x, sum_1))));
}

fn upper_halves_0( low_0 : u32,  high_0 : u32) -> u32
{
    return (((low_0 >> (u32(16)))) | (((high_0 & (u32(4294901760))))));
}

fn floor_sqrt_0( value_3 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_3)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_3);
    var _S39 : u32 = root_1 + u32(1);
    return root_1 + u32((_S39 * _S39) <= value_3);
}

fn count_bits_0( words_0 : vec4<u32>,  sum_2 : u32) -> u32
{
    return sum_2 + countOneBits(words_0.x) + countOneBits(words_0.y) + countOneBits(words_0.z) + countOneBits(words_0.w);
}

fn slide_0( low_1 : u32,  high_1 : u32,  bytes_0 : u32) -> u32
{
    var _S40 : u32 = u32(8) * bytes_0;
    return (((low_1 >> (_S40))) | (((((high_1 << (u32(8)))) << ((u32(24) - _S40))))));
}

fn weigh_bytes_0( weights_0 : u32,  a_15 : u32,  first_2 : u32,  b_11 : u32,  second_1 : u32,  sum_3 : i32) -> i32
{
    return sum_3 + ((i32((weights_0 << (u32(16)))) >> (u32(16)))) * i32((((a_15 >> ((u32(8) * first_2)))) & (u32(255)))) + ((i32(weights_0) >> (u32(16)))) * i32((((b_11 >> ((u32(8) * second_1)))) & (u32(255))));
}

fn nearest_int_0( value_4 : f32) -> i32
{
    return (bitcast<i32>((value_4 + 1.2582912e+07f))) - i32(1262485504);
}

fn add_product_0( sum_4 : f32,  a_16 : f32,  b_12 : f32) -> f32
{
    return sum_4 + a_16 * b_12;
}

fn double_of_0( value_5 : i32,  power_0 : i32) -> Double_0
{
    return rounded_0((u32(value_5) & (u32(2147483648))), i32(1085) + power_0, vec2<u32>(u32(abs(value_5)), u32(0)));
}

fn x2D_0( a_17 : Double_0,  b_13 : Double_0) -> Double_0
{
    return x2B_0(a_17, Double_x24init_0(vec2<u32>(b_13.bits_0.x, ((b_13.bits_0.y) ^ (u32(2147483648))))));
}

fn Double_is_negative_0( this_3 : Double_0) -> bool
{
    return (this_3.bits_0.y) >= u32(2148532224);
}

fn floor_of_0( a_18 : Double_0,  power_1 : i32) -> i32
{
    var gap_1 : u32 = u32(clamp(i32(1085) - power_1 - Double_exponent_0(a_18), i32(0), i32(63)));
    var _S41 : vec2<u32> = Double_significand_0(a_18);
    var whole_0 : vec2<u32> = shift_down_0(_S41, gap_1);
    var _S42 : i32 = i32(whole_0.x);
    return select(_S42, - _S42 - i32((any(((shift_up_0(whole_0, gap_1)) != _S41)))), Double_is_negative_0(a_18));
}

fn Double_is_below_0( this_4 : Double_0,  power_2 : i32) -> bool
{
    return (Double_exponent_0(this_4)) < (i32(1023) + power_2);
}

fn float_bits_of_0( a_19 : Double_0) -> u32
{
    var value_6 : vec2<u32> = Double_significand_0(a_19);
    var _S43 : u32 = value_6.y;
    var kept_2 : u32 = (_S43 >> (u32(7)));
    return select(((((a_19.bits_0.y) & (u32(2147483648)))) | ((min(((u32(min(Double_exponent_0(a_19) - i32(897), i32(255))) << (u32(23)))) + kept_2 + u32((((((_S43 & (u32(127)))) | (u32((value_6.x) != u32(0))))) + ((kept_2 & (u32(1))))) > u32(64)), u32(2139095040))))), u32(0), Double_is_below_0(a_19, i32(-126)));
}

fn load4_0( _S44 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_words_0[_S44], entryPointParams_words_0[_S44 + u32(1)], entryPointParams_words_0[_S44 + u32(2)], entryPointParams_words_0[_S44 + u32(3)]);
}

fn load_half_0( _S45 : u32) -> u32
{
    return (((entryPointParams_inputs_0[(_S45 >> (u32(1)))] >> ((((_S45 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_after_0( _S46 : u32,  _S47 : u32) -> u32
{
    return entryPointParams_inputs_0[_S46 + _S47];
}

fn load_byte_0( _S48 : u32) -> u32
{
    return (((entryPointParams_inputs_0[(_S48 >> (u32(2)))] >> ((((_S48 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn load4_1( _S49 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_inputs_0[_S49], entryPointParams_inputs_0[_S49 + u32(1)], entryPointParams_inputs_0[_S49 + u32(2)], entryPointParams_inputs_0[_S49 + u32(3)]);
}

@compute
@workgroup_size(64, 1, 1)
fn self_test(@builtin(local_invocation_index) thread_0 : u32)
{
    var _S50 : u32 = u32(4) * thread_0;
    var _S51 : vec4<u32> = load4_0(_S50);
    var _S52 : u32 = _S51.x;
    mirror_0[thread_0] = _S52;
    if(thread_0 == u32(0))
    {
        atomicStore(&(total_0), u32(0));
    }
    workgroupBarrier();
    var _S53 : u32 = _S51.y;
    var _S54 : u32 = atomicAdd(&(total_0), _S53);
    workgroupBarrier();
    var a_20 : Double_0 = double_near_one_0(_S51.xy);
    var b_14 : Double_0 = double_near_one_0(_S51.zw);
    var sum_5 : Double_0 = x2B_0(a_20, b_14);
    var product_1 : Double_0 = x2A_0(a_20, b_14);
    var inverse_0 : Double_0 = reciprocal_0(a_20);
    var _S55 : u32 = top_bit_0((_S52 | (u32(1))));
    var _S56 : u32 = _S51.z;
    var _S57 : u32 = dot4_0(_S52, _S53, _S56);
    var _S58 : u32 = dot16_0(_S51, _S51.wzyx, u32(1));
    var _S59 : u32 = mul_high_0(_S52, _S53);
    var _S60 : u32 = upper_halves_0(_S52, _S53);
    var _S61 : u32 = floor_sqrt_0((_S56 >> (u32(1))));
    var _S62 : u32 = ((_S51.w) >> (u32(17)));
    var _S63 : u32 = floor_sqrt_0(_S62 * _S62 - min(_S62, (_S52 & (u32(1)))));
    var _S64 : u32 = load_half_0(thread_0) + load_after_0(thread_0, u32(2));
    var _S65 : u32 = load_byte_0(u32(97) + thread_0);
    var _S66 : u32 = count_bits_0(load4_1(_S50), u32(1));
    var _S67 : u32 = slide_0(_S52, _S53, thread_0 % u32(4));
    var _S68 : u32 = _S52 / ((_S53 | (u32(1))));
    var _S69 : i32 = i32(_S52);
    var _S70 : u32 = u32((_S69 >> ((entryPointParams_0.parameters_0.shift_0))));
    var _S71 : u32 = mirror_0[u32(63) - thread_0];
    var _S72 : u32 = atomicLoad(&(total_0));
    var _S73 : u32 = u32(weigh_bytes_0(_S52, _S53, u32(3), _S56, u32(1), i32(7)));
    var _S74 : u32 = u32(nearest_int_0(f32((((_S69 >> (u32(9)))) | (i32(1)))) * 0.25f));
    var _S75 : u32 = (bitcast<u32>((add_product_0(3.0f, f32((_S52 >> (u32(21)))), f32((_S53 >> (u32(21))))))));
    var _S76 : u32 = sum_5.bits_0.x;
    var _S77 : u32;
    if(Double_is_zero_0(sum_5))
    {
        _S77 = u32(0);
    }
    else
    {
        _S77 = sum_5.bits_0.y;
    }
    var _S78 : u32 = product_1.bits_0.x;
    var _S79 : u32 = product_1.bits_0.y;
    var _S80 : u32 = inverse_0.bits_0.x;
    var _S81 : u32 = inverse_0.bits_0.y;
    var _S82 : u32 = u32(floor_of_0(x2D_0(a_20, double_of_0((i32(_S56) >> (u32(1))), i32(-1))), i32(-1)));
    var _S83 : u32 = float_bits_of_0(b_14);
    var _S84 : u32 = u32(256) + thread_0 * u32(26);
    entryPointParams_words_0[_S84] = _S55;
    entryPointParams_words_0[_S84 + u32(1)] = _S57;
    entryPointParams_words_0[_S84 + u32(2)] = _S58;
    entryPointParams_words_0[_S84 + u32(3)] = _S59;
    entryPointParams_words_0[_S84 + u32(4)] = _S60;
    entryPointParams_words_0[_S84 + u32(5)] = _S61;
    entryPointParams_words_0[_S84 + u32(6)] = _S63;
    entryPointParams_words_0[_S84 + u32(7)] = _S64;
    entryPointParams_words_0[_S84 + u32(8)] = _S65;
    entryPointParams_words_0[_S84 + u32(9)] = _S66;
    entryPointParams_words_0[_S84 + u32(10)] = _S67;
    entryPointParams_words_0[_S84 + u32(11)] = _S68;
    entryPointParams_words_0[_S84 + u32(12)] = _S70;
    entryPointParams_words_0[_S84 + u32(13)] = _S71;
    entryPointParams_words_0[_S84 + u32(14)] = _S72;
    entryPointParams_words_0[_S84 + u32(15)] = _S73;
    entryPointParams_words_0[_S84 + u32(16)] = _S74;
    entryPointParams_words_0[_S84 + u32(17)] = _S75;
    entryPointParams_words_0[_S84 + u32(18)] = _S76;
    entryPointParams_words_0[_S84 + u32(19)] = _S77;
    entryPointParams_words_0[_S84 + u32(20)] = _S78;
    entryPointParams_words_0[_S84 + u32(21)] = _S79;
    entryPointParams_words_0[_S84 + u32(22)] = _S80;
    entryPointParams_words_0[_S84 + u32(23)] = _S81;
    entryPointParams_words_0[_S84 + u32(24)] = _S82;
    entryPointParams_words_0[_S84 + u32(25)] = _S83;
    return;
}

