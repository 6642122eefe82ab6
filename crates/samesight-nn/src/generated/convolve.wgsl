struct ConvolutionParameters_std140_0
{
    @align(16) outputs_0 : u32,
    @align(4) channels_0 : u32,
    @align(8) chunks_0 : u32,
    @align(4) patch_step_0 : u32,
    @align(16) step_y_0 : u32,
    @align(4) step_x_0 : u32,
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

var<workgroup> table_0 : array<u32, i32(512)>;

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

fn dot4_0( a_1 : u32,  b_1 : u32,  sum_0 : u32) -> u32
{
    return ((dot4U8Packed((a_1), (b_1)) + (sum_0)));
}

struct Tile_0
{
     first_output_0 : u32,
     first_channel_0 : u32,
     starts_0 : array<u32, i32(4)>,
     weights_0 : u32,
};

fn Tile_x24init_0( _S6 : ptr<function, ConvolutionParameters_std140_0>,  _S7 : u32,  _S8 : u32) -> Tile_0
{
    var _S9 : u32 = (*_S6).chunks_0;
    var _S10 : u32 = (*_S6).channels_0;
    var _S11 : u32 = (*_S6).chunks_0 + u32(4) * (*_S6).channels_0;
    table_0[_S8] = entryPointParams_words_0[_S11 + _S8];
    table_0[u32(128) + _S8] = entryPointParams_words_0[_S11 + u32(128) + _S8];
    table_0[u32(256) + _S8] = entryPointParams_words_0[_S11 + u32(256) + _S8];
    table_0[u32(384) + _S8] = entryPointParams_words_0[_S11 + u32(384) + _S8];
    var blocks_0 : u32 = _S10 / u32(32);
    var _S12 : u32 = (*_S6).pools_0;
    var _S13 : Tile_0;
    var _S14 : bool = ((*_S6).pools_0) != u32(0);
    var _S15 : u32 = _S7 / blocks_0;
    var _S16 : u32 = _S15 * u32(32) + _S8 / u32(4);
    var _S17 : u32 = _S7 / blocks_0;
    _S13.first_output_0 = select(_S17 * u32(128) + _S8 / u32(32) * u32(32) + _S8 % u32(32) / u32(4), _S16, _S14);
    var _S18 : u32 = _S7 % blocks_0;
    _S13.first_channel_0 = _S18 * u32(32) + _S8 % u32(4) * u32(8);
    _S13.weights_0 = _S18 * _S9 * u32(16);
    var _S19 : u32 = (*_S6).outputs_0 - u32(1);
    var _S20 : vec3<u32> = locate_0(&((*_S6)), min(_S13.first_output_0, _S19));
    var _S21 : u32 = (*_S6).patch_step_0;
    var _S22 : u32 = (*_S6).step_y_0;
    var _S23 : u32 = (*_S6).step_x_0;
    _S13.starts_0[u32(0)] = _S20.z * (*_S6).patch_step_0 + (((_S20.y) << (_S12))) * (*_S6).step_y_0 + (((_S20.x) << (_S12))) * (*_S6).step_x_0;
    var _S24 : u32 = u32(1) - _S12;
    var _S25 : vec3<u32> = locate_0(&((*_S6)), min(_S13.first_output_0 + u32(8) * _S24, _S19));
    _S13.starts_0[u32(1)] = _S25.z * _S21 + (((_S25.y) << (_S12))) * _S22 + ((((_S25.x) << (_S12))) + _S12) * _S23;
    var _S26 : vec3<u32> = locate_0(&((*_S6)), min(_S13.first_output_0 + u32(16) * _S24, _S19));
    _S13.starts_0[u32(2)] = _S26.z * _S21 + ((((_S26.y) << (_S12))) + _S12) * _S22 + (((_S26.x) << (_S12))) * _S23;
    var _S27 : vec3<u32> = locate_0(&((*_S6)), min(_S13.first_output_0 + u32(24) * _S24, _S19));
    _S13.starts_0[u32(3)] = _S27.z * _S21 + ((((_S27.y) << (_S12))) + _S12) * _S22 + ((((_S27.x) << (_S12))) + _S12) * _S23;
    return _S13;
}

fn load4_0( _S28 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_words_0[_S28], entryPointParams_words_0[_S28 + u32(1)], entryPointParams_words_0[_S28 + u32(2)], entryPointParams_words_0[_S28 + u32(3)]);
}

fn Tile_store_0( _S29 : Tile_0,  _S30 : ptr<function, ConvolutionParameters_std140_0>,  _S31 : array<array<i32, i32(8)>, i32(4)>)
{
    var _S32 : u32 = (*_S30).border_0;
    var _S33 : u32 = (*_S30).side_0 + u32(2) * (*_S30).border_0;
    workgroupBarrier();
    var _S34 : u32 = (*_S30).pools_0;
    var _S35 : bool = ((*_S30).pools_0) == u32(0);
    var _S36 : u32 = (*_S30).outputs_0;
    var sum_1 : i32;
    if((((true | (_S35))) & (((_S29.first_output_0) < ((*_S30).outputs_0)))))
    {
        var bytes_0 : array<u32, i32(2)>;
        bytes_0[i32(0)] = u32(0);
        bytes_0[i32(1)] = u32(0);
        var _S37 : bool = (true & ((_S34 != u32(0))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(0)], _S31[i32(1)][u32(0)]), max(_S31[i32(2)][u32(0)], _S31[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(0)];
        }
        var _S38 : u32 = (*_S30).chunks_0;
        var _S39 : vec4<i32> = vec4<i32>(load4_0((*_S30).chunks_0 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S40 : i32 = _S39.w;
        var entry_0 : u32 = u32(clamp(((clamp(((sum_1 + _S39.x) >> (u32(_S39.y))), - _S40, _S40) * _S39.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((((((table_0[entry_0 / u32(4)]) >> ((entry_0 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(1)], _S31[i32(1)][u32(1)]), max(_S31[i32(2)][u32(1)], _S31[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(1)];
        }
        var _S41 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(4) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S42 : i32 = _S41.w;
        var entry_1 : u32 = u32(clamp(((clamp(((sum_1 + _S41.x) >> (u32(_S41.y))), - _S42, _S42) * _S41.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((((((table_0[entry_1 / u32(4)]) >> ((entry_1 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(2)], _S31[i32(1)][u32(2)]), max(_S31[i32(2)][u32(2)], _S31[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(2)];
        }
        var _S43 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(8) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S44 : i32 = _S43.w;
        var entry_2 : u32 = u32(clamp(((clamp(((sum_1 + _S43.x) >> (u32(_S43.y))), - _S44, _S44) * _S43.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((((((table_0[entry_2 / u32(4)]) >> ((entry_2 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(3)], _S31[i32(1)][u32(3)]), max(_S31[i32(2)][u32(3)], _S31[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(3)];
        }
        var _S45 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(12) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S46 : i32 = _S45.w;
        var entry_3 : u32 = u32(clamp(((clamp(((sum_1 + _S45.x) >> (u32(_S45.y))), - _S46, _S46) * _S45.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(0)] = ((bytes_0[u32(0)]) | ((((((((table_0[entry_3 / u32(4)]) >> ((entry_3 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(4)], _S31[i32(1)][u32(4)]), max(_S31[i32(2)][u32(4)], _S31[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(4)];
        }
        var _S47 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(16) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S48 : i32 = _S47.w;
        var entry_4 : u32 = u32(clamp(((clamp(((sum_1 + _S47.x) >> (u32(_S47.y))), - _S48, _S48) * _S47.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((((((table_0[entry_4 / u32(4)]) >> ((entry_4 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(5)], _S31[i32(1)][u32(5)]), max(_S31[i32(2)][u32(5)], _S31[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(5)];
        }
        var _S49 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(20) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S50 : i32 = _S49.w;
        var entry_5 : u32 = u32(clamp(((clamp(((sum_1 + _S49.x) >> (u32(_S49.y))), - _S50, _S50) * _S49.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((((((table_0[entry_5 / u32(4)]) >> ((entry_5 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(6)], _S31[i32(1)][u32(6)]), max(_S31[i32(2)][u32(6)], _S31[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(6)];
        }
        var _S51 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(24) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S52 : i32 = _S51.w;
        var entry_6 : u32 = u32(clamp(((clamp(((sum_1 + _S51.x) >> (u32(_S51.y))), - _S52, _S52) * _S51.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((((((table_0[entry_6 / u32(4)]) >> ((entry_6 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S37)
        {
            sum_1 = max(max(_S31[u32(0)][u32(7)], _S31[i32(1)][u32(7)]), max(_S31[i32(2)][u32(7)], _S31[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S31[u32(0)][u32(7)];
        }
        var _S53 : vec4<i32> = vec4<i32>(load4_0(_S38 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(28) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S54 : i32 = _S53.w;
        var entry_7 : u32 = u32(clamp(((clamp(((sum_1 + _S53.x) >> (u32(_S53.y))), - _S54, _S54) * _S53.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_0[u32(1)] = ((bytes_0[u32(1)]) | ((((((((table_0[entry_7 / u32(4)]) >> ((entry_7 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        var _S55 : vec3<u32> = locate_0(&((*_S30)), _S29.first_output_0);
        entryPointParams_outputs_0[(((_S55.z * _S33 + _S55.y + _S32) * _S33 + _S55.x + _S32) * (*_S30).channels_0 + _S29.first_channel_0) / u32(8)] = vec2<u32>(bytes_0[i32(0)], bytes_0[i32(1)]);
    }
    var output_1 : u32 = _S29.first_output_0 + u32(8);
    var _S56 : bool = (false | (_S35));
    if((_S56 & ((output_1 < _S36))))
    {
        var bytes_1 : array<u32, i32(2)>;
        bytes_1[i32(0)] = u32(0);
        bytes_1[i32(1)] = u32(0);
        var _S57 : bool = (false & ((_S34 != u32(0))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(0)], _S31[i32(1)][u32(0)]), max(_S31[i32(2)][u32(0)], _S31[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(0)];
        }
        var _S58 : u32 = (*_S30).chunks_0;
        var _S59 : vec4<i32> = vec4<i32>(load4_0((*_S30).chunks_0 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S60 : i32 = _S59.w;
        var entry_8 : u32 = u32(clamp(((clamp(((sum_1 + _S59.x) >> (u32(_S59.y))), - _S60, _S60) * _S59.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((((((table_0[entry_8 / u32(4)]) >> ((entry_8 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(1)], _S31[i32(1)][u32(1)]), max(_S31[i32(2)][u32(1)], _S31[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(1)];
        }
        var _S61 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(4) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S62 : i32 = _S61.w;
        var entry_9 : u32 = u32(clamp(((clamp(((sum_1 + _S61.x) >> (u32(_S61.y))), - _S62, _S62) * _S61.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((((((table_0[entry_9 / u32(4)]) >> ((entry_9 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(2)], _S31[i32(1)][u32(2)]), max(_S31[i32(2)][u32(2)], _S31[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(2)];
        }
        var _S63 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(8) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S64 : i32 = _S63.w;
        var entry_10 : u32 = u32(clamp(((clamp(((sum_1 + _S63.x) >> (u32(_S63.y))), - _S64, _S64) * _S63.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((((((table_0[entry_10 / u32(4)]) >> ((entry_10 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(3)], _S31[i32(1)][u32(3)]), max(_S31[i32(2)][u32(3)], _S31[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(3)];
        }
        var _S65 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(12) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S66 : i32 = _S65.w;
        var entry_11 : u32 = u32(clamp(((clamp(((sum_1 + _S65.x) >> (u32(_S65.y))), - _S66, _S66) * _S65.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(0)] = ((bytes_1[u32(0)]) | ((((((((table_0[entry_11 / u32(4)]) >> ((entry_11 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(4)], _S31[i32(1)][u32(4)]), max(_S31[i32(2)][u32(4)], _S31[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(4)];
        }
        var _S67 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(16) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S68 : i32 = _S67.w;
        var entry_12 : u32 = u32(clamp(((clamp(((sum_1 + _S67.x) >> (u32(_S67.y))), - _S68, _S68) * _S67.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((((((table_0[entry_12 / u32(4)]) >> ((entry_12 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(5)], _S31[i32(1)][u32(5)]), max(_S31[i32(2)][u32(5)], _S31[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(5)];
        }
        var _S69 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(20) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S70 : i32 = _S69.w;
        var entry_13 : u32 = u32(clamp(((clamp(((sum_1 + _S69.x) >> (u32(_S69.y))), - _S70, _S70) * _S69.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((((((table_0[entry_13 / u32(4)]) >> ((entry_13 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(6)], _S31[i32(1)][u32(6)]), max(_S31[i32(2)][u32(6)], _S31[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(6)];
        }
        var _S71 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(24) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S72 : i32 = _S71.w;
        var entry_14 : u32 = u32(clamp(((clamp(((sum_1 + _S71.x) >> (u32(_S71.y))), - _S72, _S72) * _S71.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((((((table_0[entry_14 / u32(4)]) >> ((entry_14 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S57)
        {
            sum_1 = max(max(_S31[u32(1)][u32(7)], _S31[i32(1)][u32(7)]), max(_S31[i32(2)][u32(7)], _S31[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S31[u32(1)][u32(7)];
        }
        var _S73 : vec4<i32> = vec4<i32>(load4_0(_S58 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(28) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S74 : i32 = _S73.w;
        var entry_15 : u32 = u32(clamp(((clamp(((sum_1 + _S73.x) >> (u32(_S73.y))), - _S74, _S74) * _S73.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_1[u32(1)] = ((bytes_1[u32(1)]) | ((((((((table_0[entry_15 / u32(4)]) >> ((entry_15 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        var _S75 : vec3<u32> = locate_0(&((*_S30)), output_1);
        entryPointParams_outputs_0[(((_S75.z * _S33 + _S75.y + _S32) * _S33 + _S75.x + _S32) * (*_S30).channels_0 + _S29.first_channel_0) / u32(8)] = vec2<u32>(bytes_1[i32(0)], bytes_1[i32(1)]);
    }
    var output_2 : u32 = _S29.first_output_0 + u32(16);
    if((_S56 & ((output_2 < _S36))))
    {
        var bytes_2 : array<u32, i32(2)>;
        bytes_2[i32(0)] = u32(0);
        bytes_2[i32(1)] = u32(0);
        var _S76 : bool = (false & ((_S34 != u32(0))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(0)], _S31[i32(1)][u32(0)]), max(_S31[i32(2)][u32(0)], _S31[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(0)];
        }
        var _S77 : u32 = (*_S30).chunks_0;
        var _S78 : vec4<i32> = vec4<i32>(load4_0((*_S30).chunks_0 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S79 : i32 = _S78.w;
        var entry_16 : u32 = u32(clamp(((clamp(((sum_1 + _S78.x) >> (u32(_S78.y))), - _S79, _S79) * _S78.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((((((table_0[entry_16 / u32(4)]) >> ((entry_16 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(1)], _S31[i32(1)][u32(1)]), max(_S31[i32(2)][u32(1)], _S31[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(1)];
        }
        var _S80 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(4) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S81 : i32 = _S80.w;
        var entry_17 : u32 = u32(clamp(((clamp(((sum_1 + _S80.x) >> (u32(_S80.y))), - _S81, _S81) * _S80.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((((((table_0[entry_17 / u32(4)]) >> ((entry_17 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(2)], _S31[i32(1)][u32(2)]), max(_S31[i32(2)][u32(2)], _S31[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(2)];
        }
        var _S82 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(8) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S83 : i32 = _S82.w;
        var entry_18 : u32 = u32(clamp(((clamp(((sum_1 + _S82.x) >> (u32(_S82.y))), - _S83, _S83) * _S82.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((((((table_0[entry_18 / u32(4)]) >> ((entry_18 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(3)], _S31[i32(1)][u32(3)]), max(_S31[i32(2)][u32(3)], _S31[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(3)];
        }
        var _S84 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(12) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S85 : i32 = _S84.w;
        var entry_19 : u32 = u32(clamp(((clamp(((sum_1 + _S84.x) >> (u32(_S84.y))), - _S85, _S85) * _S84.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(0)] = ((bytes_2[u32(0)]) | ((((((((table_0[entry_19 / u32(4)]) >> ((entry_19 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(4)], _S31[i32(1)][u32(4)]), max(_S31[i32(2)][u32(4)], _S31[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(4)];
        }
        var _S86 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(16) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S87 : i32 = _S86.w;
        var entry_20 : u32 = u32(clamp(((clamp(((sum_1 + _S86.x) >> (u32(_S86.y))), - _S87, _S87) * _S86.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((((((table_0[entry_20 / u32(4)]) >> ((entry_20 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(5)], _S31[i32(1)][u32(5)]), max(_S31[i32(2)][u32(5)], _S31[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(5)];
        }
        var _S88 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(20) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S89 : i32 = _S88.w;
        var entry_21 : u32 = u32(clamp(((clamp(((sum_1 + _S88.x) >> (u32(_S88.y))), - _S89, _S89) * _S88.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((((((table_0[entry_21 / u32(4)]) >> ((entry_21 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(6)], _S31[i32(1)][u32(6)]), max(_S31[i32(2)][u32(6)], _S31[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(6)];
        }
        var _S90 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(24) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S91 : i32 = _S90.w;
        var entry_22 : u32 = u32(clamp(((clamp(((sum_1 + _S90.x) >> (u32(_S90.y))), - _S91, _S91) * _S90.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((((((table_0[entry_22 / u32(4)]) >> ((entry_22 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S76)
        {
            sum_1 = max(max(_S31[u32(2)][u32(7)], _S31[i32(1)][u32(7)]), max(_S31[i32(2)][u32(7)], _S31[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S31[u32(2)][u32(7)];
        }
        var _S92 : vec4<i32> = vec4<i32>(load4_0(_S77 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(28) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S93 : i32 = _S92.w;
        var entry_23 : u32 = u32(clamp(((clamp(((sum_1 + _S92.x) >> (u32(_S92.y))), - _S93, _S93) * _S92.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_2[u32(1)] = ((bytes_2[u32(1)]) | ((((((((table_0[entry_23 / u32(4)]) >> ((entry_23 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        var _S94 : vec3<u32> = locate_0(&((*_S30)), output_2);
        entryPointParams_outputs_0[(((_S94.z * _S33 + _S94.y + _S32) * _S33 + _S94.x + _S32) * (*_S30).channels_0 + _S29.first_channel_0) / u32(8)] = vec2<u32>(bytes_2[i32(0)], bytes_2[i32(1)]);
    }
    var output_3 : u32 = _S29.first_output_0 + u32(24);
    if((_S56 & ((output_3 < _S36))))
    {
        var bytes_3 : array<u32, i32(2)>;
        bytes_3[i32(0)] = u32(0);
        bytes_3[i32(1)] = u32(0);
        var _S95 : bool = (false & ((_S34 != u32(0))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(0)], _S31[i32(1)][u32(0)]), max(_S31[i32(2)][u32(0)], _S31[i32(3)][u32(0)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(0)];
        }
        var _S96 : u32 = (*_S30).chunks_0;
        var _S97 : vec4<i32> = vec4<i32>(load4_0((*_S30).chunks_0 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S98 : i32 = _S97.w;
        var entry_24 : u32 = u32(clamp(((clamp(((sum_1 + _S97.x) >> (u32(_S97.y))), - _S98, _S98) * _S97.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((((((table_0[entry_24 / u32(4)]) >> ((entry_24 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(1)], _S31[i32(1)][u32(1)]), max(_S31[i32(2)][u32(1)], _S31[i32(3)][u32(1)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(1)];
        }
        var _S99 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(4) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S100 : i32 = _S99.w;
        var entry_25 : u32 = u32(clamp(((clamp(((sum_1 + _S99.x) >> (u32(_S99.y))), - _S100, _S100) * _S99.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((((((table_0[entry_25 / u32(4)]) >> ((entry_25 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(2)], _S31[i32(1)][u32(2)]), max(_S31[i32(2)][u32(2)], _S31[i32(3)][u32(2)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(2)];
        }
        var _S101 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(8) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S102 : i32 = _S101.w;
        var entry_26 : u32 = u32(clamp(((clamp(((sum_1 + _S101.x) >> (u32(_S101.y))), - _S102, _S102) * _S101.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((((((table_0[entry_26 / u32(4)]) >> ((entry_26 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(3)], _S31[i32(1)][u32(3)]), max(_S31[i32(2)][u32(3)], _S31[i32(3)][u32(3)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(3)];
        }
        var _S103 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(12) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S104 : i32 = _S103.w;
        var entry_27 : u32 = u32(clamp(((clamp(((sum_1 + _S103.x) >> (u32(_S103.y))), - _S104, _S104) * _S103.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(0)] = ((bytes_3[u32(0)]) | ((((((((table_0[entry_27 / u32(4)]) >> ((entry_27 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(4)], _S31[i32(1)][u32(4)]), max(_S31[i32(2)][u32(4)], _S31[i32(3)][u32(4)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(4)];
        }
        var _S105 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(16) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S106 : i32 = _S105.w;
        var entry_28 : u32 = u32(clamp(((clamp(((sum_1 + _S105.x) >> (u32(_S105.y))), - _S106, _S106) * _S105.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((((((table_0[entry_28 / u32(4)]) >> ((entry_28 % u32(4) * u32(8))))) & (u32(255)))) << (u32(0))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(5)], _S31[i32(1)][u32(5)]), max(_S31[i32(2)][u32(5)], _S31[i32(3)][u32(5)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(5)];
        }
        var _S107 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(20) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S108 : i32 = _S107.w;
        var entry_29 : u32 = u32(clamp(((clamp(((sum_1 + _S107.x) >> (u32(_S107.y))), - _S108, _S108) * _S107.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((((((table_0[entry_29 / u32(4)]) >> ((entry_29 % u32(4) * u32(8))))) & (u32(255)))) << (u32(8))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(6)], _S31[i32(1)][u32(6)]), max(_S31[i32(2)][u32(6)], _S31[i32(3)][u32(6)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(6)];
        }
        var _S109 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(24) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S110 : i32 = _S109.w;
        var entry_30 : u32 = u32(clamp(((clamp(((sum_1 + _S109.x) >> (u32(_S109.y))), - _S110, _S110) * _S109.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((((((table_0[entry_30 / u32(4)]) >> ((entry_30 % u32(4) * u32(8))))) & (u32(255)))) << (u32(16))))));
        if(_S95)
        {
            sum_1 = max(max(_S31[u32(3)][u32(7)], _S31[i32(1)][u32(7)]), max(_S31[i32(2)][u32(7)], _S31[i32(3)][u32(7)]));
        }
        else
        {
            sum_1 = _S31[u32(3)][u32(7)];
        }
        var _S111 : vec4<i32> = vec4<i32>(load4_0(_S96 + u32(4) * (_S29.first_channel_0 / u32(32) * u32(32) + u32(28) + _S29.first_channel_0 / u32(8) % u32(4))));
        var _S112 : i32 = _S111.w;
        var entry_31 : u32 = u32(clamp(((clamp(((sum_1 + _S111.x) >> (u32(_S111.y))), - _S112, _S112) * _S111.z + i32(131072)) >> (u32(18))), i32(-1023), i32(1023)) + i32(1023));
        bytes_3[u32(1)] = ((bytes_3[u32(1)]) | ((((((((table_0[entry_31 / u32(4)]) >> ((entry_31 % u32(4) * u32(8))))) & (u32(255)))) << (u32(24))))));
        var _S113 : vec3<u32> = locate_0(&((*_S30)), output_3);
        entryPointParams_outputs_0[(((_S113.z * _S33 + _S113.y + _S32) * _S33 + _S113.x + _S32) * (*_S30).channels_0 + _S29.first_channel_0) / u32(8)] = vec2<u32>(bytes_3[i32(0)], bytes_3[i32(1)]);
    }
    return;
}

@compute
@workgroup_size(128, 1, 1)
fn convolve(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var _S114 : u32 = group_0.x;
    var _S115 : ConvolutionParameters_std140_0 = entryPointParams_0.parameters_0;
    var _S116 : Tile_0 = Tile_x24init_0(&(_S115), _S114, thread_0);
    var _S117 : array<u32, i32(8)> = array<u32, i32(8)>(u32(0), u32(0), u32(0), u32(0), u32(0), u32(0), u32(0), u32(0));
    var products_0 : array<array<u32, i32(8)>, i32(4)>;
    products_0[i32(0)] = _S117;
    products_0[i32(1)] = _S117;
    products_0[i32(2)] = _S117;
    products_0[i32(3)] = _S117;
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
        var _S118 : vec2<u32> = entryPointParams_inputs_0[_S116.starts_0[u32(0)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(0)] = _S118;
        var _S119 : u32 = _S118.x;
        var _S120 : u32 = _S118.y;
        excess_0[u32(0)] = dot4_0(_S119, u32(2155905152), dot4_0(_S120, u32(2155905152), excess_0[u32(0)]));
        var _S121 : vec2<u32> = entryPointParams_inputs_0[_S116.starts_0[u32(1)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(1)] = _S121;
        var _S122 : u32 = _S121.x;
        var _S123 : u32 = _S121.y;
        excess_0[u32(1)] = dot4_0(_S122, u32(2155905152), dot4_0(_S123, u32(2155905152), excess_0[u32(1)]));
        var _S124 : vec2<u32> = entryPointParams_inputs_0[_S116.starts_0[u32(2)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(2)] = _S124;
        var _S125 : u32 = _S124.x;
        var _S126 : u32 = _S124.y;
        excess_0[u32(2)] = dot4_0(_S125, u32(2155905152), dot4_0(_S126, u32(2155905152), excess_0[u32(2)]));
        var _S127 : vec2<u32> = entryPointParams_inputs_0[_S116.starts_0[u32(3)] + entryPointParams_words_0[chunk_0]];
        bytes_4[u32(3)] = _S127;
        var _S128 : u32 = _S127.x;
        var _S129 : u32 = _S127.y;
        excess_0[u32(3)] = dot4_0(_S128, u32(2155905152), dot4_0(_S129, u32(2155905152), excess_0[u32(3)]));
        var _S130 : u32 = thread_0 % u32(4) * u32(8);
        var _S131 : u32 = chunk_0 % u32(4);
        var _S132 : vec4<u32> = entryPointParams_weights_0[_S116.weights_0 + chunk_0 / u32(4) * u32(64) + _S130 + _S131];
        var _S133 : u32 = _S132.x;
        var _S134 : u32 = _S132.y;
        products_0[u32(0)][u32(0)] = dot4_0(_S119, _S133, dot4_0(_S120, _S134, products_0[u32(0)][u32(0)]));
        var _S135 : u32 = _S132.z;
        var _S136 : u32 = _S132.w;
        products_0[u32(0)][u32(2)] = dot4_0(_S119, _S135, dot4_0(_S120, _S136, products_0[u32(0)][u32(2)]));
        products_0[u32(1)][u32(0)] = dot4_0(_S122, _S133, dot4_0(_S123, _S134, products_0[u32(1)][u32(0)]));
        products_0[u32(1)][u32(2)] = dot4_0(_S122, _S135, dot4_0(_S123, _S136, products_0[u32(1)][u32(2)]));
        products_0[u32(2)][u32(0)] = dot4_0(_S125, _S133, dot4_0(_S126, _S134, products_0[u32(2)][u32(0)]));
        products_0[u32(2)][u32(2)] = dot4_0(_S125, _S135, dot4_0(_S126, _S136, products_0[u32(2)][u32(2)]));
        products_0[u32(3)][u32(0)] = dot4_0(_S128, _S133, dot4_0(_S129, _S134, products_0[u32(3)][u32(0)]));
        products_0[u32(3)][u32(2)] = dot4_0(_S128, _S135, dot4_0(_S129, _S136, products_0[u32(3)][u32(2)]));
        var _S137 : vec4<u32> = entryPointParams_weights_0[_S116.weights_0 + chunk_0 / u32(4) * u32(64) + _S130 + u32(4) + _S131];
        var _S138 : u32 = _S137.x;
        var _S139 : u32 = _S137.y;
        products_0[u32(0)][u32(1)] = dot4_0(_S119, _S138, dot4_0(_S120, _S139, products_0[u32(0)][u32(1)]));
        var _S140 : u32 = _S137.z;
        var _S141 : u32 = _S137.w;
        products_0[u32(0)][u32(3)] = dot4_0(_S119, _S140, dot4_0(_S120, _S141, products_0[u32(0)][u32(3)]));
        products_0[u32(1)][u32(1)] = dot4_0(_S122, _S138, dot4_0(_S123, _S139, products_0[u32(1)][u32(1)]));
        products_0[u32(1)][u32(3)] = dot4_0(_S122, _S140, dot4_0(_S123, _S141, products_0[u32(1)][u32(3)]));
        products_0[u32(2)][u32(1)] = dot4_0(_S125, _S138, dot4_0(_S126, _S139, products_0[u32(2)][u32(1)]));
        products_0[u32(2)][u32(3)] = dot4_0(_S125, _S140, dot4_0(_S126, _S141, products_0[u32(2)][u32(3)]));
        products_0[u32(3)][u32(1)] = dot4_0(_S128, _S138, dot4_0(_S129, _S139, products_0[u32(3)][u32(1)]));
        products_0[u32(3)][u32(3)] = dot4_0(_S128, _S140, dot4_0(_S129, _S141, products_0[u32(3)][u32(3)]));
        var _S142 : vec4<u32> = entryPointParams_weights_0[_S116.weights_0 + chunk_0 / u32(4) * u32(64) + u32(32) + _S130 + _S131];
        var _S143 : u32 = _S142.x;
        var _S144 : u32 = _S142.y;
        products_0[u32(0)][u32(4)] = dot4_0(_S119, _S143, dot4_0(_S120, _S144, products_0[u32(0)][u32(4)]));
        var _S145 : u32 = _S142.z;
        var _S146 : u32 = _S142.w;
        products_0[u32(0)][u32(6)] = dot4_0(_S119, _S145, dot4_0(_S120, _S146, products_0[u32(0)][u32(6)]));
        products_0[u32(1)][u32(4)] = dot4_0(_S122, _S143, dot4_0(_S123, _S144, products_0[u32(1)][u32(4)]));
        products_0[u32(1)][u32(6)] = dot4_0(_S122, _S145, dot4_0(_S123, _S146, products_0[u32(1)][u32(6)]));
        products_0[u32(2)][u32(4)] = dot4_0(_S125, _S143, dot4_0(_S126, _S144, products_0[u32(2)][u32(4)]));
        products_0[u32(2)][u32(6)] = dot4_0(_S125, _S145, dot4_0(_S126, _S146, products_0[u32(2)][u32(6)]));
        products_0[u32(3)][u32(4)] = dot4_0(_S128, _S143, dot4_0(_S129, _S144, products_0[u32(3)][u32(4)]));
        products_0[u32(3)][u32(6)] = dot4_0(_S128, _S145, dot4_0(_S129, _S146, products_0[u32(3)][u32(6)]));
        var _S147 : vec4<u32> = entryPointParams_weights_0[_S116.weights_0 + chunk_0 / u32(4) * u32(64) + u32(32) + _S130 + u32(4) + _S131];
        var _S148 : u32 = _S147.x;
        var _S149 : u32 = _S147.y;
        products_0[u32(0)][u32(5)] = dot4_0(_S119, _S148, dot4_0(_S120, _S149, products_0[u32(0)][u32(5)]));
        var _S150 : u32 = _S147.z;
        var _S151 : u32 = _S147.w;
        products_0[u32(0)][u32(7)] = dot4_0(_S119, _S150, dot4_0(_S120, _S151, products_0[u32(0)][u32(7)]));
        products_0[u32(1)][u32(5)] = dot4_0(_S122, _S148, dot4_0(_S123, _S149, products_0[u32(1)][u32(5)]));
        products_0[u32(1)][u32(7)] = dot4_0(_S122, _S150, dot4_0(_S123, _S151, products_0[u32(1)][u32(7)]));
        products_0[u32(2)][u32(5)] = dot4_0(_S125, _S148, dot4_0(_S126, _S149, products_0[u32(2)][u32(5)]));
        products_0[u32(2)][u32(7)] = dot4_0(_S125, _S150, dot4_0(_S126, _S151, products_0[u32(2)][u32(7)]));
        products_0[u32(3)][u32(5)] = dot4_0(_S128, _S148, dot4_0(_S129, _S149, products_0[u32(3)][u32(5)]));
        products_0[u32(3)][u32(7)] = dot4_0(_S128, _S150, dot4_0(_S129, _S151, products_0[u32(3)][u32(7)]));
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
    var _S152 : ConvolutionParameters_std140_0 = entryPointParams_0.parameters_0;
    Tile_store_0(_S116, &(_S152), sums_0);
    return;
}

