struct WarpParameters_std140_0
{
    @align(16) matrix_0 : array<vec4<u32>, i32(5)>,
    @align(16) blank_0 : vec4<u32>,
    @align(16) window_0 : vec4<i32>,
    @align(16) source_size_0 : vec2<i32>,
    @align(8) target_size_0 : vec2<u32>,
    @align(16) target_corner_0 : vec2<i32>,
    @align(8) shifts_0 : vec2<u32>,
    @align(16) piece_size_0 : vec2<i32>,
    @align(8) piece_0 : u32,
    @align(4) source_pitch_0 : u32,
    @align(16) target_pitch_0 : u32,
    @align(4) map_pitch_0 : u32,
    @align(8) depth_0 : u32,
    @align(4) channels_0 : u32,
    @align(16) taps_0 : u32,
    @align(4) border_0 : u32,
    @align(8) ties_to_even_0 : u32,
    @align(4) mapping_0 : u32,
    @align(16) first_group_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : WarpParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_map_0 : array<vec2<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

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

struct Row_0
{
     x_0 : Double_0,
     y_0 : Double_0,
     one_0 : Double_0,
};

fn Row_x24init_0( slopes_0 : vec4<u32>,  constant_0 : vec2<u32>) -> Row_0
{
    var _S3 : Row_0;
    _S3.x_0 = Double_x24init_0(slopes_0.xy);
    _S3.y_0 = Double_x24init_0(slopes_0.zw);
    _S3.one_0 = Double_x24init_0(constant_0);
    return _S3;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn shift_up_0( a_0 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S4 : u32 = a_0.x;
    var _S5 : u32 = (_S4 << (part_0));
    return select(vec2<u32>(u32(0), _S5), vec2<u32>(_S5, ((((a_0.y) << (part_0))) | (((((_S4 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_1 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S6 : u32 = a_1.y;
    var _S7 : u32 = (_S6 >> (part_1));
    return select(vec2<u32>(_S7, u32(0)), vec2<u32>(((((a_1.x) >> (part_1))) | (((((_S6 << (u32(1)))) << ((u32(31) - part_1)))))), _S7), by_1 < u32(32));
}

fn plus_0( a_2 : vec2<u32>,  b_0 : vec2<u32>) -> vec2<u32>
{
    var _S8 : u32 = a_2.x;
    var _S9 : u32 = _S8 + b_0.x;
    return vec2<u32>(_S9, a_2.y + b_0.y + u32(_S9 < _S8));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_2 : vec2<u32>) -> Double_0
{
    var _S10 : u32 = value_2.y;
    var _S11 : bool = _S10 != u32(0);
    var _S12 : u32 = value_2.x;
    var top_0 : u32 = select(u32(0), u32(32), _S11) + top_bit_0(select((_S12 | (u32(1))), _S10, _S11));
    var _S13 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_2, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S13 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S12 | (_S10))) == u32(0), _S13 <= i32(0)))))));
}

fn double_of_0( value_3 : i32,  power_0 : i32) -> Double_0
{
    return rounded_0((u32(value_3) & (u32(2147483648))), i32(1085) + power_0, vec2<u32>(u32(abs(value_3)), u32(0)));
}

fn Double_significand_0( this_0 : Double_0) -> vec2<u32>
{
    return shift_up_0(vec2<u32>(this_0.bits_0.x, ((((this_0.bits_0.y) & (u32(1048575)))) | (u32(1048576)))), u32(10));
}

fn mul_high_0( a_3 : u32,  b_1 : u32) -> u32
{
    var _S14 : u32 = (a_3 >> (u32(16)));
    var _S15 : u32 = (b_1 & (u32(65535)));
    var _S16 : u32 = (a_3 & (u32(65535)));
    var first_0 : u32 = _S14 * _S15 + (((_S16 * _S15) >> (u32(16))));
    var _S17 : u32 = (b_1 >> (u32(16)));
    return _S14 * _S17 + ((first_0 >> (u32(16)))) + (((_S16 * _S17 + ((first_0 & (u32(65535))))) >> (u32(16))));
}

fn product_0( a_4 : u32,  b_2 : u32) -> vec2<u32>
{
    return vec2<u32>(a_4 * b_2, mul_high_0(a_4, b_2));
}

fn Double_exponent_0( this_1 : Double_0) -> i32
{
    return i32(((((this_1.bits_0.y) >> (u32(20)))) & (u32(2047))));
}

fn product_bits_0( a_5 : vec2<u32>,  b_3 : vec2<u32>) -> vec2<u32>
{
    var _S18 : Double_0 = Double_x24init_0(a_5);
    var first_1 : vec2<u32> = Double_significand_0(_S18);
    var _S19 : Double_0 = Double_x24init_0(b_3);
    var second_0 : vec2<u32> = Double_significand_0(_S19);
    var _S20 : u32 = first_1.x;
    var _S21 : u32 = second_0.x;
    var lowest_0 : vec2<u32> = product_0(_S20, _S21);
    var _S22 : u32 = second_0.y;
    var _S23 : u32 = first_1.y;
    var middle_0 : vec2<u32> = plus_0(plus_0(product_0(_S20, _S22), product_0(_S23, _S21)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S23, _S22), vec2<u32>(middle_0.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_0.x)))) != u32(0))));
    var _S24 : i32 = Double_exponent_0(_S18);
    var _S25 : i32 = Double_exponent_0(_S19);
    return rounded_0(((((a_5.y) ^ ((b_3.y)))) & (u32(2147483648))), select(_S24 + _S25 - i32(1021), i32(0), (min(_S24, _S25)) == i32(0)), upper_0).bits_0;
}

fn x2A_0( a_6 : Double_0,  b_4 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_6.bits_0, b_4.bits_0));
}

fn less_0( a_7 : vec2<u32>,  b_5 : vec2<u32>) -> bool
{
    var _S26 : u32 = a_7.y;
    var _S27 : u32 = b_5.y;
    return select(_S26 < _S27, (a_7.x) < (b_5.x), _S26 == _S27);
}

fn minus_0( a_8 : vec2<u32>,  b_6 : vec2<u32>) -> vec2<u32>
{
    var _S28 : u32 = a_8.x;
    var _S29 : u32 = b_6.x;
    return vec2<u32>(_S28 - _S29, a_8.y - b_6.y - u32(_S28 < _S29));
}

fn Double_is_zero_0( this_2 : Double_0) -> bool
{
    return (Double_exponent_0(this_2)) == i32(0);
}

fn sum_bits_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> vec2<u32>
{
    var _S30 : u32 = a_9.y;
    var _S31 : u32 = b_7.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_9.x, (_S30 & (u32(2147483647)))), vec2<u32>(b_7.x, (_S31 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_9, b_7, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_7, a_9, swapped_0));
    var _S32 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S32 - Double_exponent_0(small_0), i32(63)));
    var _S33 : vec2<u32> = Double_significand_0(small_0);
    var _S34 : vec2<u32> = shift_down_0(_S33, gap_0);
    var aligned_0 : vec2<u32> = _S34;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S34, gap_0)) != _S33))))));
    return select(rounded_0(((large_0.bits_0.y) & (u32(2147483648))), _S32, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S30 ^ (_S31))) & (u32(2147483648)))) != u32(0)))).bits_0, large_0.bits_0, Double_is_zero_0(small_0));
}

fn x2B_0( a_10 : Double_0,  b_8 : Double_0) -> Double_0
{
    return Double_x24init_0(sum_bits_0(a_10.bits_0, b_8.bits_0));
}

fn Row_at_0( this_3 : Row_0,  point_0 : vec2<i32>) -> Double_0
{
    return x2B_0(x2B_0(x2A_0(this_3.x_0, double_of_0(point_0.x, i32(0))), x2A_0(this_3.y_0, double_of_0(point_0.y, i32(0)))), this_3.one_0);
}

fn reciprocal_bits_0( a_11 : vec2<u32>) -> vec2<u32>
{
    var _S35 : Double_0 = Double_x24init_0(a_11);
    var _S36 : vec2<u32> = Double_significand_0(_S35);
    const _S37 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_0 : vec2<u32> = _S37;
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
        var fits_0 : bool = !less_0(rest_0, _S36);
        var _S38 : vec2<u32> = shift_up_0(select(rest_0, minus_0(rest_0, _S36), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S39 : u32 = bit_0 + u32(1);
        rest_0 = _S38;
        bit_0 = _S39;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_0.x) | ((rest_0.y)))) != u32(0))));
    return rounded_0(((a_11.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S35), quotient_0).bits_0;
}

fn reciprocal_0( a_12 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_12.bits_0));
}

struct Matrix_0
{
     u_0 : Row_0,
     v_0 : Row_0,
     w_0 : Row_0,
};

fn Matrix_row_0( this_4 : Matrix_0,  axis_0 : u32) -> Row_0
{
    var _S40 : bool = axis_0 == u32(0);
    return Row_x24init_0(select(vec4<u32>(this_4.v_0.x_0.bits_0, this_4.v_0.y_0.bits_0), vec4<u32>(this_4.u_0.x_0.bits_0, this_4.u_0.y_0.bits_0), _S40), select(this_4.v_0.one_0.bits_0, this_4.u_0.one_0.bits_0, _S40));
}

fn Double_is_below_0( this_5 : Double_0,  power_1 : i32) -> bool
{
    return (Double_exponent_0(this_5)) < (i32(1023) + power_1);
}

fn float_bits_of_0( a_13 : Double_0) -> u32
{
    var value_4 : vec2<u32> = Double_significand_0(a_13);
    var _S41 : u32 = value_4.y;
    var kept_2 : u32 = (_S41 >> (u32(7)));
    return select(((((a_13.bits_0.y) & (u32(2147483648)))) | ((min(((u32(min(Double_exponent_0(a_13) - i32(897), i32(255))) << (u32(23)))) + kept_2 + u32((((((_S41 & (u32(127)))) | (u32((value_4.x) != u32(0))))) + ((kept_2 & (u32(1))))) > u32(64)), u32(2139095040))))), u32(0), Double_is_below_0(a_13, i32(-126)));
}

fn Matrix_x24init_0() -> Matrix_0
{
    var _S42 : Matrix_0;
    _S42.u_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(0)], entryPointParams_0.p_0.matrix_0[i32(3)].xy);
    _S42.v_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(1)], entryPointParams_0.p_0.matrix_0[i32(3)].zw);
    _S42.w_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(2)], entryPointParams_0.p_0.matrix_0[i32(4)].xy);
    return _S42;
}

@compute
@workgroup_size(256, 1, 1)
fn build_map(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var row_groups_0 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_0 : u32 = entryPointParams_0.p_0.first_group_0 + group_0.x;
    var _S43 : u32 = index_0 % row_groups_0;
    var _S44 : u32 = _S43 * u32(256) + thread_0;
    var _S45 : u32 = index_0 / row_groups_0;
    var _S46 : vec2<i32> = vec2<i32>(vec2<u32>(_S44, _S45));
    var _S47 : u32 = u32(_S46.x);
    if(_S47 >= (entryPointParams_0.p_0.target_size_0.x))
    {
        return;
    }
    var _S48 : Matrix_0 = Matrix_x24init_0();
    var below_0 : Double_0 = Row_at_0(_S48.w_0, _S46);
    var _S49 : vec2<u32> = vec2<u32>(vec2<i32>(i32(2143289344)));
    var entry_0 : vec2<u32>;
    if(!Double_is_zero_0(below_0))
    {
        var _S50 : Double_0 = reciprocal_0(below_0);
        entry_0 = _S49;
        var axis_1 : u32 = u32(0);
        for(;;)
        {
            if(axis_1 < u32(2))
            {
            }
            else
            {
                break;
            }
            var _S51 : vec2<u32> = vec2<u32>(entry_0.y, float_bits_of_0(x2A_0(Row_at_0(Matrix_row_0(_S48, axis_1), _S46), _S50)));
            var _S52 : u32 = axis_1 + u32(1);
            entry_0 = _S51;
            axis_1 = _S52;
        }
    }
    else
    {
        entry_0 = _S49;
    }
    entryPointParams_map_0[u32(_S46.y) * (entryPointParams_0.p_0.target_pitch_0 / u32(8)) + _S47] = entry_0;
    return;
}

