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
@binding(1) @group(0) var<storage, read> entryPointParams_source_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_map_0 : array<vec2<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_earlier_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_target_0 : array<u32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_next_piece_0 : array<atomic<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

struct Format_0
{
     depth_1 : u32,
     channels_1 : u32,
};

fn Format_x24init_0( depth_2 : u32,  channels_2 : u32) -> Format_0
{
    var _S2 : Format_0;
    _S2.depth_1 = depth_2;
    _S2.channels_1 = channels_2;
    return _S2;
}

struct Sampler_0
{
     format_0 : Format_0,
     taps_1 : u32,
     border_1 : u32,
     blank_1 : vec4<u32>,
     shifts_1 : vec2<u32>,
     size_0 : vec2<i32>,
     pitch_0 : u32,
     window_corner_0 : vec2<i32>,
     window_size_0 : vec2<i32>,
};

fn Sampler_x24init_0( format_1 : Format_0,  taps_2 : u32,  border_2 : u32,  blank_2 : vec4<u32>,  shifts_2 : vec2<u32>,  size_1 : vec2<i32>,  pitch_1 : u32,  window_corner_1 : vec2<i32>,  window_size_1 : vec2<i32>) -> Sampler_0
{
    var _S3 : Sampler_0;
    _S3.format_0 = format_1;
    _S3.taps_1 = taps_2;
    _S3.border_1 = border_2;
    _S3.blank_1 = blank_2;
    _S3.shifts_1 = shifts_2;
    _S3.size_0 = size_1;
    _S3.pitch_0 = pitch_1;
    _S3.window_corner_0 = window_corner_1;
    _S3.window_size_0 = window_size_1;
    return _S3;
}

struct Rounding_0
{
     bias_0 : i32,
     ties_to_even_1 : bool,
};

fn Rounding_x24init_0( bias_1 : i32,  ties_to_even_2 : bool) -> Rounding_0
{
    var _S4 : Rounding_0;
    _S4.bias_0 = bias_1;
    _S4.ties_to_even_1 = ties_to_even_2;
    return _S4;
}

struct OutputTile_0
{
     format_2 : Format_0,
     size_2 : vec2<u32>,
     pitch_2 : u32,
     corner_0 : vec2<u32>,
     side_0 : u32,
};

fn OutputTile_x24init_0( format_3 : Format_0,  size_3 : vec2<u32>,  pitch_3 : u32,  corner_1 : vec2<u32>,  side_1 : u32) -> OutputTile_0
{
    var _S5 : OutputTile_0;
    _S5.format_2 = format_3;
    _S5.size_2 = size_3;
    _S5.pitch_2 = pitch_3;
    _S5.corner_0 = corner_1;
    _S5.side_0 = side_1;
    return _S5;
}

var<workgroup> cubics_0 : array<vec2<u32>, i32(256)>;

fn weights_of_0( taps_3 : u32,  t_0 : i32) -> vec4<i32>
{
    var s_0 : i32 = i32(256) - t_0;
    if(taps_3 < u32(4))
    {
        var _S6 : vec4<i32>;
        if(taps_3 == u32(1))
        {
            _S6 = vec4<i32>(i32(1), i32(0), i32(0), i32(0));
        }
        else
        {
            _S6 = vec4<i32>(s_0, t_0, i32(0), i32(0));
        }
        return _S6;
    }
    var _S7 : i32 = i32(3) * t_0;
    var drops_0 : vec3<i32> = ((vec3<i32>(_S7 * s_0 * s_0, t_0 * t_0 * (i32(2304) - i32(5) * t_0), _S7 * t_0 * s_0) + vec3<i32>(i32(16384))) >> (vec3<u32>(u32(15))));
    var _S8 : i32 = drops_0.x;
    var _S9 : i32 = drops_0.y;
    var _S10 : i32 = drops_0.z;
    return vec4<i32>(- _S8, i32(2048) - _S9, _S8 + _S9 + _S10, - _S10);
}

fn in_halves_0( weights_0 : vec4<i32>) -> vec2<u32>
{
    return (((vec2<u32>(weights_0.xz) & (vec2<u32>(u32(65535))))) | (((vec2<u32>(weights_0.yw) << (vec2<u32>(u32(16)))))));
}

struct HalfCell_0
{
     numerator_0 : vec3<i32>,
     origin_0 : i32,
     tilt_0 : vec2<i32>,
     kind_0 : i32,
};

var<workgroup> cells_0 : array<HalfCell_0, i32(16)>;

struct Double_0
{
     bits_0 : vec2<u32>,
};

fn Double_x24init_0( bits_1 : vec2<u32>) -> Double_0
{
    var _S11 : Double_0;
    _S11.bits_0 = bits_1;
    return _S11;
}

struct Row_0
{
     x_0 : Double_0,
     y_0 : Double_0,
     one_0 : Double_0,
};

fn Row_x24init_0( slopes_0 : vec4<u32>,  constant_0 : vec2<u32>) -> Row_0
{
    var _S12 : Row_0;
    _S12.x_0 = Double_x24init_0(slopes_0.xy);
    _S12.y_0 = Double_x24init_0(slopes_0.zw);
    _S12.one_0 = Double_x24init_0(constant_0);
    return _S12;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn shift_up_0( a_0 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S13 : u32 = a_0.x;
    var _S14 : u32 = (_S13 << (part_0));
    return select(vec2<u32>(u32(0), _S14), vec2<u32>(_S14, ((((a_0.y) << (part_0))) | (((((_S13 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_1 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S15 : u32 = a_1.y;
    var _S16 : u32 = (_S15 >> (part_1));
    return select(vec2<u32>(_S16, u32(0)), vec2<u32>(((((a_1.x) >> (part_1))) | (((((_S15 << (u32(1)))) << ((u32(31) - part_1)))))), _S16), by_1 < u32(32));
}

fn plus_0( a_2 : vec2<u32>,  b_0 : vec2<u32>) -> vec2<u32>
{
    var _S17 : u32 = a_2.x;
    var _S18 : u32 = _S17 + b_0.x;
    return vec2<u32>(_S18, a_2.y + b_0.y + u32(_S18 < _S17));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_2 : vec2<u32>) -> Double_0
{
    var _S19 : u32 = value_2.y;
    var _S20 : bool = _S19 != u32(0);
    var _S21 : u32 = value_2.x;
    var top_0 : u32 = select(u32(0), u32(32), _S20) + top_bit_0(select((_S21 | (u32(1))), _S19, _S20));
    var _S22 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_2, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S22 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S21 | (_S19))) == u32(0), _S22 <= i32(0)))))));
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
    var _S23 : u32 = (a_3 >> (u32(16)));
    var _S24 : u32 = (b_1 & (u32(65535)));
    var _S25 : u32 = (a_3 & (u32(65535)));
    var first_0 : u32 = _S23 * _S24 + (((_S25 * _S24) >> (u32(16))));
    var _S26 : u32 = (b_1 >> (u32(16)));
    return _S23 * _S26 + ((first_0 >> (u32(16)))) + (((_S25 * _S26 + ((first_0 & (u32(65535))))) >> (u32(16))));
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
    var _S27 : Double_0 = Double_x24init_0(a_5);
    var first_1 : vec2<u32> = Double_significand_0(_S27);
    var _S28 : Double_0 = Double_x24init_0(b_3);
    var second_0 : vec2<u32> = Double_significand_0(_S28);
    var _S29 : u32 = first_1.x;
    var _S30 : u32 = second_0.x;
    var lowest_0 : vec2<u32> = product_0(_S29, _S30);
    var _S31 : u32 = second_0.y;
    var _S32 : u32 = first_1.y;
    var middle_0 : vec2<u32> = plus_0(plus_0(product_0(_S29, _S31), product_0(_S32, _S30)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S32, _S31), vec2<u32>(middle_0.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_0.x)))) != u32(0))));
    var _S33 : i32 = Double_exponent_0(_S27);
    var _S34 : i32 = Double_exponent_0(_S28);
    return rounded_0(((((a_5.y) ^ ((b_3.y)))) & (u32(2147483648))), select(_S33 + _S34 - i32(1021), i32(0), (min(_S33, _S34)) == i32(0)), upper_0).bits_0;
}

fn x2A_0( a_6 : Double_0,  b_4 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_6.bits_0, b_4.bits_0));
}

fn less_0( a_7 : vec2<u32>,  b_5 : vec2<u32>) -> bool
{
    var _S35 : u32 = a_7.y;
    var _S36 : u32 = b_5.y;
    return select(_S35 < _S36, (a_7.x) < (b_5.x), _S35 == _S36);
}

fn minus_0( a_8 : vec2<u32>,  b_6 : vec2<u32>) -> vec2<u32>
{
    var _S37 : u32 = a_8.x;
    var _S38 : u32 = b_6.x;
    return vec2<u32>(_S37 - _S38, a_8.y - b_6.y - u32(_S37 < _S38));
}

fn Double_is_zero_0( this_2 : Double_0) -> bool
{
    return (Double_exponent_0(this_2)) == i32(0);
}

fn sum_bits_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> vec2<u32>
{
    var _S39 : u32 = a_9.y;
    var _S40 : u32 = b_7.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_9.x, (_S39 & (u32(2147483647)))), vec2<u32>(b_7.x, (_S40 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_9, b_7, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_7, a_9, swapped_0));
    var _S41 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S41 - Double_exponent_0(small_0), i32(63)));
    var _S42 : vec2<u32> = Double_significand_0(small_0);
    var _S43 : vec2<u32> = shift_down_0(_S42, gap_0);
    var aligned_0 : vec2<u32> = _S43;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S43, gap_0)) != _S42))))));
    return select(rounded_0(((large_0.bits_0.y) & (u32(2147483648))), _S41, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S39 ^ (_S40))) & (u32(2147483648)))) != u32(0)))).bits_0, large_0.bits_0, Double_is_zero_0(small_0));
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
    var _S44 : Double_0 = Double_x24init_0(a_11);
    var _S45 : vec2<u32> = Double_significand_0(_S44);
    const _S46 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_0 : vec2<u32> = _S46;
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
        var fits_0 : bool = !less_0(rest_0, _S45);
        var _S47 : vec2<u32> = shift_up_0(select(rest_0, minus_0(rest_0, _S45), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S48 : u32 = bit_0 + u32(1);
        rest_0 = _S47;
        bit_0 = _S48;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_0.x) | ((rest_0.y)))) != u32(0))));
    return rounded_0(((a_11.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S44), quotient_0).bits_0;
}

fn reciprocal_0( a_12 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_12.bits_0));
}

fn Double_magnitude_0( this_4 : Double_0) -> Double_0
{
    return Double_x24init_0(vec2<u32>(this_4.bits_0.x, ((this_4.bits_0.y) & (u32(2147483647)))));
}

fn Double_is_below_0( this_5 : Double_0,  power_1 : i32) -> bool
{
    return (Double_exponent_0(this_5)) < (i32(1023) + power_1);
}

struct Matrix_0
{
     u_0 : Row_0,
     v_0 : Row_0,
     w_0 : Row_0,
};

fn Matrix_row_0( this_6 : Matrix_0,  axis_0 : u32) -> Row_0
{
    var _S49 : bool = axis_0 == u32(0);
    return Row_x24init_0(select(vec4<u32>(this_6.v_0.x_0.bits_0, this_6.v_0.y_0.bits_0), vec4<u32>(this_6.u_0.x_0.bits_0, this_6.u_0.y_0.bits_0), _S49), select(this_6.v_0.one_0.bits_0, this_6.u_0.one_0.bits_0, _S49));
}

fn x2D_0( a_13 : Double_0,  b_9 : Double_0) -> Double_0
{
    return x2B_0(a_13, Double_x24init_0(vec2<u32>(b_9.bits_0.x, ((b_9.bits_0.y) ^ (u32(2147483648))))));
}

fn Double_is_negative_0( this_7 : Double_0) -> bool
{
    return (this_7.bits_0.y) >= u32(2148532224);
}

fn floor_of_0( a_14 : Double_0,  power_2 : i32) -> i32
{
    var gap_1 : u32 = u32(clamp(i32(1085) - power_2 - Double_exponent_0(a_14), i32(0), i32(63)));
    var _S50 : vec2<u32> = Double_significand_0(a_14);
    var whole_0 : vec2<u32> = shift_down_0(_S50, gap_1);
    var _S51 : i32 = i32(whole_0.x);
    return select(_S51, - _S51 - i32((any(((shift_up_0(whole_0, gap_1)) != _S50)))), Double_is_negative_0(a_14));
}

fn fixed_0( value_4 : Double_0,  bits_2 : i32) -> i32
{
    return ((floor_of_0(value_4, bits_2 + i32(1)) + i32(1)) >> (u32(1)));
}

fn HalfCell_x24init_0( matrix_1 : Matrix_0,  axis_1 : u32,  centre_0 : vec2<i32>,  is_constant_0 : bool,  side_2 : i32,  bias_2 : i32) -> HalfCell_0
{
    var _S52 : HalfCell_0;
    _S52.numerator_0 = vec3<i32>(i32(0));
    _S52.origin_0 = i32(0);
    _S52.tilt_0 = vec2<i32>(i32(0));
    _S52.kind_0 = i32(1);
    var denominator_0 : Double_0 = Row_at_0(matrix_1.w_0, centre_0);
    if(Double_is_zero_0(denominator_0))
    {
        return _S52;
    }
    var scale_0 : Double_0 = reciprocal_0(denominator_0);
    var tilt_x_0 : Double_0 = x2A_0(matrix_1.w_0.x_0, scale_0);
    var tilt_y_0 : Double_0 = x2A_0(matrix_1.w_0.y_0, scale_0);
    var bend_0 : Double_0 = x2B_0(Double_magnitude_0(tilt_x_0), Double_magnitude_0(tilt_y_0));
    if(!Double_is_below_0(bend_0, i32(-5)))
    {
        return _S52;
    }
    var row_0 : Row_0 = Matrix_row_0(matrix_1, axis_1);
    var middle_1 : Double_0 = x2A_0(Row_at_0(row_0, centre_0), scale_0);
    var slope_x_0 : Double_0 = x2D_0(x2A_0(row_0.x_0, scale_0), x2A_0(middle_1, tilt_x_0));
    var slope_y_0 : Double_0 = x2D_0(x2A_0(row_0.y_0, scale_0), x2A_0(middle_1, tilt_y_0));
    var slope_0 : Double_0 = x2B_0(Double_magnitude_0(slope_x_0), Double_magnitude_0(slope_y_0));
    var reach_0 : Double_0 = x2B_0(x2A_0(slope_0, double_of_0(select(i32(32), i32(17), Double_is_below_0(bend_0, i32(-9))), i32(0))), double_of_0(i32(4), i32(0)));
    var _S53 : bool;
    if(is_constant_0)
    {
        if(Double_is_negative_0(x2B_0(middle_1, reach_0)))
        {
            _S53 = true;
        }
        else
        {
            _S53 = Double_is_negative_0(x2D_0(x2B_0(double_of_0(side_2, i32(0)), reach_0), middle_1));
        }
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        _S52.kind_0 = i32(2);
    }
    else
    {
        if(Double_is_below_0(slope_0, i32(5)))
        {
            _S53 = Double_is_below_0(middle_1, i32(29));
        }
        else
        {
            _S53 = false;
        }
        if(_S53)
        {
            var _S54 : i32 = floor_of_0(middle_1, i32(0));
            _S52.origin_0 = _S54;
            var rest_1 : Double_0 = x2B_0(x2D_0(middle_1, double_of_0(_S54, i32(0))), double_of_0(bias_2, i32(-9)));
            _S52.numerator_0 = vec3<i32>(fixed_0(rest_1, i32(21)), fixed_0(x2B_0(slope_x_0, x2A_0(rest_1, tilt_x_0)), i32(21)), fixed_0(x2B_0(slope_y_0, x2A_0(rest_1, tilt_y_0)), i32(21)));
            _S52.tilt_0 = vec2<i32>(fixed_0(tilt_x_0, i32(28)), fixed_0(tilt_y_0, i32(28)));
            _S52.kind_0 = i32(0);
        }
    }
    return _S52;
}

fn OutputTile_holds_0( this_8 : OutputTile_0,  thread_0 : u32,  row_1 : u32) -> bool
{
    var _S55 : bool;
    if((this_8.corner_0.x + thread_0) < (this_8.size_2.x))
    {
        _S55 = (this_8.corner_0.y + row_1) < (this_8.size_2.y);
    }
    else
    {
        _S55 = false;
    }
    return _S55;
}

struct Column_0
{
     origin_1 : vec2<i32>,
     middle_2 : vec3<i32>,
     y_step_0 : vec3<i32>,
     rough_middle_0 : vec3<f32>,
     rough_y_step_0 : vec3<f32>,
};

fn Column_x24init_0( x_1 : HalfCell_0,  y_1 : HalfCell_0,  dx_0 : i32) -> Column_0
{
    var _S56 : Column_0;
    _S56.origin_1 = vec2<i32>(x_1.origin_0, y_1.origin_0);
    var _S57 : vec3<i32> = vec3<i32>(x_1.numerator_0.x, y_1.numerator_0.x, i32(268435456)) + vec3<i32>(x_1.numerator_0.y, y_1.numerator_0.y, x_1.tilt_0.x) * vec3<i32>(dx_0);
    _S56.middle_2 = _S57;
    var _S58 : i32 = x_1.numerator_0.z;
    var _S59 : i32 = y_1.numerator_0.z;
    var _S60 : vec3<i32> = vec3<i32>(_S58, _S59, x_1.tilt_0.y);
    _S56.y_step_0 = _S60;
    const _S61 : vec3<f32> = vec3<f32>(32768.0f, 32768.0f, 1.0f);
    _S56.rough_middle_0 = vec3<f32>(_S57) * _S61;
    _S56.rough_y_step_0 = vec3<f32>(_S60) * _S61;
    var _S62 : vec2<u32> = vec2<u32>(u32(15));
    var _S63 : vec2<i32> = vec2<i32>((vec2<u32>(_S57.xy) << (_S62)));
    _S56.middle_2.x = _S63.x;
    _S56.middle_2.y = _S63.y;
    var _S64 : vec2<i32> = vec2<i32>((vec2<u32>(vec2<i32>(_S58, _S59)) << (_S62)));
    _S56.y_step_0.x = _S64.x;
    _S56.y_step_0.y = _S64.y;
    return _S56;
}

struct Position_0
{
     whole_1 : vec2<i32>,
     fraction_0 : vec2<i32>,
};

fn Position_x24init_0( whole_2 : vec2<i32>,  fraction_1 : vec2<i32>) -> Position_0
{
    var _S65 : Position_0;
    _S65.whole_1 = whole_2;
    _S65.fraction_0 = fraction_1;
    return _S65;
}

fn Rounding_position_0( this_9 : Rounding_0,  origin_2 : vec2<i32>,  steps_0 : vec2<i32>,  tie_0 : vec2<bool>) -> Position_0
{
    var whole_3 : vec2<i32> = origin_2 + ((steps_0 >> (vec2<u32>(u32(8)))));
    var _S66 : vec2<i32>;
    if(this_9.ties_to_even_1)
    {
        _S66 = (whole_3 & ((~vec2<i32>(tie_0))));
    }
    else
    {
        _S66 = whole_3;
    }
    return Position_x24init_0(_S66, (steps_0 & (vec2<i32>(i32(255)))));
}

fn Rounding_at_0( this_10 : Rounding_0,  origin_3 : vec2<i32>,  bits_3 : vec2<u32>) -> Position_0
{
    var _S67 : vec2<u32> = vec2<u32>(u32(2139095040));
    if((any((((bits_3 & (_S67))) == _S67))))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var offset_0 : vec2<f32> = clamp((bitcast<vec2<f32>>((bits_3))), vec2<f32>(-1.073741824e+09f), vec2<f32>(1.073741824e+09f));
    var rest_2 : vec2<f32> = offset_0 - trunc(offset_0);
    return Rounding_position_0(this_10, origin_3 + vec2<i32>(offset_0), ((vec2<i32>(floor(rest_2 * vec2<f32>(512.0f))) + vec2<i32>(this_10.bias_0)) >> (vec2<u32>(u32(1)))), (abs(rest_2)) == vec2<f32>(0.5f));
}

fn Matrix_steep_position_0( this_11 : Matrix_0,  point_1 : vec2<i32>,  rounding_0 : Rounding_0) -> Position_0
{
    var denominator_1 : Double_0 = Row_at_0(this_11.w_0, point_1);
    if(Double_is_zero_0(denominator_1))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var _S68 : Double_0 = reciprocal_0(denominator_1);
    var _S69 : vec2<i32> = vec2<i32>(i32(0));
    var _S70 : vec2<bool> = vec2<bool>(false);
    var origin_4 : vec2<i32> = _S69;
    var steps_1 : vec2<i32> = _S69;
    var tie_1 : vec2<bool> = _S70;
    var axis_2 : u32 = u32(0);
    for(;;)
    {
        if(axis_2 < u32(2))
        {
        }
        else
        {
            break;
        }
        var offset_1 : Double_0 = x2A_0(Row_at_0(Matrix_row_0(this_11, axis_2), point_1), _S68);
        var _S71 : bool = Double_is_below_0(offset_1, i32(30));
        var whole_4 : i32 = select(select(i32(1073741824), i32(-1073741824), Double_is_negative_0(offset_1)), floor_of_0(offset_1, i32(0)), _S71);
        var rest_3 : Double_0 = Double_x24init_0(select(vec2<u32>(vec2<i32>(i32(0))), x2D_0(offset_1, double_of_0(whole_4, i32(0))).bits_0, _S71));
        var _S72 : vec2<i32> = vec2<i32>(origin_4.y, whole_4);
        var _S73 : vec2<i32> = vec2<i32>(steps_1.y, ((floor_of_0(rest_3, i32(9)) + rounding_0.bias_0) >> (u32(1))));
        var _S74 : vec2<bool> = vec2<bool>(tie_1.y, (all(((rest_3.bits_0) == vec2<u32>(u32(0), u32(1071644672))))));
        var _S75 : u32 = axis_2 + u32(1);
        origin_4 = _S72;
        steps_1 = _S73;
        tie_1 = _S74;
        axis_2 = _S75;
    }
    return Rounding_position_0(rounding_0, origin_4, steps_1, tie_1);
}

struct ColumnState_0
{
     sampler_0 : Sampler_0,
     rounding_1 : Rounding_0,
     output_0 : OutputTile_0,
     column_0 : Column_0,
     kind_1 : i32,
     thread_1 : u32,
};

fn ColumnState_centred_row_0( this_12 : ColumnState_0) -> i32
{
    return i32(this_12.output_0.corner_0.y % u32(32)) - i32(16);
}

fn nearest_int_0( value_5 : f32) -> i32
{
    return (bitcast<i32>((value_5 + 1.2582912e+07f))) - i32(1262485504);
}

fn Column_position_0( this_13 : Column_0,  dy_0 : i32,  rough_dy_0 : f32,  rounding_2 : Rounding_0) -> Position_0
{
    var exact_0 : vec3<u32> = vec3<u32>(this_13.middle_2) + vec3<u32>(this_13.y_step_0) * vec3<u32>(u32(dy_0));
    var rough_0 : vec3<f32> = this_13.rough_middle_0 + this_13.rough_y_step_0 * vec3<f32>(rough_dy_0);
    var inverse_0 : f32 = 1.0f / rough_0.z;
    var guess_0 : vec2<i32> = vec2<i32>(nearest_int_0(rough_0.x * inverse_0), nearest_int_0(rough_0.y * inverse_0));
    var _S76 : vec2<i32> = vec2<i32>(exact_0.xy - vec2<u32>(guess_0) * vec2<u32>(exact_0.z));
    var steps_2 : vec2<i32> = guess_0 + ((_S76 >> (vec2<u32>(u32(31)))));
    return Rounding_position_0(rounding_2, this_13.origin_1, steps_2, ((((steps_2 & (vec2<i32>(i32(255))))) | (_S76))) == vec2<i32>(i32(0)));
}

fn resolve_0( border_3 : u32,  index_0 : i32,  length_0 : i32) -> i32
{
    if(u32(index_0) < u32(length_0))
    {
        return index_0;
    }
    if(border_3 == u32(0))
    {
        return i32(-1);
    }
    if(border_3 == u32(1))
    {
        return clamp(index_0, i32(0), length_0 - i32(1));
    }
    var period_0 : i32;
    if(border_3 == u32(4))
    {
        period_0 = length_0;
    }
    else
    {
        var _S77 : i32 = i32(2) * length_0;
        if(border_3 == u32(2))
        {
            period_0 = i32(0);
        }
        else
        {
            period_0 = i32(2);
        }
        period_0 = max(_S77 - period_0, i32(1));
    }
    var _S78 : bool = index_0 < i32(0);
    var rest_4 : i32;
    if(_S78)
    {
        rest_4 = ~index_0;
    }
    else
    {
        rest_4 = index_0;
    }
    var _S79 : u32 = u32(rest_4) % u32(period_0);
    var rest_5 : i32 = i32(_S79);
    if(_S78)
    {
        rest_4 = period_0 - i32(1) - rest_5;
    }
    else
    {
        rest_4 = rest_5;
    }
    if(rest_4 < length_0)
    {
        period_0 = rest_4;
    }
    else
    {
        period_0 = period_0 - rest_4 - i32(border_3 == u32(2));
    }
    return period_0;
}

fn Sampler_lead_0( this_14 : Sampler_0) -> i32
{
    return i32(this_14.taps_1 / u32(4));
}

fn Sampler_is_blank_0( this_15 : Sampler_0,  position_0 : Position_0) -> bool
{
    var first_2 : vec2<i32> = position_0.whole_1 - vec2<i32>(Sampler_lead_0(this_15));
    var _S80 : bool;
    if((position_0.whole_1.x) == i32(-2147483644))
    {
        _S80 = true;
    }
    else
    {
        if((this_15.border_1) == u32(0))
        {
            if((any((first_2 <= vec2<i32>(- i32(this_15.taps_1))))))
            {
                _S80 = true;
            }
            else
            {
                _S80 = (any((first_2 >= (this_15.size_0))));
            }
        }
        else
        {
            _S80 = false;
        }
    }
    return _S80;
}

fn Sampler_locate_0( this_16 : Sampler_0,  index_1 : i32,  length_1 : i32,  corner_2 : i32,  held_0 : i32) -> i32
{
    var inside_0 : i32 = resolve_0(this_16.border_1, index_1, length_1);
    var local_0 : i32 = inside_0 - corner_2;
    var _S81 : i32;
    if(inside_0 < i32(0))
    {
        _S81 = i32(-1);
    }
    else
    {
        if(local_0 < i32(0))
        {
            _S81 = local_0 + length_1;
        }
        else
        {
            if(local_0 >= held_0)
            {
                _S81 = local_0 - length_1;
            }
            else
            {
                _S81 = local_0;
            }
        }
    }
    return _S81;
}

fn Format_bytes_0( this_17 : Format_0) -> u32
{
    return ((this_17.channels_1) << ((min((this_17.depth_1 + u32(1)) / u32(2), u32(2)))));
}

fn Format_samples_0( this_18 : Format_0,  pixel_0 : vec4<u32>) -> vec4<i32>
{
    if((this_18.depth_1) == u32(0))
    {
        return vec4<i32>(((((pixel_0.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255))))) - vec4<i32>(i32(128));
    }
    if((this_18.depth_1) >= u32(3))
    {
        return vec4<i32>(pixel_0);
    }
    var _S82 : vec4<u32> = ((pixel_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))));
    var _S83 : u32;
    if((this_18.depth_1) == u32(1))
    {
        _S83 = u32(2147483648);
    }
    else
    {
        _S83 = u32(0);
    }
    return (vec4<i32>((_S82 ^ (vec4<u32>(_S83)))) >> (vec4<u32>(u32(16))));
}

fn add_product_0( sum_0 : f32,  a_15 : f32,  b_10 : f32) -> f32
{
    return sum_0 + a_15 * b_10;
}

fn Format_add_product_0( this_19 : Format_0,  sums_0 : vec4<i32>,  samples_0 : vec4<i32>,  weight_0 : i32,  unit_0 : f32) -> vec4<i32>
{
    var _S84 : vec4<i32> = sums_0;
    var _S85 : bool = (this_19.depth_1) != u32(3);
    if(_S85)
    {
        _S84[u32(0)] = _S84[u32(0)] + samples_0[u32(0)] * weight_0;
    }
    else
    {
        if(u32(0) < (this_19.channels_1))
        {
            _S84[u32(0)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S84[u32(0)]))), (bitcast<f32>((samples_0[u32(0)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S85)
    {
        _S84[u32(1)] = _S84[u32(1)] + samples_0[u32(1)] * weight_0;
    }
    else
    {
        if(u32(1) < (this_19.channels_1))
        {
            _S84[u32(1)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S84[u32(1)]))), (bitcast<f32>((samples_0[u32(1)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S85)
    {
        _S84[u32(2)] = _S84[u32(2)] + samples_0[u32(2)] * weight_0;
    }
    else
    {
        if(u32(2) < (this_19.channels_1))
        {
            _S84[u32(2)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S84[u32(2)]))), (bitcast<f32>((samples_0[u32(2)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S85)
    {
        _S84[u32(3)] = _S84[u32(3)] + samples_0[u32(3)] * weight_0;
    }
    else
    {
        if(u32(3) < (this_19.channels_1))
        {
            _S84[u32(3)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S84[u32(3)]))), (bitcast<f32>((samples_0[u32(3)]))), f32(weight_0) * unit_0))));
        }
    }
    return _S84;
}

fn round_off_0( sums_1 : vec4<i32>,  bits_4 : u32) -> vec4<i32>
{
    return ((sums_1 + vec4<i32>(i32((((u32(1) << (bits_4))) >> (u32(1)))))) >> (vec4<u32>(bits_4)));
}

fn Format_pixel_0( this_20 : Format_0,  samples_1 : vec4<i32>) -> vec4<u32>
{
    if((this_20.depth_1) == u32(4))
    {
        return vec4<u32>(samples_1);
    }
    if((this_20.depth_1) == u32(3))
    {
        var _S86 : vec4<u32> = vec4<u32>(samples_1);
        return select(_S86, vec4<u32>(vec4<i32>(i32(2143289344))), ((_S86 & (vec4<u32>(u32(2147483647))))) > vec4<u32>(u32(2139095040)));
    }
    if((this_20.depth_1) == u32(0))
    {
        var _S87 : vec4<u32> = vec4<u32>(clamp(samples_1, vec4<i32>(i32(-128)), vec4<i32>(i32(127))) + vec4<i32>(i32(128)));
        return vec4<u32>(((((((_S87.x) | ((((_S87.y) << (u32(8))))))) | ((((_S87.z) << (u32(16))))))) | ((((_S87.w) << (u32(24)))))), u32(0), u32(0), u32(0));
    }
    var _S88 : vec4<u32> = vec4<u32>(clamp(samples_1, vec4<i32>(i32(-32768)), vec4<i32>(i32(32767))));
    var _S89 : i32;
    if((this_20.depth_1) == u32(1))
    {
        _S89 = i32(32768);
    }
    else
    {
        _S89 = i32(0);
    }
    var halves_0 : vec4<u32> = (((_S88 ^ (vec4<u32>(u32(_S89))))) & (vec4<u32>(u32(65535))));
    return vec4<u32>(((halves_0.x) | ((((halves_0.y) << (u32(16)))))), ((halves_0.z) | ((((halves_0.w) << (u32(16)))))), u32(0), u32(0));
}

fn OutputTile_byte_of_0( this_21 : OutputTile_0,  thread_2 : u32,  row_2 : u32) -> u32
{
    return (this_21.corner_0.y + row_2) * this_21.pitch_2 + (this_21.corner_0.x + thread_2) * Format_bytes_0(this_21.format_2);
}

var<workgroup> stage_0 : array<u32, i32(2048)>;

fn sync_32_0()
{
    workgroupBarrier();
    return;
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S90 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S90))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S90))))));
}

fn Matrix_x24init_0() -> Matrix_0
{
    var _S91 : Matrix_0;
    _S91.u_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(0)], entryPointParams_0.p_0.matrix_0[i32(3)].xy);
    _S91.v_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(1)], entryPointParams_0.p_0.matrix_0[i32(3)].zw);
    _S91.w_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(2)], entryPointParams_0.p_0.matrix_0[i32(4)].xy);
    return _S91;
}

fn ColumnState_x24init_0( _S92 : Format_0,  _S93 : u32,  _S94 : u32,  _S95 : u32) -> ColumnState_0
{
    var _S96 : vec2<u32> = entryPointParams_0.p_0.target_size_0;
    var row_groups_0 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_2 : u32 = entryPointParams_0.p_0.first_group_0 + _S94;
    var _S97 : ColumnState_0;
    var _S98 : u32 = entryPointParams_0.p_0.border_0;
    var _S99 : vec2<i32> = entryPointParams_0.p_0.source_size_0;
    _S97.sampler_0 = Sampler_x24init_0(_S92, _S93, entryPointParams_0.p_0.border_0, entryPointParams_0.p_0.blank_0, entryPointParams_0.p_0.shifts_0, entryPointParams_0.p_0.source_size_0, entryPointParams_0.p_0.source_pitch_0, entryPointParams_0.p_0.window_0.xy, entryPointParams_0.p_0.window_0.zw);
    var _S100 : bool = _S93 == u32(1);
    var side_3 : i32;
    if(_S100)
    {
        side_3 = i32(256);
    }
    else
    {
        side_3 = i32(1);
    }
    var _S101 : bool;
    if(_S100)
    {
        _S101 = (entryPointParams_0.p_0.ties_to_even_0) != u32(0);
    }
    else
    {
        _S101 = false;
    }
    _S97.rounding_1 = Rounding_x24init_0(side_3, _S101);
    var _S102 : u32 = entryPointParams_0.p_0.target_pitch_0;
    var _S103 : u32 = index_2 % row_groups_0;
    var _S104 : u32 = _S103 * u32(256);
    var _S105 : u32 = index_2 / row_groups_0;
    _S97.output_0 = OutputTile_x24init_0(_S92, _S96, _S102, vec2<u32>(_S104, _S105 * u32(32)), u32(0));
    _S97.thread_1 = _S95;
    if(_S93 == u32(4))
    {
        cubics_0[_S95] = in_halves_0(weights_of_0(u32(4), i32(_S95)));
    }
    if(_S95 < u32(16))
    {
        var centre_1 : vec2<i32> = entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S97.output_0.corner_0) + vec2<i32>(i32(_S95 / u32(2)) * i32(32), i32(0)) + vec2<i32>(i32(16));
        var _S106 : u32 = _S95 % u32(2);
        if(_S106 == u32(0))
        {
            side_3 = _S99.x;
        }
        else
        {
            side_3 = _S99.y;
        }
        cells_0[_S95] = HalfCell_x24init_0(Matrix_x24init_0(), _S106, centre_1, _S98 == u32(0), side_3, _S97.rounding_1.bias_0);
    }
    workgroupBarrier();
    var x_2 : HalfCell_0 = cells_0[_S95 / u32(32) * u32(2)];
    var y_2 : HalfCell_0 = cells_0[_S95 / u32(32) * u32(2) + u32(1)];
    if(!OutputTile_holds_0(_S97.output_0, _S95, u32(0)))
    {
        side_3 = i32(2);
    }
    else
    {
        if((entryPointParams_0.p_0.mapping_0) != u32(0))
        {
            side_3 = i32(0);
        }
        else
        {
            side_3 = max(x_2.kind_0, y_2.kind_0);
        }
    }
    _S97.kind_1 = side_3;
    _S97.column_0 = Column_x24init_0(x_2, y_2, i32(_S95 % u32(32)) - i32(16));
    return _S97;
}

fn ColumnState_point_0( _S107 : ColumnState_0,  _S108 : u32) -> vec2<i32>
{
    return entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S107.output_0.corner_0 + vec2<u32>(_S107.thread_1, _S108));
}

fn ColumnState_mapped_position_0( _S109 : ColumnState_0,  _S110 : u32) -> Position_0
{
    var _S111 : u32 = min(_S109.output_0.corner_0.y + _S110, _S109.output_0.size_2.y - u32(1));
    var _S112 : vec2<i32>;
    if((entryPointParams_0.p_0.mapping_0) == u32(2))
    {
        _S112 = ColumnState_point_0(_S109, _S110);
    }
    else
    {
        _S112 = vec2<i32>(i32(0));
    }
    return Rounding_at_0(_S109.rounding_1, _S112, entryPointParams_map_0[_S111 * (entryPointParams_0.p_0.map_pitch_0 / u32(8)) + _S109.output_0.corner_0.x + _S109.thread_1]);
}

fn ColumnState_position_0( _S113 : ColumnState_0,  _S114 : u32) -> Position_0
{
    if((_S113.kind_1) == i32(2))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        return ColumnState_mapped_position_0(_S113, _S114);
    }
    if((_S113.kind_1) == i32(1))
    {
        return Matrix_steep_position_0(Matrix_x24init_0(), ColumnState_point_0(_S113, _S114), _S113.rounding_1);
    }
    var _S115 : i32 = ColumnState_centred_row_0(_S113) + i32(_S114);
    return Column_position_0(_S113.column_0, _S115, f32(_S115), _S113.rounding_1);
}

fn load_half_0( _S116 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S116 >> (u32(1)))] >> ((((_S116 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S117 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S117 >> (u32(2)))] >> ((((_S117 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_0( _S118 : Format_0,  _S119 : u32) -> vec4<u32>
{
    var pixel_1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S120 : u32 = Format_bytes_0(_S118);
    var _S121 : bool = (_S120 % u32(4)) == u32(0);
    if(_S121)
    {
        if(u32(0) < _S120)
        {
            pixel_1[u32(0)] = entryPointParams_source_0[_S119 / u32(4)];
        }
    }
    else
    {
        if((_S120 % u32(2)) == u32(0))
        {
            if(u32(0) < _S120)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S119 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S120)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S119)) << (u32(0))))));
            }
        }
    }
    if(_S121)
    {
        if(u32(4) < _S120)
        {
            pixel_1[u32(1)] = entryPointParams_source_0[_S119 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S120 % u32(2)) == u32(0))
        {
            if(u32(2) < _S120)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S119 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S120)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S119 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S121)
    {
        if(u32(8) < _S120)
        {
            pixel_1[u32(2)] = entryPointParams_source_0[_S119 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S120 % u32(2)) == u32(0))
        {
            if(u32(4) < _S120)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S119 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S120)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S119 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S121)
    {
        if(u32(12) < _S120)
        {
            pixel_1[u32(3)] = entryPointParams_source_0[_S119 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S120 % u32(2)) == u32(0))
        {
            if(u32(6) < _S120)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S119 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S120)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S119 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_1;
}

fn Sampler_sample_0( _S122 : Sampler_0,  _S123 : Position_0) -> vec4<u32>
{
    if(Sampler_is_blank_0(_S122, _S123))
    {
        return _S122.blank_1;
    }
    var _S124 : vec2<i32> = _S123.whole_1 - vec2<i32>(Sampler_lead_0(_S122));
    var _S125 : vec4<i32> = weights_of_0(_S122.taps_1, _S123.fraction_0.x);
    var _S126 : vec4<i32> = weights_of_0(_S122.taps_1, _S123.fraction_0.y);
    var _S127 : vec4<i32> = vec4<i32>(i32(0));
    var rows_0 : vec4<i32> = _S127;
    var tap_0 : u32 = _S122.taps_1;
    for(;;)
    {
        if(tap_0 > u32(0))
        {
        }
        else
        {
            break;
        }
        var _S128 : i32 = Sampler_locate_0(_S122, _S124.y + i32(tap_0) - i32(1), _S122.size_0.y, _S122.window_corner_0.y, _S122.window_size_0.y);
        var _S129 : vec4<i32> = vec4<i32>(_S128, rows_0.xyz);
        var _S130 : u32 = tap_0 - u32(1);
        rows_0 = _S129;
        tap_0 = _S130;
    }
    var _S131 : f32;
    if((_S122.taps_1) == u32(4))
    {
        _S131 = 0.00048828125f;
    }
    else
    {
        _S131 = 0.00390625f;
    }
    var x_weights_0 : vec4<i32> = _S125;
    var sums_2 : vec4<i32> = _S127;
    tap_0 = u32(0);
    for(;;)
    {
        if(tap_0 < (_S122.taps_1))
        {
        }
        else
        {
            break;
        }
        var _S132 : i32 = Sampler_locate_0(_S122, _S124.x + i32(tap_0), _S122.size_0.x, _S122.window_corner_0.x, _S122.window_size_0.x);
        var left_rows_0 : vec4<i32> = rows_0;
        var left_weights_0 : vec4<i32> = _S126;
        var column_1 : vec4<i32> = _S127;
        var y_3 : u32 = u32(0);
        for(;;)
        {
            if(y_3 < (_S122.taps_1))
            {
            }
            else
            {
                break;
            }
            var _S133 : i32 = left_rows_0.x;
            var pixel_2 : vec4<u32>;
            if(((_S132 | (_S133))) >= i32(0))
            {
                pixel_2 = Format_load_0(_S122.format_0, u32(_S133) * _S122.pitch_0 + u32(_S132) * Format_bytes_0(_S122.format_0));
            }
            else
            {
                pixel_2 = _S122.blank_1;
            }
            var _S134 : i32 = left_weights_0.x;
            if(_S134 != i32(0))
            {
                column_1 = Format_add_product_0(_S122.format_0, column_1, Format_samples_0(_S122.format_0, pixel_2), _S134, _S131);
            }
            var _S135 : vec4<i32> = left_rows_0.yzwx;
            var _S136 : vec4<i32> = left_weights_0.yzwx;
            var _S137 : u32 = y_3 + u32(1);
            left_rows_0 = _S135;
            left_weights_0 = _S136;
            y_3 = _S137;
        }
        var _S138 : i32 = x_weights_0.x;
        if(_S138 != i32(0))
        {
            sums_2 = Format_add_product_0(_S122.format_0, sums_2, round_off_0(column_1, _S122.shifts_1.x), _S138, _S131);
        }
        var _S139 : vec4<i32> = x_weights_0.yzwx;
        var _S140 : u32 = tap_0 + u32(1);
        x_weights_0 = _S139;
        tap_0 = _S140;
    }
    return Format_pixel_0(_S122.format_0, round_off_0(sums_2, _S122.shifts_1.y));
}

fn load_half_1( _S141 : u32) -> u32
{
    return (((entryPointParams_earlier_0[(_S141 >> (u32(1)))] >> ((((_S141 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_1( _S142 : u32) -> u32
{
    return (((entryPointParams_earlier_0[(_S142 >> (u32(2)))] >> ((((_S142 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_1( _S143 : Format_0,  _S144 : u32) -> vec4<u32>
{
    var pixel_3 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S145 : u32 = Format_bytes_0(_S143);
    var _S146 : bool = (_S145 % u32(4)) == u32(0);
    if(_S146)
    {
        if(u32(0) < _S145)
        {
            pixel_3[u32(0)] = entryPointParams_earlier_0[_S144 / u32(4)];
        }
    }
    else
    {
        if((_S145 % u32(2)) == u32(0))
        {
            if(u32(0) < _S145)
            {
                pixel_3[u32(0)] = ((pixel_3[u32(0)]) | ((((load_half_1(_S144 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S145)
            {
                pixel_3[i32(0)] = ((pixel_3[i32(0)]) | ((((load_byte_1(_S144)) << (u32(0))))));
            }
        }
    }
    if(_S146)
    {
        if(u32(4) < _S145)
        {
            pixel_3[u32(1)] = entryPointParams_earlier_0[_S144 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S145 % u32(2)) == u32(0))
        {
            if(u32(2) < _S145)
            {
                pixel_3[u32(0)] = ((pixel_3[u32(0)]) | ((((load_half_1(_S144 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S145)
            {
                pixel_3[i32(0)] = ((pixel_3[i32(0)]) | ((((load_byte_1(_S144 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S146)
    {
        if(u32(8) < _S145)
        {
            pixel_3[u32(2)] = entryPointParams_earlier_0[_S144 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S145 % u32(2)) == u32(0))
        {
            if(u32(4) < _S145)
            {
                pixel_3[u32(1)] = ((pixel_3[u32(1)]) | ((((load_half_1(_S144 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S145)
            {
                pixel_3[i32(0)] = ((pixel_3[i32(0)]) | ((((load_byte_1(_S144 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S146)
    {
        if(u32(12) < _S145)
        {
            pixel_3[u32(3)] = entryPointParams_earlier_0[_S144 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S145 % u32(2)) == u32(0))
        {
            if(u32(6) < _S145)
            {
                pixel_3[u32(1)] = ((pixel_3[u32(1)]) | ((((load_half_1(_S144 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S145)
            {
                pixel_3[i32(0)] = ((pixel_3[i32(0)]) | ((((load_byte_1(_S144 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_3;
}

fn OutputTile_put_0( _S147 : OutputTile_0,  _S148 : u32,  _S149 : u32,  _S150 : vec4<u32>)
{
    var _S151 : u32 = Format_bytes_0(_S147.format_2);
    if(_S151 == u32(6))
    {
        var _S152 : u32 = u32(2) * (_S149 * u32(256) + _S148);
        var _S153 : u32 = _S150.x;
        stage_0[_S152] = _S153;
        stage_0[_S152 + u32(1)] = (((_S153 >> (u32(24)))) | ((((_S150.y) << (u32(8))))));
    }
    else
    {
        if(_S151 < u32(4))
        {
            stage_0[_S147.side_0 + _S149 * u32(256) + _S148] = _S150.x;
        }
        else
        {
            if(OutputTile_holds_0(_S147, _S148, _S149))
            {
                if(u32(0) < _S151)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S147, _S148, _S149) / u32(4)] = _S150[u32(0)];
                }
                if(u32(4) < _S151)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S147, _S148, _S149) / u32(4) + u32(1)] = _S150[u32(1)];
                }
                if(u32(8) < _S151)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S147, _S148, _S149) / u32(4) + u32(2)] = _S150[u32(2)];
                }
                if(u32(12) < _S151)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S147, _S148, _S149) / u32(4) + u32(3)] = _S150[u32(3)];
                }
            }
        }
    }
    return;
}

fn OutputTile_flush_0( _S154 : ptr<function, OutputTile_0>,  _S155 : u32,  _S156 : u32)
{
    var bytes_1 : u32 = Format_bytes_0((*_S154).format_2);
    var _S157 : u32 = (min((*_S154).size_2.x - (*_S154).corner_0.x, u32(256)) * bytes_1 + u32(3)) / u32(4);
    var _S158 : u32 = OutputTile_byte_of_0((*_S154), u32(0), u32(0)) / u32(4);
    var _S159 : u32 = min(_S156, (*_S154).size_2.y - (*_S154).corner_0.y);
    (*_S154).corner_0[i32(1)] = (*_S154).corner_0[i32(1)] + _S156;
    if((bytes_1 % u32(4)) == u32(0))
    {
        return;
    }
    sync_32_0();
    var _S160 : u32 = _S155 % u32(32);
    var _S161 : u32 = _S155 / u32(32) * u32(8) * bytes_1;
    var _S162 : bool;
    if(bytes_1 < u32(3))
    {
        var _S163 : u32 = _S160 % u32(8);
        var word_0 : u32 = _S161 + _S163;
        var row_3 : u32 = _S160 / u32(8);
        var _S164 : u32 = (*_S154).side_0 + row_3 * u32(256);
        var _S165 : u32 = u32(4) / bytes_1;
        var at_0 : u32 = _S164 + _S165 * word_0;
        if(u32(0) < bytes_1)
        {
            _S162 = word_0 < _S157;
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            _S162 = row_3 < _S159;
        }
        else
        {
            _S162 = false;
        }
        var value_6 : u32;
        if(_S162)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_0]) & (u32(65535)))) | ((((stage_0[at_0 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_0]) & (u32(255)))) | ((((((stage_0[at_0 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_0 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_0 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S158 + row_3 * ((*_S154).pitch_2 / u32(4)) + word_0] = value_6;
        }
        var word_1 : u32 = _S161 + u32(8) + _S163;
        var row_4 : u32 = _S160 / u32(8);
        var _S166 : u32 = (*_S154).side_0 + row_4 * u32(256);
        var _S167 : u32 = u32(4) / bytes_1;
        var at_1 : u32 = _S166 + _S167 * word_1;
        if(u32(1) < bytes_1)
        {
            _S162 = word_1 < _S157;
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            _S162 = row_4 < _S159;
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_1]) & (u32(65535)))) | ((((stage_0[at_1 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_1]) & (u32(255)))) | ((((((stage_0[at_1 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_1 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_1 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S158 + row_4 * ((*_S154).pitch_2 / u32(4)) + word_1] = value_6;
        }
    }
    else
    {
        var word_2 : u32 = _S161 + _S160;
        var _S168 : u32 = (*_S154).side_0 + word_2 + word_2 / u32(3);
        if(u32(0) < bytes_1)
        {
            _S162 = _S160 < u32(24);
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            _S162 = word_2 < _S157;
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            var _S169 : u32 = word_2 % u32(3) + u32(1);
            var value_7 : u32 = slide_0(((stage_0[_S168]) << (u32(8))), stage_0[_S168 + u32(1)], _S169);
            if(u32(0) < _S159)
            {
                entryPointParams_target_0[_S158 + word_2] = value_7;
            }
            var from_0 : u32 = _S168 + u32(256) * (bytes_1 / u32(3));
            var value_8 : u32 = slide_0(((stage_0[from_0]) << (u32(8))), stage_0[from_0 + u32(1)], _S169);
            if(u32(1) < _S159)
            {
                entryPointParams_target_0[_S158 + (*_S154).pitch_2 / u32(4) + word_2] = value_8;
            }
            var from_1 : u32 = _S168 + u32(512) * (bytes_1 / u32(3));
            var value_9 : u32 = slide_0(((stage_0[from_1]) << (u32(8))), stage_0[from_1 + u32(1)], _S169);
            if(u32(2) < _S159)
            {
                entryPointParams_target_0[_S158 + u32(2) * ((*_S154).pitch_2 / u32(4)) + word_2] = value_9;
            }
            var from_2 : u32 = _S168 + u32(768) * (bytes_1 / u32(3));
            var value_10 : u32 = slide_0(((stage_0[from_2]) << (u32(8))), stage_0[from_2 + u32(1)], _S169);
            if(u32(3) < _S159)
            {
                entryPointParams_target_0[_S158 + u32(3) * ((*_S154).pitch_2 / u32(4)) + word_2] = value_10;
            }
        }
        var word_3 : u32 = _S161 + u32(24) + _S160;
        var _S170 : u32 = (*_S154).side_0 + word_3 + word_3 / u32(3);
        if(u32(3) < bytes_1)
        {
            _S162 = _S160 < u32(24);
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            _S162 = word_3 < _S157;
        }
        else
        {
            _S162 = false;
        }
        if(_S162)
        {
            var _S171 : u32 = word_3 % u32(3) + u32(1);
            var value_11 : u32 = slide_0(((stage_0[_S170]) << (u32(8))), stage_0[_S170 + u32(1)], _S171);
            if(u32(0) < _S159)
            {
                entryPointParams_target_0[_S158 + word_3] = value_11;
            }
            var from_3 : u32 = _S170 + u32(256) * (bytes_1 / u32(3));
            var value_12 : u32 = slide_0(((stage_0[from_3]) << (u32(8))), stage_0[from_3 + u32(1)], _S171);
            if(u32(1) < _S159)
            {
                entryPointParams_target_0[_S158 + (*_S154).pitch_2 / u32(4) + word_3] = value_12;
            }
            var from_4 : u32 = _S170 + u32(512) * (bytes_1 / u32(3));
            var value_13 : u32 = slide_0(((stage_0[from_4]) << (u32(8))), stage_0[from_4 + u32(1)], _S171);
            if(u32(2) < _S159)
            {
                entryPointParams_target_0[_S158 + u32(2) * ((*_S154).pitch_2 / u32(4)) + word_3] = value_13;
            }
            var from_5 : u32 = _S170 + u32(768) * (bytes_1 / u32(3));
            var value_14 : u32 = slide_0(((stage_0[from_5]) << (u32(8))), stage_0[from_5 + u32(1)], _S171);
            if(u32(3) < _S159)
            {
                entryPointParams_target_0[_S158 + u32(3) * ((*_S154).pitch_2 / u32(4)) + word_3] = value_14;
            }
        }
    }
    if(bytes_1 == u32(6))
    {
        sync_32_0();
    }
    else
    {
        (*_S154).side_0 = (((*_S154).side_0) ^ (u32(1024)));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn warp_piece(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_3 : u32)
{
    var _S172 : ColumnState_0 = ColumnState_x24init_0(Format_x24init_0(entryPointParams_0.p_0.depth_0, entryPointParams_0.p_0.channels_0), entryPointParams_0.p_0.taps_0, group_0.x, thread_3);
    var state_0 : ColumnState_0 = _S172;
    var _S173 : u32 = max(entryPointParams_0.p_0.border_0, u32(1));
    var next_0 : u32 = u32(4294967295);
    var step_0 : u32 = u32(0);
    for(;;)
    {
        var _S174 : bool;
        if(step_0 < u32(32))
        {
            _S174 = (state_0.output_0.corner_0.y) < (entryPointParams_0.p_0.target_size_0.y);
        }
        else
        {
            _S174 = false;
        }
        if(_S174)
        {
        }
        else
        {
            break;
        }
        var _S175 : Position_0 = ColumnState_position_0(state_0, u32(0));
        var _S176 : i32 = resolve_0(_S173, _S175.whole_1.x, entryPointParams_0.p_0.source_size_0.x);
        var _S177 : i32 = resolve_0(_S173, _S175.whole_1.y, entryPointParams_0.p_0.source_size_0.y);
        var _S178 : vec2<i32> = vec2<i32>(_S176, _S177) / entryPointParams_0.p_0.piece_size_0;
        var _S179 : vec2<u32> = vec2<u32>(_S178);
        var piece_1 : u32;
        if(Sampler_is_blank_0(state_0.sampler_0, _S175))
        {
            piece_1 = u32(0);
        }
        else
        {
            var _S180 : u32 = u32(1) + _S179.x;
            var _S181 : u32 = _S179.y;
            var _S182 : i32 = (entryPointParams_0.p_0.source_size_0.x + entryPointParams_0.p_0.piece_size_0.x - i32(1)) / entryPointParams_0.p_0.piece_size_0.x;
            piece_1 = _S180 + _S181 * u32(_S182);
        }
        var _S183 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
        var pixel_4 : vec4<u32>;
        if(piece_1 == (entryPointParams_0.p_0.piece_0))
        {
            var _S184 : vec4<u32> = Sampler_sample_0(state_0.sampler_0, _S175);
            pixel_4 = _S184;
        }
        else
        {
            var next_1 : u32;
            if(piece_1 > (entryPointParams_0.p_0.piece_0))
            {
                var _S185 : u32 = min(next_0, piece_1);
                pixel_4 = _S183;
                next_1 = _S185;
            }
            else
            {
                if(OutputTile_holds_0(state_0.output_0, thread_3, u32(0)))
                {
                    pixel_4 = Format_load_1(state_0.output_0.format_2, OutputTile_byte_of_0(state_0.output_0, thread_3, u32(0)));
                }
                else
                {
                    pixel_4 = _S183;
                }
                next_1 = next_0;
            }
            next_0 = next_1;
        }
        OutputTile_put_0(state_0.output_0, thread_3, u32(0), pixel_4);
        var _S186 : OutputTile_0 = state_0.output_0;
        OutputTile_flush_0(&(_S186), thread_3, u32(1));
        state_0.output_0 = _S186;
        step_0 = step_0 + u32(1);
    }
    if(next_0 != u32(4294967295))
    {
        var _S187 : u32 = atomicMin(&(entryPointParams_next_piece_0[i32(0)]), next_0);
    }
    return;
}

