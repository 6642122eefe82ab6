struct ScaleParameters_std140_0
{
    @align(16) target_size_0 : vec2<u32>,
    @align(8) shifts_0 : vec2<u32>,
    @align(16) source_pitch_0 : u32,
    @align(4) target_pitch_0 : u32,
    @align(8) source_depth_0 : u32,
    @align(4) target_depth_0 : u32,
    @align(16) channels_0 : u32,
    @align(4) unit_0 : u32,
    @align(8) first_group_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) p_0 : ScaleParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_source_0 : array<u32>;

@binding(2) @group(0) var<storage, read> entryPointParams_table_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_target_0 : array<u32>;

struct Format_0
{
     depth_0 : u32,
     channels_1 : u32,
};

fn Format_x24init_0( depth_1 : u32,  channels_2 : u32) -> Format_0
{
    var _S1 : Format_0;
    _S1.depth_0 = depth_1;
    _S1.channels_1 = channels_2;
    return _S1;
}

struct OutputTile_0
{
     format_0 : Format_0,
     size_0 : vec2<u32>,
     pitch_0 : u32,
     corner_0 : vec2<u32>,
     side_0 : u32,
};

fn OutputTile_x24init_0( format_1 : Format_0,  size_1 : vec2<u32>,  pitch_1 : u32,  corner_1 : vec2<u32>,  side_1 : u32) -> OutputTile_0
{
    var _S2 : OutputTile_0;
    _S2.format_0 = format_1;
    _S2.size_0 = size_1;
    _S2.pitch_0 = pitch_1;
    _S2.corner_0 = corner_1;
    _S2.side_0 = side_1;
    return _S2;
}

fn Format_bytes_0( this_0 : Format_0) -> u32
{
    return ((this_0.channels_1) << ((min((this_0.depth_0 + u32(1)) / u32(2), u32(2)))));
}

fn Format_samples_0( this_1 : Format_0,  pixel_0 : vec4<u32>) -> vec4<i32>
{
    if((this_1.depth_0) == u32(0))
    {
        return vec4<i32>(((((pixel_0.xxxx) >> (vec4<u32>(u32(0), u32(8), u32(16), u32(24))))) & (vec4<u32>(u32(255))))) - vec4<i32>(i32(128));
    }
    if((this_1.depth_0) >= u32(3))
    {
        return vec4<i32>(pixel_0);
    }
    var _S3 : vec4<u32> = ((pixel_0.xxyy) << (vec4<u32>(u32(16), u32(0), u32(16), u32(0))));
    var _S4 : u32;
    if((this_1.depth_0) == u32(1))
    {
        _S4 = u32(2147483648);
    }
    else
    {
        _S4 = u32(0);
    }
    return (vec4<i32>((_S3 ^ (vec4<u32>(_S4)))) >> (vec4<u32>(u32(16))));
}

fn add_product_0( sum_0 : f32,  a_0 : f32,  b_0 : f32) -> f32
{
    return sum_0 + a_0 * b_0;
}

fn Format_add_product_0( this_2 : Format_0,  sums_0 : vec4<i32>,  samples_0 : vec4<i32>,  weight_0 : i32,  unit_1 : f32) -> vec4<i32>
{
    var _S5 : vec4<i32> = sums_0;
    var _S6 : bool = (this_2.depth_0) != u32(3);
    if(_S6)
    {
        _S5[u32(0)] = _S5[u32(0)] + samples_0[u32(0)] * weight_0;
    }
    else
    {
        if(u32(0) < (this_2.channels_1))
        {
            _S5[u32(0)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S5[u32(0)]))), (bitcast<f32>((samples_0[u32(0)]))), f32(weight_0) * unit_1))));
        }
    }
    if(_S6)
    {
        _S5[u32(1)] = _S5[u32(1)] + samples_0[u32(1)] * weight_0;
    }
    else
    {
        if(u32(1) < (this_2.channels_1))
        {
            _S5[u32(1)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S5[u32(1)]))), (bitcast<f32>((samples_0[u32(1)]))), f32(weight_0) * unit_1))));
        }
    }
    if(_S6)
    {
        _S5[u32(2)] = _S5[u32(2)] + samples_0[u32(2)] * weight_0;
    }
    else
    {
        if(u32(2) < (this_2.channels_1))
        {
            _S5[u32(2)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S5[u32(2)]))), (bitcast<f32>((samples_0[u32(2)]))), f32(weight_0) * unit_1))));
        }
    }
    if(_S6)
    {
        _S5[u32(3)] = _S5[u32(3)] + samples_0[u32(3)] * weight_0;
    }
    else
    {
        if(u32(3) < (this_2.channels_1))
        {
            _S5[u32(3)] = (bitcast<i32>((add_product_0((bitcast<f32>((_S5[u32(3)]))), (bitcast<f32>((samples_0[u32(3)]))), f32(weight_0) * unit_1))));
        }
    }
    return _S5;
}

fn round_off_0( sums_1 : vec4<i32>,  bits_0 : u32) -> vec4<i32>
{
    return ((sums_1 + vec4<i32>(i32((((u32(1) << (bits_0))) >> (u32(1)))))) >> (vec4<u32>(bits_0)));
}

fn Format_pixel_0( this_3 : Format_0,  samples_1 : vec4<i32>) -> vec4<u32>
{
    if((this_3.depth_0) == u32(4))
    {
        return vec4<u32>(samples_1);
    }
    if((this_3.depth_0) == u32(3))
    {
        var _S7 : vec4<u32> = vec4<u32>(samples_1);
        return select(_S7, vec4<u32>(vec4<i32>(i32(2143289344))), ((_S7 & (vec4<u32>(u32(2147483647))))) > vec4<u32>(u32(2139095040)));
    }
    if((this_3.depth_0) == u32(0))
    {
        var _S8 : vec4<u32> = vec4<u32>(clamp(samples_1, vec4<i32>(i32(-128)), vec4<i32>(i32(127))) + vec4<i32>(i32(128)));
        return vec4<u32>(((((((_S8.x) | ((((_S8.y) << (u32(8))))))) | ((((_S8.z) << (u32(16))))))) | ((((_S8.w) << (u32(24)))))), u32(0), u32(0), u32(0));
    }
    var _S9 : vec4<u32> = vec4<u32>(clamp(samples_1, vec4<i32>(i32(-32768)), vec4<i32>(i32(32767))));
    var _S10 : i32;
    if((this_3.depth_0) == u32(1))
    {
        _S10 = i32(32768);
    }
    else
    {
        _S10 = i32(0);
    }
    var halves_0 : vec4<u32> = (((_S9 ^ (vec4<u32>(u32(_S10))))) & (vec4<u32>(u32(65535))));
    return vec4<u32>(((halves_0.x) | ((((halves_0.y) << (u32(16)))))), ((halves_0.z) | ((((halves_0.w) << (u32(16)))))), u32(0), u32(0));
}

var<workgroup> stage_0 : array<u32, i32(2048)>;

fn OutputTile_holds_0( this_4 : OutputTile_0,  thread_0 : u32,  row_0 : u32) -> bool
{
    var _S11 : bool;
    if((this_4.corner_0.x + thread_0) < (this_4.size_0.x))
    {
        _S11 = (this_4.corner_0.y + row_0) < (this_4.size_0.y);
    }
    else
    {
        _S11 = false;
    }
    return _S11;
}

fn OutputTile_byte_of_0( this_5 : OutputTile_0,  thread_1 : u32,  row_1 : u32) -> u32
{
    return (this_5.corner_0.y + row_1) * this_5.pitch_0 + (this_5.corner_0.x + thread_1) * Format_bytes_0(this_5.format_0);
}

fn sync_32_0()
{
    workgroupBarrier();
    return;
}

fn slide_0( low_0 : u32,  high_0 : u32,  bytes_0 : u32) -> u32
{
    var _S12 : u32 = u32(8) * bytes_0;
    return (((low_0 >> (_S12))) | (((((high_0 << (u32(8)))) << ((u32(24) - _S12))))));
}

fn load_half_0( _S13 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S13 >> (u32(1)))] >> ((((_S13 & (u32(1)))) * u32(16))))) & (u32(65535)));
}

fn load_byte_0( _S14 : u32) -> u32
{
    return (((entryPointParams_source_0[(_S14 >> (u32(2)))] >> ((((_S14 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Format_load_0( _S15 : Format_0,  _S16 : u32) -> vec4<u32>
{
    var pixel_1 : vec4<u32> = vec4<u32>(vec4<i32>(i32(0)));
    var _S17 : u32 = Format_bytes_0(_S15);
    var _S18 : bool = (_S17 % u32(4)) == u32(0);
    if(_S18)
    {
        if(u32(0) < _S17)
        {
            pixel_1[u32(0)] = entryPointParams_source_0[_S16 / u32(4)];
        }
    }
    else
    {
        if((_S17 % u32(2)) == u32(0))
        {
            if(u32(0) < _S17)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S16 / u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(0) < _S17)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S16)) << (u32(0))))));
            }
        }
    }
    if(_S18)
    {
        if(u32(4) < _S17)
        {
            pixel_1[u32(1)] = entryPointParams_source_0[_S16 / u32(4) + u32(1)];
        }
    }
    else
    {
        if((_S17 % u32(2)) == u32(0))
        {
            if(u32(2) < _S17)
            {
                pixel_1[u32(0)] = ((pixel_1[u32(0)]) | ((((load_half_0(_S16 / u32(2) + u32(1))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(1) < _S17)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S16 + u32(1))) << (u32(8))))));
            }
        }
    }
    if(_S18)
    {
        if(u32(8) < _S17)
        {
            pixel_1[u32(2)] = entryPointParams_source_0[_S16 / u32(4) + u32(2)];
        }
    }
    else
    {
        if((_S17 % u32(2)) == u32(0))
        {
            if(u32(4) < _S17)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S16 / u32(2) + u32(2))) << (u32(0))))));
            }
        }
        else
        {
            if(u32(2) < _S17)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S16 + u32(2))) << (u32(16))))));
            }
        }
    }
    if(_S18)
    {
        if(u32(12) < _S17)
        {
            pixel_1[u32(3)] = entryPointParams_source_0[_S16 / u32(4) + u32(3)];
        }
    }
    else
    {
        if((_S17 % u32(2)) == u32(0))
        {
            if(u32(6) < _S17)
            {
                pixel_1[u32(1)] = ((pixel_1[u32(1)]) | ((((load_half_0(_S16 / u32(2) + u32(3))) << (u32(16))))));
            }
        }
        else
        {
            if(u32(3) < _S17)
            {
                pixel_1[i32(0)] = ((pixel_1[i32(0)]) | ((((load_byte_0(_S16 + u32(3))) << (u32(24))))));
            }
        }
    }
    return pixel_1;
}

fn OutputTile_put_0( _S19 : OutputTile_0,  _S20 : u32,  _S21 : u32,  _S22 : vec4<u32>)
{
    var _S23 : u32 = Format_bytes_0(_S19.format_0);
    if(_S23 == u32(6))
    {
        var _S24 : u32 = u32(2) * (_S21 * u32(256) + _S20);
        var _S25 : u32 = _S22.x;
        stage_0[_S24] = _S25;
        stage_0[_S24 + u32(1)] = (((_S25 >> (u32(24)))) | ((((_S22.y) << (u32(8))))));
    }
    else
    {
        if(_S23 < u32(4))
        {
            stage_0[_S19.side_0 + _S21 * u32(256) + _S20] = _S22.x;
        }
        else
        {
            if(OutputTile_holds_0(_S19, _S20, _S21))
            {
                if(u32(0) < _S23)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S19, _S20, _S21) / u32(4)] = _S22[u32(0)];
                }
                if(u32(4) < _S23)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S19, _S20, _S21) / u32(4) + u32(1)] = _S22[u32(1)];
                }
                if(u32(8) < _S23)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S19, _S20, _S21) / u32(4) + u32(2)] = _S22[u32(2)];
                }
                if(u32(12) < _S23)
                {
                    entryPointParams_target_0[OutputTile_byte_of_0(_S19, _S20, _S21) / u32(4) + u32(3)] = _S22[u32(3)];
                }
            }
        }
    }
    return;
}

fn OutputTile_flush_0( _S26 : ptr<function, OutputTile_0>,  _S27 : u32,  _S28 : u32)
{
    var bytes_1 : u32 = Format_bytes_0((*_S26).format_0);
    var _S29 : u32 = (min((*_S26).size_0.x - (*_S26).corner_0.x, u32(256)) * bytes_1 + u32(3)) / u32(4);
    var _S30 : u32 = OutputTile_byte_of_0((*_S26), u32(0), u32(0)) / u32(4);
    var _S31 : u32 = min(_S28, (*_S26).size_0.y - (*_S26).corner_0.y);
    (*_S26).corner_0[i32(1)] = (*_S26).corner_0[i32(1)] + _S28;
    if((bytes_1 % u32(4)) == u32(0))
    {
        return;
    }
    sync_32_0();
    var _S32 : u32 = _S27 % u32(32);
    var _S33 : u32 = _S27 / u32(32) * u32(8) * bytes_1;
    var _S34 : bool;
    if(bytes_1 < u32(3))
    {
        var _S35 : u32 = _S32 % u32(8);
        var word_0 : u32 = _S33 + _S35;
        var row_2 : u32 = _S32 / u32(8);
        var _S36 : u32 = (*_S26).side_0 + row_2 * u32(256);
        var _S37 : u32 = u32(4) / bytes_1;
        var at_0 : u32 = _S36 + _S37 * word_0;
        if(u32(0) < bytes_1)
        {
            _S34 = word_0 < _S29;
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            _S34 = row_2 < _S31;
        }
        else
        {
            _S34 = false;
        }
        var value_0 : u32;
        if(_S34)
        {
            if(bytes_1 == u32(2))
            {
                value_0 = ((((stage_0[at_0]) & (u32(65535)))) | ((((stage_0[at_0 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_0 = ((((((((stage_0[at_0]) & (u32(255)))) | ((((((stage_0[at_0 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_0 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_0 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S30 + row_2 * ((*_S26).pitch_0 / u32(4)) + word_0] = value_0;
        }
        var word_1 : u32 = _S33 + u32(8) + _S35;
        var row_3 : u32 = _S32 / u32(8);
        var _S38 : u32 = (*_S26).side_0 + row_3 * u32(256);
        var _S39 : u32 = u32(4) / bytes_1;
        var at_1 : u32 = _S38 + _S39 * word_1;
        if(u32(1) < bytes_1)
        {
            _S34 = word_1 < _S29;
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            _S34 = row_3 < _S31;
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            if(bytes_1 == u32(2))
            {
                value_0 = ((((stage_0[at_1]) & (u32(65535)))) | ((((stage_0[at_1 + u32(1)]) << (u32(16))))));
            }
            else
            {
                value_0 = ((((((((stage_0[at_1]) & (u32(255)))) | ((((((stage_0[at_1 + u32(1)]) & (u32(255)))) << (u32(8))))))) | ((((((stage_0[at_1 + u32(2)]) & (u32(255)))) << (u32(16))))))) | ((((stage_0[at_1 + u32(3)]) << (u32(24))))));
            }
            entryPointParams_target_0[_S30 + row_3 * ((*_S26).pitch_0 / u32(4)) + word_1] = value_0;
        }
    }
    else
    {
        var word_2 : u32 = _S33 + _S32;
        var _S40 : u32 = (*_S26).side_0 + word_2 + word_2 / u32(3);
        if(u32(0) < bytes_1)
        {
            _S34 = _S32 < u32(24);
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            _S34 = word_2 < _S29;
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            var _S41 : u32 = word_2 % u32(3) + u32(1);
            var value_1 : u32 = slide_0(((stage_0[_S40]) << (u32(8))), stage_0[_S40 + u32(1)], _S41);
            if(u32(0) < _S31)
            {
                entryPointParams_target_0[_S30 + word_2] = value_1;
            }
            var from_0 : u32 = _S40 + u32(256) * (bytes_1 / u32(3));
            var value_2 : u32 = slide_0(((stage_0[from_0]) << (u32(8))), stage_0[from_0 + u32(1)], _S41);
            if(u32(1) < _S31)
            {
                entryPointParams_target_0[_S30 + (*_S26).pitch_0 / u32(4) + word_2] = value_2;
            }
            var from_1 : u32 = _S40 + u32(512) * (bytes_1 / u32(3));
            var value_3 : u32 = slide_0(((stage_0[from_1]) << (u32(8))), stage_0[from_1 + u32(1)], _S41);
            if(u32(2) < _S31)
            {
                entryPointParams_target_0[_S30 + u32(2) * ((*_S26).pitch_0 / u32(4)) + word_2] = value_3;
            }
            var from_2 : u32 = _S40 + u32(768) * (bytes_1 / u32(3));
            var value_4 : u32 = slide_0(((stage_0[from_2]) << (u32(8))), stage_0[from_2 + u32(1)], _S41);
            if(u32(3) < _S31)
            {
                entryPointParams_target_0[_S30 + u32(3) * ((*_S26).pitch_0 / u32(4)) + word_2] = value_4;
            }
        }
        var word_3 : u32 = _S33 + u32(24) + _S32;
        var _S42 : u32 = (*_S26).side_0 + word_3 + word_3 / u32(3);
        if(u32(3) < bytes_1)
        {
            _S34 = _S32 < u32(24);
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            _S34 = word_3 < _S29;
        }
        else
        {
            _S34 = false;
        }
        if(_S34)
        {
            var _S43 : u32 = word_3 % u32(3) + u32(1);
            var value_5 : u32 = slide_0(((stage_0[_S42]) << (u32(8))), stage_0[_S42 + u32(1)], _S43);
            if(u32(0) < _S31)
            {
                entryPointParams_target_0[_S30 + word_3] = value_5;
            }
            var from_3 : u32 = _S42 + u32(256) * (bytes_1 / u32(3));
            var value_6 : u32 = slide_0(((stage_0[from_3]) << (u32(8))), stage_0[from_3 + u32(1)], _S43);
            if(u32(1) < _S31)
            {
                entryPointParams_target_0[_S30 + (*_S26).pitch_0 / u32(4) + word_3] = value_6;
            }
            var from_4 : u32 = _S42 + u32(512) * (bytes_1 / u32(3));
            var value_7 : u32 = slide_0(((stage_0[from_4]) << (u32(8))), stage_0[from_4 + u32(1)], _S43);
            if(u32(2) < _S31)
            {
                entryPointParams_target_0[_S30 + u32(2) * ((*_S26).pitch_0 / u32(4)) + word_3] = value_7;
            }
            var from_5 : u32 = _S42 + u32(768) * (bytes_1 / u32(3));
            var value_8 : u32 = slide_0(((stage_0[from_5]) << (u32(8))), stage_0[from_5 + u32(1)], _S43);
            if(u32(3) < _S31)
            {
                entryPointParams_target_0[_S30 + u32(3) * ((*_S26).pitch_0 / u32(4)) + word_3] = value_8;
            }
        }
    }
    if(bytes_1 == u32(6))
    {
        sync_32_0();
    }
    else
    {
        (*_S26).side_0 = (((*_S26).side_0) ^ (u32(1024)));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn scale(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_2 : u32)
{
    var row_groups_0 : u32 = (entryPointParams_0.p_0.target_size_0.x + u32(256) - u32(1)) / u32(256);
    var index_0 : u32 = entryPointParams_0.p_0.first_group_0 + group_0.x;
    var _S44 : Format_0 = Format_x24init_0(entryPointParams_0.p_0.target_depth_0, entryPointParams_0.p_0.channels_0);
    var _S45 : ScaleParameters_std140_0 = entryPointParams_0.p_0;
    var _S46 : ScaleParameters_std140_0 = entryPointParams_0.p_0;
    var _S47 : u32 = index_0 % row_groups_0;
    var _S48 : u32 = _S47 * u32(256);
    var _S49 : u32 = index_0 / row_groups_0;
    var output_0 : OutputTile_0 = OutputTile_x24init_0(_S44, _S45.target_size_0, _S46.target_pitch_0, vec2<u32>(_S48, _S49), u32(0));
    var _S50 : Format_0 = Format_x24init_0(entryPointParams_0.p_0.source_depth_0, entryPointParams_0.p_0.channels_0);
    var _S51 : u32 = min(output_0.corner_0.x + thread_2, entryPointParams_0.p_0.target_size_0.x - u32(1));
    var y_0 : u32 = entryPointParams_0.p_0.target_size_0.x + u32(1) + output_0.corner_0.y;
    var _S52 : u32 = entryPointParams_table_0[y_0];
    var _S53 : u32 = entryPointParams_table_0[y_0 + u32(1)];
    var _S54 : u32 = entryPointParams_table_0[_S51 + u32(1)];
    var _S55 : vec4<i32> = vec4<i32>(i32(0));
    var _S56 : u32 = entryPointParams_table_0[_S51];
    var sums_2 : vec4<i32> = _S55;
    var tap_0 : u32 = _S56;
    for(;;)
    {
        if(tap_0 < _S54)
        {
        }
        else
        {
            break;
        }
        var _S57 : u32 = entryPointParams_table_0[tap_0] * Format_bytes_0(_S50);
        var column_0 : vec4<i32> = _S55;
        var row_4 : u32 = _S52;
        for(;;)
        {
            if(row_4 < _S53)
            {
            }
            else
            {
                break;
            }
            var _S58 : vec4<i32> = Format_add_product_0(_S50, column_0, Format_samples_0(_S50, Format_load_0(_S50, entryPointParams_table_0[row_4] * entryPointParams_0.p_0.source_pitch_0 + _S57)), i32(entryPointParams_table_0[row_4 + u32(1)]), (bitcast<f32>((entryPointParams_0.p_0.unit_0))));
            var row_5 : u32 = row_4 + u32(2);
            column_0 = _S58;
            row_4 = row_5;
        }
        var _S59 : vec4<i32> = Format_add_product_0(_S50, sums_2, round_off_0(column_0, entryPointParams_0.p_0.shifts_0.x), i32(entryPointParams_table_0[tap_0 + u32(1)]), (bitcast<f32>((entryPointParams_0.p_0.unit_0))));
        var tap_1 : u32 = tap_0 + u32(2);
        sums_2 = _S59;
        tap_0 = tap_1;
    }
    OutputTile_put_0(output_0, thread_2, u32(0), Format_pixel_0(output_0.format_0, round_off_0(sums_2, entryPointParams_0.p_0.shifts_0.y)));
    OutputTile_flush_0(&(output_0), thread_2, u32(1));
    return;
}

