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
     across_0 : vec2<u32>,
     down_0 : vec2<u32>,
     missing_0 : i32,
};

struct Place_0
{
     whole_0 : vec2<i32>,
     fraction_0 : vec2<i32>,
};

fn Sampler_lead_0( this_1 : Sampler_0) -> i32
{
    return i32(this_1.taps_1 / u32(4));
}

fn Patch_x24init_0( start_2 : u32,  across_1 : vec2<u32>,  down_1 : vec2<u32>,  missing_1 : i32) -> Patch_0
{
    var _S3 : Patch_0;
    _S3.start_1 = start_2;
    _S3.across_0 = across_1;
    _S3.down_0 = down_1;
    _S3.missing_0 = missing_1;
    return _S3;
}

fn Sampler_is_inside_0( this_2 : Sampler_0,  place_0 : Place_0) -> bool
{
    return (all((vec2<u32>(place_0.whole_0 - vec2<i32>(Sampler_lead_0(this_2))) <= vec2<u32>(this_2.size_0 - vec2<i32>(i32(this_2.taps_1))))));
}

fn from_halves_0( halves_0 : vec2<u32>) -> vec4<i32>
{
    return (vec4<i32>(((halves_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))))) >> (vec4<u32>(u32(16))));
}

fn in_halves_0( weights_1 : vec4<i32>) -> vec2<u32>
{
    return (((vec2<u32>(weights_1.xz) & (vec2<u32>(u32(65535))))) | (((vec2<u32>(weights_1.yw) << (vec2<u32>(u32(16)))))));
}

fn Format_bytes_0( this_3 : Format_0) -> u32
{
    return ((this_3.channels_1) << ((min((this_3.depth_1 + u32(1)) / u32(2), u32(2)))));
}

fn Sampler_patch_at_0( this_4 : Sampler_0,  place_1 : Place_0,  across_2 : vec2<u32>,  down_2 : vec2<u32>) -> Patch_0
{
    var first_1 : vec2<i32> = place_1.whole_0 - vec2<i32>(Sampler_lead_0(this_4));
    var patch_0 : Patch_0 = Patch_x24init_0(u32(0), across_2, down_2, i32(0));
    var first_2 : vec2<i32>;
    if(!Sampler_is_inside_0(this_4, place_1))
    {
        var start_3 : vec2<i32> = clamp(first_1, vec2<i32>(i32(0)), this_4.size_0 - vec2<i32>(i32(2)));
        var x_0 : vec4<i32> = select(Sampler_fold_0(this_4, from_halves_0(across_2), first_1.x, start_3.x), vec4<i32>(i32(0)), (place_1.whole_0.x) == i32(-2147483644));
        var y_0 : vec4<i32> = Sampler_fold_0(this_4, from_halves_0(down_2), first_1.y, start_3.y);
        patch_0 = Patch_x24init_0(u32(0), in_halves_0(x_0), in_halves_0(y_0), i32(65536) - (x_0.x + x_0.y + x_0.z + x_0.w) * (y_0.x + y_0.y + y_0.z + y_0.w));
        first_2 = start_3;
    }
    else
    {
        first_2 = first_1;
    }
    patch_0.start_1 = u32(first_2.y) * this_4.pitch_0 + u32(first_2.x) * Format_bytes_0(this_4.format_0);
    return patch_0;
}

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S4 : u32 = firstLeadingBit(value_0);
    return _S4;
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S5 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S5))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S5))))));
}

fn weigh_bytes_0( weights_2 : u32,  a_0 : u32,  first_3 : u32,  b_0 : u32,  second_0 : u32,  sum_0 : i32) -> i32
{
    return sum_0 + ((i32((weights_2 << (u32(16)))) >> (u32(16)))) * i32((((a_0 >> ((u32(8) * first_3)))) & (u32(255)))) + ((i32(weights_2) >> (u32(16)))) * i32((((b_0 >> ((u32(8) * second_0)))) & (u32(255))));
}

fn Place_x24init_0( whole_1 : vec2<i32>,  fraction_1 : vec2<i32>) -> Place_0
{
    var _S6 : Place_0;
    _S6.whole_0 = whole_1;
    _S6.fraction_0 = fraction_1;
    return _S6;
}

struct Rounding_0
{
     bias_0 : i32,
     ties_to_even_1 : bool,
};

fn Rounding_place_0( this_5 : Rounding_0,  origin_0 : vec2<i32>,  steps_0 : vec2<i32>,  tie_0 : vec2<bool>) -> Place_0
{
    var whole_2 : vec2<i32> = origin_0 + ((steps_0 >> (vec2<u32>(u32(8)))));
    var _S7 : vec2<i32>;
    if(this_5.ties_to_even_1)
    {
        _S7 = (whole_2 & ((~vec2<i32>(tie_0))));
    }
    else
    {
        _S7 = whole_2;
    }
    return Place_x24init_0(_S7, (steps_0 & (vec2<i32>(i32(255)))));
}

fn Rounding_at_0( this_6 : Rounding_0,  origin_1 : vec2<i32>,  bits_0 : vec2<u32>) -> Place_0
{
    var _S8 : vec2<u32> = vec2<u32>(u32(2139095040));
    if((any((((bits_0 & (_S8))) == _S8))))
    {
        return Place_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var offset_0 : vec2<f32> = clamp((bitcast<vec2<f32>>((bits_0))), vec2<f32>(-1.073741824e+09f), vec2<f32>(1.073741824e+09f));
    var rest_0 : vec2<f32> = offset_0 - trunc(offset_0);
    return Rounding_place_0(this_6, origin_1 + vec2<i32>(offset_0), ((vec2<i32>(floor(rest_0 * vec2<f32>(512.0f))) + vec2<i32>(this_6.bias_0)) >> (vec2<u32>(u32(1)))), (abs(rest_0)) == vec2<f32>(0.5f));
}

struct Canvas_0
{
     format_1 : Format_0,
     size_1 : vec2<u32>,
     pitch_1 : u32,
     corner_0 : vec2<u32>,
};

struct Column_0
{
     origin_2 : vec2<i32>,
     middle_0 : vec3<i32>,
     downwards_0 : vec3<i32>,
     rough_middle_0 : vec3<f32>,
     rough_downwards_0 : vec3<f32>,
};

struct Painter_0
{
     sampler_0 : Sampler_0,
     rounding_0 : Rounding_0,
     canvas_0 : Canvas_0,
     column_0 : Column_0,
     kind_0 : i32,
     thread_0 : u32,
};

fn Painter_down_0( this_7 : Painter_0) -> i32
{
    return i32(this_7.canvas_0.corner_0.y % u32(32)) - i32(16);
}

fn nearest_int_0( value_1 : f32) -> i32
{
    return (bitcast<i32>((value_1 + 1.2582912e+07f))) - i32(1262485504);
}

fn Column_place_0( this_8 : Column_0,  down_3 : i32,  rough_down_0 : f32,  rounding_1 : Rounding_0) -> Place_0
{
    var exact_0 : vec3<u32> = vec3<u32>(this_8.middle_0) + vec3<u32>(this_8.downwards_0) * vec3<u32>(u32(down_3));
    var rough_0 : vec3<f32> = this_8.rough_middle_0 + this_8.rough_downwards_0 * vec3<f32>(rough_down_0);
    var inverse_0 : f32 = 1.0f / rough_0.z;
    var guess_0 : vec2<i32> = vec2<i32>(nearest_int_0(rough_0.x * inverse_0), nearest_int_0(rough_0.y * inverse_0));
    var _S9 : vec2<i32> = vec2<i32>(exact_0.xy - vec2<u32>(guess_0) * vec2<u32>(exact_0.z));
    var steps_1 : vec2<i32> = guess_0 + ((_S9 >> (vec2<u32>(u32(31)))));
    return Rounding_place_0(rounding_1, this_8.origin_2, steps_1, ((((steps_1 & (vec2<i32>(i32(255))))) | (_S9))) == vec2<i32>(i32(0)));
}

fn add_product_0( sum_1 : f32,  a_1 : f32,  b_1 : f32) -> f32
{
    return sum_1 + a_1 * b_1;
}

fn Sampler_is_blank_0( this_9 : Sampler_0,  place_2 : Place_0) -> bool
{
    var first_4 : vec2<i32> = place_2.whole_0 - vec2<i32>(Sampler_lead_0(this_9));
    var _S10 : bool;
    if((place_2.whole_0.x) == i32(-2147483644))
    {
        _S10 = true;
    }
    else
    {
        if((this_9.border_1) == u32(0))
        {
            if((any((first_4 <= vec2<i32>(- i32(this_9.taps_1))))))
            {
                _S10 = true;
            }
            else
            {
                _S10 = (any((first_4 >= (this_9.size_0))));
            }
        }
        else
        {
            _S10 = false;
        }
    }
    return _S10;
}

fn Format_pixel_0( this_10 : Format_0,  samples_0 : vec4<i32>) -> vec4<u32>
{
    if((this_10.depth_1) == u32(4))
    {
        return vec4<u32>(samples_0);
    }
    if((this_10.depth_1) == u32(3))
    {
        var _S11 : vec4<u32> = vec4<u32>(samples_0);
        return select(_S11, vec4<u32>(vec4<i32>(i32(2143289344))), ((_S11 & (vec4<u32>(u32(2147483647))))) > vec4<u32>(u32(2139095040)));
    }
    if((this_10.depth_1) == u32(0))
    {
        var _S12 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-128)), vec4<i32>(i32(127))) + vec4<i32>(i32(128)));
        return vec4<u32>(((((((_S12.x) | ((((_S12.y) << (u32(8))))))) | ((((_S12.z) << (u32(16))))))) | ((((_S12.w) << (u32(24)))))), u32(0), u32(0), u32(0));
    }
    var _S13 : vec4<u32> = vec4<u32>(clamp(samples_0, vec4<i32>(i32(-32768)), vec4<i32>(i32(32767))));
    var _S14 : i32;
    if((this_10.depth_1) == u32(1))
    {
        _S14 = i32(32768);
    }
    else
    {
        _S14 = i32(0);
    }
    var halves_1 : vec4<u32> = (((_S13 ^ (vec4<u32>(u32(_S14))))) & (vec4<u32>(u32(65535))));
    return vec4<u32>(((halves_1.x) | ((((halves_1.y) << (u32(16)))))), ((halves_1.z) | ((((halves_1.w) << (u32(16)))))), u32(0), u32(0));
}

var<workgroup> cubics_0 : array<vec2<u32>, i32(256)>;

var<workgroup> stage_0 : array<u32, i32(2048)>;

fn Canvas_holds_0( this_11 : Canvas_0,  thread_1 : u32,  row_0 : u32) -> bool
{
    var _S15 : bool;
    if((this_11.corner_0.x + thread_1) < (this_11.size_1.x))
    {
        _S15 = (this_11.corner_0.y + row_0) < (this_11.size_1.y);
    }
    else
    {
        _S15 = false;
    }
    return _S15;
}

fn Canvas_byte_of_0( this_12 : Canvas_0,  thread_2 : u32,  row_1 : u32) -> u32
{
    return (this_12.corner_0.y + row_1) * this_12.pitch_1 + (this_12.corner_0.x + thread_2) * Format_bytes_0(this_12.format_1);
}

fn Format_x24init_0( depth_2 : u32,  channels_2 : u32) -> Format_0
{
    var _S16 : Format_0;
    _S16.depth_1 = depth_2;
    _S16.channels_1 = channels_2;
    return _S16;
}

fn Sampler_x24init_0( format_2 : Format_0,  taps_2 : u32,  border_2 : u32,  blank_2 : vec4<u32>,  shifts_2 : vec2<u32>,  size_2 : vec2<i32>,  pitch_2 : u32,  window_corner_1 : vec2<i32>,  window_size_1 : vec2<i32>) -> Sampler_0
{
    var _S17 : Sampler_0;
    _S17.format_0 = format_2;
    _S17.taps_1 = taps_2;
    _S17.border_1 = border_2;
    _S17.blank_1 = blank_2;
    _S17.shifts_1 = shifts_2;
    _S17.size_0 = size_2;
    _S17.pitch_0 = pitch_2;
    _S17.window_corner_0 = window_corner_1;
    _S17.window_size_0 = window_size_1;
    return _S17;
}

fn Rounding_x24init_0( bias_1 : i32,  ties_to_even_2 : bool) -> Rounding_0
{
    var _S18 : Rounding_0;
    _S18.bias_0 = bias_1;
    _S18.ties_to_even_1 = ties_to_even_2;
    return _S18;
}

fn Canvas_x24init_0( format_3 : Format_0,  size_3 : vec2<u32>,  pitch_3 : u32,  corner_1 : vec2<u32>) -> Canvas_0
{
    var _S19 : Canvas_0;
    _S19.format_1 = format_3;
    _S19.size_1 = size_3;
    _S19.pitch_1 = pitch_3;
    _S19.corner_0 = corner_1;
    return _S19;
}

fn weights_of_0( taps_3 : u32,  t_0 : i32) -> vec4<i32>
{
    var s_0 : i32 = i32(256) - t_0;
    if(taps_3 < u32(4))
    {
        var _S20 : vec4<i32>;
        if(taps_3 == u32(1))
        {
            _S20 = vec4<i32>(i32(1), i32(0), i32(0), i32(0));
        }
        else
        {
            _S20 = vec4<i32>(s_0, t_0, i32(0), i32(0));
        }
        return _S20;
    }
    var _S21 : i32 = i32(3) * t_0;
    var drops_0 : vec3<i32> = ((vec3<i32>(_S21 * s_0 * s_0, t_0 * t_0 * (i32(2304) - i32(5) * t_0), _S21 * t_0 * s_0) + vec3<i32>(i32(16384))) >> (vec3<u32>(u32(15))));
    var _S22 : i32 = drops_0.x;
    var _S23 : i32 = drops_0.y;
    var _S24 : i32 = drops_0.z;
    return vec4<i32>(- _S22, i32(2048) - _S23, _S22 + _S23 + _S24, - _S24);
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
    var _S25 : Double_0;
    _S25.bits_1 = bits_2;
    return _S25;
}

struct Row_0
{
     x_1 : Double_0,
     y_1 : Double_0,
     one_0 : Double_0,
};

fn Row_x24init_0( slopes_0 : vec4<u32>,  constant_0 : vec2<u32>) -> Row_0
{
    var _S26 : Row_0;
    _S26.x_1 = Double_x24init_0(slopes_0.xy);
    _S26.y_1 = Double_x24init_0(slopes_0.zw);
    _S26.one_0 = Double_x24init_0(constant_0);
    return _S26;
}

fn top_bit_0( value_2 : u32) -> u32
{
    return firstbithigh_0(value_2);
}

fn shift_up_0( a_2 : vec2<u32>,  by_0 : u32) -> vec2<u32>
{
    var part_0 : u32 = by_0 % u32(32);
    var _S27 : u32 = a_2.x;
    var _S28 : u32 = (_S27 << (part_0));
    return select(vec2<u32>(u32(0), _S28), vec2<u32>(_S28, ((((a_2.y) << (part_0))) | (((((_S27 >> (u32(1)))) >> ((u32(31) - part_0))))))), by_0 < u32(32));
}

fn shift_down_0( a_3 : vec2<u32>,  by_1 : u32) -> vec2<u32>
{
    var part_1 : u32 = by_1 % u32(32);
    var _S29 : u32 = a_3.y;
    var _S30 : u32 = (_S29 >> (part_1));
    return select(vec2<u32>(_S30, u32(0)), vec2<u32>(((((a_3.x) >> (part_1))) | (((((_S29 << (u32(1)))) << ((u32(31) - part_1)))))), _S30), by_1 < u32(32));
}

fn plus_0( a_4 : vec2<u32>,  b_2 : vec2<u32>) -> vec2<u32>
{
    var _S31 : u32 = a_4.x;
    var _S32 : u32 = _S31 + b_2.x;
    return vec2<u32>(_S32, a_4.y + b_2.y + u32(_S32 < _S31));
}

fn rounded_0( sign_0 : u32,  exponent_0 : i32,  value_3 : vec2<u32>) -> Double_0
{
    var _S33 : u32 = value_3.y;
    var _S34 : bool = _S33 != u32(0);
    var _S35 : u32 = value_3.x;
    var top_0 : u32 = select(u32(0), u32(32), _S34) + top_bit_0(select((_S35 | (u32(1))), _S33, _S34));
    var _S36 : i32 = exponent_0 + (i32(top_0) - i32(62));
    var normal_0 : vec2<u32> = shift_up_0(value_3, u32(63) - top_0);
    var kept_0 : vec2<u32> = shift_down_0(normal_0, u32(11));
    var kept_1 : vec2<u32> = plus_0(kept_0, vec2<u32>(u32(((((normal_0.x) & (u32(2047)))) + (((kept_0.x) & (u32(1))))) > u32(1024)), u32(0)));
    return Double_x24init_0(select(vec2<u32>(kept_1.x, (sign_0 | ((((u32(_S36 - i32(1)) << (u32(20)))) + kept_1.y)))), vec2<u32>(vec2<i32>(i32(0))), (any((vec2<bool>(((_S35 | (_S33))) == u32(0), _S36 <= i32(0)))))));
}

fn double_of_0( value_4 : i32,  power_0 : i32) -> Double_0
{
    return rounded_0((u32(value_4) & (u32(2147483648))), i32(1085) + power_0, vec2<u32>(u32(abs(value_4)), u32(0)));
}

fn Double_significand_0( this_13 : Double_0) -> vec2<u32>
{
    return shift_up_0(vec2<u32>(this_13.bits_1.x, ((((this_13.bits_1.y) & (u32(1048575)))) | (u32(1048576)))), u32(10));
}

fn mul_high_0( a_5 : u32,  b_3 : u32) -> u32
{
    var _S37 : u32 = (a_5 >> (u32(16)));
    var _S38 : u32 = (b_3 & (u32(65535)));
    var _S39 : u32 = (a_5 & (u32(65535)));
    var first_5 : u32 = _S37 * _S38 + (((_S39 * _S38) >> (u32(16))));
    var _S40 : u32 = (b_3 >> (u32(16)));
    return _S37 * _S40 + ((first_5 >> (u32(16)))) + (((_S39 * _S40 + ((first_5 & (u32(65535))))) >> (u32(16))));
}

fn product_0( a_6 : u32,  b_4 : u32) -> vec2<u32>
{
    return vec2<u32>(a_6 * b_4, mul_high_0(a_6, b_4));
}

fn Double_exponent_0( this_14 : Double_0) -> i32
{
    return i32(((((this_14.bits_1.y) >> (u32(20)))) & (u32(2047))));
}

fn product_bits_0( a_7 : vec2<u32>,  b_5 : vec2<u32>) -> vec2<u32>
{
    var _S41 : Double_0 = Double_x24init_0(a_7);
    var first_6 : vec2<u32> = Double_significand_0(_S41);
    var _S42 : Double_0 = Double_x24init_0(b_5);
    var second_1 : vec2<u32> = Double_significand_0(_S42);
    var _S43 : u32 = first_6.x;
    var _S44 : u32 = second_1.x;
    var lowest_0 : vec2<u32> = product_0(_S43, _S44);
    var _S45 : u32 = second_1.y;
    var _S46 : u32 = first_6.y;
    var middle_1 : vec2<u32> = plus_0(plus_0(product_0(_S43, _S45), product_0(_S46, _S44)), vec2<u32>(lowest_0.y, u32(0)));
    var upper_0 : vec2<u32> = plus_0(product_0(_S46, _S45), vec2<u32>(middle_1.y, u32(0)));
    upper_0[i32(0)] = ((upper_0[i32(0)]) | (u32((((lowest_0.x) | ((middle_1.x)))) != u32(0))));
    var _S47 : i32 = Double_exponent_0(_S41);
    var _S48 : i32 = Double_exponent_0(_S42);
    return rounded_0(((((a_7.y) ^ ((b_5.y)))) & (u32(2147483648))), select(_S47 + _S48 - i32(1021), i32(0), (min(_S47, _S48)) == i32(0)), upper_0).bits_1;
}

fn x2A_0( a_8 : Double_0,  b_6 : Double_0) -> Double_0
{
    return Double_x24init_0(product_bits_0(a_8.bits_1, b_6.bits_1));
}

fn less_0( a_9 : vec2<u32>,  b_7 : vec2<u32>) -> bool
{
    var _S49 : u32 = a_9.y;
    var _S50 : u32 = b_7.y;
    return select(_S49 < _S50, (a_9.x) < (b_7.x), _S49 == _S50);
}

fn minus_0( a_10 : vec2<u32>,  b_8 : vec2<u32>) -> vec2<u32>
{
    var _S51 : u32 = a_10.x;
    var _S52 : u32 = b_8.x;
    return vec2<u32>(_S51 - _S52, a_10.y - b_8.y - u32(_S51 < _S52));
}

fn Double_is_zero_0( this_15 : Double_0) -> bool
{
    return (Double_exponent_0(this_15)) == i32(0);
}

fn sum_bits_0( a_11 : vec2<u32>,  b_9 : vec2<u32>) -> vec2<u32>
{
    var _S53 : u32 = a_11.y;
    var _S54 : u32 = b_9.y;
    var swapped_0 : bool = less_0(vec2<u32>(a_11.x, (_S53 & (u32(2147483647)))), vec2<u32>(b_9.x, (_S54 & (u32(2147483647)))));
    var large_0 : Double_0 = Double_x24init_0(select(a_11, b_9, swapped_0));
    var small_0 : Double_0 = Double_x24init_0(select(b_9, a_11, swapped_0));
    var _S55 : i32 = Double_exponent_0(large_0);
    var gap_0 : u32 = u32(min(_S55 - Double_exponent_0(small_0), i32(63)));
    var _S56 : vec2<u32> = Double_significand_0(small_0);
    var _S57 : vec2<u32> = shift_down_0(_S56, gap_0);
    var aligned_0 : vec2<u32> = _S57;
    aligned_0[i32(0)] = ((aligned_0[i32(0)]) | (u32((any(((shift_up_0(_S57, gap_0)) != _S56))))));
    return select(rounded_0(((large_0.bits_1.y) & (u32(2147483648))), _S55, plus_0(Double_significand_0(large_0), select(aligned_0, minus_0(vec2<u32>(vec2<i32>(i32(0))), aligned_0), ((((_S53 ^ (_S54))) & (u32(2147483648)))) != u32(0)))).bits_1, large_0.bits_1, Double_is_zero_0(small_0));
}

fn x2B_0( a_12 : Double_0,  b_10 : Double_0) -> Double_0
{
    return Double_x24init_0(sum_bits_0(a_12.bits_1, b_10.bits_1));
}

fn Row_at_0( this_16 : Row_0,  point_0 : vec2<i32>) -> Double_0
{
    return x2B_0(x2B_0(x2A_0(this_16.x_1, double_of_0(point_0.x, i32(0))), x2A_0(this_16.y_1, double_of_0(point_0.y, i32(0)))), this_16.one_0);
}

fn reciprocal_bits_0( a_13 : vec2<u32>) -> vec2<u32>
{
    var _S58 : Double_0 = Double_x24init_0(a_13);
    var _S59 : vec2<u32> = Double_significand_0(_S58);
    const _S60 : vec2<u32> = vec2<u32>(u32(0), u32(1073741824));
    var quotient_0 : vec2<u32> = vec2<u32>(u32(0), u32(0));
    var rest_1 : vec2<u32> = _S60;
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
        var fits_0 : bool = !less_0(rest_1, _S59);
        var _S61 : vec2<u32> = shift_up_0(select(rest_1, minus_0(rest_1, _S59), fits_0), u32(1));
        quotient_0 = shift_up_0(vec2<u32>(((quotient_0.x) | (u32(fits_0))), quotient_0.y), u32(1));
        var _S62 : u32 = bit_0 + u32(1);
        rest_1 = _S61;
        bit_0 = _S62;
    }
    quotient_0[i32(0)] = ((quotient_0[i32(0)]) | (u32((((rest_1.x) | ((rest_1.y)))) != u32(0))));
    return rounded_0(((a_13.y) & (u32(2147483648))), i32(2052) - Double_exponent_0(_S58), quotient_0).bits_1;
}

fn reciprocal_0( a_14 : Double_0) -> Double_0
{
    return Double_x24init_0(reciprocal_bits_0(a_14.bits_1));
}

fn Double_magnitude_0( this_17 : Double_0) -> Double_0
{
    return Double_x24init_0(vec2<u32>(this_17.bits_1.x, ((this_17.bits_1.y) & (u32(2147483647)))));
}

fn Double_is_below_0( this_18 : Double_0,  power_1 : i32) -> bool
{
    return (Double_exponent_0(this_18)) < (i32(1023) + power_1);
}

struct Matrix_0
{
     u_0 : Row_0,
     v_0 : Row_0,
     w_0 : Row_0,
};

fn Matrix_row_0( this_19 : Matrix_0,  axis_0 : u32) -> Row_0
{
    var _S63 : bool = axis_0 == u32(0);
    return Row_x24init_0(select(vec4<u32>(this_19.v_0.x_1.bits_1, this_19.v_0.y_1.bits_1), vec4<u32>(this_19.u_0.x_1.bits_1, this_19.u_0.y_1.bits_1), _S63), select(this_19.v_0.one_0.bits_1, this_19.u_0.one_0.bits_1, _S63));
}

fn x2D_0( a_15 : Double_0,  b_11 : Double_0) -> Double_0
{
    return x2B_0(a_15, Double_x24init_0(vec2<u32>(b_11.bits_1.x, ((b_11.bits_1.y) ^ (u32(2147483648))))));
}

fn Double_is_negative_0( this_20 : Double_0) -> bool
{
    return (this_20.bits_1.y) >= u32(2148532224);
}

fn floor_of_0( a_16 : Double_0,  power_2 : i32) -> i32
{
    var gap_1 : u32 = u32(clamp(i32(1085) - power_2 - Double_exponent_0(a_16), i32(0), i32(63)));
    var _S64 : vec2<u32> = Double_significand_0(a_16);
    var whole_3 : vec2<u32> = shift_down_0(_S64, gap_1);
    var _S65 : i32 = i32(whole_3.x);
    return select(_S65, - _S65 - i32((any(((shift_up_0(whole_3, gap_1)) != _S64)))), Double_is_negative_0(a_16));
}

fn fixed_0( value_5 : Double_0,  bits_3 : i32) -> i32
{
    return ((floor_of_0(value_5, bits_3 + i32(1)) + i32(1)) >> (u32(1)));
}

fn HalfCell_x24init_0( matrix_1 : Matrix_0,  axis_1 : u32,  centre_0 : vec2<i32>,  is_constant_0 : bool,  side_0 : i32,  bias_2 : i32) -> HalfCell_0
{
    var _S66 : HalfCell_0;
    _S66.numerator_0 = vec3<i32>(i32(0));
    _S66.origin_3 = i32(0);
    _S66.tilt_0 = vec2<i32>(i32(0));
    _S66.kind_1 = i32(1);
    var below_0 : Double_0 = Row_at_0(matrix_1.w_0, centre_0);
    if(Double_is_zero_0(below_0))
    {
        return _S66;
    }
    var scale_0 : Double_0 = reciprocal_0(below_0);
    var tilt_x_0 : Double_0 = x2A_0(matrix_1.w_0.x_1, scale_0);
    var tilt_y_0 : Double_0 = x2A_0(matrix_1.w_0.y_1, scale_0);
    var bend_0 : Double_0 = x2B_0(Double_magnitude_0(tilt_x_0), Double_magnitude_0(tilt_y_0));
    if(!Double_is_below_0(bend_0, i32(-5)))
    {
        return _S66;
    }
    var row_2 : Row_0 = Matrix_row_0(matrix_1, axis_1);
    var middle_2 : Double_0 = x2A_0(Row_at_0(row_2, centre_0), scale_0);
    var slope_x_0 : Double_0 = x2D_0(x2A_0(row_2.x_1, scale_0), x2A_0(middle_2, tilt_x_0));
    var slope_y_0 : Double_0 = x2D_0(x2A_0(row_2.y_1, scale_0), x2A_0(middle_2, tilt_y_0));
    var slope_0 : Double_0 = x2B_0(Double_magnitude_0(slope_x_0), Double_magnitude_0(slope_y_0));
    var reach_0 : Double_0 = x2B_0(x2A_0(slope_0, double_of_0(select(i32(32), i32(17), Double_is_below_0(bend_0, i32(-9))), i32(0))), double_of_0(i32(4), i32(0)));
    var _S67 : bool;
    if(is_constant_0)
    {
        if(Double_is_negative_0(x2B_0(middle_2, reach_0)))
        {
            _S67 = true;
        }
        else
        {
            _S67 = Double_is_negative_0(x2D_0(x2B_0(double_of_0(side_0, i32(0)), reach_0), middle_2));
        }
    }
    else
    {
        _S67 = false;
    }
    if(_S67)
    {
        _S66.kind_1 = i32(2);
    }
    else
    {
        if(Double_is_below_0(slope_0, i32(5)))
        {
            _S67 = Double_is_below_0(middle_2, i32(29));
        }
        else
        {
            _S67 = false;
        }
        if(_S67)
        {
            var _S68 : i32 = floor_of_0(middle_2, i32(0));
            _S66.origin_3 = _S68;
            var rest_2 : Double_0 = x2B_0(x2D_0(middle_2, double_of_0(_S68, i32(0))), double_of_0(bias_2, i32(-9)));
            _S66.numerator_0 = vec3<i32>(fixed_0(rest_2, i32(21)), fixed_0(x2B_0(slope_x_0, x2A_0(rest_2, tilt_x_0)), i32(21)), fixed_0(x2B_0(slope_y_0, x2A_0(rest_2, tilt_y_0)), i32(21)));
            _S66.tilt_0 = vec2<i32>(fixed_0(tilt_x_0, i32(28)), fixed_0(tilt_y_0, i32(28)));
            _S66.kind_1 = i32(0);
        }
    }
    return _S66;
}

fn Column_x24init_0( x_2 : HalfCell_0,  y_2 : HalfCell_0,  across_3 : i32) -> Column_0
{
    var _S69 : Column_0;
    _S69.origin_2 = vec2<i32>(x_2.origin_3, y_2.origin_3);
    var _S70 : vec3<i32> = vec3<i32>(x_2.numerator_0.x, y_2.numerator_0.x, i32(268435456)) + vec3<i32>(x_2.numerator_0.y, y_2.numerator_0.y, x_2.tilt_0.x) * vec3<i32>(across_3);
    _S69.middle_0 = _S70;
    var _S71 : i32 = x_2.numerator_0.z;
    var _S72 : i32 = y_2.numerator_0.z;
    var _S73 : vec3<i32> = vec3<i32>(_S71, _S72, x_2.tilt_0.y);
    _S69.downwards_0 = _S73;
    const _S74 : vec3<f32> = vec3<f32>(32768.0f, 32768.0f, 1.0f);
    _S69.rough_middle_0 = vec3<f32>(_S70) * _S74;
    _S69.rough_downwards_0 = vec3<f32>(_S73) * _S74;
    var _S75 : vec2<u32> = vec2<u32>(u32(15));
    var _S76 : vec2<i32> = vec2<i32>((vec2<u32>(_S70.xy) << (_S75)));
    _S69.middle_0.x = _S76.x;
    _S69.middle_0.y = _S76.y;
    var _S77 : vec2<i32> = vec2<i32>((vec2<u32>(vec2<i32>(_S71, _S72)) << (_S75)));
    _S69.downwards_0.x = _S77.x;
    _S69.downwards_0.y = _S77.y;
    return _S69;
}

fn Matrix_steep_place_0( this_21 : Matrix_0,  point_1 : vec2<i32>,  rounding_2 : Rounding_0) -> Place_0
{
    var below_1 : Double_0 = Row_at_0(this_21.w_0, point_1);
    if(Double_is_zero_0(below_1))
    {
        return Place_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    var _S78 : Double_0 = reciprocal_0(below_1);
    var _S79 : vec2<i32> = vec2<i32>(i32(0));
    var _S80 : vec2<bool> = vec2<bool>(false);
    var origin_4 : vec2<i32> = _S79;
    var steps_2 : vec2<i32> = _S79;
    var tie_1 : vec2<bool> = _S80;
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
        var offset_1 : Double_0 = x2A_0(Row_at_0(Matrix_row_0(this_21, axis_2), point_1), _S78);
        var _S81 : bool = Double_is_below_0(offset_1, i32(30));
        var whole_4 : i32 = select(select(i32(1073741824), i32(-1073741824), Double_is_negative_0(offset_1)), floor_of_0(offset_1, i32(0)), _S81);
        var rest_3 : Double_0 = Double_x24init_0(select(vec2<u32>(vec2<i32>(i32(0))), x2D_0(offset_1, double_of_0(whole_4, i32(0))).bits_1, _S81));
        var _S82 : vec2<i32> = vec2<i32>(origin_4.y, whole_4);
        var _S83 : vec2<i32> = vec2<i32>(steps_2.y, ((floor_of_0(rest_3, i32(9)) + rounding_2.bias_0) >> (u32(1))));
        var _S84 : vec2<bool> = vec2<bool>(tie_1.y, (all(((rest_3.bits_1) == vec2<u32>(u32(0), u32(1071644672))))));
        var _S85 : u32 = axis_2 + u32(1);
        origin_4 = _S82;
        steps_2 = _S83;
        tie_1 = _S84;
        axis_2 = _S85;
    }
    return Rounding_place_0(rounding_2, origin_4, steps_2, tie_1);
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
        var _S86 : i32 = i32(2) * length_0;
        if(border_3 == u32(2))
        {
            period_0 = i32(0);
        }
        else
        {
            period_0 = i32(2);
        }
        period_0 = max(_S86 - period_0, i32(1));
    }
    var _S87 : bool = index_2 < i32(0);
    var rest_4 : i32;
    if(_S87)
    {
        rest_4 = ~index_2;
    }
    else
    {
        rest_4 = index_2;
    }
    var _S88 : u32 = u32(rest_4) % u32(period_0);
    var rest_5 : i32 = i32(_S88);
    if(_S87)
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

fn Sampler_locate_0( this_22 : Sampler_0,  index_3 : i32,  length_1 : i32,  corner_2 : i32,  held_0 : i32) -> i32
{
    var inside_0 : i32 = resolve_0(this_22.border_1, index_3, length_1);
    var local_0 : i32 = inside_0 - corner_2;
    var _S89 : i32;
    if(inside_0 < i32(0))
    {
        _S89 = i32(-1);
    }
    else
    {
        if(local_0 < i32(0))
        {
            _S89 = local_0 + length_1;
        }
        else
        {
            if(local_0 >= held_0)
            {
                _S89 = local_0 - length_1;
            }
            else
            {
                _S89 = local_0;
            }
        }
    }
    return _S89;
}

fn Format_samples_0( this_23 : Format_0,  pixel_0 : vec4<u32>) -> vec4<i32>
{
    if((this_23.depth_1) == u32(0))
    {
        return vec4<i32>(((((pixel_0.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255))))) - vec4<i32>(i32(128));
    }
    if((this_23.depth_1) >= u32(3))
    {
        return vec4<i32>(pixel_0);
    }
    var _S90 : vec4<u32> = ((pixel_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))));
    var _S91 : u32;
    if((this_23.depth_1) == u32(1))
    {
        _S91 = u32(2147483648);
    }
    else
    {
        _S91 = u32(0);
    }
    return (vec4<i32>((_S90 ^ (vec4<u32>(_S91)))) >> (vec4<u32>(u32(16))));
}

fn Format_add_product_0( this_24 : Format_0,  sums_0 : vec4<i32>,  samples_1 : vec4<i32>,  weight_0 : i32,  unit_0 : f32) -> vec4<i32>
{
    var _S92 : vec4<i32> = sums_0;
    var _S93 : bool = (this_24.depth_1) != u32(3);
    if(_S93)
    {
        _S92[u32(0)] = _S92[u32(0)] + samples_1[u32(0)] * weight_0;
    }
    else
    {
        if(u32(0) < (this_24.channels_1))
        {
            _S92[u32(0)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S92[u32(0)]))), (bitcast<f32>((samples_1[u32(0)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S93)
    {
        _S92[u32(1)] = _S92[u32(1)] + samples_1[u32(1)] * weight_0;
    }
    else
    {
        if(u32(1) < (this_24.channels_1))
        {
            _S92[u32(1)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S92[u32(1)]))), (bitcast<f32>((samples_1[u32(1)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S93)
    {
        _S92[u32(2)] = _S92[u32(2)] + samples_1[u32(2)] * weight_0;
    }
    else
    {
        if(u32(2) < (this_24.channels_1))
        {
            _S92[u32(2)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S92[u32(2)]))), (bitcast<f32>((samples_1[u32(2)]))), f32(weight_0) * unit_0))));
        }
    }
    if(_S93)
    {
        _S92[u32(3)] = _S92[u32(3)] + samples_1[u32(3)] * weight_0;
    }
    else
    {
        if(u32(3) < (this_24.channels_1))
        {
            _S92[u32(3)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S92[u32(3)]))), (bitcast<f32>((samples_1[u32(3)]))), f32(weight_0) * unit_0))));
        }
    }
    return _S92;
}

fn round_off_0( sums_1 : vec4<i32>,  bits_4 : u32) -> vec4<i32>
{
    return ((sums_1 + vec4<i32>(i32((((u32(1) << (bits_4))) >> (u32(1)))))) >> (vec4<u32>(bits_4)));
}

fn Matrix_x24init_0() -> Matrix_0
{
    var _S94 : Matrix_0;
    _S94.u_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(0)], entryPointParams_0.p_0.matrix_0[i32(3)].xy);
    _S94.v_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(1)], entryPointParams_0.p_0.matrix_0[i32(3)].zw);
    _S94.w_0 = Row_x24init_0(entryPointParams_0.p_0.matrix_0[i32(2)], entryPointParams_0.p_0.matrix_0[i32(4)].xy);
    return _S94;
}

fn Painter_x24init_0( _S95 : Format_0,  _S96 : u32,  _S97 : u32,  _S98 : u32) -> Painter_0
{
    var _S99 : vec2<u32> = entryPointParams_0.p_0.target_size_0;
    var across_4 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_4 : u32 = entryPointParams_0.p_0.first_group_0 + _S97;
    var _S100 : Painter_0;
    var _S101 : u32 = entryPointParams_0.p_0.border_0;
    var _S102 : vec2<i32> = entryPointParams_0.p_0.source_size_0;
    _S100.sampler_0 = Sampler_x24init_0(_S95, _S96, entryPointParams_0.p_0.border_0, entryPointParams_0.p_0.blank_0, entryPointParams_0.p_0.shifts_0, entryPointParams_0.p_0.source_size_0, entryPointParams_0.p_0.source_pitch_0, entryPointParams_0.p_0.window_0.xy, entryPointParams_0.p_0.window_0.zw);
    var _S103 : bool = _S96 == u32(1);
    var side_1 : i32;
    if(_S103)
    {
        side_1 = i32(256);
    }
    else
    {
        side_1 = i32(1);
    }
    var _S104 : bool;
    if(_S103)
    {
        _S104 = (entryPointParams_0.p_0.ties_to_even_0) != u32(0);
    }
    else
    {
        _S104 = false;
    }
    _S100.rounding_0 = Rounding_x24init_0(side_1, _S104);
    var _S105 : u32 = entryPointParams_0.p_0.target_pitch_0;
    var _S106 : u32 = index_4 % across_4;
    var _S107 : u32 = _S106 * u32(256);
    var _S108 : u32 = index_4 / across_4;
    _S100.canvas_0 = Canvas_x24init_0(_S95, _S99, _S105, vec2<u32>(_S107, _S108 * u32(32)));
    _S100.thread_0 = _S98;
    if(_S96 == u32(4))
    {
        cubics_0[_S98] = in_halves_0(weights_of_0(u32(4), i32(_S98)));
    }
    if(_S98 < u32(16))
    {
        var centre_1 : vec2<i32> = entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S100.canvas_0.corner_0) + vec2<i32>(i32(_S98 / u32(2)) * i32(32), i32(0)) + vec2<i32>(i32(16));
        var _S109 : u32 = _S98 % u32(2);
        if(_S109 == u32(0))
        {
            side_1 = _S102.x;
        }
        else
        {
            side_1 = _S102.y;
        }
        cells_0[_S98] = HalfCell_x24init_0(Matrix_x24init_0(), _S109, centre_1, _S101 == u32(0), side_1, _S100.rounding_0.bias_0);
    }
    workgroupBarrier();
    var x_3 : HalfCell_0 = cells_0[_S98 / u32(32) * u32(2)];
    var y_3 : HalfCell_0 = cells_0[_S98 / u32(32) * u32(2) + u32(1)];
    if(!Canvas_holds_0(_S100.canvas_0, _S98, u32(0)))
    {
        side_1 = i32(2);
    }
    else
    {
        if((entryPointParams_0.p_0.mapping_0) != u32(0))
        {
            side_1 = i32(0);
        }
        else
        {
            side_1 = max(x_3.kind_1, y_3.kind_1);
        }
    }
    _S100.kind_0 = side_1;
    _S100.column_0 = Column_x24init_0(x_3, y_3, i32(_S98 % u32(32)) - i32(16));
    return _S100;
}

fn Canvas_put_0( _S110 : Canvas_0,  _S111 : u32,  _S112 : u32,  _S113 : vec4<u32>)
{
    var _S114 : u32 = Format_bytes_0(_S110.format_1);
    if(_S114 == u32(6))
    {
        var _S115 : u32 = u32(2) * (_S112 * u32(256) + _S111);
        var _S116 : u32 = _S113.x;
        stage_0[_S115] = _S116;
        stage_0[_S115 + u32(1)] = (((_S116 >> (u32(24)))) | ((((_S113.y) << (u32(8))))));
    }
    else
    {
        if(_S114 < u32(4))
        {
            stage_0[_S112 * u32(256) + _S111] = _S113.x;
        }
        else
        {
            if(Canvas_holds_0(_S110, _S111, _S112))
            {
                if(u32(0) < _S114)
                {
                    entryPointParams_target_0[Canvas_byte_of_0(_S110, _S111, _S112) / u32(4)] = _S113[u32(0)];
                }
                if(u32(4) < _S114)
                {
                    entryPointParams_target_0[Canvas_byte_of_0(_S110, _S111, _S112) / u32(4) + u32(1)] = _S113[u32(1)];
                }
                if(u32(8) < _S114)
                {
                    entryPointParams_target_0[Canvas_byte_of_0(_S110, _S111, _S112) / u32(4) + u32(2)] = _S113[u32(2)];
                }
                if(u32(12) < _S114)
                {
                    entryPointParams_target_0[Canvas_byte_of_0(_S110, _S111, _S112) / u32(4) + u32(3)] = _S113[u32(3)];
                }
            }
        }
    }
    return;
}

fn Painter_point_0( _S117 : Painter_0,  _S118 : u32) -> vec2<i32>
{
    return entryPointParams_0.p_0.target_corner_0 + vec2<i32>(_S117.canvas_0.corner_0 + vec2<u32>(_S117.thread_0, _S118));
}

fn Painter_mapped_place_0( _S119 : Painter_0,  _S120 : u32) -> Place_0
{
    var _S121 : u32 = min(_S119.canvas_0.corner_0.y + _S120, _S119.canvas_0.size_1.y - u32(1));
    var _S122 : vec2<i32>;
    if((entryPointParams_0.p_0.mapping_0) == u32(2))
    {
        _S122 = Painter_point_0(_S119, _S120);
    }
    else
    {
        _S122 = vec2<i32>(i32(0));
    }
    return Rounding_at_0(_S119.rounding_0, _S122, entryPointParams_map_0[_S121 * (entryPointParams_0.p_0.map_pitch_0 / u32(8)) + _S119.canvas_0.corner_0.x + _S119.thread_0]);
}

fn Sampler_linear_float_0( _S123 : Sampler_0,  _S124 : Place_0) -> u32
{
    var _S125 : vec2<i32> = vec2<i32>(i32(0));
    var _S126 : vec2<i32> = vec2<i32>(i32(1));
    var _S127 : vec2<i32> = _S123.size_0 - _S126;
    var first_7 : vec2<i32> = clamp(_S124.whole_0, _S125, _S127);
    var _S128 : vec2<i32> = _S124.whole_0 + _S126;
    var second_2 : vec2<i32> = clamp(_S128, _S125, _S127);
    var rows_0 : vec2<u32> = vec2<u32>(vec2<i32>(first_7.y, second_2.y)) * vec2<u32>((_S123.pitch_0 / u32(4)));
    var _S129 : u32 = rows_0.x;
    var _S130 : u32 = u32(first_7.x);
    var _S131 : u32 = u32(second_2.x);
    var _S132 : u32 = rows_0.y;
    var values_0 : vec4<u32> = vec4<u32>(entryPointParams_source_0[_S129 + _S130], entryPointParams_source_0[_S129 + _S131], entryPointParams_source_0[_S132 + _S130], entryPointParams_source_0[_S132 + _S131]);
    var moved_0 : vec2<i32> = (first_7 ^ ((_S124.whole_0)));
    var next_moved_0 : vec2<i32> = (second_2 ^ (_S128));
    var values_1 : vec4<u32>;
    if((_S123.border_1) == u32(0))
    {
        var _S133 : i32 = moved_0.x;
        var _S134 : i32 = next_moved_0.x;
        values_1 = select(values_0, _S123.blank_1.xxxx, ((vec4<i32>(_S133, _S134, _S133, _S134) | (vec4<i32>(moved_0.yy, next_moved_0.yy)))) != vec4<i32>(i32(0)));
    }
    else
    {
        values_1 = values_0;
    }
    var after_0 : vec2<f32> = vec2<f32>(_S124.fraction_0) * vec2<f32>(0.00390625f);
    var before_0 : vec2<f32> = vec2<f32>(1.0f) - after_0;
    var columns_0 : vec2<f32>;
    var _S135 : f32 = before_0.y;
    var _S136 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(0)]))), _S135);
    var _S137 : bool = (_S124.fraction_0.y) == i32(0);
    var _S138 : u32;
    if(_S137)
    {
        _S138 = u32(0);
    }
    else
    {
        _S138 = values_1[u32(2)];
    }
    var _S139 : f32 = after_0.y;
    columns_0[u32(0)] = add_product_0(_S136, (bitcast<f32>((_S138))), _S139);
    var _S140 : f32 = add_product_0(0.0f, (bitcast<f32>((values_1[u32(1)]))), _S135);
    if(_S137)
    {
        _S138 = u32(0);
    }
    else
    {
        _S138 = values_1[u32(3)];
    }
    columns_0[u32(1)] = add_product_0(_S140, (bitcast<f32>((_S138))), _S139);
    var _S141 : f32 = add_product_0(0.0f, columns_0.x, before_0.x);
    var _S142 : f32;
    if((_S124.fraction_0.x) == i32(0))
    {
        _S142 = 0.0f;
    }
    else
    {
        _S142 = columns_0.y;
    }
    return select(Format_pixel_0(_S123.format_0, vec4<i32>((bitcast<i32>((add_product_0(_S141, _S142, after_0.x)))))).x, _S123.blank_1.x, Sampler_is_blank_0(_S123, _S124));
}

fn Sampler_weigh_patch_0( _S143 : Sampler_0,  _S144 : Patch_0) -> u32
{
    var _S145 : vec4<i32> = from_halves_0(_S144.down_0);
    var sums_2 : vec4<i32> = vec4<i32>(i32(32768)) + vec4<i32>(_S144.missing_0) * vec4<i32>(((((_S143.blank_1.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255)))));
    var _S146 : u32 = _S144.start_1 / u32(4);
    var words_0 : array<u32, i32(2)>;
    var _S147 : u32 = entryPointParams_source_0[_S146];
    var _S148 : u32 = entryPointParams_source_0[_S146 + u32(1)];
    words_0[i32(1)] = _S148;
    var _S149 : u32 = _S144.start_1 % u32(4);
    words_0[i32(0)] = slide_0(_S147, _S148, _S149);
    var _S150 : i32 = sums_2[i32(0)] + weigh_bytes_0(_S144.across_0[i32(0)], words_0[u32(0)], u32(0), words_0[u32(0)], u32(1), i32(0)) * _S145[i32(0)];
    var _S151 : u32 = _S144.start_1 / u32(4) + _S143.pitch_0 / u32(4);
    var words_1 : array<u32, i32(2)>;
    var _S152 : u32 = entryPointParams_source_0[_S151];
    var _S153 : u32 = entryPointParams_source_0[_S151 + u32(1)];
    words_1[i32(1)] = _S153;
    words_1[i32(0)] = slide_0(_S152, _S153, _S149);
    var _S154 : i32 = _S150 + weigh_bytes_0(_S144.across_0[i32(0)], words_1[u32(0)], u32(0), words_1[u32(0)], u32(1), i32(0)) * _S145[i32(1)];
    sums_2[i32(0)] = _S154;
    return (u32(0) | (((u32((_S154 >> (u32(16)))) << (u32(0))))));
}

fn Painter_put_easy_0( _S155 : Painter_0) -> bool
{
    var places_0 : array<Place_0, i32(4)>;
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        places_0[u32(0)] = Painter_mapped_place_0(_S155, u32(0));
        places_0[u32(1)] = Painter_mapped_place_0(_S155, u32(1));
        places_0[u32(2)] = Painter_mapped_place_0(_S155, u32(2));
        places_0[u32(3)] = Painter_mapped_place_0(_S155, u32(3));
    }
    else
    {
        var _S156 : i32 = Painter_down_0(_S155);
        var _S157 : f32 = f32(_S156);
        places_0[u32(0)] = Column_place_0(_S155.column_0, _S156, _S157, _S155.rounding_0);
        places_0[u32(1)] = Column_place_0(_S155.column_0, _S156 + i32(1), _S157 + 1.0f, _S155.rounding_0);
        places_0[u32(2)] = Column_place_0(_S155.column_0, _S156 + i32(2), _S157 + 2.0f, _S155.rounding_0);
        places_0[u32(3)] = Column_place_0(_S155.column_0, _S156 + i32(3), _S157 + 3.0f, _S155.rounding_0);
    }
    if((_S155.sampler_0.border_1) > u32(1))
    {
        if(!(all((vec2<bool>((all((vec2<bool>((all((vec2<bool>((all((vec2<bool>(true, Sampler_is_inside_0(_S155.sampler_0, places_0[u32(0)]))))), Sampler_is_inside_0(_S155.sampler_0, places_0[u32(1)]))))), Sampler_is_inside_0(_S155.sampler_0, places_0[u32(2)]))))), Sampler_is_inside_0(_S155.sampler_0, places_0[u32(3)]))))))
        {
            return false;
        }
    }
    var pixels_0 : array<u32, i32(4)>;
    if((_S155.sampler_0.format_0.depth_1) == u32(3))
    {
        pixels_0[u32(0)] = Sampler_linear_float_0(_S155.sampler_0, places_0[u32(0)]);
        pixels_0[u32(1)] = Sampler_linear_float_0(_S155.sampler_0, places_0[u32(1)]);
        pixels_0[u32(2)] = Sampler_linear_float_0(_S155.sampler_0, places_0[u32(2)]);
        pixels_0[u32(3)] = Sampler_linear_float_0(_S155.sampler_0, places_0[u32(3)]);
    }
    else
    {
        var _S158 : vec2<u32> = vec2<u32>(places_0[u32(0)].fraction_0);
        var patches_0 : array<Patch_0, i32(4)>;
        var _S159 : Patch_0 = Sampler_patch_at_0(_S155.sampler_0, places_0[u32(0)], vec2<u32>(u32(256) + u32(65535) * _S158.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S158.y, u32(0)));
        patches_0[u32(0)] = _S159;
        var _S160 : vec2<u32> = vec2<u32>(places_0[u32(1)].fraction_0);
        var _S161 : Patch_0 = Sampler_patch_at_0(_S155.sampler_0, places_0[u32(1)], vec2<u32>(u32(256) + u32(65535) * _S160.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S160.y, u32(0)));
        patches_0[u32(1)] = _S161;
        var _S162 : vec2<u32> = vec2<u32>(places_0[u32(2)].fraction_0);
        var _S163 : Patch_0 = Sampler_patch_at_0(_S155.sampler_0, places_0[u32(2)], vec2<u32>(u32(256) + u32(65535) * _S162.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S162.y, u32(0)));
        patches_0[u32(2)] = _S163;
        var _S164 : vec2<u32> = vec2<u32>(places_0[u32(3)].fraction_0);
        var _S165 : Patch_0 = Sampler_patch_at_0(_S155.sampler_0, places_0[u32(3)], vec2<u32>(u32(256) + u32(65535) * _S164.x, u32(0)), vec2<u32>(u32(256) + u32(65535) * _S164.y, u32(0)));
        patches_0[u32(3)] = _S165;
        pixels_0[u32(0)] = Sampler_weigh_patch_0(_S155.sampler_0, _S159);
        pixels_0[u32(1)] = Sampler_weigh_patch_0(_S155.sampler_0, _S161);
        pixels_0[u32(2)] = Sampler_weigh_patch_0(_S155.sampler_0, _S163);
        pixels_0[u32(3)] = Sampler_weigh_patch_0(_S155.sampler_0, _S165);
    }
    Canvas_put_0(_S155.canvas_0, _S155.thread_0, u32(0), vec4<u32>(pixels_0[u32(0)], u32(0), u32(0), u32(0)));
    Canvas_put_0(_S155.canvas_0, _S155.thread_0, u32(1), vec4<u32>(pixels_0[u32(1)], u32(0), u32(0), u32(0)));
    Canvas_put_0(_S155.canvas_0, _S155.thread_0, u32(2), vec4<u32>(pixels_0[u32(2)], u32(0), u32(0), u32(0)));
    Canvas_put_0(_S155.canvas_0, _S155.thread_0, u32(3), vec4<u32>(pixels_0[u32(3)], u32(0), u32(0), u32(0)));
    return true;
}

fn Painter_place_0( _S166 : Painter_0,  _S167 : u32) -> Place_0
{
    if((_S166.kind_0) == i32(2))
    {
        return Place_x24init_0(vec2<i32>(i32(-2147483644), i32(0)), vec2<i32>(i32(0)));
    }
    if((entryPointParams_0.p_0.mapping_0) != u32(0))
    {
        return Painter_mapped_place_0(_S166, _S167);
    }
    if((_S166.kind_0) == i32(1))
    {
        return Matrix_steep_place_0(Matrix_x24init_0(), Painter_point_0(_S166, _S167), _S166.rounding_0);
    }
    var _S168 : i32 = Painter_down_0(_S166) + i32(_S167);
    return Column_place_0(_S166.column_0, _S168, f32(_S168), _S166.rounding_0);
}

fn load_half_0( _S169 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S169 >> (u32(1)))] >> ((((_S169 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S170 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S170 >> (u32(2)))] >> ((((_S170 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_0( _S171 : Format_0,  _S172 : u32) -> vec4<u32>
{
    var pixel_1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S173 : u32 = Format_bytes_0(_S171);
    var _S174 : bool = (_S173 % u32(4)) == u32(0);
    if(_S174)
    {
        if(u32(0) < _S173)
        {
            pixel_1[u32(0)] = entryPointParams_source_0[_S172 / u32(4)];
        }
    }
    else
    {
        if((_S173 % u32(2)) == u32(0))
        {
            if(u32(0) < _S173)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S172 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S173)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S172)) << (u32(0))))));
            }
        }
    }
    if(_S174)
    {
        if(u32(4) < _S173)
        {
            pixel_1[u32(1)] = entryPointParams_source_0[_S172 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S173 % u32(2)) == u32(0))
        {
            if(u32(2) < _S173)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S172 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S173)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S172 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S174)
    {
        if(u32(8) < _S173)
        {
            pixel_1[u32(2)] = entryPointParams_source_0[_S172 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S173 % u32(2)) == u32(0))
        {
            if(u32(4) < _S173)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S172 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S173)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S172 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S174)
    {
        if(u32(12) < _S173)
        {
            pixel_1[u32(3)] = entryPointParams_source_0[_S172 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S173 % u32(2)) == u32(0))
        {
            if(u32(6) < _S173)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S172 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S173)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S172 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_1;
}

fn Sampler_sample_0( _S175 : Sampler_0,  _S176 : Place_0) -> vec4<u32>
{
    if(Sampler_is_blank_0(_S175, _S176))
    {
        return _S175.blank_1;
    }
    var _S177 : vec2<i32> = _S176.whole_0 - vec2<i32>(Sampler_lead_0(_S175));
    var _S178 : vec4<i32> = weights_of_0(_S175.taps_1, _S176.fraction_0.x);
    var _S179 : vec4<i32> = weights_of_0(_S175.taps_1, _S176.fraction_0.y);
    var _S180 : vec4<i32> = vec4<i32>(i32(0));
    var rows_1 : vec4<i32> = _S180;
    var tap_0 : u32 = _S175.taps_1;
    for(;;)
    {
        if(tap_0 > u32(0))
        {
        }
        else
        {
            break;
        }
        var _S181 : i32 = Sampler_locate_0(_S175, _S177.y + i32(tap_0) - i32(1), _S175.size_0.y, _S175.window_corner_0.y, _S175.window_size_0.y);
        var _S182 : vec4<i32> = vec4<i32>(_S181, rows_1.xyz);
        var _S183 : u32 = tap_0 - u32(1);
        rows_1 = _S182;
        tap_0 = _S183;
    }
    var _S184 : f32;
    if((_S175.taps_1) == u32(4))
    {
        _S184 = 0.00048828125f;
    }
    else
    {
        _S184 = 0.00390625f;
    }
    var across_5 : vec4<i32> = _S178;
    var sums_3 : vec4<i32> = _S180;
    tap_0 = u32(0);
    for(;;)
    {
        if(tap_0 < (_S175.taps_1))
        {
        }
        else
        {
            break;
        }
        var _S185 : i32 = Sampler_locate_0(_S175, _S177.x + i32(tap_0), _S175.size_0.x, _S175.window_corner_0.x, _S175.window_size_0.x);
        var left_rows_0 : vec4<i32> = rows_1;
        var left_weights_0 : vec4<i32> = _S179;
        var column_1 : vec4<i32> = _S180;
        var y_4 : u32 = u32(0);
        for(;;)
        {
            if(y_4 < (_S175.taps_1))
            {
            }
            else
            {
                break;
            }
            var _S186 : i32 = left_rows_0.x;
            var pixel_2 : vec4<u32>;
            if(((_S185 | (_S186))) >= i32(0))
            {
                pixel_2 = Format_load_0(_S175.format_0, u32(_S186) * _S175.pitch_0 + u32(_S185) * Format_bytes_0(_S175.format_0));
            }
            else
            {
                pixel_2 = _S175.blank_1;
            }
            var _S187 : i32 = left_weights_0.x;
            if(_S187 != i32(0))
            {
                column_1 = Format_add_product_0(_S175.format_0, column_1, Format_samples_0(_S175.format_0, pixel_2), _S187, _S184);
            }
            var _S188 : vec4<i32> = left_rows_0.yzwx;
            var _S189 : vec4<i32> = left_weights_0.yzwx;
            var _S190 : u32 = y_4 + u32(1);
            left_rows_0 = _S188;
            left_weights_0 = _S189;
            y_4 = _S190;
        }
        var _S191 : i32 = across_5.x;
        if(_S191 != i32(0))
        {
            sums_3 = Format_add_product_0(_S175.format_0, sums_3, round_off_0(column_1, _S175.shifts_1.x), _S191, _S184);
        }
        var _S192 : vec4<i32> = across_5.yzwx;
        var _S193 : u32 = tap_0 + u32(1);
        across_5 = _S192;
        tap_0 = _S193;
    }
    return Format_pixel_0(_S175.format_0, round_off_0(sums_3, _S175.shifts_1.y));
}

fn Canvas_flush_0( _S194 : Canvas_0,  _S195 : u32,  _S196 : u32)
{
    var bytes_1 : u32 = Format_bytes_0(_S194.format_1);
    var row_3 : u32 = _S195 / u32(64);
    if((bytes_1 % u32(4)) == u32(0))
    {
        return;
    }
    workgroupBarrier();
    var _S197 : bool;
    if(row_3 < _S196)
    {
        _S197 = (_S194.corner_0.y + row_3) < (_S194.size_1.y);
    }
    else
    {
        _S197 = false;
    }
    var _S198 : u32;
    if(_S197)
    {
        _S198 = (min(_S194.size_1.x - _S194.corner_0.x, u32(256)) * bytes_1 + u32(3)) / u32(4);
    }
    else
    {
        _S198 = u32(0);
    }
    var value_6 : u32;
    if(bytes_1 == u32(6))
    {
        value_6 = u32(512);
    }
    else
    {
        value_6 = u32(256);
    }
    var _S199 : u32 = row_3 * value_6;
    var _S200 : u32 = _S195 % u32(64);
    if(u32(0) < bytes_1)
    {
        _S197 = _S200 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_0 : u32 = _S199 + u32(4) * _S200;
            value_6 = ((((((((stage_0[at_0]) & (u32(255)))) | ((((((stage_0[at_0 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_0 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_0 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S201 : u32 = _S199 + u32(2) * _S200;
                value_6 = ((((stage_0[_S201]) & (u32(65535)))) | ((((stage_0[_S201 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_1 : u32 = _S199 + _S200 + _S200 / u32(3);
                value_6 = slide_0(((stage_0[at_1]) << (u32(8))), stage_0[at_1 + u32(1)], _S200 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + _S200] = value_6;
    }
    var word_0 : u32 = u32(64) + _S200;
    if(u32(1) < bytes_1)
    {
        _S197 = word_0 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_2 : u32 = _S199 + u32(4) * word_0;
            value_6 = ((((((((stage_0[at_2]) & (u32(255)))) | ((((((stage_0[at_2 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_2 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_2 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S202 : u32 = _S199 + u32(2) * word_0;
                value_6 = ((((stage_0[_S202]) & (u32(65535)))) | ((((stage_0[_S202 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_3 : u32 = _S199 + word_0 + word_0 / u32(3);
                value_6 = slide_0(((stage_0[at_3]) << (u32(8))), stage_0[at_3 + u32(1)], word_0 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + word_0] = value_6;
    }
    var word_1 : u32 = u32(128) + _S200;
    if(u32(2) < bytes_1)
    {
        _S197 = word_1 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_4 : u32 = _S199 + u32(4) * word_1;
            value_6 = ((((((((stage_0[at_4]) & (u32(255)))) | ((((((stage_0[at_4 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_4 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_4 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S203 : u32 = _S199 + u32(2) * word_1;
                value_6 = ((((stage_0[_S203]) & (u32(65535)))) | ((((stage_0[_S203 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_5 : u32 = _S199 + word_1 + word_1 / u32(3);
                value_6 = slide_0(((stage_0[at_5]) << (u32(8))), stage_0[at_5 + u32(1)], word_1 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + word_1] = value_6;
    }
    var word_2 : u32 = u32(192) + _S200;
    if(u32(3) < bytes_1)
    {
        _S197 = word_2 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_6 : u32 = _S199 + u32(4) * word_2;
            value_6 = ((((((((stage_0[at_6]) & (u32(255)))) | ((((((stage_0[at_6 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_6 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_6 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S204 : u32 = _S199 + u32(2) * word_2;
                value_6 = ((((stage_0[_S204]) & (u32(65535)))) | ((((stage_0[_S204 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_7 : u32 = _S199 + word_2 + word_2 / u32(3);
                value_6 = slide_0(((stage_0[at_7]) << (u32(8))), stage_0[at_7 + u32(1)], word_2 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + word_2] = value_6;
    }
    var word_3 : u32 = u32(256) + _S200;
    if(u32(4) < bytes_1)
    {
        _S197 = word_3 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_8 : u32 = _S199 + u32(4) * word_3;
            value_6 = ((((((((stage_0[at_8]) & (u32(255)))) | ((((((stage_0[at_8 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_8 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_8 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S205 : u32 = _S199 + u32(2) * word_3;
                value_6 = ((((stage_0[_S205]) & (u32(65535)))) | ((((stage_0[_S205 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_9 : u32 = _S199 + word_3 + word_3 / u32(3);
                value_6 = slide_0(((stage_0[at_9]) << (u32(8))), stage_0[at_9 + u32(1)], word_3 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + word_3] = value_6;
    }
    var word_4 : u32 = u32(320) + _S200;
    if(u32(5) < bytes_1)
    {
        _S197 = word_4 < _S198;
    }
    else
    {
        _S197 = false;
    }
    if(_S197)
    {
        if(bytes_1 == u32(1))
        {
            var at_10 : u32 = _S199 + u32(4) * word_4;
            value_6 = ((((((((stage_0[at_10]) & (u32(255)))) | ((((((stage_0[at_10 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_10 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_10 + u32(3)]) << (u32(24))))));
        }
        else
        {
            if(bytes_1 == u32(2))
            {
                var _S206 : u32 = _S199 + u32(2) * word_4;
                value_6 = ((((stage_0[_S206]) & (u32(65535)))) | ((((stage_0[_S206 + u32(1)]) << (u32(16))))));
            }
            else
            {
                var at_11 : u32 = _S199 + word_4 + word_4 / u32(3);
                value_6 = slide_0(((stage_0[at_11]) << (u32(8))), stage_0[at_11 + u32(1)], word_4 % u32(3) + u32(1));
            }
        }
        entryPointParams_target_0[Canvas_byte_of_0(_S194, u32(0), row_3) / u32(4) + word_4] = value_6;
    }
    workgroupBarrier();
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn warp_linear_float(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_3 : u32)
{
    var _S207 : u32 = group_0.x;
    for(;;)
    {
        var painter_0 : Painter_0;
        var _S208 : Painter_0 = Painter_x24init_0(Format_x24init_0(u32(3), u32(1)), u32(2), _S207, thread_3);
        painter_0 = _S208;
        var turn_0 : u32 = u32(0);
        for(;;)
        {
            var _S209 : bool;
            if(turn_0 < u32(8))
            {
                _S209 = (painter_0.canvas_0.corner_0.y) < (entryPointParams_0.p_0.target_size_0.y);
            }
            else
            {
                _S209 = false;
            }
            if(_S209)
            {
            }
            else
            {
                break;
            }
            if((painter_0.kind_0) == i32(2))
            {
                Canvas_put_0(painter_0.canvas_0, thread_3, u32(0), painter_0.sampler_0.blank_1);
                Canvas_put_0(painter_0.canvas_0, thread_3, u32(1), painter_0.sampler_0.blank_1);
                Canvas_put_0(painter_0.canvas_0, thread_3, u32(2), painter_0.sampler_0.blank_1);
                Canvas_put_0(painter_0.canvas_0, thread_3, u32(3), painter_0.sampler_0.blank_1);
            }
            else
            {
                var _S210 : bool;
                if((painter_0.kind_0) == i32(0))
                {
                    var _S211 : bool = Painter_put_easy_0(painter_0);
                    _S210 = _S211;
                }
                else
                {
                    _S210 = false;
                }
                if(!_S210)
                {
                    var row_4 : u32 = u32(0);
                    for(;;)
                    {
                        if(row_4 < u32(4))
                        {
                        }
                        else
                        {
                            break;
                        }
                        var _S212 : vec4<u32> = Sampler_sample_0(painter_0.sampler_0, Painter_place_0(painter_0, row_4));
                        Canvas_put_0(painter_0.canvas_0, thread_3, row_4, _S212);
                        row_4 = row_4 + u32(1);
                    }
                }
            }
            Canvas_flush_0(painter_0.canvas_0, thread_3, u32(4));
            painter_0.canvas_0.corner_0[i32(1)] = painter_0.canvas_0.corner_0[i32(1)] + u32(4);
            turn_0 = turn_0 + u32(1);
        }
        break;
    }
    return;
}

