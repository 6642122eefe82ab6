struct CutParameters_std140_0
{
    @align(16) integral_0 : vec4<u32>,
    @align(16) patch_0 : u32,
    @align(4) mean_0 : i32,
    @align(8) gain_0 : u32,
    @align(4) epsilon_0 : u32,
    @align(16) branches_0 : u32,
    @align(4) side_0 : u32,
    @align(8) stride_0 : u32,
    @align(4) border_0 : u32,
    @align(16) columns_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : CutParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_sums_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_tables_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_grids_0 : array<vec4<u32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_input_0 : array<vec2<u32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_second_input_0 : array<vec2<u32>>;

fn firstbithigh_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstLeadingBit(value_0);
    return _S1;
}

struct Integral_0
{
     width_0 : u32,
     height_0 : u32,
     top_0 : u32,
     pitch_0 : u32,
};

fn Integral_x24init_0( words_0 : vec4<u32>) -> Integral_0
{
    var _S2 : Integral_0;
    _S2.width_0 = words_0.x;
    _S2.height_0 = words_0.y;
    _S2.top_0 = words_0.z;
    _S2.pitch_0 = words_0.w;
    return _S2;
}

fn top_bit_0( value_1 : u32) -> u32
{
    return firstbithigh_0(value_1);
}

var<workgroup> totals_0 : array<atomic<u32>, i32(2)>;

fn Integral_corner_0( this_0 : Integral_0,  x_0 : u32,  y_0 : u32) -> u32
{
    return (y_0 - this_0.top_0) * this_0.pitch_0 + x_0;
}

var<workgroup> samples_0 : array<u32, i32(2048)>;

fn sample_at_0( index_0 : u32) -> i32
{
    return i32(((((samples_0[index_0 / u32(2)]) >> ((index_0 % u32(2) * u32(16))))) & (u32(65535))));
}

fn floor_sqrt_0( value_2 : u32) -> u32
{
    var root_0 : u32 = u32(sqrt(f32(value_2)));
    var root_1 : u32 = root_0 - u32((root_0 * root_0) > value_2);
    var _S3 : u32 = root_1 + u32(1);
    return root_1 + u32((_S3 * _S3) <= value_2);
}

var<workgroup> pixels_0 : array<u32, i32(1152)>;

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S4 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S4))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S4))))));
}

struct Sampler_0
{
     integral_1 : Integral_0,
     centre_0 : vec2<i32>,
     half_step_0 : vec2<i32>,
     size_0 : u32,
     lift_0 : u32,
     drop_0 : u32,
     factor_0 : u32,
};

fn cosine_and_sine_0( _S5 : u32) -> vec2<i32>
{
    return vec2<i32>(vec2<u32>(entryPointParams_tables_0[(_S5 + u32(1024)) % u32(4096)], entryPointParams_tables_0[_S5 % u32(4096)]));
}

fn Sampler_x24init_0( _S6 : Integral_0,  _S7 : vec4<u32>) -> Sampler_0
{
    var _S8 : Sampler_0;
    _S8.integral_1 = _S6;
    var _S9 : u32 = _S7.z;
    var _S10 : u32 = min(max(_S9 + u32(128), u32(256)) / u32(256), min(_S6.width_0, _S6.height_0));
    _S8.size_0 = _S10;
    var _S11 : u32 = _S10 * _S10;
    var top_1 : u32 = top_bit_0(_S11);
    var _S12 : u32 = u32(7) - min(top_1, u32(7));
    _S8.lift_0 = _S12;
    var _S13 : u32 = max(top_1, u32(7)) - u32(7);
    _S8.drop_0 = _S13;
    var _S14 : u32 = u32(4194304) / ((((_S11 << (_S12))) >> (_S13)));
    _S8.factor_0 = _S14;
    _S8.centre_0 = vec2<i32>(vec2<u32>(u32(4)) * _S7.xy);
    _S8.half_step_0 = ((vec2<i32>(i32(_S9)) * (((cosine_and_sine_0(_S7.w)) >> (vec2<u32>(u32(2))))) + vec2<i32>(i32(1024))) >> (vec2<u32>(u32(11))));
    return _S8;
}

fn Integral_sum_0( _S15 : Integral_0,  _S16 : u32,  _S17 : u32,  _S18 : u32) -> i32
{
    var below_0 : u32 = _S16 + _S18 * _S15.pitch_0;
    return i32(entryPointParams_sums_0[below_0 + _S17] - entryPointParams_sums_0[below_0] - entryPointParams_sums_0[_S16 + _S17] + entryPointParams_sums_0[_S16]);
}

fn Sampler_scaled_0( _S19 : Sampler_0,  _S20 : u32) -> u32
{
    var _S21 : u32 = _S19.size_0;
    return (((u32(Integral_sum_0(_S19.integral_1, _S20, _S21, _S21)) << ((_S19.lift_0)))) >> ((_S19.drop_0)));
}

fn Sampler_sample_0( _S22 : Sampler_0,  _S23 : i32,  _S24 : i32) -> i32
{
    var _S25 : i32 = _S22.half_step_0.x;
    var _S26 : i32 = _S22.half_step_0.y;
    var _S27 : vec2<u32> = vec2<u32>(u32(128));
    var _S28 : vec2<u32> = vec2<u32>(clamp((((_S22.centre_0 + vec2<i32>(_S23 * _S25 - _S24 * _S26, _S23 * _S26 + _S24 * _S25)) >> (vec2<u32>(u32(3))))) + vec2<i32>(i32(64)) - vec2<i32>((i32(64) * i32(_S22.size_0))), vec2<i32>(i32(0)), vec2<i32>(_S27 * (vec2<u32>(_S22.integral_1.width_0, _S22.integral_1.height_0) - vec2<u32>(_S22.size_0)))));
    var fraction_0 : vec2<u32> = _S28 % _S27;
    var upper_0 : u32 = Integral_corner_0(_S22.integral_1, _S28.x / u32(128), _S28.y / u32(128));
    var lower_0 : u32 = upper_0 + _S22.integral_1.pitch_0;
    var _S29 : u32 = fraction_0.x;
    var _S30 : u32 = u32(128) - _S29;
    var _S31 : u32 = fraction_0.y;
    return i32(((((((Sampler_scaled_0(_S22, upper_0) * _S30 + Sampler_scaled_0(_S22, upper_0 + u32(1)) * _S29) * (u32(128) - _S31) + (Sampler_scaled_0(_S22, lower_0) * _S30 + Sampler_scaled_0(_S22, lower_0 + u32(1)) * _S29) * _S31) >> (u32(14)))) * _S22.factor_0 + u32(32768)) >> (u32(16))));
}

fn write_input_0( _S32 : ptr<function, CutParameters_std140_0>,  _S33 : vec2<i32>,  _S34 : u32,  _S35 : u32,  _S36 : u32,  _S37 : u32)
{
    var _S38 : u32 = (*_S32).side_0;
    var _S39 : u32 = (*_S32).border_0;
    var _S40 : u32 = (*_S32).side_0 + u32(2) * (*_S32).border_0;
    var _S41 : u32 = ((*_S32).side_0 + u32(8)) / u32(4);
    workgroupBarrier();
    var index_1 : u32 = _S37;
    for(;;)
    {
        if(index_1 < (_S40 * _S41))
        {
        }
        else
        {
            break;
        }
        var _S42 : u32 = index_1 / _S41;
        var _S43 : u32 = _S42 - _S39;
        var _S44 : u32 = index_1 % _S41;
        var _S45 : u32 = _S44 * u32(4);
        var x_1 : u32 = _S45 - _S39;
        var byte_0 : u32;
        var sample_0 : i32;
        if((max(x_1, _S43)) < _S38)
        {
            var _S46 : u32 = (*_S32).patch_0;
            var at_0 : u32 = (_S34 + _S35 * _S43) * (*_S32).patch_0 + _S34 + _S35 * x_1;
            var sample_1 : i32 = sample_at_0(at_0);
            if(_S35 == u32(2))
            {
                var _S47 : u32 = at_0 + _S46;
                sample_0 = ((sample_1 + sample_at_0(at_0 + u32(1)) + sample_at_0(_S47) + sample_at_0(_S47 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_0 = sample_1;
            }
            byte_0 = u32(clamp(i32(128) + ((((sample_0 - _S33.x) * _S33.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_0 = u32(128);
        }
        var word_0 : u32 = (u32(0) | (((byte_0 << (u32(0))))));
        var x_2 : u32 = _S45 + u32(1) - _S39;
        var byte_1 : u32;
        if((max(x_2, _S43)) < _S38)
        {
            var _S48 : u32 = (*_S32).patch_0;
            var at_1 : u32 = (_S34 + _S35 * _S43) * (*_S32).patch_0 + _S34 + _S35 * x_2;
            var sample_2 : i32 = sample_at_0(at_1);
            if(_S35 == u32(2))
            {
                var _S49 : u32 = at_1 + _S48;
                sample_0 = ((sample_2 + sample_at_0(at_1 + u32(1)) + sample_at_0(_S49) + sample_at_0(_S49 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_0 = sample_2;
            }
            byte_1 = u32(clamp(i32(128) + ((((sample_0 - _S33.x) * _S33.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_1 = u32(128);
        }
        var word_1 : u32 = (word_0 | (((byte_1 << (u32(8))))));
        var x_3 : u32 = _S45 + u32(2) - _S39;
        var byte_2 : u32;
        if((max(x_3, _S43)) < _S38)
        {
            var _S50 : u32 = (*_S32).patch_0;
            var at_2 : u32 = (_S34 + _S35 * _S43) * (*_S32).patch_0 + _S34 + _S35 * x_3;
            var sample_3 : i32 = sample_at_0(at_2);
            if(_S35 == u32(2))
            {
                var _S51 : u32 = at_2 + _S50;
                sample_0 = ((sample_3 + sample_at_0(at_2 + u32(1)) + sample_at_0(_S51) + sample_at_0(_S51 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_0 = sample_3;
            }
            byte_2 = u32(clamp(i32(128) + ((((sample_0 - _S33.x) * _S33.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_2 = u32(128);
        }
        var word_2 : u32 = (word_1 | (((byte_2 << (u32(16))))));
        var x_4 : u32 = _S45 + u32(3) - _S39;
        var byte_3 : u32;
        if((max(x_4, _S43)) < _S38)
        {
            var _S52 : u32 = (*_S32).patch_0;
            var at_3 : u32 = (_S34 + _S35 * _S43) * (*_S32).patch_0 + _S34 + _S35 * x_4;
            var sample_4 : i32 = sample_at_0(at_3);
            if(_S35 == u32(2))
            {
                var _S53 : u32 = at_3 + _S52;
                sample_0 = ((sample_4 + sample_at_0(at_3 + u32(1)) + sample_at_0(_S53) + sample_at_0(_S53 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_0 = sample_4;
            }
            byte_3 = u32(clamp(i32(128) + ((((sample_0 - _S33.x) * _S33.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_3 = u32(128);
        }
        var word_3 : u32 = (word_2 | (((byte_3 << (u32(24))))));
        var _S54 : u32 = index_1 / _S41;
        pixels_0[_S54 * u32(18) + _S44] = word_3;
        index_1 = index_1 + u32(128);
    }
    workgroupBarrier();
    index_1 = _S37;
    for(;;)
    {
        var _S55 : u32 = (*_S32).columns_0;
        if(index_1 < (_S40 * (*_S32).columns_0))
        {
        }
        else
        {
            break;
        }
        var _S56 : u32 = index_1 % _S55;
        var x_5 : u32 = _S56 * (*_S32).stride_0;
        var _S57 : u32 = index_1 / _S55;
        var word_4 : u32 = _S57 * u32(18) + x_5 / u32(4);
        var _S58 : u32 = x_5 % u32(4);
        entryPointParams_input_0[_S36 * _S40 * _S55 + index_1] = vec2<u32>(slide_0(pixels_0[word_4], pixels_0[word_4 + u32(1)], _S58), slide_0(pixels_0[word_4 + u32(1)], pixels_0[word_4 + u32(2)], _S58));
        index_1 = index_1 + u32(128);
    }
    return;
}

fn write_input_1( _S59 : ptr<function, CutParameters_std140_0>,  _S60 : vec2<i32>,  _S61 : u32,  _S62 : u32,  _S63 : u32,  _S64 : u32)
{
    var _S65 : u32 = (*_S59).side_0;
    var _S66 : u32 = (*_S59).border_0;
    var _S67 : u32 = (*_S59).side_0 + u32(2) * (*_S59).border_0;
    var _S68 : u32 = ((*_S59).side_0 + u32(8)) / u32(4);
    workgroupBarrier();
    var index_2 : u32 = _S64;
    for(;;)
    {
        if(index_2 < (_S67 * _S68))
        {
        }
        else
        {
            break;
        }
        var _S69 : u32 = index_2 / _S68;
        var _S70 : u32 = _S69 - _S66;
        var _S71 : u32 = index_2 % _S68;
        var _S72 : u32 = _S71 * u32(4);
        var x_6 : u32 = _S72 - _S66;
        var byte_4 : u32;
        var sample_5 : i32;
        if((max(x_6, _S70)) < _S65)
        {
            var _S73 : u32 = (*_S59).patch_0;
            var at_4 : u32 = (_S61 + _S62 * _S70) * (*_S59).patch_0 + _S61 + _S62 * x_6;
            var sample_6 : i32 = sample_at_0(at_4);
            if(_S62 == u32(2))
            {
                var _S74 : u32 = at_4 + _S73;
                sample_5 = ((sample_6 + sample_at_0(at_4 + u32(1)) + sample_at_0(_S74) + sample_at_0(_S74 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_5 = sample_6;
            }
            byte_4 = u32(clamp(i32(128) + ((((sample_5 - _S60.x) * _S60.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_4 = u32(128);
        }
        var word_5 : u32 = (u32(0) | (((byte_4 << (u32(0))))));
        var x_7 : u32 = _S72 + u32(1) - _S66;
        var byte_5 : u32;
        if((max(x_7, _S70)) < _S65)
        {
            var _S75 : u32 = (*_S59).patch_0;
            var at_5 : u32 = (_S61 + _S62 * _S70) * (*_S59).patch_0 + _S61 + _S62 * x_7;
            var sample_7 : i32 = sample_at_0(at_5);
            if(_S62 == u32(2))
            {
                var _S76 : u32 = at_5 + _S75;
                sample_5 = ((sample_7 + sample_at_0(at_5 + u32(1)) + sample_at_0(_S76) + sample_at_0(_S76 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_5 = sample_7;
            }
            byte_5 = u32(clamp(i32(128) + ((((sample_5 - _S60.x) * _S60.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_5 = u32(128);
        }
        var word_6 : u32 = (word_5 | (((byte_5 << (u32(8))))));
        var x_8 : u32 = _S72 + u32(2) - _S66;
        var byte_6 : u32;
        if((max(x_8, _S70)) < _S65)
        {
            var _S77 : u32 = (*_S59).patch_0;
            var at_6 : u32 = (_S61 + _S62 * _S70) * (*_S59).patch_0 + _S61 + _S62 * x_8;
            var sample_8 : i32 = sample_at_0(at_6);
            if(_S62 == u32(2))
            {
                var _S78 : u32 = at_6 + _S77;
                sample_5 = ((sample_8 + sample_at_0(at_6 + u32(1)) + sample_at_0(_S78) + sample_at_0(_S78 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_5 = sample_8;
            }
            byte_6 = u32(clamp(i32(128) + ((((sample_5 - _S60.x) * _S60.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_6 = u32(128);
        }
        var word_7 : u32 = (word_6 | (((byte_6 << (u32(16))))));
        var x_9 : u32 = _S72 + u32(3) - _S66;
        var byte_7 : u32;
        if((max(x_9, _S70)) < _S65)
        {
            var _S79 : u32 = (*_S59).patch_0;
            var at_7 : u32 = (_S61 + _S62 * _S70) * (*_S59).patch_0 + _S61 + _S62 * x_9;
            var sample_9 : i32 = sample_at_0(at_7);
            if(_S62 == u32(2))
            {
                var _S80 : u32 = at_7 + _S79;
                sample_5 = ((sample_9 + sample_at_0(at_7 + u32(1)) + sample_at_0(_S80) + sample_at_0(_S80 + u32(1)) + i32(2)) >> (u32(2)));
            }
            else
            {
                sample_5 = sample_9;
            }
            byte_7 = u32(clamp(i32(128) + ((((sample_5 - _S60.x) * _S60.y + i32(32768)) >> (u32(16)))), i32(0), i32(255)));
        }
        else
        {
            byte_7 = u32(128);
        }
        var word_8 : u32 = (word_7 | (((byte_7 << (u32(24))))));
        var _S81 : u32 = index_2 / _S68;
        pixels_0[_S81 * u32(18) + _S71] = word_8;
        index_2 = index_2 + u32(128);
    }
    workgroupBarrier();
    index_2 = _S64;
    for(;;)
    {
        var _S82 : u32 = (*_S59).columns_0;
        if(index_2 < (_S67 * (*_S59).columns_0))
        {
        }
        else
        {
            break;
        }
        var _S83 : u32 = index_2 % _S82;
        var x_10 : u32 = _S83 * (*_S59).stride_0;
        var _S84 : u32 = index_2 / _S82;
        var word_9 : u32 = _S84 * u32(18) + x_10 / u32(4);
        var _S85 : u32 = x_10 % u32(4);
        entryPointParams_second_input_0[_S63 * _S67 * _S82 + index_2] = vec2<u32>(slide_0(pixels_0[word_9], pixels_0[word_9 + u32(1)], _S85), slide_0(pixels_0[word_9 + u32(1)], pixels_0[word_9 + u32(2)], _S85));
        index_2 = index_2 + u32(128);
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn cut_patches(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S86 : u32 = group_0.x;
    var grid_0 : vec4<u32> = entryPointParams_grids_0[_S86];
    var _S87 : u32 = grid_0.z;
    var _S88 : Sampler_0 = Sampler_x24init_0(Integral_x24init_0(entryPointParams_0.parameters_0.integral_0), vec4<u32>(grid_0.xy, (_S87 >> (u32(12))), (_S87 & (u32(4095)))));
    var _S89 : CutParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S90 : u32 = entryPointParams_0.parameters_0.patch_0;
    var count_0 : u32 = _S90 * _S90;
    if(thread_0 < u32(2))
    {
        atomicStore(&(totals_0[thread_0]), u32(0));
    }
    workgroupBarrier();
    var index_3 : u32 = thread_0;
    var total_0 : u32 = u32(0);
    for(;;)
    {
        if(index_3 < (count_0 / u32(2)))
        {
        }
        else
        {
            break;
        }
        var x_11 : u32 = u32(2) * (((index_3 / u32(8)) & ((_S89.patch_0 / u32(2) - u32(1)))));
        var y_1 : u32 = ((index_3 >> ((top_bit_0(_S89.patch_0) + u32(2))))) * u32(8) + index_3 % u32(8);
        var _S91 : i32 = i32(_S89.patch_0);
        var u_0 : i32 = i32(2) * i32(x_11) + i32(1) - _S91;
        var v_0 : i32 = i32(2) * i32(y_1) + i32(1) - _S91;
        var left_0 : u32 = u32(Sampler_sample_0(_S88, u_0, v_0));
        var right_0 : u32 = u32(Sampler_sample_0(_S88, u_0 + i32(2), v_0));
        samples_0[(y_1 * _S89.patch_0 + x_11) / u32(2)] = (left_0 | (((right_0 << (u32(16))))));
        var total_1 : u32 = total_0 + (left_0 + right_0);
        index_3 = index_3 + u32(128);
        total_0 = total_1;
    }
    var _S92 : u32 = atomicAdd(&(totals_0[i32(0)]), total_0);
    workgroupBarrier();
    var _S93 : bool = (entryPointParams_0.parameters_0.mean_0) < i32(0);
    var _S94 : u32 = atomicLoad(&(totals_0[i32(0)]));
    var _S95 : u32 = (_S94 + count_0 / u32(2)) / count_0;
    var mean_and_gain_0 : vec2<i32> = vec2<i32>(select(entryPointParams_0.parameters_0.mean_0, i32(_S95), _S93), i32(entryPointParams_0.parameters_0.gain_0));
    if((entryPointParams_0.parameters_0.gain_0) == u32(0))
    {
        index_3 = thread_0;
        total_0 = u32(0);
        for(;;)
        {
            if(index_3 < count_0)
            {
            }
            else
            {
                break;
            }
            var gap_0 : i32 = sample_at_0(index_3) - mean_and_gain_0.x;
            var total_2 : u32 = total_0 + ((u32(gap_0 * gap_0) >> (u32(4))));
            index_3 = index_3 + u32(128);
            total_0 = total_2;
        }
        var _S96 : u32 = atomicAdd(&(totals_0[i32(1)]), total_0);
        workgroupBarrier();
        var _S97 : u32 = atomicLoad(&(totals_0[i32(1)]));
        var _S98 : u32 = u32(2097152) / floor_sqrt_0(((_S97 >> (u32(6)))) + entryPointParams_0.parameters_0.epsilon_0);
        mean_and_gain_0[i32(1)] = i32(_S98);
    }
    var _S99 : u32 = (_S89.patch_0 - entryPointParams_0.parameters_0.side_0) / u32(2);
    var _S100 : CutParameters_std140_0 = entryPointParams_0.parameters_0;
    write_input_0(&(_S100), mean_and_gain_0, _S99, u32(1), _S86, thread_0);
    if((entryPointParams_0.parameters_0.branches_0) == u32(2))
    {
        var _S101 : CutParameters_std140_0 = entryPointParams_0.parameters_0;
        write_input_1(&(_S101), mean_and_gain_0, u32(0), u32(2), _S86, thread_0);
    }
    return;
}

