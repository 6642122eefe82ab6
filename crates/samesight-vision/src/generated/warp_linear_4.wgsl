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

fn weigh_bytes_0( weights_1 : u32,  a_0 : u32,  first_1 : u32,  b_0 : u32,  second_0 : u32,  sum_0 : i32) -> i32
{
    return sum_0 + ((i32((weights_1 << (u32(16)))) >> (u32(16)))) * i32((((a_0 >> ((u32(8) * first_1)))) & (u32(255)))) + ((i32(weights_1) >> (u32(16)))) * i32((((b_0 >> ((u32(8) * second_0)))) & (u32(255))));
}

fn Sampler_weigh_patch_0( this_1 : Sampler_0,  read_0 : array<u32, i32(10)>,  patch_0 : Patch_0) -> u32
{
    var _S3 : vec4<i32> = from_halves_0(patch_0.y_weights_0);
    var sums_0 : vec4<i32> = vec4<i32>(i32(32768)) + vec4<i32>(patch_0.missing_0) * vec4<i32>(((((this_1.blank_1.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255)))));
    var words_0 : array<u32, i32(2)>;
    words_0[i32(0)] = read_0[i32(0)];
    words_0[i32(1)] = read_0[i32(1)];
    var _S4 : i32 = sums_0[i32(0)] + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_0[u32(0)], u32(0), words_0[u32(1)], u32(0), i32(0)) * _S3[i32(0)];
    var _S5 : i32 = sums_0[i32(1)] + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_0[u32(0)], u32(1), words_0[u32(1)], u32(1), i32(0)) * _S3[i32(0)];
    var _S6 : i32 = sums_0[i32(2)] + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_0[u32(0)], u32(2), words_0[u32(1)], u32(2), i32(0)) * _S3[i32(0)];
    var _S7 : i32 = sums_0[i32(3)] + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_0[u32(0)], u32(3), words_0[u32(1)], u32(3), i32(0)) * _S3[i32(0)];
    var words_1 : array<u32, i32(2)>;
    words_1[i32(0)] = read_0[i32(5)];
    words_1[i32(1)] = read_0[i32(6)];
    var _S8 : i32 = _S4 + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_1[u32(0)], u32(0), words_1[u32(1)], u32(0), i32(0)) * _S3[i32(1)];
    sums_0[i32(0)] = _S8;
    var _S9 : i32 = _S5 + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_1[u32(0)], u32(1), words_1[u32(1)], u32(1), i32(0)) * _S3[i32(1)];
    sums_0[i32(1)] = _S9;
    var _S10 : i32 = _S6 + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_1[u32(0)], u32(2), words_1[u32(1)], u32(2), i32(0)) * _S3[i32(1)];
    sums_0[i32(2)] = _S10;
    var _S11 : i32 = _S7 + weigh_bytes_0(patch_0.x_weights_0[i32(0)], words_1[u32(0)], u32(3), words_1[u32(1)], u32(3), i32(0)) * _S3[i32(1)];
    sums_0[i32(3)] = _S11;
    return (((((((u32(0) | (((((u32(_S8) >> (u32(16)))) & (u32(255))))))) | (((((u32(_S9) >> (u32(8)))) & (u32(65280))))))) | (((((u32(_S10) >> (u32(0)))) & (u32(16711680))))))) | (((((u32(_S11) << (u32(8)))) & (u32(4278190080))))));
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
    var _S12 : Patch_0;
    _S12.start_1 = start_2;
    _S12.x_weights_0 = x_weights_1;
    _S12.y_weights_0 = y_weights_1;
    _S12.missing_0 = missing_1;
    return _S12;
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
    var _S13 : u32 = firstLeadingBit(value_0);
    return _S13;
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S14 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S14))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S14))))));
}

fn Position_x24init_0( whole_1 : vec2<i32>,  fraction_1 : vec2<i32>) -> Position_0
{
    var _S15 : Position_0;
    _S15.whole_0 = whole_1;
    _S15.fraction_0 = fraction_1;
    return _S15;
}

struct Rounding_0
{
     bias_0 : i32,
     ties_to_even_1 : bool,
};

fn Rounding_position_0( this_6 : Rounding_0,  origin_0 : vec2<i32>,  steps_0 : vec2<i32>,  tie_0 : vec2<bool>) -> Position_0
{
    var whole_2 : vec2<i32> = origin_0 + ((steps_0 >> (vec2<u32>(u32(8)))));
    var _S16 : vec2<i32>;
    if(this_6.ties_to_even_1)
    {
        _S16 = (whole_2 & ((~vec2<i32>(tie_0))));
    }
    else
    {
        _S16 = whole_2;
    }
    return Position_x24init_0(_S16, (steps_0 & (vec2<i32>(i32(255)))));
}

fn Rounding_at_0( this_7 : Rounding_0,  origin_1 : vec2<i32>,  bits_0 : vec2<u32>) -> Position_0
{
    var _S17 : vec2<u32> = vec2<u32>(u32(2139095040));
    if((any((((bits_0 & (_S17))) == _S17))))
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
    var _S18 : vec2<i32> = vec2<i32>(exact_0.xy - vec2<u32>(guess_0) * vec2<u32>(exact_0.z));
    var steps_1 : vec2<i32> = guess_0 + ((_S18 >> (vec2<u32>(u32(31)))));
    return Rounding_position_0(rounding_1, this_9.origin_2, steps_1, ((((steps_1 & (vec2<i32>(i32(255))))) | (_S18))) == vec2<i32>(i32(0)));
}

fn add_product_0( sum_1 : f32,  a_1 : f32,  b_1 : f32) -> f32
{
    return sum_1 + a_1 * b_1;
}

fn Sampler_is_blank_0( this_10 : Sampler_0,  position_2 : Position_0) -> bool
{
    var first_4 : vec2<i32> = position_2.whole_0 - vec2<i32>(Sampler_lead_0(this_10));
    var _S19 : bool;
    if((position_2.whole_0.x) == i32(-2147483644))
    {
        _S19 = true;
    }
    else
    {
        if((this_10.border_1) == u32(0))
        {
            if((any((first_4 <= vec2<i32>(- i32(this_10.taps_1))))))
            {
                _S19 = true;
            }
            else
            {
                _S19 = (any((first_4 >= (this_10.size_0))));
            }
        }
        else
        {
            _S19 = false;
        }
    }
    return _S19;
}

fn Format_pixel_0( this_11 : Format_0,  samples_0 : vec4<i32>) -> vec4<u32>
{
    if((this_11.depth_1) == u32(4))
    {
        return vec4<u32>(samples_0);
    }
    if((this_11.depth_1) == u32(3))
    {
        var _S20 : vec4<u32> = vec4<u32>(samples_0);
        return select(_S20, vec4<u32>(vec4<i32>(i32(2143289344))), ((_S20 & (vec4<u32>(u32(2147483647))))) > vec4<u32>(u32(2139095040)));
    }
    if((this_11.depth_1) == u32(0))
    {
        var _S21 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-128)), vec4<i32>(i32(127))) + vec4<i32>(i32(128)));
        return vec4<u32>(((((((_S21.x) | ((((_S21.y) << (u32(8))))))) | ((((_S21.z) << (u32(16))))))) | ((((_S21.w) << (u32(24)))))), u32(0), u32(0), u32(0));
    }
    var _S22 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-32768)), vec4<i32>(i32(32767))));
    var _S23 : i32;
    if((this_11.depth_1) == u32(1))
    {
        _S23 = i32(32768);
    }
    else
    {
        _S23 = i32(0);
    }
    var halves_1 : vec4<u32> = (((_S22 ^ (vec4<u32>(u32(_S23))))) & (vec4<u32>(u32(65535))));
    return vec4<u32>(((halves_1.x) | ((((halves_1.y) << (u32(16)))))), ((halves_1.z) | ((((halves_1.w) << (u32(16)))))), u32(0), u32(0));
}

var<workgroup> cubics_0 : array<vec2<u32>, i32(256)>;

var<workgroup> stage_0 : array<u32, i32(2048)>;

fn OutputTile_holds_0( this_12 : OutputTile_0,  thread_1 : u32,  row_0 : u32) -> bool
{
    var _S24 : bool;
    if((this_12.corner_0.x + thread_1) < (this_12.size_1.x))
    {
        _S24 = (this_12.corner_0.y + row_0) < (this_12.size_1.y);
    }
    else
    {
        _S24 = false;
    }
    return _S24;
}

fn OutputTile_byte_of_0( this_13 : OutputTile_0,  thread_2 : u32,  row_1 : u32) -> u32
{
    return (this_13.corner_0.y + row_1) * this_13.pitch_1 + (this_13.corner_0.x + thread_2) * Format_bytes_0(this_13.format_1);
}

fn Format_x24init_0( depth_2 : u32,  channels_2 : u32) -> Format_0
{
    var _S25 : Format_0;
    _S25.depth_1 = depth_2;
    _S25.channels_1 = channels_2;
    return _S25;
}

fn Sampler_x24init_0( format_2 : Format_0,  taps_2 : u32,  border_2 : u32,  blank_2 : vec4<u32>,  shifts_2 : vec2<u32>,  size_2 : vec2<i32>,  pitch_2 : u32,  window_corner_1 : vec2<i32>,  window_size_1 : vec2<i32>) -> Sampler_0
{
    var _S26 : Sampler_0;
    _S26.format_0 = format_2;
    _S26.taps_1 = taps_2;
    _S26.border_1 = border_2;
    _S26.blank_1 = blank_2;
    _S26.shifts_1 = shifts_2;
    _S26.size_0 = size_2;
    _S26.pitch_0 = pitch_2;
    _S26.window_corner_0 = window_corner_1;
    _S26.window_size_0 = window_size_1;
    return _S26;
}

fn Rounding_x24init_0( bias_1 : i32,  ties_to_even_2 : bool) -> Rounding_0
{
    var _S27 : Rounding_0;
    _S27.bias_0 = bias_1;
    _S27.ties_to_even_1 = ties_to_even_2;
    return _S27;
}

fn OutputTile_x24init_0( format_3 : Format_0,  size_3 : vec2<u32>,  pitch_3 : u32,  corner_1 : vec2<u32>,  side_1 : u32) -> OutputTile_0
{
    var _S28 : OutputTile_0;
    _S28.format_1 = format_3;
    _S28.size_1 = size_3;
    _S28.pitch_1 = pitch_3;
    _S28.corner_0 = corner_1;
    _S28.side_0 = side_1;
    return _S28;
}

fn weights_of_0( taps_3 : u32,  t_0 : i32) -> vec4<i32>
{
    var s_0 : i32 = i32(256) - t_0;
    if(taps_3 < u32(4))
    {
        var _S29 : vec4<i32>;
        if(taps_3 == u32(1))
        {
            _S29 = vec4<i32>(i32(1), i32(0), i32(0), i32(0));
        }
        else
        {
            _S29 = vec4<i32>(s_0, t_0, i32(0), i32(0));
        }
        return _S29;
    }
    var _S30 : i32 = i32(3) * t_0;
    var drops_0 : vec3<i32> = ((vec3<i32>(_S30 * s_0 * s_0, t_0 * t_0 * (i32(2304) - i32(5) * t_0), _S30 * t_0 * s_0) + vec3<i32>(i32(16384))) >> (vec3<u32>(u32(15))));
    var _S31 : i32 = drops_0.x;
    var _S32 : i32 = drops_0.y;
    var _S33 : i32 = drops_0.z;
    return vec4<i32>(- _S31, i32(2048) - _S32, _S31 + _S32 + _S33, - _S33);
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
    var _S34 : Double_0;
    _S34.bits_1 = bits_2;
    return _S34;
}

struct Row_0
{
     x_1 : Double_0,
     y_1 : Double_0,
     one_0 : Double_0,
};

fn Row_x24init_0( slopes_0 : vec4<u32>,  constant_0 : vec2<u32>) -> Row_0
{
    var _S35 : Row_0;
    _S35.x_1 = Double_x24init_0(slopes_0.xy);
    _S35.y_1 = Double_x24init_0(slopes_0.zw);
    _S35.one_0 = Double_x24init_0(constant_0);
    return _S35;
}

fn top_bit_0( value_2 : u32) -> u32
{
    return firstbithigh_0(value_2);
}

fn shift_up_0( a_2 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S36 : u32 = a_2.x;
    var _S37 : u32 = (_S36 << (part_0));
    return select(vec2<u32>(u32(0), _S37), vec2<u32>(_S37, ((((a_2.y) << (part_0))) | (((((_S36 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_3 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S38 : u32 = a_3.y;
    var _S39 : u32 = (_S38 >> (part_1));
    return select(vec2<u32>(_S39, u32(0)), vec2<u32>(((((a_3.x) >> (part_1))) | (((((_S38 << (u32(1)))) << ((u32(31) - part_1)))))), _S39), by_1 < u32(32));
}

fn plus_0( a_4 : vec2<u32>,  b_2 : vec2<u32>) -> vec2<u32>
{
    var _S40 : u32 = a_4.x;
    var _S41 : u32 = _S40 + b_2.x;
    return vec2<u32>(_S41, a_4.y + b_2.y + u32(_S41 < _S40));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_3 : vec2<u32>) -> Double_0
{
    var _S42 : u32 = value_3.y;
    var _S43 : bool = _S42 != u32(0);
    var _S44 : u32 = value_3.x;
    var top_0 : u32 = select(u32(0), u32(32), _S43) + top_bit_0(select((_S44 | (u32(1))), _S42, _S43));
    var _S45 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_3, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S45 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S44 | (_S42))) == u32(0), _S45 <= i32(0)))))));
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
    var _S46 : u32 = (a_5 >> (u32(16)));
    var _S47 : u32 = (b_3 & (u32(65535)));
    var _S48 : u32 = (a_5 & (u32(65535)));
    var first_5 : u32 = _S46 * _S47 + (((_S48 * _S47) >> (u32(16))));
    var _S49 : u32 = (b_3 >> (u32(16)));
    return _S46 * _S49 + ((first_5 >> (u32(16)))) + (((_S48 * _S49 + ((first_5 & (u32(65535))))) >> (u32(16))));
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
    var _S50 : Double_0 = Double_x24init_0(a_7);
    var first_6 : vec2<u32> = Double_significand_0(_S50);
    var _S51 : Double_0 = Double_x24init_0(b_5);
    var second_1 : vec2<u32> = Double_significand_0(_S51);
    var _S52 : u32 = first_6.x;
    var _S53 : u32 = second_1.x;
    var lowest_0 : vec2<u32> = product_0(_S52, _S53);
    var _S54 : u32 = second_1.y;
    var _S55 : u32 = first_6.y;
    var middle_1 : vec2<u32> = plus_0(plus_0(product_0(_S52, _S54), product_0(_S55, _S53)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S55, _S54), vec2<u32>(middle_1.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_1.x)))) != u32(0))));
    var _S56 : i32 = Double_exponent_0(_S50);
    var _S57 : i32 = Double_exponent_0(_S51);
    return rounded_0(((((a_7.y) ^ ((b_5.y)))) & (u32(2147483648))), select(_S56 + _S57 - i32(1021), i32(0), (min(_S56, _S57)) == i32(0)), upper_0).bits_1;
}

fn x2A_0( a_8 : Double_0,  b_6 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_8.bits_1, b_6.bits_1));
}

fn less_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> bool
{
    var _S58 : u32 = a_9.y;
    var _S59 : u32 = b_7.y;
    return select(_S58 < _S59, (a_9.x) < (b_7.x), _S58 == _S59);
}

fn minus_0( a_10 : vec2<u32>,  b_8 : vec2<u32>) -> vec2<u32>
{
    var _S60 : u32 = a_10.x;
    var _S61 : u32 = b_8.x;
    return vec2<u32>(_S60 - _S61, a_10.y - b_8.y - u32(_S60 < _S61));
}

fn Double_is_zero_0( this_16 : Double_0) -> bool
{
    return (Double_exponent_0(this_16)) == i32(0);
}

fn sum_bits_0( a_11 : vec2<u32>,  b_9 : vec2<u32>) -> vec2<u32>
{
    var _S62 : u32 = a_11.y;
    var _S63 : u32 = b_9.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_11.x, (_S62 & (u32(2147483647)))), vec2<u32>(b_9.x, (_S63 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_11, b_9, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_9, a_11, swapped_0));
    var _S64 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S64 - Double_exponent_0(small_0), i32(63)));
    var _S65 : vec2<u32> = Double_significand_0(small_0);
    var _S66 : vec2<u32> = shift_down_0(_S65, gap_0);
    var aligned_0 : vec2<u32> = _S66;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S66, gap_0)) != _S65))))));
    return select(rounded_0(((large_0.bits_1.y) & (u32(2147483648))), _S64, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S62 ^ (_S63))) & (u32(2147483648)))) != u32(0)))).bits_1, large_0.bits_1, Double_is_zero_0(small_0));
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
    var _S67 : Double_0 = Double_x24init_0(a_13);
    var _S68 : vec2<u32> = Double_significand_0(_S67);
    const _S69 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_1 : vec2<u32> = _S69;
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
        var fits_0 : bool = !less_0(rest_1, _S68);
        var _S70 : vec2<u32> = shift_up_0(select(rest_1, minus_0(rest_1, _S68), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S71 : u32 = bit_0 + u32(1);
        rest_1 = _S70;
        bit_0 = _S71;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_1.x) | ((rest_1.y)))) != u32(0))));
    return rounded_0(((a_13.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S67), quotient_0).bits_1;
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
    var _S72 : bool = axis_0 == u32(0);
    return Row_x24init_0(select(vec4<u32>(this_20.v_0.x_1.bits_1, this_20.v_0.y_1.bits_1), vec4<u32>(this_20.u_0.x_1.bits_1, this_20.u_0.y_1.bits_1), _S72), select(this_20.v_0.one_0.bits_1, this_20.u_0.one_0.bits_1, _S72));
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
    var _S73 : vec2<u32> = Double_significand_0(a_16);
    var whole_3 : vec2<u32> = shift_down_0(_S73, gap_1);
    var _S74 : i32 = i32(whole_3.x);
    return select(_S74, - _S74 - i32((any(((shift_up_0(whole_3, gap_1)) != _S73)))), Double_is_negative_0(a_16));
}

fn fixed_0( value_5 : Double_0,  bits_3 : i32) -> i32
{
    return ((floor_of_0(value_5, bits_3 + i32(1)) + i32(1)) >> (u32(1)));
}

fn HalfCell_x24init_0( matrix_1 : Matrix_0,  axis_1 : u32,  centre_0 : vec2<i32>,  is_constant_0 : bool,  side_2 : i32,  bias_2 : i32) -> HalfCell_0
{
    var _S75 : HalfCell_0;
    _S75.numerator_0 = vec3<i32>(i32(0));
    _S75.origin_3 = i32(0);
    _S75.tilt_0 = vec2<i32>(i32(0));
    _S75.kind_1 = i32(1);
    var denominator_0 : Double_0 = Row_at_0(matrix_1.w_0, centre_0);
    if(Double_is_zero_0(denominator_0))
    {
        return _S75;
    }
    var scale_0 : Double_0 = reciprocal_0(denominator_0);
    var tilt_x_0 : Double_0 = x2A_0(matrix_1.w_0.x_1, scale_0);
    var tilt_y_0 : Double_0 = x2A_0(matrix_1.w_0.y_1, scale_0);
    var bend_0 : Double_0 = x2B_0(Double_magnitude_0(tilt_x_0), Double_magnitude_0(tilt_y_0));
    if(!Double_is_below_0(bend_0, i32(-5)))
    {
        return _S75;
    }
    var row_2 : Row_0 = Matrix_row_0(matrix_1, axis_1);
    var middle_2 : Double_0 = x2A_0(Row_at_0(row_2, centre_0), scale_0);
    var slope_x_0 : Double_0 = x2D_0(x2A_0(row_2.x_1, scale_0), x2A_0(middle_2, tilt_x_0));
    var slope_y_0 : Double_0 = x2D_0(x2A_0(row_2.y_1, scale_0), x2A_0(middle_2, tilt_y_0));
    var slope_0 : Double_0 = x2B_0(Double_magnitude_0(slope_x_0), Double_magnitude_0(slope_y_0));
    var reach_0 : Double_0 = x2B_0(x2A_0(slope_0, double_of_0(select(i32(32), i32(17), Double_is_below_0(bend_0, i32(-9))), i32(0))), double_of_0(i32(4), i32(0)));
    var _S76 : bool;
    if(is_constant_0)
    {
        if(Double_is_negative_0(x2B_0(middle_2, reach_0)))
        {
            _S76 = true;
        }
        else
        {
            _S76 = Double_is_negative_0(x2D_0(x2B_0(double_of_0(side_2, i32(0)), reach_0), middle_2));
        }
    }
    else
    {
        _S76 = false;
    }
    if(_S76)
    {
        _S75.kind_1 = i32(2);
    }
    else
    {
        if(Double_is_below_0(slope_0, i32(5)))
        {
            _S76 = Double_is_below_0(middle_2, i32(29));
        }
        else
        {
            _S76 = false;
        }
        if(_S76)
        {
            var _S77 : i32 = floor_of_0(middle_2, i32(0));
            _S75.origin_3 = _S77;
            var rest_2 : Double_0 = x2B_0(x2D_0(middle_2, double_of_0(_S77, i32(0))), double_of_0(bias_2, i32(-9)));
            _S75.numerator_0 = vec3<i32>(fixed_0(rest_2, i32(21)), fixed_0(x2B_0(slope_x_0, x2A_0(rest_2, tilt_x_0)), i32(21)), fixed_0(x2B_0(slope_y_0, x2A_0(rest_2, tilt_y_0)), i32(21)));
            _S75.tilt_0 = vec2<i32>(fixed_0(tilt_x_0, i32(28)), fixed_0(tilt_y_0, i32(28)));
            _S75.kind_1 = i32(0);
        }
    }
    return _S75;
}

fn Column_x24init_0( x_2 : HalfCell_0,  y_2 : HalfCell_0,  dx_0 : i32) -> Column_0
{
    var _S78 : Column_0;
    _S78.origin_2 = vec2<i32>(x_2.origin_3, y_2.origin_3);
    var _S79 : vec3<i32> = vec3<i32>(x_2.numerator_0.x, y_2.numerator_0.x, i32(268435456)) + vec3<i32>(x_2.numerator_0.y, y_2.numerator_0.y, x_2.tilt_0.x) * vec3<i32>(dx_0);
    _S78.middle_0 = _S79;
    var _S80 : i32 = x_2.numerator_0.z;
    var _S81 : i32 = y_2.numerator_0.z;
    var _S82 : vec3<i32> = vec3<i32>(_S80, _S81, x_2.tilt_0.y);
    _S78.y_step_0 = _S82;
    const _S83 : vec3<f32> = vec3<f32>(32768.0f, 32768.0f, 1.0f);
    _S78.rough_middle_0 = vec3<f32>(_S79) * _S83;
    _S78.rough_y_step_0 = vec3<f32>(_S82) * _S83;
    var _S84 : vec2<u32> = vec2<u32>(u32(15));
    var _S85 : vec2<i32> = vec2<i32>((vec2<u32>(_S79.xy) << (_S84)));
    _S78.middle_0.x = _S85.x;
    _S78.middle_0.y = _S85.y;
    var _S86 : vec2<i32> = vec2<i32>((vec2<u32>(vec2<i32>(_S80, _S81)) << (_S84)));
    _S78.y_step_0.x = _S86.x;
    _S78.y_step_0.y = _S86.y;
    return _S78;
}

fn Matrix_steep_position_0( this_22 : Matrix_0,  point_1 : vec2<i32>,  rounding_2 : Rounding_0) -> Position_0
{
    var denominator_1 : Double_0 = Row_at_0(this_22.w_0, point_1);
    if(Double_is_zero_0(denominator_1))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var _S87 : Double_0 = reciprocal_0(denominator_1);
    var _S88 : vec2<i32> = vec2<i32>(i32(0));
    var _S89 : vec2<bool> = vec2<bool>(false);
    var origin_4 : vec2<i32> = _S88;
    var steps_2 : vec2<i32> = _S88;
    var tie_1 : vec2<bool> = _S89;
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
        var offset_1 : Double_0 = x2A_0(Row_at_0(Matrix_row_0(this_22, axis_2), point_1), _S87);
        var _S90 : bool = Double_is_below_0(offset_1, i32(30));
        var whole_4 : i32 = select(select(i32(1073741824), i32(-1073741824), Double_is_negative_0(offset_1)), floor_of_0(offset_1, i32(0)), _S90);
        var rest_3 : Double_0 = Double_x24init_0(select(vec2<u32>(vec2<i32>(i32(0))), x2D_0(offset_1, double_of_0(whole_4, i32(0))).bits_1, _S90));
        var _S91 : vec2<i32> = vec2<i32>(origin_4.y, whole_4);
        var _S92 : vec2<i32> = vec2<i32>(steps_2.y, ((floor_of_0(rest_3, i32(9)) + rounding_2.bias_0) >> (u32(1))));
        var _S93 : vec2<bool> = vec2<bool>(tie_1.y, (all(((rest_3.bits_1) == vec2<u32>(u32(0), u32(1071644672))))));
        var _S94 : u32 = axis_2 + u32(1);
        origin_4 = _S91;
        steps_2 = _S92;
        tie_1 = _S93;
        axis_2 = _S94;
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
        var _S95 : i32 = i32(2) * length_0;
        if(border_3 == u32(2))
        {
            period_0 = i32(0);
        }
        else
        {
            period_0 = i32(2);
        }
        period_0 = max(_S95 - period_0, i32(1));
    }
    var _S96 : bool = index_2 < i32(0);
    var rest_4 : i32;
    if(_S96)
    {
        rest_4 = ~index_2;
    }
    else
    {
        rest_4 = index_2;
    }
    var _S97 : u32 = u32(rest_4) % u32(period_0);
    var rest_5 : i32 = i32(_S97);
    if(_S96)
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
    var _S98 : i32;
    if(inside_0 < i32(0))
    {
        _S98 = i32(-1);
    }
    else
    {
        if(local_0 < i32(0))
        {
            _S98 = local_0 + length_1;
        }
        else
        {
            if(local_0 >= held_0)
            {
                _S98 = local_0 - length_1;
            }
            else
            {
                _S98 = local_0;
            }
        }
    }
    return _S98;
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
    var _S99 : vec4<u32> = ((pixel_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))));
    var _S100 : u32;
    if((this_24.depth_1) == u32(1))
    {
        _S100 = u32(2147483648);
    }
    else
    {
        _S100 = u32(0);
    }
    return (vec4<i32>((_S99 ^ (vec4<u32>(_S100)))) >> (vec4<u32>(u32(16))));
}

fn Format_add_product_0( this_25 : Format_0,  sums_1 : vec4<i32>,  samples_1 : vec4<i32>,  weight_0 : i32,  unit_0 : f32) -> vec4<i32>
{
    var _S101 : vec4<i32> = sums_1;
    var _S102 : bool = (this_25.depth_1) != u32(3);
    if(_S102)
    {
        _S101[u32(0)] = _S101[u32(0)] + samples_1[u32(0)] * weight_0;
    }
    else
    {
        if(u32(0) < (this_25.channels_1))
        {
            _S101[u32(0)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S101[u32(0)]))), (bitcast<f32>((samples_1[u32(0)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S102)
    {
        _S101[u32(1)] = _S101[u32(1)] + samples_1[u32(1)] * weight_0;
    }
    else
    {
        if(u32(1) < (this_25.channels_1))
        {
            _S101[u32(1)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S101[u32(1)]))), (bitcast<f32>((samples_1[u32(1)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S102)
    {
        _S101[u32(2)] = _S101[u32(2)] + samples_1[u32(2)] * weight_0;
    }
    else
    {
        if(u32(2) < (this_25.channels_1))
        {
            _S101[u32(2)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S101[u32(2)]))), (bitcast<f32>((samples_1[u32(2)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S102)
    {
        _S101[u32(3)] = _S101[u32(3)] + samples_1[u32(3)] * weight_0;
    }
    else
    {
        if(u32(3) < (this_25.channels_1))
        {
            _S101[u32(3)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S101[u32(3)]))), (bitcast<f32>((samples_1[u32(3)]))), f32(weight_0) * unit_0))));
        }
    }
    return _S101;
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
    var _S103 : Matrix_0;
    _S103.u_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(0)], entryPointParams_0.p_0.matrix_0[i32(3)].xy);
    _S103.v_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(1)], entryPointParams_0.p_0.matrix_0[i32(3)].zw);
    _S103.w_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(2)], entryPointParams_0.p_0.matrix_0[i32(4)].xy);
    return _S103;
}

fn ColumnState_x24init_0( _S104 : Format_0,  _S105 : u32,  _S106 : u32,  _S107 : u32) -> ColumnState_0
{
    var _S108 : vec2<u32> = entryPointParams_0.p_0.target_size_0;
    var row_groups_0 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_4 : u32 = entryPointParams_0.p_0.first_group_0 + _S106;
    var _S109 : ColumnState_0;
    var _S110 : u32 = entryPointParams_0.p_0.border_0;
    var _S111 : vec2<i32> = entryPointParams_0.p_0.source_size_0;
    _S109.sampler_0 = Sampler_x24init_0(_S104, _S105, entryPointParams_0.p_0.border_0, entryPointParams_0.p_0.blank_0, entryPointParams_0.p_0.shifts_0, entryPointParams_0.p_0.source_size_0, entryPointParams_0.p_0.source_pitch_0, entryPointParams_0.p_0.window_0.xy, entryPointParams_0.p_0.window_0.zw);
    var _S112 : bool = _S105 == u32(1);
    var side_3 : i32;
    if(_S112)
    {
        side_3 = i32(256);
    }
    else
    {
        side_3 = i32(1);
    }
    var _S113 : bool;
    if(_S112)
    {
        _S113 = (entryPointParams_0.p_0.ties_to_even_0) != u32(0);
    }
    else
    {
        _S113 = false;
    }
    _S109.rounding_0 = Rounding_x24init_0(side_3, _S113);
    var _S114 : u32 = entryPointParams_0.p_0.target_pitch_0;
    var _S115 : u32 = index_4 % row_groups_0;
    var _S116 : u32 = _S115 * u32(256);
    var _S117 : u32 = index_4 / row_groups_0;
    _S109.output_0 = OutputTile_x24init_0(_S104, _S108, _S114, vec2<u32>(_S116, _S117 * u32(32)), u32(0));
    _S109.thread_0 = _S107;
    if(_S105 == u32(4))
    {
        cubics_0[_S107] = in_halves_0(weights_of_0(u32(4), i32(_S107)));
    }
    if(_S107 < u32(16))
    {
        var centre_1 : vec2<i32> = entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S109.output_0.corner_0) + vec2<i32>(i32(_S107 / u32(2)) * i32(32), i32(0)) + vec2<i32>(i32(16));
        var _S118 : u32 = _S107 % u32(2);
        if(_S118 == u32(0))
        {
            side_3 = _S111.x;
        }
        else
        {
            side_3 = _S111.y;
        }
        cells_0[_S107] = HalfCell_x24init_0(Matrix_x24init_0(), _S118, centre_1, _S110 == u32(0), side_3, _S109.rounding_0.bias_0);
    }
    workgroupBarrier();
    var x_3 : HalfCell_0 = cells_0[_S107 / u32(32) * u32(2)];
    var y_3 : HalfCell_0 = cells_0[_S107 / u32(32) * u32(2) + u32(1)];
    if(!OutputTile_holds_0(_S109.output_0, _S107, u32(0)))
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
    _S109.kind_0 = side_3;
    _S109.column_0 = Column_x24init_0(x_3, y_3, i32(_S107 % u32(32)) - i32(16));
    return _S109;
}

fn OutputTile_put_0( _S119 : OutputTile_0,  _S120 : u32,  _S121 : u32,  _S122 : vec4<u32>)
{
    var _S123 : u32 = Format_bytes_0(_S119.format_1);
    if(_S123 == u32(6))
    {
        var _S124 : u32 = u32(2) * (_S121 * u32(256) + _S120);
        var _S125 : u32 = _S122.x;
        stage_0[_S124] = _S125;
        stage_0[_S124 + u32(1)] = (((_S125 >> (u32(24)))) | ((((_S122.y) << (u32(8))))));
    }
    else
    {
        if(_S123 < u32(4))
        {
            stage_0[_S119.side_0 + _S121 * u32(256) + _S120] = _S122.x;
        }
        else
        {
            if(OutputTile_holds_0(_S119, _S120, _S121))
            {
                if(u32(0) < _S123)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S119, _S120, _S121) / u32(4)] = _S122[u32(0)];
                }
                if(u32(4) < _S123)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S119, _S120, _S121) / u32(4) + u32(1)] = _S122[u32(1)];
                }
                if(u32(8) < _S123)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S119, _S120, _S121) / u32(4) + u32(2)] = _S122[u32(2)];
                }
                if(u32(12) < _S123)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S119, _S120, _S121) / u32(4) + u32(3)] = _S122[u32(3)];
                }
            }
        }
    }
    return;
}

fn ColumnState_point_0( _S126 : ColumnState_0,  _S127 : u32) -> vec2<i32>
{
    return entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S126.output_0.corner_0 + vec2<u32>(_S126.thread_0, _S127));
}

fn ColumnState_mapped_position_0( _S128 : ColumnState_0,  _S129 : u32) -> Position_0
{
    var _S130 : u32 = min(_S128.output_0.corner_0.y + _S129, _S128.output_0.size_1.y - u32(1));
    var _S131 : vec2<i32>;
    if((entryPointParams_0.p_0.mapping_0) == u32(2))
    {
        _S131 = ColumnState_point_0(_S128, _S129);
    }
    else
    {
        _S131 = vec2<i32>(i32(0));
    }
    return Rounding_at_0(_S128.rounding_0, _S131, entryPointParams_map_0[_S130 * (entryPointParams_0.p_0.map_pitch_0 / u32(8)) + _S128.output_0.corner_0.x + _S128.thread_0]);
}

fn Sampler_linear_float_0( _S132 : Sampler_0,  _S133 : Position_0) -> u32
{
    var _S134 : vec2<i32> = vec2<i32>(i32(0));
    var _S135 : vec2<i32> = vec2<i32>(i32(1));
    var _S136 : vec2<i32> = _S132.size_0 - _S135;
    var first_7 : vec2<i32> = clamp(_S133.whole_0, _S134, _S136);
    var _S137 : vec2<i32> = _S133.whole_0 + _S135;
    var second_2 : vec2<i32> = clamp(_S137, _S134, _S136);
    var rows_0 : vec2<u32> = vec2<u32>(vec2<i32>(first_7.y, second_2.y)) * vec2<u32>((_S132.pitch_0 / u32(4)));
    var _S138 : u32 = rows_0.x;
    var _S139 : u32 = u32(first_7.x);
    var _S140 : u32 = u32(second_2.x);
    var _S141 : u32 = rows_0.y;
    var values_0 : vec4<u32> = vec4<u32>(entryPointParams_source_0[_S138 + _S139], entryPointParams_source_0[_S138 + _S140], entryPointParams_source_0[_S141 + _S139], entryPointParams_source_0[_S141 + _S140]);
    var moved_0 : vec2<i32> = (first_7 ^ ((_S133.whole_0)));
    var next_moved_0 : vec2<i32> = (second_2 ^ (_S137));
    var values_1 : vec4<u32>;
    if((_S132.border_1) == u32(0))
    {
        var _S142 : i32 = moved_0.x;
        var _S143 : i32 = next_moved_0.x;
        values_1 = select(values_0, _S132.blank_1.xxxx, ((vec4<i32>(_S142, _S143, _S142, _S143) | (vec4<i32>(moved_0.yy, next_moved_0.yy)))) != vec4<i32>(i32(0)));
    }
    else
    {
        values_1 = values_0;
    }
    var after_0 : vec2<f32> = vec2<f32>(_S133.fraction_0) * vec2<f32>(0.00390625f);
    var before_0 : vec2<f32> = vec2<f32>(1.0f) - after_0;
    var columns_0 : vec2<f32>;
    var _S144 : f32 = before_0.y;
    var _S145 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(0)]))), _S144);
    var _S146 : bool = (_S133.fraction_0.y) == i32(0);
    var _S147 : u32;
    if(_S146)
    {
        _S147 = u32(0);
    }
    else
    {
        _S147 = values_1[u32(2)];
    }
    var _S148 : f32 = after_0.y;
    columns_0[u32(0)] = add_product_0(_S145, (bitcast<f32>((_S147))), _S148);
    var _S149 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(1)]))), _S144);
    if(_S146)
    {
        _S147 = u32(0);
    }
    else
    {
        _S147 = values_1[u32(3)];
    }
    columns_0[u32(1)] = add_product_0(_S149, (bitcast<f32>((_S147))), _S148);
    var _S150 : f32 = add_product_0(0.0f, columns_0.x, before_0.x);
    var _S151 : f32;
    if((_S133.fraction_0.x) == i32(0))
    {
        _S151 = 0.0f;
    }
    else
    {
        _S151 = columns_0.y;
    }
    return select(Format_pixel_0(_S132.format_0, vec4<i32>((bitcast<i32>((add_product_0(_S150, _S151, after_0.x)))))).x, _S132.blank_1.x, Sampler_is_blank_0(_S132, _S133));
}

fn load_after_0( _S152 : u32,  _S153 : u32) -> u32
{
    return entryPointParams_source_0[_S152 + _S153];
}

fn Sampler_read_patch_0( _S154 : Sampler_0,  _S155 : Patch_0,  _S156 : ptr<function, array<u32, i32(10)>>)
{
    (*_S156)[i32(0)] = load_after_0(_S155.start_1 / u32(4), u32(0));
    (*_S156)[i32(1)] = load_after_0(_S155.start_1 / u32(4), u32(1));
    (*_S156)[i32(2)] = u32(0);
    (*_S156)[i32(3)] = u32(0);
    (*_S156)[i32(4)] = u32(0);
    (*_S156)[i32(5)] = load_after_0(_S155.start_1 / u32(4) + _S154.pitch_0 / u32(4), u32(0));
    (*_S156)[i32(6)] = load_after_0(_S155.start_1 / u32(4) + _S154.pitch_0 / u32(4), u32(1));
    (*_S156)[i32(7)] = u32(0);
    (*_S156)[i32(8)] = u32(0);
    (*_S156)[i32(9)] = u32(0);
    return;
}

fn ColumnState_put_easy_0( _S157 : ColumnState_0) -> bool
{
    var row_positions_0 : array<Position_0, i32(4)>;
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        row_positions_0[u32(0)] = ColumnState_mapped_position_0(_S157, u32(0));
        row_positions_0[u32(1)] = ColumnState_mapped_position_0(_S157, u32(1));
        row_positions_0[u32(2)] = ColumnState_mapped_position_0(_S157, u32(2));
        row_positions_0[u32(3)] = ColumnState_mapped_position_0(_S157, u32(3));
    }
    else
    {
        var _S158 : i32 = ColumnState_centred_row_0(_S157);
        var _S159 : f32 = f32(_S158);
        row_positions_0[u32(0)] = Column_position_0(_S157.column_0, _S158, _S159, _S157.rounding_0);
        row_positions_0[u32(1)] = Column_position_0(_S157.column_0, _S158 + i32(1), _S159 + 1.0f, _S157.rounding_0);
        row_positions_0[u32(2)] = Column_position_0(_S157.column_0, _S158 + i32(2), _S159 + 2.0f, _S157.rounding_0);
        row_positions_0[u32(3)] = Column_position_0(_S157.column_0, _S158 + i32(3), _S159 + 3.0f, _S157.rounding_0);
    }
    if((_S157.sampler_0.border_1) > u32(1))
    {
        if(!(all((vec2<bool>((all((vec2<bool>((all((vec2<bool>((all((vec2<bool>(true, Sampler_is_inside_0(_S157.sampler_0, row_positions_0[u32(0)]))))), Sampler_is_inside_0(_S157.sampler_0, row_positions_0[u32(1)]))))), Sampler_is_inside_0(_S157.sampler_0, row_positions_0[u32(2)]))))), Sampler_is_inside_0(_S157.sampler_0, row_positions_0[u32(3)]))))))
        {
            return false;
        }
    }
    var pixels_0 : array<u32, i32(4)>;
    if((_S157.sampler_0.format_0.depth_1) == u32(3))
    {
        pixels_0[u32(0)] = Sampler_linear_float_0(_S157.sampler_0, row_positions_0[u32(0)]);
        pixels_0[u32(1)] = Sampler_linear_float_0(_S157.sampler_0, row_positions_0[u32(1)]);
        pixels_0[u32(2)] = Sampler_linear_float_0(_S157.sampler_0, row_positions_0[u32(2)]);
        pixels_0[u32(3)] = Sampler_linear_float_0(_S157.sampler_0, row_positions_0[u32(3)]);
    }
    else
    {
        var _S160 : vec2<u32> = vec2<u32>(row_positions_0[u32(0)].fraction_0);
        var patches_0 : array<Patch_0, i32(4)>;
        var _S161 : Patch_0 = Sampler_patch_at_0(_S157.sampler_0, row_positions_0[u32(0)], vec2<u32>(u32(256) + u32(65535) * _S160.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S160.y, u32(0)));
        patches_0[u32(0)] = _S161;
        var _S162 : vec2<u32> = vec2<u32>(row_positions_0[u32(1)].fraction_0);
        var _S163 : Patch_0 = Sampler_patch_at_0(_S157.sampler_0, row_positions_0[u32(1)], vec2<u32>(u32(256) + u32(65535) * _S162.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S162.y, u32(0)));
        patches_0[u32(1)] = _S163;
        var _S164 : vec2<u32> = vec2<u32>(row_positions_0[u32(2)].fraction_0);
        var _S165 : Patch_0 = Sampler_patch_at_0(_S157.sampler_0, row_positions_0[u32(2)], vec2<u32>(u32(256) + u32(65535) * _S164.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S164.y, u32(0)));
        patches_0[u32(2)] = _S165;
        var _S166 : vec2<u32> = vec2<u32>(row_positions_0[u32(3)].fraction_0);
        var _S167 : Patch_0 = Sampler_patch_at_0(_S157.sampler_0, row_positions_0[u32(3)], vec2<u32>(u32(256) + u32(65535) * _S166.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S166.y, u32(0)));
        patches_0[u32(3)] = _S167;
        var words_2 : array<array<u32, i32(10)>, i32(4)>;
        var _S168 : array<u32, i32(10)> = words_2[u32(0)];
        Sampler_read_patch_0(_S157.sampler_0, _S161, &(_S168));
        words_2[u32(0)] = _S168;
        var _S169 : array<u32, i32(10)> = words_2[u32(1)];
        Sampler_read_patch_0(_S157.sampler_0, _S163, &(_S169));
        words_2[u32(1)] = _S169;
        var _S170 : array<u32, i32(10)> = words_2[u32(2)];
        Sampler_read_patch_0(_S157.sampler_0, _S165, &(_S170));
        words_2[u32(2)] = _S170;
        var _S171 : array<u32, i32(10)> = words_2[u32(3)];
        Sampler_read_patch_0(_S157.sampler_0, _S167, &(_S171));
        words_2[u32(3)] = _S171;
        pixels_0[u32(0)] = Sampler_weigh_patch_0(_S157.sampler_0, _S168, _S161);
        pixels_0[u32(1)] = Sampler_weigh_patch_0(_S157.sampler_0, _S169, _S163);
        pixels_0[u32(2)] = Sampler_weigh_patch_0(_S157.sampler_0, _S170, _S165);
        pixels_0[u32(3)] = Sampler_weigh_patch_0(_S157.sampler_0, _S171, _S167);
    }
    OutputTile_put_0(_S157.output_0, _S157.thread_0, u32(0), vec4<u32>(pixels_0[u32(0)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S157.output_0, _S157.thread_0, u32(1), vec4<u32>(pixels_0[u32(1)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S157.output_0, _S157.thread_0, u32(2), vec4<u32>(pixels_0[u32(2)], u32(0), u32(0), u32(0)));
    OutputTile_put_0(_S157.output_0, _S157.thread_0, u32(3), vec4<u32>(pixels_0[u32(3)], u32(0), u32(0), u32(0)));
    return true;
}

fn ColumnState_position_0( _S172 : ColumnState_0,  _S173 : u32) -> Position_0
{
    if((_S172.kind_0) == i32(2))
    {
        return Position_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        return ColumnState_mapped_position_0(_S172, _S173);
    }
    if((_S172.kind_0) == i32(1))
    {
        return Matrix_steep_position_0(Matrix_x24init_0(), ColumnState_point_0(_S172, _S173), _S172.rounding_0);
    }
    var _S174 : i32 = ColumnState_centred_row_0(_S172) + i32(_S173);
    return Column_position_0(_S172.column_0, _S174, f32(_S174), _S172.rounding_0);
}

fn load_half_0( _S175 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S175 >> (u32(1)))] >> ((((_S175 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S176 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S176 >> (u32(2)))] >> ((((_S176 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_0( _S177 : Format_0,  _S178 : u32) -> vec4<u32>
{
    var pixel_1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S179 : u32 = Format_bytes_0(_S177);
    var _S180 : bool = (_S179 % u32(4)) == u32(0);
    if(_S180)
    {
        if(u32(0) < _S179)
        {
            pixel_1[u32(0)] = entryPointParams_source_0[_S178 / u32(4)];
        }
    }
    else
    {
        if((_S179 % u32(2)) == u32(0))
        {
            if(u32(0) < _S179)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S178 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S179)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S178)) << (u32(0))))));
            }
        }
    }
    if(_S180)
    {
        if(u32(4) < _S179)
        {
            pixel_1[u32(1)] = entryPointParams_source_0[_S178 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S179 % u32(2)) == u32(0))
        {
            if(u32(2) < _S179)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S178 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S179)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S178 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S180)
    {
        if(u32(8) < _S179)
        {
            pixel_1[u32(2)] = entryPointParams_source_0[_S178 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S179 % u32(2)) == u32(0))
        {
            if(u32(4) < _S179)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S178 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S179)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S178 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S180)
    {
        if(u32(12) < _S179)
        {
            pixel_1[u32(3)] = entryPointParams_source_0[_S178 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S179 % u32(2)) == u32(0))
        {
            if(u32(6) < _S179)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S178 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S179)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S178 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_1;
}

fn Sampler_sample_0( _S181 : Sampler_0,  _S182 : Position_0) -> vec4<u32>
{
    if(Sampler_is_blank_0(_S181, _S182))
    {
        return _S181.blank_1;
    }
    var _S183 : vec2<i32> = _S182.whole_0 - vec2<i32>(Sampler_lead_0(_S181));
    var _S184 : vec4<i32> = weights_of_0(_S181.taps_1, _S182.fraction_0.x);
    var _S185 : vec4<i32> = weights_of_0(_S181.taps_1, _S182.fraction_0.y);
    var _S186 : vec4<i32> = vec4<i32>(i32(0));
    var rows_1 : vec4<i32> = _S186;
    var tap_0 : u32 = _S181.taps_1;
    for(;;)
    {
        if(tap_0 > u32(0))
        {
        }
        else
        {
            break;
        }
        var _S187 : i32 = Sampler_locate_0(_S181, _S183.y + i32(tap_0) - i32(1), _S181.size_0.y, _S181.window_corner_0.y, _S181.window_size_0.y);
        var _S188 : vec4<i32> = vec4<i32>(_S187, rows_1.xyz);
        var _S189 : u32 = tap_0 - u32(1);
        rows_1 = _S188;
        tap_0 = _S189;
    }
    var _S190 : f32;
    if((_S181.taps_1) == u32(4))
    {
        _S190 = 0.00048828125f;
    }
    else
    {
        _S190 = 0.00390625f;
    }
    var x_weights_3 : vec4<i32> = _S184;
    var sums_3 : vec4<i32> = _S186;
    tap_0 = u32(0);
    for(;;)
    {
        if(tap_0 < (_S181.taps_1))
        {
        }
        else
        {
            break;
        }
        var _S191 : i32 = Sampler_locate_0(_S181, _S183.x + i32(tap_0), _S181.size_0.x, _S181.window_corner_0.x, _S181.window_size_0.x);
        var left_rows_0 : vec4<i32> = rows_1;
        var left_weights_0 : vec4<i32> = _S185;
        var column_1 : vec4<i32> = _S186;
        var y_4 : u32 = u32(0);
        for(;;)
        {
            if(y_4 < (_S181.taps_1))
            {
            }
            else
            {
                break;
            }
            var _S192 : i32 = left_rows_0.x;
            var pixel_2 : vec4<u32>;
            if(((_S191 | (_S192))) >= i32(0))
            {
                pixel_2 = Format_load_0(_S181.format_0, u32(_S192) * _S181.pitch_0 + u32(_S191) * Format_bytes_0(_S181.format_0));
            }
            else
            {
                pixel_2 = _S181.blank_1;
            }
            var _S193 : i32 = left_weights_0.x;
            if(_S193 != i32(0))
            {
                column_1 = Format_add_product_0(_S181.format_0, column_1, Format_samples_0(_S181.format_0, pixel_2), _S193, _S190);
            }
            var _S194 : vec4<i32> = left_rows_0.yzwx;
            var _S195 : vec4<i32> = left_weights_0.yzwx;
            var _S196 : u32 = y_4 + u32(1);
            left_rows_0 = _S194;
            left_weights_0 = _S195;
            y_4 = _S196;
        }
        var _S197 : i32 = x_weights_3.x;
        if(_S197 != i32(0))
        {
            sums_3 = Format_add_product_0(_S181.format_0, sums_3, round_off_0(column_1, _S181.shifts_1.x), _S197, _S190);
        }
        var _S198 : vec4<i32> = x_weights_3.yzwx;
        var _S199 : u32 = tap_0 + u32(1);
        x_weights_3 = _S198;
        tap_0 = _S199;
    }
    return Format_pixel_0(_S181.format_0, round_off_0(sums_3, _S181.shifts_1.y));
}

fn OutputTile_flush_0( _S200 : ptr<function, OutputTile_0>,  _S201 : u32,  _S202 : u32)
{
    var bytes_1 : u32 = Format_bytes_0((*_S200).format_1);
    var _S203 : u32 = (min((*_S200).size_1.x - (*_S200).corner_0.x, u32(256)) * bytes_1 + u32(3)) / u32(4);
    var _S204 : u32 = OutputTile_byte_of_0((*_S200), u32(0), u32(0)) / u32(4);
    var _S205 : u32 = min(_S202, (*_S200).size_1.y - (*_S200).corner_0.y);
    (*_S200).corner_0[i32(1)] = (*_S200).corner_0[i32(1)] + _S202;
    if((bytes_1 % u32(4)) == u32(0))
    {
        return;
    }
    sync_32_0();
    var _S206 : u32 = _S201 % u32(32);
    var _S207 : u32 = _S201 / u32(32) * u32(8) * bytes_1;
    var _S208 : bool;
    if(bytes_1 < u32(3))
    {
        var _S209 : u32 = _S206 % u32(8);
        var word_0 : u32 = _S207 + _S209;
        var row_3 : u32 = _S206 / u32(8);
        var _S210 : u32 = (*_S200).side_0 + row_3 * u32(256);
        var _S211 : u32 = u32(4) / bytes_1;
        var at_0 : u32 = _S210 + _S211 * word_0;
        if(u32(0) < bytes_1)
        {
            _S208 = word_0 < _S203;
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            _S208 = row_3 < _S205;
        }
        else
        {
            _S208 = false;
        }
        var value_6 : u32;
        if(_S208)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_0]) & (u32(65535)))) | ((((stage_0[at_0 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_0]) & (u32(255)))) | ((((((stage_0[at_0 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_0 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_0 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S204 + row_3 * ((*_S200).pitch_1 / u32(4)) + word_0] = value_6;
        }
        var word_1 : u32 = _S207 + u32(8) + _S209;
        var row_4 : u32 = _S206 / u32(8);
        var _S212 : u32 = (*_S200).side_0 + row_4 * u32(256);
        var _S213 : u32 = u32(4) / bytes_1;
        var at_1 : u32 = _S212 + _S213 * word_1;
        if(u32(1) < bytes_1)
        {
            _S208 = word_1 < _S203;
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            _S208 = row_4 < _S205;
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            if(bytes_1 == u32(2))
            {
                value_6 = ((((stage_0[at_1]) & (u32(65535)))) | ((((stage_0[at_1 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_6 = ((((((((stage_0[at_1]) & (u32(255)))) | ((((((stage_0[at_1 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_1 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_1 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S204 + row_4 * ((*_S200).pitch_1 / u32(4)) + word_1] = value_6;
        }
    }
    else
    {
        var word_2 : u32 = _S207 + _S206;
        var _S214 : u32 = (*_S200).side_0 + word_2 + word_2 / u32(3);
        if(u32(0) < bytes_1)
        {
            _S208 = _S206 < u32(24);
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            _S208 = word_2 < _S203;
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            var _S215 : u32 = word_2 % u32(3) + u32(1);
            var value_7 : u32 = slide_0(((stage_0[_S214]) << (u32(8))), stage_0[_S214 + u32(1)], _S215);
            if(u32(0) < _S205)
            {
                entryPointParams_target_0[_S204 + word_2] = value_7;
            }
            var from_0 : u32 = _S214 + u32(256) * (bytes_1 / u32(3));
            var value_8 : u32 = slide_0(((stage_0[from_0]) << (u32(8))), stage_0[from_0 + u32(1)], _S215);
            if(u32(1) < _S205)
            {
                entryPointParams_target_0[_S204 + (*_S200).pitch_1 / u32(4) + word_2] = value_8;
            }
            var from_1 : u32 = _S214 + u32(512) * (bytes_1 / u32(3));
            var value_9 : u32 = slide_0(((stage_0[from_1]) << (u32(8))), stage_0[from_1 + u32(1)], _S215);
            if(u32(2) < _S205)
            {
                entryPointParams_target_0[_S204 + u32(2) * ((*_S200).pitch_1 / u32(4)) + word_2] = value_9;
            }
            var from_2 : u32 = _S214 + u32(768) * (bytes_1 / u32(3));
            var value_10 : u32 = slide_0(((stage_0[from_2]) << (u32(8))), stage_0[from_2 + u32(1)], _S215);
            if(u32(3) < _S205)
            {
                entryPointParams_target_0[_S204 + u32(3) * ((*_S200).pitch_1 / u32(4)) + word_2] = value_10;
            }
        }
        var word_3 : u32 = _S207 + u32(24) + _S206;
        var _S216 : u32 = (*_S200).side_0 + word_3 + word_3 / u32(3);
        if(u32(3) < bytes_1)
        {
            _S208 = _S206 < u32(24);
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            _S208 = word_3 < _S203;
        }
        else
        {
            _S208 = false;
        }
        if(_S208)
        {
            var _S217 : u32 = word_3 % u32(3) + u32(1);
            var value_11 : u32 = slide_0(((stage_0[_S216]) << (u32(8))), stage_0[_S216 + u32(1)], _S217);
            if(u32(0) < _S205)
            {
                entryPointParams_target_0[_S204 + word_3] = value_11;
            }
            var from_3 : u32 = _S216 + u32(256) * (bytes_1 / u32(3));
            var value_12 : u32 = slide_0(((stage_0[from_3]) << (u32(8))), stage_0[from_3 + u32(1)], _S217);
            if(u32(1) < _S205)
            {
                entryPointParams_target_0[_S204 + (*_S200).pitch_1 / u32(4) + word_3] = value_12;
            }
            var from_4 : u32 = _S216 + u32(512) * (bytes_1 / u32(3));
            var value_13 : u32 = slide_0(((stage_0[from_4]) << (u32(8))), stage_0[from_4 + u32(1)], _S217);
            if(u32(2) < _S205)
            {
                entryPointParams_target_0[_S204 + u32(2) * ((*_S200).pitch_1 / u32(4)) + word_3] = value_13;
            }
            var from_5 : u32 = _S216 + u32(768) * (bytes_1 / u32(3));
            var value_14 : u32 = slide_0(((stage_0[from_5]) << (u32(8))), stage_0[from_5 + u32(1)], _S217);
            if(u32(3) < _S205)
            {
                entryPointParams_target_0[_S204 + u32(3) * ((*_S200).pitch_1 / u32(4)) + word_3] = value_14;
            }
        }
    }
    if(bytes_1 == u32(6))
    {
        sync_32_0();
    }
    else
    {
        (*_S200).side_0 = (((*_S200).side_0) ^ (u32(1024)));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn warp_linear_4(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_3 : u32)
{
    var _S218 : u32 = group_0.x;
    for(;;)
    {
        var state_0 : ColumnState_0;
        var _S219 : ColumnState_0 = ColumnState_x24init_0(Format_x24init_0(u32(0), u32(4)), u32(2), _S218, thread_3);
        state_0 = _S219;
        var step_0 : u32 = u32(0);
        for(;;)
        {
            var _S220 : bool;
            if(step_0 < u32(8))
            {
                _S220 = (state_0.output_0.corner_0.y) < (entryPointParams_0.p_0.target_size_0.y);
            }
            else
            {
                _S220 = false;
            }
            if(_S220)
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
                var _S221 : bool;
                if((state_0.kind_0) == i32(0))
                {
                    var _S222 : bool = ColumnState_put_easy_0(state_0);
                    _S221 = _S222;
                }
                else
                {
                    _S221 = false;
                }
                if(!_S221)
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
                        var _S223 : vec4<u32> = Sampler_sample_0(state_0.sampler_0, ColumnState_position_0(state_0, row_5));
                        OutputTile_put_0(state_0.output_0, thread_3, row_5, _S223);
                        row_5 = row_5 + u32(1);
                    }
                }
            }
            var _S224 : OutputTile_0 = state_0.output_0;
            OutputTile_flush_0(&(_S224), thread_3, u32(4));
            state_0.output_0 = _S224;
            step_0 = step_0 + u32(1);
        }
        break;
    }
    return;
}

