struct ConvolutionParameters_std140_0
{
    @align(16) outputs_0 : u32,
    @align(4) channels_0 : u32,
    @align(8) chunks_0 : u32,
    @align(4) input_0 : u32,
    @align(16) down_0 : u32,
    @align(4) across_0 : u32,
    @align(8) side_0 : u32,
    @align(4) per_side_0 : u32,
    @align(16) per_patch_0 : u32,
    @align(4) border_0 : u32,
    @align(8) pools_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : ConvolutionParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_inputs_0 : array<vec2<u32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_weights_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_words_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_outputs_0 : array<vec2<u32>>;

fn mul_high_0( a_0 : u32,  b_0 : u32) -> u32
{
    var _S1 : u32 = (a_0 >> (u32(16)));
    var _S2 : u32 = (b_0 & (u32(65535)));
    var _S3 : u32 = (a_0 & (u32(65535)));
    var first_0 : u32 = _S1 * _S2 + (((_S3 * _S2) >> (u32(16))));
    var _S4 : u32 = (b_0 >> (u32(16)));
    return _S1 * _S4 + ((first_0 >> (u32(16)))) + (((_S3 * _S4 + ((first_0 & (u32(65535))))) >> (u32(16))));
}

fn locate_0( parameters_1 : ptr<function, ConvolutionParameters_std140_0>,  output_0 : u32) -> vec3<u32>
{
    var _S5 : u32 = u32(2) * output_0;
    var line_0 : u32 = mul_high_0(_S5, (*parameters_1).per_side_0);
    var patch_0 : u32 = mul_high_0(_S5, (*parameters_1).per_patch_0);
    return vec3<u32>(output_0 - line_0 * (*parameters_1).side_0, line_0 - patch_0 * (*parameters_1).side_0, patch_0);
}

struct Tile_0
{
     first_output_0 : u32,
     first_channel_0 : u32,
     places_0 : array<u32, i32(4)>,
     weights_0 : u32,
};

fn Tile_x24init_0( parameters_2 : ptr<function, ConvolutionParameters_std140_0>,  group_0 : u32,  thread_0 : u32) -> Tile_0
{
    var blocks_0 : u32 = (*parameters_2).channels_0 / u32(32);
    var _S6 : u32 = (*parameters_2).pools_0;
    var _S7 : Tile_0;
    var _S8 : bool = ((*parameters_2).pools_0) != u32(0);
    var _S9 : u32 = group_0 / blocks_0;
    var _S10 : u32 = _S9 * u32(32) + thread_0 / u32(4);
    var _S11 : u32 = group_0 / blocks_0;
    _S7.first_output_0 = select(_S11 * u32(128) + thread_0 / u32(32) * u32(32) + thread_0 % u32(32) / u32(4), _S10, _S8);
    var _S12 : u32 = group_0 % blocks_0;
    _S7.first_channel_0 = _S12 * u32(32) + thread_0 % u32(4) * u32(8);
    _S7.weights_0 = _S12 * (*parameters_2).chunks_0 * u32(16);
    var _S13 : u32 = (*parameters_2).outputs_0 - u32(1);
    var _S14 : vec3<u32> = locate_0(&((*parameters_2)), min(_S7.first_output_0, _S13));
    var _S15 : u32 = (*parameters_2).input_0;
    var _S16 : u32 = (*parameters_2).down_0;
    var _S17 : u32 = (*parameters_2).across_0;
    _S7.places_0[u32(0)] = _S14.z * (*parameters_2).input_0 + (((_S14.y) << (_S6))) * (*parameters_2).down_0 + (((_S14.x) << (_S6))) * (*parameters_2).across_0;
    var _S18 : u32 = u32(1) - _S6;
    var _S19 : vec3<u32> = locate_0(&((*parameters_2)), min(_S7.first_output_0 + u32(8) * _S18, _S13));
    _S7.places_0[u32(1)] = _S19.z * _S15 + (((_S19.y) << (_S6))) * _S16 + ((((_S19.x) << (_S6))) + _S6) * _S17;
    var _S20 : vec3<u32> = locate_0(&((*parameters_2)), min(_S7.first_output_0 + u32(16) * _S18, _S13));
    _S7.places_0[u32(2)] = _S20.z * _S15 + ((((_S20.y) << (_S6))) + _S6) * _S16 + (((_S20.x) << (_S6))) * _S17;
    var _S21 : vec3<u32> = locate_0(&((*parameters_2)), min(_S7.first_output_0 + u32(24) * _S18, _S13));
    _S7.places_0[u32(3)] = _S21.z * _S15 + ((((_S21.y) << (_S6))) + _S6) * _S16 + ((((_S21.x) << (_S6))) + _S6) * _S17;
    return _S7;
}

fn dot4_0( a_1 : u32,  b_1 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_1), (b_1)) + (sum_0)));
}

fn load4_0( _S22 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_words_0[_S22], entryPointParams_words_0[_S22 + u32(1)], entryPointParams_words_0[_S22 + u32(2)], entryPointParams_words_0[_S22 + u32(3)]);
}

fn load_byte_0( _S23 : u32) -> u32
{
    return (((entryPointParams_words_0[(_S23 >> (u32(2)))] >> ((((_S23 & (u32(3)))) * u32(8))))) & (u32(255)));
}

fn Tile_store_0( _S24 : Tile_0,  _S25 : ptr<function, ConvolutionParameters_std140_0>,  _S26 : array<array<i32, i32(8)>, i32(4)>)
{
    var _S27 : u32 = (*_S25).border_0;
    var _S28 : u32 = (*_S25).side_0 + u32(2) * (*_S25).border_0;
    var _S29 : u32 = (*_S25).chunks_0;
    var _S30 : u32 = (*_S25).channels_0;
    var _S31 : u32 = u32(4) * ((*_S25).chunks_0 + u32(4) * (*_S25).channels_0);
    var _S32 : u32 = (*_S25).pools_0;
    var _S33 : bool = ((*_S25).pools_0) == u32(0);
    var _S34 : u32 = (*_S25).outputs_0;
    var sum_1 : i32;
    if((((true | (_S33))) & (((_S24.first_output_0) < ((*_S25).outputs_0)))))
    {
        var bytes_0 : array<u32, i32(2)>;
        bytes_0[i32(0)] = u32(0);
        bytes_0[i32(1)] = u32(0);
        var _S35 : bool = (true & ((_S32 != u32(0))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(0)], _S26[i32(1)][u32(0)]), max(_S26[i32(2)][u32(0)], _S26[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(0)];
        }
        var _S36 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * _S24.first_channel_0));
        var _S37 : i32 = _S36.w;
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S36.x) >> (u32(_S36.y))), - _S37, _S37) * _S36.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(1)], _S26[i32(1)][u32(1)]), max(_S26[i32(2)][u32(1)], _S26[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(1)];
        }
        var _S38 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(1))));
        var _S39 : i32 = _S38.w;
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S38.x) >> (u32(_S38.y))), - _S39, _S39) * _S38.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(2)], _S26[i32(1)][u32(2)]), max(_S26[i32(2)][u32(2)], _S26[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(2)];
        }
        var _S40 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(2))));
        var _S41 : i32 = _S40.w;
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S40.x) >> (u32(_S40.y))), - _S41, _S41) * _S40.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(3)], _S26[i32(1)][u32(3)]), max(_S26[i32(2)][u32(3)], _S26[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(3)];
        }
        var _S42 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(3))));
        var _S43 : i32 = _S42.w;
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S42.x) >> (u32(_S42.y))), - _S43, _S43) * _S42.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(4)], _S26[i32(1)][u32(4)]), max(_S26[i32(2)][u32(4)], _S26[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(4)];
        }
        var _S44 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(4))));
        var _S45 : i32 = _S44.w;
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S44.x) >> (u32(_S44.y))), - _S45, _S45) * _S44.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(5)], _S26[i32(1)][u32(5)]), max(_S26[i32(2)][u32(5)], _S26[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(5)];
        }
        var _S46 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(5))));
        var _S47 : i32 = _S46.w;
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S46.x) >> (u32(_S46.y))), - _S47, _S47) * _S46.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(6)], _S26[i32(1)][u32(6)]), max(_S26[i32(2)][u32(6)], _S26[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(6)];
        }
        var _S48 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(6))));
        var _S49 : i32 = _S48.w;
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S48.x) >> (u32(_S48.y))), - _S49, _S49) * _S48.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S35)
        {
            sum_1 = max(max(_S26[u32(0)][u32(7)], _S26[i32(1)][u32(7)]), max(_S26[i32(2)][u32(7)], _S26[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S26[u32(0)][u32(7)];
        }
        var _S50 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(7))));
        var _S51 : i32 = _S50.w;
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S50.x) >> (u32(_S50.y))), - _S51, _S51) * _S50.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        var _S52 : vec3<u32> = locate_0(&((*_S25)), _S24.first_output_0);
        entryPointParams_outputs_0[(((_S52.z * _S28 + _S52.y + _S27) * _S28 + _S52.x + _S27) * _S30 + _S24.first_channel_0) / u32(8)] = vec2<u32>(bytes_0[i32(0)], bytes_0[i32(1)]);
    }
    var output_1 : u32 = _S24.first_output_0 + u32(8);
    var _S53 : bool = (false | (_S33));
    if((_S53 & ((output_1 < _S34))))
    {
        var bytes_1 : array<u32, i32(2)>;
        bytes_1[i32(0)] = u32(0);
        bytes_1[i32(1)] = u32(0);
        var _S54 : bool = (false & ((_S32 != u32(0))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(0)], _S26[i32(1)][u32(0)]), max(_S26[i32(2)][u32(0)], _S26[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(0)];
        }
        var _S55 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * _S24.first_channel_0));
        var _S56 : i32 = _S55.w;
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S55.x) >> (u32(_S55.y))), - _S56, _S56) * _S55.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(1)], _S26[i32(1)][u32(1)]), max(_S26[i32(2)][u32(1)], _S26[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(1)];
        }
        var _S57 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(1))));
        var _S58 : i32 = _S57.w;
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S57.x) >> (u32(_S57.y))), - _S58, _S58) * _S57.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(2)], _S26[i32(1)][u32(2)]), max(_S26[i32(2)][u32(2)], _S26[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(2)];
        }
        var _S59 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(2))));
        var _S60 : i32 = _S59.w;
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S59.x) >> (u32(_S59.y))), - _S60, _S60) * _S59.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(3)], _S26[i32(1)][u32(3)]), max(_S26[i32(2)][u32(3)], _S26[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(3)];
        }
        var _S61 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(3))));
        var _S62 : i32 = _S61.w;
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S61.x) >> (u32(_S61.y))), - _S62, _S62) * _S61.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(4)], _S26[i32(1)][u32(4)]), max(_S26[i32(2)][u32(4)], _S26[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(4)];
        }
        var _S63 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(4))));
        var _S64 : i32 = _S63.w;
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S63.x) >> (u32(_S63.y))), - _S64, _S64) * _S63.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(5)], _S26[i32(1)][u32(5)]), max(_S26[i32(2)][u32(5)], _S26[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(5)];
        }
        var _S65 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(5))));
        var _S66 : i32 = _S65.w;
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S65.x) >> (u32(_S65.y))), - _S66, _S66) * _S65.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(6)], _S26[i32(1)][u32(6)]), max(_S26[i32(2)][u32(6)], _S26[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(6)];
        }
        var _S67 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(6))));
        var _S68 : i32 = _S67.w;
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S67.x) >> (u32(_S67.y))), - _S68, _S68) * _S67.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S54)
        {
            sum_1 = max(max(_S26[u32(1)][u32(7)], _S26[i32(1)][u32(7)]), max(_S26[i32(2)][u32(7)], _S26[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S26[u32(1)][u32(7)];
        }
        var _S69 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(7))));
        var _S70 : i32 = _S69.w;
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S69.x) >> (u32(_S69.y))), - _S70, _S70) * _S69.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        var _S71 : vec3<u32> = locate_0(&((*_S25)), output_1);
        entryPointParams_outputs_0[(((_S71.z * _S28 + _S71.y + _S27) * _S28 + _S71.x + _S27) * _S30 + _S24.first_channel_0) / u32(8)] = vec2<u32>(bytes_1[i32(0)], bytes_1[i32(1)]);
    }
    var output_2 : u32 = _S24.first_output_0 + u32(16);
    if((_S53 & ((output_2 < _S34))))
    {
        var bytes_2 : array<u32, i32(2)>;
        bytes_2[i32(0)] = u32(0);
        bytes_2[i32(1)] = u32(0);
        var _S72 : bool = (false & ((_S32 != u32(0))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(0)], _S26[i32(1)][u32(0)]), max(_S26[i32(2)][u32(0)], _S26[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(0)];
        }
        var _S73 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * _S24.first_channel_0));
        var _S74 : i32 = _S73.w;
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S73.x) >> (u32(_S73.y))), - _S74, _S74) * _S73.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(1)], _S26[i32(1)][u32(1)]), max(_S26[i32(2)][u32(1)], _S26[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(1)];
        }
        var _S75 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(1))));
        var _S76 : i32 = _S75.w;
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S75.x) >> (u32(_S75.y))), - _S76, _S76) * _S75.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(2)], _S26[i32(1)][u32(2)]), max(_S26[i32(2)][u32(2)], _S26[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(2)];
        }
        var _S77 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(2))));
        var _S78 : i32 = _S77.w;
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S77.x) >> (u32(_S77.y))), - _S78, _S78) * _S77.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(3)], _S26[i32(1)][u32(3)]), max(_S26[i32(2)][u32(3)], _S26[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(3)];
        }
        var _S79 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(3))));
        var _S80 : i32 = _S79.w;
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S79.x) >> (u32(_S79.y))), - _S80, _S80) * _S79.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(4)], _S26[i32(1)][u32(4)]), max(_S26[i32(2)][u32(4)], _S26[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(4)];
        }
        var _S81 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(4))));
        var _S82 : i32 = _S81.w;
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S81.x) >> (u32(_S81.y))), - _S82, _S82) * _S81.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(5)], _S26[i32(1)][u32(5)]), max(_S26[i32(2)][u32(5)], _S26[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(5)];
        }
        var _S83 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(5))));
        var _S84 : i32 = _S83.w;
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S83.x) >> (u32(_S83.y))), - _S84, _S84) * _S83.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(6)], _S26[i32(1)][u32(6)]), max(_S26[i32(2)][u32(6)], _S26[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(6)];
        }
        var _S85 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(6))));
        var _S86 : i32 = _S85.w;
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S85.x) >> (u32(_S85.y))), - _S86, _S86) * _S85.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S72)
        {
            sum_1 = max(max(_S26[u32(2)][u32(7)], _S26[i32(1)][u32(7)]), max(_S26[i32(2)][u32(7)], _S26[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S26[u32(2)][u32(7)];
        }
        var _S87 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(7))));
        var _S88 : i32 = _S87.w;
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S87.x) >> (u32(_S87.y))), - _S88, _S88) * _S87.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        var _S89 : vec3<u32> = locate_0(&((*_S25)), output_2);
        entryPointParams_outputs_0[(((_S89.z * _S28 + _S89.y + _S27) * _S28 + _S89.x + _S27) * _S30 + _S24.first_channel_0) / u32(8)] = vec2<u32>(bytes_2[i32(0)], bytes_2[i32(1)]);
    }
    var output_3 : u32 = _S24.first_output_0 + u32(24);
    if((_S53 & ((output_3 < _S34))))
    {
        var bytes_3 : array<u32, i32(2)>;
        bytes_3[i32(0)] = u32(0);
        bytes_3[i32(1)] = u32(0);
        var _S90 : bool = (false & ((_S32 != u32(0))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(0)], _S26[i32(1)][u32(0)]), max(_S26[i32(2)][u32(0)], _S26[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(0)];
        }
        var _S91 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * _S24.first_channel_0));
        var _S92 : i32 = _S91.w;
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S91.x) >> (u32(_S91.y))), - _S92, _S92) * _S91.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(1)], _S26[i32(1)][u32(1)]), max(_S26[i32(2)][u32(1)], _S26[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(1)];
        }
        var _S93 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(1))));
        var _S94 : i32 = _S93.w;
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S93.x) >> (u32(_S93.y))), - _S94, _S94) * _S93.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(2)], _S26[i32(1)][u32(2)]), max(_S26[i32(2)][u32(2)], _S26[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(2)];
        }
        var _S95 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(2))));
        var _S96 : i32 = _S95.w;
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S95.x) >> (u32(_S95.y))), - _S96, _S96) * _S95.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(3)], _S26[i32(1)][u32(3)]), max(_S26[i32(2)][u32(3)], _S26[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(3)];
        }
        var _S97 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(3))));
        var _S98 : i32 = _S97.w;
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S97.x) >> (u32(_S97.y))), - _S98, _S98) * _S97.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(4)], _S26[i32(1)][u32(4)]), max(_S26[i32(2)][u32(4)], _S26[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(4)];
        }
        var _S99 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(4))));
        var _S100 : i32 = _S99.w;
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S99.x) >> (u32(_S99.y))), - _S100, _S100) * _S99.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(0))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(5)], _S26[i32(1)][u32(5)]), max(_S26[i32(2)][u32(5)], _S26[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(5)];
        }
        var _S101 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(5))));
        var _S102 : i32 = _S101.w;
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S101.x) >> (u32(_S101.y))), - _S102, _S102) * _S101.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(8))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(6)], _S26[i32(1)][u32(6)]), max(_S26[i32(2)][u32(6)], _S26[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(6)];
        }
        var _S103 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(6))));
        var _S104 : i32 = _S103.w;
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S103.x) >> (u32(_S103.y))), - _S104, _S104) * _S103.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(16))))));
        if(_S90)
        {
            sum_1 = max(max(_S26[u32(3)][u32(7)], _S26[i32(1)][u32(7)]), max(_S26[i32(2)][u32(7)], _S26[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S26[u32(3)][u32(7)];
        }
        var _S105 : vec4<i32> = vec4<i32>(load4_0(_S29 + u32(4) * (_S24.first_channel_0 + u32(7))));
        var _S106 : i32 = _S105.w;
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((load_byte_0(_S31 + u32(clamp(((clamp(((sum_1 + _S105.x) >> (u32(_S105.y))), - _S106, _S106) * _S105.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023)))) << (u32(24))))));
        var _S107 : vec3<u32> = locate_0(&((*_S25)), output_3);
        entryPointParams_outputs_0[(((_S107.z * _S28 + _S107.y + _S27) * _S28 + _S107.x + _S27) * _S30 + _S24.first_channel_0) / u32(8)] = vec2<u32>(bytes_3[i32(0)], bytes_3[i32(1)]);
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn convolve(@builtin(workgroup_id) group_1 : vec3<u32>, @builtin(local_invocation_index) thread_1 : u32)
{
    var _S108 : u32 = group_1.x;
    var _S109 : ConvolutionParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S110 : Tile_0 = Tile_x24init_0(&(_S109), _S108, thread_1);
    var _S111 : array<u32, i32(8)> = array<u32, i32(8)>(u32(0), u32(0), u32(0), u32(0), u32(0), u32(0), u32(0), u32(0));
    var products_0 : array<array<u32, i32(8)>, i32(4)>;
    products_0[i32(0)] = _S111;
    products_0[i32(1)] = _S111;
    products_0[i32(2)] = _S111;
    products_0[i32(3)] = _S111;
    var excess_0 : array<u32, i32(4)>;
    excess_0[i32(0)] = u32(0);
    excess_0[i32(1)] = u32(0);
    excess_0[i32(2)] = u32(0);
    excess_0[i32(3)] = u32(0);
    var chunk_0 : u32 = u32(0);
    for(;;)
    {
        if(chunk_0 < (entryPointParams_0.parameters_0.chunks_0))
        {
        }
        else
        {
            break;
        }
        var bytes_4 : array<vec2<u32>, i32(4)>;
        var _S112 : vec2<u32> = entryPointParams_inputs_0[_S110.places_0[u32(0)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(0)] = _S112;
        var _S113 : u32 = _S112.x;
        var _S114 : u32 = _S112.y;
        excess_0[u32(0)] = dot4_0(_S113, u32(2155905152), dot4_0(_S114, u32(2155905152), excess_0[u32(0)]));
        var _S115 : vec2<u32> = entryPointParams_inputs_0[_S110.places_0[u32(1)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(1)] = _S115;
        var _S116 : u32 = _S115.x;
        var _S117 : u32 = _S115.y;
        excess_0[u32(1)] = dot4_0(_S116, u32(2155905152), dot4_0(_S117, u32(2155905152), excess_0[u32(1)]));
        var _S118 : vec2<u32> = entryPointParams_inputs_0[_S110.places_0[u32(2)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(2)] = _S118;
        var _S119 : u32 = _S118.x;
        var _S120 : u32 = _S118.y;
        excess_0[u32(2)] = dot4_0(_S119, u32(2155905152), dot4_0(_S120, u32(2155905152), excess_0[u32(2)]));
        var _S121 : vec2<u32> = entryPointParams_inputs_0[_S110.places_0[u32(3)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(3)] = _S121;
        var _S122 : u32 = _S121.x;
        var _S123 : u32 = _S121.y;
        excess_0[u32(3)] = dot4_0(_S122, u32(2155905152), dot4_0(_S123, u32(2155905152), excess_0[u32(3)]));
        var _S124 : u32 = thread_1 % u32(4) * u32(8);
        var _S125 : u32 = chunk_0 % u32(4);
        var _S126 : vec4<u32> = entryPointParams_weights_0[_S110.weights_0 + chunk_0 / u32(4) * u32(64) + _S124 + _S125];
        var _S127 : u32 = _S126.x;
        var _S128 : u32 = _S126.y;
        products_0[u32(0)][u32(0)] = dot4_0(_S113, _S127, dot4_0(_S114, _S128, products_0[u32(0)][u32(0)]));
        var _S129 : u32 = _S126.z;
        var _S130 : u32 = _S126.w;
        products_0[u32(0)][u32(2)] = dot4_0(_S113, _S129, dot4_0(_S114, _S130, products_0[u32(0)][u32(2)]));
        products_0[u32(1)][u32(0)] = dot4_0(_S116, _S127, dot4_0(_S117, _S128, products_0[u32(1)][u32(0)]));
        products_0[u32(1)][u32(2)] = dot4_0(_S116, _S129, dot4_0(_S117, _S130, products_0[u32(1)][u32(2)]));
        products_0[u32(2)][u32(0)] = dot4_0(_S119, _S127, dot4_0(_S120, _S128, products_0[u32(2)][u32(0)]));
        products_0[u32(2)][u32(2)] = dot4_0(_S119, _S129, dot4_0(_S120, _S130, products_0[u32(2)][u32(2)]));
        products_0[u32(3)][u32(0)] = dot4_0(_S122, _S127, dot4_0(_S123, _S128, products_0[u32(3)][u32(0)]));
        products_0[u32(3)][u32(2)] = dot4_0(_S122, _S129, dot4_0(_S123, _S130, products_0[u32(3)][u32(2)]));
        var _S131 : vec4<u32> = entryPointParams_weights_0[_S110.weights_0 + chunk_0 / u32(4) * u32(64) + _S124 + u32(4) + _S125];
        var _S132 : u32 = _S131.x;
        var _S133 : u32 = _S131.y;
        products_0[u32(0)][u32(1)] = dot4_0(_S113, _S132, dot4_0(_S114, _S133, products_0[u32(0)][u32(1)]));
        var _S134 : u32 = _S131.z;
        var _S135 : u32 = _S131.w;
        products_0[u32(0)][u32(3)] = dot4_0(_S113, _S134, dot4_0(_S114, _S135, products_0[u32(0)][u32(3)]));
        products_0[u32(1)][u32(1)] = dot4_0(_S116, _S132, dot4_0(_S117, _S133, products_0[u32(1)][u32(1)]));
        products_0[u32(1)][u32(3)] = dot4_0(_S116, _S134, dot4_0(_S117, _S135, products_0[u32(1)][u32(3)]));
        products_0[u32(2)][u32(1)] = dot4_0(_S119, _S132, dot4_0(_S120, _S133, products_0[u32(2)][u32(1)]));
        products_0[u32(2)][u32(3)] = dot4_0(_S119, _S134, dot4_0(_S120, _S135, products_0[u32(2)][u32(3)]));
        products_0[u32(3)][u32(1)] = dot4_0(_S122, _S132, dot4_0(_S123, _S133, products_0[u32(3)][u32(1)]));
        products_0[u32(3)][u32(3)] = dot4_0(_S122, _S134, dot4_0(_S123, _S135, products_0[u32(3)][u32(3)]));
        var _S136 : vec4<u32> = entryPointParams_weights_0[_S110.weights_0 + chunk_0 / u32(4) * u32(64) + u32(32) + _S124 + _S125];
        var _S137 : u32 = _S136.x;
        var _S138 : u32 = _S136.y;
        products_0[u32(0)][u32(4)] = dot4_0(_S113, _S137, dot4_0(_S114, _S138, products_0[u32(0)][u32(4)]));
        var _S139 : u32 = _S136.z;
        var _S140 : u32 = _S136.w;
        products_0[u32(0)][u32(6)] = dot4_0(_S113, _S139, dot4_0(_S114, _S140, products_0[u32(0)][u32(6)]));
        products_0[u32(1)][u32(4)] = dot4_0(_S116, _S137, dot4_0(_S117, _S138, products_0[u32(1)][u32(4)]));
        products_0[u32(1)][u32(6)] = dot4_0(_S116, _S139, dot4_0(_S117, _S140, products_0[u32(1)][u32(6)]));
        products_0[u32(2)][u32(4)] = dot4_0(_S119, _S137, dot4_0(_S120, _S138, products_0[u32(2)][u32(4)]));
        products_0[u32(2)][u32(6)] = dot4_0(_S119, _S139, dot4_0(_S120, _S140, products_0[u32(2)][u32(6)]));
        products_0[u32(3)][u32(4)] = dot4_0(_S122, _S137, dot4_0(_S123, _S138, products_0[u32(3)][u32(4)]));
        products_0[u32(3)][u32(6)] = dot4_0(_S122, _S139, dot4_0(_S123, _S140, products_0[u32(3)][u32(6)]));
        var _S141 : vec4<u32> = entryPointParams_weights_0[_S110.weights_0 + chunk_0 / u32(4) * u32(64) + u32(32) + _S124 + u32(4) + _S125];
        var _S142 : u32 = _S141.x;
        var _S143 : u32 = _S141.y;
        products_0[u32(0)][u32(5)] = dot4_0(_S113, _S142, dot4_0(_S114, _S143, products_0[u32(0)][u32(5)]));
        var _S144 : u32 = _S141.z;
        var _S145 : u32 = _S141.w;
        products_0[u32(0)][u32(7)] = dot4_0(_S113, _S144, dot4_0(_S114, _S145, products_0[u32(0)][u32(7)]));
        products_0[u32(1)][u32(5)] = dot4_0(_S116, _S142, dot4_0(_S117, _S143, products_0[u32(1)][u32(5)]));
        products_0[u32(1)][u32(7)] = dot4_0(_S116, _S144, dot4_0(_S117, _S145, products_0[u32(1)][u32(7)]));
        products_0[u32(2)][u32(5)] = dot4_0(_S119, _S142, dot4_0(_S120, _S143, products_0[u32(2)][u32(5)]));
        products_0[u32(2)][u32(7)] = dot4_0(_S119, _S144, dot4_0(_S120, _S145, products_0[u32(2)][u32(7)]));
        products_0[u32(3)][u32(5)] = dot4_0(_S122, _S142, dot4_0(_S123, _S143, products_0[u32(3)][u32(5)]));
        products_0[u32(3)][u32(7)] = dot4_0(_S122, _S144, dot4_0(_S123, _S145, products_0[u32(3)][u32(7)]));
        chunk_0 = chunk_0 + u32(1);
    }
    var sums_0 : array<array<i32, i32(8)>, i32(4)>;
    sums_0[u32(0)][u32(0)] = i32(products_0[u32(0)][u32(0)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(1)] = i32(products_0[u32(0)][u32(1)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(2)] = i32(products_0[u32(0)][u32(2)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(3)] = i32(products_0[u32(0)][u32(3)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(4)] = i32(products_0[u32(0)][u32(4)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(5)] = i32(products_0[u32(0)][u32(5)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(6)] = i32(products_0[u32(0)][u32(6)] - excess_0[u32(0)]);
    sums_0[u32(0)][u32(7)] = i32(products_0[u32(0)][u32(7)] - excess_0[u32(0)]);
    sums_0[u32(1)][u32(0)] = i32(products_0[u32(1)][u32(0)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(1)] = i32(products_0[u32(1)][u32(1)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(2)] = i32(products_0[u32(1)][u32(2)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(3)] = i32(products_0[u32(1)][u32(3)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(4)] = i32(products_0[u32(1)][u32(4)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(5)] = i32(products_0[u32(1)][u32(5)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(6)] = i32(products_0[u32(1)][u32(6)] - excess_0[u32(1)]);
    sums_0[u32(1)][u32(7)] = i32(products_0[u32(1)][u32(7)] - excess_0[u32(1)]);
    sums_0[u32(2)][u32(0)] = i32(products_0[u32(2)][u32(0)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(1)] = i32(products_0[u32(2)][u32(1)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(2)] = i32(products_0[u32(2)][u32(2)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(3)] = i32(products_0[u32(2)][u32(3)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(4)] = i32(products_0[u32(2)][u32(4)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(5)] = i32(products_0[u32(2)][u32(5)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(6)] = i32(products_0[u32(2)][u32(6)] - excess_0[u32(2)]);
    sums_0[u32(2)][u32(7)] = i32(products_0[u32(2)][u32(7)] - excess_0[u32(2)]);
    sums_0[u32(3)][u32(0)] = i32(products_0[u32(3)][u32(0)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(1)] = i32(products_0[u32(3)][u32(1)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(2)] = i32(products_0[u32(3)][u32(2)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(3)] = i32(products_0[u32(3)][u32(3)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(4)] = i32(products_0[u32(3)][u32(4)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(5)] = i32(products_0[u32(3)][u32(5)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(6)] = i32(products_0[u32(3)][u32(6)] - excess_0[u32(3)]);
    sums_0[u32(3)][u32(7)] = i32(products_0[u32(3)][u32(7)] - excess_0[u32(3)]);
    var _S146 : ConvolutionParameters_std140_0 = entryPointParams_0.parameters_0;
    Tile_store_0(_S110, &(_S146), sums_0);
    return;
}

