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

@binding(2) @group(0) var<storage, read> entryPointParams_image_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_levels_0 : array<u32>;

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

var<workgroup> tile_0 : array<u32, i32(3712)>;

fn upper_halves_0( low_0 : u32,  high_0 : u32) -> u32
{
    return (((low_0 >> (u32(16)))) | (((high_0 & (u32(4294901760))))));
}

fn Octave_row_0( this_0 : Octave_0,  level_0 : u32,  y_0 : u32) -> u32
{
    return this_0.start_0 + level_0 * this_0.plane_0 + y_0 * this_0.stride_0;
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

fn blur_columns_0( _S16 : Octave_0,  _S17 : vec2<u32>,  _S18 : u32)
{
    workgroupBarrier();
    var column_0 : u32 = _S18 % u32(32);
    var top_0 : u32 = _S18 / u32(32) * u32(12);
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
    var _S19 : u32 = _S17.y;
    var _S20 : u32 = _S19 + top_0;
    var _S21 : bool = _S20 < (_S16.height_0);
    if(_S21)
    {
        var even_0 : array<u32, i32(20)>;
        var _S22 : u32 = ((tile_0[top_0 * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(0)] = _S22;
        var odd_0 : array<u32, i32(20)>;
        var _S23 : u32 = ((tile_0[top_0 * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(0)] = _S23;
        var _S24 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(1)] = _S24;
        var _S25 : u32 = ((tile_0[(top_0 + u32(1)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(1)] = _S25;
        var _S26 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(2)] = _S26;
        var _S27 : u32 = ((tile_0[(top_0 + u32(2)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(2)] = _S27;
        var _S28 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(3)] = _S28;
        var _S29 : u32 = ((tile_0[(top_0 + u32(3)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(3)] = _S29;
        var _S30 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(4)] = _S30;
        var _S31 : u32 = ((tile_0[(top_0 + u32(4)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(4)] = _S31;
        var _S32 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(5)] = _S32;
        var _S33 : u32 = ((tile_0[(top_0 + u32(5)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(5)] = _S33;
        var _S34 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(6)] = _S34;
        var _S35 : u32 = ((tile_0[(top_0 + u32(6)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(6)] = _S35;
        var _S36 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(7)] = _S36;
        var _S37 : u32 = ((tile_0[(top_0 + u32(7)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(7)] = _S37;
        var _S38 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) & (u32(65535)));
        even_0[i32(8)] = _S38;
        var _S39 : u32 = ((tile_0[(top_0 + u32(8)) * u32(32) + column_0]) >> (u32(16)));
        odd_0[i32(8)] = _S39;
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
        var _S40 : u32 = Octave_row_0(_S16, entryPointParams_0.parameters_0.target_0, _S20) + _S17.x / u32(2) + column_0;
        var _S41 : u32 = _S16.height_0 - _S19 - top_0;
        var _S42 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(0)];
        var _S43 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S44 : vec4<u32> = entryPointParams_0.parameters_0.taps_0[i32(1)];
        words_0[i32(0)] = upper_halves_0(_S30 * _S43 + u32(32768) + (_S28 + _S32) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S26 + _S34) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S24 + _S36) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S22 + _S38) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S31 * _S43 + u32(32768) + (_S29 + _S33) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S27 + _S35) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S25 + _S37) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S23 + _S39) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        if(u32(0) < _S41)
        {
            entryPointParams_levels_0[_S40] = words_0[i32(0)];
        }
        words_0[i32(1)] = upper_halves_0(even_0[i32(5)] * _S43 + u32(32768) + (even_0[i32(4)] + even_0[i32(6)]) * _S42[i32(1)] + (even_0[i32(3)] + even_0[i32(7)]) * _S42[i32(2)] + (even_0[i32(2)] + even_0[i32(8)]) * _S42[i32(3)] + (even_0[i32(1)] + even_0[i32(9)]) * _S44[i32(0)], odd_0[i32(5)] * _S43 + u32(32768) + (odd_0[i32(4)] + odd_0[i32(6)]) * _S42[i32(1)] + (odd_0[i32(3)] + odd_0[i32(7)]) * _S42[i32(2)] + (odd_0[i32(2)] + odd_0[i32(8)]) * _S42[i32(3)] + (odd_0[i32(1)] + odd_0[i32(9)]) * _S44[i32(0)]);
        if(u32(1) < _S41)
        {
            entryPointParams_levels_0[_S40 + _S16.stride_0] = words_0[i32(1)];
        }
        words_0[i32(2)] = upper_halves_0(even_0[i32(6)] * _S43 + u32(32768) + (even_0[i32(5)] + even_0[i32(7)]) * _S42[i32(1)] + (even_0[i32(4)] + even_0[i32(8)]) * _S42[i32(2)] + (even_0[i32(3)] + even_0[i32(9)]) * _S42[i32(3)] + (even_0[i32(2)] + even_0[i32(10)]) * _S44[i32(0)], odd_0[i32(6)] * _S43 + u32(32768) + (odd_0[i32(5)] + odd_0[i32(7)]) * _S42[i32(1)] + (odd_0[i32(4)] + odd_0[i32(8)]) * _S42[i32(2)] + (odd_0[i32(3)] + odd_0[i32(9)]) * _S42[i32(3)] + (odd_0[i32(2)] + odd_0[i32(10)]) * _S44[i32(0)]);
        if(u32(2) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(2) * _S16.stride_0] = words_0[i32(2)];
        }
        words_0[i32(3)] = upper_halves_0(even_0[i32(7)] * _S43 + u32(32768) + (even_0[i32(6)] + even_0[i32(8)]) * _S42[i32(1)] + (even_0[i32(5)] + even_0[i32(9)]) * _S42[i32(2)] + (even_0[i32(4)] + even_0[i32(10)]) * _S42[i32(3)] + (even_0[i32(3)] + even_0[i32(11)]) * _S44[i32(0)], odd_0[i32(7)] * _S43 + u32(32768) + (odd_0[i32(6)] + odd_0[i32(8)]) * _S42[i32(1)] + (odd_0[i32(5)] + odd_0[i32(9)]) * _S42[i32(2)] + (odd_0[i32(4)] + odd_0[i32(10)]) * _S42[i32(3)] + (odd_0[i32(3)] + odd_0[i32(11)]) * _S44[i32(0)]);
        if(u32(3) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(3) * _S16.stride_0] = words_0[i32(3)];
        }
        words_0[i32(4)] = upper_halves_0(even_0[i32(8)] * _S43 + u32(32768) + (even_0[i32(7)] + even_0[i32(9)]) * _S42[i32(1)] + (even_0[i32(6)] + even_0[i32(10)]) * _S42[i32(2)] + (even_0[i32(5)] + even_0[i32(11)]) * _S42[i32(3)] + (even_0[i32(4)] + even_0[i32(12)]) * _S44[i32(0)], odd_0[i32(8)] * _S43 + u32(32768) + (odd_0[i32(7)] + odd_0[i32(9)]) * _S42[i32(1)] + (odd_0[i32(6)] + odd_0[i32(10)]) * _S42[i32(2)] + (odd_0[i32(5)] + odd_0[i32(11)]) * _S42[i32(3)] + (odd_0[i32(4)] + odd_0[i32(12)]) * _S44[i32(0)]);
        if(u32(4) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(4) * _S16.stride_0] = words_0[i32(4)];
        }
        words_0[i32(5)] = upper_halves_0(even_0[i32(9)] * _S43 + u32(32768) + (even_0[i32(8)] + even_0[i32(10)]) * _S42[i32(1)] + (even_0[i32(7)] + even_0[i32(11)]) * _S42[i32(2)] + (even_0[i32(6)] + even_0[i32(12)]) * _S42[i32(3)] + (even_0[i32(5)] + even_0[i32(13)]) * _S44[i32(0)], odd_0[i32(9)] * _S43 + u32(32768) + (odd_0[i32(8)] + odd_0[i32(10)]) * _S42[i32(1)] + (odd_0[i32(7)] + odd_0[i32(11)]) * _S42[i32(2)] + (odd_0[i32(6)] + odd_0[i32(12)]) * _S42[i32(3)] + (odd_0[i32(5)] + odd_0[i32(13)]) * _S44[i32(0)]);
        if(u32(5) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(5) * _S16.stride_0] = words_0[i32(5)];
        }
        words_0[i32(6)] = upper_halves_0(even_0[i32(10)] * _S43 + u32(32768) + (even_0[i32(9)] + even_0[i32(11)]) * _S42[i32(1)] + (even_0[i32(8)] + even_0[i32(12)]) * _S42[i32(2)] + (even_0[i32(7)] + even_0[i32(13)]) * _S42[i32(3)] + (even_0[i32(6)] + even_0[i32(14)]) * _S44[i32(0)], odd_0[i32(10)] * _S43 + u32(32768) + (odd_0[i32(9)] + odd_0[i32(11)]) * _S42[i32(1)] + (odd_0[i32(8)] + odd_0[i32(12)]) * _S42[i32(2)] + (odd_0[i32(7)] + odd_0[i32(13)]) * _S42[i32(3)] + (odd_0[i32(6)] + odd_0[i32(14)]) * _S44[i32(0)]);
        if(u32(6) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(6) * _S16.stride_0] = words_0[i32(6)];
        }
        words_0[i32(7)] = upper_halves_0(even_0[i32(11)] * _S43 + u32(32768) + (even_0[i32(10)] + even_0[i32(12)]) * _S42[i32(1)] + (even_0[i32(9)] + even_0[i32(13)]) * _S42[i32(2)] + (even_0[i32(8)] + even_0[i32(14)]) * _S42[i32(3)] + (even_0[i32(7)] + even_0[i32(15)]) * _S44[i32(0)], odd_0[i32(11)] * _S43 + u32(32768) + (odd_0[i32(10)] + odd_0[i32(12)]) * _S42[i32(1)] + (odd_0[i32(9)] + odd_0[i32(13)]) * _S42[i32(2)] + (odd_0[i32(8)] + odd_0[i32(14)]) * _S42[i32(3)] + (odd_0[i32(7)] + odd_0[i32(15)]) * _S44[i32(0)]);
        if(u32(7) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(7) * _S16.stride_0] = words_0[i32(7)];
        }
        words_0[i32(8)] = upper_halves_0(even_0[i32(12)] * _S43 + u32(32768) + (even_0[i32(11)] + even_0[i32(13)]) * _S42[i32(1)] + (even_0[i32(10)] + even_0[i32(14)]) * _S42[i32(2)] + (even_0[i32(9)] + even_0[i32(15)]) * _S42[i32(3)] + (even_0[i32(8)] + even_0[i32(16)]) * _S44[i32(0)], odd_0[i32(12)] * _S43 + u32(32768) + (odd_0[i32(11)] + odd_0[i32(13)]) * _S42[i32(1)] + (odd_0[i32(10)] + odd_0[i32(14)]) * _S42[i32(2)] + (odd_0[i32(9)] + odd_0[i32(15)]) * _S42[i32(3)] + (odd_0[i32(8)] + odd_0[i32(16)]) * _S44[i32(0)]);
        if(u32(8) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(8) * _S16.stride_0] = words_0[i32(8)];
        }
        words_0[i32(9)] = upper_halves_0(even_0[i32(13)] * _S43 + u32(32768) + (even_0[i32(12)] + even_0[i32(14)]) * _S42[i32(1)] + (even_0[i32(11)] + even_0[i32(15)]) * _S42[i32(2)] + (even_0[i32(10)] + even_0[i32(16)]) * _S42[i32(3)] + (even_0[i32(9)] + even_0[i32(17)]) * _S44[i32(0)], odd_0[i32(13)] * _S43 + u32(32768) + (odd_0[i32(12)] + odd_0[i32(14)]) * _S42[i32(1)] + (odd_0[i32(11)] + odd_0[i32(15)]) * _S42[i32(2)] + (odd_0[i32(10)] + odd_0[i32(16)]) * _S42[i32(3)] + (odd_0[i32(9)] + odd_0[i32(17)]) * _S44[i32(0)]);
        if(u32(9) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(9) * _S16.stride_0] = words_0[i32(9)];
        }
        words_0[i32(10)] = upper_halves_0(even_0[i32(14)] * _S43 + u32(32768) + (even_0[i32(13)] + even_0[i32(15)]) * _S42[i32(1)] + (even_0[i32(12)] + even_0[i32(16)]) * _S42[i32(2)] + (even_0[i32(11)] + even_0[i32(17)]) * _S42[i32(3)] + (even_0[i32(10)] + even_0[i32(18)]) * _S44[i32(0)], odd_0[i32(14)] * _S43 + u32(32768) + (odd_0[i32(13)] + odd_0[i32(15)]) * _S42[i32(1)] + (odd_0[i32(12)] + odd_0[i32(16)]) * _S42[i32(2)] + (odd_0[i32(11)] + odd_0[i32(17)]) * _S42[i32(3)] + (odd_0[i32(10)] + odd_0[i32(18)]) * _S44[i32(0)]);
        if(u32(10) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(10) * _S16.stride_0] = words_0[i32(10)];
        }
        words_0[i32(11)] = upper_halves_0(even_0[i32(15)] * _S43 + u32(32768) + (even_0[i32(14)] + even_0[i32(16)]) * _S42[i32(1)] + (even_0[i32(13)] + even_0[i32(17)]) * _S42[i32(2)] + (even_0[i32(12)] + even_0[i32(18)]) * _S42[i32(3)] + (even_0[i32(11)] + even_0[i32(19)]) * _S44[i32(0)], odd_0[i32(15)] * _S43 + u32(32768) + (odd_0[i32(14)] + odd_0[i32(16)]) * _S42[i32(1)] + (odd_0[i32(13)] + odd_0[i32(17)]) * _S42[i32(2)] + (odd_0[i32(12)] + odd_0[i32(18)]) * _S42[i32(3)] + (odd_0[i32(11)] + odd_0[i32(19)]) * _S44[i32(0)]);
        if(u32(11) < _S41)
        {
            entryPointParams_levels_0[_S40 + u32(11) * _S16.stride_0] = words_0[i32(11)];
        }
    }
    if((entryPointParams_0.parameters_0.halve_0) == u32(0))
    {
        return;
    }
    workgroupBarrier();
    if(_S21)
    {
        tile_0[top_0 / u32(2) * u32(32) + column_0] = words_0[i32(0)];
        tile_0[(top_0 / u32(2) + u32(1)) * u32(32) + column_0] = words_0[i32(2)];
        tile_0[(top_0 / u32(2) + u32(2)) * u32(32) + column_0] = words_0[i32(4)];
        tile_0[(top_0 / u32(2) + u32(3)) * u32(32) + column_0] = words_0[i32(6)];
        tile_0[(top_0 / u32(2) + u32(4)) * u32(32) + column_0] = words_0[i32(8)];
        tile_0[(top_0 / u32(2) + u32(5)) * u32(32) + column_0] = words_0[i32(10)];
    }
    workgroupBarrier();
    var _S45 : Octave_0 = octave_at_0(entryPointParams_0.parameters_0.entry_0 + u32(1));
    var y_1 : u32 = _S19 / u32(2) + _S18 / u32(16);
    if(y_1 < (_S45.height_0))
    {
        var _S46 : u32 = u32(2) * _S18;
        entryPointParams_levels_0[Octave_row_0(_S45, u32(0), y_1) + _S17.x / u32(4) + _S18 % u32(16)] = ((((tile_0[_S46]) & (u32(65535)))) | ((((tile_0[_S46 + u32(1)]) << (u32(16))))));
    }
    var index_1 : u32 = u32(256) + _S18;
    var y_2 : u32 = _S19 / u32(2) + index_1 / u32(16);
    if(y_2 < (_S45.height_0))
    {
        var _S47 : u32 = u32(2) * index_1;
        entryPointParams_levels_0[Octave_row_0(_S45, u32(0), y_2) + _S17.x / u32(4) + index_1 % u32(16)] = ((((tile_0[_S47]) & (u32(65535)))) | ((((tile_0[_S47 + u32(1)]) << (u32(16))))));
    }
    var index_2 : u32 = u32(512) + _S18;
    var y_3 : u32 = _S19 / u32(2) + index_2 / u32(16);
    if(y_3 < (_S45.height_0))
    {
        var _S48 : u32 = u32(2) * index_2;
        entryPointParams_levels_0[Octave_row_0(_S45, u32(0), y_3) + _S17.x / u32(4) + index_2 % u32(16)] = ((((tile_0[_S48]) & (u32(65535)))) | ((((tile_0[_S48 + u32(1)]) << (u32(16))))));
    }
    return;
}

@compute
@workgroup_size(256, 1, 1)
fn blur_doubled(@builtin(workgroup_id) group_0 : vec3<u32>, @builtin(local_invocation_index) thread_0 : u32)
{
    var corner_1 : vec2<u32>;
    var _S49 : Octave_0 = locate_0(u32(0), group_0.x, &(corner_1));
    var _S50 : u32 = thread_0 % u32(8) * u32(4);
    var _S51 : i32 = i32(corner_1.x / u32(2) + _S50);
    var _S52 : u32 = rows_needed_0(_S49, corner_1);
    var _S53 : u32 = thread_0 / u32(8);
    if(_S53 < _S52)
    {
        var y_4 : u32 = clamped_0(i32(corner_1.y + _S53) - i32(4), _S49.height_0);
        var _S54 : i32 = _S51 - i32(4);
        var _S55 : u32 = y_4 / u32(2) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S56 : i32 = (_S54 >> (u32(2)));
        var _S57 : u32 = entryPointParams_image_0[_S55 + clamped_0(_S56, entryPointParams_0.parameters_0.image_pitch_0)];
        var near_0 : array<u32, i32(12)>;
        var _S58 : u32 = (((_S57 >> (u32(0)))) & (u32(255)));
        var _S59 : u32 = (((_S57 >> (u32(8)))) & (u32(255)));
        var _S60 : u32 = (((_S57 >> (u32(16)))) & (u32(255)));
        var _S61 : u32 = (((_S57 >> (u32(24)))) & (u32(255)));
        var _S62 : i32 = _S56 + i32(1);
        var _S63 : u32 = entryPointParams_image_0[_S55 + clamped_0(_S62, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S64 : u32 = (((_S63 >> (u32(0)))) & (u32(255)));
        var _S65 : u32 = (((_S63 >> (u32(8)))) & (u32(255)));
        var _S66 : u32 = (((_S63 >> (u32(16)))) & (u32(255)));
        var _S67 : u32 = (((_S63 >> (u32(24)))) & (u32(255)));
        var _S68 : i32 = _S56 + i32(2);
        var _S69 : u32 = entryPointParams_image_0[_S55 + clamped_0(_S68, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S70 : u32 = (((_S69 >> (u32(0)))) & (u32(255)));
        var _S71 : u32 = (((_S69 >> (u32(8)))) & (u32(255)));
        var _S72 : u32 = (((_S69 >> (u32(16)))) & (u32(255)));
        var _S73 : u32 = (((_S69 >> (u32(24)))) & (u32(255)));
        var _S74 : u32 = clamped_0(i32(y_4 / u32(2) + y_4 % u32(2) * u32(2)) - i32(1), _S49.height_0 / u32(2)) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S75 : u32 = entryPointParams_image_0[_S74 + clamped_0(_S56, entryPointParams_0.parameters_0.image_pitch_0)];
        var far_0 : array<u32, i32(12)>;
        var _S76 : u32 = (((_S75 >> (u32(0)))) & (u32(255)));
        far_0[i32(0)] = _S76;
        var _S77 : u32 = (((_S75 >> (u32(8)))) & (u32(255)));
        far_0[i32(1)] = _S77;
        var _S78 : u32 = (((_S75 >> (u32(16)))) & (u32(255)));
        far_0[i32(2)] = _S78;
        var _S79 : u32 = (((_S75 >> (u32(24)))) & (u32(255)));
        far_0[i32(3)] = _S79;
        var _S80 : u32 = entryPointParams_image_0[_S74 + clamped_0(_S62, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S81 : u32 = (((_S80 >> (u32(0)))) & (u32(255)));
        far_0[i32(4)] = _S81;
        var _S82 : u32 = (((_S80 >> (u32(8)))) & (u32(255)));
        far_0[i32(5)] = _S82;
        var _S83 : u32 = (((_S80 >> (u32(16)))) & (u32(255)));
        far_0[i32(6)] = _S83;
        var _S84 : u32 = (((_S80 >> (u32(24)))) & (u32(255)));
        far_0[i32(7)] = _S84;
        var _S85 : u32 = entryPointParams_image_0[_S74 + clamped_0(_S68, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S86 : u32 = (((_S85 >> (u32(0)))) & (u32(255)));
        far_0[i32(8)] = _S86;
        var _S87 : u32 = (((_S85 >> (u32(8)))) & (u32(255)));
        far_0[i32(9)] = _S87;
        var _S88 : u32 = (((_S85 >> (u32(16)))) & (u32(255)));
        far_0[i32(10)] = _S88;
        var _S89 : u32 = (((_S85 >> (u32(24)))) & (u32(255)));
        far_0[i32(11)] = _S89;
        near_0[i32(0)] = u32(48) * _S58 + u32(16) * _S76;
        near_0[i32(1)] = u32(48) * _S59 + u32(16) * _S77;
        near_0[i32(2)] = u32(48) * _S60 + u32(16) * _S78;
        near_0[i32(3)] = u32(48) * _S61 + u32(16) * _S79;
        near_0[i32(4)] = u32(48) * _S64 + u32(16) * _S81;
        near_0[i32(5)] = u32(48) * _S65 + u32(16) * _S82;
        near_0[i32(6)] = u32(48) * _S66 + u32(16) * _S83;
        near_0[i32(7)] = u32(48) * _S67 + u32(16) * _S84;
        near_0[i32(8)] = u32(48) * _S70 + u32(16) * _S86;
        near_0[i32(9)] = u32(48) * _S71 + u32(16) * _S87;
        near_0[i32(10)] = u32(48) * _S72 + u32(16) * _S88;
        near_0[i32(11)] = u32(48) * _S73 + u32(16) * _S89;
        var _S90 : u32 = _S49.width_0 / u32(2);
        for(;;)
        {
            var _S91 : i32 = i32(_S90);
            if(((_S51 >= i32(4)) & (((_S54 + i32(12)) <= _S91))))
            {
                break;
            }
            var _S92 : u32 = select(near_0[i32(3)], near_0[i32(4)], (_S51 + i32(3)) < i32(4));
            near_0[i32(3)] = _S92;
            var _S93 : u32 = select(near_0[i32(2)], _S92, (_S51 + i32(2)) < i32(4));
            near_0[i32(2)] = _S93;
            var _S94 : u32 = select(near_0[i32(1)], _S93, (_S51 + i32(1)) < i32(4));
            near_0[i32(1)] = _S94;
            near_0[i32(0)] = select(near_0[i32(0)], _S94, _S51 < i32(4));
            var _S95 : u32 = select(near_0[i32(5)], near_0[i32(4)], (_S51 + i32(5) - i32(4)) >= _S91);
            near_0[i32(5)] = _S95;
            var _S96 : u32 = select(near_0[i32(6)], _S95, (_S51 + i32(6) - i32(4)) >= _S91);
            near_0[i32(6)] = _S96;
            var _S97 : u32 = select(near_0[i32(7)], _S96, (_S51 + i32(7) - i32(4)) >= _S91);
            near_0[i32(7)] = _S97;
            var _S98 : u32 = select(near_0[i32(8)], _S97, (_S51 + i32(8) - i32(4)) >= _S91);
            near_0[i32(8)] = _S98;
            var _S99 : u32 = select(near_0[i32(9)], _S98, (_S51 + i32(9) - i32(4)) >= _S91);
            near_0[i32(9)] = _S99;
            var _S100 : u32 = select(near_0[i32(10)], _S99, (_S51 + i32(10) - i32(4)) >= _S91);
            near_0[i32(10)] = _S100;
            near_0[i32(11)] = select(near_0[i32(11)], _S100, (_S51 + i32(11) - i32(4)) >= _S91);
            break;
        }
        var pixels_0 : array<u32, i32(16)>;
        var _S101 : u32 = u32(3) * near_0[i32(2)] + near_0[i32(1)];
        pixels_0[i32(0)] = _S101;
        var _S102 : u32 = u32(3) * near_0[i32(2)] + near_0[i32(3)];
        pixels_0[i32(1)] = _S102;
        var _S103 : u32 = u32(3) * near_0[i32(3)] + near_0[i32(2)];
        pixels_0[i32(2)] = _S103;
        var _S104 : u32 = u32(3) * near_0[i32(3)] + near_0[i32(4)];
        pixels_0[i32(3)] = _S104;
        var _S105 : u32 = u32(3) * near_0[i32(4)] + near_0[i32(3)];
        pixels_0[i32(4)] = _S105;
        var _S106 : u32 = u32(3) * near_0[i32(4)] + near_0[i32(5)];
        pixels_0[i32(5)] = _S106;
        var _S107 : u32 = u32(3) * near_0[i32(5)] + near_0[i32(4)];
        pixels_0[i32(6)] = _S107;
        var _S108 : u32 = u32(3) * near_0[i32(5)] + near_0[i32(6)];
        pixels_0[i32(7)] = _S108;
        var _S109 : u32 = u32(3) * near_0[i32(6)] + near_0[i32(5)];
        pixels_0[i32(8)] = _S109;
        var _S110 : u32 = u32(3) * near_0[i32(6)] + near_0[i32(7)];
        pixels_0[i32(9)] = _S110;
        var _S111 : u32 = u32(3) * near_0[i32(7)] + near_0[i32(6)];
        pixels_0[i32(10)] = _S111;
        var _S112 : u32 = u32(3) * near_0[i32(7)] + near_0[i32(8)];
        pixels_0[i32(11)] = _S112;
        var _S113 : u32 = u32(3) * near_0[i32(8)] + near_0[i32(7)];
        pixels_0[i32(12)] = _S113;
        var _S114 : u32 = u32(3) * near_0[i32(8)] + near_0[i32(9)];
        pixels_0[i32(13)] = _S114;
        var _S115 : u32 = u32(3) * near_0[i32(9)] + near_0[i32(8)];
        pixels_0[i32(14)] = _S115;
        var _S116 : u32 = u32(3) * near_0[i32(9)] + near_0[i32(10)];
        pixels_0[i32(15)] = _S116;
        var _S117 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S118 : u32 = _S53 * u32(32) + _S50;
        tile_0[_S118] = upper_halves_0(_S105 * _S117 + u32(32768) + (_S104 + _S106) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S103 + _S107) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S102 + _S108) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S101 + _S109) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S106 * _S117 + u32(32768) + (_S105 + _S107) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S104 + _S108) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S103 + _S109) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S102 + _S110) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S118 + u32(1)] = upper_halves_0(_S107 * _S117 + u32(32768) + (_S106 + _S108) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S105 + _S109) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S104 + _S110) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S103 + _S111) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S108 * _S117 + u32(32768) + (_S107 + _S109) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S106 + _S110) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S105 + _S111) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S104 + _S112) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S118 + u32(2)] = upper_halves_0(_S109 * _S117 + u32(32768) + (_S108 + _S110) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S107 + _S111) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S106 + _S112) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S105 + _S113) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S110 * _S117 + u32(32768) + (_S109 + _S111) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S108 + _S112) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S107 + _S113) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S106 + _S114) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S118 + u32(3)] = upper_halves_0(_S111 * _S117 + u32(32768) + (_S110 + _S112) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S109 + _S113) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S108 + _S114) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S107 + _S115) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S112 * _S117 + u32(32768) + (_S111 + _S113) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S110 + _S114) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S109 + _S115) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S108 + _S116) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_0 : u32 = u32(32) + thread_0 / u32(8);
    if(row_0 < _S52)
    {
        var y_5 : u32 = clamped_0(i32(corner_1.y + row_0) - i32(4), _S49.height_0);
        var _S119 : i32 = _S51 - i32(4);
        var _S120 : u32 = y_5 / u32(2) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S121 : i32 = (_S119 >> (u32(2)));
        var _S122 : u32 = entryPointParams_image_0[_S120 + clamped_0(_S121, entryPointParams_0.parameters_0.image_pitch_0)];
        var near_1 : array<u32, i32(12)>;
        var _S123 : u32 = (((_S122 >> (u32(0)))) & (u32(255)));
        var _S124 : u32 = (((_S122 >> (u32(8)))) & (u32(255)));
        var _S125 : u32 = (((_S122 >> (u32(16)))) & (u32(255)));
        var _S126 : u32 = (((_S122 >> (u32(24)))) & (u32(255)));
        var _S127 : i32 = _S121 + i32(1);
        var _S128 : u32 = entryPointParams_image_0[_S120 + clamped_0(_S127, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S129 : u32 = (((_S128 >> (u32(0)))) & (u32(255)));
        var _S130 : u32 = (((_S128 >> (u32(8)))) & (u32(255)));
        var _S131 : u32 = (((_S128 >> (u32(16)))) & (u32(255)));
        var _S132 : u32 = (((_S128 >> (u32(24)))) & (u32(255)));
        var _S133 : i32 = _S121 + i32(2);
        var _S134 : u32 = entryPointParams_image_0[_S120 + clamped_0(_S133, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S135 : u32 = (((_S134 >> (u32(0)))) & (u32(255)));
        var _S136 : u32 = (((_S134 >> (u32(8)))) & (u32(255)));
        var _S137 : u32 = (((_S134 >> (u32(16)))) & (u32(255)));
        var _S138 : u32 = (((_S134 >> (u32(24)))) & (u32(255)));
        var _S139 : u32 = clamped_0(i32(y_5 / u32(2) + y_5 % u32(2) * u32(2)) - i32(1), _S49.height_0 / u32(2)) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S140 : u32 = entryPointParams_image_0[_S139 + clamped_0(_S121, entryPointParams_0.parameters_0.image_pitch_0)];
        var far_1 : array<u32, i32(12)>;
        var _S141 : u32 = (((_S140 >> (u32(0)))) & (u32(255)));
        far_1[i32(0)] = _S141;
        var _S142 : u32 = (((_S140 >> (u32(8)))) & (u32(255)));
        far_1[i32(1)] = _S142;
        var _S143 : u32 = (((_S140 >> (u32(16)))) & (u32(255)));
        far_1[i32(2)] = _S143;
        var _S144 : u32 = (((_S140 >> (u32(24)))) & (u32(255)));
        far_1[i32(3)] = _S144;
        var _S145 : u32 = entryPointParams_image_0[_S139 + clamped_0(_S127, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S146 : u32 = (((_S145 >> (u32(0)))) & (u32(255)));
        far_1[i32(4)] = _S146;
        var _S147 : u32 = (((_S145 >> (u32(8)))) & (u32(255)));
        far_1[i32(5)] = _S147;
        var _S148 : u32 = (((_S145 >> (u32(16)))) & (u32(255)));
        far_1[i32(6)] = _S148;
        var _S149 : u32 = (((_S145 >> (u32(24)))) & (u32(255)));
        far_1[i32(7)] = _S149;
        var _S150 : u32 = entryPointParams_image_0[_S139 + clamped_0(_S133, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S151 : u32 = (((_S150 >> (u32(0)))) & (u32(255)));
        far_1[i32(8)] = _S151;
        var _S152 : u32 = (((_S150 >> (u32(8)))) & (u32(255)));
        far_1[i32(9)] = _S152;
        var _S153 : u32 = (((_S150 >> (u32(16)))) & (u32(255)));
        far_1[i32(10)] = _S153;
        var _S154 : u32 = (((_S150 >> (u32(24)))) & (u32(255)));
        far_1[i32(11)] = _S154;
        near_1[i32(0)] = u32(48) * _S123 + u32(16) * _S141;
        near_1[i32(1)] = u32(48) * _S124 + u32(16) * _S142;
        near_1[i32(2)] = u32(48) * _S125 + u32(16) * _S143;
        near_1[i32(3)] = u32(48) * _S126 + u32(16) * _S144;
        near_1[i32(4)] = u32(48) * _S129 + u32(16) * _S146;
        near_1[i32(5)] = u32(48) * _S130 + u32(16) * _S147;
        near_1[i32(6)] = u32(48) * _S131 + u32(16) * _S148;
        near_1[i32(7)] = u32(48) * _S132 + u32(16) * _S149;
        near_1[i32(8)] = u32(48) * _S135 + u32(16) * _S151;
        near_1[i32(9)] = u32(48) * _S136 + u32(16) * _S152;
        near_1[i32(10)] = u32(48) * _S137 + u32(16) * _S153;
        near_1[i32(11)] = u32(48) * _S138 + u32(16) * _S154;
        var _S155 : u32 = _S49.width_0 / u32(2);
        for(;;)
        {
            var _S156 : i32 = i32(_S155);
            if(((_S51 >= i32(4)) & (((_S119 + i32(12)) <= _S156))))
            {
                break;
            }
            var _S157 : u32 = select(near_1[i32(3)], near_1[i32(4)], (_S51 + i32(3)) < i32(4));
            near_1[i32(3)] = _S157;
            var _S158 : u32 = select(near_1[i32(2)], _S157, (_S51 + i32(2)) < i32(4));
            near_1[i32(2)] = _S158;
            var _S159 : u32 = select(near_1[i32(1)], _S158, (_S51 + i32(1)) < i32(4));
            near_1[i32(1)] = _S159;
            near_1[i32(0)] = select(near_1[i32(0)], _S159, _S51 < i32(4));
            var _S160 : u32 = select(near_1[i32(5)], near_1[i32(4)], (_S51 + i32(5) - i32(4)) >= _S156);
            near_1[i32(5)] = _S160;
            var _S161 : u32 = select(near_1[i32(6)], _S160, (_S51 + i32(6) - i32(4)) >= _S156);
            near_1[i32(6)] = _S161;
            var _S162 : u32 = select(near_1[i32(7)], _S161, (_S51 + i32(7) - i32(4)) >= _S156);
            near_1[i32(7)] = _S162;
            var _S163 : u32 = select(near_1[i32(8)], _S162, (_S51 + i32(8) - i32(4)) >= _S156);
            near_1[i32(8)] = _S163;
            var _S164 : u32 = select(near_1[i32(9)], _S163, (_S51 + i32(9) - i32(4)) >= _S156);
            near_1[i32(9)] = _S164;
            var _S165 : u32 = select(near_1[i32(10)], _S164, (_S51 + i32(10) - i32(4)) >= _S156);
            near_1[i32(10)] = _S165;
            near_1[i32(11)] = select(near_1[i32(11)], _S165, (_S51 + i32(11) - i32(4)) >= _S156);
            break;
        }
        var pixels_1 : array<u32, i32(16)>;
        var _S166 : u32 = u32(3) * near_1[i32(2)] + near_1[i32(1)];
        pixels_1[i32(0)] = _S166;
        var _S167 : u32 = u32(3) * near_1[i32(2)] + near_1[i32(3)];
        pixels_1[i32(1)] = _S167;
        var _S168 : u32 = u32(3) * near_1[i32(3)] + near_1[i32(2)];
        pixels_1[i32(2)] = _S168;
        var _S169 : u32 = u32(3) * near_1[i32(3)] + near_1[i32(4)];
        pixels_1[i32(3)] = _S169;
        var _S170 : u32 = u32(3) * near_1[i32(4)] + near_1[i32(3)];
        pixels_1[i32(4)] = _S170;
        var _S171 : u32 = u32(3) * near_1[i32(4)] + near_1[i32(5)];
        pixels_1[i32(5)] = _S171;
        var _S172 : u32 = u32(3) * near_1[i32(5)] + near_1[i32(4)];
        pixels_1[i32(6)] = _S172;
        var _S173 : u32 = u32(3) * near_1[i32(5)] + near_1[i32(6)];
        pixels_1[i32(7)] = _S173;
        var _S174 : u32 = u32(3) * near_1[i32(6)] + near_1[i32(5)];
        pixels_1[i32(8)] = _S174;
        var _S175 : u32 = u32(3) * near_1[i32(6)] + near_1[i32(7)];
        pixels_1[i32(9)] = _S175;
        var _S176 : u32 = u32(3) * near_1[i32(7)] + near_1[i32(6)];
        pixels_1[i32(10)] = _S176;
        var _S177 : u32 = u32(3) * near_1[i32(7)] + near_1[i32(8)];
        pixels_1[i32(11)] = _S177;
        var _S178 : u32 = u32(3) * near_1[i32(8)] + near_1[i32(7)];
        pixels_1[i32(12)] = _S178;
        var _S179 : u32 = u32(3) * near_1[i32(8)] + near_1[i32(9)];
        pixels_1[i32(13)] = _S179;
        var _S180 : u32 = u32(3) * near_1[i32(9)] + near_1[i32(8)];
        pixels_1[i32(14)] = _S180;
        var _S181 : u32 = u32(3) * near_1[i32(9)] + near_1[i32(10)];
        pixels_1[i32(15)] = _S181;
        var _S182 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S183 : u32 = row_0 * u32(32) + _S50;
        tile_0[_S183] = upper_halves_0(_S170 * _S182 + u32(32768) + (_S169 + _S171) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S168 + _S172) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S167 + _S173) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S166 + _S174) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S171 * _S182 + u32(32768) + (_S170 + _S172) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S169 + _S173) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S168 + _S174) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S167 + _S175) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S183 + u32(1)] = upper_halves_0(_S172 * _S182 + u32(32768) + (_S171 + _S173) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S170 + _S174) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S169 + _S175) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S168 + _S176) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S173 * _S182 + u32(32768) + (_S172 + _S174) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S171 + _S175) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S170 + _S176) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S169 + _S177) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S183 + u32(2)] = upper_halves_0(_S174 * _S182 + u32(32768) + (_S173 + _S175) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S172 + _S176) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S171 + _S177) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S170 + _S178) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S175 * _S182 + u32(32768) + (_S174 + _S176) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S173 + _S177) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S172 + _S178) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S171 + _S179) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S183 + u32(3)] = upper_halves_0(_S176 * _S182 + u32(32768) + (_S175 + _S177) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S174 + _S178) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S173 + _S179) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S172 + _S180) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S177 * _S182 + u32(32768) + (_S176 + _S178) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S175 + _S179) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S174 + _S180) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S173 + _S181) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_1 : u32 = u32(64) + thread_0 / u32(8);
    if(row_1 < _S52)
    {
        var y_6 : u32 = clamped_0(i32(corner_1.y + row_1) - i32(4), _S49.height_0);
        var _S184 : i32 = _S51 - i32(4);
        var _S185 : u32 = y_6 / u32(2) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S186 : i32 = (_S184 >> (u32(2)));
        var _S187 : u32 = entryPointParams_image_0[_S185 + clamped_0(_S186, entryPointParams_0.parameters_0.image_pitch_0)];
        var near_2 : array<u32, i32(12)>;
        var _S188 : u32 = (((_S187 >> (u32(0)))) & (u32(255)));
        var _S189 : u32 = (((_S187 >> (u32(8)))) & (u32(255)));
        var _S190 : u32 = (((_S187 >> (u32(16)))) & (u32(255)));
        var _S191 : u32 = (((_S187 >> (u32(24)))) & (u32(255)));
        var _S192 : i32 = _S186 + i32(1);
        var _S193 : u32 = entryPointParams_image_0[_S185 + clamped_0(_S192, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S194 : u32 = (((_S193 >> (u32(0)))) & (u32(255)));
        var _S195 : u32 = (((_S193 >> (u32(8)))) & (u32(255)));
        var _S196 : u32 = (((_S193 >> (u32(16)))) & (u32(255)));
        var _S197 : u32 = (((_S193 >> (u32(24)))) & (u32(255)));
        var _S198 : i32 = _S186 + i32(2);
        var _S199 : u32 = entryPointParams_image_0[_S185 + clamped_0(_S198, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S200 : u32 = (((_S199 >> (u32(0)))) & (u32(255)));
        var _S201 : u32 = (((_S199 >> (u32(8)))) & (u32(255)));
        var _S202 : u32 = (((_S199 >> (u32(16)))) & (u32(255)));
        var _S203 : u32 = (((_S199 >> (u32(24)))) & (u32(255)));
        var _S204 : u32 = clamped_0(i32(y_6 / u32(2) + y_6 % u32(2) * u32(2)) - i32(1), _S49.height_0 / u32(2)) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S205 : u32 = entryPointParams_image_0[_S204 + clamped_0(_S186, entryPointParams_0.parameters_0.image_pitch_0)];
        var far_2 : array<u32, i32(12)>;
        var _S206 : u32 = (((_S205 >> (u32(0)))) & (u32(255)));
        far_2[i32(0)] = _S206;
        var _S207 : u32 = (((_S205 >> (u32(8)))) & (u32(255)));
        far_2[i32(1)] = _S207;
        var _S208 : u32 = (((_S205 >> (u32(16)))) & (u32(255)));
        far_2[i32(2)] = _S208;
        var _S209 : u32 = (((_S205 >> (u32(24)))) & (u32(255)));
        far_2[i32(3)] = _S209;
        var _S210 : u32 = entryPointParams_image_0[_S204 + clamped_0(_S192, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S211 : u32 = (((_S210 >> (u32(0)))) & (u32(255)));
        far_2[i32(4)] = _S211;
        var _S212 : u32 = (((_S210 >> (u32(8)))) & (u32(255)));
        far_2[i32(5)] = _S212;
        var _S213 : u32 = (((_S210 >> (u32(16)))) & (u32(255)));
        far_2[i32(6)] = _S213;
        var _S214 : u32 = (((_S210 >> (u32(24)))) & (u32(255)));
        far_2[i32(7)] = _S214;
        var _S215 : u32 = entryPointParams_image_0[_S204 + clamped_0(_S198, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S216 : u32 = (((_S215 >> (u32(0)))) & (u32(255)));
        far_2[i32(8)] = _S216;
        var _S217 : u32 = (((_S215 >> (u32(8)))) & (u32(255)));
        far_2[i32(9)] = _S217;
        var _S218 : u32 = (((_S215 >> (u32(16)))) & (u32(255)));
        far_2[i32(10)] = _S218;
        var _S219 : u32 = (((_S215 >> (u32(24)))) & (u32(255)));
        far_2[i32(11)] = _S219;
        near_2[i32(0)] = u32(48) * _S188 + u32(16) * _S206;
        near_2[i32(1)] = u32(48) * _S189 + u32(16) * _S207;
        near_2[i32(2)] = u32(48) * _S190 + u32(16) * _S208;
        near_2[i32(3)] = u32(48) * _S191 + u32(16) * _S209;
        near_2[i32(4)] = u32(48) * _S194 + u32(16) * _S211;
        near_2[i32(5)] = u32(48) * _S195 + u32(16) * _S212;
        near_2[i32(6)] = u32(48) * _S196 + u32(16) * _S213;
        near_2[i32(7)] = u32(48) * _S197 + u32(16) * _S214;
        near_2[i32(8)] = u32(48) * _S200 + u32(16) * _S216;
        near_2[i32(9)] = u32(48) * _S201 + u32(16) * _S217;
        near_2[i32(10)] = u32(48) * _S202 + u32(16) * _S218;
        near_2[i32(11)] = u32(48) * _S203 + u32(16) * _S219;
        var _S220 : u32 = _S49.width_0 / u32(2);
        for(;;)
        {
            var _S221 : i32 = i32(_S220);
            if(((_S51 >= i32(4)) & (((_S184 + i32(12)) <= _S221))))
            {
                break;
            }
            var _S222 : u32 = select(near_2[i32(3)], near_2[i32(4)], (_S51 + i32(3)) < i32(4));
            near_2[i32(3)] = _S222;
            var _S223 : u32 = select(near_2[i32(2)], _S222, (_S51 + i32(2)) < i32(4));
            near_2[i32(2)] = _S223;
            var _S224 : u32 = select(near_2[i32(1)], _S223, (_S51 + i32(1)) < i32(4));
            near_2[i32(1)] = _S224;
            near_2[i32(0)] = select(near_2[i32(0)], _S224, _S51 < i32(4));
            var _S225 : u32 = select(near_2[i32(5)], near_2[i32(4)], (_S51 + i32(5) - i32(4)) >= _S221);
            near_2[i32(5)] = _S225;
            var _S226 : u32 = select(near_2[i32(6)], _S225, (_S51 + i32(6) - i32(4)) >= _S221);
            near_2[i32(6)] = _S226;
            var _S227 : u32 = select(near_2[i32(7)], _S226, (_S51 + i32(7) - i32(4)) >= _S221);
            near_2[i32(7)] = _S227;
            var _S228 : u32 = select(near_2[i32(8)], _S227, (_S51 + i32(8) - i32(4)) >= _S221);
            near_2[i32(8)] = _S228;
            var _S229 : u32 = select(near_2[i32(9)], _S228, (_S51 + i32(9) - i32(4)) >= _S221);
            near_2[i32(9)] = _S229;
            var _S230 : u32 = select(near_2[i32(10)], _S229, (_S51 + i32(10) - i32(4)) >= _S221);
            near_2[i32(10)] = _S230;
            near_2[i32(11)] = select(near_2[i32(11)], _S230, (_S51 + i32(11) - i32(4)) >= _S221);
            break;
        }
        var pixels_2 : array<u32, i32(16)>;
        var _S231 : u32 = u32(3) * near_2[i32(2)] + near_2[i32(1)];
        pixels_2[i32(0)] = _S231;
        var _S232 : u32 = u32(3) * near_2[i32(2)] + near_2[i32(3)];
        pixels_2[i32(1)] = _S232;
        var _S233 : u32 = u32(3) * near_2[i32(3)] + near_2[i32(2)];
        pixels_2[i32(2)] = _S233;
        var _S234 : u32 = u32(3) * near_2[i32(3)] + near_2[i32(4)];
        pixels_2[i32(3)] = _S234;
        var _S235 : u32 = u32(3) * near_2[i32(4)] + near_2[i32(3)];
        pixels_2[i32(4)] = _S235;
        var _S236 : u32 = u32(3) * near_2[i32(4)] + near_2[i32(5)];
        pixels_2[i32(5)] = _S236;
        var _S237 : u32 = u32(3) * near_2[i32(5)] + near_2[i32(4)];
        pixels_2[i32(6)] = _S237;
        var _S238 : u32 = u32(3) * near_2[i32(5)] + near_2[i32(6)];
        pixels_2[i32(7)] = _S238;
        var _S239 : u32 = u32(3) * near_2[i32(6)] + near_2[i32(5)];
        pixels_2[i32(8)] = _S239;
        var _S240 : u32 = u32(3) * near_2[i32(6)] + near_2[i32(7)];
        pixels_2[i32(9)] = _S240;
        var _S241 : u32 = u32(3) * near_2[i32(7)] + near_2[i32(6)];
        pixels_2[i32(10)] = _S241;
        var _S242 : u32 = u32(3) * near_2[i32(7)] + near_2[i32(8)];
        pixels_2[i32(11)] = _S242;
        var _S243 : u32 = u32(3) * near_2[i32(8)] + near_2[i32(7)];
        pixels_2[i32(12)] = _S243;
        var _S244 : u32 = u32(3) * near_2[i32(8)] + near_2[i32(9)];
        pixels_2[i32(13)] = _S244;
        var _S245 : u32 = u32(3) * near_2[i32(9)] + near_2[i32(8)];
        pixels_2[i32(14)] = _S245;
        var _S246 : u32 = u32(3) * near_2[i32(9)] + near_2[i32(10)];
        pixels_2[i32(15)] = _S246;
        var _S247 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S248 : u32 = row_1 * u32(32) + _S50;
        tile_0[_S248] = upper_halves_0(_S235 * _S247 + u32(32768) + (_S234 + _S236) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S233 + _S237) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S232 + _S238) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S231 + _S239) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S236 * _S247 + u32(32768) + (_S235 + _S237) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S234 + _S238) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S233 + _S239) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S232 + _S240) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S248 + u32(1)] = upper_halves_0(_S237 * _S247 + u32(32768) + (_S236 + _S238) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S235 + _S239) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S234 + _S240) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S233 + _S241) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S238 * _S247 + u32(32768) + (_S237 + _S239) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S236 + _S240) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S235 + _S241) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S234 + _S242) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S248 + u32(2)] = upper_halves_0(_S239 * _S247 + u32(32768) + (_S238 + _S240) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S237 + _S241) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S236 + _S242) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S235 + _S243) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S240 * _S247 + u32(32768) + (_S239 + _S241) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S238 + _S242) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S237 + _S243) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S236 + _S244) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S248 + u32(3)] = upper_halves_0(_S241 * _S247 + u32(32768) + (_S240 + _S242) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S239 + _S243) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S238 + _S244) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S237 + _S245) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S242 * _S247 + u32(32768) + (_S241 + _S243) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S240 + _S244) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S239 + _S245) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S238 + _S246) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    var row_2 : u32 = u32(96) + thread_0 / u32(8);
    if(row_2 < _S52)
    {
        var y_7 : u32 = clamped_0(i32(corner_1.y + row_2) - i32(4), _S49.height_0);
        var _S249 : i32 = _S51 - i32(4);
        var _S250 : u32 = y_7 / u32(2) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S251 : i32 = (_S249 >> (u32(2)));
        var _S252 : u32 = entryPointParams_image_0[_S250 + clamped_0(_S251, entryPointParams_0.parameters_0.image_pitch_0)];
        var near_3 : array<u32, i32(12)>;
        var _S253 : u32 = (((_S252 >> (u32(0)))) & (u32(255)));
        var _S254 : u32 = (((_S252 >> (u32(8)))) & (u32(255)));
        var _S255 : u32 = (((_S252 >> (u32(16)))) & (u32(255)));
        var _S256 : u32 = (((_S252 >> (u32(24)))) & (u32(255)));
        var _S257 : i32 = _S251 + i32(1);
        var _S258 : u32 = entryPointParams_image_0[_S250 + clamped_0(_S257, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S259 : u32 = (((_S258 >> (u32(0)))) & (u32(255)));
        var _S260 : u32 = (((_S258 >> (u32(8)))) & (u32(255)));
        var _S261 : u32 = (((_S258 >> (u32(16)))) & (u32(255)));
        var _S262 : u32 = (((_S258 >> (u32(24)))) & (u32(255)));
        var _S263 : i32 = _S251 + i32(2);
        var _S264 : u32 = entryPointParams_image_0[_S250 + clamped_0(_S263, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S265 : u32 = (((_S264 >> (u32(0)))) & (u32(255)));
        var _S266 : u32 = (((_S264 >> (u32(8)))) & (u32(255)));
        var _S267 : u32 = (((_S264 >> (u32(16)))) & (u32(255)));
        var _S268 : u32 = (((_S264 >> (u32(24)))) & (u32(255)));
        var _S269 : u32 = clamped_0(i32(y_7 / u32(2) + y_7 % u32(2) * u32(2)) - i32(1), _S49.height_0 / u32(2)) * entryPointParams_0.parameters_0.image_pitch_0;
        var _S270 : u32 = entryPointParams_image_0[_S269 + clamped_0(_S251, entryPointParams_0.parameters_0.image_pitch_0)];
        var far_3 : array<u32, i32(12)>;
        var _S271 : u32 = (((_S270 >> (u32(0)))) & (u32(255)));
        far_3[i32(0)] = _S271;
        var _S272 : u32 = (((_S270 >> (u32(8)))) & (u32(255)));
        far_3[i32(1)] = _S272;
        var _S273 : u32 = (((_S270 >> (u32(16)))) & (u32(255)));
        far_3[i32(2)] = _S273;
        var _S274 : u32 = (((_S270 >> (u32(24)))) & (u32(255)));
        far_3[i32(3)] = _S274;
        var _S275 : u32 = entryPointParams_image_0[_S269 + clamped_0(_S257, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S276 : u32 = (((_S275 >> (u32(0)))) & (u32(255)));
        far_3[i32(4)] = _S276;
        var _S277 : u32 = (((_S275 >> (u32(8)))) & (u32(255)));
        far_3[i32(5)] = _S277;
        var _S278 : u32 = (((_S275 >> (u32(16)))) & (u32(255)));
        far_3[i32(6)] = _S278;
        var _S279 : u32 = (((_S275 >> (u32(24)))) & (u32(255)));
        far_3[i32(7)] = _S279;
        var _S280 : u32 = entryPointParams_image_0[_S269 + clamped_0(_S263, entryPointParams_0.parameters_0.image_pitch_0)];
        var _S281 : u32 = (((_S280 >> (u32(0)))) & (u32(255)));
        far_3[i32(8)] = _S281;
        var _S282 : u32 = (((_S280 >> (u32(8)))) & (u32(255)));
        far_3[i32(9)] = _S282;
        var _S283 : u32 = (((_S280 >> (u32(16)))) & (u32(255)));
        far_3[i32(10)] = _S283;
        var _S284 : u32 = (((_S280 >> (u32(24)))) & (u32(255)));
        far_3[i32(11)] = _S284;
        near_3[i32(0)] = u32(48) * _S253 + u32(16) * _S271;
        near_3[i32(1)] = u32(48) * _S254 + u32(16) * _S272;
        near_3[i32(2)] = u32(48) * _S255 + u32(16) * _S273;
        near_3[i32(3)] = u32(48) * _S256 + u32(16) * _S274;
        near_3[i32(4)] = u32(48) * _S259 + u32(16) * _S276;
        near_3[i32(5)] = u32(48) * _S260 + u32(16) * _S277;
        near_3[i32(6)] = u32(48) * _S261 + u32(16) * _S278;
        near_3[i32(7)] = u32(48) * _S262 + u32(16) * _S279;
        near_3[i32(8)] = u32(48) * _S265 + u32(16) * _S281;
        near_3[i32(9)] = u32(48) * _S266 + u32(16) * _S282;
        near_3[i32(10)] = u32(48) * _S267 + u32(16) * _S283;
        near_3[i32(11)] = u32(48) * _S268 + u32(16) * _S284;
        var _S285 : u32 = _S49.width_0 / u32(2);
        for(;;)
        {
            var _S286 : i32 = i32(_S285);
            if(((_S51 >= i32(4)) & (((_S249 + i32(12)) <= _S286))))
            {
                break;
            }
            var _S287 : u32 = select(near_3[i32(3)], near_3[i32(4)], (_S51 + i32(3)) < i32(4));
            near_3[i32(3)] = _S287;
            var _S288 : u32 = select(near_3[i32(2)], _S287, (_S51 + i32(2)) < i32(4));
            near_3[i32(2)] = _S288;
            var _S289 : u32 = select(near_3[i32(1)], _S288, (_S51 + i32(1)) < i32(4));
            near_3[i32(1)] = _S289;
            near_3[i32(0)] = select(near_3[i32(0)], _S289, _S51 < i32(4));
            var _S290 : u32 = select(near_3[i32(5)], near_3[i32(4)], (_S51 + i32(5) - i32(4)) >= _S286);
            near_3[i32(5)] = _S290;
            var _S291 : u32 = select(near_3[i32(6)], _S290, (_S51 + i32(6) - i32(4)) >= _S286);
            near_3[i32(6)] = _S291;
            var _S292 : u32 = select(near_3[i32(7)], _S291, (_S51 + i32(7) - i32(4)) >= _S286);
            near_3[i32(7)] = _S292;
            var _S293 : u32 = select(near_3[i32(8)], _S292, (_S51 + i32(8) - i32(4)) >= _S286);
            near_3[i32(8)] = _S293;
            var _S294 : u32 = select(near_3[i32(9)], _S293, (_S51 + i32(9) - i32(4)) >= _S286);
            near_3[i32(9)] = _S294;
            var _S295 : u32 = select(near_3[i32(10)], _S294, (_S51 + i32(10) - i32(4)) >= _S286);
            near_3[i32(10)] = _S295;
            near_3[i32(11)] = select(near_3[i32(11)], _S295, (_S51 + i32(11) - i32(4)) >= _S286);
            break;
        }
        var pixels_3 : array<u32, i32(16)>;
        var _S296 : u32 = u32(3) * near_3[i32(2)] + near_3[i32(1)];
        pixels_3[i32(0)] = _S296;
        var _S297 : u32 = u32(3) * near_3[i32(2)] + near_3[i32(3)];
        pixels_3[i32(1)] = _S297;
        var _S298 : u32 = u32(3) * near_3[i32(3)] + near_3[i32(2)];
        pixels_3[i32(2)] = _S298;
        var _S299 : u32 = u32(3) * near_3[i32(3)] + near_3[i32(4)];
        pixels_3[i32(3)] = _S299;
        var _S300 : u32 = u32(3) * near_3[i32(4)] + near_3[i32(3)];
        pixels_3[i32(4)] = _S300;
        var _S301 : u32 = u32(3) * near_3[i32(4)] + near_3[i32(5)];
        pixels_3[i32(5)] = _S301;
        var _S302 : u32 = u32(3) * near_3[i32(5)] + near_3[i32(4)];
        pixels_3[i32(6)] = _S302;
        var _S303 : u32 = u32(3) * near_3[i32(5)] + near_3[i32(6)];
        pixels_3[i32(7)] = _S303;
        var _S304 : u32 = u32(3) * near_3[i32(6)] + near_3[i32(5)];
        pixels_3[i32(8)] = _S304;
        var _S305 : u32 = u32(3) * near_3[i32(6)] + near_3[i32(7)];
        pixels_3[i32(9)] = _S305;
        var _S306 : u32 = u32(3) * near_3[i32(7)] + near_3[i32(6)];
        pixels_3[i32(10)] = _S306;
        var _S307 : u32 = u32(3) * near_3[i32(7)] + near_3[i32(8)];
        pixels_3[i32(11)] = _S307;
        var _S308 : u32 = u32(3) * near_3[i32(8)] + near_3[i32(7)];
        pixels_3[i32(12)] = _S308;
        var _S309 : u32 = u32(3) * near_3[i32(8)] + near_3[i32(9)];
        pixels_3[i32(13)] = _S309;
        var _S310 : u32 = u32(3) * near_3[i32(9)] + near_3[i32(8)];
        pixels_3[i32(14)] = _S310;
        var _S311 : u32 = u32(3) * near_3[i32(9)] + near_3[i32(10)];
        pixels_3[i32(15)] = _S311;
        var _S312 : u32 = entryPointParams_0.parameters_0.taps_0[i32(0)].x;
        var _S313 : u32 = row_2 * u32(32) + _S50;
        tile_0[_S313] = upper_halves_0(_S300 * _S312 + u32(32768) + (_S299 + _S301) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S298 + _S302) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S297 + _S303) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S296 + _S304) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S301 * _S312 + u32(32768) + (_S300 + _S302) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S299 + _S303) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S298 + _S304) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S297 + _S305) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S313 + u32(1)] = upper_halves_0(_S302 * _S312 + u32(32768) + (_S301 + _S303) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S300 + _S304) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S299 + _S305) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S298 + _S306) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S303 * _S312 + u32(32768) + (_S302 + _S304) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S301 + _S305) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S300 + _S306) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S299 + _S307) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S313 + u32(2)] = upper_halves_0(_S304 * _S312 + u32(32768) + (_S303 + _S305) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S302 + _S306) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S301 + _S307) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S300 + _S308) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S305 * _S312 + u32(32768) + (_S304 + _S306) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S303 + _S307) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S302 + _S308) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S301 + _S309) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
        tile_0[_S313 + u32(3)] = upper_halves_0(_S306 * _S312 + u32(32768) + (_S305 + _S307) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S304 + _S308) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S303 + _S309) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S302 + _S310) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)], _S307 * _S312 + u32(32768) + (_S306 + _S308) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(1)] + (_S305 + _S309) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(2)] + (_S304 + _S310) * entryPointParams_0.parameters_0.taps_0[i32(0)][i32(3)] + (_S303 + _S311) * entryPointParams_0.parameters_0.taps_0[i32(1)][i32(0)]);
    }
    blur_columns_0(_S49, corner_1, thread_0);
    return;
}

