struct AlignParameters_std140_0
{
    @align(16) last_0 : u32,
    @align(4) own_0 : u32,
    @align(8) last_stage_0 : u32,
    @align(4) stage_0 : u32,
    @align(16) groups_0 : u32,
    @align(4) points_0 : u32,
    @align(8) count_0 : u32,
    @align(4) start_0 : i32,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : AlignParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_points_0 : array<i32>;

@binding(2) @group(0) var<storage, read> entryPointParams_frame_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_record_0 : array<atomic<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

var<workgroup> totals_0 : array<atomic<u32>, i32(112)>;

var<workgroup> matrices_0 : array<vec2<u32>, i32(112)>;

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

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

fn shift_up_0( a_0 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S3 : u32 = a_0.x;
    var _S4 : u32 = (_S3 << (part_0));
    return select(vec2<u32>(u32(0), _S4), vec2<u32>(_S4, ((((a_0.y) << (part_0))) | (((((_S3 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_1 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S5 : u32 = a_1.y;
    var _S6 : u32 = (_S5 >> (part_1));
    return select(vec2<u32>(_S6, u32(0)), vec2<u32>(((((a_1.x) >> (part_1))) | (((((_S5 << (u32(1)))) << ((u32(31) - part_1)))))), _S6), by_1 < u32(32));
}

fn plus_0( a_2 : vec2<u32>,  b_0 : vec2<u32>) -> vec2<u32>
{
    var _S7 : u32 = a_2.x;
    var _S8 : u32 = _S7 + b_0.x;
    return vec2<u32>(_S8, a_2.y + b_0.y + u32(_S8 < _S7));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_2 : vec2<u32>) -> Double_0
{
    var _S9 : u32 = value_2.y;
    var _S10 : bool = _S9 != u32(0);
    var _S11 : u32 = value_2.x;
    var top_0 : u32 = select(u32(0), u32(32), _S10) + top_bit_0(select((_S11 | (u32(1))), _S9, _S10));
    var _S12 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_2, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S12 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S11 | (_S9))) == u32(0), _S12 <= i32(0)))))));
}

fn double_of_0( value_3 : i32,  power_0 : i32) -> Double_0
{
    return rounded_0((u32(value_3) & (u32(2147483648))), i32(1085) + power_0, vec2<u32>(u32(abs(value_3)), u32(0)));
}

fn less_0( a_3 : vec2<u32>,  b_1 : vec2<u32>) -> bool
{
    var _S13 : u32 = a_3.y;
    var _S14 : u32 = b_1.y;
    return select(_S13 < _S14, (a_3.x) < (b_1.x), _S13 == _S14);
}

fn Double_exponent_0( this_0 : Double_0) -> i32
{
    return i32(((((this_0.bits_0.y) >> (u32(20)))) & (u32(2047))));
}

fn Double_significand_0( this_1 : Double_0) -> vec2<u32>
{
    return shift_up_0(vec2<u32>(this_1.bits_0.x, ((((this_1.bits_0.y) & (u32(1048575)))) | (u32(1048576)))), u32(10));
}

fn minus_0( a_4 : vec2<u32>,  b_2 : vec2<u32>) -> vec2<u32>
{
    var _S15 : u32 = a_4.x;
    var _S16 : u32 = b_2.x;
    return vec2<u32>(_S15 - _S16, a_4.y - b_2.y - u32(_S15 < _S16));
}

fn Double_is_zero_0( this_2 : Double_0) -> bool
{
    return (Double_exponent_0(this_2)) == i32(0);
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

fn power_of_two_0( power_1 : i32) -> Double_0
{
    return Double_x24init_0(vec2<u32>(u32(0), (u32(i32(1023) + power_1) << (u32(20)))));
}

var<workgroup> products_0 : array<vec2<u32>, i32(64)>;

var<workgroup> rows_0 : array<vec2<u32>, i32(144)>;

fn x2D_0( a_11 : Double_0,  b_9 : Double_0) -> Double_0
{
    return x2B_0(a_11, Double_x24init_0(vec2<u32>(b_9.bits_0.x, ((b_9.bits_0.y) ^ (u32(2147483648))))));
}

fn scaled_0( value_4 : Double_0,  power_2 : i32) -> Double_0
{
    return Double_x24init_0(vec2<u32>(value_4.bits_0.x, value_4.bits_0.y + select((u32(power_2) << (u32(20))), u32(0), Double_is_zero_0(value_4))));
}

var<workgroup> unknowns_0 : array<vec2<u32>, i32(9)>;

fn reciprocal_bits_0( a_12 : vec2<u32>) -> vec2<u32>
{
    var _S34 : Double_0 = Double_x24init_0(a_12);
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
    return rounded_0(((a_12.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S34), quotient_0).bits_0;
}

fn reciprocal_0( a_13 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_13.bits_0));
}

fn Double_is_below_0( this_3 : Double_0,  power_3 : i32) -> bool
{
    return (Double_exponent_0(this_3)) < (i32(1023) + power_3);
}

fn below_0( value_5 : Double_0,  power_4 : i32) -> Double_0
{
    return Double_x24init_0(select(vec2<u32>(vec2<i32>(i32(0))), value_5.bits_0, Double_is_below_0(value_5, power_4)));
}

fn Double_is_negative_0( this_4 : Double_0) -> bool
{
    return (this_4.bits_0.y) >= u32(2148532224);
}

fn floor_of_0( a_14 : Double_0,  power_5 : i32) -> i32
{
    var gap_1 : u32 = u32(clamp(i32(1085) - power_5 - Double_exponent_0(a_14), i32(0), i32(63)));
    var _S39 : vec2<u32> = Double_significand_0(a_14);
    var whole_0 : vec2<u32> = shift_down_0(_S39, gap_1);
    var _S40 : i32 = i32(whole_0.x);
    return select(_S40, - _S40 - i32((any(((shift_up_0(whole_0, gap_1)) != _S39)))), Double_is_negative_0(a_14));
}

var<workgroup> numbers_0 : array<i32, i32(4)>;

fn multiply_0( a_15 : u32,  b_10 : u32,  result_0 : u32,  is_needed_0 : bool,  thread_0 : u32)
{
    workgroupBarrier();
    if((all((vec2<bool>(is_needed_0, thread_0 < u32(64))))))
    {
        var _S41 : u32 = thread_0 % u32(4);
        products_0[thread_0] = x2A_0(Double_x24init_0(matrices_0[a_15 + thread_0 / u32(16) * u32(4) + _S41]), Double_x24init_0(matrices_0[b_10 + _S41 * u32(4) + thread_0 / u32(4) % u32(4)])).bits_0;
    }
    workgroupBarrier();
    if((all((vec2<bool>(is_needed_0, thread_0 < u32(16))))))
    {
        var at_0 : u32 = u32(4) * thread_0;
        matrices_0[result_0 + thread_0] = x2B_0(x2B_0(Double_x24init_0(products_0[at_0]), Double_x24init_0(products_0[at_0 + u32(1)])), x2B_0(Double_x24init_0(products_0[at_0 + u32(2)]), Double_x24init_0(products_0[at_0 + u32(3)]))).bits_0;
    }
    return;
}

var<workgroup> projection_0 : array<i32, i32(16)>;

fn halves_of_0( word_0 : i32) -> vec2<i32>
{
    return (vec2<i32>((word_0 << (u32(16))), word_0) >> (vec2<u32>(u32(16))));
}

fn is_inside_0( uvw_0 : vec3<i32>) -> bool
{
    return (max(u32(uvw_0.x), u32(uvw_0.y))) < u32(max(uvw_0.z, i32(0)));
}

fn nearest_int_0( value_6 : f32) -> i32
{
    return (bitcast<i32>((value_6 + 1.2582912e+07f))) - i32(1262485504);
}

fn quotient_1( above_0 : i32,  factor_0 : i32,  below_1 : i32,  scale_0 : f32) -> i32
{
    var guess_0 : i32 = nearest_int_0(f32(above_0) * f32(factor_0) * scale_0);
    return guess_0 + ((i32(u32(above_0) * u32(factor_0) - u32(guess_0) * u32(below_1)) >> (u32(31))));
}

fn position_of_0( uvw_1 : vec3<i32>,  size_0 : vec2<i32>) -> vec2<i32>
{
    var _S42 : i32 = max(uvw_1.z, i32(1));
    var scale_1 : f32 = 1.0f / f32(_S42);
    var _S43 : i32 = _S42 - i32(1);
    return vec2<i32>(quotient_1(clamp(uvw_1.x, i32(0), _S43), i32(32) * size_0.x, _S42, scale_1), quotient_1(clamp(uvw_1.y, i32(0), _S43), i32(32) * size_0.y, _S42, scale_1));
}

fn quotient_2( above_1 : i32,  factor_1 : i32,  below_2 : i32) -> i32
{
    return quotient_1(above_1, factor_1, below_2, 1.0f / f32(below_2));
}

var<workgroup> partial_0 : array<i32, i32(2056)>;

fn double_at_0( _S44 : u32) -> Double_0
{
    var _S45 : u32 = atomicLoad(&(entryPointParams_record_0[_S44]));
    var _S46 : u32 = atomicLoad(&(entryPointParams_record_0[_S44 + u32(1)]));
    return Double_x24init_0(vec2<u32>(_S45, _S46));
}

fn sum_at_0( _S47 : u32,  _S48 : u32) -> Double_0
{
    var _S49 : u32 = _S47 + u32(36) + u32(2) * _S48;
    var _S50 : u32 = atomicLoad(&(entryPointParams_record_0[_S49]));
    var _S51 : Double_0 = double_of_0(i32(_S50), i32(0));
    var _S52 : u32 = atomicLoad(&(entryPointParams_record_0[_S49 + u32(1)]));
    return x2B_0(_S51, double_of_0(i32(_S52), i32(16)));
}

fn solve_0( _S53 : ptr<function, AlignParameters_std140_0>,  _S54 : bool,  _S55 : u32)
{
    var row_0 : u32 = _S55 / u32(9);
    var column_0 : u32 = _S55 % u32(9);
    var _S56 : u32 = min(row_0, column_0);
    var _S57 : u32 = max(row_0, column_0);
    var _S58 : bool = row_0 < u32(8);
    var _S59 : bool = (all((vec2<bool>(_S54, _S58))));
    var _S60 : Double_0 = Double_x24init_0(vec2<u32>(vec2<i32>(i32(0))));
    var entry_0 : Double_0;
    if((all((vec2<bool>(_S54, _S55 < u32(74))))))
    {
        var _S61 : Double_0 = sum_at_0((*_S53).last_0, select(u32(46) + column_0, _S56 * (u32(18) - _S56 - u32(1)) / u32(2) + _S57, _S58));
        var _S62 : u32 = atomicLoad(&(entryPointParams_record_0[(*_S53).last_stage_0 + u32(66)]));
        var prior_0 : i32 = select(i32(10), i32(70), ((((_S62 >> (row_0))) & (u32(1)))) == u32(1));
        if(row_0 == column_0)
        {
            entry_0 = x2B_0(x2A_0(_S61, double_of_0(i32(16385), i32(-14))), power_of_two_0(prior_0));
        }
        else
        {
            entry_0 = _S61;
        }
        if(row_0 == u32(8))
        {
            products_0[column_0] = entry_0.bits_0;
        }
        else
        {
            rows_0[_S55] = entry_0.bits_0;
        }
    }
    else
    {
        entry_0 = _S60;
    }
    var pivot_0 : u32 = u32(0);
    for(;;)
    {
        if(pivot_0 < u32(8))
        {
        }
        else
        {
            break;
        }
        workgroupBarrier();
        var from_0 : u32 = pivot_0 % u32(2) * u32(8) * u32(9);
        if(_S59)
        {
            var _S63 : u32 = from_0 + pivot_0 * u32(9);
            var leading_0 : Double_0 = Double_x24init_0(rows_0[_S63 + pivot_0]);
            var changed_0 : Double_0 = x2D_0(x2A_0(entry_0, leading_0), x2A_0(Double_x24init_0(rows_0[from_0 + row_0 * u32(9) + pivot_0]), Double_x24init_0(rows_0[_S63 + column_0])));
            var entry_1 : Double_0;
            if(row_0 != pivot_0)
            {
                entry_1 = scaled_0(changed_0, i32(1023) - i32(((leading_0.bits_0.y) >> (u32(20)))));
            }
            else
            {
                entry_1 = entry_0;
            }
            rows_0[u32(72) - from_0 + _S55] = entry_1.bits_0;
            entry_0 = entry_1;
        }
        pivot_0 = pivot_0 + u32(1);
    }
    workgroupBarrier();
    if((all((vec2<bool>(_S54, _S55 < u32(9))))))
    {
        var _S64 : u32 = min(_S55, u32(7));
        var at_1 : u32 = _S64 * u32(9);
        var _S65 : bool = _S55 < u32(8);
        unknowns_0[_S55] = x2A_0(Double_x24init_0(select(products_0[i32(1)], rows_0[at_1 + u32(8)], _S65)), reciprocal_0(Double_x24init_0(select(products_0[i32(0)], rows_0[at_1 + _S64], _S65)))).bits_0;
    }
    workgroupBarrier();
    return;
}

fn advance_0( _S66 : ptr<function, AlignParameters_std140_0>,  _S67 : bool,  _S68 : u32) -> bool
{
    var _S69 : u32 = (*_S66).last_0;
    var _S70 : u32 = atomicLoad(&(entryPointParams_record_0[(*_S66).last_0 + u32(32)]));
    var gain_0 : i32 = i32(_S70);
    var _S71 : bool = _S68 < u32(16);
    if(_S71)
    {
        var part_2 : u32 = (((select(u32(12357), u32(604378464), _S68 < u32(8)) >> ((_S68 % u32(8) * u32(4))))) & (u32(7)));
        var sign_1 : u32 = (((u32(2716) >> (_S68))) << (u32(31)));
        var _S72 : Double_0 = Double_x24init_0(vec2<u32>(vec2<i32>(i32(0))));
        var entry_2 : Double_0;
        if((all((vec2<bool>(_S67, part_2 > u32(0))))))
        {
            var _S73 : Double_0 = double_at_0((*_S66).last_stage_0 + u32(64));
            var _S74 : i32 = i32(16777216) / max(gain_0, i32(3072));
            entry_2 = below_0(x2A_0(Double_x24init_0(unknowns_0[part_2 - u32(1)]), x2A_0(_S73, double_of_0(_S74, i32(-12)))), i32(-1));
        }
        else
        {
            entry_2 = _S72;
        }
        matrices_0[u32(16) + _S68] = vec2<u32>(entry_2.bits_0.x, ((entry_2.bits_0.y) ^ (sign_1)));
    }
    var index_0 : u32;
    if(_S68 == u32(32))
    {
        var _S75 : u32 = atomicLoad(&(entryPointParams_record_0[_S69 + u32(33)]));
        var _S76 : i32 = i32(_S75);
        var _S77 : u32 = atomicLoad(&(entryPointParams_record_0[_S69 + u32(34)]));
        var _S78 : i32 = i32(_S77);
        var _S79 : u32 = atomicLoad(&(entryPointParams_record_0[_S69 + u32(35)]));
        var _S80 : i32 = i32(_S79);
        var next_0 : vec4<i32> = vec4<i32>(gain_0, _S76, _S78, _S80);
        var next_1 : vec4<i32>;
        if(_S67)
        {
            index_0 = u32(0);
            var is_small_0 : bool = true;
            for(;;)
            {
                if(index_0 < u32(6))
                {
                }
                else
                {
                    break;
                }
                var _S81 : bool = (all((vec2<bool>(is_small_0, Double_is_below_0(Double_x24init_0(unknowns_0[index_0]), i32(-5))))));
                index_0 = index_0 + u32(1);
                is_small_0 = _S81;
            }
            var _S82 : i32 = clamp(gain_0 + floor_of_0(below_0(Double_x24init_0(unknowns_0[i32(6)]), i32(2)), i32(12)), i32(1024), i32(16384));
            var _S83 : i32 = clamp(_S76 + floor_of_0(below_0(Double_x24init_0(unknowns_0[i32(7)]), i32(4)), i32(8)), i32(-2048), i32(2048));
            var _S84 : i32 = clamp(i32(5) * floor_of_0(Double_x24init_0(unknowns_0[i32(8)]), i32(4)) / i32(16), i32(40), i32(800));
            var _S85 : u32 = atomicLoad(&(entryPointParams_record_0[(*_S66).last_stage_0 + u32(67)]));
            next_1 = vec4<i32>(_S82, _S83, _S84, select(_S80, i32(_S85), is_small_0));
        }
        else
        {
            next_1 = next_0;
        }
        numbers_0[u32(0)] = next_1[u32(0)];
        numbers_0[u32(1)] = next_1[u32(1)];
        numbers_0[u32(2)] = next_1[u32(2)];
        numbers_0[u32(3)] = next_1[u32(3)];
    }
    workgroupBarrier();
    var _S86 : i32 = numbers_0[i32(3)];
    var _S87 : u32 = atomicLoad(&(entryPointParams_record_0[(*_S66).stage_0 + u32(67)]));
    var is_open_0 : bool = _S86 != i32(_S87);
    index_0 = u32(0);
    for(;;)
    {
        if(index_0 < u32(4))
        {
        }
        else
        {
            break;
        }
        multiply_0(vec4<u32>(u32(16), u32(0), u32(0), u32(48))[index_0], vec4<u32>(u32(16), u32(32), u32(64), u32(80))[index_0], vec4<u32>(u32(32), u32(0), u32(80), u32(96))[index_0], select(is_open_0, _S67, index_0 < u32(2)), _S68);
        if((all((vec3<bool>(_S67, index_0 == u32(0), _S71)))))
        {
            matrices_0[u32(32) + _S68] = x2B_0(scaled_0(Double_x24init_0(matrices_0[u32(32) + _S68]), i32(-1)), x2B_0(Double_x24init_0(matrices_0[u32(16) + _S68]), Double_x24init_0(vec2<u32>(u32(0), select(u32(0), u32(1072693248), (_S68 % u32(5)) == u32(0)))))).bits_0;
        }
        index_0 = index_0 + u32(1);
    }
    if((all((vec2<bool>(is_open_0, _S71)))))
    {
        projection_0[_S68] = floor_of_0(below_0(Double_x24init_0(matrices_0[u32(96) + _S68]), i32(3)), i32(27));
    }
    workgroupBarrier();
    return is_open_0;
}

fn grey_at_0( _S88 : i32,  _S89 : i32,  _S90 : vec2<i32>) -> u32
{
    var quad_0 : u32 = entryPointParams_frame_0[_S88 + (((_S90.y) >> (u32(5)))) * _S89 + (((_S90.x) >> (u32(5))))];
    var _S91 : vec2<u32> = vec2<u32>((_S90 & (vec2<i32>(i32(31)))));
    var _S92 : u32 = _S91.x;
    var rows_1 : u32 = ((quad_0 & (u32(16711935)))) * (u32(32) - _S92) + ((((quad_0 >> (u32(8)))) & (u32(16711935)))) * _S92;
    var _S93 : u32 = _S91.y;
    return ((rows_1 & (u32(65535)))) * (u32(32) - _S93) + ((rows_1 >> (u32(16)))) * _S93;
}

fn compare_0( _S94 : ptr<function, AlignParameters_std140_0>,  _S95 : u32,  _S96 : ptr<function, array<i32, i32(56)>>)
{
    var point_0 : u32 = _S95;
    for(;;)
    {
        var _S97 : u32 = (*_S94).count_0;
        if(point_0 < ((*_S94).count_0))
        {
        }
        else
        {
            break;
        }
        var at_2 : u32 = (*_S94).points_0 + point_0;
        var _S98 : vec2<i32> = halves_of_0(entryPointParams_points_0[at_2 + u32(4) * _S97]);
        var ab_0 : vec2<i32> = halves_of_0(entryPointParams_points_0[at_2]);
        var cd_0 : vec2<i32> = halves_of_0(entryPointParams_points_0[at_2 + _S97]);
        var ef_0 : vec2<i32> = halves_of_0(entryPointParams_points_0[at_2 + u32(2) * _S97]);
        var own_1 : i32 = entryPointParams_points_0[at_2 + u32(3) * _S97];
        var grey_0 : i32 = ((own_1 & (i32(255)))) - i32(128);
        var slope_0 : i32 = (((own_1 >> (u32(8)))) & (i32(255)));
        var uvw_2 : vec3<i32>;
        var _S99 : vec4<u32> = vec4<u32>(vec4<i32>(_S98, i32(1), (own_1 >> (u32(16)))));
        uvw_2[u32(0)] = i32(dot(vec4<u32>(vec4<i32>(projection_0[u32(0)], projection_0[u32(1)], projection_0[u32(2)], projection_0[u32(3)])), _S99));
        uvw_2[u32(1)] = i32(dot(vec4<u32>(vec4<i32>(projection_0[u32(4)], projection_0[u32(5)], projection_0[u32(6)], projection_0[u32(7)])), _S99));
        uvw_2[u32(2)] = i32(dot(vec4<u32>(vec4<i32>(projection_0[u32(8)], projection_0[u32(9)], projection_0[u32(10)], projection_0[u32(11)])), _S99));
        if((any((vec3<bool>(own_1 == i32(0), !is_inside_0(uvw_2), (uvw_2.z) >= i32(1073741824))))))
        {
            point_0 = point_0 + (*_S94).groups_0 * u32(256);
            continue;
        }
        var seen_0 : i32 = i32(((grey_at_0((*_S94).start_0, (*_S94).width_0, position_of_0(uvw_2, vec2<i32>((*_S94).width_0, (*_S94).height_0))) + u32(64)) >> (u32(7)))) - i32(1024);
        var residual_0 : i32 = seen_0 - (((grey_0 * numbers_0[i32(0)] + i32(256)) >> (u32(9)))) - numbers_0[i32(1)];
        var cutoff_0 : i32 = numbers_0[i32(2)] + i32(12) * slope_0;
        var _S100 : i32 = abs(residual_0);
        var fraction_0 : i32 = quotient_2(min(_S100, cutoff_0), i32(256), cutoff_0);
        var weight_0 : i32 = i32(256) - (((fraction_0 * fraction_0) >> (u32(8))));
        var _S101 : i32 = ab_0.y;
        var _S102 : i32 = cd_0.x;
        var _S103 : i32 = cd_0.y;
        var _S104 : i32 = ef_0.x;
        var _S105 : i32 = ef_0.y;
        var _S106 : i32 = i32(8) * grey_0;
        var terms_0 : array<i32, i32(9)>;
        terms_0[i32(0)] = ab_0.x;
        terms_0[i32(1)] = _S101;
        terms_0[i32(2)] = _S102;
        terms_0[i32(3)] = _S103;
        terms_0[i32(4)] = _S104;
        terms_0[i32(5)] = _S105;
        terms_0[i32(6)] = _S106;
        terms_0[i32(7)] = i32(256);
        terms_0[i32(8)] = residual_0;
        var _S107 : i32 = ((terms_0[u32(0)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(0)] = _S107;
        var _S108 : i32 = ((terms_0[u32(1)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(1)] = _S108;
        var _S109 : i32 = ((terms_0[u32(2)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(2)] = _S109;
        var _S110 : i32 = ((terms_0[u32(3)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(3)] = _S110;
        var _S111 : i32 = ((terms_0[u32(4)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(4)] = _S111;
        var _S112 : i32 = ((terms_0[u32(5)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(5)] = _S112;
        var _S113 : i32 = ((terms_0[u32(6)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(6)] = _S113;
        var _S114 : i32 = ((terms_0[u32(7)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(7)] = _S114;
        var _S115 : i32 = ((terms_0[u32(8)] * weight_0 + i32(128)) >> (u32(8)));
        terms_0[u32(8)] = _S115;
        (*_S96)[u32(0)] = (*_S96)[u32(0)] + _S107 * _S107;
        (*_S96)[u32(1)] = (*_S96)[u32(1)] + _S107 * _S108;
        (*_S96)[u32(2)] = (*_S96)[u32(2)] + _S107 * _S109;
        (*_S96)[u32(3)] = (*_S96)[u32(3)] + _S107 * _S110;
        (*_S96)[u32(4)] = (*_S96)[u32(4)] + _S107 * _S111;
        (*_S96)[u32(5)] = (*_S96)[u32(5)] + _S107 * _S112;
        (*_S96)[u32(6)] = (*_S96)[u32(6)] + _S107 * _S113;
        (*_S96)[u32(7)] = (*_S96)[u32(7)] + _S107 * _S114;
        (*_S96)[u32(8)] = (*_S96)[u32(8)] + _S107 * _S115;
        (*_S96)[u32(9)] = (*_S96)[u32(9)] + _S108 * _S108;
        (*_S96)[u32(10)] = (*_S96)[u32(10)] + _S108 * _S109;
        (*_S96)[u32(11)] = (*_S96)[u32(11)] + _S108 * _S110;
        (*_S96)[u32(12)] = (*_S96)[u32(12)] + _S108 * _S111;
        (*_S96)[u32(13)] = (*_S96)[u32(13)] + _S108 * _S112;
        (*_S96)[u32(14)] = (*_S96)[u32(14)] + _S108 * _S113;
        (*_S96)[u32(15)] = (*_S96)[u32(15)] + _S108 * _S114;
        (*_S96)[u32(16)] = (*_S96)[u32(16)] + _S108 * _S115;
        (*_S96)[u32(17)] = (*_S96)[u32(17)] + _S109 * _S109;
        (*_S96)[u32(18)] = (*_S96)[u32(18)] + _S109 * _S110;
        (*_S96)[u32(19)] = (*_S96)[u32(19)] + _S109 * _S111;
        (*_S96)[u32(20)] = (*_S96)[u32(20)] + _S109 * _S112;
        (*_S96)[u32(21)] = (*_S96)[u32(21)] + _S109 * _S113;
        (*_S96)[u32(22)] = (*_S96)[u32(22)] + _S109 * _S114;
        (*_S96)[u32(23)] = (*_S96)[u32(23)] + _S109 * _S115;
        (*_S96)[u32(24)] = (*_S96)[u32(24)] + _S110 * _S110;
        (*_S96)[u32(25)] = (*_S96)[u32(25)] + _S110 * _S111;
        (*_S96)[u32(26)] = (*_S96)[u32(26)] + _S110 * _S112;
        (*_S96)[u32(27)] = (*_S96)[u32(27)] + _S110 * _S113;
        (*_S96)[u32(28)] = (*_S96)[u32(28)] + _S110 * _S114;
        (*_S96)[u32(29)] = (*_S96)[u32(29)] + _S110 * _S115;
        (*_S96)[u32(30)] = (*_S96)[u32(30)] + _S111 * _S111;
        (*_S96)[u32(31)] = (*_S96)[u32(31)] + _S111 * _S112;
        (*_S96)[u32(32)] = (*_S96)[u32(32)] + _S111 * _S113;
        (*_S96)[u32(33)] = (*_S96)[u32(33)] + _S111 * _S114;
        (*_S96)[u32(34)] = (*_S96)[u32(34)] + _S111 * _S115;
        (*_S96)[u32(35)] = (*_S96)[u32(35)] + _S112 * _S112;
        (*_S96)[u32(36)] = (*_S96)[u32(36)] + _S112 * _S113;
        (*_S96)[u32(37)] = (*_S96)[u32(37)] + _S112 * _S114;
        (*_S96)[u32(38)] = (*_S96)[u32(38)] + _S112 * _S115;
        (*_S96)[u32(39)] = (*_S96)[u32(39)] + _S113 * _S113;
        (*_S96)[u32(40)] = (*_S96)[u32(40)] + _S113 * _S114;
        (*_S96)[u32(41)] = (*_S96)[u32(41)] + _S113 * _S115;
        (*_S96)[u32(42)] = (*_S96)[u32(42)] + _S114 * _S114;
        (*_S96)[u32(43)] = (*_S96)[u32(43)] + _S114 * _S115;
        (*_S96)[u32(44)] = (*_S96)[u32(44)] + _S115 * _S115;
        var _S116 : i32 = weight_0 * _S100;
        var _S117 : i32 = grey_0 * grey_0;
        var _S118 : i32 = seen_0 * seen_0;
        var _S119 : i32 = grey_0 * seen_0;
        var _S120 : i32 = slope_0 * min(_S100, i32(32) * slope_0);
        var _S121 : i32 = slope_0 * slope_0;
        (*_S96)[u32(45)] = (*_S96)[u32(45)] + i32(1);
        (*_S96)[u32(46)] = (*_S96)[u32(46)] + weight_0;
        (*_S96)[u32(47)] = (*_S96)[u32(47)] + _S116;
        (*_S96)[u32(48)] = (*_S96)[u32(48)] + grey_0;
        (*_S96)[u32(49)] = (*_S96)[u32(49)] + seen_0;
        (*_S96)[u32(50)] = (*_S96)[u32(50)] + _S117;
        (*_S96)[u32(51)] = (*_S96)[u32(51)] + _S118;
        (*_S96)[u32(52)] = (*_S96)[u32(52)] + _S119;
        (*_S96)[u32(53)] = (*_S96)[u32(53)] + _S120;
        (*_S96)[u32(54)] = (*_S96)[u32(54)] + _S121;
        point_0 = point_0 + (*_S94).groups_0 * u32(256);
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn align_frame(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var _S122 : bool = thread_1 < u32(112);
    if(_S122)
    {
        atomicStore(&(totals_0[thread_1]), u32(0));
    }
    if(thread_1 < u32(48))
    {
        var which_0 : u32 = thread_1 / u32(16);
        var _S123 : u32 = thread_1 % u32(16);
        var _S124 : Double_0 = double_at_0(vec3<u32>(entryPointParams_0.p_0.last_0, entryPointParams_0.p_0.stage_0, entryPointParams_0.p_0.stage_0 + u32(32))[which_0] + _S123 * u32(2));
        matrices_0[vec3<u32>(u32(0), u32(48), u32(64))[which_0] + _S123] = _S124.bits_0;
    }
    var _S125 : u32 = atomicLoad(&(entryPointParams_record_0[entryPointParams_0.p_0.last_0 + u32(36) + u32(92)]));
    var _S126 : u32 = atomicLoad(&(entryPointParams_record_0[entryPointParams_0.p_0.last_0 + u32(36) + u32(92) + u32(1)]));
    var is_due_0 : bool = ((_S125 | (_S126))) != u32(0);
    var _S127 : AlignParameters_std140_0 = entryPointParams_0.p_0;
    solve_0(&(_S127), is_due_0, thread_1);
    var _S128 : AlignParameters_std140_0 = entryPointParams_0.p_0;
    var _S129 : bool = advance_0(&(_S128), is_due_0, thread_1);
    var _S130 : u32 = group_0.x;
    if((all((vec2<bool>(_S130 == u32(0), thread_1 < u32(36))))))
    {
        atomicStore(&(entryPointParams_record_0[entryPointParams_0.p_0.own_0 + thread_1]), select(u32(numbers_0[thread_1 % u32(4)]), matrices_0[thread_1 / u32(2) % u32(16)][thread_1 % u32(2)], thread_1 < u32(32)));
    }
    var sums_0 : array<i32, i32(56)>;
    sums_0[u32(0)] = i32(0);
    sums_0[u32(1)] = i32(0);
    sums_0[u32(2)] = i32(0);
    sums_0[u32(3)] = i32(0);
    sums_0[u32(4)] = i32(0);
    sums_0[u32(5)] = i32(0);
    sums_0[u32(6)] = i32(0);
    sums_0[u32(7)] = i32(0);
    sums_0[u32(8)] = i32(0);
    sums_0[u32(9)] = i32(0);
    sums_0[u32(10)] = i32(0);
    sums_0[u32(11)] = i32(0);
    sums_0[u32(12)] = i32(0);
    sums_0[u32(13)] = i32(0);
    sums_0[u32(14)] = i32(0);
    sums_0[u32(15)] = i32(0);
    sums_0[u32(16)] = i32(0);
    sums_0[u32(17)] = i32(0);
    sums_0[u32(18)] = i32(0);
    sums_0[u32(19)] = i32(0);
    sums_0[u32(20)] = i32(0);
    sums_0[u32(21)] = i32(0);
    sums_0[u32(22)] = i32(0);
    sums_0[u32(23)] = i32(0);
    sums_0[u32(24)] = i32(0);
    sums_0[u32(25)] = i32(0);
    sums_0[u32(26)] = i32(0);
    sums_0[u32(27)] = i32(0);
    sums_0[u32(28)] = i32(0);
    sums_0[u32(29)] = i32(0);
    sums_0[u32(30)] = i32(0);
    sums_0[u32(31)] = i32(0);
    sums_0[u32(32)] = i32(0);
    sums_0[u32(33)] = i32(0);
    sums_0[u32(34)] = i32(0);
    sums_0[u32(35)] = i32(0);
    sums_0[u32(36)] = i32(0);
    sums_0[u32(37)] = i32(0);
    sums_0[u32(38)] = i32(0);
    sums_0[u32(39)] = i32(0);
    sums_0[u32(40)] = i32(0);
    sums_0[u32(41)] = i32(0);
    sums_0[u32(42)] = i32(0);
    sums_0[u32(43)] = i32(0);
    sums_0[u32(44)] = i32(0);
    sums_0[u32(45)] = i32(0);
    sums_0[u32(46)] = i32(0);
    sums_0[u32(47)] = i32(0);
    sums_0[u32(48)] = i32(0);
    sums_0[u32(49)] = i32(0);
    sums_0[u32(50)] = i32(0);
    sums_0[u32(51)] = i32(0);
    sums_0[u32(52)] = i32(0);
    sums_0[u32(53)] = i32(0);
    sums_0[u32(54)] = i32(0);
    sums_0[u32(55)] = i32(0);
    if(_S129)
    {
        var _S131 : u32 = _S130 * u32(256) + thread_1;
        var _S132 : AlignParameters_std140_0 = entryPointParams_0.p_0;
        compare_0(&(_S132), _S131, &(sums_0));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(0)];
    partial_0[u32(257) + thread_1] = sums_0[u32(1)];
    partial_0[u32(514) + thread_1] = sums_0[u32(2)];
    partial_0[u32(771) + thread_1] = sums_0[u32(3)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(4)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(5)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(6)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(7)];
    workgroupBarrier();
    var _S133 : bool = (all((vec2<bool>(_S129, thread_1 < u32(64)))));
    if(_S133)
    {
        var _S134 : u32 = thread_1 % u32(8);
        var _S135 : u32 = _S134 * u32(257);
        var parts_0 : vec2<i32> = vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S135 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S136 : u32 = u32(2) * _S134;
        var _S137 : u32 = atomicAdd(&(totals_0[_S136]), u32(parts_0.x));
        var _S138 : u32 = atomicAdd(&(totals_0[_S136 + u32(1)]), u32(parts_0.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(8)];
    partial_0[u32(257) + thread_1] = sums_0[u32(9)];
    partial_0[u32(514) + thread_1] = sums_0[u32(10)];
    partial_0[u32(771) + thread_1] = sums_0[u32(11)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(12)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(13)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(14)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(15)];
    workgroupBarrier();
    if(_S133)
    {
        var _S139 : u32 = thread_1 % u32(8);
        var _S140 : u32 = _S139 * u32(257);
        var parts_1 : vec2<i32> = vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S140 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S141 : u32 = u32(2) * (u32(8) + _S139);
        var _S142 : u32 = atomicAdd(&(totals_0[_S141]), u32(parts_1.x));
        var _S143 : u32 = atomicAdd(&(totals_0[_S141 + u32(1)]), u32(parts_1.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(16)];
    partial_0[u32(257) + thread_1] = sums_0[u32(17)];
    partial_0[u32(514) + thread_1] = sums_0[u32(18)];
    partial_0[u32(771) + thread_1] = sums_0[u32(19)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(20)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(21)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(22)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(23)];
    workgroupBarrier();
    if(_S133)
    {
        var _S144 : u32 = thread_1 % u32(8);
        var _S145 : u32 = _S144 * u32(257);
        var parts_2 : vec2<i32> = vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S145 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S146 : u32 = u32(2) * (u32(16) + _S144);
        var _S147 : u32 = atomicAdd(&(totals_0[_S146]), u32(parts_2.x));
        var _S148 : u32 = atomicAdd(&(totals_0[_S146 + u32(1)]), u32(parts_2.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(24)];
    partial_0[u32(257) + thread_1] = sums_0[u32(25)];
    partial_0[u32(514) + thread_1] = sums_0[u32(26)];
    partial_0[u32(771) + thread_1] = sums_0[u32(27)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(28)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(29)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(30)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(31)];
    workgroupBarrier();
    if(_S133)
    {
        var _S149 : u32 = thread_1 % u32(8);
        var _S150 : u32 = _S149 * u32(257);
        var parts_3 : vec2<i32> = vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S150 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S151 : u32 = u32(2) * (u32(24) + _S149);
        var _S152 : u32 = atomicAdd(&(totals_0[_S151]), u32(parts_3.x));
        var _S153 : u32 = atomicAdd(&(totals_0[_S151 + u32(1)]), u32(parts_3.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(32)];
    partial_0[u32(257) + thread_1] = sums_0[u32(33)];
    partial_0[u32(514) + thread_1] = sums_0[u32(34)];
    partial_0[u32(771) + thread_1] = sums_0[u32(35)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(36)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(37)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(38)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(39)];
    workgroupBarrier();
    if(_S133)
    {
        var _S154 : u32 = thread_1 % u32(8);
        var _S155 : u32 = _S154 * u32(257);
        var parts_4 : vec2<i32> = vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S155 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S156 : u32 = u32(2) * (u32(32) + _S154);
        var _S157 : u32 = atomicAdd(&(totals_0[_S156]), u32(parts_4.x));
        var _S158 : u32 = atomicAdd(&(totals_0[_S156 + u32(1)]), u32(parts_4.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(40)];
    partial_0[u32(257) + thread_1] = sums_0[u32(41)];
    partial_0[u32(514) + thread_1] = sums_0[u32(42)];
    partial_0[u32(771) + thread_1] = sums_0[u32(43)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(44)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(45)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(46)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(47)];
    workgroupBarrier();
    if(_S133)
    {
        var _S159 : u32 = thread_1 % u32(8);
        var _S160 : u32 = _S159 * u32(257);
        var parts_5 : vec2<i32> = vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S160 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S161 : u32 = u32(2) * (u32(40) + _S159);
        var _S162 : u32 = atomicAdd(&(totals_0[_S161]), u32(parts_5.x));
        var _S163 : u32 = atomicAdd(&(totals_0[_S161 + u32(1)]), u32(parts_5.y));
    }
    workgroupBarrier();
    partial_0[thread_1] = sums_0[u32(48)];
    partial_0[u32(257) + thread_1] = sums_0[u32(49)];
    partial_0[u32(514) + thread_1] = sums_0[u32(50)];
    partial_0[u32(771) + thread_1] = sums_0[u32(51)];
    partial_0[u32(1028) + thread_1] = sums_0[u32(52)];
    partial_0[u32(1285) + thread_1] = sums_0[u32(53)];
    partial_0[u32(1542) + thread_1] = sums_0[u32(54)];
    partial_0[u32(1799) + thread_1] = sums_0[u32(55)];
    workgroupBarrier();
    if(_S133)
    {
        var _S164 : u32 = thread_1 % u32(8);
        var _S165 : u32 = _S164 * u32(257);
        var parts_6 : vec2<i32> = vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(64)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(128)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(1) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(2) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(3) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(4) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(5) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(6) + u32(192)]) >> (u32(16)))) + vec2<i32>(((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) & (i32(65535))), ((partial_0[_S165 + thread_1 / u32(8) * u32(8) + u32(7) + u32(192)]) >> (u32(16))));
        var _S166 : u32 = u32(2) * (u32(48) + _S164);
        var _S167 : u32 = atomicAdd(&(totals_0[_S166]), u32(parts_6.x));
        var _S168 : u32 = atomicAdd(&(totals_0[_S166 + u32(1)]), u32(parts_6.y));
    }
    workgroupBarrier();
    if((all((vec2<bool>(_S129, _S122)))))
    {
        var _S169 : u32 = atomicLoad(&(totals_0[thread_1]));
        var _S170 : u32 = atomicAdd(&(entryPointParams_record_0[entryPointParams_0.p_0.own_0 + u32(36) + thread_1]), _S169);
    }
    return;
}

