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
    return min(octave_0.height_0 - corner_0.y, u32(96)) + u32(20);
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
        var even_0 : array<u32, i32(32)>;
        var _S23 : u32 = ((tile_0[top_0 * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(0)] = _S23;
        var odd_0 : array<u32, i32(32)>;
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
        var _S57 : u32 = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(17)] = _S57;
        var _S58 : u32 = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(17)] = _S58;
        var _S59 : u32 = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(18)] = _S59;
        var _S60 : u32 = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(18)] = _S60;
        var _S61 : u32 = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(19)] = _S61;
        var _S62 : u32 = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(19)] = _S62;
        var _S63 : u32 = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(20)] = _S63;
        var _S64 : u32 = ((tile_0[(top_0 + u32(20)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(20)] = _S64;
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
        even_0[i32(28)] = ((tile_0[(top_0 + u32(28)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(28)] = ((tile_0[(top_0 + u32(28)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(29)] = ((tile_0[(top_0 + u32(29)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(29)] = ((tile_0[(top_0 + u32(29)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(30)] = ((tile_0[(top_0 + u32(30)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(30)] = ((tile_0[(top_0 + u32(30)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(31)] = ((tile_0[(top_0 + u32(31)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(31)] = ((tile_0[(top_0 + u32(31)) * u32(32) + column_0]) >> (u32(16)));
        var _S65 : u32 = Octave_row_0(_S17, entryPointParams_0.parameters_0.target_0, _S21) + _S18.x / u32(2) + column_0;
        var _S66 : u32 = _S17.height_0 - _S20 - top_0;
        var _S67 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(0)];
        var _S68 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S69 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(1)];
        var _S70 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(2)];
        words_0[i32(0)] = upper_halves_0(_S43 * _S68 + u32(32768) + (_S41 + _S45) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S39 + _S47) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S37 + _S49) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S35 + _S51) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S33 + _S53) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S31 + _S55) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (_S29 + _S57) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (_S27 + _S59) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (_S25 + _S61) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (_S23 + _S63) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], _S44 * _S68 + u32(32768) + (_S42 + _S46) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S40 + _S48) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S38 + _S50) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S36 + _S52) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (_S34 + _S54) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (_S32 + _S56) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (_S30 + _S58) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (_S28 + _S60) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (_S26 + _S62) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (_S24 + _S64) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        if(u32(0) < _S66)
        {
            entryPointParams_levels_0[_S65] = words_0[i32(0)];
        }
        words_0[i32(1)] = upper_halves_0(even_0[i32(11)] * _S68 + u32(32768) + (even_0[i32(10)] + even_0[i32(12)]) * _S67[i32(1)] + (even_0[i32(9)] + even_0[i32(13)]) * _S67[i32(2)] + (even_0[i32(8)] + even_0[i32(14)]) * _S67[i32(3)] + (even_0[i32(7)] + even_0[i32(15)]) * _S69[i32(0)] + (even_0[i32(6)] + even_0[i32(16)]) * _S69[i32(1)] + (even_0[i32(5)] + even_0[i32(17)]) * _S69[i32(2)] + (even_0[i32(4)] + even_0[i32(18)]) * _S69[i32(3)] + (even_0[i32(3)] + even_0[i32(19)]) * _S70[i32(0)] + (even_0[i32(2)] + even_0[i32(20)]) * _S70[i32(1)] + (even_0[i32(1)] + even_0[i32(21)]) * _S70[i32(2)], odd_0[i32(11)] * _S68 + u32(32768) + (odd_0[i32(10)] + odd_0[i32(12)]) * _S67[i32(1)] + (odd_0[i32(9)] + odd_0[i32(13)]) * _S67[i32(2)] + (odd_0[i32(8)] + odd_0[i32(14)]) * _S67[i32(3)] + (odd_0[i32(7)] + odd_0[i32(15)]) * _S69[i32(0)] + (odd_0[i32(6)] + odd_0[i32(16)]) * _S69[i32(1)] + (odd_0[i32(5)] + odd_0[i32(17)]) * _S69[i32(2)] + (odd_0[i32(4)] + odd_0[i32(18)]) * _S69[i32(3)] + (odd_0[i32(3)] + odd_0[i32(19)]) * _S70[i32(0)] + (odd_0[i32(2)] + odd_0[i32(20)]) * _S70[i32(1)] + (odd_0[i32(1)] + odd_0[i32(21)]) * _S70[i32(2)]);
        if(u32(1) < _S66)
        {
            entryPointParams_levels_0[_S65 + _S17.stride_0] = words_0[i32(1)];
        }
        words_0[i32(2)] = upper_halves_0(even_0[i32(12)] * _S68 + u32(32768) + (even_0[i32(11)] + even_0[i32(13)]) * _S67[i32(1)] + (even_0[i32(10)] + even_0[i32(14)]) * _S67[i32(2)] + (even_0[i32(9)] + even_0[i32(15)]) * _S67[i32(3)] + (even_0[i32(8)] + even_0[i32(16)]) * _S69[i32(0)] + (even_0[i32(7)] + even_0[i32(17)]) * _S69[i32(1)] + (even_0[i32(6)] + even_0[i32(18)]) * _S69[i32(2)] + (even_0[i32(5)] + even_0[i32(19)]) * _S69[i32(3)] + (even_0[i32(4)] + even_0[i32(20)]) * _S70[i32(0)] + (even_0[i32(3)] + even_0[i32(21)]) * _S70[i32(1)] + (even_0[i32(2)] + even_0[i32(22)]) * _S70[i32(2)], odd_0[i32(12)] * _S68 + u32(32768) + (odd_0[i32(11)] + odd_0[i32(13)]) * _S67[i32(1)] + (odd_0[i32(10)] + odd_0[i32(14)]) * _S67[i32(2)] + (odd_0[i32(9)] + odd_0[i32(15)]) * _S67[i32(3)] + (odd_0[i32(8)] + odd_0[i32(16)]) * _S69[i32(0)] + (odd_0[i32(7)] + odd_0[i32(17)]) * _S69[i32(1)] + (odd_0[i32(6)] + odd_0[i32(18)]) * _S69[i32(2)] + (odd_0[i32(5)] + odd_0[i32(19)]) * _S69[i32(3)] + (odd_0[i32(4)] + odd_0[i32(20)]) * _S70[i32(0)] + (odd_0[i32(3)] + odd_0[i32(21)]) * _S70[i32(1)] + (odd_0[i32(2)] + odd_0[i32(22)]) * _S70[i32(2)]);
        if(u32(2) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(2) * _S17.stride_0] = words_0[i32(2)];
        }
        words_0[i32(3)] = upper_halves_0(even_0[i32(13)] * _S68 + u32(32768) + (even_0[i32(12)] + even_0[i32(14)]) * _S67[i32(1)] + (even_0[i32(11)] + even_0[i32(15)]) * _S67[i32(2)] + (even_0[i32(10)] + even_0[i32(16)]) * _S67[i32(3)] + (even_0[i32(9)] + even_0[i32(17)]) * _S69[i32(0)] + (even_0[i32(8)] + even_0[i32(18)]) * _S69[i32(1)] + (even_0[i32(7)] + even_0[i32(19)]) * _S69[i32(2)] + (even_0[i32(6)] + even_0[i32(20)]) * _S69[i32(3)] + (even_0[i32(5)] + even_0[i32(21)]) * _S70[i32(0)] + (even_0[i32(4)] + even_0[i32(22)]) * _S70[i32(1)] + (even_0[i32(3)] + even_0[i32(23)]) * _S70[i32(2)], odd_0[i32(13)] * _S68 + u32(32768) + (odd_0[i32(12)] + odd_0[i32(14)]) * _S67[i32(1)] + (odd_0[i32(11)] + odd_0[i32(15)]) * _S67[i32(2)] + (odd_0[i32(10)] + odd_0[i32(16)]) * _S67[i32(3)] + (odd_0[i32(9)] + odd_0[i32(17)]) * _S69[i32(0)] + (odd_0[i32(8)] + odd_0[i32(18)]) * _S69[i32(1)] + (odd_0[i32(7)] + odd_0[i32(19)]) * _S69[i32(2)] + (odd_0[i32(6)] + odd_0[i32(20)]) * _S69[i32(3)] + (odd_0[i32(5)] + odd_0[i32(21)]) * _S70[i32(0)] + (odd_0[i32(4)] + odd_0[i32(22)]) * _S70[i32(1)] + (odd_0[i32(3)] + odd_0[i32(23)]) * _S70[i32(2)]);
        if(u32(3) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(3) * _S17.stride_0] = words_0[i32(3)];
        }
        words_0[i32(4)] = upper_halves_0(even_0[i32(14)] * _S68 + u32(32768) + (even_0[i32(13)] + even_0[i32(15)]) * _S67[i32(1)] + (even_0[i32(12)] + even_0[i32(16)]) * _S67[i32(2)] + (even_0[i32(11)] + even_0[i32(17)]) * _S67[i32(3)] + (even_0[i32(10)] + even_0[i32(18)]) * _S69[i32(0)] + (even_0[i32(9)] + even_0[i32(19)]) * _S69[i32(1)] + (even_0[i32(8)] + even_0[i32(20)]) * _S69[i32(2)] + (even_0[i32(7)] + even_0[i32(21)]) * _S69[i32(3)] + (even_0[i32(6)] + even_0[i32(22)]) * _S70[i32(0)] + (even_0[i32(5)] + even_0[i32(23)]) * _S70[i32(1)] + (even_0[i32(4)] + even_0[i32(24)]) * _S70[i32(2)], odd_0[i32(14)] * _S68 + u32(32768) + (odd_0[i32(13)] + odd_0[i32(15)]) * _S67[i32(1)] + (odd_0[i32(12)] + odd_0[i32(16)]) * _S67[i32(2)] + (odd_0[i32(11)] + odd_0[i32(17)]) * _S67[i32(3)] + (odd_0[i32(10)] + odd_0[i32(18)]) * _S69[i32(0)] + (odd_0[i32(9)] + odd_0[i32(19)]) * _S69[i32(1)] + (odd_0[i32(8)] + odd_0[i32(20)]) * _S69[i32(2)] + (odd_0[i32(7)] + odd_0[i32(21)]) * _S69[i32(3)] + (odd_0[i32(6)] + odd_0[i32(22)]) * _S70[i32(0)] + (odd_0[i32(5)] + odd_0[i32(23)]) * _S70[i32(1)] + (odd_0[i32(4)] + odd_0[i32(24)]) * _S70[i32(2)]);
        if(u32(4) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(4) * _S17.stride_0] = words_0[i32(4)];
        }
        words_0[i32(5)] = upper_halves_0(even_0[i32(15)] * _S68 + u32(32768) + (even_0[i32(14)] + even_0[i32(16)]) * _S67[i32(1)] + (even_0[i32(13)] + even_0[i32(17)]) * _S67[i32(2)] + (even_0[i32(12)] + even_0[i32(18)]) * _S67[i32(3)] + (even_0[i32(11)] + even_0[i32(19)]) * _S69[i32(0)] + (even_0[i32(10)] + even_0[i32(20)]) * _S69[i32(1)] + (even_0[i32(9)] + even_0[i32(21)]) * _S69[i32(2)] + (even_0[i32(8)] + even_0[i32(22)]) * _S69[i32(3)] + (even_0[i32(7)] + even_0[i32(23)]) * _S70[i32(0)] + (even_0[i32(6)] + even_0[i32(24)]) * _S70[i32(1)] + (even_0[i32(5)] + even_0[i32(25)]) * _S70[i32(2)], odd_0[i32(15)] * _S68 + u32(32768) + (odd_0[i32(14)] + odd_0[i32(16)]) * _S67[i32(1)] + (odd_0[i32(13)] + odd_0[i32(17)]) * _S67[i32(2)] + (odd_0[i32(12)] + odd_0[i32(18)]) * _S67[i32(3)] + (odd_0[i32(11)] + odd_0[i32(19)]) * _S69[i32(0)] + (odd_0[i32(10)] + odd_0[i32(20)]) * _S69[i32(1)] + (odd_0[i32(9)] + odd_0[i32(21)]) * _S69[i32(2)] + (odd_0[i32(8)] + odd_0[i32(22)]) * _S69[i32(3)] + (odd_0[i32(7)] + odd_0[i32(23)]) * _S70[i32(0)] + (odd_0[i32(6)] + odd_0[i32(24)]) * _S70[i32(1)] + (odd_0[i32(5)] + odd_0[i32(25)]) * _S70[i32(2)]);
        if(u32(5) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(5) * _S17.stride_0] = words_0[i32(5)];
        }
        words_0[i32(6)] = upper_halves_0(even_0[i32(16)] * _S68 + u32(32768) + (even_0[i32(15)] + even_0[i32(17)]) * _S67[i32(1)] + (even_0[i32(14)] + even_0[i32(18)]) * _S67[i32(2)] + (even_0[i32(13)] + even_0[i32(19)]) * _S67[i32(3)] + (even_0[i32(12)] + even_0[i32(20)]) * _S69[i32(0)] + (even_0[i32(11)] + even_0[i32(21)]) * _S69[i32(1)] + (even_0[i32(10)] + even_0[i32(22)]) * _S69[i32(2)] + (even_0[i32(9)] + even_0[i32(23)]) * _S69[i32(3)] + (even_0[i32(8)] + even_0[i32(24)]) * _S70[i32(0)] + (even_0[i32(7)] + even_0[i32(25)]) * _S70[i32(1)] + (even_0[i32(6)] + even_0[i32(26)]) * _S70[i32(2)], odd_0[i32(16)] * _S68 + u32(32768) + (odd_0[i32(15)] + odd_0[i32(17)]) * _S67[i32(1)] + (odd_0[i32(14)] + odd_0[i32(18)]) * _S67[i32(2)] + (odd_0[i32(13)] + odd_0[i32(19)]) * _S67[i32(3)] + (odd_0[i32(12)] + odd_0[i32(20)]) * _S69[i32(0)] + (odd_0[i32(11)] + odd_0[i32(21)]) * _S69[i32(1)] + (odd_0[i32(10)] + odd_0[i32(22)]) * _S69[i32(2)] + (odd_0[i32(9)] + odd_0[i32(23)]) * _S69[i32(3)] + (odd_0[i32(8)] + odd_0[i32(24)]) * _S70[i32(0)] + (odd_0[i32(7)] + odd_0[i32(25)]) * _S70[i32(1)] + (odd_0[i32(6)] + odd_0[i32(26)]) * _S70[i32(2)]);
        if(u32(6) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(6) * _S17.stride_0] = words_0[i32(6)];
        }
        words_0[i32(7)] = upper_halves_0(even_0[i32(17)] * _S68 + u32(32768) + (even_0[i32(16)] + even_0[i32(18)]) * _S67[i32(1)] + (even_0[i32(15)] + even_0[i32(19)]) * _S67[i32(2)] + (even_0[i32(14)] + even_0[i32(20)]) * _S67[i32(3)] + (even_0[i32(13)] + even_0[i32(21)]) * _S69[i32(0)] + (even_0[i32(12)] + even_0[i32(22)]) * _S69[i32(1)] + (even_0[i32(11)] + even_0[i32(23)]) * _S69[i32(2)] + (even_0[i32(10)] + even_0[i32(24)]) * _S69[i32(3)] + (even_0[i32(9)] + even_0[i32(25)]) * _S70[i32(0)] + (even_0[i32(8)] + even_0[i32(26)]) * _S70[i32(1)] + (even_0[i32(7)] + even_0[i32(27)]) * _S70[i32(2)], odd_0[i32(17)] * _S68 + u32(32768) + (odd_0[i32(16)] + odd_0[i32(18)]) * _S67[i32(1)] + (odd_0[i32(15)] + odd_0[i32(19)]) * _S67[i32(2)] + (odd_0[i32(14)] + odd_0[i32(20)]) * _S67[i32(3)] + (odd_0[i32(13)] + odd_0[i32(21)]) * _S69[i32(0)] + (odd_0[i32(12)] + odd_0[i32(22)]) * _S69[i32(1)] + (odd_0[i32(11)] + odd_0[i32(23)]) * _S69[i32(2)] + (odd_0[i32(10)] + odd_0[i32(24)]) * _S69[i32(3)] + (odd_0[i32(9)] + odd_0[i32(25)]) * _S70[i32(0)] + (odd_0[i32(8)] + odd_0[i32(26)]) * _S70[i32(1)] + (odd_0[i32(7)] + odd_0[i32(27)]) * _S70[i32(2)]);
        if(u32(7) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(7) * _S17.stride_0] = words_0[i32(7)];
        }
        words_0[i32(8)] = upper_halves_0(even_0[i32(18)] * _S68 + u32(32768) + (even_0[i32(17)] + even_0[i32(19)]) * _S67[i32(1)] + (even_0[i32(16)] + even_0[i32(20)]) * _S67[i32(2)] + (even_0[i32(15)] + even_0[i32(21)]) * _S67[i32(3)] + (even_0[i32(14)] + even_0[i32(22)]) * _S69[i32(0)] + (even_0[i32(13)] + even_0[i32(23)]) * _S69[i32(1)] + (even_0[i32(12)] + even_0[i32(24)]) * _S69[i32(2)] + (even_0[i32(11)] + even_0[i32(25)]) * _S69[i32(3)] + (even_0[i32(10)] + even_0[i32(26)]) * _S70[i32(0)] + (even_0[i32(9)] + even_0[i32(27)]) * _S70[i32(1)] + (even_0[i32(8)] + even_0[i32(28)]) * _S70[i32(2)], odd_0[i32(18)] * _S68 + u32(32768) + (odd_0[i32(17)] + odd_0[i32(19)]) * _S67[i32(1)] + (odd_0[i32(16)] + odd_0[i32(20)]) * _S67[i32(2)] + (odd_0[i32(15)] + odd_0[i32(21)]) * _S67[i32(3)] + (odd_0[i32(14)] + odd_0[i32(22)]) * _S69[i32(0)] + (odd_0[i32(13)] + odd_0[i32(23)]) * _S69[i32(1)] + (odd_0[i32(12)] + odd_0[i32(24)]) * _S69[i32(2)] + (odd_0[i32(11)] + odd_0[i32(25)]) * _S69[i32(3)] + (odd_0[i32(10)] + odd_0[i32(26)]) * _S70[i32(0)] + (odd_0[i32(9)] + odd_0[i32(27)]) * _S70[i32(1)] + (odd_0[i32(8)] + odd_0[i32(28)]) * _S70[i32(2)]);
        if(u32(8) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(8) * _S17.stride_0] = words_0[i32(8)];
        }
        words_0[i32(9)] = upper_halves_0(even_0[i32(19)] * _S68 + u32(32768) + (even_0[i32(18)] + even_0[i32(20)]) * _S67[i32(1)] + (even_0[i32(17)] + even_0[i32(21)]) * _S67[i32(2)] + (even_0[i32(16)] + even_0[i32(22)]) * _S67[i32(3)] + (even_0[i32(15)] + even_0[i32(23)]) * _S69[i32(0)] + (even_0[i32(14)] + even_0[i32(24)]) * _S69[i32(1)] + (even_0[i32(13)] + even_0[i32(25)]) * _S69[i32(2)] + (even_0[i32(12)] + even_0[i32(26)]) * _S69[i32(3)] + (even_0[i32(11)] + even_0[i32(27)]) * _S70[i32(0)] + (even_0[i32(10)] + even_0[i32(28)]) * _S70[i32(1)] + (even_0[i32(9)] + even_0[i32(29)]) * _S70[i32(2)], odd_0[i32(19)] * _S68 + u32(32768) + (odd_0[i32(18)] + odd_0[i32(20)]) * _S67[i32(1)] + (odd_0[i32(17)] + odd_0[i32(21)]) * _S67[i32(2)] + (odd_0[i32(16)] + odd_0[i32(22)]) * _S67[i32(3)] + (odd_0[i32(15)] + odd_0[i32(23)]) * _S69[i32(0)] + (odd_0[i32(14)] + odd_0[i32(24)]) * _S69[i32(1)] + (odd_0[i32(13)] + odd_0[i32(25)]) * _S69[i32(2)] + (odd_0[i32(12)] + odd_0[i32(26)]) * _S69[i32(3)] + (odd_0[i32(11)] + odd_0[i32(27)]) * _S70[i32(0)] + (odd_0[i32(10)] + odd_0[i32(28)]) * _S70[i32(1)] + (odd_0[i32(9)] + odd_0[i32(29)]) * _S70[i32(2)]);
        if(u32(9) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(9) * _S17.stride_0] = words_0[i32(9)];
        }
        words_0[i32(10)] = upper_halves_0(even_0[i32(20)] * _S68 + u32(32768) + (even_0[i32(19)] + even_0[i32(21)]) * _S67[i32(1)] + (even_0[i32(18)] + even_0[i32(22)]) * _S67[i32(2)] + (even_0[i32(17)] + even_0[i32(23)]) * _S67[i32(3)] + (even_0[i32(16)] + even_0[i32(24)]) * _S69[i32(0)] + (even_0[i32(15)] + even_0[i32(25)]) * _S69[i32(1)] + (even_0[i32(14)] + even_0[i32(26)]) * _S69[i32(2)] + (even_0[i32(13)] + even_0[i32(27)]) * _S69[i32(3)] + (even_0[i32(12)] + even_0[i32(28)]) * _S70[i32(0)] + (even_0[i32(11)] + even_0[i32(29)]) * _S70[i32(1)] + (even_0[i32(10)] + even_0[i32(30)]) * _S70[i32(2)], odd_0[i32(20)] * _S68 + u32(32768) + (odd_0[i32(19)] + odd_0[i32(21)]) * _S67[i32(1)] + (odd_0[i32(18)] + odd_0[i32(22)]) * _S67[i32(2)] + (odd_0[i32(17)] + odd_0[i32(23)]) * _S67[i32(3)] + (odd_0[i32(16)] + odd_0[i32(24)]) * _S69[i32(0)] + (odd_0[i32(15)] + odd_0[i32(25)]) * _S69[i32(1)] + (odd_0[i32(14)] + odd_0[i32(26)]) * _S69[i32(2)] + (odd_0[i32(13)] + odd_0[i32(27)]) * _S69[i32(3)] + (odd_0[i32(12)] + odd_0[i32(28)]) * _S70[i32(0)] + (odd_0[i32(11)] + odd_0[i32(29)]) * _S70[i32(1)] + (odd_0[i32(10)] + odd_0[i32(30)]) * _S70[i32(2)]);
        if(u32(10) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(10) * _S17.stride_0] = words_0[i32(10)];
        }
        words_0[i32(11)] = upper_halves_0(even_0[i32(21)] * _S68 + u32(32768) + (even_0[i32(20)] + even_0[i32(22)]) * _S67[i32(1)] + (even_0[i32(19)] + even_0[i32(23)]) * _S67[i32(2)] + (even_0[i32(18)] + even_0[i32(24)]) * _S67[i32(3)] + (even_0[i32(17)] + even_0[i32(25)]) * _S69[i32(0)] + (even_0[i32(16)] + even_0[i32(26)]) * _S69[i32(1)] + (even_0[i32(15)] + even_0[i32(27)]) * _S69[i32(2)] + (even_0[i32(14)] + even_0[i32(28)]) * _S69[i32(3)] + (even_0[i32(13)] + even_0[i32(29)]) * _S70[i32(0)] + (even_0[i32(12)] + even_0[i32(30)]) * _S70[i32(1)] + (even_0[i32(11)] + even_0[i32(31)]) * _S70[i32(2)], odd_0[i32(21)] * _S68 + u32(32768) + (odd_0[i32(20)] + odd_0[i32(22)]) * _S67[i32(1)] + (odd_0[i32(19)] + odd_0[i32(23)]) * _S67[i32(2)] + (odd_0[i32(18)] + odd_0[i32(24)]) * _S67[i32(3)] + (odd_0[i32(17)] + odd_0[i32(25)]) * _S69[i32(0)] + (odd_0[i32(16)] + odd_0[i32(26)]) * _S69[i32(1)] + (odd_0[i32(15)] + odd_0[i32(27)]) * _S69[i32(2)] + (odd_0[i32(14)] + odd_0[i32(28)]) * _S69[i32(3)] + (odd_0[i32(13)] + odd_0[i32(29)]) * _S70[i32(0)] + (odd_0[i32(12)] + odd_0[i32(30)]) * _S70[i32(1)] + (odd_0[i32(11)] + odd_0[i32(31)]) * _S70[i32(2)]);
        if(u32(11) < _S66)
        {
            entryPointParams_levels_0[_S65 + u32(11) * _S17.stride_0] = words_0[i32(11)];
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
    var _S71 : Octave_0 = octave_at_0(entryPointParams_0.parameters_0.entry_0 + u32(1));
    var y_1 : u32 = _S20 / u32(2) + _S19 / u32(16);
    if(y_1 < (_S71.height_0))
    {
        var _S72 : u32 = u32(2) * _S19;
        entryPointParams_levels_0[Octave_row_0(_S71, u32(0), y_1) + _S18.x / u32(4) + _S19 % u32(16)] = ((((tile_0[_S72]) & (u32(65535)))) | ((((tile_0[_S72 + u32(1)]) << (u32(16))))));
    }
    var index_1 : u32 = u32(256) + _S19;
    var y_2 : u32 = _S20 / u32(2) + index_1 / u32(16);
    if(y_2 < (_S71.height_0))
    {
        var _S73 : u32 = u32(2) * index_1;
        entryPointParams_levels_0[Octave_row_0(_S71, u32(0), y_2) + _S18.x / u32(4) + index_1 % u32(16)] = ((((tile_0[_S73]) & (u32(65535)))) | ((((tile_0[_S73 + u32(1)]) << (u32(16))))));
    }
    var index_2 : u32 = u32(512) + _S19;
    var y_3 : u32 = _S20 / u32(2) + index_2 / u32(16);
    if(y_3 < (_S71.height_0))
    {
        var _S74 : u32 = u32(2) * index_2;
        entryPointParams_levels_0[Octave_row_0(_S71, u32(0), y_3) + _S18.x / u32(4) + index_2 % u32(16)] = ((((tile_0[_S74]) & (u32(65535)))) | ((((tile_0[_S74 + u32(1)]) << (u32(16))))));
    }
    return;
}

fn blur_level_0( _S75 : u32,  _S76 : u32)
{
    var corner_1 : vec2<u32>;
    var _S77 : Octave_0 = locate_0(entryPointParams_0.parameters_0.entry_0, _S75, &(corner_1));
    var _S78 : u32 = _S76 % u32(8);
    var _S79 : i32 = i32(corner_1.x + _S78 * u32(8));
    var _S80 : u32 = rows_needed_0(_S77, corner_1);
    var _S81 : u32 = _S76 / u32(8);
    if(_S81 < _S80)
    {
        var _S82 : u32 = Octave_row_0(_S77, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + _S81) - i32(10), _S77.height_0));
        var _S83 : vec4<u32> = load4_0(_S82 + clamped_0(_S79 / i32(8) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        var pixels_0 : array<u32, i32(40)>;
        pixels_0[i32(0)] = ((((_S83[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(1)] = ((((_S83[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(2)] = ((((_S83[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(3)] = ((((_S83[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(4)] = ((((_S83[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(5)] = ((((_S83[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(6)] = ((((_S83[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(7)] = ((((_S83[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S84 : vec4<u32> = load4_0(_S82 + clamped_0(_S79 / i32(8) + i32(1) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(8)] = ((((_S84[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(9)] = ((((_S84[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(10)] = ((((_S84[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(11)] = ((((_S84[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(12)] = ((((_S84[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(13)] = ((((_S84[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(14)] = ((((_S84[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(15)] = ((((_S84[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S85 : vec4<u32> = load4_0(_S82 + clamped_0(_S79 / i32(8) + i32(2) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(16)] = ((((_S85[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(17)] = ((((_S85[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(18)] = ((((_S85[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(19)] = ((((_S85[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(20)] = ((((_S85[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(21)] = ((((_S85[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(22)] = ((((_S85[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(23)] = ((((_S85[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S86 : vec4<u32> = load4_0(_S82 + clamped_0(_S79 / i32(8) + i32(3) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(24)] = ((((_S86[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(25)] = ((((_S86[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(26)] = ((((_S86[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(27)] = ((((_S86[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(28)] = ((((_S86[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(29)] = ((((_S86[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(30)] = ((((_S86[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(31)] = ((((_S86[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S87 : vec4<u32> = load4_0(_S82 + clamped_0(_S79 / i32(8) + i32(4) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(32)] = ((((_S87[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(33)] = ((((_S87[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(34)] = ((((_S87[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(35)] = ((((_S87[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(36)] = ((((_S87[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(37)] = ((((_S87[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(38)] = ((((_S87[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(39)] = ((((_S87[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S88 : i32 = i32(_S77.width_0);
            if(((_S79 >= i32(16)) & (((_S79 - i32(16) + i32(40)) <= _S88))))
            {
                break;
            }
            var _S89 : u32 = select(pixels_0[i32(15)], pixels_0[i32(16)], (_S79 + i32(15)) < i32(16));
            pixels_0[i32(15)] = _S89;
            var _S90 : u32 = select(pixels_0[i32(14)], _S89, (_S79 + i32(14)) < i32(16));
            pixels_0[i32(14)] = _S90;
            var _S91 : u32 = select(pixels_0[i32(13)], _S90, (_S79 + i32(13)) < i32(16));
            pixels_0[i32(13)] = _S91;
            var _S92 : u32 = select(pixels_0[i32(12)], _S91, (_S79 + i32(12)) < i32(16));
            pixels_0[i32(12)] = _S92;
            var _S93 : u32 = select(pixels_0[i32(11)], _S92, (_S79 + i32(11)) < i32(16));
            pixels_0[i32(11)] = _S93;
            var _S94 : u32 = select(pixels_0[i32(10)], _S93, (_S79 + i32(10)) < i32(16));
            pixels_0[i32(10)] = _S94;
            var _S95 : u32 = select(pixels_0[i32(9)], _S94, (_S79 + i32(9)) < i32(16));
            pixels_0[i32(9)] = _S95;
            var _S96 : u32 = select(pixels_0[i32(8)], _S95, (_S79 + i32(8)) < i32(16));
            pixels_0[i32(8)] = _S96;
            var _S97 : u32 = select(pixels_0[i32(7)], _S96, (_S79 + i32(7)) < i32(16));
            pixels_0[i32(7)] = _S97;
            var _S98 : u32 = select(pixels_0[i32(6)], _S97, (_S79 + i32(6)) < i32(16));
            pixels_0[i32(6)] = _S98;
            var _S99 : u32 = select(pixels_0[i32(5)], _S98, (_S79 + i32(5)) < i32(16));
            pixels_0[i32(5)] = _S99;
            var _S100 : u32 = select(pixels_0[i32(4)], _S99, (_S79 + i32(4)) < i32(16));
            pixels_0[i32(4)] = _S100;
            var _S101 : u32 = select(pixels_0[i32(3)], _S100, (_S79 + i32(3)) < i32(16));
            pixels_0[i32(3)] = _S101;
            var _S102 : u32 = select(pixels_0[i32(2)], _S101, (_S79 + i32(2)) < i32(16));
            pixels_0[i32(2)] = _S102;
            var _S103 : u32 = select(pixels_0[i32(1)], _S102, (_S79 + i32(1)) < i32(16));
            pixels_0[i32(1)] = _S103;
            pixels_0[i32(0)] = select(pixels_0[i32(0)], _S103, _S79 < i32(16));
            var _S104 : u32 = select(pixels_0[i32(17)], pixels_0[i32(16)], (_S79 + i32(17) - i32(16)) >= _S88);
            pixels_0[i32(17)] = _S104;
            var _S105 : u32 = select(pixels_0[i32(18)], _S104, (_S79 + i32(18) - i32(16)) >= _S88);
            pixels_0[i32(18)] = _S105;
            var _S106 : u32 = select(pixels_0[i32(19)], _S105, (_S79 + i32(19) - i32(16)) >= _S88);
            pixels_0[i32(19)] = _S106;
            var _S107 : u32 = select(pixels_0[i32(20)], _S106, (_S79 + i32(20) - i32(16)) >= _S88);
            pixels_0[i32(20)] = _S107;
            var _S108 : u32 = select(pixels_0[i32(21)], _S107, (_S79 + i32(21) - i32(16)) >= _S88);
            pixels_0[i32(21)] = _S108;
            var _S109 : u32 = select(pixels_0[i32(22)], _S108, (_S79 + i32(22) - i32(16)) >= _S88);
            pixels_0[i32(22)] = _S109;
            var _S110 : u32 = select(pixels_0[i32(23)], _S109, (_S79 + i32(23) - i32(16)) >= _S88);
            pixels_0[i32(23)] = _S110;
            var _S111 : u32 = select(pixels_0[i32(24)], _S110, (_S79 + i32(24) - i32(16)) >= _S88);
            pixels_0[i32(24)] = _S111;
            var _S112 : u32 = select(pixels_0[i32(25)], _S111, (_S79 + i32(25) - i32(16)) >= _S88);
            pixels_0[i32(25)] = _S112;
            var _S113 : u32 = select(pixels_0[i32(26)], _S112, (_S79 + i32(26) - i32(16)) >= _S88);
            pixels_0[i32(26)] = _S113;
            var _S114 : u32 = select(pixels_0[i32(27)], _S113, (_S79 + i32(27) - i32(16)) >= _S88);
            pixels_0[i32(27)] = _S114;
            var _S115 : u32 = select(pixels_0[i32(28)], _S114, (_S79 + i32(28) - i32(16)) >= _S88);
            pixels_0[i32(28)] = _S115;
            var _S116 : u32 = select(pixels_0[i32(29)], _S115, (_S79 + i32(29) - i32(16)) >= _S88);
            pixels_0[i32(29)] = _S116;
            var _S117 : u32 = select(pixels_0[i32(30)], _S116, (_S79 + i32(30) - i32(16)) >= _S88);
            pixels_0[i32(30)] = _S117;
            var _S118 : u32 = select(pixels_0[i32(31)], _S117, (_S79 + i32(31) - i32(16)) >= _S88);
            pixels_0[i32(31)] = _S118;
            var _S119 : u32 = select(pixels_0[i32(32)], _S118, (_S79 + i32(32) - i32(16)) >= _S88);
            pixels_0[i32(32)] = _S119;
            var _S120 : u32 = select(pixels_0[i32(33)], _S119, (_S79 + i32(33) - i32(16)) >= _S88);
            pixels_0[i32(33)] = _S120;
            var _S121 : u32 = select(pixels_0[i32(34)], _S120, (_S79 + i32(34) - i32(16)) >= _S88);
            pixels_0[i32(34)] = _S121;
            var _S122 : u32 = select(pixels_0[i32(35)], _S121, (_S79 + i32(35) - i32(16)) >= _S88);
            pixels_0[i32(35)] = _S122;
            var _S123 : u32 = select(pixels_0[i32(36)], _S122, (_S79 + i32(36) - i32(16)) >= _S88);
            pixels_0[i32(36)] = _S123;
            var _S124 : u32 = select(pixels_0[i32(37)], _S123, (_S79 + i32(37) - i32(16)) >= _S88);
            pixels_0[i32(37)] = _S124;
            var _S125 : u32 = select(pixels_0[i32(38)], _S124, (_S79 + i32(38) - i32(16)) >= _S88);
            pixels_0[i32(38)] = _S125;
            pixels_0[i32(39)] = select(pixels_0[i32(39)], _S125, (_S79 + i32(39) - i32(16)) >= _S88);
            break;
        }
        var _S126 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S127 : u32 = _S81 * u32(32) + _S78 * u32(4);
        tile_0[_S127] = upper_halves_0(pixels_0[i32(16)] * _S126 + u32(32768) + (pixels_0[i32(15)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(14)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(13)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(12)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(11)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(10)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(9)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(8)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(7)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_0[i32(17)] * _S126 + u32(32768) + (pixels_0[i32(16)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(15)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(14)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(13)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(12)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(11)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(10)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(9)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(8)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S127 + u32(1)] = upper_halves_0(pixels_0[i32(18)] * _S126 + u32(32768) + (pixels_0[i32(17)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(16)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(15)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(14)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(13)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(12)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(11)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(10)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(9)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_0[i32(19)] * _S126 + u32(32768) + (pixels_0[i32(18)] + pixels_0[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(17)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(16)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(15)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(14)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(13)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(12)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(11)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(10)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S127 + u32(2)] = upper_halves_0(pixels_0[i32(20)] * _S126 + u32(32768) + (pixels_0[i32(19)] + pixels_0[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(18)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(17)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(16)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(15)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(14)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(13)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(12)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(11)] + pixels_0[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(10)] + pixels_0[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_0[i32(21)] * _S126 + u32(32768) + (pixels_0[i32(20)] + pixels_0[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(19)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(18)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(17)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(16)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(15)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(14)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(13)] + pixels_0[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(12)] + pixels_0[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(11)] + pixels_0[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S127 + u32(3)] = upper_halves_0(pixels_0[i32(22)] * _S126 + u32(32768) + (pixels_0[i32(21)] + pixels_0[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(20)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(19)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(18)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(17)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(16)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(15)] + pixels_0[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(14)] + pixels_0[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(13)] + pixels_0[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(12)] + pixels_0[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_0[i32(23)] * _S126 + u32(32768) + (pixels_0[i32(22)] + pixels_0[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(21)] + pixels_0[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(20)] + pixels_0[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(19)] + pixels_0[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_0[i32(18)] + pixels_0[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_0[i32(17)] + pixels_0[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_0[i32(16)] + pixels_0[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_0[i32(15)] + pixels_0[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_0[i32(14)] + pixels_0[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_0[i32(13)] + pixels_0[i32(33)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
    }
    var row_0 : u32 = u32(32) + _S76 / u32(8);
    if(row_0 < _S80)
    {
        var _S128 : u32 = Octave_row_0(_S77, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_0) - i32(10), _S77.height_0));
        var _S129 : vec4<u32> = load4_0(_S128 + clamped_0(_S79 / i32(8) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        var pixels_1 : array<u32, i32(40)>;
        pixels_1[i32(0)] = ((((_S129[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(1)] = ((((_S129[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(2)] = ((((_S129[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(3)] = ((((_S129[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(4)] = ((((_S129[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(5)] = ((((_S129[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(6)] = ((((_S129[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(7)] = ((((_S129[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S130 : vec4<u32> = load4_0(_S128 + clamped_0(_S79 / i32(8) + i32(1) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(8)] = ((((_S130[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(9)] = ((((_S130[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(10)] = ((((_S130[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(11)] = ((((_S130[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(12)] = ((((_S130[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(13)] = ((((_S130[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(14)] = ((((_S130[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(15)] = ((((_S130[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S131 : vec4<u32> = load4_0(_S128 + clamped_0(_S79 / i32(8) + i32(2) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(16)] = ((((_S131[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(17)] = ((((_S131[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(18)] = ((((_S131[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(19)] = ((((_S131[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(20)] = ((((_S131[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(21)] = ((((_S131[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(22)] = ((((_S131[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(23)] = ((((_S131[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S132 : vec4<u32> = load4_0(_S128 + clamped_0(_S79 / i32(8) + i32(3) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(24)] = ((((_S132[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(25)] = ((((_S132[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(26)] = ((((_S132[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(27)] = ((((_S132[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(28)] = ((((_S132[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(29)] = ((((_S132[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(30)] = ((((_S132[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(31)] = ((((_S132[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S133 : vec4<u32> = load4_0(_S128 + clamped_0(_S79 / i32(8) + i32(4) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(32)] = ((((_S133[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(33)] = ((((_S133[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(34)] = ((((_S133[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(35)] = ((((_S133[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(36)] = ((((_S133[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(37)] = ((((_S133[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(38)] = ((((_S133[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(39)] = ((((_S133[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S134 : i32 = i32(_S77.width_0);
            if(((_S79 >= i32(16)) & (((_S79 - i32(16) + i32(40)) <= _S134))))
            {
                break;
            }
            var _S135 : u32 = select(pixels_1[i32(15)], pixels_1[i32(16)], (_S79 + i32(15)) < i32(16));
            pixels_1[i32(15)] = _S135;
            var _S136 : u32 = select(pixels_1[i32(14)], _S135, (_S79 + i32(14)) < i32(16));
            pixels_1[i32(14)] = _S136;
            var _S137 : u32 = select(pixels_1[i32(13)], _S136, (_S79 + i32(13)) < i32(16));
            pixels_1[i32(13)] = _S137;
            var _S138 : u32 = select(pixels_1[i32(12)], _S137, (_S79 + i32(12)) < i32(16));
            pixels_1[i32(12)] = _S138;
            var _S139 : u32 = select(pixels_1[i32(11)], _S138, (_S79 + i32(11)) < i32(16));
            pixels_1[i32(11)] = _S139;
            var _S140 : u32 = select(pixels_1[i32(10)], _S139, (_S79 + i32(10)) < i32(16));
            pixels_1[i32(10)] = _S140;
            var _S141 : u32 = select(pixels_1[i32(9)], _S140, (_S79 + i32(9)) < i32(16));
            pixels_1[i32(9)] = _S141;
            var _S142 : u32 = select(pixels_1[i32(8)], _S141, (_S79 + i32(8)) < i32(16));
            pixels_1[i32(8)] = _S142;
            var _S143 : u32 = select(pixels_1[i32(7)], _S142, (_S79 + i32(7)) < i32(16));
            pixels_1[i32(7)] = _S143;
            var _S144 : u32 = select(pixels_1[i32(6)], _S143, (_S79 + i32(6)) < i32(16));
            pixels_1[i32(6)] = _S144;
            var _S145 : u32 = select(pixels_1[i32(5)], _S144, (_S79 + i32(5)) < i32(16));
            pixels_1[i32(5)] = _S145;
            var _S146 : u32 = select(pixels_1[i32(4)], _S145, (_S79 + i32(4)) < i32(16));
            pixels_1[i32(4)] = _S146;
            var _S147 : u32 = select(pixels_1[i32(3)], _S146, (_S79 + i32(3)) < i32(16));
            pixels_1[i32(3)] = _S147;
            var _S148 : u32 = select(pixels_1[i32(2)], _S147, (_S79 + i32(2)) < i32(16));
            pixels_1[i32(2)] = _S148;
            var _S149 : u32 = select(pixels_1[i32(1)], _S148, (_S79 + i32(1)) < i32(16));
            pixels_1[i32(1)] = _S149;
            pixels_1[i32(0)] = select(pixels_1[i32(0)], _S149, _S79 < i32(16));
            var _S150 : u32 = select(pixels_1[i32(17)], pixels_1[i32(16)], (_S79 + i32(17) - i32(16)) >= _S134);
            pixels_1[i32(17)] = _S150;
            var _S151 : u32 = select(pixels_1[i32(18)], _S150, (_S79 + i32(18) - i32(16)) >= _S134);
            pixels_1[i32(18)] = _S151;
            var _S152 : u32 = select(pixels_1[i32(19)], _S151, (_S79 + i32(19) - i32(16)) >= _S134);
            pixels_1[i32(19)] = _S152;
            var _S153 : u32 = select(pixels_1[i32(20)], _S152, (_S79 + i32(20) - i32(16)) >= _S134);
            pixels_1[i32(20)] = _S153;
            var _S154 : u32 = select(pixels_1[i32(21)], _S153, (_S79 + i32(21) - i32(16)) >= _S134);
            pixels_1[i32(21)] = _S154;
            var _S155 : u32 = select(pixels_1[i32(22)], _S154, (_S79 + i32(22) - i32(16)) >= _S134);
            pixels_1[i32(22)] = _S155;
            var _S156 : u32 = select(pixels_1[i32(23)], _S155, (_S79 + i32(23) - i32(16)) >= _S134);
            pixels_1[i32(23)] = _S156;
            var _S157 : u32 = select(pixels_1[i32(24)], _S156, (_S79 + i32(24) - i32(16)) >= _S134);
            pixels_1[i32(24)] = _S157;
            var _S158 : u32 = select(pixels_1[i32(25)], _S157, (_S79 + i32(25) - i32(16)) >= _S134);
            pixels_1[i32(25)] = _S158;
            var _S159 : u32 = select(pixels_1[i32(26)], _S158, (_S79 + i32(26) - i32(16)) >= _S134);
            pixels_1[i32(26)] = _S159;
            var _S160 : u32 = select(pixels_1[i32(27)], _S159, (_S79 + i32(27) - i32(16)) >= _S134);
            pixels_1[i32(27)] = _S160;
            var _S161 : u32 = select(pixels_1[i32(28)], _S160, (_S79 + i32(28) - i32(16)) >= _S134);
            pixels_1[i32(28)] = _S161;
            var _S162 : u32 = select(pixels_1[i32(29)], _S161, (_S79 + i32(29) - i32(16)) >= _S134);
            pixels_1[i32(29)] = _S162;
            var _S163 : u32 = select(pixels_1[i32(30)], _S162, (_S79 + i32(30) - i32(16)) >= _S134);
            pixels_1[i32(30)] = _S163;
            var _S164 : u32 = select(pixels_1[i32(31)], _S163, (_S79 + i32(31) - i32(16)) >= _S134);
            pixels_1[i32(31)] = _S164;
            var _S165 : u32 = select(pixels_1[i32(32)], _S164, (_S79 + i32(32) - i32(16)) >= _S134);
            pixels_1[i32(32)] = _S165;
            var _S166 : u32 = select(pixels_1[i32(33)], _S165, (_S79 + i32(33) - i32(16)) >= _S134);
            pixels_1[i32(33)] = _S166;
            var _S167 : u32 = select(pixels_1[i32(34)], _S166, (_S79 + i32(34) - i32(16)) >= _S134);
            pixels_1[i32(34)] = _S167;
            var _S168 : u32 = select(pixels_1[i32(35)], _S167, (_S79 + i32(35) - i32(16)) >= _S134);
            pixels_1[i32(35)] = _S168;
            var _S169 : u32 = select(pixels_1[i32(36)], _S168, (_S79 + i32(36) - i32(16)) >= _S134);
            pixels_1[i32(36)] = _S169;
            var _S170 : u32 = select(pixels_1[i32(37)], _S169, (_S79 + i32(37) - i32(16)) >= _S134);
            pixels_1[i32(37)] = _S170;
            var _S171 : u32 = select(pixels_1[i32(38)], _S170, (_S79 + i32(38) - i32(16)) >= _S134);
            pixels_1[i32(38)] = _S171;
            pixels_1[i32(39)] = select(pixels_1[i32(39)], _S171, (_S79 + i32(39) - i32(16)) >= _S134);
            break;
        }
        var _S172 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S173 : u32 = row_0 * u32(32) + _S78 * u32(4);
        tile_0[_S173] = upper_halves_0(pixels_1[i32(16)] * _S172 + u32(32768) + (pixels_1[i32(15)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(14)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(13)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(12)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(11)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(10)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(9)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(8)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(7)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_1[i32(17)] * _S172 + u32(32768) + (pixels_1[i32(16)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(15)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(14)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(13)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(12)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(11)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(10)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(9)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(8)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S173 + u32(1)] = upper_halves_0(pixels_1[i32(18)] * _S172 + u32(32768) + (pixels_1[i32(17)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(16)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(15)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(14)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(13)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(12)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(11)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(10)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(9)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_1[i32(19)] * _S172 + u32(32768) + (pixels_1[i32(18)] + pixels_1[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(17)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(16)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(15)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(14)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(13)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(12)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(11)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(10)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S173 + u32(2)] = upper_halves_0(pixels_1[i32(20)] * _S172 + u32(32768) + (pixels_1[i32(19)] + pixels_1[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(18)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(17)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(16)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(15)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(14)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(13)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(12)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(11)] + pixels_1[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(10)] + pixels_1[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_1[i32(21)] * _S172 + u32(32768) + (pixels_1[i32(20)] + pixels_1[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(19)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(18)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(17)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(16)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(15)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(14)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(13)] + pixels_1[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(12)] + pixels_1[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(11)] + pixels_1[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S173 + u32(3)] = upper_halves_0(pixels_1[i32(22)] * _S172 + u32(32768) + (pixels_1[i32(21)] + pixels_1[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(20)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(19)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(18)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(17)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(16)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(15)] + pixels_1[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(14)] + pixels_1[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(13)] + pixels_1[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(12)] + pixels_1[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_1[i32(23)] * _S172 + u32(32768) + (pixels_1[i32(22)] + pixels_1[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(21)] + pixels_1[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(20)] + pixels_1[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(19)] + pixels_1[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_1[i32(18)] + pixels_1[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_1[i32(17)] + pixels_1[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_1[i32(16)] + pixels_1[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_1[i32(15)] + pixels_1[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_1[i32(14)] + pixels_1[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_1[i32(13)] + pixels_1[i32(33)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
    }
    var row_1 : u32 = u32(64) + _S76 / u32(8);
    if(row_1 < _S80)
    {
        var _S174 : u32 = Octave_row_0(_S77, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_1) - i32(10), _S77.height_0));
        var _S175 : vec4<u32> = load4_0(_S174 + clamped_0(_S79 / i32(8) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        var pixels_2 : array<u32, i32(40)>;
        pixels_2[i32(0)] = ((((_S175[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(1)] = ((((_S175[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(2)] = ((((_S175[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(3)] = ((((_S175[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(4)] = ((((_S175[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(5)] = ((((_S175[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(6)] = ((((_S175[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(7)] = ((((_S175[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S176 : vec4<u32> = load4_0(_S174 + clamped_0(_S79 / i32(8) + i32(1) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(8)] = ((((_S176[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(9)] = ((((_S176[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(10)] = ((((_S176[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(11)] = ((((_S176[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(12)] = ((((_S176[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(13)] = ((((_S176[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(14)] = ((((_S176[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(15)] = ((((_S176[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S177 : vec4<u32> = load4_0(_S174 + clamped_0(_S79 / i32(8) + i32(2) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(16)] = ((((_S177[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(17)] = ((((_S177[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(18)] = ((((_S177[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(19)] = ((((_S177[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(20)] = ((((_S177[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(21)] = ((((_S177[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(22)] = ((((_S177[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(23)] = ((((_S177[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S178 : vec4<u32> = load4_0(_S174 + clamped_0(_S79 / i32(8) + i32(3) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(24)] = ((((_S178[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(25)] = ((((_S178[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(26)] = ((((_S178[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(27)] = ((((_S178[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(28)] = ((((_S178[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(29)] = ((((_S178[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(30)] = ((((_S178[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(31)] = ((((_S178[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S179 : vec4<u32> = load4_0(_S174 + clamped_0(_S79 / i32(8) + i32(4) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(32)] = ((((_S179[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(33)] = ((((_S179[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(34)] = ((((_S179[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(35)] = ((((_S179[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(36)] = ((((_S179[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(37)] = ((((_S179[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(38)] = ((((_S179[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(39)] = ((((_S179[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S180 : i32 = i32(_S77.width_0);
            if(((_S79 >= i32(16)) & (((_S79 - i32(16) + i32(40)) <= _S180))))
            {
                break;
            }
            var _S181 : u32 = select(pixels_2[i32(15)], pixels_2[i32(16)], (_S79 + i32(15)) < i32(16));
            pixels_2[i32(15)] = _S181;
            var _S182 : u32 = select(pixels_2[i32(14)], _S181, (_S79 + i32(14)) < i32(16));
            pixels_2[i32(14)] = _S182;
            var _S183 : u32 = select(pixels_2[i32(13)], _S182, (_S79 + i32(13)) < i32(16));
            pixels_2[i32(13)] = _S183;
            var _S184 : u32 = select(pixels_2[i32(12)], _S183, (_S79 + i32(12)) < i32(16));
            pixels_2[i32(12)] = _S184;
            var _S185 : u32 = select(pixels_2[i32(11)], _S184, (_S79 + i32(11)) < i32(16));
            pixels_2[i32(11)] = _S185;
            var _S186 : u32 = select(pixels_2[i32(10)], _S185, (_S79 + i32(10)) < i32(16));
            pixels_2[i32(10)] = _S186;
            var _S187 : u32 = select(pixels_2[i32(9)], _S186, (_S79 + i32(9)) < i32(16));
            pixels_2[i32(9)] = _S187;
            var _S188 : u32 = select(pixels_2[i32(8)], _S187, (_S79 + i32(8)) < i32(16));
            pixels_2[i32(8)] = _S188;
            var _S189 : u32 = select(pixels_2[i32(7)], _S188, (_S79 + i32(7)) < i32(16));
            pixels_2[i32(7)] = _S189;
            var _S190 : u32 = select(pixels_2[i32(6)], _S189, (_S79 + i32(6)) < i32(16));
            pixels_2[i32(6)] = _S190;
            var _S191 : u32 = select(pixels_2[i32(5)], _S190, (_S79 + i32(5)) < i32(16));
            pixels_2[i32(5)] = _S191;
            var _S192 : u32 = select(pixels_2[i32(4)], _S191, (_S79 + i32(4)) < i32(16));
            pixels_2[i32(4)] = _S192;
            var _S193 : u32 = select(pixels_2[i32(3)], _S192, (_S79 + i32(3)) < i32(16));
            pixels_2[i32(3)] = _S193;
            var _S194 : u32 = select(pixels_2[i32(2)], _S193, (_S79 + i32(2)) < i32(16));
            pixels_2[i32(2)] = _S194;
            var _S195 : u32 = select(pixels_2[i32(1)], _S194, (_S79 + i32(1)) < i32(16));
            pixels_2[i32(1)] = _S195;
            pixels_2[i32(0)] = select(pixels_2[i32(0)], _S195, _S79 < i32(16));
            var _S196 : u32 = select(pixels_2[i32(17)], pixels_2[i32(16)], (_S79 + i32(17) - i32(16)) >= _S180);
            pixels_2[i32(17)] = _S196;
            var _S197 : u32 = select(pixels_2[i32(18)], _S196, (_S79 + i32(18) - i32(16)) >= _S180);
            pixels_2[i32(18)] = _S197;
            var _S198 : u32 = select(pixels_2[i32(19)], _S197, (_S79 + i32(19) - i32(16)) >= _S180);
            pixels_2[i32(19)] = _S198;
            var _S199 : u32 = select(pixels_2[i32(20)], _S198, (_S79 + i32(20) - i32(16)) >= _S180);
            pixels_2[i32(20)] = _S199;
            var _S200 : u32 = select(pixels_2[i32(21)], _S199, (_S79 + i32(21) - i32(16)) >= _S180);
            pixels_2[i32(21)] = _S200;
            var _S201 : u32 = select(pixels_2[i32(22)], _S200, (_S79 + i32(22) - i32(16)) >= _S180);
            pixels_2[i32(22)] = _S201;
            var _S202 : u32 = select(pixels_2[i32(23)], _S201, (_S79 + i32(23) - i32(16)) >= _S180);
            pixels_2[i32(23)] = _S202;
            var _S203 : u32 = select(pixels_2[i32(24)], _S202, (_S79 + i32(24) - i32(16)) >= _S180);
            pixels_2[i32(24)] = _S203;
            var _S204 : u32 = select(pixels_2[i32(25)], _S203, (_S79 + i32(25) - i32(16)) >= _S180);
            pixels_2[i32(25)] = _S204;
            var _S205 : u32 = select(pixels_2[i32(26)], _S204, (_S79 + i32(26) - i32(16)) >= _S180);
            pixels_2[i32(26)] = _S205;
            var _S206 : u32 = select(pixels_2[i32(27)], _S205, (_S79 + i32(27) - i32(16)) >= _S180);
            pixels_2[i32(27)] = _S206;
            var _S207 : u32 = select(pixels_2[i32(28)], _S206, (_S79 + i32(28) - i32(16)) >= _S180);
            pixels_2[i32(28)] = _S207;
            var _S208 : u32 = select(pixels_2[i32(29)], _S207, (_S79 + i32(29) - i32(16)) >= _S180);
            pixels_2[i32(29)] = _S208;
            var _S209 : u32 = select(pixels_2[i32(30)], _S208, (_S79 + i32(30) - i32(16)) >= _S180);
            pixels_2[i32(30)] = _S209;
            var _S210 : u32 = select(pixels_2[i32(31)], _S209, (_S79 + i32(31) - i32(16)) >= _S180);
            pixels_2[i32(31)] = _S210;
            var _S211 : u32 = select(pixels_2[i32(32)], _S210, (_S79 + i32(32) - i32(16)) >= _S180);
            pixels_2[i32(32)] = _S211;
            var _S212 : u32 = select(pixels_2[i32(33)], _S211, (_S79 + i32(33) - i32(16)) >= _S180);
            pixels_2[i32(33)] = _S212;
            var _S213 : u32 = select(pixels_2[i32(34)], _S212, (_S79 + i32(34) - i32(16)) >= _S180);
            pixels_2[i32(34)] = _S213;
            var _S214 : u32 = select(pixels_2[i32(35)], _S213, (_S79 + i32(35) - i32(16)) >= _S180);
            pixels_2[i32(35)] = _S214;
            var _S215 : u32 = select(pixels_2[i32(36)], _S214, (_S79 + i32(36) - i32(16)) >= _S180);
            pixels_2[i32(36)] = _S215;
            var _S216 : u32 = select(pixels_2[i32(37)], _S215, (_S79 + i32(37) - i32(16)) >= _S180);
            pixels_2[i32(37)] = _S216;
            var _S217 : u32 = select(pixels_2[i32(38)], _S216, (_S79 + i32(38) - i32(16)) >= _S180);
            pixels_2[i32(38)] = _S217;
            pixels_2[i32(39)] = select(pixels_2[i32(39)], _S217, (_S79 + i32(39) - i32(16)) >= _S180);
            break;
        }
        var _S218 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S219 : u32 = row_1 * u32(32) + _S78 * u32(4);
        tile_0[_S219] = upper_halves_0(pixels_2[i32(16)] * _S218 + u32(32768) + (pixels_2[i32(15)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(14)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(13)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(12)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(11)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(10)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(9)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(8)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(7)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_2[i32(17)] * _S218 + u32(32768) + (pixels_2[i32(16)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(15)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(14)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(13)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(12)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(11)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(10)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(9)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(8)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S219 + u32(1)] = upper_halves_0(pixels_2[i32(18)] * _S218 + u32(32768) + (pixels_2[i32(17)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(16)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(15)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(14)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(13)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(12)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(11)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(10)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(9)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_2[i32(19)] * _S218 + u32(32768) + (pixels_2[i32(18)] + pixels_2[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(17)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(16)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(15)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(14)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(13)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(12)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(11)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(10)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S219 + u32(2)] = upper_halves_0(pixels_2[i32(20)] * _S218 + u32(32768) + (pixels_2[i32(19)] + pixels_2[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(18)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(17)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(16)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(15)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(14)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(13)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(12)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(11)] + pixels_2[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(10)] + pixels_2[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_2[i32(21)] * _S218 + u32(32768) + (pixels_2[i32(20)] + pixels_2[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(19)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(18)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(17)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(16)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(15)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(14)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(13)] + pixels_2[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(12)] + pixels_2[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(11)] + pixels_2[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S219 + u32(3)] = upper_halves_0(pixels_2[i32(22)] * _S218 + u32(32768) + (pixels_2[i32(21)] + pixels_2[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(20)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(19)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(18)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(17)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(16)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(15)] + pixels_2[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(14)] + pixels_2[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(13)] + pixels_2[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(12)] + pixels_2[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_2[i32(23)] * _S218 + u32(32768) + (pixels_2[i32(22)] + pixels_2[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(21)] + pixels_2[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(20)] + pixels_2[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(19)] + pixels_2[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_2[i32(18)] + pixels_2[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_2[i32(17)] + pixels_2[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_2[i32(16)] + pixels_2[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_2[i32(15)] + pixels_2[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_2[i32(14)] + pixels_2[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_2[i32(13)] + pixels_2[i32(33)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
    }
    var row_2 : u32 = u32(96) + _S76 / u32(8);
    if(row_2 < _S80)
    {
        var _S220 : u32 = Octave_row_0(_S77, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_2) - i32(10), _S77.height_0));
        var _S221 : vec4<u32> = load4_0(_S220 + clamped_0(_S79 / i32(8) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        var pixels_3 : array<u32, i32(40)>;
        pixels_3[i32(0)] = ((((_S221[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(1)] = ((((_S221[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(2)] = ((((_S221[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(3)] = ((((_S221[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(4)] = ((((_S221[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(5)] = ((((_S221[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(6)] = ((((_S221[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(7)] = ((((_S221[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S222 : vec4<u32> = load4_0(_S220 + clamped_0(_S79 / i32(8) + i32(1) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(8)] = ((((_S222[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(9)] = ((((_S222[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(10)] = ((((_S222[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(11)] = ((((_S222[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(12)] = ((((_S222[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(13)] = ((((_S222[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(14)] = ((((_S222[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(15)] = ((((_S222[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S223 : vec4<u32> = load4_0(_S220 + clamped_0(_S79 / i32(8) + i32(2) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(16)] = ((((_S223[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(17)] = ((((_S223[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(18)] = ((((_S223[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(19)] = ((((_S223[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(20)] = ((((_S223[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(21)] = ((((_S223[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(22)] = ((((_S223[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(23)] = ((((_S223[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S224 : vec4<u32> = load4_0(_S220 + clamped_0(_S79 / i32(8) + i32(3) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(24)] = ((((_S224[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(25)] = ((((_S224[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(26)] = ((((_S224[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(27)] = ((((_S224[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(28)] = ((((_S224[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(29)] = ((((_S224[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(30)] = ((((_S224[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(31)] = ((((_S224[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S225 : vec4<u32> = load4_0(_S220 + clamped_0(_S79 / i32(8) + i32(4) - i32(2), _S77.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(32)] = ((((_S225[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(33)] = ((((_S225[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(34)] = ((((_S225[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(35)] = ((((_S225[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(36)] = ((((_S225[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(37)] = ((((_S225[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(38)] = ((((_S225[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(39)] = ((((_S225[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S226 : i32 = i32(_S77.width_0);
            if(((_S79 >= i32(16)) & (((_S79 - i32(16) + i32(40)) <= _S226))))
            {
                break;
            }
            var _S227 : u32 = select(pixels_3[i32(15)], pixels_3[i32(16)], (_S79 + i32(15)) < i32(16));
            pixels_3[i32(15)] = _S227;
            var _S228 : u32 = select(pixels_3[i32(14)], _S227, (_S79 + i32(14)) < i32(16));
            pixels_3[i32(14)] = _S228;
            var _S229 : u32 = select(pixels_3[i32(13)], _S228, (_S79 + i32(13)) < i32(16));
            pixels_3[i32(13)] = _S229;
            var _S230 : u32 = select(pixels_3[i32(12)], _S229, (_S79 + i32(12)) < i32(16));
            pixels_3[i32(12)] = _S230;
            var _S231 : u32 = select(pixels_3[i32(11)], _S230, (_S79 + i32(11)) < i32(16));
            pixels_3[i32(11)] = _S231;
            var _S232 : u32 = select(pixels_3[i32(10)], _S231, (_S79 + i32(10)) < i32(16));
            pixels_3[i32(10)] = _S232;
            var _S233 : u32 = select(pixels_3[i32(9)], _S232, (_S79 + i32(9)) < i32(16));
            pixels_3[i32(9)] = _S233;
            var _S234 : u32 = select(pixels_3[i32(8)], _S233, (_S79 + i32(8)) < i32(16));
            pixels_3[i32(8)] = _S234;
            var _S235 : u32 = select(pixels_3[i32(7)], _S234, (_S79 + i32(7)) < i32(16));
            pixels_3[i32(7)] = _S235;
            var _S236 : u32 = select(pixels_3[i32(6)], _S235, (_S79 + i32(6)) < i32(16));
            pixels_3[i32(6)] = _S236;
            var _S237 : u32 = select(pixels_3[i32(5)], _S236, (_S79 + i32(5)) < i32(16));
            pixels_3[i32(5)] = _S237;
            var _S238 : u32 = select(pixels_3[i32(4)], _S237, (_S79 + i32(4)) < i32(16));
            pixels_3[i32(4)] = _S238;
            var _S239 : u32 = select(pixels_3[i32(3)], _S238, (_S79 + i32(3)) < i32(16));
            pixels_3[i32(3)] = _S239;
            var _S240 : u32 = select(pixels_3[i32(2)], _S239, (_S79 + i32(2)) < i32(16));
            pixels_3[i32(2)] = _S240;
            var _S241 : u32 = select(pixels_3[i32(1)], _S240, (_S79 + i32(1)) < i32(16));
            pixels_3[i32(1)] = _S241;
            pixels_3[i32(0)] = select(pixels_3[i32(0)], _S241, _S79 < i32(16));
            var _S242 : u32 = select(pixels_3[i32(17)], pixels_3[i32(16)], (_S79 + i32(17) - i32(16)) >= _S226);
            pixels_3[i32(17)] = _S242;
            var _S243 : u32 = select(pixels_3[i32(18)], _S242, (_S79 + i32(18) - i32(16)) >= _S226);
            pixels_3[i32(18)] = _S243;
            var _S244 : u32 = select(pixels_3[i32(19)], _S243, (_S79 + i32(19) - i32(16)) >= _S226);
            pixels_3[i32(19)] = _S244;
            var _S245 : u32 = select(pixels_3[i32(20)], _S244, (_S79 + i32(20) - i32(16)) >= _S226);
            pixels_3[i32(20)] = _S245;
            var _S246 : u32 = select(pixels_3[i32(21)], _S245, (_S79 + i32(21) - i32(16)) >= _S226);
            pixels_3[i32(21)] = _S246;
            var _S247 : u32 = select(pixels_3[i32(22)], _S246, (_S79 + i32(22) - i32(16)) >= _S226);
            pixels_3[i32(22)] = _S247;
            var _S248 : u32 = select(pixels_3[i32(23)], _S247, (_S79 + i32(23) - i32(16)) >= _S226);
            pixels_3[i32(23)] = _S248;
            var _S249 : u32 = select(pixels_3[i32(24)], _S248, (_S79 + i32(24) - i32(16)) >= _S226);
            pixels_3[i32(24)] = _S249;
            var _S250 : u32 = select(pixels_3[i32(25)], _S249, (_S79 + i32(25) - i32(16)) >= _S226);
            pixels_3[i32(25)] = _S250;
            var _S251 : u32 = select(pixels_3[i32(26)], _S250, (_S79 + i32(26) - i32(16)) >= _S226);
            pixels_3[i32(26)] = _S251;
            var _S252 : u32 = select(pixels_3[i32(27)], _S251, (_S79 + i32(27) - i32(16)) >= _S226);
            pixels_3[i32(27)] = _S252;
            var _S253 : u32 = select(pixels_3[i32(28)], _S252, (_S79 + i32(28) - i32(16)) >= _S226);
            pixels_3[i32(28)] = _S253;
            var _S254 : u32 = select(pixels_3[i32(29)], _S253, (_S79 + i32(29) - i32(16)) >= _S226);
            pixels_3[i32(29)] = _S254;
            var _S255 : u32 = select(pixels_3[i32(30)], _S254, (_S79 + i32(30) - i32(16)) >= _S226);
            pixels_3[i32(30)] = _S255;
            var _S256 : u32 = select(pixels_3[i32(31)], _S255, (_S79 + i32(31) - i32(16)) >= _S226);
            pixels_3[i32(31)] = _S256;
            var _S257 : u32 = select(pixels_3[i32(32)], _S256, (_S79 + i32(32) - i32(16)) >= _S226);
            pixels_3[i32(32)] = _S257;
            var _S258 : u32 = select(pixels_3[i32(33)], _S257, (_S79 + i32(33) - i32(16)) >= _S226);
            pixels_3[i32(33)] = _S258;
            var _S259 : u32 = select(pixels_3[i32(34)], _S258, (_S79 + i32(34) - i32(16)) >= _S226);
            pixels_3[i32(34)] = _S259;
            var _S260 : u32 = select(pixels_3[i32(35)], _S259, (_S79 + i32(35) - i32(16)) >= _S226);
            pixels_3[i32(35)] = _S260;
            var _S261 : u32 = select(pixels_3[i32(36)], _S260, (_S79 + i32(36) - i32(16)) >= _S226);
            pixels_3[i32(36)] = _S261;
            var _S262 : u32 = select(pixels_3[i32(37)], _S261, (_S79 + i32(37) - i32(16)) >= _S226);
            pixels_3[i32(37)] = _S262;
            var _S263 : u32 = select(pixels_3[i32(38)], _S262, (_S79 + i32(38) - i32(16)) >= _S226);
            pixels_3[i32(38)] = _S263;
            pixels_3[i32(39)] = select(pixels_3[i32(39)], _S263, (_S79 + i32(39) - i32(16)) >= _S226);
            break;
        }
        var _S264 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S265 : u32 = row_2 * u32(32) + _S78 * u32(4);
        tile_0[_S265] = upper_halves_0(pixels_3[i32(16)] * _S264 + u32(32768) + (pixels_3[i32(15)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(14)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(13)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(12)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(11)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(10)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(9)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(8)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(7)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_3[i32(17)] * _S264 + u32(32768) + (pixels_3[i32(16)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(15)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(14)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(13)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(12)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(11)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(10)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(9)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(8)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S265 + u32(1)] = upper_halves_0(pixels_3[i32(18)] * _S264 + u32(32768) + (pixels_3[i32(17)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(16)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(15)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(14)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(13)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(12)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(11)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(10)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(9)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_3[i32(19)] * _S264 + u32(32768) + (pixels_3[i32(18)] + pixels_3[i32(20)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(17)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(16)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(15)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(14)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(13)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(12)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(11)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(10)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S265 + u32(2)] = upper_halves_0(pixels_3[i32(20)] * _S264 + u32(32768) + (pixels_3[i32(19)] + pixels_3[i32(21)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(18)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(17)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(16)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(15)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(14)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(13)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(12)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(11)] + pixels_3[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(10)] + pixels_3[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_3[i32(21)] * _S264 + u32(32768) + (pixels_3[i32(20)] + pixels_3[i32(22)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(19)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(18)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(17)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(16)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(15)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(14)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(13)] + pixels_3[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(12)] + pixels_3[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(11)] + pixels_3[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
        tile_0[_S265 + u32(3)] = upper_halves_0(pixels_3[i32(22)] * _S264 + u32(32768) + (pixels_3[i32(21)] + pixels_3[i32(23)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(20)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(19)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(18)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(17)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(16)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(15)] + pixels_3[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(14)] + pixels_3[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(13)] + pixels_3[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(12)] + pixels_3[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)], pixels_3[i32(23)] * _S264 + u32(32768) + (pixels_3[i32(22)] + pixels_3[i32(24)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(21)] + pixels_3[i32(25)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(20)] + pixels_3[i32(26)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(19)] + pixels_3[i32(27)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)] + (pixels_3[i32(18)] + pixels_3[i32(28)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(1)] + (pixels_3[i32(17)] + pixels_3[i32(29)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(2)] + (pixels_3[i32(16)] + pixels_3[i32(30)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(3)] + (pixels_3[i32(15)] + pixels_3[i32(31)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(0)] + (pixels_3[i32(14)] + pixels_3[i32(32)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(1)] + (pixels_3[i32(13)] + pixels_3[i32(33)]) * entryPointParams_0.parameters_0.taps_0[i32(2)][i32(2)]);
    }
    blur_columns_0(_S77, corner_1, _S76);
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn blur_10(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    blur_level_0(group_0.x, thread_0);
    return;
}

