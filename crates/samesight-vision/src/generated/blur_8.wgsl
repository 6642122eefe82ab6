struct BlurParameters_std140_0
{
    @align(16) taps_0 : array<vec4<u32>, i32(3)>,
    @align(16) entry_0 : u32,
    @align(4) source_0 : u32,
    @align(8) target_0 : u32,
    @align(4) halve_0 : u32,
    @align(16) image_pitch_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : BlurParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_octaves_0 : array<vec4<u32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_levels_0 : array<u32>;

struct Octave_0
{
     start_0 : u32,
     plane_0 : u32,
     stride_0 : u32,
     width_0 : u32,
     height_0 : u32,
     first_tile_0 : u32,
     tiles_x_0 : u32,
     number_0 : u32,
};

fn rows_needed_0( octave_0 : Octave_0,  corner_0 : vec2<u32>) -> u32
{
    return min(octave_0.height_0 - corner_0.y, u32(96)) + u32(16);
}

var<workgroup> tile_0 : array<u32, i32(3712)>;

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
}

fn upper_halves_0( low_0 : u32,  high_0 : u32) -> u32
{
    return (((low_0 >> (u32(16)))) | (((high_0 & (u32(4294901760))))));
}

fn Octave_x24init_0( start_1 : u32,  plane_1 : u32,  stride_1 : u32,  width_1 : u32,  height_1 : u32,  first_tile_1 : u32,  tiles_x_1 : u32,  number_1 : u32) -> Octave_0
{
    var _S1 : Octave_0;
    _S1.start_0 = start_1;
    _S1.plane_0 = plane_1;
    _S1.stride_0 = stride_1;
    _S1.width_0 = width_1;
    _S1.height_0 = height_1;
    _S1.first_tile_0 = first_tile_1;
    _S1.tiles_x_0 = tiles_x_1;
    _S1.number_0 = number_1;
    return _S1;
}

fn clamped_0( index_0 : i32,  size_0 : u32) -> u32
{
    return u32(clamp(index_0, i32(0), i32(size_0) - i32(1)));
}

fn octave_at_0( _S2 : u32) -> Octave_0
{
    var _S3 : u32 = u32(2) * _S2;
    var first_0 : vec4<u32> = entryPointParams_octaves_0[_S3];
    var second_0 : vec4<u32> = entryPointParams_octaves_0[_S3 + u32(1)];
    return Octave_x24init_0(first_0.x, first_0.y, first_0.z, first_0.w, second_0.x, second_0.y, second_0.z, second_0.w);
}

fn locate_0( _S4 : u32,  _S5 : u32,  _S6 : ptr<function, vec2<u32>>) -> Octave_0
{
    var _S7 : u32;
    var _S8 : u32;
    var _S9 : Octave_0 = octave_at_0(_S4);
    var tile_1 : u32 = _S9.first_tile_0 + _S5;
    var octave_1 : Octave_0 = _S9;
    var _S10 : u32 = _S4;
    for(;;)
    {
        var _S11 : u32 = tile_1 - octave_1.first_tile_0;
        _S7 = _S11;
        _S8 = octave_1.tiles_x_0;
        if(_S11 >= (octave_1.tiles_x_0 * ((octave_1.height_0 + u32(96) - u32(1)) / u32(96))))
        {
        }
        else
        {
            break;
        }
        var _S12 : u32 = _S10 + u32(1);
        octave_1 = octave_at_0(_S12);
        _S10 = _S12;
    }
    var _S13 : u32 = _S7 % _S8;
    var _S14 : u32 = _S13 * u32(64);
    var _S15 : u32 = _S7 / _S8;
    (*_S6) = vec2<u32>(_S14, _S15 * u32(96));
    return octave_1;
}

fn load4_0( _S16 : u32) -> vec4<u32>
{
    return vec4<u32>(entryPointParams_levels_0[_S16], entryPointParams_levels_0[_S16 + u32(1)], entryPointParams_levels_0[_S16 + u32(2)], entryPointParams_levels_0[_S16 + u32(3)]);
}

fn blur_columns_0( _S17 : Octave_0,  _S18 : vec2<u32>,  _S19 : u32)
{
    workgroupBarrier();
    var column_0 : u32 = _S19 % u32(32);
    var top_0 : u32 = _S19 / u32(32) * u32(12);
    var words_0 : array<u32, i32(12)>;
    words_0[i32(0)] = u32(0);
    words_0[i32(1)] = u32(0);
    words_0[i32(2)] = u32(0);
    words_0[i32(3)] = u32(0);
    words_0[i32(4)] = u32(0);
    words_0[i32(5)] = u32(0);
    words_0[i32(6)] = u32(0);
    words_0[i32(7)] = u32(0);
    words_0[i32(8)] = u32(0);
    words_0[i32(9)] = u32(0);
    words_0[i32(10)] = u32(0);
    words_0[i32(11)] = u32(0);
    var _S20 : u32 = _S18.y;
    var _S21 : u32 = _S20 + top_0;
    var _S22 : bool = _S21 < (_S17.height_0);
    if(_S22)
    {
        var even_0 : array<u32, i32(28)>;
        var _S23 : u32 = ((tile_0[top_0 * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(0)] = _S23;
        var odd_0 : array<u32, i32(28)>;
        var _S24 : u32 = ((tile_0[top_0 * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(0)] = _S24;
        var _S25 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(1)] = _S25;
        var _S26 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(1)] = _S26;
        var _S27 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(2)] = _S27;
        var _S28 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(2)] = _S28;
        var _S29 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(3)] = _S29;
        var _S30 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(3)] = _S30;
        var _S31 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(4)] = _S31;
        var _S32 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(4)] = _S32;
        var _S33 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(5)] = _S33;
        var _S34 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(5)] = _S34;
        var _S35 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(6)] = _S35;
        var _S36 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(6)] = _S36;
        var _S37 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(7)] = _S37;
        var _S38 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(7)] = _S38;
        var _S39 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(8)] = _S39;
        var _S40 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(8)] = _S40;
        var _S41 : u32 = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(9)] = _S41;
        var _S42 : u32 = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(9)] = _S42;
        var _S43 : u32 = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(10)] = _S43;
        var _S44 : u32 = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(10)] = _S44;
        var _S45 : u32 = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(11)] = _S45;
        var _S46 : u32 = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(11)] = _S46;
        var _S47 : u32 = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(12)] = _S47;
        var _S48 : u32 = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(12)] = _S48;
        var _S49 : u32 = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(13)] = _S49;
        var _S50 : u32 = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(13)] = _S50;
        var _S51 : u32 = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(14)] = _S51;
        var _S52 : u32 = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(14)] = _S52;
        var _S53 : u32 = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(15)] = _S53;
        var _S54 : u32 = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(15)] = _S54;
        var _S55 : u32 = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(16)] = _S55;
        var _S56 : u32 = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(16)] = _S56;
        even_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(20)] = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(20)] = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(21)] = ((tile_0[(top_0 + u32(21)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(21)] = ((tile_0[(top_0 + u32(21)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(22)] = ((tile_0[(top_0 + u32(22)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(22)] = ((tile_0[(top_0 + u32(22)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(23)] = ((tile_0[(top_0 + u32(23)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(23)] = ((tile_0[(top_0 + u32(23)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(24)] = ((tile_0[(top_0 + u32(24)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(24)] = ((tile_0[(top_0 + u32(24)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(25)] = ((tile_0[(top_0 + u32(25)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(25)] = ((tile_0[(top_0 + u32(25)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(26)] = ((tile_0[(top_0 + u32(26)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(26)] = ((tile_0[(top_0 + u32(26)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(27)] = ((tile_0[(top_0 + u32(27)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(27)] = ((tile_0[(top_0 + u32(27)) * u32(32) + column_0]) >> (u32(16)));
        var _S57 : u32 = Octave_row_0(_S17, entryPointParams_0.parameters_0.target_0, _S21) + _S18.x / u32(2) + column_0;
        var _S58 : u32 = _S17.height_0 - _S20 - top_0;
        var _S59 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(0)];
        var _S60 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S61 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(1)];
        var _S62 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(2)];
        words_0[i32(0)] = upper_halves_0(_S39 * _S60 + u32(32768) + (_S37 + _S41) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S35 + _S43) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S33 + _S45) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S31 + _S47) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S29 + _S49) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S27 + _S51) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (_S25 + _S53) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (_S23 + _S55) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], _S40 * _S60 + u32(32768) + (_S38 + _S42) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S36 + _S44) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S34 + _S46) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S32 + _S48) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S30 + _S50) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S28 + _S52) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (_S26 + _S54) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (_S24 + _S56) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        if(u32(0) < _S58)
        {
            entryPointParams_levels_0[_S57] = words_0[i32(0)];
        }
        words_0[i32(1)] = upper_halves_0(even_0[i32(9)] * _S60 + u32(32768) + (even_0[i32(8)] + even_0[i32(10)]) * _S59[i32(1)] + (even_0[i32(7)] + even_0[i32(11)]) * _S59[i32(2)] + (even_0[i32(6)] + even_0[i32(12)]) * _S59[i32(3)] + (even_0[i32(5)] + even_0[i32(13)]) * _S61[i32(0)] + (even_0[i32(4)] + even_0[i32(14)]) * _S61[i32(1)] + (even_0[i32(3)] + even_0[i32(15)]) * _S61[i32(2)] + (even_0[i32(2)] + even_0[i32(16)]) * _S61[i32(3)] + (even_0[i32(1)] + even_0[i32(17)]) * _S62[i32(0)], odd_0[i32(9)] * _S60 + u32(32768) + (odd_0[i32(8)] + odd_0[i32(10)]) * _S59[i32(1)] + (odd_0[i32(7)] + odd_0[i32(11)]) * _S59[i32(2)] + (odd_0[i32(6)] + odd_0[i32(12)]) * _S59[i32(3)] + (odd_0[i32(5)] + odd_0[i32(13)]) * _S61[i32(0)] + (odd_0[i32(4)] + odd_0[i32(14)]) * _S61[i32(1)] + (odd_0[i32(3)] + odd_0[i32(15)]) * _S61[i32(2)] + (odd_0[i32(2)] + odd_0[i32(16)]) * _S61[i32(3)] + (odd_0[i32(1)] + odd_0[i32(17)]) * _S62[i32(0)]);
        if(u32(1) < _S58)
        {
            entryPointParams_levels_0[_S57 + _S17.stride_0] = words_0[i32(1)];
        }
        words_0[i32(2)] = upper_halves_0(even_0[i32(10)] * _S60 + u32(32768) + (even_0[i32(9)] + even_0[i32(11)]) * _S59[i32(1)] + (even_0[i32(8)] + even_0[i32(12)]) * _S59[i32(2)] + (even_0[i32(7)] + even_0[i32(13)]) * _S59[i32(3)] + (even_0[i32(6)] + even_0[i32(14)]) * _S61[i32(0)] + (even_0[i32(5)] + even_0[i32(15)]) * _S61[i32(1)] + (even_0[i32(4)] + even_0[i32(16)]) * _S61[i32(2)] + (even_0[i32(3)] + even_0[i32(17)]) * _S61[i32(3)] + (even_0[i32(2)] + even_0[i32(18)]) * _S62[i32(0)], odd_0[i32(10)] * _S60 + u32(32768) + (odd_0[i32(9)] + odd_0[i32(11)]) * _S59[i32(1)] + (odd_0[i32(8)] + odd_0[i32(12)]) * _S59[i32(2)] + (odd_0[i32(7)] + odd_0[i32(13)]) * _S59[i32(3)] + (odd_0[i32(6)] + odd_0[i32(14)]) * _S61[i32(0)] + (odd_0[i32(5)] + odd_0[i32(15)]) * _S61[i32(1)] + (odd_0[i32(4)] + odd_0[i32(16)]) * _S61[i32(2)] + (odd_0[i32(3)] + odd_0[i32(17)]) * _S61[i32(3)] + (odd_0[i32(2)] + odd_0[i32(18)]) * _S62[i32(0)]);
        if(u32(2) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(2) * _S17.stride_0] = words_0[i32(2)];
        }
        words_0[i32(3)] = upper_halves_0(even_0[i32(11)] * _S60 + u32(32768) + (even_0[i32(10)] + even_0[i32(12)]) * _S59[i32(1)] + (even_0[i32(9)] + even_0[i32(13)]) * _S59[i32(2)] + (even_0[i32(8)] + even_0[i32(14)]) * _S59[i32(3)] + (even_0[i32(7)] + even_0[i32(15)]) * _S61[i32(0)] + (even_0[i32(6)] + even_0[i32(16)]) * _S61[i32(1)] + (even_0[i32(5)] + even_0[i32(17)]) * _S61[i32(2)] + (even_0[i32(4)] + even_0[i32(18)]) * _S61[i32(3)] + (even_0[i32(3)] + even_0[i32(19)]) * _S62[i32(0)], odd_0[i32(11)] * _S60 + u32(32768) + (odd_0[i32(10)] + odd_0[i32(12)]) * _S59[i32(1)] + (odd_0[i32(9)] + odd_0[i32(13)]) * _S59[i32(2)] + (odd_0[i32(8)] + odd_0[i32(14)]) * _S59[i32(3)] + (odd_0[i32(7)] + odd_0[i32(15)]) * _S61[i32(0)] + (odd_0[i32(6)] + odd_0[i32(16)]) * _S61[i32(1)] + (odd_0[i32(5)] + odd_0[i32(17)]) * _S61[i32(2)] + (odd_0[i32(4)] + odd_0[i32(18)]) * _S61[i32(3)] + (odd_0[i32(3)] + odd_0[i32(19)]) * _S62[i32(0)]);
        if(u32(3) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(3) * _S17.stride_0] = words_0[i32(3)];
        }
        words_0[i32(4)] = upper_halves_0(even_0[i32(12)] * _S60 + u32(32768) + (even_0[i32(11)] + even_0[i32(13)]) * _S59[i32(1)] + (even_0[i32(10)] + even_0[i32(14)]) * _S59[i32(2)] + (even_0[i32(9)] + even_0[i32(15)]) * _S59[i32(3)] + (even_0[i32(8)] + even_0[i32(16)]) * _S61[i32(0)] + (even_0[i32(7)] + even_0[i32(17)]) * _S61[i32(1)] + (even_0[i32(6)] + even_0[i32(18)]) * _S61[i32(2)] + (even_0[i32(5)] + even_0[i32(19)]) * _S61[i32(3)] + (even_0[i32(4)] + even_0[i32(20)]) * _S62[i32(0)], odd_0[i32(12)] * _S60 + u32(32768) + (odd_0[i32(11)] + odd_0[i32(13)]) * _S59[i32(1)] + (odd_0[i32(10)] + odd_0[i32(14)]) * _S59[i32(2)] + (odd_0[i32(9)] + odd_0[i32(15)]) * _S59[i32(3)] + (odd_0[i32(8)] + odd_0[i32(16)]) * _S61[i32(0)] + (odd_0[i32(7)] + odd_0[i32(17)]) * _S61[i32(1)] + (odd_0[i32(6)] + odd_0[i32(18)]) * _S61[i32(2)] + (odd_0[i32(5)] + odd_0[i32(19)]) * _S61[i32(3)] + (odd_0[i32(4)] + odd_0[i32(20)]) * _S62[i32(0)]);
        if(u32(4) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(4) * _S17.stride_0] = words_0[i32(4)];
        }
        words_0[i32(5)] = upper_halves_0(even_0[i32(13)] * _S60 + u32(32768) + (even_0[i32(12)] + even_0[i32(14)]) * _S59[i32(1)] + (even_0[i32(11)] + even_0[i32(15)]) * _S59[i32(2)] + (even_0[i32(10)] + even_0[i32(16)]) * _S59[i32(3)] + (even_0[i32(9)] + even_0[i32(17)]) * _S61[i32(0)] + (even_0[i32(8)] + even_0[i32(18)]) * _S61[i32(1)] + (even_0[i32(7)] + even_0[i32(19)]) * _S61[i32(2)] + (even_0[i32(6)] + even_0[i32(20)]) * _S61[i32(3)] + (even_0[i32(5)] + even_0[i32(21)]) * _S62[i32(0)], odd_0[i32(13)] * _S60 + u32(32768) + (odd_0[i32(12)] + odd_0[i32(14)]) * _S59[i32(1)] + (odd_0[i32(11)] + odd_0[i32(15)]) * _S59[i32(2)] + (odd_0[i32(10)] + odd_0[i32(16)]) * _S59[i32(3)] + (odd_0[i32(9)] + odd_0[i32(17)]) * _S61[i32(0)] + (odd_0[i32(8)] + odd_0[i32(18)]) * _S61[i32(1)] + (odd_0[i32(7)] + odd_0[i32(19)]) * _S61[i32(2)] + (odd_0[i32(6)] + odd_0[i32(20)]) * _S61[i32(3)] + (odd_0[i32(5)] + odd_0[i32(21)]) * _S62[i32(0)]);
        if(u32(5) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(5) * _S17.stride_0] = words_0[i32(5)];
        }
        words_0[i32(6)] = upper_halves_0(even_0[i32(14)] * _S60 + u32(32768) + (even_0[i32(13)] + even_0[i32(15)]) * _S59[i32(1)] + (even_0[i32(12)] + even_0[i32(16)]) * _S59[i32(2)] + (even_0[i32(11)] + even_0[i32(17)]) * _S59[i32(3)] + (even_0[i32(10)] + even_0[i32(18)]) * _S61[i32(0)] + (even_0[i32(9)] + even_0[i32(19)]) * _S61[i32(1)] + (even_0[i32(8)] + even_0[i32(20)]) * _S61[i32(2)] + (even_0[i32(7)] + even_0[i32(21)]) * _S61[i32(3)] + (even_0[i32(6)] + even_0[i32(22)]) * _S62[i32(0)], odd_0[i32(14)] * _S60 + u32(32768) + (odd_0[i32(13)] + odd_0[i32(15)]) * _S59[i32(1)] + (odd_0[i32(12)] + odd_0[i32(16)]) * _S59[i32(2)] + (odd_0[i32(11)] + odd_0[i32(17)]) * _S59[i32(3)] + (odd_0[i32(10)] + odd_0[i32(18)]) * _S61[i32(0)] + (odd_0[i32(9)] + odd_0[i32(19)]) * _S61[i32(1)] + (odd_0[i32(8)] + odd_0[i32(20)]) * _S61[i32(2)] + (odd_0[i32(7)] + odd_0[i32(21)]) * _S61[i32(3)] + (odd_0[i32(6)] + odd_0[i32(22)]) * _S62[i32(0)]);
        if(u32(6) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(6) * _S17.stride_0] = words_0[i32(6)];
        }
        words_0[i32(7)] = upper_halves_0(even_0[i32(15)] * _S60 + u32(32768) + (even_0[i32(14)] + even_0[i32(16)]) * _S59[i32(1)] + (even_0[i32(13)] + even_0[i32(17)]) * _S59[i32(2)] + (even_0[i32(12)] + even_0[i32(18)]) * _S59[i32(3)] + (even_0[i32(11)] + even_0[i32(19)]) * _S61[i32(0)] + (even_0[i32(10)] + even_0[i32(20)]) * _S61[i32(1)] + (even_0[i32(9)] + even_0[i32(21)]) * _S61[i32(2)] + (even_0[i32(8)] + even_0[i32(22)]) * _S61[i32(3)] + (even_0[i32(7)] + even_0[i32(23)]) * _S62[i32(0)], odd_0[i32(15)] * _S60 + u32(32768) + (odd_0[i32(14)] + odd_0[i32(16)]) * _S59[i32(1)] + (odd_0[i32(13)] + odd_0[i32(17)]) * _S59[i32(2)] + (odd_0[i32(12)] + odd_0[i32(18)]) * _S59[i32(3)] + (odd_0[i32(11)] + odd_0[i32(19)]) * _S61[i32(0)] + (odd_0[i32(10)] + odd_0[i32(20)]) * _S61[i32(1)] + (odd_0[i32(9)] + odd_0[i32(21)]) * _S61[i32(2)] + (odd_0[i32(8)] + odd_0[i32(22)]) * _S61[i32(3)] + (odd_0[i32(7)] + odd_0[i32(23)]) * _S62[i32(0)]);
        if(u32(7) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(7) * _S17.stride_0] = words_0[i32(7)];
        }
        words_0[i32(8)] = upper_halves_0(even_0[i32(16)] * _S60 + u32(32768) + (even_0[i32(15)] + even_0[i32(17)]) * _S59[i32(1)] + (even_0[i32(14)] + even_0[i32(18)]) * _S59[i32(2)] + (even_0[i32(13)] + even_0[i32(19)]) * _S59[i32(3)] + (even_0[i32(12)] + even_0[i32(20)]) * _S61[i32(0)] + (even_0[i32(11)] + even_0[i32(21)]) * _S61[i32(1)] + (even_0[i32(10)] + even_0[i32(22)]) * _S61[i32(2)] + (even_0[i32(9)] + even_0[i32(23)]) * _S61[i32(3)] + (even_0[i32(8)] + even_0[i32(24)]) * _S62[i32(0)], odd_0[i32(16)] * _S60 + u32(32768) + (odd_0[i32(15)] + odd_0[i32(17)]) * _S59[i32(1)] + (odd_0[i32(14)] + odd_0[i32(18)]) * _S59[i32(2)] + (odd_0[i32(13)] + odd_0[i32(19)]) * _S59[i32(3)] + (odd_0[i32(12)] + odd_0[i32(20)]) * _S61[i32(0)] + (odd_0[i32(11)] + odd_0[i32(21)]) * _S61[i32(1)] + (odd_0[i32(10)] + odd_0[i32(22)]) * _S61[i32(2)] + (odd_0[i32(9)] + odd_0[i32(23)]) * _S61[i32(3)] + (odd_0[i32(8)] + odd_0[i32(24)]) * _S62[i32(0)]);
        if(u32(8) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(8) * _S17.stride_0] = words_0[i32(8)];
        }
        words_0[i32(9)] = upper_halves_0(even_0[i32(17)] * _S60 + u32(32768) + (even_0[i32(16)] + even_0[i32(18)]) * _S59[i32(1)] + (even_0[i32(15)] + even_0[i32(19)]) * _S59[i32(2)] + (even_0[i32(14)] + even_0[i32(20)]) * _S59[i32(3)] + (even_0[i32(13)] + even_0[i32(21)]) * _S61[i32(0)] + (even_0[i32(12)] + even_0[i32(22)]) * _S61[i32(1)] + (even_0[i32(11)] + even_0[i32(23)]) * _S61[i32(2)] + (even_0[i32(10)] + even_0[i32(24)]) * _S61[i32(3)] + (even_0[i32(9)] + even_0[i32(25)]) * _S62[i32(0)], odd_0[i32(17)] * _S60 + u32(32768) + (odd_0[i32(16)] + odd_0[i32(18)]) * _S59[i32(1)] + (odd_0[i32(15)] + odd_0[i32(19)]) * _S59[i32(2)] + (odd_0[i32(14)] + odd_0[i32(20)]) * _S59[i32(3)] + (odd_0[i32(13)] + odd_0[i32(21)]) * _S61[i32(0)] + (odd_0[i32(12)] + odd_0[i32(22)]) * _S61[i32(1)] + (odd_0[i32(11)] + odd_0[i32(23)]) * _S61[i32(2)] + (odd_0[i32(10)] + odd_0[i32(24)]) * _S61[i32(3)] + (odd_0[i32(9)] + odd_0[i32(25)]) * _S62[i32(0)]);
        if(u32(9) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(9) * _S17.stride_0] = words_0[i32(9)];
        }
        words_0[i32(10)] = upper_halves_0(even_0[i32(18)] * _S60 + u32(32768) + (even_0[i32(17)] + even_0[i32(19)]) * _S59[i32(1)] + (even_0[i32(16)] + even_0[i32(20)]) * _S59[i32(2)] + (even_0[i32(15)] + even_0[i32(21)]) * _S59[i32(3)] + (even_0[i32(14)] + even_0[i32(22)]) * _S61[i32(0)] + (even_0[i32(13)] + even_0[i32(23)]) * _S61[i32(1)] + (even_0[i32(12)] + even_0[i32(24)]) * _S61[i32(2)] + (even_0[i32(11)] + even_0[i32(25)]) * _S61[i32(3)] + (even_0[i32(10)] + even_0[i32(26)]) * _S62[i32(0)], odd_0[i32(18)] * _S60 + u32(32768) + (odd_0[i32(17)] + odd_0[i32(19)]) * _S59[i32(1)] + (odd_0[i32(16)] + odd_0[i32(20)]) * _S59[i32(2)] + (odd_0[i32(15)] + odd_0[i32(21)]) * _S59[i32(3)] + (odd_0[i32(14)] + odd_0[i32(22)]) * _S61[i32(0)] + (odd_0[i32(13)] + odd_0[i32(23)]) * _S61[i32(1)] + (odd_0[i32(12)] + odd_0[i32(24)]) * _S61[i32(2)] + (odd_0[i32(11)] + odd_0[i32(25)]) * _S61[i32(3)] + (odd_0[i32(10)] + odd_0[i32(26)]) * _S62[i32(0)]);
        if(u32(10) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(10) * _S17.stride_0] = words_0[i32(10)];
        }
        words_0[i32(11)] = upper_halves_0(even_0[i32(19)] * _S60 + u32(32768) + (even_0[i32(18)] + even_0[i32(20)]) * _S59[i32(1)] + (even_0[i32(17)] + even_0[i32(21)]) * _S59[i32(2)] + (even_0[i32(16)] + even_0[i32(22)]) * _S59[i32(3)] + (even_0[i32(15)] + even_0[i32(23)]) * _S61[i32(0)] + (even_0[i32(14)] + even_0[i32(24)]) * _S61[i32(1)] + (even_0[i32(13)] + even_0[i32(25)]) * _S61[i32(2)] + (even_0[i32(12)] + even_0[i32(26)]) * _S61[i32(3)] + (even_0[i32(11)] + even_0[i32(27)]) * _S62[i32(0)], odd_0[i32(19)] * _S60 + u32(32768) + (odd_0[i32(18)] + odd_0[i32(20)]) * _S59[i32(1)] + (odd_0[i32(17)] + odd_0[i32(21)]) * _S59[i32(2)] + (odd_0[i32(16)] + odd_0[i32(22)]) * _S59[i32(3)] + (odd_0[i32(15)] + odd_0[i32(23)]) * _S61[i32(0)] + (odd_0[i32(14)] + odd_0[i32(24)]) * _S61[i32(1)] + (odd_0[i32(13)] + odd_0[i32(25)]) * _S61[i32(2)] + (odd_0[i32(12)] + odd_0[i32(26)]) * _S61[i32(3)] + (odd_0[i32(11)] + odd_0[i32(27)]) * _S62[i32(0)]);
        if(u32(11) < _S58)
        {
            entryPointParams_levels_0[_S57 + u32(11) * _S17.stride_0] = words_0[i32(11)];
        }
    }
    if((entryPointParams_0.parameters_0.halve_0) == u32(0))
    {
        return;
    }
    workgroupBarrier();
    if(_S22)
    {
        tile_0[top_0 / u32(2) * u32(32) + column_0] = words_0[i32(0)];
        tile_0[(top_0 / u32(2) + u32(1)) * u32(32) + column_0] = words_0[i32(2)];
        tile_0[(top_0 / u32(2) + u32(2)) * u32(32) + column_0] = words_0[i32(4)];
        tile_0[(top_0 / u32(2) + u32(3)) * u32(32) + column_0] = words_0[i32(6)];
        tile_0[(top_0 / u32(2) + u32(4)) * u32(32) + column_0] = words_0[i32(8)];
        tile_0[(top_0 / u32(2) + u32(5)) * u32(32) + column_0] = words_0[i32(10)];
    }
    workgroupBarrier();
    var _S63 : Octave_0 = octave_at_0(entryPointParams_0.parameters_0.entry_0 + u32(1));
    var y_1 : u32 = _S20 / u32(2) + _S19 / u32(16);
    if(y_1 < (_S63.height_0))
    {
        var _S64 : u32 = u32(2) * _S19;
        entryPointParams_levels_0[Octave_row_0(_S63, u32(0), y_1) + _S18.x / u32(4) + _S19 % u32(16)] = ((((tile_0[_S64]) & (u32(65535)))) | ((((tile_0[_S64 + u32(1)]) << (u32(16))))));
    }
    var index_1 : u32 = u32(256) + _S19;
    var y_2 : u32 = _S20 / u32(2) + index_1 / u32(16);
    if(y_2 < (_S63.height_0))
    {
        var _S65 : u32 = u32(2) * index_1;
        entryPointParams_levels_0[Octave_row_0(_S63, u32(0), y_2) + _S18.x / u32(4) + index_1 % u32(16)] = ((((tile_0[_S65]) & (u32(65535)))) | ((((tile_0[_S65 + u32(1)]) << (u32(16))))));
    }
    var index_2 : u32 = u32(512) + _S19;
    var y_3 : u32 = _S20 / u32(2) + index_2 / u32(16);
    if(y_3 < (_S63.height_0))
    {
        var _S66 : u32 = u32(2) * index_2;
        entryPointParams_levels_0[Octave_row_0(_S63, u32(0), y_3) + _S18.x / u32(4) + index_2 % u32(16)] = ((((tile_0[_S66]) & (u32(65535)))) | ((((tile_0[_S66 + u32(1)]) << (u32(16))))));
    }
    return;
}

fn blur_level_0( _S67 : u32,  _S68 : u32)
{
    var corner_1 : vec2<u32>;
    var _S69 : Octave_0 = locate_0(entryPointParams_0.parameters_0.entry_0, _S67, &(corner_1));
    var _S70 : u32 = _S68 % u32(8);
    var _S71 : i32 = i32(corner_1.x + _S70 * u32(8));
    var _S72 : u32 = rows_needed_0(_S69, corner_1);
    var _S73 : u32 = _S68 / u32(8);
    if(_S73 < _S72)
    {
        var _S74 : u32 = Octave_row_0(_S69, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + _S73) - i32(8), _S69.height_0));
        var _S75 : vec4<u32> = load4_0(_S74 + clamped_0(_S71 / i32(8) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        var pixels_0 : array<u32, i32(24)>;
        pixels_0[i32(0)] = ((((_S75[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(1)] = ((((_S75[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(2)] = ((((_S75[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(3)] = ((((_S75[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(4)] = ((((_S75[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(5)] = ((((_S75[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(6)] = ((((_S75[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(7)] = ((((_S75[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S76 : vec4<u32> = load4_0(_S74 + clamped_0(_S71 / i32(8) + i32(1) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(8)] = ((((_S76[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(9)] = ((((_S76[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(10)] = ((((_S76[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(11)] = ((((_S76[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(12)] = ((((_S76[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(13)] = ((((_S76[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(14)] = ((((_S76[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(15)] = ((((_S76[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S77 : vec4<u32> = load4_0(_S74 + clamped_0(_S71 / i32(8) + i32(2) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(16)] = ((((_S77[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(17)] = ((((_S77[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(18)] = ((((_S77[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(19)] = ((((_S77[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(20)] = ((((_S77[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(21)] = ((((_S77[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(22)] = ((((_S77[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(23)] = ((((_S77[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S78 : i32 = i32(_S69.width_0);
            if(((_S71 >= i32(8)) & (((_S71 - i32(8) + i32(24)) <= _S78))))
            {
                break;
            }
            var _S79 : u32 = select(pixels_0[i32(7)], pixels_0[i32(8)], (_S71 + i32(7)) < i32(8));
            pixels_0[i32(7)] = _S79;
            var _S80 : u32 = select(pixels_0[i32(6)], _S79, (_S71 + i32(6)) < i32(8));
            pixels_0[i32(6)] = _S80;
            var _S81 : u32 = select(pixels_0[i32(5)], _S80, (_S71 + i32(5)) < i32(8));
            pixels_0[i32(5)] = _S81;
            var _S82 : u32 = select(pixels_0[i32(4)], _S81, (_S71 + i32(4)) < i32(8));
            pixels_0[i32(4)] = _S82;
            var _S83 : u32 = select(pixels_0[i32(3)], _S82, (_S71 + i32(3)) < i32(8));
            pixels_0[i32(3)] = _S83;
            var _S84 : u32 = select(pixels_0[i32(2)], _S83, (_S71 + i32(2)) < i32(8));
            pixels_0[i32(2)] = _S84;
            var _S85 : u32 = select(pixels_0[i32(1)], _S84, (_S71 + i32(1)) < i32(8));
            pixels_0[i32(1)] = _S85;
            pixels_0[i32(0)] = select(pixels_0[i32(0)], _S85, _S71 < i32(8));
            var _S86 : u32 = select(pixels_0[i32(9)], pixels_0[i32(8)], (_S71 + i32(9) - i32(8)) >= _S78);
            pixels_0[i32(9)] = _S86;
            var _S87 : u32 = select(pixels_0[i32(10)], _S86, (_S71 + i32(10) - i32(8)) >= _S78);
            pixels_0[i32(10)] = _S87;
            var _S88 : u32 = select(pixels_0[i32(11)], _S87, (_S71 + i32(11) - i32(8)) >= _S78);
            pixels_0[i32(11)] = _S88;
            var _S89 : u32 = select(pixels_0[i32(12)], _S88, (_S71 + i32(12) - i32(8)) >= _S78);
            pixels_0[i32(12)] = _S89;
            var _S90 : u32 = select(pixels_0[i32(13)], _S89, (_S71 + i32(13) - i32(8)) >= _S78);
            pixels_0[i32(13)] = _S90;
            var _S91 : u32 = select(pixels_0[i32(14)], _S90, (_S71 + i32(14) - i32(8)) >= _S78);
            pixels_0[i32(14)] = _S91;
            var _S92 : u32 = select(pixels_0[i32(15)], _S91, (_S71 + i32(15) - i32(8)) >= _S78);
            pixels_0[i32(15)] = _S92;
            var _S93 : u32 = select(pixels_0[i32(16)], _S92, (_S71 + i32(16) - i32(8)) >= _S78);
            pixels_0[i32(16)] = _S93;
            var _S94 : u32 = select(pixels_0[i32(17)], _S93, (_S71 + i32(17) - i32(8)) >= _S78);
            pixels_0[i32(17)] = _S94;
            var _S95 : u32 = select(pixels_0[i32(18)], _S94, (_S71 + i32(18) - i32(8)) >= _S78);
            pixels_0[i32(18)] = _S95;
            var _S96 : u32 = select(pixels_0[i32(19)], _S95, (_S71 + i32(19) - i32(8)) >= _S78);
            pixels_0[i32(19)] = _S96;
            var _S97 : u32 = select(pixels_0[i32(20)], _S96, (_S71 + i32(20) - i32(8)) >= _S78);
            pixels_0[i32(20)] = _S97;
            var _S98 : u32 = select(pixels_0[i32(21)], _S97, (_S71 + i32(21) - i32(8)) >= _S78);
            pixels_0[i32(21)] = _S98;
            var _S99 : u32 = select(pixels_0[i32(22)], _S98, (_S71 + i32(22) - i32(8)) >= _S78);
            pixels_0[i32(22)] = _S99;
            pixels_0[i32(23)] = select(pixels_0[i32(23)], _S99, (_S71 + i32(23) - i32(8)) >= _S78);
            break;
        }
        var _S100 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S101 : u32 = _S73 * u32(32) + _S70 * u32(4);
        tile_0[_S101] = upper_halves_0(pixels_0[i32(8)] * _S100 + u32(32768) + (pixels_0[i32(7)] + pixels_0[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(5)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(4)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(3)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(2)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(1)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(0)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_0[i32(9)] * _S100 + u32(32768) + (pixels_0[i32(8)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(6)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(5)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(4)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(3)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(2)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(1)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S101 + u32(1)] = upper_halves_0(pixels_0[i32(10)] * _S100 + u32(32768) + (pixels_0[i32(9)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(7)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(6)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(5)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(4)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(3)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(2)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_0[i32(11)] * _S100 + u32(32768) + (pixels_0[i32(10)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(8)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(7)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(6)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(5)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(4)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(3)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S101 + u32(2)] = upper_halves_0(pixels_0[i32(12)] * _S100 + u32(32768) + (pixels_0[i32(11)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(10)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(9)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(8)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(7)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(5)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(4)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_0[i32(13)] * _S100 + u32(32768) + (pixels_0[i32(12)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(11)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(10)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(9)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(8)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(6)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(5)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S101 + u32(3)] = upper_halves_0(pixels_0[i32(14)] * _S100 + u32(32768) + (pixels_0[i32(13)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(12)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(11)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(10)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(9)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(7)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(6)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_0[i32(15)] * _S100 + u32(32768) + (pixels_0[i32(14)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(13)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(12)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(11)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(10)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(8)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(7)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
    }
    var row_0 : u32 = u32(32) + _S68 / u32(8);
    if(row_0 < _S72)
    {
        var _S102 : u32 = Octave_row_0(_S69, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_0) - i32(8), _S69.height_0));
        var _S103 : vec4<u32> = load4_0(_S102 + clamped_0(_S71 / i32(8) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        var pixels_1 : array<u32, i32(24)>;
        pixels_1[i32(0)] = ((((_S103[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(1)] = ((((_S103[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(2)] = ((((_S103[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(3)] = ((((_S103[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(4)] = ((((_S103[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(5)] = ((((_S103[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(6)] = ((((_S103[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(7)] = ((((_S103[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S104 : vec4<u32> = load4_0(_S102 + clamped_0(_S71 / i32(8) + i32(1) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(8)] = ((((_S104[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(9)] = ((((_S104[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(10)] = ((((_S104[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(11)] = ((((_S104[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(12)] = ((((_S104[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(13)] = ((((_S104[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(14)] = ((((_S104[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(15)] = ((((_S104[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S105 : vec4<u32> = load4_0(_S102 + clamped_0(_S71 / i32(8) + i32(2) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(16)] = ((((_S105[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(17)] = ((((_S105[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(18)] = ((((_S105[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(19)] = ((((_S105[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(20)] = ((((_S105[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(21)] = ((((_S105[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(22)] = ((((_S105[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(23)] = ((((_S105[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S106 : i32 = i32(_S69.width_0);
            if(((_S71 >= i32(8)) & (((_S71 - i32(8) + i32(24)) <= _S106))))
            {
                break;
            }
            var _S107 : u32 = select(pixels_1[i32(7)], pixels_1[i32(8)], (_S71 + i32(7)) < i32(8));
            pixels_1[i32(7)] = _S107;
            var _S108 : u32 = select(pixels_1[i32(6)], _S107, (_S71 + i32(6)) < i32(8));
            pixels_1[i32(6)] = _S108;
            var _S109 : u32 = select(pixels_1[i32(5)], _S108, (_S71 + i32(5)) < i32(8));
            pixels_1[i32(5)] = _S109;
            var _S110 : u32 = select(pixels_1[i32(4)], _S109, (_S71 + i32(4)) < i32(8));
            pixels_1[i32(4)] = _S110;
            var _S111 : u32 = select(pixels_1[i32(3)], _S110, (_S71 + i32(3)) < i32(8));
            pixels_1[i32(3)] = _S111;
            var _S112 : u32 = select(pixels_1[i32(2)], _S111, (_S71 + i32(2)) < i32(8));
            pixels_1[i32(2)] = _S112;
            var _S113 : u32 = select(pixels_1[i32(1)], _S112, (_S71 + i32(1)) < i32(8));
            pixels_1[i32(1)] = _S113;
            pixels_1[i32(0)] = select(pixels_1[i32(0)], _S113, _S71 < i32(8));
            var _S114 : u32 = select(pixels_1[i32(9)], pixels_1[i32(8)], (_S71 + i32(9) - i32(8)) >= _S106);
            pixels_1[i32(9)] = _S114;
            var _S115 : u32 = select(pixels_1[i32(10)], _S114, (_S71 + i32(10) - i32(8)) >= _S106);
            pixels_1[i32(10)] = _S115;
            var _S116 : u32 = select(pixels_1[i32(11)], _S115, (_S71 + i32(11) - i32(8)) >= _S106);
            pixels_1[i32(11)] = _S116;
            var _S117 : u32 = select(pixels_1[i32(12)], _S116, (_S71 + i32(12) - i32(8)) >= _S106);
            pixels_1[i32(12)] = _S117;
            var _S118 : u32 = select(pixels_1[i32(13)], _S117, (_S71 + i32(13) - i32(8)) >= _S106);
            pixels_1[i32(13)] = _S118;
            var _S119 : u32 = select(pixels_1[i32(14)], _S118, (_S71 + i32(14) - i32(8)) >= _S106);
            pixels_1[i32(14)] = _S119;
            var _S120 : u32 = select(pixels_1[i32(15)], _S119, (_S71 + i32(15) - i32(8)) >= _S106);
            pixels_1[i32(15)] = _S120;
            var _S121 : u32 = select(pixels_1[i32(16)], _S120, (_S71 + i32(16) - i32(8)) >= _S106);
            pixels_1[i32(16)] = _S121;
            var _S122 : u32 = select(pixels_1[i32(17)], _S121, (_S71 + i32(17) - i32(8)) >= _S106);
            pixels_1[i32(17)] = _S122;
            var _S123 : u32 = select(pixels_1[i32(18)], _S122, (_S71 + i32(18) - i32(8)) >= _S106);
            pixels_1[i32(18)] = _S123;
            var _S124 : u32 = select(pixels_1[i32(19)], _S123, (_S71 + i32(19) - i32(8)) >= _S106);
            pixels_1[i32(19)] = _S124;
            var _S125 : u32 = select(pixels_1[i32(20)], _S124, (_S71 + i32(20) - i32(8)) >= _S106);
            pixels_1[i32(20)] = _S125;
            var _S126 : u32 = select(pixels_1[i32(21)], _S125, (_S71 + i32(21) - i32(8)) >= _S106);
            pixels_1[i32(21)] = _S126;
            var _S127 : u32 = select(pixels_1[i32(22)], _S126, (_S71 + i32(22) - i32(8)) >= _S106);
            pixels_1[i32(22)] = _S127;
            pixels_1[i32(23)] = select(pixels_1[i32(23)], _S127, (_S71 + i32(23) - i32(8)) >= _S106);
            break;
        }
        var _S128 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S129 : u32 = row_0 * u32(32) + _S70 * u32(4);
        tile_0[_S129] = upper_halves_0(pixels_1[i32(8)] * _S128 + u32(32768) + (pixels_1[i32(7)] + pixels_1[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(5)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(4)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(3)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(2)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(1)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(0)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_1[i32(9)] * _S128 + u32(32768) + (pixels_1[i32(8)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(6)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(5)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(4)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(3)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(2)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(1)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S129 + u32(1)] = upper_halves_0(pixels_1[i32(10)] * _S128 + u32(32768) + (pixels_1[i32(9)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(7)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(6)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(5)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(4)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(3)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(2)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_1[i32(11)] * _S128 + u32(32768) + (pixels_1[i32(10)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(8)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(7)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(6)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(5)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(4)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(3)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S129 + u32(2)] = upper_halves_0(pixels_1[i32(12)] * _S128 + u32(32768) + (pixels_1[i32(11)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(10)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(9)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(8)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(7)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(5)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(4)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_1[i32(13)] * _S128 + u32(32768) + (pixels_1[i32(12)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(11)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(10)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(9)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(8)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(6)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(5)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S129 + u32(3)] = upper_halves_0(pixels_1[i32(14)] * _S128 + u32(32768) + (pixels_1[i32(13)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(12)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(11)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(10)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(9)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(7)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(6)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_1[i32(15)] * _S128 + u32(32768) + (pixels_1[i32(14)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(13)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(12)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(11)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(10)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(8)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(7)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
    }
    var row_1 : u32 = u32(64) + _S68 / u32(8);
    if(row_1 < _S72)
    {
        var _S130 : u32 = Octave_row_0(_S69, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_1) - i32(8), _S69.height_0));
        var _S131 : vec4<u32> = load4_0(_S130 + clamped_0(_S71 / i32(8) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        var pixels_2 : array<u32, i32(24)>;
        pixels_2[i32(0)] = ((((_S131[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(1)] = ((((_S131[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(2)] = ((((_S131[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(3)] = ((((_S131[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(4)] = ((((_S131[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(5)] = ((((_S131[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(6)] = ((((_S131[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(7)] = ((((_S131[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S132 : vec4<u32> = load4_0(_S130 + clamped_0(_S71 / i32(8) + i32(1) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(8)] = ((((_S132[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(9)] = ((((_S132[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(10)] = ((((_S132[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(11)] = ((((_S132[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(12)] = ((((_S132[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(13)] = ((((_S132[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(14)] = ((((_S132[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(15)] = ((((_S132[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S133 : vec4<u32> = load4_0(_S130 + clamped_0(_S71 / i32(8) + i32(2) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(16)] = ((((_S133[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(17)] = ((((_S133[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(18)] = ((((_S133[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(19)] = ((((_S133[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(20)] = ((((_S133[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(21)] = ((((_S133[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(22)] = ((((_S133[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(23)] = ((((_S133[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S134 : i32 = i32(_S69.width_0);
            if(((_S71 >= i32(8)) & (((_S71 - i32(8) + i32(24)) <= _S134))))
            {
                break;
            }
            var _S135 : u32 = select(pixels_2[i32(7)], pixels_2[i32(8)], (_S71 + i32(7)) < i32(8));
            pixels_2[i32(7)] = _S135;
            var _S136 : u32 = select(pixels_2[i32(6)], _S135, (_S71 + i32(6)) < i32(8));
            pixels_2[i32(6)] = _S136;
            var _S137 : u32 = select(pixels_2[i32(5)], _S136, (_S71 + i32(5)) < i32(8));
            pixels_2[i32(5)] = _S137;
            var _S138 : u32 = select(pixels_2[i32(4)], _S137, (_S71 + i32(4)) < i32(8));
            pixels_2[i32(4)] = _S138;
            var _S139 : u32 = select(pixels_2[i32(3)], _S138, (_S71 + i32(3)) < i32(8));
            pixels_2[i32(3)] = _S139;
            var _S140 : u32 = select(pixels_2[i32(2)], _S139, (_S71 + i32(2)) < i32(8));
            pixels_2[i32(2)] = _S140;
            var _S141 : u32 = select(pixels_2[i32(1)], _S140, (_S71 + i32(1)) < i32(8));
            pixels_2[i32(1)] = _S141;
            pixels_2[i32(0)] = select(pixels_2[i32(0)], _S141, _S71 < i32(8));
            var _S142 : u32 = select(pixels_2[i32(9)], pixels_2[i32(8)], (_S71 + i32(9) - i32(8)) >= _S134);
            pixels_2[i32(9)] = _S142;
            var _S143 : u32 = select(pixels_2[i32(10)], _S142, (_S71 + i32(10) - i32(8)) >= _S134);
            pixels_2[i32(10)] = _S143;
            var _S144 : u32 = select(pixels_2[i32(11)], _S143, (_S71 + i32(11) - i32(8)) >= _S134);
            pixels_2[i32(11)] = _S144;
            var _S145 : u32 = select(pixels_2[i32(12)], _S144, (_S71 + i32(12) - i32(8)) >= _S134);
            pixels_2[i32(12)] = _S145;
            var _S146 : u32 = select(pixels_2[i32(13)], _S145, (_S71 + i32(13) - i32(8)) >= _S134);
            pixels_2[i32(13)] = _S146;
            var _S147 : u32 = select(pixels_2[i32(14)], _S146, (_S71 + i32(14) - i32(8)) >= _S134);
            pixels_2[i32(14)] = _S147;
            var _S148 : u32 = select(pixels_2[i32(15)], _S147, (_S71 + i32(15) - i32(8)) >= _S134);
            pixels_2[i32(15)] = _S148;
            var _S149 : u32 = select(pixels_2[i32(16)], _S148, (_S71 + i32(16) - i32(8)) >= _S134);
            pixels_2[i32(16)] = _S149;
            var _S150 : u32 = select(pixels_2[i32(17)], _S149, (_S71 + i32(17) - i32(8)) >= _S134);
            pixels_2[i32(17)] = _S150;
            var _S151 : u32 = select(pixels_2[i32(18)], _S150, (_S71 + i32(18) - i32(8)) >= _S134);
            pixels_2[i32(18)] = _S151;
            var _S152 : u32 = select(pixels_2[i32(19)], _S151, (_S71 + i32(19) - i32(8)) >= _S134);
            pixels_2[i32(19)] = _S152;
            var _S153 : u32 = select(pixels_2[i32(20)], _S152, (_S71 + i32(20) - i32(8)) >= _S134);
            pixels_2[i32(20)] = _S153;
            var _S154 : u32 = select(pixels_2[i32(21)], _S153, (_S71 + i32(21) - i32(8)) >= _S134);
            pixels_2[i32(21)] = _S154;
            var _S155 : u32 = select(pixels_2[i32(22)], _S154, (_S71 + i32(22) - i32(8)) >= _S134);
            pixels_2[i32(22)] = _S155;
            pixels_2[i32(23)] = select(pixels_2[i32(23)], _S155, (_S71 + i32(23) - i32(8)) >= _S134);
            break;
        }
        var _S156 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S157 : u32 = row_1 * u32(32) + _S70 * u32(4);
        tile_0[_S157] = upper_halves_0(pixels_2[i32(8)] * _S156 + u32(32768) + (pixels_2[i32(7)] + pixels_2[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(5)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(4)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(3)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(2)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(1)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(0)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_2[i32(9)] * _S156 + u32(32768) + (pixels_2[i32(8)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(6)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(5)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(4)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(3)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(2)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(1)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S157 + u32(1)] = upper_halves_0(pixels_2[i32(10)] * _S156 + u32(32768) + (pixels_2[i32(9)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(7)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(6)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(5)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(4)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(3)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(2)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_2[i32(11)] * _S156 + u32(32768) + (pixels_2[i32(10)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(8)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(7)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(6)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(5)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(4)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(3)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S157 + u32(2)] = upper_halves_0(pixels_2[i32(12)] * _S156 + u32(32768) + (pixels_2[i32(11)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(10)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(9)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(8)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(7)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(5)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(4)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_2[i32(13)] * _S156 + u32(32768) + (pixels_2[i32(12)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(11)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(10)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(9)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(8)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(6)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(5)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S157 + u32(3)] = upper_halves_0(pixels_2[i32(14)] * _S156 + u32(32768) + (pixels_2[i32(13)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(12)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(11)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(10)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(9)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(7)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(6)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_2[i32(15)] * _S156 + u32(32768) + (pixels_2[i32(14)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(13)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(12)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(11)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(10)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(8)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(7)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
    }
    var row_2 : u32 = u32(96) + _S68 / u32(8);
    if(row_2 < _S72)
    {
        var _S158 : u32 = Octave_row_0(_S69, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_2) - i32(8), _S69.height_0));
        var _S159 : vec4<u32> = load4_0(_S158 + clamped_0(_S71 / i32(8) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        var pixels_3 : array<u32, i32(24)>;
        pixels_3[i32(0)] = ((((_S159[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(1)] = ((((_S159[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(2)] = ((((_S159[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(3)] = ((((_S159[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(4)] = ((((_S159[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(5)] = ((((_S159[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(6)] = ((((_S159[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(7)] = ((((_S159[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S160 : vec4<u32> = load4_0(_S158 + clamped_0(_S71 / i32(8) + i32(1) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(8)] = ((((_S160[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(9)] = ((((_S160[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(10)] = ((((_S160[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(11)] = ((((_S160[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(12)] = ((((_S160[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(13)] = ((((_S160[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(14)] = ((((_S160[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(15)] = ((((_S160[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S161 : vec4<u32> = load4_0(_S158 + clamped_0(_S71 / i32(8) + i32(2) - i32(1), _S69.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(16)] = ((((_S161[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(17)] = ((((_S161[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(18)] = ((((_S161[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(19)] = ((((_S161[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(20)] = ((((_S161[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(21)] = ((((_S161[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(22)] = ((((_S161[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(23)] = ((((_S161[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S162 : i32 = i32(_S69.width_0);
            if(((_S71 >= i32(8)) & (((_S71 - i32(8) + i32(24)) <= _S162))))
            {
                break;
            }
            var _S163 : u32 = select(pixels_3[i32(7)], pixels_3[i32(8)], (_S71 + i32(7)) < i32(8));
            pixels_3[i32(7)] = _S163;
            var _S164 : u32 = select(pixels_3[i32(6)], _S163, (_S71 + i32(6)) < i32(8));
            pixels_3[i32(6)] = _S164;
            var _S165 : u32 = select(pixels_3[i32(5)], _S164, (_S71 + i32(5)) < i32(8));
            pixels_3[i32(5)] = _S165;
            var _S166 : u32 = select(pixels_3[i32(4)], _S165, (_S71 + i32(4)) < i32(8));
            pixels_3[i32(4)] = _S166;
            var _S167 : u32 = select(pixels_3[i32(3)], _S166, (_S71 + i32(3)) < i32(8));
            pixels_3[i32(3)] = _S167;
            var _S168 : u32 = select(pixels_3[i32(2)], _S167, (_S71 + i32(2)) < i32(8));
            pixels_3[i32(2)] = _S168;
            var _S169 : u32 = select(pixels_3[i32(1)], _S168, (_S71 + i32(1)) < i32(8));
            pixels_3[i32(1)] = _S169;
            pixels_3[i32(0)] = select(pixels_3[i32(0)], _S169, _S71 < i32(8));
            var _S170 : u32 = select(pixels_3[i32(9)], pixels_3[i32(8)], (_S71 + i32(9) - i32(8)) >= _S162);
            pixels_3[i32(9)] = _S170;
            var _S171 : u32 = select(pixels_3[i32(10)], _S170, (_S71 + i32(10) - i32(8)) >= _S162);
            pixels_3[i32(10)] = _S171;
            var _S172 : u32 = select(pixels_3[i32(11)], _S171, (_S71 + i32(11) - i32(8)) >= _S162);
            pixels_3[i32(11)] = _S172;
            var _S173 : u32 = select(pixels_3[i32(12)], _S172, (_S71 + i32(12) - i32(8)) >= _S162);
            pixels_3[i32(12)] = _S173;
            var _S174 : u32 = select(pixels_3[i32(13)], _S173, (_S71 + i32(13) - i32(8)) >= _S162);
            pixels_3[i32(13)] = _S174;
            var _S175 : u32 = select(pixels_3[i32(14)], _S174, (_S71 + i32(14) - i32(8)) >= _S162);
            pixels_3[i32(14)] = _S175;
            var _S176 : u32 = select(pixels_3[i32(15)], _S175, (_S71 + i32(15) - i32(8)) >= _S162);
            pixels_3[i32(15)] = _S176;
            var _S177 : u32 = select(pixels_3[i32(16)], _S176, (_S71 + i32(16) - i32(8)) >= _S162);
            pixels_3[i32(16)] = _S177;
            var _S178 : u32 = select(pixels_3[i32(17)], _S177, (_S71 + i32(17) - i32(8)) >= _S162);
            pixels_3[i32(17)] = _S178;
            var _S179 : u32 = select(pixels_3[i32(18)], _S178, (_S71 + i32(18) - i32(8)) >= _S162);
            pixels_3[i32(18)] = _S179;
            var _S180 : u32 = select(pixels_3[i32(19)], _S179, (_S71 + i32(19) - i32(8)) >= _S162);
            pixels_3[i32(19)] = _S180;
            var _S181 : u32 = select(pixels_3[i32(20)], _S180, (_S71 + i32(20) - i32(8)) >= _S162);
            pixels_3[i32(20)] = _S181;
            var _S182 : u32 = select(pixels_3[i32(21)], _S181, (_S71 + i32(21) - i32(8)) >= _S162);
            pixels_3[i32(21)] = _S182;
            var _S183 : u32 = select(pixels_3[i32(22)], _S182, (_S71 + i32(22) - i32(8)) >= _S162);
            pixels_3[i32(22)] = _S183;
            pixels_3[i32(23)] = select(pixels_3[i32(23)], _S183, (_S71 + i32(23) - i32(8)) >= _S162);
            break;
        }
        var _S184 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S185 : u32 = row_2 * u32(32) + _S70 * u32(4);
        tile_0[_S185] = upper_halves_0(pixels_3[i32(8)] * _S184 + u32(32768) + (pixels_3[i32(7)] + pixels_3[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(5)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(4)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(3)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(2)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(1)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(0)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_3[i32(9)] * _S184 + u32(32768) + (pixels_3[i32(8)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(6)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(5)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(4)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(3)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(2)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(1)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S185 + u32(1)] = upper_halves_0(pixels_3[i32(10)] * _S184 + u32(32768) + (pixels_3[i32(9)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(7)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(6)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(5)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(4)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(3)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(2)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_3[i32(11)] * _S184 + u32(32768) + (pixels_3[i32(10)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(8)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(7)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(6)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(5)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(4)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(3)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S185 + u32(2)] = upper_halves_0(pixels_3[i32(12)] * _S184 + u32(32768) + (pixels_3[i32(11)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(10)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(9)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(8)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(7)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(5)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(4)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_3[i32(13)] * _S184 + u32(32768) + (pixels_3[i32(12)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(11)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(10)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(9)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(8)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(6)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(5)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
        tile_0[_S185 + u32(3)] = upper_halves_0(pixels_3[i32(14)] * _S184 + u32(32768) + (pixels_3[i32(13)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(12)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(11)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(10)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(9)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(7)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(6)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)], pixels_3[i32(15)] * _S184 + u32(32768) + (pixels_3[i32(14)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(13)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(12)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(11)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(10)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(8)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(7)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)]);
    }
    blur_columns_0(_S69, corner_1, _S68);
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn blur_8(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    blur_level_0(group_0.x, thread_0);
    return;
}

