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
    return min(octave_0.height_0 - corner_0.y, u32(96)) + u32(8);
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
        var even_0 : array<u32, i32(20)>;
        var _S23 : u32 = ((tile_0[top_0 * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(0)] = _S23;
        var odd_0 : array<u32, i32(20)>;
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
        even_0[i32(9)] = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(9)] = ((tile_0[(top_0 + u32(9)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(10)] = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(10)] = ((tile_0[(top_0 + u32(10)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(11)] = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(11)] = ((tile_0[(top_0 + u32(11)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(12)] = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(12)] = ((tile_0[(top_0 + u32(12)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(13)] = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(13)] = ((tile_0[(top_0 + u32(13)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(14)] = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(14)] = ((tile_0[(top_0 + u32(14)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(15)] = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(15)] = ((tile_0[(top_0 + u32(15)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(16)] = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(16)] = ((tile_0[(top_0 + u32(16)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(17)] = ((tile_0[(top_0 + u32(17)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(18)] = ((tile_0[(top_0 + u32(18)) * u32(32) + column_0]) >> (u32(16)));
        even_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) & (u32(65535)));
        odd_0[i32(19)] = ((tile_0[(top_0 + u32(19)) * u32(32) + column_0]) >> (u32(16)));
        var _S41 : u32 = Octave_row_0(_S17, entryPointParams_0.parameters_0.target_0, _S21) + _S18.x / u32(2) + column_0;
        var _S42 : u32 = _S17.height_0 - _S20 - top_0;
        var _S43 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(0)];
        var _S44 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S45 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(1)];
        words_0[i32(0)] = upper_halves_0(_S31 * _S44 + u32(32768) + (_S29 + _S33) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S27 + _S35) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S25 + _S37) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S23 + _S39) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S32 * _S44 + u32(32768) + (_S30 + _S34) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S28 + _S36) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S26 + _S38) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S24 + _S40) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        if(u32(0) < _S42)
        {
            entryPointParams_levels_0[_S41] = words_0[i32(0)];
        }
        words_0[i32(1)] = upper_halves_0(even_0[i32(5)] * _S44 + u32(32768) + (even_0[i32(4)] + even_0[i32(6)]) * _S43[i32(1)] + (even_0[i32(3)] + even_0[i32(7)]) * _S43[i32(2)] + (even_0[i32(2)] + even_0[i32(8)]) * _S43[i32(3)] + (even_0[i32(1)] + even_0[i32(9)]) * _S45[i32(0)], odd_0[i32(5)] * _S44 + u32(32768) + (odd_0[i32(4)] + odd_0[i32(6)]) * _S43[i32(1)] + (odd_0[i32(3)] + odd_0[i32(7)]) * _S43[i32(2)] + (odd_0[i32(2)] + odd_0[i32(8)]) * _S43[i32(3)] + (odd_0[i32(1)] + odd_0[i32(9)]) * _S45[i32(0)]);
        if(u32(1) < _S42)
        {
            entryPointParams_levels_0[_S41 + _S17.stride_0] = words_0[i32(1)];
        }
        words_0[i32(2)] = upper_halves_0(even_0[i32(6)] * _S44 + u32(32768) + (even_0[i32(5)] + even_0[i32(7)]) * _S43[i32(1)] + (even_0[i32(4)] + even_0[i32(8)]) * _S43[i32(2)] + (even_0[i32(3)] + even_0[i32(9)]) * _S43[i32(3)] + (even_0[i32(2)] + even_0[i32(10)]) * _S45[i32(0)], odd_0[i32(6)] * _S44 + u32(32768) + (odd_0[i32(5)] + odd_0[i32(7)]) * _S43[i32(1)] + (odd_0[i32(4)] + odd_0[i32(8)]) * _S43[i32(2)] + (odd_0[i32(3)] + odd_0[i32(9)]) * _S43[i32(3)] + (odd_0[i32(2)] + odd_0[i32(10)]) * _S45[i32(0)]);
        if(u32(2) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(2) * _S17.stride_0] = words_0[i32(2)];
        }
        words_0[i32(3)] = upper_halves_0(even_0[i32(7)] * _S44 + u32(32768) + (even_0[i32(6)] + even_0[i32(8)]) * _S43[i32(1)] + (even_0[i32(5)] + even_0[i32(9)]) * _S43[i32(2)] + (even_0[i32(4)] + even_0[i32(10)]) * _S43[i32(3)] + (even_0[i32(3)] + even_0[i32(11)]) * _S45[i32(0)], odd_0[i32(7)] * _S44 + u32(32768) + (odd_0[i32(6)] + odd_0[i32(8)]) * _S43[i32(1)] + (odd_0[i32(5)] + odd_0[i32(9)]) * _S43[i32(2)] + (odd_0[i32(4)] + odd_0[i32(10)]) * _S43[i32(3)] + (odd_0[i32(3)] + odd_0[i32(11)]) * _S45[i32(0)]);
        if(u32(3) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(3) * _S17.stride_0] = words_0[i32(3)];
        }
        words_0[i32(4)] = upper_halves_0(even_0[i32(8)] * _S44 + u32(32768) + (even_0[i32(7)] + even_0[i32(9)]) * _S43[i32(1)] + (even_0[i32(6)] + even_0[i32(10)]) * _S43[i32(2)] + (even_0[i32(5)] + even_0[i32(11)]) * _S43[i32(3)] + (even_0[i32(4)] + even_0[i32(12)]) * _S45[i32(0)], odd_0[i32(8)] * _S44 + u32(32768) + (odd_0[i32(7)] + odd_0[i32(9)]) * _S43[i32(1)] + (odd_0[i32(6)] + odd_0[i32(10)]) * _S43[i32(2)] + (odd_0[i32(5)] + odd_0[i32(11)]) * _S43[i32(3)] + (odd_0[i32(4)] + odd_0[i32(12)]) * _S45[i32(0)]);
        if(u32(4) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(4) * _S17.stride_0] = words_0[i32(4)];
        }
        words_0[i32(5)] = upper_halves_0(even_0[i32(9)] * _S44 + u32(32768) + (even_0[i32(8)] + even_0[i32(10)]) * _S43[i32(1)] + (even_0[i32(7)] + even_0[i32(11)]) * _S43[i32(2)] + (even_0[i32(6)] + even_0[i32(12)]) * _S43[i32(3)] + (even_0[i32(5)] + even_0[i32(13)]) * _S45[i32(0)], odd_0[i32(9)] * _S44 + u32(32768) + (odd_0[i32(8)] + odd_0[i32(10)]) * _S43[i32(1)] + (odd_0[i32(7)] + odd_0[i32(11)]) * _S43[i32(2)] + (odd_0[i32(6)] + odd_0[i32(12)]) * _S43[i32(3)] + (odd_0[i32(5)] + odd_0[i32(13)]) * _S45[i32(0)]);
        if(u32(5) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(5) * _S17.stride_0] = words_0[i32(5)];
        }
        words_0[i32(6)] = upper_halves_0(even_0[i32(10)] * _S44 + u32(32768) + (even_0[i32(9)] + even_0[i32(11)]) * _S43[i32(1)] + (even_0[i32(8)] + even_0[i32(12)]) * _S43[i32(2)] + (even_0[i32(7)] + even_0[i32(13)]) * _S43[i32(3)] + (even_0[i32(6)] + even_0[i32(14)]) * _S45[i32(0)], odd_0[i32(10)] * _S44 + u32(32768) + (odd_0[i32(9)] + odd_0[i32(11)]) * _S43[i32(1)] + (odd_0[i32(8)] + odd_0[i32(12)]) * _S43[i32(2)] + (odd_0[i32(7)] + odd_0[i32(13)]) * _S43[i32(3)] + (odd_0[i32(6)] + odd_0[i32(14)]) * _S45[i32(0)]);
        if(u32(6) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(6) * _S17.stride_0] = words_0[i32(6)];
        }
        words_0[i32(7)] = upper_halves_0(even_0[i32(11)] * _S44 + u32(32768) + (even_0[i32(10)] + even_0[i32(12)]) * _S43[i32(1)] + (even_0[i32(9)] + even_0[i32(13)]) * _S43[i32(2)] + (even_0[i32(8)] + even_0[i32(14)]) * _S43[i32(3)] + (even_0[i32(7)] + even_0[i32(15)]) * _S45[i32(0)], odd_0[i32(11)] * _S44 + u32(32768) + (odd_0[i32(10)] + odd_0[i32(12)]) * _S43[i32(1)] + (odd_0[i32(9)] + odd_0[i32(13)]) * _S43[i32(2)] + (odd_0[i32(8)] + odd_0[i32(14)]) * _S43[i32(3)] + (odd_0[i32(7)] + odd_0[i32(15)]) * _S45[i32(0)]);
        if(u32(7) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(7) * _S17.stride_0] = words_0[i32(7)];
        }
        words_0[i32(8)] = upper_halves_0(even_0[i32(12)] * _S44 + u32(32768) + (even_0[i32(11)] + even_0[i32(13)]) * _S43[i32(1)] + (even_0[i32(10)] + even_0[i32(14)]) * _S43[i32(2)] + (even_0[i32(9)] + even_0[i32(15)]) * _S43[i32(3)] + (even_0[i32(8)] + even_0[i32(16)]) * _S45[i32(0)], odd_0[i32(12)] * _S44 + u32(32768) + (odd_0[i32(11)] + odd_0[i32(13)]) * _S43[i32(1)] + (odd_0[i32(10)] + odd_0[i32(14)]) * _S43[i32(2)] + (odd_0[i32(9)] + odd_0[i32(15)]) * _S43[i32(3)] + (odd_0[i32(8)] + odd_0[i32(16)]) * _S45[i32(0)]);
        if(u32(8) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(8) * _S17.stride_0] = words_0[i32(8)];
        }
        words_0[i32(9)] = upper_halves_0(even_0[i32(13)] * _S44 + u32(32768) + (even_0[i32(12)] + even_0[i32(14)]) * _S43[i32(1)] + (even_0[i32(11)] + even_0[i32(15)]) * _S43[i32(2)] + (even_0[i32(10)] + even_0[i32(16)]) * _S43[i32(3)] + (even_0[i32(9)] + even_0[i32(17)]) * _S45[i32(0)], odd_0[i32(13)] * _S44 + u32(32768) + (odd_0[i32(12)] + odd_0[i32(14)]) * _S43[i32(1)] + (odd_0[i32(11)] + odd_0[i32(15)]) * _S43[i32(2)] + (odd_0[i32(10)] + odd_0[i32(16)]) * _S43[i32(3)] + (odd_0[i32(9)] + odd_0[i32(17)]) * _S45[i32(0)]);
        if(u32(9) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(9) * _S17.stride_0] = words_0[i32(9)];
        }
        words_0[i32(10)] = upper_halves_0(even_0[i32(14)] * _S44 + u32(32768) + (even_0[i32(13)] + even_0[i32(15)]) * _S43[i32(1)] + (even_0[i32(12)] + even_0[i32(16)]) * _S43[i32(2)] + (even_0[i32(11)] + even_0[i32(17)]) * _S43[i32(3)] + (even_0[i32(10)] + even_0[i32(18)]) * _S45[i32(0)], odd_0[i32(14)] * _S44 + u32(32768) + (odd_0[i32(13)] + odd_0[i32(15)]) * _S43[i32(1)] + (odd_0[i32(12)] + odd_0[i32(16)]) * _S43[i32(2)] + (odd_0[i32(11)] + odd_0[i32(17)]) * _S43[i32(3)] + (odd_0[i32(10)] + odd_0[i32(18)]) * _S45[i32(0)]);
        if(u32(10) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(10) * _S17.stride_0] = words_0[i32(10)];
        }
        words_0[i32(11)] = upper_halves_0(even_0[i32(15)] * _S44 + u32(32768) + (even_0[i32(14)] + even_0[i32(16)]) * _S43[i32(1)] + (even_0[i32(13)] + even_0[i32(17)]) * _S43[i32(2)] + (even_0[i32(12)] + even_0[i32(18)]) * _S43[i32(3)] + (even_0[i32(11)] + even_0[i32(19)]) * _S45[i32(0)], odd_0[i32(15)] * _S44 + u32(32768) + (odd_0[i32(14)] + odd_0[i32(16)]) * _S43[i32(1)] + (odd_0[i32(13)] + odd_0[i32(17)]) * _S43[i32(2)] + (odd_0[i32(12)] + odd_0[i32(18)]) * _S43[i32(3)] + (odd_0[i32(11)] + odd_0[i32(19)]) * _S45[i32(0)]);
        if(u32(11) < _S42)
        {
            entryPointParams_levels_0[_S41 + u32(11) * _S17.stride_0] = words_0[i32(11)];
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
    var _S46 : Octave_0 = octave_at_0(entryPointParams_0.parameters_0.entry_0 + u32(1));
    var y_1 : u32 = _S20 / u32(2) + _S19 / u32(16);
    if(y_1 < (_S46.height_0))
    {
        var _S47 : u32 = u32(2) * _S19;
        entryPointParams_levels_0[Octave_row_0(_S46, u32(0), y_1) + _S18.x / u32(4) + _S19 % u32(16)] = ((((tile_0[_S47]) & (u32(65535)))) | ((((tile_0[_S47 + u32(1)]) << (u32(16))))));
    }
    var index_1 : u32 = u32(256) + _S19;
    var y_2 : u32 = _S20 / u32(2) + index_1 / u32(16);
    if(y_2 < (_S46.height_0))
    {
        var _S48 : u32 = u32(2) * index_1;
        entryPointParams_levels_0[Octave_row_0(_S46, u32(0), y_2) + _S18.x / u32(4) + index_1 % u32(16)] = ((((tile_0[_S48]) & (u32(65535)))) | ((((tile_0[_S48 + u32(1)]) << (u32(16))))));
    }
    var index_2 : u32 = u32(512) + _S19;
    var y_3 : u32 = _S20 / u32(2) + index_2 / u32(16);
    if(y_3 < (_S46.height_0))
    {
        var _S49 : u32 = u32(2) * index_2;
        entryPointParams_levels_0[Octave_row_0(_S46, u32(0), y_3) + _S18.x / u32(4) + index_2 % u32(16)] = ((((tile_0[_S49]) & (u32(65535)))) | ((((tile_0[_S49 + u32(1)]) << (u32(16))))));
    }
    return;
}

fn blur_level_0( _S50 : u32,  _S51 : u32)
{
    var corner_1 : vec2<u32>;
    var _S52 : Octave_0 = locate_0(entryPointParams_0.parameters_0.entry_0, _S50, &(corner_1));
    var _S53 : u32 = _S51 % u32(8);
    var _S54 : i32 = i32(corner_1.x + _S53 * u32(8));
    var _S55 : u32 = rows_needed_0(_S52, corner_1);
    var _S56 : u32 = _S51 / u32(8);
    if(_S56 < _S55)
    {
        var _S57 : u32 = Octave_row_0(_S52, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + _S56) - i32(4), _S52.height_0));
        var _S58 : vec4<u32> = load4_0(_S57 + clamped_0(_S54 / i32(8) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        var pixels_0 : array<u32, i32(24)>;
        pixels_0[i32(0)] = ((((_S58[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(1)] = ((((_S58[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(2)] = ((((_S58[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(3)] = ((((_S58[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(4)] = ((((_S58[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(5)] = ((((_S58[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(6)] = ((((_S58[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(7)] = ((((_S58[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S59 : vec4<u32> = load4_0(_S57 + clamped_0(_S54 / i32(8) + i32(1) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(8)] = ((((_S59[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(9)] = ((((_S59[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(10)] = ((((_S59[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(11)] = ((((_S59[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(12)] = ((((_S59[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(13)] = ((((_S59[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(14)] = ((((_S59[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(15)] = ((((_S59[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S60 : vec4<u32> = load4_0(_S57 + clamped_0(_S54 / i32(8) + i32(2) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_0[i32(16)] = ((((_S60[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(17)] = ((((_S60[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(18)] = ((((_S60[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(19)] = ((((_S60[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(20)] = ((((_S60[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(21)] = ((((_S60[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_0[i32(22)] = ((((_S60[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_0[i32(23)] = ((((_S60[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S61 : i32 = i32(_S52.width_0);
            if(((_S54 >= i32(8)) & (((_S54 - i32(8) + i32(24)) <= _S61))))
            {
                break;
            }
            var _S62 : u32 = select(pixels_0[i32(7)], pixels_0[i32(8)], (_S54 + i32(7)) < i32(8));
            pixels_0[i32(7)] = _S62;
            var _S63 : u32 = select(pixels_0[i32(6)], _S62, (_S54 + i32(6)) < i32(8));
            pixels_0[i32(6)] = _S63;
            var _S64 : u32 = select(pixels_0[i32(5)], _S63, (_S54 + i32(5)) < i32(8));
            pixels_0[i32(5)] = _S64;
            var _S65 : u32 = select(pixels_0[i32(4)], _S64, (_S54 + i32(4)) < i32(8));
            pixels_0[i32(4)] = _S65;
            var _S66 : u32 = select(pixels_0[i32(3)], _S65, (_S54 + i32(3)) < i32(8));
            pixels_0[i32(3)] = _S66;
            var _S67 : u32 = select(pixels_0[i32(2)], _S66, (_S54 + i32(2)) < i32(8));
            pixels_0[i32(2)] = _S67;
            var _S68 : u32 = select(pixels_0[i32(1)], _S67, (_S54 + i32(1)) < i32(8));
            pixels_0[i32(1)] = _S68;
            pixels_0[i32(0)] = select(pixels_0[i32(0)], _S68, _S54 < i32(8));
            var _S69 : u32 = select(pixels_0[i32(9)], pixels_0[i32(8)], (_S54 + i32(9) - i32(8)) >= _S61);
            pixels_0[i32(9)] = _S69;
            var _S70 : u32 = select(pixels_0[i32(10)], _S69, (_S54 + i32(10) - i32(8)) >= _S61);
            pixels_0[i32(10)] = _S70;
            var _S71 : u32 = select(pixels_0[i32(11)], _S70, (_S54 + i32(11) - i32(8)) >= _S61);
            pixels_0[i32(11)] = _S71;
            var _S72 : u32 = select(pixels_0[i32(12)], _S71, (_S54 + i32(12) - i32(8)) >= _S61);
            pixels_0[i32(12)] = _S72;
            var _S73 : u32 = select(pixels_0[i32(13)], _S72, (_S54 + i32(13) - i32(8)) >= _S61);
            pixels_0[i32(13)] = _S73;
            var _S74 : u32 = select(pixels_0[i32(14)], _S73, (_S54 + i32(14) - i32(8)) >= _S61);
            pixels_0[i32(14)] = _S74;
            var _S75 : u32 = select(pixels_0[i32(15)], _S74, (_S54 + i32(15) - i32(8)) >= _S61);
            pixels_0[i32(15)] = _S75;
            var _S76 : u32 = select(pixels_0[i32(16)], _S75, (_S54 + i32(16) - i32(8)) >= _S61);
            pixels_0[i32(16)] = _S76;
            var _S77 : u32 = select(pixels_0[i32(17)], _S76, (_S54 + i32(17) - i32(8)) >= _S61);
            pixels_0[i32(17)] = _S77;
            var _S78 : u32 = select(pixels_0[i32(18)], _S77, (_S54 + i32(18) - i32(8)) >= _S61);
            pixels_0[i32(18)] = _S78;
            var _S79 : u32 = select(pixels_0[i32(19)], _S78, (_S54 + i32(19) - i32(8)) >= _S61);
            pixels_0[i32(19)] = _S79;
            var _S80 : u32 = select(pixels_0[i32(20)], _S79, (_S54 + i32(20) - i32(8)) >= _S61);
            pixels_0[i32(20)] = _S80;
            var _S81 : u32 = select(pixels_0[i32(21)], _S80, (_S54 + i32(21) - i32(8)) >= _S61);
            pixels_0[i32(21)] = _S81;
            var _S82 : u32 = select(pixels_0[i32(22)], _S81, (_S54 + i32(22) - i32(8)) >= _S61);
            pixels_0[i32(22)] = _S82;
            pixels_0[i32(23)] = select(pixels_0[i32(23)], _S82, (_S54 + i32(23) - i32(8)) >= _S61);
            break;
        }
        var _S83 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S84 : u32 = _S56 * u32(32) + _S53 * u32(4);
        tile_0[_S84] = upper_halves_0(pixels_0[i32(8)] * _S83 + u32(32768) + (pixels_0[i32(7)] + pixels_0[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(6)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(5)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(4)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_0[i32(9)] * _S83 + u32(32768) + (pixels_0[i32(8)] + pixels_0[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(7)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(6)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(5)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S84 + u32(1)] = upper_halves_0(pixels_0[i32(10)] * _S83 + u32(32768) + (pixels_0[i32(9)] + pixels_0[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(8)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(7)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(6)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_0[i32(11)] * _S83 + u32(32768) + (pixels_0[i32(10)] + pixels_0[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(9)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(8)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(7)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S84 + u32(2)] = upper_halves_0(pixels_0[i32(12)] * _S83 + u32(32768) + (pixels_0[i32(11)] + pixels_0[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(10)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(9)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(8)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_0[i32(13)] * _S83 + u32(32768) + (pixels_0[i32(12)] + pixels_0[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(11)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(10)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(9)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S84 + u32(3)] = upper_halves_0(pixels_0[i32(14)] * _S83 + u32(32768) + (pixels_0[i32(13)] + pixels_0[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(12)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(11)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(10)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_0[i32(15)] * _S83 + u32(32768) + (pixels_0[i32(14)] + pixels_0[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_0[i32(13)] + pixels_0[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_0[i32(12)] + pixels_0[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_0[i32(11)] + pixels_0[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_0 : u32 = u32(32) + _S51 / u32(8);
    if(row_0 < _S55)
    {
        var _S85 : u32 = Octave_row_0(_S52, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_0) - i32(4), _S52.height_0));
        var _S86 : vec4<u32> = load4_0(_S85 + clamped_0(_S54 / i32(8) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        var pixels_1 : array<u32, i32(24)>;
        pixels_1[i32(0)] = ((((_S86[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(1)] = ((((_S86[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(2)] = ((((_S86[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(3)] = ((((_S86[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(4)] = ((((_S86[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(5)] = ((((_S86[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(6)] = ((((_S86[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(7)] = ((((_S86[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S87 : vec4<u32> = load4_0(_S85 + clamped_0(_S54 / i32(8) + i32(1) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(8)] = ((((_S87[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(9)] = ((((_S87[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(10)] = ((((_S87[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(11)] = ((((_S87[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(12)] = ((((_S87[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(13)] = ((((_S87[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(14)] = ((((_S87[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(15)] = ((((_S87[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S88 : vec4<u32> = load4_0(_S85 + clamped_0(_S54 / i32(8) + i32(2) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_1[i32(16)] = ((((_S88[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(17)] = ((((_S88[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(18)] = ((((_S88[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(19)] = ((((_S88[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(20)] = ((((_S88[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(21)] = ((((_S88[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_1[i32(22)] = ((((_S88[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_1[i32(23)] = ((((_S88[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S89 : i32 = i32(_S52.width_0);
            if(((_S54 >= i32(8)) & (((_S54 - i32(8) + i32(24)) <= _S89))))
            {
                break;
            }
            var _S90 : u32 = select(pixels_1[i32(7)], pixels_1[i32(8)], (_S54 + i32(7)) < i32(8));
            pixels_1[i32(7)] = _S90;
            var _S91 : u32 = select(pixels_1[i32(6)], _S90, (_S54 + i32(6)) < i32(8));
            pixels_1[i32(6)] = _S91;
            var _S92 : u32 = select(pixels_1[i32(5)], _S91, (_S54 + i32(5)) < i32(8));
            pixels_1[i32(5)] = _S92;
            var _S93 : u32 = select(pixels_1[i32(4)], _S92, (_S54 + i32(4)) < i32(8));
            pixels_1[i32(4)] = _S93;
            var _S94 : u32 = select(pixels_1[i32(3)], _S93, (_S54 + i32(3)) < i32(8));
            pixels_1[i32(3)] = _S94;
            var _S95 : u32 = select(pixels_1[i32(2)], _S94, (_S54 + i32(2)) < i32(8));
            pixels_1[i32(2)] = _S95;
            var _S96 : u32 = select(pixels_1[i32(1)], _S95, (_S54 + i32(1)) < i32(8));
            pixels_1[i32(1)] = _S96;
            pixels_1[i32(0)] = select(pixels_1[i32(0)], _S96, _S54 < i32(8));
            var _S97 : u32 = select(pixels_1[i32(9)], pixels_1[i32(8)], (_S54 + i32(9) - i32(8)) >= _S89);
            pixels_1[i32(9)] = _S97;
            var _S98 : u32 = select(pixels_1[i32(10)], _S97, (_S54 + i32(10) - i32(8)) >= _S89);
            pixels_1[i32(10)] = _S98;
            var _S99 : u32 = select(pixels_1[i32(11)], _S98, (_S54 + i32(11) - i32(8)) >= _S89);
            pixels_1[i32(11)] = _S99;
            var _S100 : u32 = select(pixels_1[i32(12)], _S99, (_S54 + i32(12) - i32(8)) >= _S89);
            pixels_1[i32(12)] = _S100;
            var _S101 : u32 = select(pixels_1[i32(13)], _S100, (_S54 + i32(13) - i32(8)) >= _S89);
            pixels_1[i32(13)] = _S101;
            var _S102 : u32 = select(pixels_1[i32(14)], _S101, (_S54 + i32(14) - i32(8)) >= _S89);
            pixels_1[i32(14)] = _S102;
            var _S103 : u32 = select(pixels_1[i32(15)], _S102, (_S54 + i32(15) - i32(8)) >= _S89);
            pixels_1[i32(15)] = _S103;
            var _S104 : u32 = select(pixels_1[i32(16)], _S103, (_S54 + i32(16) - i32(8)) >= _S89);
            pixels_1[i32(16)] = _S104;
            var _S105 : u32 = select(pixels_1[i32(17)], _S104, (_S54 + i32(17) - i32(8)) >= _S89);
            pixels_1[i32(17)] = _S105;
            var _S106 : u32 = select(pixels_1[i32(18)], _S105, (_S54 + i32(18) - i32(8)) >= _S89);
            pixels_1[i32(18)] = _S106;
            var _S107 : u32 = select(pixels_1[i32(19)], _S106, (_S54 + i32(19) - i32(8)) >= _S89);
            pixels_1[i32(19)] = _S107;
            var _S108 : u32 = select(pixels_1[i32(20)], _S107, (_S54 + i32(20) - i32(8)) >= _S89);
            pixels_1[i32(20)] = _S108;
            var _S109 : u32 = select(pixels_1[i32(21)], _S108, (_S54 + i32(21) - i32(8)) >= _S89);
            pixels_1[i32(21)] = _S109;
            var _S110 : u32 = select(pixels_1[i32(22)], _S109, (_S54 + i32(22) - i32(8)) >= _S89);
            pixels_1[i32(22)] = _S110;
            pixels_1[i32(23)] = select(pixels_1[i32(23)], _S110, (_S54 + i32(23) - i32(8)) >= _S89);
            break;
        }
        var _S111 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S112 : u32 = row_0 * u32(32) + _S53 * u32(4);
        tile_0[_S112] = upper_halves_0(pixels_1[i32(8)] * _S111 + u32(32768) + (pixels_1[i32(7)] + pixels_1[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(6)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(5)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(4)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_1[i32(9)] * _S111 + u32(32768) + (pixels_1[i32(8)] + pixels_1[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(7)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(6)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(5)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S112 + u32(1)] = upper_halves_0(pixels_1[i32(10)] * _S111 + u32(32768) + (pixels_1[i32(9)] + pixels_1[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(8)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(7)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(6)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_1[i32(11)] * _S111 + u32(32768) + (pixels_1[i32(10)] + pixels_1[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(9)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(8)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(7)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S112 + u32(2)] = upper_halves_0(pixels_1[i32(12)] * _S111 + u32(32768) + (pixels_1[i32(11)] + pixels_1[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(10)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(9)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(8)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_1[i32(13)] * _S111 + u32(32768) + (pixels_1[i32(12)] + pixels_1[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(11)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(10)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(9)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S112 + u32(3)] = upper_halves_0(pixels_1[i32(14)] * _S111 + u32(32768) + (pixels_1[i32(13)] + pixels_1[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(12)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(11)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(10)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_1[i32(15)] * _S111 + u32(32768) + (pixels_1[i32(14)] + pixels_1[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_1[i32(13)] + pixels_1[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_1[i32(12)] + pixels_1[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_1[i32(11)] + pixels_1[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_1 : u32 = u32(64) + _S51 / u32(8);
    if(row_1 < _S55)
    {
        var _S113 : u32 = Octave_row_0(_S52, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_1) - i32(4), _S52.height_0));
        var _S114 : vec4<u32> = load4_0(_S113 + clamped_0(_S54 / i32(8) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        var pixels_2 : array<u32, i32(24)>;
        pixels_2[i32(0)] = ((((_S114[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(1)] = ((((_S114[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(2)] = ((((_S114[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(3)] = ((((_S114[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(4)] = ((((_S114[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(5)] = ((((_S114[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(6)] = ((((_S114[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(7)] = ((((_S114[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S115 : vec4<u32> = load4_0(_S113 + clamped_0(_S54 / i32(8) + i32(1) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(8)] = ((((_S115[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(9)] = ((((_S115[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(10)] = ((((_S115[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(11)] = ((((_S115[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(12)] = ((((_S115[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(13)] = ((((_S115[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(14)] = ((((_S115[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(15)] = ((((_S115[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S116 : vec4<u32> = load4_0(_S113 + clamped_0(_S54 / i32(8) + i32(2) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_2[i32(16)] = ((((_S116[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(17)] = ((((_S116[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(18)] = ((((_S116[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(19)] = ((((_S116[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(20)] = ((((_S116[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(21)] = ((((_S116[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_2[i32(22)] = ((((_S116[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_2[i32(23)] = ((((_S116[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S117 : i32 = i32(_S52.width_0);
            if(((_S54 >= i32(8)) & (((_S54 - i32(8) + i32(24)) <= _S117))))
            {
                break;
            }
            var _S118 : u32 = select(pixels_2[i32(7)], pixels_2[i32(8)], (_S54 + i32(7)) < i32(8));
            pixels_2[i32(7)] = _S118;
            var _S119 : u32 = select(pixels_2[i32(6)], _S118, (_S54 + i32(6)) < i32(8));
            pixels_2[i32(6)] = _S119;
            var _S120 : u32 = select(pixels_2[i32(5)], _S119, (_S54 + i32(5)) < i32(8));
            pixels_2[i32(5)] = _S120;
            var _S121 : u32 = select(pixels_2[i32(4)], _S120, (_S54 + i32(4)) < i32(8));
            pixels_2[i32(4)] = _S121;
            var _S122 : u32 = select(pixels_2[i32(3)], _S121, (_S54 + i32(3)) < i32(8));
            pixels_2[i32(3)] = _S122;
            var _S123 : u32 = select(pixels_2[i32(2)], _S122, (_S54 + i32(2)) < i32(8));
            pixels_2[i32(2)] = _S123;
            var _S124 : u32 = select(pixels_2[i32(1)], _S123, (_S54 + i32(1)) < i32(8));
            pixels_2[i32(1)] = _S124;
            pixels_2[i32(0)] = select(pixels_2[i32(0)], _S124, _S54 < i32(8));
            var _S125 : u32 = select(pixels_2[i32(9)], pixels_2[i32(8)], (_S54 + i32(9) - i32(8)) >= _S117);
            pixels_2[i32(9)] = _S125;
            var _S126 : u32 = select(pixels_2[i32(10)], _S125, (_S54 + i32(10) - i32(8)) >= _S117);
            pixels_2[i32(10)] = _S126;
            var _S127 : u32 = select(pixels_2[i32(11)], _S126, (_S54 + i32(11) - i32(8)) >= _S117);
            pixels_2[i32(11)] = _S127;
            var _S128 : u32 = select(pixels_2[i32(12)], _S127, (_S54 + i32(12) - i32(8)) >= _S117);
            pixels_2[i32(12)] = _S128;
            var _S129 : u32 = select(pixels_2[i32(13)], _S128, (_S54 + i32(13) - i32(8)) >= _S117);
            pixels_2[i32(13)] = _S129;
            var _S130 : u32 = select(pixels_2[i32(14)], _S129, (_S54 + i32(14) - i32(8)) >= _S117);
            pixels_2[i32(14)] = _S130;
            var _S131 : u32 = select(pixels_2[i32(15)], _S130, (_S54 + i32(15) - i32(8)) >= _S117);
            pixels_2[i32(15)] = _S131;
            var _S132 : u32 = select(pixels_2[i32(16)], _S131, (_S54 + i32(16) - i32(8)) >= _S117);
            pixels_2[i32(16)] = _S132;
            var _S133 : u32 = select(pixels_2[i32(17)], _S132, (_S54 + i32(17) - i32(8)) >= _S117);
            pixels_2[i32(17)] = _S133;
            var _S134 : u32 = select(pixels_2[i32(18)], _S133, (_S54 + i32(18) - i32(8)) >= _S117);
            pixels_2[i32(18)] = _S134;
            var _S135 : u32 = select(pixels_2[i32(19)], _S134, (_S54 + i32(19) - i32(8)) >= _S117);
            pixels_2[i32(19)] = _S135;
            var _S136 : u32 = select(pixels_2[i32(20)], _S135, (_S54 + i32(20) - i32(8)) >= _S117);
            pixels_2[i32(20)] = _S136;
            var _S137 : u32 = select(pixels_2[i32(21)], _S136, (_S54 + i32(21) - i32(8)) >= _S117);
            pixels_2[i32(21)] = _S137;
            var _S138 : u32 = select(pixels_2[i32(22)], _S137, (_S54 + i32(22) - i32(8)) >= _S117);
            pixels_2[i32(22)] = _S138;
            pixels_2[i32(23)] = select(pixels_2[i32(23)], _S138, (_S54 + i32(23) - i32(8)) >= _S117);
            break;
        }
        var _S139 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S140 : u32 = row_1 * u32(32) + _S53 * u32(4);
        tile_0[_S140] = upper_halves_0(pixels_2[i32(8)] * _S139 + u32(32768) + (pixels_2[i32(7)] + pixels_2[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(6)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(5)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(4)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_2[i32(9)] * _S139 + u32(32768) + (pixels_2[i32(8)] + pixels_2[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(7)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(6)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(5)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S140 + u32(1)] = upper_halves_0(pixels_2[i32(10)] * _S139 + u32(32768) + (pixels_2[i32(9)] + pixels_2[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(8)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(7)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(6)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_2[i32(11)] * _S139 + u32(32768) + (pixels_2[i32(10)] + pixels_2[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(9)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(8)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(7)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S140 + u32(2)] = upper_halves_0(pixels_2[i32(12)] * _S139 + u32(32768) + (pixels_2[i32(11)] + pixels_2[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(10)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(9)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(8)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_2[i32(13)] * _S139 + u32(32768) + (pixels_2[i32(12)] + pixels_2[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(11)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(10)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(9)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S140 + u32(3)] = upper_halves_0(pixels_2[i32(14)] * _S139 + u32(32768) + (pixels_2[i32(13)] + pixels_2[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(12)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(11)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(10)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_2[i32(15)] * _S139 + u32(32768) + (pixels_2[i32(14)] + pixels_2[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_2[i32(13)] + pixels_2[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_2[i32(12)] + pixels_2[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_2[i32(11)] + pixels_2[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_2 : u32 = u32(96) + _S51 / u32(8);
    if(row_2 < _S55)
    {
        var _S141 : u32 = Octave_row_0(_S52, entryPointParams_0.parameters_0.source_0, clamped_0(i32(corner_1.y + row_2) - i32(4), _S52.height_0));
        var _S142 : vec4<u32> = load4_0(_S141 + clamped_0(_S54 / i32(8) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        var pixels_3 : array<u32, i32(24)>;
        pixels_3[i32(0)] = ((((_S142[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(1)] = ((((_S142[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(2)] = ((((_S142[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(3)] = ((((_S142[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(4)] = ((((_S142[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(5)] = ((((_S142[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(6)] = ((((_S142[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(7)] = ((((_S142[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S143 : vec4<u32> = load4_0(_S141 + clamped_0(_S54 / i32(8) + i32(1) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(8)] = ((((_S143[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(9)] = ((((_S143[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(10)] = ((((_S143[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(11)] = ((((_S143[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(12)] = ((((_S143[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(13)] = ((((_S143[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(14)] = ((((_S143[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(15)] = ((((_S143[i32(3)]) >> (u32(16)))) & (u32(65535)));
        var _S144 : vec4<u32> = load4_0(_S141 + clamped_0(_S54 / i32(8) + i32(2) - i32(1), _S52.stride_0 / u32(4)) * u32(4));
        pixels_3[i32(16)] = ((((_S144[i32(0)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(17)] = ((((_S144[i32(0)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(18)] = ((((_S144[i32(1)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(19)] = ((((_S144[i32(1)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(20)] = ((((_S144[i32(2)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(21)] = ((((_S144[i32(2)]) >> (u32(16)))) & (u32(65535)));
        pixels_3[i32(22)] = ((((_S144[i32(3)]) >> (u32(0)))) & (u32(65535)));
        pixels_3[i32(23)] = ((((_S144[i32(3)]) >> (u32(16)))) & (u32(65535)));
        for(;;)
        {
            var _S145 : i32 = i32(_S52.width_0);
            if(((_S54 >= i32(8)) & (((_S54 - i32(8) + i32(24)) <= _S145))))
            {
                break;
            }
            var _S146 : u32 = select(pixels_3[i32(7)], pixels_3[i32(8)], (_S54 + i32(7)) < i32(8));
            pixels_3[i32(7)] = _S146;
            var _S147 : u32 = select(pixels_3[i32(6)], _S146, (_S54 + i32(6)) < i32(8));
            pixels_3[i32(6)] = _S147;
            var _S148 : u32 = select(pixels_3[i32(5)], _S147, (_S54 + i32(5)) < i32(8));
            pixels_3[i32(5)] = _S148;
            var _S149 : u32 = select(pixels_3[i32(4)], _S148, (_S54 + i32(4)) < i32(8));
            pixels_3[i32(4)] = _S149;
            var _S150 : u32 = select(pixels_3[i32(3)], _S149, (_S54 + i32(3)) < i32(8));
            pixels_3[i32(3)] = _S150;
            var _S151 : u32 = select(pixels_3[i32(2)], _S150, (_S54 + i32(2)) < i32(8));
            pixels_3[i32(2)] = _S151;
            var _S152 : u32 = select(pixels_3[i32(1)], _S151, (_S54 + i32(1)) < i32(8));
            pixels_3[i32(1)] = _S152;
            pixels_3[i32(0)] = select(pixels_3[i32(0)], _S152, _S54 < i32(8));
            var _S153 : u32 = select(pixels_3[i32(9)], pixels_3[i32(8)], (_S54 + i32(9) - i32(8)) >= _S145);
            pixels_3[i32(9)] = _S153;
            var _S154 : u32 = select(pixels_3[i32(10)], _S153, (_S54 + i32(10) - i32(8)) >= _S145);
            pixels_3[i32(10)] = _S154;
            var _S155 : u32 = select(pixels_3[i32(11)], _S154, (_S54 + i32(11) - i32(8)) >= _S145);
            pixels_3[i32(11)] = _S155;
            var _S156 : u32 = select(pixels_3[i32(12)], _S155, (_S54 + i32(12) - i32(8)) >= _S145);
            pixels_3[i32(12)] = _S156;
            var _S157 : u32 = select(pixels_3[i32(13)], _S156, (_S54 + i32(13) - i32(8)) >= _S145);
            pixels_3[i32(13)] = _S157;
            var _S158 : u32 = select(pixels_3[i32(14)], _S157, (_S54 + i32(14) - i32(8)) >= _S145);
            pixels_3[i32(14)] = _S158;
            var _S159 : u32 = select(pixels_3[i32(15)], _S158, (_S54 + i32(15) - i32(8)) >= _S145);
            pixels_3[i32(15)] = _S159;
            var _S160 : u32 = select(pixels_3[i32(16)], _S159, (_S54 + i32(16) - i32(8)) >= _S145);
            pixels_3[i32(16)] = _S160;
            var _S161 : u32 = select(pixels_3[i32(17)], _S160, (_S54 + i32(17) - i32(8)) >= _S145);
            pixels_3[i32(17)] = _S161;
            var _S162 : u32 = select(pixels_3[i32(18)], _S161, (_S54 + i32(18) - i32(8)) >= _S145);
            pixels_3[i32(18)] = _S162;
            var _S163 : u32 = select(pixels_3[i32(19)], _S162, (_S54 + i32(19) - i32(8)) >= _S145);
            pixels_3[i32(19)] = _S163;
            var _S164 : u32 = select(pixels_3[i32(20)], _S163, (_S54 + i32(20) - i32(8)) >= _S145);
            pixels_3[i32(20)] = _S164;
            var _S165 : u32 = select(pixels_3[i32(21)], _S164, (_S54 + i32(21) - i32(8)) >= _S145);
            pixels_3[i32(21)] = _S165;
            var _S166 : u32 = select(pixels_3[i32(22)], _S165, (_S54 + i32(22) - i32(8)) >= _S145);
            pixels_3[i32(22)] = _S166;
            pixels_3[i32(23)] = select(pixels_3[i32(23)], _S166, (_S54 + i32(23) - i32(8)) >= _S145);
            break;
        }
        var _S167 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S168 : u32 = row_2 * u32(32) + _S53 * u32(4);
        tile_0[_S168] = upper_halves_0(pixels_3[i32(8)] * _S167 + u32(32768) + (pixels_3[i32(7)] + pixels_3[i32(9)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(6)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(5)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(4)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_3[i32(9)] * _S167 + u32(32768) + (pixels_3[i32(8)] + pixels_3[i32(10)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(7)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(6)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(5)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S168 + u32(1)] = upper_halves_0(pixels_3[i32(10)] * _S167 + u32(32768) + (pixels_3[i32(9)] + pixels_3[i32(11)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(8)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(7)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(6)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_3[i32(11)] * _S167 + u32(32768) + (pixels_3[i32(10)] + pixels_3[i32(12)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(9)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(8)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(7)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S168 + u32(2)] = upper_halves_0(pixels_3[i32(12)] * _S167 + u32(32768) + (pixels_3[i32(11)] + pixels_3[i32(13)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(10)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(9)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(8)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_3[i32(13)] * _S167 + u32(32768) + (pixels_3[i32(12)] + pixels_3[i32(14)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(11)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(10)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(9)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S168 + u32(3)] = upper_halves_0(pixels_3[i32(14)] * _S167 + u32(32768) + (pixels_3[i32(13)] + pixels_3[i32(15)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(12)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(11)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(10)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], pixels_3[i32(15)] * _S167 + u32(32768) + (pixels_3[i32(14)] + pixels_3[i32(16)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (pixels_3[i32(13)] + pixels_3[i32(17)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (pixels_3[i32(12)] + pixels_3[i32(18)]) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (pixels_3[i32(11)] + pixels_3[i32(19)]) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    blur_columns_0(_S52, corner_1, _S51);
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn blur_4(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    blur_level_0(group_0.x, thread_0);
    return;
}

