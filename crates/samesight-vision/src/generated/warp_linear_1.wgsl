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

@binding(3) @group(0) var<storage, read_write> entryPointParams_target_0 : array<u32>;

struct Format_0
{
     depth_1 : u32,
     channels_1 : u32,
};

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

fn Sampler_fold_0( this_0 : Sampler_0,  weights_0 : vec4<i32>,  first_0 : i32,  start_0 : i32) -> vec4<i32>
{
    var folded_0 : vec4<i32> = vec4<i32>(i32(0));
    var _S1 : i32 = first_0 - start_0;
    var _S2 : bool = (this_0.border_1) != u32(0);
    var index_0 : i32;
    if(_S2)
    {
        index_0 = clamp(_S1, i32(0), i32(1));
    }
    else
    {
        index_0 = _S1;
    }
    folded_0[i32(0)] = folded_0[i32(0)] + select(i32(0), weights_0[i32(0)], index_0 == i32(0));
    folded_0[i32(1)] = folded_0[i32(1)] + select(i32(0), weights_0[i32(0)], index_0 == i32(1));
    var index_1 : i32 = _S1 + i32(1);
    if(_S2)
    {
        index_0 = clamp(index_1, i32(0), i32(1));
    }
    else
    {
        index_0 = index_1;
    }
    folded_0[i32(0)] = folded_0[i32(0)] + select(i32(0), weights_0[i32(1)], index_0 == i32(0));
    folded_0[i32(1)] = folded_0[i32(1)] + select(i32(0), weights_0[i32(1)], index_0 == i32(1));
    return folded_0;
}

struct Patch_0
{
     start_1 : u32,
     x_weights_0 : vec2<u32>,
     y_weights_0 : vec2<u32>,
     missing_0 : i32,
};

fn from_halves_0( halves_0 : vec2<u32>) -> vec4<i32>
{
    return (vec4<i32>(((halves_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))))) >> (vec4<u32>(u32(16))));
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S3 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S3))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S3))))));
}

fn weigh_bytes_0( weights_1 : u32,  a_0 : u32,  first_1 : u32,  b_0 : u32,  second_0 : u32,  sum_0 : i32) -> i32
{
    return sum_0 + ((i32((weights_1 << (u32(16)))) >> (u32(16)))) * i32((((a_0 >> ((u32(8) * first_1)))) & (u32(255)))) + ((i32(weights_1) >> (u32(16)))) * i32((((b_0 >> ((u32(8) * second_0)))) & (u32(255))));
}

fn Sampler_weigh_patch_0( this_1 : Sampler_0,  read_0 : array<u32, i32(10)>,  patch_0 : Patch_0) -> u32
{
    var _S4 : vec4<i32> = from_halves_0(patch_0.y_weights_0);
    var sums_0 : vec4<i32> = vec4<i32>(i32(32768)) + vec4<i32>(patch_0.missing_0) * vec4<i32>(((((this_1.blank_1.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255)))));
    var words_0 : array<u32, i32(1)>;
    var _S5 : u32 = patch_0.start_1 % u32(4);
    words_0[i32(0)] = slide_0(read_0[i32(0)], read_0[i32(1)], _S5);
    var _S6 : i32 = sums_0[i32(0)] + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_0[u32(0)], u32(0), words_0[u32(0)], u32(1), i32(0)) * _S4[i32(0)];
    var words_1 : array<u32, i32(1)>;
    words_1[i32(0)] = slide_0(read_0[i32(5)], read_0[i32(6)], _S5);
    var _S7 : i32 = _S6 + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_1[u32(0)], u32(0), words_1[u32(0)], u32(1), i32(0)) * _S4[i32(1)];
    sums_0[i32(0)] = _S7;
    return (u32(0) | (((((u32(_S7) >> (u32(16)))) & (u32(255))))));
}

struct Position_0
{
     whole_0 : vec2<i32>,
     fraction_0 : vec2<i32>,
};

fn Sampler_lead_0( this_2 : Sampler_0) -> i32
{
    return i32(this_2.taps_1 / u32(4));
}

fn Patch_x24init_0( start_2 : u32,  x_weights_1 : vec2<u32>,  y_weights_1 : vec2<u32>,  missing_1 : i32) -> Patch_0
{
    var _S8 : Patch_0;
    _S8.start_1 = start_2;
    _S8.x_weights_0 = x_weights_1;
    _S8.y_weights_0 = y_weights_1;
    _S8.missing_0 = missing_1;
    return _S8;
}

fn Sampler_is_inside_0( this_3 : Sampler_0,  position_0 : Position_0) -> bool
{
    return (all((vec2<u32>(position_0.whole_0 - vec2<i32>(Sampler_lead_0(this_3))) <= vec2<u32>(this_3.size_0 - vec2<i32>(i32(this_3.taps_1))))));
}

fn in_halves_0( weights_2 : vec4<i32>) -> vec2<u32>
{
    return (((vec2<u32>(weights_2.xz) & (vec2<u32>(u32(65535))))) | (((vec2<u32>(weights_2.yw) << (vec2<u32>(u32(16)))))));
}

fn Format_bytes_0( this_4 : Format_0) -> u32
{
    return ((this_4.channels_1) << ((min((this_4.depth_1 + u32(1)) / u32(2), u32(2)))));
}

fn Sampler_patch_at_0( this_5 : Sampler_0,  position_1 : Position_0,  x_weights_2 : vec2<u32>,  y_weights_2 : vec2<u32>) -> Patch_0
{
    var first_2 : vec2<i32> = position_1.whole_0 - vec2<i32>(Sampler_lead_0(this_5));
    var patch_1 : Patch_0 = Patch_x24init_0(u32(0), x_weights_2, y_weights_2, i32(0));
    var first_3 : vec2<i32>;
    if(!Sampler_is_inside_0(this_5, position_1))
    {
        var start_3 : vec2<i32> = clamp(first_2, vec2<i32>(i32(0)), this_5.size_0 - vec2<i32>(i32(2)));
        var x_0 : vec4<i32> = select(Sampler_fold_0(this_5, from_halves_0(x_weights_2), first_2.x, start_3.x), vec4<i32>(i32(0)), (position_1.whole_0.x) == i32(-2147483644));
        var y_0 : vec4<i32> = Sampler_fold_0(this_5, from_halves_0(y_weights_2), first_2.y, start_3.y);
        patch_1 = Patch_x24init_0(u32(0), in_halves_0(x_0), in_halves_0(y_0), i32(65536) - (x_0.x + x_0.y + x_0.z + x_0.w) * (y_0.x + y_0.y + y_0.z + y_0.w));
        first_3 = start_3;
    }
    else
    {
        first_3 = first_2;
    }
    patch_1.start_1 = u32(first_3.y) * this_5.pitch_0 + u32(first_3.x) * Format_bytes_0(this_5.format_0);
    return patch_1;
}

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S9 : u32 = firstLeadingBit(value_0);
    return _S9;
}

fn Position_x24init_0( whole_1 : vec2<i32>,  fraction_1 : vec2<i32>) -> Position_0
{
    var _S10 : Position_0;
    _S10.whole_0 = whole_1;
    _S10.fraction_0 = fraction_1;
    return _S10;
}

struct Rounding_0
{
     bias_0 : i32,
     ties_to_even_1 : bool,
};

fn Rounding_position_0( this_6 : Rounding_0,  origin_0 : vec2<i32>,  steps_0 : vec2<i32>,  tie_0 : vec2<bool>) -> Position_0
{
    var whole_2 : vec2<i32> = origin_0 + ((steps_0 >> (vec2<u32>(u32(8)))));
    var _S11 : vec2<i32>;
    if(this_6.ties_to_even_1)
    {
        _S11 = (whole_2 & ((~vec2<i32>(tie_0))));
    }
    else
    {
        _S11 = whole_2;
    }
    return Position_x24init_0(_S11, (steps_0 & (vec2<i32>(i32(255)))));
}

fn Rounding_at_0( this_7 : Rounding_0,  origin_1 : vec2<i32>,  bits_0 : vec2<u32>) -> Position_0
{
    var _S12 : vec2<u32> = vec2<u32>(u32(2139095040));
    if((any((((bits_0 & (_S12))) == _S12))))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var offset_0 : vec2<f32> = clamp((bitcast<vec2<f32>>((bits_0))), vec2<f32>(-1.073741824e+09f), vec2<f32>(1.073741824e+09f));
    var rest_0 : vec2<f32> = offset_0 - trunc(offset_0);
    return Rounding_position_0(this_7, origin_1 + vec2<i32>(offset_0), ((vec2<i32>(floor(rest_0 * vec2<f32>(512.0f))) + vec2<i32>(this_7.bias_0)) >> (vec2<u32>(u32(1)))), (abs(rest_0)) == vec2<f32>(0.5f));
}

struct OutputTile_0
{
     format_1 : Format_0,
     size_1 : vec2<u32>,
     pitch_1 : u32,
     corner_0 : vec2<u32>,
     side_0 : u32,
};

struct Column_0
{
     origin_2 : vec2<i32>,
     middle_0 : vec3<i32>,
     y_step_0 : vec3<i32>,
     rough_middle_0 : vec3<f32>,
     rough_y_step_0 : vec3<f32>,
};

struct ColumnState_0
{
     sampler_0 : Sampler_0,
     rounding_0 : Rounding_0,
     output_0 : OutputTile_0,
     column_0 : Column_0,
     kind_0 : i32,
     thread_0 : u32,
};

fn ColumnState_centred_row_0( this_8 : ColumnState_0) -> i32
{
    return i32(this_8.output_0.corner_0.y % u32(32)) - i32(16);
}

fn nearest_int_0( value_1 : f32) -> i32
{
    return (bitcast<i32>((value_1 + 1.2582912e+07f))) - i32(1262485504);
}

fn Column_position_0( this_9 : Column_0,  dy_0 : i32,  rough_dy_0 : f32,  rounding_1 : Rounding_0) -> Position_0
{
    var exact_0 : vec3<u32> = vec3<u32>(this_9.middle_0) + vec3<u32>(this_9.y_step_0) * vec3<u32>(u32(dy_0));
    var rough_0 : vec3<f32> = this_9.rough_middle_0 + this_9.rough_y_step_0 * vec3<f32>(rough_dy_0);
    var inverse_0 : f32 = 1.0f / rough_0.z;
    var guess_0 : vec2<i32> = vec2<i32>(nearest_int_0(rough_0.x * inverse_0), nearest_int_0(rough_0.y * inverse_0));
    var _S13 : vec2<i32> = vec2<i32>(exact_0.xy - vec2<u32>(guess_0) * vec2<u32>(exact_0.z));
    var steps_1 : vec2<i32> = guess_0 + ((_S13 >> (vec2<u32>(u32(31)))));
    return Rounding_position_0(rounding_1, this_9.origin_2, steps_1, ((((steps_1 & (vec2<i32>(i32(255))))) | (_S13))) == vec2<i32>(i32(0)));
}

fn add_product_0( sum_1 : f32,  a_1 : f32,  b_1 : f32) -> f32
{
    return sum_1 + a_1 * b_1;
}

fn Sampler_is_blank_0( this_10 : Sampler_0,  position_2 : Position_0) -> bool
{
    var first_4 : vec2<i32> = position_2.whole_0 - vec2<i32>(Sampler_lead_0(this_10));
    var _S14 : bool;
    if((position_2.whole_0.x) == i32(-2147483644))
    {
        _S14 = true;
    }
    else
    {
        if((this_10.border_1) == u32(0))
        {
            if((any((first_4 <= vec2<i32>(- i32(this_10.taps_1))))))
            {
                _S14 = true;
            }
            else
            {
                _S14 = (any((first_4 >= (this_10.size_0))));
            }
        }
        else
        {
            _S14 = false;
        }
    }
    return _S14;
}

fn Format_pixel_0( this_11 : Format_0,  samples_0 : vec4<i32>) -> vec4<u32>
{
    if((this_11.depth_1) == u32(4))
    {
        return vec4<u32>(samples_0);
    }
    if((this_11.depth_1) == u32(3))
    {
        var _S15 : vec4<u32> = vec4<u32>(samples_0);
        return select(_S15, vec4<u32>(vec4<i32>(i32(2143289344))), ((_S15 & (vec4<u32>(u32(2147483647))))) > vec4<u32>(u32(2139095040)));
    }
    if((this_11.depth_1) == u32(0))
    {
        var _S16 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-128)), vec4<i32>(i32(127))) + vec4<i32>(i32(128)));
        return vec4<u32>(((((((_S16.x) | ((((_S16.y) << (u32(8))))))) | ((((_S16.z) << (u32(16))))))) | ((((_S16.w) << (u32(24)))))), u32(0), u32(0), u32(0));
    }
    var _S17 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-32768)), vec4<i32>(i32(32767))));
    var _S18 : i32;
    if((this_11.depth_1) == u32(1))
    {
        _S18 = i32(32768);
    }
    else
    {
        _S18 = i32(0);
    }
    var halves_1 : vec4<u32> = (((_S17 ^ (vec4<u32>(u32(_S18))))) & (vec4<u32>(u32(65535))));
    return vec4<u32>(((halves_1.x) | ((((halves_1.y) << (u32(16)))))), ((halves_1.z) | ((((halves_1.w) << (u32(16)))))), u32(0), u32(0));
}

var<workgroup> cubics_0 : array<vec2<u32>, i32(256)>;

var<workgroup> stage_0 : array<u32, i32(2048)>;

fn OutputTile_holds_0( this_12 : OutputTile_0,  thread_1 : u32,  row_0 : u32) -> bool
{
    var _S19 : bool;
    if((this_12.corner_0.x + thread_1) < (this_12.size_1.x))
    {
        _S19 = (this_12.corner_0.y + row_0) < (this_12.size_1.y);
    }
    else
    {
        _S19 = false;
    }
    return _S19;
}

fn OutputTile_byte_of_0( this_13 : OutputTile_0,  thread_2 : u32,  row_1 : u32) -> u32
{
    return (this_13.corner_0.y + row_1) * this_13.pitch_1 + (this_13.corner_0.x + thread_2) * Format_bytes_0(this_13.format_1);
}

fn Format_x24init_0( depth_2 : u32,  channels_2 : u32) -> Format_0
{
    var _S20 : Format_0;
    _S20.depth_1 = depth_2;
    _S20.channels_1 = channels_2;
    return _S20;
}

fn Sampler_x24init_0( format_2 : Format_0,  taps_2 : u32,  border_2 : u32,  blank_2 : vec4<u32>,  shifts_2 : vec2<u32>,  size_2 : vec2<i32>,  pitch_2 : u32,  window_corner_1 : vec2<i32>,  window_size_1 : vec2<i32>) -> Sampler_0
{
    var _S21 : Sampler_0;
    _S21.format_0 = format_2;
    _S21.taps_1 = taps_2;
    _S21.border_1 = border_2;
    _S21.blank_1 = blank_2;
    _S21.shifts_1 = shifts_2;
    _S21.size_0 = size_2;
    _S21.pitch_0 = pitch_2;
    _S21.window_corner_0 = window_corner_1;
    _S21.window_size_0 = window_size_1;
    return _S21;
}

fn Rounding_x24init_0( bias_1 : i32,  ties_to_even_2 : bool) -> Rounding_0
{
    var _S22 : Rounding_0;
    _S22.bias_0 = bias_1;
    _S22.ties_to_even_1 = ties_to_even_2;
    return _S22;
}

fn OutputTile_x24init_0( format_3 : Format_0,  size_3 : vec2<u32>,  pitch_3 : u32,  corner_1 : vec2<u32>,  side_1 : u32) -> OutputTile_0
{
    var _S23 : OutputTile_0;
    _S23.format_1 = format_3;
    _S23.size_1 = size_3;
    _S23.pitch_1 = pitch_3;
    _S23.corner_0 = corner_1;
    _S23.side_0 = side_1;
    return _S23;
}

fn weights_of_0( taps_3 : u32,  t_0 : i32) -> vec4<i32>
{
    var s_0 : i32 = i32(256) - t_0;
    if(taps_3 < u32(4))
    {
        var _S24 : vec4<i32>;
        if(taps_3 == u32(1))
        {
            _S24 = vec4<i32>(i32(1), i32(0), i32(0), i32(0));
        }
        else
        {
            _S24 = vec4<i32>(s_0, t_0, i32(0), i32(0));
        }
        return _S24;
    }
    var _S25 : i32 = i32(3) * t_0;
    var drops_0 : vec3<i32> = ((vec3<i32>(_S25 * s_0 * s_0, t_0 * t_0 * (i32(2304) - i32(5) * t_0), _S25 * t_0 * s_0) + vec3<i32>(i32(16384))) >> (vec3<u32>(u32(15))));
    var _S26 : i32 = drops_0.x;
    var _S27 : i32 = drops_0.y;
    var _S28 : i32 = drops_0.z;
    return vec4<i32>(- _S26, i32(2048) - _S27, _S26 + _S27 + _S28, - _S28);
}

struct HalfCell_0
{
     numerator_0 : vec3<i32>,
     origin_3 : i32,
     tilt_0 : vec2<i32>,
     kind_1 : i32,
};

var<workgroup> cells_0 : array<HalfCell_0, i32(16)>;

struct Double_0
{
     bits_1 : vec2<u32>,
};

fn Double_x24init_0( bits_2 : vec2<u32>) -> Double_0
{
    var _S29 : Double_0;
    _S29.bits_1 = bits_2;
    return _S29;
}

struct Row_0
{
     x_1 : Double_0,
     y_1 : Double_0,
     one_0 : Double_0,
};

fn Row_x24init_0( slopes_0 : vec4<u32>,  constant_0 : vec2<u32>) -> Row_0
{
    var _S30 : Row_0;
    _S30.x_1 = Double_x24init_0(slopes_0.xy);
    _S30.y_1 = Double_x24init_0(slopes_0.zw);
    _S30.one_0 = Double_x24init_0(constant_0);
    return _S30;
}

fn top_bit_0( value_2 : u32) -> u32
{
    return firstbithigh_0(value_2);
}

fn shift_up_0( a_2 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S31 : u32 = a_2.x;
    var _S32 : u32 = (_S31 << (part_0));
    return select(vec2<u32>(u32(0), _S32), vec2<u32>(_S32, ((((a_2.y) << (part_0))) | (((((_S31 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_3 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S33 : u32 = a_3.y;
    var _S34 : u32 = (_S33 >> (part_1));
    return select(vec2<u32>(_S34, u32(0)), vec2<u32>(((((a_3.x) >> (part_1))) | (((((_S33 << (u32(1)))) << ((u32(31) - part_1)))))), _S34), by_1 < u32(32));
}

fn plus_0( a_4 : vec2<u32>,  b_2 : vec2<u32>) -> vec2<u32>
{
    var _S35 : u32 = a_4.x;
    var _S36 : u32 = _S35 + b_2.x;
    return vec2<u32>(_S36, a_4.y + b_2.y + u32(_S36 < _S35));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_3 : vec2<u32>) -> Double_0
{
    var _S37 : u32 = value_3.y;
    var _S38 : bool = _S37 != u32(0);
    var _S39 : u32 = value_3.x;
    var top_0 : u32 = select(u32(0), u32(32), _S38) + top_bit_0(select((_S39 | (u32(1))), _S37, _S38));
    var _S40 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_3, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S40 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S39 | (_S37))) == u32(0), _S40 <= i32(0)))))));
}

fn double_of_0( value_4 : i32,  power_0 : i32) -> Double_0
{
    return rounded_0((u32(value_4) & (u32(2147483648))), i32(1085) + power_0, vec2<u32>(u32(abs(value_4)), u32(0)));
}

fn Double_significand_0( this_14 : Double_0) -> vec2<u32>
{
    return shift_up_0(vec2<u32>(this_14.bits_1.x, ((((this_14.bits_1.y) & (u32(1048575)))) | (u32(1048576)))), u32(10));
}

fn mul_high_0( a_5 : u32,  b_3 : u32) -> u32
{
    var _S41 : u32 = (a_5 >> (u32(16)));
    var _S42 : u32 = (b_3 & (u32(65535)));
    var _S43 : u32 = (a_5 & (u32(65535)));
    var first_5 : u32 = _S41 * _S42 + (((_S43 * _S42) >> (u32(16))));
    var _S44 : u32 = (b_3 >> (u32(16)));
    return _S41 * _S44 + ((first_5 >> (u32(16)))) + (((_S43 * _S44 + ((first_5 & (u32(65535))))) >> (u32(16))));
}

fn product_0( a_6 : u32,  b_4 : u32) -> vec2<u32>
{
    return vec2<u32>(a_6 * b_4, mul_high_0(a_6, b_4));
}

fn Double_exponent_0( this_15 : Double_0) -> i32
{
    return i32(((((this_15.bits_1.y) >> (u32(20)))) & (u32(2047))));
}

fn product_bits_0( a_7 : vec2<u32>,  b_5 : vec2<u32>) -> vec2<u32>
{
    var _S45 : Double_0 = Double_x24init_0(a_7);
    var first_6 : vec2<u32> = Double_significand_0(_S45);
    var _S46 : Double_0 = Double_x24init_0(b_5);
    var second_1 : vec2<u32> = Double_significand_0(_S46);
    var _S47 : u32 = first_6.x;
    var _S48 : u32 = second_1.x;
    var lowest_0 : vec2<u32> = product_0(_S47, _S48);
    var _S49 : u32 = second_1.y;
    var _S50 : u32 = first_6.y;
    var middle_1 : vec2<u32> = plus_0(plus_0(product_0(_S47, _S49), product_0(_S50, _S48)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S50, _S49), vec2<u32>(middle_1.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_1.x)))) != u32(0))));
    var _S51 : i32 = Double_exponent_0(_S45);
    var _S52 : i32 = Double_exponent_0(_S46);
    return rounded_0(((((a_7.y) ^ ((b_5.y)))) & (u32(2147483648))), select(_S51 + _S52 - i32(1021), i32(0), (min(_S51, _S52)) == i32(0)), upper_0).bits_1;
}

fn x2A_0( a_8 : Double_0,  b_6 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_8.bits_1, b_6.bits_1));
}

fn less_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> bool
{
    var _S53 : u32 = a_9.y;
    var _S54 : u32 = b_7.y;
    return select(_S53 < _S54, (a_9.x) < (b_7.x), _S53 == _S54);
}

fn minus_0( a_10 : vec2<u32>,  b_8 : vec2<u32>) -> vec2<u32>
{
    var _S55 : u32 = a_10.x;
    var _S56 : u32 = b_8.x;
    return vec2<u32>(_S55 - _S56, a_10.y - b_8.y - u32(_S55 < _S56));
}

fn Double_is_zero_0( this_16 : Double_0) -> bool
{
    return (Double_exponent_0(this_16)) == i32(0);
}

fn sum_bits_0( a_11 : vec2<u32>,  b_9 : vec2<u32>) -> vec2<u32>
{
    var _S57 : u32 = a_11.y;
    var _S58 : u32 = b_9.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_11.x, (_S57 & (u32(2147483647)))), vec2<u32>(b_9.x, (_S58 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_11, b_9, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_9, a_11, swapped_0));
    var _S59 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S59 - Double_exponent_0(small_0), i32(63)));
    var _S60 : vec2<u32> = Double_significand_0(small_0);
    var _S61 : vec2<u32> = shift_down_0(_S60, gap_0);
    var aligned_0 : vec2<u32> = _S61;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S61, gap_0)) != _S60))))));
    return select(rounded_0(((large_0.bits_1.y) & (u32(2147483648))), _S59, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S57 ^ (_S58))) & (u32(2147483648)))) != u32(0)))).bits_1, large_0.bits_1, Double_is_zero_0(small_0));
}

fn x2B_0( a_12 : Double_0,  b_10 : Double_0) -> Double_0
{
    return Double_x24init_0(sum_bits_0(a_12.bits_1, b_10.bits_1));
}

fn Row_at_0( this_17 : Row_0,  point_0 : vec2<i32>) -> Double_0
{
    return x2B_0(x2B_0(x2A_0(this_17.x_1, double_of_0(point_0.x, i32(0))), x2A_0(this_17.y_1, double_of_0(point_0.y, i32(0)))), this_17.one_0);
}

fn reciprocal_bits_0( a_13 : vec2<u32>) -> vec2<u32>
{
    var _S62 : Double_0 = Double_x24init_0(a_13);
    var _S63 : vec2<u32> = Double_significand_0(_S62);
    const _S64 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_1 : vec2<u32> = _S64;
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
        var fits_0 : bool = !less_0(rest_1, _S63);
        var _S65 : vec2<u32> = shift_up_0(select(rest_1, minus_0(rest_1, _S63), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S66 : u32 = bit_0 + u32(1);
        rest_1 = _S65;
        bit_0 = _S66;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_1.x) | ((rest_1.y)))) != u32(0))));
    return rounded_0(((a_13.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S62), quotient_0).bits_1;
}

fn reciprocal_0( a_14 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_14.bits_1));
}

fn Double_magnitude_0( this_18 : Double_0) -> Double_0
{
    return Double_x24init_0(vec2<u32>(this_18.bits_1.x, ((this_18.bits_1.y) & (u32(2147483647)))));
}

fn Double_is_below_0( this_19 : Double_0,  power_1 : i32) -> bool
{
    return (Double_exponent_0(this_19)) < (i32(1023) + power_1);
}

struct Matrix_0
{
     u_0 : Row_0,
     v_0 : Row_0,
     w_0 : Row_0,
};

fn Matrix_row_0( this_20 : Matrix_0,  axis_0 : u32) -> Row_0
{
    var _S67 : bool = axis_0 == u32(0);
    return Row_x24init_0(select(vec4<u32>(this_20.v_0.x_1.bits_1, this_20.v_0.y_1.bits_1), vec4<u32>(this_20.u_0.x_1.bits_1, this_20.u_0.y_1.bits_1), _S67), select(this_20.v_0.one_0.bits_1, this_20.u_0.one_0.bits_1, _S67));
}

fn x2D_0( a_15 : Double_0,  b_11 : Double_0) -> Double_0
{
    return x2B_0(a_15, Double_x24init_0(vec2<u32>(b_11.bits_1.x, ((b_11.bits_1.y) ^ (u32(2147483648))))));
}

fn Double_is_negative_0( this_21 : Double_0) -> bool
{
    return (this_21.bits_1.y) >= u32(2148532224);
}

fn floor_of_0( a_16 : Double_0,  power_2 : i32) -> i32
{
    var gap_1 : u32 = u32(clamp(i32(1085) - power_2 - Double_exponent_0(a_16), i32(0), i32(63)));
    var _S68 : vec2<u32> = Double_significand_0(a_16);
    var whole_3 : vec2<u32> = shift_down_0(_S68, gap_1);
    var _S69 : i32 = i32(whole_3.x);
    return select(_S69, - _S69 - i32((any(((shift_up_0(whole_3, gap_1)) != _S68)))), Double_is_negative_0(a_16));
}

fn fixed_0( value_5 : Double_0,  bits_3 : i32) -> i32
{
    return ((floor_of_0(value_5, bits_3 + i32(1)) + i32(1)) >> (u32(1)));
}

fn HalfCell_x24init_0( matrix_1 : Matrix_0,  axis_1 : u32,  centre_0 : vec2<i32>,  is_constant_0 : bool,  side_2 : i32,  bias_2 : i32) -> HalfCell_0
{
    var _S70 : HalfCell_0;
    _S70.numerator_0 = vec3<i32>(i32(0));
    _S70.origin_3 = i32(0);
    _S70.tilt_0 = vec2<i32>(i32(0));
    _S70.kind_1 = i32(1);
    var denominator_0 : Double_0 = Row_at_0(matrix_1.w_0, centre_0);
    if(Double_is_zero_0(denominator_0))
    {
        return _S70;
    }
    var scale_0 : Double_0 = reciprocal_0(denominator_0);
    var tilt_x_0 : Double_0 = x2A_0(matrix_1.w_0.x_1, scale_0);
    var tilt_y_0 : Double_0 = x2A_0(matrix_1.w_0.y_1, scale_0);
    var bend_0 : Double_0 = x2B_0(Double_magnitude_0(tilt_x_0), Double_magnitude_0(tilt_y_0));
    if(!Double_is_below_0(bend_0, i32(-5)))
    {
        return _S70;
    }
    var row_2 : Row_0 = Matrix_row_0(matrix_1, axis_1);
    var middle_2 : Double_0 = x2A_0(Row_at_0(row_2, centre_0), scale_0);
    var slope_x_0 : Double_0 = x2D_0(x2A_0(row_2.x_1, scale_0), x2A_0(middle_2, tilt_x_0));
    var slope_y_0 : Double_0 = x2D_0(x2A_0(row_2.y_1, scale_0), x2A_0(middle_2, tilt_y_0));
    var slope_0 : Double_0 = x2B_0(Double_magnitude_0(slope_x_0), Double_magnitude_0(slope_y_0));
    var reach_0 : Double_0 = x2B_0(x2A_0(slope_0, double_of_0(select(i32(32), i32(17), Double_is_below_0(bend_0, i32(-9))), i32(0))), double_of_0(i32(4), i32(0)));
    var _S71 : bool;
    if(is_constant_0)
    {
        if(Double_is_negative_0(x2B_0(middle_2, reach_0)))
        {
            _S71 = true;
        }
        else
        {
            _S71 = Double_is_negative_0(x2D_0(x2B_0(double_of_0(side_2, i32(0)), reach_0), middle_2));
        }
    }
    else
    {
        _S71 = false;
    }
    if(_S71)
    {
        _S70.kind_1 = i32(2);
    }
    else
    {
        if(Double_is_below_0(slope_0, i32(5)))
        {
            _S71 = Double_is_below_0(middle_2, i32(29));
        }
        else
        {
            _S71 = false;
        }
        if(_S71)
        {
            var _S72 : i32 = floor_of_0(middle_2, i32(0));
            _S70.origin_3 = _S72;
            var rest_2 : Double_0 = x2B_0(x2D_0(middle_2, double_of_0(_S72, i32(0))), double_of_0(bias_2, i32(-9)));
            _S70.numerator_0 = vec3<i32>(fixed_0(rest_2, i32(21)), fixed_0(x2B_0(slope_x_0, x2A_0(rest_2, tilt_x_0)), i32(21)), fixed_0(x2B_0(slope_y_0, x2A_0(rest_2, tilt_y_0)), i32(21)));
            _S70.tilt_0 = vec2<i32>(fixed_0(tilt_x_0, i32(28)), fixed_0(tilt_y_0, i32(28)));
            _S70.kind_1 = i32(0);
        }
    }
    return _S70;
}

fn Column_x24init_0( x_2 : HalfCell_0,  y_2 : HalfCell_0,  dx_0 : i32) -> Column_0
{
    var _S73 : Column_0;
    _S73.origin_2 = vec2<i32>(x_2.origin_3, y_2.origin_3);
    var _S74 : vec3<i32> = vec3<i32>(x_2.numerator_0.x, y_2.numerator_0.x, i32(268435456)) + vec3<i32>(x_2.numerator_0.y, y_2.numerator_0.y, x_2.tilt_0.x) * vec3<i32>(dx_0);
    _S73.middle_0 = _S74;
    var _S75 : i32 = x_2.numerator_0.z;
    var _S76 : i32 = y_2.numerator_0.z;
    var _S77 : vec3<i32> = vec3<i32>(_S75, _S76, x_2.tilt_0.y);
    _S73.y_step_0 = _S77;
    const _S78 : vec3<f32> = vec3<f32>(32768.0f, 32768.0f, 1.0f);
    _S73.rough_middle_0 = vec3<f32>(_S74) * _S78;
    _S73.rough_y_step_0 = vec3<f32>(_S77) * _S78;
    var _S79 : vec2<u32> = vec2<u32>(u32(15));
    var _S80 : vec2<i32> = vec2<i32>((vec2<u32>(_S74.xy) << (_S79)));
    _S73.middle_0.x = _S80.x;
    _S73.middle_0.y = _S80.y;
    var _S81 : vec2<i32> = vec2<i32>((vec2<u32>(vec2<i32>(_S75, _S76)) << (_S79)));
    _S73.y_step_0.x = _S81.x;
    _S73.y_step_0.y = _S81.y;
    return _S73;
}

fn Matrix_steep_position_0( this_22 : Matrix_0,  point_1 : vec2<i32>,  rounding_2 : Rounding_0) -> Position_0
{
    var denominator_1 : Double_0 = Row_at_0(this_22.w_0, point_1);
    if(Double_is_zero_0(denominator_1))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var _S82 : Double_0 = reciprocal_0(denominator_1);
    var _S83 : vec2<i32> = vec2<i32>(i32(0));
    var _S84 : vec2<bool> = vec2<bool>(false);
    var origin_4 : vec2<i32> = _S83;
    var steps_2 : vec2<i32> = _S83;
    var tie_1 : vec2<bool> = _S84;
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
        var offset_1 : Double_0 = x2A_0(Row_at_0(Matrix_row_0(this_22, axis_2), point_1), _S82);
        var _S85 : bool = Double_is_below_0(offset_1, i32(30));
        var whole_4 : i32 = select(select(i32(1073741824), i32(-1073741824), Double_is_negative_0(offset_1)), floor_of_0(offset_1, i32(0)), _S85);
        var rest_3 : Double_0 = Double_x24init_0(select(vec2<u32>(vec2<i32>(i32(0))), x2D_0(offset_1, double_of_0(whole_4, i32(0))).bits_1, _S85));
        var _S86 : vec2<i32> = vec2<i32>(origin_4.y, whole_4);
        var _S87 : vec2<i32> = vec2<i32>(steps_2.y, ((floor_of_0(rest_3, i32(9)) + rounding_2.bias_0) >> (u32(1))));
        var _S88 : vec2<bool> = vec2<bool>(tie_1.y, (all(((rest_3.bits_1) == vec2<u32>(u32(0), u32(1071644672))))));
        var _S89 : u32 = axis_2 + u32(1);
        origin_4 = _S86;
        steps_2 = _S87;
        tie_1 = _S88;
        axis_2 = _S89;
    }
    return Rounding_position_0(rounding_2, origin_4, steps_2, tie_1);
}

fn resolve_0( border_3 : u32,  index_2 : i32,  length_0 : i32) -> i32
{
    if(u32(index_2) < u32(length_0))
    {
        return index_2;
    }
    if(border_3 == u32(0))
    {
        return i32(-1);
    }
    if(border_3 == u32(1))
    {
        return clamp(index_2, i32(0), length_0 - i32(1));
    }
    var period_0 : i32;
    if(border_3 == u32(4))
    {
        period_0 = length_0;
    }
    else
    {
        var _S90 : i32 = i32(2) * length_0;
        if(border_3 == u32(2))
        {
            period_0 = i32(0);
        }
        else
        {
            period_0 = i32(2);
        }
        period_0 = max(_S90 - period_0, i32(1));
    }
    var _S91 : bool = index_2 < i32(0);
    var rest_4 : i32;
    if(_S91)
    {
        rest_4 = ~index_2;
    }
    else
    {
        rest_4 = index_2;
    }
    var _S92 : u32 = u32(rest_4) % u32(period_0);
    var rest_5 : i32 = i32(_S92);
    if(_S91)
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

fn Sampler_locate_0( this_23 : Sampler_0,  index_3 : i32,  length_1 : i32,  corner_2 : i32,  held_0 : i32) -> i32
{
    var inside_0 : i32 = resolve_0(this_23.border_1, index_3, length_1);
    var local_0 : i32 = inside_0 - corner_2;
    var _S93 : i32;
    if(inside_0 < i32(0))
    {
        _S93 = i32(-1);
    }
    else
    {
        if(local_0 < i32(0))
        {
            _S93 = local_0 + length_1;
        }
        else
        {
            if(local_0 >= held_0)
            {
                _S93 = local_0 - length_1;
            }
            else
            {
                _S93 = local_0;
            }
        }
    }
    return _S93;
}

fn Format_samples_0( this_24 : Format_0,  pixel_0 : vec4<u32>) -> vec4<i32>
{
    if((this_24.depth_1) == u32(0))
    {
        return vec4<i32>(((((pixel_0.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255))))) - vec4<i32>(i32(128));
    }
    if((this_24.depth_1) >= u32(3))
    {
        return vec4<i32>(pixel_0);
    }
    var _S94 : vec4<u32> = ((pixel_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))));
    var _S95 : u32;
    if((this_24.depth_1) == u32(1))
    {
        _S95 = u32(2147483648);
    }
    else
    {
        _S95 = u32(0);
    }
    return (vec4<i32>((_S94 ^ (vec4<u32>(_S95)))) >> (vec4<u32>(u32(16))));
}

fn Format_add_product_0( this_25 : Format_0,  sums_1 : vec4<i32>,  samples_1 : vec4<i32>,  weight_0 : i32,  unit_0 : f32) -> vec4<i32>
{
    var _S96 : vec4<i32> = sums_1;
    var _S97 : bool = (this_25.depth_1) != u32(3);
    if(_S97)
    {
        _S96[u32(0)] = _S96[u32(0)] + samples_1[u32(0)] * weight_0;
    }
    else
    {
        if(u32(0) < (this_25.channels_1))
        {
            _S96[u32(0)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S96[u32(0)]))), (bitcast<f32>((samples_1[u32(0)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S97)
    {
        _S96[u32(1)] = _S96[u32(1)] + samples_1[u32(1)] * weight_0;
    }
    else
    {
        if(u32(1) < (this_25.channels_1))
        {
            _S96[u32(1)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S96[u32(1)]))), (bitcast<f32>((samples_1[u32(1)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S97)
    {
        _S96[u32(2)] = _S96[u32(2)] + samples_1[u32(2)] * weight_0;
    }
    else
    {
        if(u32(2) < (this_25.channels_1))
        {
            _S96[u32(2)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S96[u32(2)]))), (bitcast<f32>((samples_1[u32(2)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S97)
    {
        _S96[u32(3)] = _S96[u32(3)] + samples_1[u32(3)] * weight_0;
    }
    else
    {
        if(u32(3) < (this_25.channels_1))
        {
            _S96[u32(3)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S96[u32(3)]))), (bitcast<f32>((samples_1[u32(3)]))), f32(weight_0) * unit_0))));
        }
    }
    return _S96;
}

fn round_off_0( sums_2 : vec4<i32>,  bits_4 : u32) -> vec4<i32>
{
    return ((sums_2 + vec4<i32>(i32((((u32(1) << (bits_4))) >> (u32(1)))))) >> (vec4<u32>(bits_4)));
}

fn sync_32_0()
{
    workgroupBarrier();
    return;
}

fn Matrix_x24init_0() -> Matrix_0
{
    var _S98 : Matrix_0;
    _S98.u_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(0)], entryPointParams_0.p_0.matrix_0[i32(3)].xy);
    _S98.v_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(1)], entryPointParams_0.p_0.matrix_0[i32(3)].zw);
    _S98.w_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(2)], entryPointParams_0.p_0.matrix_0[i32(4)].xy);
    return _S98;
}

fn ColumnState_x24init_0( _S99 : Format_0,  _S100 : u32,  _S101 : u32,  _S102 : u32) -> ColumnState_0
{
    var _S103 : vec2<u32> = entryPointParams_0.p_0.target_size_0;
    var row_groups_0 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_4 : u32 = entryPointParams_0.p_0.first_group_0 + _S101;
    var _S104 : ColumnState_0;
    var _S105 : u32 = entryPointParams_0.p_0.border_0;
    var _S106 : vec2<i32> = entryPointParams_0.p_0.source_size_0;
    _S104.sampler_0 = Sampler_x24init_0(_S99, _S100, entryPointParams_0.p_0.border_0, entryPointParams_0.p_0.blank_0, entryPointParams_0.p_0.shifts_0, entryPointParams_0.p_0.source_size_0, entryPointParams_0.p_0.source_pitch_0, entryPointParams_0.p_0.window_0.xy, entryPointParams_0.p_0.window_0.zw);
    var _S107 : bool = _S100 == u32(1);
    var side_3 : i32;
    if(_S107)
    {
        side_3 = i32(256);
    }
    else
    {
        side_3 = i32(1);
    }
    var _S108 : bool;
    if(_S107)
    {
        _S108 = (entryPointParams_0.p_0.ties_to_even_0) != u32(0);
    }
    else
    {
        _S108 = false;
    }
    _S104.rounding_0 = Rounding_x24init_0(side_3, _S108);
    var _S109 : u32 = entryPointParams_0.p_0.target_pitch_0;
    var _S110 : u32 = index_4 % row_groups_0;
    var _S111 : u32 = _S110 * u32(256);
    var _S112 : u32 = index_4 / row_groups_0;
    _S104.output_0 = OutputTile_x24init_0(_S99, _S103, _S109, vec2<u32>(_S111, _S112 * u32(32)), u32(0));
    _S104.thread_0 = _S102;
    if(_S100 == u32(4))
    {
        cubics_0[_S102] = in_halves_0(weights_of_0(u32(4), i32(_S102)));
    }
    if(_S102 < u32(16))
    {
        var centre_1 : vec2<i32> = entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S104.output_0.corner_0) + vec2<i32>(i32(_S102 / u32(2)) * i32(32), i32(0)) + vec2<i32>(i32(16));
        var _S113 : u32 = _S102 % u32(2);
        if(_S113 == u32(0))
        {
            side_3 = _S106.x;
        }
        else
        {
            side_3 = _S106.y;
        }
        cells_0[_S102] = HalfCell_x24init_0(Matrix_x24init_0(), _S113, centre_1, _S105 == u32(0), side_3, _S104.rounding_0.bias_0);
    }
    workgroupBarrier();
    var x_3 : HalfCell_0 = cells_0[_S102 / u32(32) * u32(2)];
    var y_3 : HalfCell_0 = cells_0[_S102 / u32(32) * u32(2) + u32(1)];
    if(!OutputTile_holds_0(_S104.output_0, _S102, u32(0)))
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
            side_3 = max(x_3.kind_1, y_3.kind_1);
        }
    }
    _S104.kind_0 = side_3;
    _S104.column_0 = Column_x24init_0(x_3, y_3, i32(_S102 % u32(32)) - i32(16));
    return _S104;
}

fn OutputTile_put_0( _S114 : OutputTile_0,  _S115 : u32,  _S116 : u32,  _S117 : vec4<u32>)
{
    var _S118 : u32 = Format_bytes_0(_S114.format_1);
    if(_S118 == u32(6))
    {
        var _S119 : u32 = u32(2) * (_S116 * u32(256) + _S115);
        var _S120 : u32 = _S117.x;
        stage_0[_S119] = _S120;
        stage_0[_S119 + u32(1)] = (((_S120 >> (u32(24)))) | ((((_S117.y) << (u32(8))))));
    }
    else
    {
        if(_S118 < u32(4))
        {
            stage_0[_S114.side_0 + _S116 * u32(256) + _S115] = _S117.x;
        }
        else
        {
            if(OutputTile_holds_0(_S114, _S115, _S116))
            {
                if(u32(0) < _S118)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S114, _S115, _S116) / u32(4)] = _S117[u32(0)];
                }
                if(u32(4) < _S118)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S114, _S115, _S116) / u32(4) + u32(1)] = _S117[u32(1)];
                }
                if(u32(8) < _S118)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S114, _S115, _S116) / u32(4) + u32(2)] = _S117[u32(2)];
                }
                if(u32(12) < _S118)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S114, _S115, _S116) / u32(4) + u32(3)] = _S117[u32(3)];
                }
            }
        }
    }
    return;
}

fn ColumnState_point_0( _S121 : ColumnState_0,  _S122 : u32) -> vec2<i32>
{
    return entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S121.output_0.corner_0 + vec2<u32>(_S121.thread_0, _S122));
}

fn ColumnState_mapped_position_0( _S123 : ColumnState_0,  _S124 : u32) -> Position_0
{
    var _S125 : u32 = min(_S123.output_0.corner_0.y + _S124, _S123.output_0.size_1.y - u32(1));
    var _S126 : vec2<i32>;
    if((entryPointParams_0.p_0.mapping_0) == u32(2))
    {
        _S126 = ColumnState_point_0(_S123, _S124);
    }
    else
    {
        _S126 = vec2<i32>(i32(0));
    }
    return Rounding_at_0(_S123.rounding_0, _S126, entryPointParams_map_0[_S125 * (entryPointParams_0.p_0.map_pitch_0 / u32(8)) + _S123.output_0.corner_0.x + _S123.thread_0]);
}

fn Sampler_linear_float_0( _S127 : Sampler_0,  _S128 : Position_0) -> u32
{
    var _S129 : vec2<i32> = vec2<i32>(i32(0));
    var _S130 : vec2<i32> = vec2<i32>(i32(1));
    var _S131 : vec2<i32> = _S127.size_0 - _S130;
    var first_7 : vec2<i32> = clamp(_S128.whole_0, _S129, _S131);
    var _S132 : vec2<i32> = _S128.whole_0 + _S130;
    var second_2 : vec2<i32> = clamp(_S132, _S129, _S131);
    var rows_0 : vec2<u32> = vec2<u32>(vec2<i32>(first_7.y, second_2.y)) * vec2<u32>((_S127.pitch_0 / u32(4)));
    var _S133 : u32 = rows_0.x;
    var _S134 : u32 = u32(first_7.x);
    var _S135 : u32 = u32(second_2.x);
    var _S136 : u32 = rows_0.y;
    var values_0 : vec4<u32> = vec4<u32>(entryPointParams_source_0[_S133 + _S134], entryPointParams_source_0[_S133 + _S135], entryPointParams_source_0[_S136 + _S134], entryPointParams_source_0[_S136 + _S135]);
    var moved_0 : vec2<i32> = (first_7 ^ ((_S128.whole_0)));
    var next_moved_0 : vec2<i32> = (second_2 ^ (_S132));
    var values_1 : vec4<u32>;
    if((_S127.border_1) == u32(0))
    {
        var _S137 : i32 = moved_0.x;
        var _S138 : i32 = next_moved_0.x;
        values_1 = select(values_0, _S127.blank_1.xxxx, ((vec4<i32>(_S137, _S138, _S137, _S138) | (vec4<i32>(moved_0.yy, next_moved_0.yy)))) != vec4<i32>(i32(0)));
    }
    else
    {
        values_1 = values_0;
    }
    var after_0 : vec2<f32> = vec2<f32>(_S128.fraction_0) * vec2<f32>(0.00390625f);
    var before_0 : vec2<f32> = vec2<f32>(1.0f) - after_0;
    var columns_0 : vec2<f32>;
    var _S139 : f32 = before_0.y;
    var _S140 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(0)]))), _S139);
    var _S141 : bool = (_S128.fraction_0.y) == i32(0);
    var _S142 : u32;
    if(_S141)
    {
        _S142 = u32(0);
    }
    else
    {
        _S142 = values_1[u32(2)];
    }
    var _S143 : f32 = after_0.y;
    columns_0[u32(0)] = add_product_0(_S140, (bitcast<f32>((_S142))), _S143);
    var _S144 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(1)]))), _S139);
    if(_S141)
    {
        _S142 = u32(0);
    }
    else
    {
        _S142 = values_1[u32(3)];
    }
    columns_0[u32(1)] = add_product_0(_S144, (bitcast<f32>((_S142))), _S143);
    var _S145 : f32 = add_product_0(0.0f, columns_0.x, before_0.x);
    var _S146 : f32;
    if((_S128.fraction_0.x) == i32(0))
    {
        _S146 = 0.0f;
    }
    else
    {
        _S146 = columns_0.y;
    }
    return select(Format_pixel_0(_S127.format_0, vec4<i32>((bitcast<i32>((add_product_0(_S145, _S146, after_0.x)))))).x, _S127.blank_1.x, Sampler_is_blank_0(_S127, _S128));
}

fn load_after_0( _S147 : u32,  _S148 : u32) -> u32
{
    return entryPointParams_source_0[_S147 + _S148];
}

fn Sampler_read_patch_0( _S149 : Sampler_0,  _S150 : Patch_0,  _S151 : ptr<function, array<u32, i32(10)>>)
{
    (*_S151)[i32(0)] = load_after_0(_S150.start_1 / u32(4), u32(0));
    (*_S151)[i32(1)] = load_after_0(_S150.start_1 / u32(4), u32(1));
    (*_S151)[i32(2)] = u32(0);
    (*_S151)[i32(3)] = u32(0);
    (*_S151)[i32(4)] = u32(0);
    (*_S151)[i32(5)] = load_after_0(_S150.start_1 / u32(4) + _S149.pitch_0 / u32(4), u32(0));
    (*_S151)[i32(6)] = load_after_0(_S150.start_1 / u32(4) + _S149.pitch_0 / u32(4), u32(1));
    (*_S151)[i32(7)] = u32(0);
    (*_S151)[i32(8)] = u32(0);
    (*_S151)[i32(9)] = u32(0);
    return;
}

fn ColumnState_put_easy_0( _S152 : ColumnState_0) -> bool
{
    var row_positions_0 : array<Position_0, i32(4)>;
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        row_positions_0[u32(0)] = ColumnState_mapped_position_0(_S152, u32(0));
        row_positions_0[u32(1)] = ColumnState_mapped_position_0(_S152, u32(1));
        row_positions_0[u32(2)] = ColumnState_mapped_position_0(_S152, u32(2));
        row_positions_0[u32(3)] = ColumnState_mapped_position_0(_S152, u32(3));
    }
    else
    {
        var _S153 : i32 = ColumnState_centred_row_0(_S152);
        var _S154 : f32 = f32(_S153);
        row_positions_0[u32(0)] = Column_position_0(_S152.column_0, _S153, _S154, _S152.rounding_0);
        row_positions_0[u32(1)] = Column_position_0(_S152.column_0, _S153 + i32(1), _S154 + 1.0f, _S152.rounding_0);
        row_positions_0[u32(2)] = Column_position_0(_S152.column_0, _S153 + i32(2), _S154 + 2.0f, _S152.rounding_0);
        row_positions_0[u32(3)] = Column_position_0(_S152.column_0, _S153 + i32(3), _S154 + 3.0f, _S152.rounding_0);
    }
    if((_S152.sampler_0.border_1) > u32(1))
    {
        if(!(all((vec2<bool>((all((vec2<bool>((all((vec2<bool>((all((vec2<bool>(true, Sampler_is_inside_0(_S152.sampler_0, row_positions_0[u32(0)]))))), Sampler_is_inside_0(_S152.sampler_0, row_positions_0[u32(1)]))))), Sampler_is_inside_0(_S152.sampler_0, row_positions_0[u32(2)]))))), Sampler_is_inside_0(_S152.sampler_0, row_positions_0[u32(3)]))))))
        {
            return false;
        }
    }
    var pixels_0 : array<u32, i32(4)>;
    if((_S152.sampler_0.format_0.depth_1) == u32(3))
    {
        pixels_0[u32(0)] = Sampler_linear_float_0(_S152.sampler_0, row_positions_0[u32(0)]);
        pixels_0[u32(1)] = Sampler_linear_float_0(_S152.sampler_0, row_positions_0[u32(1)]);
        pixels_0[u32(2)] = Sampler_linear_float_0(_S152.sampler_0, row_positions_0[u32(2)]);
        pixels_0[u32(3)] = Sampler_linear_float_0(_S152.sampler_0, row_positions_0[u32(3)]);
    }
    else
    {
        var _S155 : vec2<u32> = vec2<u32>(row_positions_0[u32(0)].fraction_0);
        var patches_0 : array<Patch_0, i32(4)>;
        var _S156 : Patch_0 = Sampler_patch_at_0(_S152.sampler_0, row_positions_0[u32(0)], vec2<u32>(u32(256) + u32(65535) * _S155.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S155.y, u32(0)));
        patches_0[u32(0)] = _S156;
        var _S157 : vec2<u32> = vec2<u32>(row_positions_0[u32(1)].fraction_0);
        var _S158 : Patch_0 = Sampler_patch_at_0(_S152.sampler_0, row_positions_0[u32(1)], vec2<u32>(u32(256) + u32(65535) * _S157.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S157.y, u32(0)));
        patches_0[u32(1)] = _S158;
        var _S159 : vec2<u32> = vec2<u32>(row_positions_0[u32(2)].fraction_0);
        var _S160 : Patch_0 = Sampler_patch_at_0(_S152.sampler_0, row_positions_0[u32(2)], vec2<u32>(u32(256) + u32(65535) * _S159.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S159.y, u32(0)));
        patches_0[u32(2)] = _S160;
        var _S161 : vec2<u32> = vec2<u32>(row_positions_0[u32(3)].fraction_0);
        var _S162 : Patch_0 = Sampler_patch_at_0(_S152.sampler_0, row_positions_0[u32(3)], vec2<u32>(u32(256) + u32(65535) * _S161.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S161.y, u32(0)));
        patches_0[u32(3)] = _S162;
        var words_2 : array<array<u32, i32(10)>, i32(4)>;
        var _S163 : array<u32, i32(10)> = words_2[u32(0)];
        Sampler_read_patch_0(_S152.sampler_0, _S156, &(_S163));
        words_2[u32(0)] = _S163;
        var _S164 : array<u32, i32(10)> = words_2[u32(1)];
        Sampler_read_patch_0(_S152.sampler_0, _S158, &(_S164));
        words_2[u32(1)] = _S164;
        var _S165 : array<u32, i32(10)> = words_2[u32(2)];
        Sampler_read_patch_0(_S152.sampler_0, _S160, &(_S165));
        words_2[u32(2)] = _S165;
        var _S166 : array<u32, i32(10)> = words_2[u32(3)];
        Sampler_read_patch_0(_S152.sampler_0, _S162, &(_S166));
        words_2[u32(3)] = _S166;
        pixels_0[u32(0)] = Sampler_weigh_patch_0(_S152.sampler_0, _S163, _S156);
        pixels_0[u32(1)] = Sampler_weigh_patch_0(_S152.sampler_0, _S164, _S158);
        pixels_0[u32(2)] = Sampler_weigh_patch_0(_S152.sampler_0, _S165, _S160);
        pixels_0[u32(3)] = Sampler_weigh_patch_0(_S152.sampler_0, _S166, _S162);
    }
    OutputTile_put_0(_S152.output_0, _S152.thread_0, u32(0), vec4<u32>(pixels_0[u32(0)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S152.output_0, _S152.thread_0, u32(1), vec4<u32>(pixels_0[u32(1)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S152.output_0, _S152.thread_0, u32(2), vec4<u32>(pixels_0[u32(2)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S152.output_0, _S152.thread_0, u32(3), vec4<u32>(pixels_0[u32(3)], u32(0), u32(0), u32(0)));
    return true;
}

fn ColumnState_position_0( _S167 : ColumnState_0,  _S168 : u32) -> Position_0
{
    if((_S167.kind_0) == i32(2))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        return ColumnState_mapped_position_0(_S167, _S168);
    }
    if((_S167.kind_0) == i32(1))
    {
        return Matrix_steep_position_0(Matrix_x24init_0(), ColumnState_point_0(_S167, _S168), _S167.rounding_0);
    }
    var _S169 : i32 = ColumnState_centred_row_0(_S167) + i32(_S168);
    return Column_position_0(_S167.column_0, _S169, f32(_S169), _S167.rounding_0);
}

fn load_half_0( _S170 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S170 >> (u32(1)))] >> ((((_S170 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S171 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S171 >> (u32(2)))] >> ((((_S171 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_0( _S172 : Format_0,  _S173 : u32) -> vec4<u32>
{
    var pixel_1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S174 : u32 = Format_bytes_0(_S172);
    var _S175 : bool = (_S174 % u32(4)) == u32(0);
    if(_S175)
    {
        if(u32(0) < _S174)
        {
            pixel_1[u32(0)] = entryPointParams_source_0[_S173 / u32(4)];
        }
    }
    else
    {
        if((_S174 % u32(2)) == u32(0))
        {
            if(u32(0) < _S174)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S173 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S174)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S173)) << (u32(0))))));
            }
        }
    }
    if(_S175)
    {
        if(u32(4) < _S174)
        {
            pixel_1[u32(1)] = entryPointParams_source_0[_S173 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S174 % u32(2)) == u32(0))
        {
            if(u32(2) < _S174)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S173 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S174)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S173 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S175)
    {
        if(u32(8) < _S174)
        {
            pixel_1[u32(2)] = entryPointParams_source_0[_S173 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S174 % u32(2)) == u32(0))
        {
            if(u32(4) < _S174)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S173 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S174)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S173 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S175)
    {
        if(u32(12) < _S174)
        {
            pixel_1[u32(3)] = entryPointParams_source_0[_S173 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S174 % u32(2)) == u32(0))
        {
            if(u32(6) < _S174)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S173 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S174)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S173 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_1;
}

fn Sampler_sample_0( _S176 : Sampler_0,  _S177 : Position_0) -> vec4<u32>
{
    if(Sampler_is_blank_0(_S176, _S177))
    {
        return _S176.blank_1;
    }
    var _S178 : vec2<i32> = _S177.whole_0 - vec2<i32>(Sampler_lead_0(_S176));
    var _S179 : vec4<i32> = weights_of_0(_S176.taps_1, _S177.fraction_0.x);
    var _S180 : vec4<i32> = weights_of_0(_S176.taps_1, _S177.fraction_0.y);
    var _S181 : vec4<i32> = vec4<i32>(i32(0));
    var rows_1 : vec4<i32> = _S181;
    var tap_0 : u32 = _S176.taps_1;
    for(;;)
    {
        if(tap_0 > u32(0))
        {
        }
        else
        {
            break;
        }
        var _S182 : i32 = Sampler_locate_0(_S176, _S178.y + i32(tap_0) - i32(1), _S176.size_0.y, _S176.window_corner_0.y, _S176.window_size_0.y);
        var _S183 : vec4<i32> = vec4<i32>(_S182, rows_1.xyz);
        var _S184 : u32 = tap_0 - u32(1);
        rows_1 = _S183;
        tap_0 = _S184;
    }
    var _S185 : f32;
    if((_S176.taps_1) == u32(4))
    {
        _S185 = 0.00048828125f;
    }
    else
    {
        _S185 = 0.00390625f;
    }
    var x_weights_3 : vec4<i32> = _S179;
    var sums_3 : vec4<i32> = _S181;
    tap_0 = u32(0);
    for(;;)
    {
        if(tap_0 < (_S176.taps_1))
        {
        }
        else
        {
            break;
        }
        var _S186 : i32 = Sampler_locate_0(_S176, _S178.x + i32(tap_0), _S176.size_0.x, _S176.window_corner_0.x, _S176.window_size_0.x);
        var left_rows_0 : vec4<i32> = rows_1;
        var left_weights_0 : vec4<i32> = _S180;
        var column_1 : vec4<i32> = _S181;
        var y_4 : u32 = u32(0);
        for(;;)
        {
            if(y_4 < (_S176.taps_1))
            {
            }
            else
            {
                break;
            }
            var _S187 : i32 = left_rows_0.x;
            var pixel_2 : vec4<u32>;
            if(((_S186 | (_S187))) >= i32(0))
            {
                pixel_2 = Format_load_0(_S176.format_0, u32(_S187) * _S176.pitch_0 + u32(_S186) * Format_bytes_0(_S176.format_0));
            }
            else
            {
                pixel_2 = _S176.blank_1;
            }
            var _S188 : i32 = left_weights_0.x;
            if(_S188 != i32(0))
            {
                column_1 = Format_add_product_0(_S176.format_0, column_1, Format_samples_0(_S176.format_0, pixel_2), _S188, _S185);
            }
            var _S189 : vec4<i32> = left_rows_0.yzwx;
            var _S190 : vec4<i32> = left_weights_0.yzwx;
            var _S191 : u32 = y_4 + u32(1);
            left_rows_0 = _S189;
            left_weights_0 = _S190;
            y_4 = _S191;
        }
        var _S192 : i32 = x_weights_3.x;
        if(_S192 != i32(0))
        {
            sums_3 = Format_add_product_0(_S176.format_0, sums_3, round_off_0(column_1, _S176.shifts_1.x), _S192, _S185);
        }
        var _S193 : vec4<i32> = x_weights_3.yzwx;
        var _S194 : u32 = tap_0 + u32(1);
        x_weights_3 = _S193;
        tap_0 = _S194;
    }
    return Format_pixel_0(_S176.format_0, round_off_0(sums_3, _S176.shifts_1.y));
}

fn OutputTile_flush_0( _S195 : ptr<function, OutputTile_0>,  _S196 : u32,  _S197 : u32)
{
    var bytes_1 : u32 = Format_bytes_0((*_S195).format_1);
    var _S198 : u32 = (min((*_S195).size_1.x - (*_S195).corner_0.x, u32(256)) * bytes_1 + u32(3)) / u32(4);
    var _S199 : u32 = OutputTile_byte_of_0((*_S195), u32(0), u32(0)) / u32(4);
    var _S200 : u32 = min(_S197, (*_S195).size_1.y - (*_S195).corner_0.y);
    (*_S195).corner_0[i32(1)] = (*_S195).corner_0[i32(1)] + _S197;
    if((bytes_1 % u32(4)) == u32(0))
    {
        return;
    }
    sync_32_0();
    var _S201 : u32 = _S196 % u32(32);
    var _S202 : u32 = _S196 / u32(32) * u32(8) * bytes_1;
    var _S203 : bool;
    if(bytes_1 < u32(3))
    {
        var _S204 : u32 = _S201 % u32(8);
        var word_0 : u32 = _S202 + _S204;
        var row_3 : u32 = _S201 / u32(8);
        var _S205 : u32 = (*_S195).side_0 + row_3 * u32(256);
        var _S206 : u32 = u32(4) / bytes_1;
        var at_0 : u32 = _S205 + _S206 * word_0;
        if(u32(0) < bytes_1)
        {
            _S203 = word_0 < _S198;
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            _S203 = row_3 < _S200;
        }
        else
        {
            _S203 = false;
        }
        var value_6 : u32;
        if(_S203)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_0]) & (u32(65535)))) | ((((stage_0[at_0 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_0]) & (u32(255)))) | ((((((stage_0[at_0 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_0 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_0 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S199 + row_3 * ((*_S195).pitch_1 / u32(4)) + word_0] = value_6;
        }
        var word_1 : u32 = _S202 + u32(8) + _S204;
        var row_4 : u32 = _S201 / u32(8);
        var _S207 : u32 = (*_S195).side_0 + row_4 * u32(256);
        var _S208 : u32 = u32(4) / bytes_1;
        var at_1 : u32 = _S207 + _S208 * word_1;
        if(u32(1) < bytes_1)
        {
            _S203 = word_1 < _S198;
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            _S203 = row_4 < _S200;
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_1]) & (u32(65535)))) | ((((stage_0[at_1 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_1]) & (u32(255)))) | ((((((stage_0[at_1 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_1 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_1 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S199 + row_4 * ((*_S195).pitch_1 / u32(4)) + word_1] = value_6;
        }
    }
    else
    {
        var word_2 : u32 = _S202 + _S201;
        var _S209 : u32 = (*_S195).side_0 + word_2 + word_2 / u32(3);
        if(u32(0) < bytes_1)
        {
            _S203 = _S201 < u32(24);
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            _S203 = word_2 < _S198;
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            var _S210 : u32 = word_2 % u32(3) + u32(1);
            var value_7 : u32 = slide_0(((stage_0[_S209]) << (u32(8))), stage_0[_S209 + u32(1)], _S210);
            if(u32(0) < _S200)
            {
                entryPointParams_target_0[_S199 + word_2] = value_7;
            }
            var from_0 : u32 = _S209 + u32(256) * (bytes_1 / u32(3));
            var value_8 : u32 = slide_0(((stage_0[from_0]) << (u32(8))), stage_0[from_0 + u32(1)], _S210);
            if(u32(1) < _S200)
            {
                entryPointParams_target_0[_S199 + (*_S195).pitch_1 / u32(4) + word_2] = value_8;
            }
            var from_1 : u32 = _S209 + u32(512) * (bytes_1 / u32(3));
            var value_9 : u32 = slide_0(((stage_0[from_1]) << (u32(8))), stage_0[from_1 + u32(1)], _S210);
            if(u32(2) < _S200)
            {
                entryPointParams_target_0[_S199 + u32(2) * ((*_S195).pitch_1 / u32(4)) + word_2] = value_9;
            }
            var from_2 : u32 = _S209 + u32(768) * (bytes_1 / u32(3));
            var value_10 : u32 = slide_0(((stage_0[from_2]) << (u32(8))), stage_0[from_2 + u32(1)], _S210);
            if(u32(3) < _S200)
            {
                entryPointParams_target_0[_S199 + u32(3) * ((*_S195).pitch_1 / u32(4)) + word_2] = value_10;
            }
        }
        var word_3 : u32 = _S202 + u32(24) + _S201;
        var _S211 : u32 = (*_S195).side_0 + word_3 + word_3 / u32(3);
        if(u32(3) < bytes_1)
        {
            _S203 = _S201 < u32(24);
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            _S203 = word_3 < _S198;
        }
        else
        {
            _S203 = false;
        }
        if(_S203)
        {
            var _S212 : u32 = word_3 % u32(3) + u32(1);
            var value_11 : u32 = slide_0(((stage_0[_S211]) << (u32(8))), stage_0[_S211 + u32(1)], _S212);
            if(u32(0) < _S200)
            {
                entryPointParams_target_0[_S199 + word_3] = value_11;
            }
            var from_3 : u32 = _S211 + u32(256) * (bytes_1 / u32(3));
            var value_12 : u32 = slide_0(((stage_0[from_3]) << (u32(8))), stage_0[from_3 + u32(1)], _S212);
            if(u32(1) < _S200)
            {
                entryPointParams_target_0[_S199 + (*_S195).pitch_1 / u32(4) + word_3] = value_12;
            }
            var from_4 : u32 = _S211 + u32(512) * (bytes_1 / u32(3));
            var value_13 : u32 = slide_0(((stage_0[from_4]) << (u32(8))), stage_0[from_4 + u32(1)], _S212);
            if(u32(2) < _S200)
            {
                entryPointParams_target_0[_S199 + u32(2) * ((*_S195).pitch_1 / u32(4)) + word_3] = value_13;
            }
            var from_5 : u32 = _S211 + u32(768) * (bytes_1 / u32(3));
            var value_14 : u32 = slide_0(((stage_0[from_5]) << (u32(8))), stage_0[from_5 + u32(1)], _S212);
            if(u32(3) < _S200)
            {
                entryPointParams_target_0[_S199 + u32(3) * ((*_S195).pitch_1 / u32(4)) + word_3] = value_14;
            }
        }
    }
    if(bytes_1 == u32(6))
    {
        sync_32_0();
    }
    else
    {
        (*_S195).side_0 = (((*_S195).side_0) ^ (u32(1024)));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn warp_linear_1(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_3 : u32)
{
    var _S213 : u32 = group_0.x;
    for(;;)
    {
        var state_0 : ColumnState_0;
        var _S214 : ColumnState_0 = ColumnState_x24init_0(Format_x24init_0(u32(0), u32(1)), u32(2), _S213, thread_3);
        state_0 = _S214;
        var step_0 : u32 = u32(0);
        for(;;)
        {
            var _S215 : bool;
            if(step_0 < u32(8))
            {
                _S215 = (state_0.output_0.corner_0.y) < (entryPointParams_0.p_0.target_size_0.y);
            }
            else
            {
                _S215 = false;
            }
            if(_S215)
            {
            }
            else
            {
                break;
            }
            if((state_0.kind_0) == i32(2))
            {
                OutputTile_put_0(state_0.output_0, thread_3, u32(0), state_0.sampler_0.blank_1);
                OutputTile_put_0(state_0.output_0, thread_3, u32(1), state_0.sampler_0.blank_1);
                OutputTile_put_0(state_0.output_0, thread_3, u32(2), state_0.sampler_0.blank_1);
                OutputTile_put_0(state_0.output_0, thread_3, u32(3), state_0.sampler_0.blank_1);
            }
            else
            {
                var _S216 : bool;
                if((state_0.kind_0) == i32(0))
                {
                    var _S217 : bool = ColumnState_put_easy_0(state_0);
                    _S216 = _S217;
                }
                else
                {
                    _S216 = false;
                }
                if(!_S216)
                {
                    var row_5 : u32 = u32(0);
                    for(;;)
                    {
                        if(row_5 < u32(4))
                        {
                        }
                        else
                        {
                            break;
                        }
                        var _S218 : vec4<u32> = Sampler_sample_0(state_0.sampler_0, ColumnState_position_0(state_0, row_5));
                        OutputTile_put_0(state_0.output_0, thread_3, row_5, _S218);
                        row_5 = row_5 + u32(1);
                    }
                }
            }
            var _S219 : OutputTile_0 = state_0.output_0;
            OutputTile_flush_0(&(_S219), thread_3, u32(4));
            state_0.output_0 = _S219;
            step_0 = step_0 + u32(1);
        }
        break;
    }
    return;
}

